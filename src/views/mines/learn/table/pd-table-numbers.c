/* The table at full zoom, with a number in every cell, and the marks that explain one. */

#include "pd-table-figure.h"

#include <math.h>

#define MAX_ARROWS 3 /* With more candidates, only the winners have one. */
#define GAIN_SIZE 11
#define ROUTE_STUB 8
#define ARROW_WIDTH 2
#define MAX_ARROW_REACH 12 /* How far into a cell an arrow goes, in pixels. */

/* Marks */

static PdPanel *
new_pixel_panel (const PdFigure *figure)
{
  return pd_panel_new ((PdRect){ 0, 0, figure->width, figure->height });
}

/* Moves a @box that is off screen to just outside its grid. */
static PdRect
bring_near (const PdTableFigure *table, PdCellIndex cell, PdRect box)
{
  PdRect frame = table->grids[table->n_grids > 1 && cell.row == table->sheet].panel->frame;

  box.x = MAX (box.x, frame.x - 0.95 * box.width);
  box.y =
      MAX (box.y, frame.y - box.height + (pd_table_has_sheets (table) ? 0 : MAX_ARROW_REACH - 2));
  return box;
}

/* Along a row, the arrow arches over the cells in between. */
static void
add_arch (PdPanel *panel, PdRect from, PdRect to, PdPaint paint)
{
  double side = from.x < to.x ? 0.15 : -0.15;
  PdPoint start = { from.x + (0.5 + side) * from.width, from.y + 6 };
  PdPoint end = { to.x + (0.5 - side) * to.width, to.y + 7 };
  double rise = MIN (8 + fabs (end.x - start.x) / 4, 0.5 * to.height + 12);

  pd_arcs_add (pd_arcs_new (panel), start, (PdPoint){ (start.x + end.x) / 2, start.y - rise }, end,
               ARROW_WIDTH + 0.5, paint);
}

/* On sheets, the arrow runs in the gaps between the cells. */
static void
add_route (PdShapes *shapes, PdRect from, PdRect to, PdPaint paint, gboolean backwards)
{
  double x = from.x + from.width / 2;
  double y = from.y == to.y ? from.y : from.y + from.height;
  double into_source = from.y == to.y ? ROUTE_STUB : -ROUTE_STUB;

  /* It enters @to at the top: in the middle from the same line, and otherwise further left. */
  double entry = to.x + to.width * (from.y == to.y ? 0.5 : 0.2);

  pd_shapes_add_segment (shapes, x, y, to.x, y, paint);
  pd_shapes_add_segment (shapes, to.x, y, to.x, to.y, paint);
  pd_shapes_add_segment (shapes, to.x, to.y, entry, to.y, paint);
  if (backwards)
    pd_shapes_add_arrow (shapes, x, y, x, y + into_source, paint);
  else
    pd_shapes_add_arrow (shapes, entry, to.y, entry, to.y + ROUTE_STUB, paint);
}

/* An arrow between @cell and its @source, which may be off screen. It keeps clear of both numbers.
 */
static void
add_link (const PdFigure *figure, PdPanel *panel, PdCellIndex cell, PdCellIndex source,
          PdPaint paint, gboolean backwards)
{
  const PdTableFigure *table = figure->data;
  PdShapes *shapes = pd_shapes_new (panel, ARROW_WIDTH);
  PdRect boxes[2];

  pd_table_find_box (figure, cell, &boxes[1]);
  if (!pd_table_find_box (figure, source, &boxes[0]))
    boxes[0] = bring_near (table, source, boxes[0]);

  if (pd_table_has_sheets (table)) {
    add_route (shapes, boxes[0], boxes[1], paint, backwards);
    return;
  }
  if (source.row == cell.row) {
    add_arch (panel, boxes[backwards], boxes[!backwards], paint);
    return;
  }

  double reach = CLAMP (boxes[1].height / 2 - MAX_ARROW_REACH, 5, MAX_ARROW_REACH);
  double side = boxes[0].x == boxes[1].x ? 0 : 0.3 * boxes[1].width;
  double x[] = { boxes[0].x + boxes[0].width / 2 + side, boxes[1].x + boxes[1].width / 2 - side };
  double y[] = { boxes[0].y + boxes[0].height - reach, boxes[1].y + reach };

  pd_shapes_add_arrow (shapes, x[backwards], y[backwards], x[!backwards], y[!backwards], paint);
}

/* Outlines the cell that @candidate reads, and with @shows_gain writes what is added to it. */
static void
mark_source (const PdFigure *figure, PdPanel *panel, const PdCellCandidate *candidate,
             PdPaint paint, gboolean shows_gain)
{
  const PdTableFigure *table = figure->data;
  g_auto (PdTableWords) words = pd_lesson_make_words (table->scene);
  const char *gain = pd_wording_printf (&words.wording, "%s%s", candidate->gain < 0 ? "" : "+",
                                        pd_table_words_value (&words, candidate->gain));
  PdRect box;

  if (!pd_table_find_box (figure, candidate->source, &box))
    return;

  pd_shapes_add_outline (pd_shapes_new (panel, ARROW_WIDTH), box, 2, paint);
  if (shows_gain && candidate->gain != 0 &&
      box.height >= table->layout.text_size + 2 * GAIN_SIZE + 6 &&
      pd_text_estimate_width (gain, GAIN_SIZE) < box.width - 8)
    pd_panel_add_label (panel, box.x + box.width / 2, box.y + GAIN_SIZE, (PdTextStyle){ GAIN_SIZE },
                        pd_paint_contrasting (pd_table_get_paint (
                            table, pd_table_get_working (figure, candidate->source)->value)),
                        gain);
}

/* Draws arrows from the cells that a cell reads. With @show_winner, only the winners have the
 * accent, and they are drawn last. */
static void
add_sources (const PdFigure *figure, PdPanel *panel, const PdCellWorking *working,
             gboolean show_winner)
{
  PdCombine combine = ((const PdTableFigure *) figure->data)->recurrence->combine;

  for (int wins = FALSE; wins <= TRUE; wins++) {
    for (guint i = 0; i < working->n_kept; i++) {
      const PdCellCandidate *candidate = &working->kept[i].candidate;
      PdPaint paint = wins ? PD_PAINT (ACCENT) : PD_PAINT (DIM);

      if (wins != (!show_winner || pd_cell_working_wins (working, combine, i)))
        continue;

      mark_source (figure, panel, candidate, paint, working->n_kept > 2);
      if (working->n_kept <= MAX_ARROWS || (wins && show_winner && combine != PD_COMBINE_SUM))
        add_link (figure, panel, working->cell, candidate->source, paint, FALSE);
    }
  }
}

static PdRect
mark_cell (const PdFigure *figure, PdPanel *panel, PdCellIndex cell)
{
  PdRect box;

  pd_table_find_box (figure, cell, &box);
  pd_shapes_add_outline (pd_shapes_new (panel, 3), box, 1.5, PD_PAINT (ACCENT));
  return box;
}

/* Widens a tooltip's @anchor over the visible sources, so that the tooltip leaves them in view. */
static void
cover_sources (const PdFigure *figure, const PdCellWorking *working, PdRect *anchor)
{
  PdRect box;

  for (guint i = 0; i < working->n_kept; i++) {
    if (pd_table_find_box (figure, working->kept[i].candidate.source, &box) && box.x < anchor->x) {
      anchor->width += anchor->x - box.x;
      anchor->x = box.x;
    }
  }
}

void
pd_table_numbers_explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const PdTableFigure *table = figure->data;
  g_auto (PdTableWords) words = pd_lesson_make_words (table->scene);
  PdCellIndex cell = pd_table_get_cell (figure, item);
  const PdCellWorking *working = pd_table_get_working (figure, cell);
  PdPanel *panel = new_pixel_panel (figure);

  g_ptr_array_add (highlight->panels, panel);
  highlight->anchor = mark_cell (figure, panel, cell);
  if (figure->question != NULL) {
    /* A formula could give the answer away. */
    highlight->lead = g_strdup_printf ("%s = %s", pd_table_words_cell (&words, cell),
                                       working != NULL && pd_table_is_filled (figure, cell)
                                           ? pd_table_words_value (&words, working->value)
                                           : "?");
  } else if (working == NULL || !pd_table_is_filled (figure, cell)) {
    pd_formula_explain_empty (highlight, table->scene, cell);
  } else if (item == figure->step_item && table->n_walked > 0) {
    const PdWalkStep *step = &g_array_index (table->lesson->walk, PdWalkStep, table->n_walked - 1);

    pd_formula_explain_walk (highlight, &words, working, &step->candidate);
    mark_source (figure, panel, &step->candidate, PD_PAINT (ACCENT), FALSE);
    add_link (figure, panel, cell, step->candidate.source, PD_PAINT (ACCENT), TRUE);
  } else {
    pd_formula_explain (highlight, &words, working, FALSE);
    cover_sources (figure, working, &highlight->anchor);

    /* The sources of the left sheet are on a sheet that is not shown. */
    if (!pd_table_has_sheets (table) || cell.row == table->sheet)
      add_sources (figure, panel, working, TRUE);
  }
}

void
pd_table_numbers_add_sources (const PdFigure *figure, PdPanel *panel, const PdCellWorking *working)
{
  add_sources (figure, panel, working, FALSE);
}

/* Cells */

static gint64
count_cells (const PdTableGrid *grid)
{
  return ((gint64) (grid->last.row - grid->first.row) + grid->last.v - grid->first.v + 1) *
         (grid->last.w - grid->first.w + 1);
}

static void
add_grid (PdFigure *figure, PdRect frame, PdCellIndex first, PdCellIndex last)
{
  PdTableFigure *table = figure->data;
  PdTableGrid *grid = &table->grids[table->n_grids++];

  *grid = (PdTableGrid){ first, last, pd_figure_add_panel (figure, frame),
                         pd_tiles_read_workings (table->lesson->tiles, first, last) };
  pd_panel_set_visible_ranges (grid->panel, (PdVisibleRange){ 0, first.w, last.w - first.w + 1 },
                               figure->down);
}

/* The odd columns of the figure are the left sheet's, and the even ones the right sheet's. */
static void
add_sheets (PdFigure *figure)
{
  const PdTableFigure *table = figure->data;
  PdVisibleRange across = figure->across;
  gint64 width = MAX ((across.shown + 1) / 2, 1);

  for (int is_left = table->sheet > 0; is_left >= 0; is_left--) {
    gint64 w = MIN ((across.first + !is_left) / 2, across.total / 2 - width);
    PdCellIndex first = { table->sheet - is_left, w, figure->down.first };
    PdRect frame = table->layout.frame;

    frame.x += is_left ? 0 : table->layout.sheet_distance;
    add_grid (figure, frame, first,
              (PdCellIndex){ first.row, w + width - 1, first.v + figure->down.shown - 1 });
  }
}

static void
add_cells (const PdFigure *figure, const PdTableGrid *grid, PdTableWords *words)
{
  const PdTableFigure *table = figure->data;
  PdCells *cells = pd_cells_new (grid->panel, 2, table->layout.has_two_lines ? 5 : 3);
  PdText *numbers = pd_text_new (grid->panel, &(PdTextStyle){ table->layout.text_size });

  for (gint64 i = 0; i < count_cells (grid); i++) {
    PdCellIndex cell = grid->cells[i].cell;
    gint64 value = grid->cells[i].value;
    double y = pd_table_has_sheets (table) ? (double) cell.v : (double) cell.row;
    gboolean is_filled = pd_table_is_filled (figure, cell);
    PdPaint paint = is_filled ? pd_table_get_paint (table, value) : PD_PAINT (FAINT_FILL);
    gboolean is_dim = value == PD_UNREACHABLE || (value == 0 && table->least == 0);

    pd_cells_add (cells, (PdRect){ cell.w, y, 1, 1 }, paint, pd_table_get_item (figure, cell));
    if (is_filled)
      pd_text_add (numbers, cell.w + 0.5, y + 0.5,
                   is_dim ? PD_PAINT (DIM) : pd_paint_contrasting (paint),
                   pd_table_words_value (words, value));
  }
}

/* Returns: the steps that the walk back takes to reach @row, or all that it has taken */
static gint64
count_steps_to (const PdTableFigure *table, gsize row)
{
  gint64 low = 0;

  for (gint64 high = table->n_walked; low < high;) {
    gint64 middle = (low + high) / 2;

    if (pd_table_follow_walk (table, middle).row > row)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void
add_walk (PdFigure *figure)
{
  const PdTableFigure *table = figure->data;
  PdPanel *panel = new_pixel_panel (figure);
  PdShapes *shapes = pd_shapes_new (panel, 2);
  PdRect box;

  g_ptr_array_add (figure->panels, panel);
  for (gint64 i = count_steps_to (table, table->grids[table->n_grids - 1].last.row);
       i <= table->n_walked; i++) {
    PdCellIndex cell = pd_table_follow_walk (table, i);

    if (cell.row < table->grids[0].first.row)
      break;
    if (pd_table_get_working (figure, cell) != NULL && pd_table_find_box (figure, cell, &box))
      pd_shapes_add_outline (shapes, box, 2, PD_PAINT (FOREGROUND));
  }
}

void
pd_table_numbers_add (PdFigure *figure)
{
  PdTableFigure *table = figure->data;
  g_auto (PdTableWords) words = pd_lesson_make_words (table->scene);
  PdCellIndex first = { figure->down.first, figure->across.first };

  if (pd_table_has_sheets (table))
    add_sheets (figure);
  else
    add_grid (
        figure, table->layout.frame, first,
        (PdCellIndex){ first.row + figure->down.shown - 1, first.w + figure->across.shown - 1 });

  /* The colours span only the visible cells, or a corner of a large table would be one flat
   * colour. */
  for (guint g = 0; g < table->n_grids; g++) {
    for (gint64 i = 0; i < count_cells (&table->grids[g]); i++)
      pd_table_widen_range (table, table->grids[g].cells[i].value);
  }

  for (guint g = 0; g < table->n_grids; g++)
    add_cells (figure, &table->grids[g], &words);
  pd_table_headings_add (figure, &words);
  if (table->n_walked > 0)
    add_walk (figure);
}
