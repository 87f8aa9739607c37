/* Every player's chances on one chart, with the document's bands behind them. Item k is the kth
 * total from the left. A second row of items, if there are bands, is the band over each total. */

#include "dice/pd-estimates.h"
#include "pd-band-marks.h"
#include "pd-numbers.h"
#include "pd-share-bar.h"

#include <glib/gi18n.h>

#define MIN_HEIGHT_FOR_NOTE 330

/* A chart that is smaller both ways leaves the note out too, and sets the share bar closer. */
#define SMALL_WIDTH 700
#define SMALL_HEIGHT 470
#define SMALL_SHARE_BAR_HEIGHT 50

static const PdViewOption counting_option = {
  "count",
  (const PdChoice[]){
      [PD_COUNT_EXACTLY] = { "exactly", N_ ("Exactly") },
      [PD_COUNT_AT_LEAST] = { "at-least", N_ ("At Least") },
      [PD_COUNT_AT_MOST] = { "at-most", N_ ("At Most") },
      { NULL },
  },
  .affects_prepare = TRUE,
};

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  const PdDiceResult *result = answer->result;

  return pd_histogram_new (result->sums, result->players.n,
                           pd_view_option_get (&counting_option, state),
                           pd_view_option_get (&pd_log_option, state) != 0);
}

static void
explain_simulation (const PdDiceSimulation *simulation, guint player, PdRange totals,
                    PdHighlight *highlight)
{
  g_auto (mpz_t) seen, rolls;

  mpz_init_set_ui (seen, pd_dice_simulation_count (simulation, player, totals.low, totals.high));
  mpz_init_set_ui (rolls, simulation->rolls);
  pd_dice_tooltip_add_ways (highlight, _ ("  in real rolls"), seen, rolls);
}

static void
explain_totals (const PdDiceChart *chart, const char *title, PdRange totals, PdHighlight *highlight)
{
  const PdHistogram *histogram = chart->prepared;
  g_auto (GStrv) names = pd_dice_list_players (chart->answer);

  pd_highlight_add_row (highlight, title, NULL);
  for (guint i = 0; i < histogram->n; i++) {
    pd_histogram_explain (histogram, i, totals, names[i], highlight);
    if (chart->answer->simulation != NULL && histogram->n <= PD_MAX_PLAYERS / 2)
      explain_simulation (chart->answer->simulation, i, totals, highlight);
  }
}

static PdRange
find_columns (const PdFigure *figure, gint64 one, gint64 other)
{
  one %= figure->across.total;
  other %= figure->across.total;
  return (PdRange){ MIN (one, other), MAX (one, other) };
}

static void
explain_range (const PdFigure *figure, gint64 first, gint64 last, PdHighlight *highlight)
{
  const PdDiceChart *chart = figure->data;
  PdRange totals = pd_histogram_highlight (chart->prepared, chart->panel,
                                           find_columns (figure, first, last), highlight);
  g_autofree char *words = pd_range_to_words (totals);
  /* Translators: %s is such as "8", "8 or more" or "7 to 9". */
  g_autofree char *title = g_strdup_printf (_ ("Total %s"), words);

  explain_totals (chart, title, totals, highlight);
}

/* Returns: whether @column is in @band */
static gboolean
explain_band (const PdDiceChart *chart, PdBand band, gint64 column, PdHighlight *highlight)
{
  const PdHistogram *histogram = chart->prepared;
  gint64 total = pd_total_axis_get (&histogram->axis, column);
  PdRange totals;

  if (!pd_range_parse (band.totals, &totals, NULL) || total < totals.low || total > totals.high)
    return FALSE;

  g_autofree char *title = pd_band_dup_title (band);

  if (*band.name != '\0')
    pd_summary_add (&title, pd_range_to_words (totals));
  pd_histogram_highlight (histogram, chart->panel, pd_total_axis_find (&histogram->axis, totals),
                          highlight);
  explain_totals (chart, title, totals, highlight);
  return TRUE;
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const PdDiceChart *chart = figure->data;

  for (guint i = pd_bands_count (chart->answer->problem);
       item >= figure->across.total && i-- > 0;) {
    if (explain_band (chart, pd_bands_get (chart->answer->problem, i), item - figure->across.total,
                      highlight))
      return;
  }

  explain_range (figure, item, item, highlight);
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const PdDiceChart *chart = figure->data;
  const PdHistogram *histogram = chart->prepared;
  const char *totals[] = { _ ("Total"), _ ("Total or more"), _ ("Total or less") };
  g_auto (GStrv) names = pd_dice_list_players (chart->answer);

  pd_histogram_tabulate (histogram, _ ("Player"), names, totals[histogram->counting], table);

  for (guint k = 0; k < pd_bands_count (chart->answer->problem); k++) {
    PdBand band = pd_bands_get (chart->answer->problem, k);
    PdRange range;

    for (guint i = 0; i < histogram->n && pd_range_parse (band.totals, &range, NULL); i++) {
      pd_data_table_add_text (table, names[i]);
      pd_data_table_take_text (table, pd_band_dup_title (band));
      pd_histogram_tabulate_range (histogram, i, range, table);
    }
  }
}

static char *
write_note (const PdScene *scene)
{
  const PdAnswer *answer = scene->answer;
  const PdDiceResult *result = answer->result;
  const PdDiceSimulation *simulation = answer->simulation;
  char *note = pd_dice_has_many (answer, NULL) ? pd_dice_describe_cycle (answer)
                                               : pd_dice_describe_fair_bonus (answer);
  g_autofree char *rolls =
      simulation != NULL ? pd_format_integer ((gint64) simulation->rolls) : NULL;

  if (result->fair_bonus.n > 0 && result->estimate_rolls == 0 && pd_dice_has_attack (result) &&
      !scene->is_export)
    pd_summary_add (&note, g_strdup (_ ("To balance attacks, open Sweep and vary a bonus")));
  if (result->estimate_rolls > 0) {
    pd_summary_add (&note, g_strdup (_ ("Estimated from real rolls")));
    pd_summary_add (&note, pd_interval_describe_margin (result->estimate_rolls));
  }
  if (simulation != NULL)
    pd_summary_add (&note,
                    g_strdup_printf (ngettext ("The dots are %s real roll",
                                               "The dots are %s real rolls", simulation->rolls),
                                     rolls));
  return note;
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  const char *titles[] = { _ ("Chance"), _ ("Chance of this or more"),
                           _ ("Chance of this or less") };
  PdHistogram with_dots =
      pd_histogram_with_dots (scene->prepared->data, scene->answer->simulation, scene->area.width);
  const PdHistogram *histogram = &with_dots;
  PdRect area = scene->area;
  gboolean is_small = area.width < SMALL_WIDTH && area.height < SMALL_HEIGHT && !scene->is_export;
  char *note = area.height >= MIN_HEIGHT_FOR_NOTE && !is_small ? write_note (scene) : NULL;

  pd_dice_chart_init (figure, scene);
  pd_dice_figure_add_footnote (figure, &area, note);
  if (histogram->n == 2 && !pd_dice_is_solo (scene->answer, NULL))
    pd_share_bar_add_game (
        figure, pd_rect_cut_bottom (&area, is_small ? SMALL_SHARE_BAR_HEIGHT : PD_SHARE_BAR_HEIGHT),
        scene->answer);

  PdHistogramFrame frame = { _ ("Total rolled"), titles[histogram->counting], histogram->n,
                             pd_band_marks_measure (scene->answer) };
  PdPanel *panel = pd_histogram_add_panel (histogram, figure, area, &frame);
  gboolean numbered = pd_histogram_needs_numbers (histogram, panel);

  pd_band_marks_add (figure, panel);

  for (guint i = 0; i < histogram->n; i++) {
    g_autofree char *title =
        pd_dice_name_in_legend (pd_dice_name_player (scene->answer, i), i, numbered);

    pd_summary_add (&title, pd_dice_describe_spread (histogram->sums[i]));

    PdSeries series = pd_dice_series (i, title);

    pd_histogram_draw (histogram, panel, i, (PdRange){ 0, histogram->axis.n - 1 }, &series);
  }

  if (scene->answer->simulation != NULL)
    pd_histogram_draw_dots (histogram, panel);
  if (numbered)
    pd_histogram_draw_numbers (histogram, panel);
}

static gboolean
can_save_band (const PdAnswer *answer, const PdViewState *state)
{
  return state->selection != PD_UNSET && pd_bands_count (answer->problem) < PD_MAX_BANDS;
}

/* A band that reaches an end of the chart is left open-ended, so that it also suits other rolls. */
static void
save_band (const PdFigure *figure, gint64 argument, PdEdit *edit)
{
  const PdHistogram *histogram = ((const PdDiceChart *) figure->data)->prepared;
  const PdTotalAxis *axis = &histogram->axis;
  gint64 selection = MAX (edit->state.selection, 0);
  PdRange items =
      find_columns (figure, selection, edit->state.anchor >= 0 ? edit->state.anchor : selection);
  PdRange totals = { items.low > 0 ? pd_total_axis_get (axis, items.low) : G_MININT64,
                     items.high < axis->n - 1 ? pd_total_axis_get (axis, items.high) : G_MAXINT64 };
  g_autofree char *text = pd_range_to_string (
      items.low == items.high
          ? pd_range_at (histogram->counting, pd_total_axis_get (axis, items.low))
          : totals);
  g_autoptr (PdTable) bands =
      pd_table_append (pd_document_get_table (edit->document, &pd_bands_schema));

  pd_document_take_table (
      &edit->document, pd_table_set (bands, pd_table_get_n_rows (bands) - 1, PD_BAND_TOTALS, text));
  pd_view_state_rewind (&edit->state);
}

static gboolean
applies (const PdAnswer *answer, GError **error)
{
  return pd_dice_need_numbers (answer, error) && pd_dice_need_few (answer, error);
}

const PdView pd_chances_view = {
  .id = "chances",
  .title = N_ ("Chances"),
  .options = (const PdViewOption *const[]){ &counting_option, &pd_log_option, NULL },
  .buttons = (const PdViewButton[]){ { N_ ("Keep as Band"), NULL, save_band, 0, can_save_band },
                                     { NULL } },
  .applies = applies,
  .prepare = prepare,
  .free_prepared = (GDestroyNotify) pd_histogram_free,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.explain_range = explain_range,
  .figure.data_size = sizeof (PdDiceChart),
};
