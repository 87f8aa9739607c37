#include "pd-ledger.h"

#include <math.h>

#define FIRST_CAPACITY 4

/* The budget knows nothing of spare capacity, so a ledger this long grows by an eighth. */
#define LONG_LEDGER 65536

typedef struct {
  PdValue total;
  mpz_t ways;
} Entry;

PdLedger *
pd_ledger_new (PdBudget *budget)
{
  PdLedger *self = g_rc_box_new0 (PdLedger);

  self->budget = budget;
  self->capacity = FIRST_CAPACITY;
  self->totals = g_new (PdValue, self->capacity);
  self->ways = g_new (mpz_t, self->capacity);
  mpz_init_set_ui (self->out_of, 1);
  return self;
}

PdLedger *
pd_ledger_new_constant (PdBudget *budget, PdValue total)
{
  PdLedger *self = pd_ledger_new (budget);

  mpz_set_ui (pd_ledger_at (self, total), 1);
  return self;
}

PdLedger *
pd_ledger_ref (PdLedger *self)
{
  return g_rc_box_acquire (self);
}

static void
ledger_clear (gpointer data)
{
  PdLedger *self = data;

  self->budget->held -= self->bytes;
  for (gsize i = 0; i < self->n; i++)
    mpz_clear (self->ways[i]);
  mpz_clear (self->out_of);
  g_free (self->ways);
  g_free (self->totals);
  g_free (self->index);
}

void
pd_ledger_unref (PdLedger *self)
{
  g_rc_box_release_full (self, ledger_clear);
}

gboolean
pd_ledger_replace (PdLedger **self, PdLedger *next)
{
  g_clear_pointer (self, pd_ledger_unref);
  *self = next;
  return next != NULL;
}

/* Linear probing, in a table that is never more than half full. */
static guint32 *
find_slot (const PdLedger *self, PdValue total)
{
  guint64 hash = ((guint64) total.top + (guint64) total.bottom * 0x5851f42d) * 0x9e3779b97f4a7c15;
  gsize mask = self->n_slots - 1;

  for (gsize i = hash >> (64 - g_bit_storage (mask));; i = (i + 1) & mask) {
    guint32 *slot = &self->index[i];

    if (*slot == 0 || pd_value_order (self->totals[*slot - 1], total) == PD_EQUAL)
      return slot;
  }
}

static void
build_index (PdLedger *self)
{
  g_free (self->index);
  self->n_slots = (gsize) 2 << g_bit_storage (self->n);
  self->index = g_new0 (guint32, self->n_slots);
  for (gsize i = 0; i < self->n; i++)
    *find_slot (self, self->totals[i]) = i + 1;
}

mpz_ptr
pd_ledger_at (PdLedger *self, PdValue total)
{
  if (self->n == self->capacity) {
    self->capacity += self->capacity < LONG_LEDGER ? self->capacity : self->capacity / 8;
    self->totals = g_renew (PdValue, self->totals, self->capacity);
    self->ways = g_renew (mpz_t, self->ways, self->capacity);
  }

  if (self->index != NULL && 2 * self->n == self->n_slots)
    build_index (self);

  if (self->index == NULL && self->n > 0) {
    PdRelation order = pd_value_order (total, self->totals[self->n - 1]);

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

  self->fractional |= total.bottom != 1;
  self->totals[self->n] = total;
  mpz_init (self->ways[self->n]);
  return self->ways[self->n++];
}

static int
compare_entries (const void *a, const void *b)
{
  return (int) pd_value_order (((const Entry *) a)->total, ((const Entry *) b)->total) - PD_EQUAL;
}

static void
sort (PdLedger *self)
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

PdLedger *
pd_ledger_finish (PdLedger *self)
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
  self->budget->held += self->bytes;
  return pd_ledger_ref (self);
}

gboolean
pd_ledger_pour (PdLedger *self, const PdLedger *from, gint64 shift, const mpz_t factor)
{
  PdBudget *budget = self->budget;
  double bits = from->n > 0 ? mpz_sizeinbase (from->ways[from->n / 2], 2) : 0;
  double factor_bits = mpz_sizeinbase (factor, 2);

  if (!pd_budget_fit (budget, self->n + from->n, bits + factor_bits) ||
      !pd_budget_spend (budget, from->n * pd_cost_of_product (bits, factor_bits)))
    return FALSE;

  for (gsize i = 0; i < from->n; i++) {
    PdValue total;

    if (!pd_budget_allow (
            budget, pd_value_apply (PD_NODE_ADD, from->totals[i], PD_WHOLE (shift), &total)) ||
        !pd_budget_tick (budget))
      return FALSE;
    mpz_addmul (pd_ledger_at (self, total), from->ways[i], factor);
  }

  return TRUE;
}

void
pd_ledger_add_up (const PdLedger *self, mpz_t ways)
{
  mpz_set_ui (ways, 0);
  for (gsize i = 0; i < self->n; i++)
    mpz_add (ways, ways, self->ways[i]);
}

double
pd_ledger_get_bits (const PdLedger *self)
{
  long exponent;
  double mantissa = mpz_get_d_2exp (&exponent, self->out_of);

  return exponent + log2 (mantissa);
}

guint64
pd_ledger_count_steps (const PdLedger *self, gsize index, guint64 step)
{
  return ((guint64) self->totals[index].top - (guint64) self->totals[0].top) / MAX (step, 1);
}

guint64
pd_ledger_find_step (const PdLedger *self)
{
  guint64 step = 0;

  for (gsize i = 1; i < self->n && step != 1; i++) {
    mp_limb_t gap = pd_ledger_count_steps (self, i, 1);

    step = step == 0 ? gap : mpn_gcd_1 (&gap, 1, step);
  }

  return step;
}

PdLedger *
pd_ledger_from_odds (PdBudget *budget, const PdOdds *odds)
{
  g_autoptr (PdLedger) self = pd_ledger_new (budget);

  mpz_set (self->out_of, odds->out_of);
  if (!pd_budget_fit (budget, odds->n, pd_ledger_get_bits (self)))
    return NULL;

  for (gsize i = 0; i < odds->n; i++)
    mpz_set (pd_ledger_at (self, PD_WHOLE (odds->totals[i])), odds->ways[i]);
  return pd_ledger_finish (self);
}

PdOdds *
pd_ledger_to_odds (PdLedger *self)
{
  PdOdds *odds = pd_odds_new (0, self->n);

  for (gsize i = 0; i < self->n; i++) {
    odds->totals[i] = self->totals[i].top;
    mpz_swap (odds->ways[i], self->ways[i]);
  }

  return odds;
}
