/* Looks for good plans quickly, without proving anything. */

#pragma once

#include "pd-random.h"
#include "pd-root.h"
#include "pd-tree.h"

typedef struct {
  PdTree tree;
  PdRoot *root;
  double size; /* How many variables the next search leaves open. */
  guint64 effort;
  PdRandom random;
} PdNeighbourhood;

/* @root is that of the program that @main searches, and must outlive the result. */
PdNeighbourhood *pd_neighbourhood_new (const PdTree *main, PdRoot *root);
void pd_neighbourhood_free (PdNeighbourhood *self);

/* Searches one neighbourhood of the shortlist's best plan, for a short time. */
void pd_neighbourhood_search (PdNeighbourhood *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdNeighbourhood, pd_neighbourhood_free)
