/* Hands a portfolio with one plain limit to the knapsack engine. */

#pragma once

#include "pd-ranges.h"
#include "pd-shortlist.h"

/* The same as pd_search_in_rounds(), if the portfolio is a knapsack.
 *
 * Returns: FALSE, having done nothing, if it is not */
gboolean pd_search_as_knapsack (PdShortlist *shortlist, const PdRanges *ranges,
                                PdSolveMonitor *monitor);
