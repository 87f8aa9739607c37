/* How a table is stored. Rows live in shared chunks, and an edit copies only the chunk it touches.
 * So undo can keep thousands of versions of a million rows. */

#pragma once

#include "pd-table.h"

/* One block: where each row's text starts and where the last ends, then that text. A row's text is
 * its cells, each ending in a NUL, without the empty ones at its end. */
typedef struct {
  gsize n_rows;
  gsize offsets[];
} Chunk;

typedef struct {
  Chunk *chunk;
  guint first_row;
} Part;

struct _PdTable {
  const PdTableSchema *schema;
  GPtrArray *extra_titles; /* Shared with the tables made from this one. */
  guint n_rows;
  guint n_parts;
  Part parts[];
};

static inline PdRowIter
chunk_iter_row (const Chunk *chunk, gsize index)
{
  const char *text = (const char *) (chunk->offsets + chunk->n_rows + 1);

  return (PdRowIter){ text + chunk->offsets[index], text + chunk->offsets[index + 1] };
}

/* Returns: the last part that starts at or before @row */
static inline const Part *
find_part (const PdTable *self, guint row)
{
  guint low = 0;
  guint high = self->n_parts;

  while (high - low > 1) {
    guint middle = low + (high - low) / 2;

    if (self->parts[middle].first_row <= row)
      low = middle;
    else
      high = middle;
  }

  return &self->parts[low];
}
