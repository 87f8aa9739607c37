/* One Row for one limit: lines of cells that wrap, as text does, with a small bar above each. */

#include "pd-row-figure.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_CELL_WIDTH 104
#define MIN_CELL_HEIGHT 38
#define MAX_CELL_HEIGHT 92
#define MAX_NUMBER_SIZE 28
#define MAX_BARS_SHARE 0.6 /* Of the height of a cell. */
#define MIN_BARS_HEIGHT 16
#define BELOW 48 /* Under each line, for the values of w and the arrow. */
#define MIN_LINE_HEIGHT (MIN_BARS_HEIGHT + MIN_CELL_HEIGHT + BELOW)
#define LABEL_WIDTH 40

static double
get_line_height (const PdRowFigure *row)
{
  return row->bars_height + row->cell_height + BELOW;
}

static PdRect
get_box (const PdFigure *figure, PdCellIndex cell)
{
  const PdRowFigure *row = figure->data;
  gint64 place = cell.w - figure->across.first;
  gint64 line = place / row->per_line;

  return (PdRect){ place % row->per_line, line * get_line_height (row) + row->bars_height, 1,
                   row->cell_height };
}

/* The arrow runs below the cells. It enters at the left edge if its source is not on its line. */
static void
add_arrow (const PdFigure *figure, PdPanel *panel, PdCellIndex source, PdCellIndex target,
           PdPaint paint)
{
  const PdRowFigure *row = figure->data;
  const double overhang = 0.15, top = row->cell_height + 24, bottom = row->cell_height + BELOW - 6;
  PdShapes *shapes = pd_shapes_new (panel, 2);
  PdRect to = get_box (figure, target);
  double start = -overhang;

  if (source.w >= figure->across.first) {
    PdRect from = get_box (figure, source);
    double x = from.x + 0.5;

    pd_shapes_add_outline (shapes, from, 2, paint);
    pd_shapes_add_segment (shapes, x, from.y + top, x, from.y + bottom, paint);
    if (from.y == to.y)
      start = x;
    else
      pd_shapes_add_segment (shapes, x, from.y + bottom, row->per_line, from.y + bottom, paint);
  }

  pd_shapes_add_segment (shapes, start, to.y + bottom, to.x + 0.5, to.y + bottom, paint);
  pd_shapes_add_arrow (shapes, to.x + 0.5, to.y + bottom, to.x + 0.5, to.y + top, paint);
}

/* The bars of one line of the array, which is in @frame. The first line has the legend. */
static void
add_bars (PdFigure *figure, PdRect frame, gint64 line, PdTableWords *words)
{
  const PdRowFigure *row = figure->data;
  PdPanel *panel =
      pd_figure_add_panel (figure, (PdRect){ frame.x, frame.y + line * get_line_height (row),
                                             frame.width, row->bars_height - 3 });
  const PdBarStyle style = { .step = 1, .width = 0.3 };
  const char *name = row->row > 0 && line == 0 ? pd_table_words_row (words, row->row) : NULL;
  PdBars *bars[] = {
    pd_bars_new (panel,
                 &(PdSeries){ name != NULL
                                  ? pd_wording_printf (&words->wording, _ ("Old: before %s"), name)
                                  : NULL,
                              PD_ROW_OLD_PAINT },
                 &style),
    pd_bars_new (panel,
                 &(PdSeries){ name != NULL
                                  ? pd_wording_printf (&words->wording, _ ("New: after %s"), name)
                                  : NULL,
                              PD_ROW_NEW_PAINT },
                 &style),
  };
  gint64 first = figure->across.first + line * row->per_line;
  gint64 end = MIN (first + row->per_line, figure->across.first + figure->across.shown);

  pd_panel_set_ranges (panel, first, first + row->per_line, row->lesson->tiles->least,
                       MAX (row->lesson->tiles->most, 1));
  for (gint64 column = first; column < end; column++) {
    const PdCellWorking *it = &row->cells[column - figure->across.first];
    gint64 value = pd_row_get_value (row, it);

    if (value != PD_UNREACHABLE)
      pd_bars_add (bars[pd_row_is_new (row, it->cell)], column + 0.5, value, column);
  }
}

static void
add_cells (PdFigure *figure, PdRect frame, PdTableWords *words)
{
  PdRowFigure *row = figure->data;
  PdPanel *panel = pd_figure_add_panel (figure, frame);
  double width = frame.width / row->per_line;
  double height = row->cell_height;
  double size = floor (CLAMP (MIN (12 * width / pd_lesson_measure_cell (row->lesson), height / 2.6),
                              12, MAX_NUMBER_SIZE));
  double small = CLAMP (floor (size / 1.8), 12, 15);
  PdCells *cells = pd_cells_new (panel, 3, 6);
  PdText *numbers = pd_text_new (panel, &(PdTextStyle){ size, size > 14, .max_width = width - 4 });
  PdText *old_numbers = pd_text_new (panel, &(PdTextStyle){ small, .max_width = width - 6 });
  PdText *places = pd_text_new (panel, &(PdTextStyle){ small, .dy = 12 });
  PdText *labels = pd_text_new (panel, &(PdTextStyle){ small, .align = PD_ALIGN_RIGHT, .dx = -10 });

  row->panel = panel;
  pd_panel_set_ranges (panel, 0, row->per_line, frame.height, 0);

  for (gint64 column = figure->across.first; pd_visible_range_shows (figure->across, column);
       column++) {
    const PdCellWorking *it = &row->cells[column - figure->across.first];
    gint64 value = pd_row_get_value (row, it);
    PdRect box = get_box (figure, it->cell);
    PdPaint paint = pd_row_is_new (row, it->cell) ? PD_ROW_NEW_PAINT : PD_ROW_OLD_PAINT;
    /* Translators: the value that a cell had before it was overwritten. */
    const char *was =
        pd_wording_printf (&words->wording, _ ("was %s"), pd_table_words_value (words, it->above));

    if (box.x == 0) {
      pd_text_add (labels, 0, box.y + height / 2, PD_PAINT (DIM), "row");
      pd_text_add (labels, 0, box.y + height + 12, PD_PAINT (DIM), "w");
    }

    pd_cells_add (cells, box, paint, column);
    pd_text_add (numbers, box.x + 0.5, box.y + height / 2, pd_paint_contrasting (paint),
                 pd_table_words_value (words, value));
    pd_text_add (places, box.x + 0.5, box.y + height, PD_PAINT (DIM),
                 pd_table_words_position (words, 0, column));
    if (row->row > 0 && value != it->above && height >= size + 3 * small &&
        pd_text_estimate_width (was, small) <= width - 4)
      pd_text_add (old_numbers, box.x + 0.5, box.y + height - small, pd_paint_contrasting (paint),
                   was);
  }
}

static void
add (PdFigure *figure, PdRect frame, PdTableWords *words)
{
  for (gint64 line = 0; line < ((const PdRowFigure *) figure->data)->n_lines; line++)
    add_bars (figure, frame, line, words);
  add_cells (figure, frame, words);
}

/* Shares the visible cells evenly among the fewest lines. */
static PdRect
lay_out (PdFigure *figure, PdRect area, PdCellIndex follow)
{
  PdRowFigure *row = figure->data;
  gint64 n_columns = (gint64) row->lesson->tiles->n_columns;
  double min_width = pd_lesson_measure_cell (row->lesson);
  double free_width = area.width - LABEL_WIDTH;
  double free_height = area.height - PD_ROW_ABOVE;
  gint64 most_per_line = MAX ((gint64) (free_width / min_width), 1);
  gint64 most_lines = MAX ((gint64) (free_height / MIN_LINE_HEIGHT), 1);
  gint64 lines_for_all = (n_columns + most_per_line - 1) / most_per_line;

  figure->across =
      pd_scene_fit_columns (row->scene, n_columns, most_lines * most_per_line, follow.w);
  figure->missing_height = MAX (0, (double) lines_for_all * MIN_LINE_HEIGHT - free_height);
  row->n_lines = (figure->across.shown + most_per_line - 1) / most_per_line;
  row->per_line = (figure->across.shown + row->n_lines - 1) / row->n_lines;

  /* The cells take the height that they need, and the bars a little of what is left. */
  double cell_width = floor (MIN (free_width / row->per_line, MAX (MAX_CELL_WIDTH, min_width)));
  double room = floor (free_height / row->n_lines) - BELOW;

  row->cell_height = floor (
      CLAMP (MIN (1.1 * cell_width, room - MIN_BARS_HEIGHT), MIN_CELL_HEIGHT, MAX_CELL_HEIGHT));
  row->bars_height = floor (CLAMP (room - row->cell_height, 4, MAX_BARS_SHARE * row->cell_height));

  double width = cell_width * row->per_line;
  double height = get_line_height (row) * row->n_lines;

  figure->spare_height = MAX (free_height - height, 0);
  return (PdRect){ floor (area.x + LABEL_WIDTH + (free_width - width) / 2),
                   floor (area.y + PD_ROW_ABOVE + figure->spare_height / 2), width, height };
}

const PdRowShape pd_row_lines = { lay_out, add, get_box, add_arrow };
