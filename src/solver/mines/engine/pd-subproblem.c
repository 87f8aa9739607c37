#include "pd-subproblem.h"

#include "pd-gcd.h"

#include <sys/mman.h>

#define MIN_TO_TICK 4096
#define HUGE_PAGE ((gsize) 2 << 20)

static void
update_target (PdSubproblem *self)
{
  self->bound = MAX (self->bound - self->bound % self->gold_unit, self->best);
  self->target = self->best < self->bound
                     ? self->best - self->best % self->gold_unit + self->gold_unit
                     : G_MAXINT64;
}

PdSubproblem *
pd_subproblem_new_root (PdSolveContext *context, PdMines *mines, PdSolveMonitor *monitor)
{
  PdSubproblem *self = g_new (PdSubproblem, 1);
  guint64 limit = monitor->options->memory_limit;

  /* Leave a margin, since the allocator keeps some of the memory that is freed. */
  *context = (PdSolveContext){ mines, monitor, self, limit - limit / 16 };
  *self = (PdSubproblem){
    .context = context,
    .ranking = { .n = mines->n, .crew = mines->crew - mines->crew % mines->unit },
    .gold_unit = 1,
    .bound = G_MAXINT64,
    .picks = g_new0 (guint8, mines->n + 1),
  };
  update_target (self);
  return self;
}

PdSubproblem *
pd_subproblem_new (PdSubproblem *parent)
{
  PdSubproblem *self = g_new (PdSubproblem, 1);

  *self = (PdSubproblem){
    .context = parent->context,
    .ranking = { g_new (PdCandidate, parent->ranking.n + 1), .crew = parent->ranking.crew },
    .parent = parent,
    .fixed = g_new0 (guint8, parent->ranking.n + 1),
  };
  return self;
}

/* Drops what cannot fit, and counts workers in the largest unit that the needs allow. */
static void
simplify (PdSubproblem *self)
{
  PdRanking *ranking = &self->ranking;
  gint64 unit = 0;
  gsize n = 0;

  for (gsize i = 0; i < ranking->n; i++) {
    PdCandidate candidate = ranking->candidates[i];

    if (candidate.need > ranking->crew)
      continue;
    ranking->candidates[n++] = candidate;
    if (unit != 1)
      unit = pd_gcd (candidate.need, unit);
    if (self->gold_unit != 1)
      self->gold_unit = pd_gcd (candidate.gold, self->gold_unit);
  }

  ranking->n = n;
  self->gold_unit = MAX (self->gold_unit, 1);
  if (unit > 1) {
    ranking->crew /= unit;
    for (gsize i = 0; i < n; i++)
      ranking->candidates[i].need /= unit;
  }
}

void
pd_subproblem_start (PdSubproblem *self)
{
  PdRanking *ranking = &self->ranking;

  simplify (self);
  pd_ranking_find_break (ranking);
  self->context->deepest = self;
  self->picks = g_new0 (guint8, ranking->n + 1);
  self->best = self->parent->best - self->fixed_gold;
  self->bound = ranking->bound;
  if (self->fee == 0)
    self->bound = MIN (self->bound, self->parent->bound - self->fixed_gold);

  gint64 gold = pd_ranking_pick_greedily (ranking, self->picks);

  self->has_improved = gold > self->best;
  self->best = MAX (self->best, gold);
  update_target (self);
  if (self->parent->ranking.n >= MIN_TO_TICK)
    pd_subproblem_tick (self);
}

void
pd_subproblem_improve (PdSubproblem *self, gint64 gold)
{
  self->best = gold;
  self->has_improved = TRUE;
  update_target (self);
}

void
pd_subproblem_tighten (PdSubproblem *self, PdInt128 bound)
{
  self->bound = (gint64) CLAMP (bound, self->best, self->bound);
  update_target (self);
}

/* Returns: the gold of this subproblem's best plan as the parent counts it, with the fixed mines
 *   and without fees */
static gint64
get_true_gold (const PdSubproblem *self)
{
  gint64 n_fees = -self->n_refunds;

  for (gsize i = 0; self->fee != 0 && i < self->ranking.n; i++)
    n_fees += self->picks[i];
  return self->best + self->fixed_gold + n_fees * self->fee;
}

void
pd_subproblem_report (PdSubproblem *self)
{
  PdSubproblem *parent = self->parent;

  if (self->has_improved && get_true_gold (self) > parent->best) {
    memcpy (parent->picks, self->fixed, parent->ranking.n);
    for (gsize i = 0; i < self->ranking.n; i++) {
      for (guint32 index = self->ranking.candidates[i].mine; index != PD_NO_CANDIDATE;
           index = self->next_in_bundle != NULL ? self->next_in_bundle[index] : PD_NO_CANDIDATE)
        parent->picks[index] = self->picks[i];
    }
    pd_subproblem_improve (parent, get_true_gold (self));
    self->has_improved = FALSE;
  }

  if (!self->is_heuristic)
    pd_subproblem_tighten (parent, self->bound + self->fixed_gold);
}

void
pd_subproblem_finish (PdSubproblem *self)
{
  gboolean started = self->picks != NULL;

  if (started && self->parent != NULL)
    pd_subproblem_report (self);

  self->context->deepest = self->parent;
  pd_ranking_clear (&self->ranking);
  g_free (self->picks);
  g_free (self->fixed);
  g_free (self->next_in_bundle);
  g_free (self);
}

PdPrice
pd_subproblem_get_price (const PdSubproblem *self)
{
  const PdRanking *ranking = &self->ranking;
  const PdCandidate *rate = &ranking->candidates[ranking->n_fitting];

  return (PdPrice){ rate->gold, rate->need, 0,
                    (PdInt128) ranking->gold * rate->need +
                        (PdInt128) (ranking->crew - ranking->workers) * rate->gold };
}

void
pd_price_cases_prune (PdPriceCases *self, PdSubproblem *problem)
{
  PdInt128 highest = 0;

  for (gsize i = self->n; i-- > 0;) {
    PdInt128 bound = pd_price_get_bound (&self->prices[i]);

    highest = MAX (highest, bound);
    if (bound < problem->target)
      self->prices[i] = self->prices[--self->n];
  }

  pd_subproblem_tighten (problem, highest);
}

gpointer
pd_subproblem_allocate (PdSubproblem *self, gsize bytes)
{
  guint8 *memory = bytes <= self->context->bytes_left ? g_try_malloc (bytes) : NULL;

  if (memory == NULL)
    return NULL;

#ifdef MADV_HUGEPAGE
  /* With small pages, page faults cost more than the work, and freeing them delays a stop. */
  if (bytes >= 2 * HUGE_PAGE) {
    gsize skip = -(guintptr) memory % HUGE_PAGE;

    madvise (memory + skip, (bytes - skip) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
  }
#endif

  self->context->bytes_left -= bytes;
  return memory;
}

void
pd_subproblem_release (PdSubproblem *self, gpointer memory, gsize bytes)
{
  if (memory != NULL)
    self->context->bytes_left += bytes;
  g_free (memory);
}
