/* The relaxation of the whole program, which is solved once. */

#pragma once

#include "mines/search/pd-shortlist.h"
#include "pd-simplex.h"

typedef struct {
  int variable;
  gboolean is_whole;
  gint64 value; /* Rounded. */
  double cost;  /* The gold that changing it by 1 loses, as a share of the largest gold. */
} PdRelaxedValue;

typedef struct {
  PdPrices prices;
  PdAmount bound;
  GArray *values;      /* Of PdRelaxedValue: the mines that are open. */
  double largest_gold; /* Of an open mine. */
} PdRoot;

/* Solves the relaxation of @domain, and lowers the shortlist's bound as it goes. If the simplex
 * method is stopped, the result is valid but weaker. */
void pd_root_init (PdRoot *self, const PdDomain *domain, PdSimplex *simplex,
                   PdShortlist *shortlist);
void pd_root_clear (PdRoot *self);
