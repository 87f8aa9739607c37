/* The best gold for every number of one limit, for a problem that is not plain. Item k is point k
 * of the curve. pd-staircase-view.c has the view that shows it. */

#include "mines/pd-limit-words.h"
#include "mines/pd-reversal.h"
#include "mines/pd-wording.h"
#include "mines/why/pd-why.h"
#include "pd-step-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#define EFFORT 120

typedef struct {
  const PdScene *scene;
  const PdLimitCurve *curve;
  const PdPortfolioPlan *plan;
  guint index;
  const PdLimit *limit;
  const PdPanel *panel;
} Chart;

static GStrv
list_limits (const PdAnswer *answer)
{
  guint n = pd_limit_list_count (answer->problem);
  GStrv titles = g_new0 (char *, n + 1);

  for (guint i = 0; i < n; i++)
    titles[i] = pd_limit_row_dup_subject (answer->problem, pd_limit_list_get (answer->problem, i));
  return titles;
}

static gboolean
has_several_limits (const PdAnswer *answer, const PdViewState *state)
{
  return ((const PdMinesResult *) answer->result)->n_limits > 1;
}

const PdViewOption pd_curve_limit_option = { "limit",
                                             .control = PD_CONTROL_LIST,
                                             .title = N_ ("Vary"),
                                             .least = 1,
                                             .most = PD_MAX_LIMITS,
                                             .initial = 1,
                                             .list_titles = list_limits,
                                             .applies = has_several_limits,
                                             .affects_prepare = TRUE,
                                             .resets_position = TRUE };

static guint
get_limit_index (const PdAnswer *answer, const PdViewState *state)
{
  guint64 index = pd_view_option_get (&pd_curve_limit_option, state) - 1;

  return index < ((const PdMinesResult *) answer->result)->n_limits ? (guint) index : 0;
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  PdOptions options;
  PdSolveMonitor monitor = pd_analysis_monitor_start (work, &options);

  return pd_limit_curve_new (((const PdMinesResult *) answer->result)->portfolio_plan,
                             get_limit_index (answer, state), EFFORT, &monitor, error);
}

static PdCurvePoint
get_point (const Chart *chart, gint64 item)
{
  return g_array_index (chart->curve->points, PdCurvePoint, item);
}

static double
to_x (const Chart *chart, PdAmount number)
{
  return pd_amount_to_double (number, chart->limit->places);
}

static double
to_y (const Chart *chart, PdAmount gold)
{
  return pd_amount_to_double (gold, chart->plan->portfolio->places);
}

static char *
format_number (const Chart *chart, PdAmount number)
{
  const PdProblem *problem = chart->scene->answer->problem;
  g_autofree char *exact = pd_amount_format (number, chart->limit->places);

  return pd_column_format_amount (problem, pd_limit_list_get (problem, chart->index).sum, exact);
}

static char *
format_gold (const Chart *chart, PdAmount gold)
{
  const PdProblem *problem = chart->scene->answer->problem;
  g_autofree char *exact = pd_amount_format (gold, chart->plan->portfolio->places);

  return pd_column_format_amount (problem, pd_mines_get_column (problem, PD_MINES_GOLD_COLUMN),
                                  exact);
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const Chart *chart = figure->data;
  PdCurvePoint point = get_point (chart, item);
  PdAmount change = point.gold - chart->plan->gold;
  g_autofree char *number = format_number (chart, point.number);
  g_autofree char *gold = format_gold (chart, point.gold);
  g_autofree char *amount = format_gold (chart, ABS (change));

  highlight->lead = g_strdup_printf (_ ("With the limit at %s, the best is %s"), number, gold);
  pd_step_chart_explain (chart->scene, chart->panel, to_x (chart, point.number),
                         to_y (chart, point.gold), (double) change, amount, highlight);
}

static void
set_limit (const PdFigure *figure, gint64 item, PdEdit *edit)
{
  const Chart *chart = figure->data;
  g_autoptr (PdProblem) problem =
      pd_problem_ref (pd_document_get_problem (edit->document, PD_TOPIC_MINES));
  g_autofree char *number = pd_amount_format (get_point (chart, item).number, chart->limit->places);
  PdLimitRow limit = pd_limit_list_get (problem, chart->index);

  limit.amount = number;
  pd_limit_list_set (&problem, chart->index, limit);
  pd_document_set_problem (&edit->document, problem);
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const Chart *chart = figure->data;

  pd_data_table_add_header (table, chart->panel->x.title, chart->panel->y.title, NULL);
  for (gint64 i = 0; i < figure->across.total; i++) {
    PdCurvePoint point = get_point (chart, i);

    pd_data_table_take_number (table, pd_amount_format (point.number, chart->limit->places));
    pd_data_table_take_number (table,
                               pd_amount_format (point.gold, chart->plan->portfolio->places));
  }

  if (chart->curve->is_sampled)
    table->omitted = g_strdup (_ ("There are too many steps to list, so these are samples"));
}

static void
add_ticks (const Chart *chart, PdAxis *axis, double parts, int places,
           char *(*format) (const Chart *, PdAmount))
{
  double scale = pow (10, places);
  double step = MAX (pd_axis_round_step ((axis->end - axis->start) * scale, parts), 1);

  /* Only the leading digit of the step is exact as a double. */
  int zeros = (int) floor (log10 (step) + 1e-9);
  PdAmount exact_step = llround (step / pow (10, zeros));
  PdAmount first = (PdAmount) ceil (axis->start * scale / step);

  while (zeros-- > 0)
    exact_step *= 10;
  for (PdAmount i = first; i <= first + (int) parts && (double) i * step <= axis->end * scale; i++)
    pd_axis_add_tick (axis, (double) i * step / scale, format (chart, i * exact_step));
}

/* The axis spends little room on the numbers that are too small for any plan. */
static PdAmount
find_start (const Chart *chart)
{
  PdAmount first = get_point (chart, 0).number;

  if (chart->limit->relation == PD_LIMIT_AT_LEAST)
    return chart->curve->from;
  return MAX (chart->curve->from, first - (chart->curve->to - first) / 20 - 1);
}

static PdPanel *
add_axes (PdFigure *figure, PdRect area)
{
  const Chart *chart = figure->data;
  const PdProblem *problem = chart->scene->answer->problem;
  PdAmount least = chart->plan->gold, most = least;

  for (gint64 i = 0; i < figure->across.total; i++) {
    least = MIN (least, get_point (chart, i).gold);
    most = MAX (most, get_point (chart, i).gold);
  }

  g_autofree char *widest_gold = format_gold (chart, MAX (most, -least));
  g_autofree char *widest_number = format_number (chart, chart->curve->to);
  g_auto (GStrv) titles = list_limits (chart->scene->answer);
  double x_parts, y_parts;
  double from = to_x (chart, find_start (chart)), to = to_x (chart, chart->curve->to);
  double unit = MAX (to_y (chart, 1), 1e-9 * fabs (to_y (chart, most)));
  double spare = MAX (0.08 * to_y (chart, most - least), unit);
  PdPanel *panel =
      pd_step_chart_add_panel (figure, area, widest_number, widest_gold, &x_parts, &y_parts);

  pd_panel_set_ranges (panel, from, MAX (to, from + MAX (to_x (chart, 1), 1e-9 * fabs (from))),
                       least >= 0 ? MAX (to_y (chart, least) - spare, 0)
                                  : to_y (chart, least) - spare,
                       to_y (chart, most) + spare);
  add_ticks (chart, &panel->x, x_parts, chart->limit->places, format_number);
  add_ticks (chart, &panel->y, y_parts, chart->plan->portfolio->places, format_gold);
  panel->x.title = g_strdup (titles[chart->index]);
  panel->y.title =
      pd_column_dup_label (problem, pd_mines_get_column (problem, PD_MINES_GOLD_COLUMN));
  return panel;
}

/* A point's gold holds on the side where the limit is looser. An exact limit has only the points.
 */
static void
add_steps (const PdFigure *figure, PdPanel *panel)
{
  const Chart *chart = figure->data;
  PdLimitRelation relation = chart->limit->relation;
  PdLine *line = pd_line_new_unshaded (panel, &(PdSeries){ .paint = PD_STEP_PAINT });
  PdShapes *dots = pd_shapes_new (panel, 1);
  PdHitAreas *hit_areas = pd_hit_areas_new (panel);
  gint64 n = figure->across.total;

  for (gint64 item = 0; item < n; item++) {
    double x = CLAMP (to_x (chart, get_point (chart, item).number), panel->x.start, panel->x.end);
    double y = to_y (chart, get_point (chart, item).gold);
    double before = item > 0 ? to_x (chart, get_point (chart, item - 1).number) : panel->x.start;
    double after = item + 1 < n ? to_x (chart, get_point (chart, item + 1).number) : panel->x.end;
    double left = item > 0 ? (before + x) / 2 : before,
           right = item + 1 < n ? (x + after) / 2 : after;

    if (relation == PD_LIMIT_AT_LEAST && (item == 0 || !chart->curve->is_sampled))
      pd_line_add (line, before, y, PD_NO_ITEM);
    if (relation != PD_LIMIT_EXACTLY)
      pd_line_add (line, x, y, PD_NO_ITEM);
    if (relation == PD_LIMIT_AT_MOST && (item + 1 == n || !chart->curve->is_sampled))
      pd_line_add (line, after, y, PD_NO_ITEM);
    if (n <= PD_STEP_MAX_DOTS || relation == PD_LIMIT_EXACTLY)
      pd_shapes_add_dot (dots, x, y, 3.5, PD_STEP_PAINT);
    pd_hit_areas_add (hit_areas,
                      (PdRect){ left, panel->y.start, right - left, panel->y.end - panel->y.start },
                      item);
  }
}

static void
describe (PdFigure *figure)
{
  const Chart *chart = figure->data;
  const char *fact = _ ("Each step is a better plan that comes within reach.");
  g_autofree char *limit = pd_limit_describe (chart->scene->answer->problem, chart->index);

  if (chart->curve->is_sampled)
    fact = chart->limit->relation == PD_LIMIT_EXACTLY
               ? _ ("The plans are too many, so the points are exact samples.")
               : _ ("The steps are too many, so the line joins exact samples.");
  else if (chart->limit->relation == PD_LIMIT_EXACTLY)
    fact = _ ("There is no plan between the points.");

  figure->lead = g_strdup_printf (_ ("Only “%s” moves, and the other limits stay"), limit);
  figure->explanation =
      pd_scene_dup_with_hint (chart->scene, fact, _ ("Click a point to make it the limit."));
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  const PdPortfolioPlan *plan = ((const PdMinesResult *) scene->answer->result)->portfolio_plan;
  guint index = get_limit_index (scene->answer, &scene->state);
  Chart *chart = figure->data;

  *chart = (Chart){ scene, scene->prepared->data, plan, index, &plan->portfolio->limits[index] };
  figure->across = pd_visible_range_whole (chart->curve->points->len);
  for (gint64 i = 0; i < figure->across.total; i++) {
    if (get_point (chart, i).number <= chart->limit->number)
      figure->start_item = i;
  }

  PdPanel *panel = add_axes (figure, scene->area);
  g_autofree char *gold = format_gold (chart, plan->gold);

  chart->panel = panel;
  add_steps (figure, panel);
  pd_step_chart_mark_now (panel, to_x (chart, chart->limit->number), to_y (chart, plan->gold),
                          g_strdup_printf (_ ("Now: %s"), gold));
  describe (figure);
}

const PdView pd_curve_view = {
  .prepare = prepare,
  .free_prepared = (GDestroyNotify) pd_limit_curve_free,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.click = pd_figure_click_to_apply,
  .figure.data_size = sizeof (Chart),
  .apply = set_limit,
};
