/* The exact numbers of a portfolio. Not installed. */

#pragma once

#include "paydirt.h"

/* An integer that stands for itself times 10^-places. The places belong to the gold or to a limit.
 * 128 bits hold a spreadsheet's 17 digits even where large and small numbers share a column. */
typedef __int128 PdAmount;

/* No sum over a plan is as large as this, so it also stands for "no bound". */
#define PD_AMOUNT_MAX ((PdAmount) 1 << 120)

/* Returns: (transfer full): an exact decimal without trailing zeros: "2850.75" */
PD_EXPORT char *pd_amount_format (PdAmount amount, int places);

/* For drawing only. */
PD_EXPORT double pd_amount_to_double (PdAmount amount, int places);

/* Reads @n decimals at the fewest places that keep them all exact. A NULL @texts means 1 for each,
 * and a NULL text means 0. An error's position is the index of the text.
 *
 * Returns: (transfer full) (nullable): the amounts */
PdAmount *pd_amounts_parse (const char *const *texts, gsize n, int *places, GError **error);

/* Division by a positive @divisor, rounded down and up. */
static inline PdAmount
pd_amount_floor (PdAmount amount, PdAmount divisor)
{
  return divisor == 1 ? amount : amount / divisor - (amount % divisor < 0);
}

static inline PdAmount
pd_amount_ceil (PdAmount amount, PdAmount divisor)
{
  return -pd_amount_floor (-amount, divisor);
}

/* The greatest common divisor of the magnitudes. */
PdAmount pd_amount_gcd (PdAmount a, PdAmount b);
