#include "pd-board-answer.h"

#include "board/exact/pd-shuffled-chain.h"
#include "board/pd-board-setup.h"
#include "pd-answer-class.h"
#include "pd-board-summary.h"
#include "pd-game-summary.h"
#include "pd-options.h"
#include "pd-wins-answer.h"

#include <glib/gi18n.h>

static gboolean
read_start (PdBoardResult *self, const PdProblem *problem, guint n_squares, GError **error)
{
  guint64 start;

  if (!pd_problem_read (problem, PD_BOARD_AFTER, &self->rolls, error) ||
      !pd_problem_read (problem, PD_BOARD_START, &start, error))
    return FALSE;

  self->start = start;
  if (start < n_squares)
    return TRUE;

  g_set_error (error, PD_ERROR, PD_ERROR_INVALID,
               _ ("Play cannot start from square %u, as the board ends at square %u"), self->start,
               n_squares - 1);
  return FALSE;
}

static gboolean
read_problem (gpointer data, const PdProblem *problem, GError **error)
{
  PdBoardResult *self = data;
  guint64 dice, sides, draw, count, when;
  PdBoard draft;

  if (!pd_problem_read (problem, PD_BOARD_DICE, &dice, error) ||
      !pd_problem_read (problem, PD_BOARD_SIDES, &sides, error) ||
      !pd_problem_read (problem, PD_BOARD_DRAW, &draw, error) ||
      !pd_problem_read (problem, PD_BOARD_SEED, &self->seed, error) ||
      !pd_problem_read (problem, PD_BOARD_COUNT, &count, error) ||
      !pd_problem_read (problem, PD_BOARD_WHEN, &when, error) ||
      !pd_setup_read_rules (problem, &draft, error))
    return FALSE;

  self->preset = pd_setup_get_preset (problem);
  self->draw = draw;
  self->is_finite = when == PD_WHEN_AFTER;
  if (self->is_finite && !read_start (self, problem, draft.n_squares, error))
    return FALSE;

  draft.dice = dice;
  draft.sides = sides;
  draft.rules.count = self->is_finite ? PD_COUNT_ROLL : count;
  self->board = pd_board_new_checked (&draft, error);
  if (self->board != NULL && pd_game_has_players (problem))
    self->game = pd_game_result_new (problem, self->board);
  return self->board != NULL;
}

static PdOptions
make_options (const PdBoardResult *self, const PdWork *work)
{
  PdOptions options = *pd_options_or_default (work->options);

  options.draw = self->draw;
  options.seed = self->seed;
  return options;
}

/* If the shuffle is too large to solve, the result for cards drawn at random is used instead. */
static gboolean
solve_shuffle (PdBoardResult *self, const PdWork *work, GError **error)
{
  PdOptions options = make_options (self, work);
  g_autoptr (GError) reason = NULL;

  self->shuffled = pd_board_solve_shuffled (self->board, &options, work->cancellable,
                                            work->progress, work->user_data, &reason);
  if (self->shuffled != NULL || g_error_matches (reason, PD_ERROR, PD_ERROR_TOO_LARGE))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&reason));
  return FALSE;
}

static gboolean
solve (gpointer data, const PdWork *work, GError **error)
{
  PdBoardResult *self = data;

  self->chain = pd_chain_new (self->board);
  self->at_random = pd_chain_solve (self->chain, error);
  if (self->at_random == NULL)
    return FALSE;

  self->payback = pd_payback_new (self->chain, NULL);
  if (self->is_finite && self->rolls <= PD_MAX_TRACED_ROLLS) {
    self->steps = pd_chain_trace (self->chain, self->start, self->rolls);
  } else if (self->is_finite) {
    self->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) pd_visits_unref);
    g_ptr_array_add (self->steps, pd_chain_solve_after (self->chain, self->start, self->rolls));
  }

  if (self->game != NULL && !pd_game_result_solve (self->game, self->chain, work, error))
    return FALSE;
  return self->draw == PD_DRAW_RANDOM || solve_shuffle (self, work, error);
}

static void
clear_result (gpointer data)
{
  PdBoardResult *self = data;

  g_clear_pointer (&self->game, pd_game_result_free);
  g_clear_pointer (&self->board, pd_board_unref);
  g_clear_pointer (&self->chain, pd_chain_unref);
  g_clear_pointer (&self->at_random, pd_visits_unref);
  g_clear_pointer (&self->shuffled, pd_visits_unref);
  g_clear_pointer (&self->steps, g_ptr_array_unref);
  g_free (self->payback);
}

static guint64
count_rolls (const PdAnswer *answer)
{
  const PdWinsResult *run = pd_answer_get_wins (answer);

  return run != NULL ? run->games->rolls : pd_visits_get_rolls (answer->simulation);
}

static void
unref_simulation (gconstpointer result, gpointer simulation)
{
  if (((const PdBoardResult *) result)->game != NULL)
    pd_wins_result_unref (simulation);
  else
    pd_visits_unref (simulation);
}

static gpointer
simulate (const PdAnswer *answer, const PdWork *work, GError **error)
{
  const PdBoardResult *result = answer->result;
  PdOptions options = make_options (result, work);
  guint64 rolls;

  if (result->game != NULL)
    return pd_wins_result_play (answer, work, error);
  if (!pd_problem_read (answer->problem, PD_BOARD_ROLLS, &rolls, error))
    return NULL;

  return pd_board_simulate (result->board, rolls, &options, work->cancellable, work->progress,
                            work->user_data, error);
}

static void
summarise (const PdAnswer *answer, PdSummary *summary)
{
  PdBoardDisplay display = pd_board_display_of_long_run (answer);

  if (display.result->game != NULL)
    pd_game_summarise (answer, summary);
  else
    pd_board_display_summarise (&display, NULL, summary);
}

const PdAnswerClass pd_board_answer_class = {
  .result_size = sizeof (PdBoardResult),
  .read_problem = read_problem,
  .solve = solve,
  .clear_result = clear_result,
  .simulate = simulate,
  .unref_simulation = unref_simulation,
  .count_rolls = count_rolls,
  .summarise = summarise,
};
