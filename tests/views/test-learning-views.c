/* Table, One Row and Recursion for every kind of knapsack problem. */

#include "mines/learn/table/pd-table-figure.h"
#include "mines/pd-mines-kind.h"
#include "pd-decimal.h"
#include "view-checks.h"

#define ROUNDS 160

static const char *const views[] = { "table", "one-row", "recursion" };

static PdViewState
make_state (const char *view, const char *option, gint64 step)
{
  PdViewState state = pd_view_state_initial ();

  pd_view_state_set_view (&state, view, NULL);
  if (option != NULL)
    pd_view_state_set_option (&state, option, "yes", NULL);
  state.step = step;
  return state;
}

static PdFigure *
build (PdMinesKind kind, const char *view, const char *option, gint64 step)
{
  g_autoptr (PdAnswer) answer = pd_test_answer (pd_mines_kind_get_example (kind));

  return pd_test_build (answer, make_state (view, option, step), 1000, 560);
}

static void
check_cell (PdMinesKind kind, PdCellIndex cell, const char *wanted)
{
  g_autoptr (PdFigure) figure = build (kind, "table", NULL, PD_UNSET);
  g_autofree char *text = pd_test_explain (figure, pd_table_get_item (figure, cell));

  pd_assert_contains (text, wanted);
  pd_test_check_contrast (figure, "table");
}

static void
test_a_cell_shows_its_candidates (void)
{
  check_cell (PD_MINES_UNBOUNDED, (PdCellIndex){ 1, 10 },
              "F(1, 10) = max( skip: F(0, 10) = 0,  dig: F(1, 5) + 400 = 800 )\n"
              "With 10 workers, North Ridge counts more than once");
  check_cell (PD_MINES_BOUNDED, (PdCellIndex){ 3, 10 },
              "F(3, 10) = max( skip: 800,  dig 1: 500 + 350,  dig 2: 300 + 700 ) = 1000\n"
              "With 10 workers, 2 × Sunny Slope is worth it");
  check_cell (PD_MINES_BOUNDED, (PdCellIndex){ 4, 10 }, "\ndig 4 F(3, 6) + 360 ✓ 1060\n");
  check_cell (PD_MINES_GROUPS, (PdCellIndex){ 2, 8 },
              "max( skip: 500,  Creek Bed: 500 + 200,  Old Shaft: 0 + 300 ) = 700");
  check_cell (PD_MINES_TWO_LIMITS, (PdCellIndex){ 5, 8, 4 },
              "F(5, 8, 4) = max( skip: F(4, 8, 4) = 700,  dig: F(4, 5, 2) + 350 = 750 )");
  check_cell (PD_MINES_EXACT, (PdCellIndex){ 2, 9 },
              "No choice so far comes to exactly 9 workers, so this cell cannot be reached.");
  check_cell (PD_MINES_WAYS, (PdCellIndex){ 5, 8 },
              "F(5, 8) = F(4, 8) + F(4, 5) = 2 + 2 = 4\n"
              "With exactly 8 workers: 2 ways without Sunny Slope, and 2 ways with it.");
  check_cell (PD_MINES_COINS, (PdCellIndex){ 3, 10 },
              "F(3, 10) = min( skip: F(2, 10) = 2,  take: F(3, 3) + 1 = 4 )");
}

static void
check_csv (PdMinesKind kind, const char *option, const char *wanted)
{
  g_autoptr (PdAnswer) answer = pd_test_answer (pd_mines_kind_get_example (kind));
  g_autofree char *csv =
      pd_test_export (answer, make_state ("table", option, PD_UNSET), PD_FORMAT_CSV, NULL);

  pd_assert_contains (csv, wanted);
}

static void
test_the_csv_of_each_kind (void)
{
  check_csv (PD_MINES_UNBOUNDED, NULL, "\r\n5,Sunny Slope,350,3,3,0,0,0,350,");
  check_csv (PD_MINES_BOUNDED, "bundles", "\r\n8,4 × Gravel Bar,360,4,1,0,90,");
  check_csv (PD_MINES_GROUPS, NULL, "\r\n1,Valley: West,,,1,0,");
  check_csv (PD_MINES_TWO_LIMITS, NULL, "Dug,\"Carts available, v\",0,1,2,");
  check_csv (PD_MINES_EXACT, NULL, "\r\n1,North Ridge,400,5,0,0,−∞,−∞,−∞,−∞,400,");
  check_csv (PD_MINES_WAYS, NULL, "Row,Name,Workers,0,1,2,3,4,5,6,7,8\r\n0,None,0,1,0,");
}

static void
test_the_walk_stays_in_a_row_for_more_copies (void)
{
  g_autoptr (PdFigure) figure = build (PD_MINES_UNBOUNDED, "table", NULL, 55 + 2);

  g_assert_cmpint (figure->n_steps, ==, 55 + 5 + 3);
  pd_assert_string (pd_test_explain (figure, figure->step_item),
                    "F(5, 7) = 700 = F(5, 4) + 350\nOne Sunny Slope is in the plan, and there may "
                    "be more. Stay in this row with the other 4 workers.");
}

static void
test_any_copies_go_from_left_to_right (void)
{
  g_autoptr (PdFigure) right = build (PD_MINES_UNBOUNDED, "one-row", "left-to-right", 1);
  g_autoptr (PdFigure) wrong = build (PD_MINES_UNBOUNDED, "one-row", "right-to-left", 1);

  g_assert_cmpint (right->step_item, ==, 0);
  pd_assert_contains (right->lead, "the same 1,050 gold");
  g_assert_cmpint (wrong->step_item, ==, 10);
  pd_assert_contains (wrong->lead, "900 gold, not 1,050");
}

/* The table's columns are multiples of 100 here, but a recursion starts from the limit itself. */
static void
test_recursion_has_the_limit_as_typed (void)
{
  const char *const cases[][3] = {
    { "<=", "most", "\r\n1,0,2,1234,9,0\r\n2,1,1,1234,4,0\r\n3,1,1,734,4,0\r\n" },
    { ">=", "least", "\r\n1,0,2,1234,9,0\r\n2,1,1,1234,∞,0\r\n3,1,1,734,4,0\r\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const PdExample example = {
      &pd_mines_schema,
      "",
      { [PD_MINES_GOAL] = cases[i][1] },
      { PD_EXAMPLE_ROWS (&pd_mine_list_schema, { "", "4", i == 0 ? "700" : "800" },
                         { "", "5", "500" }),
        PD_EXAMPLE_ROWS (&pd_limit_list_schema, { "workers", cases[i][0], "1234" }) }
    };
    g_autoptr (PdAnswer) answer = pd_test_answer (&example);
    PdViewState state = make_state ("recursion", NULL, PD_UNSET);
    g_autoptr (PdFigure) figure = pd_test_build (answer, state, 1000, 560);
    g_autofree char *csv = pd_test_export (answer, state, PD_FORMAT_CSV, NULL);
    g_autofree char *text = pd_test_explain (figure, 0);

    pd_assert_contains (csv, cases[i][2]);
    pd_assert_contains (text, "F(1, 734) + 5 = 9");
    pd_assert_contains (text, "1,234 workers");
  }
}

/* A mixture of the kinds, with many ties, and perhaps a must. */
static PdAnswer *
draw_answer (GRand *random)
{
  static const char *const numbers[] = { "0", "1", "2", "3", "4", "6", "9", "14", "40" };
  g_autoptr (PdDocument) document = pd_examples_new_default ();

  pd_example_apply (pd_mines_kind_get_example (g_rand_int_range (random, 0, PD_N_MINES_KINDS)),
                    &document);
  for (guint row = 0; row < 3; row++) {
    for (guint column = PD_MINE_GOLD; column <= PD_MINE_NEED; column++)
      pd_document_set_cell (&document, &pd_mine_list_schema, row, column,
                            numbers[g_rand_int_range (random, 0, 5)]);
  }
  if (g_rand_int_range (random, 0, 4) == 0)
    pd_document_set_cell (&document, &pd_mine_list_schema, 1, PD_MINE_MUST,
                          pd_must_to_cell (g_rand_int_range (random, 1, 3)));

  g_autoptr (PdProblem) problem =
      pd_problem_ref (pd_document_get_problem (document, PD_TOPIC_MINES));
  PdLimitRow limit = pd_limit_list_get (problem, 0);

  limit.amount = numbers[g_rand_int_range (random, 0, G_N_ELEMENTS (numbers))];
  if (g_rand_int_range (random, 0, 3) == 0) {
    limit.relation = g_rand_int_range (random, 0, 3);
    pd_problem_set (&problem, PD_MINES_COPIES, g_rand_boolean (random) ? "any" : "14");
    pd_problem_set_choice (&problem, PD_MINES_GOAL, g_rand_int_range (random, 0, 3));
  }
  pd_limit_list_set (&problem, 0, limit);
  pd_document_set_problem (&document, problem);
  return pd_answer_solve (document, PD_TOPIC_MINES, &(PdWork){ 0 }, NULL);
}

static void
check_agreement (const PdAnswer *answer, const PdFigure *figure)
{
  const PdMinesResult *result = answer->result;
  const PdLesson *lesson = ((const PdTableFigure *) figure->data)->lesson;

  if (result->conflict != NULL)
    g_assert_cmpint (lesson->tiles->last, ==, pd_combine_start (lesson->recurrence->combine));
  else
    pd_assert_string (pd_decimal_format (lesson->tiles->last + lesson->recurrence->musts_gold,
                                         lesson->recurrence->places),
                      result->ways != NULL ? result->ways : result->gold);
  g_assert_true ((lesson->walk == NULL) == (result->ways != NULL));

  for (guint i = 0; lesson->walk != NULL && i < lesson->walk->len; i++) {
    PdCellCandidate step = g_array_index (lesson->walk, PdWalkStep, i).candidate;
    gsize mine = pd_recurrence_get_item (lesson->recurrence, step.item).mine;

    g_assert_true (step.copies == 0 || pd_mines_result_get_copies (result, mine) > 0);
  }
}

/* The step's item is visible, and every visible item can be explained and left by a key. */
static void
explore (const PdFigure *figure, gboolean follows_step)
{
  g_autoptr (PdDataTable) table = pd_figure_tabulate (figure);

  g_assert_cmpuint (table->cells->len % table->n_columns, ==, 0);
  if (follows_step && figure->step_item != PD_NO_ITEM)
    g_free (pd_test_explain (figure, figure->step_item));

  for (gint64 k = 0; k < figure->across.shown * figure->down.shown; k += 3) {
    gint64 item = (figure->down.first + k / figure->across.shown) * figure->across.total +
                  figure->across.first + k % figure->across.shown;
    g_autofree char *text = pd_test_explain (figure, item);

    g_assert_null (strstr (text, "(null)"));
    g_assert_null (strstr (text, "922337"));
    g_assert_true (pd_figure_has_item (figure, pd_figure_move (figure, item, k % 3 - 1, k % 2)));
  }
}

static void
test_any_mixture_agrees_with_its_answer (void)
{
  g_autoptr (GRand) random = pd_test_new_random ();
  int n_solved = 0;

  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr (PdAnswer) answer = draw_answer (random);
    gboolean scrolls = round % 4 == 0;

    n_solved += answer != NULL;

    /* Recursion spends its time on timing the methods. */
    for (int i = 0; answer != NULL && i < (round % 5 == 0 ? 3 : 2); i++) {
      PdViewState state = make_state (views[i], g_rand_boolean (random) ? "bundles" : NULL,
                                      g_rand_int_range (random, -20, 120));

      state.step = MAX (state.step, PD_UNSET);
      state.scroll_x = scrolls ? g_rand_int_range (random, 0, 30) : PD_UNSET;

      g_autoptr (PdFigure) figure = pd_test_build (
          answer, state, g_rand_int_range (random, 400, 1000), g_rand_int_range (random, 260, 600));

      explore (figure, !scrolls);
      if (i == 0)
        check_agreement (answer, figure);
    }
  }

  g_assert_cmpint (n_solved, >, ROUNDS / 2);
}

static void
test_a_large_table_says_why_not (void)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();
  g_autoptr (GError) error = NULL;
  PdViewState table = make_state ("table", NULL, PD_UNSET);
  PdViewState plans = make_state ("plans", NULL, PD_UNSET);

  pd_example_apply (pd_mines_kind_get_example (PD_MINES_TWO_LIMITS), &document);
  for (guint row = 0; row < 2; row++)
    pd_document_set_cell (&document, &pd_limit_list_schema, row, PD_LIMIT_AMOUNT, "5000");

  g_autoptr (PdAnswer) answer = pd_answer_solve (document, PD_TOPIC_MINES, &(PdWork){ 0 }, NULL);
  const PdView *view = pd_views_choose (answer, &table);
  g_autoptr (PdFigure) tree =
      pd_test_build (answer, make_state ("recursion", NULL, PD_UNSET), 900, 500);

  g_assert_null (pd_view_prepare (view, answer, &table, &(PdWork){ 0 }, &error));
  pd_assert_contains (error->message, "4 million cells");
  g_assert_true (view->shows_tab (answer, &table));
  g_assert_false (view->shows_tab (answer, &plans));
  pd_assert_contains (tree->lead, "Calls: 31 ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/learning/candidates", test_a_cell_shows_its_candidates);
  g_test_add_func ("/learning/csv", test_the_csv_of_each_kind);
  g_test_add_func ("/learning/walk", test_the_walk_stays_in_a_row_for_more_copies);
  g_test_add_func ("/learning/directions", test_any_copies_go_from_left_to_right);
  g_test_add_func ("/learning/limit-as-typed", test_recursion_has_the_limit_as_typed);
  g_test_add_func ("/learning/any-mixture", test_any_mixture_agrees_with_its_answer);
  g_test_add_func ("/learning/too-large", test_a_large_table_says_why_not);
  return g_test_run ();
}
