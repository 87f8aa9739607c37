/* Columns such as "Mandatory?" and "Excluded", which decide some mines beforehand. */

#pragma once

#include "pd-layout.h"

/* Sets the `must` and `must_not` of @layout, whose gold and need are known. */
void pd_must_columns_find (PdLayout *layout);

/* TRUE if @column is one of the two, and has a cell other than yes or no, such as "if the audit
 * fails". */
gboolean pd_must_column_has_remarks (const PdMapping *mapping, guint column);

/* Adds a note if other columns look like musts too, but were not used. */
void pd_must_columns_note_unread (const PdLayout *layout, const PdMapping *mapping,
                                  PdImportContext *context);

/* Returns: (transfer full): their headings, for a note */
char *pd_must_columns_describe (const PdMapping *mapping);

/* Returns: FALSE, and PD_MUST_NOTHING in @must, if @row says neither yes nor no, or if its two
 * columns contradict each other */
gboolean pd_must_columns_read (const PdGrid *grid, guint row, guint must_column,
                               guint must_not_column, PdMust *must);
