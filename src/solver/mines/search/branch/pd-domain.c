/* Bound propagation. If a row has 5 to spare with every variable at its cheapest, a variable of
 * weight 2 can move at most 2 from there. That may leave other rows less to spare, and so on.
 *
 * A change costs the length of the variable's column. A row is read only when it has less to spare
 * than its heaviest variable could use (T. Achterberg, "Constraint Integer Programming", 2007,
 * section 7.1).
 */

#include "pd-domain.h"

/* Two rows can narrow each other's wide variables by 1 at a time. Branching does better then. */
#define MAX_VISITS_PER_ROW 8

static inline void
queue_row (PdDomain *self, int index)
{
  if (!self->rows[index].is_queued) {
    self->rows[index].is_queued = TRUE;
    self->queue[self->n_queued++] = index;
  }
}

static inline void
set_range (PdDomain *self, int variable, gint64 lower, gint64 upper, gboolean queue)
{
  PdTerms column = self->program->columns[variable];
  gint64 lower_change = lower - self->lower[variable];
  gint64 upper_change = upper - self->upper[variable];

  self->lower[variable] = lower;
  self->upper[variable] = upper;
  for (int k = 0; k < column.n_terms; k++) {
    PdTerm term = column.terms[k];
    PdRowRange *row = &self->rows[term.index];
    gint64 rise = term.weight * (term.weight > 0 ? lower_change : upper_change);
    gint64 fall = term.weight * (term.weight > 0 ? upper_change : lower_change);

    row->base += term.weight * lower_change;
    row->least += rise;
    row->most += fall;
    if (queue && G_UNLIKELY ((row->high - row->least < row->step && rise != 0) ||
                             (row->most - row->low < row->step && fall != 0)))
      queue_row (self, term.index);
  }
}

void
pd_domain_init (PdDomain *self, const PdIntegerProgram *program)
{
  *self = (PdDomain){
    .program = program,
    .lower = g_new0 (gint64, program->n_variables),
    .upper = g_new0 (gint64, program->n_variables),
    .rows = g_new0 (PdRowRange, program->n_rows),
    .open = g_new (int, program->n_variables),
    .open_place = g_new (int, program->n_variables),
    .queue = g_new (int, program->n_rows),
  };

  for (int j = 0; j < program->n_variables; j++) {
    set_range (self, j, program->lower[j], program->upper[j], FALSE);
    if (program->lower[j] < program->upper[j]) {
      self->open_place[j] = self->n_open;
      self->open[self->n_open++] = j;
    }
  }

  for (int i = 0; i < program->n_rows; i++) {
    PdRowRange *row = &self->rows[i];

    row->low = program->low[i];
    row->high = program->high[i];
    /* The prices narrow more than the gold row could, so it keeps a step of 0. */
    for (int k = 0; i != PD_GOLD_ROW && k < program->rows[i].n_terms; k++) {
      PdTerm term = program->rows[i].terms[k];

      row->step = MAX (row->step, ABS (term.weight) * program->upper[term.index]);
    }
    queue_row (self, i);
  }
}

void
pd_domain_clear (PdDomain *self)
{
  g_free (self->lower);
  g_free (self->upper);
  g_free (self->rows);
  g_free (self->open);
  g_free (self->open_place);
  g_free (self->trail);
  g_free (self->queue);
}

void
pd_domain_narrow (PdDomain *self, int variable, gint64 lower, gint64 upper)
{
  if (self->trail_length == self->trail_capacity) {
    self->trail_capacity = 2 * self->trail_capacity + self->program->n_variables;
    self->trail = g_renew (PdOldRange, self->trail, self->trail_capacity);
  }
  self->trail[self->trail_length++] =
      (PdOldRange){ variable, self->lower[variable], self->upper[variable] };

  /* A closed variable moves just past the open ones, where undoing will find it. */
  if (lower == upper) {
    int place = self->open_place[variable];
    int last = self->open[--self->n_open];

    self->open[place] = last;
    self->open_place[last] = place;
    self->open[self->n_open] = variable;
    self->open_place[variable] = self->n_open;
  }

  set_range (self, variable, lower, upper, TRUE);
}

void
pd_domain_undo (PdDomain *self, gsize trail_length)
{
  while (self->n_queued > 0)
    self->rows[self->queue[--self->n_queued]].is_queued = FALSE;

  while (self->trail_length > trail_length) {
    PdOldRange old = self->trail[--self->trail_length];

    self->n_open += self->lower[old.variable] == self->upper[old.variable];
    set_range (self, old.variable, old.lower, old.upper, FALSE);
  }
}

static gboolean
propagate_row (PdDomain *self, int index)
{
  const PdRowRange *row = &self->rows[index];
  PdTerms terms = self->program->rows[index];

  if (row->least > row->high || row->most < row->low || row->low > row->high)
    return FALSE;
  if (row->least >= row->low && row->most <= row->high)
    return TRUE;

  gint64 room = MIN (row->high - row->least, row->most - row->low);

  for (int k = 0; k < terms.n_terms; k++) {
    int variable = terms.terms[k].index;
    gint64 weight = terms.terms[k].weight;
    gint64 lower = self->lower[variable];
    gint64 upper = self->upper[variable];

    if (G_LIKELY (ABS (weight) * (upper - lower) <= room))
      continue;

    g_assert (weight != 0);

    gint64 rise = (weight > 0 ? row->high - row->least : row->most - row->low) / ABS (weight);
    gint64 fall = (weight > 0 ? row->most - row->low : row->high - row->least) / ABS (weight);
    gint64 new_lower = upper - MIN (fall, upper - lower);
    gint64 new_upper = lower + MIN (rise, upper - lower);

    if (new_lower > new_upper)
      return FALSE;
    pd_domain_narrow (self, variable, new_lower, new_upper);
    room = MIN (row->high - row->least, row->most - row->low);
  }

  return TRUE;
}

gboolean
pd_domain_propagate (PdDomain *self)
{
  gsize visits_left = MAX_VISITS_PER_ROW * (gsize) self->program->n_rows;

  for (; self->n_queued > 0 && visits_left > 0; visits_left--) {
    int index = self->queue[--self->n_queued];

    self->rows[index].is_queued = FALSE;
    if (!propagate_row (self, index))
      return FALSE;
  }

  return TRUE;
}
