/* What the two charts of the best gold against a limit share. */

#pragma once

#include "pd-view.h"

#define PD_STEP_PAINT PD_PAINT (SERIES, 4)
#define PD_STEP_MAX_DOTS 80

/* What pd_staircase_view shows for a problem that is not plain, and the limit that it moves. */
extern const PdView pd_curve_view;
extern const PdViewOption pd_curve_limit_option;

/* Adds a panel with room for the widest label of each axis. Sets how many ticks fit on each. */
PdPanel *pd_step_chart_add_panel (PdFigure *figure, PdRect area, const char *widest_x,
                                  const char *widest_y, double *x_parts, double *y_parts);

/* Marks the present limit and gold. Takes @label. */
void pd_step_chart_mark_now (PdPanel *panel, double x, double y, char *label);

/* Marks a point, and says that its gold differs from the present by @amount, which has the sign of
 * @change. */
void pd_step_chart_explain (const PdScene *scene, const PdPanel *panel, double x, double y,
                            double change, const char *amount, PdHighlight *highlight);
