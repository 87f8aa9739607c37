/* Does random things in the real window:  monkey STEPS DOCUMENT
 *
 * It then saves the document, and prints each pane's headline, or an empty line if it has none, and
 * the bytes in use after each round of steps. test_monkey.py judges them. */

#include "board/pd-board-views.h"
#include "board/pd-squares-edit.h"
#include "inside.h"
#include "monkey-steps.h"
#include "pd-examples.h"
#include "pd-test.h"
#include "sidebars/board/pd-square-editor.h"
#include "widgets/pd-toasts.h"

#include <malloc.h>

#define N_ROUNDS 8

#ifdef __SANITIZE_ADDRESS__
size_t __sanitizer_get_current_allocated_bytes (void);
#endif

/* Each is dismissed while it still slides in, which chance alone does only once in thousands of
 * steps.
 */
static void
dismiss_toasts_early (PdWindow *window)
{
  for (int i = 0; i < 5; i++) {
    pd_toasts_show (GTK_WINDOW (window), (char[]){ (char) ('0' + i), '\0' }, FALSE);
    inside_wait (30);

    g_autoptr (GPtrArray) widgets = g_ptr_array_new ();

    inside_list_widgets (GTK_WIDGET (window), widgets);
    for (guint k = widgets->len; k-- > 0;) {
      GtkWidget *parent = gtk_widget_get_parent (widgets->pdata[k]);

      if (GTK_IS_BUTTON (widgets->pdata[k]) && gtk_widget_get_can_target (parent) &&
          g_str_equal (gtk_widget_get_css_name (parent), "toast")) {
        g_signal_emit_by_name (widgets->pdata[k], "clicked");
        break;
      }
    }
  }
  inside_wait (700);
}

/* A square's editor takes a moment to slide away when a smaller board has no such square. */
static void
type_into_a_square_that_has_gone (PdWindow *window)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();
  g_autoptr (PdProblem) problem = pd_store_ref_problem (inside_get_store (window), PD_TOPIC_BOARD);

  inside_show (window, PD_TOPIC_BOARD);
  pd_square_editor_open (inside_get_pipeline (window), 39);
  inside_wait (300);
  pd_squares_resize (&problem, 8);
  pd_store_set_problem (inside_get_store (window), problem, NULL);

  inside_list_widgets (GTK_WIDGET (window), widgets);
  for (guint i = 0; i < widgets->len; i++) {
    if (GTK_IS_ENTRY (widgets->pdata[i]) &&
        gtk_widget_get_ancestor (widgets->pdata[i], PD_TYPE_SQUARE_EDITOR) != NULL)
      gtk_editable_set_text (widgets->pdata[i], "1");
  }
  g_assert_true (pd_store_get_problem (inside_get_store (window), PD_TOPIC_BOARD) == problem);
}

/* The command line refuses such a position, while the window marks its faults. */
static gboolean
is_impossible_game (const PdAnswer *answer)
{
  const PdGameResult *game = answer->topic == PD_TOPIC_BOARD ? pd_answer_get_game (answer) : NULL;

  return game != NULL && game->risk == NULL;
}

/* A simulation is not saved, so it is left out, and so is the view that needs one. */
static void
print_headline (PdWindow *window)
{
  PdPipeline *pipeline = inside_get_pipeline (window);

  if (pd_pipeline_get_view (pipeline) == &pd_wins_view)
    pd_pipeline_set_view (pipeline, pd_position_view.id);
  if (pd_pipeline_get_status (pipeline).simulating)
    pd_pipeline_stop (pipeline);
  g_assert_true (inside_wait_until_idle (window, TIMEOUT_MS));
  if (pd_pipeline_get_status (pipeline).stopped)
    pd_pipeline_retry (pipeline);
  g_assert_true (inside_wait_until_idle (window, TIMEOUT_MS));

  const PdScene *scene = pd_pipeline_get_scene (pipeline);

  if (!pd_pipeline_get_status (pipeline).current || is_impossible_game (scene->answer) ||
      !pd_answer_check (scene->answer, NULL)) {
    puts ("");
  } else if (scene->answer->simulation == NULL) {
    puts (gtk_label_get_text (GTK_LABEL (inside_find (window, "headline"))));
  } else {
    PdAnswer exact = *scene->answer;

    exact.simulation = NULL;

    g_auto (PdSummary) summary = pd_views_summarise (&exact, &scene->state);

    puts (summary.headline);
  }
}

/* With the first examples back, nothing to undo, and each chart holding its picture. */
static gsize
measure_memory (PdWindow *window)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();

  pd_workspace_load (pd_window_get_workspace (window),
                     &(PdSaved){ document, pd_window_state_initial () });
  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++) {
    inside_show (window, topic);
    inside_await_paint (window);
    g_assert_true (inside_wait_until_idle (window, TIMEOUT_MS));
    inside_await_paint (window);
  }
  inside_wait (500);

#ifdef __SANITIZE_ADDRESS__
  return __sanitizer_get_current_allocated_bytes ();
#else
  return mallinfo2 ().uordblks + mallinfo2 ().hblkhd;
#endif
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 3);

  g_autoptr (GRand) random = pd_test_new_random ();
  PdWindow *window = inside_start ();
  guint64 n_steps = g_ascii_strtoull (argv[1], NULL, 10);
  gsize in_use[N_ROUNDS];

  dismiss_toasts_early (window);
  type_into_a_square_that_has_gone (window);

  /* This comes before the rounds, since it builds pages and fills the caches of glyphs. */
  take_tour (window, n_steps / 3, random);
  for (int round = 0; round < N_ROUNDS; round++) {
    for (guint64 step = 0; step < n_steps / N_ROUNDS; step++)
      take_step (window, random);
    if (round + 1 < N_ROUNDS)
      in_use[round] = measure_memory (window);
  }

  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++) {
    inside_show (window, topic);
    print_headline (window);
  }

  g_autoptr (GBytes) bytes =
      pd_saved_write (&(PdSaved){ pd_store_get_document (inside_get_store (window)),
                                  pd_workspace_get_state (pd_window_get_workspace (window)) },
                      NULL);

  g_assert_true (g_file_set_contents (argv[2], g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  in_use[N_ROUNDS - 1] = measure_memory (window);
  for (int round = 0; round < N_ROUNDS; round++)
    printf ("%zu%c", in_use[round], round + 1 < N_ROUNDS ? ' ' : '\n');
  inside_finish (window);
  return 0;
}
