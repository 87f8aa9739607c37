/* Operators on independent rolls with n and m totals.
 *
 * Any operator can be applied to all nm pairs. Comparisons, min and max need only n + m steps, with
 * running sums, and a sum of closely spaced totals is one product of polynomials.
 */

#include "pd-distribution.h"

#include "pd-gcd.h"

#include <math.h>

/* Making a new total, finding its place and sorting it. */
#define SECONDS_PER_TOTAL 4e-7

PdDistribution *
pd_distribution_map (PdNodeKind kind, const PdDistribution *a)
{
  PdLimiter *limiter = a->limiter;
  g_autoptr (PdDistribution) self = pd_distribution_new (limiter);

  if (!pd_limiter_check_memory (limiter, a->n, pd_distribution_get_bits (a)) ||
      !pd_limiter_spend_time (limiter, a->n * pd_cost_of_product (pd_distribution_get_bits (a), 0)))
    return NULL;

  for (gsize k = 0; k < a->n; k++) {
    gsize i = kind == PD_NODE_NEGATE ? a->n - 1 - k : k;
    PdValue total;

    if (!pd_limiter_apply (limiter, kind, a->totals[i], PD_WHOLE (0), &total) ||
        !pd_limiter_tick (limiter))
      return NULL;

    mpz_ptr ways = pd_distribution_at (self, total);

    mpz_add (ways, ways, a->ways[i]);
  }

  mpz_set (self->out_of, a->out_of);
  return pd_distribution_finish (self);
}

static double
cost_of_pair (const PdDistribution *a, const PdDistribution *b)
{
  return pd_cost_of_product (pd_distribution_get_bits (a), pd_distribution_get_bits (b));
}

/* Returns: (nullable): an empty distribution, if the limits allow @n totals and @pairs products */
static PdDistribution *
new_result (const PdDistribution *a, const PdDistribution *b, double n, double pairs)
{
  if (!pd_limiter_check_memory (a->limiter, n,
                                pd_distribution_get_bits (a) + pd_distribution_get_bits (b)) ||
      !pd_limiter_spend_time (a->limiter, pairs * cost_of_pair (a, b) + n * SECONDS_PER_TOTAL))
    return NULL;

  PdDistribution *self = pd_distribution_new (a->limiter);

  mpz_mul (self->out_of, a->out_of, b->out_of);
  return self;
}

/* For each total t of @a, counts the ways in which @a rolls t and t has @relation to the total of
 * @b. Adds them to @self under the total @only, or under t if @only is NULL. */
static gboolean
count_where (PdDistribution *self, PdRelation relation, const PdDistribution *a,
             const PdDistribution *b, const PdValue *only)
{
  g_auto (mpz_t) lower, higher, matching;

  mpz_inits (lower, higher, matching, NULL);
  pd_distribution_sum_ways (b, higher);

  for (gsize i = 0, j = 0; i < a->n; i++) {
    for (; j < b->n && pd_value_compare (b->totals[j], a->totals[i]) == PD_LESS; j++) {
      mpz_add (lower, lower, b->ways[j]);
      mpz_sub (higher, higher, b->ways[j]);
    }

    mpz_mul_ui (matching, lower, (relation & PD_GREATER) != 0);
    mpz_addmul_ui (matching, higher, (relation & PD_LESS) != 0);

    /* `higher` still includes an equal total. */
    if (j < b->n && pd_value_compare (b->totals[j], a->totals[i]) == PD_EQUAL) {
      mpz_submul_ui (matching, b->ways[j], (relation & PD_LESS) != 0);
      mpz_addmul_ui (matching, b->ways[j], (relation & PD_EQUAL) != 0);
    }

    mpz_addmul (pd_distribution_at (self, only != NULL ? *only : a->totals[i]), a->ways[i],
                matching);
    if (!pd_limiter_tick (self->limiter))
      return FALSE;
  }

  return TRUE;
}

PdDistribution *
pd_distribution_compare (PdRelation relation, const PdDistribution *a, const PdDistribution *b)
{
  g_autoptr (PdDistribution) self = new_result (a, b, 2, 2.0 * (a->n + b->n));
  PdRelation opposite = relation ^ (PD_LESS | PD_EQUAL | PD_GREATER);

  if (self == NULL || !count_where (self, opposite, a, b, &PD_WHOLE (0)) ||
      !count_where (self, relation, a, b, &PD_WHOLE (1)))
    return NULL;
  return pd_distribution_finish (self);
}

static PdDistribution *
min_or_max (PdRelation winner, const PdDistribution *a, const PdDistribution *b)
{
  g_autoptr (PdDistribution) self = new_result (a, b, a->n + b->n, a->n + b->n);

  if (self == NULL || !count_where (self, winner | PD_EQUAL, a, b, NULL) ||
      !count_where (self, winner, b, a, NULL))
    return NULL;
  return pd_distribution_finish (self);
}

static PdDistribution *
try_all_pairs (PdNodeKind kind, const PdDistribution *a, const PdDistribution *b,
               double most_totals)
{
  double pairs = (double) a->n * b->n;
  g_autoptr (PdDistribution) self = new_result (a, b, MIN (pairs, most_totals), pairs);

  if (self == NULL)
    return NULL;

  for (gsize i = 0; i < a->n; i++) {
    for (gsize j = 0; j < b->n; j++) {
      PdValue total;

      if (!pd_limiter_apply (a->limiter, kind, a->totals[i], b->totals[j], &total) ||
          !pd_limiter_tick (a->limiter))
        return NULL;
      mpz_addmul (pd_distribution_at (self, total), a->ways[i], b->ways[j]);
    }
  }

  return pd_distribution_finish (self);
}

static PdDistribution *
add (const PdDistribution *a, const PdDistribution *b)
{
  if (a->fractional || b->fractional || a->n == 1 || b->n == 1)
    return try_all_pairs (PD_NODE_ADD, a, b, INFINITY);

  guint64 step = pd_gcd (pd_distribution_find_step (a), pd_distribution_find_step (b));
  double n = pd_distribution_count_steps (a, a->n - 1, step) + 1.0;
  double m = pd_distribution_count_steps (b, b->n - 1, step) + 1.0;
  double pairs = (double) a->n * b->n;

  if (n + m <= pairs &&
      pd_cost_of_convolving (n, m, pd_distribution_get_bits (a) + pd_distribution_get_bits (b)) <
          pairs * cost_of_pair (a, b))
    return pd_distribution_convolve (a, b, step);
  return try_all_pairs (PD_NODE_ADD, a, b, n + m);
}

/* Returns: an upper bound on the magnitude of the totals */
static double
bound_magnitude (const PdDistribution *a)
{
  if (a->fractional)
    return INFINITY;
  return MAX (1, MAX (ABS (a->totals[0].num), ABS (a->totals[a->n - 1].num)));
}

PdDistribution *
pd_distribution_combine (PdNodeKind kind, const PdDistribution *a, const PdDistribution *b)
{
  g_autoptr (PdDistribution) negated = NULL;

  switch (kind) {
  case PD_NODE_ADD:
    return add (a, b);
  case PD_NODE_SUBTRACT:
    negated = pd_distribution_map (PD_NODE_NEGATE, b);
    return negated != NULL ? add (a, negated) : NULL;
  case PD_NODE_MIN:
    return min_or_max (PD_LESS, a, b);
  case PD_NODE_MAX:
    return min_or_max (PD_GREATER, a, b);
  case PD_NODE_MULTIPLY:
    return try_all_pairs (kind, a, b, 2 * bound_magnitude (a) * bound_magnitude (b) + 1);
  case PD_NODE_DIVIDE:
    return try_all_pairs (kind, a, b, 2 * bound_magnitude (a) + 1);
  default:
    return try_all_pairs (kind, a, b, INFINITY);
  }
}
