#include "pd-explanation.h"

#include "compat/pd-compat.h"
#include "pd-chart-drawing.h"
#include "widgets/pd-widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _PdExplanation {
  GtkBox parent_instance;

  GtkLabel *lead;
  GtkWidget *guess;
  GtkLabel *reason;

  PdPipeline *pipeline;
  PdChart *chart;
  gboolean asked_for_item; /* The last question did. */
};

G_DEFINE_FINAL_TYPE (PdExplanation, pd_explanation, GTK_TYPE_BOX)

static void
show_lines (PdExplanation *self, const PdHighlight *shown)
{
  PdTheme theme = pd_chart_get_theme (GTK_WIDGET (self));
  g_autoptr (PangoAttrList) attributes =
      pd_theme_emphasise (&theme, shown->emphasis_start, shown->emphasis_end);

  /* It does not shrink back, or the chart would change its size as the pointer moves over it. */
  if (gtk_label_get_wrap (self->lead))
    gtk_widget_set_size_request (GTK_WIDGET (self), -1, gtk_widget_get_height (GTK_WIDGET (self)));

  gtk_label_set_text (self->lead, shown->lead != NULL ? shown->lead : "");
  gtk_label_set_attributes (self->lead, attributes);
  gtk_label_set_text (self->reason, shown->explanation != NULL ? shown->explanation : "");
}

static void
show_question (PdExplanation *self, const PdFigure *figure)
{
  gboolean is_new = !gtk_widget_get_visible (self->guess);
  gboolean has_changed = !g_str_equal (gtk_label_get_text (self->lead), figure->question);

  /* After a question that was answered in the chart, a number is typed. */
  gboolean leaves_chart = has_changed && !figure->asks_for_item && self->asked_for_item &&
                          gtk_widget_has_focus (GTK_WIDGET (self->chart));

  if (g_strcmp0 (gtk_label_get_text (self->reason), figure->explanation) != 0 || has_changed) {
    g_autofree char *words = g_strjoin (" ", figure->explanation, figure->question, NULL);

    pd_announce (GTK_WIDGET (self), words);
  }

  show_lines (self, &(PdHighlight){ .lead = figure->question, .explanation = figure->explanation });
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->guess),
                                  figure->placeholder != NULL ? figure->placeholder : "");
  gtk_widget_set_visible (self->guess, TRUE);
  self->asked_for_item = figure->asks_for_item;
  if ((is_new || leaves_chart) && gtk_widget_get_mapped (self->guess))
    gtk_widget_grab_focus (self->guess);
}

static void
sync_with_chart (PdExplanation *self)
{
  const PdHighlight *highlight = pd_chart_get_highlight (self->chart);
  const PdFigure *figure = pd_pipeline_get_figure (self->pipeline);

  if (figure != NULL && figure->question != NULL) {
    show_question (self, figure);
    return;
  }

  gtk_widget_set_visible (self->guess, FALSE);
  if (highlight != NULL && highlight->lead != NULL) {
    show_lines (self, highlight);
  } else if (figure != NULL) {
    g_autofree char *hint =
        figure->partial_note != NULL
            ? g_strdup_printf (_ ("%s · scroll for the rest"), figure->partial_note)
            : NULL;

    show_lines (self, &(PdHighlight){ .lead = figure->lead,
                                      .explanation = hint != NULL ? hint : figure->explanation });
  } else {
    show_lines (self, &(PdHighlight){ 0 });
  }
}

/* A wrong answer stays, selected, for the user to see and to type over. */
static void
on_guessed (PdExplanation *self)
{
  const PdFigure *figure = pd_pipeline_get_figure (self->pipeline);
  const PdView *view = pd_pipeline_get_view (self->pipeline);
  PdViewState state = pd_pipeline_get_scene (self->pipeline)->state;

  if (figure == NULL || figure->question == NULL || view->take_answer == NULL)
    return;

  g_autofree char *typed = figure->asks_for_item
                               ? g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->guess)))
                               : pd_editable_dup_number (self->guess);

  if (*typed == '\0')
    return;

  if (view->take_answer (figure, typed, &state))
    gtk_editable_set_text (GTK_EDITABLE (self->guess), "");
  pd_pipeline_set_state (self->pipeline, &state);
  gtk_widget_grab_focus (self->guess);
  gtk_editable_select_region (GTK_EDITABLE (self->guess), 0, -1);
}

static void
pd_explanation_finalize (GObject *object)
{
  g_clear_object (&PD_EXPLANATION (object)->pipeline);
  g_clear_object (&PD_EXPLANATION (object)->chart);
  G_OBJECT_CLASS (pd_explanation_parent_class)->finalize (object);
}

static void
pd_explanation_class_init (PdExplanationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_explanation_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/explanation.ui");
  gtk_widget_class_bind_template_child (widget_class, PdExplanation, lead);
  gtk_widget_class_bind_template_child (widget_class, PdExplanation, guess);
  gtk_widget_class_bind_template_child (widget_class, PdExplanation, reason);
  gtk_widget_class_bind_template_callback (widget_class, on_guessed);
}

static void
pd_explanation_init (PdExplanation *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pd_label_add_ellipsis_tooltip (self->lead);
  pd_label_add_ellipsis_tooltip (self->reason);
}

void
pd_explanation_bind (PdExplanation *self, PdPipeline *pipeline, PdChart *chart)
{
  self->pipeline = g_object_ref (pipeline);
  self->chart = g_object_ref (chart);
  g_signal_connect_object (chart, "highlighted", G_CALLBACK (sync_with_chart), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (sync_with_chart), self, G_CONNECT_SWAPPED);
}

void
pd_explanation_set_wrapped (PdExplanation *self)
{
  GtkLabel *labels[] = { self->lead, self->reason };

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    g_object_set (labels[i], "single-line-mode", FALSE, "wrap", TRUE, "lines", 2, "width-chars", 8,
                  NULL);
}

gboolean
pd_explanation_focus_answer (PdExplanation *self)
{
  return gtk_widget_is_visible (self->guess) && gtk_widget_grab_focus (self->guess);
}
