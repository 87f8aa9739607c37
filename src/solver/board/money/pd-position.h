/* A game in progress: who has what, and where they stand. See also:
 *
 *   pd-risk.h                   what this turn may cost
 *   pd-income.h                 each player's rent in the long run
 *   pd-building.h               the best building for some cash
 *   games/pd-game-statistics.h  whole games from the position
 *   games/pd-game-trace.h       one of those games, turn by turn
 */

#pragma once

#include "board/rules/pd-board.h"

#define PD_GAME_MIN_PLAYERS 2
#define PD_GAME_MAX_PLAYERS 8

/* Stands for a player where the bank owns, pays or is paid. */
#define PD_BANK PD_GAME_MAX_PLAYERS

#define PD_MAX_CASH 1000000000
#define PD_DEFAULT_CASH 1500
#define PD_DEFAULT_RESERVE 200

/* Multiplies the rent of an unbuilt street whose whole set has one owner. */
#define PD_WHOLE_SET_FACTOR 2

/* A set of squares, with one bit for each. */
typedef guint64 PdSquareMask;

#define PD_SQUARE_BIT(square) ((PdSquareMask) 1 << (square))

typedef struct {
  gint64 cash;
  gint64 reserve;   /* The cash that they keep when buying and building. */
  guint square;     /* Ignored for a prisoner. */
  gboolean in_jail; /* A prisoner, as opposed to a visitor. */
  guint tries_used; /* A prisoner's failed rolls, from 0 to 2. Only for PD_JAIL_STAY. */
  gboolean trades;
  gboolean is_out; /* Only in a traced game. */
  PdSquareMask owns;
} PdPlayer;

typedef struct {
  gboolean auctions;      /* A property that its visitor does not buy goes to the highest bidder. */
  gboolean parking_pot;   /* Taxes, fines and cards pay into a pot, which Free Parking wins. */
  gboolean double_salary; /* For a move that ends on GO. */
} PdHouseRules;

/* Fill one on the stack, from all zeros. It may be copied. Every function that solves a position
 * checks it first. */
struct _PdPosition {
  PdBoard *board; /* Not owned, except by a position from pd_position_new(). */
  PdHouseRules house_rules;
  guint n_players;
  PdPlayer players[PD_GAME_MAX_PLAYERS]; /* In turn order. */
  guint turn; /* The player who is about to roll. Every round starts with them. */
  guint8 levels[PD_BOARD_MAX_SQUARES];
  PdSquareMask mortgaged;
  gint64 pot;
};

/* One thing that cannot arise in a game. */
typedef struct {
  PdSquareMask squares; /* The squares at fault, if any. */
  guint player;         /* The player at fault, or PD_BANK if no one player is. */
  char *message;        /* Translated. It names squares by number. */
} PdPositionFault;

/* The messages use the players' @names, or "Player 1" and so on if that is NULL.
 *
 * Returns: (transfer full) (element-type PdPositionFault): all that is wrong, if anything */
PD_EXPORT GArray *pd_position_list_faults (const PdPosition *self, const char *const *names);

/* Fails with the message of the first fault. The error's position is its first square, or -1. */
PD_EXPORT gboolean pd_position_check (const PdPosition *self, GError **error);

/* Returns: the first player who owns @square, or PD_BANK */
PD_EXPORT guint pd_position_get_owner (const PdPosition *self, guint square);

/* Returns: the rent that a visitor brought by the dice owes. For a utility, it is what their total
 *   is multiplied by. */
PD_EXPORT gint64 pd_position_get_rent (const PdPosition *self, guint square);

/* The same, given the square's @owner and the squares of its @group. */
gint64 pd_position_get_rent_in_group (const PdPosition *self, guint square, guint owner,
                                      PdSquareMask group);

/* Returns: what @squares and their buildings cost, less their mortgages */
gint64 pd_position_get_worth (const PdPosition *self, PdSquareMask squares);

/* Returns: what a @card of PD_MONEY_REPAIRS costs @player */
gint64 pd_position_get_repairs (const PdPosition *self, guint player, const PdCard *card);

/* Returns: @player's cash, plus what their properties and buildings cost, less their mortgages */
PD_EXPORT gint64 pd_position_get_wealth (const PdPosition *self, guint player);

/* Counts the buildings that stand on @squares. */
PD_EXPORT void pd_position_count_buildings (const PdPosition *self, PdSquareMask squares,
                                            guint *houses, guint *hotels);

/* Returns: the squares of @group, which is below PD_N_GROUPS */
PD_EXPORT PdSquareMask pd_board_get_group_mask (const PdBoard *board, guint group);

/* Nobody stays on Go to Jail, unless it is the square where play starts. */
static inline gboolean
pd_board_can_stand_on (const PdBoard *board, guint square)
{
  return square == 0 || board->squares[square].kind != PD_SQUARE_GO_TO_JAIL;
}

static inline guint
pd_level_count_houses (guint level)
{
  return level < PD_HOTEL ? level : 0;
}

/* Returns: what the bank lends on @property */
static inline guint
pd_square_get_mortgage (const PdSquare *property)
{
  return property->price / 2;
}

/* Returns: what the bank pays for one building on @street */
static inline guint
pd_square_get_resale (const PdSquare *street)
{
  return street->house_cost / 2;
}

/* Returns: the lowest square of @mask, which must have one */
static inline guint
pd_square_mask_first (PdSquareMask mask)
{
  return __builtin_ctzll (mask);
}

static inline guint
pd_square_mask_last (PdSquareMask mask)
{
  return PD_BOARD_MAX_SQUARES - 1 - __builtin_clzll (mask);
}

/* Removes the lowest square from @mask, and returns it. */
static inline guint
pd_square_mask_pop (PdSquareMask *mask)
{
  guint square = pd_square_mask_first (*mask);

  *mask &= *mask - 1;
  return square;
}

static inline guint
pd_square_mask_count (PdSquareMask mask)
{
  return __builtin_popcountll (mask);
}

static inline gboolean
pd_square_mask_has (PdSquareMask mask, guint square)
{
  return (mask & PD_SQUARE_BIT (square)) != 0;
}
