#include "pd-scenario-list.h"

/* Names are interned, so that the versions in the undo history share each one. GLib 2.74 may hand
 * out an interned string that another thread is freeing, so both are done under this lock. */
G_LOCK_DEFINE_STATIC (names);

void
pd_scenarios_acquire (PdScenarios *self)
{
  for (guint i = 0; i < self->n; i++) {
    G_LOCK (names);
    self->items[i].name = g_ref_string_new_intern (self->items[i].name);
    G_UNLOCK (names);
    pd_problem_ref (self->items[i].problem);
  }
}

void
pd_scenarios_release (PdScenarios *self)
{
  for (guint i = 0; i < self->n; i++) {
    G_LOCK (names);
    g_ref_string_release ((char *) self->items[i].name);
    G_UNLOCK (names);
    pd_problem_unref (self->items[i].problem);
  }
}

gboolean
pd_scenarios_equal (const PdScenarios *a, const PdScenarios *b)
{
  gboolean equal = a->n == b->n && a->shown == b->shown && a->baseline == b->baseline;

  for (guint i = 0; equal && i < a->n; i++)
    equal = g_str_equal (a->items[i].name, b->items[i].name) &&
            !pd_problem_differs (a->items[i].problem, b->items[i].problem, PD_AFFECTS_ANY);
  return equal;
}

gsize
pd_scenarios_count_own_bytes (const PdScenarios *self, const PdScenarios *other)
{
  gsize bytes = 0;

  for (guint i = 0; i < self->n; i++)
    bytes += pd_problem_count_own_bytes (self->items[i].problem,
                                         other->items[MIN (i, other->n - 1)].problem);
  return bytes;
}
