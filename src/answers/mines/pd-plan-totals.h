/* Adds up a plan's gold, and what its limits add up, over the whole plan or by group. */

#pragma once

#include "pd-mines-answer.h"

typedef struct {
  int column;
  GStrv numbers; /* For each mine: an exact decimal, over all the copies that the plan takes. */
  int places;    /* The most that any of those has. */
} PdTotalledColumn;

typedef struct {
  char *name; /* The value that its mines share. Empty for those with a blank cell. */
  gsize n_mines;
  gsize n_chosen;
  GStrv sums; /* For each of the columns. */
} PdGroupTotal;

typedef struct {
  GArray *columns; /* Of PdTotalledColumn: the gold, and then those of the first limits. */
  GArray *groups;  /* Of PdGroupTotal, in the order of the list. Empty if there is no grouping. */
  PdGroupTotal all;
} PdPlanTotals;

/* @answer must have a plan. @by is the column to group by, or PD_NO_COLUMN. */
PdPlanTotals *pd_plan_totals_new (const PdAnswer *answer, int by);
void pd_plan_totals_free (PdPlanTotals *self);

/* Returns: (transfer full) (element-type int): the columns that totals can be grouped by, and
 * PD_NO_COLUMN. The one that looks most like a department comes first, and PD_NO_COLUMN last; or
 * first, if none looks like one. It is quick. */
GArray *pd_plan_totals_list_groupings (const PdProblem *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdPlanTotals, pd_plan_totals_free)
