/* Edits to the players of a dice problem, and to their knobs. A knob is a "name = number;" at the
 * start of a roll. */

#pragma once

#include "dice/edit/pd-knobs.h"
#include "pd-document.h"

/* Takes @players and puts them in @document. A duel becomes a comparison if it now has several
 * rolls and one of them gives named outcomes. */
void pd_players_replace (PdDocument **document, PdTable *players);

/* Sets the knob called @name in the roll of @player.
 *
 * Returns: whether that roll has such a knob */
gboolean pd_knob_set (PdDocument **document, guint player, const char *name, gint64 value);

/* The same for every roll. Returns: whether any has it */
gboolean pd_knob_set_in_all (PdDocument **document, const char *name, gint64 value);

/* Returns: (transfer full) (element-type PdKnob): the knobs that have the same name and value in
 *   every roll of @players; none if there is only one roll */
GArray *pd_knobs_list_shared (const PdTable *players);
