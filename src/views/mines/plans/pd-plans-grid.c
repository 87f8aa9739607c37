#include "pd-plans-grid.h"

#include "mines/pd-limit-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define HEADER_HEIGHT 60
#define USE_HEIGHT 18
#define MIN_ROW_HEIGHT 22
#define MAX_ROW_HEIGHT 46
#define MIN_NAME_WIDTH 110
#define MAX_NAME_WIDTH 300
#define MIN_PLAN_WIDTH 58
#define MAX_PLAN_WIDTH 120
#define MIN_BAR_HEIGHT 48
#define MAX_BAR_HEIGHT 280
#define TEXT_SIZE 13
#define PADDING 14
#define MIN_VISIBLE_PLANS 3
#define USUAL_PLANS 5
#define NAMES_MEASURED 200
#define PLANS_MEASURED 10

static const char *
get_title (const PdPlans *plans, guint amount, PdWording *wording)
{
  return pd_wording_keep (wording, pd_column_dup_label (wording->problem, plans->columns[amount]));
}

static const char *
format (const PdPlans *plans, guint amount, const char *exact, PdWording *wording)
{
  return pd_wording_keep (
      wording, pd_column_format_amount (wording->problem, plans->columns[amount], exact));
}

static const char *
format_mine (const PdPlans *plans, guint amount, gsize mine, PdWording *wording)
{
  g_autofree char *exact = pd_plans_dup_amount (plans, amount, mine);

  return format (plans, amount, exact, wording);
}

static const char *
format_total (const PdPlans *plans, guint amount, gint64 plan, PdWording *wording)
{
  return format (plans, amount, pd_plans_get (plans, plan)->totals[amount], wording);
}

/* With several limits, each plan's use of each has a line of the header, with a label. */
static guint
count_use_lines (const PdPlans *plans)
{
  return plans->n_amounts > 2 ? plans->n_amounts - 1 : 0;
}

static double
measure_header (const PdPlans *plans)
{
  return HEADER_HEIGHT + USE_HEIGHT * count_use_lines (plans);
}

static const char *
describe_use (const PdPlans *plans, guint amount, gint64 plan, PdWording *wording)
{
  const char *total = format_total (plans, amount, plan, wording);

  /* Translators: under a plan's gold, the workers that it needs. */
  return count_use_lines (plans) > 0 ? total : pd_wording_printf (wording, _ ("uses %s"), total);
}

/* Returns: the width of all that is left of the plans */
static double
measure_labels (const PdPlansGrid *grid)
{
  double width = grid->name_width + PADDING;

  for (guint amount = 0; amount < grid->n_amounts_shown; amount++)
    width += grid->amount_widths[amount];
  return width;
}

/* The columns left of the plans. @amounts has the text for each that is shown, or is NULL. */
static void
add_row_labels (const PdFigure *figure, PdPanel *panel, double y, PdTextStyle style, PdPaint paint,
                const char *name, const char *const *amounts)
{
  const PdPlansGrid *grid = figure->data;

  style.align = PD_ALIGN_LEFT;
  style.max_width = grid->name_width - 4;
  style.dx = -measure_labels (grid);
  pd_panel_add_label (panel, figure->across.first, y, style, paint, name);

  style.align = PD_ALIGN_RIGHT;
  style.dx += grid->name_width;
  for (guint amount = 0; amounts != NULL && amount < grid->n_amounts_shown; amount++) {
    style.max_width = grid->amount_widths[amount] - 4;
    style.dx += grid->amount_widths[amount];
    pd_panel_add_label (panel, figure->across.first, y, style, paint, amounts[amount]);
  }
}

static void
add_heading (const PdFigure *figure, PdPanel *panel, gint64 row, gsize heading, PdWording *wording)
{
  const PdPlansGrid *grid = figure->data;
  const PdPlans *plans = grid->plans;
  GStrv totals = heading == PD_DUG_HEADING ? pd_plans_get (plans, 0)->totals : plans->left_out;
  const char *amounts[PD_PLANS_MAX_AMOUNTS] = { NULL };
  const char *title;

  if (heading == PD_DISPUTED_HEADING)
    title = pd_wording_printf (wording, _ ("Plans disagree: %s"),
                               pd_wording_count (wording, grid->n_disputed));
  else if (heading == PD_DUG_HEADING)
    title = pd_wording_printf (wording, wording->renamed ? _ ("Chosen: %s") : _ ("Dug: %s"),
                               pd_wording_count (wording, plans->result->n_chosen));
  else
    title = pd_wording_printf (
        wording, _ ("Left: %s"),
        pd_wording_count (wording, plans->result->n_mines - plans->result->n_chosen));

  for (guint amount = 0; amount < grid->n_amounts_shown; amount++)
    amounts[amount] = format (plans, amount, totals[amount], wording);

  add_row_labels (figure, panel, row + 0.55, (PdTextStyle){ TEXT_SIZE, TRUE },
                  PD_PAINT (FOREGROUND), title, heading != PD_DISPUTED_HEADING ? amounts : NULL);
  pd_hit_areas_add (pd_hit_areas_new (panel), (PdRect){ figure->across.first, row, 1, 1 },
                    row * figure->across.total + figure->across.first);
}

static PdPaint
paint_plan (gint64 plan)
{
  return PD_PAINT (SEQUENTIAL, plan == 0 ? 0.8 : 0.45);
}

static void
add_mine (const PdFigure *figure, PdPanel *panel, gint64 row, gsize mine, PdWording *wording)
{
  const PdPlansGrid *grid = figure->data;
  const PdPlans *plans = grid->plans;
  PdMust must = pd_mine_get_must (wording->problem, mine);
  gint64 in_best = pd_mines_result_get_copies (plans->result, mine);
  const char *amounts[PD_PLANS_MAX_AMOUNTS] = { NULL };
  PdCells *cells = pd_cells_new (panel, 2, 4);
  PdText *marks = pd_text_new (
      panel,
      &(PdTextStyle){ TEXT_SIZE, .max_width = panel->frame.width / figure->across.shown - 4 });

  for (guint amount = 0; amount < grid->n_amounts_shown; amount++)
    amounts[amount] = format_mine (plans, amount, mine, wording);
  add_row_labels (figure, panel, row + 0.5, (PdTextStyle){ TEXT_SIZE }, PD_PAINT (FOREGROUND),
                  pd_wording_name (wording, mine), amounts);

  for (gint64 plan = figure->across.first; pd_visible_range_shows (figure->across, plan); plan++) {
    gint64 copies = pd_plans_get_copies (plans, plan, mine);
    gboolean digs = copies > 0;
    PdPaint paint = digs ? paint_plan (plan) : PD_PAINT (FAINT_FILL);
    const char *mark = digs ? "✓" : "";

    if (copies > 1 || (digs && in_best > 1))
      mark = pd_wording_printf (wording, "%s ×", pd_wording_count (wording, copies));
    else if (must != PD_MUST_NOTHING)
      mark = digs ? _ ("must") : _ ("must not");
    else if (copies != in_best)
      mark = digs ? _ ("added") : _ ("dropped");

    pd_cells_add (cells, (PdRect){ plan, row, 1, 1 }, paint, row * figure->across.total + plan);
    pd_text_add (marks, plan + 0.5, row + 0.5, digs ? pd_paint_contrasting (paint) : PD_PAINT (DIM),
                 mark);
  }
}

static void
add_header (const PdFigure *figure, PdPanel *panel, PdWording *wording)
{
  const PdPlansGrid *grid = figure->data;
  const PdPlans *plans = grid->plans;
  const char *titles[PD_PLANS_MAX_AMOUNTS] = { NULL };
  double width = panel->frame.width / figure->across.shown - 4;
  double dy = -measure_header (plans);
  PdText *names = pd_text_new (panel, &(PdTextStyle){ 12.5, .max_width = width, .dy = dy + 10 });
  PdText *golds =
      pd_text_new (panel, &(PdTextStyle){ 15, TRUE, .max_width = width, .dy = dy + 29 });
  double top = figure->down.first;

  for (guint amount = 0; amount < plans->n_amounts; amount++)
    titles[amount] = get_title (plans, amount, wording);
  add_row_labels (figure, panel, top, (PdTextStyle){ 12.5, .dy = -12 }, PD_PAINT (DIM), _ ("Name"),
                  titles);

  for (gint64 plan = figure->across.first; pd_visible_range_shows (figure->across, plan); plan++) {
    pd_text_add (names, plan + 0.5, top, PD_PAINT (DIM), pd_plans_name (plans, plan, wording));
    pd_text_add (golds, plan + 0.5, top, PD_PAINT (FOREGROUND),
                 format_total (plans, PD_PLANS_GOLD, plan, wording));
  }

  for (guint amount = PD_PLANS_NEED; amount < plans->n_amounts; amount++) {
    double line = dy + 30 + USE_HEIGHT * amount;
    PdText *uses = pd_text_new (panel, &(PdTextStyle){ 12, .max_width = width, .dy = line });

    for (gint64 plan = figure->across.first; pd_visible_range_shows (figure->across, plan); plan++)
      pd_text_add (uses, plan + 0.5, top, PD_PAINT (DIM),
                   describe_use (plans, amount, plan, wording));
    if (count_use_lines (plans) > 0)
      pd_panel_add_label (panel, figure->across.first, top,
                          (PdTextStyle){ 12, FALSE, PD_ALIGN_RIGHT, measure_labels (grid) - PADDING,
                                         .dx = -PADDING, .dy = line },
                          PD_PAINT (DIM),
                          pd_wording_printf (wording, _ ("%s used"), titles[amount]));
  }
}

static double
measure_column (const PdPlans *plans, guint amount, PdRect area, PdWording *wording)
{
  double title = pd_text_estimate_width (get_title (plans, amount, wording), 12.5);
  double widest = MAX (
      pd_text_estimate_width (format_total (plans, amount, 0, wording), TEXT_SIZE),
      pd_text_estimate_width (format (plans, amount, plans->left_out[amount], wording), TEXT_SIZE));

  for (gsize i = 0; i < MIN (plans->result->n_mines, NAMES_MEASURED); i++)
    widest =
        MAX (widest, pd_text_estimate_width (format_mine (plans, amount, i, wording), TEXT_SIZE));
  return MIN (ceil (MAX (MIN (title, MIN (90, area.width / 9)), 1.08 * widest)) + PADDING,
              area.width / 5);
}

/* Returns: the least width of a plan's column, judged by the first few */
static double
measure_plan (const PdPlans *plans, PdWording *wording)
{
  double least = MIN_PLAN_WIDTH;

  for (guint plan = 0; plan < MIN (plans->ranked->len, PLANS_MEASURED); plan++) {
    double gold = pd_text_estimate_width (format_total (plans, PD_PLANS_GOLD, plan, wording), 15);

    least = MAX (least, 1.1 * gold + 8);
    for (guint amount = PD_PLANS_NEED; amount < plans->n_amounts; amount++) {
      double use = pd_text_estimate_width (describe_use (plans, amount, plan, wording), 12);

      least = MAX (least, PD_TEXT_MIN_SCALE * use + PADDING);
    }
  }

  return least;
}

static double
get_gold (const PdPlans *plans, gint64 plan)
{
  return g_ascii_strtod (pd_plans_get (plans, plan)->totals[PD_PLANS_GOLD], NULL);
}

/* If space is short, the columns of amounts go. The list shows those too, but only this view
 * compares the plans. @plan_width is the least that a plan needs. */
static void
choose_columns (PdPlansGrid *grid, double plan_width, PdWording *wording)
{
  const PdPlans *plans = grid->plans;
  PdRect area = grid->scene->area;
  double wanted = MIN_NAME_WIDTH;

  for (gsize i = 0; i < MIN (plans->result->n_mines, NAMES_MEASURED); i++)
    wanted =
        MAX (wanted, pd_text_estimate_width (pd_wording_name (wording, i), TEXT_SIZE) + PADDING);
  grid->name_width = ceil (MIN (wanted, MIN (MAX_NAME_WIDTH, area.width / 3.5)));
  grid->n_amounts_shown = plans->n_amounts;
  for (guint amount = 0; amount < plans->n_amounts; amount++)
    grid->amount_widths[amount] = measure_column (plans, amount, area, wording);

  if (count_use_lines (plans) > 0 &&
      measure_labels (grid) + MIN (plans->ranked->len, USUAL_PLANS) * plan_width > area.width)
    grid->n_amounts_shown = 1;

  if (!grid->scene->is_export &&
      measure_labels (grid) + MIN (plans->ranked->len, MIN_VISIBLE_PLANS) * plan_width >
          area.width) {
    grid->name_width =
        MIN (wanted, MAX (grid->name_width, area.width - PADDING - MIN_VISIBLE_PLANS * plan_width));
    grid->n_amounts_shown = 0;
  }
}

static PdPanel *
lay_out (PdFigure *figure, const PdScene *scene, PdWording *wording)
{
  PdPlansGrid *grid = figure->data;
  const PdPlans *plans = grid->plans;
  PdRect area = scene->area;
  gint64 n_plans = plans->ranked->len;
  gint64 n_rows = grid->rows->len;
  double least = measure_plan (plans, wording);

  choose_columns (grid, least, wording);

  double left = measure_labels (grid);
  double free_width = MAX (area.width - left, 1);
  double free_height = area.height - measure_header (plans);

  figure->across = pd_scene_fit_columns (scene, n_plans, free_width / least, 0);
  figure->down = pd_scene_fit_rows (scene, n_rows, free_height / MIN_ROW_HEIGHT, 0);
  figure->missing_width = MAX (0, least * n_plans - free_width);
  figure->missing_height = MAX (0, (double) MIN_ROW_HEIGHT * n_rows - free_height);

  double width =
      MAX (floor (MIN (free_width / figure->across.shown, MAX (MAX_PLAN_WIDTH, least))), 1) *
      figure->across.shown;
  double height =
      floor (MIN (free_height / figure->down.shown, MAX_ROW_HEIGHT)) * figure->down.shown;
  double spare = free_height - height;

  if (spare - PADDING >= MIN_BAR_HEIGHT && get_gold (plans, 0) > 0)
    grid->bar_height = floor (MIN (spare - PADDING, MAX_BAR_HEIGHT));

  double top = measure_header (plans) + grid->bar_height + MIN (spare - grid->bar_height, 24) / 2;
  PdPanel *panel =
      pd_figure_add_panel (figure, (PdRect){ floor (area.x + left + (free_width - width) / 2),
                                             floor (area.y + top), width, height });

  pd_panel_set_visible_ranges (panel, figure->across, figure->down);
  return panel;
}

/* Pointing at a mine's name or numbers hits its first visible cell. */
static void
add_label_hit_areas (PdFigure *figure, const PdPanel *plans)
{
  const PdPlansGrid *grid = figure->data;
  double width = measure_labels (grid);
  PdPanel *panel = pd_figure_add_panel (
      figure, (PdRect){ plans->frame.x - width, plans->frame.y, width, plans->frame.height });
  PdHitAreas *hit_areas = pd_hit_areas_new (panel);

  pd_panel_set_ranges (panel, 0, 1, figure->down.first + figure->down.shown, figure->down.first);
  for (gint64 row = figure->down.first; pd_visible_range_shows (figure->down, row); row++)
    pd_hit_areas_add (hit_areas, (PdRect){ 0, row, 1, 1 },
                      row * figure->across.total + figure->across.first);
}

/* Each plan's gold, from zero. One that loses gold has no bar. */
static void
add_bars (PdFigure *figure, const PdPanel *below)
{
  const PdPlansGrid *grid = figure->data;
  const PdPlans *plans = grid->plans;
  PdPanel *panel = pd_figure_add_panel (
      figure,
      (PdRect){ below->frame.x, below->frame.y - measure_header (plans) - 2 - grid->bar_height,
                below->frame.width, grid->bar_height });
  PdCells *bars = pd_cells_new (panel, 0, 4);
  double most = MAX (get_gold (plans, 0), get_gold (plans, plans->n_ranked - 1));

  pd_panel_set_ranges (panel, figure->across.first, figure->across.first + figure->across.shown, 0,
                       1);
  for (gint64 plan = figure->across.first; pd_visible_range_shows (figure->across, plan); plan++) {
    double share = get_gold (plans, plan) / most;

    if (share > 0)
      pd_cells_add (bars, (PdRect){ plan + 0.2, 0, 0.6, MIN (share, 1) }, paint_plan (plan),
                    figure->down.first * figure->across.total + plan);
  }
}

void
pd_plans_grid_build (PdFigure *figure, PdWording *wording)
{
  PdPlansGrid *grid = figure->data;
  PdPanel *panel = lay_out (figure, grid->scene, wording);

  grid->panel = panel;
  figure->start_item = figure->down.first * figure->across.total + figure->across.first;
  add_header (figure, panel, wording);
  for (gint64 row = figure->down.first; pd_visible_range_shows (figure->down, row); row++) {
    gsize mine = g_array_index (grid->rows, gsize, row);

    if (mine >= PD_LEFT_HEADING)
      add_heading (figure, panel, row, mine, wording);
    else
      add_mine (figure, panel, row, mine, wording);
  }

  add_label_hit_areas (figure, panel);
  if (grid->bar_height > 0)
    add_bars (figure, panel);
}
