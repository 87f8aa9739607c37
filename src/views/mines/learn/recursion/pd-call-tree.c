/* The values of the last level's calls come from the fast solver for the 0/1 problem. For any other
 * they come from a memo, which also counts the calls, or from the table once the memo is full. */

#include "pd-call-tree.h"

#include "mines/engine/pd-solve.h"
#include "mines/recurrence/pd-tiles.h"
#include "mines/recurrence/pd-top-down.h"

#define MAX_WIDTH 48

typedef struct {
  PdCallTree *tree;
  const PdMines *plain; /* The open mines of the 0/1 problem, or else NULL. */
  PdTopDown *memo;
  PdTiles *tiles;
  PdSolveMonitor *monitor;
} Builder;

/* Returns: whether @iter has another candidate that is a call */
static gboolean
next_call (PdCandidateIter *iter, PdCellCandidate *candidate)
{
  while (pd_candidate_iter_next (iter, candidate)) {
    if (candidate->source.row > 0)
      return TRUE;

    /* After the skip, all of a cell's candidates read the same row. */
    if (candidate->copies > 0)
      break;
  }
  return FALSE;
}

/* Follows @cell down for @depth levels. Sets @is_deep if some branch is that long.
 *
 * Returns: how many branches there are, or some number above MAX_WIDTH */
static guint
count_branches (const PdRecurrence *recurrence, PdCellIndex cell, int depth, gboolean *is_deep)
{
  PdCandidateIter iter = pd_recurrence_iterate (recurrence, cell);
  PdCellCandidate candidate;
  guint n = 0;

  *is_deep |= depth == 0;
  while (depth > 0 && n <= MAX_WIDTH && next_call (&iter, &candidate))
    n += count_branches (recurrence, candidate.source, depth - 1, is_deep);
  return MAX (n, 1);
}

static int
count_levels (const PdRecurrence *recurrence)
{
  PdCellIndex root = pd_recurrence_get_last_cell (recurrence);

  for (int n = 1; n < PD_MAX_CALL_LEVELS; n++) {
    gboolean is_deep = FALSE;

    if (count_branches (recurrence, root, n, &is_deep) > MAX_WIDTH || !is_deep)
      return n;
  }
  return PD_MAX_CALL_LEVELS;
}

static int
find_first (const PdCallTree *self, PdCellIndex cell)
{
  int first = 0;

  while (first < (int) self->calls->len &&
         !pd_cell_index_equal (pd_call_tree_get (self, first)->cell, cell))
    first++;
  return first;
}

static gboolean
find_value (Builder *self, PdCellIndex cell, gint64 *value, GError **error)
{
  PdRecurrence *recurrence = self->tree->recurrence;

  if (self->plain != NULL) {
    g_autoptr (PdMines) part =
        pd_mines_new_part (self->plain, NULL, cell.row, cell.w * recurrence->dimensions[0].step);

    return pd_mines_find_gold (part, self->monitor, value, error);
  }

  if (self->tiles == NULL && pd_top_down_evaluate (self->memo, cell, self->monitor, value))
    return TRUE;

  /* This also fails if the monitor is what stopped the memo. */
  if (self->tiles == NULL)
    self->tiles = pd_tiles_new (recurrence, self->monitor, error);
  if (self->tiles == NULL)
    return FALSE;

  g_autofree gint64 *values = pd_tiles_read (self->tiles, cell, cell);

  *value = values[0];
  return TRUE;
}

/* Returns: the new call's index, or PD_NO_CALL with @error set */
static int
add_call (Builder *self, PdCall call, GError **error)
{
  GArray *calls = self->tree->calls;
  PdCandidateIter iter = pd_recurrence_iterate (self->tree->recurrence, call.cell);
  PdCellCandidate candidate;
  int number = (int) calls->len;
  int previous = PD_NO_CALL;

  call.first_child = call.next_sibling = PD_NO_CALL;
  call.first = find_first (self->tree, call.cell);
  call.is_leaf = !next_call (&iter, &candidate);
  call.is_repeat = call.first != number || pd_top_down_knows (self->memo, call.cell);
  g_array_append_val (calls, call);

  for (gboolean has_more = !call.is_leaf && call.level + 1 < self->tree->n_levels; has_more;
       has_more = next_call (&iter, &candidate)) {
    int child = add_call (self,
                          (PdCall){ call.level + 1, candidate.source, .parent = number,
                                    .is_pruned = call.is_pruned || pd_call_is_memo_hit (&call) },
                          error);

    if (child == PD_NO_CALL)
      return PD_NO_CALL;
    if (previous == PD_NO_CALL)
      g_array_index (calls, PdCall, number).first_child = child;
    else
      g_array_index (calls, PdCall, previous).next_sibling = child;
    previous = child;
  }

  PdCall *stored = &g_array_index (calls, PdCall, number);

  if (call.first != number)
    stored->value = pd_call_tree_get (self->tree, call.first)->value;
  else if (previous != PD_NO_CALL && (self->plain != NULL || self->tiles != NULL))
    stored->value = pd_call_tree_work_out (self->tree, number).value;
  else if (!find_value (self, call.cell, &stored->value, error))
    return PD_NO_CALL;
  return number;
}

gboolean
pd_call_tree_init (PdCallTree *self, PdRecurrence *recurrence, const PdMinesResult *result,
                   PdSolveMonitor *monitor, GError **error)
{
  g_autoptr (PdTopDown) memo = pd_top_down_new (recurrence, TRUE);
  Builder builder = { self, pd_mines_result_is_plain (result) ? result->musts->open : NULL, memo,
                      .monitor = monitor };

  self->recurrence = pd_recurrence_ref (recurrence);
  self->calls = g_array_new (FALSE, FALSE, sizeof (PdCall));
  if (builder.plain != NULL && !pd_mines_count_calls (builder.plain, monitor, &self->counts, error))
    return FALSE;

  self->n_levels = count_levels (recurrence);

  int root = add_call (
      &builder, (PdCall){ .cell = pd_recurrence_get_last_cell (recurrence), .parent = PD_NO_CALL },
      error);

  if (builder.plain == NULL)
    self->counts = pd_top_down_count_calls (memo);
  g_clear_pointer (&builder.tiles, pd_tiles_free);
  return root != PD_NO_CALL;
}

PdCellWorking
pd_call_tree_work_out (const PdCallTree *self, gint64 number)
{
  const PdCall *call = pd_call_tree_get (self, number);
  PdCandidateIter iter = pd_recurrence_iterate (self->recurrence, call->cell);
  PdCellCandidate candidate;
  PdCellWorking working;
  int child = call->first_child;

  pd_cell_working_init (&working, self->recurrence, call->cell);
  while (pd_candidate_iter_next (&iter, &candidate)) {
    gint64 source = pd_recurrence_get_base (self->recurrence, candidate.source);

    if (candidate.source.row > 0) {
      source = pd_call_tree_get (self, child)->value;
      child = pd_call_tree_get (self, child)->next_sibling;
    }
    if (candidate.copies == 0)
      working.above = source;
    pd_cell_working_add (&working, self->recurrence->combine, &candidate, source);
  }

  return working;
}

void
pd_call_tree_clear (PdCallTree *self)
{
  g_clear_pointer (&self->recurrence, pd_recurrence_unref);
  g_clear_pointer (&self->calls, g_array_unref);
}
