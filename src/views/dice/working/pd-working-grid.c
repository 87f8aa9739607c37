/* One player's totals against another's, coloured by who wins. Each column is as wide, and each row
 * as tall, as it is likely, so the area of a colour is its chance. The items are the cells, row by
 * row from the top. */

#include "dice/pd-bands.h"
#include "dice/pd-share-bar.h"
#include "pd-numbers.h"
#include "pd-working.h"

#include <glib/gi18n.h>

/* With more totals than this, neighbouring totals share a row or a column (a "strip"). */
#define MAX_STRIPS 48

#define MIN_PIXELS_FOR_GAPS 5

typedef struct {
  PdRange totals;
  double start; /* The chance of the strips before it. */
  double chance;
} Strip;

typedef struct {
  PdPair pair;
  const PdPrefixSums *sums[2];
  GArray *strips[2]; /* Of Strip, ascending: the first player's columns and the second's rows. */
} Grid;

/* Both players' strips end at the same totals, so that few cells have more than one outcome. */
static gint64
find_end (const Grid *self, gint64 from)
{
  gint64 end = G_MAXINT64;

  for (int which = 0; which < 2; which++) {
    const PdPrefixSums *sums = self->sums[which];
    gsize next = pd_odds_search (sums->odds, from);
    double reach = pd_prefix_sums_chance (sums, pd_range_below (from)) + 1.0 / MAX_STRIPS;

    if (next < sums->odds->n)
      end = MIN (end, sums->odds->n <= MAX_STRIPS
                          ? sums->odds->totals[next]
                          : MAX (pd_prefix_sums_find_quantile (sums, MIN (reach, 1)), from));
  }

  return end;
}

static void
add_strip (Grid *self, int which, PdRange totals)
{
  const PdPrefixSums *sums = self->sums[which];
  const PdOdds *odds = sums->odds;
  PdIndices found = pd_prefix_sums_find (sums, totals);

  if (found.first == found.end)
    return;

  Strip strip = { { odds->totals[found.first], odds->totals[found.end - 1] },
                  pd_prefix_sums_chance (sums, pd_range_below (totals.low)),
                  pd_prefix_sums_chance (sums, totals) };

  g_array_append_val (self->strips[which], strip);
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  const PdDiceResult *result = answer->result;
  PdPair pair = pd_pair_get (answer, state);

  Grid self = { pair, { result->sums[pair.first], result->sums[pair.second] } };

  for (int which = 0; which < 2; which++)
    self.strips[which] = g_array_new (FALSE, FALSE, sizeof (Strip));

  for (PdRange rest = { G_MININT64, G_MAXINT64 }; rest.low <= rest.high;) {
    PdRange totals = { rest.low, find_end (&self, rest.low) };

    rest = pd_range_above (totals.high);
    add_strip (&self, 0, totals);
    add_strip (&self, 1, totals);
  }

  return g_memdup2 (&self, sizeof self);
}

static void
grid_free (gpointer data)
{
  Grid *self = data;

  g_array_unref (self->strips[0]);
  g_array_unref (self->strips[1]);
  g_free (self);
}

static const Strip *
get_strip (const Grid *self, int which, gint64 item)
{
  guint width = self->strips[0]->len;

  return &g_array_index (self->strips[which], Strip,
                         which == 0 ? item % width : self->strips[1]->len - 1 - item / width);
}

static PdRect
get_cell_rect (const Grid *self, gint64 item)
{
  const Strip *column = get_strip (self, 0, item), *row = get_strip (self, 1, item);

  return (PdRect){ column->start, row->start, column->chance, row->chance };
}

/* Returns: FALSE if the cell has more than one outcome */
static gboolean
find_outcome (const Grid *self, gint64 item, PdOutcome *outcome)
{
  PdRange own = get_strip (self, 0, item)->totals, other = get_strip (self, 1, item)->totals;

  *outcome = own.low > other.high   ? PD_OUTCOME_WIN
             : own.high < other.low ? PD_OUTCOME_LOSS
                                    : PD_OUTCOME_TIE;
  return *outcome != PD_OUTCOME_TIE || (own.low == own.high && other.low == other.high);
}

static char *
describe_cell (const PdDiceChart *chart, gint64 item)
{
  const Grid *self = chart->prepared;
  PdOutcome outcome;

  if (!find_outcome (self, item, &outcome))
    return g_strdup (_ ("Too close to tell apart here"));

  g_autofree char *name = pd_dice_name_player (
      chart->answer, outcome == PD_OUTCOME_WIN ? self->pair.first : self->pair.second);

  return outcome == PD_OUTCOME_TIE ? g_strdup (_ ("Tie"))
                                   : g_strdup_printf (_ ("%s rolls higher"), name);
}

static void
count_cell (const Grid *self, gint64 item, mpq_t chance)
{
  pd_prefix_sums_count (self->sums[0], get_strip (self, 0, item)->totals, mpq_numref (chance));
  pd_prefix_sums_count (self->sums[1], get_strip (self, 1, item)->totals, mpq_denref (chance));
  mpz_mul (mpq_numref (chance), mpq_numref (chance), mpq_denref (chance));
  mpz_mul (mpq_denref (chance), self->sums[0]->odds->out_of, self->sums[1]->odds->out_of);
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const PdDiceChart *chart = figure->data;
  const Grid *self = chart->prepared;
  g_auto (GStrv) names = pd_dice_list_players (chart->answer);
  g_auto (mpq_t) chance;

  mpq_init (chance);
  count_cell (self, item, chance);
  pd_highlight_outline (highlight, chart->panel, get_cell_rect (self, item), 0);
  pd_highlight_take_title (highlight, describe_cell (chart, item));

  for (int which = 0; which < 2; which++)
    pd_highlight_take_row (highlight, names[which == 0 ? self->pair.first : self->pair.second],
                           pd_range_to_words (get_strip (self, which, item)->totals));
  pd_dice_tooltip_add_ways (highlight, _ ("Chance"), mpq_numref (chance), mpq_denref (chance));
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const PdDiceChart *chart = figure->data;
  const Grid *self = chart->prepared;
  g_auto (GStrv) names = pd_dice_list_players (chart->answer);
  g_auto (mpq_t) chance;

  mpq_init (chance);
  pd_data_table_add_header (table, names[self->pair.first], names[self->pair.second], _ ("Outcome"),
                            _ ("Chance (%)"), _ ("Fraction"), NULL);

  for (gint64 item = 0; item < figure->across.total * figure->down.total; item++) {
    for (int which = 0; which < 2; which++) {
      PdRange totals = get_strip (self, which, item)->totals;

      if (totals.low == totals.high)
        pd_data_table_add_integer (table, totals.low);
      else
        pd_data_table_take_text (table, pd_range_to_words (totals));
    }

    count_cell (self, item, chance);
    mpq_canonicalize (chance);
    pd_data_table_take_text (table, describe_cell (chart, item));
    pd_dice_table_add_chance (table, chance);
  }
}

/* Labels the strips that are wide enough. Returns: the width of the widest label */
static double
add_ticks (const Grid *self, int which, double pixels, PdAxis *axis)
{
  double taken = -G_MAXDOUBLE, widest = 0;

  for (guint i = 0; i < self->strips[which]->len; i++) {
    const Strip *strip = &g_array_index (self->strips[which], Strip, i);
    double middle = strip->start + strip->chance / 2;
    g_autofree char *label =
        pd_format_integer (pd_prefix_sums_find_quantile (self->sums[which], MIN (middle, 1)));
    double width = pd_text_estimate_width (label, PD_PANEL_TEXT_SIZE);
    double half = which == 0 ? width / 2 + 5 : 9;

    if (strip->chance * pixels < 2 || middle * pixels - half < taken)
      continue;

    taken = middle * pixels + half;
    widest = MAX (widest, width);
    pd_axis_add_tick (axis, middle, g_steal_pointer (&label));
  }

  return widest;
}

static PdPanel *
add_panel (const PdDiceChart *chart, PdFigure *figure, PdRect area)
{
  const Grid *self = chart->prepared;
  g_auto (GStrv) names = pd_dice_list_players (chart->answer);
  PdPanel *panel = pd_figure_add_panel (figure, area);
  double height = MAX (area.height - PD_PANEL_BOTTOM_MARGIN - 6, 1);
  double left = add_ticks (self, 1, height, &panel->y) + 40;

  panel->frame = (PdRect){ area.x + left, area.y + 4, MAX (area.width - left - 12, 1), height };
  pd_panel_set_ranges (panel, 0, 1, 0, 1);
  add_ticks (self, 0, panel->frame.width, &panel->x);
  panel->x.title =
      g_strdup_printf (_ ("Total of %s. Each is as wide as it is likely, so area is chance."),
                       names[self->pair.first]);
  panel->y.title = g_strdup_printf (_ ("Total of %s"), names[self->pair.second]);
  return panel;
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  const Grid *self = scene->prepared->data;
  PdDiceChart *chart = pd_dice_chart_init (figure, scene);
  gint64 width = self->strips[0]->len, height = self->strips[1]->len;
  PdRect area = scene->area;

  pd_share_bar_add_pair (figure, pd_rect_cut_bottom (&area, PD_SHARE_BAR_HEIGHT), scene->answer,
                         self->pair);

  PdPanel *panel = add_panel (chart, figure, area);
  PdCells *cells = pd_cells_new (panel, 0, 0);
  PdShapes *lines = pd_shapes_new (panel, 0.6);

  chart->panel = panel;
  figure->across = pd_visible_range_whole (width);
  figure->down = pd_visible_range_whole (height);
  figure->start_item = height / 2 * width + width / 2;

  for (gint64 item = 0; item < width * height; item++) {
    PdRect place = get_cell_rect (self, item);
    PdRect pixels = pd_panel_rect (panel, place);
    PdOutcome outcome;
    gboolean is_certain = find_outcome (self, item, &outcome);

    pd_cells_add (cells, place, is_certain ? pd_pair_paint (self->pair, outcome) : PD_PAINT (GRID),
                  item);
    if (item < width && pixels.width >= MIN_PIXELS_FOR_GAPS)
      pd_shapes_add_segment (lines, place.x, 0, place.x, 1, PD_PAINT (BACKGROUND));
    if (item % width == 0 && pixels.height >= MIN_PIXELS_FOR_GAPS)
      pd_shapes_add_segment (lines, 0, place.y, 1, place.y, PD_PAINT (BACKGROUND));
  }
}

const PdView pd_working_grid_subview = {
  .check = pd_pair_check,
  .prepare = prepare,
  .free_prepared = grid_free,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.data_size = sizeof (PdDiceChart),
};
