/* An answer about the board has several sets of shares: exact, simulated, pinned, and after each
 * roll. A PdBoardDisplay says which of them a view shows, and which square's details it shows. */

#pragma once

#include "pd-board-answer.h"

/* A smaller change from the pinned share is 0.0000 percentage points. */
#define PD_LEAST_CHANGE 5e-7

/* It borrows from the answer. */
typedef struct {
  const PdBoardResult *result;
  const PdBoardResult *baseline; /* The pinned result, or NULL. */
  const PdBoard *board;
  PdNames names;

  const PdVisits *exact;
  const PdVisits *simulation; /* NULL unless there is one, and `exact` is the long run. */
  const PdVisits *shown;      /* Either `exact` or `simulation`. */
  const PdVisits *pinned;     /* NULL unless `shown` is exact, and is to be compared with it. */
  gboolean shows_counts;

  gboolean is_finite; /* Whether `exact` is for `rolls` from the start. */
  guint64 rolls;
  int square; /* The square whose details are shown, or -1. */
} PdBoardDisplay;

/* Returns: a display of the exact shares in the long run */
PdBoardDisplay pd_board_display_of_long_run (const PdAnswer *answer);

/* For a result with `is_finite`: shows the chances after @step rolls, or after the last roll if
 * @step is out of range. */
void pd_board_display_show_step (PdBoardDisplay *self, gint64 step);

const char *pd_board_display_get_name (const PdBoardDisplay *self, guint square);

/* Returns: (transfer full): its number and its name: "24 E3" */
char *pd_board_display_dup_label (const PdBoardDisplay *self, guint square);

/* Returns: how many of the top three squares have a larger share than the least visited square */
guint pd_board_display_count_leaders (const PdBoardDisplay *self);

/* Fills @squares in order of their difference from the pinned result, largest first. */
void pd_board_display_rank_changes (const PdBoardDisplay *self,
                                    guint squares[PD_BOARD_MAX_SQUARES]);
