/* A sorted array, searched by bisection. New totals wait in a second array, which is sorted and
 * merged in once it is as long as the first. Each roll thus costs O(log n). */

#include "pd-tally.h"

#include "dice/evaluate/pd-odds.h"

struct _PdTally {
  GArray *entries;
  GArray *waiting; /* Of gint64. */
};

PdTally *
pd_tally_new (void)
{
  PdTally self = { g_array_new (FALSE, FALSE, sizeof (PdTallyEntry)),
                   g_array_new (FALSE, FALSE, sizeof (gint64)) };

  return g_memdup2 (&self, sizeof self);
}

void
pd_tally_free (PdTally *self)
{
  g_array_unref (self->entries);
  g_array_unref (self->waiting);
  g_free (self);
}

const GArray *
pd_tally_get_entries (PdTally *self)
{
  g_autoptr (GArray) old = self->entries;
  const gint64 *waiting = (const gint64 *) self->waiting->data;
  guint n_waiting = self->waiting->len;

  g_array_sort (self->waiting, pd_totals_compare);
  self->entries = g_array_sized_new (FALSE, FALSE, sizeof (PdTallyEntry), old->len);

  for (guint i = 0, j = 0; i < old->len || j < n_waiting;) {
    gboolean is_old =
        j == n_waiting || (i < old->len && g_array_index (old, PdTallyEntry, i).total < waiting[j]);
    PdTallyEntry entry =
        is_old ? g_array_index (old, PdTallyEntry, i++) : (PdTallyEntry){ waiting[j] };

    for (; j < n_waiting && waiting[j] == entry.total; j++)
      entry.count++;
    g_array_append_val (self->entries, entry);
  }

  g_array_set_size (self->waiting, 0);
  return self->entries;
}

void
pd_tally_add (PdTally *self, gint64 total)
{
  PdTallyEntry *entry = (PdTallyEntry *) self->entries->data;

  /* This has no branch on the total, which the processor could never predict. */
  for (guint n = self->entries->len; n > 1; n -= n / 2)
    entry += entry[n / 2].total <= total ? n / 2 : 0;

  if (self->entries->len > 0 && entry->total == total) {
    entry->count++;
    return;
  }

  g_array_append_val (self->waiting, total);
  if (self->waiting->len > self->entries->len)
    pd_tally_get_entries (self);
}
