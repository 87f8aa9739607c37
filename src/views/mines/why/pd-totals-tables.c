/* The tables of the plan's mines and of its groups, which have the same columns of amounts. */

#include "mines/pd-limit-words.h"
#include "mines/pd-wording.h"
#include "pd-long-decimal.h"
#include "pd-numbers.h"
#include "pd-plan-tables.h"

#include <glib/gi18n.h>

#define MAX_ROWS 10000

gboolean
pd_grouping_applies (const PdAnswer *answer, const PdViewState *state)
{
  g_autoptr (GArray) columns = pd_plan_totals_list_groupings (answer->problem);

  return columns->len > 1;
}

GStrv
pd_grouping_list_titles (const PdAnswer *answer)
{
  g_autoptr (GArray) columns = pd_plan_totals_list_groupings (answer->problem);
  GStrv titles = g_new0 (char *, columns->len + 1);

  for (guint i = 0; i < columns->len; i++) {
    int column = g_array_index (columns, int, i);

    titles[i] = column != PD_NO_COLUMN ? pd_column_dup_label (answer->problem, column)
                                       : g_strdup (_ ("No grouping"));
  }

  return titles;
}

int
pd_grouping_get_column (const PdAnswer *answer, const PdViewState *state)
{
  static const PdViewOption option = PD_GROUPING_OPTION (NULL);
  g_autoptr (GArray) columns = pd_plan_totals_list_groupings (answer->problem);
  guint64 index = pd_view_option_get (&option, state) - 1;

  return g_array_index (columns, int, index < columns->len ? index : 0);
}

void
pd_listing_add_amount_column (PdListing *self, const PdProblem *problem, int column)
{
  g_autofree char *label = pd_column_dup_label (problem, column);

  pd_listing_add_column (self, label, PD_ALIGN_RIGHT);
}

void
pd_listing_add_amount (PdListing *self, const PdProblem *problem, int column, const char *exact,
                       int places)
{
  g_autoptr (GString) padded = g_string_new (exact);

  if (places > PD_MAX_SHOWN_PLACES)
    places = PD_ROUNDED_PLACES;
  for (int i = pd_long_decimal_count_places (exact); i < places; i++)
    g_string_append (padded, i == 0 ? ".0" : "0");

  g_autofree char *shown = pd_column_format_rounded (problem, column, padded->str);

  self->has_rounding |= pd_long_decimal_count_places (exact) > PD_MAX_SHOWN_PLACES;
  pd_listing_add_number (self, shown, exact);
}

static const PdTotalledColumn *
get_column (const PdPlanTotals *totals, guint index)
{
  return &g_array_index (totals->columns, PdTotalledColumn, index);
}

static void
add_amount_columns (PdListing *self, const PdProblem *problem, const PdPlanTotals *totals)
{
  for (guint i = 0; i < totals->columns->len; i++)
    pd_listing_add_amount_column (self, problem, get_column (totals, i)->column);
}

static void
add_sums (PdListing *self, const PdProblem *problem, const PdPlanTotals *totals,
          const PdGroupTotal *group)
{
  for (guint i = 0; i < totals->columns->len; i++)
    pd_listing_add_amount (self, problem, get_column (totals, i)->column, group->sums[i],
                           get_column (totals, i)->places);
}

void
pd_listing_add_omitted (PdListing *self, gsize n, gsize most)
{
  if (n <= most)
    return;

  g_autofree char *count = pd_format_integer ((gint64) (n - most));
  g_autofree char *text = g_strdup_printf (
      ngettext ("%s more row is not listed", "%s more rows are not listed", n - most), count);

  pd_listing_add_row (self, PD_ROW_GROUP, text);
}

static void
add_count (PdListing *self, PdWording *wording, gint64 count)
{
  pd_listing_add_number (self, pd_wording_count (wording, count),
                         pd_wording_printf (wording, "%" G_GINT64_FORMAT, count));
}

void
pd_listing_add_plan (PdListing *self, const PdAnswer *answer, const PdPlanTotals *totals, int by)
{
  const PdMinesResult *result = answer->result;
  const PdProblem *problem = answer->problem;
  const PdTable *list = pd_problem_get_table (problem, &pd_mine_list_schema);
  g_auto (PdWording) wording = pd_wording_of (answer);
  gboolean has_copies = FALSE;

  for (gsize i = 0; i < result->n_mines; i++)
    has_copies |= pd_mines_result_get_copies (result, i) > 1;

  pd_listing_add_table (self, _ ("Name"));
  if (by != PD_NO_COLUMN)
    pd_listing_add_column (self, pd_mine_column_get_title (problem, by), PD_ALIGN_LEFT);
  if (has_copies)
    pd_listing_add_column (self, _ ("Copies"), PD_ALIGN_RIGHT);
  add_amount_columns (self, problem, totals);

  for (gsize mine = 0, n = 0; mine < result->n_mines && n < MAX_ROWS; mine++) {
    gint64 copies = pd_mines_result_get_copies (result, mine);

    if (copies == 0)
      continue;

    const char *name = pd_wording_name (&wording, mine);

    n++;
    if (pd_mine_list_get (list, mine).must == PD_MUST_DIG)
      name = pd_wording_printf (&wording, _ ("%s (must)"), name);
    pd_listing_add_row (self, PD_ROW_CELLS, name)->subject = (gint64) mine;
    if (by != PD_NO_COLUMN)
      pd_listing_add_text (self, pd_table_get (list, mine, by));
    if (has_copies)
      add_count (self, &wording, copies);
    for (guint i = 0; i < totals->columns->len; i++) {
      const PdTotalledColumn *column = get_column (totals, i);

      pd_listing_add_amount (self, problem, column->column, column->numbers[mine], column->places);
    }
  }

  pd_listing_add_omitted (self, result->n_chosen, MAX_ROWS);
  pd_listing_add_row (self, PD_ROW_TOTAL, C_ ("sum", "Total"));
  for (int i = 0; i < (by != PD_NO_COLUMN) + has_copies; i++)
    pd_listing_add_text (self, "");
  add_sums (self, problem, totals, &totals->all);
}

static void
add_group (PdListing *self, PdWording *wording, const PdPlanTotals *totals,
           const PdGroupTotal *group)
{
  pd_listing_add_number (self,
                         /* Translators: how many are chosen, of how many: "3 of 8". */
                         pd_wording_printf (wording, C_ ("chosen", "%s of %s"),
                                            pd_wording_count (wording, group->n_chosen),
                                            pd_wording_count (wording, group->n_mines)),
                         pd_wording_printf (wording, "%" G_GSIZE_FORMAT, group->n_chosen));
  add_sums (self, wording->problem, totals, group);
}

void
pd_listing_add_group_totals (PdListing *self, const PdAnswer *answer, const PdPlanTotals *totals,
                             int by)
{
  g_auto (PdWording) wording = pd_wording_of (answer);
  g_autofree char *gold = pd_column_dup_label (answer->problem, get_column (totals, 0)->column);
  double all_gold = g_ascii_strtod (totals->all.sums[0], NULL);

  pd_listing_add_table (self, pd_mine_column_get_title (answer->problem, by));
  pd_listing_add_column (self, _ ("Chosen"), PD_ALIGN_RIGHT);
  add_amount_columns (self, answer->problem, totals);
  if (all_gold > 0)
    pd_listing_add_column (self, pd_wording_printf (&wording, _ ("Share of %s"), gold),
                           PD_ALIGN_LEFT);

  for (guint i = 0; i < MIN (totals->groups->len, MAX_ROWS); i++) {
    const PdGroupTotal *group = &g_array_index (totals->groups, PdGroupTotal, i);

    pd_listing_add_row (self, PD_ROW_CELLS, *group->name != '\0' ? group->name : _ ("(blank)"));
    add_group (self, &wording, totals, group);
    if (all_gold > 0)
      pd_listing_add_bar (self, g_ascii_strtod (group->sums[0], NULL) / all_gold,
                          PD_PAINT (SERIES, 4), TRUE);
  }

  pd_listing_add_omitted (self, totals->groups->len, MAX_ROWS);
  pd_listing_add_row (self, PD_ROW_TOTAL, C_ ("sum", "Total"));
  add_group (self, &wording, totals, &totals->all);
}
