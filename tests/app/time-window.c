/* Times the real window from inside:  time-window LARGE.csv
 * tests/bench/window.py runs it. A stall is the time from one wait of the main loop to the next. */

#include "inside.h"
#include "widgets/pd-cell-grid.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define N_EDITS 41
#define TIMEOUT_MS 120000
#define IDLE_MS 3000

static gint64 woken;
static gint64 longest_stall;

static int
timed_poll (GPollFD *fds, guint n, int timeout)
{
  if (woken > 0)
    longest_stall = MAX (longest_stall, g_get_monotonic_time () - woken);

  int ready = g_poll (fds, n, timeout);

  woken = g_get_monotonic_time ();
  return ready;
}

static void
report (const char *what, gint64 microseconds)
{
  printf ("%-58s %7.1f ms\n", what, (double) microseconds / 1000);
}

static void
report_stall (const char *what)
{
  g_autofree char *line = g_strconcat ("Longest stall: ", what, NULL);

  report (line, longest_stall);
  longest_stall = woken = 0;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static void
time_edits (PdWindow *window, PdTopic topic, PdDocument *edited)
{
  PdStore *store = inside_get_store (window);
  g_autoptr (PdDocument) first = pd_document_ref (pd_store_get_document (store));
  gint64 times[N_EDITS];

  inside_show (window, topic);
  inside_wait (500);
  for (int i = 0; i <= N_EDITS; i++) {
    gint64 started = g_get_monotonic_time ();

    pd_store_edit (store, i % 2 == 0 ? edited : first, NULL);
    inside_await (inside_get_pipeline (window), "figure-changed");
    inside_await_paint (window);
    times[i % N_EDITS] = g_get_monotonic_time () - started;
    /* At every phase of the frame clock. */
    inside_wait (100 + i % 17);
  }

  g_autofree char *line =
      g_strdup_printf ("Edit to repainted answer, median: %s", pd_topic_to_string (topic));

  qsort (times, N_EDITS, sizeof *times, compare_times);
  report (line, times[N_EDITS / 2]);
}

static void
time_idling (void)
{
  inside_wait (IDLE_MS);

  clock_t started = clock ();

  inside_wait (IDLE_MS);
  report ("Processor time in 3 idle seconds",
          (gint64) (clock () - started) * G_USEC_PER_SEC / CLOCKS_PER_SEC);
}

static void
time_stop (PdWindow *window, const char *what)
{
  inside_wait (500);
  g_assert_false (inside_wait_until_idle (window, 0));

  gint64 started = g_get_monotonic_time ();

  pd_pipeline_stop (inside_get_pipeline (window));
  g_assert_true (inside_wait_until_idle (window, TIMEOUT_MS));
  inside_await_paint (window);
  report (what, g_get_monotonic_time () - started);
}

static void
time_scrolling (PdWindow *window, GtkWidget *widget, const char *what)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (widget));

  for (int i = 0; i < 100; i++) {
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + 80);
    inside_await_paint (window);
  }
  report_stall (what);
}

static void
time_large_file (PdWindow *window, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  PdPipeline *pipeline = inside_get_pipeline (window);
  gint64 started = g_get_monotonic_time ();

  longest_stall = woken = 0;
  pd_window_open (window, file);
  inside_await (inside_get_store (window), "changed");
  inside_await_paint (window);
  report ("Opening 1,000,000 mines, until the list shows", g_get_monotonic_time () - started);
  inside_await (pipeline, "answer-changed");
  report ("The same, until the answer", g_get_monotonic_time () - started);
  g_assert_true (inside_wait_until_idle (window, TIMEOUT_MS));
  inside_wait (2000);
  report_stall ("importing, solving and keeping a draft of them");

  time_scrolling (window, inside_find (window, "mines"), "scrolling their list");

  gtk_widget_activate_action (GTK_WIDGET (window), "export.copy", NULL);
  inside_wait (2000);
  report_stall ("exporting their chart");

  gtk_widget_activate_action (inside_find (window, "mines"), "mine.table", "i", -1);
  inside_wait (500);
  report_stall ("opening their table");

  GtkWidget *grid = inside_find (window, "cellgrid");

  time_scrolling (window, grid, "scrolling their table");
  gtk_editable_set_text (GTK_EDITABLE (pd_cell_grid_get_entry (PD_CELL_GRID (grid))), "Renamed");
  inside_wait (500);
  report_stall ("typing in their table");
}

static void
time_jobs (PdWindow *window)
{
  PdStore *store = inside_get_store (window);

  inside_show (window, PD_TOPIC_DICE);
  inside_wait (500);
  longest_stall = woken = 0;
  pd_store_set_cell (store, &pd_players_schema, 0, PD_PLAYER_ROLL, "1000d100", NULL);
  g_assert_true (inside_wait_until_idle (window, TIMEOUT_MS));
  inside_wait (1000);
  report_stall ("answering and drawing 1000d100");

  inside_show (window, PD_TOPIC_BOARD);
  pd_store_set_field (store, PD_TOPIC_BOARD, PD_BOARD_ROLLS, "1000000000000", NULL);
  inside_wait (500);
  longest_stall = woken = 0;
  pd_pipeline_simulate (inside_get_pipeline (window), TRUE);
  time_stop (window, "Stop to repaint: a simulation");
  report_stall ("simulating on every core");

  inside_show (window, PD_TOPIC_MINES);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.random", "i", 50000);
  time_stop (window, "Stop to repaint: a table of 9 billion cells");
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 2);

  PdWindow *window = inside_start ();
  g_autoptr (PdDocument) edited =
      pd_document_ref (pd_store_get_document (inside_get_store (window)));

  g_main_context_set_poll_func (NULL, timed_poll);
  pd_document_set_field (&edited, PD_TOPIC_MINES, PD_MINES_CREW, "11");
  time_edits (window, PD_TOPIC_MINES, edited);
  pd_document_set_cell (&edited, &pd_players_schema, 0, PD_PLAYER_ROLL, "10d4");
  time_edits (window, PD_TOPIC_DICE, edited);
  pd_document_set_field (&edited, PD_TOPIC_BOARD, PD_BOARD_SIDES, "7");
  time_edits (window, PD_TOPIC_BOARD, edited);
  time_idling ();
  time_jobs (window);
  time_large_file (window, argv[1]);
  inside_finish (window);
  return 0;
}
