#include "pd-mine-cells.h"

#include "mines/pd-limit-list.h"
#include "mines/pd-mines-answer.h"
#include "pd-error.h"
#include "pd-number-parser.h"
#include "sidebars/mines/pd-mine-row.h"
#include "sidebars/pd-entry.h"

#include <glib/gi18n.h>

/* In digit widths. */
#define PLAN_WIDTH 7
#define MIN_WIDTH 6
#define MIN_NAME_WIDTH 14
#define MAX_NAME_WIDTH 30
#define MAX_WIDTH 22

#define CELL_PADDING 20

static PdProblem *
get_problem (const PdMineCells *self)
{
  return pd_store_get_problem (pd_pipeline_get_store (self->pipeline), PD_TOPIC_MINES);
}

static const PdTable *
get_list (const PdMineCells *self)
{
  return pd_problem_get_table (get_problem (self), &pd_mine_list_schema);
}

static gboolean
is_gold_or_need (int list_column)
{
  return list_column == PD_MINE_GOLD || list_column == PD_MINE_NEED;
}

void
pd_mine_cells_clear (PdMineCells *self)
{
  g_clear_pointer (&self->checker, pd_cell_checker_free);
  g_clear_pointer (&self->columns, g_array_unref);
}

void
pd_mine_cells_update (PdMineCells *self, PdPipeline *pipeline)
{
  self->pipeline = pipeline;
  g_clear_pointer (&self->checker, pd_cell_checker_free);
  self->checker = pd_cell_checker_new (get_problem (self));
}

GArray *
pd_mine_cells_lay_out (PdMineCells *self, GtkWidget *widget)
{
  GArray *widths = g_array_new (FALSE, FALSE, sizeof (int));
  int digit = pd_measure_text (widget, "0");
  int width = PLAN_WIDTH * digit + CELL_PADDING;

  g_clear_pointer (&self->columns, g_array_unref);
  self->columns = pd_survey_columns (get_problem (self));
  g_array_append_val (widths, width);

  for (guint i = 0; i < self->columns->len; i++) {
    const PdColumnSurvey *survey = &g_array_index (self->columns, PdColumnSurvey, i);
    g_autofree char *title = g_strdelimit (
        pd_error_excerpt (pd_mine_column_get_title (get_problem (self), survey->column)), "\r\n\t",
        ' ');

    /* A number gains a currency and separators, which are narrower than digits. */
    int cells = (int) survey->width * digit + (survey->is_numeric ? 2 * digit : 0);
    int wanted = MAX (cells, pd_measure_text (widget, title));

    width = CELL_PADDING + (survey->column == PD_MINE_NAME
                                ? CLAMP (wanted, MIN_NAME_WIDTH * digit, MAX_NAME_WIDTH * digit)
                                : CLAMP (wanted, MIN_WIDTH * digit, MAX_WIDTH * digit));
    g_array_append_val (widths, width);
  }

  return widths;
}

const PdColumnSurvey *
pd_mine_cells_get_survey (const PdMineCells *self, int column)
{
  return &g_array_index (self->columns, PdColumnSurvey, column - 1);
}

int
pd_mine_cells_find_column (const PdMineCells *self, int list_column)
{
  int column = 1;

  while (column < (int) self->columns->len &&
         pd_mine_cells_get_survey (self, column)->column < list_column)
    column++;
  return column;
}

static float
get_alignment (const PdMineCells *self, int column)
{
  return column == 0 ? 0.5F : pd_mine_cells_get_survey (self, column)->is_numeric ? 1 : 0;
}

static void
set_text (const PdMineCells *self, GtkInscription *cell, int column, const char *text)
{
  g_autofree char *shown = g_strdelimit (pd_text_dup_truncated (text), "\r\n\t", ' ');

  gtk_inscription_set_xalign (cell, get_alignment (self, column));
  if (g_strcmp0 (gtk_inscription_get_text (cell), shown) == 0)
    return;

  gtk_inscription_set_text (cell, shown);
  pd_set_accessible_name (cell, "%s", shown);
}

void
pd_mine_cells_show_head (const PdMineCells *self, GtkInscription *head, int column)
{
  GtkWidget *button = gtk_widget_get_parent (GTK_WIDGET (head));

  set_text (self, head, column,
            column == 0 ? _ ("Plan")
                        : pd_mine_column_get_title (
                              get_problem (self), pd_mine_cells_get_survey (self, column)->column));
  pd_set_accessible_name (button, _ ("Column “%s”"), gtk_inscription_get_text (head));
  gtk_widget_set_can_target (button, column > 0);
  gtk_widget_set_focusable (button, column > 0);
}

/* The checker leaves some mistakes in a very long list to the solver. */
static gboolean
check (const PdMineCells *self, guint row, int list_column, GError **mistake)
{
  PdStatus status = pd_pipeline_get_status (self->pipeline);

  if (!pd_cell_checker_check (self->checker, row, list_column, mistake))
    return FALSE;
  if (status.solving || status.error == NULL || pd_error_get_position (status.error) != row ||
      pd_error_get_column (status.error) != list_column)
    return TRUE;

  g_propagate_error (mistake, g_error_copy (status.error));
  return FALSE;
}

static gint64
count_copies (const PdMineCells *self, guint row)
{
  const PdAnswer *answer = pd_mine_row_get_answer (self->pipeline);

  return answer != NULL ? pd_mines_result_get_copies (answer->result, row) : 0;
}

static char *
describe_plan (const PdMineCells *self, guint row)
{
  PdMust must = pd_mine_get_must (get_problem (self), row);
  gint64 copies = count_copies (self, row);

  if (copies > 1)
    return pd_mine_row_format_copies (copies);
  if (must != PD_MUST_NOTHING)
    return g_strdup (must == PD_MUST_DIG ? _ ("Must") : _ ("Must Not"));
  return g_strdup (copies > 0 ? "✓" : "");
}

/* A year or an ID is a number too, so only what is added up, or is money, is grouped. */
static char *
format_cell (const PdMineCells *self, guint row, int list_column)
{
  const PdProblem *problem = get_problem (self);
  g_autofree char *text = pd_text_dup_truncated (pd_table_get (get_list (self), row, list_column));
  g_autofree char *currency =
      pd_title_dup_currency (pd_mine_column_get_title (problem, list_column));

  if (list_column == PD_MINE_NAME)
    return pd_mine_dup_name (problem, row);
  if (currency != NULL || is_gold_or_need (list_column) ||
      pd_mine_column_is_added_up (problem, list_column))
    return pd_number_dup_shown (text, currency);
  return g_steal_pointer (&text);
}

void
pd_mine_cells_show (const PdMineCells *self, GtkInscription *cell, guint row, int column)
{
  gboolean exists = row < pd_table_get_n_rows (get_list (self));
  gboolean is_taken = exists && count_copies (self, row) > 0;
  g_autoptr (GError) mistake = NULL;
  g_autofree char *text = NULL;

  if (exists && column == 0) {
    text = describe_plan (self, row);
    if (pd_mine_row_is_in_conflict (self->pipeline, row))
      g_set_error_literal (&mistake, PD_ERROR, PD_ERROR_NO_PLAN, _ ("In conflict"));
  } else if (exists) {
    text = format_cell (self, row, pd_mine_cells_get_survey (self, column)->column);
    check (self, row, pd_mine_cells_get_survey (self, column)->column, &mistake);
  }

  set_text (self, cell, column, text != NULL ? text : "");
  pd_set_css_class (cell, "taken", is_taken && column <= 1);
  pd_set_css_class (cell, "plan", column == 0);
  pd_set_css_class (cell, "mistake", mistake != NULL);
  if (g_strcmp0 (gtk_widget_get_tooltip_text (GTK_WIDGET (cell)),
                 mistake != NULL ? mistake->message : NULL) != 0)
    g_object_set (cell, "tooltip-text", mistake != NULL ? mistake->message : NULL, "has-tooltip",
                  TRUE, NULL);
}

void
pd_mine_cells_set_up_entry (const PdMineCells *self, GtkEntry *entry, guint row, int column,
                            gpointer owner, GError **mistake)
{
  const PdProblem *problem = get_problem (self);
  int list_column = pd_mine_cells_get_survey (self, column)->column;
  const char *value = pd_table_get (get_list (self), row, list_column);
  g_autofree char *typed = pd_mine_cells_dup_typed (entry, list_column);
  g_autofree char *title = pd_error_excerpt (pd_mine_column_get_title (problem, list_column));
  g_autofree char *plan = describe_plan (self, row);
  gboolean is_valid = check (self, row, list_column, mistake);
  const char *taken = pd_mines_are_items (problem) ? _ ("Chosen") : _ ("Dug");
  g_autofree char *state = pd_mine_row_is_in_conflict (self->pipeline, row)
                               ? g_strjoin (" ", plan, _ ("In conflict"), NULL)
                               : g_strdup (g_str_equal (plan, "✓") ? taken : plan);

  /* What is being typed stays, if it is another way to write the value. */
  if (!g_str_equal (typed, value))
    pd_entry_show (entry, value, owner);

  gtk_editable_set_alignment (GTK_EDITABLE (entry), get_alignment (self, column));
  pd_set_css_class (entry, "error", !is_valid);
  pd_set_accessible_name (
      entry, _ ("%s of %s %u"), title,
      pd_mines_are_items (problem) ? _ ("item") : _ (pd_mine_list_schema.row_noun), row + 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  is_valid ? state : (*mistake)->message, -1);
}

/* An extra column keeps its text, since its numbers are read in that column's own format. */
char *
pd_mine_cells_dup_typed (GtkEntry *entry, int list_column)
{
  return is_gold_or_need (list_column) ? pd_editable_dup_number (entry)
                                       : g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry)));
}
