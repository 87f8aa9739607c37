/* The result of solving a board problem. */

#pragma once

#include "board/money/pd-payback.h"
#include "board/rules/pd-presets.h"
#include "pd-game-answer.h"

/* With more rolls than this, only the shares after the last are computed, and there is no
 * playback. */
#define PD_MAX_TRACED_ROLLS 250

/* The `result` of an answer about the board. Its `simulation` is a PdVisits, or with players a
 * PdWinsResult. */
typedef struct {
  PdBoard *board;
  const PdPreset *preset;
  PdDraw draw;
  guint64 seed;

  /* TRUE for the position after `rolls` rolls from `start`, and FALSE for the long run. */
  gboolean is_finite;
  guint64 rolls;
  guint start;

  PdChain *chain;
  PdVisits *at_random; /* The long run, with cards drawn at random. */
  PdVisits *shuffled;  /* The long run for the seed's shuffle. NULL if unused or too large. */
  GPtrArray *steps;    /* Of PdVisits, if `is_finite`: after each roll from 0, or only the last. */
  PdPayback *payback;  /* NULL where pd_payback_new() fails. */

  PdGameResult *game; /* NULL if there are no players. */
} PdBoardResult;

/* Returns: (transfer none): the best known estimate of the shares that a simulation converges to */
static inline const PdVisits *
pd_board_result_get_long_run (const PdBoardResult *self)
{
  return self->shuffled != NULL ? self->shuffled : self->at_random;
}

/* Returns: (transfer none): the shares after `rolls` if `is_finite`, or else in the long run */
static inline const PdVisits *
pd_board_result_get_exact (const PdBoardResult *self)
{
  return self->is_finite ? self->steps->pdata[self->steps->len - 1]
                         : pd_board_result_get_long_run (self);
}
