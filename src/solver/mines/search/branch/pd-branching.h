/* Chooses where to split a node in two. */

#pragma once

#include "pd-simplex.h"

/* One child has the variable at most `split`, and the other has it above. */
typedef struct {
  int variable;
  gint64 split;
  gboolean is_up; /* The child to visit next. */

  /* Whether that child seems to fall short of the target at once. The prices of the simplex method
   * are then those that should prove it. */
  gboolean is_hopeless;
} PdBranch;

/* @spare is the gold of @tableau, which must be optimal, above the cutoff.
 *
 * Returns: FALSE if every open variable is whole in it */
gboolean pd_branch_on_fraction (PdBranch *branch, PdSimplex *simplex, const PdTableau *tableau,
                                const PdDomain *domain, double spare);

/* Halves the widest range. For when the relaxation is no guide. Some variable must be open. */
PdBranch pd_branch_on_range (const PdDomain *domain);
