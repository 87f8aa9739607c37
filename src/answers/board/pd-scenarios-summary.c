#include "pd-scenarios-summary.h"

#include "pd-game-answer.h"
#include "pd-numbers.h"
#include "pd-scenarios.h"
#include "pd-wins-summary.h"

#include <glib/gi18n.h>

/* A scenario that has been played. */
typedef struct {
  guint index;
  PdAnswer *answer;
  const PdGames *games;
  int player;   /* The subject's number in it, or PD_COMPARE_LENGTH. */
  double score; /* The higher, the better. */
} Entry;

static void
clear_entry (gpointer entry)
{
  pd_answer_unref (((Entry *) entry)->answer);
}

static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const Entry *a = first, *b = second;

  return (a->score < b->score) - (a->score > b->score);
}

static int
guess_subject (const PdAnswer *shown)
{
  const PdScenarios *scenarios = pd_answer_get_scenarios (shown);
  int subject = PD_COMPARE_LENGTH;

  for (guint i = 0; i < scenarios->n && subject == PD_COMPARE_LENGTH; i++)
    subject = pd_wins_guess_subject (shown->problem, scenarios->items[i].problem);
  return subject;
}

/* Returns: (transfer full): the scenarios that can be played and have @subject, from the best */
static GArray *
rank_scenarios (const PdAnswer *shown, int subject, const PdWork *work)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  g_array_set_clear_func (entries, clear_entry);
  for (guint i = 0;
       i < pd_answer_get_scenarios (shown)->n && !g_cancellable_is_cancelled (work->cancellable);
       i++) {
    g_autoptr (PdAnswer) answer = pd_answer_solve_scenario (shown, i, work, NULL);
    Entry entry = { i, answer, answer != NULL ? pd_game_play_scenario (answer, shown, work) : NULL,
                    subject };

    if (entry.games == NULL)
      continue;

    if (subject == PD_COMPARE_LENGTH) {
      entry.score = -pd_games_estimate_rounds (entry.games).value;
    } else {
      entry.player = pd_game_match_player (shown->problem, subject, answer->problem);
      if (entry.player < 0)
        continue;
      entry.score = pd_games_estimate_chance (entry.games, entry.player).value;
    }

    pd_answer_ref (answer);
    g_array_append_val (entries, entry);
  }

  g_array_sort (entries, compare_entries);
  return entries;
}

static void
compare_best_two (const PdAnswer *shown, const Entry *best, const Entry *next, PdSummary *summary)
{
  const PdScenarios *scenarios = pd_answer_get_scenarios (shown);
  gboolean of_length = best->player == PD_COMPARE_LENGTH;
  PdGamesEstimate difference =
      of_length ? pd_games_compare_rounds (best->games, next->games)
                : pd_games_compare_chance (best->games, best->player, next->games, next->player);
  g_autofree char *first = pd_scenarios_dup_short_name (scenarios, best->index);
  g_autofree char *second = pd_scenarios_dup_short_name (scenarios, next->index);
  g_autofree char *name = of_length ? NULL : pd_game_dup_name (best->answer->problem, best->player);
  g_autofree char *figure = of_length ? pd_format_double (-best->score, 1, FALSE)
                                      : pd_wins_format_share (best->games, best->player);

  if (!pd_estimate_is_clear (difference))
    summary->headline = of_length
                            ? g_strdup (_ ("No scenario is clearly the shortest"))
                            : g_strdup_printf (_ ("No scenario is clearly the best for %s"), name);
  else if (of_length)
    /* Translators: the name of a scenario, and a mean number of rounds. */
    summary->headline =
        g_strdup_printf (_ ("Games are shortest in “%s”: %s rounds"), first, figure);
  else
    /* Translators: a player, the name of a scenario, and a percentage. */
    summary->headline =
        g_strdup_printf (_ ("%s does best in “%s”: %s to win"), name, first, figure);

  if (!pd_estimate_is_clear (difference))
    summary->detail = g_strdup_printf (_ ("“%s” leads"), first);
  pd_wins_add_change (summary, difference, of_length, second);
  pd_summary_add (&summary->detail, pd_wins_describe_played (best->games));
}

void
pd_game_summarise_scenarios (const PdAnswer *answer, const PdWork *work, PdSummary *summary)
{
  if (!pd_game_check (answer, NULL))
    return;

  if (work == NULL) {
    summary->headline = g_strdup (_ ("Who wins in each scenario?"));
    summary->detail = g_strdup (_ ("whole games from each position"));
  } else {
    g_autoptr (GArray) entries = rank_scenarios (answer, guess_subject (answer), work);

    if (entries->len < 2)
      return;
    compare_best_two (answer, &g_array_index (entries, Entry, 0),
                      &g_array_index (entries, Entry, 1), summary);
  }

  pd_wins_describe_inputs (answer, summary);
}
