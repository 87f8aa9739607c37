/* What players put on the board: marks of ownership, buildings and tokens. Add them after the
 * tiles. Players count from 0. Each has a colour, and a number from 1 that tells them apart without
 * it. */

#pragma once

#include "pd-board-map.h"

static inline PdPaint
pd_player_get_paint (guint player)
{
  return PD_PAINT (SERIES, player);
}

/* A tab on the board's outer edge, which needs pd_board_map_init_for_game(). A mortgaged property
 * has a hollow tab, and its tile is struck through. */
void pd_board_map_add_owner (PdBoardMap *self, guint square, guint player, gboolean is_mortgaged);

/* Levels are from 0 to 4 houses, or PD_HOTEL. Those above @level and up to @suggested are
 * drawn hollow, and counted on a badge. @suggested is 0 if there are none. */
void pd_board_map_add_buildings (PdBoardMap *self, guint square, guint level, guint suggested);

/* Marks a square on which something is wrong. */
void pd_board_map_add_fault (PdBoardMap *self, guint square);

/* Draws the map's `tokens`. Pointing at that of player i hits item @first_item + i, or its square
 * if @first_item is PD_NO_ITEM. */
void pd_board_map_add_tokens (PdBoardMap *self, gint64 first_item);

/* A player's token anywhere else, such as before their name in a list. The panel's axis values must
 * be pixels. A radius of 9 suits a line of text. */
void pd_panel_add_token (PdPanel *panel, PdPoint centre, double radius, guint player);
