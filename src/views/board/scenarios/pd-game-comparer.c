#include "pd-game-comparer.h"

#include "board/pd-board-setup.h"
#include "board/pd-game-edit.h"
#include "board/pd-game-summary.h"
#include "board/pd-wins-summary.h"
#include "board/rules/pd-standard-board.h"
#include "pd-numbers.h"
#include "scenarios/pd-changes.h"

#include <glib/gi18n.h>

void
pd_board_set_number (PdSideBySide *section, const char *key, const char *label, char *shown,
                     double number)
{
  char exact[G_ASCII_DTOSTR_BUF_SIZE];

  pd_side_by_side_set (section, key, label, shown,
                       g_ascii_formatd (exact, sizeof exact, "%.12g", number));
  g_free (shown);
}

/* The position */

/* Takes @label and @shown. Two players may share a name, and so a label. */
static void
set_for_player (PdSideBySide *totals, guint player, char *label, char *shown, double number)
{
  g_autofree char *key = g_strdup_printf ("%u %s", player, label);

  pd_board_set_number (totals, key, label, shown, number);
  g_free (label);
}

void
pd_game_add_totals (PdSideBySide *totals, const PdAnswer *answer)
{
  const PdGameResult *game = pd_answer_get_game (answer);

  if (game->risk == NULL) {
    g_auto (PdSummary) summary = { 0 };

    pd_game_summarise (answer, &summary);
    pd_side_by_side_set (totals, NULL, C_ ("of a game", "Position"), summary.detail, NULL);
    return;
  }

  for (guint player = 0; player < game->position.n_players; player++) {
    g_autofree char *name = pd_game_dup_name (answer->problem, player);
    double net = game->income.in[player] - game->income.out[player];

    set_for_player (totals, player, g_strdup_printf (_ ("%s: net rent per round"), name),
                    pd_game_format_gain (answer->problem, net, 2), net);
  }

  g_autofree char *name = pd_game_dup_name (answer->problem, game->position.turn);

  set_for_player (totals, game->position.turn,
                  g_strdup_printf (_ ("%s: chance of running short this turn"), name),
                  pd_game_format_chance (game->risk->short_of_cash), game->risk->short_of_cash);
}

/* Whole games */

/* @before, the games of @reference, is NULL if there are none. The reference adds an empty
 * change, so that its row follows that of the chance. */
static void
add_chance (PdSideBySide *totals, const PdAnswer *reference, const PdGames *before,
            const PdAnswer *answer, const PdGames *games, guint winner)
{
  int other =
      reference != NULL ? pd_game_match_player (answer->problem, winner, reference->problem) : -1;
  g_autofree char *name = pd_wins_dup_name (answer->problem, winner);
  g_autofree char *key =
      other >= 0 ? g_strdup_printf ("wins %d", other) : g_strconcat ("wins of ", name, NULL);
  g_autofree char *change_key = g_strconcat ("change in ", key, NULL);
  g_autofree char *label =
      winner != PD_UNFINISHED ? g_strdup_printf (_ ("%s wins"), name) : g_strdup (name);

  pd_board_set_number (totals, key, label, pd_wins_format_chance (games, winner),
                       pd_games_estimate_chance (games, winner).value);
  if (winner == PD_UNFINISHED || before == NULL || other < 0)
    return;

  PdGamesEstimate change = pd_games_compare_chance (games, winner, before, other);

  if (answer == reference)
    pd_side_by_side_set (totals, change_key, _ ("Change in points"), "", NULL);
  else
    pd_board_set_number (totals, change_key, _ ("Change in points"),
                         pd_wins_format_chance_change (change), 100 * change.value);
}

void
pd_game_add_estimates (PdSideBySide *totals, const PdAnswer *shown, const PdAnswer *reference,
                       const PdAnswer *answer, const PdWork *work)
{
  const PdGames *games = pd_game_play_scenario (answer, shown, work);
  const PdGames *before =
      reference != NULL && games != NULL ? pd_game_play_scenario (reference, shown, work) : NULL;

  if (games == NULL)
    return;

  PdGamesEstimate rounds = pd_games_estimate_rounds (games);

  for (guint player = 0; player < games->n_players; player++)
    add_chance (totals, reference, before, answer, games, player);
  add_chance (totals, reference, before, answer, games, PD_UNFINISHED);

  pd_board_set_number (totals, NULL, _ ("Mean rounds"), pd_wins_format_rounds (rounds),
                       rounds.value);
  if (answer == reference) {
    pd_side_by_side_set (totals, NULL, _ ("Change in rounds"), "", NULL);
  } else if (before != NULL) {
    PdGamesEstimate change = pd_games_compare_rounds (games, before);

    pd_board_set_number (totals, NULL, _ ("Change in rounds"),
                         pd_wins_format_rounds_change (change), change.value);
  }

  pd_board_set_number (totals, NULL, _ ("Games played"),
                       pd_format_integer ((gint64) games->total.played),
                       (double) games->total.played);
}

/* What was changed */

/* "Ann", "Ann: 2 houses" or "The bank". */
static char *
describe_deed (const PdProblem *problem, guint square)
{
  PdDeed deed;
  guint owner = pd_game_find_owner (problem, square, &deed);

  if (owner == PD_BANK)
    return g_strdup (_ ("The bank"));

  g_autofree char *name = pd_game_dup_name (problem, owner);
  g_autofree char *level = pd_game_dup_level (deed.level);

  if (deed.is_mortgaged || deed.level > 0)
    return g_strdup_printf (_ ("%s: %s"), name, deed.is_mortgaged ? _ ("Mortgaged") : level);
  return g_steal_pointer (&name);
}

static gboolean
deeds_differ (const PdProblem *a, const PdProblem *b, guint square)
{
  PdDeed first, second;

  return pd_game_find_owner (a, square, &first) != pd_game_find_owner (b, square, &second) ||
         first.level != second.level || first.is_mortgaged != second.is_mortgaged;
}

static void
add_deeds (PdSideBySide *changes, const PdProblem *reference, const PdProblem *problem)
{
  PdNames names = pd_problem_get_value (reference, PD_BOARD_NAMES);
  PdBoard board;

  if (!pd_setup_read_rules (reference, &board, NULL))
    return;

  for (guint square = 0; square < board.n_squares; square++) {
    if (!deeds_differ (reference, problem, square))
      continue;

    g_autofree char *key = g_strdup_printf ("deed %u", square);
    g_autofree char *before = describe_deed (reference, square);
    g_autofree char *after = describe_deed (problem, square);

    pd_side_by_side_set_change (changes, key, pd_board_get_square_name (&board, square, names),
                                before, after);
  }
}

static char *
name_player (const PdProblem *problem, const PdTableSchema *schema, guint row)
{
  return pd_game_dup_name (problem, row);
}

static PdProblem *
copy_without_deeds (const PdProblem *problem)
{
  PdProblem *copy = pd_problem_ref ((PdProblem *) problem);
  const PdTable *players = pd_problem_get_table (problem, &pd_game_players_schema);

  pd_problem_take_table (&copy, pd_table_set_column (players, PD_BOARD_PLAYER_OWNS, ""));
  return copy;
}

void
pd_game_add_changes (PdSideBySide *changes, const PdProblem *reference, const PdProblem *problem)
{
  g_autoptr (PdProblem) before = copy_without_deeds (reference);
  g_autoptr (PdProblem) after = copy_without_deeds (problem);

  add_deeds (changes, reference, problem);
  pd_changes_add_table (changes, &(PdRowComparer){ &pd_game_players_schema, TRUE, name_player },
                        before, after);
}
