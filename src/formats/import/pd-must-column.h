/* Columns such as "Mandatory?" and "Excluded", which decide some mines beforehand. */

#pragma once

#include "pd-layout.h"
#include "pd-reading.h"

/* Sets the `must` and `must_not` of @layout, whose gold and need are known. */
void pd_must_columns_find (PdLayout *layout);

/* Whether @column is one of them, and has a cell such as "if the audit fails". */
gboolean pd_must_column_says_more (const PdLayout *layout, guint column);

/* Says so if further columns could have given musts. */
void pd_must_columns_note_unread (const PdLayout *layout, PdReading *reading);

/* Returns: (transfer full): their headings, for a note */
char *pd_must_columns_describe (const PdLayout *layout);

/* Returns: FALSE, with no must, if @row says neither yes nor no, or contradicts itself */
gboolean pd_must_read (const PdLayout *layout, guint row, PdMust *must);
