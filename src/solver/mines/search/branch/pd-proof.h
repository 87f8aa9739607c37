/* Turns prices proposed in doubles into conclusions that are proved in integers. */

#pragma once

#include "pd-domain.h"

/* A price for some rows. A positive price uses the row's high bound, and a negative one its low. */
typedef struct {
  int n;
  int *rows;
  double *values;

  gint64 *whole;   /* Scratch space: for each row of the program, 0 between proofs. */
  PdAmount *costs; /* Scratch space: for each variable. */
} PdPrices;

void pd_prices_init (PdPrices *self, const PdIntegerProgram *program);
void pd_prices_clear (PdPrices *self);

/* Removes from @domain the values that the prices rule out. This is sound for any prices at all.
 * Good ones only make it remove more.
 *
 * Returns: FALSE if they rule out the whole domain */
gboolean pd_prices_narrow (PdPrices *self, PdDomain *domain);

/* Returns: a bound on the gold row's sum within @domain */
gint64 pd_prices_bound_gold (PdPrices *self, const PdDomain *domain);
