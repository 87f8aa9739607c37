/* The columns that the problem has no use for, which become the mines' details. */

#pragma once

#include "pd-layout.h"

typedef struct _PdOtherColumns PdOtherColumns;

/* Finds them, and gives @reading their titles, or a note if they are too many for @n_rows. */
PdOtherColumns *pd_other_columns_new (PdReading *reading, const PdLayout *layout, guint n_rows);
void pd_other_columns_free (PdOtherColumns *self);

/* Returns: the details of the mine in @row, which last until the next call */
const char *pd_other_columns_read (PdOtherColumns *self, guint row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdOtherColumns, pd_other_columns_free)
