/* A position in words. Each `dup` and `format` function returns a new string. */

#pragma once

#include "pd-game-answer.h"

/* "$1,200", or "£1,200" where the squares have their UK names. */
char *pd_game_format_money (const PdProblem *problem, double amount, int places);

/* The same with its sign: "+$35", "−$8". */
char *pd_game_format_gain (const PdProblem *problem, double amount, int places);

/* "44 %" or "2.8 %". It says 0 or 100 only where that is so. */
char *pd_game_format_chance (double chance);

/* "3 houses" or "Hotel". */
char *pd_game_dup_level (guint level);

/* "24 Illinois Avenue" or "In jail". */
char *pd_game_dup_place (const PdAnswer *answer, guint square, gboolean in_jail);

/* What one landing costs: "$550", or "$20–$120". */
char *pd_game_dup_cost (const PdProblem *problem, const PdSquareRisk *risk);

/* The rest need a game that has figures. */

/* "Spend $750 to gain $96 a round", or why there is nothing to build. */
char *pd_game_dup_advice (const PdAnswer *answer);

/* Fills @squares with those where this turn may cost something, from the highest expected cost.
 *
 * Returns: how many there are */
guint pd_game_rank_dangers (const PdGameResult *game, guint squares[PD_BOARD_MAX_SQUARES]);

/* These two work for any game. The first fills in only `inputs`. */
void pd_game_describe_inputs (const PdAnswer *answer, PdSummary *summary);
void pd_game_summarise (const PdAnswer *answer, PdSummary *summary);
