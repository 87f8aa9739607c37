/* Caps the copies, and chooses between the knapsack engine and branch and bound. */

#include "pd-search.h"

#include "mines/portfolio/pd-variant.h"
#include "mines/search/branch/pd-rounds.h"
#include "pd-as-knapsack.h"
#include "pd-components.h"
#include "pd-error.h"

#include <glib/gi18n-lib.h>

static gboolean
fail_without_plan (GError **error)
{
  g_set_error_literal (error, PD_ERROR, PD_ERROR_NO_PLAN,
                       _ ("No plan obeys all the limits and rules"));
  return FALSE;
}

static gboolean
fail_unbounded (const PdPortfolio *portfolio, gsize mine, GError **error)
{
  g_autofree char *message =
      pd_portfolio_is_unlimited (portfolio, mine)
          ? g_strdup_printf (_ ("Mine %u can be taken any number of times, and no limit stops it. "
                                "Give it a number of copies, or add a limit."),
                             (guint) mine + 1)
          : g_strdup_printf (_ ("Mine %u can be taken any number of times, and no single limit "
                                "caps it, because other mines offset it. Give it a number of "
                                "copies."),
                             (guint) mine + 1);

  return pd_error_set_at (error, PD_ERROR_UNBOUNDED, mine, message);
}

static gboolean
find_uncapped (const PdRanges *ranges, gsize n, gsize *mine)
{
  for (*mine = 0; *mine < n; ++*mine) {
    if (ranges->upper[*mine] == PD_ANY_COPIES)
      return TRUE;
  }
  return FALSE;
}

/* Whether some plan takes @mine. Only limits can cap a mine when there is no gold. */
static gboolean
can_take (const PdPortfolio *portfolio, gsize mine, PdSolveMonitor *monitor, GError **error)
{
  g_auto (PdVariant) trial = pd_variant_of (portfolio);

  trial.musts[mine] = PD_MUST_DIG;
  return pd_search_for_any (&trial, NULL, monitor, error);
}

gboolean
pd_search_find_ranges (const PdPortfolio *portfolio, guint wanted, PdRanges *ranges,
                       PdSolveMonitor *monitor, GError **error)
{
  gsize mine;

  if (!pd_ranges_init (ranges, portfolio, wanted))
    return fail_without_plan (error);

  /* An uncapped mine that is worth taking does no harm if no plan can take it. */
  while (find_uncapped (ranges, portfolio->n, &mine)) {
    g_autoptr (GError) failure = NULL;

    if ((wanted > 0 && pd_portfolio_get_sign (portfolio) * portfolio->gold[mine] <= 0) ||
        can_take (portfolio, mine, monitor, &failure))
      return fail_unbounded (portfolio, mine, error);
    if (failure != NULL) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
    if (ranges->lower[mine] > 0)
      return fail_without_plan (error);
    ranges->upper[mine] = 0;
  }

  return pd_ranges_check_size (ranges, portfolio, error);
}

gboolean
pd_search_may_start (PdSolveMonitor *monitor, GError **error)
{
  return pd_solve_monitor_tick (monitor, -1) || pd_solve_monitor_ensure_running (monitor, error);
}

gboolean
pd_search (PdShortlist *shortlist, PdSolveMonitor *monitor, GError **error)
{
  g_auto (PdRanges) ranges = { 0 };

  if (!pd_search_find_ranges (shortlist->portfolio, shortlist->wanted, &ranges, monitor, error))
    return FALSE;

  if (!pd_search_as_knapsack (shortlist, &ranges, monitor)) {
    if (!pd_portfolio_check_size (shortlist->portfolio, error))
      return FALSE;
    if (shortlist->wanted > 1 || pd_settle_parts (shortlist->portfolio, &ranges, monitor))
      pd_search_in_rounds (shortlist, &ranges, G_MAXUINT64, monitor);
    else
      pd_shortlist_rule_out (shortlist);
  }

  if (!pd_shortlist_is_proved (shortlist))
    return pd_solve_monitor_ensure_running (monitor, error);
  return shortlist->plans->len > 0 || fail_without_plan (error);
}

gboolean
pd_search_for_any (const PdPortfolio *portfolio, gint64 **copies, PdSolveMonitor *monitor,
                   GError **error)
{
  g_autofree PdAmount *no_gold = g_new0 (PdAmount, portfolio->n);
  g_autoptr (GError) failure = NULL;
  PdPortfolio trial = *portfolio;

  trial.gold = no_gold;

  g_auto (PdShortlist) shortlist = pd_shortlist_start (&trial, 1);

  if (pd_search_may_start (monitor, &failure) && pd_search (&shortlist, monitor, &failure)) {
    if (copies != NULL)
      *copies = g_memdup2 (pd_shortlist_get_best (&shortlist), portfolio->n * sizeof **copies);
    return TRUE;
  }

  if (!g_error_matches (failure, PD_ERROR, PD_ERROR_NO_PLAN))
    g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

/**
 * pd_portfolio_solve:
 * @self: a problem
 * @options: (nullable): the limits of time and memory. The method must be %PD_METHOD_AUTO.
 * @cancellable: (nullable): stops the search
 * @progress: (nullable) (scope call): passed the best #PdPortfolioPlan so far with its bound, or
 *   %NULL while there is none
 * @user_data: passed to @progress
 * @error: return location for an error
 *
 * Finds the best plan that obeys every limit, prerequisite and must. Being stopped, by @cancellable
 * or a limit, is an error only if no plan has been found yet. Otherwise the result is the best so
 * far, with a bound, and pd_portfolio_plan_is_proved() tells the two cases apart.
 *
 * Fails with %PD_ERROR_NO_PLAN if it is proved that there is no plan, and with %PD_ERROR_UNBOUNDED,
 * whose position is a mine, if nothing caps the copies of that mine.
 *
 * Returns: (transfer full) (nullable): the plan
 */
PdPortfolioPlan *
pd_portfolio_solve (PdPortfolio *self, const PdOptions *options, GCancellable *cancellable,
                    PdProgressFunc progress, gpointer user_data, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  PdSolveMonitor monitor = pd_solve_monitor_start (options, cancellable, progress, user_data);
  g_auto (PdShortlist) shortlist = pd_shortlist_start (self, 1);
  g_autoptr (GError) failure = NULL;

  if (monitor.options->method != PD_METHOD_AUTO) {
    g_set_error (error, PD_ERROR, PD_ERROR_METHOD,
                 _ ("The method “%s” solves only mines with one limit and no other rules. Use "
                    "“auto”."),
                 pd_method_to_string (monitor.options->method));
    return NULL;
  }

  shortlist.shown = self;
  if (!pd_search (&shortlist, &monitor, &failure) && shortlist.plans->len == 0) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }

  PdPortfolioPlan *plan = pd_shortlist_dup_plan (&shortlist, 0, self);

  plan->stop = failure != NULL ? monitor.stop : PD_STOP_NONE;
  return plan;
}
