/* Finds the cells that stand to the right of the table of mines, beyond an empty column. */

#pragma once

#include "layout/pd-layout.h"

/* @edge is set to that empty column.
 *
 * Returns: (transfer full) (nullable): those cells, with the lines and columns that they have in
 * the file. NULL if there are none, or if they seem to be more columns of the table. */
PdGrid *pd_side_table_new (const PdLayout *layout, guint *edge);
