/* How one cell gets its value: its candidates, and what each is worth. For the views; not
 * installed. */

#pragma once

#include "pd-recurrence.h"

#define PD_MAX_KEPT_CANDIDATES 12

typedef struct {
  PdCellCandidate candidate;
  gint64 source; /* The value of the cell that it reads. */
  gint64 value;  /* That plus the gain. */
} PdWorkedCandidate;

typedef struct {
  PdCellIndex cell;
  gint64 value;
  gint64 above;        /* The value in the row before. In row 0, the same as `value`. */
  gboolean repeats;    /* The candidate in the same row reads a cell that took the item too. */
  gint64 n_candidates; /* Of these, the first are kept. One of those is always a winner. */
  guint n_kept;
  PdWorkedCandidate kept[PD_MAX_KEPT_CANDIDATES];
} PdCellWorking;

/* Starts the working of @cell, with no candidates yet. */
PD_EXPORT void pd_cell_working_init (PdCellWorking *self, const PdRecurrence *recurrence,
                                     PdCellIndex cell);

/* Adds the next candidate. @source is the value of the cell that it reads. */
PD_EXPORT void pd_cell_working_add (PdCellWorking *self, PdCombine combine,
                                    const PdCellCandidate *candidate, gint64 source);

/* Whether the cell's value comes from kept candidate @index. In a sum, all but the zeros count. */
static inline gboolean
pd_cell_working_wins (const PdCellWorking *self, PdCombine combine, guint index)
{
  gint64 value = self->kept[index].value;

  return value != pd_combine_start (combine) && (combine == PD_COMBINE_SUM || value == self->value);
}
