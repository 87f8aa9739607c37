#include "pd-export-actions.h"

#include "board/pd-squares-export.h"
#include "compat/pd-question.h"
#include "mines/pd-list-export.h"
#include "pd-export-window.h"
#include "widgets/pd-toasts.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

struct _PdExportActions {
  GSimpleActionGroup parent_instance;

  GtkWindow *parent;
  PdWorkspace *workspace;
  GSettings *settings;
  PdExporter *exporter;

  /* What was chosen last, to start from. */
  PdExportOptions file_options;
  PdExportOptions print_options;
};

G_DEFINE_FINAL_TYPE (PdExportActions, pd_export_actions, G_TYPE_SIMPLE_ACTION_GROUP)

/* A report and the slides have paper that suits them, which is not kept for the next export. */
static gboolean
has_own_paper (const PdExportRequest *request)
{
  return request->pages == PD_PAGES_SLIDES || request->scene == NULL ||
         pd_views_choose (request->scene->answer, &request->scene->state)->is_document;
}

/* Returns: a request for what the window shows now. It borrows its members. */
static PdExportRequest
make_request (PdExportActions *self, PdPageChoice pages, PdExportOptions options)
{
  PdPipeline *pipeline = pd_workspace_get_visible_pipeline (self->workspace);

  options.width = g_settings_get_int (self->settings, "png-width");
  return (PdExportRequest){
    pd_pipeline_get_status (pipeline).current ? (PdScene *) pd_pipeline_get_scene (pipeline) : NULL,
    pd_workspace_get_document (self->workspace), pages, .options = options
  };
}

static void
on_export_accepted (PdExportActions *self, const PdExportRequest *request)
{
  if (!has_own_paper (request))
    self->file_options = request->options;
  if (request->options.format == PD_FORMAT_PNG)
    g_settings_set_int (self->settings, "png-width", (int) request->options.width);
  pd_exporter_write (self->exporter, request);
}

static void
on_print_accepted (PdExportActions *self, const PdExportRequest *request)
{
  if (!has_own_paper (request))
    self->print_options = request->options;
  pd_exporter_print (self->exporter, request);
}

static void
show_preview (PdExportActions *self, PdPageChoice pages, PdExportOptions options,
              gboolean is_for_printing)
{
  if (pd_has_dialog (self->parent) ||
      (pages != PD_PAGES_SLIDES && !pd_export_actions_check_answer (self)))
    return;

  PdExportRequest request = make_request (self, pages, options);
  const PdFigure *figure =
      request.scene != NULL
          ? pd_pipeline_get_figure (pd_workspace_get_visible_pipeline (self->workspace))
          : NULL;

  if (has_own_paper (&request)) {
    gboolean is_of_slides = pages == PD_PAGES_SLIDES;

    request.options.paper =
        is_of_slides && !is_for_printing ? PD_PAPER_SLIDE : self->print_options.paper;
    request.options.orientation = is_of_slides ? PD_LANDSCAPE : PD_PORTRAIT;
  }

  PdExportWindow *window = pd_export_window_new (self->parent, &request, figure, is_for_printing);

  g_signal_connect_object (window, "accepted",
                           is_for_printing ? G_CALLBACK (on_print_accepted)
                                           : G_CALLBACK (on_export_accepted),
                           self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (window));
}

static void
file_action (GSimpleAction *action, GVariant *ending, gpointer data)
{
  PdExportActions *self = data;
  int format = pd_choices_find (pd_formats, g_variant_get_string (ending, NULL));
  PdExportOptions options = { format, .paper = self->file_options.paper,
                              .orientation = self->file_options.orientation };

  if (format >= 0)
    show_preview (self, PD_PAGES_VIEW, options, FALSE);
}

static void
slides_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_preview (self, PD_PAGES_SLIDES, (PdExportOptions){ PD_FORMAT_PDF }, FALSE);
}

static void
print_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdExportActions *self = data;
  gboolean is_of_view = g_str_equal (g_action_get_name (G_ACTION (action)), "print");

  if (pd_exporter_check_printer (self->exporter))
    show_preview (self, is_of_view ? PD_PAGES_VIEW : PD_PAGES_SLIDES, self->print_options, TRUE);
}

static void
copy (PdExportActions *self, PdExportOptions options)
{
  PdExportRequest request = make_request (self, PD_PAGES_VIEW, options);

  if (pd_export_actions_check_answer (self))
    pd_exporter_copy (self->exporter, &request);
}

static void
copy_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy (self, (PdExportOptions){ PD_FORMAT_PNG });
}

static void
plan_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdExportActions *self = data;

  pd_workspace_set_topic (self->workspace, PD_TOPIC_MINES);
  copy (self,
        (PdExportOptions){ PD_FORMAT_CSV, .tabulate = pd_list_export_plan, .for_clipboard = TRUE });
}

static void
list_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdExportActions *self = data;
  gboolean is_of_mines = g_str_equal (g_action_get_name (G_ACTION (action)), "mines");

  pd_workspace_set_topic (self->workspace, is_of_mines ? PD_TOPIC_MINES : PD_TOPIC_BOARD);

  PdExportRequest request = make_request (
      self, PD_PAGES_VIEW,
      (PdExportOptions){ PD_FORMAT_CSV,
                         .tabulate = is_of_mines ? pd_list_export_mines : pd_squares_export });

  if (pd_export_actions_check_answer (self))
    pd_exporter_write (self->exporter, &request);
}

static void
enable_slide_actions (PdExportActions *self)
{
  gboolean has_slides =
      pd_document_get_slides (pd_workspace_get_document (self->workspace))->len > 0;

  pd_enable_action (self, "slides", has_slides);
  pd_enable_action (self, "print-slides", has_slides);
}

static void
pd_export_actions_class_init (PdExportActionsClass *klass)
{
}

static void
pd_export_actions_init (PdExportActions *self)
{
  static const GActionEntry entries[] = {
    { "file", file_action, "s" },     { "slides", slides_action }, { "print", print_action },
    { "print-slides", print_action }, { "copy", copy_action },     { "mines", list_action },
    { "copy-plan", plan_action },     { "squares", list_action },
  };
  gboolean uses_letter = g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER);

  self->print_options =
      (PdExportOptions){ PD_FORMAT_PDF, .paper = uses_letter ? PD_PAPER_LETTER : PD_PAPER_A4,
                         .orientation = PD_PORTRAIT };
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

PdExportActions *
pd_export_actions_new (GtkWindow *parent, PdWorkspace *workspace, GSettings *settings,
                       PdExporter *exporter)
{
  PdExportActions *self = g_object_new (PD_TYPE_EXPORT_ACTIONS, NULL);

  self->parent = parent;
  self->workspace = workspace;
  self->settings = settings;
  self->exporter = exporter;
  pd_store_watch (pd_workspace_get_store (workspace), G_CALLBACK (enable_slide_actions), self);
  return self;
}

gboolean
pd_export_actions_check_answer (PdExportActions *self)
{
  PdStatus status = pd_pipeline_get_status (pd_workspace_get_visible_pipeline (self->workspace));

  if (status.current)
    return TRUE;

  if (status.error != NULL && !status.solving)
    pd_alert (self->parent, _ ("There Is No Answer Yet"), status.error->message);
  else
    pd_toasts_show (self->parent, _ ("No answer yet"), FALSE);
  return FALSE;
}

PdExportOptions
pd_export_actions_get_paper_options (PdExportActions *self)
{
  return (PdExportOptions){ PD_FORMAT_PDF,
                            .width = g_settings_get_int (self->settings, "png-width"),
                            .paper = self->print_options.paper, .orientation = PD_PORTRAIT };
}

void
pd_export_actions_send (PdExportActions *self, const PdExportRequest *request,
                        gboolean is_for_printing)
{
  if (is_for_printing)
    pd_exporter_print (self->exporter, request);
  else
    pd_exporter_write (self->exporter, request);
}
