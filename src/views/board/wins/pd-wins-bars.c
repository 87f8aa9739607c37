/* Each player's chance as a bar with its 95 % interval, and the baseline's as a thin bar below. */

#include "board/map/pd-board-pieces.h"
#include "pd-numbers.h"
#include "pd-wins-figure.h"

#include <glib/gi18n.h>

#define TEXT_SIZE 13
#define TOKEN_WIDTH 26
#define MAX_TOKEN_RADIUS 9
#define MAX_NAME_SHARE 0.24
#define CHANCE_WIDTH 112
#define CHANGE_WIDTH 104
#define GAP 10

/* In pixels. The header takes the first row. */
typedef struct {
  PdRect area;
  double row_height;
  double name_width;
  double change_width;
} Columns;

static double
measure_names (const PdWinsFigure *self)
{
  double widest = 0;

  for (guint bar = 0; bar < self->n_bars; bar++) {
    g_autofree char *name =
        pd_wins_dup_name (self->answer->problem, pd_wins_figure_get_winner (self, bar));

    widest = MAX (widest, pd_text_estimate_width (name, TEXT_SIZE));
  }

  return widest + GAP;
}

static void
add_header (const PdWinsFigure *self, PdPanel *page, const Columns *columns)
{
  PdRect area = columns->area;
  double y = area.y + columns->row_height / 2;
  double right = area.x + area.width;

  pd_panel_add_label (page, area.x, y,
                      (PdTextStyle){ TEXT_SIZE, TRUE, PD_ALIGN_LEFT, area.width / 3 },
                      PD_PAINT (FOREGROUND), _ ("Chance to win"));
  if (self->baseline == NULL) {
    pd_panel_add_label (page, right, y, (PdTextStyle){ 12, FALSE, PD_ALIGN_RIGHT, area.width / 2 },
                        PD_PAINT (DIM),
                        /* xgettext:no-c-format */
                        _ ("with its 95 % interval"));
    return;
  }

  g_autofree char *baseline = pd_wins_dup_baseline_name (self->answer);

  pd_panel_take_label (
      page, right - CHANGE_WIDTH, y,
      (PdTextStyle){ 12, FALSE, PD_ALIGN_RIGHT, 2 * area.width / 3 - CHANGE_WIDTH - GAP },
      PD_PAINT (DIM),
      /* Translators: %s is the name of a scenario. */
      g_strdup_printf (_ ("Thin bars and the dashed line: %s"), baseline));
  pd_panel_add_label (page, right, y,
                      (PdTextStyle){ 12, FALSE, PD_ALIGN_RIGHT, CHANGE_WIDTH - GAP },
                      PD_PAINT (DIM), _ ("Change"));
}

static void
add_labels (const PdWinsFigure *self, PdPanel *page, const Columns *columns, guint bar)
{
  PdRect area = columns->area;
  guint winner = pd_wins_figure_get_winner (self, bar);
  double y = area.y + (bar + 1.5) * columns->row_height;
  double right = area.x + area.width;
  double radius = MIN (MAX_TOKEN_RADIUS, 0.45 * columns->row_height);
  PdPaint paint = winner != PD_UNFINISHED ? PD_PAINT (FOREGROUND) : PD_PAINT (DIM);
  PdGamesEstimate before, difference;

  if (winner != PD_UNFINISHED)
    pd_panel_add_token (page, (PdPoint){ area.x + MAX_TOKEN_RADIUS + 1, y }, radius, winner);
  pd_panel_take_label (page, area.x + TOKEN_WIDTH, y,
                       (PdTextStyle){ TEXT_SIZE, FALSE, PD_ALIGN_LEFT, columns->name_width }, paint,
                       pd_wins_dup_name (self->answer->problem, winner));
  if (self->games == NULL)
    return;

  pd_panel_take_label (page, right - columns->change_width, y,
                       (PdTextStyle){ TEXT_SIZE, FALSE, PD_ALIGN_RIGHT, CHANCE_WIDTH }, paint,
                       pd_wins_format_chance (self->games, winner));
  if (pd_wins_compare (self->answer, winner, &before, &difference)) {
    gboolean is_clear = pd_estimate_is_clear (difference);

    pd_panel_take_label (page, right, y,
                         (PdTextStyle){ TEXT_SIZE, is_clear, PD_ALIGN_RIGHT, CHANGE_WIDTH },
                         is_clear ? PD_PAINT (FOREGROUND) : PD_PAINT (DIM),
                         pd_wins_format_chance_change (difference));
  }
}

static void
add_bar (const PdWinsFigure *self, PdPanel *panel, guint bar)
{
  guint winner = pd_wins_figure_get_winner (self, bar);
  PdCells *cells = pd_cells_new (panel, 0, 2);
  double top = bar + (self->baseline != NULL ? 0.12 : 0.2);
  double height = self->baseline != NULL ? 0.52 : 0.6;
  double middle = top + height / 2;
  PdGamesEstimate before, difference;

  pd_cells_add (cells, (PdRect){ 0, top, 1, height }, PD_PAINT (FAINT_FILL), PD_NO_ITEM);
  if (self->games == NULL)
    return;

  PdGamesEstimate chance = pd_games_estimate_chance (self->games, winner);
  PdShapes *whisker = pd_shapes_new (panel, 1.5);
  const double ends[] = { chance.interval.low, chance.interval.high };

  if (chance.value > 0)
    pd_cells_add (cells, (PdRect){ 0, top, chance.value, height },
                  winner != PD_UNFINISHED ? pd_player_get_paint (winner) : PD_PAINT (NEUTRAL),
                  PD_NO_ITEM);
  if (pd_wins_compare (self->answer, winner, &before, &difference) && before.value > 0)
    pd_cells_add (cells, (PdRect){ 0, top + height + 0.05, before.value, 0.16 }, PD_PAINT (DIM),
                  PD_NO_ITEM);

  pd_shapes_add_segment (whisker, ends[0], middle, ends[1], middle, PD_PAINT (FOREGROUND));
  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    pd_shapes_add_segment (whisker, ends[i], middle - 0.15, ends[i], middle + 0.15,
                           PD_PAINT (FOREGROUND));
}

void
pd_wins_add_bars (PdFigure *figure, PdRect area)
{
  PdWinsFigure *self = figure->data;
  Columns columns = { area, area.height / (self->n_bars + 1),
                      MIN (measure_names (self), MAX_NAME_SHARE * area.width),
                      self->baseline != NULL ? CHANGE_WIDTH : 0 };
  double left = TOKEN_WIDTH + columns.name_width + GAP;
  PdRect frame = { area.x, area.y + columns.row_height, area.width,
                   area.height - columns.row_height };
  PdPanel *page = pd_figure_add_panel (figure, area);
  PdPanel *bars = pd_figure_add_panel (
      figure,
      (PdRect){ frame.x + left, frame.y,
                MAX (frame.width - left - CHANCE_WIDTH - columns.change_width, 1), frame.height });
  PdPanel *rows = pd_figure_add_panel (figure, frame);
  PdHitAreas *hit_areas = pd_hit_areas_new (rows);

  self->rows = rows;
  pd_panel_set_ranges (rows, 0, 1, self->n_bars, 0);
  pd_panel_set_ranges (bars, 0, 1, self->n_bars, 0);
  add_header (self, page, &columns);
  for (guint bar = 0; bar < self->n_bars; bar++) {
    add_labels (self, page, &columns, bar);
    add_bar (self, bars, bar);
    pd_hit_areas_add (hit_areas, (PdRect){ 0, bar, 1, 1 }, bar);
  }
}

static char *
format_interval (PdInterval interval)
{
  g_autofree char *low = pd_format_percent (interval.low, 2);
  g_autofree char *high = pd_format_percent (interval.high, 2);

  return g_strdup_printf ("%s – %s", low, high);
}

void
pd_wins_explain_bar (const PdWinsFigure *self, guint bar, PdHighlight *highlight)
{
  guint winner = pd_wins_figure_get_winner (self, bar);
  PdGamesEstimate before, difference;

  pd_highlight_outline (highlight, self->rows, (PdRect){ 0, bar, 1, 1 }, -1);
  highlight->anchor.width /= 2;
  pd_highlight_take_title (highlight, pd_wins_dup_name (self->answer->problem, winner));
  if (self->games == NULL)
    return;

  PdGamesEstimate chance = pd_games_estimate_chance (self->games, winner);

  pd_highlight_take_row (highlight, C_ ("count", "Games"),
                         pd_format_integer ((gint64) self->games->total.ends[winner]));
  pd_highlight_take_row (highlight, _ ("Share of the games"), pd_format_percent (chance.value, 2));
  /* xgettext:no-c-format */
  pd_highlight_take_row (highlight, _ ("95 % interval"), format_interval (chance.interval));
  if (!pd_wins_compare (self->answer, winner, &before, &difference))
    return;

  g_autofree char *baseline = pd_wins_dup_baseline_name (self->answer);

  pd_highlight_take_row (highlight, baseline, pd_format_percent (before.value, 2));
  pd_highlight_take_row (highlight, _ ("Change in points"),
                         pd_wins_format_chance_change (difference));
  pd_highlight_add_row (highlight, _ ("Could be chance"),
                        pd_estimate_is_clear (difference) ? _ ("No") : _ ("Yes"), NULL);
}
