#include "pd-print-job.h"

#include "jobs/pd-runner.h"
#include "output/pd-picture.h"

#define WAIT_MICROSECONDS 2000

struct _PdPrintJob {
  GtkPrintOperation parent_instance;

  PdExportRequest *request;
  GtkPrintContext *context; /* Set from "begin-print" to "end-print". */
  PdRunner *counter;
  PdRunner *builder;
  PdBook *book; /* NULL until the sheets are counted. */
  int n_drawn;
  gboolean is_stopped;
  GError *error;
};

G_DEFINE_FINAL_TYPE (PdPrintJob, pd_print_job, GTK_TYPE_PRINT_OPERATION)

static guint progress_signal;

typedef struct {
  PdExportRequest *request;
  PdPaper paper;
} Count;

typedef struct {
  PdBook *book;
  guint index;
} Build;

static void
count_free (gpointer data)
{
  pd_export_request_free (((Count *) data)->request);
  g_free (data);
}

static void
build_free (gpointer data)
{
  pd_book_unref (((Build *) data)->book);
  g_free (data);
}

static gpointer
count_worker (gpointer data, const PdWork *work, GError **error)
{
  const Count *count = data;

  return pd_export_request_new_book (count->request, count->paper, work, error);
}

static gpointer
build_worker (gpointer data, const PdWork *work, GError **error)
{
  const Build *build = data;

  return pd_book_build (build->book, build->index, work, error);
}

static void
fail (PdPrintJob *self, const GError *error)
{
  if (!self->is_stopped)
    self->error = g_error_copy (error);
  pd_print_job_stop (self);
}

static void
on_counted (gpointer owner, gpointer count, gpointer book, const GError *error)
{
  PdPrintJob *self = owner;

  if (book == NULL) {
    fail (self, error);
    return;
  }

  self->book = pd_book_ref (book);
  gtk_print_operation_set_n_pages (owner, (int) pd_book_count (book));
}

static void
draw (GtkPrintContext *context, const PdFigure *figure)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width = gtk_print_context_get_width (context);

  /* Several pages may share a side of the paper. */
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, width, gtk_print_context_get_height (context));
  cairo_clip (cr);
  pd_picture_draw (figure, cr, width);
  cairo_restore (cr);
}

static void
on_built (gpointer owner, gpointer build, gpointer figure, const GError *error)
{
  PdPrintJob *self = owner;

  if (figure != NULL)
    draw (self->context, figure);
  else
    fail (self, error);

  self->n_drawn++;
  gtk_print_operation_draw_page_finish (owner);
  g_signal_emit (self, progress_signal, 0);
}

static const PdRunnerClass counter_class = {
  .mode = PD_RUNNER_SUPERSEDE,
  .run = count_worker,
  .free_request = count_free,
  .free_result = (GDestroyNotify) pd_book_unref,
  .done = on_counted,
};

static const PdRunnerClass builder_class = {
  .mode = PD_RUNNER_SUPERSEDE,
  .run = build_worker,
  .free_request = build_free,
  .free_result = (GDestroyNotify) pd_figure_unref,
  .done = on_built,
};

static void
pd_print_job_begin_print (GtkPrintOperation *operation, GtkPrintContext *context)
{
  PdPrintJob *self = PD_PRINT_JOB (operation);
  Count count = { pd_export_request_copy (self->request),
                  { gtk_print_context_get_width (context) / PD_POINTS_PER_PIXEL,
                    gtk_print_context_get_height (context) / PD_POINTS_PER_PIXEL } };

  /* The job is finished even if its window is closed. */
  g_application_hold (g_application_get_default ());
  self->context = context;
  pd_runner_submit (self->counter, g_memdup2 (&count, sizeof count));
  g_signal_emit (self, progress_signal, 0);
}

/* GTK asks again and again without a pause, until the answer is TRUE. */
static gboolean
pd_print_job_paginate (GtkPrintOperation *operation, GtkPrintContext *context)
{
  gboolean is_counted = PD_PRINT_JOB (operation)->book != NULL;

  if (!is_counted)
    g_usleep (WAIT_MICROSECONDS);
  return is_counted;
}

static void
pd_print_job_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int index)
{
  PdPrintJob *self = PD_PRINT_JOB (operation);

  /* GTK asks for one more page after it is cancelled, and does not wait for it. */
  if (self->is_stopped)
    return;

  gtk_print_operation_set_defer_drawing (operation);
  pd_runner_submit (self->builder,
                    g_memdup2 (&(Build){ pd_book_ref (self->book), index }, sizeof (Build)));
}

static void
pd_print_job_end_print (GtkPrintOperation *operation, GtkPrintContext *context)
{
  PdPrintJob *self = PD_PRINT_JOB (operation);

  pd_runner_abandon (self->counter);
  pd_runner_abandon (self->builder);
  self->context = NULL;
  g_application_release (g_application_get_default ());
}

static void
pd_print_job_finalize (GObject *object)
{
  PdPrintJob *self = PD_PRINT_JOB (object);

  pd_runner_close (self->counter);
  pd_runner_close (self->builder);
  pd_export_request_free (self->request);
  g_clear_pointer (&self->book, pd_book_unref);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (pd_print_job_parent_class)->finalize (object);
}

static void
pd_print_job_class_init (PdPrintJobClass *klass)
{
  GtkPrintOperationClass *operation_class = GTK_PRINT_OPERATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_print_job_finalize;
  operation_class->begin_print = pd_print_job_begin_print;
  operation_class->paginate = pd_print_job_paginate;
  operation_class->draw_page = pd_print_job_draw_page;
  operation_class->end_print = pd_print_job_end_print;
  progress_signal = g_signal_new ("progress", PD_TYPE_PRINT_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
pd_print_job_init (PdPrintJob *self)
{
  self->counter = pd_runner_new (&counter_class, self);
  self->builder = pd_runner_new (&builder_class, self);
}

static GtkPageSetup *
new_page_setup (const PdExportOptions *options)
{
  static const char *const names[] = {
    [PD_PAPER_A4] = GTK_PAPER_NAME_A4,
    [PD_PAPER_A3] = GTK_PAPER_NAME_A3,
    [PD_PAPER_LETTER] = GTK_PAPER_NAME_LETTER,
  };
  GtkPageSetup *setup = gtk_page_setup_new ();
  GtkPaperSize *size = gtk_paper_size_new (names[options->paper]);

  gtk_page_setup_set_paper_size (setup, size);
  gtk_page_setup_set_orientation (setup, options->orientation == PD_PORTRAIT
                                             ? GTK_PAGE_ORIENTATION_PORTRAIT
                                             : GTK_PAGE_ORIENTATION_LANDSCAPE);
  gtk_paper_size_free (size);
  return setup;
}

PdPrintJob *
pd_print_job_new (const PdExportRequest *request, GtkPrintSettings *settings)
{
  g_autoptr (GtkPageSetup) setup = new_page_setup (&request->options);
  g_autofree char *name = pd_export_request_dup_name (request);

  /* A page has margins of its own, so it takes the whole sheet. */
  PdPrintJob *self = g_object_new (PD_TYPE_PRINT_JOB, "job-name", name, "default-page-setup", setup,
                                   "embed-page-setup", TRUE, "use-full-page", TRUE, "unit",
                                   GTK_UNIT_POINTS, "allow-async", TRUE, NULL);

  self->request = pd_export_request_copy (request);

  /* The earlier job's printer is kept, but not its paper or its range of pages. */
  g_autoptr (GtkPrintSettings) own =
      settings != NULL ? gtk_print_settings_copy (settings) : gtk_print_settings_new ();

  gtk_print_settings_set_paper_size (own, gtk_page_setup_get_paper_size (setup));
  gtk_print_settings_set_orientation (own, gtk_page_setup_get_orientation (setup));
  gtk_print_settings_set_print_pages (own, GTK_PRINT_PAGES_ALL);
  gtk_print_settings_set (own, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  gtk_print_operation_set_print_settings (GTK_PRINT_OPERATION (self), own);
  return self;
}

gboolean
pd_print_job_is_busy (PdPrintJob *self)
{
  return self->context != NULL;
}

double
pd_print_job_get_fraction (PdPrintJob *self)
{
  int n = gtk_print_operation_get_n_pages_to_print (GTK_PRINT_OPERATION (self));

  return n > 0 ? MIN ((double) self->n_drawn / n, 1) : -1;
}

void
pd_print_job_stop (PdPrintJob *self)
{
  self->is_stopped = TRUE;
  gtk_print_operation_cancel (GTK_PRINT_OPERATION (self));
  pd_runner_stop (self->counter);
  pd_runner_stop (self->builder);
}

const GError *
pd_print_job_get_error (PdPrintJob *self)
{
  return self->error;
}
