/* The highest k of n plain dice with faces from 0 to s − 1, in O(k²s) operations.
 *
 * Say that the kth highest die shows t, and j < k dice show more. Which dice those are, and what
 * the others show, can be chosen in c(t, j) = C(n, j)·F(n − j) ways, where F(m) counts the ways for
 * m dice to show at most t with no more than d = n − k of them below it:
 *
 *   F(d) = (t + 1)ᵈ        F(m + 1) = (t + 1)·F(m) − C(m, d)·tᵈ⁺¹
 *
 * Each of the j dice adds from 1 to s − 1 − t more, so the polynomial of the totals is
 *
 *   Σⱼ (1 − x)⁻ʲ Σₜ c(t, j)·x^(kt + j)·(1 − x^(s − 1 − t))ʲ
 *
 * The last power has only j + 1 terms, and dividing by 1 − x is a running sum, so Horner's rule
 * takes the outer sum in k passes.
 */

#include "pd-distribution.h"

#include <math.h>

/* Adds @ways·x^@start·(1 − x^@gap)ʲ, as far as there are totals. @row holds C(j, i). */
static void
add_terms (PdDistribution *self, const mpz_t ways, gint64 start, gint64 gap, gint64 j, mpz_t *row)
{
  for (gint64 i = 0; i <= j && start + i * gap < (gint64) self->n; i++) {
    if (i % 2 == 0)
      mpz_addmul (self->ways[start + i * gap], ways, row[i]);
    else
      mpz_submul (self->ways[start + i * gap], ways, row[i]);
  }
}

static gboolean
count_ways (PdDistribution *self, gint64 n, gint64 s, gint64 k)
{
  g_autoptr (PdDistribution) f = pd_distribution_new (self->limiter);
  g_autoptr (PdDistribution) powers = pd_distribution_new (self->limiter);
  g_autoptr (PdDistribution) row = pd_distribution_new (self->limiter);
  g_auto (mpz_t) above, below, ways;
  gint64 d = n - k;

  mpz_inits (above, below, ways, NULL);
  for (gint64 t = 0; t < s; t++) {
    mpz_ui_pow_ui (pd_distribution_at (f, PD_WHOLE (t)), t + 1, d);
    mpz_mul_ui (pd_distribution_at (powers, PD_WHOLE (t)), f->ways[MAX (t - 1, 0)], t);
    if (!pd_limiter_tick (self->limiter))
      return FALSE;
  }
  for (gint64 i = 0; i < k; i++)
    mpz_set_ui (pd_distribution_at (row, PD_WHOLE (i)), 1);

  for (gint64 j = k - 1; j >= 0; j--) {
    mpz_bin_uiui (above, n, j);
    mpz_bin_uiui (below, n - j - 1, d);
    for (gint64 i = 1; i <= j; i++) {
      mpz_mul_ui (row->ways[i], row->ways[i - 1], j - i + 1);
      mpz_divexact_ui (row->ways[i], row->ways[i], i);
    }

    for (gint64 t = 0; t < s; t++) {
      mpz_mul_ui (f->ways[t], f->ways[t], t + 1);
      mpz_submul (f->ways[t], below, powers->ways[t]);
      mpz_mul (ways, above, f->ways[t]);
      add_terms (self, ways, k * t + j, s - 1 - t, j, row->ways);
      if (!pd_limiter_tick (self->limiter))
        return FALSE;
    }

    for (gsize i = 1; j > 0 && i < self->n; i++)
      mpz_add (self->ways[i], self->ways[i], self->ways[i - 1]);
    if (!pd_limiter_poll (self->limiter))
      return FALSE;
  }

  return TRUE;
}

PdDistribution *
pd_distribution_keep_plain (PdLimiter *limiter, gint64 dice, gint64 lowest, gint64 sides,
                            gint64 kept, gboolean highest)
{
  double n_totals = kept * (sides - 1.0) + 1;
  double bits = dice * log2 (sides);
  double cost = kept * n_totals * pd_cost_of_product (bits, kept / 2.0) / 2 +
                sides * pd_cost_of_product (bits, bits);
  PdValue low, high;

  if (!pd_limiter_apply (limiter, PD_NODE_MULTIPLY, PD_WHOLE (lowest), PD_WHOLE (kept), &low) ||
      !pd_limiter_apply (limiter, PD_NODE_MULTIPLY, PD_WHOLE (lowest + (sides - 1)),
                         PD_WHOLE (kept), &high) ||
      !pd_limiter_check_memory (limiter, n_totals + 2.0 * sides, bits + kept) ||
      !pd_limiter_spend_time (limiter, cost))
    return NULL;

  g_autoptr (PdDistribution) self =
      pd_distribution_new_range (limiter, low.num, 1, (gsize) n_totals);

  if (self == NULL || !count_ways (self, dice, sides, kept))
    return NULL;

  /* The lowest dice are the highest, on dice that are numbered backwards. */
  for (gsize i = 0; !highest && i < self->n / 2; i++)
    mpz_swap (self->ways[i], self->ways[self->n - 1 - i]);
  mpz_ui_pow_ui (self->out_of, sides, dice);
  return pd_distribution_finish (self);
}
