/* gnuplot reads the script from memory and writes the picture to a pipe: no shell, and no file. */

#define _GNU_SOURCE /* For memfd_create(). */

#include "pd-gnuplot.h"
#include "pd-script.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <math.h>
#include <sys/mman.h>

#define TIMEOUT_SECONDS 60
#define PIXELS_PER_INCH 96
#define MAX_MESSAGE 200

typedef struct {
  GCancellable *cancellable;
  gboolean timed_out;
  gboolean finished;
  GBytes *output;
  GBytes *messages;
  GError *error;
} Run;

static gboolean
check_installed (GError **error)
{
  g_autofree char *program = g_find_program_in_path ("gnuplot");

  if (program != NULL)
    return TRUE;

  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
      _ ("gnuplot is not installed. Install the package “gnuplot-nox” or “gnuplot”."));
  return FALSE;
}

/* The options differ because each terminal scales fonts and line widths differently. */
static GBytes *
write_input (const PdFigure *figure, PdPictureKind kind, double scale)
{
  g_autoptr (GBytes) script = pd_gnuplot_write_script (figure);
  GString *input = g_string_new (NULL);

  if (kind == PD_PICTURE_PNG)
    pd_script_add (
        NULL, input, "set terminal pngcairo size %n,%n fontscale %n linewidth %n dashlength %n\n",
        round (figure->width * scale), round (figure->height * scale), scale, scale, scale);
  else if (kind == PD_PICTURE_SVG)
    pd_script_add (NULL, input,
                   "set terminal svg size %n,%n fontscale 1.333 background \"white\"\n",
                   figure->width, figure->height);
  else
    pd_script_add (NULL, input, "set terminal pdfcairo size %nin,%nin fontscale %n linewidth %n\n",
                   scale * figure->width / PIXELS_PER_INCH,
                   scale * figure->height / PIXELS_PER_INCH, 0.75 * scale, 1.5 * scale);

  g_string_append_len (input, g_bytes_get_data (script, NULL), (gssize) g_bytes_get_size (script));
  return g_string_free_to_bytes (input);
}

/* The script is passed in a memory file. With a pipe, a gnuplot that failed at once would cause a
 * write error, and its own message would be lost. */
static GSubprocess *
start (GBytes *input, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  int script = memfd_create ("script", MFD_CLOEXEC);
  gsize size = g_bytes_get_size (input);

  g_subprocess_launcher_take_stdin_fd (launcher, script);
  if (script < 0 || pwrite (script, g_bytes_get_data (input, NULL), size, 0) != (gssize) size) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("gnuplot failed: %s"),
                 g_strerror (errno));
    return NULL;
  }

  /* Default settings: a user's start-up file must not change or redirect the picture. The script is
   * named as a file because only then does an error end the run. */
  return g_subprocess_launcher_spawn (launcher, error, "gnuplot", "--default-settings",
                                      "/dev/stdin", NULL);
}

static gboolean
on_timeout (gpointer data)
{
  Run *run = data;

  run->timed_out = TRUE;
  g_cancellable_cancel (run->cancellable);
  return G_SOURCE_REMOVE;
}

static void
on_cancelled (GCancellable *cancellable, gpointer inner)
{
  g_cancellable_cancel (inner);
}

static void
on_finished (GObject *process, GAsyncResult *result, gpointer data)
{
  Run *run = data;

  g_subprocess_communicate_finish (G_SUBPROCESS (process), result, &run->output, &run->messages,
                                   &run->error);
  run->finished = TRUE;
}

/* g_subprocess_communicate(), with a limit of time. */
static void
communicate (GSubprocess *process, GCancellable *cancellable, Run *run)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  g_autoptr (GSource) timeout = g_timeout_source_new_seconds (TIMEOUT_SECONDS);
  g_autoptr (GCancellable) inner = g_cancellable_new ();
  gulong handler = cancellable != NULL
                       ? g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), inner, NULL)
                       : 0;

  run->cancellable = inner;
  g_source_set_callback (timeout, on_timeout, run, NULL);
  g_source_attach (timeout, context);

  g_main_context_push_thread_default (context);
  g_subprocess_communicate_async (process, NULL, inner, on_finished, run);
  while (!run->finished)
    g_main_context_iteration (context, TRUE);
  g_source_destroy (timeout);

  /* After a failure, the reads from the other pipes are still pending, and must finish. */
  if (run->error != NULL) {
    g_subprocess_force_exit (process);
    g_subprocess_wait (process, NULL, NULL);
  }
  while (g_main_context_iteration (context, FALSE))
    continue;
  g_main_context_pop_thread_default (context);

  g_cancellable_disconnect (cancellable, handler);
}

/* gnuplot's last line names the cause. */
static char *
last_message (GBytes *messages)
{
  gsize size = 0;
  const char *data = messages != NULL ? g_bytes_get_data (messages, &size) : NULL;
  gsize start = size - MIN (size, MAX_MESSAGE);
  g_autofree char *text =
      g_strstrip (g_utf8_make_valid (size > 0 ? data + start : "", (gssize) (size - start)));
  const char *line = strrchr (text, '\n');

  return g_strdup (line != NULL ? line + 1 : text);
}

static gboolean
is_picture (GBytes *bytes, PdPictureKind kind)
{
  static const char *const starts[] = {
    [PD_PICTURE_PNG] = "\x89PNG", [PD_PICTURE_SVG] = "<?xml", [PD_PICTURE_PDF] = "%PDF"
  };
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size > strlen (starts[kind]) && memcmp (data, starts[kind], strlen (starts[kind])) == 0;
}

GBytes *
pd_gnuplot_draw (const PdFigure *figure, PdPictureKind kind, double scale,
                 GCancellable *cancellable, GError **error)
{
  if (!check_installed (error))
    return NULL;

  g_autoptr (GBytes) input = write_input (figure, kind, scale);
  g_autoptr (GSubprocess) process = start (input, error);
  Run run = { 0 };

  if (process == NULL)
    return NULL;

  communicate (process, cancellable, &run);

  g_autoptr (GBytes) output = run.output;
  g_autoptr (GBytes) messages = run.messages;
  g_autoptr (GError) failure = run.error;
  g_autofree char *message = last_message (messages);

  if (failure == NULL && g_subprocess_get_successful (process) && is_picture (output, kind))
    return g_steal_pointer (&output);

  if (run.timed_out)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                         _ ("gnuplot did not finish within a minute"));
  else if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_propagate_error (error, g_steal_pointer (&failure));
  else if (*message != '\0')
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("gnuplot failed: %s"), message);
  else
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                         _ ("gnuplot stopped without drawing anything"));
  return NULL;
}
