#include "pd-wins-summary.h"

#include "pd-board-answer.h"
#include "pd-error.h"
#include "pd-game-summary.h"
#include "pd-numbers.h"
#include "pd-scenarios.h"

#include <glib/gi18n.h>
#include <math.h>

/* Standard errors in a 95 % interval. */
#define Z_95 1.96

double
pd_estimate_get_margin (PdGamesEstimate estimate)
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
format_estimate (PdGamesEstimate estimate, double scale, const char *sign, const char *unit)
{
  double margin = scale * pd_estimate_get_margin (estimate);
  int places = count_places (margin);
  g_autofree char *value = pd_format_double (fabs (scale * estimate.value), places, FALSE);
  g_autofree char *spread = pd_format_double (margin, places, FALSE);

  return g_strdup_printf ("%s%s%s ± %s", sign, value, unit, spread);
}

static const char *
get_sign (PdGamesEstimate difference)
{
  return difference.value > 0 ? "+" : difference.value < 0 ? "−" : "";
}

char *
pd_wins_format_chance (PdGamesEstimate chance)
{
  return format_estimate (chance, 100, "", " %");
}

char *
pd_wins_format_chance_change (PdGamesEstimate difference)
{
  return format_estimate (difference, 100, get_sign (difference), "");
}

char *
pd_wins_format_rounds (PdGamesEstimate rounds)
{
  return format_estimate (rounds, 1, "", "");
}

char *
pd_wins_format_rounds_change (PdGamesEstimate difference)
{
  return format_estimate (difference, 1, get_sign (difference), "");
}

char *
pd_wins_dup_name (const PdProblem *problem, guint winner)
{
  g_autofree char *name =
      winner != PD_UNFINISHED ? pd_game_dup_name (problem, winner) : g_strdup (_ ("Unfinished"));

  return pd_error_excerpt (name);
}

char *
pd_wins_dup_baseline_name (const PdAnswer *answer)
{
  const PdScenarios *scenarios = pd_answer_get_scenarios (answer);
  g_autofree char *name = pd_scenarios_dup_name (scenarios, scenarios->baseline);

  return pd_error_excerpt (name);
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
pd_wins_guess_subject (const PdAnswer *answer)
{
  guint n_players = pd_game_count_players (answer->problem);

  for (guint i = 0; answer->baseline != NULL && i < n_players; i++) {
    guint player = (pd_game_get_turn (answer->problem) + i) % n_players;
    int other = pd_game_match_player (answer->problem, player, answer->baseline->problem);

    for (guint column = PD_BOARD_PLAYER_CASH;
         other >= 0 && column < pd_game_players_schema.n_columns; column++) {
      if (!g_str_equal (pd_game_get (answer->problem, player, column),
                        pd_game_get (answer->baseline->problem, other, column)))
        return (int) player;
    }
  }

  return PD_COMPARE_LENGTH;
}

static char *
describe_played (const PdGames *games)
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
  pd_summary_add (&summary->detail, describe_played (games));
}

/* Takes @change. */
static void
add_change (PdSummary *summary, PdGamesEstimate difference, char *change)
{
  pd_summary_add (&summary->detail, change);
  pd_summary_add (
      &summary->detail,
      g_strdup (pd_estimate_is_clear (difference) ? _ ("not just chance") : _ ("could be chance")));
}

static gboolean
compare_player (const PdAnswer *answer, guint player, PdSummary *summary)
{
  PdGamesEstimate before, difference;

  if (player >= pd_game_count_players (answer->problem) ||
      !pd_wins_compare (answer, player, &before, &difference))
    return FALSE;

  g_autofree char *name = pd_wins_dup_name (answer->problem, player);
  g_autofree char *baseline = pd_wins_dup_baseline_name (answer);
  g_autofree char *now = pd_format_percent (before.value + difference.value, 1);
  g_autofree char *then = pd_format_percent (before.value, 1);
  g_autofree char *change = pd_wins_format_chance_change (difference);

  /* Translators: in these three, a player, their chance here, and their chance in the baseline. */
  summary->headline = g_strdup_printf (
      !pd_estimate_is_clear (difference) ? _ ("No clear change for %s: %s to win, against %s")
      : difference.value > 0             ? _ ("Good for %s: %s to win, up from %s")
                                         : _ ("Bad for %s: %s to win, down from %s"),
      name, now, then);
  /* Translators: such as "+2.5 ± 0.9", and the name of a scenario. */
  add_change (summary, difference,
              g_strdup_printf (_ ("%s points against “%s”"), change, baseline));
  pd_summary_add (&summary->detail, describe_played (pd_answer_get_wins (answer)->baseline));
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
  g_autofree char *change = pd_wins_format_rounds_change (difference);

  /* Translators: in these three, the mean number of rounds here and in the baseline. */
  summary->headline = g_strdup_printf (
      !pd_estimate_is_clear (difference) ? _ ("No clear change in length: %s rounds, against %s")
      : difference.value > 0             ? _ ("Games are longer: %s rounds on average, up from %s")
                             : _ ("Games are shorter: %s rounds on average, down from %s"),
      now, then);
  /* Translators: such as "+2.5 ± 0.9", and the name of a scenario. */
  add_change (summary, difference,
              g_strdup_printf (_ ("%s rounds against “%s”"), change, baseline));
  pd_summary_add (&summary->detail, describe_played (run->baseline));
  if (run->games->total.ends[PD_UNFINISHED] + run->baseline->total.ends[PD_UNFINISHED] > 0)
    pd_summary_add (&summary->detail, g_strdup (_ ("some unfinished")));
}

static void
describe_inputs (const PdAnswer *answer, PdSummary *summary)
{
  const PdPosition *position = &pd_answer_get_game (answer)->position;
  g_auto (PdSummary) of_position = { 0 };
  g_autofree char *seed =
      g_strdup_printf ("%" G_GUINT64_FORMAT, ((const PdBoardResult *) answer->result)->seed);

  pd_game_summarise (answer, &of_position);
  summary->inputs = g_steal_pointer (&of_position.inputs);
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

  describe_inputs (answer, summary);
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
