#include "pd-walk-plan.h"

#define SECONDS_PER_STEP 1e-6

/* A step takes about the memory of this many totals. */
#define TOTALS_PER_STEP 3

static void
step_clear (gpointer data)
{
  PdStep *step = data;

  mpz_clears (step->weight, step->later, NULL);
}

void
pd_walk_plan_free (PdWalkPlan *self)
{
  for (guint i = 0; i < self->throws->len; i++)
    g_array_unref (g_array_index (self->throws, PdWalkedThrow, i).watchers);
  g_array_unref (self->throws);
  g_array_unref (self->steps);
  g_free (self->askers);
  g_free (self);
}

const PdWalkedThrow *
pd_walk_plan_find (const PdWalkPlan *self, const PdThrow *throw)
{
  for (guint i = 0; i < self->throws->len; i++) {
    if (g_array_index (self->throws, PdWalkedThrow, i).throw == throw)
      return &g_array_index (self->throws, PdWalkedThrow, i);
  }

  return NULL;
}

gint64
pd_walked_throw_count_left (const PdWalkedThrow *self, const gint64 *state)
{
  gint64 n = 0;

  for (guint i = 0; i < self->throw->n_kinds; i++)
    n += state[self->left_at + i];
  return n;
}

gint64
pd_watcher_score (const PdWatcher *self, const PdThrow *throw, gint64 face)
{
  const PdAsker *asker = self->asker;

  return asker->rules->score != NULL ? asker->rules->score (asker->query, throw, face) : 0;
}

static void
add_watcher (PdWalkPlan *self, const PdAsker *asker, const PdOperand *operand)
{
  if (pd_walk_plan_find (self, operand->throw) == NULL) {
    PdWalkedThrow added = { operand->throw, self->n_kinds };

    added.watchers = g_array_new (FALSE, FALSE, sizeof (PdWatcher));
    g_array_append_val (self->throws, added);
    self->n_kinds += operand->throw->n_kinds;
    self->bits += mpz_sizeinbase (operand->throw->out_of, 2);
  }

  PdWatcher watcher = { asker, operand->side };

  g_array_append_val (pd_walk_plan_find (self, operand->throw)->watchers, watcher);
}

static void
lay_out_state (PdWalkPlan *self)
{
  self->width = self->n_kinds;

  for (guint i = 0; i < self->throws->len; i++) {
    PdWalkedThrow *walked = &g_array_index (self->throws, PdWalkedThrow, i);
    gboolean all_add = TRUE, all_rank = TRUE;

    for (guint j = 0; j < walked->watchers->len; j++) {
      const PdQuestionRules *rules = g_array_index (walked->watchers, PdWatcher, j).asker->rules;

      all_add &= rules->score != NULL;
      all_rank &= rules->find_ranks != NULL;
    }

    walked->is_ordered = walked->throw->drops || !all_add;
    walked->ends_early = walked->throw->drops || all_rank;
    walked->ranks_at = self->width;
    self->width += walked->throw->drops ? 2 : 0;
  }

  for (PdAsker *asker = self->askers; asker < self->askers + self->n_askers; asker++) {
    asker->at = self->width;
    self->width += MAX (asker->rules->width, pd_query_measure_answer (asker->query));
  }
}

/* Starts from the end that is nearer to the dice that count. beats() must start from the top. */
static gboolean
should_ascend (const PdWalkPlan *self)
{
  gint64 from, to, saved = 0;

  for (guint i = 0; i < self->throws->len; i++) {
    const PdThrow *throw = g_array_index (self->throws, PdWalkedThrow, i).throw;

    pd_throw_find_kept (throw, pd_throw_count_dice (throw), &from, &to);
    saved += to - (pd_throw_count_dice (throw) - from);
  }

  for (const PdAsker *asker = self->askers; asker < self->askers + self->n_askers; asker++) {
    const PdQuery *query = asker->query;
    gint64 size = 0;

    if (query->question == PD_QUESTION_BEATS)
      return FALSE;
    if (asker->rules->find_ranks == NULL)
      continue;

    for (guint i = 0; i < query->operands->len; i++)
      size += pd_throw_count_kept (g_array_index (query->operands, PdOperand, i).throw);
    asker->rules->find_ranks (query->number, size, &from, &to);
    saved += to - (size - from);
  }

  return saved > 0;
}

static int
compare_scores (const PdWalkedThrow *walked, gint64 face, gint64 other_face)
{
  int order = 0;

  for (guint i = 0; order == 0 && i < walked->watchers->len; i++) {
    const PdWatcher *watcher = &g_array_index (walked->watchers, PdWatcher, i);
    gint64 score = pd_watcher_score (watcher, walked->throw, face);
    gint64 other_score = pd_watcher_score (watcher, walked->throw, other_face);

    order = pd_totals_compare (&score, &other_score);
  }

  return order;
}

/* Throws that need no order come first, one kind at a time, which keeps the states fewest. On one
 * face, later throws come first, as beats() needs fewer states if it sees its second side first.
 * Steps that compare equal can be merged. */
static int
compare_steps (gconstpointer a, gconstpointer b, gpointer data)
{
  const PdStep *first = a, *second = b;
  const PdWalkPlan *self = data;
  gboolean is_ordered = first->walked->is_ordered;

  if (is_ordered != second->walked->is_ordered)
    return is_ordered ? 1 : -1;
  if (is_ordered && first->face != second->face)
    return (first->face < second->face) == self->ascending ? -1 : 1;
  if (first->left_at != second->left_at)
    return first->left_at > second->left_at ? -1 : 1;
  return is_ordered ? 0 : compare_scores (first->walked, first->face, second->face);
}

static gboolean
list_steps (PdWalkPlan *self, PdLimiter *limiter, const PdWalkedThrow *walked)
{
  const PdPool *pool = walked->throw->pool;

  for (guint kind = 0; kind < walked->throw->n_kinds; kind++) {
    const PdDistribution *die = walked->throw->kinds[kind].die;
    gsize n_faces = walked->throw->kinds[kind].most > 0 ? die->n : 0;

    if (!pd_limiter_check_memory (limiter, TOTALS_PER_STEP * (double) (self->steps->len + n_faces),
                                  pd_distribution_get_bits (die)) ||
        !pd_limiter_spend_time (limiter, n_faces * walked->watchers->len * SECONDS_PER_STEP))
      return FALSE;

    for (gsize i = 0; i < n_faces; i++) {
      PdStep step = { walked, walked->left_at + kind, die->totals[i].num };

      if (pool != NULL)
        step.face = CLAMP (step.face, pool->min_face, pool->max_face);
      mpz_init_set (step.weight, die->ways[i]);
      mpz_init (step.later);
      g_array_append_val (self->steps, step);
    }
  }

  return TRUE;
}

static void
merge_steps (PdWalkPlan *self)
{
  PdStep *steps = (PdStep *) self->steps->data;
  guint n = 0;

  for (guint i = 0; i < self->steps->len; i++) {
    PdStep step = steps[i];

    if (n > 0 && compare_steps (&steps[n - 1], &step, self) == 0) {
      mpz_add (steps[n - 1].weight, steps[n - 1].weight, step.weight);
    } else {
      steps[i] = steps[n];
      steps[n++] = step;
    }
  }

  g_array_set_size (self->steps, n);
}

/* Tells each step what comes after it. */
static void
link_steps (PdWalkPlan *self)
{
  g_autofree const PdStep **next_of_kind = g_new0 (const PdStep *, self->n_kinds);

  for (guint i = self->steps->len; i-- > 0;) {
    PdStep *step = &g_array_index (self->steps, PdStep, i);
    const PdStep *next = next_of_kind[step->left_at];
    __int128 distance = i + 1 < self->steps->len ? (__int128) step[1].face - step->face : 2;

    if (next != NULL)
      mpz_add (step->later, next->weight, next->later);
    next_of_kind[step->left_at] = step;
    step->ends_face = step->walked->is_ordered && distance != 0;
    step->gap = ABS (distance) > 1;
  }
}

/* Whether the states keep the total of several like dice. Each face then adds as many possible
 * totals as the one before, so the k-th step takes about k times as long as the first. */
static gboolean
has_growing_total (const PdWalkPlan *self)
{
  if (self->n_kinds != 1)
    return FALSE;

  const PdThrow *throw = g_array_index (self->throws, PdWalkedThrow, 0).throw;

  if (throw->drops || pd_throw_count_dice (throw) < 2 ||
      (throw->pool != NULL && throw->pool->success.relation != PD_NEVER))
    return FALSE;

  for (guint i = 0; i < self->n_askers; i++) {
    if (self->askers[i].query->question == PD_QUESTION_TOTAL)
      return TRUE;
  }

  return FALSE;
}

/* The last step of each kind is not counted, since it offers no choice. */
static void
estimate_costs (PdWalkPlan *self)
{
  gboolean grows = has_growing_total (self);
  double to_end = 0;

  self->seconds_per_choice =
      self->width * PD_SECONDS_PER_NUMBER + pd_cost_of_product (self->bits / 2, self->bits / 4);
  for (guint i = self->steps->len; i-- > 0;) {
    PdStep *step = &g_array_index (self->steps, PdStep, i);
    double cost = grows ? i + 1 : 1;

    if (mpz_sgn (step->later) > 0)
      to_end += cost;
    step->cost_to_end = MAX (to_end / cost, 1);
  }
}

PdWalkPlan *
pd_walk_plan_new (PdLimiter *limiter, PdQuery *const *queries, guint n)
{
  g_autoptr (PdWalkPlan) self = g_new0 (PdWalkPlan, 1);

  self->askers = g_new (PdAsker, n);
  self->n_askers = n;
  self->throws = g_array_new (FALSE, FALSE, sizeof (PdWalkedThrow));
  self->steps = g_array_new (FALSE, FALSE, sizeof (PdStep));
  g_array_set_clear_func (self->steps, step_clear);

  for (guint i = 0; i < n; i++) {
    self->askers[i] = (PdAsker){ queries[i], pd_question_get_rules (queries[i]->question) };
    for (guint j = 0; j < queries[i]->operands->len; j++)
      add_watcher (self, &self->askers[i], &g_array_index (queries[i]->operands, PdOperand, j));
  }

  lay_out_state (self);
  self->ascending = should_ascend (self);

  for (guint i = 0; i < self->throws->len; i++) {
    if (!list_steps (self, limiter, &g_array_index (self->throws, PdWalkedThrow, i)))
      return NULL;
  }

  g_array_sort_with_data (self->steps, compare_steps, self);
  merge_steps (self);
  link_steps (self);
  estimate_costs (self);
  return g_steal_pointer (&self);
}

gboolean
pd_walk_plan_check_memory (const PdWalkPlan *self, PdLimiter *limiter, double n)
{
  double each = PD_BYTES_PER_TOTAL + self->bits / 8;

  return pd_limiter_check_memory (limiter, n * (1 + self->width * sizeof (gint64) / each),
                                  self->bits);
}

static void
set_ranks (const PdWalkPlan *self, gint64 ranks[2], gint64 size, gint64 from, gint64 to)
{
  ranks[0] = from == to ? 0 : self->ascending ? size - to : from;
  ranks[1] = to - from;
}

void
pd_walk_plan_start (const PdWalkPlan *self, gint64 *state)
{
  gint64 from, to;

  for (guint i = 0; i < self->throws->len; i++) {
    const PdWalkedThrow *walked = &g_array_index (self->throws, PdWalkedThrow, i);
    gint64 size = pd_walked_throw_count_left (walked, state);

    pd_throw_find_kept (walked->throw, size, &from, &to);
    if (walked->throw->drops)
      set_ranks (self, &state[walked->ranks_at], size, from, to);
  }

  for (const PdAsker *asker = self->askers; asker < self->askers + self->n_askers; asker++) {
    const GArray *operands = asker->query->operands;
    gint64 size = 0;

    if (asker->rules->find_ranks == NULL)
      continue;

    for (guint i = 0; i < operands->len; i++) {
      const PdWalkedThrow *walked =
          pd_walk_plan_find (self, g_array_index (operands, PdOperand, i).throw);

      size += walked->throw->drops ? state[walked->ranks_at + 1]
                                   : pd_walked_throw_count_left (walked, state);
    }

    asker->rules->find_ranks (asker->query->number, size, &from, &to);
    set_ranks (self, &state[asker->at + 1], size, from, to);
  }
}
