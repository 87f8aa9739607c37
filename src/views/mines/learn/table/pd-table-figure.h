/* The table as a figure: its numbers, or a heat map when zoomed out.
 *
 * With one limit it is one grid, with w across and i down. With two, each row is a sheet with w
 * across and v down, and the figure has two grids: the sheet that playback is on, and the one
 * before it. Their columns are numbered alternately, so that they scroll together.
 *
 * Playback fills the cells after row 0 in order, and then walks back from the last cell. */

#pragma once

#include "mines/learn/pd-formula.h"
#include "pd-table-layout.h"

/* The visible cells of a grid. Its panel's values are w across, and i or v down. */
typedef struct {
  PdCellIndex first;
  PdCellIndex last;
  PdPanel *panel;
  PdCellWorking *cells;
} PdTableGrid;

typedef struct {
  const PdScene *scene;
  const PdLesson *lesson;
  const PdRecurrence *recurrence;
  PdTableLayout layout; /* Of the numbers, even while the map is shown. */
  gint64 n_filled;
  gint64 n_walked; /* The steps of the walk back that have been taken. */
  gsize sheet;     /* With two limits: the row on the right. */

  /* The values that the colours span. They start as G_MAXINT64 and G_MININT64. */
  gint64 least;
  gint64 most;

  PdTableGrid grids[2];
  guint n_grids; /* 0 for the map. */

  const PdPanel *map;
  PdSpacing rows;
  PdSpacing columns;
  gint64 *samples;
} PdTableFigure;

static inline gboolean
pd_table_has_sheets (const PdTableFigure *self)
{
  return self->recurrence->n_dimensions > 1;
}

PdCellIndex pd_table_get_cell (const PdFigure *figure, gint64 item);

/* Returns: the item of @cell, or PD_NO_ITEM if it is on another sheet */
gint64 pd_table_get_item (const PdFigure *figure, PdCellIndex cell);

gboolean pd_table_is_filled (const PdFigure *figure, PdCellIndex cell);

/* Returns: (nullable): the candidates and value of @cell, if its number is visible */
const PdCellWorking *pd_table_get_working (const PdFigure *figure, PdCellIndex cell);

/* Sets @box to where the number of @cell is, or would be, in pixels.
 *
 * Returns: whether it is visible */
gboolean pd_table_find_box (const PdFigure *figure, PdCellIndex cell, PdRect *box);

/* Returns: the cell that the walk back is at after @n_steps steps */
PdCellIndex pd_table_follow_walk (const PdTableFigure *self, gint64 n_steps);

/* Whether the walk back has found that the plan takes something in @row. */
gboolean pd_table_is_row_taken (const PdTableFigure *self, gsize row);

/* Returns: (transfer full) (nullable): a sentence on which cells are shown, unless all are */
char *pd_table_describe_part (const PdFigure *figure, PdCellIndex first, PdCellIndex last);

/* Makes the colours span @value too. */
void pd_table_widen_range (PdTableFigure *self, gint64 value);
PdPaint pd_table_get_paint (const PdTableFigure *self, gint64 value);

/* Each draws the figure's visible ranges. */
void pd_table_numbers_add (PdFigure *figure);
void pd_table_map_add (PdFigure *figure, PdRect area);

/* Adds the titles and the numbers around each grid. */
void pd_table_headings_add (const PdFigure *figure, PdTableWords *words);

void pd_table_numbers_explain (const PdFigure *figure, gint64 item, PdHighlight *highlight);
void pd_table_map_explain (const PdFigure *figure, gint64 item, PdHighlight *highlight);

/* Marks the cells that a visible cell reads, but not which of them wins. @panel is in pixels. */
void pd_table_numbers_add_sources (const PdFigure *figure, PdPanel *panel,
                                   const PdCellWorking *working);

/* Adds the whole table to @out, or its visible part if that is too large. With @hides_answer, it
 * leaves out the plan and the cells that are not filled. */
void pd_table_tabulate (const PdFigure *figure, gboolean hides_answer, PdDataTable *out);
