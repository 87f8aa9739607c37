#include "inside.h"

#include "pd-application.h"
#include "pd-startup.h"

#define PAUSE_MS 2

static gboolean
on_time (gpointer done)
{
  *(gboolean *) done = TRUE;
  return G_SOURCE_REMOVE;
}

void
inside_wait (guint milliseconds)
{
  gboolean done = FALSE;

  /* After everything else that is due, drawing included. */
  g_timeout_add_full (G_PRIORITY_LOW, milliseconds, on_time, &done, NULL);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
}

static void
count (guint *counter)
{
  ++*counter;
}

void
inside_await (gpointer object, const char *signal)
{
  guint n = 0;
  gulong handler = g_signal_connect_swapped (object, signal, G_CALLBACK (count), &n);

  while (n == 0)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (object, handler);
}

/* The frame may be over already, so one is asked for. */
void
inside_await_paint (PdWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  inside_await (clock, "after-paint");
}

PdWindow *
inside_start (void)
{
  pd_init_locale ();

  GApplication *application = G_APPLICATION (pd_application_new ());
  GtkWindow *window = NULL;

  g_assert_true (g_application_register (application, NULL, NULL));
  g_application_activate (application);
  while (window == NULL || !gtk_widget_get_mapped (GTK_WIDGET (window))) {
    inside_wait (PAUSE_MS);
    window = gtk_application_get_active_window (GTK_APPLICATION (application));
  }

  return PD_WINDOW (window);
}

PdStore *
inside_get_store (PdWindow *window)
{
  return pd_workspace_get_store (pd_window_get_workspace (window));
}

PdPipeline *
inside_get_pipeline (PdWindow *window)
{
  return pd_workspace_get_visible_pipeline (pd_window_get_workspace (window));
}

static void
open_nothing (GApplication *application)
{
  g_signal_stop_emission_by_name (application, "activate");
}

void
inside_finish (PdWindow *window)
{
  g_autoptr (GApplication) application = g_application_get_default ();

  pd_window_close_for_quit (window);
  g_signal_connect (application, "activate", G_CALLBACK (open_nothing), NULL);
  g_application_run (application, 0, NULL);
}

gboolean
inside_wait_until_idle (PdWindow *window, guint timeout_ms)
{
  gint64 deadline = g_get_monotonic_time () + timeout_ms * G_TIME_SPAN_MILLISECOND;
  PdStatus status;

  do {
    inside_wait (PAUSE_MS);
    status = pd_pipeline_get_status (inside_get_pipeline (window));
  } while ((status.solving || status.simulating) && g_get_monotonic_time () < deadline);

  return !status.solving && !status.simulating;
}

void
inside_list_widgets (GtkWidget *root, GPtrArray *found)
{
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (gtk_widget_get_mapped (child) && gtk_widget_is_sensitive (child)) {
      g_ptr_array_add (found, child);
      inside_list_widgets (child, found);
    }
  }
}

GtkWidget *
inside_find (PdWindow *window, const char *css)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();

  inside_list_widgets (GTK_WIDGET (window), widgets);
  for (guint i = 0; i < widgets->len; i++) {
    if (gtk_widget_has_css_class (widgets->pdata[i], css) ||
        g_str_equal (gtk_widget_get_css_name (widgets->pdata[i]), css))
      return widgets->pdata[i];
  }

  g_error ("No “%s” is visible", css);
}

void
inside_show (PdWindow *window, PdTopic topic)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show", "s", pd_topic_to_string (topic));
  inside_wait (PAUSE_MS);
}
