#include "layers/pd-annotations.h"
#include "pd-position-figure.h"

#include <glib/gi18n.h>

#define SENTENCE_WIDTH 220

/* Tooltips */

/* Takes @text, which may be NULL. */
static void
add_sentence (PdHighlight *highlight, char *text)
{
  g_autofree char *sentence = text;
  g_auto (GStrv) lines =
      text != NULL ? pd_text_wrap (sentence, PD_ANNOTATION_TEXT_SIZE, SENTENCE_WIDTH) : NULL;

  for (char **line = lines; line != NULL && *line != NULL; line++)
    pd_highlight_add_row (highlight, *line, NULL);
}

static void
add_money (const PdPositionFigure *self, PdHighlight *highlight, const char *label, double amount,
           int places)
{
  pd_highlight_take_row (highlight, label, pd_game_format_money (self->problem, amount, places));
}

static void
explain_property (const PdPositionFigure *self, guint square, PdHighlight *highlight)
{
  const PdGameResult *game = self->game;
  const PdPosition *position = &game->position;
  guint owner = pd_position_get_owner (position, square);

  if (owner == PD_BANK) {
    if (pd_square_get_group (&position->board->squares[square]) != PD_GROUP_NONE)
      add_money (self, highlight, _ ("For sale at"), position->board->squares[square].price, 0);
    return;
  }

  pd_highlight_take_row (highlight,
                         pd_square_mask_has (position->mortgaged, square) ? _ ("Mortgaged by")
                                                                          : _ ("Owner"),
                         pd_game_dup_name (self->problem, owner));
  if (position->levels[square] > 0)
    pd_highlight_take_row (highlight, _ ("Buildings"),
                           pd_game_dup_level (position->levels[square]));
  if (game->risk == NULL)
    return;

  add_money (self, highlight, _ ("Rent in per round"),
             game->income.squares[square] * (position->n_players - 1), 2);
  if (pd_square_mask_has (game->to_build_on, square))
    pd_highlight_take_row (highlight, _ ("Build up to"),
                           pd_game_dup_level (game->building.levels[square]));
}

static void
explain_square (const PdPositionFigure *self, guint square, PdHighlight *highlight)
{
  const PdGameResult *game = self->game;

  /* The tooltip must not hide the next square to click. */
  pd_board_map_highlight (&self->map, square, highlight);
  highlight->tip_area = pd_rect_inset (self->map.layout.frame, self->map.layout.depth + 4);
  pd_highlight_take_title (highlight, pd_board_display_dup_label (&self->map.base.display, square));
  explain_property (self, square, highlight);

  if (game->position.board->squares[square].kind == PD_SQUARE_GO_TO_JAIL) {
    add_sentence (highlight, g_strdup (_ ("A roll that lands here ends in jail")));
  } else if (game->risk != NULL) {
    const PdSquareRisk *risk = &game->risk->squares[square];

    pd_highlight_take_row (highlight, _ ("Chance this turn"), pd_game_format_chance (risk->chance));
    if (risk->most > 0)
      pd_highlight_take_row (highlight, _ ("Cost"), pd_game_dup_cost (self->problem, risk));
  }

  g_autoptr (GArray) faults = pd_game_list_faults (self->map.base.scene->answer);

  for (guint i = 0; i < faults->len; i++) {
    const PdPositionFault *fault = &g_array_index (faults, PdPositionFault, i);

    if (pd_square_mask_has (fault->squares, square))
      add_sentence (highlight, g_strdup (fault->message));
  }

  add_sentence (highlight, pd_position_figure_describe_click (self, square));
}

static void
explain_player (const PdPositionFigure *self, guint player, PdRect box, PdHighlight *highlight)
{
  const PdGameResult *game = self->game;
  const PdBoardToken *token = &self->map.tokens[player];

  pd_highlight_outline (highlight, self->map.layout.panel, box, 0);
  pd_highlight_take_title (highlight, pd_game_dup_name (self->problem, player));
  if (token->is_shown)
    pd_highlight_take_row (
        highlight, _ ("Stands on"),
        pd_game_dup_place (self->map.base.scene->answer, token->square, token->in_jail));
  if (game->risk == NULL)
    return;

  add_money (self, highlight, _ ("Cash"), (double) game->position.players[player].cash, 0);
  add_money (self, highlight, _ ("With property"),
             (double) pd_position_get_wealth (&game->position, player), 0);
  add_money (self, highlight, _ ("Rent in per round"), game->income.in[player], 2);
  add_money (self, highlight, _ ("Rent out per round"), game->income.out[player], 2);
}

static void
explain_button (const PdPositionFigure *self, PdHighlight *highlight)
{
  const PdGameResult *game = self->game;
  const PdPosition *position = &game->position;

  pd_highlight_outline (highlight, self->map.layout.panel, self->button, -2);
  if (game->has_removed_squares) {
    pd_highlight_take_title (highlight, g_strdup (_ ("Clear Removed Squares")));
    add_sentence (highlight,
                  g_strdup (_ ("Their owners lose them, and tokens on them go to the start")));
    return;
  }

  pd_highlight_take_title (highlight, pd_game_dup_advice (self->map.base.scene->answer));
  for (guint square = 0; square < position->board->n_squares; square++) {
    if (pd_square_mask_has (game->to_build_on, square))
      pd_highlight_take_row (highlight, pd_board_display_get_name (&self->map.base.display, square),
                             pd_game_dup_level (game->building.levels[square]));
  }

  add_money (self, highlight, _ ("Cash left"),
             (double) (position->players[position->turn].cash - game->building.cost), 0);
  add_sentence (highlight, g_strdup (_ ("Click to build this and pay for it")));
}

void
pd_position_figure_explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const PdPositionFigure *self = figure->data;
  guint index;

  switch (pd_position_figure_split_item (self, item, &index)) {
  case PD_POSITION_SQUARE:
    explain_square (self, index, highlight);
    break;
  case PD_POSITION_ROW:
    explain_player (self, index, self->rows[index], highlight);
    add_sentence (highlight, g_strdup (_ ("Click, and then click their properties")));
    break;
  case PD_POSITION_BUTTON:
    explain_button (self, highlight);
    break;
  case PD_POSITION_TOKEN:
    explain_player (self, index,
                    self->map.tokens[index].is_shown ? pd_board_map_get_token (&self->map, index)
                                                     : self->rows[index],
                    highlight);
    add_sentence (highlight, g_strdup (_ ("Drag it to another square")));
    break;
  }
}

/* The table has a row for each square, and then one with the totals of each player. */

static void
add_blanks (PdDataTable *table, guint n)
{
  for (guint i = 0; i < n; i++)
    pd_data_table_add_text (table, "");
}

static void
tabulate_square (const PdPositionFigure *self, guint square, PdDataTable *table)
{
  const PdGameResult *game = self->game;
  const PdPosition *position = &game->position;
  guint owner = pd_position_get_owner (position, square);

  pd_data_table_add_integer (table, square);
  pd_data_table_add_text (table, pd_board_display_get_name (&self->map.base.display, square));
  pd_data_table_take_text (table, owner != PD_BANK ? pd_game_dup_name (self->problem, owner)
                                                   : g_strdup (""));
  pd_data_table_add_integer (table, position->levels[square]);
  pd_data_table_add_text (table, pd_square_mask_has (position->mortgaged, square) ? _ ("Yes") : "");
  if (game->risk == NULL)
    return;

  const PdSquareRisk *risk = &game->risk->squares[square];

  pd_data_table_add_double (table, risk->chance);
  pd_data_table_add_integer (table, risk->least);
  pd_data_table_add_integer (table, risk->most);
  pd_data_table_add_integer (table, game->building.levels[square]);
  pd_data_table_add_double (table, game->income.squares[square] * (position->n_players - 1));
  add_blanks (table, 3);
}

static void
tabulate_player (const PdPositionFigure *self, guint player, PdDataTable *table)
{
  const PdGameResult *game = self->game;

  pd_data_table_add_texts (table, "", _ ("Total"), NULL);
  pd_data_table_take_text (table, pd_game_dup_name (self->problem, player));
  add_blanks (table, 6);
  pd_data_table_add_double (table, game->income.in[player]);
  pd_data_table_add_double (table, game->income.out[player]);
  pd_data_table_add_integer (table, game->position.players[player].cash);
  if (player == game->position.turn)
    pd_data_table_add_double (table, game->risk->short_of_cash);
  else
    add_blanks (table, 1);
}

void
pd_position_figure_tabulate (const PdFigure *figure, PdDataTable *table)
{
  const PdPositionFigure *self = figure->data;
  const PdGameResult *game = self->game;

  pd_data_table_add_texts (table, _ ("Square"), _ ("Name"), _ ("Owner"), _ ("Buildings"),
                           _ ("Mortgaged"), NULL);
  if (game->risk != NULL)
    pd_data_table_add_texts (table, _ ("Chance this turn"), _ ("Least cost"), _ ("Greatest cost"),
                             _ ("Build up to"), _ ("Rent in per round"), _ ("Rent out per round"),
                             _ ("Cash"), _ ("Chance of running short"), NULL);
  pd_data_table_end_header (table);

  for (guint square = 0; square < game->position.board->n_squares; square++)
    tabulate_square (self, square, table);
  for (guint player = 0; game->risk != NULL && player < game->position.n_players; player++)
    tabulate_player (self, player, table);
}
