/* A text view and not an entry, so that a long roll wraps and can be seen whole. */

#include "pd-roll-field.h"

#include "dice/edit/pd-roll-edit.h"
#include "dice/pd-dice-views.h"
#include "dice/pd-dice-words.h"
#include "dice/pd-gallery-search.h"
#include "dice/pd-players.h"
#include "dice/pd-program-fields.h"
#include "pd-error.h"
#include "sidebars/pd-entry.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

/* A description with more characters than this is folded to two lines. */
#define MAX_UNFOLDED 110
#define FOLDED_LINES 2

struct _PdRollField {
  GtkBox parent_instance;

  GtkWidget *notation; /* The text and the Add menu. */
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkTextTag *error_tag;
  GtkWidget *add;
  GtkLabel *description;
  GtkToggleButton *unfold;
  GtkWidget *suggestion_button;
  GtkLabel *suggestion_label;

  PdPipeline *pipeline;
  guint player;
  PdRoll *roll;     /* NULL while the text does not parse. */
  char *words;      /* What the roll means, or what is wrong with it. */
  char *suggestion; /* The roll after "Did you mean", or NULL. */
  char *first_knob; /* Its name in the last roll that parsed, or NULL. */
  gboolean syncing;
  gboolean is_editing; /* TRUE during a key press or a paste. */
  char *program;       /* What that edit has inserted, if it is an AnyDice program. */
};

G_DEFINE_FINAL_TYPE (PdRollField, pd_roll_field, GTK_TYPE_BOX)

static const char *const removals[] = { "roll.remove-modifiers", "roll.remove-attack" };

static PdStore *
get_store (PdRollField *self)
{
  return pd_pipeline_get_store (self->pipeline);
}

static char *
dup_text (PdRollField *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

/* After the user's own edit. A range in Outcomes that suited the knob @before would not suit
 * another. */
static void
follow_knob (PdRollField *self, const char *before)
{
  PdViewState state = pd_pipeline_get_scene (self->pipeline)->state;

  if (self->player > 0 || g_strcmp0 (before, self->first_knob) == 0)
    return;

  pd_outcomes_view_reset (&state);
  pd_pipeline_set_state (self->pipeline, &state);
}

static void
on_typed (PdRollField *self)
{
  if (self->syncing || self->is_editing)
    return;

  g_autofree char *text = dup_text (self);
  g_autofree char *knob = g_strdup (self->first_knob);

  pd_store_set_cell (get_store (self), &pd_players_schema, self->player, PD_PLAYER_ROLL, text,
                     self);
  follow_knob (self, knob);
}

static void
show_text (PdRollField *self, const char *text)
{
  g_autofree char *shown = dup_text (self);
  g_autofree char *start = pd_text_dup_truncated (text);

  self->syncing = TRUE;
  if (!g_str_equal (shown, start))
    gtk_text_buffer_set_text (self->buffer, start, -1);
  self->syncing = FALSE;
}

static void
on_edit_begun (PdRollField *self)
{
  self->is_editing = !self->syncing;
}

static void
on_inserted (PdRollField *self, GtkTextIter *where, const char *text, int length)
{
  g_autofree char *inserted = g_strndup (text, length);

  if (self->is_editing && self->program == NULL && pd_text_is_program (inserted))
    self->program = g_steal_pointer (&inserted);
}

/* The window takes Ctrl+V itself, but a paste by mouse comes straight here. A program is handed on,
 * and the roll stays as it was. */
static void
on_edit_ended (PdRollField *self)
{
  g_autofree char *program = g_steal_pointer (&self->program);
  const PdTable *players = pd_store_get_table (get_store (self), &pd_players_schema);

  self->is_editing = FALSE;
  if (program == NULL || self->player >= pd_table_get_n_rows (players)) {
    on_typed (self);
    return;
  }

  show_text (self, pd_table_get (players, self->player, PD_PLAYER_ROLL));
  gtk_widget_activate_action (GTK_WIDGET (self), "open.text", "s", program);
}

static void
on_focus_left (PdRollField *self)
{
  if (self->pipeline != NULL)
    pd_store_end_gesture (get_store (self));
}

static gboolean
on_key_pressed (PdRollField *self, guint key)
{
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter;

  if (is_enter)
    on_focus_left (self);
  return is_enter;
}

static void
replace (PdRollField *self, const char *text)
{
  const PdTable *players = pd_store_get_table (get_store (self), &pd_players_schema);
  g_autofree char *knob = g_strdup (self->first_knob);
  g_autoptr (PdDocument) document = pd_document_ref (pd_store_get_document (get_store (self)));

  pd_players_replace (&document, pd_table_set (players, self->player, PD_PLAYER_ROLL, text));
  pd_store_edit (get_store (self), document, NULL);
  follow_knob (self, knob);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
on_suggestion_clicked (PdRollField *self)
{
  replace (self, self->suggestion);
}

static void
add_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  static const char *const ids[PD_N_ADDITIONS] = {
    [PD_ADD_BONUS] = "bonus",         [PD_ADD_DICE] = "dice",
    [PD_ADD_KEEP_HIGHEST] = "keep",   [PD_ADD_REROLL_ONCE] = "reroll-once",
    [PD_ADD_REROLL] = "reroll",       [PD_ADD_EXPLODE] = "explode",
    [PD_ADD_SUCCESSES] = "successes", [PD_ADD_OWN_FACES] = "faces",
    [PD_ADD_ATTACK] = "attack",       [PD_ADD_KEEP_LOWEST] = "keep-lowest",
    [PD_ADD_TARGET] = "target",       [PD_ADD_SETS] = "sets",
    [PD_ADD_OUTCOMES] = "outcomes",
  };
  PdRollField *self = PD_ROLL_FIELD (widget);
  PdAddition addition = 0;

  while (addition < PD_N_ADDITIONS - 1 &&
         !g_str_equal (ids[addition], g_variant_get_string (parameter, NULL)))
    addition++;

  g_autoptr (PdRoll) roll = pd_roll_add (self->roll, addition);

  if (roll != NULL)
    replace (self, roll->text);
  else
    gtk_widget_error_bell (widget);
}

/* Returns: (transfer full) (nullable): the roll that the action called @name would produce */
static PdRoll *
roll_after_removal (PdRollField *self, const char *name)
{
  if (self->roll == NULL)
    return NULL;
  return g_str_equal (name, "roll.remove-attack") ? pd_roll_remove_attack (self->roll)
                                                  : pd_roll_remove_modifiers (self->roll);
}

static void
remove_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (PdRoll) rest = roll_after_removal (PD_ROLL_FIELD (widget), name);

  if (rest != NULL)
    replace (PD_ROLL_FIELD (widget), rest->text);
}

/* Underlines the character at the error's position, or the last one if the text ends too early. */
static void
underline (PdRollField *self, const GError *error)
{
  int length = gtk_text_buffer_get_char_count (self->buffer);
  int at = error != NULL ? (int) MIN (pd_error_get_position (error), length - 1) : -1;
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->error_tag, &start, &end);
  if (at < 0)
    return;

  gtk_text_iter_set_offset (&start, at);
  gtk_text_iter_set_offset (&end, at + 1);
  gtk_text_buffer_apply_tag (self->buffer, self->error_tag, &start, &end);
}

/* A game from the gallery folds to its rules, with no notation, unless that is being typed. The
 * reason for a mistake is never folded. A label's limit on lines holds for each paragraph, so the
 * folded text is made one. */
static void
fold_description (PdRollField *self)
{
  gboolean is_at_rest = self->roll != NULL && !gtk_widget_is_focus (GTK_WIDGET (self->view));
  const PdGalleryEntry *game = is_at_rest ? pd_gallery_find_by_roll (self->roll->text) : NULL;
  gboolean is_from_gallery = game != NULL || (is_at_rest && pd_gallery_has_roll (self->roll->text));
  gboolean is_long =
      is_from_gallery || (self->roll != NULL && g_utf8_strlen (self->words, -1) > MAX_UNFOLDED);
  gboolean is_folded = is_long && !gtk_toggle_button_get_active (self->unfold);
  gboolean is_cut = is_folded && game == NULL;
  g_autofree char *one_paragraph =
      g_strdelimit (g_strdup (game != NULL ? _ (game->description) : self->words), "\n", ' ');

  gtk_widget_set_visible (self->notation, !is_folded || !is_from_gallery);
  gtk_widget_set_visible (GTK_WIDGET (self->unfold), is_long);
  gtk_button_set_label (GTK_BUTTON (self->unfold), is_folded ? _ ("More") : _ ("Less"));
  gtk_label_set_text (self->description, is_folded ? one_paragraph : self->words);
  gtk_label_set_lines (self->description, is_cut ? FOLDED_LINES : -1);
  gtk_label_set_ellipsize (self->description, is_cut ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
}

static void
show_description (PdRollField *self, const char *text, gboolean invalid)
{
  gboolean is_same = g_strcmp0 (self->words, text) == 0;

  g_free (self->words);
  self->words = g_strdup (text);
  fold_description (self);
  if (is_same)
    return;

  pd_set_css_class (self->description, "error", invalid);
  pd_set_css_class (self->view, "invalid", invalid);

  /* Typing over a roll empties it for a moment, and a screen reader speaks every description. */
  if (gtk_text_buffer_get_char_count (self->buffer) == 0 &&
      gtk_widget_has_focus (GTK_WIDGET (self->view))) {
    text = "";
    invalid = FALSE;
  }

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_STATE_INVALID,
                               invalid ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                               -1);
}

/* Some errors appear only when the roll is evaluated. They are underlined here, and the pane shows
 * their message. */
static void
sync_with_status (PdRollField *self)
{
  const GError *error = pd_pipeline_get_status (self->pipeline).error;

  if (self->roll != NULL)
    underline (self, error != NULL && g_strcmp0 (pd_error_get_roll (error), self->roll->text) == 0
                         ? error
                         : NULL);
}

static void
show_suggestion (PdRollField *self, const GError *error)
{
  g_autoptr (PdRoll) other = self->roll != NULL ? pd_roll_find_other_meaning (self->roll) : NULL;

  g_free (self->suggestion);
  self->suggestion = g_strdup (error != NULL   ? pd_error_get_fix (error)
                               : other != NULL ? other->text
                                               : NULL);
  gtk_widget_set_visible (self->suggestion_button, self->suggestion != NULL);
  if (self->suggestion == NULL)
    return;

  g_autofree char *label = g_strdup_printf (_ ("Did you mean %s?"), self->suggestion);

  gtk_label_set_text (self->suggestion_label, label);
  pd_set_accessible_name (self->suggestion_button, "%s", label);
}

static void
sync_with_document (PdRollField *self)
{
  const PdProblem *problem = pd_store_get_problem (get_store (self), PD_TOPIC_DICE);
  const PdTable *players = pd_problem_get_table (problem, &pd_players_schema);

  if (self->player >= pd_table_get_n_rows (players))
    return;

  const char *text = pd_table_get (players, self->player, PD_PLAYER_ROLL);
  g_autofree char *name = pd_dice_name_seat (problem, self->player);
  g_autoptr (GError) error = NULL;

  show_text (self, text);
  g_clear_pointer (&self->roll, pd_roll_unref);
  self->roll = pd_roll_parse (text, &error);
  if (self->roll != NULL) {
    g_autoptr (GArray) knobs = pd_knobs_read (text);

    g_free (self->first_knob);
    self->first_knob = knobs->len > 0 ? g_strdup (g_array_index (knobs, PdKnob, 0).name) : NULL;
  }

  g_autofree char *words = self->roll != NULL ? pd_roll_describe (self->roll) : NULL;

  show_description (self, words != NULL ? words : error->message, error != NULL);
  show_suggestion (self, error);
  underline (self, error);
  sync_with_status (self);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "roll.add", self->roll != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (removals); i++) {
    g_autoptr (PdRoll) rest = roll_after_removal (self, removals[i]);

    gtk_widget_action_set_enabled (GTK_WIDGET (self), removals[i], rest != NULL);
  }
  pd_set_accessible_name (self->view, _ ("Roll of %s"), name);
  pd_set_accessible_name (self->add, _ ("Add to the roll of %s"), name);
}

static gboolean
resize (gpointer view)
{
  gtk_widget_queue_resize (view);
  return G_SOURCE_REMOVE;
}

/* A text view learns its height only while it is being laid out, which is too late to ask for it.
 */
static void
on_height_changed (GtkWidget *view)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, resize, g_object_ref (view), g_object_unref);
}

static gboolean
pd_roll_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PD_ROLL_FIELD (widget)->view));
}

static void
pd_roll_field_finalize (GObject *object)
{
  PdRollField *self = PD_ROLL_FIELD (object);

  g_clear_pointer (&self->roll, pd_roll_unref);
  g_free (self->words);
  g_free (self->program);
  g_free (self->first_knob);
  g_free (self->suggestion);
  G_OBJECT_CLASS (pd_roll_field_parent_class)->finalize (object);
}

static void
pd_roll_field_class_init (PdRollFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_roll_field_finalize;
  widget_class->grab_focus = pd_roll_field_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/roll-field.ui");
  gtk_widget_class_bind_template_child (widget_class, PdRollField, notation);
  gtk_widget_class_bind_template_child (widget_class, PdRollField, view);
  gtk_widget_class_bind_template_child (widget_class, PdRollField, buffer);
  gtk_widget_class_bind_template_child (widget_class, PdRollField, error_tag);
  gtk_widget_class_bind_template_child (widget_class, PdRollField, add);
  gtk_widget_class_bind_template_child (widget_class, PdRollField, description);
  gtk_widget_class_bind_template_child (widget_class, PdRollField, unfold);
  gtk_widget_class_bind_template_child (widget_class, PdRollField, suggestion_button);
  gtk_widget_class_bind_template_child (widget_class, PdRollField, suggestion_label);
  gtk_widget_class_bind_template_callback (widget_class, fold_description);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_left);
  gtk_widget_class_bind_template_callback (widget_class, on_suggestion_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_edit_begun);
  gtk_widget_class_bind_template_callback (widget_class, on_inserted);
  gtk_widget_class_bind_template_callback (widget_class, on_edit_ended);
  gtk_widget_class_install_action (widget_class, "roll.add", "s", add_action);
  for (gsize i = 0; i < G_N_ELEMENTS (removals); i++)
    gtk_widget_class_install_action (widget_class, removals[i], NULL, remove_action);
}

static void
pd_roll_field_init (PdRollField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), "changed",
                           G_CALLBACK (on_height_changed), self->view, G_CONNECT_SWAPPED);
}

GtkWidget *
pd_roll_field_get_notation (PdRollField *self)
{
  return self->notation;
}

void
pd_roll_field_bind (PdRollField *self, PdPipeline *pipeline, guint player)
{
  self->pipeline = pipeline;
  self->player = player;
  g_signal_connect_object (pipeline, "status-changed", G_CALLBACK (sync_with_status), self,
                           G_CONNECT_SWAPPED);
  pd_store_watch (get_store (self), G_CALLBACK (sync_with_document), self);
}
