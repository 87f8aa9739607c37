#include "board/pd-board-schema.h"
#include "board/pd-pin.h"
#include "mines/pd-mines-examples.h"
#include "pd-examples.h"
#include "pd-history.h"
#include "pd-scenarios.h"
#include "pd-test.h"
#include "pd-view-state.h"

static void
push_crew (PdHistory *history, const char *crew, gconstpointer gesture)
{
  g_autoptr (PdDocument) document = pd_document_ref (pd_history_get_document (history));

  pd_document_set_field (&document, PD_TOPIC_MINES, PD_MINES_CREW, crew);
  pd_history_push (history, document, gesture);
}

static const char *
get_crew (const PdHistory *history)
{
  return pd_problem_get (
      pd_document_get_problem (pd_history_get_document (history), PD_TOPIC_MINES), PD_MINES_CREW);
}

static void
test_what_an_edit_affects (void)
{
  g_autoptr (PdDocument) before = pd_examples_new_default ();
  g_autoptr (PdDocument) after = pd_document_ref (before);

  pd_document_set_cell (&after, &pd_mine_list_schema, 0, PD_MINE_NAME, "South");
  pd_document_set_cell (&after, &pd_players_schema, 0, PD_PLAYER_NAME, "Pete");
  pd_document_set_field (&after, PD_TOPIC_BOARD, PD_BOARD_ROLLS, "2");
  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++) {
    g_assert_false (pd_document_differs (before, after, topic, PD_AFFECTS_ANSWER));
    g_assert_true (pd_document_differs (before, after, topic, PD_AFFECTS_ANY));
  }

  pd_document_set_cell (&after, &pd_mine_list_schema, 0, PD_MINE_GOLD, "401");
  g_assert_true (pd_document_differs (before, after, PD_TOPIC_MINES, PD_AFFECTS_ANSWER));
  g_assert_cmpstr (
      pd_table_get (pd_document_get_table (before, &pd_players_schema), 0, PD_PLAYER_NAME), ==,
      "Peter");
}

static void
test_scenarios (void)
{
  g_autoptr (PdDocument) alone = pd_examples_new_default ();
  g_autoptr (PdProblem) other = pd_mines_example_new_random (3, 1);
  PdProblem *first = pd_document_get_problem (alone, PD_TOPIC_MINES);
  g_autoptr (PdDocument) document = pd_document_ref (alone);

  /* A scenario that is neither shown nor compared with affects no answer. */
  pd_document_set_scenarios (
      &document, PD_TOPIC_MINES,
      &(PdScenarios){ 2, 1, PD_NO_BASELINE, { { "Cut", other }, { "", first } } });
  g_assert_false (pd_document_differs (alone, document, PD_TOPIC_MINES, PD_AFFECTS_ANSWER));
  g_assert_false (pd_document_equal (alone, document));

  pd_document_set_scenarios (&document, PD_TOPIC_MINES,
                             &(PdScenarios){ 2, 1, 0, { { "Cut", other }, { "", first } } });
  g_assert_true (pd_document_differs (alone, document, PD_TOPIC_MINES, PD_AFFECTS_ANSWER));

  /* Edits go to the one that is shown. */
  pd_document_set_field (&document, PD_TOPIC_MINES, PD_MINES_CREW, "10");
  g_assert_true (pd_document_get_baseline (document, PD_TOPIC_MINES)->problem == other);

  pd_scenarios_remove (&document, PD_TOPIC_MINES, 0);
  g_assert_true (pd_document_equal (alone, document));

  for (int n = 1; n <= PD_MAX_SCENARIOS; n++)
    g_assert_cmpint (pd_document_add_baseline (&document, "", other), ==, n < PD_MAX_SCENARIOS);
}

/* @expected lists the names, with * after the one shown and ^ after the baseline. */
static void
check_scenarios (const PdDocument *document, const char *expected)
{
  const PdScenarios *list = pd_document_get_scenarios (document, PD_TOPIC_BOARD);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < list->n; i++)
    g_string_append_printf (text, "%s%s%s%s", i > 0 ? "," : "", list->items[i].name,
                            i == list->shown ? "*" : "", i == list->baseline ? "^" : "");
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_editing_scenarios (void)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();

  pd_scenarios_duplicate (&document, PD_TOPIC_BOARD);
  pd_scenarios_duplicate (&document, PD_TOPIC_BOARD);
  pd_scenarios_set_baseline (&document, PD_TOPIC_BOARD, 1);
  check_scenarios (document, "Base case,Scenario 2^,Scenario 3*");
  pd_scenarios_show (&document, PD_TOPIC_BOARD, 1);
  check_scenarios (document, "Base case,Scenario 2*,Scenario 3^");
  pd_scenarios_remove (&document, PD_TOPIC_BOARD, 1);
  check_scenarios (document, "Base case*,Scenario 3^");
  pd_scenarios_duplicate (&document, PD_TOPIC_BOARD);
  check_scenarios (document, "Base case,Scenario 3^,Scenario 4*");
  pd_scenarios_remove (&document, PD_TOPIC_BOARD, 2);
  check_scenarios (document, "Base case,Scenario 3*");

  /* Unpinning, and so choosing an example, removes only what pinning made. */
  pd_pin_problem (&document, pd_document_get_problem (document, PD_TOPIC_BOARD));
  check_scenarios (document, "Base case,Scenario 3*,Pinned result^");
  pd_unpin (&document, PD_TOPIC_BOARD);
  pd_scenarios_set_baseline (&document, PD_TOPIC_BOARD, 0);
  pd_example_apply (pd_examples_get (PD_TOPIC_BOARD), &document);
  check_scenarios (document, "Base case,Scenario 3*");

  for (int i = 0; i < PD_MAX_SCENARIOS; i++)
    pd_scenarios_duplicate (&document, PD_TOPIC_BOARD);
  g_assert_cmpint (pd_document_get_scenarios (document, PD_TOPIC_BOARD)->n, ==, PD_MAX_SCENARIOS);
}

/* It catches a member of an enum that has no line in its schema, and a key that is used twice. */
static void
check_fields (const PdField *fields, guint n)
{
  for (guint i = 0; i < n; i++) {
    g_assert_true (fields[i].key != NULL && fields[i].title != NULL && fields[i].affects != 0);
    g_assert_cmpint (pd_fields_find (fields, n, fields[i].key), ==, i);

    /* A square's amounts start blank. */
    if (fields == pd_squares_schema.columns && i >= PD_SQUARE_PRICE && i <= PD_SQUARE_TAX_DUE)
      g_assert_cmpstr (fields[i].initial, ==, "");
    else if (fields[i].initial != NULL &&
             !pd_rule_read (&fields[i].rule, fields[i].initial, NULL, NULL))
      g_test_fail_printf ("The initial value of %s breaks its rule", fields[i].key);
  }
}

static void
test_the_schemas_are_sound (void)
{
  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++) {
    const PdSchema *schema = pd_topic_get_schema (topic);

    g_assert_cmpint (schema->topic, ==, topic);
    check_fields (schema->fields, schema->n_fields);
    for (guint i = 0; i < schema->n_tables; i++) {
      const PdTableSchema *table = schema->tables[i];

      g_assert_true (table->topic == topic && table->max_rows > 0 && table->size_limit != NULL);
      g_assert_true (pd_schema_find_table (schema, table->key) == table);
      g_assert_cmpint (pd_schema_find_field (schema, table->key), <, 0);
      check_fields (table->columns, table->n_columns);
    }
  }
}

static void
test_a_view_state_refuses_what_does_not_fit (void)
{
  g_autofree char *longest = g_strnfill (PD_MAX_ID_BYTES - 1, 'x');
  g_autofree char *too_long = g_strnfill (PD_MAX_ID_BYTES, 'x');
  PdViewState state = pd_view_state_initial ();
  g_autoptr (GError) error = NULL;

  g_assert_true (pd_view_state_set_option (&state, longest, longest, NULL));
  g_assert_false (pd_view_state_set_option (&state, longest, too_long, &error));
  pd_assert_refused (error, "31 bytes");
  g_assert_false (pd_view_state_set_option (&state, too_long, "1", NULL));
  g_assert_false (pd_view_state_set_view (&state, too_long, NULL));

  for (int n = 2; n <= PD_MAX_VIEW_OPTIONS + 1; n++)
    g_assert_cmpint (pd_view_state_set_option (&state, longest + n, "1", NULL), ==,
                     n <= PD_MAX_VIEW_OPTIONS);
  g_assert_cmpstr (pd_view_state_get_option (&state, longest), ==, longest);
}

static void
test_undo_and_redo (void)
{
  g_autoptr (PdDocument) first = pd_examples_new_default ();
  g_autoptr (PdHistory) history = pd_history_new (first, G_MAXSIZE);

  push_crew (history, "10", NULL);
  g_assert_false (pd_history_can_undo (history));

  push_crew (history, "11", NULL);
  push_crew (history, "oops", NULL);
  pd_history_undo (history);
  g_assert_cmpstr (get_crew (history), ==, "11");
  pd_history_redo (history);
  g_assert_cmpstr (get_crew (history), ==, "oops");
  g_assert_false (pd_history_can_redo (history));

  pd_history_undo (history);
  push_crew (history, "12", NULL);
  g_assert_false (pd_history_can_redo (history));
}

static void
test_a_gesture_is_one_step (void)
{
  g_autoptr (PdDocument) first = pd_examples_new_default ();
  g_autoptr (PdHistory) history = pd_history_new (first, G_MAXSIZE);

  push_crew (history, "11", history);
  push_crew (history, "12", history);
  pd_history_end_gesture (history);
  push_crew (history, "1", history);
  push_crew (history, "12", history);
  push_crew (history, "123", history);

  pd_history_undo (history);
  g_assert_cmpstr (get_crew (history), ==, "12");
  pd_history_undo (history);
  g_assert_cmpstr (get_crew (history), ==, "10");
  g_assert_false (pd_history_can_undo (history));
}

static void
test_history_is_bounded (void)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();
  g_autoptr (PdHistory) history = pd_history_new (document, 100000);
  int n_steps = 0;

  for (int i = 0; i < 20; i++) {
    g_autoptr (PdProblem) problem = pd_mines_example_new_random (2000, i);

    pd_document_set_problem (&document, problem);
    pd_history_push (history, document, NULL);
  }

  for (; pd_history_can_undo (history); n_steps++)
    pd_history_undo (history);
  g_assert_cmpint (n_steps, >=, 1);
  g_assert_cmpint (n_steps, <=, 4);
}

static void
test_stepping (void)
{
  const PdRule *crew = &pd_mines_schema.fields[PD_MINES_CREW].rule;
  const PdRule *dice = &pd_board_schema.fields[PD_BOARD_DICE].rule;

  pd_assert_string (pd_rule_step (crew, "7.5", 1), "8.5");
  pd_assert_string (pd_rule_step (crew, "0.5", -1), "0");
  pd_assert_string (pd_rule_step (crew, "0", -1), NULL);
  pd_assert_string (pd_rule_step (crew, "9223372036854775807", 1), NULL);
  pd_assert_string (pd_rule_step (dice, "10", 1), NULL);
  pd_assert_string (pd_rule_step (dice, "99", -1), "10");
  pd_assert_string (pd_rule_step (dice, "many", 1), "1");
}

static void
test_a_step_suits_the_number (void)
{
  static const struct {
    const char *number;
    gint64 step;
  } cases[] = {
    { "0", 1 },           { "0.05", 1 },           { "999.99", 1 },
    { "many", 1 },        { "1000", 100 },         { "250000.17", 10000 },
    { "3.6e7", 1000000 }, { "36000000", 1000000 }, { "9223372036854775807", 100000000000000000 },
  };
  const PdRule *crew = &pd_mines_schema.fields[PD_MINES_CREW].rule;
  const PdRule *seed = &pd_board_schema.fields[PD_BOARD_SEED].rule;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_assert_cmpint (pd_rule_choose_step (crew, cases[i].number), ==, cases[i].step);
    g_assert_cmpint (pd_rule_choose_step (seed, cases[i].number), ==, 1);
  }

  pd_assert_string (pd_rule_step (crew, "250000.17", 10000), "260000.17");
  pd_assert_string (pd_rule_step (crew, "5", -100000000000), "0");
}

static gpointer
name_and_drop (gpointer problem)
{
  for (int i = 0; i < 200000; i++) {
    PdScenarios list = { 1, .items = { { "Named by two threads", problem } } };

    pd_scenarios_acquire (&list);
    g_assert_cmpstr (list.items[0].name, ==, "Named by two threads");
    pd_scenarios_release (&list);
  }

  return NULL;
}

static void
test_threads_share_names (void)
{
  g_autoptr (PdProblem) problem = pd_problem_new (&pd_mines_schema);
  GThread *other = g_thread_new ("other", name_and_drop, problem);

  name_and_drop (problem);
  g_thread_join (other);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/what-an-edit-affects", test_what_an_edit_affects);
  g_test_add_func ("/document/scenarios", test_scenarios);
  g_test_add_func ("/document/editing-scenarios", test_editing_scenarios);
  g_test_add_func ("/document/threads-share-names", test_threads_share_names);
  g_test_add_func ("/document/the-schemas-are-sound", test_the_schemas_are_sound);
  g_test_add_func ("/document/a-view-state-refuses-what-does-not-fit",
                   test_a_view_state_refuses_what_does_not_fit);
  g_test_add_func ("/document/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/document/a-gesture-is-one-step", test_a_gesture_is_one_step);
  g_test_add_func ("/document/history-is-bounded", test_history_is_bounded);
  g_test_add_func ("/document/stepping", test_stepping);
  g_test_add_func ("/document/a-step-suits-the-number", test_a_step_suits_the_number);
  return g_test_run ();
}
