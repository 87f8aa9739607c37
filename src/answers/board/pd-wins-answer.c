#include "pd-wins-answer.h"

#include "pd-board-answer.h"
#include "pd-options.h"

/* For turning the solver's partial results into runs. */
typedef struct {
  const PdWork *work;
  guint n_positions;
  PdGames *first; /* Set while the baseline is played. */
} Reporter;

static PdWinsResult *
run_new (PdGames *games, PdGames *baseline)
{
  PdWinsResult *self = g_atomic_rc_box_new (PdWinsResult);

  *self = (PdWinsResult){ pd_games_ref (games), baseline != NULL ? pd_games_ref (baseline) : NULL };
  return self;
}

static void
run_clear (gpointer data)
{
  PdWinsResult *self = data;

  pd_games_unref (self->games);
  g_clear_pointer (&self->baseline, pd_games_unref);
}

void
pd_wins_result_unref (PdWinsResult *self)
{
  g_atomic_rc_box_release_full (self, run_clear);
}

static void
report (double fraction, gpointer partial, gpointer user_data)
{
  const Reporter *self = user_data;
  PdWinsResult *run = self->first != NULL ? run_new (self->first, partial) : run_new (partial, NULL);

  self->work->progress (((self->first != NULL) + fraction) / self->n_positions, run,
                        self->work->user_data);
  pd_wins_result_unref (run);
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
    return run_new (games, NULL);

  reporter.first = games;

  g_autoptr (PdGames) baseline = play (answer->baseline, n_games, &inner, error);

  return baseline != NULL ? run_new (games, baseline) : NULL;
}

const PdWinsResult *
pd_answer_get_wins (const PdAnswer *answer)
{
  return pd_answer_get_game (answer) != NULL ? answer->simulation : NULL;
}

/* Games that were stopped must not be kept as the scenario's. */
static gpointer
play_scenario (const PdAnswer *answer, const PdWork *work, GError **error)
{
  g_autoptr (PdGames) games =
      play (answer, PD_SCENARIO_GAMES, &(PdWork){ work->options, work->cancellable }, error);

  if (games == NULL || g_cancellable_set_error_if_cancelled (work->cancellable, error))
    return NULL;
  return g_steal_pointer (&games);
}

const PdGames *
pd_game_play_scenario (const PdAnswer *answer, const PdWork *work, GError **error)
{
  static const PdAnalysis analysis = { "games", play_scenario, (GDestroyNotify) pd_games_unref };

  return pd_answer_analyse (answer, &analysis, work, error);
}

static gboolean
has_name (const PdProblem *problem, guint player, const char *wanted)
{
  g_autofree char *name = pd_game_dup_name (problem, player);

  return g_str_equal (name, wanted);
}

int
pd_game_match_player (const PdProblem *problem, guint player, const PdProblem *other)
{
  if (player == PD_UNFINISHED)
    return PD_UNFINISHED;

  g_autofree char *name = pd_game_dup_name (problem, player);
  guint n_others = pd_game_count_players (other);

  /* Two players may share a name, so the one in the same place comes first. */
  for (guint i = 0; i < n_others; i++) {
    if (has_name (other, (player + i) % n_others, name))
      return (int) ((player + i) % n_others);
  }

  return n_others == pd_game_count_players (problem) ? (int) player : -1;
}
