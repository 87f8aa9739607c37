/* The linear relaxation of a node, in which variables may take fractions. It is computed in
 * doubles, so its results are only proposals: pd-proof.h checks them. */

#pragma once

#include "pd-proof.h"

/* A variable of the program, or the sum of one of its rows. Its doubles measure the distance from
 * `origin`, times `scale`. */
typedef struct {
  double value;
  double low;
  double high;
  double direction; /* For a column: 1 at `low`, -1 at `high`, and 0 if those are equal. */
  double norm;      /* For a row: the squared length of its entries, or 0 if that is not known. */
  double scale;     /* 1 for a variable. */
  gint64 origin;
  int index;
  gboolean is_sum;
} PdSlot;

/* Each column's slot sits at one of its bounds, and determines the rows' slots: raising column j by
 * 1 raises row i by entry (i, j). Row 0 is the gold. */
typedef struct {
  int n_rows;
  int n_columns;
  int stride;
  double *entries;
  PdSlot *rows;
  PdSlot *columns;
  double gold_error; /* How far the gold may be from the program's, because it is perturbed. */

  int *moves;      /* Scratch space: the places of the columns that are left out. */
  gpointer memory; /* Holds all the arrays. */
  gsize size;
} PdTableau;

static inline double *
pd_tableau_get_row (const PdTableau *self, int row)
{
  return self->entries + (gsize) row * self->stride;
}

/* Returns: the bytes that a copy needs at most */
gsize pd_tableau_get_size (const PdTableau *self);

/* Returns: the bytes that pd_tableau_reset() needs at most */
double pd_tableau_measure (const PdDomain *domain);

/* Starts afresh, with each open variable as a column at the end that has more gold. A tableau of
 * all zeros is ready for this. */
void pd_tableau_reset (PdTableau *self, const PdDomain *domain);

/* Copies @parent, which may be @self, with the ranges that @domain has narrowed since. Columns that
 * are now fixed, and rows that can no longer be broken, are left out. */
void pd_tableau_inherit (PdTableau *self, const PdTableau *parent, const PdDomain *domain);

/* Sets the value of a column, and updates the rows' values. */
void pd_tableau_move (PdTableau *self, int column, double value);

/* Exchanges the slots of @row and @column. No value changes. */
void pd_tableau_pivot (PdTableau *self, int row, int column);

void pd_tableau_clear (PdTableau *self);
