/* The result of playing whole games from a position. docs/game.md states how the players decide.
 *
 * Game number n gives each player the same dice and cards in every position on the same board. So
 * two positions played with one seed differ by much less chance than either has alone.
 */

#pragma once

#include "board/money/pd-position.h"
#include "board/rules/pd-visits.h"

#define PD_MAX_GAMES 1000000000
#define PD_MAX_ROUNDS 10000
#define PD_DEFAULT_ROUNDS 1000

/* Stands for the winner of a game that is unfinished. */
#define PD_UNFINISHED PD_GAME_MAX_PLAYERS

#define PD_N_GAME_BATCHES 64

typedef struct {
  guint64 played;
  guint64 ends[PD_UNFINISHED + 1]; /* By winner. */
  guint64 rounds;                  /* An unfinished game counts with the rounds it was given. */
} PdGameCounts;

/* Immutable and reference-counted. A run that is stopped equals a shorter run. */
struct _PdGames {
  guint n_players;
  guint max_rounds;
  PdGameCounts total; /* At least one game is always played. */
  guint64 rolls;
  double seconds;

  /* By round, from 0 to `max_rounds`: the games that were won in it. Round 0 is the position. */
  guint64 *lengths;

  /* By round, from 0 to `max_rounds`, and then by player: pd_position_get_wealth() after it, as a
   * mean over all games. A player who is out has 0, and a winner keeps their last figure. */
  double (*wealth)[PD_GAME_MAX_PLAYERS];

  PdGameCounts batches[PD_N_GAME_BATCHES]; /* Game n is in batch n modulo their number. */
};

/* A figure with its 95 % confidence interval. */
typedef struct {
  double value;
  PdInterval interval;
} PdGamesEstimate;

/* The share of games that @winner wins, who may be PD_UNFINISHED. */
PD_EXPORT PdGamesEstimate pd_games_estimate_chance (const PdGames *self, guint winner);

/* The mean number of rounds. An unfinished game counts as `max_rounds`. */
PD_EXPORT PdGamesEstimate pd_games_estimate_rounds (const PdGames *self);

/* Each is the figure of @self less that of @baseline. The runs may differ in seed and in length. */
PD_EXPORT PdGamesEstimate pd_games_compare_chance (const PdGames *self, guint winner,
                                                   const PdGames *baseline, guint baseline_winner);
PD_EXPORT PdGamesEstimate pd_games_compare_rounds (const PdGames *self, const PdGames *baseline);

/* Returns: the first round by which @share of all the games are won, or 0 if that never happens */
PD_EXPORT guint pd_games_find_quantile (const PdGames *self, double share);
