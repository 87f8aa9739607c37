#include "pd-histogram.h"

#include "dice/pd-estimates.h"
#include "pd-numbers.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_POINTS 500

/* For a roll with more totals than this, the curve joins its possible totals without dropping to
 * zero between them. */
#define MAX_SPIKES 30

/* An estimate with very many totals is drawn as about this many averages. */
#define N_ESTIMATE_GROUPS 40

#define MAX_CSV_DIGITS 4e7
#define MAX_CSV_ROWS 1000000
#define N_COLUMNS_WITHOUT_COUNTS 3

const PdViewOption pd_log_option = {
  "log",
  .control = PD_CONTROL_TOGGLE,
  .title = N_ ("Log scale"),
  .affects_prepare = TRUE,
  .resets_position = TRUE,
};

double
pd_histogram_get_value (const PdHistogram *self, guint roll, gint64 item)
{
  mpz_srcptr out_of = self->sums[roll]->odds->out_of;
  g_auto (mpz_t) ways;

  mpz_init (ways);
  pd_prefix_sums_count (self->sums[roll],
                        pd_range_at (self->counting, pd_total_axis_get (&self->axis, item)), ways);

  /* The logarithm is taken of the counts, since a chance can be far below the smallest double. */
  return self->logarithmic ? (pd_integer_log2 (ways) - pd_integer_log2 (out_of)) * log10 (2) + 2
                           : 100 * pd_ratio_estimate (ways, out_of);
}

static void
append_point (PdHistogram *self, guint roll, PdHistogramPoint point)
{
  g_array_append_val (self->curves[roll], point);
  self->highest = MAX (self->highest, point.value);
  if (isfinite (point.value))
    self->lowest = MIN (self->lowest, point.value);
}

/* Skips an item that is off the axis or out of order. */
static void
add_point (PdHistogram *self, guint roll, gint64 item)
{
  GArray *curve = self->curves[roll];
  gint64 last = curve->len > 0 ? g_array_index (curve, PdHistogramPoint, curve->len - 1).item : -1;

  if (item > last && item < self->axis.n)
    append_point (self, roll,
                  (PdHistogramPoint){ item, pd_histogram_get_value (self, roll, item) });
}

/* Each group of neighbouring totals is drawn as its likeliest one, so no peak is lost. In a gap
 * between possible totals, the curve drops to its true value there. */
static void
trace (PdHistogram *self, guint roll)
{
  const PdTotalAxis *axis = &self->axis;
  const PdOdds *odds = self->sums[roll]->odds;
  PdIndices shown = pd_prefix_sums_find (self->sums[roll], axis->shown);
  gsize first = shown.first, end = shown.end;
  guint64 stride =
      odds->n > MAX_SPIKES && axis->listed == NULL ? pd_odds_find_step (odds) / axis->step : 1;
  gint64 gap = MAX ((gint64) stride, axis->n / MAX_POINTS);

  if (self->counting != PD_COUNT_EXACTLY)
    add_point (self, roll, 0);

  gsize run = (end - first) / MAX_POINTS + 1;
  gint64 next = pd_total_axis_search (axis, odds->totals[first]);

  add_point (self, roll, next - 1);
  add_point (self, roll, next);
  for (gsize i = first, start = first, best = first; i < end; i++) {
    gint64 item = next;

    next = i + 1 < end ? pd_total_axis_search (axis, odds->totals[i + 1]) : G_MAXINT64;
    best = mpz_cmp (odds->ways[i], odds->ways[best]) > 0 ? i : best;
    if (i + 1 - start < run && next - item <= gap)
      continue;

    add_point (self, roll, pd_total_axis_search (axis, odds->totals[best]));
    start = best = i + 1;
    if (next - item > gap) {
      add_point (self, roll, item);
      add_point (self, roll, item + 1);
      add_point (self, roll, next - 1);
    }
  }

  if (self->counting != PD_COUNT_EXACTLY)
    add_point (self, roll, axis->n - 1);
}

/* Each total of a wide estimate came up only a few times, so its peaks are noise. A group of
 * neighbouring totals is drawn as their average chance instead. */
static void
trace_averages (PdHistogram *self, guint roll)
{
  const PdTotalAxis *axis = &self->axis;
  gint64 run = axis->n / N_ESTIMATE_GROUPS;

  for (gint64 first = 0; first < axis->n; first += run) {
    gint64 n = MIN (run, axis->n - first);
    PdRange totals = { pd_total_axis_get (axis, first), pd_total_axis_get (axis, first + n - 1) };
    double percent = 100 * pd_prefix_sums_chance (self->sums[roll], totals) / n;

    append_point (
        self, roll,
        (PdHistogramPoint){ first + n / 2, self->logarithmic ? log10 (percent) : percent });
  }
}

static gboolean
is_noisy (const PdHistogram *self, guint roll)
{
  const PdOdds *odds = self->sums[roll]->odds;

  return odds->rolls > 0 && self->counting == PD_COUNT_EXACTLY && odds->n > MAX_POINTS &&
         self->axis.n > MAX_POINTS;
}

PdHistogram *
pd_histogram_new (PdPrefixSums *const *sums, guint n, PdCounting counting, gboolean logarithmic)
{
  PdHistogram *self = g_new (PdHistogram, 1);

  *self = (PdHistogram){ n,
                         .counting = counting,
                         .logarithmic = logarithmic,
                         .axis = pd_total_axis_make (sums, n, !logarithmic),
                         .lowest = G_MAXDOUBLE,
                         .highest = -G_MAXDOUBLE };

  for (guint i = 0; i < n; i++) {
    self->sums[i] = sums[i];
    self->curves[i] = g_array_new (FALSE, FALSE, sizeof (PdHistogramPoint));
    if (is_noisy (self, i))
      trace_averages (self, i);
    else
      trace (self, i);
  }

  /* The least likely total still gets a bar that can be seen. */
  self->lowest = logarithmic ? floor (self->lowest - 0.2) : 0;
  return self;
}

void
pd_histogram_free (PdHistogram *self)
{
  for (guint i = 0; i < self->n; i++)
    g_array_unref (self->curves[i]);
  pd_total_axis_clear (&self->axis);
  g_free (self);
}

PdRange
pd_histogram_highlight (const PdHistogram *self, const PdPanel *panel, PdRange items,
                        PdHighlight *highlight)
{
  const PdTotalAxis *axis = &self->axis;
  PdRange totals = { pd_total_axis_get (axis, items.low), pd_total_axis_get (axis, items.high) };

  pd_highlight_shade_column (highlight, panel, pd_total_axis_place (axis, items.low - 0.5),
                             pd_total_axis_place (axis, items.high + 0.5));
  return items.low == items.high ? pd_range_at (self->counting, totals.low) : totals;
}

void
pd_histogram_explain (const PdHistogram *self, guint roll, PdRange totals, const char *name,
                      PdHighlight *highlight)
{
  const PdOdds *odds = self->sums[roll]->odds;
  g_auto (mpz_t) ways;

  mpz_init (ways);
  pd_prefix_sums_count (self->sums[roll], totals, ways);
  if (odds->rolls == 0) {
    pd_dice_tooltip_add_ways (highlight, name, ways, odds->out_of);
    return;
  }

  double share = pd_ratio_estimate (ways, odds->out_of);
  g_autofree char *percent = pd_format_percent (share, 2);
  g_autofree char *estimate = g_strconcat ("≈ ", percent, NULL);
  g_autofree char *interval = pd_interval_describe_chance (share, odds->rolls);

  pd_highlight_add_row (highlight, name, estimate, interval, NULL);
}

void
pd_histogram_tabulate_range (const PdHistogram *self, guint roll, PdRange totals,
                             PdDataTable *table)
{
  mpz_srcptr out_of = self->sums[roll]->odds->out_of;
  g_auto (mpq_t) chance;

  mpq_init (chance);
  pd_prefix_sums_count (self->sums[roll], totals, mpq_numref (chance));
  if (table->n_columns == N_COLUMNS_WITHOUT_COUNTS) {
    pd_data_table_take_number (table, pd_format_ratio_for_file (mpq_numref (chance), out_of, 2));
    return;
  }

  pd_data_table_take_number (table, pd_integer_to_string (mpq_numref (chance)));
  pd_data_table_take_number (table, pd_integer_to_string (out_of));
  mpq_set_den (chance, out_of);
  mpq_canonicalize (chance);
  pd_dice_table_add_chance (table, chance);
}

static void
tabulate_roll (const PdHistogram *self, guint roll, const char *name, PdDataTable *table)
{
  const PdOdds *odds = self->sums[roll]->odds;
  gsize stride = (odds->n - 1) / (MAX_CSV_ROWS / self->n) + 1;

  if (stride > 1 && table->omitted == NULL)
    table->omitted = g_strdup (
        _ ("There are too many totals for a spreadsheet, so the file has evenly spaced ones"));

  for (gsize i = 0; i < odds->n; i += stride) {
    pd_data_table_add_text (table, name);
    pd_data_table_add_integer (table, odds->totals[i]);
    pd_histogram_tabulate_range (self, roll, pd_range_at (self->counting, odds->totals[i]), table);
  }
}

void
pd_histogram_tabulate (const PdHistogram *self, const char *name_title, GStrv names,
                       const char *total_title, PdDataTable *table)
{
  gboolean is_estimate = FALSE;
  double digits = 0;

  for (guint i = 0; i < self->n; i++) {
    digits += 4.0 * self->sums[i]->odds->n * mpz_sizeinbase (self->sums[i]->odds->out_of, 10);
    is_estimate |= self->sums[i]->odds->rolls > 0;
  }

  if (is_estimate) {
    pd_data_table_add_header (table, name_title, total_title, _ ("Estimated chance (%)"), NULL);
  } else if (digits <= MAX_CSV_DIGITS) {
    pd_data_table_add_header (table, name_title, total_title, _ ("Ways"), _ ("Out of"),
                              _ ("Chance (%)"), _ ("Fraction"), NULL);
  } else {
    pd_data_table_add_header (table, name_title, total_title, _ ("Chance (%)"), NULL);
    table->omitted = g_strdup (
        _ ("The exact counts are too long for a spreadsheet, so the file has the chances only"));
  }

  for (guint i = 0; i < self->n; i++)
    tabulate_roll (self, i, names[i], table);
}
