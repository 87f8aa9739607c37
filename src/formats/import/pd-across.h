/* Tables with a mine in each column, as textbooks print them. */

#pragma once

#include "pd-grid.h"

/* Appends the rows that are no part of the table to @outside.
 *
 * Returns: (transfer full) (nullable): the table with its mines running down, if they ran across */
PdGrid *pd_across_turn (const PdGrid *grid, GArray *outside);

/* Whether the rows are labelled as if the mines ran across, but are too many to be turned. */
gboolean pd_across_is_too_tall (const PdGrid *grid);
