/* Every kind of table against brute force, cell by cell. */

#include "mines/recurrence/pd-bottom-up.h"
#include "mines/recurrence/pd-tiles.h"
#include "mines/recurrence/pd-top-down.h"
#include "pd-test.h"
#include "portfolios.h"

#define ROUNDS 1500
#define MOST_MINES 4
#define MOST_LIMIT 7
#define N_GROUPS 2

/* The first `n_sums` limits add up amounts. Any other is one from each group. */
typedef struct {
  PdPortfolio *portfolio;
  gboolean counts;
  guint n_sums;
  PdRecurrence *recurrence;
} Case;

static GStrv
draw_numbers (GRand *random, gsize n, int least, int most)
{
  GStrv texts = g_new0 (char *, n + 1);

  for (gsize i = 0; i < n; i++)
    texts[i] = g_strdup_printf ("%d", g_rand_int_range (random, least, most + 1));
  return texts;
}

static void
add_sum (PdPortfolio *portfolio, GRand *random, int most_need, int most_limit,
         PdLimitRelation relation)
{
  g_auto (GStrv) needs = draw_numbers (random, portfolio->n, 0, most_need);
  g_auto (GStrv) number = draw_numbers (random, 1, most_limit / 4 + 1, most_limit);

  g_assert_true (pd_portfolio_add_limit (portfolio, (const char *const *) needs, NULL, relation,
                                         number[0], NULL));
}

/* Whether any number of copies of @mine still leaves a best plan, or a count. */
static gboolean
may_be_unbounded (const Case *self, gsize mine)
{
  const PdPortfolio *portfolio = self->portfolio;

  for (guint i = 0; i < self->n_sums; i++) {
    if (portfolio->limits[i].relation != PD_LIMIT_AT_LEAST &&
        portfolio->limits[i].amounts[mine] > 0)
      return TRUE;
  }
  return !self->counts && portfolio->gold[mine] * pd_portfolio_get_sign (portfolio) <= 0;
}

static Case
draw_case (GRand *random)
{
  gsize n = g_rand_int_range (random, 0, MOST_MINES + 1);
  int goal = g_rand_int_range (random, 0, 3);
  int kind = g_rand_int_range (random, 0, 4);
  g_auto (GStrv) gold = draw_numbers (random, n, -1, 4);
  Case self = { pd_portfolio_new (n, (const char *const *) gold, goal % 2, NULL), goal == 2,
                g_rand_int_range (random, 1, 3) };
  int groups[MOST_MINES];

  for (guint i = 0; i < self.n_sums; i++)
    add_sum (self.portfolio, random, 3, i == 0 ? MOST_LIMIT : 5,
             g_rand_boolean (random) ? PD_LIMIT_AT_MOST : g_rand_int_range (random, 1, 3));

  for (gsize i = 0; i < n; i++) {
    int own_kind = kind == 3 ? g_rand_int_range (random, 0, 3) : kind;

    if (own_kind == 1)
      pd_portfolio_set_copies (self.portfolio, i, g_rand_int_range (random, 0, 7));
    else if (own_kind == 2 && may_be_unbounded (&self, i))
      pd_portfolio_set_copies (self.portfolio, i, PD_ANY_COPIES);
    if (g_rand_int_range (random, 0, 12) == 0)
      pd_portfolio_set_must (self.portfolio, i, g_rand_int_range (random, 1, 3));
    groups[i] = i < N_GROUPS ? (int) i : g_rand_int_range (random, PD_NO_GROUP, N_GROUPS);
  }

  if (n >= N_GROUPS && g_rand_int_range (random, 0, 3) == 0)
    pd_portfolio_add_limit (self.portfolio, NULL, groups,
                            g_rand_boolean (random) ? PD_LIMIT_AT_MOST : PD_LIMIT_EXACTLY, "1",
                            NULL);
  return self;
}

/* Counts through the plans, as an odometer does. No useful plan has more copies than this. */
static gboolean
next_plan (const PdPortfolio *portfolio, gint64 *copies)
{
  for (gsize i = 0; i < portfolio->n; i++) {
    if (++copies[i] <= MIN (portfolio->copies[i], MOST_LIMIT + 1))
      return TRUE;
    copies[i] = 0;
  }
  return FALSE;
}

static gboolean
compare (PdLimitRelation relation, gint64 sum, gint64 number)
{
  return relation == PD_LIMIT_AT_MOST    ? sum <= number
         : relation == PD_LIMIT_AT_LEAST ? sum >= number
                                         : sum == number;
}

static gint64
add_gold (const Case *self, const gint64 *copies)
{
  gint64 gold = 0;

  for (gsize i = 0; i < self->portfolio->n; i++)
    gold += (gint64) self->portfolio->gold[i] * copies[i];
  return gold;
}

static gint64
take_plan (const Case *self, gint64 so_far, gint64 gold)
{
  if (self->counts)
    return so_far + 1;
  if (so_far == PD_UNREACHABLE)
    return gold;
  return self->portfolio->goal == PD_GOAL_MOST ? MAX (so_far, gold) : MIN (so_far, gold);
}

/* Whether @extra, the copies beyond those of the musts, are a plan for the first @n_rows rows. */
static gboolean
is_plan_for_rows (const Case *self, const gint64 *extra, gsize n_rows)
{
  const PdPortfolio *portfolio = self->portfolio;
  gboolean is_in_rows[MOST_MINES] = { FALSE };

  for (gsize i = 1; i <= n_rows; i++) {
    PdRecurrenceRow row = pd_recurrence_get_row (self->recurrence, i);
    gsize first = pd_recurrence_get_item (self->recurrence, row.first_item).mine;
    int group = portfolio->n_limits > self->n_sums ? portfolio->limits[self->n_sums].groups[first]
                                                   : PD_NO_GROUP;

    for (gsize k = 0; k < row.n_items; k++)
      is_in_rows[pd_recurrence_get_item (self->recurrence, row.first_item + k).mine] = TRUE;
    if (group != PD_NO_GROUP &&
        !compare (portfolio->limits[self->n_sums].relation,
                  (gint64) add_group (portfolio, self->n_sums, group, extra), 1))
      return FALSE;
  }

  for (gsize i = 0; i < portfolio->n; i++) {
    if (extra[i] >
        (is_in_rows[i] ? portfolio->copies[i] - (portfolio->musts[i] == PD_MUST_DIG) : 0))
      return FALSE;
  }
  return TRUE;
}

static gint64 *
fill_by_brute_force (const Case *self, gint64 n_columns)
{
  const PdRecurrence *recurrence = self->recurrence;
  const PdLimit *limits = self->portfolio->limits;
  gint64 *table = g_new0 (gint64, (recurrence->n_rows + 1) * n_columns);
  gint64 extra[MOST_MINES] = { 0 };

  for (gsize k = 0; !self->counts && k < (recurrence->n_rows + 1) * n_columns; k++)
    table[k] = PD_UNREACHABLE;

  do {
    gint64 w = (gint64) add_group (self->portfolio, 0, 0, extra);
    gint64 v = self->n_sums > 1 ? (gint64) add_group (self->portfolio, 1, 0, extra) : 0;

    if (w > MOST_LIMIT && limits[0].relation != PD_LIMIT_AT_LEAST)
      continue;

    for (gsize row = 0; row <= recurrence->n_rows; row++) {
      gboolean is_plan = is_plan_for_rows (self, extra, row);

      for (gint64 column = 0; is_plan && column < n_columns; column++) {
        PdCellIndex cell = pd_recurrence_get_cell (recurrence, row, column);
        gint64 *value = &table[row * n_columns + column];

        if (compare (limits[0].relation, w, cell.w) &&
            (self->n_sums == 1 || compare (limits[1].relation, v, cell.v)))
          *value = take_plan (self, *value, add_gold (self, extra));
      }
    }
  } while (next_plan (self->portfolio, extra));

  return table;
}

static guint64
count_calls (const PdRecurrence *recurrence, PdCellIndex cell)
{
  PdCandidateIter iter = pd_recurrence_iterate (recurrence, cell);
  PdCellCandidate candidate;
  guint64 n = cell.row > 0;

  while (pd_candidate_iter_next (&iter, &candidate))
    n += count_calls (recurrence, candidate.source);
  return n;
}

/* Every way of filling or evaluating gives @wanted. */
static void
check_methods (PdRecurrence *recurrence, const gint64 *wanted)
{
  PdSolveMonitor monitor = pd_solve_monitor_start (NULL, NULL, NULL, NULL);
  PdCellIndex last = pd_recurrence_get_last_cell (recurrence);
  gint64 n_cells = pd_recurrence_get_offset (recurrence, last) + 1;
  g_autofree gint64 *by_rule = pd_recurrence_fill_table (recurrence);
  g_autoptr (PdTiles) tiles = pd_tiles_new (recurrence, &monitor, NULL);
  g_autofree gint64 *by_tiles = pd_tiles_read (tiles, (PdCellIndex){ 0 }, last);
  g_autofree PdCellWorking *workings = pd_tiles_read_workings (tiles, (PdCellIndex){ 0 }, last);

  for (gint64 k = 0; k < n_cells; k++) {
    g_assert_cmpint (by_rule[k], ==, wanted[k]);
    g_assert_cmpint (by_tiles[k], ==, wanted[k]);
    g_assert_cmpint (workings[k].value, ==, wanted[k]);
    g_assert_true (wanted[k] == PD_UNREACHABLE ||
                   (wanted[k] >= tiles->least && wanted[k] <= tiles->most));
  }

  for (int keeps = FALSE; keeps <= TRUE; keeps++) {
    g_autoptr (PdTopDown) recursion = pd_top_down_new (recurrence, keeps);
    gint64 values[2];

    g_assert_true (pd_bottom_up_solve (recurrence, keeps, &monitor, &values[0]));
    g_assert_true (pd_top_down_evaluate (recursion, last, &monitor, &values[1]));
    g_assert_cmpint (values[0], ==, wanted[n_cells - 1]);
    g_assert_cmpint (values[1], ==, wanted[n_cells - 1]);
    if (keeps)
      g_assert_cmpuint ((guint64) pd_top_down_count_calls (recursion).plain, ==,
                        count_calls (recurrence, last));
  }
}

/* Each step of the walk is a winner, and together they take the copies of the plan. */
static void
check_walk (const Case *self, const PdRecurrence *recurrence, const gint64 *table,
            const gint64 *copies)
{
  gint64 left[MOST_MINES] = { 0 };

  for (gsize i = 0; i < self->portfolio->n; i++)
    left[i] = copies[i] - (self->portfolio->musts[i] == PD_MUST_DIG);

  g_autoptr (GArray) walk = pd_recurrence_walk_back (recurrence, left);

  for (guint k = 0; k < walk->len; k++) {
    PdWalkStep step = g_array_index (walk, PdWalkStep, k);
    PdRowItem item = pd_recurrence_get_item (recurrence, step.candidate.item);

    g_assert_cmpint (
        table[pd_recurrence_get_offset (recurrence, step.cell)], ==,
        pd_add_gain (table[pd_recurrence_get_offset (recurrence, step.candidate.source)],
                     step.candidate.gain));
    left[item.mine] -= step.candidate.copies * item.bundle;
  }

  /* Endless copies that change nothing have no step. */
  for (gsize i = 0; i < self->portfolio->n; i++)
    g_assert_true (left[i] == 0 ||
                   (self->portfolio->copies[i] == PD_ANY_COPIES && self->portfolio->gold[i] == 0));
}

static gint64
solve_by_brute_force (const Case *self)
{
  gint64 copies[MOST_MINES] = { 0 };
  gint64 answer = self->counts ? 0 : PD_UNREACHABLE;

  do {
    if (obeys (self->portfolio, copies))
      answer = take_plan (self, answer, add_gold (self, copies));
  } while (next_plan (self->portfolio, copies));
  return answer;
}

/* The last cell is the @answer, and every plan that ties for it can be walked back. */
static void
check_answer (const Case *self, const PdRecurrence *recurrence, gint64 answer)
{
  g_autofree gint64 *table = pd_recurrence_fill_table (recurrence);
  gint64 copies[MOST_MINES] = { 0 };

  g_assert_cmpint (
      table[pd_recurrence_get_offset (recurrence, pd_recurrence_get_last_cell (recurrence))] +
          recurrence->musts_gold,
      ==, answer);
  do {
    if (!self->counts && add_gold (self, copies) == answer && obeys (self->portfolio, copies))
      check_walk (self, recurrence, table, copies);
  } while (next_plan (self->portfolio, copies));
}

static void
test_every_kind_matches_brute_force (void)
{
  g_autoptr (GRand) random = pd_test_new_random ();
  int n_solved = 0;

  for (int round = 0; round < ROUNDS; round++) {
    Case self = draw_case (random);
    g_autoptr (PdPortfolio) portfolio = self.portfolio;
    g_autoptr (PdRecurrence) recurrence = pd_recurrence_new (portfolio, self.counts, NULL);
    gint64 answer = solve_by_brute_force (&self);
    gboolean has_plan = answer != (self.counts ? 0 : PD_UNREACHABLE);

    self.recurrence = recurrence;
    if (recurrence == NULL) {
      g_assert_false (has_plan);
      continue;
    }

    g_autofree gint64 *table =
        fill_by_brute_force (&self, (gint64) pd_recurrence_count_columns (recurrence));

    check_methods (recurrence, table);
    if (!has_plan)
      continue;

    g_autoptr (PdRecurrence) bundled =
        self.counts ? NULL : pd_recurrence_new_bundled (recurrence, NULL);

    check_answer (&self, recurrence, answer);
    if (bundled != NULL && bundled->has_bundles)
      check_answer (&self, bundled, answer);
    n_solved++;
  }

  g_assert_cmpint (n_solved, >, ROUNDS / 3);
}

/* A part of a table is refilled from only as far to the left as its rows reach. */
static void
test_any_part_of_a_wide_table (void)
{
  g_autoptr (GRand) random = pd_test_new_random ();
  PdSolveMonitor monitor = pd_solve_monitor_start (NULL, NULL, NULL, NULL);

  for (int round = 0; round < 60; round++) {
    g_auto (GStrv) gold = draw_numbers (random, 8, -9, 99);
    g_autoptr (PdPortfolio) portfolio =
        pd_portfolio_new (8, (const char *const *) gold, round % 2, NULL);

    add_sum (portfolio, random, 6, 300, round / 2 % 3);
    if (round % 5 == 0)
      add_sum (portfolio, random, 2, 6, PD_LIMIT_AT_MOST);
    if (round % 4 == 0)
      pd_portfolio_add_limit (portfolio, NULL, (int[]){ 0, 1, 0, 1, 1, -1, -1, -1 },
                              PD_LIMIT_AT_MOST, "1", NULL);
    for (gsize i = 0; i < 8; i++)
      pd_portfolio_set_copies (portfolio, i, g_rand_int_range (random, 1, 16));

    g_autoptr (PdRecurrence) recurrence = pd_recurrence_new (portfolio, round % 7 == 0, NULL);
    g_autoptr (PdTiles) tiles = pd_tiles_new (recurrence, &monitor, NULL);
    g_autofree gint64 *table = pd_recurrence_fill_table (recurrence);

    for (int k = 0; k < 20; k++) {
      PdCellIndex cell =
          pd_recurrence_get_cell (recurrence, g_rand_int_range (random, 0, (int) tiles->n_rows),
                                  g_rand_int_range (random, 0, (int) tiles->n_columns));
      g_autofree gint64 *value = pd_tiles_read (tiles, cell, cell);
      g_autofree PdCellWorking *working = pd_tiles_read_workings (tiles, cell, cell);
      gboolean keeps_winner = cell.row == 0 || *value == pd_combine_start (recurrence->combine) ||
                              recurrence->combine == PD_COMBINE_SUM;

      g_assert_cmpint (*value, ==, table[pd_recurrence_get_offset (recurrence, cell)]);
      g_assert_cmpint (working->value, ==, *value);
      for (guint i = 0; i < working->n_kept; i++)
        keeps_winner |= pd_cell_working_wins (working, recurrence->combine, i);
      g_assert_true (keeps_winner);
    }
  }
}

/* Row i counts the subsets of i mines that fit a crew of w, which for w ≥ i is 2^i. */
static void
test_counts_stop_and_do_not_wrap (void)
{
  PdSolveMonitor monitor = pd_solve_monitor_start (NULL, NULL, NULL, NULL);
  g_autoptr (PdPortfolio) portfolio = pd_portfolio_new (70, NULL, PD_GOAL_MOST, NULL);

  pd_portfolio_add_limit (portfolio, NULL, NULL, PD_LIMIT_AT_MOST, "70", NULL);

  g_autoptr (PdRecurrence) recurrence = pd_recurrence_new (portfolio, TRUE, NULL);
  g_autoptr (PdTiles) tiles = pd_tiles_new (recurrence, &monitor, NULL);
  g_autofree gint64 *column =
      pd_tiles_read (tiles, (PdCellIndex){ 0, 70 }, (PdCellIndex){ 70, 70 });

  for (int i = 0; i <= 70; i++)
    g_assert_cmpint (column[i], ==, i < 63 ? G_GINT64_CONSTANT (1) << i : PD_TOO_MANY);
}

static void
test_bundles_double (void)
{
  static const gint64 wanted[] = { 1, 2, 4, 6 };
  g_autoptr (PdPortfolio) portfolio = pd_portfolio_new (1, NULL, PD_GOAL_MOST, NULL);

  pd_portfolio_add_limit (portfolio, NULL, NULL, PD_LIMIT_AT_MOST, "5", NULL);
  pd_portfolio_set_copies (portfolio, 0, 13);

  g_autoptr (PdRecurrence) recurrence = pd_recurrence_new (portfolio, FALSE, NULL);
  g_autoptr (PdRecurrence) bundled = pd_recurrence_new_bundled (recurrence, NULL);

  g_assert_cmpuint (bundled->n_rows, ==, G_N_ELEMENTS (wanted));
  for (gsize i = 0; i < bundled->n_rows; i++)
    g_assert_cmpint (pd_recurrence_get_item (bundled, i).bundle, ==, wanted[i]);
}

static void
test_a_limit_on_no_mine_can_be_the_dimension (void)
{
  g_autoptr (PdPortfolio) portfolio = pd_portfolio_new (2, NULL, PD_GOAL_MOST, NULL);

  pd_portfolio_add_limit (portfolio, NULL, (int[]){ 0, 1 }, PD_LIMIT_AT_MOST, "1", NULL);
  pd_portfolio_add_limit (portfolio, NULL, (int[]){ PD_NO_GROUP, PD_NO_GROUP }, PD_LIMIT_AT_MOST,
                          "5", NULL);

  g_autoptr (PdRecurrence) recurrence = pd_recurrence_new (portfolio, FALSE, NULL);

  g_assert_cmpuint (recurrence->n_dimensions, ==, 1);
  g_assert_cmpint (recurrence->dimensions[0].last, ==, 5);
}

static void
check_refused (const PdPortfolio *portfolio, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (pd_recurrence_new (portfolio, FALSE, &error));
  pd_assert_contains (error->message, words);
}

static void
test_past_the_family (void)
{
  const char *const huge[] = { "4000000000000000000", "1" };
  g_autoptr (PdPortfolio) portfolio = pd_portfolio_new (2, huge, PD_GOAL_MOST, NULL);

  pd_portfolio_add_limit (portfolio, NULL, NULL, PD_LIMIT_AT_MOST, "3", NULL);
  pd_portfolio_set_copies (portfolio, 0, PD_ANY_COPIES);
  check_refused (portfolio, "too many digits");
  pd_portfolio_add_limit (portfolio, (const char *[]){ "1", "-1" }, NULL, PD_LIMIT_AT_MOST, "3",
                          NULL);
  check_refused (portfolio, "negative");
  pd_portfolio_add_prerequisite (portfolio, 0, 1);
  check_refused (portfolio, "prerequisites");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recurrence/brute-force", test_every_kind_matches_brute_force);
  g_test_add_func ("/recurrence/any-part-of-a-wide-table", test_any_part_of_a_wide_table);
  g_test_add_func ("/recurrence/counts-do-not-wrap", test_counts_stop_and_do_not_wrap);
  g_test_add_func ("/recurrence/bundles", test_bundles_double);
  g_test_add_func ("/recurrence/limit-on-no-mine", test_a_limit_on_no_mine_can_be_the_dimension);
  g_test_add_func ("/recurrence/past-the-family", test_past_the_family);
  return g_test_run ();
}
