/* The search for portfolios that are not a plain knapsack. */

#pragma once

#include "mines/search/pd-ranges.h"
#include "mines/search/pd-shortlist.h"

/* Fills @shortlist with the best plans within @ranges, and lowers its bound, until the two meet, or
 * the simplex method has done @max_work, or @monitor stops it. */
void pd_search_in_rounds (PdShortlist *shortlist, const PdRanges *ranges, guint64 max_work,
                          PdSolveMonitor *monitor);
