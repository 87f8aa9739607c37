/* A depth-first search for every plan that reaches a target. It can be paused. */

#pragma once

#include "mines/search/pd-shortlist.h"
#include "pd-branching.h"

/* A node on the path from the root. */
typedef struct {
  PdTableau tableau;
  gboolean has_tableau; /* FALSE if its child took it, to save memory. */
  gsize trail_length;   /* Of the domain, when it was split. */
  PdBranch branch;      /* Its child that is still to be visited. */
} PdLevel;

typedef struct {
  PdShortlist *shortlist;
  PdDomain domain;
  PdSimplex simplex;
  guint64 n_nodes;
  gboolean is_finished;

  PdAmount target; /* The aim, or what the shortlist needs if that is more. */
  gsize root_trail_length;
  PdLevel *levels;
  int n_levels;
  int depth; /* The level whose tableau is solved next. */
  gsize tableau_bytes;
  gint64 *copies;
} PdTree;

/* Returns: FALSE if propagation alone shows that there is no plan. Clear @self either way. */
gboolean pd_tree_init (PdTree *self, const PdIntegerProgram *program, PdShortlist *shortlist,
                       PdSolveMonitor *monitor);
void pd_tree_clear (PdTree *self);

/* Restores the domain to what it was after pd_tree_init(). The caller may then narrow it. */
void pd_tree_rewind (PdTree *self);

/* Begins a search of the domain for plans with at least @aim of gold. The root's @prices rule out
 * most values first, so that the tableau starts small. */
void pd_tree_start (PdTree *self, PdPrices *prices, PdAmount aim);

/* Searches until `is_finished`, or it is stopped, or the simplex method has done @work more. Every
 * plan that it finds goes to the shortlist. */
void pd_tree_run (PdTree *self, guint64 work);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PdTree, pd_tree_clear)
