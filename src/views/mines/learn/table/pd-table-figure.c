#include "pd-table-figure.h"

#include "pd-numbers.h"

#include <glib/gi18n.h>

PdCellIndex
pd_table_get_cell (const PdFigure *figure, gint64 item)
{
  const PdTableFigure *self = figure->data;
  gint64 x = item % figure->across.total;
  gint64 y = item / figure->across.total;

  if (!pd_table_has_sheets (self))
    return (PdCellIndex){ y, x };
  return (PdCellIndex){ self->sheet - (x % 2 == 1 && self->sheet > 0), x / 2, y };
}

gint64
pd_table_get_item (const PdFigure *figure, PdCellIndex cell)
{
  const PdTableFigure *self = figure->data;

  if (!pd_table_has_sheets (self))
    return pd_recurrence_get_offset (self->recurrence, cell);
  if (cell.row != self->sheet && cell.row + 1 != self->sheet)
    return PD_NO_ITEM;
  return 2 * pd_recurrence_get_column (self->recurrence, cell) + (cell.row != self->sheet);
}

gboolean
pd_table_is_filled (const PdFigure *figure, PdCellIndex cell)
{
  const PdTableFigure *self = figure->data;

  return pd_recurrence_get_offset (self->recurrence, cell) <
         (gint64) self->lesson->tiles->n_columns + self->n_filled;
}

static const PdTableGrid *
find_grid (const PdTableFigure *self, PdCellIndex cell)
{
  return &self->grids[self->n_grids > 1 && cell.row == self->grids[1].first.row];
}

static gboolean
is_visible (const PdTableFigure *self, PdCellIndex cell)
{
  PdCellIndex first = find_grid (self, cell)->first;
  PdCellIndex last = find_grid (self, cell)->last;

  return self->n_grids > 0 && cell.row >= first.row && cell.row <= last.row && cell.w >= first.w &&
         cell.w <= last.w && cell.v >= first.v && cell.v <= last.v;
}

const PdCellWorking *
pd_table_get_working (const PdFigure *figure, PdCellIndex cell)
{
  const PdTableGrid *grid = find_grid (figure->data, cell);
  gint64 line = (gint64) (cell.row - grid->first.row) + cell.v - grid->first.v;

  if (!is_visible (figure->data, cell))
    return NULL;
  return &grid->cells[line * (grid->last.w - grid->first.w + 1) + cell.w - grid->first.w];
}

gboolean
pd_table_find_box (const PdFigure *figure, PdCellIndex cell, PdRect *box)
{
  const PdTableFigure *self = figure->data;
  double y = pd_table_has_sheets (self) ? (double) cell.v : (double) cell.row;

  g_return_val_if_fail (self->n_grids > 0, FALSE);

  *box = pd_panel_rect (find_grid (self, cell)->panel, (PdRect){ cell.w, y, 1, 1 });
  return is_visible (self, cell);
}

PdCellIndex
pd_table_follow_walk (const PdTableFigure *self, gint64 n_steps)
{
  if (n_steps == 0)
    return pd_recurrence_get_last_cell (self->recurrence);
  return g_array_index (self->lesson->walk, PdWalkStep, n_steps - 1).candidate.source;
}

gboolean
pd_table_is_row_taken (const PdTableFigure *self, gsize row)
{
  return self->n_walked > 0 && self->lesson->taken[row] > 0 &&
         row >= pd_table_follow_walk (self, self->n_walked - 1).row;
}

void
pd_table_widen_range (PdTableFigure *self, gint64 value)
{
  if (value != PD_UNREACHABLE) {
    self->least = MIN (self->least, value);
    self->most = MAX (self->most, value);
  }
}

PdPaint
pd_table_get_paint (const PdTableFigure *self, gint64 value)
{
  if (value == PD_UNREACHABLE)
    return PD_PAINT (FAINT_FILL);
  return PD_PAINT (SEQUENTIAL,
                   ((double) value - self->least) / MAX ((double) self->most - self->least, 1));
}

char *
pd_table_describe_part (const PdFigure *figure, PdCellIndex first, PdCellIndex last)
{
  const PdTableFigure *self = figure->data;
  PdCellIndex end = pd_recurrence_get_last_cell (self->recurrence);
  g_auto (PdTableWords) words = pd_lesson_make_words (self->scene);
  g_autofree char *w = pd_format_decimal (pd_table_words_position (&words, 0, first.w));

  if (first.row == 0 && first.w == 0 && first.v == 0 && pd_cell_index_equal (last, end))
    return NULL;

  if (!pd_table_has_sheets (self))
    return g_strdup_printf (_ ("Showing only rows %u to %u, and %s to %s"), (guint) first.row,
                            (guint) last.row, w, pd_table_words_need (&words, 0, last.w));

  g_autofree char *v = pd_format_decimal (pd_table_words_position (&words, 1, first.v));

  return g_strdup_printf (_ ("Showing only sheets %u to %u, %s to %s, and %s to %s"),
                          (guint) first.row, (guint) last.row, w,
                          pd_table_words_need (&words, 0, last.w), v,
                          pd_table_words_need (&words, 1, last.v));
}
