/* Mines live in shared chunks, and an edit copies only the chunk it touches. So undo can keep
 * thousands of versions of a million mines. */

#include "pd-mine-list.h"

#include <glib/gi18n.h>

#define MINES_PER_CHUNK 1024

/* One block: the offsets, then for each mine its must as a byte, and its name, gold, need and
 * details, each ending in a NUL. */
typedef struct {
  gsize n;
  gsize offsets[];
} Chunk;

typedef struct {
  Chunk *chunk;
  gsize first; /* The position of its first mine. */
} Part;

struct _PdMineList {
  gsize length;
  gsize n_parts;
  Part parts[];
};

struct _PdMineListBuilder {
  GArray *parts;
  gsize length; /* Of the parts. */
  gsize offsets[MINES_PER_CHUNK];
  gsize n_pending;
  GString *pending;
};

static PdMine
chunk_get (const Chunk *chunk, gsize index)
{
  const char *must = (const char *) (chunk->offsets + chunk->n) + chunk->offsets[index];
  const char *name = must + 1;
  const char *gold = name + strlen (name) + 1;
  const char *need = gold + strlen (gold) + 1;

  return (PdMine){ name, gold, need, *must, need + strlen (need) + 1 };
}

PdMineListBuilder *
pd_mine_list_builder_new (void)
{
  PdMineListBuilder *self = g_new0 (PdMineListBuilder, 1);

  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  self->pending = g_string_new (NULL);
  return self;
}

void
pd_mine_list_builder_free (PdMineListBuilder *self)
{
  for (guint i = 0; i < self->parts->len; i++)
    g_atomic_rc_box_release (g_array_index (self->parts, Part, i).chunk);
  g_array_unref (self->parts);
  g_string_free (self->pending, TRUE);
  g_free (self);
}

static void
take_chunk (PdMineListBuilder *self, Chunk *chunk)
{
  Part part = { chunk, self->length };

  g_array_append_val (self->parts, part);
  self->length += chunk->n;
}

static void
flush (PdMineListBuilder *self)
{
  if (self->n_pending == 0)
    return;

  gsize offset_bytes = self->n_pending * sizeof (gsize);
  Chunk *chunk = g_atomic_rc_box_alloc (sizeof (Chunk) + offset_bytes + self->pending->len);

  chunk->n = self->n_pending;
  memcpy (chunk->offsets, self->offsets, offset_bytes);
  memcpy (chunk->offsets + chunk->n, self->pending->str, self->pending->len);
  take_chunk (self, chunk);

  self->n_pending = 0;
  g_string_truncate (self->pending, 0);
}

void
pd_mine_list_builder_add (PdMineListBuilder *self, const PdMine *mine)
{
  const char *texts[] = { mine->name, mine->gold, mine->need,
                          mine->details != NULL ? mine->details : "" };

  self->offsets[self->n_pending++] = self->pending->len;
  g_string_append_c (self->pending, (char) mine->must);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_string_append_len (self->pending, texts[i], (gssize) strlen (texts[i]) + 1);

  if (self->n_pending == MINES_PER_CHUNK)
    flush (self);
}

PdMineList *
pd_mine_list_builder_end (PdMineListBuilder *self)
{
  flush (self);

  PdMineList *list = g_atomic_rc_box_alloc (sizeof (PdMineList) + self->parts->len * sizeof (Part));

  list->length = self->length;
  list->n_parts = self->parts->len;
  for (gsize i = 0; i < list->n_parts; i++)
    list->parts[i] = g_array_index (self->parts, Part, i);

  g_array_set_size (self->parts, 0);
  self->length = 0;
  return list;
}

PdMineList *
pd_mine_list_ref (PdMineList *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
list_clear (gpointer data)
{
  PdMineList *self = data;

  for (gsize i = 0; i < self->n_parts; i++)
    g_atomic_rc_box_release (self->parts[i].chunk);
}

void
pd_mine_list_unref (PdMineList *self)
{
  g_atomic_rc_box_release_full (self, list_clear);
}

gsize
pd_mine_list_get_length (const PdMineList *self)
{
  return self->length;
}

/* The last part that starts at or before @position. */
static const Part *
find_part (const PdMineList *self, gsize position)
{
  gsize low = 0;
  gsize high = self->n_parts;

  while (high - low > 1) {
    gsize middle = low + (high - low) / 2;

    if (self->parts[middle].first <= position)
      low = middle;
    else
      high = middle;
  }

  return &self->parts[low];
}

PdMine
pd_mine_list_get (const PdMineList *self, gsize position)
{
  g_assert (position < self->length);

  const Part *part = find_part (self, position);

  return chunk_get (part->chunk, position - part->first);
}

char *
pd_mine_list_dup_name (const PdMineList *self, gsize position)
{
  const char *name = pd_mine_list_get (self, position).name;

  return *name != '\0' ? g_strdup (name) : g_strdup_printf (_ ("Mine %u"), (guint) position + 1);
}

static PdMineList *
splice (const PdMineList *self, gsize position, gboolean remove, const PdMine *insert)
{
  g_assert (position + remove <= self->length);

  g_autoptr (PdMineListBuilder) builder = pd_mine_list_builder_new ();
  const Part *edited = find_part (self, position);

  for (const Part *part = self->parts; part < self->parts + self->n_parts; part++) {
    if (part != edited) {
      flush (builder);
      take_chunk (builder, g_atomic_rc_box_acquire (part->chunk));
      continue;
    }

    for (gsize i = 0; i < part->chunk->n; i++) {
      PdMine mine = chunk_get (part->chunk, i);
      gboolean here = part->first + i == position;

      if (here && insert != NULL)
        pd_mine_list_builder_add (builder, insert);
      if (!here || !remove)
        pd_mine_list_builder_add (builder, &mine);
    }
  }

  if (position == self->length && insert != NULL)
    pd_mine_list_builder_add (builder, insert);

  return pd_mine_list_builder_end (builder);
}

PdMineList *
pd_mine_list_insert (const PdMineList *self, gsize position, const PdMine *mine)
{
  return splice (self, position, FALSE, mine);
}

PdMineList *
pd_mine_list_replace (const PdMineList *self, gsize position, const PdMine *mine)
{
  return splice (self, position, TRUE, mine);
}

PdMineList *
pd_mine_list_remove (const PdMineList *self, gsize position)
{
  return splice (self, position, TRUE, NULL);
}

PdMineList *
pd_mine_list_swap (const PdMineList *self, gsize position)
{
  PdMine mine = pd_mine_list_get (self, position);
  g_autoptr (PdMineList) without = pd_mine_list_remove (self, position);

  return pd_mine_list_insert (without, position + 1, &mine);
}

gboolean
pd_mine_list_equal (const PdMineList *a, const PdMineList *b, gboolean compare_words)
{
  if (a->length != b->length)
    return FALSE;

  for (const Part *part = a->parts; part < a->parts + a->n_parts; part++) {
    const Part *other = find_part (b, part->first);

    if (other->chunk == part->chunk && other->first == part->first)
      continue;

    for (gsize i = 0; i < part->chunk->n; i++) {
      PdMine x = chunk_get (part->chunk, i);
      PdMine y = pd_mine_list_get (b, part->first + i);

      if (!g_str_equal (x.gold, y.gold) || !g_str_equal (x.need, y.need) || x.must != y.must ||
          (compare_words && !(g_str_equal (x.name, y.name) && g_str_equal (x.details, y.details))))
        return FALSE;
    }
  }

  return TRUE;
}

gsize
pd_mine_list_bytes_beyond (const PdMineList *self, const PdMineList *other)
{
  if (self == other)
    return 0;

  g_autoptr (GHashTable) shared = g_hash_table_new (NULL, NULL);
  gsize bytes = sizeof (PdMineList) + self->n_parts * sizeof (Part);

  for (gsize i = 0; i < other->n_parts; i++)
    g_hash_table_add (shared, other->parts[i].chunk);

  for (gsize i = 0; i < self->n_parts; i++) {
    if (!g_hash_table_contains (shared, self->parts[i].chunk))
      bytes += g_atomic_rc_box_get_size (self->parts[i].chunk);
  }

  return bytes;
}
