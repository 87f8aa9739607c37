#include "pd-pose.h"

#include "mines/pd-column-cells.h"
#include "mines/pd-prerequisites.h"
#include "pd-decimal.h"
#include "pd-error.h"
#include "pd-limit-words.h"

#include <glib/gi18n.h>

static const PdTable *
get_list (const PdProblem *problem)
{
  return pd_problem_get_table (problem, &pd_mine_list_schema);
}

static gboolean
is_in_list (const PdProblem *problem, int column)
{
  return column >= 0 && (guint) column < pd_table_get_n_columns (get_list (problem));
}

static gboolean
can_add_up (const PdProblem *problem, int column)
{
  return column == PD_COUNT_COLUMN || is_in_list (problem, column);
}

static gboolean
fail_no_column (GError **error)
{
  g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID, _ ("Its column is not in the list"));
  return FALSE;
}

/* Only a document that was edited by hand can fail this. */
static gboolean
check_fields (const PdProblem *problem, GError **error)
{
  for (guint field = PD_MINES_GOLD_COLUMN; field <= PD_MINES_ID_COLUMN; field++) {
    int column = pd_mines_get_column (problem, field);

    if (field == PD_MINES_GOLD_COLUMN
            ? can_add_up (problem, column)
            : is_in_list (problem, column) || *pd_problem_get (problem, field) == '\0')
      continue;

    fail_no_column (error);
    g_prefix_error (error, _ ("%s: "), _ (pd_mines_schema.fields[field].title));
    return FALSE;
  }

  return TRUE;
}

static gboolean
check_limit (const PdProblem *problem, PdLimitRow limit, GError **error)
{
  PdDecimal amount;

  if (!can_add_up (problem, limit.sum) ||
      (limit.per != PD_NO_COLUMN && !is_in_list (problem, limit.per)) ||
      (limit.where != PD_NO_COLUMN && !is_in_list (problem, limit.where)))
    return fail_no_column (error);
  return pd_decimal_parse (limit.amount, &amount, error);
}

static gboolean
blame_limit (const PdProblem *problem, guint index, GError **error)
{
  g_autofree char *sentence = pd_limit_describe (problem, index);
  g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), sentence);

  g_prefix_error (error, _ ("%s: "), quoted);
  pd_error_add_limit (error, index);
  return FALSE;
}

/* Returns: (transfer full): the group of each mine */
static int *
find_groups (const PdProblem *problem, PdLimitRow limit, PdLimitUse *use)
{
  guint n = pd_table_get_n_rows (get_list (problem));
  int *groups = g_new0 (int, n + 1);
  g_autofree char *wanted = pd_cell_fold (limit.value);

  for (guint row = 0; limit.where != PD_NO_COLUMN && row < n; row++) {
    const char *text = pd_table_get (get_list (problem), row, limit.where);
    g_autofree char *value = pd_cell_fold (text);

    if (!g_str_equal (value, wanted) && !(pd_cell_is_blank (text) && *wanted == '\0'))
      groups[row] = PD_NO_GROUP;
  }

  use->groups = limit.per != PD_NO_COLUMN ? pd_column_read_groups (problem, limit.per, groups)
                                          : g_strdupv ((char *[]){ (char *) "", NULL });
  use->n_groups = g_strv_length (use->groups);
  for (guint row = 0; row < n; row++)
    use->n_members += groups[row] != PD_NO_GROUP;
  return groups;
}

static gboolean
add_limit (PdPortfolio *portfolio, const PdProblem *problem, guint index, PdLimitUse *use,
           GError **error)
{
  PdLimitRow limit = pd_limit_list_get (problem, index);

  if (!check_limit (problem, limit, error))
    return blame_limit (problem, index, error);

  g_auto (GStrv) amounts = pd_column_read_numbers (problem, limit.sum, error);

  if (amounts == NULL)
    return FALSE;

  g_autofree int *groups = find_groups (problem, limit, use);

  /* A limit on each of no groups always holds, but the solver has at least one group. */
  if (use->n_groups == 0)
    limit = pd_limit_row_make (limit.sum, PD_LIMIT_AT_MOST, "0");

  return pd_portfolio_add_limit (portfolio, (const char *const *) amounts, groups, limit.relation,
                                 limit.amount, error) ||
         blame_limit (problem, index, error);
}

static gboolean
add_copies_and_musts (PdPortfolio *portfolio, const PdProblem *problem, GError **error)
{
  gint64 usual;

  if (!pd_copies_parse (pd_problem_get (problem, PD_MINES_COPIES), &usual, error))
    return FALSE;

  for (guint row = 0; row < portfolio->n; row++) {
    gint64 copies = usual;

    if (!pd_column_read_copies (problem, row, &copies, error))
      return FALSE;
    pd_portfolio_set_copies (portfolio, row, copies);
    pd_portfolio_set_must (portfolio, row, pd_mine_get_must (problem, row));
  }

  return TRUE;
}

static gboolean
add_prerequisites (PdPortfolio *portfolio, const PdProblem *problem, GError **error)
{
  if (pd_mines_get_column (problem, PD_MINES_REQUIRES_COLUMN) == PD_NO_COLUMN)
    return TRUE;

  g_autoptr (GHashTable) index = pd_prerequisites_index (problem);

  for (guint row = 0; row < portfolio->n; row++) {
    g_autoptr (GArray) required = pd_prerequisites_read (problem, index, row, error);

    if (required == NULL)
      return FALSE;
    for (guint i = 0; i < required->len; i++)
      pd_portfolio_add_prerequisite (portfolio, row, g_array_index (required, guint, i));
  }

  return TRUE;
}

static PdPortfolio *
start_portfolio (const PdProblem *problem, GError **error)
{
  guint n = pd_table_get_n_rows (get_list (problem));
  guint64 goal = pd_problem_get_value (problem, PD_MINES_GOAL);

  if (goal == PD_GOAL_WAYS)
    return pd_portfolio_new (n, NULL, PD_GOAL_MOST, error);

  g_auto (GStrv) gold =
      pd_column_read_numbers (problem, pd_mines_get_column (problem, PD_MINES_GOLD_COLUMN), error);

  return gold != NULL ? pd_portfolio_new (n, (const char *const *) gold, goal, error) : NULL;
}

PdPortfolio *
pd_pose_portfolio (const PdProblem *problem, PdLimitUse *uses, GError **error)
{
  g_autoptr (PdPortfolio) portfolio =
      check_fields (problem, error) ? start_portfolio (problem, error) : NULL;
  gboolean ok = portfolio != NULL;

  for (guint i = 0; ok && i < pd_limit_list_count (problem); i++) {
    PdLimitUse unused = { 0 };

    ok = add_limit (portfolio, problem, i, uses != NULL ? &uses[i] : &unused, error);
    g_strfreev (unused.groups);
  }

  return ok && add_copies_and_musts (portfolio, problem, error) &&
                 add_prerequisites (portfolio, problem, error)
             ? g_steal_pointer (&portfolio)
             : NULL;
}

gboolean
pd_pose_reword_error (const PdProblem *problem, const GError *failure, GError **error)
{
  gssize row = pd_error_get_position (failure);

  if (!g_error_matches (failure, PD_ERROR, PD_ERROR_UNBOUNDED) || row < 0) {
    g_propagate_error (error, g_error_copy (failure));
    return FALSE;
  }

  g_autofree char *whole_name = pd_mine_dup_name (problem, row);
  g_autofree char *name = pd_error_excerpt (whole_name);

  g_set_error (error, PD_ERROR, PD_ERROR_UNBOUNDED,
               _ ("No limit caps the copies of %s. Add a limit that does, or allow fewer copies."),
               name);
  return pd_error_set_cell (error, row, pd_mines_get_column (problem, PD_MINES_COPIES_COLUMN));
}
