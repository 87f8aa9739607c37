#include "pd-mine-list.h"

#include "pd-error.h"
#include "pd-mine-columns.h"

#include <glib/gi18n.h>

static const PdChoice *
get_musts (void)
{
  return pd_mine_list_schema.columns[PD_MINE_MUST].rule.choices;
}

PdMine
pd_mine_list_get (const PdTable *list, guint row)
{
  PdRowIter iter = pd_table_iter_row (list, row, PD_MINE_NAME);
  const char *name = pd_row_iter_next (&iter);
  const char *gold = pd_row_iter_next (&iter);
  const char *need = pd_row_iter_next (&iter);
  const char *must = pd_row_iter_next (&iter);

  return (PdMine){ name, gold, need,
                   *must != '\0' ? pd_choices_find (get_musts (), must) : PD_MUST_NOTHING };
}

PdMust
pd_mine_get_must (const PdProblem *problem, guint row)
{
  return pd_mine_list_get (pd_problem_get_table (problem, &pd_mine_list_schema), row).must;
}

gboolean
pd_mines_are_items (const PdProblem *problem)
{
  return *pd_problem_get (problem, PD_MINES_GOLD_TITLE) != '\0';
}

char *
pd_mine_dup_default_name (const PdProblem *problem, guint row)
{
  return g_strdup_printf (pd_mines_are_items (problem) ? _ ("Item %u") : _ ("Mine %u"), row + 1);
}

char *
pd_mine_dup_name (const PdProblem *problem, guint row)
{
  const char *name =
      pd_table_get (pd_problem_get_table (problem, &pd_mine_list_schema), row, PD_MINE_NAME);

  return *name != '\0' ? g_strdup (name) : pd_mine_dup_default_name (problem, row);
}

void
pd_mine_list_start_row (PdTableBuilder *builder, const PdMine *mine)
{
  pd_table_builder_set (builder, PD_MINE_NAME, mine->name);
  pd_table_builder_set (builder, PD_MINE_GOLD, mine->gold);
  pd_table_builder_set (builder, PD_MINE_NEED, mine->need);
  pd_table_builder_set (builder, PD_MINE_MUST, pd_must_to_cell (mine->must));
}

const char *
pd_must_to_cell (PdMust must)
{
  return get_musts ()[must].id;
}

gboolean
pd_copies_parse (const char *text, gint64 *copies, GError **error)
{
  static const char *const any[] = { "any", "unlimited", "no limit", "∞", "不限", NULL };
  g_autofree char *word = g_strstrip (g_ascii_strdown (text, -1));
  guint64 whole = PD_ANY_COPIES;

  if (g_strv_contains (any, word) ||
      pd_rule_read (&(PdRule) PD_RULE_WHOLE (0, G_MAXINT64), word, &whole, NULL)) {
    *copies = (gint64) whole;
    return TRUE;
  }

  g_autofree char *excerpt = pd_error_excerpt (text);

  g_set_error (error, PD_ERROR, PD_ERROR_INVALID,
               _ ("“%s” is not a number of copies. A whole number or “any” is needed"), excerpt);
  return FALSE;
}

gboolean
pd_mines_have_copies (const PdProblem *problem)
{
  return !g_str_equal (pd_problem_get (problem, PD_MINES_COPIES), "1") ||
         pd_mines_get_column (problem, PD_MINES_COPIES_COLUMN) != PD_NO_COLUMN;
}

gboolean
pd_mines_are_plain (const PdProblem *problem)
{
  return pd_table_get_n_rows (pd_problem_get_table (problem, &pd_limit_list_schema)) == 0 &&
         pd_problem_get_value (problem, PD_MINES_GOAL) == PD_GOAL_MOST &&
         !pd_mines_have_copies (problem) &&
         pd_mines_get_column (problem, PD_MINES_GOLD_COLUMN) == PD_MINE_GOLD &&
         pd_mines_get_column (problem, PD_MINES_REQUIRES_COLUMN) == PD_NO_COLUMN;
}
