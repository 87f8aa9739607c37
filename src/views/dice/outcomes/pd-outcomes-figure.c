#include "pd-outcomes-figure.h"

#include "pd-numbers.h"

#include <glib/gi18n.h>
#include <math.h>

#define LABEL_GAP 12
#define MAX_LABEL_SHARE 0.28
#define MAX_ON_SCALE 4

/* Outcomes are usually in order of merit, so a few of them run from blue to orange. They skip the
 * middle of that scale, which is too pale to see. More of them go through the rainbow, since a
 * change from blue to orange might fall among the successes. */
PdPaint
pd_outcomes_paint (const PdOutcomeTable *table, guint outcome)
{
  enum {
    BLUE,
    ORANGE,
    GREEN,
    PURPLE,
    YELLOW,
    TEAL,
    PINK
  };
  static const guint rainbows[][PINK + 1] = {
    { BLUE, TEAL, YELLOW, ORANGE, PINK },
    { BLUE, TEAL, GREEN, YELLOW, ORANGE, PINK },
    { PURPLE, BLUE, TEAL, GREEN, YELLOW, ORANGE, PINK },
  };
  guint n = table->outcomes->n, n_blue = n / 2;

  if (outcome == n)
    return PD_PAINT (GRID);
  if (n == 1 || n > MAX_ON_SCALE + G_N_ELEMENTS (rainbows))
    return PD_PAINT (TINT, outcome);
  if (n > MAX_ON_SCALE)
    return PD_PAINT (TINT, rainbows[n - MAX_ON_SCALE - 1][outcome]);
  return PD_PAINT (DIVERGING, outcome < n_blue ? (double) outcome / n_blue - 1
                                               : (outcome + 1.0 - n_blue) / (n - n_blue));
}

static char *
write_note (const PdOutcomeTable *table)
{
  g_autofree char *rolls = pd_format_integer ((gint64) table->estimate_rolls);
  gboolean has_gaps = FALSE;
  char *note = NULL;

  for (guint i = 0; i < table->n_rows * table->n_columns; i++)
    has_gaps |= table->entries[i].roll == NULL;

  if (table->estimate_rolls > 0)
    note = g_strdup_printf (ngettext ("≈ marks an estimate from %s real roll or more",
                                      "≈ marks an estimate from %s real rolls or more",
                                      table->estimate_rolls),
                            rolls);
  if (table->estimate_rolls > 0 && table->n_outcomes > 0)
    pd_summary_add (&note, pd_interval_describe_margin (table->estimate_rolls));
  if (has_gaps)
    pd_summary_add (&note, g_strdup (_ ("A dash marks a roll that is invalid or too large")));
  return note;
}

PdRect
pd_outcomes_figure_init (PdFigure *figure, const PdScene *scene)
{
  const PdDiceChart *chart = pd_dice_chart_init (figure, scene);
  char *note = write_note (chart->prepared);
  PdRect area = scene->area;

  pd_dice_figure_add_footnote (figure, &area, note);
  return area;
}

PdPanel *
pd_outcomes_figure_fit_rows (PdFigure *figure, PdRect area, gint64 n, double least, double most)
{
  PdDiceChart *chart = figure->data;
  PdVisibleRange down = pd_scene_fit_rows (chart->scene, n, area.height / least, 0);

  if (down.shown < n) {
    figure->partial_note = g_strdup_printf (_ ("Rows %u to %u of %u"), (guint) down.first + 1,
                                            (guint) (down.first + down.shown), (guint) n);
    figure->missing_height = n * least - area.height + 1;
  }

  area.height = down.shown * floor (CLAMP (area.height / down.shown, 1, most));

  PdPanel *panel = pd_figure_add_panel (figure, area);

  figure->down = down;
  figure->start_item = down.first;
  chart->panel = panel;
  return panel;
}

PdRect
pd_outcomes_figure_get_row (const PdFigure *figure, gint64 row)
{
  PdRect rect = ((const PdDiceChart *) figure->data)->panel->frame;

  rect.height /= figure->down.shown;
  rect.y += (row - figure->down.first) * rect.height;
  return rect;
}

static double
measure_names (const PdDiceChart *chart, const char *heading)
{
  const PdOutcomeTable *table = chart->prepared;
  double widest = pd_text_estimate_width (heading, PD_OUTCOMES_TEXT_SIZE);

  for (guint row = 0; row < table->n_rows; row++) {
    g_autofree char *name = pd_outcome_table_name_row (table, chart->answer, row);

    widest = MAX (widest, pd_text_estimate_width (name, PD_OUTCOMES_TEXT_SIZE));
  }

  return 1.1 * widest;
}

/* The rows whose value is the present one are bold. */
PdPanel *
pd_outcomes_figure_add_rows (PdFigure *figure, PdRect area, double least, double most)
{
  const PdDiceChart *chart = figure->data;
  const PdOutcomeTable *table = chart->prepared;
  const PdParameter *parameter = table->down.parameter;
  g_autofree char *heading = pd_outcome_table_name_rows (table, chart->answer);
  double width = ceil (MIN (measure_names (chart, heading), MAX_LABEL_SHARE * area.width));
  PdTextStyle style = { PD_OUTCOMES_TEXT_SIZE, FALSE, PD_ALIGN_RIGHT, width };
  PdPanel *names = pd_figure_add_panel (figure, area);
  PdPanel *panel = pd_outcomes_figure_fit_rows (
      figure,
      (PdRect){ area.x + width + LABEL_GAP, area.y + PD_OUTCOMES_HEADER,
                area.width - width - LABEL_GAP, area.height - PD_OUTCOMES_HEADER },
      table->n_rows, least, most);

  pd_panel_add_label (names, area.x + width, area.y + PD_OUTCOMES_HEADER / 2.0, style,
                      PD_PAINT (DIM), heading);
  for (gint64 row = figure->down.first; row < figure->down.first + figure->down.shown; row++) {
    PdRect rect = pd_outcomes_figure_get_row (figure, row);

    style.bold =
        parameter != NULL && pd_outcome_table_get (table, row, 0)->down == parameter->number->value;
    pd_panel_take_label (names, area.x + width, rect.y + rect.height / 2, style,
                         style.bold ? PD_PAINT (ACCENT) : PD_PAINT (FOREGROUND),
                         pd_outcome_table_name_row (table, chart->answer, row));
  }

  return panel;
}

const PdDiceSimulation *
pd_outcomes_figure_get_simulation (const PdDiceChart *chart, const PdOutcomeEntry *entry)
{
  return entry->is_current ? chart->answer->simulation : NULL;
}

void
pd_outcomes_figure_note_real_rolls (PdFigure *figure, PdRect *area)
{
  const PdDiceSimulation *simulation = ((const PdDiceChart *) figure->data)->answer->simulation;

  if (simulation == NULL)
    return;

  g_autofree char *rolls = pd_format_integer ((gint64) simulation->rolls);

  pd_dice_figure_add_footnote (
      figure, area,
      g_strdup_printf (ngettext ("Dots mark where the bars would end after %s real roll",
                                 "Dots mark where the bars would end after %s real rolls",
                                 simulation->rolls),
                       rolls));
}

double
pd_outcomes_figure_get_share (const PdDiceChart *chart, const PdOutcomeEntry *entry, guint outcome)
{
  const PdOutcomeTable *table = chart->prepared;
  g_auto (mpq_t) share;

  mpq_init (share);
  pd_outcomes_get_share (table->outcomes, outcome, entry->player, chart->answer->simulation, share);
  return mpq_get_d (share);
}

static void
add_value (char **line, const PdDiceChart *chart, const PdParameter *parameter, gint64 value)
{
  if (parameter == NULL)
    return;

  g_autofree char *title = pd_parameter_dup_title (parameter, chart->answer, TRUE);
  g_autofree char *number = pd_format_integer (value);

  pd_summary_add (line, pd_dice_write_figure (title, number));
}

static char *
name_entry (const PdDiceChart *chart, const PdOutcomeEntry *entry)
{
  const PdOutcomeTable *table = chart->prepared;
  char *title = NULL;

  if (table->down.parameter == NULL || table->n_players > 1)
    title = pd_dice_name_player (chart->answer, entry->player);
  add_value (&title, chart, table->down.parameter, entry->down);
  add_value (&title, chart, table->across.parameter, entry->across);

  if (entry->roll == NULL)
    pd_summary_add (&title, g_strdup (_ ("the roll is invalid or too large")));
  else if (!entry->is_current && !chart->scene->is_export)
    pd_summary_add (&title, g_strdup (_ ("click to apply")));
  return title;
}

static void
explain_outcome (const PdDiceChart *chart, const PdOutcomeEntry *entry, guint outcome,
                 PdHighlight *highlight)
{
  const PdOutcomeTable *table = chart->prepared;
  const PdDiceSimulation *simulation = pd_outcomes_figure_get_simulation (chart, entry);
  mpq_srcptr chance = entry->chances[outcome];
  g_autofree char *percent = pd_dice_format_chance (chance);
  g_autofree char *more = entry->rolls > 0
                              ? pd_interval_describe_chance (mpq_get_d (chance), entry->rolls)
                              : pd_dice_format_fraction (chance);
  g_auto (mpq_t) share;

  pd_highlight_add_row (highlight, table->outcomes->titles->pdata[outcome], percent, more, NULL);
  mpq_init (share);
  if (simulation != NULL) {
    pd_outcomes_get_share (table->outcomes, outcome, entry->player, simulation, share);
    pd_highlight_take_row (highlight, _ ("  in real rolls"), pd_dice_format_chance (share));
  }
}

static const char *
name_quantile (PdQuantile quantile)
{
  static const char *const titles[PD_N_QUANTILES] = {
    N_ ("Lowest"),         N_ ("5th percentile"),  N_ ("Lower quartile"), N_ ("Median"),
    N_ ("Upper quartile"), N_ ("95th percentile"), N_ ("Highest"),
  };

  return _ (titles[quantile]);
}

static void
explain_spread (const PdOutcomeEntry *entry, PdHighlight *highlight)
{
  g_autofree char *mean = pd_dice_format_number (mpq_get_d (entry->mean));
  g_autofree char *more = entry->rolls > 0 ? pd_interval_describe_mean (entry->mean_interval)
                                           : pd_dice_format_fraction (entry->mean);

  pd_highlight_add_row (highlight, _ ("Mean"), mean, g_strcmp0 (mean, more) != 0 ? more : NULL,
                        NULL);
  pd_highlight_take_row (highlight, _ ("Standard deviation"),
                         pd_dice_format_number (entry->deviation));
  for (PdQuantile i = 0; i < PD_N_QUANTILES; i++)
    pd_highlight_take_row (highlight, name_quantile (i), pd_format_integer (entry->quantiles[i]));
}

void
pd_outcomes_figure_explain (const PdFigure *figure, gint64 row, gint64 column, guint outcome,
                            PdRect rect, PdHighlight *highlight)
{
  const PdDiceChart *chart = figure->data;
  const PdOutcomeTable *table = chart->prepared;
  const PdOutcomeEntry *entry = pd_outcome_table_get (table, row, column);

  pd_highlight_outline (highlight, chart->panel, rect, 0);
  pd_highlight_take_title (highlight, name_entry (chart, entry));
  if (entry->roll == NULL)
    return;

  if (table->n_outcomes == 0)
    explain_spread (entry, highlight);
  for (guint i = 0; i < table->n_outcomes; i++) {
    if (outcome == i || outcome == PD_EVERY_OUTCOME)
      explain_outcome (chart, entry, i, highlight);
  }
}

void
pd_outcomes_figure_explain_row (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  pd_outcomes_figure_explain (figure, item, 0, PD_EVERY_OUTCOME,
                              pd_outcomes_figure_get_row (figure, item), highlight);
}

static void
tabulate_header (const PdDiceChart *chart, PdDataTable *data)
{
  const PdOutcomeTable *table = chart->prepared;

  pd_data_table_add_text (data, _ ("Roll"));
  if (table->down.parameter != NULL)
    pd_data_table_take_text (data, pd_outcome_table_name_rows (table, chart->answer));
  if (table->across.parameter != NULL)
    pd_data_table_take_text (data,
                             pd_parameter_dup_title (table->across.parameter, chart->answer, TRUE));

  for (guint i = 0; i < table->n_outcomes; i++)
    pd_data_table_take_text (data, g_strconcat (table->outcomes->titles->pdata[i], " (%)", NULL));
  for (guint i = 0; i < table->n_outcomes; i++)
    pd_data_table_take_text (
        data, g_strdup_printf (_ ("%s (fraction)"), (char *) table->outcomes->titles->pdata[i]));

  if (table->n_outcomes == 0)
    pd_data_table_add_texts (data, _ ("Mean"), _ ("Standard deviation"), NULL);
  for (PdQuantile i = 0; table->n_outcomes == 0 && i < PD_N_QUANTILES; i++)
    pd_data_table_add_text (data, name_quantile (i));

  if (table->estimate_rolls > 0) {
    pd_data_table_add_text (data, _ ("Estimated from real rolls"));
    pd_data_table_take_text (data,
                             g_strdup_printf (table->n_outcomes > 0
                                                  ? _ ("Margin at 95 %% confidence (points)")
                                                  : _ ("Margin of the mean at 95 %% confidence")));
  }
  pd_data_table_end_header (data);
}

static void
tabulate_entry (const PdDiceChart *chart, const PdOutcomeEntry *entry, PdDataTable *data)
{
  const PdOutcomeTable *table = chart->prepared;

  pd_data_table_take_text (data, (table->down.parameter != NULL
                                      ? pd_dice_name_varied
                                      : pd_dice_name_player) (chart->answer, entry->player));
  if (table->down.parameter != NULL)
    pd_data_table_add_integer (data, entry->down);
  if (table->across.parameter != NULL)
    pd_data_table_add_integer (data, entry->across);

  for (guint i = 0; i < table->n_outcomes; i++)
    pd_data_table_take_number (data, pd_format_ratio_for_file (mpq_numref (entry->chances[i]),
                                                               mpq_denref (entry->chances[i]), 2));
  for (guint i = 0; i < table->n_outcomes; i++)
    pd_dice_table_add_fraction (data, entry->chances[i]);

  if (table->n_outcomes == 0) {
    pd_data_table_add_double (data, mpq_get_d (entry->mean));
    pd_data_table_add_double (data, entry->deviation);
    for (PdQuantile i = 0; i < PD_N_QUANTILES; i++)
      pd_data_table_add_integer (data, entry->quantiles[i]);
  }

  if (entry->rolls > 0) {
    pd_data_table_add_integer (data, (gint64) entry->rolls);
    pd_data_table_add_double (
        data, table->n_outcomes > 0 ? 100 * pd_interval_get_margin (entry->rolls)
                                    : (entry->mean_interval.high - entry->mean_interval.low) / 2);
  } else if (table->estimate_rolls > 0) {
    pd_data_table_add_texts (data, "", "", NULL);
  }
}

void
pd_outcomes_figure_tabulate (const PdFigure *figure, PdDataTable *table)
{
  const PdDiceChart *chart = figure->data;
  const PdOutcomeTable *outcomes = chart->prepared;

  tabulate_header (chart, table);
  for (guint i = 0; i < outcomes->n_rows * outcomes->n_columns; i++) {
    if (outcomes->entries[i].roll != NULL)
      tabulate_entry (chart, &outcomes->entries[i], table);
  }
}

PdAction
pd_outcomes_figure_click (const PdFigure *figure, gint64 item)
{
  const PdOutcomeTable *table = ((const PdDiceChart *) figure->data)->prepared;

  return (PdAction){ table->down.parameter != NULL ? PD_ACTION_APPLY : PD_ACTION_SELECT, item };
}

void
pd_outcomes_figure_apply (const PdFigure *figure, gint64 item, PdEdit *edit)
{
  const PdDiceChart *chart = figure->data;
  const PdOutcomeTable *table = chart->prepared;
  const PdOutcomeEntry *entry =
      pd_outcome_table_get (table, item / figure->across.total, item % table->n_columns);

  if (entry->roll != NULL && table->down.parameter != NULL)
    pd_parameter_set_value (table->down.parameter, chart->result, entry->down, &edit->document);
  if (entry->roll != NULL && table->across.parameter != NULL)
    pd_parameter_set_value (table->across.parameter, chart->result, entry->across, &edit->document);
}
