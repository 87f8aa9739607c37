/* Limits, and the amounts of a column, in words. Each function returns a new string. */

#pragma once

#include "mines/pd-limit-list.h"

/* An exact @decimal with the currency of @column, if its title or its cells have one: "$1,200". */
char *pd_column_format_amount (const PdProblem *problem, int column, const char *decimal);

/* The same for a table that people read. A fraction of more than PD_MAX_SHOWN_PLACES is rounded to
 * PD_ROUNDED_PLACES, or to three significant digits if it is small. */
#define PD_MAX_SHOWN_PLACES 4
#define PD_ROUNDED_PLACES 2
char *pd_column_format_rounded (const PdProblem *problem, int column, const char *decimal);

/* The title of @column on one short line, without a currency that its amounts show: "Cost 2027". */
char *pd_column_dup_label (const PdProblem *problem, int column);

/* "Cost 2027 at most $12,000,000", "Count at most 1 per Only one of", or "Count exactly 2 where
 * Position is WR". */
char *pd_limit_describe (const PdProblem *problem, guint index);

/* The same for a limit that need not be one of the problem's. */
char *pd_limit_row_describe (const PdProblem *problem, PdLimitRow limit);

/* "at most". Unlike the others, this string is static. */
const char *pd_limit_relation_get_title (PdLimitRelation relation);

/* What a limit is on, without its number: "Cost per Department". */
char *pd_limit_row_dup_subject (const PdProblem *problem, PdLimitRow limit);
