/* Sums of the dice at some ranks of a pool.
 *
 * Adjacent ranks are kept as in a roll, by pd-keep.c. Other picks, such as {1, 1, 4}@5d6, take a
 * simpler form of its walk over the faces, in which each rank counts as often as it is picked. Down
 * to rank k of a die with s faces, that takes O(sk²) shifted additions of a distribution. */

#include "dice/evaluate/pd-face-ways.h"
#include "pd-datum.h"

/* Returns: (nullable): the kept total, by the method for dice of any kind */
static PdDistribution *
keep_any (PdDicePool *const *pools, guint n, gint64 from, gint64 to)
{
  const PdKeep keeps[] = { { .highest = TRUE, .count = to },
                           { .drop = TRUE, .highest = TRUE, .count = from } };
  g_autoptr (PdPool) pool = pd_pool_new ();
  PdDieKind kinds[PD_MAX_POOLS_KEPT] = { 0 };

  g_array_append_vals (pool->keeps, keeps, G_N_ELEMENTS (keeps));
  for (guint i = 0; i < n; i++)
    kinds[i] = (PdDieKind){ pools[i]->die, pools[i]->count };
  return pd_distribution_keep_fixed (pool, kinds, n);
}

PdDatum
pd_dice_keep (PdRuntime *runtime, PdDicePool *const *pools, guint n, gint64 from, gint64 to)
{
  PdLimiter *limiter = &runtime->limiter;
  const PdDistribution *die = pools[0]->die;
  gint64 count = pools[0]->count;

  if (from >= to)
    return pd_dice_new_constant (runtime, 0);

  if (n == 1 && to - from == count)
    return pd_dice_new (runtime, 1,
                        pd_datum_to_totals (runtime, (PdDatum){ PD_DATUM_DICE, .dice = pools[0] }));

  /* Equal weights cancel, which keeps the counts short. */
  if (n == 1 && (from == 0 || to == count) && die->n > 1 && pd_distribution_is_range (die))
    return pd_dice_new (runtime, 1,
                        pd_distribution_keep_plain (limiter, count, die->totals[0].num,
                                                    (gint64) die->n, to - from, from == 0));

  return pd_dice_new (runtime, 1, keep_any (pools, n, from, to));
}

typedef struct {
  PdLimiter *limiter;
  gint64 count;
  gint64 depth;        /* The ranks down to the last that is picked. */
  const gint64 *picks; /* picks[r] is how many picks there are among the first r ranks. */
  GPtrArray *sums;     /* For each number of dice placed so far, the ways of each picked sum. */
} Walk;

/* Tries each number of dice on @face, after @placed dice on earlier faces. All that reach `depth`
 * end in the last of `sums`. With no dice on the face, the sums stay where they are. */
static gboolean
place_dice (Walk *self, gint64 placed, gint64 face, PdFaceWays *ways)
{
  gint64 needed = self->depth - placed;
  PdValue shift;

  pd_face_ways_set_left (ways, self->count - placed);
  for (gint64 c = CLAMP (ways->fewest, 1, needed); c <= needed; c++) {
    if (!pd_limiter_apply (self->limiter, PD_NODE_MULTIPLY, PD_WHOLE (face),
                           PD_WHOLE (self->picks[placed + c] - self->picks[placed]), &shift) ||
        !pd_distribution_add_weighted (
            self->sums->pdata[placed + c], self->sums->pdata[placed], shift.num,
            c < needed ? pd_face_ways_get_exactly (ways, c) : pd_face_ways_get_at_least (ways, c)))
      return FALSE;
  }

  return TRUE;
}

static PdDistribution *
walk (Walk *self, const PdDistribution *die, gboolean ascending)
{
  double bits = (double) self->count * pd_distribution_get_bits (die);
  double cost = (double) self->depth * pd_cost_of_product (bits, bits);
  g_auto (PdFaceWays) ways = pd_face_ways_make ();
  g_auto (mpz_t) later;

  mpz_init_set (later, die->out_of);
  if (!pd_limiter_check_memory (self->limiter, (double) self->depth, bits) ||
      !pd_limiter_check_time (self->limiter, cost * (double) self->depth * die->n))
    return NULL;

  g_ptr_array_add (self->sums, pd_distribution_new_constant (self->limiter, PD_WHOLE (0)));
  for (gint64 i = 0; i < self->depth; i++)
    g_ptr_array_add (self->sums, pd_distribution_new (self->limiter));

  for (gsize i = 0; i < die->n; i++) {
    gsize face = ascending ? i : die->n - 1 - i;
    double n_totals = 0;

    mpz_sub (later, later, die->ways[face]);
    ways.weight = die->ways[face];
    ways.later = later;
    for (gint64 placed = self->depth - 1; placed >= 0; placed--) {
      n_totals += ((PdDistribution *) self->sums->pdata[placed + 1])->n;
      if (!pd_limiter_check_memory (self->limiter, n_totals, bits) ||
          !pd_limiter_spend_time (self->limiter, cost) ||
          !place_dice (self, placed, die->totals[face].num, &ways))
        return NULL;
    }
  }

  PdDistribution *result = self->sums->pdata[self->depth];

  mpz_pow_ui (result->out_of, die->out_of, self->count);
  return pd_distribution_finish (result);
}

PdDatum
pd_dice_pick (PdRuntime *runtime, PdDicePool *self, const gint64 *positions, gsize n)
{
  gint64 first = self->count + 1, last = 0;

  runtime->steps += n;
  for (gsize i = 0; i < n; i++) {
    if (positions[i] >= 1 && positions[i] <= self->count) {
      first = MIN (first, positions[i]);
      last = MAX (last, positions[i]);
    }
  }

  if (last == 0)
    return pd_dice_new_constant (runtime, 0);

  /* Ranks are counted from the nearer end of the pool. */
  gboolean reversed = self->count + 1 - first < last;
  gboolean ascending = reversed != runtime->lowest_first;
  gint64 depth = reversed ? self->count + 1 - first : last;
  gint64 length = last - first + 1;

  if (!pd_limiter_check_time (&runtime->limiter, (double) depth * PD_SECONDS_PER_STEP * 1000))
    return PD_NOTHING;

  g_autofree gint64 *picks = g_new0 (gint64, depth + 1);
  gboolean adjacent = TRUE;

  for (gsize i = 0; i < n; i++) {
    if (positions[i] >= first && positions[i] <= last)
      picks[reversed ? self->count + 1 - positions[i] : positions[i]]++;
  }
  for (gint64 rank = 1; rank <= depth; rank++) {
    adjacent &= picks[rank] == (rank > depth - length);
    picks[rank] += picks[rank - 1];
  }

  if (adjacent) {
    gint64 from = ascending ? self->count - depth : depth - length;

    return pd_dice_keep (runtime, &self, 1, from, from + length);
  }

  g_autoptr (GPtrArray) sums =
      g_ptr_array_new_with_free_func ((GDestroyNotify) pd_distribution_unref);
  Walk state = { &runtime->limiter, self->count, depth, picks, sums };

  return pd_dice_new (runtime, 1, walk (&state, self->die, ascending));
}
