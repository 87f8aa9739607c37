/* A student's table with its wrong cells marked. A mistake has a fill and a frame, and a cell that
 * follows from one has a grey fill alone, so they differ by more than colour. */

#include "mines/learn/pd-lesson.h"
#include "pd-ruled-table.h"
#include "pd-teaching-views.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEGEND_HEIGHT 32
#define MIN_CELL_HEIGHT 22
#define TWO_LINE_CELL_HEIGHT 36
#define MAX_CELL_HEIGHT 56
#define MAX_CELL_WIDTH 76
#define TEXT_SIZE 14
#define SMALL_TEXT_SIZE 11
#define MAX_MEASURED_WIDTH 90

#define MISTAKE_SERIES 1

static const char *const mark_titles[PD_N_CELL_MARKS] = {
  [PD_CELL_RIGHT] = NC_ ("cell", "Right"),
  [PD_CELL_MISTAKE] = NC_ ("cell", "A mistake"),
  [PD_CELL_FOLLOWS] = NC_ ("cell", "Follows from an earlier mistake"),
  [PD_CELL_UNFILLED] = NC_ ("cell", "Blank"),
};

static const char *
get_mark_title (PdCellMark mark)
{
  return g_dpgettext2 (NULL, "cell", mark_titles[mark]);
}

static PdPaint
get_fill (PdCellMark mark)
{
  return mark == PD_CELL_MISTAKE   ? PD_PAINT (TINT, MISTAKE_SERIES)
         : mark == PD_CELL_FOLLOWS ? PD_PAINT (GRID)
                                   : PD_PAINT (TINT, 0);
}

static const PdScene *
get_scene (const PdFigure *figure)
{
  return figure->source;
}

static PdRect
get_rect (const PdFigure *figure, gint64 item)
{
  gint64 row = item / figure->across.total;

  return (PdRect){ item % figure->across.total, row, 1, 1 };
}

/* The cells that @item reads are outlined too. */
static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const PdMarking *marking = get_scene (figure)->prepared->data;
  const PdPanel *panel = figure->panels->pdata[0];
  PdShapes *shapes = pd_highlight_add_shapes (highlight, panel, 1.5);
  PdCandidateIter iter =
      pd_recurrence_iterate (marking->recurrence, pd_marking_get_cell (marking, item));
  PdCellCandidate candidate;

  while (pd_candidate_iter_next (&iter, &candidate)) {
    PdRect rect =
        get_rect (figure, pd_recurrence_get_offset (marking->recurrence, candidate.source));

    if (pd_visible_range_shows (figure->across, (gint64) rect.x) &&
        pd_visible_range_shows (figure->down, (gint64) rect.y))
      pd_shapes_add_outline (shapes, rect, 4, PD_PAINT (ACCENT));
  }

  pd_highlight_outline (highlight, panel, get_rect (figure, item), 1);
  pd_highlight_take_title (highlight,
                           pd_marking_describe_cell (marking, get_scene (figure)->answer, item));
  if (marking->marks[item] == PD_CELL_MISTAKE || marking->marks[item] == PD_CELL_FOLLOWS)
    pd_highlight_add_row (highlight, get_mark_title (marking->marks[item]), NULL);
}

/* A row for each wrong cell. */
static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const PdMarking *marking = get_scene (figure)->prepared->data;
  g_auto (PdTableWords) words =
      pd_table_words_make (get_scene (figure)->answer, marking->recurrence);

  pd_data_table_add_header (table, C_ ("cell", "Cell"), C_ ("cell", "Written"),
                            get_mark_title (PD_CELL_RIGHT), C_ ("cell", "Mark"), NULL);
  for (guint i = 0; i < pd_full_table_count_cells (marking->right); i++) {
    if (marking->marks[i] == PD_CELL_RIGHT)
      continue;

    pd_data_table_add_text (table, pd_table_words_cell (&words, pd_marking_get_cell (marking, i)));
    if (marking->marks[i] == PD_CELL_UNFILLED)
      pd_data_table_add_text (table, "");
    else
      pd_lesson_tabulate_value (table, &words, marking->student->cells[i]);
    pd_lesson_tabulate_value (table, &words, marking->right->cells[i]);
    pd_data_table_add_text (table, get_mark_title (marking->marks[i]));
  }
}

static void
add_cells (const PdFigure *figure, PdPanel *panel, PdTableWords *words)
{
  const PdMarking *marking = get_scene (figure)->prepared->data;
  double width = panel->frame.width / figure->across.shown - 6;
  gboolean has_two_lines = panel->frame.height / figure->down.shown >= TWO_LINE_CELL_HEIGHT;
  PdHitAreas *areas = pd_hit_areas_new (panel);
  PdCells *fills = pd_cells_new (panel, 0, 0);
  PdShapes *frames = pd_shapes_new (panel, 2);

  for (gint64 y = figure->down.first; pd_visible_range_shows (figure->down, y); y++) {
    for (gint64 x = figure->across.first; pd_visible_range_shows (figure->across, x); x++) {
      gint64 item = y * figure->across.total + x;
      PdCellMark mark = marking->marks[item];
      gint64 theirs = marking->student->cells[item];
      gboolean shows_right = mark != PD_CELL_RIGHT && has_two_lines;
      PdPaint paint =
          mark == PD_CELL_RIGHT ? PD_PAINT (FOREGROUND) : pd_paint_contrasting (get_fill (mark));

      pd_hit_areas_add (areas, get_rect (figure, item), item);
      if (mark != PD_CELL_RIGHT)
        pd_cells_add (fills, get_rect (figure, item), get_fill (mark), PD_NO_ITEM);
      if (mark == PD_CELL_MISTAKE)
        pd_shapes_add_outline (frames, get_rect (figure, item), 1.5,
                               PD_PAINT (SERIES, MISTAKE_SERIES));
      if (theirs != PD_CELL_BLANK && theirs != PD_CELL_OMITTED)
        pd_panel_add_label (panel, x + 0.5, y + 0.5,
                            (PdTextStyle){ TEXT_SIZE, mark == PD_CELL_MISTAKE, .max_width = width,
                                           .dy = shows_right ? -7 : 0 },
                            paint, pd_table_words_value (words, theirs));
      if (shows_right)
        pd_panel_take_label (
            panel, x + 0.5, y + 0.5, (PdTextStyle){ SMALL_TEXT_SIZE, .max_width = width, .dy = 8 },
            paint,
            g_strdup_printf ("(%s)", pd_table_words_value (words, marking->right->cells[item])));
    }
  }
}

static void
add_legend (PdFigure *figure, PdRect table)
{
  const PdScene *scene = get_scene (figure);
  const PdMarking *marking = scene->prepared->data;
  PdPanel *panel = pd_figure_add_panel (figure, scene->area);
  PdTextStyle style = { 13, .align = PD_ALIGN_LEFT };
  double x = scene->area.x + 8;
  double y = table.y + table.height + LEGEND_HEIGHT / 2.0 + 4;

  for (PdCellMark mark = PD_CELL_MISTAKE; mark < PD_N_CELL_MARKS; mark++) {
    PdRect swatch = { x, y - 7, 20, 14 };

    if (marking->counts[mark] == 0)
      continue;

    pd_panel_add_box (panel, 0, swatch, get_fill (mark));
    if (mark == PD_CELL_MISTAKE)
      pd_shapes_add_outline (pd_shapes_new (panel, 2), swatch, 1,
                             PD_PAINT (SERIES, MISTAKE_SERIES));
    pd_panel_add_label (panel, x + 26, y, style, PD_PAINT (DIM), get_mark_title (mark));
    x += 46 + pd_text_estimate_width (get_mark_title (mark), style.size);
  }

  style.max_width = MAX (scene->area.x + scene->area.width - x, 1);
  if (marking->n_wrong > 0 && table.height / figure->down.shown >= TWO_LINE_CELL_HEIGHT)
    pd_panel_add_label (panel, x, y, style, PD_PAINT (DIM), _ ("Right values are in brackets"));
}

/* The widest values are usually in the last row. */
static double
measure_cell (const PdMarking *marking, PdTableWords *words)
{
  const PdFullTable *right = marking->right;
  double width =
      pd_text_estimate_width (pd_table_words_position (words, 0, right->n_columns - 1), TEXT_SIZE);

  for (guint i = (right->n_rows - 1) * right->n_columns; i < pd_full_table_count_cells (right); i++)
    width = MAX (width,
                 pd_text_estimate_width (pd_table_words_value (words, right->cells[i]), TEXT_SIZE));
  return CLAMP (width, 20, MAX_MEASURED_WIDTH) + 14;
}

static PdRect
lay_out (PdFigure *figure, const PdScene *scene, PdTableWords *words)
{
  const PdMarking *marking = scene->prepared->data;
  const PdFullTable *right = marking->right;
  double labels = pd_ruled_table_measure_labels (words);
  double width = scene->area.width - labels;
  double height = scene->area.height - PD_RULED_TABLE_HEADER - LEGEND_HEIGHT;
  double least_width = measure_cell (marking, words);

  figure->across = pd_scene_fit_columns (scene, right->n_columns, width / least_width,
                                         marking->first % right->n_columns);
  figure->down = pd_scene_fit_rows (scene, right->n_rows, height / MIN_CELL_HEIGHT,
                                    marking->first / right->n_columns);
  figure->missing_width = MAX (0, least_width * right->n_columns - width);
  figure->missing_height = MAX (0, (double) MIN_CELL_HEIGHT * right->n_rows - height);
  if (figure->across.shown < figure->across.total || figure->down.shown < figure->down.total)
    figure->partial_note = g_strdup (_ ("Showing only a part of the table"));

  PdRect frame = {
    .y = scene->area.y + PD_RULED_TABLE_HEADER,
    .width = CLAMP (width, 1, MAX (MAX_CELL_WIDTH, least_width) * figure->across.shown),
    .height = CLAMP (height, 1, MAX_CELL_HEIGHT * figure->down.shown),
  };

  frame.x = scene->area.x + labels + floor ((width - frame.width) / 2);
  figure->spare_height = MAX (height - frame.height, 0);
  return frame;
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  const PdMarking *marking = scene->prepared->data;
  g_auto (PdTableWords) words = pd_table_words_make (scene->answer, marking->recurrence);
  PdPanel *panel = pd_figure_add_panel (figure, lay_out (figure, scene, &words));

  pd_panel_set_visible_ranges (panel, figure->across, figure->down);
  add_cells (figure, panel, &words);
  pd_ruled_table_add_lines (panel, marking->recurrence, figure->across, figure->down);
  pd_ruled_table_add_headings (panel, &words, figure->across, figure->down);
  add_legend (figure, panel->frame);

  figure->start_item = marking->first;
  figure->step_item = PD_NO_ITEM;
  figure->title = pd_marking_dup_headline (marking);
  figure->lead = pd_marking_dup_diagnosis (marking, scene->answer);
}

static const PdView marking_view = {
  .id = "marked",
  .has_no_tab = TRUE,
  .has_explanation = TRUE,
  .free_prepared = (GDestroyNotify) pd_marking_free,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
};

PdPrepared *
pd_marking_view_prepare (PdMarking *marking, PdAnswer *answer)
{
  return pd_prepared_new (&marking_view, answer, marking);
}
