#include "pd-program-panel.h"

#include "dice/pd-bands.h"
#include "dice/pd-program-answer.h"
#include "dice/pd-program-fields.h"
#include "pd-knob-rows.h"
#include "pd-program-editor.h"
#include "sidebars/pd-choice-row.h"
#include "sidebars/pd-section.h"
#include "widgets/pd-split-view.h"

#include <glib/gi18n.h>

#define EXTRA_WIDTH 265
#define MAX_KNOB_ROWS 50

struct _PdProgramPanel {
  GtkBox parent_instance;

  PdSection *settings;
  PdChoiceRow *shown;
  PdChoiceRow *first;
  PdChoiceRow *second;
  PdKnobRows *knobs;

  PdPipeline *pipeline;
};

G_DEFINE_FINAL_TYPE (PdProgramPanel, pd_program_panel, GTK_TYPE_BOX)

static const char *
get_field (PdProgramPanel *self, guint field)
{
  return pd_problem_get (
      pd_store_get_problem (pd_pipeline_get_store (self->pipeline), PD_TOPIC_DICE), field);
}

static void
set_field (PdProgramPanel *self, guint field, const char *text)
{
  pd_store_set_field (pd_pipeline_get_store (self->pipeline), PD_TOPIC_DICE, field, text, NULL);
}

/* The outputs are offered in groups that fit on one chart. The first @group is 1. */
static PdRange
get_group (gint64 group)
{
  return (PdRange){ (group - 1) * PD_MAX_PLAYERS + 1, group * PD_MAX_PLAYERS };
}

static void
on_shown_chosen (PdProgramPanel *self, guint index)
{
  g_autofree char *range = index > 0 ? pd_range_to_string (get_group (index)) : g_strdup ("");

  set_field (self, PD_DICE_SHOWN_OUTPUTS, range);
}

static void
on_duel_chosen (PdProgramPanel *self, guint index, PdChoiceRow *row)
{
  guint pair[2];

  pd_duelled_outputs_parse (get_field (self, PD_DICE_DUELLED_OUTPUTS), pair, NULL);
  if (row == self->second) {
    pair[1] = index + 1;
  } else {
    pair[0] = index;
    if (pair[1] == 0 || pair[1] == index)
      pair[1] = index == 1 ? 2 : 1;
  }

  g_autofree char *text = g_strdup_printf ("%u,%u", pair[0], pair[1]);

  set_field (self, PD_DICE_DUELLED_OUTPUTS, pair[0] > 0 ? text : "");
}

/* A choice that is none of the groups, as a document may have, leaves no item selected. */
static void
show_groups (PdProgramPanel *self, guint n_outputs, gboolean is_duel)
{
  const char *chosen = get_field (self, PD_DICE_SHOWN_OUTPUTS);
  guint n = (n_outputs + PD_MAX_PLAYERS - 1) / PD_MAX_PLAYERS;
  guint selected = *chosen == '\0' ? 0 : GTK_INVALID_LIST_POSITION;

  pd_choice_row_set_item (self->shown, 0, _ ("All outputs"));
  for (guint i = 1; i <= n; i++) {
    PdRange group = get_group (i);
    g_autofree char *range = pd_range_to_string (group);
    g_autofree char *title =
        pd_range_to_words ((PdRange){ group.low, MIN (group.high, n_outputs) });

    pd_choice_row_set_item (self->shown, i, title);
    if (g_str_equal (range, chosen))
      selected = i;
  }

  pd_choice_row_truncate (self->shown, n + 1);
  pd_choice_row_select (self->shown, selected);
  gtk_widget_set_visible (GTK_WIDGET (self->shown), !is_duel && (n > 1 || selected != 0));
}

static void
show_duel (PdProgramPanel *self, const PdOutputs *outputs, guint n, const guint pair[2])
{
  pd_choice_row_set_item (self->first, 0, C_ ("duel", "None"));
  for (guint i = 0; i < n; i++) {
    g_autofree char *name = pd_program_name_output (outputs, i);

    pd_choice_row_set_item (self->first, i + 1, name);
    pd_choice_row_set_item (self->second, i, name);
  }

  pd_choice_row_truncate (self->first, n + 1);
  pd_choice_row_truncate (self->second, n);
  pd_choice_row_select (self->first, pair[0] <= n ? pair[0] : GTK_INVALID_LIST_POSITION);
  pd_choice_row_select (self->second, pair[1] - 1 < n ? pair[1] - 1 : GTK_INVALID_LIST_POSITION);
  gtk_widget_set_visible (GTK_WIDGET (self->first),
                          n > 1 || *get_field (self, PD_DICE_DUELLED_OUTPUTS) != '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->second), pair[0] > 0);
}

/* The outputs are those of the last good answer. */
static void
show_outputs (PdProgramPanel *self)
{
  const PdAnswer *answer = pd_pipeline_get_scene (self->pipeline)->answer;
  const PdProgramResult *program =
      answer != NULL ? ((const PdDiceResult *) answer->result)->program : NULL;
  guint n = program != NULL ? pd_outputs_get_count (program->outputs) : 0;
  guint pair[2];

  pd_duelled_outputs_parse (get_field (self, PD_DICE_DUELLED_OUTPUTS), pair, NULL);
  show_groups (self, n, pair[0] > 0);
  show_duel (self, program != NULL ? program->outputs : NULL, n, pair);
  gtk_widget_set_visible (GTK_WIDGET (self->settings),
                          gtk_widget_get_visible (GTK_WIDGET (self->knobs)) ||
                              gtk_widget_get_visible (GTK_WIDGET (self->shown)) ||
                              gtk_widget_get_visible (GTK_WIDGET (self->first)));
}

/* While the program cannot be read, its last knobs stay, so that the editor keeps its size. */
static void
sync_with_document (PdProgramPanel *self)
{
  const char *text = get_field (self, PD_DICE_PROGRAM_TEXT);
  g_autoptr (PdProgram) program = pd_program_parse (text, NULL);

  gtk_widget_set_sensitive (GTK_WIDGET (self->knobs), program != NULL);
  if (program != NULL) {
    g_autoptr (GArray) knobs = pd_program_read_knobs (text);

    g_array_set_size (knobs, MIN (knobs->len, MAX_KNOB_ROWS));
    pd_knob_rows_show (self->knobs, knobs, _ ("the program"));
  }

  show_outputs (self);
}

static void
on_mapped_or_hidden (GtkWidget *widget)
{
  pd_split_view_request_extra_width (widget, gtk_widget_get_visible (widget) ? EXTRA_WIDTH : 0);
}

static void
pd_program_panel_class_init (PdProgramPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/program-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PdProgramPanel, settings);
  gtk_widget_class_bind_template_child (widget_class, PdProgramPanel, shown);
  gtk_widget_class_bind_template_child (widget_class, PdProgramPanel, first);
  gtk_widget_class_bind_template_child (widget_class, PdProgramPanel, second);
  gtk_widget_class_bind_template_callback (widget_class, on_duel_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_mapped_or_hidden);
  gtk_widget_class_bind_template_callback (widget_class, on_shown_chosen);
}

static void
pd_program_panel_init (PdProgramPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pd_choice_row_set_title (self->shown, _ ("Show"), NULL);
  pd_choice_row_set_title (self->first, _ ("Duel"), _ ("Output that duels"));
  pd_choice_row_set_title (self->second, _ ("Against"), _ ("Output to duel against"));
}

GtkWidget *
pd_program_panel_new (PdPipeline *pipeline)
{
  PdProgramPanel *self = g_object_new (PD_TYPE_PROGRAM_PANEL, NULL);
  PdStore *store = pd_pipeline_get_store (pipeline);

  self->pipeline = pipeline;
  self->knobs = pd_knob_rows_new (store, PD_PROGRAM_KNOBS);
  gtk_widget_set_visible (GTK_WIDGET (self->knobs), FALSE);
  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->shown))),
                   GTK_WIDGET (self->knobs));
  gtk_box_prepend (GTK_BOX (self), pd_program_editor_new (pipeline));
  g_signal_connect_object (pipeline, "answer-changed", G_CALLBACK (show_outputs), self,
                           G_CONNECT_SWAPPED);
  pd_store_watch (store, G_CALLBACK (sync_with_document), self);
  return GTK_WIDGET (self);
}
