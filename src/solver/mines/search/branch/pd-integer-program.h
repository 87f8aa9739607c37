/* A portfolio as an integer program: whole variables, and rows that bound their weighted sums. */

#pragma once

#include "mines/search/pd-ranges.h"

/* Row 0 adds up the gold, with its sign changed if the goal is the least. */
#define PD_GOLD_ROW 0

/* Every row's sum is smaller in magnitude than half of this, so as a bound it never binds. */
#define PD_NO_BOUND (G_GINT64_CONSTANT (1) << 62)

typedef struct {
  gint64 weight;
  int index; /* In a row, the variable. In a column, the row. */
} PdTerm;

typedef struct {
  PdTerm *terms;
  int n_terms;
} PdTerms;

typedef struct {
  int n_variables; /* The mines come first. */
  int n_rows;
  gint64 *lower; /* For each variable. */
  gint64 *upper;
  PdTerms *columns;
  PdTerms *rows;
  gint64 *low; /* For each row. */
  gint64 *high;

  /* Links, in a ring, the variables that are alike in every row. NULL if some row was rounded, or
   * if plans that differ only by such twins are wanted. */
  int *next_twin;

  int count_variable; /* The number of copies taken in all, or -1 if there is no such variable. */
  gboolean is_rounded;
  PdAmount gold_unit; /* Every plan's gold is a multiple of this. */
  int gold_shift;     /* The gold row counts gold units times 2 to this power. */
} PdIntegerProgram;

/* Every plan of @portfolio within @ranges is a solution of the program. The converse fails only for
 * sums past 61 bits, so check each solution with pd_portfolio_allows(). */
PdIntegerProgram *pd_integer_program_new (const PdPortfolio *portfolio, const PdRanges *ranges);

/* Fills `next_twin`. */
void pd_integer_program_link_twins (PdIntegerProgram *self);

void pd_integer_program_free (PdIntegerProgram *self);

/* Returns: a sum of the gold row that every plan with at least @gold reaches */
gint64 pd_integer_program_to_sum (const PdIntegerProgram *self, PdAmount gold);

/* Returns: the most gold that a plan can have if its gold row adds up to at most @sum */
PdAmount pd_integer_program_to_gold (const PdIntegerProgram *self, gint64 sum);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdIntegerProgram, pd_integer_program_free)
