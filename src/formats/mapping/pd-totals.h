/* Finds totals and subtotals by their sums. */

#pragma once

#include "layout/pd-layout.h"

/* Revises the kinds of the rows of @mapping, whose number formats must be known. */
void pd_find_totals (PdImportContext *context, const PdLayout *layout, PdMapping *mapping);
