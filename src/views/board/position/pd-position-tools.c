/* Clicks may come faster than answers, so the edits here read the document and not the figure's
 * position. */

#include "board/pd-game-edit.h"
#include "pd-position-figure.h"

#include <glib/gi18n.h>

/* A move is a player times N_TARGETS, plus a square or IN_JAIL. */
#define IN_JAIL PD_BOARD_MAX_SQUARES
#define N_TARGETS (IN_JAIL + 1)

/* So much of the jail's depth, along the board's edge, is for those who are just visiting. */
#define VISITORS_SHARE 0.3

typedef enum {
  TOOL_GIVE,
  TOOL_BUILD,
  TOOL_SELL,
  TOOL_MORTGAGE,
} Tool;

const PdViewOption pd_position_tool_option = {
  "tool",
  (const PdChoice[]){
      [TOOL_GIVE] = { "give", N_ ("Give") },
      [TOOL_BUILD] = { "build", N_ ("Build") },
      [TOOL_SELL] = { "sell", N_ ("Sell") },
      [TOOL_MORTGAGE] = { "mortgage", N_ ("Mortgage") },
      { NULL },
  },
};

const PdViewOption pd_position_player_option = {
  "player",
  .control = PD_CONTROL_NONE,
  .least = 1,
  .most = PD_GAME_MAX_PLAYERS,
};

static guint
get_chosen (const PdProblem *problem, const PdViewState *state)
{
  guint player = pd_view_option_get (&pd_position_player_option, state) - 1;

  return player < pd_game_count_players (problem) ? player : 0;
}

static Tool
get_tool (const PdPositionFigure *self)
{
  return pd_view_option_get (&pd_position_tool_option, &self->map.base.scene->state);
}

guint
pd_position_figure_get_receiver (const PdPositionFigure *self)
{
  return get_tool (self) == TOOL_GIVE ? get_chosen (self->problem, &self->map.base.scene->state)
                                      : PD_BANK;
}

char *
pd_position_figure_dup_hint (const PdPositionFigure *self)
{
  if (get_tool (self) == TOOL_BUILD)
    return g_strdup (_ ("Click a street to add a house. Its set stays even."));
  if (get_tool (self) == TOOL_SELL)
    return g_strdup (_ ("Click a street to remove a house. Its set stays even."));
  if (get_tool (self) == TOOL_MORTGAGE)
    return g_strdup (_ ("Click a property to mortgage it, or to lift its mortgage."));

  g_autofree char *name = pd_game_dup_name (self->problem, pd_position_figure_get_receiver (self));

  return g_strdup_printf (_ ("Click squares to give them to %s. Drag a token to move it."), name);
}

/* What a click would do: the deed as it would be, with its owner. */
typedef struct {
  PdDeed deed;
  guint owner;
  gboolean is_possible;
  const char *words; /* NULL where there is nothing to say, and for giving to a player. */
} Click;

static void
plan_giving (Click *click, const PdSquare *square, guint chosen)
{
  gboolean is_property = pd_square_get_group (square) != PD_GROUP_NONE;

  click->is_possible = is_property || click->owner != PD_BANK;
  click->owner = is_property && click->owner != chosen ? chosen : PD_BANK;
  if (click->is_possible && click->owner == PD_BANK)
    click->words = _ ("Click to return it to the bank");
}

static void
plan_building (Click *click)
{
  click->is_possible = !click->deed.is_mortgaged && click->deed.level < PD_HOTEL;
  click->deed.level++;
  if (click->deed.is_mortgaged)
    click->words = _ ("Its mortgage must be lifted first");
  else if (click->is_possible)
    click->words =
        click->deed.level == PD_HOTEL ? _ ("Click to add a hotel") : _ ("Click to add a house");
}

static void
plan_selling (Click *click)
{
  click->is_possible = click->deed.level > 0;
  if (click->is_possible)
    click->words = click->deed.level-- == PD_HOTEL ? _ ("Click to go back to four houses")
                                                   : _ ("Click to remove a house");
}

static void
plan_mortgage (Click *click)
{
  click->is_possible = click->deed.level == 0;
  click->deed.is_mortgaged = !click->deed.is_mortgaged;
  click->words = !click->is_possible        ? _ ("Its buildings must be sold first")
                 : click->deed.is_mortgaged ? _ ("Click to mortgage it")
                                            : _ ("Click to lift the mortgage");
}

static Click
plan_click (const PdProblem *problem, const PdBoard *board, const PdViewState *state, guint number)
{
  Tool tool = pd_view_option_get (&pd_position_tool_option, state);
  const PdSquare *square = &board->squares[number];
  Click click = { 0 };

  click.owner = pd_game_find_owner (problem, number, &click.deed);
  if (tool == TOOL_GIVE)
    plan_giving (&click, square, get_chosen (problem, state));
  else if (click.owner == PD_BANK && pd_square_get_group (square) != PD_GROUP_NONE)
    click.words = _ ("It must be given to a player first");
  else if (tool == TOOL_BUILD && square->kind == PD_SQUARE_STREET)
    plan_building (&click);
  else if (tool == TOOL_SELL)
    plan_selling (&click);
  else if (tool == TOOL_MORTGAGE && click.owner != PD_BANK)
    plan_mortgage (&click);
  return click;
}

char *
pd_position_figure_describe_click (const PdPositionFigure *self, guint square)
{
  Click click =
      plan_click (self->problem, self->game->position.board, &self->map.base.scene->state, square);

  if (!click.is_possible || click.words != NULL)
    return g_strdup (click.words);

  g_autofree char *name = pd_game_dup_name (self->problem, click.owner);

  return g_strdup_printf (_ ("Click to give it to %s"), name);
}

static void
click_square (PdProblem **problem, const PdBoard *board, const PdViewState *state, guint square)
{
  Tool tool = pd_view_option_get (&pd_position_tool_option, state);
  Click click = plan_click (*problem, board, state, square);

  if (click.is_possible && (tool == TOOL_BUILD || tool == TOOL_SELL))
    pd_game_build_evenly (problem, board, square, click.deed.level);
  else if (click.is_possible)
    pd_game_give (problem, click.owner, &click.deed);
}

void
pd_position_figure_apply (const PdFigure *figure, gint64 item, PdEdit *edit)
{
  const PdPositionFigure *self = figure->data;
  const PdPosition *position = &self->game->position;
  g_autoptr (PdProblem) problem =
      pd_problem_ref (pd_document_get_problem (edit->document, PD_TOPIC_BOARD));
  guint index;
  PdPositionPart part = pd_position_figure_split_item (self, item, &index);

  if (!pd_game_has_players (problem))
    return;

  if (part == PD_POSITION_SQUARE) {
    click_square (&problem, position->board, &edit->state, index);
  } else if (part == PD_POSITION_TOKEN) {
    click_square (&problem, position->board, &edit->state, self->map.tokens[index].square);
  } else if (part == PD_POSITION_ROW) {
    pd_view_option_set (&pd_position_player_option, &edit->state, index + 1);
    pd_view_option_reset (&pd_position_tool_option, &edit->state);
  } else if (self->game->has_removed_squares) {
    pd_game_clear_removed (&problem);
  } else if (!pd_problem_differs (problem, self->problem, PD_AFFECTS_ANSWER)) {
    pd_game_pay_for_building (&problem, position->turn, &self->game->building);
  }

  pd_document_set_problem (&edit->document, problem);
}

gboolean
pd_position_figure_can_drag (const PdFigure *figure, gint64 item)
{
  guint player;

  return pd_position_figure_split_item (figure->data, item, &player) == PD_POSITION_TOKEN;
}

static gboolean
is_dropped_in_jail (const PdPositionFigure *self, guint square, PdPoint at)
{
  const PdBoard *board = self->game->position.board;
  const PdBoardLayout *layout = &self->map.layout;

  if (square == board->jail)
    return pd_rect_contains (pd_rect_inset (layout->frame, VISITORS_SHARE * layout->depth), at.x,
                             at.y);
  return !pd_board_can_stand_on (board, square);
}

gint64
pd_position_figure_drag (const PdFigure *figure, gint64 item, PdPoint to, PdHighlight *highlight)
{
  const PdPositionFigure *self = figure->data;
  gint64 square = pd_board_map_find_square (&self->map, to.x, to.y);
  gboolean in_jail = FALSE;
  guint player;

  pd_position_figure_split_item (self, item, &player);
  if (square != PD_NO_ITEM) {
    in_jail = is_dropped_in_jail (self, square, to);
    pd_board_map_highlight (&self->map, square, highlight);
    pd_highlight_take_title (highlight,
                             pd_game_dup_place (self->map.base.scene->answer, square, in_jail));
  }

  pd_panel_add_token (pd_highlight_add_panel (highlight, self->map.layout.panel), to, 11, player);
  return square != PD_NO_ITEM ? (gint64) player * N_TARGETS + (in_jail ? IN_JAIL : square)
                              : PD_NO_ITEM;
}

void
pd_position_figure_drop (const PdFigure *figure, gint64 move, PdEdit *edit)
{
  g_autoptr (PdProblem) problem =
      pd_problem_ref (pd_document_get_problem (edit->document, PD_TOPIC_BOARD));
  guint player = move / N_TARGETS, target = move % N_TARGETS;

  if (move < 0 || player >= pd_game_count_players (problem))
    return;

  pd_game_move_token (&problem, player,
                      target == IN_JAIL ? (PdPlace){ .in_jail = TRUE } : (PdPlace){ target });
  pd_document_set_problem (&edit->document, problem);
}
