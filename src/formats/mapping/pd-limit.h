/* Finds the limit, and converts it to the unit of the needs. */

#pragma once

#include "layout/pd-layout.h"

/* Sets the limit of @mapping from @typed, or else from its rows of the kind PD_ROW_LIMIT. Those
 * that give none become PD_ROW_UNUSED_LIMIT. */
gboolean pd_guess_limit (PdImportContext *context, const PdLayout *layout, const char *typed,
                         PdMapping *mapping, GError **error);

/* Where a file states the amount of a limit. */
typedef struct {
  const PdGrid *grid;
  guint row;
  PdCell amount;
  PdUnit unit; /* That of its label. */
} PdLimitSource;

/* Reads the amount of a limit on @column, which may be PD_COUNT_COLUMN. It is the cell of @source,
 * or what was @typed if that is NULL.
 *
 * Returns: (transfer full) (nullable): the amount, in the column's unit unless it names another */
char *pd_limit_convert (PdImportContext *context, const PdLayout *layout, PdMapping *mapping,
                        int column, const char *typed, const PdLimitSource *source, GError **error);
