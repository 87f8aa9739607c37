/* The K best plans, and the number that tie for best. For the views; not installed.
 *
 * Each search gives up, and returns FALSE or NULL, after @effort states or when @monitor stops it.
 */

#pragma once

#include "mines/problem/pd-mines.h"

#define PD_MAX_BEST_PLANS 1000

/* Enough for any problem whose table has 10⁸ cells. */
#define PD_FULL_EFFORT 500000000

typedef struct {
  gint64 gold; /* Both totals are of rounded numbers, if the problem is rounded. */
  gint64 workers;
  GArray *changes; /* Of gsize, sorted: the mines in which it differs from the best plan. */
} PdRankedPlan;

/* Returns: (transfer full) (element-type PdRankedPlan): the @wanted best sets of mines that fit the
 * crew, or all there are, by falling gold. The first is @best. */
PD_EXPORT GArray *pd_plan_list_best (const PdPlan *best, guint wanted, guint64 effort,
                                     PdSolveMonitor *monitor);

/* Counts the sets of mines that fit and have as much gold as @best, itself included. Exact up to
 * 2⁶³, and infinite past the range of the type. */
PD_EXPORT gboolean pd_plan_count_ties (const PdPlan *best, guint64 effort, PdSolveMonitor *monitor,
                                       long double *count);
