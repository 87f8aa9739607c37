#include "pd-memo.h"

/* It starts afresh when it holds this share of the memory limit, or this many calls. */
#define SHARE_OF_MEMORY 0.25
#define MOST_ENTRIES 200000

#define STEPS_PER_LOOK_UP 15

typedef struct {
  PdCallKey key;
  PdCallResult result;
  PdDatum inputs[];
} Entry;

struct _PdMemo {
  PdRuntime *runtime;
  GHashTable *entries;
  double bytes; /* What the entries keep alive, as if they shared none of it. */
};

static guint64
mix (guint64 hash, guint64 number)
{
  return ((hash << 23 | hash >> 41) + number) * 0x9e3779b97f4a7c15;
}

static guint
key_hash (gconstpointer data)
{
  const PdCallKey *key = data;
  guint64 hash = mix (key->function->entry, key->depth);

  for (const PdDatum *input = key->inputs; input < key->inputs + key->n; input++) {
    if (input->kind == PD_DATUM_NUMBER) {
      hash = mix (hash, input->number);
    } else if (input->kind == PD_DATUM_SEQUENCE) {
      for (gsize i = 0; i < input->sequence->n; i++)
        hash = mix (hash, input->sequence->elements[i]);
    } else if (input->kind == PD_DATUM_DICE) {
      const PdDistribution *die = input->dice->die;

      /* A few faces are enough to tell most dice apart. */
      hash = mix (mix (hash, input->dice->count), die->n);
      for (gsize i = 0; i < die->n; i += die->n / 8 + 1)
        hash = mix (mix (hash, die->totals[i].num), mpz_get_ui (die->ways[i]));
    }
  }

  return hash >> 32;
}

static gboolean
inputs_equal (PdDatum a, PdDatum b)
{
  if (a.kind != b.kind)
    return FALSE;

  switch (a.kind) {
  case PD_DATUM_NUMBER:
    return a.number == b.number;
  case PD_DATUM_SEQUENCE:
    return a.sequence->n == b.sequence->n &&
           (a.sequence->n == 0 || memcmp (a.sequence->elements, b.sequence->elements,
                                          a.sequence->n * sizeof (gint64)) == 0);
  case PD_DATUM_DICE:
    return a.dice->count == b.dice->count && pd_distribution_equal (a.dice->die, b.dice->die);
  default:
    return TRUE;
  }
}

static gboolean
key_equal (gconstpointer data, gconstpointer other_data)
{
  const PdCallKey *a = data, *b = other_data;
  gboolean equal = a->function == b->function && a->depth == b->depth && a->n == b->n;

  for (guint i = 0; equal && i < a->n; i++)
    equal = inputs_equal (a->inputs[i], b->inputs[i]);
  return equal;
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  for (guint i = 0; i < entry->key.n; i++)
    pd_datum_clear (&entry->inputs[i]);
  pd_datum_clear (&entry->result.result);
  g_free (entry);
}

PdMemo *
pd_memo_new (PdRuntime *runtime)
{
  PdMemo *self = g_new (PdMemo, 1);

  *self = (PdMemo){ runtime, g_hash_table_new_full (key_hash, key_equal, entry_free, NULL) };
  return self;
}

void
pd_memo_free (PdMemo *self)
{
  g_hash_table_unref (self->entries);
  g_free (self);
}

void
pd_memo_forget (PdMemo *self)
{
  g_hash_table_remove_all (self->entries);
  self->bytes = 0;
}

/* Counts the work of hashing and comparing @key. */
static void
count_steps (PdMemo *self, const PdCallKey *key)
{
  self->runtime->steps += STEPS_PER_LOOK_UP + key->n;
  for (const PdDatum *input = key->inputs; input < key->inputs + key->n; input++) {
    if (input->kind == PD_DATUM_SEQUENCE)
      self->runtime->steps += input->sequence->n / 2;
    else if (input->kind == PD_DATUM_DICE)
      self->runtime->steps += input->dice->die->n / 2;
  }
}

const PdCallResult *
pd_memo_look_up (PdMemo *self, const PdCallKey *key)
{
  Entry *entry = g_hash_table_lookup (self->entries, key);

  count_steps (self, key);
  return entry != NULL ? &entry->result : NULL;
}

/* Returns: a new reference to @datum */
static PdDatum
hold (PdMemo *self, PdDatum datum)
{
  self->bytes += sizeof datum;
  if (datum.kind == PD_DATUM_SEQUENCE)
    self->bytes += sizeof (PdSequence) + datum.sequence->capacity * sizeof (gint64);

  if (datum.kind == PD_DATUM_DICE) {
    const PdDicePool *dice = datum.dice;

    self->bytes += sizeof *dice + sizeof *dice->die + dice->die->bytes;
    if (dice->count > 1 && dice->total != NULL)
      self->bytes += dice->total->bytes;
  }

  return pd_datum_ref (datum);
}

void
pd_memo_add (PdMemo *self, const PdCallKey *key, PdCallResult result)
{
  double limit = pd_limiter_get_max_bytes (&self->runtime->limiter);
  Entry *entry = g_malloc (sizeof *entry + key->n * sizeof (PdDatum));

  if (self->bytes > SHARE_OF_MEMORY * limit || g_hash_table_size (self->entries) >= MOST_ENTRIES)
    pd_memo_forget (self);

  entry->key = *key;
  entry->key.inputs = entry->inputs;
  for (guint i = 0; i < key->n; i++)
    entry->inputs[i] = hold (self, key->inputs[i]);
  entry->result = (PdCallResult){ hold (self, result.result), result.height };

  count_steps (self, key);
  g_hash_table_add (self->entries, entry);
}
