/* Lays out and draws plans side by side: a column for each, and a row for each mine or heading. The
 * item in column x and row y says whether plan x digs that row's mine. */

#pragma once

#include "mines/pd-plans.h"
#include "pd-view.h"

/* Values in `rows` that stand for headings instead of mines. */
#define PD_DUG_HEADING G_MAXSIZE
#define PD_DISPUTED_HEADING (G_MAXSIZE - 1)
#define PD_LEFT_HEADING (G_MAXSIZE - 2)

/* The data of the figure. */
typedef struct {
  const PdScene *scene;
  const PdPlans *plans;
  const GArray *rows; /* Of gsize. */
  gsize n_disputed;

  /* pd_plans_grid_build() sets the rest. */
  const PdPanel *panel;
  double name_width;
  double amount_widths[PD_PLANS_MAX_AMOUNTS];
  guint n_amounts_shown;
  double bar_height; /* Of the bar chart above the header, or 0 if it does not fit. */
} PdPlansGrid;

void pd_plans_grid_build (PdFigure *figure, PdWording *wording);
