/* What is still possible at a node of the search: a range for each variable and for each row's sum.
 * Everything here is exact. */

#pragma once

#include "pd-integer-program.h"

typedef struct {
  gint64 low; /* What the row allows. */
  gint64 high;
  gint64 least; /* What the variables' ranges allow. */
  gint64 most;
  gint64 base; /* With every variable at its lower end. */
  gint64 step; /* No one variable can change the sum by more. */
  gboolean is_queued;
} PdRowRange;

typedef struct {
  int variable;
  gint64 lower;
  gint64 upper;
} PdOldRange;

typedef struct {
  const PdIntegerProgram *program;
  gint64 *lower; /* For each variable. */
  gint64 *upper;
  PdRowRange *rows;

  int *open; /* The first `n_open` are the variables that have more than one value left. */
  int *open_place;
  int n_open;

  PdOldRange *trail; /* Every change, so that it can be undone. */
  gsize trail_length;
  gsize trail_capacity;

  int *queue; /* The rows that may narrow some variable. */
  int n_queued;
} PdDomain;

void pd_domain_init (PdDomain *self, const PdIntegerProgram *program);
void pd_domain_clear (PdDomain *self);

/* The new range must lie within the old one, and not be empty. */
void pd_domain_narrow (PdDomain *self, int variable, gint64 lower, gint64 upper);

/* Removes the values that would break a row by themselves. Returns: FALSE if some row cannot hold
 */
gboolean pd_domain_propagate (PdDomain *self);

/* Undoes changes until the trail has @trail_length. */
void pd_domain_undo (PdDomain *self, gsize trail_length);
