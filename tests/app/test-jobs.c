/* The job runner and the pipeline, which need a main loop but no window. */

#include "document/pd-files.h"
#include "files/pd-recovery.h"
#include "jobs/pd-pipeline.h"
#include "jobs/pd-runner.h"
#include "jobs/pd-store.h"
#include "pd-examples.h"
#include "pd-test.h"

#define WAIT_UNTIL(condition) \
  while (!(condition))        \
  g_main_context_iteration (NULL, TRUE)

static int n_freed;

static void
free_request (gpointer request)
{
  n_freed++;
  g_free (request);
}

/* A request that ends in "…" runs until it is cancelled. */
static gpointer
echo_worker (gpointer request, const PdWork *work, GError **error)
{
  while (g_str_has_suffix (request, "…") && !g_cancellable_is_cancelled (work->cancellable))
    g_usleep (100);
  return g_strdup (request);
}

static void
on_echoed (gpointer log, gpointer request, gpointer result, const GError *error)
{
  g_string_append (log, result);
}

static char *
run_jobs (PdRunnerMode mode, const char *const *requests, void (*then) (PdRunner *runner))
{
  const PdRunnerClass class = { mode, echo_worker, free_request, g_free, .done = on_echoed };
  GString *log = g_string_new (NULL);
  PdRunner *runner = pd_runner_new (&class, log);
  int n = 0;

  for (n_freed = 0; requests[n] != NULL; n++)
    pd_runner_submit (runner, g_strdup (requests[n]));
  if (then != NULL)
    then (runner);

  WAIT_UNTIL (n_freed == n);
  if (then != pd_runner_close)
    pd_runner_close (runner);
  return g_string_free (log, FALSE);
}

static void
test_runner_modes (void)
{
  static const char *const three[] = { "a", "b", "c", NULL };
  static const char *const endless[] = { "a…", "b…", NULL };

  pd_assert_string (
      run_jobs (PD_RUNNER_SUPERSEDE, (const char *const[]){ "a…", "b…", "c", NULL }, NULL), "c");
  pd_assert_string (run_jobs (PD_RUNNER_LATEST, three, NULL), "ac");
  pd_assert_string (run_jobs (PD_RUNNER_QUEUE, three, NULL), "abc");
  pd_assert_string (run_jobs (PD_RUNNER_SUPERSEDE, endless, pd_runner_stop), "b…");
  pd_assert_string (run_jobs (PD_RUNNER_QUEUE, endless, pd_runner_abandon), "");
  pd_assert_string (run_jobs (PD_RUNNER_SUPERSEDE, endless, pd_runner_close), "");
}

static PdPipeline *
start_pipeline (PdTopic topic)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();
  g_autoptr (PdStore) store = pd_store_new (document);
  PdPipeline *pipeline = pd_pipeline_new (store, topic);

  pd_pipeline_set_size (pipeline, 800, 500, 1, FALSE);
  WAIT_UNTIL (pd_pipeline_get_figure (pipeline) != NULL);
  return pipeline;
}

static void
edit (PdPipeline *pipeline, PdTopic topic, guint field, const char *text)
{
  pd_store_set_field (pd_pipeline_get_store (pipeline), topic, field, text, NULL);
}

static void
edit_player (PdPipeline *pipeline, guint column, const char *text)
{
  pd_store_set_cell (pd_pipeline_get_store (pipeline), &pd_players_schema, 0, column, text, NULL);
}

static char *
wait_for_headline (PdPipeline *pipeline)
{
  const PdScene *scene = pd_pipeline_get_scene (pipeline);

  WAIT_UNTIL (!pd_pipeline_get_status (pipeline).solving);

  g_auto (PdSummary) summary = pd_views_summarise (scene->answer, &scene->state);

  return g_steal_pointer (&summary.headline);
}

/* The ranking's 40 squares fit in no chart this small. */
static void
test_a_presented_list_keeps_large_type (void)
{
  g_autoptr (PdPipeline) pipeline = start_pipeline (PD_TOPIC_BOARD);

  pd_pipeline_set_view (pipeline, "ranking");
  pd_pipeline_set_size (pipeline, 600, 300, 1.25, FALSE);
  WAIT_UNTIL (pd_pipeline_get_figure (pipeline) != NULL &&
              pd_pipeline_get_figure (pipeline)->partial_note != NULL);
  g_assert_cmpfloat (pd_pipeline_get_figure (pipeline)->width, ==, 600);

  pd_pipeline_set_size (pipeline, 600, 300, 1.25, TRUE);
  WAIT_UNTIL (pd_pipeline_get_figure (pipeline)->width == 480);
}

static void
test_the_last_edit_stays (void)
{
  g_autoptr (PdPipeline) pipeline = start_pipeline (PD_TOPIC_MINES);

  for (int crew = 300; crew >= 9; crew--) {
    g_autofree char *text = g_strdup_printf ("%d", crew);

    edit (pipeline, PD_TOPIC_MINES, PD_MINES_CREW, text);
    if (crew % 3 == 0)
      g_main_context_iteration (NULL, FALSE);
  }

  pd_assert_string (wait_for_headline (pipeline), "Dig Deep Vein and Sunny Slope for 850 gold");
  WAIT_UNTIL (pd_pipeline_get_figure (pipeline)->across.total == 10);
}

static gint64
visit (PdPipeline *pipeline, const char *view, gint64 step_to_leave_at)
{
  pd_pipeline_set_view (pipeline, view);

  PdViewState state = pd_pipeline_get_scene (pipeline)->state;
  gint64 found = state.step;

  state.step = step_to_leave_at;
  pd_pipeline_set_state (pipeline, &state);
  return found;
}

static void
test_each_view_keeps_its_step (void)
{
  g_autoptr (PdPipeline) pipeline = start_pipeline (PD_TOPIC_MINES);

  g_assert_cmpint (visit (pipeline, "table", 23), ==, PD_UNSET);
  g_assert_cmpint (visit (pipeline, "recursion", 4), ==, PD_UNSET);
  edit (pipeline, PD_TOPIC_MINES, PD_MINES_GOLD_TITLE, "Fun");
  g_assert_cmpint (visit (pipeline, "table", 24), ==, 23);
  g_assert_cmpint (visit (pipeline, "recursion", 5), ==, 4);

  edit (pipeline, PD_TOPIC_MINES, PD_MINES_CREW, "9");
  g_assert_cmpint (visit (pipeline, "table", 1), ==, PD_UNSET);
  g_assert_cmpint (visit (pipeline, "recursion", 1), ==, PD_UNSET);
}

static void
test_a_mistake_keeps_the_last_answer (void)
{
  g_autoptr (PdPipeline) pipeline = start_pipeline (PD_TOPIC_DICE);

  edit_player (pipeline, PD_PLAYER_ROLL, "9d0");
  edit_player (pipeline, PD_PLAYER_NAME, "Pete");
  pd_assert_string (wait_for_headline (pipeline), "Peter wins 57.31 % of the time");
  pd_assert_contains (pd_pipeline_get_status (pipeline).error->message, "at least one side");
  g_assert_false (pd_pipeline_get_status (pipeline).current);

  edit_player (pipeline, PD_PLAYER_ROLL, "9d4");
  pd_assert_string (wait_for_headline (pipeline), "Pete wins 57.31 % of the time");
  g_assert_null (pd_pipeline_get_status (pipeline).error);
}

static void
test_renaming_solves_nothing (void)
{
  g_autoptr (PdPipeline) pipeline = start_pipeline (PD_TOPIC_DICE);
  g_autoptr (PdAnswer) before = pd_answer_ref (pd_pipeline_get_scene (pipeline)->answer);

  edit_player (pipeline, PD_PLAYER_NAME, "Pete");
  edit (pipeline, PD_TOPIC_MINES, PD_MINES_CREW, "3");
  g_assert_false (pd_pipeline_get_status (pipeline).solving);
  g_assert_true (pd_pipeline_get_scene (pipeline)->answer->result == before->result);
  pd_assert_string (wait_for_headline (pipeline), "Pete wins 57.31 % of the time");
}

/* Dice stop without waiting for the worker. */
static void
test_stopping_and_trying_again (void)
{
  g_autoptr (PdPipeline) pipeline = start_pipeline (PD_TOPIC_DICE);

  edit_player (pipeline, PD_PLAYER_ROLL, "2d4");
  edit_player (pipeline, PD_PLAYER_ROLL, "1d4");
  pd_pipeline_stop (pipeline);
  g_assert_false (pd_pipeline_get_status (pipeline).solving);
  g_assert_error (pd_pipeline_get_status (pipeline).error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  pd_assert_string (wait_for_headline (pipeline), "Peter wins 57.31 % of the time");
  g_assert_true (pd_pipeline_get_status (pipeline).stopped);

  pd_pipeline_retry (pipeline);
  pd_assert_string (wait_for_headline (pipeline), "Colin wins 100 % of the time");
  g_assert_false (pd_pipeline_get_status (pipeline).stopped);
}

static void
test_a_simulation_is_live_and_stoppable (void)
{
  g_autoptr (PdPipeline) pipeline = start_pipeline (PD_TOPIC_BOARD);
  const PdScene *scene = pd_pipeline_get_scene (pipeline);

  edit (pipeline, PD_TOPIC_BOARD, PD_BOARD_ROLLS, "1e12");
  pd_pipeline_simulate (pipeline, TRUE);
  WAIT_UNTIL (scene->answer->simulation != NULL);

  guint64 early = pd_visits_get_rolls (scene->answer->simulation);

  WAIT_UNTIL (pd_visits_get_rolls (scene->answer->simulation) > early);
  pd_pipeline_stop (pipeline);
  WAIT_UNTIL (!pd_pipeline_get_status (pipeline).simulating);
  g_assert_cmpuint (pd_visits_get_rolls (scene->answer->simulation), >, early);

  /* Its caption would name the wrong seed. */
  edit (pipeline, PD_TOPIC_BOARD, PD_BOARD_SEED, "2");
  WAIT_UNTIL (scene->answer->simulation == NULL);
}

static void
leave_draft (const char *crew, GFile *origin, gboolean modified)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();
  g_autoptr (PdDraft) draft = pd_draft_new (pd_test_get_folder ());
  g_autofree char *uri = origin != NULL ? g_file_get_uri (origin) : NULL;

  pd_document_set_field (&document, PD_TOPIC_MINES, PD_MINES_CREW, crew);
  g_assert_true (pd_draft_write (
      draft, &(PdSaved){ document, pd_window_state_initial (), uri, NULL, modified }, NULL));
}

static void
test_all_unsaved_work_is_recovered (void)
{
  g_autoptr (GFile) gone = g_file_new_build_filename (pd_test_get_folder (), "gone", NULL);
  guint n_modified = 0;

  for (int i = 0; i < 3; i++)
    leave_draft ("10", NULL, FALSE);
  leave_draft ("1", NULL, TRUE);
  leave_draft ("2", gone, FALSE);

  g_autoptr (PdRecovery) recovery = pd_recovery_run (pd_test_get_folder ());

  for (guint i = 0; i < recovery->saved->len; i++)
    n_modified += ((PdSaved *) recovery->saved->pdata[i])->modified;
  g_assert_cmpuint (n_modified, ==, 2);
  g_assert_cmpuint (recovery->saved->len, <=, 3);
}

static void
test_a_clean_draft_follows_its_file (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (pd_test_get_folder (), "newer", NULL);
  g_autoptr (PdDocument) document = pd_examples_new_default ();
  g_autoptr (GBytes) bytes =
      pd_saved_write (&(PdSaved){ document, pd_window_state_initial () }, NULL);

  g_assert_true (pd_file_save (file, bytes, NULL, NULL));
  leave_draft ("3", file, FALSE);

  g_autoptr (PdRecovery) recovery = pd_recovery_run (pd_test_get_folder ());
  const PdSaved *saved = recovery->saved->pdata[0];

  g_assert_true (pd_document_equal (saved->document, document));
  g_assert_false (saved->modified);
}

/* Each step holds a name of a megabyte, and a little more. */
static void
test_undo_keeps_128_megabytes (void)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();
  g_autoptr (PdStore) store = pd_store_new (document);
  g_autofree char *name = g_strnfill (1 << 20, 'x');
  int n_steps = 0;

  for (int i = 0; i < 140; i++) {
    name[i] = 'y';
    pd_document_set_cell (&document, &pd_mine_list_schema, 0, PD_MINE_NAME, name);
    pd_store_edit (store, document, NULL);
  }

  for (; pd_store_can_undo (store); n_steps++)
    pd_store_undo (store);
  g_assert_cmpint (n_steps, ==, 127);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/jobs/runner-modes", test_runner_modes);
  g_test_add_func ("/jobs/a-presented-list-keeps-large-type",
                   test_a_presented_list_keeps_large_type);
  g_test_add_func ("/jobs/the-last-edit-stays", test_the_last_edit_stays);
  g_test_add_func ("/jobs/each-view-keeps-its-step", test_each_view_keeps_its_step);
  g_test_add_func ("/jobs/a-mistake-keeps-the-last-answer", test_a_mistake_keeps_the_last_answer);
  g_test_add_func ("/jobs/renaming-solves-nothing", test_renaming_solves_nothing);
  g_test_add_func ("/jobs/stopping-and-trying-again", test_stopping_and_trying_again);
  g_test_add_func ("/jobs/a-simulation-is-live-and-stoppable",
                   test_a_simulation_is_live_and_stoppable);
  g_test_add_func ("/jobs/all-unsaved-work-is-recovered", test_all_unsaved_work_is_recovered);
  g_test_add_func ("/jobs/a-clean-draft-follows-its-file", test_a_clean_draft_follows_its_file);
  g_test_add_func ("/jobs/undo-keeps-128-megabytes", test_undo_keeps_128_megabytes);
  return g_test_run ();
}
