#include "pd-export-window.h"

#include "pd-export-preview.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

static const guint usual_widths[] = { 1280, 1920, 3840 };

static const char *const page_titles[PD_N_PAGE_CHOICES] = {
  [PD_PAGES_VIEW] = N_ ("This View"),
  [PD_PAGES_STEPS] = N_ ("Every Step"),
  [PD_PAGES_ROWS] = N_ ("Each Row"),
  [PD_PAGES_SLIDES] = N_ ("The Slides"),
};

struct _PdExportWindow {
  AdwWindow parent_instance;

  GtkButton *accept;
  PdExportPreview *preview;
  GtkDropDown *format;
  GtkDropDown *pages;
  GtkDropDown *paper;
  GtkDropDown *orientation;
  GtkDropDown *width;
  GtkEditable *title;
  GtkEditable *note;
  GtkCheckButton *by_gnuplot;

  gboolean is_for_printing;
  gboolean is_updating; /* The controls are being set, and not by the user. */
};

G_DEFINE_FINAL_TYPE (PdExportWindow, pd_export_window, ADW_TYPE_WINDOW)

static guint accepted_signal;

/* Each item of a list stands for a number. */
static void
add_item (GtkDropDown *list, const char *title, guint value)
{
  GListModel *model = gtk_drop_down_get_model (list);

  gtk_string_list_append (GTK_STRING_LIST (model), title);

  g_autoptr (GObject) item = g_list_model_get_item (model, g_list_model_get_n_items (model) - 1);

  g_object_set_data (item, "value", GUINT_TO_POINTER (value));
}

static void
add_choices (GtkDropDown *list, const PdChoice *choices, guint first)
{
  for (guint i = first; choices[i].id != NULL; i++)
    add_item (list, _ (choices[i].title), i);
}

static guint
get_value (GtkDropDown *list)
{
  return GPOINTER_TO_UINT (g_object_get_data (gtk_drop_down_get_selected_item (list), "value"));
}

/* A list with nothing to choose is hidden. */
static void
show_value (GtkDropDown *list, guint value, gboolean applies)
{
  GListModel *model = gtk_drop_down_get_model (list);

  for (guint i = 0; i < g_list_model_get_n_items (model); i++) {
    g_autoptr (GObject) item = g_list_model_get_item (model, i);

    if (GPOINTER_TO_UINT (g_object_get_data (item, "value")) == value)
      gtk_drop_down_set_selected (list, i);
  }

  gtk_widget_set_visible (GTK_WIDGET (list), applies && g_list_model_get_n_items (model) > 1);
}

static void
on_preview_changed (PdExportWindow *self, gboolean can_export)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept), can_export);
}

/* Shows @request, and only the controls that apply to it. */
static void
show_request (PdExportWindow *self, const PdExportRequest *request)
{
  const PdExportOptions *options = &request->options;
  gboolean has_layout = options->format != PD_FORMAT_CSV;
  gboolean is_of_view = request->pages == PD_PAGES_VIEW;

  self->is_updating = TRUE;
  show_value (self->format, options->format, !self->is_for_printing && request->scene != NULL);
  show_value (self->pages, request->pages, TRUE);
  show_value (self->paper, options->paper, has_layout);
  show_value (self->orientation, options->orientation, has_layout);
  show_value (self->width, options->width, options->format == PD_FORMAT_PNG);
  gtk_widget_set_visible (GTK_WIDGET (self->title), has_layout);
  gtk_widget_set_visible (GTK_WIDGET (self->note), has_layout);
  gtk_check_button_set_active (self->by_gnuplot, options->by_gnuplot);
  gtk_widget_set_visible (GTK_WIDGET (self->by_gnuplot),
                          !self->is_for_printing && is_of_view &&
                              pd_format_is_picture (options->format));
  self->is_updating = FALSE;

  pd_export_preview_show (self->preview, request);
}

/* Where two choices conflict, the one that was just made wins. */
static void
on_changed (PdExportWindow *self)
{
  if (self->is_updating)
    return;

  PdExportRequest request = *pd_export_preview_get_request (self->preview);
  PdExportOptions *options = &request.options;
  PdExportOptions before = *options;

  options->format = get_value (self->format);
  options->paper = get_value (self->paper);
  options->orientation = get_value (self->orientation);
  options->width = get_value (self->width);
  request.pages = get_value (self->pages);
  request.title = gtk_editable_get_text (self->title);
  request.note = gtk_editable_get_text (self->note);

  if (options->format != before.format && options->format != PD_FORMAT_PDF)
    request.pages = PD_PAGES_VIEW;
  if (request.pages != PD_PAGES_VIEW)
    options->format = PD_FORMAT_PDF;
  if ((options->paper == PD_PAPER_SLIDE) != (before.paper == PD_PAPER_SLIDE))
    options->orientation = pd_paper_size_get_usual_orientation (options->paper);
  options->by_gnuplot = gtk_check_button_get_active (self->by_gnuplot) &&
                        request.pages == PD_PAGES_VIEW && pd_format_is_picture (options->format);
  show_request (self, &request);
}

static void
on_accept_clicked (PdExportWindow *self)
{
  g_object_ref (self);
  gtk_window_close (GTK_WINDOW (self));
  g_signal_emit (self, accepted_signal, 0, pd_export_preview_get_request (self->preview));
  g_object_unref (self);
}

/* Its lists lose their selections as they are destroyed. */
static void
pd_export_window_dispose (GObject *object)
{
  PD_EXPORT_WINDOW (object)->is_updating = TRUE;
  G_OBJECT_CLASS (pd_export_window_parent_class)->dispose (object);
}

static void
pd_export_window_class_init (PdExportWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pd_export_window_dispose;
  accepted_signal = g_signal_new ("accepted", PD_TYPE_EXPORT_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_type_ensure (PD_TYPE_EXPORT_PREVIEW);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/export-window.ui");
  gtk_widget_class_bind_template_child (widget_class, PdExportWindow, accept);
  gtk_widget_class_bind_template_child (widget_class, PdExportWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, PdExportWindow, format);
  gtk_widget_class_bind_template_child (widget_class, PdExportWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, PdExportWindow, paper);
  gtk_widget_class_bind_template_child (widget_class, PdExportWindow, orientation);
  gtk_widget_class_bind_template_child (widget_class, PdExportWindow, width);
  gtk_widget_class_bind_template_child (widget_class, PdExportWindow, title);
  gtk_widget_class_bind_template_child (widget_class, PdExportWindow, note);
  gtk_widget_class_bind_template_child (widget_class, PdExportWindow, by_gnuplot);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_preview_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_accept_clicked);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pd_export_window_init (PdExportWindow *self)
{
  self->is_updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  pd_sync_style_classes (GTK_WIDGET (self));
  pd_set_accessible_name (self->format, _ ("Format"));
  pd_set_accessible_name (self->pages, _ ("Pages"));
  pd_set_accessible_name (self->paper, _ ("Paper"));
  pd_set_accessible_name (self->orientation, _ ("Orientation"));
  pd_set_accessible_name (self->width, _ ("Width"));
}

static void
add_pages (PdExportWindow *self, const PdExportRequest *request, const PdFigure *figure)
{
  const gboolean is_offered[PD_N_PAGE_CHOICES] = {
    [PD_PAGES_VIEW] = request->scene != NULL,
    [PD_PAGES_STEPS] = figure != NULL && figure->n_steps > 0,
    [PD_PAGES_ROWS] = figure != NULL && figure->n_step_rows > 0,
    [PD_PAGES_SLIDES] = pd_document_get_slides (request->document)->len > 0,
  };

  for (PdPageChoice pages = 0; pages < PD_N_PAGE_CHOICES; pages++) {
    if (is_offered[pages])
      add_item (self->pages, _ (page_titles[pages]), pages);
  }
}

static void
add_width (PdExportWindow *self, guint width)
{
  g_autofree char *title = g_strdup_printf (ngettext ("%u pixel", "%u pixels", width), width);

  add_item (self->width, title, width);
}

/* The settings may hold any width. */
static void
add_widths (PdExportWindow *self, guint chosen)
{
  gboolean is_usual = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (usual_widths); i++) {
    add_width (self, usual_widths[i]);
    is_usual |= usual_widths[i] == chosen;
  }

  if (!is_usual)
    add_width (self, chosen);
}

PdExportWindow *
pd_export_window_new (GtkWindow *parent, const PdExportRequest *request, const PdFigure *figure,
                      gboolean is_for_printing)
{
  PdExportWindow *self =
      g_object_new (PD_TYPE_EXPORT_WINDOW, "transient-for", parent, "title",
                    is_for_printing ? _ ("Print Preview") : _ ("Export Preview"), NULL);

  self->is_for_printing = is_for_printing;
  gtk_button_set_label (self->accept, is_for_printing ? _ ("_Print…") : _ ("_Export…"));

  add_choices (self->format, pd_formats, 0);
  add_choices (self->paper, pd_paper_sizes, is_for_printing ? PD_PAPER_A4 : PD_PAPER_SLIDE);
  add_choices (self->orientation, pd_orientations, 0);
  add_pages (self, request, figure);
  add_widths (self, request->options.width);
  show_request (self, request);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->accept));
  return self;
}
