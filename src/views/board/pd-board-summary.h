/* The sentences above the chart. Views that find something other than the shares write their own
 * headline and detail. */

#pragma once

#include "pd-board-look.h"

void pd_board_summarise (const PdAnswer *answer, const PdViewState *state, PdSummary *summary);

/* Returns: (transfer full): what the shares are of, and how they were found */
char *pd_look_describe_basis (const PdLook *self);

/* Adds the rolls of the simulation to the detail, if there is one. */
void pd_look_mention_simulation (const PdLook *self, PdSummary *summary);

/* The seed is among them if the look or the view @uses_seed. */
void pd_look_describe_inputs (const PdLook *self, gboolean uses_seed, PdSummary *summary);
