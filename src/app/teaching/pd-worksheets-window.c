#include "pd-worksheets-window.h"

#include "export/pd-export-preview.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

static const PdPaperSize papers[] = { PD_PAPER_A4, PD_PAPER_LETTER };

struct _PdWorksheetsWindow {
  AdwWindow parent_instance;

  GtkWidget *export;
  GtkWidget *print;
  PdExportPreview *preview;
  GtkDropDown *kind;
  GtkDropDown *size;
  GtkSpinButton *students;
  GtkSpinButton *seed;
  GtkDropDown *paper;
  GtkEditable *title;
  GtkEditable *note;

  gboolean is_updating; /* The controls are being set, and not by the user. */
};

G_DEFINE_FINAL_TYPE (PdWorksheetsWindow, pd_worksheets_window, ADW_TYPE_WINDOW)

static guint accepted_signal;

static void
on_preview_changed (PdWorksheetsWindow *self, gboolean can_export)
{
  gtk_widget_set_sensitive (self->export, can_export);
  gtk_widget_set_sensitive (self->print, can_export);
}

static void
on_changed (PdWorksheetsWindow *self)
{
  if (self->is_updating)
    return;

  PdExportRequest request = *pd_export_preview_get_request (self->preview);

  request.worksheets = (PdWorksheetSet){ gtk_drop_down_get_selected (self->kind),
                                         gtk_drop_down_get_selected (self->size),
                                         (guint) gtk_spin_button_get_value (self->students),
                                         (guint32) gtk_spin_button_get_value (self->seed) };
  request.options.paper = papers[gtk_drop_down_get_selected (self->paper)];
  request.title = gtk_editable_get_text (self->title);
  request.note = gtk_editable_get_text (self->note);
  pd_export_preview_show (self->preview, &request);
}

static void
on_accept_clicked (PdWorksheetsWindow *self, GtkWidget *button)
{
  gboolean is_for_printing = button == self->print;

  /* A number that is still being typed counts too. */
  gtk_spin_button_update (self->students);
  gtk_spin_button_update (self->seed);

  g_object_ref (self);
  gtk_window_close (GTK_WINDOW (self));
  g_signal_emit (self, accepted_signal, 0, pd_export_preview_get_request (self->preview),
                 is_for_printing);
  g_object_unref (self);
}

/* Its lists lose their selections as they are destroyed. */
static void
pd_worksheets_window_dispose (GObject *object)
{
  PD_WORKSHEETS_WINDOW (object)->is_updating = TRUE;
  G_OBJECT_CLASS (pd_worksheets_window_parent_class)->dispose (object);
}

static void
pd_worksheets_window_class_init (PdWorksheetsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pd_worksheets_window_dispose;
  accepted_signal = g_signal_new ("accepted", PD_TYPE_WORKSHEETS_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  g_type_ensure (PD_TYPE_EXPORT_PREVIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/paydirt/teaching/worksheets-window.ui");
  gtk_widget_class_bind_template_child (widget_class, PdWorksheetsWindow, export);
  gtk_widget_class_bind_template_child (widget_class, PdWorksheetsWindow, print);
  gtk_widget_class_bind_template_child (widget_class, PdWorksheetsWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, PdWorksheetsWindow, kind);
  gtk_widget_class_bind_template_child (widget_class, PdWorksheetsWindow, size);
  gtk_widget_class_bind_template_child (widget_class, PdWorksheetsWindow, students);
  gtk_widget_class_bind_template_child (widget_class, PdWorksheetsWindow, seed);
  gtk_widget_class_bind_template_child (widget_class, PdWorksheetsWindow, paper);
  gtk_widget_class_bind_template_child (widget_class, PdWorksheetsWindow, title);
  gtk_widget_class_bind_template_child (widget_class, PdWorksheetsWindow, note);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_preview_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_accept_clicked);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
add_choice (GtkDropDown *list, const PdChoice *choice)
{
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (list)), _ (choice->title));
}

static void
pd_worksheets_window_init (PdWorksheetsWindow *self)
{
  self->is_updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  pd_sync_style_classes (GTK_WIDGET (self));
  pd_set_accessible_name (self->kind, _ ("Problem"));
  pd_set_accessible_name (self->size, _ ("Size"));
  pd_set_accessible_name (self->paper, _ ("Paper"));
  gtk_spin_button_set_range (self->students, 1, PD_MAX_WORKSHEETS);
  gtk_spin_button_set_range (self->seed, 0, G_MAXUINT32);

  for (const PdChoice *kind = pd_mines_kinds; kind->id != NULL; kind++)
    add_choice (self->kind, kind);
  for (const PdChoice *size = pd_sheet_sizes; size->id != NULL; size++)
    add_choice (self->size, size);
  for (gsize i = 0; i < G_N_ELEMENTS (papers); i++)
    add_choice (self->paper, &pd_paper_sizes[papers[i]]);
}

GtkWindow *
pd_worksheets_window_new (GtkWindow *parent, const PdExportRequest *request)
{
  PdWorksheetsWindow *self =
      g_object_new (PD_TYPE_WORKSHEETS_WINDOW, "transient-for", parent, NULL);

  pd_export_preview_show (self->preview, request);
  gtk_drop_down_set_selected (self->kind, request->worksheets.kind);
  gtk_drop_down_set_selected (self->size, request->worksheets.size);
  gtk_drop_down_set_selected (self->paper, request->options.paper == PD_PAPER_LETTER);
  gtk_spin_button_set_value (self->students, request->worksheets.n_sheets);
  gtk_spin_button_set_value (self->seed, request->worksheets.seed);
  self->is_updating = FALSE;
  on_changed (self);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->kind));
  return GTK_WINDOW (self);
}
