/* A row for each player: their duel with each of the others, and then their chance of being highest
 * when all roll. The items are those cells, row by row. */

#include "pd-dice-figure.h"

#include <glib/gi18n.h>

#define HEADER 50
#define MAX_ROW 210
#define TEXT_SIZE 13.5

/* The numbers grow with cells that are larger than this. */
#define LARGE_CELL 110
#define MAX_GROWTH 1.8

/* The gap before the bars, in column widths. */
#define GUTTER 0.25

static guint
count_players (const PdDiceChart *chart)
{
  return chart->result->players.n;
}

static PdRect
get_cell_rect (const PdDiceChart *chart, guint row, guint column)
{
  guint n = count_players (chart);

  return column < n ? (PdRect){ column, row, 1, 1 }
                    : (PdRect){ n + GUTTER, row, chart->panel->x.end - n - GUTTER, 1 };
}

static double
find_growth (const PdDiceChart *chart)
{
  PdRect cell = pd_panel_rect (chart->panel, get_cell_rect (chart, 0, 0));

  return CLAMP (MIN (cell.width, cell.height) / LARGE_CELL, 1, MAX_GROWTH);
}

static void
add_tooltip_row (PdHighlight *highlight, const char *name, mpq_srcptr chance)
{
  g_autofree char *percent = pd_dice_format_chance (chance);
  g_autofree char *fraction = pd_dice_format_fraction (chance);

  pd_highlight_add_row (highlight, name, percent, fraction, NULL);
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const PdDiceChart *chart = figure->data;
  const PdContest *contest = chart->result->contest;
  guint row = item / figure->across.total, column = item % figure->across.total;
  g_auto (GStrv) names = pd_dice_list_players (chart->answer);
  g_auto (mpq_t) chance;

  mpq_init (chance);
  pd_highlight_outline (highlight, chart->panel, get_cell_rect (chart, row, column), 0);

  if (column == row || column == count_players (chart)) {
    pd_highlight_add_row (highlight, names[row], NULL);
    add_tooltip_row (highlight, _ ("Highest alone"), contest->alone[row]);
    if (chart->result->players.tie != PD_TIE_DRAW)
      add_tooltip_row (highlight, _ ("Wins, once ties are settled"), contest->wins[row]);
    return;
  }

  const char *outcomes[] = { _ ("Higher"), _ ("Tie"), _ ("Lower") };

  pd_highlight_take_title (highlight,
                           g_strdup_printf (_ ("%s against %s"), names[row], names[column]));
  for (PdOutcome outcome = PD_OUTCOME_WIN; outcome <= PD_OUTCOME_LOSS; outcome++) {
    pd_dice_result_get_duel (chart->result, row, column, outcome, chance);
    add_tooltip_row (highlight, outcomes[outcome], chance);
  }
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const PdDiceChart *chart = figure->data;
  g_auto (GStrv) names = pd_dice_list_players (chart->answer);
  guint n = count_players (chart);
  g_auto (mpq_t) chance;

  mpq_init (chance);
  pd_data_table_add_header (table, _ ("Player"), _ ("Rolls higher than"), _ ("Chance (%)"),
                            _ ("Fraction"), NULL);

  for (guint row = 0; row < n; row++) {
    for (guint column = 0; column <= n; column++) {
      if (column == row)
        continue;
      if (column < n)
        pd_dice_result_get_duel (chart->result, row, column, PD_OUTCOME_WIN, chance);
      pd_data_table_add_texts (table, names[row], column < n ? names[column] : _ ("All the others"),
                               NULL);
      pd_dice_table_add_chance (table, column < n ? chance : chart->result->contest->alone[row]);
    }
  }
}

static void
add_matrix (const PdDiceChart *chart, PdPanel *panel)
{
  const PdRoundRobin *round_robin = chart->result->round_robin;
  guint n = count_players (chart);
  double width = pd_panel_rect (panel, get_cell_rect (chart, 0, 0)).width;
  double growth = find_growth (chart);
  PdCells *cells = pd_cells_new (panel, 3, 5);
  PdShapes *outlines = pd_shapes_new (panel, 2.5);
  PdText *text = pd_text_new (panel, &(PdTextStyle){ growth * TEXT_SIZE, .max_width = width - 8 });
  g_auto (mpq_t) win;

  mpq_init (win);
  for (guint row = 0; row < n; row++) {
    for (guint column = 0; column < n; column++) {
      PdPaint paint = PD_PAINT (FAINT_FILL);

      if (column != row) {
        pd_dice_result_get_duel (chart->result, row, column, PD_OUTCOME_WIN, win);
        paint = PD_PAINT (SEQUENTIAL, mpq_get_d (win));
        pd_text_take (text, column + 0.5, row + 0.5, pd_paint_contrasting (paint),
                      pd_dice_format_cell (win, width / growth));
      }
      pd_cells_add (cells, get_cell_rect (chart, row, column), paint, row * (n + 1) + column);
    }
  }

  for (guint i = 0; round_robin != NULL && i < round_robin->cycle_length; i++)
    pd_shapes_add_outline (outlines,
                           get_cell_rect (chart, round_robin->cycle[i],
                                          round_robin->cycle[(i + 1) % round_robin->cycle_length]),
                           2, PD_PAINT (FOREGROUND));
}

static void
add_bars (const PdDiceChart *chart, PdPanel *panel)
{
  const PdContest *contest = chart->result->contest;
  guint n = count_players (chart);
  double growth = find_growth (chart);
  PdHitAreas *hit_areas = pd_hit_areas_new (panel);
  PdCells *bars = pd_cells_new (panel, 0, 3);
  PdText *text = pd_text_new (
      panel, &(PdTextStyle){ growth * TEXT_SIZE, TRUE, PD_ALIGN_LEFT, growth * 92, .dx = 7 });
  PdRect whole = get_cell_rect (chart, 0, n);
  double max_length = whole.width * MAX (1 - growth * 84 / pd_panel_rect (panel, whole).width, 0.1);
  double most = G_MINDOUBLE;

  for (guint i = 0; i < n; i++)
    most = MAX (most, mpq_get_d (contest->alone[i]));

  for (guint i = 0; i < n; i++) {
    double length = max_length * (mpq_get_d (contest->alone[i]) / most);

    pd_hit_areas_add (hit_areas, get_cell_rect (chart, i, n), i * (n + 1) + n);
    pd_cells_add (bars, (PdRect){ whole.x, i + 0.25, length, 0.5 }, PD_PAINT (SERIES, i),
                  i * (n + 1) + n);
    pd_text_take (text, whole.x + length, i + 0.5, PD_PAINT (FOREGROUND),
                  pd_dice_format_chance (contest->alone[i]));
  }
}

static void
add_headers (const PdDiceChart *chart, PdPanel *panel, GStrv names, double left)
{
  guint n = count_players (chart);
  double width = pd_panel_rect (panel, get_cell_rect (chart, 0, 0)).width;
  double rest = pd_panel_rect (panel, get_cell_rect (chart, 0, n)).width;
  PdText *rows =
      pd_text_new (panel, &(PdTextStyle){ TEXT_SIZE, TRUE, PD_ALIGN_RIGHT, left - 12, .dx = -10 });
  PdText *columns =
      pd_text_new (panel, &(PdTextStyle){ TEXT_SIZE, TRUE, .max_width = width - 4, .dy = -13 });

  for (guint i = 0; i < n; i++) {
    pd_text_add (rows, 0, i + 0.5, PD_PAINT (FOREGROUND), names[i]);
    pd_text_add (columns, i + 0.5, 0, PD_PAINT (FOREGROUND), names[i]);
  }

  pd_panel_add_label (panel, n / 2.0, 0,
                      (PdTextStyle){ TEXT_SIZE, .max_width = n * width, .dy = -38 }, PD_PAINT (DIM),
                      _ ("Chance that the player on the left rolls higher than"));
  pd_panel_add_label (panel, n + GUTTER, 0,
                      (PdTextStyle){ TEXT_SIZE, TRUE, PD_ALIGN_LEFT, rest, .dy = -13 },
                      PD_PAINT (FOREGROUND), _ ("Highest alone"));
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  PdDiceChart *chart = pd_dice_chart_init (figure, scene);
  g_auto (GStrv) names = pd_dice_list_players (scene->answer);
  g_autofree char *shared = pd_dice_format_chance (chart->result->contest->shared);
  char *cycle = pd_dice_describe_cycle (scene->answer);
  guint n = count_players (chart);
  PdRect area = scene->area;
  double left = 0;

  if (cycle != NULL)
    pd_dice_figure_add_note (figure, pd_rect_cut_bottom (&area, PD_NOTE_HEIGHT - 6), cycle);
  if (mpq_sgn (chart->result->contest->shared) > 0)
    pd_dice_figure_add_footnote (
        figure, &area, g_strdup_printf (_ ("The highest total is shared %s of the time"), shared));

  for (guint i = 0; i < n; i++)
    left =
        MAX (left, MIN (1.1 * pd_text_estimate_width (names[i], TEXT_SIZE) + 14, area.width / 6));

  double height = MIN (area.height - HEADER, n * MAX_ROW);
  PdPanel *panel = pd_figure_add_panel (
      figure, (PdRect){ area.x + left, area.y + (area.height + HEADER - height) / 2,
                        area.width - left, height });

  pd_panel_set_ranges (panel, 0, n + MAX (n / 3.0, 1.5) + GUTTER, n, 0);
  chart->panel = panel;
  figure->across = pd_visible_range_whole (n + 1);
  figure->down = pd_visible_range_whole (n);
  figure->start_item = 1;

  add_matrix (chart, panel);
  add_bars (chart, panel);
  add_headers (chart, panel, names, left);
}

const PdView pd_duels_view = {
  .id = "duels",
  .title = N_ ("Duels"),
  .applies = pd_dice_need_duel,
  .shows_tab = pd_dice_is_duel,
  .is_in_menu = pd_dice_is_duel_of_two,
  .check = pd_dice_need_two,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.data_size = sizeof (PdDiceChart),
};
