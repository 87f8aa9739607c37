/* Tables with a mine in each column, as textbooks print them. They are transposed, so that the rest
 * of the importer sees a mine in each row. */

#pragma once

#include "pd-grid.h"

/* Both append the rows that are not part of the table, such as titles, to @outside_rows.
 *
 * Returns: (transfer full) (nullable): the transposed table. Unless it @is_wanted, the first gives
 * NULL if the table needs no transposing. */
PdGrid *pd_transpose (const PdGrid *grid, gboolean is_wanted, GArray *outside_rows);
PdGrid *pd_transpose_rows (const PdGrid *grid, guint first, guint end, GArray *outside_rows);

/* TRUE if the rows are labelled as in a table to be transposed, but there are too many of them. */
gboolean pd_transpose_has_too_many_rows (const PdGrid *grid);
