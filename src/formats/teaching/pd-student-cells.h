/* Splits a student's file into cells, and says what each of them holds. */

#pragma once

#include "pd-grid.h"
#include "teaching/pd-full-table.h"

#define PD_MAX_STUDENT_BYTES (1 << 20)

/* Rows of text that was split at spaces are aligned at their right ends, since a label may have any
 * number of words.
 *
 * Returns: (transfer full) (element-type PdGrid): one for a text, or the visible sheets of a
 * workbook */
GPtrArray *pd_student_cells_read (GBytes *bytes, GCancellable *cancellable, GError **error);

/* Reads a number with up to @places decimal places, a mark such as "-" or "∞" as
 * PD_CELL_UNREACHABLE, or nothing or "?" as PD_CELL_BLANK. Returns: FALSE for anything else */
gboolean pd_student_cell_read (PdCell cell, int places, gint64 *value);

/* TRUE for a number of any size, or a mark. */
gboolean pd_student_cell_is_value (PdCell cell);

/* FALSE for a title or a line such as "Answer: 900", which has no more values than words. */
gboolean pd_student_row_has_values (const PdGrid *grid, guint row);

/* Returns: (transfer full): the rows of @grid that have values, as columns */
PdGrid *pd_student_cells_transpose (const PdGrid *grid);
