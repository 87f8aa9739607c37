/* The sum of two rolls, by Kronecker substitution.
 *
 * The ways of a sum are the coefficients of a product of polynomials. Write each polynomial as one
 * integer, with a coefficient in every slot of w bits, where w is wide enough that no slot carries.
 * One multiplication of integers, which GMP does in nearly linear time, then gives them all.
 *
 * GMP cannot be interrupted, so long polynomials are multiplied block by block.
 */

#include "pd-distribution.h"

#include <math.h>

#define BLOCK_LIMBS (1 << 19)

/* GMP's temporary memory is about five times the size of the product of two blocks. */
#define SCRATCH_BYTES_PER_LIMB (14.0 * sizeof (mp_limb_t))

typedef struct {
  guint64 step;
  gsize limbs; /* In a slot. */
  gsize slots; /* In a block. */
} Layout;

double
pd_cost_of_convolving (double n, double m, double bits)
{
  double limbs = floor (bits / GMP_NUMB_BITS) + 1;
  double longer = MAX (n, m) * limbs;
  double shorter = MIN (n, m) * limbs;
  double each = 1.5e-9 * pow (log2 (MIN (shorter, BLOCK_LIMBS) + 1), 2);

  return longer * each * MAX (1, shorter / BLOCK_LIMBS) + 1e-7 * (n + m);
}

/* Packs the block that starts with the total *@index, and moves *@index past it. */
static void
pack (mpz_t packed, const PdDistribution *dist, gsize *index, const Layout *layout)
{
  guint64 first = pd_distribution_count_steps (dist, *index, layout->step);
  guint64 left = pd_distribution_count_steps (dist, dist->n - 1, layout->step) - first + 1;
  gsize size = MIN (left, layout->slots) * layout->limbs;
  mp_limb_t *limbs = mpz_limbs_write (packed, size);

  mpn_zero (limbs, size);
  for (; *index < dist->n; ++*index) {
    guint64 slot = pd_distribution_count_steps (dist, *index, layout->step) - first;
    mpz_srcptr ways = dist->ways[*index];

    if (slot >= layout->slots)
      break;
    mpn_copyi (limbs + slot * layout->limbs, mpz_limbs_read (ways), mpz_size (ways));
  }
  mpz_limbs_finish (packed, size);
}

static void
unpack (mpz_t *ways, const mpz_t packed, const Layout *layout)
{
  const mp_limb_t *limbs = mpz_limbs_read (packed);
  gsize size = mpz_size (packed);

  for (gsize at = 0; at < size; at += layout->limbs, ways++) {
    mpz_t slot;

    mpz_add (*ways, *ways, mpz_roinit_n (slot, limbs + at, MIN (layout->limbs, size - at)));
  }
}

PdDistribution *
pd_distribution_convolve (const PdDistribution *a, const PdDistribution *b, guint64 step)
{
  PdLimiter *limiter = a->limiter;
  gsize n = pd_distribution_count_steps (a, a->n - 1, step) + 1;
  gsize m = pd_distribution_count_steps (b, b->n - 1, step) + 1;
  g_auto (mpz_t) out_of, left, right, product;
  PdValue low, high;

  mpz_inits (out_of, left, right, product, NULL);
  mpz_mul (out_of, a->out_of, b->out_of);

  double bits = pd_integer_log2 (out_of);
  Layout layout = { step, mpz_size (out_of), MAX (1, BLOCK_LIMBS / mpz_size (out_of)) };
  double scratch = SCRATCH_BYTES_PER_LIMB * MIN (MAX (n, m), layout.slots) * layout.limbs;

  if (!pd_limiter_apply (limiter, PD_NODE_ADD, a->totals[0], b->totals[0], &low) ||
      !pd_limiter_apply (limiter, PD_NODE_ADD, a->totals[a->n - 1], b->totals[b->n - 1], &high) ||
      !pd_limiter_check_memory (limiter, n + m + scratch / (PD_BYTES_PER_TOTAL + bits / 8), bits) ||
      !pd_limiter_spend_time (limiter, pd_cost_of_convolving (n, m, bits)))
    return NULL;

  g_autoptr (PdDistribution) self = pd_distribution_new_range (limiter, low.num, step, n + m - 1);

  if (self == NULL)
    return NULL;

  mpz_set (self->out_of, out_of);
  for (gsize i = 0; i < a->n;) {
    guint64 offset = pd_distribution_count_steps (a, i, step);

    pack (left, a, &i, &layout);
    for (gsize j = 0; j < b->n;) {
      mpz_t *ways = &self->ways[offset + pd_distribution_count_steps (b, j, step)];

      if (!pd_limiter_poll (limiter))
        return NULL;
      pack (right, b, &j, &layout);

      /* GMP squares faster than it multiplies, but only if both operands are the same object. */
      mpz_mul (product, left, mpz_cmp (left, right) == 0 ? left : right);
      unpack (ways, product, &layout);
    }
  }

  return pd_distribution_finish (self);
}
