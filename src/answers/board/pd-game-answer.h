/* The position in a problem that has players, and its exact figures. A position that cannot arise
 * is an answer too, with its faults, so that the board stays on show while it is corrected. */

#pragma once

#include "board/money/pd-building.h"
#include "board/money/pd-income.h"
#include "board/money/pd-risk.h"
#include "board/pd-game-schema.h"
#include "pd-answer.h"

typedef struct {
  PdPosition position;                     /* As much of it as could be read. */
  gboolean has_token[PD_GAME_MAX_PLAYERS]; /* FALSE for a player who stands on no square. */
  GArray *faults;                          /* Read them with pd_game_list_faults(). */
  PdSquareMask at_fault;                   /* The squares of all the faults. */
  gboolean has_removed_squares;            /* That a player owns or stands on. */
  gint64 budget;                           /* For building. */
  gboolean keeps_reserve; /* No budget is given, so it is the cash less the reserve. */
  guint max_rounds;       /* For whole games. */

  /* Why a position without faults has no figures, as where a turn never ends; or NULL. */
  GError *unsolved;

  /* The figures, for the player who is about to roll. `risk` is NULL if there are none. */
  PdRisk *risk;
  PdIncome income;
  PdBuilding building;
  PdSquareMask to_build_on;    /* The streets that `building` adds to. */
  PdRisk *risk_after_building; /* NULL unless something is built, and the player can pay for it. */
} PdGameResult;

/* @board must outlive the result. */
PdGameResult *pd_game_result_new (const PdProblem *problem, PdBoard *board);
void pd_game_result_free (PdGameResult *self);

/* Fails only if cancelled. @chain is that of the board. */
gboolean pd_game_result_solve (PdGameResult *self, const PdChain *chain, const PdWork *work,
                               GError **error);

/* Returns: the chance of owing any rent this turn */
double pd_game_result_get_rent_chance (const PdGameResult *self);

/* Returns: (nullable): the game in an answer about the board */
const PdGameResult *pd_answer_get_game (const PdAnswer *answer);

/* Fails if @answer has no players. It suits a view's `applies`. */
gboolean pd_game_applies (const PdAnswer *answer, GError **error);

/* @answer must have players.
 *
 * Returns: (transfer full) (element-type PdPositionFault): the faults of its position, with the
 *   names that the players have now */
GArray *pd_game_list_faults (const PdAnswer *answer);

/* Fails also if the position cannot arise, with its first fault. */
gboolean pd_game_check (const PdAnswer *answer, GError **error);
