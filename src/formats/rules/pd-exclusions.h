/* Turns a column such as "Conflicts with" or "Only one of" into groups, from each of which at most
 * one mine is taken. A cell of a list names one group, so groups that overlap are spread over
 * several columns. Each of those is a table from a row to the title of its group. */

#pragma once

#include "layout/pd-layout.h"

/* For cells that name other mines, by their names or by the column @ids, which may be PD_NONE. A
 * group gets a title such as "1: Bridge / Tunnel".
 *
 * Returns: (transfer full) (nullable): the columns; NULL if a name is unknown, or if it takes too
 * many */
GPtrArray *pd_exclusions_group_names (const PdLayout *layout, guint column, guint ids);

/* For cells that list several groups, as "X; Y" does.
 *
 * Returns: (transfer full) (nullable): the columns; NULL if none does, or if it takes too many */
GPtrArray *pd_exclusions_split_groups (const PdLayout *layout, guint column);

/* Returns: the first row whose cell lists a group that another cell has alone; or PD_NONE */
guint pd_exclusions_find_several_groups (const PdLayout *layout, guint column);
