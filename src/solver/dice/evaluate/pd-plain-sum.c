/* The sum of plain dice of several sizes, N in all, of which nᵢ have sᵢ sides.
 *
 * The ways a[k] to exceed the minimum by k are the coefficients of Π ((1 − x^sᵢ) / (1 − x))^nᵢ, and
 * its logarithmic derivative gives
 *
 *   k·a[k] = N·(a[k−1] + a[k−2] + …) − Σ nᵢsᵢ·(a[k−sᵢ] + a[k−2sᵢ] + …)
 *
 * With the sums in brackets kept as running sums, a total costs one small product for each size. A
 * plain die is symmetric, so half the counts mirror the rest, and a subtracted die only moves the
 * minimum.
 */

#include "pd-distribution.h"

#include <math.h>

/* @strides holds the running sums: for each number of sides s up to half the range of totals, one
 * sum for each remainder modulo s. */
static gboolean
count_ways (PdDistribution *self, const PdDiceTerm *terms, guint n, mpz_t *strides)
{
  gint64 half = (gint64) (self->n - 1) / 2;
  mpz_t *a = self->ways;
  gulong dice = 0;
  g_auto (mpz_t) before;

  mpz_init (before);
  for (guint i = 0; i < n; i++)
    dice += terms[i].dice;
  mpz_set_ui (a[0], 1);
  mpz_set_ui (a[self->n - 1], 1);

  for (gint64 k = 1; k <= half; k++) {
    mpz_t *sums = strides;

    mpz_add (before, before, a[k - 1]);
    mpz_mul_ui (a[k], before, dice);

    for (guint i = 0; i < n; i++) {
      gint64 s = terms[i].sides;

      if (k >= s) {
        mpz_add (sums[k % s], sums[k % s], a[k - s]);
        mpz_submul_ui (a[k], sums[k % s], terms[i].dice * s);
      }
      sums += s <= half ? s : 0;
    }

    mpz_divexact_ui (a[k], a[k], k);
    mpz_set (a[self->n - 1 - k], a[k]);
    if (!pd_limiter_tick (self->limiter))
      return FALSE;
  }

  return TRUE;
}

PdDistribution *
pd_distribution_plain_dice (PdLimiter *limiter, const PdDiceTerm *terms, guint n)
{
  double n_totals = 1, n_strides = 0, bits = 0;
  gint64 lowest = 0;
  g_auto (mpz_t) power;

  mpz_init (power);
  for (guint i = 0; i < n; i++) {
    n_totals += terms[i].dice * (terms[i].sides - 1.0);
    bits += terms[i].dice * log2 (terms[i].sides);
  }
  for (guint i = 0; i < n; i++)
    n_strides += terms[i].sides <= n_totals / 2 ? terms[i].sides : 0;

  if (!pd_limiter_check_memory (limiter, n_totals + n_strides, bits) ||
      !pd_limiter_spend_time (limiter, n_totals * (n + 2) * pd_cost_of_product (bits, 0)))
    return NULL;

  for (guint i = 0; i < n; i++)
    lowest += terms[i].dice * (terms[i].subtracted ? -terms[i].sides : 1);

  /* The second is used only as an array of integers that frees itself. */
  g_autoptr (PdDistribution) self =
      pd_distribution_new_range (limiter, lowest, 1, (gsize) n_totals);
  g_autoptr (PdDistribution) strides =
      self != NULL ? pd_distribution_new_range (limiter, 0, 1, (gsize) n_strides) : NULL;

  if (strides == NULL || !count_ways (self, terms, n, strides->ways))
    return NULL;

  for (guint i = 0; i < n; i++) {
    mpz_ui_pow_ui (power, terms[i].sides, terms[i].dice);
    mpz_mul (self->out_of, self->out_of, power);
  }

  return pd_distribution_finish (self);
}
