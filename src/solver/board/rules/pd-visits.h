/* Where rolls end: the result of every method, exact or simulated. */

#pragma once

#include "pd-token.h"

/* Shares that differ by less than this are treated as equal. */
#define PD_SAME_SHARE 1e-12

/* One way of coming to a square. */
typedef struct {
  guint square;
  PdWay way;
  PdDeckId deck; /* PD_DECK_NONE if not by a card. A simulation never records the card. */
  PdCard card;   /* Equal cards of one deck share one arrival. */
  double share;
} PdArrival;

typedef struct {
  double low;
  double high;
} PdInterval;

/* A simulation as it stood after some of its rolls. */
typedef struct {
  guint64 rolls;
  gboolean settled;
  guint top[3];
  double shares[PD_BOARD_MAX_SQUARES];
} PdSnapshot;

/* Shares are of the rolls that `count` says to count. */
struct _PdVisits {
  guint n_squares;
  PdCount count;
  double shares[PD_BOARD_MAX_SQUARES];
  guint ranked[PD_BOARD_MAX_SQUARES];
  double group_shares[PD_N_GROUPS];
  double ways[PD_N_WAYS]; /* Over all squares. */
  double visiting;        /* The jail's share less pd_visits_get_in_jail(). */
  double turn_ends;       /* The share of all rolls that end a turn, whatever is counted. */
  GArray *arrivals;       /* Of PdArrival, by square and then likeliest first. */

  /* The remaining members are zero except in a simulation. */
  guint64 rolls;
  guint64 counted; /* The sum of `counts`: the rolls, or the turns. */
  guint64 counts[PD_BOARD_MAX_SQUARES];

  /* 95 % confidence intervals for the long-run shares. Below 200 rolls they are 0 to 1. */
  PdInterval intervals[PD_BOARD_MAX_SQUARES];
  PdInterval group_intervals[PD_N_GROUPS];

  /* TRUE if each of the top three has an interval wholly above those of all lower squares. */
  gboolean settled;

  /* Of PdSnapshot: every 100 rolls up to 1,000, then about a tenth apart, ending with this
   * result. */
  GArray *history;
};

/* Returns: (transfer none) (array length=n_arrivals): the ways of coming to @square, from the
 *   likeliest, which add up to its share */
PD_EXPORT const PdArrival *pd_visits_get_arrivals (const PdVisits *self, guint square,
                                                   guint *n_arrivals);

/* Returns: the root mean square difference between the shares of @self and those of @exact */
PD_EXPORT double pd_snapshot_get_error (const PdSnapshot *self, const PdVisits *exact);

/* Returns: the expected size of that error after @rolls rolls, if the rolls were independent */
PD_EXPORT double pd_visits_predict_error (const PdVisits *exact, double rolls);
