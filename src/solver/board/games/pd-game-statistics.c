/* The figures of many games, and their confidence intervals.
 *
 * A chance has Wilson's interval. A mean or a difference has Student's, from the spread between the
 * batches. Game n is in the same batch in every run, so the luck that two runs share cancels within
 * each batch, and nothing need be kept of single games.
 */

#include "pd-game-statistics.h"
#include "board/simulate/pd-batch-means.h"

#include <math.h>

#define Z_95 1.959964

/* Stands for a winner where the figure is the number of rounds. */
#define ROUNDS (PD_UNFINISHED + 1)

static double
get_sum (const PdGameCounts *counts, guint figure)
{
  return (double) (figure == ROUNDS ? counts->rounds : counts->ends[figure]);
}

static double
get_mean (const PdGames *games, guint figure)
{
  return get_sum (&games->total, figure) / (double) games->total.played;
}

/* Returns: what one batch adds to the error of the mean */
static double
get_deviation (const PdGames *games, guint figure, guint batch)
{
  const PdGameCounts *counts = &games->batches[batch];

  return (get_sum (counts, figure) - get_mean (games, figure) * (double) counts->played) /
         (double) games->total.played;
}

/* The @figure of @self, less that of @baseline if there is one. It must lie within @bounds. */
static PdGamesEstimate
estimate (const PdGames *self, guint figure, const PdGames *baseline, guint baseline_figure,
          PdInterval bounds)
{
  double value =
      get_mean (self, figure) - (baseline != NULL ? get_mean (baseline, baseline_figure) : 0);
  guint64 played =
      MIN (self->total.played, baseline != NULL ? baseline->total.played : G_MAXUINT64);
  guint n_batches = MIN (played, PD_N_GAME_BATCHES);
  double squares = 0;

  if (n_batches < 2)
    return (PdGamesEstimate){ value, bounds };

  for (guint batch = 0; batch < PD_N_GAME_BATCHES; batch++) {
    double deviation = get_deviation (self, figure, batch) -
                       (baseline != NULL ? get_deviation (baseline, baseline_figure, batch) : 0);

    squares += deviation * deviation;
  }

  double half_width = pd_find_t_95 (n_batches - 1) * sqrt (squares * n_batches / (n_batches - 1));

  /* An outcome that was never seen may still have a chance of 3 in the number of games. */
  if (figure != ROUNDS)
    half_width = MAX (half_width, 3.0 / (double) played);

  return (PdGamesEstimate){
    value, { MAX (value - half_width, bounds.low), MIN (value + half_width, bounds.high) }
  };
}

PdGamesEstimate
pd_games_estimate_chance (const PdGames *self, guint winner)
{
  g_return_val_if_fail (winner <= PD_UNFINISHED, (PdGamesEstimate){ 0 });

  double share = get_mean (self, winner);

  return (PdGamesEstimate){ share,
                            pd_find_wilson_interval (share, (double) self->total.played, Z_95) };
}

PdGamesEstimate
pd_games_estimate_rounds (const PdGames *self)
{
  return estimate (self, ROUNDS, NULL, 0, (PdInterval){ 1, self->max_rounds });
}

PdGamesEstimate
pd_games_compare_chance (const PdGames *self, guint winner, const PdGames *baseline,
                         guint baseline_winner)
{
  g_return_val_if_fail (winner <= PD_UNFINISHED && baseline_winner <= PD_UNFINISHED,
                        (PdGamesEstimate){ 0 });

  return estimate (self, winner, baseline, baseline_winner, (PdInterval){ -1, 1 });
}

PdGamesEstimate
pd_games_compare_rounds (const PdGames *self, const PdGames *baseline)
{
  return estimate (self, ROUNDS, baseline, ROUNDS,
                   (PdInterval){ 1.0 - baseline->max_rounds, self->max_rounds - 1.0 });
}

guint
pd_games_find_quantile (const PdGames *self, double share)
{
  guint64 won = 0;

  for (guint round = 1; round <= self->max_rounds; round++) {
    won += self->lengths[round];
    if (won > 0 && (double) won >= share * (double) self->total.played)
      return round;
  }

  return 0;
}

/**
 * pd_games_ref:
 * @self: games that were played
 *
 * Returns: (transfer full): @self
 */
PdGames *
pd_games_ref (PdGames *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
games_clear (gpointer data)
{
  PdGames *self = data;

  g_free (self->lengths);
  g_free (self->wealth);
}

/**
 * pd_games_unref:
 * @self: (transfer full): games that were played
 */
void
pd_games_unref (PdGames *self)
{
  g_atomic_rc_box_release_full (self, games_clear);
}

/**
 * pd_games_get_played:
 * @self: games that were played
 *
 * Returns: how many there are, which is at least 1
 */
guint64
pd_games_get_played (const PdGames *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->total.played;
}

/**
 * pd_games_get_wins:
 * @self: games that were played
 * @player: counted from 0
 *
 * Returns: how many @player won
 */
guint64
pd_games_get_wins (const PdGames *self, guint player)
{
  g_return_val_if_fail (self != NULL && player < self->n_players, 0);

  return self->total.ends[player];
}

/**
 * pd_games_get_unfinished:
 * @self: games that were played
 *
 * Returns: how many ran out of rounds
 */
guint64
pd_games_get_unfinished (const PdGames *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->total.ends[PD_UNFINISHED];
}

/**
 * pd_games_get_won_in_round:
 * @self: games that were played
 * @round: from 1 to the most that a game was given
 *
 * Returns: how many were won in @round
 */
guint64
pd_games_get_won_in_round (const PdGames *self, guint round)
{
  g_return_val_if_fail (self != NULL && round <= self->max_rounds, 0);

  return self->lengths[round];
}

/**
 * pd_games_get_wealth:
 * @self: games that were played
 * @player: counted from 0
 * @round: from 0, for the position, to the most that a game was given
 *
 * Returns: @player's cash, properties and buildings at cost, less mortgages, after @round. It is
 *   the mean of all the games, in which those that are over stay as they ended.
 */
double
pd_games_get_wealth (const PdGames *self, guint player, guint round)
{
  g_return_val_if_fail (self != NULL && player < self->n_players && round <= self->max_rounds, 0);

  return self->wealth[round][player];
}

/**
 * pd_games_get_rolls:
 * @self: games that were played
 *
 * Returns: how many rolls all the games took
 */
guint64
pd_games_get_rolls (const PdGames *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->rolls;
}
