/* The tree of calls as a figure, to the depth that fits. Item k is call k of the prepared tree.
 * Playback has a step for each drawn call that is made. */

#pragma once

#include "mines/learn/pd-lesson.h"
#include "pd-call-tree.h"

/* How a call is drawn. */
typedef struct {
  PdRect box;      /* Empty for one that is too deep. */
  gint64 made;     /* The step that makes it; 0 if none does. */
  gint64 returned; /* The step at which its value is known. */
  int colour;      /* Shared by the repeats of a call, or −1 if it has none. */
} PdTreeNode;

typedef struct {
  const PdScene *scene;
  const PdCallTree *tree;
  gboolean memo;
  int n_levels;
  gboolean is_collapsed; /* Whether there are calls below the last level drawn. */
  PdTreeNode *nodes;
  const PdPanel *panel;
} PdTreeFigure;

static inline gboolean
pd_tree_is_drawn (const PdTreeFigure *self, gint64 call)
{
  return pd_call_tree_get (self->tree, call)->level < self->n_levels;
}

/* Places and draws the calls, and sets the figure's steps. */
void pd_tree_figure_add (PdFigure *figure, PdRect area, PdTableWords *words);
