/* The result of solving a mines problem. */

#pragma once

#include "mines/pd-limit-list.h"
#include "mines/pd-mine-list.h"
#include "mines/portfolio/pd-portfolio.h"
#include "mines/recurrence/pd-recurrence.h"
#include "pd-answer.h"

/* One limit of a problem, and how much of it the plan uses. The numbers are exact decimals. A limit
 * without a `per` has one group, called "". A `per` over blank cells has none. */
typedef struct {
  guint n_groups;
  GStrv groups;    /* The value of each. */
  gsize n_members; /* The mines that the limit adds up. */

  /* These are set once there is a plan. */
  GStrv sums;       /* Of each group. */
  guint tightest;   /* The group that is nearest to breaking the limit. */
  const char *used; /* Its sum; or "0" if there is no group. */
} PdLimitUse;

/* The `result` of an answer about mines. */
typedef struct {
  gsize n_mines;
  gsize n_musts;
  guint n_limits;
  PdLimitUse *uses; /* In step with pd_limit_list_get(), and with the portfolio's limits. */

  /* Exactly one of these two is set. Both are exact decimals. */
  char *gold;
  char *ways; /* For PD_GOAL_WAYS, which gives no plan; or "0" with a `conflict`. */

  /* Why there is no plan, for an exact fill whose table is still worth showing. */
  GError *conflict;

  /* The rest of this group is about the plan. */
  char *bound; /* No plan is better than this. */
  gsize n_chosen;
  gint64 n_copies; /* Of all the chosen mines together. */
  gboolean is_proved;
  PdStop stop;
  char *cost_of_musts; /* The gold that the musts lose. NULL unless that is quick to find. */

  /* The rule of the problem's table, or else why it has none. */
  PdRecurrence *recurrence;
  GError *no_recurrence;

  /* Set unless the problem is plain: see pd_mines_are_plain(). */
  PdPortfolio *portfolio;
  PdPortfolioPlan *portfolio_plan; /* NULL if `ways` is set. */

  /* All the rest is set only if the problem is plain. */
  PdMines *mines;
  PdPlan *plan;
  char *crew; /* These two are exact decimals. */
  char *workers;

  /* The open mines are those with no must. The solver's methods, and the views that teach them,
   * work on those alone. */
  PdMusts *musts;
  PdPlan *open_plan;

  /* These are computed only if that is quick. */
  PdPlan *greedy_plan; /* For the open mines. NULL if unknown. */
  long double ties;    /* The number of best plans, or 0 if unknown. */

  /*< private >*/
  const PdProblem *problem; /* Valid only while solving. */
} PdMinesResult;

/* TRUE for the 0/1 knapsack problem, which the views that teach its methods can show. */
static inline gboolean
pd_mines_result_is_plain (const PdMinesResult *self)
{
  return self->portfolio == NULL;
}

/* Returns: how many copies of @mine the plan takes, for any kind of problem; 0 if there is none */
gint64 pd_mines_result_get_copies (const PdMinesResult *self, gsize mine);

/* Fails if the goal is to count the plans, or there is none. */
gboolean pd_mines_answer_has_plan (const PdAnswer *answer, GError **error);

/* Returns: (transfer none): the result's `recurrence`, or NULL with the reason that it has none */
PdRecurrence *pd_mines_answer_get_recurrence (const PdAnswer *answer, GError **error);

void pd_mines_summarise (const PdAnswer *answer, PdSummary *summary);
