/* Plans besides the best: the runners-up, and the best with one decision or one limit changed. Each
 * is one more search. */

#include "pd-trials.h"

static gboolean
search (PdShortlist *shortlist, PdSolveMonitor *monitor, GError **error)
{
  return pd_search_may_start (monitor, error) && pd_search (shortlist, monitor, error);
}

/* Returns: (transfer full) (nullable): the best plan of @variant, proved, as a plan of @owner */
static PdPortfolioPlan *
solve_variant (const PdVariant *variant, PdPortfolio *owner, PdSolveMonitor *monitor,
               GError **error)
{
  g_auto (PdShortlist) shortlist = pd_shortlist_start (variant, 1);

  return search (&shortlist, monitor, error) ? pd_shortlist_dup_plan (&shortlist, 0, owner) : NULL;
}

GPtrArray *
pd_portfolio_list_best (PdPortfolioPlan *best, guint wanted, PdSolveMonitor *monitor,
                        GError **error)
{
  g_return_val_if_fail (wanted > 0 && pd_portfolio_plan_is_proved (best), NULL);

  g_auto (PdShortlist) shortlist = pd_shortlist_start (best->portfolio, wanted);

  /* Of plans with equal gold, the first offered stays first. */
  pd_shortlist_offer (&shortlist, best->copies);
  shortlist.bound = pd_portfolio_get_sign (best->portfolio) * best->gold;
  if (!search (&shortlist, monitor, error))
    return NULL;

  GPtrArray *plans = g_ptr_array_new_with_free_func ((GDestroyNotify) pd_portfolio_plan_unref);

  for (guint place = 0; place < shortlist.plans->len; place++)
    g_ptr_array_add (plans, pd_shortlist_dup_plan (&shortlist, place, best->portfolio));
  return plans;
}

PdPortfolioPlan *
pd_portfolio_reverse (const PdPortfolioPlan *best, gsize mine, PdSolveMonitor *monitor,
                      GError **error)
{
  g_return_val_if_fail (mine < best->portfolio->n, NULL);

  g_auto (PdVariant) variant = pd_variant_of (best->portfolio);

  variant.musts[mine] = best->copies[mine] > 0 ? PD_MUST_LEAVE : PD_MUST_DIG;
  return solve_variant (&variant, best->portfolio, monitor, error);
}

PdPortfolioPlan *
pd_portfolio_try_number (PdPortfolio *self, guint limit, PdAmount number, PdSolveMonitor *monitor,
                         GError **error)
{
  g_return_val_if_fail (limit < self->n_limits, NULL);

  g_auto (PdVariant) variant = pd_variant_of (self);

  variant.limits[limit].number = number;
  return solve_variant (&variant, self, monitor, error);
}
