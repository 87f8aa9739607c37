/* The list of all squares, with the board's size and the buttons that read and export the list. A
 * row opens its square. */

#pragma once

#include "jobs/pd-store.h"

#include <adwaita.h>

#define PD_TYPE_SQUARES_TAB (pd_squares_tab_get_type ())
G_DECLARE_FINAL_TYPE (PdSquaresTab, pd_squares_tab, PD, SQUARES_TAB, AdwBin)

void pd_squares_tab_bind (PdSquaresTab *self, PdStore *store);

/* Shows @notes on a list that was just read, until the squares change. */
void pd_squares_tab_show_notes (PdSquaresTab *self, GStrv notes);
