/* Edits of a game's position. Each replaces the caller's reference in @problem by one to an edited
 * copy, and keeps any text that it cannot read. */

#pragma once

#include "board/money/pd-building.h"
#include "pd-deeds.h"
#include "pd-game-schema.h"

/* Turns the puzzle into a game of two players, as the window starts one. */
void pd_game_start (PdProblem **problem);

/* Adds a player who trades, if there is room. */
void pd_game_add_player (PdProblem **problem);

/* Their properties go back to the bank. */
void pd_game_remove_player (PdProblem **problem, guint player);

/* Swaps @player with the next in turn order. The same one is still about to roll. */
void pd_game_swap_with_next (PdProblem **problem, guint player);

void pd_game_set_turn (PdProblem **problem, guint player);
void pd_game_move_token (PdProblem **problem, guint player, PdPlace place);

/* Fills @deed, also for a square that nobody owns.
 *
 * Returns: the first player who owns @square, or PD_BANK */
guint pd_game_find_owner (const PdProblem *problem, guint square, PdDeed *deed);

/* Makes @owner, who may be PD_BANK, the only owner of the deed's square. */
void pd_game_give (PdProblem **problem, guint owner, const PdDeed *deed);

/* Sets the buildings of an owned street, and changes as few others of the owner's in its set as
 * keeps the set even. */
void pd_game_build_evenly (PdProblem **problem, const PdBoard *board, guint square, guint level);

/* Puts up the buildings on the player's streets, and takes their cost. It does nothing if the
 * player has too little cash. */
void pd_game_pay_for_building (PdProblem **problem, guint player, const PdBuilding *building);

/* Two players, and what each gives the other. */
typedef struct {
  guint players[2];
  PdSquareMask squares[2];
  gint64 cash[2];
} PdTradeOffer;

/* Mortgages go with their properties. Fails, having done nothing, if a player has too little
 * cash. */
gboolean pd_game_trade (PdProblem **problem, const PdTradeOffer *offer, GError **error);

/* Keeps tokens and deeds with their squares when squares are added or removed. @new_numbers has an
 * entry for each of the @n_squares that the board had, which is −1 for one that was removed. */
void pd_game_renumber (PdProblem **problem, const int *new_numbers, guint n_squares);

/* Drops the deeds of removed squares, and puts the tokens that stood on one on square 0. */
void pd_game_clear_removed (PdProblem **problem);
