#include "pd-present-actions.h"

#include "pd-presenter.h"
#include "widgets/pd-widgets.h"

struct _PdPresentActions {
  GSimpleActionGroup parent_instance;

  GtkWindow *window;
  AdwBin *slot;
  PdWorkspace *workspace;
  PdSlideEditor *editor;

  PdPresenter *presenter; /* NULL between presentations. */
  gboolean hides_answers;
  guint inhibitor;

  /* From before the presentation. */
  gboolean was_fullscreen;
  GtkWidget *focus;
};

G_DEFINE_FINAL_TYPE (PdPresentActions, pd_present_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static GPtrArray *
get_slides (PdPresentActions *self)
{
  return pd_document_get_slides (pd_workspace_get_document (self->workspace));
}

/* A clicker's start button sends F5 again and again, which must not restart the presentation. */
static void
enable_actions (PdPresentActions *self)
{
  gboolean idle = self->presenter == NULL;

  pd_enable_action (self, "start", idle);
  pd_enable_action (self, "resume", idle);
  pd_enable_action (self, "view", idle && get_slides (self)->len > 0);
  pd_enable_action (self, "leave", !idle);
}

/* Presents the slides from the index @first, or the visible view if there is no such slide. */
static void
present (PdPresentActions *self, guint first)
{
  self->presenter = first < get_slides (self)->len
                        ? pd_presenter_new_for_slides (get_slides (self), first)
                        : pd_presenter_new_for_view (self->workspace);
  self->was_fullscreen = gtk_window_is_fullscreen (self->window);
  self->inhibitor = gtk_application_inhibit (gtk_window_get_application (self->window),
                                             self->window, GTK_APPLICATION_INHIBIT_IDLE, "Paydirt");
  g_set_weak_pointer (&self->focus, gtk_window_get_focus (self->window));

  pd_presenter_set_hides_answers (self->presenter, self->hides_answers);
  adw_bin_set_child (self->slot, GTK_WIDGET (self->presenter));
  gtk_widget_set_visible (GTK_WIDGET (self->slot), TRUE);
  gtk_widget_grab_focus (pd_presenter_get_stage (self->presenter));
  gtk_window_fullscreen (self->window);
  enable_actions (self);
}

static void
end_presentation (PdPresentActions *self)
{
  if (self->inhibitor != 0)
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()), self->inhibitor);
  self->inhibitor = 0;
  self->presenter = NULL;
  gtk_window_set_focus (self->window, NULL);
  adw_bin_set_child (self->slot, NULL);
}

static void
leave (PdPresentActions *self)
{
  if (self->presenter == NULL)
    return;

  end_presentation (self);
  gtk_widget_set_visible (GTK_WIDGET (self->slot), FALSE);
  if (self->focus != NULL && gtk_widget_get_mapped (self->focus))
    gtk_window_set_focus (self->window, self->focus);
  if (!self->was_fullscreen)
    gtk_window_unfullscreen (self->window);
  enable_actions (self);
}

static void
start_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present (self, 0);
}

static void
resume_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdPresentActions *self = data;
  guint selected = pd_slide_editor_get_first_selected (self->editor);

  present (self, selected != GTK_INVALID_LIST_POSITION ? selected : 0);
}

static void
view_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present (self, GTK_INVALID_LIST_POSITION);
}

static void
leave_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  leave (self);
}

static void
change_hide_answer (GSimpleAction *action, GVariant *state, gpointer data)
{
  PdPresentActions *self = data;

  self->hides_answers = g_variant_get_boolean (state);
  g_simple_action_set_state (action, state);
  if (self->presenter != NULL)
    pd_presenter_set_hides_answers (self->presenter, self->hides_answers);
}

static void
change_fullscreen (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_object_set (PD_PRESENT_ACTIONS (self)->window, "fullscreened", g_variant_get_boolean (state),
                NULL);
}

static void
on_fullscreen_changed (PdPresentActions *self)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "fullscreen")),
      g_variant_new_boolean (gtk_window_is_fullscreen (self->window)));
}

static void
pd_present_actions_dispose (GObject *object)
{
  PdPresentActions *self = PD_PRESENT_ACTIONS (object);

  if (self->presenter != NULL)
    end_presentation (self);
  g_clear_weak_pointer (&self->focus);
  G_OBJECT_CLASS (pd_present_actions_parent_class)->dispose (object);
}

static void
pd_present_actions_class_init (PdPresentActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pd_present_actions_dispose;
}

static void
pd_present_actions_init (PdPresentActions *self)
{
  static const GActionEntry entries[] = {
    { "start", start_action },
    { "resume", resume_action },
    { "view", view_action },
    { "leave", leave_action },
    { "hide-answer", .state = "false", .change_state = change_hide_answer },
    { "fullscreen", .state = "false", .change_state = change_fullscreen },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

PdPresentActions *
pd_present_actions_new (GtkWindow *window, AdwBin *slot, PdWorkspace *workspace,
                        PdSlideEditor *editor)
{
  PdPresentActions *self = g_object_new (PD_TYPE_PRESENT_ACTIONS, NULL);

  self->window = window;
  self->slot = slot;
  self->workspace = workspace;
  self->editor = editor;
  g_signal_connect_object (window, "notify::fullscreened", G_CALLBACK (on_fullscreen_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "loaded", G_CALLBACK (leave), self, G_CONNECT_SWAPPED);
  pd_store_watch (pd_workspace_get_store (workspace), G_CALLBACK (enable_actions), self);
  return self;
}

GtkWidget *
pd_present_actions_get_stage (PdPresentActions *self)
{
  return self->presenter != NULL ? pd_presenter_get_stage (self->presenter) : NULL;
}
