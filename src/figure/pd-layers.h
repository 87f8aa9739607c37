/* The kinds of layer. Each `_new` puts an empty one on top of a panel, which owns it. Places are in
 * the panel's values; gaps, radii and line widths are in pixels. */

#pragma once

#include "pd-panel.h"

typedef struct {
  const char *title; /* For the legend; NULL to stay out of it. */
  PdPaint paint;
  gboolean marked; /* Hatched or dashed, so that colour is not all that tells it apart. */
} PdSeries;

/* Bars from zero, upright or lying. Pointing anywhere within half a step of a bar's place finds it.
 */
typedef struct _PdBars PdBars;

typedef struct {
  gboolean lying;
  double step;   /* Between neighbouring places. */
  double offset; /* From its place to a bar's middle. */
  double width;
} PdBarStyle;

PdBars *pd_bars_new (PdPanel *panel, const PdSeries *series, const PdBarStyle *style);

/* @paint may be NULL for that of the series. */
void pd_bars_add (PdBars *self, double place, double value, const PdPaint *paint, gint64 item);

/* A line through points from left to right, shaded down to zero. Pointing finds the nearest. */
typedef struct _PdLine PdLine;

PdLine *pd_line_new (PdPanel *panel, const PdSeries *series);

/* The same with no shade. */
PdLine *pd_line_new_bare (PdPanel *panel, const PdSeries *series);
void pd_line_add (PdLine *self, double x, double y, gint64 item);

/* Filled rectangles. */
typedef struct _PdCells PdCells;

PdCells *pd_cells_new (PdPanel *panel, double gap, double radius);
void pd_cells_add (PdCells *self, PdRect place, PdPaint paint, gint64 item);

/* Rectangles that can be pointed at, and are not drawn. */
typedef struct _PdTargets PdTargets;

PdTargets *pd_targets_new (PdPanel *panel);
void pd_targets_add (PdTargets *self, PdRect place, gint64 item);

/* Marks that point things out, and cannot be pointed at. */
typedef struct _PdShapes PdShapes;

PdShapes *pd_shapes_new (PdPanel *panel, double line_width);
void pd_shapes_add_outline (PdShapes *self, PdRect place, double inset, PdPaint paint);
void pd_shapes_add_shade (PdShapes *self, PdRect place, PdPaint paint);
void pd_shapes_add_arrow (PdShapes *self, double x0, double y0, double x1, double y1,
                          PdPaint paint);
void pd_shapes_add_segment (PdShapes *self, double x0, double y0, double x1, double y1,
                            PdPaint paint);
void pd_shapes_add_dot (PdShapes *self, double x, double y, double radius, PdPaint paint);

/* Curved arrows, each of its own width, in a panel whose values are pixels. */
typedef struct _PdArcs PdArcs;

PdArcs *pd_arcs_new (PdPanel *panel);

/* The curve leaves @from towards @pull, and comes to @to from there. */
void pd_arcs_add (PdArcs *self, PdSpot from, PdSpot pull, PdSpot to, double width, PdPaint paint);

/* Labels in one style. */
typedef struct _PdText PdText;

PdText *pd_text_new (PdPanel *panel, const PdTextStyle *style);
void pd_text_add (PdText *self, double x, double y, PdPaint paint, const char *text);

/* Takes @text. */
void pd_text_take (PdText *self, double x, double y, PdPaint paint, char *text);

/* The same for a label with a style of its own. */
void pd_panel_add_label (PdPanel *self, double x, double y, PdTextStyle style, PdPaint paint,
                         const char *text);
void pd_panel_take_label (PdPanel *self, double x, double y, PdTextStyle style, PdPaint paint,
                          char *text);
