/* Evaluates a pool: rerolls and explosions change what one die can show, and then the dice are
 * added up or ranked.
 *
 * Split a die into the faces E that explode and the faces N that do not. Allowed i more explosions
 * it is the polynomial Xᵢ = N + E·Xᵢ₋₁, with X₀ = N + E. Where the extra rolls are ranked as dice
 * of their own, the pool is instead some dice of kind E and some of kind N, in numbers that vary.
 */

#include "pd-distribution.h"

#include <math.h>

typedef enum {
  ALL_FACES,
  EXPLODING_FACES,
  ENDING_FACES,
} FaceSet;

/* Returns: the distribution of one die after any rerolls, restricted to the faces in @set. Its
 *   `out_of` is that of the whole die. */
static PdDistribution *
list_faces (PdLimiter *limiter, const PdDie *die, FaceSet set)
{
  g_autoptr (PdDistribution) self = pd_distribution_new (limiter);
  guint64 rerolled = 0;
  double n = 0;

  for (guint i = 0; i < die->n_runs; i++)
    n += pd_die_get_run (die, i)->high - pd_die_get_run (die, i)->low + 1;
  if (!pd_limiter_check_memory (limiter, n, GMP_NUMB_BITS) ||
      !pd_limiter_spend_time (limiter, n * (1e-7 + 5e-9 * die->pool->rerolls->len)))
    return NULL;

  for (guint i = 0; i < die->n_runs; i++) {
    const PdFaceRun *run = pd_die_get_run (die, i);

    for (gint64 k = 0; k <= run->high - run->low; k++) {
      gint64 face = run->low + k;

      rerolled += pd_die_rerolls (die, face) ? run->weight : 0;
      if (set == ALL_FACES || pd_die_explodes (die, face) == (set == EXPLODING_FACES)) {
        mpz_ptr ways = pd_distribution_at (self, PD_WHOLE (face));

        mpz_add_ui (ways, ways, run->weight);
      }
      if (!pd_limiter_tick (limiter))
        return NULL;
    }
  }

  /* Rerolling once is like rolling two dice. A face is the result if the first die shows it and is
   * not rerolled, or if the first is rerolled and the second shows it. */
  gboolean once = die->pool->reroll_once;

  for (gsize i = 0; rerolled > 0 && i < self->n; i++) {
    guint64 stays = !pd_die_rerolls (die, self->totals[i].num);

    mpz_mul_ui (self->ways[i], self->ways[i], once ? stays * die->weight + rerolled : stays);
  }
  mpz_set_ui (self->out_of,
              once && rerolled > 0 ? die->weight * die->weight : die->weight - rerolled);
  return pd_distribution_finish (self);
}

static gboolean
scores_face_value (const PdPool *pool)
{
  return pool->success.relation == PD_NEVER && pool->min_face == G_MININT64 &&
         pool->max_face == G_MAXINT64;
}

static PdDistribution *
score (const PdPool *pool, PdDistribution *faces)
{
  if (scores_face_value (pool))
    return pd_distribution_ref (faces);

  g_autoptr (PdDistribution) self = pd_distribution_new (faces->limiter);

  if (!pd_limiter_check_memory (faces->limiter, faces->n, pd_distribution_get_bits (faces)))
    return NULL;

  for (gsize i = 0; i < faces->n; i++) {
    mpz_ptr ways = pd_distribution_at (self, PD_WHOLE (pd_pool_score (pool, faces->totals[i].num)));

    mpz_add (ways, ways, faces->ways[i]);
  }

  mpz_set (self->out_of, faces->out_of);
  return pd_distribution_finish (self);
}

/* The distribution of one die with all its explosions. Where the extra rolls are separate dice,
 * each is scored before they are added. */
static PdDistribution *
explode (PdLimiter *limiter, const PdDie *die, PdDepthLimit depth)
{
  g_autoptr (PdDistribution) exploding = NULL;
  g_autoptr (PdDistribution) ending = NULL;
  g_autoptr (PdDistribution) self = NULL;
  PdDistribution **sets[] = { &self, &exploding, &ending };
  gint64 penalty = die->pool->explosion == PD_EXPLODE_PENETRATE ? -1 : 0;

  for (FaceSet set = ALL_FACES; set <= ENDING_FACES; set++) {
    if (!pd_distribution_replace (sets[set], list_faces (limiter, die, set)) ||
        (pd_pool_adds_dice (die->pool) &&
         !pd_distribution_replace (sets[set], score (die->pool, *sets[set]))))
      return NULL;
  }

  if (depth.only_below)
    pd_distribution_replace (&self, pd_distribution_ref (ending));

  for (guint i = depth.only_below; exploding->n > 0 && i < depth.depth; i++) {
    g_autoptr (PdDistribution) next = pd_distribution_new (limiter);
    g_autoptr (PdDistribution) exploded = pd_distribution_combine (PD_NODE_ADD, exploding, self);
    g_auto (mpz_t) one;

    mpz_init_set_ui (one, 1);
    if (exploded == NULL || !pd_distribution_add_weighted (next, ending, 0, self->out_of) ||
        !pd_distribution_add_weighted (next, exploded, penalty, one))
      return NULL;

    mpz_set (next->out_of, exploded->out_of);
    pd_distribution_replace (&self, pd_distribution_finish (next));
  }

  return g_steal_pointer (&self);
}

/* With "!o" a die explodes once at most, and the depth is never reached. */
static PdDepthLimit
limit_depth (const PdPool *pool, PdDepthLimit depth)
{
  return pool->explosion == PD_EXPLODE_ONCE ? (PdDepthLimit){ MIN (depth.depth, 1) } : depth;
}

PdDistribution *
pd_distribution_die (PdLimiter *limiter, const PdDie *die, PdDepthLimit depth)
{
  return die->pool->explosion != PD_EXPLODE_NEVER ? explode (limiter, die, depth)
                                                  : list_faces (limiter, die, ALL_FACES);
}

gboolean
pd_extra_dice_init (PdExtraDice *self, PdLimiter *limiter, const PdDie *die, gint64 count,
                    PdDepthLimit depth)
{
  g_autoptr (PdDistribution) one_die = pd_distribution_new (limiter);
  PdDieKind *exploding = &self->kinds[0], *ending = &self->kinds[1];

  depth = limit_depth (die->pool, depth);
  *exploding = (PdDieKind){ list_faces (limiter, die, EXPLODING_FACES), count * (depth.depth + 1) };
  if (exploding->die == NULL)
    return FALSE;

  *ending = (PdDieKind){ list_faces (limiter, die, ENDING_FACES), count };
  if (ending->die == NULL || !pd_limiter_check_memory (limiter, exploding->most, 0))
    return FALSE;

  /* One die gives e exploding faces and then an ending face, or else reaches the depth with
   * exploding faces only. The rolls that it does not use may show any face, which keeps one
   * denominator. */
  if (!depth.only_below)
    mpz_set_ui (pd_distribution_at (one_die, PD_WHOLE (depth.depth + 1)), 1);
  for (guint e = 0; ending->die->n > 0 && e + depth.only_below <= depth.depth; e++)
    mpz_pow_ui (pd_distribution_at (one_die, PD_WHOLE (exploding->most + 1 + e)),
                ending->die->out_of, depth.depth - e);
  mpz_pow_ui (one_die->out_of, ending->die->out_of, depth.depth + 1);

  g_autoptr (PdDistribution) finished = pd_distribution_finish (one_die);

  self->sizes = pd_distribution_repeat (finished, count);
  return self->sizes != NULL;
}

void
pd_extra_dice_clear (PdExtraDice *self)
{
  g_clear_pointer (&self->kinds[0].die, pd_distribution_unref);
  g_clear_pointer (&self->kinds[1].die, pd_distribution_unref);
  g_clear_pointer (&self->sizes, pd_distribution_unref);
}

static PdDistribution *
keep_with_extra_dice (PdLimiter *limiter, const PdDie *die, gint64 count, PdDepthLimit depth)
{
  g_auto (PdExtraDice) extra = { 0 };

  if (!pd_extra_dice_init (&extra, limiter, die, count, depth))
    return NULL;

  PdDistribution *self =
      pd_distribution_keep (die->pool, extra.kinds, G_N_ELEMENTS (extra.kinds), extra.sizes);

  if (self != NULL)
    mpz_set (self->out_of, extra.sizes->out_of);
  return self;
}

static gboolean
is_plain (const PdDistribution *die)
{
  return die->n > 1 && mpz_cmp_ui (die->out_of, die->n) == 0 && pd_distribution_is_range (die);
}

/* Returns: a lower bound on the time that pd_distribution_keep() takes to add up @kept like dice.
 *   After f faces, j kept dice have more than j(f − 1) totals, and each goes on in @kept − j ways.
 */
static double
bound_cost_of_keeping (double kept, double faces)
{
  return (pow (kept, 3) - kept) / 6 * pow (MAX (faces - 3, 0), 2) / 2 * pd_cost_of_product (0, 0);
}

PdDistribution *
pd_distribution_keep_fixed (const PdPool *pool, const PdDieKind *kinds, guint n_kinds)
{
  const PdDistribution *first = kinds[0].die;
  gint64 all = 1, size = 0, from, to;
  g_auto (mpz_t) power;

  mpz_init (power);
  for (guint i = 0; i < n_kinds; i++) {
    size += kinds[i].most;

    /* A pool with more make-ups than 63 bits can number would take far too long. */
    if (__builtin_mul_overflow (all, kinds[i].most + 1, &all) &&
        !pd_limiter_check_time (first->limiter, INFINITY))
      return NULL;
  }

  pd_pool_find_kept (pool, size, &from, &to);
  if (n_kinds == 1 && from < to && scores_face_value (pool)) {
    if ((from == 0 || to == size) && is_plain (first))
      return pd_distribution_keep_plain (first->limiter, size, first->totals[0].num,
                                         (gint64) first->n, to - from, from == 0);
    if (!pd_limiter_check_time (first->limiter, bound_cost_of_keeping (to - from, first->n)))
      return NULL;
  }

  g_autoptr (PdDistribution) sizes =
      pd_distribution_new_constant (first->limiter, PD_WHOLE (all - 1));
  PdDistribution *self = pd_distribution_keep (pool, kinds, n_kinds, sizes);

  for (guint i = 0; self != NULL && i < n_kinds; i++) {
    mpz_pow_ui (power, kinds[i].die->out_of, kinds[i].most);
    mpz_mul (self->out_of, self->out_of, power);
  }

  return self;
}

static gboolean
keeps_all (const PdPool *pool, gint64 size)
{
  gint64 from, to;

  pd_pool_find_kept (pool, size, &from, &to);
  return to - from == size;
}

PdDistribution *
pd_distribution_dice (PdLimiter *limiter, const PdDie *die, gint64 count, PdDepthLimit depth)
{
  const PdPool *pool = die->pool;
  gboolean adds_dice = pd_pool_adds_dice (pool);

  if (count == 0)
    return pd_distribution_new_constant (limiter, PD_WHOLE (0));
  depth = limit_depth (pool, depth);

  gboolean drops_dice = !keeps_all (pool, adds_dice ? count * (depth.depth + 1) : count);

  if (drops_dice && adds_dice)
    return keep_with_extra_dice (limiter, die, count, depth);

  g_autoptr (PdDistribution) one = pd_distribution_die (limiter, die, depth);

  if (one == NULL)
    return NULL;
  if (drops_dice)
    return pd_distribution_keep_fixed (pool, &(PdDieKind){ one, count }, 1);
  if (!adds_dice && !pd_distribution_replace (&one, score (pool, one)))
    return NULL;
  return pd_distribution_repeat (one, count);
}

PdDistribution *
pd_distribution_dice_below_depth (PdLimiter *limiter, const PdDie *die, gint64 count, guint depth)
{
  g_autoptr (PdDistribution) self = pd_distribution_new_constant (limiter, PD_WHOLE (0));

  if (count == 0)
    return g_steal_pointer (&self);

  g_autoptr (PdDistribution) exploding = list_faces (limiter, die, EXPLODING_FACES);

  if (exploding == NULL)
    return NULL;

  pd_distribution_sum_ways (exploding, self->ways[0]);
  mpz_pow_ui (self->ways[0], self->ways[0], depth);
  mpz_pow_ui (self->out_of, exploding->out_of, depth);
  mpz_sub (self->ways[0], self->out_of, self->ways[0]);
  return pd_distribution_repeat (self, count);
}

guint
pd_die_kinds_collect (PdDieKind *kinds, PdDistribution *const *members, guint n)
{
  guint n_kinds = 0;

  for (guint i = 0; i < n; i++) {
    guint k = 0;

    while (k < n_kinds && !pd_distribution_equal (kinds[k].die, members[i]))
      k++;
    kinds[k] = (PdDieKind){ members[i], kinds[k].most + 1 };
    n_kinds = MAX (n_kinds, k + 1);
  }

  return n_kinds;
}

PdDistribution *
pd_distribution_group (const PdPool *pool, PdDistribution *const *members)
{
  guint n = pool->members->len;

  if (keeps_all (pool, n)) {
    g_autoptr (PdDistribution) sum =
        pd_distribution_new_constant (members[0]->limiter, PD_WHOLE (0));

    for (guint i = 0; i < n; i++) {
      g_autoptr (PdDistribution) scored = score (pool, members[i]);

      if (scored == NULL ||
          !pd_distribution_replace (&sum, pd_distribution_combine (PD_NODE_ADD, sum, scored)))
        return NULL;
    }

    return g_steal_pointer (&sum);
  }

  g_autofree PdDieKind *kinds = g_new0 (PdDieKind, n);

  return pd_distribution_keep_fixed (pool, kinds, pd_die_kinds_collect (kinds, members, n));
}
