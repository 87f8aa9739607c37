/* How quickly a player's position approaches the long run, beside the rate that the second
 * eigenvalue predicts. Item k is the distance after k rolls. The view's other part is in
 * pd-hitting-view.c. */

#include "board/exact/pd-chain-times.h"
#include "board/pd-board-words.h"
#include "pd-board-figure.h"
#include "pd-numbers.h"
#include "pd-y-axis.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_ROLLS 2000
#define CYCLES_SHOWN 4
#define MIN_ROLLS_SHOWN 12
#define LEAST_DISTANCE 1e-6
#define MIXED 0.01 /* Close enough to call mixed. */
#define PIXELS_PER_TICK 70

typedef struct {
  PdMixing mixing;
  GArray *distances; /* Of double, by number of rolls. */
} Approach;

typedef struct {
  const Approach *approach;
  const PdPanel *panel;
} Chart;

static double
get_distance (const Approach *self, gint64 rolls)
{
  return g_array_index (self->distances, double, rolls);
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  const PdBoardResult *result = answer->result;
  Approach *self = g_new (Approach, 1);

  self->distances = g_array_new (FALSE, FALSE, sizeof (double));
  self->mixing = pd_chain_find_mixing (result->chain, result->start, MAX_ROLLS, LEAST_DISTANCE,
                                       self->distances);

  /* Play that cycles never settles, so a few cycles show it best. */
  if (self->mixing.period > 1)
    g_array_set_size (
        self->distances,
        MIN (self->distances->len, CYCLES_SHOWN * (self->mixing.period + MIN_ROLLS_SHOWN)));

  /* The chart ends at the first of the distances that stay too small for it. */
  while (self->distances->len > 2 && get_distance (self, self->distances->len - 2) < LEAST_DISTANCE)
    g_array_set_size (self->distances, self->distances->len - 1);
  return self;
}

static void
approach_free (gpointer data)
{
  g_array_unref (((Approach *) data)->distances);
  g_free (data);
}

static void
explain (const PdFigure *figure, gint64 rolls, PdHighlight *highlight)
{
  const Chart *self = figure->data;
  g_autofree char *number = pd_format_integer (rolls);

  pd_highlight_shade_column (highlight, self->panel, MAX (rolls - 0.5, 0),
                             MIN (rolls + 0.5, self->panel->x.end));
  pd_highlight_take_title (
      highlight, g_strdup_printf (ngettext ("After %s roll", "After %s rolls", rolls), number));
  pd_highlight_take_row (highlight, _ ("Distance from the long run"),
                         pd_format_percent (get_distance (self->approach, rolls), 4));
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const Chart *self = figure->data;

  pd_data_table_add_header (table, _ ("Rolls"), _ ("Distance from the long run (%)"), NULL);
  for (gint64 rolls = 0; rolls < figure->across.total; rolls++) {
    pd_data_table_add_integer (table, rolls);
    pd_data_table_add_double (table, 100 * get_distance (self->approach, rolls));
  }
}

/* The y axis is logarithmic, and starts at the least distance. */
static double
find_height (double distance)
{
  return log10 (MAX (distance / LEAST_DISTANCE, 1));
}

/* The line λⁿ, raised or lowered until it just touches the later half of the distances. */
static void
add_eigenvalue_line (const Approach *self, PdPanel *panel)
{
  double slope = log10 (self->mixing.second_eigenvalue);
  double start = -G_MAXDOUBLE;
  g_autofree char *number = pd_format_double (self->mixing.second_eigenvalue, 4, FALSE);
  g_autofree char *title = g_strdup_printf (_ ("Second eigenvalue: × %s a roll"), number);
  PdLine *line = pd_line_new_unshaded (panel, &(PdSeries){ title, PD_PAINT (SERIES, 1), TRUE });

  for (guint rolls = self->distances->len / 2; rolls < self->distances->len; rolls++)
    start = MAX (start, log10 (MAX (get_distance (self, rolls), G_MINDOUBLE) / LEAST_DISTANCE) -
                            slope * rolls);

  double left = MAX ((panel->y.end - start) / slope, 0);
  double right = MIN (-start / slope, panel->x.end);

  if (left < right) {
    pd_line_add (line, left, start + slope * left, PD_NO_ITEM);
    pd_line_add (line, right, start + slope * right, PD_NO_ITEM);
  }
}

static char *
write_conclusion (const Approach *self)
{
  guint rolls = self->distances->len;

  while (rolls > 0 && get_distance (self, rolls - 1) <= MIXED)
    rolls--;

  g_autofree char *number = pd_format_integer (MIN (rolls, MAX_ROLLS));

  if (self->mixing.period > 1)
    return g_strdup_printf (_ ("Play cycles every %u rolls, so it never settles"),
                            (guint) self->mixing.period);
  if (rolls == self->distances->len)
    /* xgettext:c-format */
    return g_strdup_printf (_ ("Still more than 1 %% from the long run after %s rolls"), number);
  return g_strdup_printf (ngettext ("Within 1 %% of the long run after %s roll",
                                    "Within 1 %% of the long run after %s rolls", rolls),
                          number);
}

static const char *
get_explanation (const PdMixing *mixing)
{
  if (mixing->period > 1)
    return _ (
        "The long run is only an average over the cycle, and the second eigenvalue has modulus 1.");
  if (mixing->n_classes > 1)
    return _ (
        "A player ends up in one of several loops and stays there, so the second eigenvalue is 1.");
  if (mixing->second_eigenvalue == 0)
    return _ ("The second eigenvalue is 0, so the long run is reached exactly.");
  return _ (
      "The distance is the most by which the chance of any set of squares differs from the long run.");
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  const Approach *approach = scene->prepared->data;
  Chart *self = figure->data;
  PdYAxis y_axis = { PD_Y_AXIS_POWER, log10 (100 * LEAST_DISTANCE), 2,
                     _ ("Distance from the long run"), .n_in_legend = 2 };
  PdPanel *panel = pd_y_axis_add_panel (&y_axis, figure, scene->area);
  guint n = approach->distances->len;
  guint last = MAX (n - 1, 1);
  guint step = (guint) MAX (pd_axis_round_step (last, panel->frame.width / PIXELS_PER_TICK), 1);

  self->approach = approach;
  self->panel = panel;
  panel->x.end = last;
  panel->x.title = g_strdup (_ ("Rolls"));
  for (guint rolls = 0; rolls <= last; rolls += step)
    pd_axis_add_tick (&panel->x, rolls, pd_format_integer (rolls));

  PdHitAreas *columns = pd_hit_areas_new (panel);
  PdLine *line = pd_line_new_unshaded (
      panel, &(PdSeries){ _ ("Total variation distance"), PD_PAINT (SERIES, 0) });

  for (guint rolls = 0; rolls < n; rolls++) {
    pd_hit_areas_add (columns, (PdRect){ rolls - 0.5, 0, 1, panel->y.end }, rolls);
    pd_line_add (line, rolls, find_height (get_distance (approach, rolls)), PD_NO_ITEM);
  }

  if (approach->mixing.second_eigenvalue > 0 && approach->mixing.second_eigenvalue < 1)
    add_eigenvalue_line (approach, panel);

  figure->across = pd_visible_range_whole (n);
  figure->lead = write_conclusion (approach);
  figure->explanation = g_strdup (get_explanation (&approach->mixing));
}

static const PdView distance_subview = {
  .prepare = prepare,
  .free_prepared = approach_free,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.data_size = sizeof (Chart),
};

static const PdViewOption part_option = {
  "part",
  (const PdChoice[]){
      { "distance", N_ ("Distance") }, { "reach", N_ ("Rolls to Reach") }, { NULL } },
  .affects_prepare = TRUE,
  .resets_position = TRUE,
};

static const PdView *
choose_subview (const PdAnswer *answer, const PdViewState *state)
{
  return pd_view_option_get (&part_option, state) == 0 ? &distance_subview : &pd_hitting_subview;
}

static void
summarise (const PdAnswer *answer, const PdViewState *state, PdSummary *summary)
{
  PdBoardDisplay display = pd_board_display_of_long_run (answer);

  if (choose_subview (answer, state) == &distance_subview)
    summary->headline =
        g_strdup_printf (_ ("How soon a start on %s is forgotten"),
                         pd_board_display_get_name (&display, display.result->start));
  else
    summary->headline = pd_hitting_view_dup_headline (&display, state);

  summary->detail = g_strdup (_ ("every roll counts · cards drawn at random · exact"));
  summary->inputs = pd_board_dup_dice (display.board);
  pd_summary_add (&summary->inputs, pd_board_result_dup_rules (display.result));
}

const PdView pd_mixing_view = {
  .id = "mixing",
  .title = N_ ("Mixing"),
  .shows_tab = pd_board_is_puzzle,
  .is_in_menu = pd_board_is_puzzle,
  .options = (const PdViewOption *const[]){ &part_option, &pd_target_option, NULL },
  .has_explanation = TRUE,
  .summarise = summarise,
  .choose_subview = choose_subview,
};
