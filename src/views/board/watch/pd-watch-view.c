/* One of the games that Who Wins counts, turn by turn. Step k shows it after its kth turn. */

#include "board/pd-game-summary.h"
#include "pd-numbers.h"
#include "pd-watch-figure.h"

#include <glib/gi18n.h>

/* Long enough to read a turn, in milliseconds. */
#define TURN_TIME 1600

static const PdViewOption game_option = {
  "game",
  .control = PD_CONTROL_NUMBER,
  .title = N_ ("Game"),
  .least = 1,
  .most = PD_MAX_GAMES,
  .initial = 1,
  .affects_prepare = TRUE,
  .resets_position = TRUE,
};

static gboolean
check (const PdAnswer *answer, const PdViewState *state, GError **error)
{
  return pd_game_check (answer, error);
}

static PdGameTrace *
play (const PdAnswer *answer, const PdViewState *state, guint max_rounds, GError **error)
{
  const PdBoardResult *result = answer->result;

  return pd_position_trace (&result->game->position, MIN (max_rounds, result->game->max_rounds),
                            result->seed, pd_view_option_get (&game_option, state) - 1, error);
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  return play (answer, state, PD_MAX_ROUNDS, error);
}

static char *
join_sentences (const PdAnswer *answer, const PdGameTrace *trace, const PdGameTurn *turn)
{
  g_auto (GStrv) sentences = pd_turn_describe (answer, trace, turn);

  return g_strjoinv (" ", sentences);
}

/* Returns: (transfer full): "Round 3: Ann’s turn". @turn is NULL at the start */
static char *
dup_turn_title (const PdAnswer *answer, const PdGameTrace *trace, const PdGameTurn *turn)
{
  g_autofree char *name =
      pd_game_dup_name (answer->problem, turn != NULL ? turn->player : trace->start.turn);

  return turn != NULL ? g_strdup_printf (_ ("Round %u: %s’s turn"), turn->round, name)
                      : g_strdup_printf (_ ("%s starts the game"), name);
}

static void
tell (const PdAnswer *answer, const PdViewState *state, const PdGameTrace *trace,
      PdSummary *summary)
{
  const PdGameTurn *turn = pd_game_trace_get_turn (trace, state->step);
  g_autofree char *number = pd_format_integer ((gint64) pd_view_option_get (&game_option, state));
  g_autofree char *seed =
      g_strdup_printf ("%" G_GUINT64_FORMAT, ((const PdBoardResult *) answer->result)->seed);

  pd_game_describe_inputs (answer, summary);
  summary->headline = turn == pd_game_trace_get_turn (trace, PD_UNSET)
                          ? pd_game_trace_dup_outcome (answer, trace)
                          : dup_turn_title (answer, trace, turn);
  summary->detail = turn != NULL && state->step != PD_UNSET
                        ? join_sentences (answer, trace, turn)
                        : g_strdup (_ ("one simulated game from the position"));
  pd_summary_add (&summary->inputs, g_strdup_printf (_ ("game %s of seed %s"), number, seed));
}

/* Without the prepared game, this plays it to just past the step. */
static void
summarise (const PdAnswer *answer, const PdViewState *state, PdSummary *summary)
{
  guint n_rounds = state->step >= 0 ? MIN (state->step / 2, PD_MAX_ROUNDS) + 2 : PD_MAX_ROUNDS;
  g_autoptr (PdGameTrace) trace =
      check (answer, state, NULL) ? play (answer, state, n_rounds, NULL) : NULL;

  if (trace != NULL)
    tell (answer, state, trace, summary);
  else
    pd_game_summarise (answer, summary);
}

static void
summarise_prepared (const PdScene *scene, PdSummary *summary)
{
  tell (scene->answer, &scene->state, scene->prepared->data, summary);
}

static void
add_money_row (const PdWatchFigure *self, PdHighlight *highlight, const char *title, gint64 amount)
{
  pd_highlight_take_row (highlight, title,
                         pd_game_format_money (self->answer->problem, (double) amount, 0));
}

static void
explain_square (const PdWatchFigure *self, guint square, PdHighlight *highlight)
{
  const PdPosition *position = self->position;
  const PdSquare *about = &position->board->squares[square];
  guint owner = pd_position_get_owner (position, square);
  gint64 rent = pd_position_get_rent (position, square);

  pd_board_map_highlight (&self->map, square, highlight);
  pd_highlight_take_title (highlight, pd_board_display_dup_label (&self->map.base.display, square));
  if (owner == PD_BANK) {
    if (pd_square_get_group (about) != PD_GROUP_NONE)
      add_money_row (self, highlight, _ ("Price"), about->price);
    return;
  }

  pd_highlight_take_row (highlight, _ ("Owner"), pd_game_dup_name (self->answer->problem, owner));
  if (position->levels[square] > 0)
    pd_highlight_take_row (highlight, _ ("Buildings"),
                           pd_game_dup_level (position->levels[square]));

  if (pd_square_mask_has (position->mortgaged, square))
    pd_highlight_add_row (highlight, _ ("Rent"), _ ("Mortgaged"), NULL);
  else if (about->kind == PD_SQUARE_UTILITY)
    pd_highlight_take_row (highlight, _ ("Rent"),
                           g_strdup_printf (_ ("%u × the roll"), (guint) rent));
  else
    add_money_row (self, highlight, _ ("Rent"), rent);
}

static void
explain_player (const PdWatchFigure *self, guint index, PdHighlight *highlight)
{
  const PdPlayer *player = &self->position->players[index];

  pd_highlight_outline (highlight, self->map.layout.panel, self->rows[index], -2);
  pd_highlight_take_title (highlight, pd_game_dup_name (self->answer->problem, index));
  if (player->is_out) {
    pd_highlight_add_row (highlight, _ ("Bankrupt"), NULL);
    return;
  }

  pd_highlight_take_row (highlight, _ ("Square"),
                         pd_game_dup_place (self->answer, player->square, player->in_jail));
  add_money_row (self, highlight, _ ("Cash"), player->cash);
  add_money_row (self, highlight, _ ("Wealth"), pd_position_get_wealth (self->position, index));
  pd_highlight_take_row (highlight, _ ("Properties"),
                         pd_format_integer (pd_square_mask_count (player->owns)));
}

/* The card may be too small for a long turn. */
static void
explain_turn (const PdWatchFigure *self, PdHighlight *highlight)
{
  g_auto (GStrv) sentences =
      self->turn != NULL ? pd_turn_describe (self->answer, self->trace, self->turn) : NULL;

  pd_highlight_outline (highlight, self->map.layout.panel, self->card, 0);
  pd_highlight_take_title (highlight, dup_turn_title (self->answer, self->trace, self->turn));
  for (guint i = 0; sentences != NULL && sentences[i] != NULL; i++)
    pd_highlight_add_row (highlight, sentences[i], NULL);
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const PdWatchFigure *self = figure->data;
  guint n_squares = self->map.layout.n_squares;

  if (item < n_squares)
    explain_square (self, item, highlight);
  else if (item < n_squares + self->position->n_players)
    explain_player (self, item - n_squares, highlight);
  else
    explain_turn (self, highlight);
}

static gint64
move (const PdFigure *figure, gint64 item, int dx, int dy)
{
  return pd_board_map_move_with_list (figure, item, dx, dy, figure->down.total - 1);
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const PdWatchFigure *self = figure->data;
  const PdProblem *problem = self->answer->problem;

  pd_data_table_add_texts (table, C_ ("number of a turn", "Turn"), _ ("Round"), _ ("Player"),
                           _ ("What happened"), NULL);
  for (guint player = 0; player < self->position->n_players; player++) {
    g_autofree char *name = pd_game_dup_name (problem, player);

    pd_data_table_take_text (table, g_strdup_printf (_ ("Cash of %s"), name));
  }
  pd_data_table_end_header (table);

  for (gint64 step = 1; step <= figure->step; step++) {
    const PdGameTurn *turn = &g_array_index (self->trace->turns, PdGameTurn, step - 1);

    pd_data_table_add_integer (table, step);
    pd_data_table_add_integer (table, turn->round);
    pd_data_table_take_text (table, pd_game_dup_name (problem, turn->player));
    pd_data_table_take_text (table, join_sentences (self->answer, self->trace, turn));
    for (guint player = 0; player < turn->after.n_players; player++)
      pd_data_table_add_integer (table, turn->after.players[player].cash);
  }
}

const PdView pd_watch_view = {
  .id = "watch",
  .title = N_ ("Watch"),
  .options = (const PdViewOption *const[]){ &game_option, NULL },
  .has_playback = TRUE,
  .step_time = TURN_TIME,
  .opens_at_start = TRUE,
  .fills_space = TRUE,
  .keeps_shape = TRUE,
  .summarise = summarise,
  .summarise_prepared = summarise_prepared,
  .applies = pd_game_applies,
  .check = check,
  .prepare = prepare,
  .free_prepared = (GDestroyNotify) pd_game_trace_free,
  .build = pd_watch_figure_build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.move = move,
  .figure.data_size = sizeof (PdWatchFigure),
};
