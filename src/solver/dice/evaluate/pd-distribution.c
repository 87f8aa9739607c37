#include "pd-distribution.h"

#include "pd-gcd.h"

#define FIRST_CAPACITY 4

/* The limiter does not count spare capacity, so from this length on it grows by only an eighth. */
#define LARGE_CAPACITY 65536

typedef struct {
  PdValue total;
  mpz_t ways;
} Entry;

PdDistribution *
pd_distribution_new (PdLimiter *limiter)
{
  PdDistribution *self = g_rc_box_new0 (PdDistribution);

  self->limiter = limiter;
  self->capacity = FIRST_CAPACITY;
  self->totals = g_new (PdValue, self->capacity);
  self->ways = g_new (mpz_t, self->capacity);
  mpz_init_set_ui (self->out_of, 1);
  return self;
}

PdDistribution *
pd_distribution_new_constant (PdLimiter *limiter, PdValue total)
{
  PdDistribution *self = pd_distribution_new (limiter);

  mpz_set_ui (pd_distribution_at (self, total), 1);
  return self;
}

PdDistribution *
pd_distribution_new_range (PdLimiter *limiter, gint64 lowest, guint64 step, gsize n)
{
  g_autoptr (PdDistribution) self = pd_distribution_new (limiter);

  for (gsize i = 0; i < n; i++) {
    pd_distribution_at (self, PD_WHOLE ((gint64) (lowest + i * step)));
    if (!pd_limiter_tick (limiter))
      return NULL;
  }

  return g_steal_pointer (&self);
}

PdDistribution *
pd_distribution_ref (PdDistribution *self)
{
  return g_rc_box_acquire (self);
}

static void
distribution_clear (gpointer data)
{
  PdDistribution *self = data;

  self->limiter->bytes -= self->bytes;
  for (gsize i = 0; i < self->n; i++)
    mpz_clear (self->ways[i]);
  mpz_clear (self->out_of);
  g_free (self->ways);
  g_free (self->totals);
  g_free (self->index);
}

void
pd_distribution_unref (PdDistribution *self)
{
  g_rc_box_release_full (self, distribution_clear);
}

gboolean
pd_distribution_replace (PdDistribution **self, PdDistribution *next)
{
  g_clear_pointer (self, pd_distribution_unref);
  *self = next;
  return next != NULL;
}

/* Linear probing, in a table that is never more than half full. */
static guint32 *
find_slot (const PdDistribution *self, PdValue total)
{
  guint64 hash = ((guint64) total.num + (guint64) total.den * 0x5851f42d) * 0x9e3779b97f4a7c15;
  gsize mask = self->n_slots - 1;

  for (gsize i = hash >> (64 - g_bit_storage (mask));; i = (i + 1) & mask) {
    guint32 *slot = &self->index[i];

    if (*slot == 0 || pd_value_compare (self->totals[*slot - 1], total) == PD_EQUAL)
      return slot;
  }
}

static void
build_index (PdDistribution *self)
{
  g_free (self->index);
  self->n_slots = (gsize) 2 << g_bit_storage (self->n);
  self->index = g_new0 (guint32, self->n_slots);
  for (gsize i = 0; i < self->n; i++)
    *find_slot (self, self->totals[i]) = i + 1;
}

mpz_ptr
pd_distribution_at (PdDistribution *self, PdValue total)
{
  if (self->n == self->capacity) {
    self->capacity += self->capacity < LARGE_CAPACITY ? self->capacity : self->capacity / 8;
    self->totals = g_renew (PdValue, self->totals, self->capacity);
    self->ways = g_renew (mpz_t, self->ways, self->capacity);
  }

  if (self->index != NULL && 2 * self->n == self->n_slots)
    build_index (self);

  if (self->index == NULL && self->n > 0) {
    PdRelation order = pd_value_compare (total, self->totals[self->n - 1]);

    if (order == PD_EQUAL)
      return self->ways[self->n - 1];
    if (order == PD_LESS)
      build_index (self);
  }

  if (self->index != NULL) {
    guint32 *slot = find_slot (self, total);

    if (*slot != 0)
      return self->ways[*slot - 1];
    *slot = self->n + 1;
  }

  self->fractional |= total.den != 1;
  self->totals[self->n] = total;
  mpz_init (self->ways[self->n]);
  return self->ways[self->n++];
}

static int
compare_entries (const void *a, const void *b)
{
  return (int) pd_value_compare (((const Entry *) a)->total, ((const Entry *) b)->total) - PD_EQUAL;
}

static void
sort (PdDistribution *self)
{
  g_autofree Entry *entries = g_new (Entry, self->n);

  for (gsize i = 0; i < self->n; i++)
    entries[i] = (Entry){ self->totals[i], { *self->ways[i] } };
  qsort (entries, self->n, sizeof (Entry), compare_entries);
  for (gsize i = 0; i < self->n; i++) {
    self->totals[i] = entries[i].total;
    *self->ways[i] = *entries[i].ways;
  }
}

PdDistribution *
pd_distribution_finish (PdDistribution *self)
{
  gsize kept = 0;

  if (self->index != NULL) {
    g_clear_pointer (&self->index, g_free);
    sort (self);
  }

  for (gsize i = 0; i < self->n; i++) {
    if (mpz_sgn (self->ways[i]) == 0) {
      mpz_clear (self->ways[i]);
      continue;
    }

    self->bytes += PD_BYTES_PER_TOTAL + mpz_size (self->ways[i]) * sizeof (mp_limb_t);
    self->totals[kept] = self->totals[i];
    *self->ways[kept++] = *self->ways[i];
  }

  self->n = kept;
  self->limiter->bytes += self->bytes;
  return pd_distribution_ref (self);
}

gboolean
pd_distribution_add_weighted (PdDistribution *self, const PdDistribution *from, gint64 shift,
                              const mpz_t factor)
{
  PdLimiter *limiter = self->limiter;
  double bits = from->n > 0 ? mpz_sizeinbase (from->ways[from->n / 2], 2) : 0;
  double factor_bits = mpz_sizeinbase (factor, 2);

  if (!pd_limiter_check_memory (limiter, self->n + from->n, bits + factor_bits) ||
      !pd_limiter_spend_time (limiter, from->n * pd_cost_of_product (bits, factor_bits)))
    return FALSE;

  for (gsize i = 0; i < from->n; i++) {
    PdValue total;

    if (!pd_limiter_apply (limiter, PD_NODE_ADD, from->totals[i], PD_WHOLE (shift), &total) ||
        !pd_limiter_tick (limiter))
      return FALSE;
    mpz_addmul (pd_distribution_at (self, total), from->ways[i], factor);
  }

  return TRUE;
}

/* Makes the denominator of @self a multiple of @out_of. */
static gboolean
widen (PdDistribution *self, const mpz_t out_of)
{
  g_auto (mpz_t) factor;

  mpz_init (factor);
  mpz_gcd (factor, self->out_of, out_of);
  mpz_divexact (factor, out_of, factor);
  mpz_mul (self->out_of, self->out_of, factor);

  double bits = pd_distribution_get_bits (self);

  if (!pd_limiter_check_memory (self->limiter, self->n, bits) ||
      !pd_limiter_spend_time (self->limiter,
                              self->n * pd_cost_of_product (bits, mpz_sizeinbase (factor, 2))))
    return FALSE;

  for (gsize i = 0; i < self->n; i++) {
    mpz_mul (self->ways[i], self->ways[i], factor);
    if (!pd_limiter_tick (self->limiter))
      return FALSE;
  }

  return TRUE;
}

gboolean
pd_distribution_mix (PdDistribution *self, const PdDistribution *part, const mpz_t weight)
{
  if (!mpz_divisible_p (self->out_of, part->out_of) && !widen (self, part->out_of))
    return FALSE;

  g_auto (mpz_t) factor;

  mpz_init (factor);
  mpz_divexact (factor, self->out_of, part->out_of);
  mpz_mul (factor, factor, weight);
  return pd_distribution_add_weighted (self, part, 0, factor);
}

void
pd_distribution_sum_ways (const PdDistribution *self, mpz_t ways)
{
  mpz_set_ui (ways, 0);
  for (gsize i = 0; i < self->n; i++)
    mpz_add (ways, ways, self->ways[i]);
}

gboolean
pd_distribution_equal (const PdDistribution *a, const PdDistribution *b)
{
  if (a->n != b->n || mpz_cmp (a->out_of, b->out_of) != 0)
    return FALSE;

  for (gsize i = 0; a != b && i < a->n; i++) {
    if (a->totals[i].num != b->totals[i].num || mpz_cmp (a->ways[i], b->ways[i]) != 0)
      return FALSE;
  }

  return TRUE;
}

gboolean
pd_distribution_is_range (const PdDistribution *self)
{
  for (gsize i = 1; i < self->n; i++) {
    if (self->totals[i].num - 1 != self->totals[i - 1].num ||
        mpz_cmp (self->ways[i], self->ways[0]) != 0)
      return FALSE;
  }

  return self->n > 0;
}

double
pd_distribution_get_bits (const PdDistribution *self)
{
  return pd_integer_log2 (self->out_of);
}

guint64
pd_distribution_count_steps (const PdDistribution *self, gsize index, guint64 step)
{
  return ((guint64) self->totals[index].num - (guint64) self->totals[0].num) / MAX (step, 1);
}

guint64
pd_distribution_find_step (const PdDistribution *self)
{
  guint64 step = 0;

  for (gsize i = 1; i < self->n && step != 1; i++)
    step = pd_gcd (pd_distribution_count_steps (self, i, 1), step);
  return step;
}

PdDistribution *
pd_distribution_from_odds (PdLimiter *limiter, const PdOdds *odds)
{
  g_autoptr (PdDistribution) self = pd_distribution_new (limiter);

  mpz_set (self->out_of, odds->out_of);
  if (!pd_limiter_check_memory (limiter, odds->n, pd_distribution_get_bits (self)))
    return NULL;

  for (gsize i = 0; i < odds->n; i++)
    mpz_set (pd_distribution_at (self, PD_WHOLE (odds->totals[i])), odds->ways[i]);
  return pd_distribution_finish (self);
}

PdOdds *
pd_distribution_to_odds (PdDistribution *self)
{
  PdOdds *odds = pd_odds_new (0, self->n);

  for (gsize i = 0; i < self->n; i++) {
    odds->totals[i] = self->totals[i].num;
    mpz_swap (odds->ways[i], self->ways[i]);
  }

  return odds;
}
