/* Any part of a recurrence's table, on demand and in little memory. For the views; not installed.
 */

#pragma once

#include "pd-cell-working.h"

#define PD_TILES_MAX_CELLS 1.001e10
#define PD_TILES_MAX_COLUMNS 4000001
#define PD_TILES_MAX_COPIES 10000 /* That one cell chooses between. */

/* Evenly spaced rows or columns. */
typedef struct {
  gsize first;
  gsize stride;
  gsize n;
} PdSpacing;

typedef struct {
  PdRecurrence *recurrence;
  gsize n_rows;    /* Row 0 included. */
  gsize n_columns; /* The cells in a row: one for each w, or for each w and v. */
  gint64 last;     /* The value of the last cell. */
  gint64 least;    /* Of all the cells that can be reached. */
  gint64 most;

  /*< private >*/
  gsize interval;
  gint64 *checkpoints;
  PdSpacing overview_rows;
  PdSpacing overview_columns;
  gint64 *overview; /* NULL if the table is quick to fill again. */
} PdTiles;

/* Fills the table once. Fails with PD_ERROR_TOO_LARGE past the limits above. */
PD_EXPORT PdTiles *pd_tiles_new (PdRecurrence *recurrence, PdSolveMonitor *monitor, GError **error);
PD_EXPORT void pd_tiles_free (PdTiles *self);

/* Fails past PD_TILES_MAX_COPIES. */
PD_EXPORT gboolean pd_tiles_check_copies (const PdRecurrence *recurrence, GError **error);

/* Both read the cells whose row, v and w lie between those of @first and @last, in the order of
 * filling. The caller frees the result. */
PD_EXPORT gint64 *pd_tiles_read (const PdTiles *self, PdCellIndex first, PdCellIndex last);
PD_EXPORT PdCellWorking *pd_tiles_read_workings (const PdTiles *self, PdCellIndex first,
                                                 PdCellIndex last);

/* For a table with one dimension. To answer quickly, this may shift @rows and @columns or make them
 * sparser, within the ranges that they span.
 *
 * Returns: (transfer full): the values at @rows and @columns, row by row */
PD_EXPORT gint64 *pd_tiles_sample (const PdTiles *self, PdSpacing *rows, PdSpacing *columns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdTiles, pd_tiles_free)
