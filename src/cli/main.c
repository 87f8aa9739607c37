#include "config.h"
#include "document/pd-saved.h"
#include "pd-io.h"
#include "pd-request.h"
#include "pd-startup.h"

#include <errno.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdio.h>

#define EXIT_USAGE 2
#define PROGRESS_INTERVAL (250 * G_TIME_SPAN_MILLISECOND)

/* Indexed by topic. The command that opens documents comes last. */
static const PdCommand *const commands[] = { &pd_mines_command, &pd_dice_command, &pd_board_command,
                                             &pd_open_command, NULL };

/* The command runs on a worker thread, so that the main thread can handle Ctrl+C. */
typedef struct {
  char **argv;
  const PdCommand *command;
  GCancellable *cancellable;
  GMainLoop *loop;
  gint64 next_progress;
  gboolean shows_progress;
  GError *error;
} Run;

/* Prints UTF-8 unchanged. GLib's own handler prints question marks for it in the C locale. */
static void
print (const char *text)
{
  fputs (text, stdout);
}

static void
show_progress (double fraction, gpointer partial, gpointer user_data)
{
  Run *run = user_data;

  if (g_get_monotonic_time () < run->next_progress)
    return;

  fputs ("\r\033[K", stderr);
  if (fraction < 0)
    fputs (_ ("Working. Ctrl+C stops."), stderr);
  else
    fprintf (stderr, _ ("%.0f %% done. Ctrl+C stops."), 100 * fraction);

  run->shows_progress = TRUE;
  run->next_progress = g_get_monotonic_time () + PROGRESS_INTERVAL;
}

static void
hide_progress (Run *run)
{
  if (run->shows_progress)
    fputs ("\r\033[K", stderr);
  run->shows_progress = FALSE;
}

static gboolean
write_files (PdRequest *request, PdAnswer *answer, GError **error)
{
  const char *save = pd_arguments_get (&request->arguments, "save");

  if (save != NULL) {
    g_autoptr (GBytes) bytes =
        pd_saved_write (&(PdSaved){ request->document, request->window_state }, error);

    if (bytes == NULL || !pd_path_save (save, bytes, error))
      return FALSE;
  }

  return !pd_arguments_has (&request->arguments, "export") ||
         pd_request_export (request, answer, error);
}

static PdAnswer *
solve_and_simulate (const PdRequest *request, GError **error)
{
  g_autoptr (PdAnswer) answer =
      pd_answer_solve (request->document, request->window_state.topic, &request->work, error);

  if (answer == NULL)
    return NULL;

  const PdViewState *state = &request->window_state.states[answer->topic];

  if (request->simulate ||
      pd_view_awaits_simulation (pd_views_choose (answer, state), answer, state))
    return pd_answer_simulate (answer, &request->work, error);
  return g_steal_pointer (&answer);
}

static gboolean
print_checked (const char *text, GError **error)
{
  if (fputs (text, stdout) != EOF && fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The answer could not be printed: %s"),
               g_strerror (errno));
  return FALSE;
}

/* JSON is streamed, because the counts of a large roll can take gigabytes. */
static gboolean
print_answer (const PdRequest *request, PdAnswer *answer, gconstpointer extra, GError **error)
{
  const PdCommand *command = commands[answer->topic];
  g_autoptr (GString) out = g_string_new (NULL);

  if (request->listing != NULL)
    return print_checked (request->listing->str, error);

  if (pd_arguments_has (&request->arguments, "json")) {
    PdJsonWriter json = pd_json_begin (out, FALSE);

    json.overflow = stdout;
    pd_json_open (&json, NULL, '{');
    command->write_json (&json, request, answer, extra);
    pd_json_add_double (&json, "seconds", answer->seconds);
    pd_json_close (&json, '}');
  } else {
    const PdViewState *state = &request->window_state.states[answer->topic];
    g_auto (PdSummary) summary = pd_views_summarise (answer, state);

    pd_append_line (out, summary.headline);
    pd_append_line (out, summary.detail);
    if (!pd_views_hide_answer (answer, state))
      command->write_text (out, request, answer, extra);
  }

  return print_checked (out->str, error);
}

static void
print_notes (Run *run, const PdRequest *request)
{
  hide_progress (run);
  for (guint i = 0; i < request->notes->len; i++)
    fprintf (stderr, _ ("Note: %s\n"), (const char *) request->notes->pdata[i]);
}

/* Prints nothing on standard output unless everything else has succeeded. */
static gboolean
report (Run *run, PdRequest *request, PdAnswer *answer, GError **error)
{
  const PdCommand *command = commands[answer->topic];
  gpointer extra = NULL;

  if (command->compute_extra != NULL && !command->compute_extra (request, answer, &extra, error))
    return FALSE;

  gboolean ok = write_files (request, answer, error);

  if (ok)
    print_notes (run, request);
  ok = ok && print_answer (request, answer, extra, error);

  if (extra != NULL)
    command->free_extra (extra);
  return ok;
}

static gboolean
run_command (Run *run, GError **error)
{
  g_auto (PdRequest) request = { .work = { NULL, run->cancellable,
                                           isatty (STDERR_FILENO) ? show_progress : NULL, run } };

  if (!pd_request_init (&request, run->command, run->argv, error))
    return FALSE;
  if (request.listing != NULL)
    return print_checked (request.listing->str, error);

  /* The slides keep their own problems, so the document's is not solved. */
  if (pd_arguments_has (&request.arguments, "slides")) {
    if (!pd_request_export (&request, NULL, error))
      return FALSE;
    print_notes (run, &request);
    return TRUE;
  }

  g_autoptr (PdAnswer) answer = solve_and_simulate (&request, error);

  /* The best answer so far is still exported. A second Ctrl+C ends the program. */
  if (g_cancellable_is_cancelled (run->cancellable))
    request.work.cancellable = NULL;

  if (answer != NULL && pd_request_check_view (&request, answer, error) &&
      pd_request_read_titles (&request, answer, error)) {
    pd_request_note_ignored_settings (&request, answer);
    if (pd_answer_check (answer, NULL))
      return report (run, &request, answer, error);

    /* A problem with no solution may still have a table to export. */
    if (write_files (&request, answer, error))
      pd_answer_check (answer, error);
  }

  if (run->command->reword_error != NULL)
    run->command->reword_error (&request, *error);
  return FALSE;
}

static gpointer
run_thread (gpointer data)
{
  Run *run = data;

  run_command (run, &run->error);
  hide_progress (run);
  g_idle_add_once ((GSourceOnceFunc) g_main_loop_quit, run->loop);
  return NULL;
}

static gboolean
on_interrupt (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_REMOVE;
}

static void
print_usage (FILE *stream)
{
  fprintf (stream, "%s\n\n", _ ("Usage: paydirt-cli COMMAND [OPTION…]"));
  for (const PdCommand *const *command = commands; *command != NULL; command++)
    fprintf (stream, "  %-7s %s\n", (*command)->name, _ ((*command)->summary));
  fprintf (
      stream, "\n%s\n",
      _ ("With no input, a command solves its default example. “paydirt-cli COMMAND --help” lists its options."));
}

static int
run_without_command (const char *word)
{
  if (g_strcmp0 (word, "--version") == 0) {
    puts ("paydirt-cli " PD_VERSION);
    return EXIT_SUCCESS;
  }

  if (g_strcmp0 (word, "--help") == 0 || g_strcmp0 (word, "-h") == 0) {
    print_usage (stdout);
    return EXIT_SUCCESS;
  }

  if (word != NULL)
    fprintf (stderr, _ ("paydirt-cli: there is no command “%s”\n"), word);
  print_usage (stderr);
  return EXIT_USAGE;
}

int
main (int argc, char **argv)
{
  const PdCommand *const *command = commands;

  pd_init_locale ();
  g_set_print_handler (print);

  while (*command != NULL && g_strcmp0 ((*command)->name, argv[1]) != 0)
    command++;
  if (*command == NULL)
    return run_without_command (argv[1]);

  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  Run run = { argv + 1, *command, cancellable, loop, g_get_monotonic_time () + PROGRESS_INTERVAL };

  g_unix_signal_add (SIGINT, on_interrupt, cancellable);

  GThread *thread = g_thread_new ("pd-command", run_thread, &run);

  g_main_loop_run (loop);
  g_thread_join (thread);

  g_autoptr (GError) error = run.error;

  if (error == NULL)
    return EXIT_SUCCESS;

  fprintf (stderr, "paydirt-cli: %s\n", error->message);
  return error->domain == G_OPTION_ERROR ? EXIT_USAGE : EXIT_FAILURE;
}
