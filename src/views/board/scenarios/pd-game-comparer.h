/* What the Scenarios view shows of a game. */

#pragma once

#include "pd-answer.h"
#include "scenarios/pd-side-by-side.h"

/* Sets a value whose CSV form is @number. Takes @shown. */
void pd_board_set_number (PdSideBySide *section, const char *key, const char *label, char *shown,
                          double number);

/* Adds the figures of whole games, or nothing for a scenario that cannot be played. */
void pd_game_add_estimates (PdSideBySide *totals, const PdAnswer *shown, const PdAnswer *reference,
                            const PdAnswer *answer, const PdWork *work);

/* Adds each player's rent, and this turn's risk. @answer must have players. */
void pd_game_add_totals (PdSideBySide *totals, const PdAnswer *answer);

/* Adds how the players and their properties differ. */
void pd_game_add_changes (PdSideBySide *changes, const PdProblem *reference,
                          const PdProblem *problem);
