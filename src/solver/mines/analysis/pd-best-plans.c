/* The K best plans.
 *
 * The states grow outwards from the break mine as in pd-core-search.c, but both rules for dropping
 * a state allow for K plans. A state is dropped when K others have as much gold for no more
 * workers, since any way of completing it would give them K plans as good. It is also dropped when
 * it cannot beat the K-th best plan so far. The cost is up to K times that of finding the best
 * plan.
 */

#include "pd-best-plans.h"

#include "pd-expanding-core.h"
#include "pd-flip-log.h"
#include "pd-unrounded.h"

#include <stdlib.h>

#define MAX_STATES 8000000

typedef struct {
  gint64 workers;
  gint64 gold;
  guint32 link;
} State;

/* The `capacity` states with the most gold, as a min-heap on gold. */
typedef struct {
  State *items;
  guint n;
  guint capacity;
} Heap;

typedef struct {
  PdExpandingCore core;
  PdFlipLog log;
  GArray *states; /* By rising workers. */
  Heap plans;
  Heap dominant; /* The best of the states that the current merge has kept so far. */
} Search;

static void
search_clear (Search *self)
{
  pd_expanding_core_clear (&self->core);
  pd_flip_log_clear (&self->log);
  g_array_unref (self->states);
  g_free (self->plans.items);
  g_free (self->dominant.items);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

/* Returns: the least gold that a state needs to enter the heap */
static gint64
heap_get_target (const Heap *self)
{
  return self->n < self->capacity ? -G_MAXINT64 : MIN (self->items[0].gold, G_MAXINT64 - 1) + 1;
}

static void
heap_add (Heap *self, State state)
{
  guint at = 0;

  if (self->n < self->capacity) {
    for (at = self->n++; at > 0 && self->items[(at - 1) / 2].gold > state.gold; at = (at - 1) / 2)
      self->items[at] = self->items[(at - 1) / 2];
  } else {
    for (guint child = 1; child < self->n; at = child, child = 2 * at + 1) {
      child += child + 1 < self->n && self->items[child + 1].gold < self->items[child].gold;
      if (self->items[child].gold >= state.gold)
        break;
      self->items[at] = self->items[child];
    }
  }

  self->items[at] = state;
}

static void
step (Search *self, PdCandidate flip)
{
  g_autoptr (GArray) before = self->states;
  const State *states = (const State *) before->data;
  guint n = before->len;

  self->states = g_array_sized_new (FALSE, FALSE, sizeof (State), n);
  self->dominant.n = 0;
  for (guint kept = 0, moved = 0; kept < n || moved < n;) {
    State state = states[MIN (moved, n - 1)];

    state.workers += flip.need;
    state.gold += flip.gold;

    gboolean is_new =
        kept == n ||
        (moved < n && (state.workers < states[kept].workers ||
                       (state.workers == states[kept].workers && state.gold > states[kept].gold)));

    if (is_new)
      moved++;
    else
      state = states[kept++];

    gint64 target = heap_get_target (&self->plans);

    if (state.gold < heap_get_target (&self->dominant) ||
        !pd_expanding_core_may_reach (&self->core, state.workers, state.gold, target))
      continue;

    if (is_new) {
      state.link = pd_flip_log_add (&self->log, state.link, flip.mine);
      if (state.workers <= self->core.ranking.crew && state.gold >= target)
        heap_add (&self->plans, state);
    }
    heap_add (&self->dominant, state);
    g_array_append_val (self->states, state);
  }
}

/* Of equal plans, the one that uses fewer workers comes first. */
static int
compare_best_first (const void *first, const void *second)
{
  const State *a = first;
  const State *b = second;

  if (a->gold != b->gold)
    return a->gold > b->gold ? -1 : 1;
  if (a->workers != b->workers)
    return a->workers < b->workers ? -1 : 1;
  return a->link < b->link ? -1 : 1;
}

static void
ranked_plan_clear (gpointer data)
{
  g_array_unref (((PdRankedPlan *) data)->changes);
}

/* Returns: the same as pd_unrounded_list_best() */
static GPtrArray *
list_best (const PdPlan *best, guint wanted, guint64 effort, PdSolveMonitor *monitor)
{
  g_auto (Search) search = {
    .core = pd_expanding_core_start (best->mines),
    .states = g_array_new (FALSE, FALSE, sizeof (State)),
    .plans = { g_new (State, wanted), .capacity = wanted },
    .dominant = { g_new (State, wanted), .capacity = wanted },
  };
  State start = { search.core.ranking.workers, search.core.ranking.gold };
  guint64 spent = 0;
  PdCandidate flip;

  search.log = pd_flip_log_start (&search.core.ranking, best);
  g_array_append_val (search.states, start);
  heap_add (&search.plans, start);

  while (search.states->len > 0 && heap_get_target (&search.plans) <= best->gold &&
         pd_expanding_core_next (&search.core, heap_get_target (&search.plans), &flip)) {
    spent += 2 * (guint64) search.states->len;
    if (spent > effort || search.states->len > MAX_STATES ||
        search.log.links->len > PD_MAX_FLIP_LINKS || !pd_solve_monitor_tick (monitor, -1))
      return NULL;
    step (&search, flip);
  }

  GPtrArray *plans = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  qsort (search.plans.items, search.plans.n, sizeof (State), compare_best_first);
  for (guint i = 0; i < search.plans.n; i++)
    g_ptr_array_add (plans, pd_flip_log_read (&search.log, search.plans.items[i].link));
  return plans;
}

static void
add_plan (GArray *plans, const PdPlan *best, GArray *changes)
{
  PdRankedPlan plan = { best->gold, best->workers, g_array_ref (changes) };

  for (guint i = 0; i < changes->len; i++) {
    gsize mine = g_array_index (changes, gsize, i);
    int sign = best->chosen[mine] ? -1 : 1;

    plan.gold += sign * best->mines->gold.values[mine];
    plan.workers += sign * best->mines->needs.values[mine];
  }
  g_array_append_val (plans, plan);
}

GArray *
pd_plan_list_best (const PdPlan *best, guint wanted, guint64 effort, PdSolveMonitor *monitor)
{
  g_return_val_if_fail (wanted >= 1 && wanted <= PD_MAX_BEST_PLANS, NULL);

  g_autoptr (GPtrArray) found = pd_mines_is_rounded (best->mines)
                                    ? pd_unrounded_list_best (best, wanted, effort, monitor)
                                    : list_best (best, wanted, effort, monitor);

  if (found == NULL)
    return NULL;

  GArray *plans = g_array_new (FALSE, FALSE, sizeof (PdRankedPlan));
  g_autoptr (GArray) no_changes = g_array_new (FALSE, FALSE, sizeof (gsize));

  g_array_set_clear_func (plans, ranked_plan_clear);
  add_plan (plans, best, no_changes);
  for (guint i = 0; i < found->len && plans->len < wanted; i++) {
    GArray *changes = found->pdata[i];

    if (changes->len > 0)
      add_plan (plans, best, changes);
  }

  return plans;
}
