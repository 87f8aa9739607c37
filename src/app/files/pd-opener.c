#include "pd-opener.h"

#include "compat/pd-file-chooser.h"
#include "compat/pd-question.h"
#include "dice/pd-program-fields.h"
#include "document/pd-files.h"
#include "import/pd-preview-window.h"
#include "jobs/pd-runner.h"
#include "pd-paste-and-drop.h"
#include "pd-replaced-work.h"
#include "pd-settings.h"
#include "squares/pd-square-list.h"
#include "widgets/pd-toasts.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

typedef enum {
  WANT_ANYTHING,
  WANT_PREVIEW, /* Of a table of mines. */
  WANT_SQUARES,
} Want;

/* A file or text to read, and the result of reading it. */
typedef struct {
  GFile *file;        /* NULL for pasted text. */
  PdReading *reading; /* NULL until the file is loaded, and for a document. */
  Want want;
  PdTopic topic; /* Of the visible pane. */
  PdProblem *board;
  PdSaved *saved;
  char *program;
  PdSquareList *squares;
  gboolean needs_preview;
} Source;

struct _PdOpener {
  GSimpleActionGroup parent_instance;

  GtkWindow *parent;
  PdWorkspace *workspace;
  PdReadingHistory *readings;
  GSettings *settings;
  PdRunner *runner;
  GtkEventController *drop_target;
  GCancellable *paste_cancellable;
};

G_DEFINE_FINAL_TYPE (PdOpener, pd_opener, G_TYPE_SIMPLE_ACTION_GROUP)

static guint document_read_signal;
static guint mines_read_signal;
static guint program_read_signal;
static guint squares_read_signal;
static guint busy_changed_signal;

static void
source_free (gpointer data)
{
  Source *source = data;

  g_clear_object (&source->file);
  g_clear_pointer (&source->reading, pd_reading_unref);
  g_clear_pointer (&source->saved, pd_saved_free);
  g_free (source->program);
  g_clear_pointer (&source->squares, pd_square_list_free);
  pd_problem_unref (source->board);
  g_free (source);
}

static char *
dup_name (const Source *source)
{
  return source->file != NULL ? pd_file_dup_name (source->file) : g_strdup (_ ("Pasted text"));
}

static void
read_document (Source *source, GBytes *bytes, const char *etag, GError **error)
{
  source->saved = pd_saved_read (bytes, error);
  if (source->saved == NULL)
    return;

  g_clear_pointer (&source->saved->origin, g_free);
  g_clear_pointer (&source->saved->etag, g_free);

  /* Old backups get deleted, so a backup opens as unsaved work and is never saved in place. */
  g_autoptr (GFile) backups = pd_replaced_work_get_folder ();

  if (g_file_has_parent (source->file, backups)) {
    source->saved->modified = TRUE;
    return;
  }

  source->saved->origin = g_file_get_uri (source->file);
  source->saved->etag = g_strdup (etag);
  source->saved->modified = FALSE;
}

/* A table of mines may have a word such as "output" too. So text with errors counts as a program
 * only if something else suggests one.
 *
 * Returns: (transfer full) (nullable): the text, if it is a program */
static char *
read_program (const Source *source)
{
  g_autofree char *text = pd_program_decode (source->reading->bytes, NULL);
  g_autofree char *name = dup_name (source);

  if (text == NULL || g_str_has_suffix (name, ".anydice"))
    return g_steal_pointer (&text);
  if (!pd_text_is_program (text))
    return NULL;

  g_autoptr (PdProgram) program = pd_program_parse (text, NULL);
  gboolean is_expected =
      source->topic == PD_TOPIC_DICE && (source->file == NULL || g_str_has_suffix (name, ".txt"));

  return program != NULL || is_expected ? g_steal_pointer (&text) : NULL;
}

static gpointer
open_worker (gpointer data, const PdWork *work, GError **error)
{
  Source *source = data;

  if (source->reading == NULL) {
    /* Read the entity tag before the contents, so that a change in between shows as a conflict and
     * is not lost. */
    g_autofree char *etag = pd_file_dup_etag (source->file);
    g_autofree char *name = pd_file_dup_name (source->file);
    g_autoptr (GBytes) bytes = pd_file_load (source->file, work->cancellable, error);

    if (bytes == NULL)
      return NULL;

    if (pd_import_is_document (bytes) || g_str_has_suffix (name, "." PD_SAVED_ENDING)) {
      read_document (source, bytes, etag, error);
      return NULL;
    }

    source->reading = pd_reading_new (source->file, bytes, NULL);
  }

  GBytes *bytes = source->reading->bytes;

  if (source->want == WANT_SQUARES ||
      (source->want == WANT_ANYTHING &&
       pd_square_list_recognise (bytes, source->topic == PD_TOPIC_BOARD, work->cancellable))) {
    source->squares = pd_square_list_read (bytes, source->board, work->cancellable, error);
    return NULL;
  }

  source->program = source->want == WANT_PREVIEW ? NULL : read_program (source);
  if (source->program != NULL)
    return NULL;

  pd_reading_run (source->reading, work->cancellable);
  source->needs_preview =
      source->want == WANT_PREVIEW || pd_reading_needs_preview (source->reading);

  /* Freeing millions of cells takes too long for the main thread. */
  if (!source->needs_preview)
    pd_reading_drop_cells (source->reading);
  return NULL;
}

/* Takes @reading, which is NULL if @file is still to be loaded. */
static void
start (PdOpener *self, GFile *file, PdReading *reading, Want want)
{
  Source source = { file != NULL ? g_object_ref (file) : NULL, reading, want,
                    pd_workspace_get_topic (self->workspace),
                    pd_problem_ref (pd_store_get_problem (pd_workspace_get_store (self->workspace),
                                                          PD_TOPIC_BOARD)) };

  pd_runner_submit (self->runner, g_memdup2 (&source, sizeof source));
  g_signal_emit (self, busy_changed_signal, 0);
}

static void
accept_mines (PdOpener *self, PdReading *reading)
{
  pd_reading_drop_cells (reading);
  g_signal_emit (self, mines_read_signal, 0, reading);
  if (reading->origin != NULL)
    pd_settings_set_recent (self->settings, reading->origin, TRUE);
}

static void
show_preview (PdOpener *self, const Source *source)
{
  g_autofree char *name = dup_name (source);
  const PdProblem *problem =
      pd_store_get_problem (pd_workspace_get_store (self->workspace), PD_TOPIC_MINES);
  PdPreviewWindow *preview = pd_preview_window_new (self->parent, name, source->reading,
                                                    pd_problem_get (problem, PD_MINES_CREW));

  g_signal_connect_object (preview, "accepted", G_CALLBACK (accept_mines), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (preview));
}

static void
report_failure (PdOpener *self, const Source *source, const GError *error)
{
  g_autofree char *name = dup_name (source);
  g_autofree char *heading = source->file != NULL
                                 ? g_strdup_printf (_ ("“%s” Was Not Opened"), name)
                                 : g_strdup (_ ("The Text Was Not Pasted"));

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    pd_settings_set_recent (self->settings, source->file, FALSE);
  pd_alert (self->parent, heading, error->message);
}

static void
on_opened (gpointer owner, gpointer request, gpointer result, const GError *error)
{
  PdOpener *self = owner;
  Source *source = request;

  g_signal_emit (self, busy_changed_signal, 0);
  if (error != NULL)
    report_failure (self, source, error);
  else if (source->saved != NULL)
    g_signal_emit (self, document_read_signal, 0, source->file, source->saved);
  else if (source->program != NULL)
    g_signal_emit (self, program_read_signal, 0, source->program);
  else if (source->squares != NULL)
    g_signal_emit (self, squares_read_signal, 0, source->squares);
  else if (source->needs_preview)
    show_preview (self, source);
  else if (source->reading->error != NULL)
    report_failure (self, source, source->reading->error);
  else
    accept_mines (self, source->reading);
}

static const PdRunnerClass runner_class = {
  .mode = PD_RUNNER_SUPERSEDE,
  .run = open_worker,
  .free_request = source_free,
  .done = on_opened,
};

static void
on_file_chosen (GFile *file, gpointer self)
{
  if (file != NULL)
    pd_opener_open (self, file);
}

static void
choose_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const char *const endings[] = { PD_SAVED_ENDING, "csv", "tsv", "txt", "xlsx", "kp", "in",
                                         "anydice",       NULL };
  PdOpener *self = data;
  g_autoptr (GFile) backups = g_str_equal (g_action_get_name (G_ACTION (action)), "replaced")
                                  ? pd_replaced_work_get_folder ()
                                  : NULL;
  PdFileChooserOptions chooser = { _ ("Open"), .folder = backups,
                                   .kind = _ ("Documents, tables and AnyDice programs"),
                                   .endings = endings };

  if (backups != NULL && !g_file_query_exists (backups, NULL))
    pd_toasts_show (self->parent, _ ("No work of yours has been replaced"), FALSE);
  else
    pd_ask_for_file (self->parent, &chooser, on_file_chosen, self, NULL);
}

static void
on_squares_chosen (GFile *file, gpointer self)
{
  if (file != NULL)
    start (self, file, NULL, WANT_SQUARES);
}

static void
choose_squares_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdOpener *self = data;
  PdFileChooserOptions chooser = { _ ("Open"), .kind = _ ("Lists of squares"),
                                   .endings =
                                       (const char *const[]){ "csv", "tsv", "txt", "xlsx", NULL } };

  pd_ask_for_file (self->parent, &chooser, on_squares_chosen, self, NULL);
}

static void
recent_action (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  pd_opener_open (self, file);
}

/* Opens what was pasted or dropped. Returns: FALSE if it is neither a file nor text */
static gboolean
open_value_as (PdOpener *self, const GValue *value, Want want)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) && g_value_get_boxed (value) != NULL) {
    start (self, ((GSList *) g_value_get_boxed (value))->data, NULL, want);
    return TRUE;
  }

  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;

  if (text == NULL)
    return FALSE;

  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  start (self, NULL, pd_reading_new (NULL, bytes, NULL), want);
  return TRUE;
}

static gboolean
open_value (PdOpener *self, const GValue *value)
{
  return open_value_as (self, value, WANT_ANYTHING);
}

/* Text goes into the entry that has the focus, unless it is a program, or it is a table and Mines
 * or Board is visible. */
static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  PdOpener *self = data;
  gboolean takes_tables = pd_workspace_get_topic (self->workspace) != PD_TOPIC_DICE;

  if (value == NULL ||
      !(pd_paste_into_focus (self->parent, value, takes_tables) || open_value (self, value)))
    pd_toasts_show (self->parent, _ ("The clipboard holds no table and no file"), FALSE);
}

static void
on_squares_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  PdOpener *self = data;
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) &&
      (value == NULL || !open_value_as (self, value, WANT_SQUARES)))
    pd_toasts_show (self->parent, _ ("The clipboard holds no table and no file"), FALSE);
}

static void
paste_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdOpener *self = data;
  gboolean is_plain = g_str_equal (g_action_get_name (G_ACTION (action)), "paste");

  pd_paste_read_async (self->parent, self->paste_cancellable,
                       is_plain ? on_pasted : on_squares_pasted, self);
}

static void
text_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_auto (GValue) text = G_VALUE_INIT;

  g_dbus_gvariant_to_gvalue (parameter, &text);
  open_value (self, &text);
}

/* The limits that were set in the sidebar since then count among the choices. */
static void
review_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdOpener *self = data;
  const PdReading *current = pd_reading_history_get_current (self->readings);
  const char *crew = pd_reading_history_get_changed_crew (self->readings);
  PdReading *reading = pd_reading_new_corrected (current, &current->options);

  if (crew != NULL && *crew != '\0')
    pd_reading_set_crew (reading, current, crew);
  pd_reading_set_rules (
      reading, current,
      pd_store_get_problem (pd_workspace_get_store (self->workspace), PD_TOPIC_MINES));
  start (self, reading->origin, reading, WANT_PREVIEW);
}

static void
on_readings_changed (PdOpener *self)
{
  pd_enable_action (self, "review", pd_reading_history_get_current (self->readings) != NULL);
}

static void
pd_opener_finalize (GObject *object)
{
  PdOpener *self = PD_OPENER (object);

  gtk_widget_remove_controller (GTK_WIDGET (self->parent), self->drop_target);
  g_cancellable_cancel (self->paste_cancellable);
  g_object_unref (self->paste_cancellable);
  pd_runner_close (self->runner);
  G_OBJECT_CLASS (pd_opener_parent_class)->finalize (object);
}

static void
pd_opener_class_init (PdOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pd_opener_finalize;
  document_read_signal = g_signal_new ("document-read", PD_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 2, G_TYPE_FILE, G_TYPE_POINTER);
  mines_read_signal = g_signal_new ("mines-read", PD_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  program_read_signal = g_signal_new ("program-read", PD_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  squares_read_signal = g_signal_new ("squares-read", PD_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  busy_changed_signal = g_signal_new ("busy-changed", PD_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
pd_opener_init (PdOpener *self)
{
  static const GActionEntry entries[] = {
    { "choose", choose_action },       { "replaced", choose_action },
    { "recent", recent_action, "s" },  { "paste", paste_action },
    { "text", text_action, "s" },      { "review", review_action },
    { "paste-squares", paste_action }, { "choose-squares", choose_squares_action },
  };

  self->runner = pd_runner_new (&runner_class, self);
  self->paste_cancellable = g_cancellable_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

PdOpener *
pd_opener_new (GtkWindow *parent, PdWorkspace *workspace, PdReadingHistory *readings,
               GSettings *settings)
{
  PdOpener *self = g_object_new (PD_TYPE_OPENER, NULL);

  self->parent = parent;
  self->workspace = workspace;
  self->readings = readings;
  self->settings = settings;
  g_signal_connect_object (readings, "changed", G_CALLBACK (on_readings_changed), self,
                           G_CONNECT_SWAPPED);
  on_readings_changed (self);

  self->drop_target = pd_drop_target_new ();
  g_signal_connect_swapped (self->drop_target, "drop", G_CALLBACK (open_value), self);
  gtk_widget_add_controller (GTK_WIDGET (parent), self->drop_target);
  return self;
}

void
pd_opener_open (PdOpener *self, GFile *file)
{
  start (self, file, NULL, WANT_ANYTHING);
}

gboolean
pd_opener_is_busy (PdOpener *self)
{
  return pd_runner_is_busy (self->runner);
}

void
pd_opener_stop (PdOpener *self)
{
  pd_runner_abandon (self->runner);
  g_signal_emit (self, busy_changed_signal, 0);
}
