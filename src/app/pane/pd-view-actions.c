#include "pd-view-actions.h"

static void
select_action (GSimpleAction *action, GVariant *item, gpointer pipeline)
{
  pd_pipeline_select (pipeline, PD_UNSET, g_variant_get_int64 (item));
}

static void
select_range_action (GSimpleAction *action, GVariant *range, gpointer pipeline)
{
  gint64 anchor, item;

  g_variant_get (range, "(xx)", &anchor, &item);
  pd_pipeline_select (pipeline, anchor, item);
}

static void
step_action (GSimpleAction *action, GVariant *step, gpointer pipeline)
{
  const PdScene *scene = pd_pipeline_get_scene (pipeline);
  const PdFigure *figure = pd_pipeline_get_figure (pipeline);
  PdViewState state = scene->state;

  pd_view_state_rewind (&state);
  state.step = g_variant_get_int64 (step);

  /* The bar asks for the end with an unset step, which in Watch and Practise is the start. */
  if (state.step == PD_UNSET && figure != NULL &&
      (pd_pipeline_get_view (pipeline)->opens_at_start ||
       pd_views_hide_answer (scene->answer, &state)))
    state.step = figure->n_steps;
  pd_pipeline_set_state (pipeline, &state);
}

static void
scroll_action (GSimpleAction *action, GVariant *position, gpointer pipeline)
{
  PdViewState state = pd_pipeline_get_scene (pipeline)->state;

  g_variant_get (position, "(xx)", &state.scroll_x, &state.scroll_y);
  pd_pipeline_set_state (pipeline, &state);
}

static void
apply_action (GSimpleAction *action, GVariant *item, gpointer pipeline)
{
  pd_pipeline_edit (pipeline, pd_view_apply, g_variant_get_int64 (item));
}

static void
drop_action (GSimpleAction *action, GVariant *argument, gpointer pipeline)
{
  pd_pipeline_edit (pipeline, pd_pipeline_get_view (pipeline)->drop,
                    g_variant_get_int64 (argument));
}

static void
zoom_action (GSimpleAction *action, GVariant *direction, gpointer pipeline)
{
  pd_pipeline_edit (pipeline, pd_pipeline_get_view (pipeline)->zoom,
                    g_variant_get_int64 (direction));
}

static void
cycle_view_action (GSimpleAction *action, GVariant *direction, gpointer pipeline)
{
  const PdView *const *views = pd_views_get (pd_pipeline_get_topic (pipeline));
  const PdView *shown = pd_pipeline_get_view (pipeline);
  gint64 index = 0;
  gint64 n = 1;

  for (; views[n] != NULL; n++)
    index = views[n] == shown ? n : index;

  do
    index = (index + n + g_variant_get_int64 (direction)) % n;
  while (views[index] != shown &&
         !pd_views_offer_tab (views[index], pd_pipeline_get_scene (pipeline)));
  pd_pipeline_set_view (pipeline, views[index]->id);
}

static void
simulate_action (GSimpleAction *action, GVariant *parameter, gpointer pipeline)
{
  gboolean animate;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &animate, NULL);
  if (pd_pipeline_get_status (pipeline).current)
    pd_pipeline_simulate (pipeline, animate);
}

static void
enable_simulate (PdPipeline *pipeline, GSimpleAction *action)
{
  PdStatus status = pd_pipeline_get_status (pipeline);

  g_simple_action_set_enabled (action, pd_topic_can_simulate (pd_pipeline_get_topic (pipeline)) &&
                                           (status.current || status.error == NULL));
}

void
pd_view_actions_install (GtkWidget *widget, PdPipeline *pipeline)
{
  static const GActionEntry entries[] = {
    { "select", select_action, "x" }, { "select-range", select_range_action, "(xx)" },
    { "step", step_action, "x" },     { "scroll", scroll_action, "(xx)" },
    { "apply", apply_action, "x" },   { "drop", drop_action, "x" },
    { "zoom", zoom_action, "x" },     { "cycle-view", cycle_view_action, "x" },
    { "simulate", simulate_action },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), pipeline);
  gtk_widget_insert_action_group (widget, "pane", G_ACTION_GROUP (group));

  GAction *simulate = g_action_map_lookup_action (G_ACTION_MAP (group), "simulate");

  g_signal_connect_object (pipeline, "status-changed", G_CALLBACK (enable_simulate), simulate, 0);
  enable_simulate (pipeline, G_SIMPLE_ACTION (simulate));
}
