#include "pd-root.h"

#include <math.h>

/* A large relaxation takes seconds, so the bound is reported after every so many steps. */
#define STEPS_PER_REPORT 100

static void
add_value (PdRoot *self, const PdIntegerProgram *program, const PdSlot *slot, double cost)
{
  if (slot->is_sum || slot->index == program->count_variable ||
      !(fabs (slot->value) < (double) PD_NO_BOUND))
    return;

  PdRelaxedValue value = { slot->index, fabs (slot->value - round (slot->value)) < 1e-6,
                           slot->origin + llround (slot->value), cost };

  g_array_append_val (self->values, value);
}

void
pd_root_init (PdRoot *self, const PdDomain *domain, PdSimplex *simplex, PdShortlist *shortlist)
{
  const PdIntegerProgram *program = domain->program;
  PdTableau tableau = { 0 };

  pd_tableau_reset (&tableau, domain);
  for (int steps = 0; steps < pd_simplex_get_max_steps (&tableau); steps += STEPS_PER_REPORT) {
    double cutoff = pd_simplex_get_cutoff (&tableau, -PD_NO_BOUND);
    PdSimplexResult result = pd_simplex_solve (simplex, &tableau, cutoff, STEPS_PER_REPORT);

    self->bound =
        pd_integer_program_to_gold (program, pd_prices_bound_gold (&simplex->prices, domain));
    shortlist->bound = MIN (shortlist->bound, self->bound);
    if (result != PD_SIMPLEX_GAVE_UP || !pd_shortlist_report (shortlist, simplex->monitor))
      break;
  }

  /* The root keeps these prices, and the simplex method gets new space for its own. */
  self->prices = simplex->prices;
  pd_prices_init (&simplex->prices, program);

  self->largest_gold =
      ldexp ((double) program->gold_unit / tableau.rows[0].scale, -program->gold_shift);
  self->values = g_array_new (FALSE, FALSE, sizeof (PdRelaxedValue));
  for (int j = 0; j < tableau.n_columns; j++)
    add_value (self, program, &tableau.columns[j], fabs (tableau.entries[j]));
  for (int i = 1; i < tableau.n_rows; i++)
    add_value (self, program, &tableau.rows[i], 0);

  pd_tableau_clear (&tableau);
}

void
pd_root_clear (PdRoot *self)
{
  pd_prices_clear (&self->prices);
  g_clear_pointer (&self->values, g_array_unref);
}
