/* Numbers and dice are counted apart, so that a number costs one addition. The ways of the dice are
 * kept over the least common multiple of their denominators. */

#include "pd-mixture.h"

#define STEPS_PER_NUMBER 6
#define STEPS_PER_NEW_TOTAL 100

/* Short counts of numbers stay as they are, so that a function of 3d6 is still out of 216. */
#define MOST_LIMBS_UNREDUCED 4

struct _PdMixture {
  PdRuntime *runtime;
  PdDistribution *numbers;
  PdDistribution *dice; /* Its `out_of` is the common denominator. */
  double bytes;         /* Of both, which the limiter does not count until they are finished. */
};

PdMixture *
pd_mixture_new (PdRuntime *runtime)
{
  PdMixture *self = g_new (PdMixture, 1);

  *self = (PdMixture){ runtime, pd_distribution_new (&runtime->limiter),
                       pd_distribution_new (&runtime->limiter) };
  return self;
}

void
pd_mixture_free (PdMixture *self)
{
  self->runtime->limiter.bytes -= self->bytes;
  pd_distribution_unref (self->numbers);
  pd_distribution_unref (self->dice);
  g_free (self);
}

/* Records the cost of @n new totals with ways about as long as @ways. */
static void
count_new_totals (PdMixture *self, gsize n, mpz_srcptr ways)
{
  double bytes = (double) n * (PD_BYTES_PER_TOTAL + mpz_size (ways) * sizeof (mp_limb_t));

  self->bytes += bytes;
  self->runtime->limiter.bytes += bytes;
  self->runtime->steps += n * STEPS_PER_NEW_TOTAL;
}

static gboolean
add_dice (PdMixture *self, PdDatum dice, mpz_srcptr weight, mpz_srcptr factor)
{
  g_autoptr (PdDistribution) totals = pd_datum_to_totals (self->runtime, dice);
  gsize n_before = self->dice->n;
  g_auto (mpz_t) share;

  mpz_init_set (share, weight);
  if (factor != NULL)
    mpz_mul (share, share, factor);
  if (totals == NULL || !pd_distribution_mix (self->dice, totals, share))
    return FALSE;

  count_new_totals (self, self->dice->n - n_before, self->dice->out_of);
  return TRUE;
}

gboolean
pd_mixture_add (PdMixture *self, PdDatum result, mpz_srcptr weight, mpz_srcptr factor)
{
  gint64 sum = result.number;

  if (result.kind == PD_DATUM_DICE)
    return pd_datum_is_empty_die (result) || add_dice (self, result, weight, factor);
  if (result.kind == PD_DATUM_SEQUENCE && !pd_datum_sum (self->runtime, result, &sum))
    return FALSE;

  mpz_ptr ways = pd_distribution_at (self->numbers, PD_WHOLE (sum));
  gboolean is_new = mpz_sgn (ways) == 0;

  if (factor != NULL)
    mpz_addmul (ways, weight, factor);
  else
    mpz_add (ways, ways, weight);

  self->runtime->steps +=
      STEPS_PER_NUMBER + mpz_size (ways) * (factor != NULL ? mpz_size (factor) : 1) / 8;
  if (is_new)
    count_new_totals (self, 1, ways);
  return TRUE;
}

/* Divides the ways by what they have in common, which would otherwise grow with each call. */
static gboolean
reduce (PdDistribution *die)
{
  double bits = pd_distribution_get_bits (die);
  g_auto (mpz_t) common;

  mpz_init_set (common, die->out_of);
  for (gsize i = 0; i < die->n && mpz_cmp_ui (common, 1) > 0; i++) {
    if (!pd_limiter_spend_time (die->limiter,
                                2 * pd_cost_of_product (bits, mpz_sizeinbase (common, 2))))
      return FALSE;
    mpz_gcd (common, common, die->ways[i]);
  }

  for (gsize i = 0; i < die->n && mpz_cmp_ui (common, 1) > 0; i++) {
    if (!pd_limiter_tick (die->limiter))
      return FALSE;
    mpz_divexact (die->ways[i], die->ways[i], common);
  }

  mpz_divexact (die->out_of, die->out_of, common);
  return TRUE;
}

PdDatum
pd_mixture_finish (PdMixture *self)
{
  gboolean has_dice = self->dice->n > 0;
  PdDistribution *die = has_dice ? self->dice : self->numbers;

  self->runtime->limiter.bytes -= self->bytes;
  self->bytes = 0;
  if (die->n == 0)
    return pd_dice_new_empty (self->runtime);
  if (has_dice && !pd_distribution_add_weighted (die, self->numbers, 0, die->out_of))
    return PD_NOTHING;

  pd_distribution_sum_ways (die, die->out_of);
  if (!pd_limiter_check_memory (die->limiter, die->n, pd_distribution_get_bits (die)) ||
      ((has_dice || mpz_size (die->out_of) > MOST_LIMBS_UNREDUCED) && !reduce (die)))
    return PD_NOTHING;
  return pd_dice_new (self->runtime, 1, pd_distribution_finish (die));
}
