/* Tables of computed values, whose decimals do not fit in 63 bits, against exact brute force. */

#include "mines/analysis/pd-best-plans.h"
#include "mines/analysis/pd-musts.h"
#include "pd-decimal.h"
#include "pd-test.h"

#include <gmp.h>

#define MOST_MINES 9
#define PLACES 34

/* The numbers are in units of 10^-PLACES. A subset has a bit for each mine. */
typedef struct {
  guint n;
  mpz_t gold[1 << MOST_MINES]; /* Of each subset. */
  mpz_t needs[1 << MOST_MINES];
  mpz_t crew;
  guint fixed; /* The mines with a must. */
  guint dug;   /* Those that must be dug. */
} Table;

/* 15 or 17 digits from 10⁻¹⁶ to 10⁸, or a whole number, or else an earlier mine's number or the sum
 * of two, give or take one in some last digit. */
static void
draw_number (GRand *random, mpz_t *numbers, guint mine, gboolean is_whole)
{
  mpz_ptr number = numbers[1 << mine];
  int kind = g_rand_int_range (random, 0, mine > 0 ? 8 : 4);
  int n_digits = g_rand_boolean (random) ? 15 : 17;
  int size = kind == 0 ? g_rand_int_range (random, -15, 1) : g_rand_int_range (random, 0, 9);
  mpz_t unit;

  mpz_init (unit);
  mpz_ui_pow_ui (unit, 10, is_whole ? PLACES : PLACES + size - n_digits);
  if (is_whole) {
    mpz_mul_ui (number, unit, g_rand_int_range (random, 0, 6));
  } else if (kind < 4) {
    mpz_set_ui (number, 0);
    for (int i = 0; i < n_digits; i++) {
      mpz_mul_ui (number, number, 10);
      mpz_add_ui (number, number, g_rand_int_range (random, 0, 10));
    }
    mpz_mul (number, number, unit);
  } else {
    mpz_mul_si (number, unit, g_rand_int_range (random, -1, 2));
    mpz_add (number, number,
             numbers[1 << g_rand_int_range (random, 0, (int) mine) |
                     (kind == 4) << g_rand_int_range (random, 0, (int) mine)]);
    mpz_abs (number, number);
  }
  mpz_clear (unit);
}

static char *
write_number (mpz_srcptr number)
{
  char text[80];

  gmp_snprintf (text, sizeof text, "%Zde-%d", number, PLACES);
  return g_strdup (text);
}

static PdMines *
draw_table (GRand *random, Table *self)
{
  int whole = g_rand_int_range (random, 0, 4);
  g_auto (GStrv) gold = g_new0 (char *, MOST_MINES + 1);
  g_auto (GStrv) needs = g_new0 (char *, MOST_MINES + 1);

  self->n = g_rand_int_range (random, 2, MOST_MINES + 1);
  for (guint i = 0, bit = 1; i < self->n; i++, bit *= 2) {
    draw_number (random, self->gold, i, whole == 0);
    draw_number (random, self->needs, i, whole == 1);
    if (g_rand_int_range (random, 0, 6) == 0)
      mpz_neg (self->gold[bit], self->gold[bit]);
    gold[i] = write_number (self->gold[bit]);
    needs[i] = write_number (self->needs[bit]);

    for (guint subset = 1; subset < bit; subset++) {
      mpz_add (self->gold[bit + subset], self->gold[bit], self->gold[subset]);
      mpz_add (self->needs[bit + subset], self->needs[bit], self->needs[subset]);
    }
  }

  /* Some plan fits exactly, or only just fails to. */
  mpz_set (self->crew, self->needs[g_rand_int_range (random, 0, 1 << self->n)]);
  if (mpz_sgn (self->crew) > 0 && g_rand_boolean (random))
    mpz_sub_ui (self->crew, self->crew, 1);

  g_autofree char *crew = write_number (self->crew);

  return pd_mines_new (self->n, (const char *const *) gold, (const char *const *) needs, crew,
                       NULL);
}

static int
compare_most_gold_first (gconstpointer a, gconstpointer b, gpointer data)
{
  const Table *self = data;

  return mpz_cmp (self->gold[*(const guint *) b], self->gold[*(const guint *) a]);
}

static gboolean
is_allowed (const Table *self, guint subset)
{
  return (subset & self->fixed) == self->dug && mpz_cmp (self->needs[subset], self->crew) <= 0;
}

static GArray *
rank_every_subset (Table *self)
{
  GArray *subsets = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint subset = 0; subset < 1U << self->n; subset++) {
    if (is_allowed (self, subset))
      g_array_append_val (subsets, subset);
  }
  g_array_sort_with_data (subsets, compare_most_gold_first, self);
  return subsets;
}

static gboolean
has_gold_of (const Table *self, guint subset, const GArray *ranked, guint rank)
{
  return mpz_cmp (self->gold[subset], self->gold[g_array_index (ranked, guint, rank)]) == 0;
}

static void
check_total (char *total, mpz_srcptr wanted)
{
  g_autofree char *text = write_number (wanted);

  pd_assert_string (pd_decimal_subtract (total, text), "0");
  g_free (total);
}

/* Returns: the plan's subset */
static guint
check_best (const Table *self, const PdPlan *plan, const GArray *ranked)
{
  guint subset = 0;

  for (guint i = 0; i < self->n; i++) {
    subset |= pd_plan_is_chosen (plan, i) << i;
    if (pd_plan_is_chosen (plan, i) && !(self->dug >> i & 1))
      g_assert_cmpint (mpz_sgn (self->gold[1 << i]), >, 0);
  }

  g_assert_true (pd_plan_is_proved (plan) && is_allowed (self, subset));
  g_assert_true (has_gold_of (self, subset, ranked, 0));
  check_total (pd_plan_dup_gold (plan), self->gold[subset]);
  check_total (pd_plan_dup_bound (plan), self->gold[subset]);
  check_total (pd_plan_dup_workers (plan), self->needs[subset]);
  return subset;
}

static void
check_plans (Table *self, const PdMusts *musts, const GArray *ranked, guint wanted)
{
  PdSolveMonitor monitor = pd_solve_monitor_start (NULL, NULL, NULL, NULL);
  g_autoptr (PdPlan) open = pd_mines_solve (musts->open, NULL, NULL, NULL, NULL, NULL);
  g_autoptr (PdPlan) whole = pd_musts_complete (musts, open);
  guint best = check_best (self, whole, ranked);
  g_autoptr (GArray) plans = pd_plan_list_best (open, wanted, PD_FULL_EFFORT, &monitor);
  gboolean is_listed[1 << MOST_MINES] = { 0 };
  long double counted = 0;
  guint ties = 0;

  g_assert_cmpuint (plans->len, ==, MIN (wanted, ranked->len));
  for (guint k = 0; k < plans->len; k++) {
    const GArray *changes = g_array_index (plans, PdRankedPlan, k).changes;
    guint subset = best;

    for (guint i = 0; i < changes->len; i++)
      subset ^= 1U << musts->places[g_array_index (changes, gsize, i)];
    g_assert_true (is_allowed (self, subset) && !is_listed[subset]);
    g_assert_true (has_gold_of (self, subset, ranked, k));
    is_listed[subset] = TRUE;
  }

  while (ties < ranked->len && has_gold_of (self, best, ranked, ties))
    ties++;
  g_assert_true (pd_plan_count_ties (open, PD_FULL_EFFORT, &monitor, &counted));
  g_assert_cmpuint ((guint) counted, ==, ties);
}

static void
set_must (Table *self, guint mine, PdMust must)
{
  self->fixed = (self->fixed & ~(1U << mine)) | (must != PD_MUST_NOTHING) << mine;
  self->dug = (self->dug & ~(1U << mine)) | (must == PD_MUST_DIG) << mine;
}

static void
check_changed_must (Table *self, const PdMusts *musts, guint mine, PdMust must)
{
  PdSolveMonitor monitor = pd_solve_monitor_start (NULL, NULL, NULL, NULL);
  g_autoptr (PdPlan) plan = pd_musts_try (musts, mine, must, &monitor, NULL);

  set_must (self, mine, must);

  g_autoptr (GArray) ranked = rank_every_subset (self);

  g_assert_cmpint (plan != NULL, ==, ranked->len > 0);
  if (plan != NULL)
    check_best (self, plan, ranked);
}

static void
test_match_brute_force (void)
{
  g_autoptr (GRand) random = pd_test_new_random ();
  g_autofree Table *table = g_new0 (Table, 1);
  int n_rounded = 0;

  mpz_init (table->crew);
  for (guint i = 0; i < 1 << MOST_MINES; i++)
    mpz_inits (table->gold[i], table->needs[i], NULL);

  for (int round = 0; round < 3000; round++) {
    g_autoptr (PdMines) mines = draw_table (random, table);
    guint8 *marks = g_new0 (guint8, table->n);

    table->fixed = table->dug = 0;
    for (guint i = 0; i < table->n && round % 3 == 0; i += 2) {
      marks[i] = g_rand_int_range (random, 0, 3);
      set_must (table, i, marks[i]);
    }

    g_autoptr (PdMusts) musts = pd_musts_new (mines, marks);
    g_autoptr (GArray) ranked = rank_every_subset (table);
    guint mine = g_rand_int_range (random, 0, (int) table->n);

    n_rounded += pd_mines_is_rounded (mines);
    g_assert_cmpint (musts->open != NULL, ==, ranked->len > 0);
    if (musts->open != NULL)
      check_plans (table, musts, ranked, g_rand_int_range (random, 1, round % 2 ? 5 : 40));
    check_changed_must (table, musts, mine, g_rand_int_range (random, 0, 3));
  }

  g_assert_cmpint (n_rounded, >, 2000);
  mpz_clear (table->crew);
  for (guint i = 0; i < 1 << MOST_MINES; i++)
    mpz_clears (table->gold[i], table->needs[i], NULL);
}

/* Half of 60 copies fit. One is better in its last digit, which leaves C(59, 29) ties. */
static void
test_many_ties (void)
{
  const char *gold[60], *needs[60];
  PdSolveMonitor monitor = pd_solve_monitor_start (NULL, NULL, NULL, NULL);
  long double ties = 0;

  for (int i = 0; i < 60; i++) {
    gold[i] = i == 47 ? "1000000.00000000000000000002" : "1000000.00000000000000000001";
    needs[i] = "0.33333333333333333333";
  }

  g_autoptr (PdMines) mines = pd_mines_new (60, gold, needs, "10", NULL);
  g_autoptr (PdPlan) plan = pd_mines_solve (mines, NULL, NULL, NULL, NULL, NULL);

  g_assert_true (pd_plan_is_proved (plan));
  pd_assert_string (pd_plan_dup_gold (plan), "30000000.00000000000000000031");
  g_assert_true (pd_plan_count_ties (plan, PD_FULL_EFFORT, &monitor, &ties));
  g_assert_cmpuint ((guint64) ties, ==, 59132290782430712);
  g_assert_false (pd_plan_count_ties (plan, 10, &monitor, &ties));
}

static void
test_too_long (void)
{
  static const char *const gold[] = { "1000000", "2000000", "2500000", "1e-80" };
  static const char *const needs[] = { "0.33333333333333333333333333",
                                       "0.66666666666666666666666667", "0.9", "1" };
  PdSolveMonitor monitor = pd_solve_monitor_start (NULL, NULL, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (PdMines) mines = pd_mines_new (4, gold, needs, "1", NULL);
  g_autoptr (PdPlan) plan = pd_mines_solve (mines, NULL, NULL, NULL, NULL, NULL);
  g_autofree char *bound = pd_plan_dup_bound (plan);

  /* The first two fit exactly, but not once rounded up. The bound must still allow for them. */
  g_assert_false (pd_plan_is_proved (plan));
  pd_assert_string (pd_plan_dup_gold (plan), "2500000");
  g_assert_cmpfloat (g_ascii_strtod (bound, NULL), >=, 3000000);
  g_assert_null (pd_mines_prove (mines, &monitor, &error));
  pd_assert_refused (error, "long decimals");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/unrounded/match-brute-force", test_match_brute_force);
  g_test_add_func ("/unrounded/many-ties", test_many_ties);
  g_test_add_func ("/unrounded/too-long", test_too_long);
  return g_test_run ();
}
