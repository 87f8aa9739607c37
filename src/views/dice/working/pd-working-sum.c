/* The chance of a win as a sum: for each of one player's totals, the ways to roll it times the ways
 * for the other to roll less. Item k is the row of the kth total. */

#include "pd-numbers.h"
#include "pd-working.h"

#include <glib/gi18n.h>

#define ROW 22
#define HEADER 28
#define FOOTER 36
#define TEXT_SIZE 13.5
#define MAX_CSV_DIGITS 1e7

enum {
  TOTAL,
  WAYS,
  LOWER,
  PRODUCT,
  N_COLUMNS,
};

/* Where each column ends, as a share of the width. A bar for the product fills the rest. */
static const double edges[N_COLUMNS] = { 0.1, 0.33, 0.6, 0.84 };

typedef struct {
  PdPair pair;
  const PdPrefixSums *own;
  const PdPrefixSums *other;
  gsize largest; /* The row with the largest product, estimated in doubles. */
  double largest_share;
} Sum;

static double
estimate_share (const Sum *self, gsize row)
{
  const PdOdds *odds = self->own->odds;

  return pd_ratio_estimate (odds->ways[row], odds->out_of) *
         pd_prefix_sums_chance (self->other, pd_range_below (odds->totals[row]));
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  const PdDiceResult *result = answer->result;
  PdPair pair = pd_pair_get (answer, state);
  Sum self = { pair, result->sums[pair.first], result->sums[pair.second], 0, G_MINDOUBLE };
  const PdOdds *own = self.own->odds, *other = self.other->odds;
  double lower = 0;

  for (gsize i = 0, j = 0; i < own->n; i++) {
    for (; j < other->n && other->totals[j] < own->totals[i]; j++)
      lower += pd_ratio_estimate (other->ways[j], other->out_of);

    double share = lower * pd_ratio_estimate (own->ways[i], own->out_of);

    self.largest = share > self.largest_share ? i : self.largest;
    self.largest_share = MAX (share, self.largest_share);
  }

  return g_memdup2 (&self, sizeof self);
}

/* Returns: (transfer full): the cells of @row, each count written by @write */
static GStrv
write_row (const Sum *self, gsize row, char *(*write) (const mpz_t count))
{
  const PdOdds *odds = self->own->odds;
  GStrv cells = g_new0 (char *, N_COLUMNS + 1);
  g_auto (mpz_t) count;

  mpz_init_set_si (count, odds->totals[row]);
  cells[TOTAL] = write == pd_format_count ? pd_format_integer (odds->totals[row]) : write (count);
  cells[WAYS] = write (odds->ways[row]);
  pd_prefix_sums_count (self->other, pd_range_below (odds->totals[row]), count);
  cells[LOWER] = write (count);
  mpz_mul (count, count, odds->ways[row]);
  cells[PRODUCT] = write (count);
  return cells;
}

static GStrv
write_header (const PdDiceChart *chart)
{
  const Sum *self = chart->prepared;
  g_auto (GStrv) names = pd_dice_list_players (chart->answer);
  GStrv cells = g_new0 (char *, N_COLUMNS + 1);

  cells[TOTAL] = g_strdup (_ ("Total"));
  cells[WAYS] = g_strdup_printf (_ ("Ways for %s"), names[self->pair.first]);
  cells[LOWER] = g_strdup_printf (_ ("Lower ways for %s"), names[self->pair.second]);
  cells[PRODUCT] = g_strdup (_ ("Product"));
  return cells;
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const PdDiceChart *chart = figure->data;
  g_auto (GStrv) header = write_header (chart);
  g_auto (GStrv) cells = write_row (chart->prepared, item, pd_format_count);

  pd_highlight_outline (highlight, chart->panel, (PdRect){ 0, item, 1, 1 }, 0);
  highlight->anchor = pd_panel_rect (chart->panel, (PdRect){ 1, item + 1.2, 0, 0 });
  pd_highlight_take_title (highlight, g_strdup_printf (_ ("Total %s"), cells[TOTAL]));
  for (int column = WAYS; column < N_COLUMNS; column++)
    pd_highlight_add_row (highlight, header[column], cells[column], NULL);
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const PdDiceChart *chart = figure->data;
  const Sum *self = chart->prepared;
  const PdOdds *odds = self->own->odds;
  double digits =
      2.0 * (mpz_sizeinbase (odds->out_of, 10) + mpz_sizeinbase (self->other->odds->out_of, 10)) +
      20;
  gsize stride = (gsize) (odds->n * digits / MAX_CSV_DIGITS) + 1;
  g_auto (GStrv) header = write_header (chart);

  pd_data_table_add_header (table, header[TOTAL], header[WAYS], header[LOWER], header[PRODUCT],
                            NULL);
  if (stride > 1)
    table->omitted = g_strdup (
        _ ("There are too many totals for a spreadsheet, so the file has evenly spaced ones"));

  for (gsize row = 0; row < odds->n; row += stride) {
    g_autofree char **cells = write_row (self, row, pd_integer_to_string);

    for (int column = 0; column < N_COLUMNS; column++)
      pd_data_table_take_number (table, cells[column]);
  }
}

static char *
write_conclusion (const PdDiceChart *chart)
{
  const Sum *self = chart->prepared;
  g_auto (mpq_t) chance;
  g_auto (mpz_t) wins, pairs;

  mpq_init (chance);
  mpz_inits (wins, pairs, NULL);
  pd_dice_result_get_duel (chart->result, self->pair.first, self->pair.second, PD_OUTCOME_WIN,
                           chance);
  mpz_mul (pairs, self->own->odds->out_of, self->other->odds->out_of);
  mpz_mul (wins, pairs, mpq_numref (chance));
  mpz_divexact (wins, wins, mpq_denref (chance));

  g_autofree char *sum = pd_format_count (wins);
  g_autofree char *own = pd_format_count (self->own->odds->out_of);
  g_autofree char *other = pd_format_count (self->other->odds->out_of);
  g_autofree char *all =
      mpz_fits_sint_p (self->own->odds->out_of) && mpz_fits_sint_p (self->other->odds->out_of)
          ? g_strconcat (own, " × ", other, NULL)
          : pd_format_count (pairs);
  g_autofree char *percent = pd_dice_format_chance (chance);

  return g_strdup_printf (_ ("The products add up to %s out of %s, or %s"), sum, all, percent);
}

static void
add_rows (const PdDiceChart *chart, PdPanel *panel, PdVisibleRange rows)
{
  static const char *const signs[N_COLUMNS] = { [LOWER] = "×", [PRODUCT] = "=" };
  const Sum *self = chart->prepared;
  g_auto (GStrv) header = write_header (chart);
  PdCells *stripes = pd_cells_new (panel, 0, 4);
  PdText *texts[N_COLUMNS];
  PdText *marks = pd_text_new (panel, &(PdTextStyle){ TEXT_SIZE, .dx = 18 });

  for (int column = 0; column < N_COLUMNS; column++) {
    double width = (edges[column] - (column > 0 ? edges[column - 1] : 0)) * panel->frame.width;
    PdTextStyle style = { TEXT_SIZE, FALSE, PD_ALIGN_RIGHT,
                          width - (signs[column] != NULL ? 24 : 6) };

    texts[column] = pd_text_new (panel, &style);
    style.bold = TRUE;
    style.dy = -HEADER / 2.0;
    pd_panel_add_label (panel, edges[column], rows.first, style, PD_PAINT (FOREGROUND),
                        header[column]);
  }

  for (gint64 row = rows.first; row < rows.first + rows.shown; row++) {
    g_auto (GStrv) cells = write_row (self, row, pd_format_count);
    double length =
        (0.98 - edges[PRODUCT]) * MIN (estimate_share (self, row) / self->largest_share, 1);

    pd_cells_add (stripes, (PdRect){ 0, row, 1, 1 },
                  row % 2 == 0 ? PD_PAINT (FAINT_FILL) : PD_PAINT (BACKGROUND), row);
    pd_cells_add (stripes, (PdRect){ edges[PRODUCT] + 0.015, row + 0.25, length, 0.5 },
                  PD_PAINT (SERIES, self->pair.first), row);

    for (int column = 0; column < N_COLUMNS; column++) {
      pd_text_add (texts[column], edges[column], row + 0.5, PD_PAINT (FOREGROUND), cells[column]);
      if (signs[column] != NULL)
        pd_text_add (marks, edges[column - 1], row + 0.5, PD_PAINT (DIM), signs[column]);
    }
  }
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  const Sum *self = scene->prepared->data;
  PdDiceChart *chart = pd_dice_chart_init (figure, scene);
  PdRect area = scene->area;
  gint64 n = (gint64) self->own->odds->n;
  PdVisibleRange rows = pd_scene_fit_rows (scene, n, (area.height - HEADER - FOOTER) / ROW, 0);

  if (scene->state.scroll_y == PD_UNSET)
    rows.first = CLAMP ((gint64) self->largest - rows.shown / 2, 0, n - rows.shown);

  PdPanel *panel = pd_figure_add_panel (
      figure, (PdRect){ area.x, area.y + HEADER, area.width - 8, (double) rows.shown * ROW });

  pd_panel_set_ranges (panel, 0, 1, rows.first + rows.shown, rows.first);
  chart->panel = panel;
  figure->down = rows;
  figure->start_item = CLAMP ((gint64) self->largest, rows.first, rows.first + rows.shown - 1);
  add_rows (chart, panel, rows);
  pd_panel_take_label (panel, 0, rows.first + rows.shown,
                       (PdTextStyle){ 15, TRUE, PD_ALIGN_LEFT, area.width - 8, 4, 24 },
                       PD_PAINT (FOREGROUND), write_conclusion (chart));

  if (rows.shown < n) {
    g_autofree char *first = pd_format_integer (self->own->odds->totals[rows.first]);
    g_autofree char *last =
        pd_format_integer (self->own->odds->totals[rows.first + rows.shown - 1]);

    figure->partial_note =
        g_strdup_printf (_ ("Only the totals from %s to %s are shown"), first, last);
    figure->missing_height = (double) (n - rows.shown) * ROW;
  }
}

const PdView pd_working_sum_subview = {
  .check = pd_pair_check,
  .prepare = prepare,
  .free_prepared = g_free,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.data_size = sizeof (PdDiceChart),
};
