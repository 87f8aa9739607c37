

#include "pd-layer.h"
#include "pd-script.h"

#include <math.h>

#define N_POINTS 33
#define OPACITY 0.7

typedef struct {
  PdSpot shaft[N_POINTS];
  PdSpot head[3];
  double width;
  PdPaint paint;
} Arc;

struct _PdArcs {
  PdLayer layer;
};

static void
trace (cairo_t *cr, const PdSpot *spots, gsize n)
{
  for (gsize i = 0; i < n; i++)
    cairo_line_to (cr, spots[i].x, spots[i].y);
}

static void
draw (const PdLayer *layer, const PdPanel *panel, PdCanvas *canvas)
{
  PD_FOR_EACH_MARK (Arc, arc, layer) {
    pd_canvas_set_paint (canvas, arc->paint, OPACITY);
    cairo_set_line_width (canvas->cr, arc->width);
    trace (canvas->cr, arc->shaft, N_POINTS);
    cairo_stroke (canvas->cr);
    trace (canvas->cr, arc->head, G_N_ELEMENTS (arc->head));
    pd_canvas_fill (canvas, arc->paint, FALSE);
  }
}

static void
write_spots (PdScript *script, const char *kind, const PdSpot *spots, gsize n)
{
  pd_script_begin_plot (script, kind, "x y");
  for (gsize i = 0; i < n; i++)
    pd_script_add (script, script->data, "%n %n\n", spots[i].x, spots[i].y);
}

static void
write_gnuplot (const PdLayer *layer, const PdPanel *panel, PdScript *script)
{
  PD_FOR_EACH_MARK (Arc, arc, layer) {
    write_spots (script, "arc", arc->shaft, N_POINTS);
    pd_script_add (script, script->plots, "with lines lw %n lc rgb %p", arc->width, arc->paint);
    pd_script_end_plot (script, NULL);

    write_spots (script, "head", arc->head, G_N_ELEMENTS (arc->head));
    pd_script_add (script, script->plots, "with filledcurves closed fs solid noborder lc rgb %p",
                   arc->paint);
    pd_script_end_plot (script, NULL);
  }
}

PdArcs *
pd_arcs_new (PdPanel *panel)
{
  static const PdLayerClass class = {
    sizeof (PdArcs), sizeof (Arc), NULL, draw, NULL, write_gnuplot
  };

  return pd_layer_new (panel, &class, NULL);
}

void
pd_arcs_add (PdArcs *self, PdSpot from, PdSpot pull, PdSpot to, double width, PdPaint paint)
{
  double angle = atan2 (to.y - pull.y, to.x - pull.x);
  double length = 6 + 1.5 * width;
  PdSpot neck = { to.x - length * cos (angle), to.y - length * sin (angle) };
  PdSpot barb = { 0.45 * length * sin (angle), -0.45 * length * cos (angle) };
  Arc arc = {
    .head = { to, { neck.x + barb.x, neck.y + barb.y }, { neck.x - barb.x, neck.y - barb.y } },
    .width = width,
    .paint = paint,
  };

  /* A quadratic Bézier curve. */
  for (int i = 0; i < N_POINTS; i++) {
    double t = i / (N_POINTS - 1.0), s = 1 - t;

    arc.shaft[i] = (PdSpot){ s * s * from.x + 2 * s * t * pull.x + t * t * neck.x,
                             s * s * from.y + 2 * s * t * pull.y + t * t * neck.y };
  }

  g_array_append_val (self->layer.marks, arc);
}
