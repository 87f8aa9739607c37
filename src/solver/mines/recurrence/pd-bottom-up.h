/* Fills the table of any recurrence, a whole row at a time. */

#pragma once

#include "pd-recurrence.h"

/* A part of a row in memory: `height` lines of `width` cells. With one dimension there is one line,
 * which need not start at position 0. */
typedef struct {
  gint64 *cells;
  gint64 width;
  gint64 height;
} PdRowPart;

/* Sets the whole row @cells to row 0. */
void pd_bottom_up_start (const PdRecurrence *recurrence, gint64 *cells);

/* Turns @part from row @i − 1 into row @i, in place. @scratch has room for as many cells. */
void pd_bottom_up_advance (const PdRecurrence *recurrence, gsize i, PdRowPart part,
                           gint64 *scratch);

/* Returns: about how many times pd_bottom_up_advance() goes over row @i */
guint pd_bottom_up_count_passes (const PdRecurrence *recurrence, gsize i);

/* Finds the last cell, keeping every row if @keeps_rows, and otherwise one.
 *
 * Returns: FALSE if @monitor stopped it, or the rows would pass its memory limit */
PD_EXPORT gboolean pd_bottom_up_solve (const PdRecurrence *recurrence, gboolean keeps_rows,
                                       PdSolveMonitor *monitor, gint64 *value);

/* Whether every cell can be reached, and no value falls along a row or down a column. */
static inline gboolean
pd_recurrence_is_monotone (const PdRecurrence *self)
{
  return self->combine != PD_COMBINE_MIN && !self->has_required_groups &&
         self->dimensions[0].relation == PD_LIMIT_AT_MOST &&
         self->dimensions[1].relation == PD_LIMIT_AT_MOST;
}
