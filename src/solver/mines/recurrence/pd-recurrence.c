/* A cell's candidates, for each kind of row:
 *
 *   once or up to k times   F(i−1, w − j·need) + j·gold, for j from 0 to k
 *   any number of times     F(i−1, w), and F(i, w − need) + gold
 *   a group                 F(i−1, w), and F(i−1, w − need) + gold for each member
 *
 * For "at most" and "exactly", a candidate whose source is before position 0 does not fit. For "at
 * least", its source is position 0. */

#include "pd-recurrence.h"

PdRecurrenceRow
pd_recurrence_get_row (const PdRecurrence *self, gsize row)
{
  return self->plain != NULL ? (PdRecurrenceRow){ row - 1, 1, PD_NO_GROUP, TRUE }
                             : self->rows[row - 1];
}

PdRowItem
pd_recurrence_get_item (const PdRecurrence *self, gsize item)
{
  if (self->plain == NULL)
    return self->items[item];

  const PdMines *mines = self->plain->open;

  return (PdRowItem){ self->plain->places[item],
                      { mines->needs.values[item] / self->dimensions[0].step },
                      mines->gold.values[item],
                      1,
                      1 };
}

PdRowItem
pd_recurrence_get_row_item (const PdRecurrence *self, gsize row)
{
  return pd_recurrence_get_item (self, pd_recurrence_get_row (self, row).first_item);
}

gint64
pd_recurrence_count_fitting (const PdRecurrence *self, const PdRowItem *item, PdCellIndex cell)
{
  gint64 n = item->copies;

  for (guint d = 0; d < PD_MAX_DIMENSIONS; d++) {
    if (item->need[d] > 0 && self->dimensions[d].relation != PD_LIMIT_AT_LEAST)
      n = MIN (n, pd_cell_index_along (cell, d) / item->need[d]);
  }
  return n;
}

gint64
pd_recurrence_count_most_copies (const PdRecurrence *self, const PdRowItem *item)
{
  gint64 n = pd_recurrence_count_fitting (self, item, pd_recurrence_get_last_cell (self));
  PdAmount most = 0;

  if (n != PD_ANY_COPIES)
    return n;

  /* Only limits of "at least" apply to it, and the walk leaves its row once they are all met. */
  for (guint d = 0; d < self->n_dimensions; d++) {
    if (item->need[d] > 0)
      most = MAX (most, pd_amount_ceil (self->dimensions[d].last, item->need[d]));
  }
  return (gint64) most;
}

/* The longest chain takes the smallest item as often as it can, and then skips every row. */
double
pd_recurrence_measure_depth (const PdRecurrence *self)
{
  gint64 most = 0;

  for (gsize i = 0; self->has_unbounded && i < self->n_items; i++) {
    if (self->items[i].copies == PD_ANY_COPIES)
      most = MAX (most, pd_recurrence_count_most_copies (self, &self->items[i]));
  }
  return (double) self->n_rows + (double) most;
}

gint64
pd_recurrence_get_base (const PdRecurrence *self, PdCellIndex cell)
{
  if ((cell.w > 0 && self->dimensions[0].relation != PD_LIMIT_AT_MOST) ||
      (cell.v > 0 && self->dimensions[1].relation != PD_LIMIT_AT_MOST))
    return pd_combine_start (self->combine);
  return self->combine == PD_COMBINE_SUM;
}

static gint64
step_back (gint64 position, gint64 need, gint64 copies)
{
  return (gint64) MAX (position - (PdAmount) need * copies, 0);
}

/* The decision to take @copies of item @index in @cell. They must fit. */
static PdCellCandidate
take (const PdRecurrence *self, PdCellIndex cell, gsize index, gint64 copies)
{
  PdRowItem item = pd_recurrence_get_item (self, index);
  gboolean stays = copies > 0 && item.copies == PD_ANY_COPIES;

  return (PdCellCandidate){ { cell.row - !stays, step_back (cell.w, item.need[0], copies),
                              step_back (cell.v, item.need[1], copies) },
                            item.gold * copies,
                            copies,
                            index };
}

PdCandidateIter
pd_recurrence_iterate (const PdRecurrence *self, PdCellIndex cell)
{
  PdRecurrenceRow row = cell.row > 0 ? pd_recurrence_get_row (self, cell.row)
                                     : (PdRecurrenceRow){ .group = PD_NO_GROUP };

  return (PdCandidateIter){ self, cell, row, row.first_item, !row.may_skip };
}

gboolean
pd_candidate_iter_next (PdCandidateIter *self, PdCellCandidate *candidate)
{
  for (; self->item < self->row.first_item + self->row.n_items; self->item++, self->copies = 1) {
    PdRowItem item = pd_recurrence_get_item (self->recurrence, self->item);

    if (self->copies > pd_recurrence_count_fitting (self->recurrence, &item, self->cell) ||
        (self->copies > 1 && item.copies == PD_ANY_COPIES))
      continue;

    /* A cell never reads itself. If such a copy gained anything, there would be no best plan. */
    *candidate = take (self->recurrence, self->cell, self->item, self->copies++);
    if (!pd_cell_index_equal (candidate->source, self->cell))
      return TRUE;
  }

  return FALSE;
}

/* Returns: the value of @cell, from the earlier cells of @table */
static gint64
work_out (const PdRecurrence *self, const gint64 *table, PdCellIndex cell)
{
  PdCandidateIter iter = pd_recurrence_iterate (self, cell);
  PdCellCandidate candidate;
  gint64 value = pd_combine_start (self->combine);

  if (cell.row == 0)
    return pd_recurrence_get_base (self, cell);

  while (pd_candidate_iter_next (&iter, &candidate))
    value = pd_combine (
        self->combine, value,
        pd_add_gain (table[pd_recurrence_get_offset (self, candidate.source)], candidate.gain));
  return value;
}

gint64 *
pd_recurrence_fill_table (const PdRecurrence *self)
{
  gint64 n_columns = (gint64) pd_recurrence_count_columns (self);
  gint64 *table = g_new0 (gint64, (self->n_rows + 1) * n_columns);

  for (gsize row = 0; row <= self->n_rows; row++) {
    for (gint64 column = 0; column < n_columns; column++)
      table[row * n_columns + column] =
          work_out (self, table, pd_recurrence_get_cell (self, row, column));
  }
  return table;
}

/* The walk back */

/* Returns: the copies of the same mine in the bundles before item @index */
static gint64
count_earlier_copies (const PdRecurrence *self, gsize index)
{
  gsize mine = pd_recurrence_get_item (self, index).mine;
  gint64 n = 0;

  while (self->has_bundles && index-- > 0 && self->items[index].mine == mine)
    n += self->items[index].bundle;
  return n;
}

/* @taken is how many copies of the row's mine the walk has taken already. */
static PdCellCandidate
follow_plan (const PdRecurrence *self, PdCellIndex cell, const gint64 *copies, gint64 taken)
{
  PdRecurrenceRow row = pd_recurrence_get_row (self, cell.row);

  for (gsize i = row.first_item; i < row.first_item + row.n_items; i++) {
    PdRowItem item = pd_recurrence_get_item (self, i);
    gint64 left = copies[item.mine] - taken;

    if (left <= count_earlier_copies (self, i))
      continue;

    PdCellCandidate candidate =
        take (self, cell, i, item.copies == 1 || item.copies == PD_ANY_COPIES ? 1 : left);

    if (!pd_cell_index_equal (candidate.source, cell))
      return candidate;
  }

  return take (self, cell, row.first_item, 0);
}

GArray *
pd_recurrence_walk_back (const PdRecurrence *self, const gint64 *copies)
{
  GArray *steps = g_array_sized_new (FALSE, FALSE, sizeof (PdWalkStep), self->n_rows);
  gsize mine = G_MAXSIZE;
  gint64 taken = 0;

  for (PdCellIndex cell = pd_recurrence_get_last_cell (self); cell.row > 0;) {
    PdRowItem first = pd_recurrence_get_row_item (self, cell.row);

    if (first.mine != mine)
      taken = 0;
    mine = first.mine;

    PdWalkStep step = { cell, follow_plan (self, cell, copies, taken) };

    g_array_append_val (steps, step);
    taken += step.candidate.copies * first.bundle;
    cell = step.candidate.source;
  }

  return steps;
}
