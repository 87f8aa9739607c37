/* Guesses how to read the gold and the needs: their decimal marks, and their units. */

#pragma once

#include "layout/pd-layout.h"

/* Sets the formats of @mapping from its rows of mines. If @wants_all, it also finds the decimal
 * mark of the columns that may get a limit later. */
void pd_guess_number_formats (PdImportContext *context, const PdLayout *layout, gboolean wants_all,
                              PdMapping *mapping);

/* Returns: the mark with which to read @cell, a limit. A guess gets a note. */
PdDecimalMark pd_guess_limit_mark (PdImportContext *context, const PdLayout *layout,
                                   const PdMapping *mapping, PdCell cell);
