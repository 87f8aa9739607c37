/* The table F(i, w) as a figure: its numbers, or from further away a heat map.
 *
 * The cell in row i and column c is the square from (c, i) to (c + 1, i + 1), and is item
 * i × columns + c. The player fills the cells below row 0 in that order, and then walks back. */

#pragma once

#include "pd-formula.h"
#include "pd-table-layout.h"

typedef struct {
  const PdScene *scene;
  const PdTiles *tiles;
  const PdPlan *plan;
  PdTableLayout layout; /* Of the numbers, even while the map is on show. */
  const PdPanel *panel;
  gint64 n_filled;
  gint64 n_walked; /* The rows that the walk back has decided. */

  /* Those in sight: every cell for the numbers, and samples for the map. */
  PdTileCell *cells;
  PdSpacing rows;
  PdSpacing columns;
  gint64 *samples;
} PdTableFigure;

static inline gboolean
pd_table_is_filled (const PdFigure *figure, gint64 item)
{
  return item < figure->across.total + ((const PdTableFigure *) figure->data)->n_filled;
}

/* The column of the walk in the row above @row, where it is in @column. */
static inline gint64
pd_table_walk_up (const PdTableFigure *table, gint64 row, gint64 column)
{
  const PdTiles *tiles = table->tiles;

  return table->plan->chosen[row - 1] ? column - tiles->mines->needs.values[row - 1] / tiles->step
                                      : column;
}

/* Each draws what the figure's extents have in sight. */
void pd_table_numbers_add (PdFigure *figure);
void pd_table_map_add (PdFigure *figure, PdRect area);

void pd_table_numbers_explain (const PdFigure *figure, gint64 item, PdHighlight *highlight);
void pd_table_map_explain (const PdFigure *figure, gint64 item, PdHighlight *highlight);

/* Marks the cell @item, which must be in sight, and asks for it. */
void pd_table_numbers_ask (PdFigure *figure, gint64 item, gboolean miss);
