/* This turn's risk goes inside the board, and the players and the best building beside it. Where
 * there is no room beside it, those two go inside instead. */

#include "layers/pd-annotations.h"
#include "pd-position-figure.h"

#include <glib/gi18n.h>
#include <math.h>

/* Heights, in lines. */
#define TALL_ROW 2
#define BUTTON_HEIGHT 1.5
#define ADVICE_HEIGHT 6.5
#define HINT_HEIGHT 2.5

#define MIN_RISK_TO_MENTION 0.001

#define MIN_BADGE_SIZE 20 /* In pixels. */

/* Text that runs down an area. */
typedef struct {
  PdPanel *panel;
  PdRect area; /* What is left. */
  double size;
  double line;
} Column;

static Column
begin_column (const PdPositionFigure *self, PdRect area)
{
  double size = round (CLAMP (MIN (area.width / 18, area.height / 19), 12, 17));

  return (Column){ self->map.layout.panel, area, size, round (1.5 * size) };
}

static gboolean
has_room (const Column *column, double n_lines)
{
  return column->area.height >= n_lines * column->line;
}

static PdRect
take_lines (Column *column, double n_lines)
{
  return pd_rect_cut_towards (&column->area, (PdPoint){ 0, -1 }, n_lines * column->line);
}

/* Writes one line in @box, at the side that @style says. Takes @text. */
static void
write_in (const Column *column, PdRect box, PdTextStyle style, PdPaint paint, char *text)
{
  style.size = style.size > 0 ? style.size : column->size;
  style.max_width = MAX (box.width, 1);
  pd_panel_take_label (column->panel, box.x + (style.align == PD_ALIGN_LEFT ? 0 : box.width),
                       box.y + box.height / 2, style, paint, text);
}

/* Writes @text at the right of @box, which then ends before it. Takes @text. */
static void
write_last (const Column *column, PdRect *box, double ems, gboolean bold, PdPaint paint, char *text)
{
  double width = ems > 0 ? ems * column->size : 1.1 * pd_text_estimate_width (text, column->size);

  write_in (column, pd_rect_cut_towards (box, (PdPoint){ 1, 0 }, MIN (width, box->width / 2)),
            (PdTextStyle){ .bold = bold, .align = PD_ALIGN_RIGHT }, paint, text);
  box->width -= column->size / 3;
}

static void
write_heading (Column *column, char *text)
{
  write_in (column, take_lines (column, 1.1), (PdTextStyle){ .bold = TRUE, .align = PD_ALIGN_LEFT },
            PD_PAINT (FOREGROUND), text);
}

/* Takes @text. */
static void
write_paragraph (Column *column, PdPaint paint, char *text)
{
  g_autofree char *sentence = text;
  g_auto (GStrv) lines = pd_text_wrap (sentence, column->size, column->area.width);

  if (!has_room (column, 0.9 * g_strv_length (lines)))
    return;

  for (char **line = lines; *line != NULL; line++)
    write_in (column, take_lines (column, 0.9), (PdTextStyle){ .align = PD_ALIGN_LEFT }, paint,
              g_strdup (*line));
}

/* Takes @label. */
static void
add_button (PdPositionFigure *self, Column *column, char *label)
{
  PdPaint paint = PD_PAINT (ACCENT);

  self->button = take_lines (column, BUTTON_HEIGHT);
  pd_cells_add (pd_cells_new (column->panel, 0, 6), self->button, paint,
                pd_position_figure_get_item (self, PD_POSITION_BUTTON, 0));

  PdPoint centre = pd_rect_get_centre (self->button);

  pd_panel_take_label (column->panel, centre.x, centre.y,
                       (PdTextStyle){ column->size, TRUE, .max_width = self->button.width - 8 },
                       pd_paint_contrasting (paint), label);
  take_lines (column, 0.3);
}

/* This turn */

/* Card squares share their names, so their numbers are added. */
static char *
name_danger (const PdPositionFigure *self, guint square)
{
  const PdBoardDisplay *display = &self->map.base.display;

  if (pd_square_get_deck (&display->board->squares[square]) != PD_DECK_NONE)
    return pd_board_display_dup_label (display, square);
  return g_strdup (pd_board_display_get_name (display, square));
}

static void
write_danger (const PdPositionFigure *self, Column *column, guint square)
{
  const PdPosition *position = &self->game->position;
  const PdSquareRisk *risk = &self->game->risk->squares[square];
  gboolean is_too_much = risk->most > position->players[position->turn].cash;
  PdPaint paint = is_too_much ? PD_PAINT (ERROR) : PD_PAINT (FOREGROUND);
  PdRect box = take_lines (column, 1);

  write_last (column, &box, 4.8, is_too_much, paint, pd_game_dup_cost (self->problem, risk));
  write_last (column, &box, 3.3, FALSE, paint, pd_game_format_chance (risk->chance));
  write_in (column, box, (PdTextStyle){ .align = PD_ALIGN_LEFT }, paint,
            name_danger (self, square));
}

static void
write_scale (const PdPositionFigure *self, Column *column)
{
  PdRect area = pd_rect_cut_bottom (&column->area, PD_COLOUR_SCALE_HEIGHT);

  pd_panel_add_colour_scale (column->panel, area, PD_PAINT (SEQUENTIAL, 0),
                             PD_PAINT (SEQUENTIAL, 1),
                             (char *[]){ pd_game_format_chance (0), g_strdup (_ ("lands there")),
                                         pd_game_format_chance (self->greatest_chance) });
  pd_rect_cut_bottom (&column->area, column->line / 2);
}

static void
write_risk (const PdPositionFigure *self, Column *column)
{
  g_autofree char *name = pd_game_dup_name (self->problem, self->game->position.turn);
  guint squares[PD_BOARD_MAX_SQUARES];
  guint n = pd_game_rank_dangers (self->game, squares);

  if (has_room (column, 7))
    write_scale (self, column);
  if (!has_room (column, 3.1))
    return;

  write_heading (column, g_strdup_printf (_ ("What %s risks this turn"), name));
  if (n == 0) {
    write_paragraph (column, PD_PAINT (DIM), g_strdup (_ ("No roll costs anything.")));
    return;
  }

  PdRect header = take_lines (column, 1);

  write_last (column, &header, 4.8, FALSE, PD_PAINT (DIM), g_strdup (_ ("Cost")));
  write_last (column, &header, 4.8, FALSE, PD_PAINT (DIM), g_strdup (_ ("Likelihood")));
  for (guint i = 0; i < n && has_room (column, 1); i++) {
    if (i + 1 < n && i > 0 && !has_room (column, 2))
      write_in (
          column, take_lines (column, 1), (PdTextStyle){ .align = PD_ALIGN_LEFT }, PD_PAINT (DIM),
          g_strdup_printf (ngettext ("and %u more square", "and %u more squares", n - i), n - i));
    else
      write_danger (self, column, squares[i]);
  }
}

/* Returns: the lines that @text takes in @column */
static double
count_lines (const Column *column, const char *text)
{
  g_auto (GStrv) lines = pd_text_wrap (text, column->size, column->area.width);

  return 0.9 * g_strv_length (lines);
}

static void
write_faults (PdPositionFigure *self, Column *column)
{
  g_autoptr (GArray) faults = pd_game_list_faults (self->map.base.scene->answer);
  gboolean has_button =
      self->game->has_removed_squares && !self->is_export && has_room (column, BUTTON_HEIGHT);
  double kept = has_button ? BUTTON_HEIGHT : 0;
  guint i = 0;

  for (; i < faults->len; i++) {
    const char *message = g_array_index (faults, PdPositionFault, i).message;

    if (!has_room (column,
                   count_lines (column, message) + 0.4 + kept + (i + 1 < faults->len ? 1.3 : 0)))
      break;
    write_paragraph (column, PD_PAINT (ERROR), g_strdup (message));
    take_lines (column, 0.4);
  }

  guint n_left = faults->len - i;

  if (i > 0 && n_left > 0) {
    write_paragraph (
        column, PD_PAINT (ERROR),
        g_strdup_printf (ngettext ("and %u more fault", "and %u more faults", n_left), n_left));
    take_lines (column, 0.4);
  }

  if (has_button)
    add_button (self, column, g_strdup (_ ("Clear Removed Squares")));
}

/* The players */

static void
write_rents (const PdPositionFigure *self, const Column *column, PdRect box, guint player)
{
  double in = self->game->income.in[player], out = self->game->income.out[player];
  g_autofree char *received = pd_game_format_money (self->problem, in, 0);
  g_autofree char *paid = pd_game_format_money (self->problem, out, 0);

  write_last (column, &box, 0, FALSE, PD_PAINT (FOREGROUND),
              pd_game_format_gain (self->problem, round (in) - round (out), 0));
  write_in (column, box, (PdTextStyle){ .align = PD_ALIGN_LEFT }, PD_PAINT (FOREGROUND),
            /* Translators: the rent that a player receives and pays. */
            g_strdup_printf (_ ("%s in, %s out"), received, paid));
}

static void
write_player (PdPositionFigure *self, const Column *column, guint player, gboolean is_tall)
{
  const PdGameResult *game = self->game;
  double radius = round (0.7 * column->size);
  PdRect box = self->rows[player];

  if (!self->is_export && player == pd_position_figure_get_receiver (self))
    pd_panel_add_box (column->panel, 6, box, (PdPaint){ PD_ROLE_SERIES, player, .fade = 0.84 });

  box = (PdRect){ box.x + 5, box.y, box.width - 11, box.height };
  pd_panel_add_token (column->panel, (PdPoint){ box.x + radius, box.y + box.height / 2 }, radius,
                      player);
  pd_rect_cut_towards (&box, (PdPoint){ -1, 0 }, 2 * radius + 7);

  if (is_tall && game->risk != NULL) {
    box = (PdRect){ box.x, box.y + 0.05 * box.height, box.width, 0.9 * box.height };
    write_rents (self, column, pd_rect_cut_bottom (&box, box.height / 2), player);
    write_last (
        column, &box, 0, TRUE, PD_PAINT (FOREGROUND),
        pd_game_format_money (self->problem, (double) game->position.players[player].cash, 0));
  } else if (game->risk != NULL) {
    write_last (column, &box, 3.4, FALSE, PD_PAINT (FOREGROUND),
                pd_game_format_money (self->problem, -game->income.out[player], 0));
    write_last (column, &box, 3.4, FALSE, PD_PAINT (FOREGROUND),
                pd_game_format_gain (self->problem, game->income.in[player], 0));
  }

  write_in (column, box, (PdTextStyle){ .bold = TRUE, .align = PD_ALIGN_LEFT },
            PD_PAINT (FOREGROUND), pd_game_dup_name (self->problem, player));
}

/* The rows do not move when a click makes the position impossible, or changes the advice. */
static void
write_players (PdPositionFigure *self, Column *column)
{
  guint n = self->game->position.n_players;
  gboolean is_tall = has_room (column, 1.1 + n * TALL_ROW + HINT_HEIGHT + ADVICE_HEIGHT);
  PdHitAreas *areas = pd_hit_areas_new (column->panel);

  write_in (column, take_lines (column, 1.1), (PdTextStyle){ .align = PD_ALIGN_LEFT },
            PD_PAINT (DIM),
            g_strdup (self->game->risk == NULL ? _ ("Players")
                      : is_tall                ? _ ("Cash, and rent per round")
                                               : _ ("Rent in and out per round")));

  double n_lines = is_tall ? TALL_ROW : MIN (1.15, column->area.height / column->line / n);

  for (guint player = 0; player < n; player++) {
    self->rows[player] = take_lines (column, n_lines);
    pd_hit_areas_add (areas, self->rows[player],
                      pd_position_figure_get_item (self, PD_POSITION_ROW, player));
    write_player (self, column, player, is_tall);
  }

  take_lines (column, 0.5);
}

/* The best building */

static void
write_streets (const PdPositionFigure *self, Column *column)
{
  const PdGameResult *game = self->game;
  PdSquareMask squares = game->to_build_on;

  if (!has_room (column, 0.3 + 0.9 * pd_square_mask_count (squares)))
    return;

  take_lines (column, 0.3);
  while (squares != 0) {
    guint square = pd_square_mask_pop (&squares);
    PdRect box = take_lines (column, 0.9);

    write_last (column, &box, 0, FALSE, PD_PAINT (DIM),
                pd_game_dup_level (game->building.levels[square]));
    write_in (column, box, (PdTextStyle){ .align = PD_ALIGN_LEFT }, PD_PAINT (DIM),
              g_strdup (pd_board_display_get_name (&self->map.base.display, square)));
  }
}

static void
write_advice (PdPositionFigure *self, Column *column)
{
  const PdGameResult *game = self->game;
  const PdRisk *after = game->risk_after_building;
  g_autofree char *name = pd_game_dup_name (self->problem, game->position.turn);
  gboolean has_button = after != NULL && !self->is_export && has_room (column, BUTTON_HEIGHT);
  double kept = has_button ? (BUTTON_HEIGHT + 0.3) * column->line : 0;

  column->area.height -= kept;
  if (has_room (column, 3))
    write_heading (column, g_strdup_printf (_ ("Best building for %s"), name));
  write_paragraph (column, PD_PAINT (FOREGROUND),
                   pd_game_dup_advice (self->map.base.scene->answer));

  if (after != NULL && after->short_of_cash >= game->risk->short_of_cash + MIN_RISK_TO_MENTION) {
    g_autofree char *chance = pd_game_format_chance (after->short_of_cash);

    write_paragraph (column, PD_PAINT (FOREGROUND),
                     g_strdup_printf (_ ("It raises the chance of running short to %s"), chance));
  } else if (after == NULL && game->building.cost > 0) {
    write_paragraph (column, PD_PAINT (DIM), g_strdup (_ ("That is more than their cash")));
  }

  write_streets (self, column);
  column->area.height += kept;
  if (has_button) {
    g_autofree char *cost = pd_game_format_money (self->problem, (double) game->building.cost, 0);

    take_lines (column, has_room (column, BUTTON_HEIGHT + 0.3) ? 0.3 : 0);
    add_button (self, column, g_strdup_printf (_ ("Build for %s"), cost));
  }
}

/* Returns: the inside of the board, less the sides along which there are badges */
static PdRect
find_clear_centre (const PdPositionFigure *self)
{
  const PdBoardLayout *layout = &self->map.layout;
  double inset = layout->middle.x - layout->frame.x - layout->depth;
  double overlap = MAX (layout->band, MIN_BADGE_SIZE) + 7 - inset;
  gboolean is_cut[3][3] = { 0 };
  PdRect centre = layout->centre;

  for (PdSquareMask marked = self->game->at_fault | self->game->to_build_on; marked != 0;) {
    PdTile tile = pd_board_layout_get_tile (layout, pd_square_mask_pop (&marked));
    gboolean *done = &is_cut[1 + (int) tile.out.x][1 + (int) tile.out.y];

    if (!*done && overlap > 0)
      pd_rect_cut_towards (&centre, tile.out, overlap);
    *done = TRUE;
  }

  return centre;
}

void
pd_position_figure_add_lists (PdPositionFigure *self)
{
  const PdBoardLayout *layout = &self->map.layout;
  gboolean has_side = layout->side.width > 0;
  PdRect first = layout->side, second = pd_board_layout_split_side (&first);
  Column centre = begin_column (self, find_clear_centre (self));
  Column side = begin_column (self, first), other_side = begin_column (self, second);
  Column *lists = has_side ? &side : &centre;

  write_players (self, lists);
  if (!self->is_export && has_room (lists, HINT_HEIGHT + ADVICE_HEIGHT)) {
    g_autofree char *hint = pd_position_figure_dup_hint (self);

    pd_panel_add_paragraph (
        lists->panel, take_lines (lists, HINT_HEIGHT),
        (PdTextStyle){ MIN (lists->size, PD_ANNOTATION_TEXT_SIZE), .align = PD_ALIGN_LEFT },
        PD_PAINT (DIM), hint);
  }

  if (self->game->risk == NULL) {
    write_faults (self, &centre);
    return;
  }

  write_advice (self, second.width > 0 ? &other_side : lists);
  if (has_side)
    write_risk (self, &centre);
}
