/* Whole games in words. Each `dup` and `format` function returns a new string. */

#pragma once

#include "pd-wins-answer.h"

/* Stands for a player, where it is the length of the games that is compared. */
#define PD_COMPARE_LENGTH (-1)

/* FALSE if a difference could be chance. */
gboolean pd_estimate_is_clear (PdGamesEstimate difference);

/* "41.2 %" and "41.2 % ± 1.0". Those of all the winners of @games add up to 100. */
char *pd_wins_format_share (const PdGames *games, guint winner);
char *pd_wins_format_chance (const PdGames *games, guint winner);

/* "+2.5 ± 0.9", in percentage points. */
char *pd_wins_format_chance_change (PdGamesEstimate difference);

/* "84.1 ± 2.0" and "−12.5 ± 3.1". */
char *pd_wins_format_rounds (PdGamesEstimate rounds);
char *pd_wins_format_rounds_change (PdGamesEstimate difference);

/* A player's name, or "Unfinished" for PD_UNFINISHED. */
char *pd_wins_dup_name (const PdProblem *problem, guint winner);

/* "10,000 games". */
char *pd_wins_describe_played (const PdGames *games);

/* The name of the baseline, shortened. There must be one. */
char *pd_wins_dup_baseline_name (const PdAnswer *answer);

/* Sets @before, which is the chance of @winner in the baseline, and @difference.
 *
 * Returns: FALSE if the baseline has not been played, or has no such player */
gboolean pd_wins_compare (const PdAnswer *answer, guint winner, PdGamesEstimate *before,
                          PdGamesEstimate *difference);

/* Returns: what a comparison with @other is most likely about: the first player of @problem, from
 *   the one about to roll, who differs from it; or else PD_COMPARE_LENGTH */
int pd_wins_guess_subject (const PdProblem *problem, const PdProblem *other);

/* Adds to the detail a @difference from the scenario called @against, and whether it is clear. */
void pd_wins_add_change (PdSummary *summary, PdGamesEstimate difference, gboolean of_length,
                         const char *against);

/* Fills in `inputs`. */
void pd_wins_describe_inputs (const PdAnswer *answer, PdSummary *summary);

/* @subject is a player or PD_COMPARE_LENGTH. It matters only once the baseline has been played. */
void pd_wins_summarise (const PdAnswer *answer, int subject, PdSummary *summary);
