/* The document holds only the roll. The rows above it show its knobs and those below it its parts,
 * and a valid edit of either rewrites the roll. */

#include "pd-roll-editor.h"

#include "dice/pd-dice-words.h"
#include "dice/pd-players.h"
#include "pane/pd-chart-drawing.h"
#include "pd-decimal.h"
#include "pd-knob-rows.h"
#include "pd-roll-field.h"
#include "sidebars/pd-entry.h"
#include "sidebars/pd-field-row.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define MAX_PLAYERS_WITH_PARTS 2

struct _PdRollEditor {
  GtkBox parent_instance;

  GtkDrawingArea *swatch;
  GtkEntry *name;
  GtkBox *fields;
  PdKnobRows *knobs;
  PdFieldRow *rows[PD_N_PARTS]; /* Only the first players have these. */
  PdRollField *roll;
  GtkWidget *remove;

  PdStore *store;
  guint player;
  char *text; /* The roll whose parts the rows show. */
  gboolean editing_part;

  /* The players whose target had the same armour as this one's when the row was last updated.
   * Editing the armour changes theirs too. */
  gboolean same_target[MAX_PLAYERS_WITH_PARTS];
};

G_DEFINE_FINAL_TYPE (PdRollEditor, pd_roll_editor, GTK_TYPE_BOX)

static const PdRule *
get_rule (PdPart part)
{
  static const PdRule any = { PD_KIND_WHOLE, 0, PD_ROLL_MAX_NUMBER };
  static const PdRule sides = { PD_KIND_WHOLE, 1, PD_ROLL_MAX_NUMBER };

  return part == PD_PART_SIDES ? &sides : &any;
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PdRollEditor *self = data;
  PdTheme theme = pd_chart_get_theme (GTK_WIDGET (area));
  g_auto (PdCanvas) canvas = pd_canvas_begin (cr, &theme);

  pd_canvas_trace_box (&canvas, (PdRect){ 0, 0, width, height }, 3);
  pd_canvas_fill (&canvas, PD_PAINT (SERIES, self->player), self->player % 2 == 1);
}

static void
on_name_changed (PdRollEditor *self)
{
  pd_store_set_cell (self->store, &pd_players_schema, self->player, PD_PLAYER_NAME,
                     gtk_editable_get_text (GTK_EDITABLE (self->name)), self->name);
}

static void
on_part_edited (PdRollEditor *self, PdFieldRow *row)
{
  PdPart part = 0;
  guint64 value;

  while (part < PD_N_PARTS - 1 && self->rows[part] != row)
    part++;

  pd_field_row_check (row, FALSE);
  if (self->text == NULL ||
      !pd_rule_read (get_rule (part), pd_field_row_get_text (row), &value, NULL))
    return;

  char *roll = pd_parts_write (self->text, part, value);

  g_free (self->text);
  self->text = roll;
  g_autoptr (PdDocument) document = pd_document_ref (pd_store_get_document (self->store));
  const PdTable *players = pd_store_get_table (self->store, &pd_players_schema);

  pd_document_set_cell (&document, &pd_players_schema, self->player, PD_PLAYER_ROLL, roll);
  for (guint i = 0;
       part == PD_PART_ARMOUR && i < MIN (pd_table_get_n_rows (players), MAX_PLAYERS_WITH_PARTS);
       i++) {
    g_autofree char *other =
        pd_parts_write (pd_table_get (players, i, PD_PLAYER_ROLL), part, value);

    if (self->same_target[i] && i != self->player)
      pd_document_set_cell (&document, &pd_players_schema, i, PD_PLAYER_ROLL, other);
  }

  self->editing_part = TRUE;
  pd_store_edit (self->store, document, row);
  self->editing_part = FALSE;
}

/* Later players move up, and a tie rule that names one of them is renumbered. */
static void
on_remove_clicked (PdRollEditor *self)
{
  g_autoptr (PdProblem) problem =
      pd_problem_ref (pd_store_get_problem (self->store, PD_TOPIC_DICE));
  guint own_tie = PD_TIE_TO_PLAYER + self->player;
  guint tie = pd_problem_get_value (problem, PD_DICE_TIE);

  pd_problem_take_table (
      &problem, pd_table_remove (pd_problem_get_table (problem, &pd_players_schema), self->player));
  if (tie >= own_tie)
    pd_problem_set_choice (&problem, PD_DICE_TIE, tie > own_tie ? tie - 1 : PD_TIE_DRAW);
  pd_store_set_problem (self->store, problem, NULL);
}

static gboolean
has_parts (PdRollEditor *self)
{
  return self->player < MAX_PLAYERS_WITH_PARTS;
}

static void
show_part (PdFieldRow *row, gint64 value)
{
  g_autofree char *number = pd_decimal_format (value, 0);

  gtk_widget_set_visible (GTK_WIDGET (row), value != PD_NO_PART);
  if (value == PD_NO_PART)
    return;

  pd_field_row_show (row, number);
  pd_field_row_check (row, FALSE);
}

/* While the roll cannot be read, the rows keep the numbers of the last roll that could. */
static void
show_parts (PdRollEditor *self, const char *text, guint n_players)
{
  g_autoptr (PdRoll) roll = pd_roll_parse (text, NULL);
  g_autoptr (GArray) knobs = pd_knobs_read (text);

  if (roll != NULL || knobs->len > 0 || self->text == NULL) {
    g_free (self->text);
    self->text = g_strdup (text);
  }

  PdParts shown = pd_parts_read (self->text);

  for (PdPart part = 0; has_parts (self) && part < PD_N_PARTS; part++)
    show_part (self->rows[part],
               n_players <= MAX_PLAYERS_WITH_PARTS ? shown.values[part] : PD_NO_PART);
}

static void
name_controls (PdRollEditor *self, const PdProblem *problem)
{
  g_autofree char *player = pd_dice_name_seat (problem, self->player);

  for (PdPart part = 0; has_parts (self) && part < PD_N_PARTS; part++) {
    /* Translators: a number in a player's roll, and the player: "Sides of Peter". */
    g_autofree char *name =
        g_strdup_printf (C_ ("part", "%s of %s"), pd_dice_name_part (part), player);

    pd_field_row_set_accessible_name (self->rows[part], name);
  }

  pd_set_accessible_name (self->remove, _ ("Remove %s"), player);
  gtk_widget_set_tooltip_text (self->remove,
                               pd_problem_get_value (problem, PD_DICE_MODE) == PD_DICE_DUEL
                                   ? _ ("Remove Player")
                                   : _ ("Remove Roll"));
  gtk_entry_set_placeholder_text (self->name, player);
}

static gint64
read_armour (const PdTable *players, guint player)
{
  return pd_parts_read (pd_table_get (players, player, PD_PLAYER_ROLL)).values[PD_PART_ARMOUR];
}

gboolean
pd_roll_editor_shows_armour (const PdTable *players, guint player)
{
  return pd_table_get_n_rows (players) <= MAX_PLAYERS_WITH_PARTS &&
         read_armour (players, player) != PD_NO_PART;
}

/* A folded game leaves the knobs that all its rolls share to the section above them. */
static void
show_knobs (PdRollEditor *self)
{
  const PdProblem *problem = pd_store_get_problem (self->store, PD_TOPIC_DICE);
  const PdTable *players = pd_problem_get_table (problem, &pd_players_schema);

  if (self->player >= pd_table_get_n_rows (players))
    return;

  gboolean shows_armour =
      has_parts (self) && gtk_widget_get_visible (GTK_WIDGET (self->rows[PD_PART_ARMOUR]));
  g_autoptr (GArray) knobs = pd_knobs_read (shows_armour ? "" : self->text);
  g_autofree char *name = pd_dice_name_seat (problem, self->player);

  pd_knob_rows_show (self->knobs, knobs, name);
  if (gtk_widget_get_visible (pd_roll_field_get_notation (self->roll)) ||
      pd_roll_editor_shows_armour (players, 0))
    return;

  g_autoptr (GArray) shared = pd_knobs_list_shared (players);

  pd_knob_rows_leave_out (self->knobs, shared);
}

static void
sync_with_document (PdRollEditor *self)
{
  const PdProblem *problem = pd_store_get_problem (self->store, PD_TOPIC_DICE);
  const PdTable *players = pd_problem_get_table (problem, &pd_players_schema);
  guint n_players = pd_table_get_n_rows (players);

  gtk_widget_set_visible (GTK_WIDGET (self), self->player < n_players);
  if (self->player >= n_players)
    return;

  pd_entry_show (self->name, pd_table_get (players, self->player, PD_PLAYER_NAME), self);
  gtk_widget_set_visible (self->remove, n_players > 1);
  name_controls (self, problem);
  if (self->editing_part)
    return;

  gint64 armour = read_armour (players, self->player);

  show_parts (self, pd_table_get (players, self->player, PD_PLAYER_ROLL), n_players);
  show_knobs (self);
  for (guint i = 0; i < MIN (n_players, MAX_PLAYERS_WITH_PARTS); i++)
    self->same_target[i] = armour != PD_NO_PART && read_armour (players, i) == armour;
}

static gboolean
pd_roll_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PD_ROLL_EDITOR (widget)->roll));
}

static void
pd_roll_editor_finalize (GObject *object)
{
  g_free (PD_ROLL_EDITOR (object)->text);
  G_OBJECT_CLASS (pd_roll_editor_parent_class)->finalize (object);
}

static void
pd_roll_editor_class_init (PdRollEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_roll_editor_finalize;
  widget_class->grab_focus = pd_roll_editor_grab_focus;
  g_type_ensure (PD_TYPE_ROLL_FIELD);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/roll-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, PdRollEditor, swatch);
  gtk_widget_class_bind_template_child (widget_class, PdRollEditor, name);
  gtk_widget_class_bind_template_child (widget_class, PdRollEditor, fields);
  gtk_widget_class_bind_template_child (widget_class, PdRollEditor, roll);
  gtk_widget_class_bind_template_child (widget_class, PdRollEditor, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
pd_roll_editor_init (PdRollEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->swatch, draw_swatch, self, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self->swatch, G_CONNECT_SWAPPED);
}

GtkWidget *
pd_roll_editor_new (PdPipeline *pipeline, guint player)
{
  PdStore *store = pd_pipeline_get_store (pipeline);
  PdRollEditor *self = g_object_new (PD_TYPE_ROLL_EDITOR, NULL);

  self->store = store;
  self->player = player;
  pd_entry_attach (self->name, store);
  pd_set_accessible_name (self->name, _ ("Name of player %u"), player + 1);
  self->knobs = pd_knob_rows_new (store, player);
  gtk_box_prepend (self->fields, GTK_WIDGET (self->knobs));
  for (PdPart part = 0; has_parts (self) && part < PD_N_PARTS; part++) {
    PdFieldRow *row = self->rows[part] = g_object_new (PD_TYPE_FIELD_ROW, NULL);

    pd_field_row_set_up (row, store, pd_dice_name_part (part), get_rule (part));
    g_signal_connect_object (row, "edited", G_CALLBACK (on_part_edited), self, G_CONNECT_SWAPPED);
    gtk_box_append (self->fields, GTK_WIDGET (row));
  }

  pd_roll_field_bind (self->roll, pipeline, player);
  pd_store_watch (store, G_CALLBACK (sync_with_document), self);
  g_signal_connect_object (pd_roll_field_get_notation (self->roll), "notify::visible",
                           G_CALLBACK (show_knobs), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
