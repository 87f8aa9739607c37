/* The table as a heat map. Each block has the colour of its top left cell, so the value under the
 * pointer is exact, and drawing takes the same time for a table of any size. */

#include "pd-numbers.h"
#include "pd-table-figure.h"

#include <glib/gi18n.h>

#define LEFT 76
#define RIGHT 20
#define LEGEND_HEIGHT 30
#define LEGEND_WIDTH 120
#define LEGEND_PARTS 12
#define BLOCK 7 /* Pixels, at least. */
#define MAX_BLOCKS 150

static PdSpacing
space_blocks (PdVisibleRange range, double pixels)
{
  gint64 most = CLAMP ((gint64) (pixels / BLOCK), 1, MAX_BLOCKS);
  gint64 stride = (range.shown - 1) / most + 1;

  return (PdSpacing){ range.first, stride, (range.shown - 1) / stride + 1 };
}

static gsize
find_block (PdSpacing spacing, gsize place)
{
  return MIN ((MAX (place, spacing.first) - spacing.first) / spacing.stride, spacing.n - 1);
}

static gint64
get_sampled (PdSpacing spacing, gsize block)
{
  return (gint64) (spacing.first + block * spacing.stride);
}

/* The outer blocks stretch to the edges. */
static double
get_edge (PdSpacing spacing, PdVisibleRange range, gsize block)
{
  if (block == 0)
    return range.first;
  return block < spacing.n ? get_sampled (spacing, block) : range.first + range.shown;
}

static PdRect
get_block (const PdFigure *figure, gsize down, gsize across)
{
  const PdTableFigure *table = figure->data;
  double x = get_edge (table->columns, figure->across, across);
  double y = get_edge (table->rows, figure->down, down);

  return (PdRect){ x, y, get_edge (table->columns, figure->across, across + 1) - x,
                   get_edge (table->rows, figure->down, down + 1) - y };
}

void
pd_table_map_explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const PdTableFigure *table = figure->data;
  g_auto (PdTableWords) words = pd_lesson_make_words (table->scene);
  gsize down = find_block (table->rows, item / figure->across.total);
  gsize across = find_block (table->columns, item % figure->across.total);
  PdCellIndex cell = { get_sampled (table->rows, down), get_sampled (table->columns, across) };

  pd_shapes_add_outline (pd_highlight_add_shapes (highlight, table->map, 2),
                         get_block (figure, down, across), -1, PD_PAINT (ACCENT));
  if (!pd_table_is_filled (figure, cell)) {
    pd_formula_explain_empty (highlight, table->scene, cell);
    return;
  }

  highlight->lead = g_strdup_printf (
      "%s = %s", pd_table_words_cell (&words, cell),
      pd_table_words_value (&words, table->samples[down * table->columns.n + across]));
  if (!table->scene->is_export)
    highlight->explanation = g_strdup (_ ("Click to see the numbers around this cell."));
}

static void
add_blocks (const PdFigure *figure, PdPanel *panel)
{
  const PdTableFigure *table = figure->data;
  PdCells *cells = pd_cells_new (panel, 0, 0);
  const gint64 *sample = table->samples;

  for (gsize down = 0; down < table->rows.n; down++) {
    for (gsize across = 0; across < table->columns.n; across++, sample++) {
      PdCellIndex cell = { get_sampled (table->rows, down), get_sampled (table->columns, across) };

      pd_cells_add (cells, get_block (figure, down, across),
                    pd_table_is_filled (figure, cell) ? pd_table_get_paint (table, *sample)
                                                      : PD_PAINT (FAINT_FILL),
                    pd_table_get_item (figure, cell));
    }
  }
}

static void
add_legend (PdFigure *figure, PdRect frame, const char *least, const char *most)
{
  PdRect area = { frame.x, frame.y - LEGEND_HEIGHT, frame.width, LEGEND_HEIGHT - 10 };
  PdPanel *panel = pd_figure_add_panel (figure, area);
  PdCells *cells = pd_cells_new (panel, 0, 0);
  double left = area.x + (area.width - LEGEND_WIDTH) / 2;
  double middle = area.y + area.height / 2;
  double part = (double) LEGEND_WIDTH / LEGEND_PARTS;

  for (int i = 0; i < LEGEND_PARTS; i++)
    pd_cells_add (cells, (PdRect){ left + i * part, middle - 5, part, 10 },
                  PD_PAINT (SEQUENTIAL, i / (LEGEND_PARTS - 1.0)), PD_NO_ITEM);
  pd_panel_add_label (panel, left, middle, (PdTextStyle){ 13, .align = PD_ALIGN_RIGHT, .dx = -8 },
                      PD_PAINT (DIM), least);
  pd_panel_add_label (panel, left + LEGEND_WIDTH, middle,
                      (PdTextStyle){ 13, .align = PD_ALIGN_LEFT, .dx = 8 }, PD_PAINT (DIM), most);
}

static void
add_axes (const PdFigure *figure, PdPanel *panel, PdTableWords *words)
{
  gint64 across =
      (gint64) MAX (pd_axis_round_step (figure->across.shown, panel->frame.width / 100), 1);
  gint64 down = (gint64) MAX (pd_axis_round_step (figure->down.shown, panel->frame.height / 50), 1);

  for (gint64 column = (figure->across.first + across - 1) / across * across;
       pd_visible_range_shows (figure->across, column); column += across)
    pd_axis_add_tick (&panel->x, column + 0.5,
                      pd_format_decimal (pd_table_words_position (words, 0, column)));
  for (gint64 row = (figure->down.first + down - 1) / down * down;
       pd_visible_range_shows (figure->down, row); row += down)
    pd_axis_add_tick (&panel->y, row + 0.5, pd_format_integer (row));

  panel->x.title = g_strdup (pd_table_words_dimension_title (words, 0));
  panel->y.title = g_strdup (pd_table_words_rows_title (words));
}

/* A point for about each pixel that the walk moves. */
static void
add_walk (const PdFigure *figure, PdPanel *panel)
{
  const PdTableFigure *table = figure->data;
  PdLine *line = pd_line_new_unshaded (panel, &(PdSeries){ .paint = PD_PAINT (FOREGROUND) });
  gsize stride = figure->down.shown / (gint64) panel->frame.height + 1;
  gint64 w_stride = figure->across.shown / (gint64) panel->frame.width + 1;
  PdCellIndex last = { G_MAXSIZE };

  for (gint64 i = 0; i <= table->n_walked; i++) {
    PdCellIndex cell = pd_table_follow_walk (table, i);

    if (cell.row % stride == 0 && (cell.row != last.row || last.w - cell.w >= w_stride) &&
        pd_visible_range_shows (figure->down, (gint64) cell.row) &&
        pd_visible_range_shows (figure->across, cell.w)) {
      pd_line_add (line, cell.w + 0.5, cell.row + 0.5, PD_NO_ITEM);
      last = cell;
    }
  }
}

void
pd_table_map_add (PdFigure *figure, PdRect area)
{
  PdTableFigure *table = figure->data;
  g_auto (PdTableWords) words = pd_lesson_make_words (table->scene);
  PdRect frame = { area.x + LEFT, area.y + LEGEND_HEIGHT, area.width - LEFT - RIGHT,
                   area.height - LEGEND_HEIGHT - PD_PANEL_BOTTOM_MARGIN };
  PdPanel *panel = pd_figure_add_panel (figure, frame);
  PdVisibleRange across = figure->across;
  PdVisibleRange down = figure->down;

  table->map = panel;
  table->rows = space_blocks (down, frame.height);
  table->columns = space_blocks (across, frame.width);
  table->samples = pd_tiles_sample (table->lesson->tiles, &table->rows, &table->columns);

  for (gsize i = 0; i < table->rows.n * table->columns.n; i++)
    pd_table_widen_range (table, table->samples[i]);

  pd_panel_set_visible_ranges (panel, across, down);
  add_axes (figure, panel, &words);
  add_blocks (figure, panel);
  if (table->n_walked > 0)
    add_walk (figure, panel);
  if (table->least <= table->most)
    add_legend (figure, frame, pd_table_words_number (&words, table->least),
                pd_table_words_amount (&words, table->most));
}
