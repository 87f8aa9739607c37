/* Keeping and dropping in any pool: loaded dice, dice of several kinds, a size that varies.
 *
 * Go through the faces from the highest down, and decide how many of the dice still unplaced show
 * each one: c of r dice show a face of weight w in C(r, c)·wᶜ ways. The dice are then placed in
 * order of rank, so it is known at once which are kept. A state is how many dice are placed and how
 * many of each kind are left, and it holds a ledger of the kept total so far. Once the last kept
 * die is placed, the others may show any later face, and the state is done.
 *
 * Keeping k of one kind with s faces takes O(sk²) shifted additions of a ledger. The idea is from
 * Liu, "Icepool: Efficient Computation of Dice Pool Probabilities" (2022).
 */

#include "pd-ledger.h"

#include <math.h>

#define BYTES_PER_STATE 400

typedef struct {
  gint64 placed;
  gint64 left; /* A digit for each kind, like the totals of `sizes`. */
  PdLedger *kept;
} State;

typedef struct {
  const PdDieKind *kind;
  gint64 unit; /* Of its digit. */
  gsize n_done;
  mpz_t later; /* The weight of the faces not yet reached. */
} Cursor;

typedef struct {
  const PdPool *pool;
  PdBudget *budget;
  Cursor *cursors;
  guint n_kinds;
  gboolean rising; /* The lowest face comes first, where that ends sooner. */
  GHashTable *states;
  double n_entries; /* In the ledgers of `states`, a state itself counting as a few. */
  double bits;
  PdLedger *done;
} Walk;

static guint
state_hash (gconstpointer data)
{
  const State *state = data;

  return g_int64_hash (&state->left) * 1000003 + (guint) state->placed;
}

static gboolean
state_equal (gconstpointer data, gconstpointer other_data)
{
  const State *state = data, *other = other_data;

  return state->placed == other->placed && state->left == other->left;
}

static void
state_free (gpointer data)
{
  pd_ledger_unref (((State *) data)->kept);
  g_free (data);
}

static gboolean
pour_into_state (Walk *self, State key, const PdLedger *from, gint64 shift, const mpz_t ways)
{
  State *state = g_hash_table_lookup (self->states, &key);

  if (state == NULL) {
    state = g_memdup2 (&key, sizeof key);
    state->kept = pd_ledger_new (self->budget);
    g_hash_table_add (self->states, state);
    self->n_entries += (double) BYTES_PER_STATE / PD_BYTES_PER_TOTAL;
  }

  gsize before = state->kept->n;

  if (!pd_ledger_pour (state->kept, from, shift, ways))
    return FALSE;

  /* The states of the face before are still in memory too. */
  self->n_entries += state->kept->n - before;
  return pd_budget_fit (self->budget, 2 * self->n_entries, self->bits);
}

static gint64
count_left (const Cursor *cursor, gint64 left)
{
  return left / cursor->unit % (cursor->kind->most + 1);
}

/* The kept ranks of the pool that @state belongs to, in the order of the walk. */
static void
find_kept (const Walk *self, const State *state, gint64 *from, gint64 *to)
{
  gint64 size = state->placed;
  gint64 first, last;

  for (guint i = 0; i < self->n_kinds; i++)
    size += count_left (&self->cursors[i], state->left);
  pd_pool_find_kept (self->pool, size, &first, &last);

  *from = self->rising ? size - last : first;
  *to = self->rising ? size - first : last;
  if (first == last)
    *from = *to = 0;
}

static gsize
next_face (const Walk *self, const Cursor *cursor)
{
  return self->rising ? cursor->n_done : cursor->kind->die->n - 1 - cursor->n_done;
}

static gboolean
find_shift (Walk *self, gint64 score, gint64 n_kept, PdValue *shift)
{
  return pd_budget_allow (self->budget, pd_value_apply (PD_NODE_MULTIPLY, PD_WHOLE (score),
                                                        PD_WHOLE (MAX (n_kept, 0)), shift));
}

/* Tries every number of dice of @cursor's kind on its face of @weight, which `later` leaves out. */
static gboolean
place (Walk *self, const State *state, const Cursor *cursor, gint64 score, const mpz_t weight)
{
  gint64 r = count_left (cursor, state->left);
  gboolean is_last = mpz_sgn (cursor->later) == 0;
  g_auto (mpz_t) ways, ending, power;
  gint64 from, to;
  PdValue shift;

  mpz_inits (ways, ending, power, NULL);
  find_kept (self, state, &from, &to);
  from = MAX (from, state->placed);

  /* The ways that end the state are all the ways, less those that carry it on. */
  gboolean can_end = state->placed + r >= to;

  mpz_add (ending, weight, cursor->later);
  mpz_pow_ui (ending, ending, can_end ? r : 0);

  for (gint64 c = is_last ? r : 0; c <= r && state->placed + c < to; c++) {
    State next = { state->placed + c, state->left - c * cursor->unit };

    mpz_bin_uiui (ways, r, c);
    mpz_pow_ui (power, weight, c);
    mpz_mul (ways, ways, power);
    if (!find_shift (self, score, next.placed - from, &shift) ||
        !pour_into_state (self, next, state->kept, shift.top, ways) ||
        !pd_budget_spend (self->budget, 2e-7 + pd_cost_of_product (self->bits, self->bits)))
      return FALSE;

    mpz_pow_ui (power, cursor->later, can_end ? r - c : 0);
    mpz_submul (ending, ways, power);
  }

  for (guint i = 0; can_end && i < self->n_kinds; i++) {
    const Cursor *other = &self->cursors[i];

    mpz_pow_ui (power, other->later, other != cursor ? count_left (other, state->left) : 0);
    mpz_mul (ending, ending, power);
  }

  return !can_end || mpz_sgn (ending) == 0 ||
         (find_shift (self, score, to - from, &shift) &&
          pd_ledger_pour (self->done, state->kept, shift.top, ending));
}

/* Returns: (nullable): the kind whose next face comes first */
static Cursor *
choose_cursor (const Walk *self)
{
  Cursor *best = NULL;
  gint64 best_face = 0;

  for (Cursor *cursor = self->cursors; cursor < self->cursors + self->n_kinds; cursor++) {
    if (cursor->n_done == cursor->kind->die->n)
      continue;

    gint64 face = cursor->kind->die->totals[next_face (self, cursor)].top;

    if (best == NULL || (face < best_face) == self->rising) {
      best = cursor;
      best_face = face;
    }
  }

  return best;
}

static gboolean
take_face (Walk *self, Cursor *cursor)
{
  g_autoptr (GHashTable) before = self->states;
  const PdLedger *die = cursor->kind->die;
  gsize face = next_face (self, cursor);
  gint64 score = pd_pool_score (self->pool, die->totals[face].top);
  GHashTableIter iter;
  gpointer state;

  self->states = g_hash_table_new_full (state_hash, state_equal, state_free, NULL);
  self->n_entries = 0;
  cursor->n_done++;
  mpz_sub (cursor->later, cursor->later, die->ways[face]);

  g_hash_table_iter_init (&iter, before);
  while (g_hash_table_iter_next (&iter, &state, NULL)) {
    if (!place (self, state, cursor, score, die->ways[face]))
      return FALSE;
  }

  return TRUE;
}

/* A kind's last face is left out, since it only ends states. */
static double
count_faces_to_come (const Walk *self)
{
  double n = 0;

  for (const Cursor *cursor = self->cursors; cursor < self->cursors + self->n_kinds; cursor++)
    n += MAX (cursor->kind->die->n - cursor->n_done - 1.0, 0);
  return n;
}

static gboolean
walk (Walk *self, const PdLedger *sizes)
{
  g_autoptr (PdLedger) nothing = pd_ledger_new_constant (self->budget, PD_WHOLE (0));
  State largest = { 0, sizes->totals[sizes->n - 1].top };
  gint64 from, falling, rising;
  Cursor *cursor;

  find_kept (self, &largest, &from, &falling);
  self->rising = TRUE;
  find_kept (self, &largest, &from, &rising);
  self->rising = rising < falling;

  /* Each rank up to the last that is kept is a state, with a move to each later one. */
  double ranks = MIN (rising, falling);

  if (!pd_budget_fit (self->budget, ranks, self->bits) ||
      !pd_budget_foresee (self->budget, ranks * ranks / 2 * pd_cost_of_product (self->bits, 0)))
    return FALSE;

  for (gsize i = 0; i < sizes->n; i++) {
    if (!pour_into_state (self, (State){ 0, sizes->totals[i].top }, nothing, 0, sizes->ways[i]))
      return FALSE;
  }

  while (g_hash_table_size (self->states) > 0 && (cursor = choose_cursor (self)) != NULL) {
    double spent = self->budget->spent;

    /* Ledgers only grow, so each later face costs as much again. */
    if (!take_face (self, cursor) ||
        !pd_budget_foresee (self->budget,
                            (self->budget->spent - spent) * count_faces_to_come (self)))
      return FALSE;
  }

  return TRUE;
}

PdLedger *
pd_ledger_keep (const PdPool *pool, const PdDieKind *kinds, guint n_kinds, const PdLedger *sizes)
{
  g_autofree Cursor *cursors = g_new0 (Cursor, n_kinds);
  g_autoptr (PdLedger) done = pd_ledger_new (sizes->budget);
  Walk self = { pool, sizes->budget, cursors, n_kinds, .done = done };

  for (guint i = 0; i < n_kinds; i++) {
    cursors[i].kind = &kinds[i];
    cursors[i].unit = i == 0 ? 1 : cursors[i - 1].unit * (kinds[i - 1].most + 1);
    mpz_init (cursors[i].later);
    pd_ledger_add_up (kinds[i].die, cursors[i].later);
    self.bits += kinds[i].most * pd_ledger_get_bits (kinds[i].die);
  }

  self.states = g_hash_table_new_full (state_hash, state_equal, state_free, NULL);

  gboolean finished = walk (&self, sizes);

  g_hash_table_unref (self.states);
  for (guint i = 0; i < n_kinds; i++)
    mpz_clear (cursors[i].later);
  return finished ? pd_ledger_finish (done) : NULL;
}
