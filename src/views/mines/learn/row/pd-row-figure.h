/* The single array that each row of the table overwrites. Item c is the cell in column c. Playback
 * has a step for each row and cell. A cell is "new" once the current row has updated it. */

#pragma once

#include "mines/learn/pd-formula.h"

#define PD_ROW_OLD_PAINT PD_PAINT (GRID)
#define PD_ROW_NEW_PAINT PD_PAINT (SEQUENTIAL, 0.6)

typedef struct {
  const PdScene *scene;
  const PdLesson *lesson;
  gsize row;            /* The current row, from 1. It is 0 before the first. */
  gboolean is_forwards; /* Whether that row goes from left to right. */
  gint64 n_passed;      /* How many cells it has updated. */
  PdCellWorking *cells; /* The visible cells. */
  const PdPanel *panel;

  /* With one limit. The panel's x is in cells from the start of a line, and its y in pixels from
   * the top. */
  gint64 n_lines;
  gint64 per_line;
  double bars_height;
  double cell_height;
} PdRowFigure;

/* Converts a column to its position in the order of updates, or the reverse. */
static inline gint64
pd_row_get_order (const PdRowFigure *self, gint64 column)
{
  return self->is_forwards ? column : (gint64) self->lesson->tiles->n_columns - 1 - column;
}

static inline gboolean
pd_row_is_new (const PdRowFigure *self, PdCellIndex cell)
{
  return pd_row_get_order (self, pd_recurrence_get_column (self->lesson->recurrence, cell)) <
         self->n_passed;
}

/* Returns: what the array holds now in the cell of @working */
static inline gint64
pd_row_get_value (const PdRowFigure *self, const PdCellWorking *working)
{
  return pd_row_is_new (self, working->cell) ? working->value : working->above;
}

/* With one limit the array is drawn as lines that wrap, as text does, with a small bar above each
 * cell. With two it is a sheet, with w across and v down.
 *
 * `lay_out` sets the figure's visible ranges around @follow, and returns the frame of the cells.
 * It leaves PD_ROW_ABOVE pixels above that. `add` draws the cells once they have been read. */
#define PD_ROW_HEADING 22
#define PD_ROW_ABOVE (PD_ROW_HEADING + PD_PANEL_LEGEND_ROW + 12)

typedef struct {
  PdRect (*lay_out) (PdFigure *figure, PdRect area, PdCellIndex follow);
  void (*add) (PdFigure *figure, PdRect frame, PdTableWords *words);

  /* Returns: the place of a visible cell in the panel */
  PdRect (*get_box) (const PdFigure *figure, PdCellIndex cell);

  /* @source may be off screen. */
  void (*add_arrow) (const PdFigure *figure, PdPanel *panel, PdCellIndex source, PdCellIndex target,
                     PdPaint paint);
} PdRowShape;

extern const PdRowShape pd_row_lines;
extern const PdRowShape pd_row_sheet;
