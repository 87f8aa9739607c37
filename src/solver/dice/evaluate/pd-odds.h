/* The structure of PdOdds, and helpers for the solver's methods and the views. Not installed. */

#pragma once

#include "dice/syntax/pd-roll.h"
#include "pd-solve-monitor.h"

#include <gmp.h>

/* The possible totals in ascending order, each with the number of ways to roll it. */
struct _PdOdds {
  gsize n;
  gint64 *totals;
  mpz_t *ways;
  mpz_t out_of;
  mpq_t mean;
  mpq_t variance;
  mpq_t at_depth; /* The chance that some die explodes as often as the depth allows. */
  mpq_t at_cap;   /* The chance that some rounds() gives PD_MAX_ROUNDS. */
  guint64 rolls;  /* For an estimate, how many real rolls its ways come from. 0 if it is exact. */
  PdRoll *roll;   /* NULL for a difference. */
  double seconds; /* The estimated time that counting them took. */
};

/* Returns: (transfer full): odds for the @n totals from @lowest up, each with 0 ways */
PdOdds *pd_odds_new (gint64 lowest, gsize n);

/* Computes `out_of`, `mean` and `variance` from the ways, unless @monitor stops it. */
void pd_odds_compute_moments (PdOdds *self, PdSolveMonitor *monitor);

/* Records in @options the memory and time that @self used. Rolls that are then solved with @options
 * get only what is left of the limits. */
PD_EXPORT void pd_odds_record_usage (const PdOdds *self, PdOptions *options);

/* Fails if the totals of @self stand for named outcomes, which cannot be compared. */
PD_EXPORT gboolean pd_odds_ensure_numbers (const PdOdds *self, GError **error);

/* Returns: the index of the first total that is at least @total, or `n` */
PD_EXPORT gsize pd_odds_search (const PdOdds *self, gint64 total);

/* The greatest common divisor of the gaps between the totals, which is 0 for one total. */
PD_EXPORT guint64 pd_odds_find_step (const PdOdds *self);

/* Orders two gint64, for qsort(). The second sorts an array of them and removes any repeats. */
int pd_totals_compare (gconstpointer a, gconstpointer b);
PD_EXPORT void pd_totals_sort_distinct (GArray *totals);

/* Term j of the formula, (−1)ʲ C(dice, j) C(top, dice − 1), without its sign. */
typedef struct {
  guint64 top;
  mpz_t which;     /* C(dice, j) */
  mpz_t unbounded; /* C(top, dice − 1) */
  mpz_t product;
} PdFormulaTerm;

/* The terms that count the ways for a plain roll to make @total, up to @most of them: 3003 and 405
 * for 15 on 9d4. @n_terms gets how many there are in all, which is 0 for a total out of range.
 *
 * Returns: (transfer full) (element-type PdFormulaTerm) */
PD_EXPORT GArray *pd_roll_list_terms (const PdRoll *self, gint64 total, guint most, guint *n_terms);

/* The methods for a plain roll of at least one die with at least two sides. Each fills in the ways
 * of @odds. It returns FALSE with @error set if the roll is too large for it, and returns TRUE
 * early if @monitor stops it. */
gboolean pd_dice_by_enumeration (const PdRoll *roll, PdOdds *odds, PdSolveMonitor *monitor,
                                 GError **error);
gboolean pd_dice_by_formula (const PdRoll *roll, PdOdds *odds, PdSolveMonitor *monitor,
                             GError **error);
gboolean pd_dice_by_recurrence (const PdRoll *roll, PdOdds *odds, PdSolveMonitor *monitor,
                                GError **error);

/* Returns: (transfer full): a string to release with g_free(), unlike those that GMP allocates */
PD_EXPORT char *pd_integer_to_string (const mpz_t integer);
PD_EXPORT char *pd_fraction_to_string (const mpq_t fraction);

/* The ratio of two integers of any length, to about 15 digits. */
PD_EXPORT double pd_ratio_estimate (const mpz_t numerator, const mpz_t denominator);

/* Returns: −∞ for 0 */
PD_EXPORT double pd_integer_log2 (const mpz_t integer);

static inline void
pd_integer_clear (mpz_t *integer)
{
  mpz_clear (*integer);
}

static inline void
pd_fraction_clear (mpq_t *fraction)
{
  mpq_clear (*fraction);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (mpz_t, pd_integer_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (mpq_t, pd_fraction_clear)
