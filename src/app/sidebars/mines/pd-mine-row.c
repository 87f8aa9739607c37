#include "pd-mine-row.h"

#include "mines/pd-cell-checker.h"
#include "mines/pd-mines-answer.h"
#include "mines/pd-mines-kind.h"
#include "pd-error.h"
#include "pd-numbers.h"
#include "sidebars/pd-entry.h"
#include "sidebars/pd-table-header.h"
#include "sidebars/pd-value-entry.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

static PdProblem *
get_problem (PdPipeline *pipeline)
{
  return pd_store_get_problem (pd_pipeline_get_store (pipeline), PD_TOPIC_MINES);
}

PdAnswer *
pd_mine_row_get_answer (PdPipeline *pipeline)
{
  PdAnswer *answer = pd_pipeline_get_scene (pipeline)->answer;
  const PdTable *list = pd_problem_get_table (get_problem (pipeline), &pd_mine_list_schema);
  const PdMinesResult *result = answer != NULL ? answer->result : NULL;

  /* An answer from before a mine was added or removed would tick the wrong mines. */
  if (result == NULL || result->gold == NULL || result->n_mines != pd_table_get_n_rows (list))
    return NULL;
  if (g_error_matches (pd_pipeline_get_status (pipeline).error, PD_ERROR, PD_ERROR_NO_PLAN))
    return NULL;
  return pd_pipeline_hides_answer (pipeline) ? NULL : answer;
}

gboolean
pd_mine_row_is_in_conflict (PdPipeline *pipeline, guint position)
{
  PdStatus status = pd_pipeline_get_status (pipeline);

  return !status.solving && status.error != NULL && pd_error_has_must (status.error, position);
}

char *
pd_mine_row_format_copies (gint64 copies)
{
  g_autofree char *number = pd_format_integer (copies);

  return g_strconcat ("×", number, NULL);
}

/* With limits, an empty cell counts as 0, except in the gold that judges a plan. */
static void
allow_empty_cells (PdRowEditor *row, const PdProblem *problem)
{
  gboolean judges_by_gold = pd_mines_get_column (problem, PD_MINES_GOLD_COLUMN) == PD_MINE_GOLD &&
                            pd_problem_get_value (problem, PD_MINES_GOAL) != PD_GOAL_WAYS;

  pd_value_entry_allow_empty (PD_VALUE_ENTRY (pd_row_editor_get_entry (row, PD_MINE_GOLD)),
                              !judges_by_gold);
  pd_value_entry_allow_empty (PD_VALUE_ENTRY (pd_row_editor_get_entry (row, PD_MINE_NEED)),
                              !pd_mines_are_plain (problem));
}

static void
update_icon (PdRowEditor *row, PdPipeline *pipeline)
{
  const PdProblem *problem = get_problem (pipeline);
  const PdTable *list = pd_problem_get_table (problem, &pd_mine_list_schema);
  const PdAnswer *answer = pd_mine_row_get_answer (pipeline);
  guint position = pd_row_editor_get_row (row);

  allow_empty_cells (row, problem);
  if (position >= pd_table_get_n_rows (list))
    return;

  gint64 copies = answer != NULL ? pd_mines_result_get_copies (answer->result, position) : 0;
  g_autofree char *badge = copies > 1 ? pd_mine_row_format_copies (copies) : NULL;
  PdMust must = pd_mine_list_get (list, position).must;
  const char *const icons[] = { copies > 0 ? "object-select-symbolic" : NULL, "view-pin-symbolic",
                                "action-unavailable-symbolic" };
  const char *taken = pd_mines_are_items (problem) ? _ ("Chosen") : _ ("Dug");
  const char *const words[] = { copies > 0 ? taken : "", _ ("Must"), _ ("Must Not") };
  gboolean is_in_conflict = pd_mine_row_is_in_conflict (pipeline, position);
  g_autofree char *description =
      g_strjoin (" ", words[must], is_in_conflict ? _ ("In conflict") : badge, NULL);

  /* A screen reader is told only of a real change. */
  if (g_strcmp0 (description, g_object_get_data (G_OBJECT (row), "description")) == 0)
    return;

  GtkEntry *name = pd_row_editor_get_entry (row, PD_MINE_NAME);

  g_object_set_data_full (G_OBJECT (row), "description", g_strdup (description), g_free);
  pd_row_editor_set_icon (row, icons[must], must == PD_MUST_LEAVE, badge);

  /* A class on the whole row would have GTK restyle all its widgets, in each of some 200 rows. */
  pd_set_css_class (name, "dug", must == PD_MUST_DIG || (copies > 0 && must == PD_MUST_NOTHING));
  pd_set_css_class (name, "at-fault", is_in_conflict);
  gtk_accessible_update_property (GTK_ACCESSIBLE (name), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

/* The entry for the extra column that the kind of problem uses. */
static PdValueEntry *
get_extra_entry (PdRowEditor *row)
{
  return PD_VALUE_ENTRY (
      gtk_widget_get_next_sibling (GTK_WIDGET (pd_row_editor_get_entry (row, PD_MINE_NEED))));
}

static void
show_extra_cell (PdRowEditor *row, PdStore *store)
{
  PdProblem *problem = pd_store_get_problem (store, PD_TOPIC_MINES);
  const PdTable *list = pd_problem_get_table (problem, &pd_mine_list_schema);
  int column = pd_mines_kind_find_column (problem);
  guint position = pd_row_editor_get_row (row);
  PdValueEntry *entry = get_extra_entry (row);

  if (column == PD_NO_COLUMN || position >= pd_table_get_n_rows (list))
    return;

  g_autoptr (PdCellChecker) checker = pd_cell_checker_new (problem);
  g_autofree char *title = pd_error_excerpt (pd_table_get_title (list, column));

  pd_value_entry_set_value (entry, pd_table_get (list, position, column));
  pd_set_css_class (entry, "error", !pd_cell_checker_check (checker, position, column, NULL));
  pd_set_accessible_name (entry, _ ("%s of %s %u"), title,
                          pd_mines_are_items (problem) ? _ ("item") : _ ("mine"), position + 1);
}

static void
on_extra_cell_edited (PdValueEntry *entry, PdStore *store)
{
  PdRowEditor *row =
      PD_ROW_EDITOR (gtk_widget_get_ancestor (GTK_WIDGET (entry), PD_TYPE_ROW_EDITOR));
  int column = pd_mines_kind_find_column (pd_store_get_problem (store, PD_TOPIC_MINES));
  guint position = pd_row_editor_get_row (row);

  if (column != PD_NO_COLUMN &&
      position < pd_table_get_n_rows (pd_store_get_table (store, &pd_mine_list_schema)))
    pd_store_set_cell (store, &pd_mine_list_schema, position, column,
                       pd_value_entry_get_value (entry), entry);
}

static void
add_extra_entry (PdRowEditor *row, PdStore *store, GtkBox *header)
{
  static const PdRule rule = PD_RULE_TEXT;
  GtkLabel *title = pd_table_header_get_label (header, pd_mine_list_schema.n_columns);
  GtkWidget *cells =
      gtk_widget_get_parent (GTK_WIDGET (pd_row_editor_get_entry (row, PD_MINE_NEED)));
  PdValueEntry *entry = g_object_new (PD_TYPE_VALUE_ENTRY, "has-frame", FALSE, "xalign", 1.0,
                                      "width-chars", 1, "max-width-chars", 1, NULL);

  pd_value_entry_set_up (entry, store, &rule);
  gtk_box_append (GTK_BOX (cells), GTK_WIDGET (entry));
  g_object_bind_property (title, "width-request", entry, "width-request", G_BINDING_SYNC_CREATE);
  g_object_bind_property (title, "visible", entry, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect (entry, "edited", G_CALLBACK (on_extra_cell_edited), store);
  g_signal_connect_object (store, "changed", G_CALLBACK (show_extra_cell), row, G_CONNECT_SWAPPED);
}

static void
on_entered (PdRowEditor *row)
{
  gtk_widget_activate_action (GTK_WIDGET (row), "mine.select", "u", pd_row_editor_get_row (row));
}

PdRowEditor *
pd_mine_row_new (PdPipeline *pipeline, GtkBox *header)
{
  PdRowEditor *row =
      pd_row_editor_new (pd_pipeline_get_store (pipeline), &pd_mine_list_schema, header);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  add_extra_entry (row, pd_pipeline_get_store (pipeline), header);
  gtk_widget_add_css_class (GTK_WIDGET (row), "mine");
  gtk_widget_add_controller (GTK_WIDGET (row), focus);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_entered), row);

  /* The status changes with every edit. */
  g_signal_connect_object (pipeline, "status-changed", G_CALLBACK (update_icon), row,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pipeline, "answer-changed", G_CALLBACK (update_icon), row,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pipeline, "view-changed", G_CALLBACK (update_icon), row,
                           G_CONNECT_SWAPPED);
  return row;
}

void
pd_mine_row_set_position (PdRowEditor *row, PdPipeline *pipeline, guint position)
{
  allow_empty_cells (row, get_problem (pipeline));
  pd_row_editor_set_row (row, position);
  show_extra_cell (row, pd_pipeline_get_store (pipeline));
  update_icon (row, pipeline);
}
