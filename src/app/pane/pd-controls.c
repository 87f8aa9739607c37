#include "pd-controls.h"

#include "pd-caption-entry.h"
#include "widgets/pd-tabs.h"
#include "widgets/pd-widgets.h"
#include "widgets/pd-wrap-layout.h"

#include <glib/gi18n.h>

/* The widget for an option, a button or a caption of the view. */
typedef struct {
  PdControls *owner;
  const PdViewOption *option;
  const PdViewButton *button;
  GtkWidget *container; /* The widget and its label, if it has one. */
  gpointer widget;
  GStrv titles; /* The items of a drop-down list. */
} Control;

struct _PdControls {
  GtkWidget parent_instance;

  PdPipeline *pipeline;
  PdTabs *views;
  GtkWidget *more;                  /* The menu after the tabs. */
  GSimpleActionGroup *menu_actions; /* One for each view, enabled while it is in that menu. */
  const PdView *view;               /* The one that `controls` are for. */
  GPtrArray *controls;
  GtkWidget *icon_buttons; /* They come in pairs, so they wrap as one. */
  gboolean syncing;
};

G_DEFINE_FINAL_TYPE (PdControls, pd_controls, GTK_TYPE_WIDGET)

static void
control_free (gpointer data)
{
  Control *control = data;

  g_signal_handlers_disconnect_by_data (control->widget, control);
  gtk_widget_unparent (control->container);
  g_strfreev (control->titles);
  g_free (control);
}

static gboolean
is_icon_button (const Control *control)
{
  return control->button != NULL && control->button->icon != NULL;
}

static void
set_value (Control *control, guint64 value)
{
  PdPipeline *pipeline = control->owner->pipeline;
  const PdAnswer *answer = pd_pipeline_get_scene (pipeline)->answer;
  PdViewState state = pd_pipeline_get_scene (pipeline)->state;
  const PdFigure *figure = pd_pipeline_get_figure (pipeline);

  if (control->owner->syncing || answer == NULL ||
      value == pd_view_option_get_for (control->option, answer, &state))
    return;

  pd_view_option_set (control->option, &state, value);
  for (guint i = 0; control->option->resets != NULL && control->option->resets[i] != NULL; i++)
    pd_view_option_reset (control->option->resets[i], &state);
  if (control->option->resets_position)
    pd_view_state_rewind (&state);
  if (control->option->keeps_step && figure != NULL && figure->step < figure->n_steps)
    state.step = pd_pipeline_get_scene (pipeline)->state.step;
  pd_pipeline_set_state (pipeline, &state);
}

static void
on_tab_chosen (Control *control, guint index)
{
  set_value (control, index);
}

static void
on_selected (Control *control)
{
  set_value (control, control->option->least + gtk_drop_down_get_selected (control->widget));
}

static void
on_toggled (Control *control)
{
  set_value (control, gtk_check_button_get_active (control->widget));
}

static void
on_number_changed (Control *control)
{
  set_value (control, (gint64) gtk_spin_button_get_value (control->widget));
}

static void
on_clicked (Control *control)
{
  pd_pipeline_edit (control->owner->pipeline, control->button->run, control->button->argument);
}

static void
add_control (PdControls *self, Control model, const char *title, const char *signal,
             GCallback callback)
{
  Control *control = g_memdup2 (&model, sizeof model);

  control->owner = self;
  control->container = control->widget;
  if (title != NULL) {
    control->container = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append (GTK_BOX (control->container), gtk_label_new (title));
    gtk_box_append (GTK_BOX (control->container), control->widget);
    pd_set_accessible_name (control->widget, "%s", title);
  }

  if (signal != NULL)
    g_signal_connect_swapped (control->widget, signal, callback, control);
  if (is_icon_button (control))
    gtk_box_append (GTK_BOX (self->icon_buttons), control->container);
  else
    gtk_widget_insert_before (control->container, GTK_WIDGET (self), self->icon_buttons);
  g_ptr_array_add (self->controls, control);
}

static void
add_option (PdControls *self, const PdViewOption *option)
{
  Control control = { .option = option };
  const char *title = option->title != NULL ? _ (option->title) : NULL;

  switch (option->control) {
  case PD_CONTROL_TABS:
    control.widget = pd_tabs_new ();
    gtk_widget_add_css_class (control.widget, "option");
    for (const PdChoice *choice = option->choices; choice->id != NULL; choice++)
      pd_tabs_add (control.widget, _ (choice->title));
    add_control (self, control, NULL, "chosen", G_CALLBACK (on_tab_chosen));
    break;
  case PD_CONTROL_LIST:
    control.widget = gtk_drop_down_new (NULL, NULL);
    add_control (self, control, title, "notify::selected", G_CALLBACK (on_selected));
    break;
  case PD_CONTROL_TOGGLE:
    control.widget = gtk_check_button_new_with_label (title);
    add_control (self, control, NULL, "toggled", G_CALLBACK (on_toggled));
    break;
  case PD_CONTROL_NUMBER:
    control.widget = gtk_spin_button_new_with_range (option->is_signed ? -(double) option->most
                                                                       : (double) option->least,
                                                     (double) option->most, 1);
    gtk_editable_set_width_chars (control.widget, 3);
    add_control (self, control, title, "value-changed", G_CALLBACK (on_number_changed));
    break;
  case PD_CONTROL_NONE:
    break;
  }
}

static void
add_button (PdControls *self, const PdViewButton *button)
{
  GtkWidget *widget = button->icon != NULL ? gtk_button_new_from_icon_name (button->icon)
                                           : gtk_button_new_with_label (_ (button->title));

  if (button->icon != NULL) {
    gtk_widget_add_css_class (widget, "flat");
    gtk_widget_set_tooltip_text (widget, _ (button->title));
    pd_set_accessible_name (widget, "%s", _ (button->title));
  }
  add_control (self, (Control){ .button = button, .widget = widget }, NULL, "clicked",
               G_CALLBACK (on_clicked));
}

static void
add_caption (PdControls *self, const PdViewCaption *caption)
{
  PdTopic topic = pd_pipeline_get_topic (self->pipeline);
  GtkWidget *entry = pd_caption_entry_new (pd_pipeline_get_store (self->pipeline), topic, caption);

  add_control (self, (Control){ .widget = entry },
               _ (pd_topic_get_schema (topic)->fields[caption->field].title), NULL, NULL);
}

static GStrv
list_titles (const PdViewOption *option, const PdAnswer *answer)
{
  if (option->list_titles != NULL)
    return option->list_titles (answer);

  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();

  for (const PdChoice *choice = option->choices; choice->id != NULL; choice++)
    g_strv_builder_add (titles, _ (choice->title));
  return g_strv_builder_end (titles);
}

static void
show_list (Control *control, const PdAnswer *answer, guint64 index)
{
  g_auto (GStrv) titles = list_titles (control->option, answer);

  if (control->titles == NULL ||
      !g_strv_equal ((const char **) titles, (const char **) control->titles)) {
    g_autoptr (GtkStringList) list = gtk_string_list_new ((const char **) titles);

    gtk_drop_down_set_model (control->widget, G_LIST_MODEL (list));
    g_strfreev (control->titles);
    control->titles = g_steal_pointer (&titles);
  }

  gtk_drop_down_set_selected (control->widget, index < g_strv_length (control->titles) ? index : 0);
}

static void
show_option (Control *control, const PdScene *scene)
{
  const PdViewOption *option = control->option;
  guint64 value = pd_view_option_get_for (option, scene->answer, &scene->state);

  if (option->control == PD_CONTROL_TABS)
    pd_tabs_select (control->widget, value);
  else if (option->control == PD_CONTROL_LIST)
    show_list (control, scene->answer, value - option->least);
  else if (option->control == PD_CONTROL_TOGGLE)
    gtk_check_button_set_active (control->widget, value != 0);
  else if ((gint64) value != (gint64) gtk_spin_button_get_value (control->widget))
    gtk_spin_button_set_value (control->widget, (double) (gint64) value);
}

static gboolean
applies (const Control *control, const PdScene *scene)
{
  if (scene->answer == NULL)
    return FALSE;
  if (control->option != NULL)
    return pd_view_option_applies (control->option, scene->answer, &scene->state);
  return control->button == NULL || control->button->applies == NULL ||
         control->button->applies (scene->answer, &scene->state);
}

static void
make_controls (PdControls *self, const PdView *view)
{
  const PdView *const *views = pd_views_get (pd_pipeline_get_topic (self->pipeline));

  self->view = view;
  for (guint index = 0; views[index] != NULL; index++) {
    if (views[index] == view)
      pd_tabs_select (self->views, index);
  }

  g_ptr_array_set_size (self->controls, 0);
  for (guint i = 0; view->options != NULL && view->options[i] != NULL; i++)
    add_option (self, view->options[i]);
  for (guint i = 0; view->captions != NULL && view->captions[i].dup_default != NULL; i++)
    add_caption (self, &view->captions[i]);
  for (guint i = 0; view->buttons != NULL && view->buttons[i].title != NULL; i++)
    add_button (self, &view->buttons[i]);
}

static void
sync_with_pipeline (PdControls *self)
{
  const PdScene *scene = pd_pipeline_get_scene (self->pipeline);
  gboolean has_icon_buttons = FALSE;

  if (self->view != pd_pipeline_get_view (self->pipeline))
    make_controls (self, pd_pipeline_get_view (self->pipeline));

  self->syncing = TRUE;
  for (guint i = 0; i < self->controls->len; i++) {
    Control *control = self->controls->pdata[i];
    gboolean shown = applies (control, scene);

    gtk_widget_set_visible (control->container, shown);
    if (shown && control->option != NULL)
      show_option (control, scene);
    has_icon_buttons |= shown && is_icon_button (control);
  }
  gtk_widget_set_visible (self->icon_buttons, has_icon_buttons);
  self->syncing = FALSE;
}

static gboolean
belongs_in_menu (const PdView *view, const PdScene *scene)
{
  return view->is_in_menu != NULL && pd_views_offer_tab (view, scene) &&
         (scene->answer == NULL || view->is_in_menu (scene->answer, &scene->state));
}

/* A menu of one item would take as much room as its tab. */
static gboolean
needs_menu (const PdView *const *views, const PdScene *scene)
{
  guint n = 0;

  for (; *views != NULL; views++)
    n += belongs_in_menu (*views, scene);
  return n > 1;
}

static void
update_tabs (PdControls *self)
{
  const PdView *const *views = pd_views_get (pd_pipeline_get_topic (self->pipeline));
  const PdScene *scene = pd_pipeline_get_scene (self->pipeline);
  gboolean has_menu = needs_menu (views, scene);

  gtk_widget_set_visible (self->more, has_menu);
  for (guint index = 0; views[index] != NULL; index++) {
    const PdView *view = views[index];
    gboolean is_in_menu = has_menu && belongs_in_menu (view, scene);
    gboolean shown = view == self->view || (pd_views_offer_tab (view, scene) && !is_in_menu);
    g_autofree char *title = shown && scene->answer != NULL && view->dup_title != NULL
                                 ? view->dup_title (scene->answer)
                                 : NULL;

    pd_enable_action (self->menu_actions, view->id, is_in_menu);
    pd_tabs_set_visible (self->views, index, shown);
    if (title != NULL)
      pd_tabs_set_title (self->views, index, title);
  }
}

static void
on_view_chosen (PdControls *self, guint index)
{
  const PdView *view = pd_views_get (pd_pipeline_get_topic (self->pipeline))[index];

  if (view != pd_pipeline_get_view (self->pipeline))
    pd_pipeline_set_view (self->pipeline, view->id);
}

static void
on_menu_item_chosen (PdControls *self, GVariant *parameter, GAction *action)
{
  if (!g_str_equal (g_action_get_name (action), self->view->id))
    pd_pipeline_set_view (self->pipeline, g_action_get_name (action));
}

static void
add_menu_item (PdControls *self, GMenu *menu, const PdView *view)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (view->id, NULL);
  g_autofree char *name = g_strconcat ("views.", view->id, NULL);
  g_autoptr (GMenuItem) item = g_menu_item_new (_ (view->title), name);

  g_signal_connect_object (action, "activate", G_CALLBACK (on_menu_item_chosen), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self->menu_actions), G_ACTION (action));
  g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
  g_menu_append_item (menu, item);
}

static void
add_tabs (PdControls *self, const PdView *const *views)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (; *views != NULL; views++) {
    pd_tabs_add (self->views, _ ((*views)->title));
    add_menu_item (self, menu, *views);
  }

  self->more = g_object_new (GTK_TYPE_MENU_BUTTON, "label", C_ ("views", "More"), "has-frame",
                             FALSE, "menu-model", menu, NULL);
  pd_set_accessible_name (self->more, "%s", _ ("More Views"));
  gtk_box_append (GTK_BOX (self->views), self->more);
}

static void
pd_controls_dispose (GObject *object)
{
  PdControls *self = PD_CONTROLS (object);

  if (self->pipeline != NULL)
    g_signal_handlers_disconnect_by_data (self->pipeline, self);
  g_clear_pointer (&self->controls, g_ptr_array_unref);
  g_clear_pointer (&self->icon_buttons, gtk_widget_unparent);
  if (self->views != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->views)));
  g_clear_object (&self->menu_actions);
  g_clear_object (&self->pipeline);
  G_OBJECT_CLASS (pd_controls_parent_class)->dispose (object);
}

static void
pd_controls_class_init (PdControlsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pd_controls_dispose;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), PD_TYPE_WRAP_LAYOUT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "controls");
}

static void
pd_controls_init (PdControls *self)
{
  self->controls = g_ptr_array_new_with_free_func (control_free);
  self->menu_actions = g_simple_action_group_new ();
  gtk_widget_insert_action_group (GTK_WIDGET (self), "views", G_ACTION_GROUP (self->menu_actions));
  self->views = pd_tabs_new ();
  gtk_widget_set_hexpand (GTK_WIDGET (self->views), TRUE);
  gtk_widget_set_parent (GTK_WIDGET (self->views), GTK_WIDGET (self));
  g_signal_connect_swapped (self->views, "chosen", G_CALLBACK (on_view_chosen), self);
  self->icon_buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_set_parent (self->icon_buttons, GTK_WIDGET (self));
}

void
pd_controls_bind (PdControls *self, PdPipeline *pipeline)
{
  self->pipeline = g_object_ref (pipeline);
  add_tabs (self, pd_views_get (pd_pipeline_get_topic (pipeline)));

  g_signal_connect_swapped (pipeline, "answer-changed", G_CALLBACK (sync_with_pipeline), self);
  g_signal_connect_swapped (pipeline, "answer-changed", G_CALLBACK (update_tabs), self);
  g_signal_connect_swapped (pipeline, "view-changed", G_CALLBACK (sync_with_pipeline), self);
  g_signal_connect_swapped (pipeline, "view-changed", G_CALLBACK (update_tabs), self);
  sync_with_pipeline (self);
  update_tabs (self);
}
