/* Keeping and dropping in any pool: weighted dice, dice of several kinds, or a size that varies.
 *
 * This is dynamic programming over the faces, from the highest down. At each face, choose how many
 * of the dice that are not yet placed show it: c of r dice show a face of weight w in C(r, c)·wᶜ
 * ways. Dice are thus placed in order of rank, so it is known at once which are kept. A state is
 * the number of dice placed and the number left of each kind, and it holds the distribution of the
 * kept total so far. Once the last kept die is placed, the others may show any later face, and the
 * state is added to the result.
 *
 * Keeping k dice of one kind with s faces takes O(sk²) shifted additions of a distribution. The
 * idea is from Liu, "Icepool: Efficient Computation of Dice Pool Probabilities" (2022). */

#include "pd-distribution.h"
#include "pd-face-ways.h"

#include <math.h>

#define BYTES_PER_STATE 400

typedef struct {
  gint64 placed;
  gint64 left; /* The dice left of each kind, in mixed radix like the totals of `sizes`. */
  PdDistribution *kept;
} State;

typedef struct {
  const PdDieKind *kind;
  gint64 place_value; /* The place value of this kind's digit. */
  gsize n_done;
  mpz_t later_weight; /* The weight of the faces not yet reached. */
} Cursor;

typedef struct {
  const PdPool *pool;
  PdLimiter *limiter;
  Cursor *cursors;
  guint n_kinds;
  gboolean ascending; /* Start at the lowest face, if that finishes sooner. */
  GHashTable *states;
  double n_entries; /* The totals held in `states`, plus a few for the overhead of each state. */
  double bits;
  PdFaceWays *ways; /* For the current face. */
  PdDistribution *result;
} Walk;

static guint
state_hash (gconstpointer data)
{
  const State *state = data;

  return g_int64_hash (&state->left) * 1000003 + (guint) state->placed;
}

static gboolean
state_equal (gconstpointer data, gconstpointer other_data)
{
  const State *state = data, *other = other_data;

  return state->placed == other->placed && state->left == other->left;
}

static void
state_free (gpointer data)
{
  pd_distribution_unref (((State *) data)->kept);
  g_free (data);
}

static gboolean
add_to_state (Walk *self, State key, const PdDistribution *from, gint64 shift, const mpz_t ways)
{
  State *state = g_hash_table_lookup (self->states, &key);

  if (state == NULL) {
    state = g_memdup2 (&key, sizeof key);
    state->kept = pd_distribution_new (self->limiter);
    g_hash_table_add (self->states, state);
    self->n_entries += (double) BYTES_PER_STATE / PD_BYTES_PER_TOTAL;
  }

  gsize before = state->kept->n;

  if (!pd_distribution_add_weighted (state->kept, from, shift, ways))
    return FALSE;

  /* Twice as many, because the states of the previous face are still in memory. */
  self->n_entries += state->kept->n - before;
  return pd_limiter_check_memory (self->limiter, 2 * self->n_entries, self->bits);
}

static gint64
count_left (const Cursor *cursor, gint64 left)
{
  return left / cursor->place_value % (cursor->kind->most + 1);
}

/* The kept ranks of the pool that @state belongs to, in the order of the walk. */
static void
find_kept (const Walk *self, const State *state, gint64 *from, gint64 *to)
{
  gint64 size = state->placed;
  gint64 first, last;

  for (guint i = 0; i < self->n_kinds; i++)
    size += count_left (&self->cursors[i], state->left);
  pd_pool_find_kept (self->pool, size, &first, &last);

  *from = self->ascending ? size - last : first;
  *to = self->ascending ? size - first : last;
  if (first == last)
    *from = *to = 0;
}

static gsize
next_face (const Walk *self, const Cursor *cursor)
{
  return self->ascending ? cursor->n_done : cursor->kind->die->n - 1 - cursor->n_done;
}

static gboolean
find_shift (Walk *self, gint64 score, gint64 n_kept, PdValue *shift)
{
  return pd_limiter_apply (self->limiter, PD_NODE_MULTIPLY, PD_WHOLE (score),
                           PD_WHOLE (MAX (n_kept, 0)), shift);
}

/* Tries every number of dice of @cursor's kind on the current face. */
static gboolean
place_dice (Walk *self, const State *state, const Cursor *cursor, gint64 score)
{
  gint64 r = count_left (cursor, state->left);
  gint64 from, to;
  PdValue shift;

  pd_face_ways_set_left (self->ways, r);
  find_kept (self, state, &from, &to);
  from = MAX (from, state->placed);

  for (gint64 c = self->ways->fewest; c <= r && state->placed + c < to; c++) {
    State next = { state->placed + c, state->left - c * cursor->place_value };

    if (!find_shift (self, score, next.placed - from, &shift) ||
        !add_to_state (self, next, state->kept, shift.num,
                       pd_face_ways_get_exactly (self->ways, c)) ||
        !pd_limiter_spend_time (self->limiter, 2e-7 + pd_cost_of_product (self->bits, self->bits)))
      return FALSE;
  }

  if (state->placed + r < to)
    return TRUE;

  /* With more dice on this face, all the kept ones are placed. */
  g_auto (mpz_t) ending, power;

  mpz_init_set (ending, pd_face_ways_get_at_least (self->ways, to - state->placed));
  mpz_init (power);
  for (const Cursor *other = self->cursors; other < self->cursors + self->n_kinds; other++) {
    mpz_pow_ui (power, other->later_weight, other != cursor ? count_left (other, state->left) : 0);
    mpz_mul (ending, ending, power);
  }

  return mpz_sgn (ending) == 0 ||
         (find_shift (self, score, to - from, &shift) &&
          pd_distribution_add_weighted (self->result, state->kept, shift.num, ending));
}

/* Returns: (nullable): the kind whose next face comes first */
static Cursor *
choose_cursor (const Walk *self)
{
  Cursor *best = NULL;
  gint64 best_face = 0;

  for (Cursor *cursor = self->cursors; cursor < self->cursors + self->n_kinds; cursor++) {
    if (cursor->n_done == cursor->kind->die->n)
      continue;

    gint64 face = cursor->kind->die->totals[next_face (self, cursor)].num;

    if (best == NULL || (face < best_face) == self->ascending) {
      best = cursor;
      best_face = face;
    }
  }

  return best;
}

static gboolean
process_face (Walk *self, Cursor *cursor)
{
  g_autoptr (GHashTable) before = self->states;
  const PdDistribution *die = cursor->kind->die;
  gsize face = next_face (self, cursor);
  gint64 score = pd_pool_score (self->pool, die->totals[face].num);
  GHashTableIter iter;
  gpointer state;

  self->states = g_hash_table_new_full (state_hash, state_equal, state_free, NULL);
  self->n_entries = 0;
  cursor->n_done++;
  mpz_sub (cursor->later_weight, cursor->later_weight, die->ways[face]);
  self->ways->weight = die->ways[face];
  self->ways->later = cursor->later_weight;

  g_hash_table_iter_init (&iter, before);
  while (g_hash_table_iter_next (&iter, &state, NULL)) {
    if (!place_dice (self, state, cursor, score))
      return FALSE;
  }

  return TRUE;
}

/* The last face of each kind is not counted, since it creates no new states. */
static double
count_remaining_faces (const Walk *self)
{
  double n = 0;

  for (const Cursor *cursor = self->cursors; cursor < self->cursors + self->n_kinds; cursor++)
    n += MAX (cursor->kind->die->n - cursor->n_done - 1.0, 0);
  return n;
}

static gboolean
walk (Walk *self, const PdDistribution *sizes)
{
  g_autoptr (PdDistribution) zero = pd_distribution_new_constant (self->limiter, PD_WHOLE (0));
  State largest = { 0, sizes->totals[sizes->n - 1].num };
  gint64 from, descending, ascending;
  Cursor *cursor;

  find_kept (self, &largest, &from, &descending);
  self->ascending = TRUE;
  find_kept (self, &largest, &from, &ascending);
  self->ascending = ascending < descending;

  /* Each rank up to the last kept one has a state, with a transition to each later rank. */
  double ranks = MIN (ascending, descending);

  if (!pd_limiter_check_memory (self->limiter, ranks, self->bits) ||
      !pd_limiter_check_time (self->limiter,
                              ranks * ranks / 2 * pd_cost_of_product (self->bits, 0)))
    return FALSE;

  for (gsize i = 0; i < sizes->n; i++) {
    if (!add_to_state (self, (State){ 0, sizes->totals[i].num }, zero, 0, sizes->ways[i]))
      return FALSE;
  }

  while (g_hash_table_size (self->states) > 0 && (cursor = choose_cursor (self)) != NULL) {
    double spent = self->limiter->seconds;

    /* Distributions only grow, so each later face costs at least as much as this one. */
    if (!process_face (self, cursor) ||
        !pd_limiter_check_time (self->limiter,
                                (self->limiter->seconds - spent) * count_remaining_faces (self)))
      return FALSE;
  }

  return TRUE;
}

PdDistribution *
pd_distribution_keep (const PdPool *pool, const PdDieKind *kinds, guint n_kinds,
                      const PdDistribution *sizes)
{
  g_autofree Cursor *cursors = g_new0 (Cursor, n_kinds);
  g_autoptr (PdDistribution) result = pd_distribution_new (sizes->limiter);
  g_auto (PdFaceWays) ways = pd_face_ways_make ();
  Walk self = { pool, sizes->limiter, cursors, n_kinds, .ways = &ways, .result = result };

  for (guint i = 0; i < n_kinds; i++) {
    cursors[i].kind = &kinds[i];
    cursors[i].place_value = i == 0 ? 1 : cursors[i - 1].place_value * (kinds[i - 1].most + 1);
    mpz_init (cursors[i].later_weight);
    pd_distribution_sum_ways (kinds[i].die, cursors[i].later_weight);
    self.bits += kinds[i].most * pd_distribution_get_bits (kinds[i].die);
  }

  self.states = g_hash_table_new_full (state_hash, state_equal, state_free, NULL);

  gboolean finished = walk (&self, sizes);

  g_hash_table_unref (self.states);
  for (guint i = 0; i < n_kinds; i++)
    mpz_clear (cursors[i].later_weight);
  return finished ? pd_distribution_finish (result) : NULL;
}
