/* The greedy order, and Dantzig's bound.
 *
 * Dig the mines with the most gold per worker first, until one does not fit: the break mine. If a
 * fraction of that mine could be dug, the result would be optimal, so its gold is an upper bound on
 * every real plan (G. B. Dantzig, "Discrete-variable extremum problems", 1957). Costs one sort, n
 * log n.
 */

#include "pd-ranking.h"

#include "pd-gcd.h"

#include <stdlib.h>

static int
compare_richest_first (const void *first, const void *second)
{
  const PdCandidate *a = first;
  const PdCandidate *b = second;
  PdInt128 difference = a->gold > 0 && b->gold > 0
                            ? (PdInt128) a->gold * b->need - (PdInt128) b->gold * a->need
                            : (a->gold > 0) - (b->gold > 0);

  if (difference != 0)
    return difference > 0 ? -1 : 1;
  return a->mine < b->mine ? -1 : 1;
}

PdRanking
pd_ranking_collect (const PdMines *mines, PdRankMode mode)
{
  gboolean relaxed = mode == PD_RANK_RELAXED;
  gint64 more_gold = relaxed && mines->gold.unrounded != NULL;
  gint64 fewer_needed = relaxed && mines->needs.unrounded != NULL;
  PdRanking self = { .candidates = g_new (PdCandidate, mines->n + 1), .crew = mines->crew };
  gint64 unit = 0;

  for (gsize i = 0; i < mines->n; i++) {
    PdCandidate candidate = {
      .gold = mines->gold.values[i] + more_gold,
      .need = MAX (mines->needs.values[i] - fewer_needed, 0),
      .mine = i,
    };

    if ((candidate.gold > 0 || mode == PD_RANK_ALL) && candidate.need <= self.crew) {
      self.candidates[self.n++] = candidate;
      unit = pd_gcd (candidate.need, unit);
    }
  }

  if (unit > 0)
    self.crew -= self.crew % unit;
  return self;
}

PdRanking
pd_ranking_make (const PdMines *mines, PdRankMode mode)
{
  PdRanking self = pd_ranking_collect (mines, mode);

  qsort (self.candidates, self.n, sizeof (PdCandidate), compare_richest_first);
  pd_ranking_find_break (&self);
  return self;
}

void
pd_ranking_find_break (PdRanking *self)
{
  self->bound = 0;
  for (; self->n_fitting < self->n && self->candidates[self->n_fitting].gold > 0;
       self->n_fitting++) {
    const PdCandidate *next = &self->candidates[self->n_fitting];
    gint64 spare = self->crew - self->workers;

    if (next->need > spare) {
      self->bound = (gint64) ((PdInt128) next->gold * spare / next->need);
      break;
    }
    self->gold += next->gold;
    self->workers += next->need;
  }
  self->bound += self->gold;
}

void
pd_ranking_clear (PdRanking *self)
{
  g_clear_pointer (&self->candidates, g_free);
}

gint64
pd_ranking_pick_greedily (const PdRanking *self, guint8 *picks)
{
  gint64 spare = self->crew;
  gint64 gold = 0;

  for (gsize i = 0; i < self->n; i++) {
    picks[i] = self->candidates[i].need <= spare;
    spare -= picks[i] * self->candidates[i].need;
    gold += picks[i] * self->candidates[i].gold;
  }

  return gold;
}
