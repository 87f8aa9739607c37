/* The limits that the editors add or set, for the user to change. */

#pragma once

#include "pd-limit-list.h"

/* TRUE if @limit takes at most one mine, or exactly one, for each value in a column. */
gboolean pd_limit_row_is_either_or (PdLimitRow limit);

/* Returns: the first extra column that looks like IDs, such as "P-7", or else PD_NO_COLUMN */
int pd_limit_propose_id (const PdProblem *problem);

/* Returns: the first column of numbers that nothing uses yet, or else PD_COUNT_COLUMN */
int pd_limit_propose_column (const PdProblem *problem);

/* Each replaces the caller's reference in @problem by one to an edited copy, if there is room for
 * another limit. */

/* Limits the sum of @column to a round number that taking every mine once would not pass. */
void pd_limit_add_total (PdProblem **problem, int column);

/* Takes a tenth off each "at most" on a column. Counts and minimums stay. */
void pd_limit_cut_budgets (PdProblem **problem);

/* Allows at most one mine for each value in @column. */
void pd_limit_add_only_one (PdProblem **problem, int column);

/* Makes sure that a column headed like "Only one of" has that limit, and adds the column if there
 * is none. Returns: the column */
int pd_limit_ensure_either_or (PdProblem **problem);
