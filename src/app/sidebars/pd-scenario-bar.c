#include "pd-scenario-bar.h"

#include "pd-entry.h"
#include "pd-scenarios.h"
#include "widgets/pd-scrolled-layout.h"
#include "widgets/pd-wrap-layout.h"

#include <glib/gi18n.h>

#define MAX_TAB_CHARS 20
#define SIDE_BY_SIDE_VIEW "scenarios"

struct _PdScenarioBar {
  GtkBox parent_instance;

  GtkWidget *what_if;
  GtkWidget *naming;
  GtkEntry *name;
  GtkBox *tabs;
  GtkMenuButton *menu;
  GMenu *baselines;

  PdPipeline *pipeline;
  GActionMap *actions;
  guint shown;
};

G_DEFINE_FINAL_TYPE (PdScenarioBar, pd_scenario_bar, GTK_TYPE_BOX)

typedef void (*EditFunc) (PdDocument **document, PdTopic topic, guint index);

static PdStore *
get_store (PdScenarioBar *self)
{
  return pd_pipeline_get_store (self->pipeline);
}

static const PdScenarios *
get_scenarios (PdScenarioBar *self)
{
  return pd_document_get_scenarios (pd_store_get_document (get_store (self)),
                                    pd_pipeline_get_topic (self->pipeline));
}

static GSimpleAction *
get_action (PdScenarioBar *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, name));
}

static GtkWidget *
add_tab (PdScenarioBar *self, guint index)
{
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4));
  GtkWidget *tab =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE, "action-target",
                    g_variant_new_uint32 (index), "action-name", "scenario.show", NULL);

  gtk_box_append (content, g_object_new (GTK_TYPE_IMAGE, "icon-name", "view-pin-symbolic",
                                         "tooltip-text", _ ("Compared with this one"), NULL));
  gtk_box_append (content,
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                MAX_TAB_CHARS, "single-line-mode", TRUE, NULL));
  gtk_box_append (self->tabs, tab);
  return tab;
}

static void
show_tabs (PdScenarioBar *self, const PdScenarios *scenarios)
{
  GtkWidget *tab = gtk_widget_get_first_child (GTK_WIDGET (self->tabs));

  for (guint i = 0; i < scenarios->n || tab != NULL; i++, tab = gtk_widget_get_next_sibling (tab)) {
    tab = tab != NULL ? tab : add_tab (self, i);
    gtk_widget_set_visible (tab, i < scenarios->n);
    if (i >= scenarios->n)
      continue;

    GtkWidget *content = gtk_button_get_child (GTK_BUTTON (tab));
    GtkLabel *label = GTK_LABEL (gtk_widget_get_last_child (content));
    g_autofree char *name = pd_scenarios_dup_short_name (scenarios, i);

    gtk_widget_set_visible (gtk_widget_get_first_child (content), i == scenarios->baseline);
    if (!g_str_equal (gtk_label_get_text (label), name)) {
      gtk_label_set_text (label, name);
      pd_set_accessible_name (tab, "%s", name);
    }
  }
}

static void
sync_with_document (PdScenarioBar *self)
{
  const PdScenarios *scenarios = get_scenarios (self);

  if (scenarios->shown != self->shown || scenarios->n == 1)
    gtk_widget_set_visible (self->naming, FALSE);
  self->shown = scenarios->shown;

  gtk_widget_set_visible (self->what_if, scenarios->n == 1);
  show_tabs (self, scenarios);
  pd_entry_show (self->name, scenarios->items[self->shown].name, self);
  g_simple_action_set_state (get_action (self, "show"), g_variant_new_uint32 (self->shown));
  g_simple_action_set_state (get_action (self, "compare"),
                             g_variant_new_uint32 (scenarios->baseline));
  pd_enable_action (self->actions, "duplicate", scenarios->n < PD_MAX_SCENARIOS);
  pd_enable_action (self->actions, "remove", scenarios->n > 1);
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  PdScenarioBar *self = data;
  const PdScenarios *scenarios = get_scenarios (self);

  g_menu_remove_all (self->baselines);
  pd_menu_append_choice (self->baselines, _ ("Nothing"), "scenario.compare", PD_NO_BASELINE);
  for (guint i = 0; i < scenarios->n; i++) {
    g_autofree char *name = pd_scenarios_dup_short_name (scenarios, i);

    if (i != scenarios->shown)
      pd_menu_append_choice (self->baselines, name, "scenario.compare", i);
  }
}

static void
edit (PdScenarioBar *self, EditFunc func, guint index)
{
  g_autoptr (PdDocument) document = pd_document_ref (pd_store_get_document (get_store (self)));

  func (&document, pd_pipeline_get_topic (self->pipeline), index);
  pd_store_edit (get_store (self), document, NULL);
}

/* Another scenario's answer must not stay on screen under this one's name. */
static void
edit_shown (PdScenarioBar *self, EditFunc func, guint index)
{
  edit (self, func, index);
  pd_pipeline_clear_stale_answer (self->pipeline);
}

static void
show_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (g_variant_get_uint32 (parameter) < get_scenarios (self)->n)
    edit_shown (self, pd_scenarios_show, g_variant_get_uint32 (parameter));
}

static void
remove_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdScenarioBar *self = data;

  edit_shown (self, pd_scenarios_remove, get_scenarios (self)->shown);

  /* The menu, which had the focus, goes with the tabs. */
  if (get_scenarios (self)->n == 1)
    gtk_widget_grab_focus (self->what_if);
}

static void
compare_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const PdScenarios *scenarios = get_scenarios (self);
  guint index = g_variant_get_uint32 (parameter);

  if (index == PD_NO_BASELINE || (index < scenarios->n && index != scenarios->shown))
    edit (self, pd_scenarios_set_baseline, index);
}

static void
rename_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdScenarioBar *self = data;

  gtk_widget_set_visible (self->naming, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
duplicate_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PdScenarioBar *self = data;
  g_autoptr (PdDocument) document = pd_document_ref (pd_store_get_document (get_store (self)));

  pd_scenarios_duplicate (&document, pd_pipeline_get_topic (self->pipeline));
  pd_store_edit (get_store (self), document, NULL);
  rename_action (NULL, NULL, self);
}

static void
side_by_side_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_widget_activate_action (data, "pane.show-view", "s", SIDE_BY_SIDE_VIEW);
}

static void
on_name_typed (PdScenarioBar *self)
{
  g_autoptr (PdDocument) document = pd_document_ref (pd_store_get_document (get_store (self)));

  pd_scenarios_rename_shown (&document, pd_pipeline_get_topic (self->pipeline),
                             gtk_editable_get_text (GTK_EDITABLE (self->name)));
  pd_store_edit (get_store (self), document, self->name);
}

static void
on_named (PdScenarioBar *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->menu));
  gtk_widget_set_visible (self->naming, FALSE);
}

static gboolean
on_name_key_pressed (PdScenarioBar *self, guint key)
{
  if (key == GDK_KEY_Escape)
    on_named (self);
  return key == GDK_KEY_Escape;
}

static void
pd_scenario_bar_finalize (GObject *object)
{
  g_object_unref (PD_SCENARIO_BAR (object)->actions);
  G_OBJECT_CLASS (pd_scenario_bar_parent_class)->finalize (object);
}

static void
pd_scenario_bar_class_init (PdScenarioBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_scenario_bar_finalize;
  g_type_ensure (PD_TYPE_SCROLLED_LAYOUT);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/scenario-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, PdScenarioBar, what_if);
  gtk_widget_class_bind_template_child (widget_class, PdScenarioBar, naming);
  gtk_widget_class_bind_template_child (widget_class, PdScenarioBar, name);
  gtk_widget_class_bind_template_child (widget_class, PdScenarioBar, tabs);
  gtk_widget_class_bind_template_child (widget_class, PdScenarioBar, menu);
  gtk_widget_class_bind_template_child (widget_class, PdScenarioBar, baselines);
  gtk_widget_class_bind_template_callback (widget_class, on_name_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_named);
  gtk_widget_class_bind_template_callback (widget_class, on_name_key_pressed);
}

static void
pd_scenario_bar_init (PdScenarioBar *self)
{
  static const GActionEntry entries[] = {
    { "show", show_action, "u", "uint32 0" },
    { "compare", compare_action, "u", "uint32 0" },
    { "duplicate", duplicate_action },
    { "rename", rename_action },
    { "remove", remove_action },
    { "side-by-side", side_by_side_action },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self->tabs), pd_wrap_layout_new (2, 2));
  gtk_menu_button_set_create_popup_func (self->menu, fill_menu, self, NULL);
  pd_set_accessible_name (self->menu, _ ("Scenario Menu"));

  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "scenario", G_ACTION_GROUP (self->actions));
}

GtkWidget *
pd_scenario_bar_add_below (GtkWidget *sidebar, PdPipeline *pipeline)
{
  PdScenarioBar *self = g_object_new (PD_TYPE_SCENARIO_BAR, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->pipeline = pipeline;
  pd_entry_attach (self->name, get_store (self));
  pd_store_watch (get_store (self), G_CALLBACK (sync_with_document), self);

  gtk_widget_set_vexpand (sidebar, TRUE);
  gtk_box_append (GTK_BOX (box), sidebar);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self));
  return box;
}
