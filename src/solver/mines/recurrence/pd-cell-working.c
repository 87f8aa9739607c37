#include "pd-cell-working.h"

void
pd_cell_working_init (PdCellWorking *self, const PdRecurrence *recurrence, PdCellIndex cell)
{
  gint64 value = cell.row == 0 ? pd_recurrence_get_base (recurrence, cell)
                               : pd_combine_start (recurrence->combine);

  *self = (PdCellWorking){ cell, value, value };
}

void
pd_cell_working_add (PdCellWorking *self, PdCombine combine, const PdCellCandidate *candidate,
                     gint64 source)
{
  PdWorkedCandidate worked = { *candidate, source, pd_add_gain (source, candidate->gain) };
  gint64 before = self->value;

  self->value = pd_combine (combine, before, worked.value);
  self->n_candidates++;
  if (self->n_kept < PD_MAX_KEPT_CANDIDATES)
    self->kept[self->n_kept++] = worked;
  else if (combine != PD_COMBINE_SUM && self->value != before)
    self->kept[self->n_kept - 1] = worked;
}
