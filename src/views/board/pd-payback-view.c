/* What is worth buying: a row for each group or property, and a column for each level. */

#include "board/pd-board-summary.h"
#include "board/pd-board-words.h"
#include "layers/pd-annotations.h"
#include "pd-board-figure.h"
#include "pd-numbers.h"
#include "pd-payback-rows.h"
#include "pd-pin-buttons.h"

#include <glib/gi18n.h>
#include <math.h>

#define CAPTION 24
#define HEADER 22
#define MIN_ROW 17
#define MAX_ROW 54
#define NOTE_SIZE 12
#define GAP 8
#define MAX_TURNS 1e6
#define MAX_NAMES_SHARE 0.3 /* Of the width. */

enum {
  OF_GROUPS,
  OF_PROPERTIES,
};

enum {
  MEASURE_TURNS,
  MEASURE_RENT,
};

static const PdViewOption of_option = {
  "of",
  (const PdChoice[]){
      [OF_GROUPS] = { "groups", N_ ("Groups") },
      [OF_PROPERTIES] = { "properties", N_ ("Properties") },
      { NULL },
  },
  .resets_position = TRUE,
};

static const PdViewOption measure_option = {
  "measure",
  (const PdChoice[]){
      [MEASURE_TURNS] = { "turns", N_ ("Turns") },
      [MEASURE_RENT] = { "rent", N_ ("Rent") },
      { NULL },
  },
};

typedef struct {
  PdBoardFigure base;
  PdPaybackRows rows;
  gboolean shows_rent;
  const PdPanel *page;
  double tops[PD_BOARD_MAX_SQUARES]; /* The y of each visible row, in pixels. */
  PdRect first_cell;
} Payback;

static gboolean
is_of_groups (const PdViewState *state)
{
  return pd_view_option_get (&of_option, state) == OF_GROUPS;
}

static char *
format_turns (double turns, int places)
{
  if (isinf (turns))
    return g_strdup (_ ("never"));
  return turns < MAX_TURNS ? pd_format_double (turns, places, FALSE) : g_strdup ("> 10⁶");
}

/* Returns: (transfer full): the number in a cell, with its change if there is a pinned result */
static char *
format_cell (const Payback *self, guint row, guint level)
{
  const PdReturn *gain = &self->rows.holdings[row]->levels[level];
  const PdReturn *pinned = pd_payback_rows_get_pinned (&self->rows, row, level);
  int places = self->shows_rent ? 2 : gain->turns < 100;
  g_autofree char *number = self->shows_rent ? pd_format_double (gain->rent, places, FALSE)
                                             : format_turns (gain->turns, places);

  if (pinned == NULL || (!self->shows_rent && MAX (gain->turns, pinned->turns) >= MAX_TURNS))
    return g_steal_pointer (&number);

  /* Subtract the rounded numbers, or a change from 304 to 301 might be shown as −4. */
  double scale = pow (10, places);
  double change = (round (scale * (self->shows_rent ? gain->rent : gain->turns)) -
                   round (scale * (self->shows_rent ? pinned->rent : pinned->turns))) /
                  scale;
  g_autofree char *signed_change = pd_format_points (change / 100, places);

  return g_strdup_printf ("%s (%s)", number, signed_change);
}

/* Whether this street is the best, or tied for best, at @level. */
static gboolean
leads_column (const Payback *self, guint row, guint level)
{
  const PdPaybackRows *rows = &self->rows;
  const PdReturn *gain = &rows->holdings[row]->levels[level];

  for (guint i = 0; i < rows->n_rows && rows->holdings[i]->group < PD_N_COLOURS; i++) {
    const PdReturn *other = &rows->holdings[i]->levels[level];

    if (self->shows_rent ? other->rent > gain->rent : other->turns < gain->turns)
      return FALSE;
  }

  return rows->holdings[row]->group < PD_N_COLOURS && gain->rent > 0;
}

/* The best buy overall is seldom the best with few houses, which is how much of a game is played.
 * So the summary names that one too. */
static void
mention_early_leader (const PdPaybackRows *self, const PdBoardDisplay *display, PdSummary *summary)
{
  guint leader = pd_payback_rows_find_leader (self, PD_LEVEL_ALONE);
  guint level = PD_LEVEL_ALONE;

  if (self->holdings[leader]->group >= PD_N_COLOURS)
    return;

  while (level + 1 < PD_N_LEVELS && pd_payback_rows_find_leader (self, level + 1) == leader)
    level++;

  g_autofree char *until = pd_holding_dup_level (self->holdings[leader], level);

  if (leader != self->fastest / PD_N_LEVELS && self->holdings[leader]->levels[level].rent > 0)
    /* Translators: a group or a street, then such as "2 houses". */
    pd_summary_add (&summary->detail,
                    g_strdup_printf (_ ("%s leads up to “%s”"),
                                     pd_payback_rows_get_name (self, display, leader), until));
}

/* If the answer has no payback, computing it again gives the error that says why. */
static gboolean
check (const PdAnswer *answer, const PdViewState *state, GError **error)
{
  const PdBoardResult *result = answer->result;

  if (pd_board_count_group (result->board, PD_GROUP_NONE) == result->board->n_squares) {
    g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID,
                         _ ("This board has no street, railway or utility to buy"));
    return FALSE;
  }

  if (result->payback == NULL)
    g_free (pd_payback_new (result->chain, error));
  return result->payback != NULL;
}

static void
summarise (const PdAnswer *answer, const PdViewState *state, PdSummary *summary)
{
  PdBoardDisplay display = pd_board_display_of_long_run (answer);

  if (!check (answer, state, NULL)) {
    pd_board_summarise (&display, summary);
    return;
  }

  PdPaybackRows rows = pd_payback_rows_list (&display, is_of_groups (state));
  guint row = rows.fastest / PD_N_LEVELS;
  const PdReturn *best = pd_payback_rows_get (&rows, rows.fastest);
  g_autofree char *turns = format_turns (best->turns, 1);

  if (best->rent == 0) {
    summary->headline = g_strdup (_ ("No property ever earns rent"));
  } else {
    g_autofree char *level = pd_holding_dup_level (rows.holdings[row], rows.fastest % PD_N_LEVELS);

    /* Translators: a group or a street, then such as "Hotel". */
    summary->headline = g_strdup_printf (_ ("Soonest to pay back: %s (%s)"),
                                         pd_payback_rows_get_name (&rows, &display, row), level);
    /* Translators: the number has a decimal place. */
    pd_summary_add (&summary->detail, g_strdup_printf (_ ("%s turns of one opponent"), turns));
    mention_early_leader (&rows, &display, summary);
  }

  pd_summary_add (&summary->detail, g_strdup (_ ("in the long run, with cards drawn at random")));
  if (display.baseline != NULL && !rows.has_pinned)
    pd_summary_add (&summary->detail, g_strdup (_ ("the pinned result has no payback to compare")));
  pd_board_display_describe_inputs (&display, FALSE, summary);
}

static PdRect
get_cell_rect (const Payback *self, guint item)
{
  PdRect cell = self->first_cell;

  return (PdRect){ cell.x + item % PD_N_LEVELS * cell.width, self->tops[item / PD_N_LEVELS],
                   cell.width, cell.height };
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const Payback *self = figure->data;
  guint row = item / PD_N_LEVELS;
  const PdReturn *gain = pd_payback_rows_get (&self->rows, item);

  pd_highlight_outline (highlight, self->page, get_cell_rect (self, item), 1);
  if (gain == NULL) {
    pd_highlight_add_row (highlight, _ ("Only streets can be built on"), NULL);
    return;
  }

  g_autofree char *level = pd_holding_dup_level (self->rows.holdings[row], item % PD_N_LEVELS);

  pd_highlight_take_title (
      highlight, g_strjoin (" · ", pd_payback_rows_get_name (&self->rows, &self->base.display, row),
                            level, NULL));
  pd_highlight_take_row (highlight, _ ("Cost"), pd_format_double (gain->cost, 2, TRUE));
  pd_highlight_take_row (highlight, _ ("Rent per turn"), pd_format_double (gain->rent, 4, FALSE));
  pd_highlight_take_row (highlight, _ ("Turns to pay back"), format_turns (gain->turns, 2));

  const PdReturn *pinned = pd_payback_rows_get_pinned (&self->rows, row, item % PD_N_LEVELS);

  if (pinned == NULL)
    return;

  pd_highlight_take_row (highlight, _ ("Pinned rent"), pd_format_double (pinned->rent, 4, FALSE));
  pd_highlight_take_row (highlight, _ ("Pinned turns"), format_turns (pinned->turns, 2));
}

static void
tabulate_return (PdDataTable *table, const PdReturn *gain)
{
  if (gain == NULL) {
    pd_data_table_add_texts (table, "", "", NULL);
    return;
  }

  pd_data_table_add_double (table, gain->rent);
  if (isinf (gain->turns))
    pd_data_table_add_text (table, _ ("never"));
  else
    pd_data_table_add_double (table, gain->turns);
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const Payback *self = figure->data;
  const PdPaybackRows *rows = &self->rows;

  pd_data_table_add_texts (table, _ ("Name"), _ ("Level"), _ ("Cost"), _ ("Rent per turn"),
                           _ ("Turns to pay back"), NULL);
  if (rows->has_pinned)
    pd_data_table_add_texts (table, _ ("Pinned rent"), _ ("Pinned turns"), NULL);
  pd_data_table_end_header (table);

  for (guint row = 0; row < rows->n_rows; row++) {
    for (guint level = 0; level < rows->holdings[row]->n_levels; level++) {
      const PdReturn *gain = &rows->holdings[row]->levels[level];

      pd_data_table_add_text (table, pd_payback_rows_get_name (rows, &self->base.display, row));
      pd_data_table_take_text (table, pd_holding_dup_level (rows->holdings[row], level));
      pd_data_table_add_double (table, gain->cost);
      tabulate_return (table, gain);
      if (rows->has_pinned)
        tabulate_return (table, pd_payback_rows_get_pinned (rows, row, level));
    }
  }
}

/* Railways and utilities share a header, and either may have more levels. */
static void
add_header (const Payback *self, PdPanel *page, guint row, double y)
{
  const PdHolding *holding = self->rows.holdings[row];
  const PdHolding *last = self->rows.holdings[self->rows.n_rows - 1];
  PdRect cell = self->first_cell;

  if (last->n_levels > holding->n_levels)
    holding = last;

  for (guint level = 0; level < holding->n_levels; level++)
    pd_panel_take_label (page, cell.x + (level + 0.5) * cell.width, y + HEADER / 2.0 + 1,
                         (PdTextStyle){ NOTE_SIZE, .max_width = cell.width - 2 }, PD_PAINT (DIM),
                         pd_holding_dup_level (holding, level));
}

/* The stronger the colour, the better the buy. */
static void
add_row (const Payback *self, PdPanel *page, guint row)
{
  const PdPaybackRows *rows = &self->rows;
  const PdHolding *holding = rows->holdings[row];
  double left = self->base.scene->area.x;
  double y = self->tops[row] + self->first_cell.height / 2;
  double size = floor (CLAMP (0.66 * self->first_cell.height, 11, 14));
  PdCells *cells = pd_cells_new (page, 2, 3);

  if (holding->group < PD_N_COLOURS)
    pd_cells_add (cells, (PdRect){ left, y - 7, 8, 14 }, PD_PAINT (GROUP, holding->group),
                  PD_NO_ITEM);
  pd_panel_add_label (page, left + 14, y,
                      (PdTextStyle){ size, FALSE, PD_ALIGN_LEFT, self->first_cell.x - left - 18 },
                      PD_PAINT (FOREGROUND),
                      pd_payback_rows_get_name (rows, &self->base.display, row));

  for (guint level = 0; level < holding->n_levels; level++) {
    guint item = row * PD_N_LEVELS + level;
    const PdReturn *gain = &holding->levels[level];
    PdRect cell = get_cell_rect (self, item);
    PdPaint paint = PD_PAINT (FAINT_FILL);
    gboolean leads = leads_column (self, row, level);

    if (gain->rent > 0 && gain->cost == 0 && !self->shows_rent)
      paint = PD_PAINT (SEQUENTIAL, 1);
    else if (gain->rent > 0)
      paint = PD_PAINT (SEQUENTIAL,
                        self->shows_rent
                            ? gain->rent / rows->most_rent
                            : pd_payback_rows_get (rows, rows->fastest)->turns / gain->turns);

    pd_cells_add (cells, cell, paint, item);
    pd_panel_take_label (page, cell.x + cell.width / 2, y,
                         (PdTextStyle){ size, leads, .max_width = cell.width - 6 },
                         pd_paint_contrasting (paint), format_cell (self, row, level));
    if (item == rows->fastest && !self->shows_rent)
      pd_shapes_add_outline (pd_shapes_new (page, 2), cell, 2, PD_PAINT (ACCENT));
    else if (leads)
      pd_shapes_add_outline (pd_shapes_new (page, 1), cell, 2, PD_PAINT (DIM));
  }
}

/* Returns: the height used, at the bottom of @area */
static double
add_assumptions (PdPanel *page, PdRect area)
{
  const char *text = _ (
      "Cost is the price and the buildings, built evenly, with nothing mortgaged. Railways and utilities pay by how many are owned. A “Next railway” card doubles the rent. A utility charges by the roll that arrives, or 10 times a new roll after a “Next utility” card.");
  g_auto (GStrv) lines = pd_text_wrap (text, NOTE_SIZE, area.width);
  double height = g_strv_length (lines) * (PD_ANNOTATION_LINE_HEIGHT - 1);

  return GAP + pd_panel_add_paragraph (
                   page, (PdRect){ area.x, area.y + area.height - height, area.width, height },
                   (PdTextStyle){ NOTE_SIZE, FALSE, PD_ALIGN_LEFT }, PD_PAINT (DIM), text);
}

static char *
dup_caption (const Payback *self)
{
  char *caption = g_strdup (self->shows_rent ? _ ("Expected rent from one opponent’s turn")
                                             : _ ("Turns of one opponent that earn back the cost"));

  pd_summary_add (&caption,
                  g_strdup (self->rows.has_pinned ? _ ("in brackets, the change since pinning")
                                                  : _ ("each column’s best is outlined")));
  return caption;
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  Payback *self = pd_board_figure_init (figure, scene);
  PdPanel *page = pd_figure_add_panel (figure, (PdRect){ 0, 0, scene->width, scene->height });
  PdRect area = scene->area;
  double rows_height = area.height - add_assumptions (page, area) - CAPTION - 2 * HEADER;
  double y = area.y + CAPTION;
  double names = 0;

  self->page = page;
  self->rows = pd_payback_rows_list (&self->base.display, is_of_groups (&scene->state));
  self->shows_rent = pd_view_option_get (&measure_option, &scene->state) == MEASURE_RENT;
  for (guint row = 0; row < self->rows.n_rows; row++)
    names = MAX (names, 0.9 * pd_text_estimate_width (
                                  pd_payback_rows_get_name (&self->rows, &self->base.display, row),
                                  PD_ANNOTATION_TEXT_SIZE) +
                            32);
  names = MIN (names, MAX_NAMES_SHARE * area.width);

  figure->across = pd_visible_range_whole (PD_N_LEVELS);
  figure->down = pd_scene_fit_rows (scene, self->rows.n_rows, rows_height / MIN_ROW, 0);
  figure->start_item = figure->down.first * PD_N_LEVELS;
  self->first_cell = (PdRect){ area.x + names, y, (area.width - names) / PD_N_LEVELS,
                               CLAMP (rows_height / figure->down.shown, MIN_ROW, MAX_ROW) };

  pd_panel_take_label (page, area.x, area.y + 8,
                       (PdTextStyle){ 14, TRUE, PD_ALIGN_LEFT, area.width }, PD_PAINT (FOREGROUND),
                       dup_caption (self));

  for (guint row = figure->down.first; row < figure->down.first + figure->down.shown; row++) {
    const PdHolding *holding = self->rows.holdings[row];

    if (row == figure->down.first ||
        (holding->group >= PD_N_COLOURS && self->rows.holdings[row - 1]->group < PD_N_COLOURS)) {
      add_header (self, page, row, y);
      y += HEADER;
    }

    self->tops[row] = y;
    add_row (self, page, row);
    y += self->first_cell.height;
  }

  if (figure->down.shown < self->rows.n_rows) {
    figure->partial_note =
        g_strdup_printf (_ ("Rows %u to %u of %u"), (guint) figure->down.first + 1,
                         (guint) (figure->down.first + figure->down.shown), self->rows.n_rows);
    pd_panel_add_label (page, area.x, area.y + CAPTION + HEADER / 2.0 + 1,
                        (PdTextStyle){ NOTE_SIZE, FALSE, PD_ALIGN_LEFT, names }, PD_PAINT (DIM),
                        figure->partial_note);
    figure->missing_height = self->rows.n_rows * MIN_ROW - rows_height + 1;
  }
}

const PdView pd_payback_view = {
  .id = "payback",
  .title = N_ ("Payback"),
  .options = (const PdViewOption *const[]){ &of_option, &measure_option, NULL },
  .buttons = pd_pin_buttons,
  .summarise = summarise,
  .check = check,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.data_size = sizeof (Payback),
};
