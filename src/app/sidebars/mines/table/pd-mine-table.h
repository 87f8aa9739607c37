/* The list of mines with all its columns, edited in place. It emits "row-selected" with the row
 * that the user goes to, and "add-row". Its Show Charts button hides it. */

#pragma once

#include "jobs/pd-pipeline.h"

#include <gtk/gtk.h>

#define PD_TYPE_MINE_TABLE (pd_mine_table_get_type ())
G_DECLARE_FINAL_TYPE (PdMineTable, pd_mine_table, PD, MINE_TABLE, GtkBox)

/* Returns: a table that is hidden */
PdMineTable *pd_mine_table_new (PdPipeline *pipeline);

/* For a new list: ends any filter, and goes to the first cell. */
void pd_mine_table_reset (PdMineTable *self);

/* Moves the cursor to a cell, even one that the filter would hide. With PD_NO_COLUMN it stays in
 * its column. */
void pd_mine_table_reveal (PdMineTable *self, guint row, int column);

void pd_mine_table_focus_cell (PdMineTable *self);
void pd_mine_table_focus_filter (PdMineTable *self);
