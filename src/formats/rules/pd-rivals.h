/* Turns a column such as "Mutually exclusive with", whose cells name other mines, into groups. */

#pragma once

#include "layout/pd-layout.h"

/* The cells of @column give names, or values of the column @ids, which may be PD_NONE.
 *
 * Returns: (transfer full) (nullable): for each row that has rivals, the title of its group, such
 * as "1: Bridge / Tunnel". NULL if a name is unknown, or if no set of groups says the same. */
GHashTable *pd_rivals_find_groups (const PdLayout *layout, guint column, guint ids);
