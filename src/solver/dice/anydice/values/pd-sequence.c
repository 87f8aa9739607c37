#include "pd-rolls.h"

#include <glib/gi18n-lib.h>

#define STEPS_TO_ALLOCATE 8
#define LEAST_CAPACITY 8

PdDatum
pd_sequence_new (PdRuntime *runtime)
{
  PdSequence *self = g_new (PdSequence, 1);

  *self = (PdSequence){ .refs = 1, .limiter = &runtime->limiter };
  runtime->limiter.bytes += sizeof *self;
  runtime->steps += STEPS_TO_ALLOCATE;
  return (PdDatum){ PD_DATUM_SEQUENCE, .sequence = self };
}

void
pd_sequence_free (PdSequence *self)
{
  self->limiter->bytes -= sizeof *self + self->capacity * sizeof (gint64);
  g_free (self->elements);
  g_free (self);
}

gboolean
pd_sequence_reserve (PdRuntime *runtime, PdSequence *self, double more)
{
  if (self->n + more > PD_SEQUENCE_MAX_LENGTH)
    return pd_runtime_fail (runtime, PD_ERROR_TOO_LARGE,
                            _ ("This sequence is too long: the limit is 1,000,000 numbers"));

  gsize needed = self->n + (gsize) more;

  runtime->steps += (gsize) more / 2;
  if (needed <= self->capacity)
    return TRUE;

  gsize capacity = MAX (needed + needed / 4, LEAST_CAPACITY);
  double bytes = (double) (capacity - self->capacity) * sizeof (gint64);

  if (!pd_runtime_check_memory (runtime, bytes))
    return FALSE;

  runtime->limiter.bytes += bytes;
  runtime->steps += STEPS_TO_ALLOCATE;
  self->elements = g_renew (gint64, self->elements, capacity);
  self->capacity = capacity;
  return TRUE;
}

static gboolean
append_elements (PdRuntime *runtime, PdSequence *self, const gint64 *elements, gsize n)
{
  if (!pd_sequence_reserve (runtime, self, n))
    return FALSE;

  for (gsize i = 0; i < n; i++)
    self->elements[self->n + i] = elements[i];
  self->n += n;
  return TRUE;
}

PdDatum
pd_sequence_copy (PdRuntime *runtime, const PdSequence *other)
{
  PdDatum self = pd_sequence_new (runtime);

  if (!append_elements (runtime, self.sequence, other->elements, other->n))
    pd_datum_clear (&self);
  return self;
}

static gboolean
append_range (PdRuntime *runtime, PdSequence *self, PdDatum first, PdDatum last)
{
  if (first.kind != PD_DATUM_NUMBER || last.kind != PD_DATUM_NUMBER)
    return pd_runtime_fail (runtime, PD_ERROR_INVALID, _ ("A range needs a number at each end"));

  __int128 n = MAX ((__int128) last.number - first.number + 1, 0);

  if (!pd_sequence_reserve (runtime, self, (double) n))
    return FALSE;

  for (gint64 i = 0; i < n; i++)
    self->elements[self->n++] = first.number + i;
  return TRUE;
}

static gboolean
append_once (PdRuntime *runtime, PdSequence *self, PdDatum part)
{
  if (part.kind == PD_DATUM_NUMBER)
    return append_elements (runtime, self, &part.number, 1);

  if (part.kind == PD_DATUM_SEQUENCE) {
    pd_roll_view_note_all (part.sequence->view);
    return append_elements (runtime, self, part.sequence->elements, part.sequence->n);
  }

  g_autoptr (PdDistribution) totals = pd_datum_to_totals (runtime, part);

  if (totals == NULL || !pd_sequence_reserve (runtime, self, totals->n))
    return FALSE;

  for (gsize i = 0; i < totals->n; i++)
    self->elements[self->n++] = totals->totals[i].num;
  return TRUE;
}

gboolean
pd_sequence_append (PdRuntime *runtime, PdSequence *self, PdDatum part, PdDatum last, PdDatum count)
{
  gsize start = self->n;
  gint64 times;

  if (count.kind == PD_DATUM_DICE)
    return pd_runtime_fail (runtime, PD_ERROR_INVALID,
                            _ ("Dice cannot say how often a part of a sequence repeats"));

  if (!pd_datum_sum (runtime, count, &times) ||
      !(last.kind == PD_DATUM_NOTHING ? append_once (runtime, self, part)
                                      : append_range (runtime, self, part, last)))
    return FALSE;

  gsize length = self->n - start;

  if (times < 1) {
    self->n = start;
    return TRUE;
  }
  if (!pd_sequence_reserve (runtime, self, (double) length * (double) (times - 1)))
    return FALSE;

  for (gsize end = start + length * times; self->n < end; self->n++)
    self->elements[self->n] = self->elements[self->n - length];
  return TRUE;
}

gint64
pd_sequence_count (PdRuntime *runtime, const PdSequence *self, PdRelation relation, gint64 number)
{
  gint64 less = 0, greater = 0;

  if (self->view != NULL)
    pd_roll_view_note_comparison (self->view, relation, number);
  runtime->steps += self->n / 4;

  if (relation == PD_EQUAL) {
    gint64 equal = 0;

    for (gsize i = 0; i < self->n; i++)
      equal += self->elements[i] == number;
    return equal;
  }

  for (gsize i = 0; i < self->n; i++) {
    less += self->elements[i] < number;
    greater += self->elements[i] > number;
  }

  return (relation & PD_LESS ? less : 0) + (relation & PD_GREATER ? greater : 0) +
         (relation & PD_EQUAL ? (gint64) self->n - less - greater : 0);
}

gboolean
pd_datum_sum (PdRuntime *runtime, PdDatum self, gint64 *sum)
{
  __int128 wide = 0;

  if (self.kind == PD_DATUM_NUMBER) {
    *sum = self.number;
    return TRUE;
  }

  pd_roll_view_note_all (self.sequence->view);
  runtime->steps += self.sequence->n / 4;
  for (gsize i = 0; i < self.sequence->n; i++)
    wide += self.sequence->elements[i];

  *sum = (gint64) wide;
  return *sum == wide || pd_runtime_fail_overflow (runtime);
}
