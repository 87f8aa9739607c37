/* Solves a tableau, and proposes prices for the proof. */

#pragma once

#include "pd-tableau.h"

typedef enum {
  PD_SIMPLEX_OPTIMAL,
  PD_SIMPLEX_CUT_OFF, /* The gold fell below the domain's target, or there is no solution at all. */
  PD_SIMPLEX_GAVE_UP, /* It was stopped, or ran out of steps. */
} PdSimplexResult;

/* The price of a row at which a column is no longer worth keeping at its bound. */
typedef struct {
  double price;
  double relief; /* How far the row moves if the column goes to its other bound. */
  int column;
} PdBreakpoint;

typedef struct {
  PdSolveMonitor *monitor;
  PdPrices prices; /* Of the last solve. */
  double gold;     /* What those prices seem to bound the tableau's gold by. */
  guint64 work;    /* Roughly, the entries of tableaus that have been updated. */

  guint64 next_check;
  PdBreakpoint *breakpoints;
} PdSimplex;

void pd_simplex_init (PdSimplex *self, const PdIntegerProgram *program, PdSolveMonitor *monitor);
void pd_simplex_clear (PdSimplex *self);

/* Returns: the tableau's gold below which the sum @target of the gold row is out of reach */
double pd_simplex_get_cutoff (const PdTableau *tableau, gint64 target);

/* Returns: more steps than a solve needs, unless rounding errors send it round in circles */
static inline int
pd_simplex_get_max_steps (const PdTableau *tableau)
{
  return 100 + 50 * tableau->n_rows;
}

PdSimplexResult pd_simplex_solve (PdSimplex *self, PdTableau *tableau, double cutoff,
                                  int max_steps);

/* For less than the cost of a pivot, finds how much gold moving the value of @row by @change loses
 * at least. If that is more than @enough, it sets the prices that show it. */
double pd_simplex_estimate_loss (PdSimplex *self, const PdTableau *tableau, int row, double change,
                                 double enough);
