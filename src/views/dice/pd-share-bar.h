/* The bar of win, tie and loss with its labels: for the game of two, ties settled; and for any
 * @pair, from the second player's side to the first's. */

#pragma once

#include "pd-pair.h"

#define PD_SHARE_BAR_HEIGHT 54

void pd_share_bar_add_game (PdFigure *figure, PdRect area, const PdAnswer *answer);
void pd_share_bar_add_pair (PdFigure *figure, PdRect area, const PdAnswer *answer, PdPair pair);
