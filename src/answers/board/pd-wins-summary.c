#include "pd-wins-summary.h"

#include "pd-board-answer.h"
#include "pd-game-summary.h"
#include "pd-numbers.h"
#include "pd-scenarios.h"

#include <glib/gi18n.h>
#include <math.h>

/* Standard errors in a 95 % interval. */
#define Z_95 1.96

/* Returns: how far the interval reaches from the value, on its longer side */
static double
get_margin (PdGamesEstimate estimate)
{
  return MAX (estimate.value - estimate.interval.low, estimate.interval.high - estimate.value);
}

gboolean
pd_estimate_is_clear (PdGamesEstimate difference)
{
  return difference.interval.low > 0 || difference.interval.high < 0;
}

/* Enough to show the margin's first digit. */
static int
count_places (double margin)
{
  return margin > 0 && margin < 0.1 ? (int) MIN (ceil (-log10 (margin)), 4) : 1;
}

static char *
join_estimate (const char *sign, double value, const char *unit, double margin, int places)
{
  g_autofree char *number = pd_format_double (value, places, FALSE);
  g_autofree char *spread = pd_format_double (margin, places, FALSE);

  return g_strdup_printf ("%s%s%s ± %s", sign, number, unit, spread);
}

static char *
format_estimate (PdGamesEstimate estimate, double scale, const char *sign)
{
  double margin = scale * get_margin (estimate);

  return join_estimate (sign, fabs (scale * estimate.value), "", margin, count_places (margin));
}

/* All the chances of @games are shown to the same places, which suit the least certain. */
static int
count_chance_places (const PdGames *games)
{
  double margin = 0;

  for (guint winner = 0; winner <= PD_UNFINISHED; winner++)
    margin = MAX (margin, 100 * get_margin (pd_games_estimate_chance (games, winner)));
  return count_places (margin);
}

/* Rounds by the method of largest remainders, so that the chances of @games add up to 100.
 *
 * Returns: the percentage of @winner */
static double
round_chance (const PdGames *games, guint winner, int places)
{
  const guint64 *ends = games->total.ends;
  guint64 played = games->total.played;
  guint64 whole = llround (100 * pow (10, places));
  guint64 own = ends[winner] * whole % played;
  guint64 n_spare = whole, n_ahead = 0;

  for (guint other = 0; other <= PD_UNFINISHED; other++) {
    guint64 remainder = ends[other] * whole % played;

    n_spare -= ends[other] * whole / played;
    n_ahead += remainder > own || (remainder == own && other < winner);
  }

  guint64 units = ends[winner] * whole / played + (n_ahead < n_spare);

  return 100.0 * (double) units / (double) whole;
}

static const char *
get_sign (PdGamesEstimate difference)
{
  return difference.value > 0 ? "+" : difference.value < 0 ? "−" : "";
}

char *
pd_wins_format_share (const PdGames *games, guint winner)
{
  int places = count_chance_places (games);

  return pd_format_percent (round_chance (games, winner, places) / 100, places);
}

char *
pd_wins_format_chance (const PdGames *games, guint winner)
{
  int places = count_chance_places (games);
  double margin = 100 * get_margin (pd_games_estimate_chance (games, winner));

  return join_estimate ("", round_chance (games, winner, places), " %",
                        MAX (margin, pow (10, -places)), places);
}

char *
pd_wins_format_chance_change (PdGamesEstimate difference)
{
  return format_estimate (difference, 100, get_sign (difference));
}

char *
pd_wins_format_rounds (PdGamesEstimate rounds)
{
  return format_estimate (rounds, 1, "");
}

char *
pd_wins_format_rounds_change (PdGamesEstimate difference)
{
  return format_estimate (difference, 1, get_sign (difference));
}

char *
pd_wins_dup_name (const PdProblem *problem, guint winner)
{
  return winner != PD_UNFINISHED ? pd_game_dup_name (problem, winner) : g_strdup (_ ("Unfinished"));
}

char *
pd_wins_dup_baseline_name (const PdAnswer *answer)
{
  const PdScenarios *scenarios = pd_answer_get_scenarios (answer);

  return pd_scenarios_dup_short_name (scenarios, scenarios->baseline);
}

gboolean
pd_wins_compare (const PdAnswer *answer, guint winner, PdGamesEstimate *before,
                 PdGamesEstimate *difference)
{
  const PdWinsResult *run = pd_answer_get_wins (answer);
  int other = run != NULL && run->baseline != NULL
                  ? pd_game_match_player (answer->problem, winner, answer->baseline->problem)
                  : -1;

  if (other < 0)
    return FALSE;

  *before = pd_games_estimate_chance (run->baseline, other);
  *difference = pd_games_compare_chance (run->games, winner, run->baseline, other);
  return TRUE;
}

int
pd_wins_guess_subject (const PdProblem *problem, const PdProblem *other)
{
  guint n_players = pd_game_count_players (problem);

  for (guint i = 0; i < n_players; i++) {
    guint player = (pd_game_get_turn (problem) + i) % n_players;
    int match = pd_game_match_player (problem, player, other);

    for (guint column = PD_BOARD_PLAYER_CASH;
         match >= 0 && column < pd_game_players_schema.n_columns; column++) {
      if (!g_str_equal (pd_game_get (problem, player, column), pd_game_get (other, match, column)))
        return (int) player;
    }
  }

  return PD_COMPARE_LENGTH;
}

char *
pd_wins_describe_played (const PdGames *games)
{
  g_autofree char *played = pd_format_integer ((gint64) games->total.played);

  return g_strdup_printf (ngettext ("%s game", "%s games", games->total.played), played);
}

/* Returns: the player with the most wins but for @skipped, or the first of them */
static guint
find_leader (const PdGames *games, guint skipped)
{
  guint leader = skipped == 0 ? 1 : 0;

  for (guint i = 0; i < games->n_players; i++) {
    if (i != skipped && games->total.ends[i] > games->total.ends[leader])
      leader = i;
  }

  return leader;
}

static char *
describe_leader (const PdProblem *problem, const PdGames *games)
{
  const guint64 *ends = games->total.ends;
  guint first = find_leader (games, PD_UNFINISHED);
  guint second = find_leader (games, first);
  g_autofree char *name = pd_wins_dup_name (problem, first);
  g_autofree char *rival = pd_wins_dup_name (problem, second);
  g_autofree char *chance = pd_game_format_chance (pd_games_estimate_chance (games, first).value);

  if (2 * ends[PD_UNFINISHED] > games->total.played) {
    g_autofree char *share =
        pd_game_format_chance (pd_games_estimate_chance (games, PD_UNFINISHED).value);

    /* Translators: %s is a percentage. */
    return g_strdup_printf (_ ("No winner in %s of the games"), share);
  }

  /* A sign test on the games that one of the two has won. */
  if ((double) (ends[first] - ends[second]) <= Z_95 * sqrt ((double) (ends[first] + ends[second])))
    return g_strdup_printf (_ ("%s and %s are too close to call"), name, rival);
  /* Translators: a player and a percentage. */
  return g_strdup_printf (_ ("%s wins %s of the games"), name, chance);
}

static void
summarise_alone (const PdProblem *problem, const PdGames *games, PdSummary *summary)
{
  guint median = pd_games_find_quantile (games, 0.5);
  g_autofree char *round = pd_format_integer (median != 0 ? median : games->max_rounds);

  summary->headline = describe_leader (problem, games);
  summary->detail = g_strdup_printf (
      median != 0 ? _ ("Half are over by round %s") : _ ("Play stops after round %s"), round);
  pd_summary_add (&summary->detail, pd_wins_describe_played (games));
}

void
pd_wins_add_change (PdSummary *summary, PdGamesEstimate difference, gboolean of_length,
                    const char *against)
{
  g_autofree char *change = of_length ? pd_wins_format_rounds_change (difference)
                                      : pd_wins_format_chance_change (difference);

  /* Translators: in these two, such as "+2.5 ± 0.9", and the name of a scenario. */
  pd_summary_add (&summary->detail, g_strdup_printf (of_length ? _ ("%s rounds against “%s”")
                                                               : _ ("%s points against “%s”"),
                                                     change, against));
  pd_summary_add (
      &summary->detail,
      g_strdup (pd_estimate_is_clear (difference) ? _ ("not just chance") : _ ("could be chance")));
}

static gboolean
compare_player (const PdAnswer *answer, guint player, PdSummary *summary)
{
  const PdWinsResult *run = pd_answer_get_wins (answer);
  PdGamesEstimate before, difference;

  if (player >= pd_game_count_players (answer->problem) ||
      !pd_wins_compare (answer, player, &before, &difference))
    return FALSE;

  g_autofree char *name = pd_wins_dup_name (answer->problem, player);
  g_autofree char *baseline = pd_wins_dup_baseline_name (answer);
  g_autofree char *now = pd_wins_format_share (run->games, player);
  g_autofree char *then = pd_wins_format_share (
      run->baseline, pd_game_match_player (answer->problem, player, answer->baseline->problem));

  /* Translators: in these three, a player, their chance here, and their chance in the baseline. */
  summary->headline = g_strdup_printf (
      !pd_estimate_is_clear (difference) ? _ ("No clear change for %s: %s to win, against %s")
      : difference.value > 0             ? _ ("Good for %s: %s to win, up from %s")
                                         : _ ("Bad for %s: %s to win, down from %s"),
      name, now, then);
  pd_wins_add_change (summary, difference, FALSE, baseline);
  pd_summary_add (&summary->detail, pd_wins_describe_played (run->baseline));
  return TRUE;
}

static void
compare_length (const PdAnswer *answer, const PdWinsResult *run, PdSummary *summary)
{
  PdGamesEstimate difference = pd_games_compare_rounds (run->games, run->baseline);
  g_autofree char *baseline = pd_wins_dup_baseline_name (answer);
  g_autofree char *now = pd_format_double (pd_games_estimate_rounds (run->games).value, 1, FALSE);
  g_autofree char *then =
      pd_format_double (pd_games_estimate_rounds (run->baseline).value, 1, FALSE);

  /* Translators: in these three, the mean number of rounds here and in the baseline. */
  summary->headline = g_strdup_printf (
      !pd_estimate_is_clear (difference) ? _ ("No clear change in length: %s rounds, against %s")
      : difference.value > 0             ? _ ("Games are longer: %s rounds on average, up from %s")
                             : _ ("Games are shorter: %s rounds on average, down from %s"),
      now, then);
  pd_wins_add_change (summary, difference, TRUE, baseline);
  pd_summary_add (&summary->detail, pd_wins_describe_played (run->baseline));
  if (run->games->total.ends[PD_UNFINISHED] + run->baseline->total.ends[PD_UNFINISHED] > 0)
    pd_summary_add (&summary->detail, g_strdup (_ ("some unfinished")));
}

void
pd_wins_describe_inputs (const PdAnswer *answer, PdSummary *summary)
{
  const PdPosition *position = &pd_answer_get_game (answer)->position;
  g_autofree char *seed =
      g_strdup_printf ("%" G_GUINT64_FORMAT, ((const PdBoardResult *) answer->result)->seed);

  pd_game_describe_inputs (answer, summary);
  pd_summary_add (&summary->inputs,
                  g_strdup (position->house_rules.auctions ? _ ("auctions") : _ ("no auctions")));
  if (position->house_rules.parking_pot)
    pd_summary_add (&summary->inputs, g_strdup (_ ("a pot on Free Parking")));
  if (position->house_rules.double_salary)
    pd_summary_add (&summary->inputs, g_strdup (_ ("double salary on GO")));
  pd_summary_add (&summary->inputs, g_strdup_printf (_ ("seed %s"), seed));
}

void
pd_wins_summarise (const PdAnswer *answer, int subject, PdSummary *summary)
{
  const PdWinsResult *run = pd_answer_get_wins (answer);

  if (!pd_game_check (answer, NULL)) {
    pd_game_summarise (answer, summary);
    return;
  }

  pd_wins_describe_inputs (answer, summary);
  if (run == NULL) {
    summary->headline = g_strdup (_ ("Who wins from here?"));
    summary->detail = g_strdup (_ ("No games played yet"));
    return;
  }

  if (run->baseline == NULL)
    summarise_alone (answer->problem, run->games, summary);
  else if (subject == PD_COMPARE_LENGTH || !compare_player (answer, subject, summary))
    compare_length (answer, run, summary);

  if (answer->baseline != NULL && run->baseline == NULL)
    pd_summary_add (&summary->detail,
                    g_strdup (pd_game_has_baseline (answer) ? _ ("the baseline is not played yet")
                                                            : _ ("the baseline cannot be played")));
}
