/* One Row for two limits: the one sheet that is overwritten. */

#include "pd-row-figure.h"

#include <math.h>

#define MAX_CELL_WIDTH 92
#define MIN_CELL_HEIGHT 24
#define MAX_CELL_HEIGHT 56
#define TEXT_SIZE 13
#define BELOW 22

static PdRect
lay_out (PdFigure *figure, PdRect area, PdCellIndex follow)
{
  const PdRowFigure *row = figure->data;
  PdCellIndex last = pd_recurrence_get_last_cell (row->lesson->recurrence);
  double left = pd_lesson_measure_side (row->lesson);
  double min_width = pd_lesson_measure_cell (row->lesson);
  double free_width = area.width - left;
  double free_height = area.height - PD_ROW_ABOVE - BELOW;

  figure->across = pd_scene_fit_columns (row->scene, last.w + 1, free_width / min_width, follow.w);
  figure->down =
      pd_scene_fit_rows (row->scene, last.v + 1, free_height / MIN_CELL_HEIGHT, follow.v);
  figure->missing_width = MAX (0, min_width * (last.w + 1) - free_width);
  figure->missing_height = MAX (0, (double) MIN_CELL_HEIGHT * (last.v + 1) - free_height);

  double width = figure->across.shown * floor (CLAMP (free_width / figure->across.shown, 1,
                                                      MAX (MAX_CELL_WIDTH, min_width)));
  double height =
      figure->down.shown * floor (CLAMP (free_height / figure->down.shown, 1, MAX_CELL_HEIGHT));

  figure->spare_height = MAX (free_height - height, 0);
  return (PdRect){ floor (area.x + left + (free_width - width) / 2),
                   floor (area.y + PD_ROW_ABOVE + figure->spare_height / 2), width, height };
}

static PdRect
get_box (const PdFigure *figure, PdCellIndex cell)
{
  return (PdRect){ cell.w, cell.v, 1, 1 };
}

static void
add_arrow (const PdFigure *figure, PdPanel *panel, PdCellIndex source, PdCellIndex target,
           PdPaint paint)
{
  PdShapes *shapes = pd_shapes_new (panel, 2);
  double side = source.w == target.w ? 0 : 0.3;

  if (source.w >= figure->across.first && source.v >= figure->down.first)
    pd_shapes_add_outline (shapes, get_box (figure, source), 2, paint);

  /* Along a line of cells, the arrow passes under their numbers. */
  pd_shapes_add_arrow (shapes, MAX (source.w + 0.5 + side, figure->across.first - 0.1),
                       MAX (source.v + 0.85, figure->down.first - 0.1), target.w + 0.5 - side,
                       target.v + (source.v == target.v ? 0.85 : 0.2), paint);
}

static void
add_headings (const PdFigure *figure, PdPanel *panel, PdTableWords *words)
{
  PdVisibleRange across = figure->across;
  PdVisibleRange down = figure->down;
  PdTextStyle side = { TEXT_SIZE, .align = PD_ALIGN_RIGHT, .dx = -10 };
  PdText *vs = pd_text_new (panel, &side);
  PdText *ws = pd_text_new (panel, &(PdTextStyle){ TEXT_SIZE, .dy = -14 });

  side.dy = -14;
  pd_panel_add_label (panel, across.first, down.first, side, PD_PAINT (DIM), "v \\ w");
  pd_panel_add_label (panel, across.first + across.shown / 2.0, down.first + down.shown,
                      (PdTextStyle){ TEXT_SIZE, .max_width = figure->width, .dy = 14 },
                      PD_PAINT (DIM), pd_table_words_sheet_title (words));
  for (gint64 w = across.first; pd_visible_range_shows (across, w); w++)
    pd_text_add (ws, w + 0.5, down.first, PD_PAINT (DIM), pd_table_words_position (words, 0, w));
  for (gint64 v = down.first; pd_visible_range_shows (down, v); v++)
    pd_text_add (vs, across.first, v + 0.5, PD_PAINT (DIM), pd_table_words_position (words, 1, v));
}

static void
add (PdFigure *figure, PdRect frame, PdTableWords *words)
{
  PdRowFigure *row = figure->data;
  PdPanel *panel = pd_figure_add_panel (figure, frame);
  double scale = frame.width / figure->across.shown / pd_lesson_measure_cell (row->lesson);
  double size = floor (CLAMP (MIN (11 * scale, 0.4 * frame.height / figure->down.shown), 12, 18));
  PdCells *cells = pd_cells_new (panel, 2, 4);

  row->panel = panel;
  pd_panel_set_visible_ranges (panel, figure->across, figure->down);
  for (gint64 i = 0; i < figure->across.shown * figure->down.shown; i++) {
    const PdCellWorking *it = &row->cells[i];
    gint64 value = pd_row_get_value (row, it);
    PdPaint paint = pd_row_is_new (row, it->cell) ? PD_ROW_NEW_PAINT : PD_ROW_OLD_PAINT;

    pd_cells_add (cells, get_box (figure, it->cell), paint,
                  pd_recurrence_get_column (words->recurrence, it->cell));
    pd_panel_add_label (panel, it->cell.w + 0.5, it->cell.v + 0.5,
                        (PdTextStyle){ size, value != it->above }, pd_paint_contrasting (paint),
                        pd_table_words_value (words, value));
  }

  add_headings (figure, panel, words);
}

const PdRowShape pd_row_sheet = { lay_out, add, get_box, add_arrow };
