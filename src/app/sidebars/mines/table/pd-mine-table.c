#include "pd-mine-table.h"

#include "mines/pd-limit-proposal.h"
#include "pd-column-menu.h"
#include "pd-filter-bar.h"
#include "pd-mine-cells.h"
#include "sidebars/pd-entry.h"
#include "widgets/pd-cell-grid.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

struct _PdMineTable {
  GtkBox parent_instance;

  PdFilterBar *filter;
  PdCellGrid *grid;
  PdColumnMenu *menu;
  GtkLabel *reason;
  GtkLabel *hint;

  PdPipeline *pipeline;
  PdMineCells cells;
  GtkEntry *entry;
  gboolean is_typing; /* The edit under way is the entry's own. */

  /* The cursor, by its place in the list. The grid has it by its place on screen. */
  guint row;
  int column;
  gboolean is_renaming; /* It is on the head of the column. */
};

G_DEFINE_FINAL_TYPE (PdMineTable, pd_mine_table, GTK_TYPE_BOX)

static guint row_selected_signal;
static guint add_row_signal;

static PdStore *
get_store (PdMineTable *self)
{
  return pd_pipeline_get_store (self->pipeline);
}

static PdProblem *
get_problem (PdMineTable *self)
{
  return pd_store_get_problem (get_store (self), PD_TOPIC_MINES);
}

static gboolean
has_row (PdMineTable *self)
{
  return self->row <
         pd_table_get_n_rows (pd_store_get_table (get_store (self), &pd_mine_list_schema));
}

/* Returns: (nullable): what to type in a column that holds a rule */
static const char *
find_hint (const PdProblem *problem, int column)
{
  if (column == pd_mines_get_column (problem, PD_MINES_REQUIRES_COLUMN))
    return _ ("Name the rows that this one requires, with semicolons between them");

  for (guint i = 0; i < pd_limit_list_count (problem); i++) {
    PdLimitRow limit = pd_limit_list_get (problem, i);

    if (limit.per == column && pd_limit_row_is_either_or (limit))
      return _ ("Of the rows that have the same word here, only one is chosen");
  }

  return NULL;
}

/* Takes the row and the column from the grid, and shows their cell in the entry. */
static void
follow_grid (PdMineTable *self)
{
  PdCellPosition cursor = pd_cell_grid_get_cursor (self->grid);
  g_autoptr (GError) mistake = NULL;

  self->column = pd_mine_cells_get_survey (&self->cells, cursor.column)->column;
  self->is_renaming = cursor.row == PD_HEAD_ROW;
  if (self->is_renaming) {
    pd_set_accessible_name (self->entry, _ ("Title of the column"));
    if (!self->is_typing)
      pd_entry_show (self->entry, pd_mine_column_get_title (get_problem (self), self->column),
                     self);
  } else {
    self->row = pd_filter_bar_get_row (self->filter, cursor.row);
    if (has_row (self))
      pd_mine_cells_set_up_entry (&self->cells, self->entry, self->row, cursor.column, self,
                                  &mistake);
  }

  gtk_widget_set_sensitive (GTK_WIDGET (self->entry), self->is_renaming || has_row (self));
  pd_label_show_error (self->reason, mistake);
  pd_label_show (self->hint, mistake == NULL ? find_hint (get_problem (self), self->column) : NULL);
}

static void
place_cursor (PdMineTable *self, gboolean reveal)
{
  guint index = pd_filter_bar_find_index (self->filter, has_row (self) ? self->row : 0);

  pd_cell_grid_set_cursor (
      self->grid,
      (PdCellPosition){ self->is_renaming ? PD_HEAD_ROW : (int) index,
                        pd_mine_cells_find_column (&self->cells, self->column) },
      reveal);
  follow_grid (self);
}

static void
refresh_cells (PdMineTable *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    pd_cell_grid_set_n_rows (self->grid, (int) pd_filter_bar_count (self->filter));
}

/* The columns keep their widths while the user types. */
static void
sync_with_document (PdMineTable *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  pd_mine_cells_update (&self->cells, self->pipeline);
  if (!self->is_typing) {
    g_autoptr (GArray) widths = pd_mine_cells_lay_out (&self->cells, GTK_WIDGET (self));

    pd_cell_grid_set_widths (self->grid, widths);
  }

  refresh_cells (self);
  place_cursor (self, self->is_typing);
}

static void
on_filtered (PdMineTable *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  refresh_cells (self);
  place_cursor (self, FALSE);
}

static void
on_show_cell (PdMineTable *self, GtkInscription *cell, int index, int column)
{
  if (index == PD_HEAD_ROW) {
    pd_mine_cells_show_head (&self->cells, cell, column);
    return;
  }

  guint row = pd_filter_bar_get_row (self->filter, index);

  pd_mine_cells_show (&self->cells, cell, row, column);
  pd_set_css_class (cell, "selected", row == self->row);
}

static void
select_row (PdMineTable *self)
{
  if (!self->is_renaming && has_row (self))
    g_signal_emit (self, row_selected_signal, 0, self->row);
}

static void
on_cursor_moved (PdMineTable *self)
{
  pd_store_end_gesture (get_store (self));
  follow_grid (self);
  sync_with_document (self);
  select_row (self);
}

static void
on_typed (PdMineTable *self)
{
  g_autoptr (PdProblem) problem = pd_problem_ref (get_problem (self));

  if (self->is_renaming) {
    pd_mine_columns_rename (&problem, self->column,
                            gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  } else if (has_row (self)) {
    g_autofree char *value = pd_mine_cells_dup_typed (self->entry, self->column);

    pd_filter_bar_keep_row (self->filter, self->row);
    pd_problem_take_table (&problem,
                           pd_table_set (pd_problem_get_table (problem, &pd_mine_list_schema),
                                         self->row, self->column, value));
  }

  self->is_typing = TRUE;
  pd_store_set_problem (get_store (self), problem, self->entry);
  self->is_typing = FALSE;
}

static void
on_head_clicked (PdMineTable *self, int column, GtkWidget *head)
{
  if (column == 0)
    return;

  const PdColumnSurvey *survey = pd_mine_cells_get_survey (&self->cells, column);

  pd_column_menu_show (self->menu, survey->column, survey->is_numeric, head);
}

static void
rename_column (PdMineTable *self, int column)
{
  self->column = column;
  self->is_renaming = TRUE;
  place_cursor (self, TRUE);
  pd_mine_table_focus_cell (self);
}

static void
on_add_column (PdMineTable *self)
{
  g_autoptr (PdProblem) problem = pd_problem_ref (get_problem (self));
  guint column = pd_table_get_n_columns (pd_problem_get_table (problem, &pd_mine_list_schema));
  g_autofree char *title = g_strdup_printf (_ ("Column %u"), self->cells.columns->len + 1);

  pd_mine_columns_add (&problem, title);
  pd_store_set_problem (get_store (self), problem, NULL);
  rename_column (self, (int) column);
}

static void
on_add_row (PdMineTable *self)
{
  g_signal_emit (self, add_row_signal, 0);
}

static void
pd_mine_table_finalize (GObject *object)
{
  pd_mine_cells_clear (&PD_MINE_TABLE (object)->cells);
  G_OBJECT_CLASS (pd_mine_table_parent_class)->finalize (object);
}

static void
on_show_charts (PdMineTable *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
pd_mine_table_class_init (PdMineTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_mine_table_finalize;
  row_selected_signal = g_signal_new ("row-selected", PD_TYPE_MINE_TABLE, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  add_row_signal = g_signal_new ("add-row", PD_TYPE_MINE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  g_type_ensure (PD_TYPE_CELL_GRID);
  g_type_ensure (PD_TYPE_COLUMN_MENU);
  g_type_ensure (PD_TYPE_FILTER_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/mine-table.ui");
  gtk_widget_class_bind_template_child (widget_class, PdMineTable, filter);
  gtk_widget_class_bind_template_child (widget_class, PdMineTable, grid);
  gtk_widget_class_bind_template_child (widget_class, PdMineTable, menu);
  gtk_widget_class_bind_template_child (widget_class, PdMineTable, reason);
  gtk_widget_class_bind_template_child (widget_class, PdMineTable, hint);
  gtk_widget_class_bind_template_callback (widget_class, on_add_column);
  gtk_widget_class_bind_template_callback (widget_class, on_add_row);
  gtk_widget_class_bind_template_callback (widget_class, on_cursor_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_filtered);
  gtk_widget_class_bind_template_callback (widget_class, on_head_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_show_cell);
  gtk_widget_class_bind_template_callback (widget_class, on_show_charts);
  gtk_widget_class_bind_template_callback (widget_class, pd_filter_bar_set_value);
  gtk_widget_class_bind_template_callback (widget_class, rename_column);
}

static void
pd_mine_table_init (PdMineTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->entry = pd_cell_grid_get_entry (self->grid);
}

PdMineTable *
pd_mine_table_new (PdPipeline *pipeline)
{
  PdMineTable *self = g_object_new (PD_TYPE_MINE_TABLE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->pipeline = pipeline;
  pd_filter_bar_bind (self->filter, pipeline);
  pd_column_menu_bind (self->menu, get_store (self));
  pd_entry_attach (self->entry, get_store (self));
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (select_row), self);
  gtk_widget_add_controller (GTK_WIDGET (self->entry), focus);

  g_signal_connect (self, "notify::visible", G_CALLBACK (sync_with_document), NULL);
  g_signal_connect_object (pipeline, "answer-changed", G_CALLBACK (refresh_cells), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pipeline, "status-changed", G_CALLBACK (refresh_cells), self,
                           G_CONNECT_SWAPPED);
  pd_store_watch (get_store (self), G_CALLBACK (sync_with_document), self);
  return self;
}

void
pd_mine_table_reset (PdMineTable *self)
{
  pd_filter_bar_clear (self->filter);
  pd_mine_table_reveal (self, 0, PD_MINE_NAME);
}

void
pd_mine_table_reveal (PdMineTable *self, guint row, int column)
{
  self->row = row;
  self->column = column != PD_NO_COLUMN ? column : self->column;
  self->is_renaming = FALSE;
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  pd_store_end_gesture (get_store (self));
  pd_filter_bar_keep_row (self->filter, row);
  refresh_cells (self);
  place_cursor (self, TRUE);
}

void
pd_mine_table_focus_cell (PdMineTable *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

void
pd_mine_table_focus_filter (PdMineTable *self)
{
  pd_filter_bar_focus (self->filter);
}
