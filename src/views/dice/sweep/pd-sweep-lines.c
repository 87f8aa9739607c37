/* A line for each player as one number varies. Item k is the kth value of that number. */

#include "dice/pd-outcomes.h"
#include "pd-dice-sweep.h"
#include "pd-numbers.h"
#include "pd-y-axis.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_POINTS 21

typedef struct {
  PdSweepSettings settings;
  PdParameter parameter;
  PdOutcomes *outcomes; /* For the chance of a band, or of a named outcome. */
  guint outcome;
  gint64 first;
  gboolean is_valid[N_POINTS]; /* FALSE if a roll is invalid or too large. */
  mpq_t results[N_POINTS][PD_MAX_PLAYERS];
} Sweep;

static void
sweep_free (gpointer data)
{
  Sweep *self = data;

  for (guint point = 0; point < N_POINTS; point++) {
    for (guint i = 0; i < PD_MAX_PLAYERS; i++)
      mpq_clear (self->results[point][i]);
  }
  g_clear_pointer (&self->outcomes, pd_outcomes_free);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sweep, sweep_free)

static gint64
get_value (const Sweep *self, gint64 point)
{
  return self->first + point * self->settings.stride;
}

static gboolean
measure (const Sweep *self, const PdPlayers *players, GCancellable *cancellable, mpq_t *results)
{
  PdPlot plot = self->settings.plot;
  g_autoptr (PdContest) contest =
      plot == PD_PLOT_WINS ? pd_contest_solve (players, cancellable, NULL) : NULL;

  if (plot == PD_PLOT_WINS && contest == NULL)
    return FALSE;

  for (guint i = 0; i < players->n; i++) {
    g_autoptr (PdPrefixSums) sums =
        plot == PD_PLOT_BAND ? pd_prefix_sums_new (players->odds[i]) : NULL;

    if (sums != NULL)
      pd_outcomes_get_chance (self->outcomes, self->outcome, i, sums, results[i]);
    else
      mpq_set (results[i], contest != NULL ? contest->wins[i] : players->odds[i]->mean);
  }

  return TRUE;
}

static gboolean
solve_point (Sweep *self, const PdDiceResult *result, guint point, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) odds =
      pd_parameter_solve_all (&self->parameter, result, get_value (self, point), cancellable);
  PdPlayers players = result->players;

  if (odds == NULL)
    return FALSE;

  for (guint i = 0; i < players.n; i++)
    players.odds[i] = odds->pdata[i];
  return measure (self, &players, cancellable, self->results[point]);
}

/* Moves the whole range up past values that make a roll invalid, as those below −1 do for n in
 * "(n + 1)d6". It stops at the current value, which is valid.
 *
 * Returns: as solve_point() */
static gboolean
solve_first_point (Sweep *self, const PdDiceResult *result, GCancellable *cancellable)
{
  gint64 stride = self->settings.stride;

  for (; !solve_point (self, result, 0, cancellable); self->first += stride) {
    if (self->first == self->parameter.number->value ||
        get_value (self, N_POINTS - 1) > G_MAXINT64 - stride ||
        g_cancellable_is_cancelled (cancellable))
      return FALSE;
  }

  return TRUE;
}

static gboolean
choose_outcome (Sweep *self, const PdAnswer *answer, GError **error)
{
  self->outcomes = pd_outcomes_new (answer);
  self->outcome = self->settings.band < self->outcomes->n ? self->settings.band : 0;
  return pd_dice_require (
      self->outcomes->n > 0,
      _ ("There is no band yet. In Chances, drag across some totals and keep them as a band."),
      error);
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  const GArray *parameters = ((const PdDiceResult *) answer->result)->parameters;
  g_autoptr (Sweep) self = g_new0 (Sweep, 1);

  for (guint point = 0; point < N_POINTS; point++) {
    for (guint i = 0; i < PD_MAX_PLAYERS; i++)
      mpq_init (self->results[point][i]);
  }

  self->settings = pd_sweep_settings_get (answer, state);
  self->parameter =
      g_array_index (parameters, PdParameter,
                     self->settings.parameter < parameters->len ? self->settings.parameter : 0);
  self->first =
      pd_parameter_find_first (&self->parameter, answer->result, N_POINTS, self->settings.stride);
  if (self->settings.plot == PD_PLOT_BAND && !choose_outcome (self, answer, error))
    return NULL;

  for (guint point = 0; point < N_POINTS; point++) {
    self->is_valid[point] = point == 0
                                ? solve_first_point (self, answer->result, work->cancellable)
                                : solve_point (self, answer->result, point, work->cancellable);
    if (g_cancellable_set_error_if_cancelled (work->cancellable, error))
      return NULL;
    if (work->progress != NULL)
      work->progress ((point + 1.0) / N_POINTS, NULL, work->user_data);
  }

  return g_steal_pointer (&self);
}

static double
get_height (const Sweep *self, guint point, guint player)
{
  return mpq_get_d (self->results[point][player]) *
         (self->settings.plot == PD_PLOT_MEANS ? 1 : 100);
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const PdDiceChart *chart = figure->data;
  const Sweep *self = chart->prepared;
  g_autofree char *value = pd_format_integer (get_value (self, item));
  g_autofree char *title =
      get_value (self, item) == self->parameter.number->value
          ? g_strdup_printf (_ ("At %s, as it is now"), value)
      : self->is_valid[item]
          ? g_strdup_printf (chart->scene->is_export ? _ ("At %s") : _ ("At %s: click to apply"),
                             value)
          : g_strdup_printf (_ ("At %s, the roll cannot be counted"), value);
  g_auto (GStrv) names = pd_dice_list_seats (chart->answer);

  pd_highlight_shade_column (highlight, chart->panel, item - 0.5, item + 0.5);
  pd_highlight_add_row (highlight, title, NULL);

  for (guint i = 0; self->is_valid[item] && names[i] != NULL; i++)
    pd_highlight_take_row (highlight, names[i],
                           self->settings.plot == PD_PLOT_MEANS
                               ? pd_dice_format_number (get_height (self, item, i))
                               : pd_dice_format_chance (self->results[item][i]));
}

static char *
name_plot (const Sweep *self)
{
  if (self->settings.plot == PD_PLOT_BAND)
    return g_strdup_printf (_ ("Chance of “%s”"),
                            (char *) self->outcomes->titles->pdata[self->outcome]);
  return g_strdup (self->settings.plot == PD_PLOT_MEANS ? _ ("Mean") : _ ("Chance to win"));
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const PdDiceChart *chart = figure->data;
  const Sweep *self = chart->prepared;
  gboolean is_mean = self->settings.plot == PD_PLOT_MEANS;
  g_auto (GStrv) names = pd_dice_list_seats (chart->answer);
  g_autofree char *parameter = pd_parameter_dup_title (&self->parameter, chart->answer, TRUE);
  g_autofree char *plot = name_plot (self);
  g_autofree char *title = g_strconcat (plot, is_mean ? "" : " (%)", NULL);

  pd_data_table_add_header (table, parameter, _ ("Player"), title, _ ("Fraction"), NULL);
  for (guint point = 0; point < N_POINTS; point++) {
    for (guint i = 0; self->is_valid[point] && names[i] != NULL; i++) {
      pd_data_table_add_integer (table, get_value (self, point));
      pd_data_table_add_text (table, names[i]);
      if (is_mean) {
        pd_data_table_add_double (table, get_height (self, point, i));
        pd_dice_table_add_fraction (table, self->results[point][i]);
      } else {
        pd_dice_table_add_chance (table, self->results[point][i]);
      }
    }
  }
}

static PdPanel *
add_panel (const PdDiceChart *chart, PdFigure *figure, PdRect area)
{
  const Sweep *self = chart->prepared;
  gboolean is_mean = self->settings.plot == PD_PLOT_MEANS;
  g_autofree char *title = name_plot (self);
  g_autofree char *first = pd_format_integer (self->first);
  g_autofree char *last = pd_format_integer (get_value (self, N_POINTS - 1));
  PdYAxis axis = { is_mean ? PD_Y_AXIS_NUMBER : PD_Y_AXIS_PERCENT, G_MAXDOUBLE, -G_MAXDOUBLE, title,
                   chart->result->players.n };

  for (guint point = 0; point < N_POINTS; point++) {
    for (guint i = 0; self->is_valid[point] && i < chart->result->players.n; i++) {
      axis.low = MIN (axis.low, get_height (self, point, i));
      axis.high = MAX (axis.high, get_height (self, point, i));
    }
  }

  /* The axis starts at 0, unless that would flatten the lines. */
  if (axis.low > 0 && (!is_mean || axis.low < axis.high / 2))
    axis.low = 0;
  if (axis.high == axis.low)
    axis.high += MAX (1, fabs (axis.low) / 10);

  PdPanel *panel = pd_y_axis_add_panel (&axis, figure, area);
  double width = MAX (pd_text_estimate_width (first, PD_PANEL_TEXT_SIZE),
                      pd_text_estimate_width (last, PD_PANEL_TEXT_SIZE));
  int every = (int) MAX (pd_axis_round_step (N_POINTS, panel->frame.width / (width + 10)), 1);

  panel->x.start = -0.5;
  panel->x.end = N_POINTS - 0.5;
  panel->x.title = pd_parameter_dup_title (&self->parameter, chart->answer, TRUE);
  for (int point = every / 2; point < N_POINTS - every / 4; point += every)
    pd_axis_add_tick (&panel->x, point, pd_format_integer (get_value (self, point)));
  return panel;
}

static void
add_line (const PdDiceChart *chart, PdPanel *panel, guint player)
{
  const Sweep *self = chart->prepared;
  g_autofree char *name = pd_dice_name_in_legend (pd_dice_name_varied (chart->answer, player),
                                                  player, chart->result->players.n > 2);
  PdSeries series = pd_dice_series (player, name);
  PdShapes *dots = pd_shapes_new (panel, 0);
  PdLine *line = NULL;

  for (guint point = 0; point < N_POINTS; point++) {
    if (!self->is_valid[point]) {
      line = NULL;
      continue;
    }

    if (line == NULL)
      line = pd_line_new_unshaded (panel, &series);
    series.title = NULL;
    pd_line_add (line, point, get_height (self, point, player), PD_NO_ITEM);
    pd_shapes_add_dot (dots, point, get_height (self, point, player), 3.5, series.paint);
  }
}

/* How far a line is from the nearest other. */
static double
measure_clearance (const Sweep *self, guint point, guint player, guint n_players)
{
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < n_players; i++) {
    if (i != player)
      least = MIN (least, fabs (get_height (self, point, i) - get_height (self, point, player)));
  }

  return least;
}

/* Each badge gets a different point, where its line is furthest from the others. */
static void
add_badges (const Sweep *self, PdPanel *panel, guint n_players)
{
  gboolean taken[N_POINTS] = { FALSE };

  for (guint i = 0; i < n_players; i++) {
    double clearest = -1;
    guint best = 0;

    for (guint point = 0; point < N_POINTS; point++) {
      double clearance = measure_clearance (self, point, i, n_players);

      if (self->is_valid[point] && !taken[point] && clearance > clearest) {
        clearest = clearance;
        best = point;
      }
    }

    taken[best] = TRUE;
    if (clearest >= 0)
      pd_dice_figure_add_badge (panel, best, get_height (self, best, i), i);
  }
}

/* Returns: (transfer full) (nullable): a note on where two players are closest, if their lines
 * cross */
static char *
describe_balance (const Sweep *self, guint n_players)
{
  double least = G_MAXDOUBLE, lowest = 0, highest = 0;
  guint closest = 0;

  for (guint point = 0; n_players == 2 && point < N_POINTS; point++) {
    double lead = get_height (self, point, 0) - get_height (self, point, 1);

    if (!self->is_valid[point])
      continue;

    closest = fabs (lead) < least ? point : closest;
    least = MIN (least, fabs (lead));
    lowest = MIN (lowest, lead);
    highest = MAX (highest, lead);
  }

  g_autofree char *value = pd_format_integer (get_value (self, closest));

  return lowest < 0 && highest > 0 ? g_strdup_printf (_ ("The two are closest at %s"), value)
                                   : NULL;
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  const Sweep *self = scene->prepared->data;
  PdDiceChart *chart = pd_dice_chart_init (figure, scene);
  PdRect area = scene->area;
  char *note = describe_balance (self, chart->result->players.n);

  pd_dice_figure_add_footnote (figure, &area, note);

  PdPanel *panel = add_panel (chart, figure, area);
  PdHitAreas *hit_areas = pd_hit_areas_new (panel);
  guint n = chart->result->players.n;
  gint64 now = (self->parameter.number->value - self->first) / self->settings.stride;
  double span = panel->y.end - panel->y.start;

  chart->panel = panel;
  figure->across = pd_visible_range_whole (N_POINTS);
  figure->start_item = now;

  for (guint point = 0; point < N_POINTS; point++)
    pd_hit_areas_add (hit_areas, (PdRect){ point - 0.5, panel->y.start, 1, span }, point);
  pd_shapes_add_segment (pd_shapes_new (panel, 1), now, panel->y.start, now, panel->y.end,
                         PD_PAINT (DIM));
  pd_panel_add_label (panel, now, panel->y.end,
                      (PdTextStyle){ 12, .align = PD_ALIGN_LEFT, .dx = 5, .dy = 11 },
                      PD_PAINT (DIM), C_ ("sweep", "now"));

  for (guint i = 0; i < n; i++)
    add_line (chart, panel, i);

  if (n > 2)
    add_badges (self, panel, n);
}

static void
apply (const PdFigure *figure, gint64 item, PdEdit *edit)
{
  const PdDiceChart *chart = figure->data;
  const Sweep *self = chart->prepared;

  if (self->is_valid[item])
    pd_parameter_set_value (&self->parameter, chart->result, get_value (self, item),
                            &edit->document);
}

const PdView pd_sweep_lines_subview = {
  .prepare = prepare,
  .free_prepared = sweep_free,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.click = pd_figure_click_to_apply,
  .figure.data_size = sizeof (PdDiceChart),
  .apply = apply,
};
