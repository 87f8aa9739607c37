/* Whole games played from a position. This is the `simulation` of an answer that has players. */

#pragma once

#include "board/games/pd-game-statistics.h"
#include "pd-game-answer.h"

/* A scenario that is compared with others is played this many times. */
#define PD_SCENARIO_GAMES 10000

/* Immutable and reference-counted. */
typedef struct {
  PdGames *games;
  PdGames *baseline; /* NULL until the baseline's turn comes, and if it cannot be played. */
} PdWinsResult;

/* Plays the games of @answer, and then as many of its baseline. The partial results are
 * PdWinsResults. */
PdWinsResult *pd_wins_result_play (const PdAnswer *answer, const PdWork *work, GError **error);
void pd_wins_result_unref (PdWinsResult *self);

/* Returns: (nullable): the run in an answer about the board */
const PdWinsResult *pd_answer_get_wins (const PdAnswer *answer);

/* Whether @answer has a baseline whose games can be played. */
gboolean pd_game_has_baseline (const PdAnswer *answer);

/* Plays PD_SCENARIO_GAMES games the first time that they are asked for.
 *
 * Returns: (transfer none) (nullable): the games, which live as long as @answer */
const PdGames *pd_game_play_scenario (const PdAnswer *answer, const PdWork *work, GError **error);

/* Finds @player of @problem among the players of @other: by name, or else by place if the two have
 * as many. PD_UNFINISHED matches itself.
 *
 * Returns: the player in @other, or −1 */
int pd_game_match_player (const PdProblem *problem, guint player, const PdProblem *other);
