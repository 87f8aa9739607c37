/* A game's position on the board, coloured by where this turn may end up. Clicks edit it. */

#include "pd-position-figure.h"

#include <glib/gi18n.h>

#define MIN_CHANCE_FOR_CAPTION 0.001

static double
find_greatest_chance (const PdGameResult *game)
{
  double greatest = 0;

  for (guint square = 0; square < game->position.board->n_squares; square++)
    greatest = MAX (greatest, game->risk->squares[square].chance);
  return greatest;
}

/* A tile shows the most that landing on it can cost, unless that depends on a card or is very
 * unlikely. */
static void
add_tile (PdPositionFigure *self, guint square)
{
  const PdSquareRisk *risk = self->game->risk != NULL ? &self->game->risk->squares[square] : NULL;

  if (risk == NULL || risk->chance == 0) {
    pd_board_map_add_tile (&self->map, square, PD_PAINT (FAINT_FILL), NULL);
    return;
  }

  gboolean has_caption =
      risk->most > 0 && risk->chance >= MIN_CHANCE_FOR_CAPTION &&
      pd_square_get_deck (&self->game->position.board->squares[square]) == PD_DECK_NONE;
  g_autofree char *cost = pd_game_format_money (self->problem, (double) risk->most, 0);
  g_autofree char *digits = g_strdup_printf ("%" G_GINT64_FORMAT, risk->most);
  const char *caption = pd_board_map_fits (&self->map, cost)     ? cost
                        : pd_board_map_fits (&self->map, digits) ? digits
                                                                 : NULL;

  pd_board_map_add_tile (&self->map, square,
                         PD_PAINT (SEQUENTIAL, risk->chance / self->greatest_chance),
                         g_strdup (has_caption ? caption : NULL));
}

static void
add_pieces (PdPositionFigure *self, guint square)
{
  const PdGameResult *game = self->game;
  guint owner = pd_position_get_owner (&game->position, square);
  guint level = game->position.levels[square];
  gboolean is_advised = pd_square_mask_has (game->to_build_on, square);

  if (owner == PD_BANK)
    return;

  pd_board_map_add_owner (&self->map, square, owner,
                          pd_square_mask_has (game->position.mortgaged, square));
  pd_board_map_add_buildings (&self->map, square, level,
                              is_advised ? game->building.levels[square] : 0);
}

static void
place_tokens (PdPositionFigure *self)
{
  const PdPosition *position = &self->game->position;

  for (guint i = 0; i < position->n_players; i++) {
    const PdPlayer *player = &position->players[i];
    gboolean in_jail = player->in_jail && self->game->has_token[i];

    self->map.tokens[i] = (PdBoardToken){ in_jail ? position->board->jail : player->square, in_jail,
                                          i == position->turn, self->game->has_token[i] };
  }
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  PdPositionFigure *self = (PdPositionFigure *) pd_board_map_init_for_game (figure, scene);
  const PdGameResult *game = pd_answer_get_game (scene->answer);
  guint n_squares = game->position.board->n_squares;

  self->problem = scene->answer->problem;
  self->game = game;
  self->is_export = scene->is_export;
  self->greatest_chance = game->risk != NULL ? find_greatest_chance (game) : 0;
  place_tokens (self);
  for (guint square = 0; square < n_squares; square++)
    add_tile (self, square);
  for (guint square = 0; square < n_squares; square++)
    add_pieces (self, square);
  for (PdSquareMask marked = game->at_fault; marked != 0;)
    pd_board_map_add_fault (&self->map, pd_square_mask_pop (&marked));

  /* The lists decide whether there is a button, and so the tokens' numbers. */
  pd_position_figure_add_lists (self);
  pd_board_map_add_tokens (&self->map, pd_position_figure_get_item (self, PD_POSITION_TOKEN, 0));

  figure->across = pd_visible_range_whole (1);
  figure->down = pd_visible_range_whole (
      pd_position_figure_get_item (self, PD_POSITION_TOKEN, game->position.n_players));
  figure->start_item = self->map.tokens[game->position.turn].square;
}

static gint64
move (const PdFigure *figure, gint64 item, int dx, int dy)
{
  return pd_board_map_move_with_list (
      figure, item, dx, dy, pd_position_figure_get_item (figure->data, PD_POSITION_TOKEN, 0) - 1);
}

static void
summarise (const PdAnswer *answer, const PdViewState *state, PdSummary *summary)
{
  pd_game_summarise (answer, summary);
}

/* The plain word is also a footballer's position, which other languages call something else. */
static char *
dup_title (const PdAnswer *answer)
{
  return g_strdup (C_ ("of a game", "Position"));
}

const PdView pd_position_view = {
  .id = "position",
  .title = N_ ("Position"),
  .options =
      (const PdViewOption *const[]){ &pd_position_tool_option, &pd_position_player_option, NULL },
  .fills_space = TRUE,
  .keeps_shape = TRUE,
  .edits_in_place = TRUE,
  .summarise = summarise,
  .applies = pd_game_applies,
  .build = build,
  .figure.explain = pd_position_figure_explain,
  .figure.tabulate = pd_position_figure_tabulate,
  .figure.move = move,
  .figure.click = pd_figure_click_to_apply,
  .figure.can_drag = pd_position_figure_can_drag,
  .figure.drag = pd_position_figure_drag,
  .figure.data_size = sizeof (PdPositionFigure),
  .apply = pd_position_figure_apply,
  .drop = pd_position_figure_drop,
  .dup_title = dup_title,
};
