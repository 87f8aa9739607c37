/* Storing every cell is slower than calculating it again, so only one row in each `interval` is
 * kept, as a checkpoint. A tile is refilled from the checkpoint above it, starting only as far to
 * the left as the mines in between can reach. Samples that span most of a large table come from the
 * overview instead, a coarse grid of cells kept from the first fill. */

#include "pd-tiles.h"

#include "pd-bottom-up.h"

#include <glib/gi18n-lib.h>

#define CHECKPOINT_BYTES ((gsize) 320 << 20)
#define CELLS_BETWEEN_CHECKPOINTS 4000000
#define CELLS_WORTH_AN_OVERVIEW 2e7
#define OVERVIEW_ROWS 1024
#define OVERVIEW_COLUMNS 2048
#define MIN_SAMPLES 32

/* A row that moves down the table. Only the columns from `left` to before `right` are valid. */
typedef struct {
  const PdRecurrence *recurrence;
  gint64 *row;
  gint64 *scratch;
  gsize i;
  gint64 left; /* May be negative. */
  gint64 right;
} Cursor;

/* Whether every source is in the row above, and a bounded distance to the left. */
static gboolean
can_narrow (const PdRecurrence *recurrence)
{
  return recurrence->n_dimensions == 1 && !recurrence->has_unbounded &&
         recurrence->dimensions[0].relation != PD_LIMIT_AT_LEAST;
}

/* Returns: how far to the left the cursor's cells in row @i may read */
static gint64
get_reach (const Cursor *self, gsize i)
{
  PdRecurrenceRow row = pd_recurrence_get_row (self->recurrence, i);
  PdCellIndex cell = { i, self->right - 1 };
  gint64 reach = 0;

  for (gsize k = 0; can_narrow (self->recurrence) && k < row.n_items; k++) {
    PdRowItem item = pd_recurrence_get_item (self->recurrence, row.first_item + k);
    gint64 copies = pd_recurrence_count_fitting (self->recurrence, &item, cell);

    reach = MAX (reach, item.need[0] * copies);
  }
  return reach;
}

static void
cursor_advance (Cursor *self)
{
  gint64 left = MAX (self->left, 0);
  gint64 width =
      self->recurrence->n_dimensions == 1 ? self->right : self->recurrence->dimensions[0].last + 1;

  pd_bottom_up_advance (self->recurrence, ++self->i,
                        (PdRowPart){ self->row + left, width - left, self->right / width },
                        self->scratch);
  self->left += get_reach (self, self->i);
}

/* Starts from the checkpoint at or above the row of @first, with enough columns that the cells from
 * @first to @last will be valid. With two dimensions it has whole lines. */
static Cursor
cursor_start (const PdTiles *tiles, PdCellIndex first, PdCellIndex last)
{
  const PdRecurrence *recurrence = tiles->recurrence;
  gsize checkpoint = first.row / tiles->interval;
  gint64 right = recurrence->n_dimensions == 1
                     ? last.w + 1
                     : (last.v + 1) * (recurrence->dimensions[0].last + 1);
  Cursor self = { recurrence,
                  g_new (gint64, right),
                  g_new (gint64, right),
                  checkpoint * tiles->interval,
                  can_narrow (recurrence) ? first.w : 0,
                  right };

  for (gsize i = self.i + 1; i <= last.row; i++)
    self.left -= get_reach (&self, i);

  gint64 left = MAX (self.left, 0);

  memcpy (self.row + left, tiles->checkpoints + checkpoint * tiles->n_columns + left,
          (right - left) * sizeof (gint64));
  return self;
}

static void
cursor_clear (Cursor *self)
{
  g_free (self->row);
  g_free (self->scratch);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Cursor, cursor_clear)

static void
copy_samples (const gint64 *row, PdSpacing columns, gint64 *samples)
{
  for (gsize c = 0; c < columns.n; c++)
    samples[c] = row[columns.first + c * columns.stride];
}

static PdSpacing
space_out (gsize total, gsize most)
{
  gsize stride = (total - 1) / most + 1;

  return (PdSpacing){ 0, stride, (total - 1) / stride + 1 };
}

static void
widen_range (PdTiles *self, const gint64 *cells, gsize n)
{
  gint64 least = self->least;
  gint64 most = self->most;

  for (gsize i = 0; i < n; i++) {
    least = cells[i] != PD_UNREACHABLE ? MIN (least, cells[i]) : least;
    most = MAX (most, cells[i]);
  }

  self->least = least;
  self->most = most;
}

static void
keep_row (PdTiles *self, const Cursor *cursor)
{
  gsize n = pd_recurrence_is_monotone (self->recurrence) ? 1 : self->n_columns;

  widen_range (self, cursor->row + self->n_columns - n, n);
  if (cursor->i % self->interval == 0)
    memcpy (self->checkpoints + cursor->i / self->interval * self->n_columns, cursor->row,
            self->n_columns * sizeof (gint64));
  if (self->overview != NULL && cursor->i % self->overview_rows.stride == 0)
    copy_samples (cursor->row, self->overview_columns,
                  self->overview +
                      cursor->i / self->overview_rows.stride * self->overview_columns.n);
}

static void
fill (PdTiles *self, PdSolveMonitor *monitor)
{
  g_auto (Cursor) cursor = { self->recurrence, g_new (gint64, self->n_columns),
                             g_new (gint64, self->n_columns), .right = (gint64) self->n_columns };

  pd_bottom_up_start (self->recurrence, cursor.row);
  keep_row (self, &cursor);
  while (cursor.i + 1 < self->n_rows &&
         pd_solve_monitor_tick (monitor, (double) cursor.i / self->n_rows)) {
    cursor.left = 0;
    cursor_advance (&cursor);
    keep_row (self, &cursor);
  }

  self->last = cursor.row[self->n_columns - 1];
}

gboolean
pd_tiles_check_copies (const PdRecurrence *recurrence, GError **error)
{
  PdCellIndex last = pd_recurrence_get_last_cell (recurrence);

  for (gsize i = 0; recurrence->has_bounded && i < recurrence->n_items; i++) {
    PdRowItem item = pd_recurrence_get_item (recurrence, i);

    if (item.copies != PD_ANY_COPIES &&
        pd_recurrence_count_fitting (recurrence, &item, last) > PD_TILES_MAX_COPIES) {
      g_set_error_literal (
          error, PD_ERROR, PD_ERROR_TOO_LARGE,
          _ ("A cell would choose between more than 10,000 copies, which is the limit for showing it. The answer does not need it."));
      return FALSE;
    }
  }
  return TRUE;
}

/* Sets @n_passes to the passes over all the rows, row 0 included. */
static gboolean
check_size (const PdRecurrence *recurrence, double *n_passes, GError **error)
{
  double n_columns = pd_recurrence_count_columns (recurrence);
  const char *message = NULL;

  *n_passes = 1;
  for (gsize i = 1; i <= recurrence->n_rows; i++)
    *n_passes += pd_bottom_up_count_passes (recurrence, i);

  if (n_columns > PD_TILES_MAX_COLUMNS && recurrence->n_dimensions > 1)
    message = _ (
        "With two limits, each row of the table is a sheet with a cell for every pair of amounts. These sheets would pass the limit of 4 million cells. The answer does not need them.");
  else if (n_columns > PD_TILES_MAX_COLUMNS ||
           (recurrence->n_rows + 1.0) * n_columns > PD_TILES_MAX_CELLS)
    message = _ (
        "This table is too large to show: the limits are 4 million columns and 10 billion cells. The answer does not need it.");
  else if (*n_passes * n_columns > PD_TILES_MAX_CELLS)
    message = _ (
        "The cells of this table have so many candidates that filling it would pass the limit of 10 billion steps. The answer does not need it.");

  if (message != NULL)
    g_set_error_literal (error, PD_ERROR, PD_ERROR_TOO_LARGE, message);
  return message == NULL;
}

PdTiles *
pd_tiles_new (PdRecurrence *recurrence, PdSolveMonitor *monitor, GError **error)
{
  double n_passes;

  if (!check_size (recurrence, &n_passes, error) || !pd_tiles_check_copies (recurrence, error))
    return NULL;

  g_autoptr (PdTiles) self = g_new0 (PdTiles, 1);

  self->recurrence = pd_recurrence_ref (recurrence);
  self->n_rows = recurrence->n_rows + 1;
  self->n_columns = (gsize) pd_recurrence_count_columns (recurrence);

  double work = n_passes * self->n_columns;
  gsize row_bytes = self->n_columns * sizeof (gint64);

  if (work > CELLS_WORTH_AN_OVERVIEW && recurrence->n_dimensions == 1) {
    self->overview_rows = space_out (self->n_rows, OVERVIEW_ROWS);
    self->overview_columns = space_out (self->n_columns, OVERVIEW_COLUMNS);
    self->overview = g_new0 (gint64, self->overview_rows.n * self->overview_columns.n);
  }

  self->interval = 1 + MAX ((gsize) (CELLS_BETWEEN_CHECKPOINTS / work * self->n_rows),
                            self->n_rows / (CHECKPOINT_BYTES / row_bytes));
  self->checkpoints = g_try_malloc_n (recurrence->n_rows / self->interval + 1, row_bytes);
  if (self->checkpoints != NULL)
    fill (self, monitor);
  else
    monitor->stop = PD_STOP_MEMORY;

  return pd_solve_monitor_ensure_running (monitor, error) ? g_steal_pointer (&self) : NULL;
}

void
pd_tiles_free (PdTiles *self)
{
  pd_recurrence_unref (self->recurrence);
  g_free (self->checkpoints);
  g_free (self->overview);
  g_free (self);
}

/* Returns: how many cells lie between @first and @last; 0 if they are not all in the table */
static gsize
count_cells (const PdTiles *self, PdCellIndex first, PdCellIndex last)
{
  PdCellIndex end = pd_recurrence_get_last_cell (self->recurrence);

  g_return_val_if_fail (first.row <= last.row && first.w <= last.w && first.v <= last.v, 0);
  g_return_val_if_fail (last.row <= end.row && last.w <= end.w && last.v <= end.v, 0);

  return (last.row - first.row + 1) * (last.v - first.v + 1) * (last.w - first.w + 1);
}

gint64 *
pd_tiles_read (const PdTiles *self, PdCellIndex first, PdCellIndex last)
{
  gint64 *values = g_new (gint64, count_cells (self, first, last));
  gint64 *next = values;
  gint64 width = last.w - first.w + 1;

  if (values == NULL)
    return NULL;

  g_auto (Cursor) cursor = cursor_start (self, first, last);

  for (PdCellIndex cell = first; cell.row <= last.row; cell.row++) {
    while (cursor.i < cell.row)
      cursor_advance (&cursor);
    for (cell.v = first.v; cell.v <= last.v; cell.v++, next += width)
      memcpy (next, cursor.row + pd_recurrence_get_column (self->recurrence, cell),
              width * sizeof *next);
  }

  return values;
}

/* @above and @row are the rows before and of @cell. */
static void
work_out (const PdRecurrence *recurrence, PdCellIndex cell, const gint64 *above, const gint64 *row,
          PdCellWorking *working)
{
  PdCandidateIter iter = pd_recurrence_iterate (recurrence, cell);
  PdCellCandidate candidate;

  pd_cell_working_init (working, recurrence, cell);
  if (cell.row > 0)
    working->above = above[pd_recurrence_get_column (recurrence, cell)];

  while (pd_candidate_iter_next (&iter, &candidate)) {
    gint64 column = pd_recurrence_get_column (recurrence, candidate.source);
    gboolean stays = candidate.source.row == cell.row;

    pd_cell_working_add (working, recurrence->combine, &candidate, (stays ? row : above)[column]);
    working->repeats = stays && row[column] != above[column];
  }
}

PdCellWorking *
pd_tiles_read_workings (const PdTiles *self, PdCellIndex first, PdCellIndex last)
{
  PdCellWorking *workings = g_new (PdCellWorking, count_cells (self, first, last));
  PdCellWorking *next = workings;

  if (workings == NULL)
    return NULL;

  g_auto (Cursor) cursor =
      cursor_start (self, (PdCellIndex){ MAX (first.row, 1) - 1, first.w }, last);
  g_autofree gint64 *above = g_new (gint64, cursor.right);

  while (cursor.i + 1 < first.row)
    cursor_advance (&cursor);

  for (PdCellIndex cell = first; cell.row <= last.row; cell.row++) {
    gint64 left = MAX (cursor.left, 0);

    memcpy (above + left, cursor.row + left, (cursor.right - left) * sizeof *above);
    if (cell.row > 0)
      cursor_advance (&cursor);

    for (cell.v = first.v; cell.v <= last.v; cell.v++) {
      for (cell.w = first.w; cell.w <= last.w; cell.w++)
        work_out (self->recurrence, cell, above, cursor.row, next++);
    }
  }

  return workings;
}

/* Returns: the closest spacing to @wanted that lies on @grid and within the same range */
static PdSpacing
snap (PdSpacing wanted, PdSpacing grid)
{
  gsize last = wanted.first + (wanted.n - 1) * wanted.stride;
  gsize first = (wanted.first + grid.stride - 1) / grid.stride * grid.stride;
  gsize stride = (wanted.stride + grid.stride - 1) / grid.stride * grid.stride;

  return (PdSpacing){ first, stride, first <= last ? (last - first) / stride + 1 : 0 };
}

static gboolean
snap_to_overview (const PdTiles *self, PdSpacing *rows, PdSpacing *columns)
{
  if (self->overview == NULL)
    return FALSE;

  PdSpacing down = snap (*rows, self->overview_rows);
  PdSpacing across = snap (*columns, self->overview_columns);

  if (down.n < MIN (rows->n, MIN_SAMPLES) || across.n < MIN (columns->n, MIN_SAMPLES))
    return FALSE;

  *rows = down;
  *columns = across;
  return TRUE;
}

gint64 *
pd_tiles_sample (const PdTiles *self, PdSpacing *rows, PdSpacing *columns)
{
  gsize last_row = rows->first + (rows->n - 1) * rows->stride;
  gsize last_column = columns->first + (columns->n - 1) * columns->stride;

  g_return_val_if_fail (last_row < self->n_rows && last_column < self->n_columns, NULL);

  gint64 *samples = g_new (gint64, rows->n * columns->n);

  if (snap_to_overview (self, rows, columns)) {
    gsize coarseness = self->overview_columns.stride;
    PdSpacing within = { columns->first / coarseness, columns->stride / coarseness, columns->n };

    for (gsize r = 0; r < rows->n; r++) {
      gsize row = (rows->first + r * rows->stride) / self->overview_rows.stride;

      copy_samples (self->overview + row * self->overview_columns.n, within,
                    samples + r * columns->n);
    }
    return samples;
  }

  g_auto (Cursor) cursor =
      cursor_start (self, (PdCellIndex){ rows->first, (gint64) columns->first },
                    (PdCellIndex){ last_row, (gint64) last_column });

  for (gsize r = 0; r < rows->n; r++) {
    while (cursor.i < rows->first + r * rows->stride)
      cursor_advance (&cursor);
    copy_samples (cursor.row, *columns, samples + r * columns->n);
  }

  return samples;
}
