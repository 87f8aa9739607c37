/* Finds the columns that hold rules: "Only one of", "Requires", copies and IDs. */

#pragma once

#include "layout/pd-layout.h"
#include "mines/pd-plan-rules.h"

/* Adds to @rules the columns that their headings and their cells both mark as rules, where @rules
 * has none yet. @unclear gets, as guints, those that have only the heading, or only
 * the names of other mines. */
void pd_rule_columns_find (const PdLayout *layout, PdPlanRules *rules, GArray *unclear);

/* A list has one column of prerequisites, and one group in a cell. This sets the `replacements` of
 * @mapping for the columns that must be rewritten to suit that: the columns that take their place,
 * each a table from a row to its text. A second column of prerequisites gets none, since it is
 * added to the first. @found has the rules that the file suggests. */
void pd_rule_columns_replace (PdLayout *layout, const PdPlanRules *found,
                              const PdImportOptions *options, PdMapping *mapping);

/* Returns: the column, other than the names, whose values the cells of @requires_column give most
 * often; or PD_NO_COLUMN */
int pd_rule_columns_find_id (const PdLayout *layout, int requires_column);
