#include "pd-odds.h"

#include "dice/syntax/pd-syntax-tree.h"
#include "pd-gcd.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define TOTALS_BETWEEN_CHECKS 1024

PdOdds *
pd_odds_new (gint64 lowest, gsize n)
{
  PdOdds *self = g_atomic_rc_box_new0 (PdOdds);

  self->n = n;
  self->totals = g_new (gint64, n);
  self->ways = g_new (mpz_t, n);
  for (gsize i = 0; i < n; i++) {
    self->totals[i] = lowest + (gint64) i;
    mpz_init (self->ways[i]);
  }
  mpz_init (self->out_of);
  mpq_inits (self->mean, self->variance, self->at_depth, self->at_cap, NULL);

  return self;
}

void
pd_odds_compute_moments (PdOdds *self, PdSolveMonitor *monitor)
{
  g_auto (mpz_t) term, total;
  g_auto (mpq_t) square;

  mpz_inits (term, total, NULL);
  mpq_init (square);

  for (gsize i = 0; i < self->n; i++) {
    if (i % TOTALS_BETWEEN_CHECKS == 0 && !pd_solve_monitor_check (monitor))
      break;

    mpz_set_si (total, self->totals[i]);
    mpz_mul (term, self->ways[i], total);
    mpz_add (self->out_of, self->out_of, self->ways[i]);
    mpz_add (mpq_numref (self->mean), mpq_numref (self->mean), term);
    mpz_addmul (mpq_numref (self->variance), term, total);
  }

  /* The variance is the mean of the squares minus the square of the mean. */
  if (monitor->stop == PD_STOP_NONE) {
    mpq_set_den (self->mean, self->out_of);
    mpq_set_den (self->variance, self->out_of);
    mpq_canonicalize (self->mean);
    mpq_canonicalize (self->variance);
    mpq_mul (square, self->mean, self->mean);
    mpq_sub (self->variance, self->variance, square);
  }
}

void
pd_odds_record_usage (const PdOdds *self, PdOptions *options)
{
  options->seconds_spent += self->seconds;
  for (gsize i = 0; i < self->n; i++)
    options->bytes_held += PD_BYTES_PER_TOTAL + mpz_size (self->ways[i]) * sizeof (mp_limb_t);
}

static gboolean
is_named (const PdOdds *self)
{
  return self->roll != NULL && self->roll->outcomes->len > 0;
}

gboolean
pd_odds_ensure_numbers (const PdOdds *self, GError **error)
{
  if (is_named (self))
    g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID,
                         _ ("A duel needs numbers, but a roll has named outcomes"));
  return !is_named (self);
}

gsize
pd_odds_search (const PdOdds *self, gint64 total)
{
  gsize low = 0;
  gsize high = self->n;

  while (low < high) {
    gsize middle = low + (high - low) / 2;

    if (self->totals[middle] < total)
      low = middle + 1;
    else
      high = middle;
  }

  return low;
}

guint64
pd_odds_find_step (const PdOdds *self)
{
  guint64 step = 0;

  for (gsize i = 1; i < self->n && step != 1; i++)
    step = pd_gcd ((guint64) self->totals[i] - (guint64) self->totals[i - 1], step);
  return step;
}

int
pd_totals_compare (gconstpointer a, gconstpointer b)
{
  gint64 one = *(const gint64 *) a, other = *(const gint64 *) b;

  return (one > other) - (one < other);
}

void
pd_totals_sort_distinct (GArray *totals)
{
  gint64 *all = (gint64 *) totals->data;
  guint n = 0;

  g_array_sort (totals, pd_totals_compare);
  for (guint i = 0; i < totals->len; i++) {
    if (n == 0 || all[i] != all[n - 1])
      all[n++] = all[i];
  }

  g_array_set_size (totals, n);
}

double
pd_integer_log2 (const mpz_t integer)
{
  long exponent;
  double mantissa = mpz_get_d_2exp (&exponent, integer);

  return exponent + log2 (mantissa);
}

double
pd_ratio_estimate (const mpz_t numerator, const mpz_t denominator)
{
  long num_exponent, den_exponent;
  double ratio =
      mpz_get_d_2exp (&num_exponent, numerator) / mpz_get_d_2exp (&den_exponent, denominator);

  return ldexp (ratio, (int) (num_exponent - den_exponent));
}

char *
pd_integer_to_string (const mpz_t integer)
{
  return mpz_get_str (g_malloc (mpz_sizeinbase (integer, 10) + 2), 10, integer);
}

char *
pd_fraction_to_string (const mpq_t fraction)
{
  gsize digits =
      mpz_sizeinbase (mpq_numref (fraction), 10) + mpz_sizeinbase (mpq_denref (fraction), 10);

  return mpq_get_str (g_malloc (digits + 3), 10, fraction);
}

/**
 * pd_odds_ref:
 * @self: odds
 *
 * Returns: (transfer full): @self
 */
PdOdds *
pd_odds_ref (PdOdds *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
odds_clear (gpointer data)
{
  PdOdds *self = data;

  for (gsize i = 0; i < self->n; i++)
    mpz_clear (self->ways[i]);
  g_free (self->ways);
  g_free (self->totals);
  mpz_clear (self->out_of);
  mpq_clears (self->mean, self->variance, self->at_depth, self->at_cap, NULL);
  g_clear_pointer (&self->roll, pd_roll_unref);
}

/**
 * pd_odds_unref:
 * @self: (transfer full): odds
 */
void
pd_odds_unref (PdOdds *self)
{
  g_atomic_rc_box_release_full (self, odds_clear);
}

/**
 * pd_odds_get_n_totals:
 * @self: odds
 *
 * Returns: how many totals can be rolled; at least 1, except for an empty output of a program
 */
gsize
pd_odds_get_n_totals (const PdOdds *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n;
}

/**
 * pd_odds_get_total:
 * @self: odds
 * @index: which of the possible totals, from 0 for the lowest
 *
 * Returns: that total. Named outcomes are numbered from 0, in the order in which they are written
 */
gint64
pd_odds_get_total (const PdOdds *self, gsize index)
{
  g_return_val_if_fail (self != NULL && index < self->n, 0);

  return self->totals[index];
}

/**
 * pd_odds_get_name:
 * @self: odds
 * @index: which of the possible outcomes, from 0 for the one that is written first
 *
 * Returns: (nullable): its name, or %NULL if the roll gives numbers
 */
const char *
pd_odds_get_name (const PdOdds *self, gsize index)
{
  g_return_val_if_fail (self != NULL && index < self->n, NULL);

  return is_named (self) ? self->roll->outcomes->pdata[self->totals[index]] : NULL;
}

/**
 * pd_odds_dup_ways:
 * @self: odds
 * @index: which of the possible totals, from 0 for the lowest
 *
 * Returns: (transfer full): the ways to roll it, out of pd_odds_dup_out_of()
 */
char *
pd_odds_dup_ways (const PdOdds *self, gsize index)
{
  g_return_val_if_fail (self != NULL && index < self->n, NULL);

  return pd_integer_to_string (self->ways[index]);
}

/**
 * pd_odds_dup_out_of:
 * @self: odds
 *
 * Returns: (transfer full): the sum of the ways of all totals
 */
char *
pd_odds_dup_out_of (const PdOdds *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return pd_integer_to_string (self->out_of);
}

/**
 * pd_odds_dup_mean:
 * @self: odds
 *
 * Returns: (transfer full) (nullable): the mean total, in lowest terms: "45/2", or "21". %NULL for
 *   named outcomes
 */
char *
pd_odds_dup_mean (const PdOdds *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return is_named (self) ? NULL : pd_fraction_to_string (self->mean);
}

/**
 * pd_odds_dup_variance:
 * @self: odds
 *
 * Returns: (transfer full) (nullable): the variance of the total, in lowest terms. %NULL for named
 *   outcomes
 */
char *
pd_odds_dup_variance (const PdOdds *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return is_named (self) ? NULL : pd_fraction_to_string (self->variance);
}

/**
 * pd_odds_dup_chance_at_cap:
 * @self: odds
 *
 * Returns: (transfer full): the chance that some rounds() in the roll gives 100, which stands for
 *   100 or more, in lowest terms
 */
char *
pd_odds_dup_chance_at_cap (const PdOdds *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return pd_fraction_to_string (self->at_cap);
}

/**
 * pd_odds_get_rolls:
 * @self: odds
 *
 * Returns: how many real rolls an estimate comes from, or 0 if the odds are exact
 */
guint64
pd_odds_get_rolls (const PdOdds *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->rolls;
}
