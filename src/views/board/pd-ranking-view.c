/* Every square, or every group, as a bar of its exact share, with the simulation's over it. */

#include "board/pd-board-summary.h"
#include "board/pd-board-words.h"
#include "layers/pd-annotations.h"
#include "pd-board-figure.h"
#include "pd-numbers.h"

#include <glib/gi18n.h>
#include <math.h>

#define GAP 28
#define ABOVE 46
#define BELOW 20
#define MIN_ROW 14.5
#define MAX_ROW 44
#define MIN_BAR 90
#define MIN_ROWS_FOR_TWO_COLUMNS 21
#define BAR_PAINT PD_PAINT (DIVERGING, -0.5)

enum {
  RANK_SQUARES,
  RANK_GROUPS,
};

static gboolean
has_groups (const PdAnswer *answer, const PdViewState *state)
{
  const PdBoard *board = ((const PdBoardResult *) answer->result)->board;

  return pd_board_count_group (board, PD_GROUP_NONE) < board->n_squares;
}

static const PdViewOption rank_option = {
  "rank",
  (const PdChoice[]){
      [RANK_SQUARES] = { "squares", N_ ("Squares") },
      [RANK_GROUPS] = { "groups", N_ ("Groups") },
      { NULL },
  },
  .applies = has_groups,
  .resets_position = TRUE,
};

typedef struct {
  guint index; /* Of the square or the group. */
  guint group;
  guint n_squares;
  double exact;
  guint64 count;
  PdInterval interval;
  PdRect place; /* In pixels, if it is visible. */
} Row;

/* An item is a position in the ranking. */
typedef struct {
  PdBoardFigure base;
  gboolean of_groups;
  guint n_rows;
  Row rows[PD_BOARD_MAX_SQUARES];
  const PdPanel *page;

  double size;   /* Of the text. */
  double labels; /* The widths of the label, share and count columns. */
  double shares;
  double counts;
  double most; /* The percentage at the end of the axis. */
} Ranking;

static void
list_squares (Ranking *self, const PdVisits *seen)
{
  const PdBoardDisplay *display = &self->base.display;

  for (; self->n_rows < display->board->n_squares; self->n_rows++) {
    guint square = display->exact->ranked[self->n_rows];

    self->rows[self->n_rows] = (Row){ square,
                                      pd_square_get_group (&display->board->squares[square]),
                                      1,
                                      display->exact->shares[square],
                                      seen->counts[square],
                                      seen->intervals[square] };
  }
}

static void
list_groups (Ranking *self, const PdVisits *seen)
{
  const PdBoardDisplay *display = &self->base.display;

  for (guint group = 0; group < PD_N_GROUPS; group++) {
    Row row = { group, group,
                0,     display->exact->group_shares[group],
                0,     seen->group_intervals[group] };
    guint place = self->n_rows;

    for (guint square = 0; square < display->board->n_squares; square++) {
      if (pd_square_get_group (&display->board->squares[square]) == group) {
        row.n_squares++;
        row.count += seen->counts[square];
      }
    }

    if (row.n_squares == 0)
      continue;

    for (; place > 0 && self->rows[place - 1].exact < row.exact - PD_SAME_SHARE; place--)
      self->rows[place] = self->rows[place - 1];
    self->rows[place] = row;
    self->n_rows++;
  }
}

static gboolean
is_of_groups (const PdAnswer *answer, const PdViewState *state)
{
  return pd_view_option_get (&rank_option, state) == RANK_GROUPS && has_groups (answer, state);
}

static void
summarise_groups (const PdBoardDisplay *display, PdSummary *summary)
{
  const double *shares = display->exact->group_shares;
  guint best = 0;

  for (guint group = 1; group < PD_N_GROUPS; group++)
    best = shares[group] > shares[best] + PD_SAME_SHARE ? group : best;

  summary->headline =
      shares[best] > 0 ? g_strdup_printf (_ ("Most visited group: %s"), pd_group_get_title (best))
                       : g_strdup (_ ("No group is visited"));
  summary->detail = pd_board_display_describe_basis (display);
}

static char *
dup_label (const Ranking *self, const Row *row)
{
  return self->of_groups ? g_strdup (pd_group_get_title (row->index))
                         : pd_board_display_dup_label (&self->base.display, row->index);
}

PdBoardDisplay
pd_ranking_view_get_display (const PdAnswer *answer)
{
  PdBoardDisplay display = pd_board_display_of_long_run (answer);

  if (display.result->is_finite && display.simulation == NULL)
    pd_board_display_show_step (&display, PD_UNSET);
  return display;
}

static void
summarise (const PdAnswer *answer, const PdViewState *state, PdSummary *summary)
{
  PdBoardDisplay display = pd_ranking_view_get_display (answer);

  if (is_of_groups (answer, state)) {
    summarise_groups (&display, summary);
    pd_board_display_describe_inputs (&display, FALSE, summary);
  } else {
    pd_board_summarise (&display, summary);
  }
  pd_board_display_mention_simulation (&display, summary);
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const Ranking *self = figure->data;
  const Row *row = &self->rows[item];

  pd_shapes_add_shade (pd_highlight_add_shapes (highlight, self->page, 0), row->place,
                       PD_PAINT (FOREGROUND));
  highlight->anchor = (PdRect){ row->place.x, row->place.y + row->place.height, self->labels };
  if (!self->of_groups) {
    pd_board_display_describe_square (&self->base.display, row->index, highlight);
    return;
  }

  pd_highlight_add_row (highlight, pd_group_get_title (row->index), NULL);
  pd_board_display_add_share_rows (&self->base.display, highlight, row->exact, row->count,
                                   row->interval);
  pd_highlight_take_row (highlight, _ ("Squares"), pd_format_integer (row->n_squares));
  pd_highlight_take_row (highlight, _ ("Mean for a square"),
                         pd_format_percent (row->exact / row->n_squares, 4));
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const Ranking *self = figure->data;

  if (!self->of_groups) {
    pd_board_display_tabulate_squares (&self->base.display, TRUE, table);
    return;
  }

  pd_data_table_add_texts (table, _ ("Group"), _ ("Squares"), NULL);
  pd_board_display_add_share_headers (&self->base.display, table);
  pd_data_table_end_header (table);

  for (const Row *row = self->rows; row < self->rows + self->n_rows; row++) {
    pd_data_table_add_text (table, pd_group_get_title (row->index));
    pd_data_table_add_integer (table, row->n_squares);
    pd_board_display_add_share_cells (&self->base.display, table, row->exact, row->count,
                                      row->interval);
  }
}

static double
find_simulated (const Ranking *self, const Row *row)
{
  return 100.0 * (double) row->count / (double) MAX (self->base.display.simulation->counted, 1);
}

/* The axis covers every dot, and every interval except the very wide ones of the first few rolls.
 */
static void
measure (Ranking *self)
{
  const PdVisits *simulation = self->base.display.simulation;
  double longest = MAX (100 * self->rows[0].exact, 1);

  self->labels = 0;
  self->shares = 4.6 * self->size;
  self->most = 1.04 * longest;
  for (const Row *row = self->rows; row < self->rows + self->n_rows; row++) {
    g_autofree char *label = dup_label (self, row);
    g_autofree char *count = pd_format_integer ((gint64) row->count);

    self->labels = MAX (self->labels, 0.9 * pd_text_estimate_width (label, self->size) + 24);
    if (simulation != NULL) {
      self->counts =
          MAX (self->counts, MAX (pd_text_estimate_width (count, self->size), 3 * self->size) + 8);
      self->most = CLAMP (100 * row->interval.high, self->most, MAX (self->most, 1.5 * longest));
      self->most = MAX (self->most, 1.04 * find_simulated (self, row));
    }
  }
}

/* An interval that runs past the axis is cut off, with no cap at that end. */
static void
add_interval (PdPanel *panel, double y, double middle, PdInterval ends, double cap)
{
  PdShapes *shapes = pd_shapes_new (panel, 1.5);

  pd_shapes_add_dot (shapes, middle, y, 2.5, PD_PAINT (FOREGROUND));
  pd_shapes_add_segment (shapes, ends.low, y, MIN (ends.high, panel->x.end), y,
                         PD_PAINT (FOREGROUND));
  pd_shapes_add_segment (shapes, ends.low, y - cap, ends.low, y + cap, PD_PAINT (FOREGROUND));
  if (ends.high <= panel->x.end)
    pd_shapes_add_segment (shapes, ends.high, y - cap, ends.high, y + cap, PD_PAINT (FOREGROUND));
}

static void
add_row_text (const Ranking *self, PdPanel *page, const Row *row)
{
  PdRect place = row->place;
  PdTextStyle figures = { self->size, FALSE, PD_ALIGN_RIGHT };
  double y = place.y + place.height / 2;
  double right = place.x + place.width - 4;

  if (row->group < PD_N_COLOURS)
    pd_panel_add_box (page, 2, (PdRect){ place.x + 2, y - 5, 6, 10 }, PD_PAINT (GROUP, row->group));
  pd_panel_take_label (page, place.x + 14, y,
                       (PdTextStyle){ self->size, FALSE, PD_ALIGN_LEFT, self->labels - 18 },
                       PD_PAINT (FOREGROUND), dup_label (self, row));
  pd_panel_take_label (page, right - self->counts, y, figures, PD_PAINT (FOREGROUND),
                       pd_format_double (100 * row->exact, 3, FALSE));
  if (self->counts > 0)
    pd_panel_take_label (page, right, y, figures, PD_PAINT (DIM),
                         pd_format_integer ((gint64) row->count));
}

static void
add_column (PdFigure *figure, PdPanel *page, PdRect area, guint first, guint n, double height)
{
  Ranking *self = figure->data;
  PdRect frame = { area.x + self->labels, area.y,
                   area.width - self->labels - self->shares - self->counts, n * height };
  PdPanel *panel = pd_figure_add_panel (figure, frame);
  PdBars *bars = pd_bars_new (panel, &(PdSeries){ .paint = BAR_PAINT },
                              &(PdBarStyle){ .horizontal = TRUE, .step = 1, .width = 0.72 });
  PdHitAreas *hit_areas = pd_hit_areas_new (page);
  PdTextStyle heading = { 12, FALSE, PD_ALIGN_RIGHT, self->shares };
  double step = pd_axis_round_step (self->most, frame.width / 44);

  pd_panel_set_ranges (panel, 0, self->most, first + n + 0.5, first + 0.5);
  for (int tick = 0; tick * step <= self->most; tick++)
    pd_axis_add_tick (&panel->x, tick * step, pd_format_double (tick * step, 2, TRUE));

  pd_panel_add_label (page, area.x + area.width - 4 - self->counts, area.y - 10, heading,
                      PD_PAINT (DIM), _ ("Exact"));
  if (self->counts > 0)
    pd_panel_add_label (page, area.x + area.width - 4, area.y - 10, heading, PD_PAINT (DIM),
                        C_ ("how many", "Count"));

  for (guint place = first; place < first + n; place++) {
    Row *row = &self->rows[place];

    row->place = (PdRect){ area.x, area.y + (place - first) * height, area.width, height };
    pd_hit_areas_add (hit_areas, row->place, place);
    pd_bars_add (bars, place + 1, 100 * row->exact, place);
    add_row_text (self, page, row);
    if (self->counts > 0)
      add_interval (panel, place + 1, find_simulated (self, row),
                    (PdInterval){ 100 * row->interval.low, 100 * row->interval.high }, 0.3);
  }
}

static void
add_legend (const Ranking *self, PdPanel *page, PdRect area)
{
  const PdBoardDisplay *display = &self->base.display;
  const char *exact = display->exact->count == PD_COUNT_TURN ? _ ("Exact share of turns (%)")
                                                             : _ ("Exact share of rolls (%)");
  double x = area.x + 40 + pd_text_estimate_width (exact, PD_ANNOTATION_TEXT_SIZE);
  double y = area.y + 8;
  guint n_covered = 0;

  pd_panel_add_box (page, 2, (PdRect){ area.x + 2, y - 6, 12, 12 }, BAR_PAINT);
  pd_panel_add_label (
      page, area.x + 20, y, (PdTextStyle){ PD_ANNOTATION_TEXT_SIZE, FALSE, PD_ALIGN_LEFT },
      PD_PAINT (FOREGROUND), display->is_finite ? _ ("Chance of being there, in %") : exact);
  if (display->simulation == NULL)
    return;

  for (const Row *row = self->rows; row < self->rows + self->n_rows; row++)
    n_covered += row->interval.low <= row->exact && row->exact <= row->interval.high;

  add_interval (page, y, x + 12, (PdInterval){ x, x + 24 }, 5);
  pd_panel_take_label (
      page, x + 32, y,
      (PdTextStyle){ PD_ANNOTATION_TEXT_SIZE, FALSE, PD_ALIGN_LEFT, area.x + area.width - x - 32 },
      PD_PAINT (FOREGROUND),
      g_strdup_printf (_ ("Simulated, with 95 %% intervals: %u of %u hold the exact share"),
                       n_covered, self->n_rows));
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  Ranking *self = pd_board_figure_init (figure, scene);
  const PdBoardDisplay *display = &self->base.display;
  PdPanel *page = pd_figure_add_panel (figure, (PdRect){ 0, 0, scene->width, scene->height });
  PdRect area = { scene->area.x, scene->area.y + ABOVE, scene->area.width,
                  scene->area.height - ABOVE - BELOW };

  self->base.display = pd_ranking_view_get_display (scene->answer);
  self->page = page;
  self->of_groups = is_of_groups (scene->answer, &scene->state);
  (self->of_groups ? list_groups : list_squares) (
      self, display->simulation != NULL ? display->simulation : display->exact);

  guint n_columns = self->n_rows >= MIN_ROWS_FOR_TWO_COLUMNS ? 2 : 1;

  self->size =
      floor (CLAMP (0.7 * area.height * n_columns / self->n_rows, 11, PD_ANNOTATION_TEXT_SIZE));
  measure (self);
  if ((area.width - GAP) / 2 < self->labels + MIN_BAR + self->shares + self->counts)
    n_columns = 1;

  figure->down =
      pd_scene_fit_rows (scene, self->n_rows, n_columns * floor (area.height / MIN_ROW), 0);
  figure->start_item = figure->down.first;

  gint64 per_column = (figure->down.shown + n_columns - 1) / n_columns;
  double width = (area.width - (n_columns - 1) * GAP) / n_columns;

  for (guint column = 0; column < n_columns; column++)
    add_column (figure, page, (PdRect){ area.x + column * (width + GAP), area.y, width },
                figure->down.first + column * per_column,
                MIN (per_column, figure->down.shown - column * per_column),
                MIN (area.height / per_column, MAX_ROW));
  add_legend (self, page, scene->area);

  if (figure->down.shown < self->n_rows) {
    figure->partial_note =
        g_strdup_printf (_ ("Places %u to %u of %u"), (guint) figure->down.first + 1,
                         (guint) (figure->down.first + figure->down.shown), self->n_rows);
    pd_panel_add_label (page, area.x + 14, area.y - 10, (PdTextStyle){ 12, FALSE, PD_ALIGN_LEFT },
                        PD_PAINT (DIM), figure->partial_note);
    figure->missing_height = ceil ((double) self->n_rows / n_columns) * MIN_ROW - area.height + 1;
  }
}

const PdView pd_ranking_view = {
  .id = "ranking",
  .title = N_ ("Ranking"),
  .shows_tab = pd_board_is_puzzle,
  .options = (const PdViewOption *const[]){ &rank_option, NULL },
  .summarise = summarise,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.data_size = sizeof (Ranking),
};
