#include "pd-flip-log.h"

PdFlipLog
pd_flip_log_start (const PdRanking *ranking, const PdPlan *base)
{
  PdFlipLog self = { g_array_set_size (g_array_new (FALSE, TRUE, sizeof (PdFlipLink)), 1),
                     g_array_new (FALSE, FALSE, sizeof (gsize)) };

  for (gsize i = 0; i < ranking->n; i++) {
    if (base->chosen[ranking->candidates[i].mine] != (i < ranking->n_fitting))
      g_array_append_val (self.start, ranking->candidates[i].mine);
  }

  return self;
}

void
pd_flip_log_clear (PdFlipLog *self)
{
  g_clear_pointer (&self->links, g_array_unref);
  g_clear_pointer (&self->start, g_array_unref);
}

static int
compare_mines (gconstpointer a, gconstpointer b)
{
  return (*(const gsize *) a > *(const gsize *) b) - (*(const gsize *) a < *(const gsize *) b);
}

GArray *
pd_flip_log_read (const PdFlipLog *self, guint32 link)
{
  const PdFlipLink *links = (const PdFlipLink *) self->links->data;
  GArray *changes = g_array_copy (self->start);
  guint n = 0;

  for (; link != 0; link = links[link].earlier)
    g_array_append_val (changes, (gsize){ links[link].mine });
  g_array_sort (changes, compare_mines);

  /* A mine that is there twice has been flipped back. */
  gsize *mines = (gsize *) changes->data;

  for (guint i = 0; i < changes->len; i++) {
    if (n > 0 && mines[n - 1] == mines[i])
      n--;
    else
      mines[n++] = mines[i];
  }

  return g_array_set_size (changes, n);
}
