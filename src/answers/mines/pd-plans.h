/* The best plans, for comparing, and for a plain problem the greedy one too. They cover the whole
 * problem, including the mines with musts. */

#pragma once

#include "mines/analysis/pd-best-plans.h"
#include "pd-reversal.h"
#include "pd-wording.h"

/* The amounts that are shown beside the plans: the gold, and then each column that a limit on all
 * the mines adds up. A plain problem has just these two. */
enum {
  PD_PLANS_GOLD,
  PD_PLANS_NEED,
};

#define PD_PLANS_MAX_AMOUNTS 7

typedef struct {
  GStrv totals;    /* An exact decimal for each amount. */
  GArray *changes; /* Of PdPlanChange, by mine: where it differs from the answer's plan. */
} PdComparedPlan;

typedef struct {
  const PdMinesResult *result;
  GArray *ranked;       /* Of PdComparedPlan: the best plans, and last any greedy one. */
  guint n_ranked;       /* How many there are, without the greedy one. */
  gboolean is_complete; /* FALSE if the search gave up, leaving only the answer's plan. */
  long double ties;     /* 0 if they were not counted. */

  guint n_amounts;
  int columns[PD_PLANS_MAX_AMOUNTS];  /* Of the list, for each amount. */
  guint limits[PD_PLANS_MAX_AMOUNTS]; /* The limit on each but the gold. */
  GStrv left_out; /* The totals of the mines that the answer's plan does not take. */
} PdPlans;

/* Fails if cancelled, or if @answer has no plan. It borrows from @answer. */
PdPlans *pd_plans_new (const PdAnswer *answer, guint wanted, const PdWork *work, GError **error);
void pd_plans_free (PdPlans *self);

static inline const PdComparedPlan *
pd_plans_get (const PdPlans *self, gint64 plan)
{
  return &g_array_index (self->ranked, PdComparedPlan, plan);
}

static inline gboolean
pd_plans_have_greedy (const PdPlans *self)
{
  return self->ranked->len > self->n_ranked;
}

gint64 pd_plans_get_copies (const PdPlans *self, gint64 plan, gsize mine);

/* Returns: (transfer full): the amount of one copy of @mine, as an exact decimal */
char *pd_plans_dup_amount (const PdPlans *self, guint amount, gsize mine);

/* These return "Plan 2", "Plan 2: 850 gold for 8 workers", and a sentence on how the plan differs
 * from the first. */
const char *pd_plans_name (const PdPlans *self, gint64 plan, PdWording *wording);
const char *pd_plans_describe (const PdPlans *self, gint64 plan, PdWording *wording);
const char *pd_plans_compare (const PdPlans *self, gint64 plan, PdWording *wording);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdPlans, pd_plans_free)
