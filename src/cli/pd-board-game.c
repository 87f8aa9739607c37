#include "pd-board-game.h"

#include "board/pd-board-display.h"
#include "board/pd-board-views.h"
#include "board/pd-game-summary.h"
#include "board/pd-wins-summary.h"
#include "pd-io.h"
#include "pd-numbers.h"

#include <glib/gi18n.h>

#define N_DANGERS 10

static gboolean
check_options (const PdArguments *arguments, GError **error)
{
  static const char *const need_players[] = { "turn",     "build",       "games", "rounds",
                                              "auctions", "parking-pot", "pot",   "double-salary" };
  gboolean has_players = pd_arguments_has (arguments, "player");

  for (gsize i = 0; i < G_N_ELEMENTS (need_players) && !has_players; i++) {
    if (pd_arguments_has (arguments, need_players[i]))
      return pd_usage_error (error, _ ("--%s needs --player"), need_players[i]);
  }

  if (has_players && pd_arguments_has (arguments, "simulate"))
    return pd_usage_error (
        error, _ ("--simulate counts rolls without players. With players, give --games"));
  if (pd_arguments_has (arguments, "pot") && !pd_arguments_has (arguments, "parking-pot"))
    return pd_usage_error (error, _ ("--pot needs --parking-pot"));
  return TRUE;
}

gboolean
pd_game_read_arguments (PdRequest *request, PdProblem **problem, GError **error)
{
  const PdArguments *arguments = &request->arguments;
  char **players = pd_arguments_get_all (arguments, "player");

  if (!check_options (arguments, error))
    return FALSE;
  if (players == NULL)
    return TRUE;

  for (guint i = 0; players[i] != NULL; i++) {
    if (!pd_game_parse_player (problem, players[i], error)) {
      g_prefix_error (error, "--player %u: ", i + 1);
      return FALSE;
    }
  }

  const PdView *view = pd_arguments_has (arguments, "games") ? &pd_wins_view : &pd_position_view;

  request->simulate |= view == &pd_wins_view;
  return pd_view_state_set_view (&request->window_state.states[PD_TOPIC_BOARD], view->id, error);
}

gboolean
pd_game_check_figures (const PdAnswer *answer, GError **error)
{
  const PdGameResult *game = pd_answer_get_game (answer);

  if (game == NULL || game->risk != NULL)
    return TRUE;

  g_autoptr (GArray) faults = pd_game_list_faults (answer);
  g_autoptr (GString) lines = g_string_new (game->unsolved != NULL ? game->unsolved->message : "");

  for (guint i = 0; i < faults->len; i++)
    g_string_append_printf (lines, "%s%s", i > 0 ? "\n" : "",
                            g_array_index (faults, PdPositionFault, i).message);
  g_set_error_literal (error, PD_ERROR,
                       game->unsolved != NULL ? game->unsolved->code : PD_ERROR_INVALID,
                       lines->str);
  return FALSE;
}

/* The position */

static void
write_doubles (PdJsonWriter *json, const char *key, const double *values, guint n)
{
  pd_json_open (json, key, '[');
  for (guint i = 0; i < n; i++)
    pd_json_add_double (json, NULL, values[i]);
  pd_json_close (json, ']');
}

static void
write_building (PdJsonWriter *json, const PdGameResult *game)
{
  pd_json_open (json, "build", '{');
  pd_json_open (json, "levels", '[');
  for (guint square = 0; square < game->position.board->n_squares; square++)
    pd_json_add_integer (json, NULL, game->building.levels[square]);
  pd_json_close (json, ']');

  pd_json_add_integer (json, "cost", game->building.cost);
  pd_json_add_double (json, "gain", game->building.gain);
  pd_json_close (json, '}');
}

void
pd_position_write_json (PdJsonWriter *json, const PdAnswer *answer)
{
  const PdGameResult *game = pd_answer_get_game (answer);
  guint n_players = game->position.n_players;

  pd_json_open (json, "position", '{');
  pd_json_open (json, "risk", '{');
  for (guint i = 0; i < game->risk->rents->len; i++) {
    const PdAmountChance *rent = &g_array_index (game->risk->rents, PdAmountChance, i);
    g_autofree char *amount = g_strdup_printf ("%" G_GINT64_FORMAT, rent->amount);

    pd_json_add_double (json, amount, rent->chance);
  }
  pd_json_close (json, '}');

  pd_json_open (json, "landings", '[');
  for (guint square = 0; square < game->position.board->n_squares; square++)
    pd_json_add_double (json, NULL, game->risk->squares[square].chance);
  pd_json_close (json, ']');

  pd_json_add_double (json, "short_of_cash", game->risk->short_of_cash);
  pd_json_add_double (json, "bankrupt", game->risk->bankrupt);
  write_doubles (json, "income", game->income.per_turn, n_players);
  write_doubles (json, "rent_in", game->income.in, n_players);
  write_doubles (json, "rent_out", game->income.out, n_players);
  if (*pd_problem_get (answer->problem, PD_BOARD_BUILD) != '\0')
    write_building (json, game);
  pd_json_close (json, '}');
}

static void
write_dangers (GString *out, const PdAnswer *answer)
{
  const PdGameResult *game = pd_answer_get_game (answer);
  PdBoardDisplay display = pd_board_display_of_long_run (answer);
  g_autoptr (PdDataTable) table = pd_data_table_new ();
  guint squares[PD_BOARD_MAX_SQUARES];
  guint n = pd_game_rank_dangers (game, squares);

  pd_data_table_add_header (table, _ ("Square"), _ ("Chance this turn"), _ ("Cost"), NULL);
  for (guint i = 0; i < MIN (n, N_DANGERS); i++) {
    const PdSquareRisk *risk = &game->risk->squares[squares[i]];

    pd_data_table_take_text (table, pd_board_display_dup_label (&display, squares[i]));
    pd_data_table_take_number (table, pd_format_percent (risk->chance, 4));
    pd_data_table_take_number (table, pd_game_dup_cost (answer->problem, risk));
  }

  pd_append_table (out, table);
}

static void
write_incomes (GString *out, const PdAnswer *answer)
{
  const PdGameResult *game = pd_answer_get_game (answer);
  const PdProblem *problem = answer->problem;
  g_autoptr (PdDataTable) table = pd_data_table_new ();

  pd_data_table_add_header (table, _ ("Player"), _ ("Cash"), _ ("Rent in per round"),
                            _ ("Rent out per round"), _ ("Net"), NULL);
  for (guint i = 0; i < game->position.n_players; i++) {
    double in = game->income.in[i], paid = game->income.out[i];

    pd_data_table_take_text (table, pd_game_dup_name (problem, i));
    pd_data_table_take_number (
        table, pd_game_format_money (problem, (double) game->position.players[i].cash, 0));
    pd_data_table_take_number (table, pd_game_format_money (problem, in, 2));
    pd_data_table_take_number (table, pd_game_format_money (problem, paid, 2));
    pd_data_table_take_number (table, pd_game_format_gain (problem, in - paid, 2));
  }

  pd_append_table (out, table);
}

static void
write_advice (GString *out, const PdAnswer *answer)
{
  const PdGameResult *game = pd_answer_get_game (answer);
  PdBoardDisplay display = pd_board_display_of_long_run (answer);
  g_autoptr (PdDataTable) table = pd_data_table_new ();
  g_autofree char *advice = pd_game_dup_advice (answer);

  pd_data_table_add_header (table, _ ("Square"), _ ("Build up to"), NULL);
  for (guint square = 0; square < display.board->n_squares; square++) {
    if (pd_square_mask_has (game->to_build_on, square)) {
      pd_data_table_take_text (table, pd_board_display_dup_label (&display, square));
      pd_data_table_take_text (table, pd_game_dup_level (game->building.levels[square]));
    }
  }

  g_string_append_c (out, '\n');
  pd_append_line (out, advice);
  pd_append_table (out, table);
}

void
pd_position_write_text (GString *out, const PdAnswer *answer)
{
  write_dangers (out, answer);
  write_incomes (out, answer);
  write_advice (out, answer);
}

/* Whole games */

static void
write_estimate (PdJsonWriter *json, const char *key, PdGamesEstimate estimate)
{
  pd_json_open (json, key, '{');
  pd_json_add_double (json, "value", estimate.value);
  pd_json_add_double (json, "low", estimate.interval.low);
  pd_json_add_double (json, "high", estimate.interval.high);
  pd_json_close (json, '}');
}

static void
write_counts (PdJsonWriter *json, const PdGames *games)
{
  pd_json_add_integer (json, "played", (gint64) games->total.played);
  pd_json_open (json, "wins", '[');
  for (guint player = 0; player < games->n_players; player++)
    pd_json_add_integer (json, NULL, (gint64) games->total.ends[player]);
  pd_json_close (json, ']');
  pd_json_add_integer (json, "unfinished", (gint64) games->total.ends[PD_UNFINISHED]);

  pd_json_open (json, "chances", '[');
  for (guint player = 0; player < games->n_players; player++)
    write_estimate (json, NULL, pd_games_estimate_chance (games, player));
  pd_json_close (json, ']');
  write_estimate (json, "rounds", pd_games_estimate_rounds (games));
  pd_json_add_integer (json, "rolls", (gint64) games->rolls);
}

static void
write_changes (PdJsonWriter *json, const PdAnswer *answer, const PdWinsResult *run)
{
  pd_json_open (json, "changes", '{');
  pd_json_open (json, "chances", '[');
  for (guint player = 0; player < run->games->n_players; player++) {
    PdGamesEstimate before, difference;

    if (pd_wins_compare (answer, player, &before, &difference)) {
      write_estimate (json, NULL, difference);
    } else {
      pd_json_open (json, NULL, '{');
      pd_json_close (json, '}');
    }
  }
  pd_json_close (json, ']');
  write_estimate (json, "rounds", pd_games_compare_rounds (run->games, run->baseline));
  pd_json_close (json, '}');
}

void
pd_wins_write_json (PdJsonWriter *json, const PdAnswer *answer)
{
  const PdWinsResult *run = pd_answer_get_wins (answer);

  if (run == NULL)
    return;

  pd_json_open (json, "games", '{');
  write_counts (json, run->games);
  if (run->baseline != NULL) {
    pd_json_open (json, "baseline", '{');
    write_counts (json, run->baseline);
    pd_json_close (json, '}');
    write_changes (json, answer, run);
  }
  pd_json_add_integer (json, "seed", (gint64) ((const PdBoardResult *) answer->result)->seed);
  pd_json_add_double (json, "seconds", run->games->seconds);
  pd_json_close (json, '}');
}

static void
add_row (PdDataTable *table, const PdAnswer *answer, const PdWinsResult *run, guint winner)
{
  PdGamesEstimate before, difference;

  pd_data_table_take_text (table, pd_wins_dup_name (answer->problem, winner));
  pd_data_table_take_number (table, pd_format_integer ((gint64) run->games->total.ends[winner]));
  pd_data_table_take_number (table, pd_wins_format_chance (run->games, winner));
  if (pd_wins_compare (answer, winner, &before, &difference))
    pd_data_table_take_number (table, pd_wins_format_chance_change (difference));
  else if (run->baseline != NULL)
    pd_data_table_add_text (table, "");
}

void
pd_wins_write_text (GString *out, const PdAnswer *answer)
{
  const PdWinsResult *run = pd_answer_get_wins (answer);

  if (run == NULL)
    return;

  g_autoptr (PdDataTable) table = pd_data_table_new ();
  g_autofree char *rounds = pd_wins_format_rounds (pd_games_estimate_rounds (run->games));
  g_autofree char *limit = pd_format_integer (run->games->max_rounds);
  g_autofree char *length = g_strdup_printf (
      _ ("A game lasts %s rounds on average, if an unfinished one counts as %s."), rounds, limit);

  pd_data_table_add_texts (table, _ ("Winner"), C_ ("count", "Games"), _ ("Share of the games"),
                           NULL);
  if (run->baseline != NULL)
    pd_data_table_add_text (table, _ ("Change in points"));
  pd_data_table_end_header (table);
  for (guint player = 0; player < run->games->n_players; player++)
    add_row (table, answer, run, player);
  add_row (table, answer, run, PD_UNFINISHED);

  pd_append_table (out, table);
  g_string_append_c (out, '\n');
  pd_append_line (out, length);
}
