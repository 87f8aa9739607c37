/* Finds the columns that hold rules: "Only one of", "Requires", copies and IDs. */

#pragma once

#include "layout/pd-layout.h"
#include "mines/pd-plan-rules.h"

/* Adds to @rules the columns that their headings and their cells both mark as rules, where @rules
 * has none yet. @unclear gets, as guints, those that have only the heading, or only
 * the names of other mines. */
void pd_rule_columns_find (const PdLayout *layout, PdPlanRules *rules, GArray *unclear);

/* Returns: (transfer full) (nullable): as in pd-rivals.h, or NULL if @column does not name rivals
 */
GHashTable *pd_rule_columns_group_rivals (const PdLayout *layout, guint column);

/* Returns: the first row whose cell in @column lists several groups, as "X; Y" does; or PD_NONE */
guint pd_rule_columns_find_several_groups (const PdLayout *layout, guint column);

/* Returns: the column, other than the names, whose values the cells of @requires_column give most
 * often; or PD_NO_COLUMN */
int pd_rule_columns_find_id (const PdLayout *layout, int requires_column);
