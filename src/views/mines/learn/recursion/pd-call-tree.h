/* The top levels of the recursion's call tree, and the number of calls in the whole tree. */

#pragma once

#include "mines/analysis/pd-call-counts.h"
#include "mines/pd-mines-answer.h"
#include "mines/recurrence/pd-cell-working.h"

#define PD_NO_CALL (-1)
#define PD_MAX_CALL_LEVELS 12

/* Calls are numbered in the order that they are made. Reading row 0 is not a call. */
typedef struct {
  int level; /* 0 for the first call, F(n, W). */
  PdCellIndex cell;
  gint64 value;
  int parent;
  int first_child;    /* PD_NO_CALL on the last level, even if it makes calls. */
  int next_sibling;   /* The parent's next call, or PD_NO_CALL. */
  int first;          /* The first call in the tree with the same arguments; perhaps this one. */
  gboolean is_leaf;   /* It makes no calls. */
  gboolean is_repeat; /* It was made before, perhaps below the last level. */
  gboolean is_pruned; /* With a memo, this call is never made. */
} PdCall;

typedef struct {
  PdRecurrence *recurrence;
  GArray *calls; /* Of PdCall. */
  int n_levels;
  PdCallCounts counts;
} PdCallTree;

/* @self starts zeroed. @recurrence is that of @result, or its bundles. */
gboolean pd_call_tree_init (PdCallTree *self, PdRecurrence *recurrence, const PdMinesResult *result,
                            PdSolveMonitor *monitor, GError **error);
void pd_call_tree_clear (PdCallTree *self);

static inline const PdCall *
pd_call_tree_get (const PdCallTree *self, gint64 call)
{
  return &g_array_index (self->calls, PdCall, call);
}

/* For a leaf, or a call that has children in the tree. */
PdCellWorking pd_call_tree_work_out (const PdCallTree *self, gint64 number);

/* Whether a memo would answer @call. A leaf is as quick to work out again. */
static inline gboolean
pd_call_is_memo_hit (const PdCall *call)
{
  return call->is_repeat && !call->is_leaf;
}
