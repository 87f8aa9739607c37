#include "pd-export-preview.h"

#include "jobs/pd-runner.h"
#include "output/pd-gnuplot.h"
#include "pane/pd-chart-drawing.h"
#include "pd-strings.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

/* The longer side of the picture, in pixels: enough for a screen of double density. */
#define PICTURE_SIZE 1400

#define MAX_LINES 200
#define MAX_LINE_CHARACTERS 300

struct _PdExportPreview {
  GtkBox parent_instance;

  GtkStack *stack;
  GtkAspectFrame *frame;
  GtkPicture *picture;
  GtkLabel *text;
  GtkLabel *error;
  GtkLabel *note;
  GtkWidget *paging;
  GtkLabel *number;
  GtkSpinner *spinner;

  PdRunner *runner;
  PdExportRequest *request;
  PdBook *book; /* Of the request, once its sheets are counted. Only the worker builds from it. */
  guint index;
};

G_DEFINE_FINAL_TYPE (PdExportPreview, pd_export_preview, GTK_TYPE_BOX)

static guint changed_signal;

/* The worker fills in what is missing. */
typedef struct {
  PdExportRequest *request;
  PdBook *book;
  guint index;
  GdkTexture *texture;
  char *text;
  char *note;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  pd_export_request_free (job->request);
  g_clear_pointer (&job->book, pd_book_unref);
  g_clear_object (&job->texture);
  g_free (job->text);
  g_free (job->note);
  g_free (job);
}

static char *
dup_start (GBytes *bytes)
{
  g_autofree char *whole = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_auto (GStrv) lines = g_strsplit (whole, "\n", MAX_LINES + 1);
  GString *start = g_string_new (NULL);

  for (guint i = 0; lines[i] != NULL; i++) {
    g_autofree char *line =
        pd_string_shorten (g_strchomp (lines[i]), i < MAX_LINES ? MAX_LINE_CHARACTERS : 0);

    g_string_append_printf (start, "%s\n", line);
  }

  return g_string_free (start, FALSE);
}

static void
write_text (Job *job, const PdWork *work, GError **error)
{
  g_autoptr (PdPageSource) source = pd_export_request_new_source (job->request, work, error);
  g_autoptr (GBytes) bytes =
      source != NULL ? pd_export_source (source, &job->request->options, work, &job->note, error)
                     : NULL;

  if (bytes != NULL)
    job->text = dup_start (bytes);
}

static void
draw_sheet (Job *job, const PdWork *work, GError **error)
{
  const PdExportOptions *options = &job->request->options;

  if (job->book == NULL)
    job->book = pd_export_request_new_book (
        job->request, pd_paper_make (options->paper, options->orientation), work, error);
  if (job->book == NULL)
    return;

  job->index = MIN (job->index, pd_book_count (job->book) - 1);

  g_autoptr (PdFigure) figure = pd_book_build (job->book, job->index, work, error);

  if (figure == NULL)
    return;

  double scale = PICTURE_SIZE / MAX (figure->width, figure->height);

  job->note = g_strdup (figure->partial_note);
  if (!options->by_gnuplot) {
    job->texture = pd_chart_draw_texture (figure, &pd_theme_for_export, scale);
    return;
  }

  g_autoptr (GBytes) png =
      pd_gnuplot_draw (figure, PD_PICTURE_PNG, scale, work->cancellable, error);

  if (png != NULL)
    job->texture = gdk_texture_new_from_bytes (png, error);
}

static gpointer
preview_worker (gpointer data, const PdWork *work, GError **error)
{
  Job *job = data;

  if (pd_format_is_picture (job->request->options.format))
    draw_sheet (job, work, error);
  else
    write_text (job, work, error);
  return NULL;
}

static void
show_number (PdExportPreview *self)
{
  guint n = self->book != NULL ? pd_book_count (self->book) : 1;
  g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), self->index + 1, n);

  gtk_label_set_text (self->number, number);
  gtk_widget_set_visible (self->paging, n > 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.first", self->index > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.back", self->index > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.forward", self->index + 1 < n);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.last", self->index + 1 < n);
}

static void
on_previewed (gpointer owner, gpointer data, gpointer result, const GError *error)
{
  PdExportPreview *self = owner;
  Job *job = data;

  g_clear_pointer (&self->book, pd_book_unref);
  self->book = g_steal_pointer (&job->book);
  self->index = job->index;

  gtk_spinner_stop (self->spinner);
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (job->texture));
  if (job->texture != NULL)
    gtk_aspect_frame_set_ratio (self->frame, (float) gdk_paintable_get_intrinsic_aspect_ratio (
                                                 GDK_PAINTABLE (job->texture)));
  gtk_label_set_text (self->text, job->text != NULL ? job->text : "");
  gtk_label_set_text (self->error, error != NULL ? error->message : "");
  gtk_stack_set_visible_child_name (self->stack, error != NULL       ? "error"
                                                 : job->text != NULL ? "text"
                                                                     : "picture");
  pd_label_show (self->note, job->note);
  show_number (self);
  g_signal_emit (self, changed_signal, 0, error == NULL);
}

static const PdRunnerClass runner_class = {
  .mode = PD_RUNNER_SUPERSEDE,
  .run = preview_worker,
  .free_request = job_free,
  .done = on_previewed,
};

static void
start (PdExportPreview *self)
{
  Job job = { pd_export_request_copy (self->request),
              self->book != NULL ? pd_book_ref (self->book) : NULL, self->index };

  gtk_spinner_start (self->spinner);
  pd_runner_submit (self->runner, g_memdup2 (&job, sizeof job));
}

static void
turn_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdExportPreview *self = PD_EXPORT_PREVIEW (widget);

  if (self->book == NULL)
    return;

  if (g_str_equal (name, "preview.first"))
    self->index = 0;
  else if (g_str_equal (name, "preview.last"))
    self->index = pd_book_count (self->book) - 1;
  else
    self->index += g_str_equal (name, "preview.forward") ? 1 : -1;
  show_number (self);
  start (self);
}

static void
pd_export_preview_unrealize (GtkWidget *widget)
{
  pd_runner_abandon (PD_EXPORT_PREVIEW (widget)->runner);
  GTK_WIDGET_CLASS (pd_export_preview_parent_class)->unrealize (widget);
}

static void
pd_export_preview_finalize (GObject *object)
{
  PdExportPreview *self = PD_EXPORT_PREVIEW (object);

  pd_runner_close (self->runner);
  g_clear_pointer (&self->request, pd_export_request_free);
  g_clear_pointer (&self->book, pd_book_unref);
  G_OBJECT_CLASS (pd_export_preview_parent_class)->finalize (object);
}

static void
pd_export_preview_class_init (PdExportPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_export_preview_finalize;
  widget_class->unrealize = pd_export_preview_unrealize;
  changed_signal = g_signal_new ("changed", PD_TYPE_EXPORT_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/export-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, PdExportPreview, stack);
  gtk_widget_class_bind_template_child (widget_class, PdExportPreview, frame);
  gtk_widget_class_bind_template_child (widget_class, PdExportPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, PdExportPreview, text);
  gtk_widget_class_bind_template_child (widget_class, PdExportPreview, error);
  gtk_widget_class_bind_template_child (widget_class, PdExportPreview, note);
  gtk_widget_class_bind_template_child (widget_class, PdExportPreview, paging);
  gtk_widget_class_bind_template_child (widget_class, PdExportPreview, number);
  gtk_widget_class_bind_template_child (widget_class, PdExportPreview, spinner);

  gtk_widget_class_install_action (widget_class, "preview.first", NULL, turn_action);
  gtk_widget_class_install_action (widget_class, "preview.back", NULL, turn_action);
  gtk_widget_class_install_action (widget_class, "preview.forward", NULL, turn_action);
  gtk_widget_class_install_action (widget_class, "preview.last", NULL, turn_action);
}

static void
pd_export_preview_init (PdExportPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->runner = pd_runner_new (&runner_class, self);
}

void
pd_export_preview_show (PdExportPreview *self, const PdExportRequest *request)
{
  PdExportRequest *copy = pd_export_request_copy (request);

  if (self->request != NULL && self->request->pages != copy->pages)
    self->index = 0;

  g_clear_pointer (&self->request, pd_export_request_free);
  g_clear_pointer (&self->book, pd_book_unref);
  self->request = copy;
  start (self);
  g_signal_emit (self, changed_signal, 0, TRUE);
}

const PdExportRequest *
pd_export_preview_get_request (PdExportPreview *self)
{
  return self->request;
}
