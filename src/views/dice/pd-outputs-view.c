/* The chance of each total in each output, or a summary of each output. Unlike the charts, it has
 * room for every output, and for empty ones. */

#include "pd-outputs-view.h"

#include "dice/pd-dice-words.h"
#include "dice/pd-program-answer.h"
#include "listing/pd-listing-figure.h"
#include "pd-decimal.h"
#include "pd-dice-views.h"
#include "pd-numbers.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_CELLS 100000
#define SUMMARY (PD_COUNT_AT_MOST + 1)

typedef enum {
  STATISTIC_MEAN,
  STATISTIC_DEVIATION,
  STATISTIC_LOWEST,
  STATISTIC_MEDIAN,
  STATISTIC_HIGHEST,
  N_STATISTICS,
} Statistic;

/* An entry is a total, or a statistic if `content` is SUMMARY. */
typedef struct {
  guint content;    /* A PdCounting, or SUMMARY. */
  GPtrArray *names; /* For each output. */
  GPtrArray *sums;  /* For each output. NULL for an empty one. */
  GArray *totals;
  guint n_entries;
} Table;

static const PdViewOption content_option = {
  "count",
  (const PdChoice[]){
      [PD_COUNT_EXACTLY] = { "exactly", N_ ("Exactly") },
      [PD_COUNT_AT_LEAST] = { "at-least", N_ ("At Least") },
      [PD_COUNT_AT_MOST] = { "at-most", N_ ("At Most") },
      [SUMMARY] = { "summary", N_ ("Summary") },
      { NULL },
  },
  .affects_prepare = TRUE,
  .resets_position = TRUE,
};

static const PdViewOption transposed_option = {
  "transposed",
  .control = PD_CONTROL_TOGGLE,
  .title = N_ ("Transposed"),
  .affects_prepare = TRUE,
  .resets_position = TRUE,
};

static void
table_clear (Table *self)
{
  for (guint i = 0; i < self->sums->len; i++)
    g_clear_pointer (&self->sums->pdata[i], pd_prefix_sums_free);
  g_ptr_array_unref (self->sums);
  g_ptr_array_unref (self->names);
  g_array_unref (self->totals);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, table_clear)

static void
add_output (Table *self, const PdOutputs *outputs, guint index)
{
  PdOdds *odds = pd_outputs_get_odds (outputs, index);

  g_ptr_array_add (self->names, pd_program_name_output (outputs, index));
  g_ptr_array_add (self->sums, odds->n > 0 ? pd_prefix_sums_new (odds) : NULL);
  if (self->content != SUMMARY && self->totals->len <= MAX_CELLS)
    g_array_append_vals (self->totals, odds->totals, MIN (odds->n, MAX_CELLS + 1));
}

static char *
name_entry (const Table *self, guint entry)
{
  static const char *const titles[N_STATISTICS] = {
    N_ ("Mean"), N_ ("Standard deviation"), N_ ("Lowest"), N_ ("Median"), N_ ("Highest"),
  };

  return self->content == SUMMARY
             ? g_strdup (_ (titles[entry]))
             : pd_decimal_format (g_array_index (self->totals, gint64, entry), 0);
}

static void
add_statistic (PdListing *listing, const PdPrefixSums *sums, Statistic statistic)
{
  const PdOdds *odds = sums->odds;
  g_autofree char *shown = NULL;
  g_autofree char *exact = NULL;

  if (statistic == STATISTIC_MEAN) {
    shown = pd_dice_format_number (mpq_get_d (odds->mean));
    exact = pd_format_ratio_for_file (mpq_numref (odds->mean), mpq_denref (odds->mean), 0);
  } else if (statistic == STATISTIC_DEVIATION) {
    double deviation = sqrt (mpq_get_d (odds->variance));

    shown = pd_dice_format_number (deviation);
    exact = g_ascii_formatd (g_malloc (G_ASCII_DTOSTR_BUF_SIZE), G_ASCII_DTOSTR_BUF_SIZE, "%.15g",
                             deviation);
  } else {
    gint64 total = statistic == STATISTIC_MEDIAN
                       ? sums->median
                       : odds->totals[statistic == STATISTIC_LOWEST ? 0 : odds->n - 1];

    shown = pd_format_integer (total);
    exact = pd_decimal_format (total, 0);
  }

  pd_listing_add_number (listing, shown, exact);
}

static void
add_chance (PdListing *listing, const PdPrefixSums *sums, PdRange totals)
{
  g_auto (mpz_t) ways;

  mpz_init (ways);
  pd_prefix_sums_count (sums, totals, ways);

  g_autofree char *shown = pd_format_chance (ways, sums->odds->out_of, 2, TRUE);
  g_autofree char *exact = pd_format_ratio_for_file (ways, sums->odds->out_of, 2);
  PdListingCell *cell = pd_listing_add_number (listing, shown, exact);

  if (mpz_sgn (ways) == 0)
    cell->paint = PD_PAINT (DIM);
}

static void
add_cell (const Table *self, PdListing *listing, guint output, guint entry)
{
  const PdPrefixSums *sums = self->sums->pdata[output];

  if (sums == NULL)
    pd_listing_add_number (listing, "–", "");
  else if (self->content == SUMMARY)
    add_statistic (listing, sums, entry);
  else
    add_chance (listing, sums,
                pd_range_at (self->content, g_array_index (self->totals, gint64, entry)));
}

static PdListing *
lay_out (const Table *self, gboolean outputs_down, GCancellable *cancellable, GError **error)
{
  const char *corners[] = { _ ("Total"), _ ("Total or more"), _ ("Total or less"), _ ("Summary") };
  guint n_rows = outputs_down ? self->names->len : self->n_entries;
  guint n_columns = outputs_down ? self->n_entries : self->names->len;
  g_autoptr (PdListing) listing = pd_listing_new ();

  pd_listing_add_table (listing, outputs_down ? _ ("Output") : corners[self->content]);
  for (guint x = 0; x < n_columns; x++) {
    g_autofree char *title = outputs_down ? name_entry (self, x) : g_strdup (self->names->pdata[x]);

    pd_listing_add_column (listing, title, PD_ALIGN_RIGHT);
  }

  for (guint y = 0; y < n_rows; y++) {
    g_autofree char *title = outputs_down ? g_strdup (self->names->pdata[y]) : name_entry (self, y);
    PdListingRow *row = pd_listing_add_row (listing, PD_ROW_CELLS, title);
    PdListingCell *first = &g_array_index (row->cells, PdListingCell, 0);

    if (!outputs_down && self->content != SUMMARY) {
      first->is_number = TRUE;
      first->value = g_steal_pointer (&title);
    }

    for (guint x = 0; x < n_columns; x++)
      add_cell (self, listing, outputs_down ? y : x, outputs_down ? x : y);
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
  }

  return g_steal_pointer (&listing);
}

PdListing *
pd_outputs_view_list (const PdAnswer *answer, const PdViewState *state, const PdWork *work,
                      GError **error)
{
  const PdProgramResult *program = ((const PdDiceResult *) answer->result)->program;
  gboolean is_transposed = pd_view_option_get (&transposed_option, state) != 0;
  g_auto (Table) self = { pd_view_option_get (&content_option, state),
                          g_ptr_array_new_with_free_func (g_free), g_ptr_array_new (),
                          g_array_new (FALSE, FALSE, sizeof (gint64)) };

  for (guint i = 0; i < 2 && program->duel[i] > 0; i++)
    add_output (&self, program->outputs, program->duel[i] - 1);
  for (guint i = program->shown.low - 1; program->duel[0] == 0 && i < program->shown.high; i++)
    add_output (&self, program->outputs, i);

  gboolean has_all_totals = self.totals->len <= MAX_CELLS;

  pd_totals_sort_distinct (self.totals);
  self.n_entries = self.content == SUMMARY ? N_STATISTICS : self.totals->len;
  if (has_all_totals && (gsize) self.n_entries * self.names->len <= MAX_CELLS)
    return lay_out (&self, is_transposed != (self.content == SUMMARY), work->cancellable, error);

  g_set_error_literal (
      error, PD_ERROR, PD_ERROR_TOO_LARGE,
      _ ("The table would have more than 100,000 cells. Show fewer outputs, or the summary."));
  return NULL;
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  return pd_outputs_view_list (answer, state, work, error);
}

static gboolean
applies (const PdAnswer *answer, GError **error)
{
  return pd_dice_require (((const PdDiceResult *) answer->result)->program != NULL,
                          _ ("This table is for the outputs of a program."), error);
}

const PdView pd_outputs_view = {
  .id = "outputs",
  .title = N_ ("Table"),
  .options = (const PdViewOption *const[]){ &content_option, &transposed_option, NULL },
  .applies = applies,
  .prepare = prepare,
  .build = pd_listing_figure_build,
  PD_LISTING_VIEW,
};
