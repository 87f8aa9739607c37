/* For plain totals: a box plot for each row of the table, with its mean, standard deviation and
 * quartiles beside it. The items are the rows. */

#include "pd-numbers.h"
#include "pd-outcomes-figure.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_ROW 22
#define MAX_ROW 56
#define MAX_BOX 26
#define AXIS_HEIGHT 24
#define COLUMN_GAP 18
#define MAX_COLUMNS_SHARE 0.55

/* Beyond this, a double cannot hold every total, and the axis has no ticks. */
#define MAX_TICK 1e15

typedef enum {
  COLUMN_MEAN,
  COLUMN_DEVIATION,
  COLUMN_QUARTILES,
  N_COLUMNS,
} Column;

/* Maps totals to pixels. */
typedef struct {
  PdInterval totals;
  double x;
  double width;
} Scale;

static double
place (const Scale *scale, double total)
{
  return scale->x +
         scale->width * (total - scale->totals.low) / (scale->totals.high - scale->totals.low);
}

static char *
write_cell (const PdOutcomeTable *table, const PdOutcomeEntry *entry, Column column)
{
  char *quartiles = NULL;

  if (column == COLUMN_MEAN || entry->roll == NULL)
    return pd_outcome_table_format (table, entry, 0);
  if (column == COLUMN_DEVIATION)
    return pd_dice_format_number (entry->deviation);

  for (PdQuantile i = PD_QUANTILE_25; i <= PD_QUANTILE_75; i++)
    pd_summary_add (&quartiles, pd_format_integer (entry->quantiles[i]));
  return quartiles;
}

/* Adds the columns of numbers at the right of the panel. Returns: their width */
static double
add_columns (const PdFigure *figure, PdPanel *panel)
{
  const char *titles[N_COLUMNS] = { _ ("Mean"), _ ("Spread"), _ ("Quartiles") };
  const PdOutcomeTable *table = ((const PdDiceChart *) figure->data)->prepared;
  double right = panel->frame.x + panel->frame.width - 6, x = right;

  for (Column column = N_COLUMNS; column-- > 0;) {
    PdTextStyle style = { PD_OUTCOMES_TEXT_SIZE, column == COLUMN_MEAN, PD_ALIGN_RIGHT };
    double width = pd_text_estimate_width (titles[column], style.size);

    for (guint row = 0; row < table->n_rows; row++) {
      g_autofree char *text = write_cell (table, pd_outcome_table_get (table, row, 0), column);

      width = MAX (width, 1.05 * pd_text_estimate_width (text, style.size));
    }

    style.max_width = MIN (width, MAX_COLUMNS_SHARE * panel->frame.width *
                                      (column == COLUMN_QUARTILES ? 0.5 : 0.25));
    for (gint64 row = figure->down.first; row < figure->down.first + figure->down.shown; row++) {
      PdRect rect = pd_outcomes_figure_get_row (figure, row);

      pd_panel_take_label (panel, x, rect.y + rect.height / 2, style, PD_PAINT (FOREGROUND),
                           write_cell (table, pd_outcome_table_get (table, row, 0), column));
    }

    style.bold = FALSE;
    pd_panel_add_label (panel, x, panel->frame.y - PD_OUTCOMES_HEADER / 2.0, style, PD_PAINT (DIM),
                        titles[column]);
    x -= style.max_width + COLUMN_GAP;
  }

  return right - x + COLUMN_GAP;
}

/* The range of the visible rows' whiskers and means, with a little to spare. */
static PdInterval
find_totals (const PdOutcomeTable *table, PdVisibleRange rows)
{
  double low = G_MAXDOUBLE, high = -G_MAXDOUBLE;

  for (gint64 row = rows.first; row < rows.first + rows.shown; row++) {
    const PdOutcomeEntry *entry = pd_outcome_table_get (table, row, 0);

    if (entry->roll != NULL) {
      low = fmin (low, fmin ((double) entry->quantiles[PD_QUANTILE_5], mpq_get_d (entry->mean)));
      high = fmax (high, fmax ((double) entry->quantiles[PD_QUANTILE_95], mpq_get_d (entry->mean)));
    }
  }

  if (low > high)
    low = high = 0;

  double spare = fmax (0.5, fmax ((high - low) / 40, fabs (high) / MAX_TICK));

  return (PdInterval){ low - spare, high + spare };
}

static void
add_axis (PdPanel *panel, const Scale *scale)
{
  double largest = fmax (fabs (scale->totals.low), fabs (scale->totals.high));

  if (largest > MAX_TICK)
    return;

  g_autofree char *widest = pd_format_integer (-(gint64) largest);
  double room = pd_text_estimate_width (widest, PD_PANEL_TEXT_SIZE) + 24;
  gint64 step = (gint64) fmax (
      pd_axis_round_step (scale->totals.high - scale->totals.low, scale->width / room), 1);
  double bottom = panel->frame.y + panel->frame.height;
  PdShapes *lines = pd_shapes_new (panel, 1);

  for (gint64 total = step * (gint64) ceil (scale->totals.low / step);
       (double) total <= scale->totals.high; total += step) {
    double x = round (place (scale, (double) total)) + 0.5;

    pd_shapes_add_segment (lines, x, panel->frame.y, x, bottom, PD_PAINT (GRID));
    pd_panel_take_label (panel, x, bottom + AXIS_HEIGHT / 2.0, (PdTextStyle){ PD_PANEL_TEXT_SIZE },
                         PD_PAINT (DIM), pd_format_integer (total));
  }
}

static void
add_box (const PdOutcomeEntry *entry, PdPanel *panel, const Scale *scale, PdRect row)
{
  double y = round (row.y + row.height / 2), half = round (MIN (0.62 * row.height, MAX_BOX) / 2);
  PdPaint paint = PD_PAINT (SERIES, entry->player);
  double x[PD_N_QUANTILES];

  for (PdQuantile i = 0; i < PD_N_QUANTILES; i++)
    x[i] = round (place (scale, (double) entry->quantiles[i]));

  pd_shapes_add_segment (pd_shapes_new (panel, 2), x[PD_QUANTILE_5], y, x[PD_QUANTILE_95], y,
                         paint);
  pd_panel_add_box (panel, 3,
                    (PdRect){ x[PD_QUANTILE_25] - 1, y - half,
                              x[PD_QUANTILE_75] - x[PD_QUANTILE_25] + 2, 2 * half },
                    PD_PAINT (TINT, entry->player));

  PdShapes *marks = pd_shapes_new (panel, 2);

  pd_shapes_add_segment (marks, x[PD_QUANTILE_50], y - half, x[PD_QUANTILE_50], y + half, paint);
  pd_shapes_add_dot (marks, place (scale, mpq_get_d (entry->mean)), y, 3.5, PD_PAINT (FOREGROUND));
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  const PdOutcomeTable *table = scene->prepared->data;
  PdRect area = pd_outcomes_figure_init (figure, scene);

  pd_dice_figure_add_footnote (
      figure, &area,
      g_strdup (_ (
          "Box: quartiles · line: 5th to 95th percentile · dot: mean · spread: standard deviation")));
  area.height -= AXIS_HEIGHT;

  PdPanel *panel = pd_outcomes_figure_add_rows (figure, area, MIN_ROW, MAX_ROW);
  Scale scale = { find_totals (table, figure->down), panel->frame.x,
                  fmax (panel->frame.width - add_columns (figure, panel), 1) };

  add_axis (panel, &scale);
  for (gint64 row = figure->down.first; row < figure->down.first + figure->down.shown; row++) {
    const PdOutcomeEntry *entry = pd_outcome_table_get (table, row, 0);
    PdRect rect = pd_outcomes_figure_get_row (figure, row);

    if (entry->roll != NULL)
      add_box (entry, panel, &scale, rect);
    pd_hit_areas_add (pd_hit_areas_new (panel), rect, row);
  }
}

const PdView pd_outcome_spread_subview = {
  .prepare = pd_outcomes_view_prepare,
  .free_prepared = (GDestroyNotify) pd_outcome_table_free,
  .build = build,
  .figure.explain = pd_outcomes_figure_explain_row,
  .figure.tabulate = pd_outcomes_figure_tabulate,
  .figure.click = pd_outcomes_figure_click,
  .figure.data_size = sizeof (PdDiceChart),
  .apply = pd_outcomes_figure_apply,
};
