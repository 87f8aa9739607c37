/* Practise, played as a student would play it. */

#include "mines/learn/table/pd-practice.h"
#include "mines/learn/table/pd-table-figure.h"
#include "mines/pd-mines-kind.h"
#include "mines/pd-mines-views.h"
#include "view-checks.h"

static PdViewState
start_at (gint64 step)
{
  PdViewState state = pd_view_state_initial ();

  pd_view_state_set_option (&state, "practise", "yes", NULL);
  state.step = step;
  return state;
}

static PdFigure *
build (PdAnswer *answer, PdViewState state)
{
  return pd_test_build (answer, state, 1000, 560);
}

/* Types an answer, and checks the question and the words that follow. */
static void
type (PdAnswer *answer, PdViewState *state, const char *typed, const char *question,
      const char *words)
{
  g_autoptr (PdFigure) before = build (answer, *state);

  pd_table_view.take_answer (before, typed, state);

  g_autoptr (PdFigure) after = build (answer, *state);

  g_assert_cmpstr (after->question, ==, question);
  pd_assert_contains (after->explanation, words);
}

static void
check_score (PdAnswer *answer, const PdViewState *state, const char *score)
{
  g_auto (PdSummary) summary = pd_views_summarise (answer, state);

  pd_assert_contains (summary.detail, score);
}

static void
test_only_first_tries_score (void)
{
  g_autoptr (PdAnswer) answer = pd_test_answer_default (PD_TOPIC_MINES);
  PdViewState state = start_at (20);

  type (answer, &state, "five", "F(2, 9) =", "No cell can hold that.");
  type (answer, &state, "500", "F(2, 10) reads", "Right. Click each cell");
  type (answer, &state, "2, 5", "F(2, 10) reads", "Not that one.");
  type (answer, &state, "F(1, 5)", "F(2, 10) reads", "Click another cell");
  type (answer, &state, "1 5", "F(2, 10) reads", "You have found that one.");
  type (answer, &state, "1，10", "F(2, 10) =", "Right.");
  type (answer, &state, "500",
        "F(2, 10) =", "the larger of F(1, 10), without Deep Vein, and F(1, 5) + 500");
  type (answer, &state, "400", "F(2, 10) =", "Not quite.");
  type (answer, &state, "900", "F(3, 0) =", "Right.");
  check_score (answer, &state, "Score: 1 of 3");
}

static void
test_either_side_of_a_tie_is_right (void)
{
  const PdExample twins = { &pd_mines_schema,
                            "",
                            { [PD_MINES_CREW] = "1" },
                            { PD_EXAMPLE_ROWS (&pd_mine_list_schema, { "", "7", "1" },
                                               { "", "7", "1" }) } };
  g_autoptr (PdAnswer) answer = pd_test_answer (&twins);

  for (int w = 0; w < 2; w++) {
    g_autoptr (PdFigure) figure = build (answer, start_at (4));
    g_autofree char *hovered = pd_test_explain (figure, 5);
    PdViewState state = start_at (4);

    g_assert_cmpstr (hovered, ==, "F(2, 1) = 7");
    g_assert_true (pd_table_view.take_answer (figure, w == 0 ? "1, 0" : "1, 1", &state));
    g_assert_cmpint (state.step, ==, 5);
  }
}

/* A cell keeps only its first 12 candidates. Here all 21 tie. */
static void
test_a_tie_among_many_candidates (void)
{
  const PdExample twins = { &pd_mines_schema,
                            "",
                            { [PD_MINES_CREW] = "20", [PD_MINES_COPIES] = "20" },
                            { PD_EXAMPLE_ROWS (&pd_mine_list_schema, { "", "7", "1" },
                                               { "", "7", "1" }) } };
  g_autoptr (PdAnswer) answer = pd_test_answer (&twins);
  PdViewState state = start_at (42);

  type (answer, &state, "0, 3", "F(2, 20) came from", "Not that one.");

  g_autoptr (PdFigure) figure = build (answer, state);

  g_assert_true (pd_table_view.take_answer (figure, "1, 3", &state));
}

/* Answers by the recurrence alone: types values, and clicks cells. */
static void
answer_rightly (const PdFigure *figure, const gint64 *values, PdEdit *edit)
{
  const PdTableFigure *table = figure->data;
  PdPracticeQuestion question = pd_practice_get_question (table->scene, &edit->state);
  g_auto (PdTableWords) words = pd_lesson_make_words (table->scene);
  gint64 value = values[pd_recurrence_get_offset (table->recurrence, question.working.cell)];
  PdCandidateIter iter = pd_recurrence_iterate (table->recurrence, question.working.cell);
  PdCellCandidate candidate;

  if (!figure->asks_for_item)
    g_assert_true (
        pd_table_view.take_answer (figure, pd_table_words_value (&words, value), &edit->state));

  while (figure->asks_for_item && pd_candidate_iter_next (&iter, &candidate)) {
    gint64 source = values[pd_recurrence_get_offset (table->recurrence, candidate.source)];
    gint64 item = pd_table_get_item (figure, candidate.source);

    g_assert_cmpstr (pd_figure_click (figure, item).name, ==, PD_ACTION_APPLY);
    if (question.asks == PD_ASKS_SOURCES || pd_add_gain (source, candidate.gain) == value)
      pd_view_apply (figure, item, edit);
    if (edit->state.step > question.step)
      return;
  }
}

/* The best plan may have copies to spare, for which the walk back takes no step. */
static void
test_it_ends_with_the_walk_back (void)
{
  const PdExample free_mines = {
    &pd_mines_schema,
    "",
    { [PD_MINES_GOAL] = "least", [PD_MINES_COPIES] = "any" },
    { PD_EXAMPLE_ROWS (&pd_mine_list_schema, { "", "0", "5" }, { "", "0", "3" }),
      PD_EXAMPLE_ROWS (&pd_limit_list_schema, { "workers", ">=", "7" }) }
  };
  g_autoptr (PdAnswer) answer = pd_test_answer (&free_mines);
  g_autoptr (PdFigure) figure = build (answer, start_at (0));
  PdViewState state = start_at (figure->n_steps - 1);

  g_assert_true (pd_views_hide_answer (answer, &state));
  state.step++;
  g_assert_false (pd_views_hide_answer (answer, &state));
}

static void
test_every_kind_can_be_finished (void)
{
  for (PdMinesKind kind = 0; kind < PD_N_MINES_KINDS; kind++) {
    g_autoptr (PdAnswer) answer = pd_test_answer (pd_mines_kind_get_example (kind));
    g_autofree gint64 *values =
        pd_recurrence_fill_table (pd_mines_answer_get_recurrence (answer, NULL));
    PdEdit edit = { .state = start_at (PD_UNSET) };
    gboolean was_asked[PD_ASKS_WALK + 1] = { FALSE };
    guint n = 0;

    for (; pd_views_hide_answer (answer, &edit.state); n++) {
      g_autoptr (PdFigure) figure = build (answer, edit.state);

      g_assert_nonnull (figure->question);
      g_assert_cmpuint (n, <, 1000);
      was_asked[pd_practice_get_question (figure->source, &edit.state).asks] = TRUE;
      answer_rightly (figure, values, &edit);
    }

    g_autoptr (PdFigure) last = build (answer, edit.state);
    g_autofree char *score = g_strdup_printf ("Score: %u of %u", n, n);

    g_assert_cmpint (last->step, ==, last->n_steps);
    g_assert_true (was_asked[PD_ASKS_VALUE] && was_asked[PD_ASKS_SOURCES]);
    g_assert_cmpint (was_asked[PD_ASKS_WALK], ==, kind != PD_MINES_WAYS);
    check_score (answer, &edit.state, score);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/practice/only-first-tries-score", test_only_first_tries_score);
  g_test_add_func ("/practice/either-side-of-a-tie-is-right", test_either_side_of_a_tie_is_right);
  g_test_add_func ("/practice/a-tie-among-many-candidates", test_a_tie_among_many_candidates);
  g_test_add_func ("/practice/it-ends-with-the-walk-back", test_it_ends_with_the_walk_back);
  g_test_add_func ("/practice/every-kind-can-be-finished", test_every_kind_can_be_finished);
  return g_test_run ();
}
