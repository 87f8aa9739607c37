#include "pd-list-export.h"

#include "mines/pd-mines-answer.h"
#include "mines/pd-must-words.h"
#include "mines/pd-statements.h"
#include "pd-decimal.h"
#include "pd-error.h"

#include <glib/gi18n.h>

#define DIGITS "0123456789"

/* This column and those after it are exported unchanged. */
#define FIRST_EXTRA_COLUMN (PD_MINE_MUST + 1)

static const PdTable *
get_list (const PdAnswer *answer)
{
  return pd_problem_get_table (answer->problem, &pd_mine_list_schema);
}

/* A title is shortened unless a statement may refer to it. */
static void
add_title (PdDataTable *table, const PdAnswer *answer, int column)
{
  const char *title = pd_mine_column_get_title (answer->problem, column);

  pd_data_table_take_text (table,
                           pd_mines_result_is_plain (answer->result) && column <= PD_MINE_NEED
                               ? pd_error_excerpt (title)
                               : g_strdup (title));
}

static PdDataTable *
start_table (const PdAnswer *answer)
{
  PdDataTable *table = pd_data_table_new ();

  for (int column = PD_MINE_NAME; column <= PD_MINE_NEED; column++)
    add_title (table, answer, column);
  return table;
}

/* Among limits and rules, a gold or a need that nothing adds up may be any text. */
static void
add_number (PdDataTable *table, const char *text)
{
  PdDecimal decimal;

  if (pd_decimal_parse (text, &decimal, NULL))
    pd_data_table_take_number (table, pd_decimal_sum (&text, NULL, 1));
  else
    pd_data_table_add_text (table, text);
}

static void
add_mine (PdDataTable *table, const PdAnswer *answer, gsize position)
{
  PdMine mine = pd_mine_list_get (get_list (answer), position);

  pd_data_table_take_text (table, pd_mine_dup_name (answer->problem, position));
  add_number (table, mine.gold);
  add_number (table, mine.need);
}

/* Ends the header with the list's extra columns.
 *
 * Returns: (transfer full): those columns. If there are too many cells, only those that are used.
 */
static GArray *
end_header (PdDataTable *table, const PdAnswer *answer)
{
  const PdTable *list = get_list (answer);
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean has_room = pd_table_get_n_columns (list) - pd_mine_list_schema.n_columns <=
                      PD_MAX_EXTRA_CELLS / MAX (pd_table_get_n_rows (list), 1);
  g_autoptr (PdPlanRules) rules = pd_plan_rules_new_from_problem (answer->problem);

  for (int column = FIRST_EXTRA_COLUMN; (guint) column < pd_table_get_n_columns (list); column++) {
    if (has_room || (guint) column < pd_mine_list_schema.n_columns ||
        pd_plan_rules_uses (rules, column)) {
      g_array_append_val (columns, column);
      add_title (table, answer, column);
    }
  }

  if (!has_room)
    table->omitted =
        g_strdup (_ ("The other columns have more than 1,000,000 cells, and were left out"));
  pd_data_table_end_header (table);
  return columns;
}

static gboolean
is_part_of_amount (gunichar c)
{
  GUnicodeType type = g_unichar_type (c);

  return type == G_UNICODE_CURRENCY_SYMBOL || type == G_UNICODE_SPACE_SEPARATOR || c == u'’' ||
         (c < 0x80 && strchr (DIGITS ".,'%", (int) c) != NULL);
}

/* Matches -2.5, -$1,200, -5 % or -5e-05. Exported as text, these would get an apostrophe before the
 * sign, and a spreadsheet could not add them. They are safe as numbers, since none can refer to a
 * cell or call a function. */
static gboolean
is_negative_amount (const char *text)
{
  if (*text != '-' || strpbrk (text, DIGITS) == NULL)
    return FALSE;

  const char *p = text + 1;

  while (*p != '\0' && is_part_of_amount (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);
  if (g_ascii_tolower (*p) != 'e' || !g_ascii_isdigit (p[-1]))
    return *p == '\0';

  p += p[1] == '-' || p[1] == '+' ? 2 : 1;
  return *p != '\0' && p[strspn (p, DIGITS)] == '\0';
}

static void
add_extra_cells (PdDataTable *table, const PdTable *list, guint row, const GArray *columns)
{
  PdRowIter cells = pd_table_iter_row (list, row, FIRST_EXTRA_COLUMN);

  for (guint i = 0, column = FIRST_EXTRA_COLUMN; i < columns->len; column++) {
    const char *cell = pd_row_iter_next (&cells);

    if ((int) column != g_array_index (columns, int, i))
      continue;

    i++;
    if (is_negative_amount (cell))
      pd_data_table_take_number (table, g_strdup (cell));
    else
      pd_data_table_add_text (table, cell);
  }
}

static void
end_row (PdDataTable *table)
{
  while (table->cells->len % table->n_columns != 0)
    pd_data_table_add_text (table, "");
}

/* Whether import would read musts from an extra column, if the export had no Must column. */
static gboolean
has_column_like_musts (const PdTable *list)
{
  for (guint column = FIRST_EXTRA_COLUMN; column < pd_table_get_n_columns (list); column++) {
    if (pd_must_words_read_heading (pd_table_get_title (list, column)) != PD_MUST_NOTHING)
      return TRUE;
  }

  return FALSE;
}

static void
add_chosen (PdDataTable *table, const PdAnswer *answer, gsize mine, gboolean counts_copies,
            const char *const *no_or_yes)
{
  const PdMinesResult *result = answer->result;

  if (result->ways != NULL)
    pd_data_table_add_text (table, "?");
  else if (counts_copies)
    pd_data_table_add_integer (table, pd_mines_result_get_copies (result, mine));
  else
    pd_data_table_add_text (table, no_or_yes[pd_mines_result_get_copies (result, mine)]);
}

/* Adds a row for each limit and rule. The @extra_columns of the list are the last of @table. */
static void
add_statements (PdDataTable *table, const PdAnswer *answer, const GArray *extra_columns)
{
  g_autoptr (PdPlanRules) rules = pd_plan_rules_new_from_problem (answer->problem);
  guint n = pd_table_get_n_columns (get_list (answer));
  g_autofree int *columns = g_new0 (int, n);
  g_auto (GStrv) titles = g_new0 (char *, table->n_columns + 1);

  for (guint i = 0; i < table->n_columns; i++)
    titles[i] = g_strdup (g_array_index (table->cells, PdDataTableCell, i).text);

  columns[PD_MINE_GOLD] = PD_MINE_GOLD;
  columns[PD_MINE_NEED] = PD_MINE_NEED;
  columns[PD_MINE_MUST] = PD_MINE_MUST + 1;
  for (guint i = 0; i < extra_columns->len; i++)
    columns[g_array_index (extra_columns, int, i)] =
        (int) (table->n_columns - extra_columns->len + i);
  pd_plan_rules_renumber (rules, n, columns);

  g_auto (GStrv) lines = pd_statements_write (rules, (const char *const *) titles);

  for (char **line = lines; *line != NULL; line++) {
    pd_data_table_add_text (table, *line);
    end_row (table);
  }
}

/* Import recognises an exported list by this layout and these words: see pd-exported-list.c. */
PdDataTable *
pd_list_export_mines (const PdAnswer *answer)
{
  const PdMinesResult *result = answer->result;
  const PdProblem *problem = answer->problem;
  PdDataTable *table = start_table (answer);
  const char *no_or_yes[] = { _ ("no"), _ ("yes") };
  const char *musts[] = {
    [PD_MUST_NOTHING] = "", [PD_MUST_DIG] = _ ("must"), [PD_MUST_LEAVE] = _ ("must not")
  };
  const PdTable *list = get_list (answer);
  gboolean is_plain = pd_mines_result_is_plain (result);
  gboolean has_musts = result->n_musts > 0 || !is_plain || has_column_like_musts (list);
  gboolean counts_copies = pd_mines_have_copies (problem);

  pd_data_table_add_text (table, pd_mines_are_items (problem) ? _ ("Chosen") : _ ("Dug"));
  if (has_musts)
    pd_data_table_add_text (table, _ ("Must"));

  g_autoptr (GArray) extra_columns = end_header (table, answer);

  for (gsize i = 0; i < result->n_mines; i++) {
    add_mine (table, answer, i);
    add_chosen (table, answer, i, counts_copies, no_or_yes);
    if (has_musts)
      pd_data_table_add_text (table, musts[pd_mine_list_get (list, i).must]);
    add_extra_cells (table, list, i, extra_columns);
  }

  if (!is_plain) {
    add_statements (table, answer, extra_columns);
    return table;
  }

  pd_data_table_add_texts (table, _ ("Limit"), "", NULL);
  pd_data_table_take_number (table, g_strdup (result->crew));
  end_row (table);
  return table;
}

/* Adds the plan's total of @column, if the gold or a limit on all the mines has it. */
static void
add_total (PdDataTable *table, const PdAnswer *answer, int column)
{
  const PdMinesResult *result = answer->result;
  const char *total =
      column == pd_mines_get_column (answer->problem, PD_MINES_GOLD_COLUMN) ? result->gold : NULL;

  for (guint i = 0; i < result->n_limits && result->ways == NULL; i++) {
    PdLimitRow limit = pd_limit_list_get (answer->problem, i);

    if (limit.sum == column && limit.per == PD_NO_COLUMN && limit.where == PD_NO_COLUMN)
      total = result->uses[i].used;
  }

  if (total != NULL)
    pd_data_table_take_number (table, g_strdup (total));
  else
    pd_data_table_add_text (table, "");
}

PdDataTable *
pd_list_export_plan (const PdAnswer *answer)
{
  const PdMinesResult *result = answer->result;
  PdDataTable *table = start_table (answer);
  gboolean counts_copies = pd_mines_have_copies (answer->problem);

  if (counts_copies)
    pd_data_table_add_text (table, _ ("Taken"));

  g_autoptr (GArray) extra_columns = end_header (table, answer);

  for (gsize i = 0; i < result->n_mines; i++) {
    if (pd_mines_result_get_copies (result, i) == 0)
      continue;

    add_mine (table, answer, i);
    if (counts_copies)
      pd_data_table_add_integer (table, pd_mines_result_get_copies (result, i));
    add_extra_cells (table, get_list (answer), i, extra_columns);
  }

  pd_data_table_add_text (table, _ ("Total"));
  add_total (table, answer, PD_MINE_GOLD);
  add_total (table, answer, PD_MINE_NEED);
  if (counts_copies)
    add_total (table, answer, PD_COUNT_COLUMN);
  for (guint i = 0; i < extra_columns->len; i++)
    add_total (table, answer, g_array_index (extra_columns, int, i));
  return table;
}

/* Returns: (transfer full): the gold's column, and then the others that are added up */
static GArray *
list_summed_columns (const PdAnswer *answer)
{
  g_autoptr (PdPlanRules) rules = pd_plan_rules_new_from_problem (answer->problem);
  int gold = pd_mines_get_column (answer->problem, PD_MINES_GOLD_COLUMN);
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (int));

  if (gold >= 0)
    g_array_append_val (columns, gold);
  for (int column = 0; (guint) column < pd_table_get_n_columns (get_list (answer)); column++) {
    if (column != gold && pd_plan_rules_adds_up (rules, column))
      g_array_append_val (columns, column);
  }

  return columns;
}

PdDataTable *
pd_list_export_summary (const PdAnswer *answer)
{
  const PdMinesResult *result = answer->result;
  PdDataTable *table = pd_data_table_new ();
  g_autoptr (GArray) columns = list_summed_columns (answer);
  gboolean counts_copies = pd_mines_have_copies (answer->problem);

  pd_data_table_add_text (table, _ ("Row"));
  if (counts_copies)
    pd_data_table_add_text (table, _ ("Taken"));
  for (guint i = 0; i < columns->len; i++)
    add_title (table, answer, g_array_index (columns, int, i));
  pd_data_table_add_header (table, _ ("Name"), NULL);

  for (gsize mine = 0; mine < result->n_mines; mine++) {
    if (pd_mines_result_get_copies (result, mine) == 0)
      continue;

    pd_data_table_add_integer (table, (gint64) mine + 1);
    if (counts_copies)
      pd_data_table_add_integer (table, pd_mines_result_get_copies (result, mine));
    for (guint i = 0; i < columns->len; i++)
      add_number (table, pd_table_get (get_list (answer), mine, g_array_index (columns, int, i)));
    pd_data_table_take_text (table, pd_mine_dup_name (answer->problem, mine));
  }

  return table;
}
