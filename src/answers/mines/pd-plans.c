#include "pd-plans.h"

#include "mines/why/pd-why.h"
#include "pd-decimal.h"
#include "pd-limit-words.h"
#include "pd-long-decimal.h"
#include "pd-margin.h"

#include <glib/gi18n.h>

static const PdQuantity *
get_quantity (const PdPlans *self, guint amount)
{
  return amount == PD_PLANS_GOLD ? &self->result->mines->gold : &self->result->mines->needs;
}

/* For a plain problem, this is the amount after any rounding. */
static PdAmount
get_scaled (const PdPlans *self, guint amount, gsize mine)
{
  const PdPortfolio *portfolio = self->result->portfolio;

  if (portfolio == NULL)
    return get_quantity (self, amount)->values[mine];
  return (amount == PD_PLANS_GOLD ? portfolio->gold
                                  : portfolio->limits[self->limits[amount]].amounts)[mine];
}

static char *
format_scaled (const PdPlans *self, guint amount, PdAmount scaled)
{
  const PdPortfolio *portfolio = self->result->portfolio;

  if (portfolio == NULL)
    return pd_amount_format (scaled, get_quantity (self, amount)->places);
  return pd_amount_format (scaled, amount == PD_PLANS_GOLD
                                       ? portfolio->places
                                       : portfolio->limits[self->limits[amount]].places);
}

char *
pd_plans_dup_amount (const PdPlans *self, guint amount, gsize mine)
{
  if (pd_mines_result_is_plain (self->result) && get_quantity (self, amount)->unrounded != NULL)
    return pd_decimal_sum ((const char *const *) &get_quantity (self, amount)->unrounded[mine],
                           NULL, 1);
  return format_scaled (self, amount, get_scaled (self, amount, mine));
}

/* Takes @changes. The totals are the answer's, corrected for them. */
static void
add_plan (PdPlans *self, GArray *changes)
{
  const PdMinesResult *result = self->result;
  PdComparedPlan plan = { g_new0 (char *, self->n_amounts + 1), changes };

  for (guint amount = 0; amount < self->n_amounts; amount++) {
    plan.totals[amount] =
        g_strdup (amount == PD_PLANS_GOLD ? result->gold : result->uses[self->limits[amount]].used);

    for (guint i = 0; i < changes->len; i++) {
      PdPlanChange change = g_array_index (changes, PdPlanChange, i);
      g_autofree char *each = pd_plans_dup_amount (self, amount, change.mine);
      g_autofree char *total = plan.totals[amount];

      plan.totals[amount] = pd_long_decimal_add (
          total, each, change.copies - pd_mines_result_get_copies (result, change.mine));
    }
  }

  g_array_append_val (self->ranked, plan);
}

static GArray *
changes_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PdPlanChange));
}

/* @mine is among the open mines. */
static void
add_flip (GArray *changes, const PdMinesResult *result, gsize mine)
{
  PdPlanChange change = { result->musts->places[mine], !result->open_plan->chosen[mine] };

  g_array_append_val (changes, change);
}

static void
rank_plain (PdPlans *self, guint wanted, PdSolveMonitor *monitor)
{
  const PdMinesResult *result = self->result;
  g_autoptr (GArray) ranked =
      pd_plan_list_best (result->open_plan, wanted, PD_FULL_EFFORT, monitor);

  pd_plan_count_ties (result->open_plan, PD_FULL_EFFORT, monitor, &self->ties);
  for (guint plan = 0; ranked != NULL && plan < ranked->len; plan++) {
    const GArray *flipped = g_array_index (ranked, PdRankedPlan, plan).changes;
    GArray *changes = changes_new ();

    for (guint i = 0; i < flipped->len; i++)
      add_flip (changes, result, g_array_index (flipped, gsize, i));
    add_plan (self, changes);
  }
}

static void
add_greedy (PdPlans *self)
{
  const PdMinesResult *result = self->result;
  g_autoptr (PdPlan) greedy = pd_mines_solve_greedily (result->musts->open);
  GArray *changes = changes_new ();

  for (gsize i = 0; i < greedy->mines->n; i++) {
    if (greedy->chosen[i] != result->open_plan->chosen[i])
      add_flip (changes, result, i);
  }
  add_plan (self, changes);
}

/* Finding one plan more than is wanted tells whether the ties are all among them. */
static void
rank_portfolio (PdPlans *self, guint wanted, const PdWork *work)
{
  PdPortfolioPlan *best = self->result->portfolio_plan;
  PdOptions options;
  PdSolveMonitor monitor = pd_analysis_monitor_start (work, &options);
  g_autoptr (GPtrArray) ranked = pd_portfolio_list_best (best, wanted + 1, &monitor, NULL);
  guint ties = 0;

  for (guint i = 0; ranked != NULL && i < ranked->len; i++) {
    const PdPortfolioPlan *plan = ranked->pdata[i];

    ties += plan->gold == best->gold;
    if (i < wanted)
      add_plan (self, pd_plan_changes_find (self->result, plan));
  }

  self->ties = ties <= wanted ? ties : 0;
}

static void
choose_columns (PdPlans *self, const PdProblem *problem)
{
  self->columns[self->n_amounts++] = pd_mines_get_column (problem, PD_MINES_GOLD_COLUMN);
  for (guint i = 0; i < self->result->n_limits && self->n_amounts < PD_PLANS_MAX_AMOUNTS; i++) {
    PdLimitRow limit = pd_limit_list_get (problem, i);
    gboolean is_wanted =
        limit.sum != PD_COUNT_COLUMN && limit.per == PD_NO_COLUMN && limit.where == PD_NO_COLUMN;

    for (guint amount = PD_PLANS_NEED; amount < self->n_amounts; amount++)
      is_wanted &= self->columns[amount] != limit.sum;
    if (is_wanted) {
      self->columns[self->n_amounts] = limit.sum;
      self->limits[self->n_amounts++] = i;
    }
  }
}

static void
add_up_left_out (PdPlans *self)
{
  self->left_out = g_new0 (char *, self->n_amounts + 1);
  for (guint amount = 0; amount < self->n_amounts; amount++) {
    PdAmount sum = 0;

    for (gsize i = 0; i < self->result->n_mines; i++)
      sum += pd_mines_result_get_copies (self->result, i) == 0 ? get_scaled (self, amount, i) : 0;
    self->left_out[amount] = format_scaled (self, amount, sum);
  }
}

static void
clear_plan (gpointer data)
{
  PdComparedPlan *plan = data;

  g_strfreev (plan->totals);
  g_array_unref (plan->changes);
}

PdPlans *
pd_plans_new (const PdAnswer *answer, guint wanted, const PdWork *work, GError **error)
{
  if (!pd_mines_answer_has_plan (answer, error))
    return NULL;

  const PdMinesResult *result = answer->result;
  g_autoptr (PdPlans) self = g_new0 (PdPlans, 1);
  PdSolveMonitor monitor =
      pd_solve_monitor_start (work->options, work->cancellable, work->progress, work->user_data);

  self->result = result;
  self->ranked = g_array_new (FALSE, FALSE, sizeof (PdComparedPlan));
  g_array_set_clear_func (self->ranked, clear_plan);
  choose_columns (self, answer->problem);
  add_up_left_out (self);

  if (result->is_proved && pd_mines_result_is_plain (result))
    rank_plain (self, wanted, &monitor);
  else if (result->is_proved)
    rank_portfolio (self, wanted, work);

  if (g_cancellable_set_error_if_cancelled (work->cancellable, error))
    return NULL;

  self->is_complete = self->ranked->len > 0;
  if (!self->is_complete)
    add_plan (self, changes_new ());

  self->n_ranked = self->ranked->len;
  if (pd_mines_result_is_plain (result))
    add_greedy (self);
  return g_steal_pointer (&self);
}

void
pd_plans_free (PdPlans *self)
{
  g_array_unref (self->ranked);
  g_strfreev (self->left_out);
  g_free (self);
}

static int
compare_mines (gconstpointer a, gconstpointer b)
{
  gsize first = ((const PdPlanChange *) a)->mine, second = ((const PdPlanChange *) b)->mine;

  return (first > second) - (first < second);
}

gint64
pd_plans_get_copies (const PdPlans *self, gint64 plan, gsize mine)
{
  GArray *changes = pd_plans_get (self, plan)->changes;
  guint index;

  if (g_array_binary_search (changes, &(PdPlanChange){ mine }, compare_mines, &index))
    return g_array_index (changes, PdPlanChange, index).copies;
  return pd_mines_result_get_copies (self->result, mine);
}

const char *
pd_plans_name (const PdPlans *self, gint64 plan, PdWording *wording)
{
  if (plan == self->n_ranked)
    return _ ("Greedy");
  return pd_wording_printf (wording, _ ("Plan %u"), (guint) plan + 1);
}

const char *
pd_plans_describe (const PdPlans *self, gint64 plan, PdWording *wording)
{
  char *const *totals = pd_plans_get (self, plan)->totals;
  const char *name = pd_plans_name (self, plan, wording);
  const char *gold = pd_wording_judged_gold (wording, self->result, totals[PD_PLANS_GOLD]);

  if (!pd_mines_result_is_plain (self->result))
    return pd_wording_printf (wording, _ ("%s: %s"), name, gold);

  /* Translators: "Plan 2: 850 gold for 8 workers" */
  return pd_wording_printf (wording, _ ("%s: %s for %s"), name, gold,
                            pd_wording_exact_need (wording, totals[PD_PLANS_NEED]));
}

const char *
pd_plans_compare (const PdPlans *self, gint64 plan, PdWording *wording)
{
  const char *in, *out;

  pd_plan_changes_list (pd_plans_get (self, plan)->changes, self->result, wording, &in, &out);
  if (in == NULL && out == NULL)
    return plan == 0 ? _ ("This is the plan that is ticked in the list.")
                     : _ ("This is the same as plan 1.");
  if (out == NULL)
    return pd_wording_printf (wording, _ ("Against plan 1, it adds %s."), in);
  if (in == NULL)
    return pd_wording_printf (wording, _ ("Against plan 1, it drops %s."), out);
  return pd_wording_printf (wording, _ ("Against plan 1, it adds %s; and drops %s."), in, out);
}
