#include "pd-histogram.h"
#include "pd-numbers.h"
#include "pd-y-axis.h"

#include <math.h>

#define MIN_BAR_PIXELS 3
#define MIN_CROWDED_BAR_PIXELS 7 /* With more than two rolls. */
#define MAX_BAR_PIXELS 64
#define BARS_SHARE 0.84

/* The room that the value above a bar needs. */
#define VALUE_WIDTH 27
#define VALUE_HEIGHT 16

#define PIXELS_PER_HIT_AREA 2
#define PIXELS_PER_DOT 9

/* The y axis and the margins take at least this much of a chart's width. */
#define MIN_AXIS_PIXELS 60

static double
measure_item (const PdHistogram *self, const PdPanel *panel)
{
  return panel->frame.width / self->axis.n;
}

static gboolean
fits_bars (const PdHistogram *self, double item_width)
{
  return item_width / self->n >= (self->n > 2 ? MIN_CROWDED_BAR_PIXELS : MIN_BAR_PIXELS);
}

static gboolean
has_bars (const PdHistogram *self, const PdPanel *panel)
{
  return fits_bars (self, measure_item (self, panel));
}

/* Dots would cover the values, and a logarithm is no use as one. */
static gboolean
fits_values (const PdHistogram *self, double item_width)
{
  return item_width * (self->n > 1 ? BARS_SHARE / self->n : 1) >= VALUE_WIDTH &&
         self->simulation == NULL && !self->logarithmic;
}

static double
find_height (const PdHistogram *self, double value)
{
  return MAX (value - self->lowest, 0);
}

static PdBarStyle
get_bar_style (const PdHistogram *self, const PdPanel *panel, guint roll)
{
  double pitch = self->axis.pitch;
  double width = pitch * MIN (BARS_SHARE / self->n, MAX_BAR_PIXELS / measure_item (self, panel));

  return (
      PdBarStyle){ .step = pitch, .offset = (roll - (self->n - 1) / 2.0) * width, .width = width };
}

/* Covers the whole panel, so that a drag hits a total at any height. */
static void
add_hit_areas (const PdHistogram *self, PdPanel *panel)
{
  PdHitAreas *hit_areas = pd_hit_areas_new (panel);
  gint64 run = (gint64) ceil (PIXELS_PER_HIT_AREA / measure_item (self, panel));

  for (gint64 item = 0; item < self->axis.n; item += run)
    pd_hit_areas_add (hit_areas,
                      (PdRect){ pd_total_axis_place (&self->axis, item - 0.5), 0,
                                run * self->axis.pitch, panel->y.end },
                      MIN (item + run / 2, self->axis.n - 1));
}

PdPanel *
pd_histogram_add_panel (const PdHistogram *self, PdFigure *figure, PdRect area,
                        const PdHistogramFrame *frame)
{
  gboolean has_values = fits_values (self, (area.width - MIN_AXIS_PIXELS) / self->axis.n);
  PdYAxis y_axis = {
    .kind = self->logarithmic ? PD_Y_AXIS_POWER : PD_Y_AXIS_PERCENT,
    .low = self->lowest,
    .high = self->highest,
    .title = frame->y_title,
    .n_in_legend = frame->n_in_legend,
    .headroom = frame->headroom + (has_values ? VALUE_HEIGHT : 0),
  };
  PdPanel *panel = pd_y_axis_add_panel (&y_axis, figure, area);

  pd_total_axis_apply (&self->axis, panel, frame->x_title);
  add_hit_areas (self, panel);

  ((PdDiceChart *) figure->data)->panel = panel;
  figure->across = pd_visible_range_whole (self->axis.n);
  figure->start_item = pd_total_axis_search (&self->axis, self->sums[0]->median);
  return panel;
}

static void
draw_curve (const PdHistogram *self, PdPanel *panel, guint roll, PdRange items,
            const PdSeries *series)
{
  const GArray *curve = self->curves[roll];

  /* Curves are not shaded if the shading would mostly overlap. */
  gboolean shaded =
      self->n == 1 || (self->n == 2 && self->counting == PD_COUNT_EXACTLY && !self->logarithmic);
  PdLine *line = shaded ? pd_line_new (panel, series) : pd_line_new_unshaded (panel, series);

  /* A partial curve starts and ends at the exact values of its first and last items. */
  if (items.low > 0)
    pd_line_add (line, pd_total_axis_place (&self->axis, items.low),
                 find_height (self, pd_histogram_get_value (self, roll, items.low)), PD_NO_ITEM);

  for (guint i = 0; i < curve->len; i++) {
    PdHistogramPoint point = g_array_index (curve, PdHistogramPoint, i);
    double height = find_height (self, point.value);

    if (point.item >= items.low && point.item <= items.high)
      pd_line_add (line, pd_total_axis_place (&self->axis, point.item), height,
                   height > 0 && measure_item (self, panel) < PIXELS_PER_HIT_AREA ? point.item
                                                                                  : PD_NO_ITEM);
  }

  if (items.high < self->axis.n - 1)
    pd_line_add (line, pd_total_axis_place (&self->axis, items.high),
                 find_height (self, pd_histogram_get_value (self, roll, items.high)), PD_NO_ITEM);
}

static char *
format_value (double percent)
{
  if (percent < 0.05)
    return g_strdup ("<0.1");
  if (percent >= 99.95 && percent < 100)
    return g_strdup (">99.9");
  return pd_format_double (percent, percent < 100, FALSE);
}

static void
draw_values (const PdHistogram *self, PdPanel *panel, guint roll, PdRange items, double offset)
{
  PdText *text = pd_text_new (panel, &(PdTextStyle){ 11.5, .dy = -VALUE_HEIGHT / 2.0 });

  for (gint64 item = items.low; item <= items.high; item++) {
    double percent = pd_histogram_get_value (self, roll, item);

    if (percent > 0)
      pd_text_take (text, pd_total_axis_place (&self->axis, item) + offset, percent,
                    PD_PAINT (FOREGROUND), format_value (percent));
  }
}

void
pd_histogram_draw (const PdHistogram *self, PdPanel *panel, guint roll, PdRange items,
                   const PdSeries *series)
{
  PdBarStyle style = get_bar_style (self, panel, roll);

  if (items.low > items.high)
    return;

  if (!has_bars (self, panel) && items.low < items.high) {
    draw_curve (self, panel, roll, items, series);
    return;
  }

  /* A single total between two curves, such as a tie, is drawn as a thin bar. */
  if (!has_bars (self, panel))
    style.width = self->axis.pitch * MAX (2, PIXELS_PER_HIT_AREA / measure_item (self, panel));

  PdBars *bars = pd_bars_new (panel, series, &style);

  for (gint64 item = items.low; item <= items.high; item++)
    pd_bars_add (bars, pd_total_axis_place (&self->axis, item),
                 find_height (self, pd_histogram_get_value (self, roll, item)), item);
  if (fits_values (self, measure_item (self, panel)))
    draw_values (self, panel, roll, items, style.offset);
}

gboolean
pd_histogram_needs_numbers (const PdHistogram *self, const PdPanel *panel)
{
  return self->n > 2 && !has_bars (self, panel);
}

void
pd_histogram_draw_numbers (const PdHistogram *self, PdPanel *panel)
{
  for (guint i = 0; i < self->n; i++) {
    /* Each badge is at a different quantile, in case the curves coincide. */
    gint64 total = pd_prefix_sums_find_quantile (self->sums[i], 0.15 + 0.7 * i / (self->n - 1));
    gint64 item = pd_total_axis_search (&self->axis, total);

    pd_dice_figure_add_badge (panel, pd_total_axis_place (&self->axis, item),
                              find_height (self, pd_histogram_get_value (self, i, item)), i);
  }
}

static PdRange
get_dot_items (const PdHistogram *self, gint64 first)
{
  return (PdRange){ first, MIN (first + self->items_per_dot, self->axis.n) - 1 };
}

/* Returns: the simulated value to compare with the curve over @items, or NAN if there is no dot */
static double
find_dot_value (const PdHistogram *self, guint roll, PdRange items)
{
  const PdTotalAxis *axis = &self->axis;
  PdRange totals = { pd_total_axis_get (axis, items.low), pd_total_axis_get (axis, items.high) };
  PdIndices found = pd_prefix_sums_find (self->sums[roll], totals);
  gsize possible = found.end - found.first;

  if (possible == 0)
    return NAN;
  if (self->counting != PD_COUNT_EXACTLY) {
    totals = pd_range_at (self->counting, pd_total_axis_get (axis, (items.low + items.high) / 2));
    possible = 1;
  }

  guint64 seen = pd_dice_simulation_count (self->simulation, roll, totals.low, totals.high);

  if (seen == 0)
    return NAN;

  double percent = 100.0 * seen / self->simulation->rolls / possible;

  return self->logarithmic ? log10 (percent) : percent;
}

PdHistogram
pd_histogram_with_dots (const PdHistogram *self, const PdDiceSimulation *simulation, double width)
{
  PdHistogram copy = *self;
  double item_width = MAX (width - MIN_AXIS_PIXELS, 1) / self->axis.n;

  copy.simulation = simulation;
  copy.items_per_dot =
      fits_bars (self, item_width) ? 1 : (gint64) ceil (PIXELS_PER_DOT / item_width);

  for (guint roll = 0; simulation != NULL && roll < self->n; roll++) {
    for (gint64 first = 0; first < self->axis.n; first += copy.items_per_dot) {
      double value = find_dot_value (&copy, roll, get_dot_items (&copy, first));

      /* Both functions ignore a NAN. */
      copy.highest = fmax (copy.highest, value);
      copy.lowest = fmin (copy.lowest, floor (value));
    }
  }

  return copy;
}

void
pd_histogram_draw_dots (const PdHistogram *self, PdPanel *panel)
{
  const PdTotalAxis *axis = &self->axis;
  PdShapes *dots = pd_shapes_new (panel, 0);
  gboolean on_bars = has_bars (self, panel);

  for (guint roll = 0; roll < self->n; roll++) {
    PdBarStyle bar = get_bar_style (self, panel, roll);
    double radius =
        on_bars ? CLAMP (bar.width / axis->pitch * measure_item (self, panel) / 3, 1.5, 4) : 2.5;

    for (gint64 first = 0; first < axis->n; first += self->items_per_dot) {
      PdRange items = get_dot_items (self, first);
      double value = find_dot_value (self, roll, items);
      double x = pd_total_axis_place (axis, (items.low + items.high) / 2.0);

      if (!isnan (value))
        pd_shapes_add_dot (dots, x + (on_bars ? bar.offset : 0), find_height (self, value), radius,
                           on_bars ? PD_PAINT (FOREGROUND) : PD_PAINT (SERIES, roll));
    }
  }
}
