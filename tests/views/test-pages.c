#include "layers/pd-annotations.h"
#include "mines/pd-mines-examples.h"
#include "pages/pd-book.h"
#include "view-checks.h"

static PdViewState
make_state (const char *view)
{
  PdViewState state = pd_view_state_initial ();

  g_assert_true (pd_view_state_set_view (&state, view, NULL));
  return state;
}

static PdAnswer *
solve_random_mines (guint n)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();
  g_autoptr (PdProblem) problem = pd_mines_example_new_random (n, 1);

  pd_document_set_problem (&document, problem);
  return pd_answer_solve (document, PD_TOPIC_MINES, &(PdWork){ 0 }, NULL);
}

/* Returns: how many sheets the view takes */
static guint
check_each_item_is_on_one_sheet (PdAnswer *answer, const PdView *view, PdPaper paper)
{
  g_autoptr (PdSheets) sheets = pd_page_lay_out (&(PdPage){ answer, make_state (view->id) }, paper,
                                                 PD_OVERFLOW_RUN_ON, &(PdWork){ 0 }, NULL);
  g_autofree guint8 *seen = NULL;
  gint64 n_items = 0;

  for (guint i = 0; sheets != NULL && i < pd_sheets_count (sheets); i++) {
    g_autoptr (PdFigure) sheet = pd_sheets_build (sheets, i);
    const PdFigure *part = sheet->source;

    g_assert_true (G_APPROX_VALUE (sheet->height / sheet->width, paper.height / paper.width, 1e-9));
    if (sheet->partial_note != NULL)
      return 1;
    if (seen == NULL)
      seen = g_malloc0 (n_items = part->across.total * part->down.total);

    g_assert_cmpint (part->across.total * part->down.total, ==, n_items);
    for (gint64 y = part->down.first; pd_visible_range_shows (part->down, y); y++) {
      for (gint64 x = part->across.first; pd_visible_range_shows (part->across, x); x++)
        seen[y * part->across.total + x]++;
    }
  }

  for (gint64 item = 0; item < n_items; item++) {
    if (seen[item] != 1)
      g_error ("Item %d of “%s” is on %u sheets", (int) item, view->id, seen[item]);
  }

  return sheets != NULL ? pd_sheets_count (sheets) : 0;
}

static void
test_running_on_shows_each_item_once (void)
{
  PdAnswer *answers[] = { solve_random_mines (50), pd_test_answer_default (PD_TOPIC_BOARD),
                          pd_test_answer_default (PD_TOPIC_DICE) };
  guint n_long = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++) {
    for (const PdView *const *view = pd_views_get (answers[i]->topic); *view != NULL; view++) {
      n_long += check_each_item_is_on_one_sheet (answers[i], *view,
                                                 pd_paper_make (PD_PAPER_A4, PD_PORTRAIT)) > 1;
      n_long += check_each_item_is_on_one_sheet (answers[i], *view,
                                                 pd_paper_make (PD_PAPER_SLIDE, PD_LANDSCAPE)) > 1;
    }
    pd_answer_unref (answers[i]);
  }

  g_assert_cmpuint (n_long, >=, 5);
}

/* Each sheet shows one item of a grid, whose size is the prepared data. */
static void
build_one_item (PdFigure *figure, const PdScene *scene)
{
  const gint64 *size = scene->prepared->data;

  figure->across = pd_scene_fit_columns (scene, size[0], 1, 0);
  figure->down = pd_scene_fit_rows (scene, size[1], 1, 0);
  figure->partial_note = g_strdup ("One item");
}

static void
test_a_view_runs_on_only_so_far (void)
{
  static const PdView view = { .has_no_tab = TRUE,
                               .free_prepared = g_free,
                               .build = build_one_item };
  static const struct {
    gint64 size[2];
    guint n_sheets;
  } cases[] = { { { 1, 1000 }, 1000 }, { { 1, 1001 }, 1 }, { { 20, 2 }, 40 }, { { 21, 2 }, 1 } };
  g_autoptr (PdAnswer) answer = pd_test_answer_default (PD_TOPIC_MINES);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PdPrepared) prepared =
        pd_prepared_new (&view, answer, g_memdup2 (cases[i].size, sizeof cases[i].size));
    g_autoptr (PdSheets) sheets = pd_page_lay_out (
        &(PdPage){ answer, pd_view_state_initial (), .prepared = prepared },
        pd_paper_make (PD_PAPER_A4, PD_PORTRAIT), PD_OVERFLOW_RUN_ON, &(PdWork){ 0 }, NULL);
    g_autoptr (PdFigure) first = pd_sheets_build (sheets, 0);

    g_assert_cmpuint (pd_sheets_count (sheets), ==, cases[i].n_sheets);
    g_assert_cmpint (first->partial_note != NULL, ==, cases[i].n_sheets == 1);
  }
}

static void
test_paper_closes_the_gaps_around_a_small_figure (void)
{
  g_autoptr (PdAnswer) answer = pd_test_answer_default (PD_TOPIC_MINES);
  g_autoptr (PdSheets) sheets = pd_page_lay_out (&(PdPage){ answer, make_state ("one-row") },
                                                 pd_paper_make (PD_PAPER_A4, PD_PORTRAIT),
                                                 PD_OVERFLOW_RUN_ON, &(PdWork){ 0 }, NULL);
  g_autoptr (PdFigure) sheet = pd_sheets_build (sheets, 0);
  const PdFigure *view = sheet->source;

  g_assert_null (view->partial_note);
  g_assert_cmpfloat (((const PdScene *) view->source)->area.height, <, sheet->height / 3);
}

/* A sheet that is narrower than the paper is drawn enlarged. */
static void
test_slides_enlarge_their_text (void)
{
  static const char *const views[PD_N_TOPICS] = { "report", "normal", "mixing" };

  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++) {
    g_autoptr (PdAnswer) answer = pd_test_answer_default (topic);
    g_autoptr (PdSheets) sheets = pd_page_lay_out (&(PdPage){ answer, make_state (views[topic]) },
                                                   pd_paper_make (PD_PAPER_SLIDE, PD_LANDSCAPE),
                                                   PD_OVERFLOW_RUN_ON, &(PdWork){ 0 }, NULL);
    g_autoptr (PdFigure) sheet = pd_sheets_build (sheets, 0);

    g_assert_cmpfloat (sheet->width, <, PD_PAGE_WIDTH);
  }
}

static void
test_steps_are_listed (void)
{
  static const gint64 row_ends[] = { 0, 11, 22, 33, 44, 55, 60 };
  g_autoptr (PdAnswer) answer = pd_test_answer_default (PD_TOPIC_MINES);
  g_autoptr (PdFigure) table = pd_test_build (answer, make_state ("table"), 900, 600);
  g_autoptr (PdFigure) tree = pd_test_build (answer, make_state ("recursion"), 900, 600);
  g_autoptr (GError) error = NULL;
  PdSteps steps;

  g_assert_true (pd_steps_init (&steps, table, PD_STEPS_ROWS, NULL));
  g_assert_cmpuint (steps.n, ==, G_N_ELEMENTS (row_ends));
  for (gsize i = 0; i < steps.n; i++)
    g_assert_cmpint (pd_steps_get (&steps, i).step, ==, row_ends[i]);

  g_assert_true (pd_steps_init (&steps, tree, PD_STEPS_ALL, NULL));
  g_assert_cmpuint (steps.n, ==, tree->n_steps + 1);
  g_assert_false (pd_steps_init (&steps, tree, PD_STEPS_ROWS, &error));
  pd_assert_refused (error, "row by row");

  /* The empty start takes a page too. */
  table->n_steps = 9999;
  g_assert_true (pd_steps_init (&steps, table, PD_STEPS_ALL, NULL));
  table->n_steps++;
  g_assert_false (pd_steps_init (&steps, table, PD_STEPS_ALL, &error));
  pd_assert_refused (error, "the limit is 10,000");
}

static void
add_slide (PdDocument **document, const PdAnswer *answer, const char *view, const char *title)
{
  g_autoptr (PdDocument) own = pd_test_document_of (answer);
  PdSlide *slide =
      pd_slide_new (&(PdSlide){ answer->topic, *pd_document_get_scenarios (own, answer->topic),
                                .state = make_state (view), .title = title, .note = "Ask why." });

  g_assert_true (pd_document_splice_slides (document, pd_document_get_slides (*document)->len, 0,
                                            &slide, 1, NULL));
  pd_slide_unref (slide);
}

static void
test_slides_make_one_pdf (void)
{
  g_autoptr (PdAnswer) mines = solve_random_mines (50);
  g_autoptr (PdAnswer) dice = pd_test_answer_default (PD_TOPIC_DICE);
  g_autoptr (PdDocument) document = pd_examples_new_default ();
  PdExportOptions options = { PD_FORMAT_PDF };
  g_autofree char *note = NULL;

  add_slide (&document, dice, "chances", "Homework <1>");
  add_slide (&document, mines, "plans", "");
  add_slide (&document, dice, "duels", "The end");

  PdPageSource *source = pd_page_source_new_for_slides (document, "Week 3", NULL, NULL);
  g_autoptr (GBytes) pdf = pd_export_source (source, &options, &(PdWork){ 0 }, &note, NULL);
  g_autoptr (PdBook) book = pd_book_new (source, pd_paper_make (PD_PAPER_SLIDE, PD_LANDSCAPE),
                                         PD_OVERFLOW_RUN_ON, &(PdWork){ 0 }, NULL);
  g_autofree char *text = pd_test_read_pdf (pdf);
  g_auto (GStrv) texts = g_strsplit (text, "\f", -1);
  guint n = g_strv_length (texts) - 1;

  g_assert_cmpuint (n, >, 3);
  pd_assert_contains (texts[0], "Peter wins 57.31 % of the time");
  pd_assert_contains (texts[0], "Ask why.");

  /* A book has the same sheets, in any order. */
  g_assert_cmpuint (pd_book_count (book), ==, n);
  for (guint i = n; i-- > 0;) {
    const char *title = i == 0 ? "Homework <1>" : i == n - 1 ? "The end" : "Week 3";
    g_autoptr (PdFigure) sheet = pd_book_build (book, i, &(PdWork){ 0 }, NULL);

    pd_assert_contains (texts[i], title);
    g_assert_true (g_str_has_prefix (sheet->title, title));
  }
}

static void
test_text_wraps_at_newlines_and_within_long_words (void)
{
  g_auto (GStrv) lines =
      pd_text_wrap ("one two six\n\n金矿金矿金矿\nhttps://aaaaaaaaaaaaaaaaaaaa", 10, 50);
  g_autofree char *joined = g_strjoinv ("|", lines);

  g_assert_cmpstr (joined, ==, "one two|six||金矿金矿金|矿|https://aaa|aaaaaaaaa|aaaaaaaa");
}

static void
test_a_page_has_the_shape_asked_for (void)
{
  g_autoptr (PdAnswer) answer = pd_test_answer_default (PD_TOPIC_DICE);
  g_autoptr (PdFigure) figure = pd_page_build (&(PdPage){ answer, pd_view_state_initial () }, 800,
                                               1200, &(PdWork){ 0 }, NULL);

  g_assert_true (G_APPROX_VALUE (figure->height / figure->width, 1.5, 1e-9));
}

static void
test_a_sheet_that_grows_is_filled (void)
{
  g_autoptr (PdAnswer) answer = solve_random_mines (50);
  g_autoptr (PdFigure) sheet = pd_page_build (&(PdPage){ answer, make_state ("plans") },
                                              PD_PAGE_WIDTH, PD_PAGE_HEIGHT, &(PdWork){ 0 }, NULL);
  const PdScene *scene = ((const PdFigure *) sheet->source)->source;

  g_assert_null (sheet->partial_note);
  g_assert_true (sheet->height > sheet->width);
  g_assert_true (scene->area.height > 0.8 * sheet->height);
}

static void
test_a_cancelled_export_gives_nothing (void)
{
  g_autoptr (PdAnswer) answer = pd_test_answer_default (PD_TOPIC_BOARD);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *note = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (pd_export (&(PdPage){ answer, pd_view_state_initial () },
                            &(PdExportOptions){ PD_FORMAT_PDF }, &(PdWork){ NULL, cancellable },
                            &note, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pages/enlarged-text", test_slides_enlarge_their_text);
  g_test_add_func ("/pages/small-figures", test_paper_closes_the_gaps_around_a_small_figure);
  g_test_add_func ("/pages/running-on-shows-each-item-once", test_running_on_shows_each_item_once);
  g_test_add_func ("/pages/a-view-runs-on-only-so-far", test_a_view_runs_on_only_so_far);
  g_test_add_func ("/pages/steps-are-listed", test_steps_are_listed);
  g_test_add_func ("/pages/slides-make-one-pdf", test_slides_make_one_pdf);
  g_test_add_func ("/pages/text-wraps-at-newlines-and-within-long-words",
                   test_text_wraps_at_newlines_and_within_long_words);
  g_test_add_func ("/pages/a-page-has-the-shape-asked-for", test_a_page_has_the_shape_asked_for);
  g_test_add_func ("/pages/a-sheet-that-grows-is-filled", test_a_sheet_that_grows_is_filled);
  g_test_add_func ("/pages/a-cancelled-export-gives-nothing",
                   test_a_cancelled_export_gives_nothing);
  return g_test_run ();
}
