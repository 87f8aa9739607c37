#include "pd-pane.h"

#include "compat/pd-compat.h"
#include "pd-chart.h"
#include "pd-controls.h"
#include "pd-explanation.h"
#include "pd-playback-bar.h"
#include "pd-view-actions.h"
#include "widgets/pd-progress.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

struct _PdPane {
  AdwBin parent_instance;

  PdSplitView *split_view;
  AdwBin *sidebar;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkLabel *error_label;
  PdProgress *progress;
  GtkWidget *try_again;
  GtkWidget *charts;
  PdControls *controls;
  PdChart *chart;
  GtkLabel *view_error_label;
  PdExplanation *explanation;
  PdPlaybackBar *playback_bar;

  PdPipeline *pipeline;
  char view_id[PD_MAX_ID_BYTES]; /* The view that was last asked for. */
};

G_DEFINE_FINAL_TYPE (PdPane, pd_pane, ADW_TYPE_BIN)

static const PdViewState *
get_state (PdPane *self)
{
  return &pd_pipeline_get_scene (self->pipeline)->state;
}

static void
update_summary (PdPane *self)
{
  const PdScene *scene = pd_pipeline_get_scene (self->pipeline);
  const PdAnswer *answer = scene->answer;
  g_auto (PdSummary) summary = answer != NULL ? pd_views_summarise_scene (scene) : (PdSummary){ 0 };
  const char *headline = answer != NULL ? summary.headline : _ ("No answer yet");

  if (!g_str_equal (gtk_label_get_text (self->headline), headline) &&
      gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !pd_pipeline_get_status (self->pipeline).simulating &&
      (answer == NULL || !answer->is_partial))
    pd_announce (GTK_WIDGET (self), headline);

  gtk_label_set_text (self->headline, headline);
  pd_label_shrink_to_fit (self->headline);
  gtk_label_set_text (self->detail, answer != NULL ? summary.detail : "");
  pd_set_accessible_name (self->chart, _ ("Chart: %s"), headline);
}

static void
update_chart (PdPane *self)
{
  const PdView *view = pd_pipeline_get_view (self->pipeline);
  PdFigure *figure = pd_pipeline_get_figure (self->pipeline);

  if (!g_str_equal (self->view_id, get_state (self)->view))
    gtk_widget_set_visible (self->charts, TRUE);
  g_strlcpy (self->view_id, get_state (self)->view, sizeof self->view_id);

  pd_label_shrink_to_fit (self->headline);
  pd_chart_show (self->chart, figure, get_state (self));
  pd_playback_bar_set_step_time (self->playback_bar, view->step_time);
  pd_playback_bar_show (self->playback_bar, view->id, pd_pipeline_get_step (self->pipeline),
                        figure != NULL ? figure->n_steps : 0);
  gtk_widget_set_visible (GTK_WIDGET (self->explanation), view->has_explanation);
  gtk_widget_set_visible (GTK_WIDGET (self->playback_bar),
                          view->has_playback && (figure == NULL || figure->n_steps > 0));
}

static void
update_status (PdPane *self)
{
  PdStatus status = pd_pipeline_get_status (self->pipeline);
  const PdAnswer *answer = pd_pipeline_get_scene (self->pipeline)->answer;
  const char *message = status.error != NULL ? status.error->message : NULL;
  g_autofree char *error_text = NULL;

  pd_progress_show (self->progress, status.solving || status.simulating, status.fraction);

  /* Old results are dimmed only once the progress bar appears, so quick edits never flicker. */
  gboolean slow = status.solving && gtk_widget_get_visible (GTK_WIDGET (self->progress));
  gboolean stale_answer = !status.current && (slow || message != NULL);

  if (slow)
    message = status.view_error = NULL;

  if (stale_answer && pd_pipeline_get_figure (self->pipeline) == NULL)
    status.view_error = answer != NULL && answer->is_partial
                            ? _ ("The chart appears when the search ends, or when you stop it.")
                            : _ ("The chart appears once there is an answer.");

  if (message != NULL && answer != NULL && !status.current) {
    g_autofree char *without_stop =
        g_strndup (message, strlen (message) - g_str_has_suffix (message, "."));

    error_text = g_strdup_printf (_ ("%s · showing the last good answer"), without_stop);
  } else {
    error_text = g_strdup (message);
  }

  pd_label_show (self->error_label, error_text);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), error_text == NULL);
  pd_set_css_class (self->error_label, "error", !status.stopped);
  gtk_widget_set_visible (self->try_again, status.stopped && !status.solving);
  gtk_label_set_text (self->view_error_label, status.view_error != NULL ? status.view_error : "");
  pd_set_css_class (self->headline, "stale",
                    stale_answer && !(slow && answer != NULL && answer->is_partial));
  pd_set_css_class (self->chart, "stale", stale_answer || slow);
}

static void
on_chart_resized (PdPane *self, double width, double height, double enlargement)
{
  pd_pipeline_set_size (self->pipeline, width, height, enlargement, FALSE);
}

static void
on_stop (PdPane *self)
{
  pd_pipeline_stop (self->pipeline);
}

static void
on_try_again (PdPane *self)
{
  pd_pipeline_retry (self->pipeline);
}

static void
show_view_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_set_visible (PD_PANE (widget)->charts, TRUE);
  pd_pipeline_set_view (PD_PANE (widget)->pipeline, g_variant_get_string (parameter, NULL));
}

static void
focus_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdPane *self = PD_PANE (widget);

  if (gtk_widget_has_focus (GTK_WIDGET (self->chart))) {
    pd_pane_show_sidebar (self);
    gtk_widget_child_focus (GTK_WIDGET (self->sidebar), GTK_DIR_TAB_FORWARD);
  } else {
    g_object_set (self->split_view, "show-sidebar", FALSE, NULL);
    gtk_widget_set_visible (self->charts, TRUE);
    gtk_widget_grab_focus (GTK_WIDGET (self->chart));
  }
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pd_playback_bar_activate (PD_PANE (widget)->playback_bar, g_variant_get_string (parameter, NULL));
}

static void
pd_pane_dispose (GObject *object)
{
  PdPane *self = PD_PANE (object);

  /* Dispose of the children first: they may emit signals whose handlers use the pipeline. */
  G_OBJECT_CLASS (pd_pane_parent_class)->dispose (object);

  g_clear_object (&self->pipeline);
}

static void
pd_pane_class_init (PdPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pd_pane_dispose;

  g_type_ensure (PD_TYPE_CHART);
  g_type_ensure (PD_TYPE_CONTROLS);
  g_type_ensure (PD_TYPE_EXPLANATION);
  g_type_ensure (PD_TYPE_SPLIT_VIEW);
  g_type_ensure (PD_TYPE_PLAYBACK_BAR);
  g_type_ensure (PD_TYPE_PROGRESS);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/pane.ui");
  gtk_widget_class_bind_template_child (widget_class, PdPane, split_view);
  gtk_widget_class_bind_template_child (widget_class, PdPane, sidebar);
  gtk_widget_class_bind_template_child (widget_class, PdPane, headline);
  gtk_widget_class_bind_template_child (widget_class, PdPane, detail);
  gtk_widget_class_bind_template_child (widget_class, PdPane, error_label);
  gtk_widget_class_bind_template_child (widget_class, PdPane, progress);
  gtk_widget_class_bind_template_child (widget_class, PdPane, try_again);
  gtk_widget_class_bind_template_child (widget_class, PdPane, charts);
  gtk_widget_class_bind_template_child (widget_class, PdPane, controls);
  gtk_widget_class_bind_template_child (widget_class, PdPane, chart);
  gtk_widget_class_bind_template_child (widget_class, PdPane, view_error_label);
  gtk_widget_class_bind_template_child (widget_class, PdPane, explanation);
  gtk_widget_class_bind_template_child (widget_class, PdPane, playback_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_chart_resized);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_try_again);
  gtk_widget_class_bind_template_callback (widget_class, update_status);

  gtk_widget_class_install_action (widget_class, "pane.show-view", "s", show_view_action);
  gtk_widget_class_install_action (widget_class, "pane.focus", NULL, focus_action);
  gtk_widget_class_install_action (widget_class, "pane.play", "s", play_action);
}

static void
pd_pane_init (PdPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pd_label_add_ellipsis_tooltip (self->headline);
  pd_label_add_ellipsis_tooltip (self->detail);
  pd_label_add_ellipsis_tooltip (self->error_label);
}

PdPane *
pd_pane_new (PdPipeline *pipeline, GtkWidget *sidebar)
{
  static const struct {
    const char *signal;
    void (*update) (PdPane *self);
  } updates[] = {
    { "answer-changed", update_summary }, { "view-changed", update_summary },
    { "figure-changed", update_summary }, { "view-changed", update_chart },
    { "figure-changed", update_chart },   { "status-changed", update_status },
  };
  PdPane *self = g_object_new (PD_TYPE_PANE, NULL);

  self->pipeline = g_object_ref (pipeline);
  pd_view_actions_install (GTK_WIDGET (self), pipeline);
  adw_bin_set_child (self->sidebar, sidebar);
  pd_controls_bind (self->controls, pipeline);
  pd_explanation_bind (self->explanation, pipeline, self->chart);

  for (gsize i = 0; i < G_N_ELEMENTS (updates); i++) {
    g_signal_connect_object (pipeline, updates[i].signal, G_CALLBACK (updates[i].update), self,
                             G_CONNECT_SWAPPED);
    updates[i].update (self);
  }

  return self;
}

void
pd_pane_add_cover (PdPane *self, GtkWidget *cover)
{
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (self->charts)), cover);
  g_object_bind_property (cover, "visible", self->charts, "visible",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_INVERT_BOOLEAN);
}

PdSplitView *
pd_pane_get_split_view (PdPane *self)
{
  return self->split_view;
}

void
pd_pane_show_sidebar (PdPane *self)
{
  g_object_set (self->split_view, "show-sidebar", TRUE, NULL);
  gtk_widget_set_child_visible (GTK_WIDGET (self->sidebar), TRUE);
}
