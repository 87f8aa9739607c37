/* Prefix sums of a roll's odds, which count the ways to roll any range of totals in nearly constant
 * time. */

#pragma once

#include "dice/evaluate/pd-odds.h"
#include "dice/pd-range.h"

typedef enum {
  PD_COUNT_EXACTLY,
  PD_COUNT_AT_LEAST,
  PD_COUNT_AT_MOST,
} PdCounting;

static inline PdRange
pd_range_at (PdCounting counting, gint64 total)
{
  return (PdRange){ counting == PD_COUNT_AT_MOST ? G_MININT64 : total,
                    counting == PD_COUNT_AT_LEAST ? G_MAXINT64 : total };
}

/* The totals on either side of @total. There are none, so that `low` is above `high`, if it is the
 * last that 64 bits can hold. */
static inline PdRange
pd_range_below (gint64 total)
{
  return total > G_MININT64 ? (PdRange){ G_MININT64, total - 1 } : (PdRange){ 1, 0 };
}

static inline PdRange
pd_range_above (gint64 total)
{
  return total < G_MAXINT64 ? (PdRange){ total + 1, G_MAXINT64 } : (PdRange){ 1, 0 };
}

/* The indices from `first` up to but not including `end`. */
typedef struct {
  gsize first;
  gsize end;
} PdIndices;

typedef struct {
  PdOdds *odds;
  gint64 median; /* The lowest total with half or more of the ways at or below it. */
  mpz_t before[];
} PdPrefixSums;

PdPrefixSums *pd_prefix_sums_new (PdOdds *odds);
void pd_prefix_sums_free (PdPrefixSums *self);

/* Returns: where the possible totals in @range are in the odds */
PdIndices pd_prefix_sums_find (const PdPrefixSums *self, PdRange range);

void pd_prefix_sums_count (const PdPrefixSums *self, PdRange range, mpz_t ways);
double pd_prefix_sums_chance (const PdPrefixSums *self, PdRange range);

/* The first total with at least @chance at or below it. */
gint64 pd_prefix_sums_find_quantile (const PdPrefixSums *self, double chance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdPrefixSums, pd_prefix_sums_free)
