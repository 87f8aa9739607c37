#include "pd-window.h"

#include "compat/pd-question.h"
#include "export/pd-export-actions.h"
#include "files/pd-document-file.h"
#include "files/pd-opener.h"
#include "files/pd-settings.h"
#include "pane/pd-pane.h"
#include "pd-examples.h"
#include "pd-help-window.h"
#include "pd-numbers-window.h"
#include "pd-replacer.h"
#include "sidebars/board/pd-board-sidebar.h"
#include "sidebars/dice/pd-dice-sidebar.h"
#include "sidebars/mines/pd-mines-sidebar.h"
#include "sidebars/pd-scenario-bar.h"
#include "slides/pd-present-actions.h"
#include "slides/pd-slide-strip.h"
#include "teaching/pd-teaching-actions.h"
#include "widgets/pd-progress.h"
#include "widgets/pd-toasts.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

/* A window of less than this height has tighter spacing. */
#define SHORT_HEIGHT 680

struct _PdWindow {
  AdwApplicationWindow parent_instance;

  GtkStack *stack;
  GtkWidget *sidebar_toggle;
  GtkWidget *open;
  GtkLabel *name;
  GMenu *recent;
  GMenu *examples;
  GMenuModel *random;
  PdProgress *progress;
  PdSlideStrip *strip;
  AdwBin *presentation;

  GSettings *settings;
  PdWorkspace *workspace;
  PdPane *panes[PD_N_TOPICS];
  PdMinesSidebar *mines_sidebar;
  PdBoardSidebar *board_sidebar;
  GBinding *collapsed_binding;

  PdDocumentFile *document_file;
  PdReadingHistory *readings;
  PdReplacer replacer;
  PdOpener *opener;
  PdExporter *exporter;
  PdExportActions *exports;
  PdTeachingActions *teaching;
  PdSlideEditor *slide_editor;
  PdPresentActions *present_actions;
};

G_DEFINE_FINAL_TYPE (PdWindow, pd_window, ADW_TYPE_APPLICATION_WINDOW)

static PdStore *
get_store (PdWindow *self)
{
  return pd_workspace_get_store (self->workspace);
}

static void
show_pane (PdWindow *self, const char *name)
{
  PdTopic topic;

  if (pd_topic_from_string (name, &topic))
    pd_workspace_set_topic (self->workspace, topic);
}

static void
on_stack_switched (PdWindow *self)
{
  show_pane (self, gtk_stack_get_visible_child_name (self->stack));
}

static void
on_topic_changed (PdWindow *self)
{
  PdTopic topic = pd_workspace_get_topic (self->workspace);

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->panes[topic]));
  pd_replacer_fill_examples_menu (self->examples, topic, self->random);
  if (self->collapsed_binding != NULL)
    g_binding_unbind (self->collapsed_binding);
  self->collapsed_binding =
      g_object_bind_property (pd_pane_get_split_view (self->panes[topic]), "collapsed",
                              self->sidebar_toggle, "visible", G_BINDING_SYNC_CREATE);
}

static void
on_document_changed (PdWindow *self)
{
  pd_toasts_hide_undo (GTK_WINDOW (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.undo",
                                 pd_store_can_undo (get_store (self)));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.redo",
                                 pd_store_can_redo (get_store (self)));
}

static void
on_name_changed (PdWindow *self)
{
  g_autofree char *name = pd_document_file_dup_name (self->document_file);
  g_autofree char *label =
      name != NULL
          ? g_strconcat (pd_document_file_is_modified (self->document_file) ? "• " : "", name, NULL)
          : NULL;
  g_autofree char *title =
      name != NULL ? g_strdup_printf ("%s – Paydirt", label) : g_strdup ("Paydirt");

  gtk_label_set_text (self->name, name != NULL ? label : "");
  gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
on_loaded (PdWindow *self)
{
  pd_mines_sidebar_reset (self->mines_sidebar, NULL);
  pd_reading_history_clear (self->readings);
}

static void
on_busy_changed (PdWindow *self)
{
  gboolean opening = pd_opener_is_busy (self->opener);

  pd_progress_set_title (self->progress,
                         opening ? _ ("Opening…") : pd_exporter_get_activity (self->exporter));
  pd_progress_show (self->progress, opening || pd_exporter_is_busy (self->exporter),
                    opening ? -1 : pd_exporter_get_fraction (self->exporter));
}

static void
on_stop (PdWindow *self)
{
  pd_opener_stop (self->opener);
  pd_exporter_stop (self->exporter);
}

/* A file is open in at most one window, so a window that already has @file is raised instead. This
 * window reloads its own file only if it has no unsaved changes. */
static void
on_document_read (PdWindow *self, GFile *file, const PdSaved *saved)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next) {
    PdWindow *window = link->data;

    if (window->document_file != NULL && pd_document_file_has_file (window->document_file, file) &&
        (window != self || pd_document_file_is_modified (self->document_file))) {
      gtk_window_present (GTK_WINDOW (window));
      return;
    }
  }

  pd_document_file_open (self->document_file, saved);
}

/* Undo and redo switch to the pane that they change, so that the user sees the change. */
static void
history_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdWindow *self = PD_WINDOW (widget);
  g_autoptr (PdDocument) before = pd_document_ref (pd_workspace_get_document (self->workspace));

  if (g_str_equal (name, "win.undo"))
    pd_store_undo (get_store (self));
  else
    pd_store_redo (get_store (self));

  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++) {
    if (!pd_document_differs (before, pd_workspace_get_document (self->workspace), topic,
                              PD_AFFECTS_ANY))
      continue;

    pd_workspace_set_topic (self->workspace, topic);
    if (topic == PD_TOPIC_MINES)
      pd_mines_sidebar_hide_notes (self->mines_sidebar);
  }
}

/* Passes an action on to the presentation or the visible pane, wherever the focus is. */
static void
pane_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdWindow *self = PD_WINDOW (widget);
  g_autofree char *action = NULL;
  g_autoptr (GVariant) argument = NULL;
  GtkWidget *stage = pd_present_actions_get_stage (self->present_actions);

  if (g_action_parse_detailed_name (g_variant_get_string (parameter, NULL), &action, &argument,
                                    NULL))
    gtk_widget_activate_action_variant (
        stage != NULL ? stage : GTK_WIDGET (self->panes[pd_workspace_get_topic (self->workspace)]),
        action, argument);
}

static void
find_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdWindow *self = PD_WINDOW (widget);

  pd_workspace_set_topic (self->workspace, PD_TOPIC_MINES);
  pd_pane_show_sidebar (self->panes[PD_TOPIC_MINES]);
  pd_mines_sidebar_find (self->mines_sidebar);
}

static void
numbers_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdWindow *self = PD_WINDOW (widget);

  if (pd_export_actions_check_answer (self->exports))
    pd_numbers_window_show (GTK_WINDOW (self), self->workspace);
}

static void
help_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pd_help_window_show (GTK_WINDOW (widget), pd_workspace_get_topic (PD_WINDOW (widget)->workspace));
}

static void
show_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_pane (PD_WINDOW (widget), g_variant_get_string (parameter, NULL));
}

static gboolean
pd_window_close_request (GtkWindow *window)
{
  PdWindow *self = PD_WINDOW (window);
  int width, height;

  if (!pd_document_file_may_close (self->document_file))
    return GDK_EVENT_STOP;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized", gtk_window_is_maximized (window));
  return GTK_WINDOW_CLASS (pd_window_parent_class)->close_request (window);
}

/* Closing the window ends its jobs at once, whoever else may still hold a reference to it. */
static void
pd_window_unrealize (GtkWidget *widget)
{
  PdWindow *self = PD_WINDOW (widget);

  g_signal_handlers_disconnect_by_data (self->stack, self);
  gtk_widget_insert_action_group (widget, "open", NULL);
  gtk_widget_insert_action_group (widget, "export", NULL);
  gtk_widget_insert_action_group (widget, "document", NULL);
  gtk_widget_insert_action_group (widget, "present", NULL);
  gtk_widget_insert_action_group (widget, "teaching", NULL);
  g_clear_object (&self->teaching);
  g_clear_object (&self->present_actions);
  g_clear_object (&self->opener);
  g_clear_object (&self->exports);
  g_clear_object (&self->exporter);
  g_clear_object (&self->document_file);
  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++)
    pd_pipeline_abandon (pd_workspace_get_pipeline (self->workspace, topic));

  GTK_WIDGET_CLASS (pd_window_parent_class)->unrealize (widget);
}

static void
pd_window_finalize (GObject *object)
{
  PdWindow *self = PD_WINDOW (object);

  g_clear_object (&self->slide_editor);
  g_clear_object (&self->readings);
  g_clear_object (&self->workspace);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (pd_window_parent_class)->finalize (object);
}

static void
pd_window_class_init (PdWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_window_finalize;
  widget_class->unrealize = pd_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = pd_window_close_request;
  g_type_ensure (PD_TYPE_PROGRESS);
  g_type_ensure (PD_TYPE_SLIDE_STRIP);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/window.ui");
  gtk_widget_class_bind_template_child (widget_class, PdWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, PdWindow, sidebar_toggle);
  gtk_widget_class_bind_template_child (widget_class, PdWindow, open);
  gtk_widget_class_bind_template_child (widget_class, PdWindow, name);
  gtk_widget_class_bind_template_child (widget_class, PdWindow, recent);
  gtk_widget_class_bind_template_child (widget_class, PdWindow, examples);
  gtk_widget_class_bind_template_child (widget_class, PdWindow, random);
  gtk_widget_class_bind_template_child_full (widget_class, "toasts", FALSE, 0);
  gtk_widget_class_bind_template_child (widget_class, PdWindow, progress);
  gtk_widget_class_bind_template_child (widget_class, PdWindow, strip);
  gtk_widget_class_bind_template_child (widget_class, PdWindow, presentation);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);

  gtk_widget_class_install_action (widget_class, "win.undo", NULL, history_action);
  gtk_widget_class_install_action (widget_class, "win.redo", NULL, history_action);
  gtk_widget_class_install_action (widget_class, "win.show", "s", show_action);
  gtk_widget_class_install_action (widget_class, "win.pane", "s", pane_action);
  gtk_widget_class_install_action (widget_class, "win.find", NULL, find_action);
  gtk_widget_class_install_action (widget_class, "win.numbers", NULL, numbers_action);
  gtk_widget_class_install_action (widget_class, "win.help", NULL, help_action);
}

static void
choose_spacing (GtkWidget *window, int width, int height)
{
  pd_set_css_class (window, "short", height < SHORT_HEIGHT);
}

static void
pd_window_init (PdWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pd_sync_style_classes (GTK_WIDGET (self));
  pd_watch_window_size (self, choose_spacing);

  /* A split button gives its arrow a tooltip but no name. */
  pd_set_accessible_name (gtk_widget_get_last_child (self->open), _ ("Recent Files"));
}

static GtkWidget *
make_sidebar (PdWindow *self, PdTopic topic, PdPipeline *pipeline)
{
  if (topic == PD_TOPIC_DICE)
    return pd_dice_sidebar_new (pipeline);
  if (topic == PD_TOPIC_BOARD) {
    self->board_sidebar = PD_BOARD_SIDEBAR (pd_board_sidebar_new (pipeline));
    return GTK_WIDGET (self->board_sidebar);
  }

  self->mines_sidebar = PD_MINES_SIDEBAR (pd_mines_sidebar_new (pipeline));
  return GTK_WIDGET (self->mines_sidebar);
}

static void
add_pane (PdWindow *self, PdTopic topic)
{
  PdPipeline *pipeline = pd_workspace_get_pipeline (self->workspace, topic);
  GtkWidget *sidebar = pd_scenario_bar_add_below (make_sidebar (self, topic, pipeline), pipeline);
  PdPane *pane = pd_pane_new (pipeline, sidebar);

  if (topic == PD_TOPIC_MINES)
    pd_pane_add_cover (pane, pd_mines_sidebar_get_table (self->mines_sidebar));

  self->panes[topic] = pane;
  gtk_stack_add_titled (self->stack, GTK_WIDGET (pane), pd_topic_to_string (topic),
                        _ (pd_topic_get_schema (topic)->title));
  g_object_bind_property (self->sidebar_toggle, "active", pd_pane_get_split_view (pane),
                          "show-sidebar", G_BINDING_BIDIRECTIONAL);
}

/* Creates the objects that save, open and export, and installs their actions. */
static void
add_file_actions (PdWindow *self, PdDraft *draft, const PdSaved *saved)
{
  GtkWindow *window = GTK_WINDOW (self);
  GtkWidget *widget = GTK_WIDGET (self);

  self->document_file =
      pd_document_file_new (window, self->workspace, self->settings, draft, saved);
  gtk_widget_insert_action_group (widget, "document", G_ACTION_GROUP (self->document_file));
  g_signal_connect_swapped (self->document_file, "changed", G_CALLBACK (on_name_changed), self);

  self->opener = pd_opener_new (window, self->workspace, self->readings, self->settings);
  gtk_widget_insert_action_group (widget, "open", G_ACTION_GROUP (self->opener));
  g_signal_connect_swapped (self->opener, "document-read", G_CALLBACK (on_document_read), self);
  g_signal_connect_swapped (self->opener, "mines-read", G_CALLBACK (pd_replacer_open_mines),
                            &self->replacer);
  g_signal_connect_swapped (self->opener, "program-read", G_CALLBACK (pd_replacer_open_program),
                            &self->replacer);
  g_signal_connect_swapped (self->opener, "squares-read", G_CALLBACK (pd_replacer_open_squares),
                            &self->replacer);
  g_signal_connect_swapped (self->opener, "busy-changed", G_CALLBACK (on_busy_changed), self);

  self->exporter = pd_exporter_new (window);
  self->exports = pd_export_actions_new (window, self->workspace, self->settings, self->exporter);
  gtk_widget_insert_action_group (widget, "export", G_ACTION_GROUP (self->exports));
  g_signal_connect_swapped (self->exporter, "busy-changed", G_CALLBACK (on_busy_changed), self);

  self->teaching = pd_teaching_actions_new (window, self->workspace, self->exports);
  gtk_widget_insert_action_group (widget, "teaching", G_ACTION_GROUP (self->teaching));
  g_signal_connect_swapped (self->teaching, "sheet-opened", G_CALLBACK (pd_replacer_open_sheet),
                            &self->replacer);
}

static void
add_slide_actions (PdWindow *self)
{
  GtkWindow *window = GTK_WINDOW (self);
  GtkWidget *widget = GTK_WIDGET (self);

  self->slide_editor = pd_slide_editor_new (window, self->workspace);
  gtk_widget_insert_action_group (widget, "slides", G_ACTION_GROUP (self->slide_editor));
  g_signal_connect_swapped (self->slide_editor, "reopen", G_CALLBACK (pd_replacer_open_slide),
                            &self->replacer);
  pd_slide_strip_bind (self->strip, get_store (self), self->slide_editor);

  self->present_actions =
      pd_present_actions_new (window, self->presentation, self->workspace, self->slide_editor);
  gtk_widget_insert_action_group (widget, "present", G_ACTION_GROUP (self->present_actions));
}

PdWindow *
pd_window_new (GtkApplication *application, GSettings *settings, PdDraft *draft,
               const PdSaved *saved)
{
  PdWindow *self = g_object_new (PD_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (PdDocument) document =
      saved != NULL ? pd_document_ref (saved->document) : pd_examples_new_default ();
  int width, height;

  self->settings = g_object_ref (settings);
  self->workspace = pd_workspace_new (document);
  self->readings = pd_reading_history_new (get_store (self));
  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++)
    add_pane (self, topic);
  if (saved != NULL)
    pd_workspace_set_state (self->workspace, &saved->window_state);

  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (on_stack_switched),
                            self);
  g_signal_connect_object (self->workspace, "topic-changed", G_CALLBACK (on_topic_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workspace, "loaded", G_CALLBACK (on_loaded), self,
                           G_CONNECT_SWAPPED);
  on_topic_changed (self);
  pd_store_watch (get_store (self), G_CALLBACK (on_document_changed), self);

  add_file_actions (self, draft, saved);
  add_slide_actions (self);
  self->replacer = (PdReplacer){
    .window = GTK_WINDOW (self),
    .workspace = self->workspace,
    .document_file = self->document_file,
    .readings = self->readings,
    .mines_sidebar = self->mines_sidebar,
    .board_sidebar = self->board_sidebar,
  };
  pd_replacer_add_actions (&self->replacer);
  on_name_changed (self);

  pd_settings_bind_recent (settings, self->recent);
  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  return self;
}

PdWorkspace *
pd_window_get_workspace (PdWindow *self)
{
  return self->workspace;
}

gboolean
pd_window_can_open (PdWindow *self)
{
  return self->opener != NULL && !pd_opener_is_busy (self->opener) &&
         !pd_has_dialog (GTK_WINDOW (self));
}

void
pd_window_open (PdWindow *self, GFile *file)
{
  pd_opener_open (self->opener, file);
}

void
pd_window_close_for_quit (PdWindow *self)
{
  pd_document_file_close_for_quit (self->document_file);
}
