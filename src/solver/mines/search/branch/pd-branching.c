/* Splits on the fractional variable whose two children lose the most gold, because they will be
 * pruned soonest. The first ratio test of each child gives its loss, and the product of the two is
 * the score. That costs about as much as one pivot, and measured better than pseudocosts.
 *
 * N. Driebeek, "An algorithm for the solution of mixed integer programming problems", 1966; the
 * product is from T. Achterberg, "Constraint Integer Programming", 2007, chapter 5.
 */

#include "pd-branching.h"

#define WHOLE 1e-7 /* A value this near a whole number is taken for it. */

/* Added to each loss, as a share of the spare gold, so that a loss of 0 does not hide the other. */
#define BASE_LOSS 0.02

gboolean
pd_branch_on_fraction (PdBranch *branch, PdSimplex *simplex, const PdTableau *tableau,
                       const PdDomain *domain, double spare)
{
  double best_score = -1;

  for (int i = 1; i < tableau->n_rows; i++) {
    const PdSlot *slot = &tableau->rows[i];

    if (slot->is_sum || !(slot->value > 0 && slot->value < (double) PD_NO_BOUND))
      continue;

    gint64 whole = (gint64) slot->value;
    gint64 split = slot->origin + whole;
    double fraction = slot->value - (double) whole;
    double losses[2];

    if (fraction < WHOLE || fraction > 1 - WHOLE || split < domain->lower[slot->index] ||
        split >= domain->upper[slot->index])
      continue;

    for (int up = 0; up < 2; up++) {
      losses[up] = pd_simplex_estimate_loss (simplex, tableau, i, up - fraction, spare);
      if (losses[up] > spare) {
        *branch = (PdBranch){ slot->index, split, up, .is_hopeless = TRUE };
        return TRUE;
      }
    }

    double score = (losses[0] + BASE_LOSS * spare) * (losses[1] + BASE_LOSS * spare);

    if (score > best_score) {
      best_score = score;
      *branch = (PdBranch){ slot->index, split, losses[1] < losses[0] };
    }
  }

  return best_score >= 0;
}

PdBranch
pd_branch_on_range (const PdDomain *domain)
{
  int widest = domain->open[0];

  for (int place = 1; place < domain->n_open; place++) {
    int variable = domain->open[place];

    if (domain->upper[variable] - domain->lower[variable] >
        domain->upper[widest] - domain->lower[widest])
      widest = variable;
  }

  return (PdBranch){ widest, (domain->lower[widest] + domain->upper[widest]) / 2 };
}
