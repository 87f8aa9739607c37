/* A portfolio with one inequality and no prerequisites is a 0/1 knapsack in disguise.
 *
 * Start with every mine at the end of its range that uses least of the limit. Each copy away from
 * there then has a need that is not negative. Bundles of 1, 2, 4, … copies and the remainder can
 * make up any number, so k copies become about log₂ k mines (S. Martello and P. Toth, "Knapsack
 * Problems", 1990, sections 2.1 and 3.2).
 */

#include "pd-as-knapsack.h"

#include "mines/engine/pd-solve.h"

#include <math.h>

/* Enough for a million mines of 15 copies each. */
#define MAX_BUNDLES (4 * PD_MAX_MINES)

typedef struct {
  gsize mine;
  gint64 change; /* To the mine's copies, if the bundle is chosen. */
} Bundle;

typedef struct {
  PdShortlist *shortlist;
  PdSolveMonitor caller;
  gint64 *start; /* The copies of each mine when no bundle is chosen. */
  PdAmount start_gold;
  PdAmount room;
  GArray *bundles;
  GArray *gold; /* Of gint64, for each bundle. */
  GArray *needs;
} Knapsack;

static void
knapsack_clear (Knapsack *self)
{
  g_free (self->start);
  g_array_unref (self->bundles);
  g_array_unref (self->gold);
  g_array_unref (self->needs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Knapsack, knapsack_clear)

/* Returns: FALSE if the bundles are too many, or too large for the engine's 63 bits */
static gboolean
make_bundles (Knapsack *self, const PdRanges *ranges)
{
  const PdPortfolio *portfolio = self->shortlist->portfolio;
  const PdLimit *limit = &portfolio->limits[0];
  int side = limit->relation == PD_LIMIT_AT_MOST ? 1 : -1;
  PdAmount all_gold = 0;
  PdAmount all_needs = 0;

  self->room = side * limit->number;
  for (gsize i = 0; i < portfolio->n; i++) {
    PdAmount gold = pd_portfolio_get_sign (portfolio) * portfolio->gold[i];
    PdAmount need = side * limit->amounts[i];
    int direction = need >= 0 ? 1 : -1;
    gint64 left = direction * gold > 0 ? ranges->upper[i] - ranges->lower[i] : 0;

    self->start[i] = direction > 0 ? ranges->lower[i] : ranges->upper[i];
    self->start_gold += gold * self->start[i];
    self->room -= need * self->start[i];
    all_gold += ABS (gold) * left;
    all_needs += ABS (need) * left;
    if (MAX (all_gold, all_needs) > G_MAXINT64 || self->bundles->len > MAX_BUNDLES)
      return FALSE;

    for (gint64 size = 1; left > 0; left -= size, size = MIN (2 * size, left)) {
      Bundle bundle = { i, direction * size };
      gint64 bundle_gold = (gint64) (gold * bundle.change);
      gint64 bundle_need = (gint64) (need * bundle.change);

      g_array_append_val (self->bundles, bundle);
      g_array_append_val (self->gold, bundle_gold);
      g_array_append_val (self->needs, bundle_need);
    }
  }

  self->room = MIN (self->room, all_needs);
  return TRUE;
}

static void
accept (Knapsack *self, const PdPlan *plan)
{
  gsize n = self->shortlist->portfolio->n;
  g_autofree gint64 *copies = g_memdup2 (self->start, n * sizeof *copies);

  for (guint k = 0; k < self->bundles->len; k++) {
    const Bundle *bundle = &g_array_index (self->bundles, Bundle, k);

    copies[bundle->mine] += plan->chosen[k] ? bundle->change : 0;
  }

  pd_shortlist_offer (self->shortlist, copies);
  self->shortlist->bound = self->start_gold + plan->bound;
}

static void
show_progress (double fraction, gpointer plan, gpointer user_data)
{
  Knapsack *self = user_data;

  accept (self, plan);
  pd_shortlist_report (self->shortlist, &self->caller);
}

gboolean
pd_search_as_knapsack (PdShortlist *shortlist, const PdRanges *ranges, PdSolveMonitor *monitor)
{
  const PdPortfolio *portfolio = shortlist->portfolio;

  if (shortlist->wanted > 1 || portfolio->n_prerequisites > 0 || portfolio->n_limits != 1 ||
      portfolio->limits[0].n_groups > 1 || portfolio->limits[0].relation == PD_LIMIT_EXACTLY)
    return FALSE;

  g_auto (Knapsack) self = {
    .shortlist = shortlist,
    .caller = *monitor,
    .start = g_new (gint64, portfolio->n),
    .bundles = g_array_new (FALSE, FALSE, sizeof (Bundle)),
    .gold = g_array_new (FALSE, FALSE, sizeof (gint64)),
    .needs = g_array_new (FALSE, FALSE, sizeof (gint64)),
  };

  if (!make_bundles (&self, ranges))
    return FALSE;
  if (self.room < 0) {
    pd_shortlist_rule_out (shortlist);
    return TRUE;
  }

  PdMines numbers = { .gold.values = (gint64 *) self.gold->data,
                      .needs.values = (gint64 *) self.needs->data };
  g_autoptr (PdMines) mines =
      pd_mines_new_part (&numbers, NULL, self.bundles->len, (gint64) self.room);
  PdSolveMonitor own = *monitor;

  own.progress = monitor->progress != NULL ? show_progress : NULL;
  own.user_data = &self;

  g_autoptr (PdPlan) plan = pd_mines_by_engine (mines, &own, TRUE, 0);

  accept (&self, plan);
  monitor->stop = own.stop;
  return TRUE;
}
