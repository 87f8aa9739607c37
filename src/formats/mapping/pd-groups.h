/* Gives each mine the group that a sheet names only once: in a title above its block, or in the
 * block's first row. */

#pragma once

#include "layout/pd-layout.h"

/* Returns: (transfer full): the headings of @layout, and last that of the column of sections */
GStrv pd_groups_dup_headings (const PdLayout *layout);

/* Adds the column of sections to @mapping, whose rows must be known, if there are two or more.
 * Otherwise it adds an empty one if the rules use it. Returns: FALSE if there are no sections */
gboolean pd_groups_add_sections (PdImportContext *context, const PdLayout *layout,
                                 PdMapping *mapping);

/* Fills down the @chosen columns, as in PdImportOptions. If that is NULL, they are guessed. */
void pd_groups_fill_down (PdImportContext *context, const PdLayout *layout, const GArray *chosen,
                          PdMapping *mapping);
