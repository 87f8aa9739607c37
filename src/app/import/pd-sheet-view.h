/* Shows the cells of a mapping, with a role above each column and a tick beside each row.
 *
 * Signals:
 *   "role-chosen" (column, role)          the column counts from 0; the role is a PdColumnRole, or
 *                                         PD_COLUMN_EXTRA plus a PdRuleRole
 *   "fill-toggled" (column, fills)        whether its empty cells repeat the one above
 *   "rows-ticked" (first, last, is_mine)  the rows are numbered as in a PdRowRange */

#pragma once

#include "pd-import.h"

#include <gtk/gtk.h>

#define PD_TYPE_SHEET_VIEW (pd_sheet_view_get_type ())
G_DECLARE_FINAL_TYPE (PdSheetView, pd_sheet_view, PD, SHEET_VIEW, GtkBox)

/* For another reading of the same cells, it keeps its place and its focus. */
void pd_sheet_view_show (PdSheetView *self, PdMapping *mapping);
