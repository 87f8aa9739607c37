/* Where the tokens stand. They take a strip at the outer end of their tile, and its name is fitted
 * to the rest. Prisoners in a corner stand on the jail's picture. */

#pragma once

#include "pd-board-map.h"

/* Returns: the tile of @square, with its `inside` and `body` less the room that tokens take */
PdTile pd_board_map_get_clear_tile (const PdBoardMap *self, guint square);

/* Returns: the box around the token of @player, which must be shown */
PdRect pd_board_map_get_token (const PdBoardMap *self, guint player);
