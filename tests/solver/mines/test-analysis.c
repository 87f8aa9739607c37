/* The best plans, ties, musts, stairs and call counts, each checked against brute force. */

#include "instances.h"
#include "mines/analysis/pd-best-plans.h"
#include "mines/analysis/pd-call-counts.h"
#include "mines/analysis/pd-musts.h"

#define ROUNDS 1500

typedef struct {
  Instance instance;
  PdMines *mines;
  PdPlan *best;
  PdSolveMonitor monitor;
  GRand *random;
} Case;

static guint
get_subset (const PdPlan *plan)
{
  guint subset = 0;

  for (gsize i = 0; i < plan->mines->n; i++)
    subset |= (guint) plan->chosen[i] << i;
  return subset;
}

static int
compare_falling (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a < *(const gint64 *) b) - (*(const gint64 *) a > *(const gint64 *) b);
}

static void
check_best_plans (Case *self)
{
  g_autoptr (GArray) golds = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  guint wanted = g_rand_int_range (self->random, 1, g_rand_boolean (self->random) ? 6 : 200);
  g_autoptr (GArray) plans = pd_plan_list_best (self->best, wanted, PD_FULL_EFFORT, &self->monitor);
  long double counted = 0;
  guint ties = 0;

  for (guint subset = 0; subset < 1U << self->instance.n; subset++) {
    PdStair sum = add_up (&self->instance, subset);

    if (sum.workers <= self->instance.crew) {
      g_array_append_val (golds, sum.gold);
      ties += sum.gold == self->best->gold;
    }
  }

  g_array_sort (golds, compare_falling);
  g_assert_true (pd_plan_count_ties (self->best, PD_FULL_EFFORT, &self->monitor, &counted));
  g_assert_cmpuint ((guint) counted, ==, ties);
  g_assert_cmpuint (plans->len, ==, MIN (wanted, golds->len));
  g_assert_cmpuint (g_array_index (plans, PdRankedPlan, 0).changes->len, ==, 0);

  for (guint k = 0; k < plans->len; k++) {
    const PdRankedPlan *plan = &g_array_index (plans, PdRankedPlan, k);
    guint subset = get_subset (self->best);

    for (guint i = 0; i < plan->changes->len; i++)
      subset ^= 1U << g_array_index (plan->changes, gsize, i);

    PdStair sum = add_up (&self->instance, subset);

    g_assert_true (g_hash_table_add (seen, GUINT_TO_POINTER (subset)));
    g_assert_cmpint (sum.gold, ==, g_array_index (golds, gint64, k));
    g_assert_true (sum.gold == plan->gold && sum.workers == plan->workers &&
                   sum.workers <= self->instance.crew);
  }
}

static void
check_musts (Case *self)
{
  const Instance *instance = &self->instance;
  guint8 *marks = g_new0 (guint8, instance->n);
  guint fixed = 0;
  guint dug = 0;

  for (gsize i = 0; i < instance->n; i++) {
    marks[i] =
        g_rand_int_range (self->random, 0, 3) == 0 ? g_rand_int_range (self->random, 1, 3) : 0;
    fixed |= (guint) (marks[i] != PD_MUST_NOTHING) << i;
    dug |= (guint) (marks[i] == PD_MUST_DIG) << i;
  }

  g_autoptr (PdMusts) musts = pd_musts_new (self->mines, marks);
  gint64 best = try_subsets (instance, instance->crew, fixed, dug);

  g_assert_cmpint (musts->open == NULL, ==, best == NO_PLAN);
  if (musts->open == NULL)
    return;

  g_autoptr (PdPlan) open = pd_mines_solve (musts->open, NULL, NULL, NULL, NULL, NULL);
  g_autoptr (PdPlan) plan = pd_musts_complete (musts, open);

  g_assert_true (plan->gold == best && pd_plan_is_proved (plan) && plan->workers <= instance->crew);
  g_assert_cmpuint (get_subset (plan) & fixed, ==, dug);

  for (gsize i = 0; i < instance->n; i++) {
    PdMust must = g_rand_int_range (self->random, 0, 3);
    guint bit = 1U << i;
    g_autoptr (PdPlan) other = pd_musts_try (musts, i, must, &self->monitor, NULL);

    g_assert_cmpint (other != NULL ? other->gold : NO_PLAN, ==,
                     try_subsets (instance, instance->crew,
                                  must != PD_MUST_NOTHING ? fixed | bit : fixed & ~bit,
                                  must == PD_MUST_DIG ? dug | bit : dug & ~bit));
  }
}

static void
check_staircase (Case *self)
{
  const Instance *instance = &self->instance;
  gboolean sampled = g_rand_int_range (self->random, 0, 4) == 0;
  g_autoptr (PdStaircase) staircase =
      pd_staircase_new (self->best, sampled ? 0 : PD_FULL_EFFORT, &self->monitor, NULL);
  PdStair next = { 0 };

  for (guint subset = 0; subset < 1U << instance->n; subset++) {
    PdStair sum = add_up (instance, subset);

    if (sum.gold > self->best->gold && (next.workers == 0 || sum.workers < next.workers ||
                                        (sum.workers == next.workers && sum.gold > next.gold)))
      next = sum;
  }

  g_assert_cmpint (staircase->reach, >, instance->crew);
  g_assert_cmpint (staircase->next.workers, ==, next.workers);
  g_assert_cmpint (staircase->next.gold, ==, next.gold);

  for (int round = 0; round < 8; round++) {
    gint64 crew = (gint64) (g_rand_double (self->random) * (double) staircase->reach);
    PdStair stair = g_array_index (staircase->stairs, PdStair, pd_staircase_find (staircase, crew));

    g_assert_cmpint (stair.gold, ==, try_subsets (instance, stair.workers, 0, 0));
    if (!staircase->is_sampled) {
      g_assert_cmpint (stair.gold, ==, try_subsets (instance, crew, 0, 0));
      g_assert_cmpint (stair.gold, >, try_subsets (instance, stair.workers - 1, 0, 0));
    }
  }
}

static void
check_calls (Case *self)
{
  g_autoptr (PdOptions) options = pd_options_new ();
  PdCallCounts calls;

  g_assert_true (pd_mines_count_calls (self->mines, &self->monitor, &calls, NULL));
  for (PdMethod method = PD_METHOD_RECURSION; method <= PD_METHOD_MEMO; method++) {
    pd_options_set_method (options, method);

    g_autoptr (PdPlan) plan = pd_mines_solve (self->mines, options, NULL, NULL, NULL, NULL);

    g_assert_cmpuint (plan->calls, ==,
                      method == PD_METHOD_MEMO ? calls.memo : (guint64) calls.plain);
  }
}

/* Small ranges make many ties, and the large scale tries the arithmetic. */
static void
run_cases (gconstpointer check)
{
  g_autoptr (GRand) random = pd_test_new_random ();

  for (int round = 0; round < ROUNDS; round++) {
    Case self = { draw_instance (random, round % 10, round % 3 == 0 ? 4 : 40,
                                 round % 7 == 0 ? 1000000000000000 : 1),
                  .monitor = start_monitor (), .random = random };
    self.mines = pose (&self.instance);
    self.best = pd_mines_solve (self.mines, NULL, NULL, NULL, NULL, NULL);
    ((void (*) (Case *)) check) (&self);
    pd_plan_unref (self.best);
    pd_mines_unref (self.mines);
  }
}

static void
test_many_equal_mines (void)
{
  Instance instance = { 60, .crew = 30 };
  PdSolveMonitor monitor = start_monitor ();
  long double ties = 0;
  PdCallCounts calls;

  for (gsize i = 0; i < instance.n; i++)
    instance.gold[i] = instance.needs[i] = 1;

  g_autoptr (PdMines) mines = pose (&instance);
  g_autoptr (PdPlan) best = pd_mines_solve (mines, NULL, NULL, NULL, NULL, NULL);
  g_autoptr (GArray) plans = pd_plan_list_best (best, PD_MAX_BEST_PLANS, PD_FULL_EFFORT, &monitor);
  g_autoptr (PdMines) roomy = pd_mines_new_part (mines, NULL, instance.n, 60);

  /* 60 choose 30 */
  g_assert_true (pd_plan_count_ties (best, PD_FULL_EFFORT, &monitor, &ties));
  g_assert_cmpuint ((guint64) ties, ==, 118264581564861424);
  g_assert_cmpint (g_array_index (plans, PdRankedPlan, PD_MAX_BEST_PLANS - 1).gold, ==, 30);

  g_assert_false (pd_plan_count_ties (best, 100, &monitor, &ties));
  g_assert_null (pd_plan_list_best (best, PD_MAX_BEST_PLANS, 100, &monitor));

  g_assert_true (pd_mines_count_calls (roomy, &monitor, &calls, NULL));
  g_assert_cmpuint ((guint64) calls.plain, ==, ((guint64) 1 << 60) - 1);
  g_assert_cmpuint (calls.distinct, ==, 60 * 61 / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/analysis/best-plans-and-ties", check_best_plans, run_cases);
  g_test_add_data_func ("/analysis/musts", check_musts, run_cases);
  g_test_add_data_func ("/analysis/staircase", check_staircase, run_cases);
  g_test_add_data_func ("/analysis/calls", check_calls, run_cases);
  g_test_add_func ("/analysis/many-equal-mines", test_many_equal_mines);
  return g_test_run ();
}
