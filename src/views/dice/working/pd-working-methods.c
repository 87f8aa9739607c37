/* Solves one plain roll by all three methods, and times each on this computer. Item k is method
 * k. */

#include "pd-numbers.h"
#include "pd-timing.h"
#include "pd-working.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_METHODS 3
#define MAX_SECONDS 1.0

static const struct {
  PdMethod method;
  const char *title;
  const char *idea;
} methods[N_METHODS] = {
  { PD_METHOD_ENUMERATE, N_ ("Enumeration"), N_ ("Lists every roll") },
  { PD_METHOD_FORMULA, N_ ("Formula"), N_ ("Adds terms for each total") },
  { PD_METHOD_AUTO, N_ ("Recurrence"), N_ ("Uses three earlier counts") },
};

typedef struct {
  guint player;
  double seconds[N_METHODS]; /* 0 if the method timed out, and −1 if it refused the roll. */
  gboolean agree;
} Timings;

static gboolean
are_equal (const PdOdds *a, const PdOdds *b)
{
  for (gsize i = 0; i < a->n; i++) {
    if (mpz_cmp (a->ways[i], b->ways[i]) != 0)
      return FALSE;
  }

  return TRUE;
}

typedef struct {
  PdRoll *roll;
  const PdOptions *options;
  GCancellable *cancellable;
  PdOdds *odds; /* Of the latest run. */
} Run;

static gboolean
solve_once (gpointer data)
{
  Run *run = data;

  g_clear_pointer (&run->odds, pd_odds_unref);
  run->odds = pd_roll_solve (run->roll, run->options, run->cancellable, NULL, NULL, NULL);
  return run->odds != NULL;
}

/* Returns: the seconds that @method takes, or 0 or −1 */
static double
measure (Timings *self, const PdDiceResult *result, PdMethod method, GCancellable *cancellable)
{
  const PdOdds *known = result->players.odds[self->player];
  PdOptions options = result->options;
  g_autoptr (GTimer) timer = g_timer_new ();
  Run run = { known->roll, &options, cancellable };

  pd_options_set_method (&options, method);
  pd_options_set_time_limit (&options, method == PD_METHOD_AUTO ? 0 : MAX_SECONDS);

  double seconds = pd_timing_measure (solve_once, &run);
  g_autoptr (PdOdds) odds = run.odds;

  if (odds == NULL)
    return g_timer_elapsed (timer, NULL) < MAX_SECONDS ? -1 : 0;

  self->agree &= are_equal (odds, known);
  return seconds;
}

/* Fails if there is no memory to solve the roll again. Otherwise every method would fail, and be
 * reported as taking hours. */
static gboolean
check_memory (const PdDiceResult *result, guint player, GCancellable *cancellable, GError **error)
{
  g_autoptr (PdOdds) odds =
      pd_roll_solve (result->rolls[player], &result->options, cancellable, NULL, NULL, error);

  return odds != NULL;
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  Timings self = { pd_working_get_player (answer, state), .agree = TRUE };

  if (!check_memory (answer->result, self.player, work->cancellable, error))
    return NULL;

  for (int i = 0; i < N_METHODS; i++)
    self.seconds[i] = measure (&self, answer->result, methods[i].method, work->cancellable);

  return g_cancellable_set_error_if_cancelled (work->cancellable, error)
             ? NULL
             : g_memdup2 (&self, sizeof self);
}

static const PdOdds *
get_odds (const PdDiceChart *chart)
{
  return chart->result->players.odds[((const Timings *) chart->prepared)->player];
}

static void
count_steps (const PdOdds *odds, PdMethod method, mpz_t steps)
{
  gulong last = odds->n - 1, sides = odds->roll->sides, whole = last / sides;

  if (method == PD_METHOD_ENUMERATE) {
    mpz_set (steps, odds->out_of);
  } else if (method == PD_METHOD_FORMULA) {
    /* The kth total has ⌊k / sides⌋ + 1 terms. */
    mpz_set_ui (steps, whole + 1);
    mpz_mul_ui (steps, steps, 2 * (last + 1) - sides * whole);
    mpz_divexact_ui (steps, steps, 2);
  } else {
    mpz_set_ui (steps, last / 2 + 1);
  }
}

static char *
describe_steps (const PdOdds *odds, PdMethod method)
{
  g_auto (mpz_t) steps;

  mpz_init (steps);
  count_steps (odds, method, steps);

  g_autofree char *number = pd_format_count (steps);

  return g_strdup_printf (
      ngettext ("%s step", "%s steps", mpz_fits_ulong_p (steps) ? mpz_get_ui (steps) : G_MAXINT),
      number);
}

static char *
describe_time (double seconds)
{
  if (seconds <= 0)
    return g_strdup (seconds == 0 ? _ ("Over a second") : _ ("Hours or more"));
  return pd_timing_format (seconds);
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const PdDiceChart *chart = figure->data;
  g_autofree char *steps = describe_steps (get_odds (chart), methods[item].method);

  pd_highlight_outline (highlight, chart->panel, (PdRect){ item, 0, 1, 1 }, 0);
  pd_highlight_add_row (highlight, _ (methods[item].title), NULL);
  pd_highlight_take_row (highlight, steps,
                         describe_time (((const Timings *) chart->prepared)->seconds[item]));
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const PdDiceChart *chart = figure->data;
  const Timings *self = chart->prepared;
  g_auto (mpz_t) steps;

  mpz_init (steps);
  pd_data_table_add_header (table, _ ("Method"), _ ("Steps"), _ ("Seconds"), NULL);
  for (int i = 0; i < N_METHODS; i++) {
    count_steps (get_odds (chart), methods[i].method, steps);
    pd_data_table_add_text (table, _ (methods[i].title));
    pd_data_table_take_number (table, pd_integer_to_string (steps));
    if (self->seconds[i] > 0)
      pd_data_table_add_double (table, self->seconds[i]);
    else
      pd_data_table_add_text (table, "");
  }
}

static void
add_card (const PdDiceChart *chart, PdPanel *panel, int i)
{
  const Timings *self = chart->prepared;
  double width = panel->frame.width / N_METHODS - 28;
  double seconds = self->seconds[i];
  PdCells *cells = pd_cells_new (panel, 8, 10);
  PdCells *bar = pd_cells_new (panel, 0, 4);
  PdText *plain = pd_text_new (panel, &(PdTextStyle){ 14, .max_width = width });

  /* From a tenth of a microsecond to a second. */
  double length = seconds > 0 ? CLAMP (log10 (seconds / MAX_SECONDS) / 7 + 1, 0.02, 1) : 1;

  pd_cells_add (cells, (PdRect){ i, 0, 1, 1 }, PD_PAINT (FAINT_FILL), i);
  pd_cells_add (bar, (PdRect){ i + 0.1, 0.8, 0.8, 0.05 }, PD_PAINT (GRID), i);
  pd_cells_add (bar, (PdRect){ i + 0.1, 0.8, 0.8 * length, 0.05 },
                seconds > 0 ? PD_PAINT (SERIES, self->player) : PD_PAINT (NEUTRAL), i);

  pd_panel_add_label (panel, i + 0.5, 0.17, (PdTextStyle){ 18, TRUE, .max_width = width },
                      PD_PAINT (FOREGROUND), _ (methods[i].title));
  pd_text_add (plain, i + 0.5, 0.3, PD_PAINT (DIM), _ (methods[i].idea));
  pd_text_take (plain, i + 0.5, 0.45, PD_PAINT (FOREGROUND),
                describe_steps (get_odds (chart), methods[i].method));
  pd_panel_take_label (panel, i + 0.5, 0.65,
                       (PdTextStyle){ seconds > 0 ? 30 : 20, TRUE, .max_width = width },
                       PD_PAINT (FOREGROUND), describe_time (seconds));
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  const Timings *self = scene->prepared->data;
  PdDiceChart *chart = pd_dice_chart_init (figure, scene);
  PdRect area = scene->area;
  g_autofree char *roll = pd_dice_name_roll (get_odds (chart)->roll);
  char *note =
      g_strdup_printf (_ ("Time to count %s on this computer, with bars on a log scale"), roll);

  figure->spare_height = MAX (area.height - 340, 0);
  area.y += figure->spare_height / 2;
  area.height -= figure->spare_height;
  if (self->seconds[0] > 0 || self->seconds[1] > 0)
    pd_summary_add (&note,
                    g_strdup (self->agree ? _ ("the counts agree") : _ ("the counts differ")));
  pd_dice_figure_add_footnote (figure, &area, note);

  PdPanel *panel = pd_figure_add_panel (figure, area);

  pd_panel_set_ranges (panel, 0, N_METHODS, 1, 0);
  chart->panel = panel;
  figure->across = pd_visible_range_whole (N_METHODS);
  for (int i = 0; i < N_METHODS; i++)
    add_card (chart, panel, i);
}

const PdView pd_working_methods_subview = {
  .prepare = prepare,
  .free_prepared = g_free,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.data_size = sizeof (PdDiceChart),
};
