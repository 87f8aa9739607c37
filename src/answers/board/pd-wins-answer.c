#include "pd-wins-answer.h"

#include "pd-board-answer.h"
#include "pd-options.h"

/* For turning the solver's partial results into PdWinsResults. */
typedef struct {
  const PdWork *work;
  guint n_positions;
  PdGames *first; /* Set while the baseline is played. */
} Reporter;

static PdWinsResult *
result_new (PdGames *games, PdGames *baseline)
{
  PdWinsResult *self = g_atomic_rc_box_new (PdWinsResult);

  *self = (PdWinsResult){ pd_games_ref (games), baseline != NULL ? pd_games_ref (baseline) : NULL };
  return self;
}

static void
result_clear (gpointer data)
{
  PdWinsResult *self = data;

  pd_games_unref (self->games);
  g_clear_pointer (&self->baseline, pd_games_unref);
}

void
pd_wins_result_unref (PdWinsResult *self)
{
  g_atomic_rc_box_release_full (self, result_clear);
}

static void
report (double fraction, gpointer partial, gpointer user_data)
{
  const Reporter *self = user_data;
  PdWinsResult *so_far =
      self->first != NULL ? result_new (self->first, partial) : result_new (partial, NULL);

  self->work->progress (((self->first != NULL) + fraction) / self->n_positions, so_far,
                        self->work->user_data);
  pd_wins_result_unref (so_far);
}

static PdGames *
play (const PdAnswer *answer, guint64 n_games, const PdWork *work, GError **error)
{
  const PdBoardResult *result = answer->result;
  PdOptions options = *pd_options_or_default (work->options);

  if (!pd_game_check (answer, error))
    return NULL;

  options.seed = result->seed;
  return pd_position_play (&result->game->position, n_games, result->game->max_rounds, &options,
                           work->cancellable, work->progress, work->user_data, error);
}

gboolean
pd_game_has_baseline (const PdAnswer *answer)
{
  return answer->baseline != NULL && pd_game_check (answer->baseline, NULL);
}

PdWinsResult *
pd_wins_result_play (const PdAnswer *answer, const PdWork *work, GError **error)
{
  gboolean has_baseline = pd_game_has_baseline (answer);
  Reporter reporter = { work, has_baseline ? 2 : 1 };
  PdWork inner = { work->options, work->cancellable, work->progress != NULL ? report : NULL,
                   &reporter };
  guint64 n_games;

  if (!pd_problem_read (answer->problem, PD_BOARD_GAMES, &n_games, error))
    return NULL;

  g_autoptr (PdGames) games = play (answer, n_games, &inner, error);

  if (games == NULL)
    return NULL;
  if (!has_baseline || g_cancellable_is_cancelled (work->cancellable))
    return result_new (games, NULL);

  reporter.first = games;

  g_autoptr (PdGames) baseline = play (answer->baseline, n_games, &inner, error);

  return baseline != NULL ? result_new (games, baseline) : NULL;
}

const PdWinsResult *
pd_answer_get_wins (const PdAnswer *answer)
{
  return pd_answer_get_game (answer) != NULL ? answer->simulation : NULL;
}

/* The `user_data` of the work that plays a scenario. */
typedef struct {
  guint64 n_games;
  const PdWork *work;
} Scenario;

/* Its partial results would be mistaken for those of the scenario that is shown. */
static void
report_scenario (double fraction, gpointer partial, gpointer user_data)
{
  const PdWork *work = ((const Scenario *) user_data)->work;

  if (work->progress != NULL)
    work->progress (fraction, NULL, work->user_data);
}

/* Games that were stopped must not be kept as the scenario's. */
static gpointer
play_scenario (const PdAnswer *answer, const PdWork *work, GError **error)
{
  const Scenario *scenario = work->user_data;
  g_autoptr (PdGames) games = play (answer, scenario->n_games, work, error);

  if (games == NULL || g_cancellable_set_error_if_cancelled (work->cancellable, error))
    return NULL;
  return g_steal_pointer (&games);
}

const PdGames *
pd_game_play_scenario (const PdAnswer *answer, const PdAnswer *shown, const PdWork *work)
{
  Scenario scenario = { .work = work };

  if (!pd_problem_read (shown->problem, PD_BOARD_GAMES, &scenario.n_games, NULL))
    return NULL;

  g_autofree char *name = g_strdup_printf ("%" G_GUINT64_FORMAT " games", scenario.n_games);
  PdAnalysis analysis = { g_intern_string (name), play_scenario, (GDestroyNotify) pd_games_unref };

  return pd_answer_analyse (
      answer, &analysis, &(PdWork){ work->options, work->cancellable, report_scenario, &scenario },
      NULL);
}

/* Returns: the player of @other who has the name of @player of @problem, or −1 */
static int
find_namesake (const PdProblem *problem, guint player, const PdProblem *other)
{
  g_autofree char *wanted = pd_game_dup_name (problem, player);
  guint n = pd_game_count_players (other);

  /* Two players may share a name, so the one in the same place comes first. */
  for (guint i = 0; i < n; i++) {
    g_autofree char *name = pd_game_dup_name (other, (player + i) % n);

    if (g_str_equal (name, wanted))
      return (int) ((player + i) % n);
  }

  return -1;
}

int
pd_game_match_player (const PdProblem *problem, guint player, const PdProblem *other)
{
  if (player == PD_UNFINISHED)
    return PD_UNFINISHED;

  int namesake = find_namesake (problem, player, other);

  if (namesake >= 0 || pd_game_count_players (other) != pd_game_count_players (problem))
    return namesake;
  return find_namesake (other, player, problem) < 0 ? (int) player : -1;
}
