/* The best gold for every crew, as a step chart. Item k is stair k. The stairs are computed for the
 * open mines, and the chart adds the gold and workers of the musts. */

#include "mines/analysis/pd-best-plans.h"
#include "mines/analysis/pd-staircase.h"
#include "mines/pd-limit-words.h"
#include "mines/pd-mines-views.h"
#include "mines/pd-wording.h"
#include "pd-decimal.h"
#include "pd-step-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_SECONDS 60
#define EFFORT (PD_FULL_EFFORT / 2)
#define MAX_CSV_ROWS 1000000

typedef struct {
  const PdScene *scene;
  const PdStaircase *staircase;
  const PdMusts *musts;
  const PdPlan *plan;
  const PdPanel *panel;
} Chart;

static gboolean
check (const PdAnswer *answer, const PdViewState *state, GError **error)
{
  if (((const PdMinesResult *) answer->result)->stop == PD_STOP_NONE)
    return TRUE;

  g_set_error_literal (error, PD_ERROR, PD_ERROR_TOO_LARGE,
                       _ ("This chart needs a plan that is proved best."));
  return FALSE;
}

static const PdView *
choose_subview (const PdAnswer *answer, const PdViewState *state)
{
  return pd_mines_result_is_plain (answer->result) ? &pd_staircase_view : &pd_curve_view;
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  const PdMinesResult *result = answer->result;
  g_autoptr (PdOptions) options = pd_options_new ();

  pd_options_set_time_limit (options, MAX_SECONDS);

  PdSolveMonitor monitor =
      pd_solve_monitor_start (options, work->cancellable, work->progress, work->user_data);

  return pd_staircase_new (result->open_plan, EFFORT, &monitor, error);
}

static PdStair
with_musts (const Chart *chart, PdStair stair)
{
  return (PdStair){ MIN (stair.workers, G_MAXINT64 - chart->musts->workers) + chart->musts->workers,
                    stair.gold + chart->musts->gold };
}

static PdStair
get_stair (const Chart *chart, gint64 item)
{
  return with_musts (chart, g_array_index (chart->staircase->stairs, PdStair, item));
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const Chart *chart = figure->data;
  g_auto (PdWording) wording = pd_wording_of (chart->scene->answer);
  PdStair stair = get_stair (chart, item);
  gint64 change = stair.gold - chart->plan->gold;

  /* Translators: "With 11 workers, the best is 1,050 gold" */
  highlight->lead =
      g_strdup_printf (_ ("With %s, the best is %s"), pd_wording_need (&wording, stair.workers),
                       pd_wording_gold (&wording, stair.gold));
  pd_step_chart_explain (chart->scene, chart->panel, stair.workers, stair.gold, change,
                         pd_wording_gold (&wording, ABS (change)), highlight);
}

static void
set_crew (const PdFigure *figure, gint64 item, PdEdit *edit)
{
  const Chart *chart = figure->data;
  g_autofree char *crew =
      pd_decimal_format (get_stair (chart, item).workers, chart->plan->mines->needs.places);

  pd_document_set_field (&edit->document, PD_TOPIC_MINES, PD_MINES_CREW, crew);
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const Chart *chart = figure->data;
  const PdMines *mines = chart->plan->mines;
  g_auto (PdWording) wording = pd_wording_of (chart->scene->answer);
  gint64 stride = (figure->across.total - 1) / MAX_CSV_ROWS + 1;

  pd_data_table_add_header (table, pd_wording_need_title (&wording),
                            pd_wording_gold_title (&wording), NULL);
  for (gint64 i = 0; i < figure->across.total; i += stride) {
    pd_data_table_take_number (
        table, pd_decimal_format (get_stair (chart, i).workers, mines->needs.places));
    pd_data_table_take_number (table,
                               pd_decimal_format (get_stair (chart, i).gold, mines->gold.places));
  }

  if (chart->staircase->is_sampled || stride > 1)
    table->omitted = g_strdup (_ ("There are too many steps to list, so these are samples"));
}

static void
add_ticks (PdAxis *axis, double parts, PdWording *wording,
           const char *(*format) (PdWording *, gint64))
{
  double step = MAX (pd_axis_round_step (axis->end - axis->start, parts), 1);

  for (gint64 i = (gint64) ceil (axis->start / step); i * step <= MIN (axis->end, 9e18); i++)
    pd_axis_add_tick (axis, i * step, g_strdup (format (wording, i * (gint64) step)));
}

static PdPanel *
add_axes (PdFigure *figure, PdRect area, PdWording *wording)
{
  const Chart *chart = figure->data;
  PdStair first = get_stair (chart, 0);
  PdStair last = with_musts (chart, (PdStair){ chart->staircase->reach });
  gint64 most = MAX (get_stair (chart, figure->across.total - 1).gold, 1);
  double x_parts, y_parts;
  PdPanel *panel =
      pd_step_chart_add_panel (figure, area, pd_wording_need_number (wording, last.workers),
                               pd_wording_gold_number (wording, most), &x_parts, &y_parts);

  pd_panel_set_ranges (panel, first.workers,
                       MAX (last.workers, nextafter (first.workers, INFINITY)), MIN (first.gold, 0),
                       1.04 * most);
  add_ticks (&panel->x, x_parts, wording, pd_wording_need_number);
  add_ticks (&panel->y, y_parts, wording, pd_wording_gold_number);
  panel->x.title = g_strdup (pd_wording_need_title (wording));
  panel->y.title = g_strdup (pd_wording_gold_title (wording));
  return panel;
}

/* At most one stair for each pixel: the last, which is the highest. */
static void
add_stairs (const PdFigure *figure, PdPanel *panel)
{
  const Chart *chart = figure->data;
  PdLine *line = pd_line_new (panel, &(PdSeries){ .paint = PD_STEP_PAINT });
  PdShapes *dots = pd_shapes_new (panel, 1);
  PdHitAreas *hit_areas = pd_hit_areas_new (panel);
  double pixel = (panel->x.end - panel->x.start) / panel->frame.width;
  double reach = panel->x.end - chart->musts->workers;
  double left = panel->x.start;

  for (gint64 item = 0; item < figure->across.total;) {
    PdStair stair = get_stair (chart, item);
    double beyond = MIN (stair.workers - chart->musts->workers + pixel, MIN (reach, 9e18));
    gint64 next = MAX (item + 1, pd_staircase_find (chart->staircase, (gint64) beyond));
    double end = next < figure->across.total ? get_stair (chart, next).workers : panel->x.end;

    /* A stair's hit area starts a little before its corner. */
    double right =
        next < figure->across.total ? MAX (end - 8 * pixel, (stair.workers + end) / 2) : end;

    pd_line_add (line, stair.workers, stair.gold, PD_NO_ITEM);
    if (!chart->staircase->is_sampled)
      pd_line_add (line, end, stair.gold, PD_NO_ITEM);
    if (figure->across.total <= PD_STEP_MAX_DOTS)
      pd_shapes_add_dot (dots, stair.workers, stair.gold, 3.5, PD_STEP_PAINT);
    pd_hit_areas_add (hit_areas,
                      (PdRect){ left, panel->y.start, right - left, panel->y.end - panel->y.start },
                      item);
    left = right;
    item = next;
  }
}

static void
describe (PdFigure *figure, PdWording *wording)
{
  const Chart *chart = figure->data;
  PdStair next = with_musts (chart, chart->staircase->next);
  gint64 enough = get_stair (chart, figure->start_item).workers;

  if (chart->staircase->next.workers == 0)
    figure->lead = g_strdup (_ ("A higher limit would gain nothing"));
  else
    /* Translators: "The smallest rise that helps is 1 worker, which gains 150 gold" */
    figure->lead =
        g_strdup_printf (_ ("The smallest rise that helps is %s, which gains %s"),
                         pd_wording_need (wording, next.workers - chart->plan->mines->crew),
                         pd_wording_gold (wording, next.gold - chart->plan->gold));

  const char *fact = _ ("Each step is a better plan that comes within reach.");

  if (chart->staircase->is_sampled)
    fact = _ ("The steps are too many, so the line joins exact samples.");
  else if (enough < chart->plan->mines->crew)
    fact = pd_wording_printf (wording, _ ("Just %s would do as well as now."),
                              pd_wording_need (wording, enough));
  figure->explanation =
      pd_scene_dup_with_hint (chart->scene, fact, _ ("Click a point to make it the limit."));
}

/* Drops the unit from a title such as "Cost (€)". It would not fit in a tab, and the axes show
 * it. */
static const char *
drop_unit (PdWording *wording, const char *title)
{
  const char *bracket = strstr (title, " (");

  if (bracket == NULL)
    bracket = strstr (title, "（");
  return bracket == NULL || bracket == title
             ? title
             : pd_wording_keep (wording, g_strndup (title, bracket - title));
}

static char *
dup_title (const PdAnswer *answer)
{
  g_auto (PdWording) wording = pd_wording_of (answer);
  const PdProblem *problem = answer->problem;
  g_autofree char *gold =
      pd_column_dup_label (problem, pd_mines_get_column (problem, PD_MINES_GOLD_COLUMN));
  g_autofree char *need = pd_limit_list_count (problem) == 1
                              ? pd_column_dup_label (problem, pd_limit_list_get (problem, 0).sum)
                              : g_strdup (C_ ("condition", "Limit"));

  /* Translators: a tab's title, such as "Gold by Workers". */
  return g_strdup_printf (_ ("%s by %s"), drop_unit (&wording, gold), drop_unit (&wording, need));
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  const PdMinesResult *result = scene->answer->result;
  const PdStaircase *staircase = scene->prepared->data;
  g_auto (PdWording) wording = pd_wording_of (scene->answer);
  Chart *chart = figure->data;

  *chart = (Chart){ scene, staircase, result->musts, result->plan };
  figure->across = pd_visible_range_whole (staircase->stairs->len);
  figure->start_item = pd_staircase_find (staircase, result->musts->open->crew);

  PdPanel *panel = add_axes (figure, scene->area, &wording);

  chart->panel = panel;
  add_stairs (figure, panel);
  pd_step_chart_mark_now (panel, result->mines->crew, result->plan->gold,
                          /* Translators: "Now: 10 workers, 900 gold" */
                          g_strdup_printf (_ ("Now: %s, %s"),
                                           pd_wording_need (&wording, result->mines->crew),
                                           pd_wording_gold (&wording, result->plan->gold)));
  describe (figure, &wording);
}

const PdView pd_staircase_view = {
  .id = "gold-by-workers",
  .title = N_ ("Gold by Workers"),
  .options = (const PdViewOption *const[]){ &pd_curve_limit_option, NULL },
  .has_explanation = TRUE,
  .applies = pd_mines_answer_has_plan,
  .check = check,
  .choose_subview = choose_subview,
  .prepare = prepare,
  .free_prepared = (GDestroyNotify) pd_staircase_free,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.click = pd_figure_click_to_apply,
  .figure.data_size = sizeof (Chart),
  .apply = set_crew,
  .dup_title = dup_title,
};
