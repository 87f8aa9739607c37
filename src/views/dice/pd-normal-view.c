/* The sum or the mean of n rolls under the normal curve. Step n of the playback has n rolls, and
 * step 0 has one roll without the curve. Item k is the kth bar from the left. */

#include "dice/pd-roll-sums.h"
#include "pd-dice-figure.h"
#include "pd-numbers.h"
#include "pd-total-axis.h"
#include "pd-y-axis.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_ROLLS 1000
#define DEVIATIONS_SHOWN 4
#define MIN_BAR_PIXELS 4
#define AXIS_PIXELS 80
#define PIXELS_PER_TICK 80
#define CURVE_POINTS 160
#define NORMAL_PEAK 0.3989422804014327 /* 1 / √(2π) */

typedef enum {
  SCALE_SUM,
  SCALE_MEAN,
  SCALE_STANDARD,
} Scale;

static const PdViewOption scale_option = {
  "scale",
  (const PdChoice[]){
      [SCALE_SUM] = { "sum", N_ ("Sum") },
      [SCALE_MEAN] = { "mean", N_ ("Mean") },
      [SCALE_STANDARD] = { "standardised", N_ ("Standardised") },
      { NULL },
  },
};

static const PdViewOption rolls_option = {
  "rolls",
  .control = PD_CONTROL_NUMBER,
  .title = N_ ("Rolls"),
  .least = 1,
  .most = MAX_ROLLS,
  .initial = 10,
  .affects_prepare = TRUE,
  .resets_position = TRUE,
};

static gboolean
has_choice_of_roll (const PdAnswer *answer, const PdViewState *state)
{
  return ((const PdDiceResult *) answer->result)->players.n > 1;
}

static const PdViewOption player_option =
    PD_PAIR_OPTION ("first", N_ ("Player"), 1, has_choice_of_roll);

typedef struct {
  PdDiceChart base;
  const PdRollSum *sum;
  Scale scale;

  /* Entry k of the sum is at `origin` + k × `pitch` on the x axis. */
  double origin;
  double pitch;

  /* The bars cover the entries from `first` to `last`. */
  gint64 first;
  gint64 last;
  gint64 entries_per_bar;
} Normal;

static guint
get_player (const PdAnswer *answer, const PdViewState *state)
{
  const PdDiceResult *result = answer->result;
  guint64 number = pd_view_option_get (&player_option, state);

  return number <= result->players.n ? (guint) number - 1 : 0;
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  const PdOdds *odds =
      ((const PdDiceResult *) answer->result)->players.odds[get_player (answer, state)];

  return pd_roll_sums_new (odds, (gint64) pd_odds_find_step (odds),
                           pd_view_option_get (&rolls_option, state), work, error);
}

static void
summarise (const PdAnswer *answer, const PdViewState *state, PdSummary *summary)
{
  const PdDiceResult *result = answer->result;
  guint player = get_player (answer, state);
  g_autofree char *roll = pd_dice_name_roll (result->rolls[player]);
  g_autofree char *spread = pd_dice_describe_spread (result->sums[player]);

  summary->headline = g_strdup_printf (_ ("Rolls of %s and the normal curve"), roll);
  /* Translators: %s is such as "mean 3.5 ± 1.71 · median 3". */
  summary->detail = g_strdup_printf (_ ("one roll has %s"), spread);
}

/* Bars */

static PdRange
get_entries (const Normal *self, gint64 first_bar, gint64 last_bar)
{
  return (PdRange){ self->first + first_bar * self->entries_per_bar,
                    MIN (self->first + (last_bar + 1) * self->entries_per_bar - 1, self->last) };
}

static double
place (const Normal *self, double entry)
{
  return self->origin + entry * self->pitch;
}

/* Converts a chance for each entry to a value on the y axis. The means crowd together as n grows,
 * so only a density can be compared from step to step. */
static double
find_height (const Normal *self, double chance)
{
  return self->scale == SCALE_SUM ? 100 * chance : chance / self->pitch;
}

static double
find_bar_height (const Normal *self, gint64 bar)
{
  PdRange entries = get_entries (self, bar, bar);

  return find_height (self, pd_roll_sum_get_chance (self->sum, entries.low, entries.high) /
                                (double) self->entries_per_bar);
}

static const char *
get_axis_title (const Normal *self)
{
  const char *titles[] = { _ ("Sum of the rolls"), _ ("Mean of the rolls"),
                           _ ("Standard deviations from the mean") };

  return titles[self->scale];
}

static char *
format_value (const Normal *self, double value)
{
  return pd_format_double (value, self->scale == SCALE_SUM ? 0 : 4, TRUE);
}

static void
explain_range (const PdFigure *figure, gint64 first, gint64 last, PdHighlight *highlight)
{
  const Normal *self = figure->data;
  PdRange entries = get_entries (self, first, last);
  g_autofree char *low = format_value (self, place (self, entries.low));
  g_autofree char *high = format_value (self, place (self, entries.high));

  pd_highlight_shade_column (highlight, self->base.panel, place (self, entries.low - 0.5),
                             place (self, entries.high + 0.5));
  pd_highlight_take_title (highlight, entries.low == entries.high
                                          ? g_strdup (low)
                                          : g_strdup_printf (_ ("%s to %s"), low, high));
  pd_highlight_take_row (
      highlight, _ ("Chance"),
      pd_format_percent (pd_roll_sum_get_chance (self->sum, entries.low, entries.high), 4));
  pd_highlight_take_row (
      highlight, _ ("By the normal curve"),
      pd_format_percent (pd_roll_sum_approximate (self->sum, entries.low, entries.high), 4));
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  explain_range (figure, item, item, highlight);
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const Normal *self = figure->data;

  pd_data_table_add_header (table, _ ("From"), _ ("To"), _ ("Chance (%)"),
                            _ ("By the normal curve (%)"), NULL);
  for (gint64 bar = 0; bar < figure->across.total; bar++) {
    PdRange entries = get_entries (self, bar, bar);

    pd_data_table_add_double (table, place (self, entries.low));
    pd_data_table_add_double (table, place (self, entries.high));
    pd_data_table_add_double (table,
                              100 * pd_roll_sum_get_chance (self->sum, entries.low, entries.high));
    pd_data_table_add_double (table,
                              100 * pd_roll_sum_approximate (self->sum, entries.low, entries.high));
  }
}

/* Drawing */

/* Sets where the entries go. Returns: how far the x axis reaches on each side of the mean, in
 * entries. For a mean that is the reach of one roll, so that playback shows the spread shrink. */
static double
choose_scale (Normal *self, const PdRollSum *one)
{
  const PdRollSum *sum = self->sum;
  double reach = DEVIATIONS_SHOWN * sum->deviation;

  if (self->scale == SCALE_STANDARD) {
    self->pitch = 1 / sum->deviation;
    self->origin = -sum->centre * self->pitch;
  } else {
    guint divisor = self->scale == SCALE_MEAN ? sum->n_rolls : 1;

    self->pitch = (double) sum->step / divisor;
    self->origin = (double) sum->lowest / divisor;
  }

  if (self->scale == SCALE_MEAN)
    reach = sum->n_rolls *
            MIN (DEVIATIONS_SHOWN * one->deviation, MAX (one->centre + 1, one->n - one->centre));

  /* A roll that hardly varies still gets a whole bar on each side. */
  return MAX (reach, 1.5);
}

static void
add_ticks (const Normal *self, PdPanel *panel)
{
  double step =
      pd_axis_round_step (panel->x.end - panel->x.start, panel->frame.width / PIXELS_PER_TICK);

  step = self->scale == SCALE_MEAN ? MAX (step, 1e-4) : MAX (step, 1);
  for (gint64 i = (gint64) ceil (panel->x.start / step); i * step <= panel->x.end; i++)
    pd_axis_add_tick (&panel->x, i * step, format_value (self, i * step));
}

/* Returns: (transfer full): "The mean of 10 rolls of d6" */
static char *
write_title (const Normal *self)
{
  guint n = self->sum->n_rolls;
  guint player = get_player (self->base.answer, &self->base.scene->state);
  g_autofree char *roll = pd_dice_name_roll (self->base.result->rolls[player]);

  if (n == 1)
    return g_strdup_printf (_ ("One roll of %s"), roll);
  return g_strdup_printf (
      self->scale == SCALE_MEAN
          ? ngettext ("The mean of %u roll of %s", "The mean of %u rolls of %s", n)
          : ngettext ("The sum of %u roll of %s", "The sum of %u rolls of %s", n),
      n, roll);
}

static void
add_bars (const PdFigure *figure, PdPanel *panel)
{
  const Normal *self = figure->data;
  double width = self->entries_per_bar * self->pitch;
  guint player = get_player (self->base.answer, &self->base.scene->state);
  g_autofree char *title = write_title (self);
  PdBars *bars = pd_bars_new (panel, &(PdSeries){ title, PD_PAINT (SERIES, player) },
                              &(PdBarStyle){ .step = width, .width = 0.9 * width });

  for (gint64 bar = 0; bar < figure->across.total; bar++) {
    double x = place (self, get_entries (self, bar, bar).low + (self->entries_per_bar - 1) / 2.0);

    pd_bars_add (bars, x, find_bar_height (self, bar), bar);
  }
}

static void
add_curve (const Normal *self, PdPanel *panel, double reach)
{
  const PdRollSum *sum = self->sum;
  PdLine *line =
      pd_line_new_unshaded (panel, &(PdSeries){ _ ("Normal curve"), PD_PAINT (FOREGROUND) });

  for (int i = 0; i <= CURVE_POINTS; i++) {
    double z = MIN (DEVIATIONS_SHOWN, reach / sum->deviation) * (2.0 * i / CURVE_POINTS - 1);

    pd_line_add (line, place (self, sum->centre + z * sum->deviation),
                 find_height (self, NORMAL_PEAK * exp (-z * z / 2) / sum->deviation), PD_NO_ITEM);
  }
}

static void
describe (PdFigure *figure)
{
  const Normal *self = figure->data;
  const PdRollSum *sum = self->sum;
  double unit = (double) sum->step / (self->scale == SCALE_MEAN ? sum->n_rolls : 1);
  g_autofree char *mean =
      pd_dice_format_number (((double) sum->lowest / sum->step + sum->centre) * unit);
  g_autofree char *deviation = pd_dice_format_number (sum->deviation * unit);
  g_autofree char *error = pd_format_double (100 * pd_roll_sum_find_largest_error (sum), 3, FALSE);

  figure->lead = g_strdup_printf (_ ("Mean %s, standard deviation %s"), mean, deviation);
  if (figure->step > 0)
    figure->explanation = g_strdup_printf (
        _ ("The curve gives the chance of any value or less to within %s percentage points."),
        error);
  if ((guint64) figure->n_steps < pd_view_option_get (&rolls_option, &self->base.scene->state))
    pd_summary_add (&figure->lead, g_strdup (_ ("more rolls would have too many totals to chart")));
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  const GPtrArray *sums = scene->prepared->data;
  Normal *self = figure->data;

  pd_dice_chart_init (figure, scene);
  figure->n_steps = sums->len;
  figure->step = scene->state.step >= 0 ? MIN (scene->state.step, sums->len) : sums->len;
  self->sum = sums->pdata[MAX (figure->step, 1) - 1];
  self->scale = pd_view_option_get (&scale_option, &scene->state);

  const PdRollSum *sum = self->sum;
  double reach = choose_scale (self, sums->pdata[0]);
  double entry_pixels = MAX (scene->area.width - AXIS_PIXELS, 1) / (2 * reach);
  double highest = find_height (self, NORMAL_PEAK / sum->deviation);

  self->first = MAX ((gint64) ceil (sum->centre - reach + 0.5), 0);
  self->last = MIN ((gint64) floor (sum->centre + reach - 0.5), sum->n - 1);
  self->entries_per_bar = (gint64) ceil (MIN_BAR_PIXELS / entry_pixels);
  figure->across = pd_visible_range_whole ((self->last - self->first) / self->entries_per_bar + 1);
  figure->start_item = figure->across.total / 2;

  /* A standardised axis stays still during playback, unless a bar is too tall for it. */
  highest *= self->scale == SCALE_STANDARD ? 1.25 : 1;
  for (gint64 bar = 0; bar < figure->across.total; bar++)
    highest = MAX (highest, find_bar_height (self, bar));

  PdYAxis y_axis = {
    self->scale == SCALE_SUM ? PD_Y_AXIS_PERCENT : PD_Y_AXIS_NUMBER,
    .high = highest,
    .title = self->scale == SCALE_SUM ? _ ("Chance of each total") : _ ("Density"),
    .n_in_legend = 2,
  };
  PdPanel *panel = pd_y_axis_add_panel (&y_axis, figure, scene->area);

  self->base.panel = panel;
  panel->x.start = place (self, sum->centre - reach);
  panel->x.end = place (self, sum->centre + reach);
  panel->x.title = g_strdup (get_axis_title (self));
  add_ticks (self, panel);
  add_bars (figure, panel);
  if (figure->step > 0)
    add_curve (self, panel, reach);
  describe (figure);
}

const PdView pd_normal_view = {
  .id = "normal",
  .title = N_ ("Normal"),
  .options = (const PdViewOption *const[]){ &scale_option, &rolls_option, &player_option, NULL },
  .has_explanation = TRUE,
  .has_playback = TRUE,
  .summarise = summarise,
  .applies = pd_dice_need_exact_numbers,
  .is_in_menu = pd_dice_is_duel,
  .prepare = prepare,
  .free_prepared = (GDestroyNotify) g_ptr_array_unref,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.explain_range = explain_range,
  .figure.data_size = sizeof (Normal),
};
