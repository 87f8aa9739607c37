/* Guesses what each row is from its text. pd-totals.h then goes by the numbers. */

#pragma once

#include "pd-layout.h"

/* A title has one cell, which may have been merged over several columns. */
gboolean pd_row_is_title (const PdGrid *grid, guint row);

/* Returns: the row, after @first, at which another section of @grid begins; or `n_rows` */
guint pd_find_section_end (const PdGrid *grid, guint header, guint first);

/* Sets a PdRowKind in @kinds for each row. A row that may give the limit is PD_ROW_LIMIT. */
void pd_guess_row_kinds (PdImportContext *context, const PdLayout *layout, guint8 *kinds);

/* Marks the titles that follow totals. Call it once the totals are known by their sums too. */
void pd_find_group_titles (const PdLayout *layout, guint8 *kinds);
