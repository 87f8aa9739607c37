/* Checks the numbers in Why, Plans, the curve and Scenarios against brute force, on random problems
 * with limits, copies, prerequisites and musts. */

#include "mines/pd-limit-list.h"
#include "mines/pd-mine-list.h"
#include "mines/pd-plan-totals.h"
#include "pd-scenarios.h"
#include "view-checks.h"

#define N_PROBLEMS 250
#define MAX_MINES 6
#define MAX_LIMITS 3
#define N_TEAMS 3
#define NO_PLAN G_MININT

/* More than any column adds up to. */
#define FAR 130

enum {
  COST = PD_MINE_MUST + 1,
  TEAM,
  REQUIRES,
};

typedef struct {
  int sum; /* PD_MINE_NEED, COST or PD_COUNT_COLUMN. */
  PdLimitRelation relation;
  int number;
  gboolean per_team;
} Limit;

typedef struct {
  int n;
  int copies;
  int sign; /* 1 for the most gold, −1 for the least. */
  int gold[MAX_MINES], need[MAX_MINES], cost[MAX_MINES], team[MAX_MINES], required[MAX_MINES];
  PdMust musts[MAX_MINES];
  int n_limits;
  Limit limits[MAX_LIMITS];
} Case;

static const char *const names[MAX_MINES] = { "A", "B", "C", "D", "E", "F" };
static const char *const teams[N_TEAMS] = { "Red", "Green", "Blue" };

/* Brute force. A plan is a number whose digits are the copies of each mine. */

static int
get_copies (const Case *c, int plan, int mine)
{
  while (mine-- > 0)
    plan /= c->copies + 1;
  return plan % (c->copies + 1);
}

static int
count_plans (const Case *c)
{
  int n = 1;

  for (int i = 0; i < c->n; i++)
    n *= c->copies + 1;
  return n;
}

/* @team is −1 for all. @amounts is NULL to count. */
static int
add_up (const Case *c, int plan, const int *amounts, int team)
{
  int sum = 0;

  for (int i = 0; i < c->n; i++) {
    if (team < 0 || c->team[i] == team)
      sum += get_copies (c, plan, i) * (amounts != NULL ? amounts[i] : 1);
  }

  return sum;
}

static const int *
get_amounts (const Case *c, int column)
{
  return column == PD_MINE_NEED ? c->need : column == COST ? c->cost : NULL;
}

static gboolean
obeys (const Case *c, int plan, const Limit *limit)
{
  for (int i = 0; i < c->n; i++) {
    int sum = add_up (c, plan, get_amounts (c, limit->sum), limit->per_team ? c->team[i] : -1);

    if ((sum > limit->number && limit->relation != PD_LIMIT_AT_LEAST) ||
        (sum < limit->number && limit->relation != PD_LIMIT_AT_MOST))
      return FALSE;
  }

  return TRUE;
}

/* Returns: the plan's gold, negated if less is better; or NO_PLAN if it breaks a rule */
static int
score (const Case *c, int plan)
{
  for (int i = 0; i < c->n; i++) {
    gboolean taken = get_copies (c, plan, i) > 0;

    if (c->musts[i] == (taken ? PD_MUST_LEAVE : PD_MUST_DIG) ||
        (taken && c->required[i] >= 0 && get_copies (c, plan, c->required[i]) == 0))
      return NO_PLAN;
  }

  for (int i = 0; i < c->n_limits; i++) {
    if (!obeys (c, plan, &c->limits[i]))
      return NO_PLAN;
  }

  return c->sign * add_up (c, plan, c->gold, -1);
}

static int
find_best (const Case *c)
{
  int best = NO_PLAN;

  for (int plan = count_plans (c); plan-- > 0;) {
    int value = score (c, plan);

    best = MAX (best, value);
  }

  return best;
}

static int
find_best_with_must (Case c, int mine, PdMust must)
{
  c.musts[mine] = must;
  return find_best (&c);
}

static int
find_best_with_number (Case c, int limit, int number)
{
  c.limits[limit].number = number;
  return find_best (&c);
}

/* Problems */

/* Returns: @usual in @odds of every @odds + 1 draws, and otherwise one of the @n numbers after it
 */
static int
draw (GRand *random, int usual, int odds, int n)
{
  return g_rand_int_range (random, 0, odds + 1) > 0 ? usual
                                                    : usual + g_rand_int_range (random, 1, n + 1);
}

static Case
make_case (GRand *random, gboolean is_plain)
{
  static const int sums[] = { PD_MINE_NEED, COST, PD_COUNT_COLUMN };
  Case c = { g_rand_int_range (random, 1, MAX_MINES + 1), 1, 1 };

  if (!is_plain) {
    c.copies = c.n <= 4 ? g_rand_int_range (random, 1, 3) : 1;
    c.sign = g_rand_int_range (random, 0, 4) > 0 ? 1 : -1;
  }

  for (int i = 0; i < c.n; i++) {
    c.gold[i] = g_rand_int_range (random, -3, 20);
    c.need[i] = g_rand_int_range (random, 0, 10);
    c.cost[i] = g_rand_int_range (random, 0, 10);
    c.team[i] = g_rand_int_range (random, 0, N_TEAMS);
    c.required[i] = is_plain || i == 0 ? -1 : draw (random, -1, 2, i);
    c.musts[i] = draw (random, PD_MUST_NOTHING, 5, 2);
  }

  c.n_limits = is_plain ? 1 : g_rand_int_range (random, 1, MAX_LIMITS + 1);
  for (Limit *limit = c.limits; limit < c.limits + c.n_limits; limit++) {
    limit->sum = sums[is_plain ? 0 : g_rand_int_range (random, 0, 3)];
    limit->relation = is_plain ? PD_LIMIT_AT_MOST : draw (random, PD_LIMIT_AT_MOST, 2, 2);
    limit->number = g_rand_int_range (random, 0, limit->sum == PD_COUNT_COLUMN ? 4 : 20);
    limit->per_team = !is_plain && g_rand_int_range (random, 0, 4) == 0;
  }

  return c;
}

static void
set_number (PdTableBuilder *builder, guint column, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  pd_table_builder_set (builder, column, text);
}

static PdTable *
make_list (const Case *c)
{
  g_autoptr (PdTableBuilder) builder = pd_table_builder_new (&pd_mine_list_schema);

  pd_table_builder_add_extra_column (builder, "Cost");
  pd_table_builder_add_extra_column (builder, "Team");
  pd_table_builder_add_extra_column (builder, "Requires");
  for (int i = 0; i < c->n; i++) {
    pd_table_builder_set (builder, PD_MINE_NAME, names[i]);
    set_number (builder, PD_MINE_GOLD, c->gold[i]);
    set_number (builder, PD_MINE_NEED, c->need[i]);
    pd_table_builder_set (builder, PD_MINE_MUST, pd_must_to_cell (c->musts[i]));
    set_number (builder, COST, c->cost[i]);
    pd_table_builder_set (builder, TEAM, teams[c->team[i]]);
    pd_table_builder_set (builder, REQUIRES, c->required[i] >= 0 ? names[c->required[i]] : "");
    pd_table_builder_end_row (builder);
  }

  return pd_table_builder_end (builder);
}

static void
set_problem (PdDocument **document, const Case *c)
{
  g_autoptr (PdProblem) problem = pd_problem_new (&pd_mines_schema);

  pd_problem_take_table (&problem, make_list (c));
  pd_problem_set (&problem, PD_MINES_COPIES, c->copies == 1 ? "1" : "2");
  pd_problem_set_choice (&problem, PD_MINES_GOAL, c->sign > 0 ? PD_GOAL_MOST : PD_GOAL_LEAST);
  for (int i = 0; i < c->n; i++) {
    if (c->required[i] >= 0)
      pd_mines_set_column (&problem, PD_MINES_REQUIRES_COLUMN, REQUIRES);
  }

  for (int i = 0; i < c->n_limits; i++) {
    g_autofree char *number = g_strdup_printf ("%d", c->limits[i].number);
    PdLimitRow limit = pd_limit_row_make (c->limits[i].sum, c->limits[i].relation, number);

    limit.per = c->limits[i].per_team ? TEAM : PD_NO_COLUMN;
    pd_limit_list_set (&problem, i, limit);
  }

  pd_document_set_problem (document, problem);
}

/* The views' tables */

static PdDataTable *
tabulate (PdAnswer *answer, const char *view, const char *key, const char *value)
{
  PdViewState state = pd_view_state_initial ();

  pd_view_state_set_view (&state, view, NULL);
  if (key != NULL)
    pd_view_state_set_option (&state, key, value, NULL);

  g_autoptr (PdFigure) figure = pd_test_build (answer, state, 900, 500);

  return pd_figure_tabulate (figure);
}

static guint
count_rows (const PdDataTable *table)
{
  return table->cells->len / table->n_columns;
}

static const char *
get_text (const PdDataTable *table, guint row, guint column)
{
  g_assert_cmpuint (row, <, count_rows (table));
  return g_array_index (table->cells, PdDataTableCell, row * table->n_columns + column).text;
}

static int
get_number (const PdDataTable *table, guint row, guint column)
{
  gint64 number;

  g_assert_true (
      g_ascii_string_to_signed (get_text (table, row, column), 10, -999, 999, &number, NULL));
  return (int) number;
}

/* Returns: the last row with @text in @column, or 0 */
static guint
find_row (const PdDataTable *table, guint column, const char *text)
{
  guint row = count_rows (table);

  while (--row > 0 && !g_str_equal (get_text (table, row, column), text))
    ;
  return row;
}

static int
read_plan (const Case *c, const PdDataTable *plans, guint column)
{
  int plan = 0;

  for (int i = c->n; i-- > 0;)
    plan = plan * (c->copies + 1) + get_number (plans, i + 1, column);
  return plan;
}

static int
compare_falling (gconstpointer a, gconstpointer b)
{
  return *(const int *) b - *(const int *) a;
}

/* Returns: the first plan */
static int
check_plans (const Case *c, PdAnswer *answer)
{
  g_autoptr (PdDataTable) table = tabulate (answer, "plans", NULL, NULL);
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (int));
  guint first = 2;

  while (!g_str_equal (get_text (table, 0, first), "Plan 1"))
    first++;

  for (int plan = count_plans (c); plan-- > 0;) {
    int value = score (c, plan);

    if (value != NO_PLAN)
      g_array_append_val (scores, value);
  }

  g_array_sort (scores, compare_falling);
  g_assert_cmpuint (table->n_columns - first - pd_mines_are_plain (answer->problem), ==,
                    MIN (scores->len, 5));
  for (guint k = 0; k < MIN (scores->len, 5); k++) {
    int plan = read_plan (c, table, first + k);

    g_assert_cmpint (score (c, plan), ==, g_array_index (scores, int, k));
    g_assert_cmpint (get_number (table, c->n + 1, first + k), ==, add_up (c, plan, c->gold, -1));
    for (int i = 0; i < c->n_limits; i++) {
      const Limit *limit = &c->limits[i];
      const char *total = limit->sum == COST ? "Total Cost" : "Total Workers";

      if (limit->sum != PD_COUNT_COLUMN && !limit->per_team)
        g_assert_cmpint (get_number (table, find_row (table, 0, total), first + k), ==,
                         add_up (c, plan, get_amounts (c, limit->sum), -1));
    }
    for (guint earlier = 0; earlier < k; earlier++)
      g_assert_cmpint (read_plan (c, table, first + earlier), !=, plan);
  }

  return read_plan (c, table, first);
}

static void
check_margins (const Case *c, PdAnswer *answer, int plan)
{
  g_autoptr (PdDataTable) table = tabulate (answer, "why", "part", "margins");
  int best = score (c, plan);

  g_assert_cmpuint (count_rows (table), ==, c->n + 1);
  for (int i = 0; i < c->n; i++) {
    guint row = find_row (table, 1, names[i]);
    const char *why = get_text (table, row, table->n_columns - 1);
    gboolean taken = get_copies (c, plan, i) > 0;
    int reversed = find_best_with_must (*c, i, taken ? PD_MUST_LEAVE : PD_MUST_DIG);

    g_assert_cmpint (get_number (table, row, 2), ==, c->gold[i]);
    if (c->musts[i] != PD_MUST_NOTHING) {
      g_assert_cmpint (get_number (table, row, 3), ==, MAX (reversed, best) - best);
    } else if (reversed == NO_PLAN) {
      g_assert_cmpstr (get_text (table, row, 3), ==, "");
      g_assert_true (g_str_has_prefix (why, "No plan can") || g_str_has_prefix (why, "It cannot"));
    } else {
      g_assert_cmpstr (get_text (table, row, 0), ==, taken ? "In the plan" : "Left out");
      g_assert_cmpint (get_number (table, row, 3), ==, best - reversed);
      g_assert_cmpint (g_str_has_prefix (why, "It requires"), ==,
                       !taken && c->required[i] >= 0 && get_copies (c, plan, c->required[i]) == 0);
    }
  }
}

/* Returns: (transfer full): what the Limits table should say of loosening in the @direction */
static char *
describe_loosening (const Case *c, int limit, int direction, int best)
{
  int number = c->limits[limit].number;

  if (find_best_with_number (*c, limit, number + direction * FAR) > best) {
    for (int move = 1;; move++) {
      int gain = find_best_with_number (*c, limit, number + direction * move) - best;

      if (gain > 0)
        return g_strdup_printf ("%d %s %s %d", move, direction > 0 ? "more" : "less",
                                c->sign > 0 ? "gains" : "saves", gain);
    }
  }

  return g_strdup ("Gains nothing");
}

static void
check_limits (const Case *c, PdAnswer *answer, int plan)
{
  g_autoptr (PdDataTable) table = tabulate (answer, "why", "part", "limits");
  guint row = 0;

  for (int i = 0; i < c->n_limits; i++) {
    const Limit *limit = &c->limits[i];
    const int *amounts = get_amounts (c, limit->sum);
    int direction = limit->relation == PD_LIMIT_AT_LEAST ? -1 : 1;

    do
      row++;
    while (*get_text (table, row, 4) == '\0');

    if (limit->relation != PD_LIMIT_EXACTLY)
      pd_assert_string (describe_loosening (c, i, direction, score (c, plan)),
                        get_text (table, row, 4));
    if (!limit->per_team) {
      int spare = direction * (limit->number - add_up (c, plan, amounts, -1));

      g_assert_cmpint (get_number (table, row, 1), ==, add_up (c, plan, amounts, -1));
      g_assert_cmpint (get_number (table, row, 2), ==, spare);
    } else if (*get_text (table, row, 1) == '\0') {
      g_assert_cmpstr (get_text (table, row + 1, 0), ==, teams[c->team[0]]);
      g_assert_cmpint (get_number (table, row + 1, 1), ==, add_up (c, plan, amounts, c->team[0]));
    }
  }
}

static void
check_totals (const Case *c, PdAnswer *answer, int plan)
{
  g_autoptr (GArray) columns = pd_plan_totals_list_groupings (answer->problem);
  PdViewState state = pd_view_state_initial ();
  guint place = 0;

  while (g_array_index (columns, int, place) != TEAM)
    place++;

  pd_view_state_set_view (&state, "why", NULL);
  pd_view_state_set_option (&state, "part", "totals", NULL);
  pd_view_state_set_option (&state, "by", (char[]){ (char) ('1' + place), '\0' }, NULL);

  g_autoptr (PdFigure) figure = pd_test_build (answer, state, 900, 500);
  g_autoptr (PdDataTable) table = pd_figure_tabulate (figure);

  for (int i = 0; i < c->n; i++)
    g_assert_cmpint (get_number (table, find_row (table, 0, teams[c->team[i]]), 2), ==,
                     add_up (c, plan, c->gold, c->team[i]));
  g_assert_cmpint (get_number (table, find_row (table, 0, "Total"), 2), ==,
                   add_up (c, plan, c->gold, -1));
}

static void
check_curve (const Case *c, PdAnswer *answer, int limit)
{
  g_autofree char *number = g_strdup_printf ("%d", limit + 1);
  g_autoptr (PdDataTable) table = tabulate (answer, "gold-by-workers", "limit", number);

  g_assert_cmpuint (count_rows (table), >, 1);
  for (guint row = 1; row < count_rows (table); row++)
    g_assert_cmpint ((gint64) c->sign * get_number (table, row, 1), ==,
                     find_best_with_number (*c, limit, get_number (table, row, 0)));
}

/* The second scenario has another number for the first limit, and more gold in the first mine. */
static void
check_scenarios (const Case *c, PdDocument **document, int plan)
{
  Case other = *c;

  other.limits[0].number += 2;
  other.gold[0] += 5;
  pd_scenarios_duplicate (document, PD_TOPIC_MINES);
  set_problem (document, &other);

  g_autoptr (PdAnswer) answer = pd_answer_solve (*document, PD_TOPIC_MINES, &(PdWork){ 0 }, NULL);

  if (answer == NULL)
    return;

  g_autoptr (PdDataTable) table = tabulate (answer, "scenarios", NULL, NULL);

  if (!pd_answer_check (answer, NULL)) {
    g_assert_cmpuint (find_row (table, 1, "Why there is no answer"), >, 0);
    return;
  }

  int other_plan = check_plans (&other, answer);

  g_assert_cmpint (get_number (table, find_row (table, 1, "Difference"), 3), ==,
                   (gint64) c->sign * (find_best (&other) - find_best (c)));
  g_assert_cmpint (get_number (table, find_row (table, 1, "A: Gold"), 3), ==, other.gold[0]);

  for (int i = 0; i < c->n; i++) {
    int before = get_copies (c, plan, i), after = get_copies (c, other_plan, i);
    guint row = find_row (table, 1, names[i]);

    g_assert_cmpint (row > 0, ==, before != after);
    if (before + after == 1)
      g_assert_cmpstr (get_text (table, row, 3), ==, after == 1 ? "Enters" : "Leaves");
  }
}

static void
test_against_brute_force (void)
{
  g_autoptr (GRand) random = pd_test_new_random ();
  int n_solved = 0;

  for (int i = 0; i < N_PROBLEMS; i++) {
    Case c = make_case (random, i % 4 == 0);
    g_autoptr (PdDocument) document = pd_document_new ();

    set_problem (&document, &c);

    g_autoptr (PdAnswer) answer = pd_answer_solve (document, PD_TOPIC_MINES, &(PdWork){ 0 }, NULL);
    gboolean has_plan = answer != NULL && pd_answer_check (answer, NULL);

    g_assert_cmpint (has_plan, ==, find_best (&c) != NO_PLAN);
    if (!has_plan)
      continue;

    int plan = check_plans (&c, answer);

    check_margins (&c, answer, plan);
    check_limits (&c, answer, plan);
    check_totals (&c, answer, plan);
    check_curve (&c, answer, i % c.n_limits);
    check_scenarios (&c, &document, plan);
    n_solved++;
  }

  g_assert_cmpint (n_solved, >, N_PROBLEMS / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/views/why/against-brute-force", test_against_brute_force);
  return g_test_run ();
}
