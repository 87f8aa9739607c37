/* The evaluator's working form of a probability distribution: the possible totals, each with the
 * number of ways to roll it.
 *
 * Only possible totals are stored, so gaps between them cost nothing. A distribution is filled
 * through pd_distribution_at(), then finished, and never changes after that. Its ways add up to
 * less than `out_of` if it covers only some of the outcomes of a roll.
 *
 * Each function that makes a distribution returns a new reference, or NULL with the limiter's error
 * set. */

#pragma once

#include "pd-limiter.h"
#include "pd-odds.h"

typedef struct {
  PdLimiter *limiter;
  gsize n;
  PdValue *totals; /* In ascending order, once finished. */
  mpz_t *ways;
  mpz_t out_of;
  gboolean fractional; /* Some total is not whole. */

  gsize capacity;
  guint32 *index; /* Positions plus 1, hashed by total. NULL while totals arrive in order. */
  gsize n_slots;  /* In `index`: a power of two. */
  double bytes;
} PdDistribution;

PdDistribution *pd_distribution_new (PdLimiter *limiter);
PdDistribution *pd_distribution_new_constant (PdLimiter *limiter, PdValue total);
PdDistribution *pd_distribution_ref (PdDistribution *self);
void pd_distribution_unref (PdDistribution *self);

/* Returns: an unfinished distribution of @n totals from @lowest up, @step apart, with 0 ways each
 */
PdDistribution *pd_distribution_new_range (PdLimiter *limiter, gint64 lowest, guint64 step,
                                           gsize n);

/* Returns: the ways of @total, which the caller may change. A new total starts with 0. The pointer
 *   is valid until the next call. */
mpz_ptr pd_distribution_at (PdDistribution *self, PdValue total);

/* Sorts the totals and removes those with no ways. Returns: a new reference to @self */
PdDistribution *pd_distribution_finish (PdDistribution *self);

/* Adds @factor times the ways of @from to @self, with each total raised by @shift. */
gboolean pd_distribution_add_weighted (PdDistribution *self, const PdDistribution *from,
                                       gint64 shift, const mpz_t factor);

/* Adds @weight times the chances of @part to @self, whose `out_of` is the common denominator of the
 * parts so far. The caller finally multiplies that by the sum of the weights. */
gboolean pd_distribution_mix (PdDistribution *self, const PdDistribution *part, const mpz_t weight);

/* Unrefs *@self and stores @next there. Returns: whether @next is not NULL */
gboolean pd_distribution_replace (PdDistribution **self, PdDistribution *next);

void pd_distribution_sum_ways (const PdDistribution *self, mpz_t ways);

/* For whole totals: whether the two have the same ways, and whether the totals of one are
 * consecutive and equally likely. */
gboolean pd_distribution_equal (const PdDistribution *a, const PdDistribution *b);
gboolean pd_distribution_is_range (const PdDistribution *self);

/* Returns: log₂ of `out_of`, which bounds the length of every count */
double pd_distribution_get_bits (const PdDistribution *self);

/* For whole totals: the greatest common divisor of the gaps between them, which is 0 for one total,
 * and how many of those steps the @index-th is above the first. */
guint64 pd_distribution_find_step (const PdDistribution *self);
guint64 pd_distribution_count_steps (const PdDistribution *self, gsize index, guint64 step);

PdDistribution *pd_distribution_from_odds (PdLimiter *limiter, const PdOdds *odds);

/* Moves the ways of @self into new odds, so @self must not be shared. The caller fills in their
 * `out_of`, `mean` and `variance`. */
PdOdds *pd_distribution_to_odds (PdDistribution *self);

/* A unary operator on one roll, a binary operator or a comparison on two independent rolls, and the
 * sum of @times independent rolls, which is at least one. */
PdDistribution *pd_distribution_map (PdNodeKind kind, const PdDistribution *a);
PdDistribution *pd_distribution_combine (PdNodeKind kind, const PdDistribution *a,
                                         const PdDistribution *b);
PdDistribution *pd_distribution_compare (PdRelation relation, const PdDistribution *a,
                                         const PdDistribution *b);
PdDistribution *pd_distribution_repeat (PdDistribution *a, gint64 times);

/* How many rolls of @once it takes until their sum reaches @target, which is at least 1. */
PdDistribution *pd_distribution_rounds (PdDistribution *once, gint64 target,
                                        gboolean only_below_cap);

/* The number of multisets of @size faces out of @faces. It stops early once that exceeds @most. */
double pd_count_multisets (gint64 size, gsize faces, double most);

/* The sum of two rolls whose totals are whole and multiples of @step apart. The second estimates
 * its time, for rolls that span @n and @m steps and a result with counts of @bits bits. */
PdDistribution *pd_distribution_convolve (const PdDistribution *a, const PdDistribution *b,
                                          guint64 step);
double pd_cost_of_convolving (double n, double m, double bits);

/* One NdS term of a sum of plain dice. */
typedef struct {
  gint64 dice;
  gint64 sides;
  gboolean subtracted;
} PdDiceTerm;

PdDistribution *pd_distribution_plain_dice (PdLimiter *limiter, const PdDiceTerm *terms, guint n);

/* One kind of die in a pool, and the most dice of that kind that the pool can have. */
typedef struct {
  PdDistribution *die;
  gint64 most;
} PdDieKind;

/* Fills in @kinds, which start as zeros, with the different dice among the @n @members.
 *
 * Returns: how many there are */
guint pd_die_kinds_collect (PdDieKind *kinds, PdDistribution *const *members, guint n);

/* The total of the dice that @pool keeps. The caller sets the result's `out_of`.
 *
 * Each total of @sizes is one possible make-up of the pool, as a mixed-radix number. Its digit i
 * has the base `most` + 1 of kind i, and is the number of dice of that kind. */
PdDistribution *pd_distribution_keep (const PdPool *pool, const PdDieKind *kinds, guint n_kinds,
                                      const PdDistribution *sizes);

/* The same for a pool with the `most` dice of each kind. It sets `out_of` too. */
PdDistribution *pd_distribution_keep_fixed (const PdPool *pool, const PdDieKind *kinds,
                                            guint n_kinds);

/* The total of the @kept highest or lowest of @dice dice, whose @sides faces start at @lowest. */
PdDistribution *pd_distribution_keep_plain (PdLimiter *limiter, gint64 dice, gint64 lowest,
                                            gint64 sides, gint64 kept, gboolean highest);

/* How often a die may explode. If `only_below` is set, outcomes in which a die explodes `depth`
 * times are left out, and `depth` must be at least 1. `only_below_cap` likewise leaves out those in
 * which rounds() gives PD_MAX_ROUNDS. */
typedef struct {
  guint depth;
  gboolean only_below;
  gboolean only_below_cap;
} PdDepthLimit;

static inline gboolean
pd_depth_limit_leaves_out (PdDepthLimit self, const PdNode *node)
{
  return (self.only_below && node->explodes) || (self.only_below_cap && node->capped);
}

/* The face of one die, after its rerolls and any explosions that add to the same die. */
PdDistribution *pd_distribution_die (PdLimiter *limiter, const PdDie *die, PdDepthLimit depth);

/* A pool whose explosions add dice: some dice with the faces that explode, and some with the rest.
 */
typedef struct {
  PdDieKind kinds[2];
  PdDistribution *sizes; /* As for pd_distribution_keep(). */
} PdExtraDice;

gboolean pd_extra_dice_init (PdExtraDice *self, PdLimiter *limiter, const PdDie *die, gint64 count,
                             PdDepthLimit depth);
void pd_extra_dice_clear (PdExtraDice *self);

/* The total of @count dice or of a group, with all the modifiers of its pool. */
PdDistribution *pd_distribution_dice (PdLimiter *limiter, const PdDie *die, gint64 count,
                                      PdDepthLimit depth);
PdDistribution *pd_distribution_group (const PdPool *pool, PdDistribution *const *members);

/* The ways in which none of @count dice explodes @depth times, as a distribution with one total. */
PdDistribution *pd_distribution_dice_below_depth (PdLimiter *limiter, const PdDie *die,
                                                  gint64 count, guint depth);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdDistribution, pd_distribution_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PdExtraDice, pd_extra_dice_clear)
