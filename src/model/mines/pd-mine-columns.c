#include "pd-mine-columns.h"

#include "pd-error.h"
#include "pd-limit-list.h"

#include <glib/gi18n.h>

#define EXTRA_PREFIX "extra-"
#define COUNT_KEY "count"

char *
pd_mine_column_dup_key (int column)
{
  int n_own = (int) pd_mine_list_schema.n_columns;

  if (column < 0)
    return g_strdup (column == PD_COUNT_COLUMN ? COUNT_KEY : "");
  if (column < n_own)
    return g_strdup (pd_mine_list_schema.columns[column].key);
  return g_strdup_printf (EXTRA_PREFIX "%d", column - n_own + 1);
}

int
pd_mine_column_from_key (const char *key)
{
  guint64 number;

  if (g_str_equal (key, COUNT_KEY))
    return PD_COUNT_COLUMN;
  if (g_str_has_prefix (key, EXTRA_PREFIX) &&
      g_ascii_string_to_unsigned (key + strlen (EXTRA_PREFIX), 10, 1, G_MAXINT / 2, &number, NULL))
    return (int) (pd_mine_list_schema.n_columns + number - 1);
  return pd_fields_find (pd_mine_list_schema.columns, pd_mine_list_schema.n_columns, key);
}

gboolean
pd_mine_column_check_key (const char *key, GError **error)
{
  if (*key == '\0' || pd_mine_column_from_key (key) != PD_NO_COLUMN)
    return TRUE;

  g_autofree char *excerpt = pd_error_excerpt (key);

  g_set_error (error, PD_ERROR, PD_ERROR_INVALID, _ ("There is no column “%s”"), excerpt);
  return FALSE;
}

int
pd_mines_get_column (const PdProblem *problem, guint field)
{
  return pd_mine_column_from_key (pd_problem_get (problem, field));
}

void
pd_mines_set_column (PdProblem **problem, guint field, int column)
{
  g_autofree char *key = pd_mine_column_dup_key (column);

  pd_problem_set (problem, field, key);
}

static const PdTable *
get_list (const PdProblem *problem)
{
  return pd_problem_get_table (problem, &pd_mine_list_schema);
}

static gboolean
is_gold_or_need (int column)
{
  return column == PD_MINE_GOLD || column == PD_MINE_NEED;
}

static guint
get_title_field (int column)
{
  return column == PD_MINE_GOLD ? PD_MINES_GOLD_TITLE : PD_MINES_NEED_TITLE;
}

const char *
pd_mine_column_get_title (const PdProblem *problem, int column)
{
  if (column == PD_COUNT_COLUMN)
    return C_ ("column", "Count");
  if (column < 0 || (guint) column >= pd_table_get_n_columns (get_list (problem)))
    return "";
  if (is_gold_or_need (column) && *pd_problem_get (problem, get_title_field (column)) != '\0')
    return pd_problem_get (problem, get_title_field (column));
  return pd_table_get_title (get_list (problem), column);
}

static gboolean
limit_uses (PdLimitRow limit, int column)
{
  return limit.sum == column || limit.per == column || limit.where == column;
}

gboolean
pd_mine_column_is_used (const PdProblem *problem, int column)
{
  int requires = pd_mines_get_column (problem, PD_MINES_REQUIRES_COLUMN);

  for (guint i = 0; i < pd_limit_list_count (problem); i++) {
    if (limit_uses (pd_limit_list_get (problem, i), column))
      return TRUE;
  }

  if (requires != PD_NO_COLUMN && (column == requires || column == PD_MINE_NAME ||
                                   column == pd_mines_get_column (problem, PD_MINES_ID_COLUMN)))
    return TRUE;

  return column == PD_MINE_MUST ||
         column == pd_mines_get_column (problem, PD_MINES_COPIES_COLUMN) ||
         pd_mine_column_is_added_up (problem, column);
}

gboolean
pd_mine_column_is_added_up (const PdProblem *problem, int column)
{
  for (guint i = 0; i < pd_limit_list_count (problem); i++) {
    if (pd_limit_list_get (problem, i).sum == column)
      return TRUE;
  }

  return column == pd_mines_get_column (problem, PD_MINES_GOLD_COLUMN) &&
         pd_problem_get_value (problem, PD_MINES_GOAL) != PD_GOAL_WAYS;
}

gboolean
pd_mine_column_is_absent (const PdProblem *problem, int column)
{
  const PdTable *list = get_list (problem);

  if (!is_gold_or_need (column) || pd_mine_column_is_used (problem, column))
    return FALSE;

  for (guint row = 0; row < pd_table_get_n_rows (list); row++) {
    if (*pd_table_get (list, row, column) != '\0')
      return FALSE;
  }

  return pd_table_get_n_rows (list) > 0;
}

gboolean
pd_mine_columns_differ (const PdProblem *a, const PdProblem *b)
{
  const PdTable *list = get_list (a);

  for (guint column = 0; list != get_list (b) && column < pd_table_get_n_columns (list); column++) {
    gboolean is_always_compared = column > PD_MINE_NAME && column <= PD_MINE_MUST;

    /* A title may give the unit of its numbers. */
    if (!is_always_compared && pd_mine_column_is_used (a, (int) column) &&
        (!g_str_equal (pd_table_get_title (list, column),
                       pd_mine_column_get_title (b, (int) column)) ||
         pd_table_column_differs (list, get_list (b), column)))
      return TRUE;
  }

  return FALSE;
}

void
pd_mine_columns_add (PdProblem **problem, const char *title)
{
  pd_problem_take_table (problem, pd_table_add_column (get_list (*problem), title));
}

void
pd_mine_columns_rename (PdProblem **problem, int column, const char *title)
{
  if (is_gold_or_need (column))
    pd_problem_set (problem, get_title_field (column), title);
  else
    pd_problem_take_table (problem, pd_table_rename_column (get_list (*problem), column, title));
}

/* Returns: where @column is once the column @removed is gone */
static int
shift (int column, int removed)
{
  return column == removed ? PD_NO_COLUMN : column - (column > removed);
}

void
pd_mine_columns_remove (PdProblem **problem, int column)
{
  g_autoptr (PdProblem) old = pd_problem_ref (*problem);
  g_autoptr (GArray) limits = g_array_new (FALSE, FALSE, sizeof (PdLimitRow));

  for (guint i = 0; i < pd_limit_list_count (old); i++) {
    PdLimitRow limit = pd_limit_list_get (old, i);

    if (limit_uses (limit, column))
      continue;

    limit.sum = shift (limit.sum, column);
    limit.per = shift (limit.per, column);
    limit.where = shift (limit.where, column);
    g_array_append_val (limits, limit);
  }

  for (guint field = PD_MINES_GOLD_COLUMN; field <= PD_MINES_ID_COLUMN; field++)
    pd_mines_set_column (problem, field, shift (pd_mines_get_column (old, field), column));
  if (pd_mines_get_column (old, PD_MINES_GOLD_COLUMN) == column)
    pd_mines_set_column (problem, PD_MINES_GOLD_COLUMN, PD_MINE_GOLD);

  pd_limit_list_replace (problem, limits);
  pd_problem_take_table (problem, pd_table_remove_column (get_list (old), column));
}
