/* The moves of pd-rules.h, with what they mean for money. A move is small, so that whole games can
 * look up every roll in a table. */

#pragma once

#include "board/rules/pd-rules.h"
#include "pd-position.h"

/* After a "next" card, a railway's rent is doubled, and a utility charges ten times a fresh throw.
 */
#define PD_RAILWAY_SURCHARGE 2
#define PD_UTILITY_SURCHARGE 10

typedef struct {
  guint8 state; /* The index of the player's state afterwards. */
  guint8 square;
  guint8 draws; /* A PdDeckId. */
  guint8 way;   /* A PdWay. */
  guint8 rolls_again;
  guint8 pays_fine; /* Before moving, as a prisoner's last try has failed. */
  guint16 salaries; /* One for each time that it passes or reaches square 0. */
} PdMove;

/* Returns: the index of the state in which @player starts */
guint pd_position_get_state (const PdPosition *self, guint player);

PdMove pd_move_by_dice (const PdPosition *position, guint state, guint total, gboolean is_double);

/* Follows card number @card of the deck that @from draws from. */
PdMove pd_move_by_card (const PdPosition *position, PdMove from, guint card);

/* Finds the chance of each total of the dice. @chances must start as zeros. */
void pd_board_find_totals (const PdBoard *board, double chances[PD_MAX_TOTAL + 1]);
