/* The evaluator's working form of a distribution: the possible totals, each with its ways.
 *
 * Only possible totals are stored, so far-apart faces cost nothing. A ledger is filled through
 * pd_ledger_at(), then finished, and never changes after that. Its ways may add up to less than
 * `out_of`, when it stands for only some of the ways a roll can go.
 *
 * Each function that makes a ledger returns a new reference, or NULL with the budget's error set.
 */

#pragma once

#include "pd-budget.h"
#include "pd-dice.h"

typedef struct {
  PdBudget *budget;
  gsize n;
  PdValue *totals; /* Rising, once finished. */
  mpz_t *ways;
  mpz_t out_of;
  gboolean fractional; /* Some total is not whole. */

  gsize capacity;
  guint32
      *index;    /* A hash table of positions plus 1, made when a total first comes out of order. */
  gsize n_slots; /* In `index`: a power of two. */
  double bytes;
} PdLedger;

PdLedger *pd_ledger_new (PdBudget *budget);
PdLedger *pd_ledger_new_constant (PdBudget *budget, PdValue total);
PdLedger *pd_ledger_ref (PdLedger *self);
void pd_ledger_unref (PdLedger *self);

/* Returns: the ways of @total, to add to. Valid until the next call. */
mpz_ptr pd_ledger_at (PdLedger *self, PdValue total);

/* Sorts the totals and forgets those with no ways. Returns: a new reference to @self */
PdLedger *pd_ledger_finish (PdLedger *self);

/* Adds @factor times the ways of @from to @self, with each total raised by @shift. */
gboolean pd_ledger_pour (PdLedger *self, const PdLedger *from, gint64 shift, const mpz_t factor);

/* Puts @next in place of *@self. Returns: whether there is one */
gboolean pd_ledger_replace (PdLedger **self, PdLedger *next);

void pd_ledger_add_up (const PdLedger *self, mpz_t ways);

/* No count is longer than this. */
double pd_ledger_get_bits (const PdLedger *self);

/* For whole totals: the greatest common divisor of the gaps between them, which is 0 for one total,
 * and how many of those steps the @index-th is above the first. */
guint64 pd_ledger_find_step (const PdLedger *self);
guint64 pd_ledger_count_steps (const PdLedger *self, gsize index, guint64 step);

PdLedger *pd_ledger_from_odds (PdBudget *budget, const PdOdds *odds);

/* Moves the ways of @self, which nothing else may still use, into odds that are not summed up. */
PdOdds *pd_ledger_to_odds (PdLedger *self);

/* An operator on one roll or on two independent rolls, and the sum of @times separate rolls. */
PdLedger *pd_ledger_map (PdNodeKind kind, const PdLedger *a);
PdLedger *pd_ledger_combine (PdNodeKind kind, const PdLedger *a, const PdLedger *b);
PdLedger *pd_ledger_compare (PdRelation relation, const PdLedger *a, const PdLedger *b);
PdLedger *pd_ledger_repeat (PdLedger *a, gint64 times);

/* The sum of two rolls whose whole totals are all multiples of @step apart, and what it costs for
 * @n and @m steps with counts of @bits bits in the result. */
PdLedger *pd_ledger_convolve (const PdLedger *a, const PdLedger *b, guint64 step);
double pd_cost_of_convolving (double n, double m, double bits);

/* The sum of plain dice of any sizes, some of them subtracted. */
typedef struct {
  gint64 dice;
  gint64 sides;
  gboolean subtracted;
} PdHandful;

PdLedger *pd_ledger_plain_dice (PdBudget *budget, const PdHandful *handfuls, guint n);

/* A pool of @n_kinds kinds of die. Each total of `sizes` is one way to make up the pool: a number
 * whose digit i, in the base `most` + 1 of kind i, says how many dice are of that kind. */
typedef struct {
  const PdLedger *die;
  gint64 most;
} PdDieKind;

/* Each returns the total of the dice that @pool keeps. The first leaves `out_of` to the caller. */
PdLedger *pd_ledger_keep (const PdPool *pool, const PdDieKind *kinds, guint n_kinds,
                          const PdLedger *sizes);
PdLedger *pd_ledger_keep_plain (PdBudget *budget, gint64 dice, gint64 lowest, gint64 sides,
                                gint64 kept, gboolean highest);

/* How often a die may explode. If `short_of_it`, the ways in which one explodes that often are left
 * out, and the depth is at least 1. */
typedef struct {
  guint depth;
  gboolean short_of_it;
} PdDepth;

PdLedger *pd_ledger_dice (PdBudget *budget, const PdDie *die, gint64 count, PdDepth depth);
PdLedger *pd_ledger_group (const PdPool *pool, PdLedger *const *members);

/* The ways in which none of @count dice reaches @depth, as a ledger of one total. */
PdLedger *pd_ledger_short_dice (PdBudget *budget, const PdDie *die, gint64 count, guint depth);

/* The totals of a tree that reads no name from outside. */
PdLedger *pd_evaluate (PdBudget *budget, const PdNode *root, PdDepth depth);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdLedger, pd_ledger_unref)
