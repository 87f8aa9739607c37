/* The Lagrangian bound, in integers.
 *
 * Multiply each row by a price and add them up, the row "gold ≥ target" among them. The result is
 * one inequality, Σ costⱼ · xⱼ ≤ budget, that every wanted plan obeys. Put each variable at its
 * cheaper end. If the budget is still exceeded, there is no such plan. Otherwise no variable can
 * move further than the spare budget pays for, which is called reduced-cost fixing.
 *
 * The prices are rounded to integers whose magnitudes add up to at most 2⁶², and every row's sum is
 * below 2⁶¹, so nothing overflows 128 bits. A rounding error in the prices can weaken the
 * conclusion, but cannot make it false (A. Neumaier and O. Shcherbina, "Safe bounds in linear and
 * mixed-integer linear programming", 2004). The cost is the length of the open variables' columns.
 */

#include "pd-proof.h"

#include <math.h>

#define PRICE_TOTAL 0x1p61

void
pd_prices_init (PdPrices *self, const PdIntegerProgram *program)
{
  *self = (PdPrices){
    .rows = g_new (int, program->n_rows),
    .values = g_new (double, program->n_rows),
    .whole = g_new0 (gint64, program->n_rows),
    .costs = g_new (PdAmount, program->n_variables),
  };
}

void
pd_prices_clear (PdPrices *self)
{
  g_free (self->rows);
  g_free (self->values);
  g_free (self->whole);
  g_free (self->costs);
}

static void
round_prices (PdPrices *self)
{
  double total = 0;

  for (int i = 0; i < self->n; i++)
    total += fabs (self->values[i]);

  double scale = PRICE_TOTAL / total;

  /* Prices that are not finite stay 0, and prove nothing. */
  if (!isfinite (scale) || !isfinite (total))
    return;
  for (int i = 0; i < self->n; i++)
    self->whole[self->rows[i]] = (gint64) (self->values[i] * scale);
}

static void
forget_prices (PdPrices *self)
{
  for (int i = 0; i < self->n; i++)
    self->whole[self->rows[i]] = 0;
}

/* Sets `costs` for the open variables, in their order. Returns: the spare budget */
static PdAmount
find_spare (PdPrices *self, const PdDomain *domain)
{
  const gint64 *whole = self->whole;
  PdAmount spare = 0;

  for (int i = 0; i < self->n; i++) {
    const PdRowRange *row = &domain->rows[self->rows[i]];
    gint64 price = whole[self->rows[i]];
    gint64 bound = price > 0 ? MIN (row->high, row->most) : MAX (row->low, row->least);

    spare += (PdAmount) price * (bound - row->base);
  }

  for (int place = 0; place < domain->n_open; place++) {
    int variable = domain->open[place];
    PdTerms column = domain->program->columns[variable];
    PdAmount cost = 0;

    for (int k = 0; k < column.n_terms; k++)
      cost += (PdAmount) whole[column.terms[k].index] * column.terms[k].weight;
    self->costs[place] = cost;
    /* The mask keeps a negative cost, without a branch that could not be predicted. */
    spare -= (cost & (cost >> 127)) * (guint64) (domain->upper[variable] - domain->lower[variable]);
  }

  return spare;
}

gboolean
pd_prices_narrow (PdPrices *self, PdDomain *domain)
{
  round_prices (self);

  PdAmount spare = find_spare (self, domain);

  forget_prices (self);
  if (spare < 0)
    return FALSE;

  /* Backwards, because closing a variable moves the last open one into its place. */
  for (int place = domain->n_open - 1; place >= 0; place--) {
    int variable = domain->open[place];
    gint64 lower = domain->lower[variable];
    gint64 upper = domain->upper[variable];
    PdAmount cost = self->costs[place];
    PdAmount size = (cost ^ (cost >> 127)) - (cost >> 127);

    if (size * (guint64) (upper - lower) <= spare)
      continue;

    gint64 reach = size > spare ? 0 : (gint64) (spare / size);

    if (cost > 0)
      pd_domain_narrow (domain, variable, lower, lower + reach);
    else
      pd_domain_narrow (domain, variable, upper - reach, upper);
  }

  return TRUE;
}

gint64
pd_prices_bound_gold (PdPrices *self, const PdDomain *domain)
{
  const PdRowRange *gold = &domain->rows[PD_GOLD_ROW];

  round_prices (self);

  gint64 price = -self->whole[PD_GOLD_ROW];
  PdAmount spare = find_spare (self, domain);

  forget_prices (self);
  if (price <= 0)
    return gold->most;

  /* Raising the target by 1 takes `price` from the spare budget. */
  PdAmount bound = MAX (gold->low, gold->least) + pd_amount_floor (spare, price);

  return (gint64) CLAMP (bound, gold->least - 1, gold->most);
}
