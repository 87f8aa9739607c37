#include "pd-teaching-actions.h"

#include "compat/pd-question.h"
#include "pd-marking-window.h"
#include "pd-sheet-number-window.h"
#include "pd-worksheets-window.h"
#include "teaching/pd-teaching-views.h"
#include "widgets/pd-toasts.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

#define USUAL_CLASS 30
#define MAX_FIRST_SEED 10000

struct _PdTeachingActions {
  GSimpleActionGroup parent_instance;

  GtkWindow *parent;
  PdWorkspace *workspace;
  PdExportActions *exports;
  PdWorksheetSet last_set; /* Its size and its class are offered again. */
};

G_DEFINE_FINAL_TYPE (PdTeachingActions, pd_teaching_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static guint sheet_opened_signal;

static void
on_worksheets_accepted (PdTeachingActions *self, const PdExportRequest *request,
                        gboolean is_for_printing)
{
  self->last_set = request->worksheets;
  pd_export_actions_send (self->exports, request, is_for_printing);
}

static void
worksheets_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdTeachingActions *self = data;
  PdMinesKind kind = pd_mines_kind_find (
      pd_document_get_problem (pd_workspace_get_document (self->workspace), PD_TOPIC_MINES));
  PdExportRequest request = { .document = pd_workspace_get_document (self->workspace),
                              .pages = PD_PAGES_WORKSHEETS,
                              .options = pd_export_actions_get_paper_options (self->exports),
                              .worksheets = self->last_set };

  if (pd_has_dialog (self->parent))
    return;

  request.worksheets.kind = kind != PD_MINES_OTHER ? kind : PD_MINES_ONCE;
  request.worksheets.seed = g_random_int_range (1, MAX_FIRST_SEED);

  GtkWindow *window = pd_worksheets_window_new (self->parent, &request);

  g_signal_connect_object (window, "accepted", G_CALLBACK (on_worksheets_accepted), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (window);
}

static void
on_sheet_opened (PdTeachingActions *self, const PdWorksheet *sheet)
{
  g_signal_emit (self, sheet_opened_signal, 0, sheet);
}

static void
open_sheet_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdTeachingActions *self = data;

  if (pd_has_dialog (self->parent))
    return;

  GtkWindow *window = pd_sheet_number_window_new (self->parent);

  g_signal_connect_object (window, "opened", G_CALLBACK (on_sheet_opened), self, G_CONNECT_SWAPPED);
  gtk_window_present (window);
}

static void
on_marked_table_exported (PdTeachingActions *self, PdScene *scene)
{
  PdExportRequest request = { scene, pd_workspace_get_document (self->workspace), PD_PAGES_VIEW,
                              .options = pd_export_actions_get_paper_options (self->exports) };

  pd_export_actions_send (self->exports, &request, FALSE);
}

static void
mark_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdTeachingActions *self = data;

  if (pd_has_dialog (self->parent))
    return;

  GtkWindow *window =
      pd_marking_window_new (self->parent, pd_workspace_get_document (self->workspace));

  g_signal_connect_object (window, "export", G_CALLBACK (on_marked_table_exported), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (window);
}

static void
copy_code_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdTeachingActions *self = data;
  const PdScene *scene =
      pd_pipeline_get_scene (pd_workspace_get_visible_pipeline (self->workspace));
  gboolean is_c = g_str_equal (g_action_get_name (G_ACTION (action)), "copy-c");
  g_autoptr (GError) error = NULL;

  if (!pd_export_actions_check_answer (self->exports))
    return;

  g_autofree char *code =
      pd_view_write_code (scene->answer, &scene->state, is_c ? PD_CODE_C : PD_CODE_PYTHON, &error);

  if (code == NULL) {
    pd_alert (self->parent, _ ("The Code Was Not Copied"), error->message);
    return;
  }

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->parent)), code);
  pd_toasts_show (self->parent, is_c ? _ ("Copied a C program") : _ ("Copied a Python program"),
                  FALSE);
}

/* The menus show only the actions that are enabled. */
static void
enable_actions (PdTeachingActions *self)
{
  const PdScene *scene =
      pd_pipeline_get_scene (pd_workspace_get_visible_pipeline (self->workspace));
  gboolean is_mines = pd_workspace_get_topic (self->workspace) == PD_TOPIC_MINES;
  gboolean has_code = scene->answer != NULL && pd_view_has_code (scene->answer, &scene->state);
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self));

  for (char **name = names; *name != NULL; name++)
    pd_enable_action (self, *name, g_str_has_prefix (*name, "copy") ? has_code : is_mines);
}

static void
pd_teaching_actions_class_init (PdTeachingActionsClass *klass)
{
  sheet_opened_signal = g_signal_new ("sheet-opened", PD_TYPE_TEACHING_ACTIONS, G_SIGNAL_RUN_LAST,
                                      0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
pd_teaching_actions_init (PdTeachingActions *self)
{
  static const GActionEntry entries[] = {
    { "worksheets", worksheets_action },
    { "open-sheet", open_sheet_action },
    { "mark", mark_action },
    { "copy-python", copy_code_action },
    { "copy-c", copy_code_action },
  };

  self->last_set = (PdWorksheetSet){ .size = PD_SHEET_MEDIUM, .n_sheets = USUAL_CLASS };
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

PdTeachingActions *
pd_teaching_actions_new (GtkWindow *parent, PdWorkspace *workspace, PdExportActions *exports)
{
  PdTeachingActions *self = g_object_new (PD_TYPE_TEACHING_ACTIONS, NULL);

  self->parent = parent;
  self->workspace = workspace;
  self->exports = exports;
  g_signal_connect_object (workspace, "view-changed", G_CALLBACK (enable_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pd_workspace_get_pipeline (workspace, PD_TOPIC_MINES), "answer-changed",
                           G_CALLBACK (enable_actions), self, G_CONNECT_SWAPPED);
  enable_actions (self);
  return self;
}
