#include "pd-exporter.h"

#include "compat/pd-file-chooser.h"
#include "compat/pd-question.h"
#include "document/pd-files.h"
#include "jobs/pd-runner.h"
#include "pd-print-job.h"
#include "widgets/pd-toasts.h"

#include <glib/gi18n.h>

struct _PdExporter {
  GObject parent_instance;

  GtkWindow *parent;
  PdRunner *runner;
  double fraction;
  PdPrintJob *print_job; /* From its dialog until it is done. */

  /* What was chosen last, to start from. */
  GFile *folder;
  GtkPrintSettings *print_settings;
};

G_DEFINE_FINAL_TYPE (PdExporter, pd_exporter, G_TYPE_OBJECT)

static guint busy_changed_signal;

typedef struct {
  PdExportRequest *request;
  GFile *file; /* NULL for the clipboard. */

  /* Set by the worker. */
  const PdWork *work;
  PdPageSource *source;
  char *note;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  pd_export_request_free (job->request);
  g_clear_object (&job->file);
  g_clear_pointer (&job->source, pd_page_source_free);
  g_free (job->note);
  g_free (job);
}

static gboolean
write_pages (GOutputStream *stream, gpointer data, GError **error)
{
  Job *job = data;

  return pd_export_write (job->source, &job->request->options, stream, job->work, &job->note,
                          error);
}

/* Returns: what to put on the clipboard, if that is where it goes */
static gpointer
export_worker (gpointer data, const PdWork *work, GError **error)
{
  Job *job = data;

  job->work = work;
  job->source = pd_export_request_new_source (job->request, work, error);
  if (job->source == NULL)
    return NULL;
  if (job->file == NULL)
    return pd_export_source (job->source, &job->request->options, work, &job->note, error);

  pd_file_write (job->file, write_pages, job, work->cancellable, error);
  return NULL;
}

/* Returns: what to tell the user */
static const char *
copy_to_clipboard (PdExporter *self, PdFormat format, GBytes *bytes)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self->parent));

  if (format == PD_FORMAT_CSV) {
    g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

    gdk_clipboard_set_text (clipboard, text);
    return _ ("Copied the plan");
  }

  g_autoptr (GdkContentProvider) picture = gdk_content_provider_new_for_bytes ("image/png", bytes);

  gdk_clipboard_set_content (clipboard, picture);
  return _ ("Copied the chart");
}

static void
on_exported (gpointer owner, gpointer data, gpointer bytes, const GError *error)
{
  PdExporter *self = owner;
  Job *job = data;
  g_autofree char *name = job->file != NULL ? pd_file_dup_name (job->file) : NULL;
  g_autofree char *message = NULL;

  self->fraction = -1;
  g_signal_emit (self, busy_changed_signal, 0);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (error != NULL) {
    message = name != NULL ? g_strdup_printf (_ ("“%s” Was Not Exported"), name)
                           : g_strdup (_ ("The Chart Was Not Copied"));
    pd_alert (self->parent, message, error->message);
    return;
  }

  if (name == NULL)
    message = g_strdup (copy_to_clipboard (self, job->request->options.format, bytes));
  else
    message = g_strdup_printf (_ ("Exported “%s”"), name);
  if (job->note != NULL)
    pd_summary_add (&message, g_strdup (job->note));
  pd_toasts_show (self->parent, message, FALSE);
}

static void
on_progress (gpointer owner, double fraction, gpointer partial)
{
  PD_EXPORTER (owner)->fraction = fraction;
  g_signal_emit (owner, busy_changed_signal, 0);
}

static const PdRunnerClass runner_class = {
  .mode = PD_RUNNER_QUEUE,
  .run = export_worker,
  .free_request = job_free,
  .free_result = (GDestroyNotify) g_bytes_unref,
  .progress = on_progress,
  .done = on_exported,
};

static void
start (PdExporter *self, const PdExportRequest *request, GFile *file)
{
  Job job = { pd_export_request_copy (request), file != NULL ? g_object_ref (file) : NULL };

  pd_runner_submit (self->runner, g_memdup2 (&job, sizeof job));
  g_signal_emit (self, busy_changed_signal, 0);
}

void
pd_exporter_copy (PdExporter *self, const PdExportRequest *request)
{
  start (self, request, NULL);
}

/* Files */

typedef struct {
  PdExporter *exporter;
  PdExportRequest *request;
} Choice;

static void
choice_free (gpointer data)
{
  pd_export_request_free (((Choice *) data)->request);
  g_free (data);
}

/* A file extension that the user typed overrides the format that was chosen. No extension is added:
 * the user has agreed to replace only this file, and a sandbox grants access to no other. */
static void
on_file_chosen (GFile *file, gpointer data)
{
  PdExporter *self = ((Choice *) data)->exporter;
  PdExportRequest *request = ((Choice *) data)->request;

  if (file == NULL)
    return;

  g_autofree char *name = pd_file_dup_name (file);

  if (request->options.tabulate == NULL)
    pd_format_from_name (name, &request->options.format);
  g_clear_object (&self->folder);
  self->folder = g_file_get_parent (file);
  start (self, request, file);
}

void
pd_exporter_write (PdExporter *self, const PdExportRequest *request)
{
  const PdChoice *format = &pd_formats[request->options.format];
  g_autofree char *stem = pd_export_request_dup_name (request);
  g_autofree char *name = g_strdup_printf ("%s.%s", stem, format->id);
  PdFileChooserOptions chooser = { _ ("Export"), name, self->folder, _ (format->title),
                                   (const char *const[]){ format->id, NULL } };
  Choice choice = { self, pd_export_request_copy (request) };

  pd_ask_for_file (self->parent, &chooser, on_file_chosen, g_memdup2 (&choice, sizeof choice),
                   choice_free);
}

/* Printing */

static void
on_print_progress (PdExporter *self)
{
  g_signal_emit (self, busy_changed_signal, 0);
}

static void
on_printed (PdExporter *self, GtkPrintOperationResult result)
{
  g_autoptr (PdPrintJob) job = g_steal_pointer (&self->print_job);
  g_autoptr (GError) printer_error = NULL;

  g_signal_handlers_disconnect_by_data (job, self);
  g_signal_emit (self, busy_changed_signal, 0);
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (GTK_PRINT_OPERATION (job), &printer_error);

  const GError *error = printer_error != NULL ? printer_error : pd_print_job_get_error (job);

  if (error != NULL) {
    pd_alert (self->parent, _ ("Nothing Was Printed"), error->message);
  } else if (result == GTK_PRINT_OPERATION_RESULT_APPLY) {
    g_set_object (&self->print_settings,
                  gtk_print_operation_get_print_settings (GTK_PRINT_OPERATION (job)));
    pd_toasts_show (self->parent, _ ("Sent to the printer"), FALSE);
  }
}

gboolean
pd_exporter_check_printer (PdExporter *self)
{
  if (self->print_job != NULL)
    pd_toasts_show (self->parent, _ ("Printing…"), FALSE);
  return self->print_job == NULL;
}

void
pd_exporter_print (PdExporter *self, const PdExportRequest *request)
{
  if (!pd_exporter_check_printer (self))
    return;

  g_autoptr (PdPrintJob) job = pd_print_job_new (request, self->print_settings);

  self->print_job = g_object_ref (job);
  g_signal_connect_object (job, "progress", G_CALLBACK (on_print_progress), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (job, "done", G_CALLBACK (on_printed), self, G_CONNECT_SWAPPED);
  gtk_print_operation_run (GTK_PRINT_OPERATION (job), GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           self->parent, NULL);
}

static void
pd_exporter_finalize (GObject *object)
{
  PdExporter *self = PD_EXPORTER (object);

  pd_runner_close (self->runner);
  g_clear_object (&self->print_job);
  g_clear_object (&self->print_settings);
  g_clear_object (&self->folder);
  G_OBJECT_CLASS (pd_exporter_parent_class)->finalize (object);
}

static void
pd_exporter_class_init (PdExporterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pd_exporter_finalize;
  busy_changed_signal = g_signal_new ("busy-changed", PD_TYPE_EXPORTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
pd_exporter_init (PdExporter *self)
{
  self->runner = pd_runner_new (&runner_class, self);
  self->fraction = -1;
}

PdExporter *
pd_exporter_new (GtkWindow *parent)
{
  PdExporter *self = g_object_new (PD_TYPE_EXPORTER, NULL);

  self->parent = parent;
  return self;
}

static gboolean
is_printing (PdExporter *self)
{
  return self->print_job != NULL && pd_print_job_is_busy (self->print_job);
}

gboolean
pd_exporter_is_busy (PdExporter *self)
{
  return pd_runner_is_busy (self->runner) || is_printing (self);
}

const char *
pd_exporter_get_activity (PdExporter *self)
{
  return is_printing (self) ? _ ("Printing…") : _ ("Exporting…");
}

double
pd_exporter_get_fraction (PdExporter *self)
{
  return is_printing (self) ? pd_print_job_get_fraction (self->print_job) : self->fraction;
}

void
pd_exporter_stop (PdExporter *self)
{
  pd_runner_stop (self->runner);
  if (is_printing (self))
    pd_print_job_stop (self->print_job);
}
