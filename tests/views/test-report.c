/* The report, the Scenarios view, and views that step aside. */

#include "board/pd-board-schema.h"
#include "dice/pd-dice-schema.h"
#include "mines/pd-limit-list.h"
#include "mines/pd-margin.h"
#include "mines/pd-mines-examples.h"
#include "mines/pd-plan-totals.h"
#include "pd-answer-cache.h"
#include "pd-error.h"
#include "pd-scenarios.h"
#include "view-checks.h"

static const PdExampleRow projects[] = {
  { "Cloud ERP", "900", "6", "", "IT", "ERP", "" },
  { "Hosted ERP", "700", "3", "", "IT", "ERP", "" },
  { "Substation", "-50", "4", "", "Works", "", "" },
  { "Robots", "600", "2", "", "Works", "", "Substation" },
  { "Sprinklers", "10", "1", "must", "Works", "", "" },
  { "Tower", "5000", "20", "", "Works", "", "" },
  { "Vans", "300", "3", "", "Sales", "", "" },
  { NULL },
};

static const PdExample capital_plan = {
  &pd_mines_schema,
  "",
  { [PD_MINES_CREW] = "0",
    [PD_MINES_GOLD_TITLE] = "NPV ($)",
    [PD_MINES_NEED_TITLE] = "Cost (€)",
    [PD_MINES_REQUIRES_COLUMN] = "extra-3",
    [PD_MINES_REPORT_TITLE] = "Capital <plan> & co",
    [PD_MINES_REPORT_DATE] = "Spring 2027",
    [PD_MINES_IMPORT_NOTES] = "Row 9 was left out.\nRow 12 was a total." },
  { { &pd_mine_list_schema, projects,
      .extra_titles = (const char *const[]){ "Department", "Only one of", "Requires", NULL } },
    PD_EXAMPLE_ROWS (&pd_limit_list_schema, { "workers", "<=", "10" },
                     { "count", "<=", "1", "extra-2" }) },
};

static PdViewState
state_of (const char *view)
{
  PdViewState state = pd_view_state_initial ();

  pd_view_state_set_view (&state, view, NULL);
  return state;
}

static PdDocument *
document_of (const PdExample *example)
{
  PdDocument *document = pd_examples_new_default ();

  pd_example_apply (example, &document);
  return document;
}

static char *export(PdDocument *document, PdTopic topic, const char *view, PdExportOptions options)
{
  g_autoptr (PdAnswer) answer = pd_answer_solve (document, topic, &(PdWork){ 0 }, NULL);
  g_autofree char *note = NULL;
  g_autoptr (PdFigure) figure = pd_test_build (answer, state_of (view), 900, 500);
  g_autoptr (GBytes) bytes =
      pd_export (&(PdPage){ answer, state_of (view) }, &options, &(PdWork){ 0 }, &note, NULL);

  g_assert_null (note);
  pd_test_check_contrast (figure, view);
  return options.format == PD_FORMAT_PDF ? pd_test_read_pdf (bytes) : pd_test_dup_text (bytes);
}

static char *
compare (PdDocument *document, PdTopic topic)
{
  return export(document, topic, "scenarios", (PdExportOptions){ PD_FORMAT_CSV });
}

static char *
print (PdDocument *document, const char *view, PdPaperSize paper)
{
  return export(document, PD_TOPIC_MINES, view,
                (PdExportOptions){ PD_FORMAT_PDF, .paper = paper, .orientation = PD_PORTRAIT });
}

static void
check_in_order (const char *text, const char *const *parts)
{
  for (; *parts != NULL; parts++) {
    pd_assert_contains (text, *parts);
    text = strstr (text, *parts) + strlen (*parts);
  }
}

#define CHECK_IN_ORDER(text, ...) check_in_order (text, (const char *const[]){ __VA_ARGS__, NULL })

static void
test_views_step_aside (void)
{
  g_autoptr (PdAnswer) plain = pd_test_answer_default (PD_TOPIC_MINES);
  g_autoptr (PdAnswer) limited = pd_test_answer (&capital_plan);
  PdViewState table = state_of ("table"), scenarios = state_of ("scenarios");
  PdViewState plans = state_of ("plans"), why = state_of ("why");
  const PdView *why_view = pd_views_choose (plain, &why);

  g_assert_cmpstr (pd_views_choose (plain, &table)->id, ==, "table");
  g_assert_cmpstr (pd_views_choose (plain, &scenarios)->id, ==, "table");
  g_assert_cmpstr (pd_views_choose (limited, &table)->id, ==, "plans");
  g_assert_false (why_view->shows_tab (plain, &table));
  g_assert_true (why_view->shows_tab (plain, &plans));
  g_assert_true (why_view->shows_tab (limited, &table));
}

static void
test_a_project_that_is_left_out_has_its_reason (void)
{
  static const char *const reasons[] = {
    [1] = "It is an alternative to Cloud ERP, which is in the plan. "
          "Taking it would displace Cloud ERP, Vans; and bring in Substation, Robots.",
    [2] = "It would break “Cost at most €10” by €4. "
          "Taking it would displace Cloud ERP, Vans; and bring in Hosted ERP, Robots.",
    [3] = "It requires Substation, which is left out. "
          "Taking it would displace Cloud ERP, Vans; and bring in Hosted ERP, Substation.",
    [5] = "No plan can include it, because of: “Cost at most €10”.",
  };
  g_autoptr (PdDocument) document = document_of (&capital_plan);

  pd_document_set_cell (&document, &pd_mine_list_schema, 0, PD_MINE_GOLD, "1000");

  g_autoptr (PdAnswer) answer = pd_answer_solve (document, PD_TOPIC_MINES, &(PdWork){ 0 }, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (reasons); i++) {
    g_autoptr (PdMargin) margin = pd_margin_find (answer, i, &(PdWork){ 0 }, NULL);

    if (reasons[i] != NULL)
      g_assert_cmpstr (margin->gold != NULL ? margin->reason : margin->sentence, ==, reasons[i]);
  }
}

static void
test_a_name_with_a_comma_is_quoted_among_others (void)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();

  pd_document_set_cell (&document, &pd_mine_list_schema, 0, PD_MINE_NAME, "Ridge, north");

  g_autoptr (PdAnswer) answer = pd_answer_solve (document, PD_TOPIC_MINES, &(PdWork){ 0 }, NULL);
  g_autoptr (PdMargin) margin = pd_margin_find (answer, 2, &(PdWork){ 0 }, NULL);
  g_auto (PdSummary) summary = { 0 };

  pd_answer_summarise (answer, &summary);
  pd_assert_contains (summary.headline, "“Ridge, north” and Deep Vein");
  pd_assert_contains (margin->reason, "displace “Ridge, north”, Deep Vein;");
}

static void
test_a_conflict_has_its_musts (void)
{
  for (int is_plain = FALSE; is_plain <= TRUE; is_plain++) {
    g_autoptr (PdDocument) document =
        is_plain ? pd_examples_new_default () : document_of (&capital_plan);
    g_autoptr (GError) error = NULL;

    if (is_plain)
      pd_document_set_field (&document, PD_TOPIC_MINES, PD_MINES_CREW, "9");
    for (guint mine = 0; mine < 3; mine++)
      pd_document_set_cell (&document, &pd_mine_list_schema, mine, PD_MINE_MUST,
                            mine < 2 ? "must" : "must-not");

    g_assert_null (pd_answer_solve (document, PD_TOPIC_MINES, &(PdWork){ 0 }, &error));
    for (guint mine = 0; mine < 5; mine++)
      g_assert_cmpint (pd_error_has_must (error, mine), ==, mine < 2);
  }
}

/* A budget is not offered, and a list with no department starts with no grouping. */
static void
test_groupings (void)
{
  g_autoptr (PdProblem) problem = pd_mines_example_new_random (5, 1);
  int fuel = (int) pd_mine_list_schema.n_columns;

  pd_mine_columns_add (&problem, "Fuel");
  pd_mine_columns_add (&problem, "Note");
  pd_limit_list_set (&problem, 1, pd_limit_row_make (fuel, PD_LIMIT_AT_MOST, "5"));

  g_autoptr (GArray) columns = pd_plan_totals_list_groupings (problem);
  int wanted[] = { PD_NO_COLUMN, fuel + 1 };

  g_assert_cmpmem (columns->data, columns->len * sizeof (int), wanted, sizeof wanted);
}

static void
test_the_report_has_every_part (void)
{
  g_autoptr (PdDocument) document = document_of (&capital_plan);

  pd_scenarios_duplicate (&document, PD_TOPIC_MINES);
  pd_scenarios_rename_shown (&document, PD_TOPIC_MINES, "More money");
  pd_document_set_cell (&document, &pd_limit_list_schema, 0, PD_LIMIT_AMOUNT, "13");

  g_autofree char *text = print (document, "report", PD_PAPER_A4);

  CHECK_IN_ORDER (text, "Capital <plan> & co", "Spring 2027 · More money", "The plan",
                  "Hosted ERP IT $700 €3", "Sprinklers (must)", "Total $1,560 €13",
                  "Left out: Cloud ERP, Tower.", "Limits", "Cost at most €13 €13 €0", "Rules",
                  "ERP: at most one of Cloud ERP, Hosted ERP Hosted ERP",
                  "Robots requires Substation Both", "Totals by Department", "Works 3 of 4 $560 €7",
                  "Close calls", "Cloud ERP $900 $100", "Scenarios", "Total NPV $1,260 $1,560",
                  "Difference +$300 (+23.8", "Cost, at most €10 €13", "Vans Out Enters",
                  "How the list was read", "Row 9 was left out.", "Row 12 was a total.");
}

static void
test_a_long_report_lists_each_mine_once (void)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();
  g_autoptr (PdProblem) problem = pd_mines_example_new_random (150, 1);

  pd_problem_set (&problem, PD_MINES_CREW, "1000000000");
  pd_document_set_problem (&document, problem);

  g_autofree char *text = print (document, "report", PD_PAPER_LETTER);
  g_auto (GStrv) pages = g_strsplit (text, "\f", -1);
  const char *end = strstr (text, "Close calls");

  g_assert_cmpuint (g_strv_length (pages), >, 4);
  for (guint i = 0; i < 4; i++)
    CHECK_IN_ORDER (pages[i], "Recommended plan", "Name Gold Workers");

  for (int i = 1; i <= 150; i++) {
    g_autofree char *row = g_strdup_printf ("\nMine %d ", i);
    const char *found = strstr (text, row);

    g_assert_true (found != NULL && found < end);
    g_assert_null (g_strstr_len (found + 1, end - found, row));
  }
}

static void
test_long_decimals_are_rounded_only_on_paper (void)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();

  pd_document_set_field (&document, PD_TOPIC_MINES, PD_MINES_GOLD_TITLE, "NPV ($)");
  pd_document_set_cell (&document, &pd_mine_list_schema, 0, PD_MINE_GOLD, "999.9950000001");
  pd_document_set_cell (&document, &pd_mine_list_schema, 1, PD_MINE_GOLD, "500.5");
  pd_document_set_cell (&document, &pd_mine_list_schema, 2, PD_MINE_GOLD, "-1.2355e-5");

  g_autofree char *paper = print (document, "report", PD_PAPER_A4);
  g_autofree char *margins = print (document, "why", PD_PAPER_A4);
  g_autofree char *csv =
      export(document, PD_TOPIC_MINES, "report", (PdExportOptions){ PD_FORMAT_CSV });

  CHECK_IN_ORDER (paper, "North Ridge $1,000.00", "Deep Vein $500.50", "Total $1,500.50",
                  "Rounding");
  pd_assert_contains (margins, "$0.0000124 ");
  CHECK_IN_ORDER (csv, "North Ridge,999.9950000001", "Total,1500.4950000001");
}

static void
test_many_scenarios_are_split_over_tables (void)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();

  for (int crew = 11; crew <= 40; crew++) {
    g_autofree char *text = g_strdup_printf ("%d", crew);
    g_autofree char *name = g_strdup_printf ("Crew%d", crew);

    pd_scenarios_duplicate (&document, PD_TOPIC_MINES);
    pd_scenarios_rename_shown (&document, PD_TOPIC_MINES, name);
    pd_document_set_field (&document, PD_TOPIC_MINES, PD_MINES_CREW, text);
  }

  g_autofree char *text = print (document, "scenarios", PD_PAPER_A4);

  CHECK_IN_ORDER (text, "Crew11", "Total Gold 900 1,050", "Crew25", "Total Gold", "Crew40", "+850");
}

static void
test_rows_are_matched_by_name (void)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();

  pd_scenarios_duplicate (&document, PD_TOPIC_MINES);

  g_autoptr (PdTable) reordered = pd_table_reorder (
      pd_document_get_table (document, &pd_mine_list_schema), (guint[]){ 4, 3, 2, 1, 0 });

  pd_document_take_table (&document, pd_table_remove (reordered, 4));
  pd_scenarios_duplicate (&document, PD_TOPIC_MINES);
  pd_document_set_field (&document, PD_TOPIC_MINES, PD_MINES_CREW, "many");
  pd_scenarios_show (&document, PD_TOPIC_MINES, 0);

  g_autofree char *text = compare (document, PD_TOPIC_MINES);

  CHECK_IN_ORDER (text, "Total Gold,900,850,—", "Why there is no answer,—,—,", "10,10,many",
                  "North Ridge,Listed,Removed,Removed", "Out,Enters,", "North Ridge,In,Leaves,");
  g_assert_null (strstr (text, ": Gold"));
}

static void
test_changes_past_the_limit_are_counted (void)
{
  for (guint n = 500; n <= 501; n++) {
    g_autoptr (PdDocument) document = pd_examples_new_default ();
    g_autoptr (PdProblem) problem = pd_mines_example_new_random (n, 1);

    pd_problem_set (&problem, PD_MINES_CREW, "0");
    pd_document_set_problem (&document, problem);
    pd_scenarios_duplicate (&document, PD_TOPIC_MINES);
    pd_document_set_field (&document, PD_TOPIC_MINES, PD_MINES_CREW, "1000000000");

    g_autofree char *text = compare (document, PD_TOPIC_MINES);

    g_assert_cmpint (strstr (text, "too many to list\",0,1") != NULL, ==, n > 500);
  }
}

static void
test_dice_and_boards_are_compared (void)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();

  pd_scenarios_duplicate (&document, PD_TOPIC_DICE);
  pd_document_set_cell (&document, &pd_players_schema, 1, PD_PLAYER_ROLL, "100");
  pd_scenarios_duplicate (&document, PD_TOPIC_BOARD);
  pd_document_set_field (&document, PD_TOPIC_BOARD, PD_BOARD_SIDES, "4");

  g_autofree char *dice = compare (document, PD_TOPIC_DICE);
  g_autofree char *board = compare (document, PD_TOPIC_BOARD);

  /* The published answers to Project Euler's problems 205 and 84. */
  CHECK_IN_ORDER (dice, "Peter wins,0.573144", ",0\r\n", "Colin: Mean,21,100",
                  "Colin: Roll,6d6,100");
  CHECK_IN_ORDER (board, "Most visited,10 JAIL,10 JAIL", "24 E3,15 R2", "0 GO,24 E3", "Sides,6,4",
                  "10 JAIL,0.062");
}

static void
test_named_outcomes_are_compared (void)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();

  pd_document_take_table (
      &document, pd_table_remove (pd_document_get_table (document, &pd_players_schema), 1));
  pd_document_set_cell (&document, &pd_players_schema, 0, PD_PLAYER_ROLL,
                        "if(d4 > 1, \"Hit\", \"Miss\")");
  pd_scenarios_duplicate (&document, PD_TOPIC_DICE);
  pd_document_set_cell (&document, &pd_players_schema, 0, PD_PLAYER_ROLL,
                        "if(d4 > 4, \"Hit\", \"Miss\")");

  g_autofree char *text = compare (document, PD_TOPIC_DICE);

  CHECK_IN_ORDER (text, "Peter: Hit,0.75,0\r", "Peter: Miss,0.25,1\r");
}

static void
test_unchanged_scenarios_are_solved_once (void)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();
  g_autoptr (PdAnswerCache) cache = pd_answer_cache_new ();
  g_autoptr (PdAnswer) first =
      pd_answer_solve_cached (document, PD_TOPIC_MINES, cache, &(PdWork){ 0 }, NULL);

  pd_scenarios_duplicate (&document, PD_TOPIC_MINES);
  for (const char *const *crew = (const char *[]){ "11", "12", NULL }; *crew != NULL; crew++) {
    pd_document_set_field (&document, PD_TOPIC_MINES, PD_MINES_CREW, *crew);

    g_autoptr (PdAnswer) answer =
        pd_answer_solve_cached (document, PD_TOPIC_MINES, cache, &(PdWork){ 0 }, NULL);
    g_autoptr (PdAnswer) other = pd_answer_solve_scenario (answer, 0, &(PdWork){ 0 }, NULL);

    g_assert_true (other->result == first->result);
    g_assert_cmpstr (((const PdMinesResult *) answer->result)->crew, ==, *crew);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/views/step-aside", test_views_step_aside);
  g_test_add_func ("/views/why/reasons", test_a_project_that_is_left_out_has_its_reason);
  g_test_add_func ("/views/why/commas", test_a_name_with_a_comma_is_quoted_among_others);
  g_test_add_func ("/views/why/conflicting-musts", test_a_conflict_has_its_musts);
  g_test_add_func ("/views/report/groupings", test_groupings);
  g_test_add_func ("/views/report/has-every-part", test_the_report_has_every_part);
  g_test_add_func ("/views/report/lists-each-mine-once", test_a_long_report_lists_each_mine_once);
  g_test_add_func ("/views/report/rounding", test_long_decimals_are_rounded_only_on_paper);
  g_test_add_func ("/views/scenarios/many-are-split", test_many_scenarios_are_split_over_tables);
  g_test_add_func ("/views/scenarios/rows-are-matched-by-name", test_rows_are_matched_by_name);
  g_test_add_func ("/views/scenarios/limit", test_changes_past_the_limit_are_counted);
  g_test_add_func ("/views/scenarios/dice-and-boards", test_dice_and_boards_are_compared);
  g_test_add_func ("/views/scenarios/named-outcomes", test_named_outcomes_are_compared);
  g_test_add_func ("/views/scenarios/solved-once", test_unchanged_scenarios_are_solved_once);
  return g_test_run ();
}
