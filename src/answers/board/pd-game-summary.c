#include "pd-game-summary.h"

#include "pd-board-display.h"
#include "pd-board-words.h"
#include "pd-numbers.h"

#include <glib/gi18n.h>
#include <math.h>

/* A sum of chances that is this near to 1 is certain. */
#define ROUNDING_ERROR 1e-12

char *
pd_game_format_money (const PdProblem *problem, double amount, int places)
{
  g_autofree char *number = pd_format_double (fabs (amount), places, FALSE);
  gboolean is_negative = round (amount * pow (10, places)) < 0;
  gboolean is_uk = pd_problem_get_value (problem, PD_BOARD_NAMES) == PD_NAMES_UK;

  return g_strconcat (is_negative ? "−" : "", is_uk ? "£" : "$", number, NULL);
}

char *
pd_game_format_gain (const PdProblem *problem, double amount, int places)
{
  g_autofree char *money = pd_game_format_money (problem, amount, places);

  return g_strconcat (round (amount * pow (10, places)) > 0 ? "+" : "", money, NULL);
}

char *
pd_game_format_chance (double chance)
{
  if (chance > 0 && chance < 0.001)
    return g_strdup ("< 0.1 %");
  if (chance > 0.99 && chance < 1 - ROUNDING_ERROR)
    return g_strdup ("> 99 %");
  return pd_format_percent (chance, chance > 0 && chance < 0.0995 ? 1 : 0);
}

char *
pd_game_dup_level (guint level)
{
  if (level == PD_HOTEL)
    return g_strdup (_ ("Hotel"));
  return g_strdup_printf (ngettext ("%u house", "%u houses", level), level);
}

char *
pd_game_dup_place (const PdAnswer *answer, guint square, gboolean in_jail)
{
  PdBoardDisplay display = pd_board_display_of_long_run (answer);

  if (in_jail)
    return g_strdup (_ ("In jail"));
  if (square == display.board->jail)
    return g_strdup_printf (_ ("%02u Visiting jail"), square);
  return pd_board_display_dup_label (&display, square);
}

char *
pd_game_dup_cost (const PdProblem *problem, const PdSquareRisk *risk)
{
  g_autofree char *least = pd_game_format_money (problem, (double) risk->least, 0);
  g_autofree char *most = pd_game_format_money (problem, (double) risk->most, 0);

  return risk->least == risk->most ? g_strdup (most) : g_strconcat (least, "–", most, NULL);
}

/* Returns: what the best building adds to the player's rent in a round */
static double
get_gain_per_round (const PdGameResult *game)
{
  return game->building.gain * (game->position.n_players - 1);
}

static gboolean
has_set_to_build_on (const PdPosition *position)
{
  PdSquareMask usable = position->players[position->turn].owns & ~position->mortgaged;

  for (guint group = 0; group < PD_N_COLOURS; group++) {
    PdSquareMask set = pd_board_get_group_mask (position->board, group);

    if (set != 0 && (set & ~usable) == 0)
      return TRUE;
  }

  return FALSE;
}

char *
pd_game_dup_advice (const PdAnswer *answer)
{
  const PdGameResult *game = pd_answer_get_game (answer);
  gint64 amount = game->building.cost > 0 ? game->building.cost : game->budget;
  g_autofree char *money = pd_game_format_money (answer->problem, (double) amount, 0);
  g_autofree char *gain = pd_game_format_money (answer->problem, get_gain_per_round (game), 0);

  if (game->building.gain > 0)
    /* Translators: two amounts of money. */
    return g_strdup_printf (_ ("Spend %s to gain %s a round"), money, gain);
  if (!has_set_to_build_on (&game->position))
    return g_strdup (_ ("No set is ready to build on"));

  gint64 kept = game->keeps_reserve ? game->position.players[game->position.turn].reserve : 0;
  g_autofree char *reserve = pd_game_format_money (answer->problem, (double) kept, 0);

  return kept > 0 ? g_strdup_printf (_ ("Nothing more can be built while keeping %s"), reserve)
                  : g_strdup_printf (_ ("Nothing more can be built for %s"), money);
}

static int
compare_dangers (gconstpointer first, gconstpointer second, gpointer risks)
{
  const PdSquareRisk *a = (const PdSquareRisk *) risks + *(const guint *) first;
  const PdSquareRisk *b = (const PdSquareRisk *) risks + *(const guint *) second;

  return (a->rent + a->other < b->rent + b->other) - (a->rent + a->other > b->rent + b->other);
}

guint
pd_game_rank_dangers (const PdGameResult *game, guint squares[PD_BOARD_MAX_SQUARES])
{
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint square = 0; square < game->position.board->n_squares; square++) {
    if (game->risk->squares[square].most > 0)
      g_array_append_val (sorted, square);
  }

  g_array_sort_with_data (sorted, compare_dangers, game->risk->squares);
  for (guint i = 0; i < sorted->len; i++)
    squares[i] = g_array_index (sorted, guint, i);
  return sorted->len;
}

/* Running short leads the summary once it is likely enough to plan for. */
static void
summarise_risk (const PdAnswer *answer, PdSummary *summary)
{
  const PdGameResult *game = pd_answer_get_game (answer);
  double rent_chance = pd_game_result_get_rent_chance (game);
  gboolean may_run_short = game->risk->short_of_cash >= 0.01;
  g_autofree char *name = pd_game_dup_name (answer->problem, game->position.turn);
  g_autofree char *any_rent = pd_game_format_chance (rent_chance);
  g_autofree char *too_much = pd_game_format_chance (game->risk->short_of_cash);
  g_autofree char *rent = pd_game_format_money (answer->problem, game->risk->rent, 2);

  if (may_run_short) {
    /* Translators: a player's name, and a chance such as "12 %". */
    summary->headline =
        g_strdup_printf (_ ("%s’s chance of running short this turn is %s"), name, too_much);
    pd_summary_add (&summary->detail, g_strdup_printf (_ ("chance of paying rent %s"), any_rent));
  } else if (rent_chance > 0) {
    summary->headline =
        g_strdup_printf (_ ("%s’s chance of paying rent this turn is %s"), name, any_rent);
  } else {
    summary->headline = g_strdup_printf (_ ("%s pays no rent this turn"), name);
  }

  if (rent_chance > 0)
    pd_summary_add (&summary->detail, g_strdup_printf (_ ("%s of rent on average"), rent));
  if (!may_run_short)
    pd_summary_add (&summary->detail, g_strdup_printf (_ ("chance of running short %s"), too_much));

  if (game->risk->bankrupt > 0) {
    g_autofree char *bankrupt = pd_game_format_chance (game->risk->bankrupt);

    pd_summary_add (&summary->detail, g_strdup_printf (_ ("chance of bankruptcy %s"), bankrupt));
  }

  pd_summary_add (&summary->detail, g_strdup (_ ("exact")));
}

void
pd_game_describe_inputs (const PdAnswer *answer, PdSummary *summary)
{
  const PdBoardResult *result = answer->result;
  guint n = result->game->position.n_players;

  pd_summary_add (&summary->inputs, g_strdup_printf (ngettext ("%u player", "%u players", n), n));
  pd_summary_add (&summary->inputs, pd_board_dup_dice (result->board));
  pd_summary_add (&summary->inputs, pd_board_result_dup_rules (result));
  pd_summary_add (&summary->inputs, g_strdup (_ ("cards drawn at random")));
}

void
pd_game_summarise (const PdAnswer *answer, PdSummary *summary)
{
  const PdGameResult *game = pd_answer_get_game (answer);
  g_autoptr (GError) fault = NULL;

  if (!pd_game_check (answer, &fault)) {
    summary->headline = g_strdup (_ ("This position cannot arise in a game"));
    summary->detail = g_strdup (fault->message);
  } else if (game->unsolved != NULL) {
    summary->headline = g_strdup (_ ("This turn cannot be worked out"));
    summary->detail = g_strdup (game->unsolved->message);
  } else {
    summarise_risk (answer, summary);
  }

  pd_game_describe_inputs (answer, summary);
}
