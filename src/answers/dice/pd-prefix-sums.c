/* A prefix sum for every total would double the memory, so `before` has only every 32nd. */

#include "pd-prefix-sums.h"

#define INTERVAL 32

PdPrefixSums *
pd_prefix_sums_new (PdOdds *odds)
{
  PdPrefixSums *self = g_malloc (sizeof (PdPrefixSums) + (odds->n / INTERVAL + 1) * sizeof (mpz_t));

  self->odds = pd_odds_ref (odds);
  mpz_init (self->before[0]);
  for (gsize k = 1; k <= odds->n / INTERVAL; k++) {
    mpz_init_set (self->before[k], self->before[k - 1]);
    for (gsize i = (k - 1) * INTERVAL; i < k * INTERVAL; i++)
      mpz_add (self->before[k], self->before[k], odds->ways[i]);
  }

  self->median = pd_prefix_sums_find_quantile (self, 0.5);
  return self;
}

void
pd_prefix_sums_free (PdPrefixSums *self)
{
  for (gsize k = 0; k <= self->odds->n / INTERVAL; k++)
    mpz_clear (self->before[k]);
  pd_odds_unref (self->odds);
  g_free (self);
}

static void
count_before (const PdPrefixSums *self, gsize index, mpz_t ways)
{
  mpz_set (ways, self->before[index / INTERVAL]);
  for (gsize i = index - index % INTERVAL; i < index; i++)
    mpz_add (ways, ways, self->odds->ways[i]);
}

PdIndices
pd_prefix_sums_find (const PdPrefixSums *self, PdRange range)
{
  const PdOdds *odds = self->odds;

  return (PdIndices){ pd_odds_search (odds, range.low),
                      range.high < G_MAXINT64 ? pd_odds_search (odds, range.high + 1) : odds->n };
}

void
pd_prefix_sums_count (const PdPrefixSums *self, PdRange range, mpz_t ways)
{
  PdIndices found = pd_prefix_sums_find (self, range);
  g_auto (mpz_t) lower;

  mpz_init (lower);
  if (found.end <= found.first + 1) {
    mpz_set (ways, found.end > found.first ? self->odds->ways[found.first] : lower);
    return;
  }

  count_before (self, found.first, lower);
  count_before (self, found.end, ways);
  mpz_sub (ways, ways, lower);
}

double
pd_prefix_sums_chance (const PdPrefixSums *self, PdRange range)
{
  g_auto (mpz_t) ways;

  mpz_init (ways);
  pd_prefix_sums_count (self, range, ways);
  return pd_ratio_estimate (ways, self->odds->out_of);
}

gint64
pd_prefix_sums_find_quantile (const PdPrefixSums *self, double chance)
{
  gsize low = 0, high = self->odds->n - 1;
  g_auto (mpq_t) needed;
  g_auto (mpz_t) ways;

  mpz_init (ways);
  mpq_init (needed);
  mpq_set_d (needed, chance);
  mpz_mul (mpq_numref (needed), mpq_numref (needed), self->odds->out_of);
  mpz_cdiv_q (mpq_numref (needed), mpq_numref (needed), mpq_denref (needed));

  while (low < high) {
    gsize middle = low + (high - low) / 2;

    count_before (self, middle + 1, ways);
    if (mpz_cmp (ways, mpq_numref (needed)) >= 0)
      high = middle;
    else
      low = middle + 1;
  }

  return self->odds->totals[low];
}
