/* What this turn may cost the player about to roll, over all its rolls and with cards drawn at
 * random. Nothing is bought, sold or mortgaged meanwhile, and the pot does not grow. */

#pragma once

#include "pd-position.h"

typedef struct {
  gint64 amount;
  double chance;
} PdAmountChance;

/* A roll ends on one square, after any cards that move the player on. */
typedef struct {
  double chance; /* That at least one roll of the turn ends here. */
  double rent;   /* Expected here, in the whole turn. */
  double other;  /* The same for taxes and cards that charge; on the jail, also for the fine. */

  /* The least and the most that one landing here can cost. Both are 0 if none can happen. */
  gint64 least;
  gint64 most;
} PdSquareRisk;

/* Immutable and reference-counted. */
struct _PdRisk {
  GArray *rents; /* Of PdAmountChance: the rent owed in the whole turn, from the lowest. */
  PdSquareRisk squares[PD_BOARD_MAX_SQUARES];
  double rent;  /* Expected: the sum over the squares. */
  double other; /* The same. */

  /* The chance that a payment is more than the player's cash at that moment, which includes what
   * they have received on the way. */
  double short_of_cash;

  /* The same, if they start by selling every building and mortgaging every property. Repairs are
   * still charged. */
  double bankrupt;
};
