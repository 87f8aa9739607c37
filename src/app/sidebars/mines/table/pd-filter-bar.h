/* The controls that filter the table of mines, and the rows that pass. Those are found on a worker
 * thread, and "changed" follows. A row's index is its place among them. */

#pragma once

#include "jobs/pd-pipeline.h"

#include <gtk/gtk.h>

#define PD_TYPE_FILTER_BAR (pd_filter_bar_get_type ())
G_DECLARE_FINAL_TYPE (PdFilterBar, pd_filter_bar, PD, FILTER_BAR, GtkBox)

void pd_filter_bar_bind (PdFilterBar *self, PdPipeline *pipeline);
void pd_filter_bar_focus (PdFilterBar *self);
void pd_filter_bar_clear (PdFilterBar *self);

/* Passes only the rows that have @value in @column. PD_NO_COLUMN ends that. */
void pd_filter_bar_set_value (PdFilterBar *self, int column, const char *value);

/* Passes @row too, until the filter changes, so that it does not vanish while it is edited. */
void pd_filter_bar_keep_row (PdFilterBar *self, guint row);

guint pd_filter_bar_count (PdFilterBar *self);

/* Just after an edit, the result may be past the end of the list. */
guint pd_filter_bar_get_row (PdFilterBar *self, guint index);

/* Returns: the index of @row, or else of the next row that passes */
guint pd_filter_bar_find_index (PdFilterBar *self, guint row);
