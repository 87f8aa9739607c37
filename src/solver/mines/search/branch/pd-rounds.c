/* Branch and bound with a falling target. Start here to read the search.
 *
 * A search is fast when it knows how much gold it needs, because the prices then fix most mines at
 * once. So the first round aims just under the relaxation's bound. If it finds nothing, the bound
 * falls to its target, and the next round aims lower. The rounds grow geometrically, so most of
 * the time goes to the last (compare R. Korf, "Depth-first iterative-deepening", 1985).
 *
 * The rounds find no plan before the last. A neighbourhood search therefore takes turns with them,
 * so that there is a good plan to show, and to keep if the search is stopped.
 */

#include "pd-rounds.h"

#include "pd-greedy.h"
#include "pd-neighbourhood.h"

/* The first gap between the bound and the target, as a share of the largest gold of a mine. */
#define FIRST_GAP 0.002

/* The gap grows by this each round, or faster while the rounds hardly grow. */
#define WIDENING 1.3
#define MAX_WIDENING 16

/* In the simplex method's units of work. A turn takes about a millisecond. */
#define TURN 500000
#define NEIGHBOURHOOD_SHARE 0.1

/* In bytes. A larger one takes long enough to solve that a greedy plan is shown meanwhile. */
#define LARGE_TABLEAU 2e6

typedef struct {
  PdShortlist *shortlist;
  PdSolveMonitor *monitor;
  PdIntegerProgram *program;
  guint64 max_work;
  PdTree tree;
  PdRoot root;
  PdNeighbourhood *neighbourhood; /* Made when it is first needed. */
} Search;

static void
search_clear (Search *self)
{
  g_clear_pointer (&self->neighbourhood, pd_neighbourhood_free);
  pd_root_clear (&self->root);
  pd_tree_clear (&self->tree);
  pd_integer_program_free (self->program);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

static void
lower_bound_to (Search *self, PdAmount gold)
{
  PdAmount unit = self->program->gold_unit;

  self->shortlist->bound = MIN (self->shortlist->bound, pd_amount_floor (gold, unit) * unit);
}

static gboolean
is_over (const Search *self)
{
  return pd_shortlist_is_proved (self->shortlist) || self->monitor->stop != PD_STOP_NONE ||
         self->tree.simplex.work > self->max_work;
}

static void
look_for_plans (Search *self)
{
  if (self->neighbourhood == NULL)
    self->neighbourhood = pd_neighbourhood_new (&self->tree, &self->root);

  double share = self->shortlist->plans->len > 0 ? NEIGHBOURHOOD_SHARE : 1;

  if ((double) self->neighbourhood->tree.simplex.work < share * (double) self->tree.simplex.work)
    pd_neighbourhood_search (self->neighbourhood);
}

/* Lists every wanted plan with at least @aim of gold, unless it is stopped first. */
static void
run_round (Search *self, PdAmount aim)
{
  pd_tree_rewind (&self->tree);
  pd_tree_start (&self->tree, &self->root.prices, aim);
  for (;;) {
    pd_tree_run (&self->tree, TURN);
    if (self->tree.is_finished)
      lower_bound_to (self, MAX (aim, self->shortlist->needed) - 1);
    if (is_over (self) || !pd_shortlist_report (self->shortlist, self->monitor))
      return;
    if (self->tree.simplex.work >= TURN)
      look_for_plans (self);
    if (self->tree.is_finished)
      return;
  }
}

static void
run_rounds (Search *self)
{
  PdShortlist *shortlist = self->shortlist;
  PdAmount top = self->root.bound;
  double gap = MAX (FIRST_GAP * self->root.largest_gold, (double) (top - shortlist->bound));
  double widening = WIDENING;
  guint64 last_size = 0;

  while (!is_over (self)) {
    guint64 before = self->tree.n_nodes;

    /* When the needed gold is nearly in reach, one round to there is cheaper than two. */
    if (gap * WIDENING >= (double) (top - shortlist->needed))
      run_round (self, shortlist->needed);
    else
      run_round (self, MIN (top - (PdAmount) gap, shortlist->bound));

    guint64 size = self->tree.n_nodes - before;

    widening =
        size < 1.5 * (double) last_size + 8 ? MIN (widening * WIDENING, MAX_WIDENING) : WIDENING;
    gap = MAX (gap, (double) (top - shortlist->bound)) * widening;
    last_size = size;
  }
}

static PdAmount
find_least_gold (const PdPortfolio *portfolio, const PdRanges *ranges)
{
  PdAmount least = 0;

  for (gsize i = 0; i < portfolio->n; i++) {
    PdAmount gold = pd_portfolio_get_sign (portfolio) * portfolio->gold[i];

    least += gold * (gold > 0 ? ranges->lower[i] : ranges->upper[i]);
  }
  return least;
}

void
pd_search_in_rounds (PdShortlist *shortlist, const PdRanges *ranges, guint64 max_work,
                     PdSolveMonitor *monitor)
{
  PdIntegerProgram *program = pd_integer_program_new (shortlist->portfolio, ranges);
  g_auto (Search) self = { shortlist, monitor, program, max_work };
  PdDomain *domain = &self.tree.domain;

  if (shortlist->wanted == 1)
    pd_integer_program_link_twins (program);
  if (!pd_tree_init (&self.tree, program, shortlist, monitor)) {
    pd_shortlist_rule_out (shortlist);
    return;
  }

  double bytes = pd_tableau_measure (domain);

  shortlist->needed = MAX (shortlist->needed, find_least_gold (shortlist->portfolio, ranges));
  lower_bound_to (&self, pd_integer_program_to_gold (program, domain->rows[PD_GOLD_ROW].most));

  /* Each of the two trees may need a tableau as large as the root's. */
  if (2 * bytes > (double) monitor->options->memory_limit && monitor->stop == PD_STOP_NONE)
    monitor->stop = PD_STOP_MEMORY;
  if (bytes > LARGE_TABLEAU)
    pd_offer_greedy_plan (domain, shortlist);

  if (!is_over (&self)) {
    pd_root_init (&self.root, domain, &self.tree.simplex, shortlist);
    run_rounds (&self);
  }

  if (monitor->stop != PD_STOP_NONE && shortlist->plans->len == 0) {
    pd_tree_rewind (&self.tree);
    pd_offer_greedy_plan (domain, shortlist);
  }
}
