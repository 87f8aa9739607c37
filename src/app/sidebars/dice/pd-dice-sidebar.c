#include "pd-dice-sidebar.h"

#include "dice/pd-bands.h"
#include "dice/pd-dice-words.h"
#include "dice/pd-players.h"
#include "pd-knob-rows.h"
#include "pd-notation-window.h"
#include "pd-program-panel.h"
#include "pd-roll-editor.h"
#include "sidebars/pd-choice-row.h"
#include "sidebars/pd-field-row.h"
#include "sidebars/pd-row-editor.h"
#include "sidebars/pd-section.h"

#include <glib/gi18n.h>

struct _PdDiceSidebar {
  AdwBin parent_instance;

  PdChoiceRow *mode;
  AdwBin *program; /* Its child is made when first needed. */
  PdSection *shared;
  PdKnobRows *shared_knobs;
  GtkBox *players;
  GtkWidget *roll_buttons;
  AdwButtonContent *add_label;
  PdSection *bands;
  PdSection *game;
  PdChoiceRow *tie_rule;
  PdFieldRow *depth;
  PdChoiceRow *length;
  GtkWidget *simulate;

  PdPipeline *pipeline;
  GtkWidget *editors[PD_MAX_ROLLS]; /* These are made when first needed, and then kept. */
  GtkWidget *band_rows[PD_MAX_BANDS];
};

G_DEFINE_FINAL_TYPE (PdDiceSidebar, pd_dice_sidebar, ADW_TYPE_BIN)

static const PdChoice lengths[] = {
  { "100", N_ ("100 rolls") },           { "1000", N_ ("1,000 rolls") },
  { "10000", N_ ("10,000 rolls") },      { "100000", N_ ("100,000 rolls") },
  { "1000000", N_ ("1 million rolls") }, { NULL },
};

static PdStore *
get_store (PdDiceSidebar *self)
{
  return pd_pipeline_get_store (self->pipeline);
}

static const PdChoice *
get_ties (void)
{
  return pd_dice_schema.fields[PD_DICE_TIE].rule.choices;
}

static void
on_tie_chosen (PdDiceSidebar *self, guint index)
{
  pd_store_set_field (get_store (self), PD_TOPIC_DICE, PD_DICE_TIE, get_ties ()[index].id, NULL);
}

static char *
name_tie (const PdProblem *problem, PdTie tie)
{
  if (tie < PD_TIE_TO_PLAYER)
    return g_strdup (_ (get_ties ()[tie].title));

  g_autofree char *name = pd_dice_name_seat (problem, tie - PD_TIE_TO_PLAYER);

  return g_strdup_printf (_ ("Goes to %s"), name);
}

static void
show_ties (PdDiceSidebar *self, const PdProblem *problem)
{
  guint n_players = pd_table_get_n_rows (pd_problem_get_table (problem, &pd_players_schema));
  guint n = PD_TIE_TO_PLAYER + MIN (n_players, PD_MAX_PLAYERS);
  int index = pd_choices_find (get_ties (), pd_problem_get (problem, PD_DICE_TIE));

  for (guint i = 0; i < n; i++) {
    g_autofree char *title = name_tie (problem, i);

    pd_choice_row_set_item (self->tie_rule, i, title);
  }

  pd_choice_row_truncate (self->tie_rule, n);
  pd_choice_row_select (self->tie_rule, index >= 0 ? (guint) index : GTK_INVALID_LIST_POSITION);

  /* An invalid tie rule stays visible so that it can be corrected, even with one player. */
  gtk_widget_set_visible (GTK_WIDGET (self->tie_rule),
                          pd_problem_get_value (problem, PD_DICE_MODE) == PD_DICE_DUEL &&
                              (n_players > 1 || index < 0 || index >= (int) n));
}

/* The depth row is shown only if a roll has exploding dice, or the depth is invalid. */
static void
show_depth (PdDiceSidebar *self)
{
  const PdProblem *problem = pd_store_get_problem (get_store (self), PD_TOPIC_DICE);
  const PdTable *players = pd_problem_get_table (problem, &pd_players_schema);
  const PdAnswer *answer = pd_pipeline_get_scene (self->pipeline)->answer;
  g_autofree char *note = answer != NULL ? pd_dice_describe_depth (answer) : NULL;
  gboolean matters = !pd_problem_read (problem, PD_DICE_DEPTH, NULL, NULL);

  for (guint i = 0; !matters && i < pd_table_get_n_rows (players); i++) {
    g_autoptr (PdRoll) roll = pd_roll_parse (pd_table_get (players, i, PD_PLAYER_ROLL), NULL);

    matters = roll != NULL ? roll->explodes || roll->explodes_once : note != NULL;
  }

  gtk_widget_set_visible (GTK_WIDGET (self->depth), matters);
  g_object_set (self->game, "note", matters ? note : NULL, NULL);
}

static GtkWidget *
add_band_row (PdDiceSidebar *self, guint row)
{
  GtkWidget *editor = GTK_WIDGET (pd_row_editor_new (get_store (self), &pd_bands_schema, NULL));
  GtkWidget *remove = pd_row_editor_get_remove_button (PD_ROW_EDITOR (editor));

  g_object_set (remove, "tooltip-text", _ ("Remove Band"), "focus-on-click", TRUE, NULL);
  gtk_widget_add_css_class (remove, "subtle");
  pd_row_editor_set_row (PD_ROW_EDITOR (editor), row);
  gtk_widget_add_css_class (editor, "field");
  gtk_widget_add_css_class (editor, "band");
  pd_section_append (self->bands, editor);
  return editor;
}

/* The armour of attacks already changes in all of them, from its row in any one. */
static void
show_shared_knobs (PdDiceSidebar *self, const PdTable *players)
{
  g_autoptr (GArray) knobs = pd_knobs_list_shared (players);

  if (pd_roll_editor_shows_armour (players, 0))
    g_array_set_size (knobs, 0);
  pd_knob_rows_show (self->shared_knobs, knobs, _ ("all rolls"));
  gtk_widget_set_visible (GTK_WIDGET (self->shared), knobs->len > 0);
}

static void
show_program (PdDiceSidebar *self, gboolean is_program)
{
  if (is_program && adw_bin_get_child (self->program) == NULL)
    adw_bin_set_child (self->program, pd_program_panel_new (self->pipeline));
  if (adw_bin_get_child (self->program) != NULL)
    gtk_widget_set_visible (adw_bin_get_child (self->program), is_program);

  gtk_widget_set_visible (GTK_WIDGET (self->program), is_program);
  gtk_widget_set_visible (GTK_WIDGET (self->players), !is_program);
  gtk_widget_set_visible (self->roll_buttons, !is_program);
  gtk_widget_set_visible (GTK_WIDGET (self->game), !is_program);
  gtk_widget_set_visible (self->simulate, !is_program);
  if (is_program)
    gtk_widget_set_visible (GTK_WIDGET (self->shared), FALSE);
}

static void
sync_with_document (PdDiceSidebar *self)
{
  const PdProblem *problem = pd_store_get_problem (get_store (self), PD_TOPIC_DICE);
  const PdTable *players = pd_problem_get_table (problem, &pd_players_schema);
  guint n_players = pd_table_get_n_rows (players);
  guint n_bands = pd_bands_count (problem);
  PdDiceMode mode = pd_problem_get_value (problem, PD_DICE_MODE);

  for (guint i = 0; i < n_players; i++) {
    if (self->editors[i] == NULL) {
      self->editors[i] = pd_roll_editor_new (self->pipeline, i);
      gtk_box_append (self->players, self->editors[i]);
    }
  }

  for (guint i = 0; i < PD_MAX_BANDS; i++) {
    if (i < n_bands && self->band_rows[i] == NULL)
      self->band_rows[i] = add_band_row (self, i);
    if (self->band_rows[i] != NULL)
      gtk_widget_set_visible (self->band_rows[i], i < n_bands);
  }

  gtk_widget_set_visible (GTK_WIDGET (self->bands), n_bands > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dice.add-player",
                                 n_players <
                                     (mode == PD_DICE_DUEL ? PD_MAX_PLAYERS : PD_MAX_ROLLS));
  adw_button_content_set_label (self->add_label,
                                mode == PD_DICE_DUEL ? _ ("Add _Player") : _ ("_Add Roll"));
  show_shared_knobs (self, players);
  show_ties (self, problem);
  show_depth (self);
  show_program (self, mode == PD_DICE_PROGRAM);
}

/* The new player starts with the last one's roll, which is usually the one to vary. */
static void
add_player_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdDiceSidebar *self = PD_DICE_SIDEBAR (widget);
  const PdTable *players = pd_store_get_table (get_store (self), &pd_players_schema);
  guint n = pd_table_get_n_rows (players);
  g_autoptr (PdTable) longer = pd_table_duplicate (players, n - 1);
  g_autoptr (PdDocument) document = pd_document_ref (pd_store_get_document (get_store (self)));

  pd_players_replace (&document, pd_table_set (longer, n, PD_PLAYER_NAME, ""));
  pd_store_edit (get_store (self), document, NULL);
  gtk_widget_grab_focus (self->editors[n]);
}

static void
notation_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pd_notation_window_show (GTK_WINDOW (gtk_widget_get_root (widget)));
}

static void
pd_dice_sidebar_class_init (PdDiceSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PD_TYPE_CHOICE_ROW);
  g_type_ensure (PD_TYPE_FIELD_ROW);
  g_type_ensure (PD_TYPE_SECTION);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/dice-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, PdDiceSidebar, players);
  gtk_widget_class_bind_template_child (widget_class, PdDiceSidebar, mode);
  gtk_widget_class_bind_template_child (widget_class, PdDiceSidebar, program);
  gtk_widget_class_bind_template_child (widget_class, PdDiceSidebar, roll_buttons);
  gtk_widget_class_bind_template_child (widget_class, PdDiceSidebar, simulate);
  gtk_widget_class_bind_template_child (widget_class, PdDiceSidebar, shared);
  gtk_widget_class_bind_template_child (widget_class, PdDiceSidebar, add_label);
  gtk_widget_class_bind_template_child (widget_class, PdDiceSidebar, bands);
  gtk_widget_class_bind_template_child (widget_class, PdDiceSidebar, tie_rule);
  gtk_widget_class_bind_template_child (widget_class, PdDiceSidebar, depth);
  gtk_widget_class_bind_template_child (widget_class, PdDiceSidebar, game);
  gtk_widget_class_bind_template_child (widget_class, PdDiceSidebar, length);
  gtk_widget_class_bind_template_callback (widget_class, on_tie_chosen);
  gtk_widget_class_install_action (widget_class, "dice.add-player", NULL, add_player_action);
  gtk_widget_class_install_action (widget_class, "dice.notation", NULL, notation_action);
}

static void
pd_dice_sidebar_init (PdDiceSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pd_choice_row_set_title (self->tie_rule, _ ("A tie"), NULL);
}

GtkWidget *
pd_dice_sidebar_new (PdPipeline *pipeline)
{
  PdStore *store = pd_pipeline_get_store (pipeline);
  PdDiceSidebar *self = g_object_new (PD_TYPE_DICE_SIDEBAR, NULL);

  self->pipeline = pipeline;
  self->shared_knobs = pd_knob_rows_new (store, PD_ALL_ROLLS);
  pd_section_append (self->shared, GTK_WIDGET (self->shared_knobs));
  pd_bind_field_rows (GTK_WIDGET (self), store, PD_TOPIC_DICE);
  pd_choice_row_bind (self->mode, store, PD_TOPIC_DICE, PD_DICE_MODE, NULL);
  pd_choice_row_bind (self->length, store, PD_TOPIC_DICE, PD_DICE_REAL_ROLLS, lengths);
  g_signal_connect_object (pipeline, "answer-changed", G_CALLBACK (show_depth), self,
                           G_CONNECT_SWAPPED);
  pd_store_watch (store, G_CALLBACK (sync_with_document), self);
  return GTK_WIDGET (self);
}
