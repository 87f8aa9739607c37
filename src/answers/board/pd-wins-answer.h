/* Whole games played from a position. This is the `simulation` of an answer that has players. */

#pragma once

#include "board/games/pd-game-statistics.h"
#include "pd-game-answer.h"

/* Immutable and reference-counted. */
typedef struct {
  PdGames *games;
  PdGames *baseline; /* NULL until the baseline's turn comes, and if it cannot be played. */
} PdWinsResult;

/* Plays the games of @answer, and then as many of its baseline. The partial results are
 * PdWinsResults. */
PdWinsResult *pd_wins_result_play (const PdAnswer *answer, const PdWork *work, GError **error);
void pd_wins_result_unref (PdWinsResult *self);

/* Returns: (nullable): the games in an answer about the board */
const PdWinsResult *pd_answer_get_wins (const PdAnswer *answer);

/* Whether @answer has a baseline whose games can be played. */
gboolean pd_game_has_baseline (const PdAnswer *answer);

/* Plays as many games of the scenario @answer as the scenario @shown asks for, unless that has been
 * done before.
 *
 * Returns: (transfer none) (nullable): the games, which live as long as @answer; or NULL if it
 *   cannot be played, or if cancelled */
const PdGames *pd_game_play_scenario (const PdAnswer *answer, const PdAnswer *shown,
                                      const PdWork *work);

/* Finds @player of @problem among the players of @other: by name, or else by place if the two have
 * as many and that place is not matched by name. PD_UNFINISHED matches itself.
 *
 * Returns: the player in @other, or −1 */
int pd_game_match_player (const PdProblem *problem, guint player, const PdProblem *other);
