#include "pd-limit-proposal.h"

#include "mines/portfolio/pd-portfolio.h"
#include "pd-column-cells.h"
#include "pd-column-survey.h"
#include "pd-decimal.h"
#include "pd-rule-headings.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_TOTAL 1e18
#define ROWS_TO_PEEK 100

static const PdTable *
get_list (const PdProblem *problem)
{
  return pd_problem_get_table (problem, &pd_mine_list_schema);
}

gboolean
pd_limit_row_is_either_or (PdLimitRow limit)
{
  return limit.sum == PD_COUNT_COLUMN && limit.per != PD_NO_COLUMN &&
         limit.relation != PD_LIMIT_AT_LEAST && g_str_equal (limit.amount, "1");
}

/* The cells all differ, and each is one word that starts with a letter and has a digit. */
static gboolean
holds_ids (const PdTable *list, int column)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint row = 0; row < MIN (pd_table_get_n_rows (list), ROWS_TO_PEEK); row++) {
    const char *text = pd_table_get (list, row, column);

    if (!g_ascii_isalpha (*text) || strpbrk (text, "0123456789") == NULL ||
        strchr (text, ' ') != NULL || !g_hash_table_add (seen, (char *) text))
      return FALSE;
  }

  return g_hash_table_size (seen) > 0;
}

int
pd_limit_propose_id (const PdProblem *problem)
{
  for (guint i = pd_mine_list_schema.n_columns; i < pd_table_get_n_columns (get_list (problem));
       i++) {
    if (!pd_mine_column_is_used (problem, (int) i) && holds_ids (get_list (problem), (int) i))
      return (int) i;
  }

  return PD_NO_COLUMN;
}

int
pd_limit_propose_column (const PdProblem *problem)
{
  g_autoptr (GArray) surveys = pd_survey_columns (problem);

  for (guint i = 0; i < surveys->len; i++) {
    const PdColumnSurvey *survey = &g_array_index (surveys, PdColumnSurvey, i);

    if (survey->is_numeric && !pd_mine_column_is_used (problem, survey->column))
      return survey->column;
  }

  return PD_COUNT_COLUMN;
}

static void
add (PdProblem **problem, PdLimitRow limit)
{
  if (pd_limit_list_count (*problem) < pd_limit_list_schema.max_rows)
    pd_limit_list_set (problem, pd_limit_list_count (*problem), limit);
}

/* A longer list cannot have a second limit, so the rest of it does not matter. */
static double
add_up_positive_cells (const PdProblem *problem, int column)
{
  guint n_rows = pd_table_get_n_rows (get_list (problem));
  PdNumberFormat format = pd_column_find_format (problem, column);
  double total = 0;

  for (guint row = 0; row < MIN (n_rows, PD_MAX_PORTFOLIO_MINES); row++) {
    g_autofree char *number = pd_column_read_number (problem, row, column, &format, NULL);

    total += number != NULL ? MAX (g_ascii_strtod (number, NULL), 0) : 0;
  }

  return MIN (total, MAX_TOTAL);
}

void
pd_limit_add_total (PdProblem **problem, int column)
{
  double total = add_up_positive_cells (*problem, column);
  double unit = total >= 100 ? pow (10, floor (log10 (total)) - 1) : 1;
  g_autofree char *amount = g_strdup_printf ("%.0f", ceil (total / unit) * unit);

  add (problem, pd_limit_row_make (column, PD_LIMIT_AT_MOST, amount));
}

void
pd_limit_cut_budgets (PdProblem **problem)
{
  g_autoptr (PdProblem) before = pd_problem_ref (*problem);

  for (guint i = 0; i < pd_limit_list_count (before); i++) {
    PdLimitRow limit = pd_limit_list_get (before, i);
    PdDecimal parsed;

    if (limit.sum == PD_COUNT_COLUMN || limit.relation != PD_LIMIT_AT_MOST ||
        !pd_decimal_parse (limit.amount, &parsed, NULL) || parsed.negative)
      continue;

    g_autofree char *whole = pd_decimal_sum (&limit.amount, NULL, 1);
    g_autofree char *tenth = g_strconcat (whole, "e-1", NULL);
    g_autofree char *rest = pd_decimal_subtract (whole, tenth);

    limit.amount = rest;
    pd_limit_list_set (problem, i, limit);
  }
}

void
pd_limit_add_only_one (PdProblem **problem, int column)
{
  PdLimitRow limit = pd_limit_row_make (PD_COUNT_COLUMN, PD_LIMIT_AT_MOST, "1");

  limit.per = column;
  add (problem, limit);
}

int
pd_limit_ensure_either_or (PdProblem **problem)
{
  int column = (int) pd_mine_list_schema.n_columns;
  int end = (int) pd_table_get_n_columns (get_list (*problem));

  while (column < end &&
         pd_rule_heading_read (pd_mine_column_get_title (*problem, column)) != PD_HEADING_ONE_OF)
    column++;
  if (column == end)
    pd_mine_columns_add (problem, _ ("Only one of"));
  if (!pd_mine_column_is_used (*problem, column))
    pd_limit_add_only_one (problem, column);
  return column;
}
