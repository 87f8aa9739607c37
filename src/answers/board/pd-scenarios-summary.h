/* Which scenario of a game is best, in words. */

#pragma once

#include "pd-answer.h"

/* Plays the scenarios of @answer, and says which is best for the player who differs between them,
 * or else which has the shortest games. If @work is NULL it plays nothing, and only asks that. With
 * nothing to compare, it leaves @summary empty. */
void pd_game_summarise_scenarios (const PdAnswer *answer, const PdWork *work, PdSummary *summary);
