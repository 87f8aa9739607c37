/* Cuts text into cells. */

#pragma once

#include "pd-grid.h"

typedef struct {
  const char *separator; /* One character, or NULL where spaces part the cells. */
  guint gap;             /* The fewest spaces that do. */
  guint n_cells;         /* If not 0, a row with more words than this starts with a long name. */
  guint skipped_lines;
} PdDialect;

/* Returns: (transfer full): the cells in the first @max_rows rows of @text. It fails only if
 * cancelled. */
PdGrid *pd_split (PdReading *reading, const char *text, const PdDialect *dialect, guint max_rows,
                  GError **error);
