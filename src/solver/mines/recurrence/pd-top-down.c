/* The calls wait on a stack in the heap, since with any number of copies they may nest as deep as
 * the limit is large. With each value, the memo keeps how many calls plain recursion would make for
 * it, so one run with a memo counts the calls of both methods. */

#include "pd-top-down.h"

#define MAX_CELLS 500000 /* In the memo and on the stack. */
#define MAX_CALLS 20000000
#define CALLS_BETWEEN_CHECKS 0x4000

typedef struct {
  PdCellIndex cell; /* First, so that an entry is its own key. */
  gint64 value;
  long double n_calls; /* Without a memo, this one included. */
} Entry;

typedef struct {
  Entry entry;
  PdCandidateIter iter;
  gint64 gain; /* Of the candidate that it is waiting for. */
} Frame;

struct _PdTopDown {
  const PdRecurrence *recurrence;
  GHashTable *memo; /* A set of Entry, or NULL. */
  guint64 n_calls;  /* Made by other calls. */
  long double most_calls;
};

static guint
cell_hash (gconstpointer key)
{
  const PdCellIndex *cell = key;
  const guint64 golden = 0x9e3779b97f4a7c15;

  return (guint) (((cell->row * golden + cell->w) * golden + cell->v) * golden >> 32);
}

static gboolean
cell_equal (gconstpointer a, gconstpointer b)
{
  return pd_cell_index_equal (*(const PdCellIndex *) a, *(const PdCellIndex *) b);
}

PdTopDown *
pd_top_down_new (const PdRecurrence *recurrence, gboolean has_memo)
{
  PdTopDown *self = g_new0 (PdTopDown, 1);

  self->recurrence = recurrence;
  if (has_memo)
    self->memo = g_hash_table_new_full (cell_hash, cell_equal, g_free, NULL);
  return self;
}

void
pd_top_down_free (PdTopDown *self)
{
  g_clear_pointer (&self->memo, g_hash_table_unref);
  g_free (self);
}

/* Returns: whether @cell needs no work, in which case @entry is set */
static gboolean
look_up (const PdTopDown *self, PdCellIndex cell, Entry *entry)
{
  if (cell.row == 0) {
    *entry = (Entry){ cell, pd_recurrence_get_base (self->recurrence, cell) };
    return TRUE;
  }

  const Entry *known = self->memo != NULL ? g_hash_table_lookup (self->memo, &cell) : NULL;

  if (known != NULL)
    *entry = *known;
  return known != NULL;
}

static void
push (const PdTopDown *self, GArray *stack, PdCellIndex cell)
{
  Frame frame = { { cell, pd_combine_start (self->recurrence->combine), 1 },
                  pd_recurrence_iterate (self->recurrence, cell) };

  g_array_append_val (stack, frame);
}

static Frame *
peek (GArray *stack)
{
  return &g_array_index (stack, Frame, stack->len - 1);
}

static Entry
pop (PdTopDown *self, GArray *stack)
{
  Entry entry = peek (stack)->entry;

  g_array_set_size (stack, stack->len - 1);
  self->most_calls = MAX (self->most_calls, entry.n_calls);
  if (self->memo != NULL)
    g_hash_table_add (self->memo, g_memdup2 (&entry, sizeof entry));
  return entry;
}

static gboolean
may_call (PdTopDown *self, const GArray *stack, PdSolveMonitor *monitor)
{
  guint n_cells = stack->len + (self->memo != NULL ? g_hash_table_size (self->memo) : 0);

  return n_cells < MAX_CELLS && self->n_calls < MAX_CALLS &&
         (++self->n_calls % CALLS_BETWEEN_CHECKS != 0 || pd_solve_monitor_check (monitor));
}

gboolean
pd_top_down_evaluate (PdTopDown *self, PdCellIndex cell, PdSolveMonitor *monitor, gint64 *value)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (Frame));
  Entry result = { 0 };

  if (!look_up (self, cell, &result))
    push (self, stack, cell);

  while (stack->len > 0) {
    PdCellCandidate candidate;

    if (!pd_candidate_iter_next (&peek (stack)->iter, &candidate)) {
      result = pop (self, stack);
    } else if (candidate.source.row > 0 && !may_call (self, stack, monitor)) {
      return FALSE;
    } else {
      peek (stack)->gain = candidate.gain;
      if (!look_up (self, candidate.source, &result)) {
        push (self, stack, candidate.source);
        continue;
      }
    }

    if (stack->len > 0) {
      Frame *caller = peek (stack);

      caller->entry.value = pd_combine (self->recurrence->combine, caller->entry.value,
                                        pd_add_gain (result.value, caller->gain));
      caller->entry.n_calls += result.n_calls;
    }
  }

  *value = result.value;
  return TRUE;
}

gboolean
pd_top_down_knows (const PdTopDown *self, PdCellIndex cell)
{
  return self->memo != NULL && g_hash_table_contains (self->memo, &cell);
}

PdCallCounts
pd_top_down_count_calls (const PdTopDown *self)
{
  PdCellIndex last = pd_recurrence_get_last_cell (self->recurrence);
  guint64 n_calls = self->n_calls + (last.row > 0);

  g_return_val_if_fail (self->memo != NULL, (PdCallCounts){ 0 });

  return (PdCallCounts){ MAX (self->most_calls, n_calls), n_calls, g_hash_table_size (self->memo),
                         last.row == 0 || pd_top_down_knows (self, last) };
}
