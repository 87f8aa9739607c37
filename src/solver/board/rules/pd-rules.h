/* The rules of moving and shuffling, which the chains, the simulation and the walk all use. */

#pragma once

#include "pd-token.h"

#define PD_MAX_TOTAL (PD_BOARD_MAX_DICE * PD_BOARD_MAX_SIDES)
#define PD_MAX_THROWS (2 * PD_BOARD_MAX_SQUARES)
#define PD_MAX_STATES (PD_BOARD_MAX_SQUARES * PD_DOUBLES_TO_JAIL + PD_TRIES_IN_JAIL)

/* All the results of the dice that have the same effect on the board. */
typedef struct {
  guint steps; /* The total, modulo the number of squares. */
  gboolean is_double;
  double chance;
  double mean_total;
} PdThrow;

/* Fills @throws with those that can happen, and returns their number. */
guint pd_rules_list_throws (const PdBoard *board, PdThrow throws[PD_MAX_THROWS]);

/* Returns: a player who starts a fresh turn on @square */
PdToken pd_rules_start (guint square);

/* To play a roll, call this, and then pd_rules_apply_card() while the token `draws` from a deck. */
PdToken pd_rules_roll (const PdBoard *board, PdPlayerState from, const PdThrow *throw);

/* @card is an index into the deck that @token draws from. */
PdToken pd_rules_apply_card (const PdBoard *board, PdToken token, guint card);

/* States are numbered by square and then by streak, from 0 for the start. Prisoners who stay come
 * last. */
guint pd_rules_count_states (const PdBoard *board);
guint pd_rules_get_state_index (const PdBoard *board, PdPlayerState state);
PdPlayerState pd_rules_get_state (const PdBoard *board, guint number);

/* Decks that are shuffled once, with each used card going to the bottom: PD_DRAW_CYCLE. */
typedef struct {
  guint order[PD_N_DECKS][PD_BOARD_MAX_CARDS]; /* Indices into the board's decks, from the top. */
} PdShuffle;

/* The shuffle that the simulation, the walk and pd_board_solve_shuffled() all get from @seed. */
PD_EXPORT void pd_shuffle_init (PdShuffle *self, const PdBoard *board, guint64 seed);
