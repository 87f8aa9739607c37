#include "pd-step-chart.h"

#include <glib/gi18n.h>

#define ABOVE 24
#define RIGHT 24

PdPanel *
pd_step_chart_add_panel (PdFigure *figure, PdRect area, const char *widest_x, const char *widest_y,
                         double *x_parts, double *y_parts)
{
  double left = pd_text_estimate_width (widest_y, PD_PANEL_TEXT_SIZE) + 46;
  double label = pd_text_estimate_width (widest_x, PD_PANEL_TEXT_SIZE);
  PdPanel *panel = pd_figure_add_panel (
      figure, (PdRect){ area.x + left, area.y + ABOVE, area.width - left - MAX (RIGHT, label / 2),
                        area.height - ABOVE - PD_PANEL_BOTTOM_MARGIN });

  *x_parts = panel->frame.width / MAX (label + 30, 50);
  *y_parts = panel->frame.height / 44;
  return panel;
}

void
pd_step_chart_mark_now (PdPanel *panel, double x, double y, char *label)
{
  PdShapes *shapes = pd_shapes_new (panel, 1.5);
  double across = (pd_panel_x (panel, x) - panel->frame.x) / panel->frame.width;
  PdAlign align = across < 1.0 / 3 ? PD_ALIGN_LEFT
                  : across > 0.75  ? PD_ALIGN_RIGHT
                                   : PD_ALIGN_CENTRE;

  pd_shapes_add_segment (shapes, x, panel->y.start, x, panel->y.end, PD_PAINT (FOREGROUND));
  pd_shapes_add_dot (shapes, x, y, 5, PD_PAINT (FOREGROUND));
  pd_panel_take_label (panel, x, panel->y.end,
                       (PdTextStyle){ 13, TRUE, align, panel->frame.width * 2 / 3, .dy = -12 },
                       PD_PAINT (FOREGROUND), label);
}

void
pd_step_chart_explain (const PdScene *scene, const PdPanel *panel, double x, double y,
                       double change, const char *amount, PdHighlight *highlight)
{
  PdShapes *shapes = pd_highlight_add_shapes (highlight, panel, 1);
  g_autofree char *fact = change == 0
                              ? g_strdup (_ ("That is the same as now."))
                              : g_strdup_printf (change > 0 ? _ ("That is %s more than now.")
                                                            : _ ("That is %s less than now."),
                                                 amount);

  pd_shapes_add_segment (shapes, x, panel->y.start, x, y, PD_PAINT (ACCENT));
  pd_shapes_add_dot (shapes, x, y, 6, PD_PAINT (ACCENT));
  highlight->explanation =
      pd_scene_dup_with_hint (scene, fact, _ ("Click to make this the limit."));
}
