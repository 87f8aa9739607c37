#include "pd-student-cells.h"

#include "pd-decimal.h"
#include "pd-file-type.h"
#include "pd-number-parser.h"
#include "text/pd-encoding.h"
#include "text/pd-splitter.h"
#include "xlsx/pd-workbook.h"

#include <glib/gi18n.h>

/* Of two that do equally well, the first wins. NULL stands for spaces. */
static const char *const separators[] = { "\t", ";", ",", "|", "，", "；", "&", NULL };

/* Each may follow a sign. */
static const char *const unreachable_marks[] = {
  "",   "-",   "--",   "–", "—",        "——",   "x",      "×",    "✗",    "/",   "\\",
  "*",  ".",   "·",    "∞", "infinity", "inf",  "oo",     "none", "null", "nil", "nan",
  "na", "n/a", "#n/a", "∅", "无",       "无穷", "不可达", "无解", NULL,
};

static gboolean
is_unreachable_mark (const char *text)
{
  const char *unsigned_text =
      g_str_has_prefix (text, "−") ? text + strlen ("−") : text + (*text == '-' || *text == '+');

  for (const char *const *mark = unreachable_marks; *text != '\0' && *mark != NULL; mark++) {
    if (g_ascii_strcasecmp (unsigned_text, *mark) == 0)
      return TRUE;
  }

  return FALSE;
}

/* The "OO" of "4OO" is a slip of the finger, and not a unit. */
static gboolean
parse_number (PdCell cell, PdParsedNumber *number)
{
  return *cell.text != '\0' && pd_number_parse (number, cell.text, cell.is_machine_written) &&
         (number->unit == 0 || !g_ascii_isalpha (cell.text[strlen (cell.text) - 1]));
}

gboolean
pd_student_cell_is_value (PdCell cell)
{
  PdParsedNumber number;

  return is_unreachable_mark (cell.text) || g_str_equal (cell.text, "?") ||
         parse_number (cell, &number);
}

static gboolean
scale_number (const PdParsedNumber *number, PdDecimalMark mark, int places, gint64 *value)
{
  char text[PD_MAX_NUMBER_BYTES];
  PdDecimal decimal;

  if ((number->marks & mark) == 0)
    return FALSE;

  pd_number_write (number, mark, text);
  return pd_decimal_parse (text, &decimal, NULL) &&
         (decimal.n_digits == 0 || decimal.exponent >= -places) &&
         pd_decimal_scale (&decimal, places, PD_ROUND_NEAREST, value) &&
         pd_cell_value_is_number (*value);
}

gboolean
pd_student_cell_read (PdCell cell, int places, gint64 *value)
{
  PdParsedNumber number;

  *value = is_unreachable_mark (cell.text) ? PD_CELL_UNREACHABLE : PD_CELL_BLANK;
  if (*value == PD_CELL_UNREACHABLE || *cell.text == '\0' || g_str_equal (cell.text, "?"))
    return TRUE;
  if (!parse_number (cell, &number))
    return FALSE;

  /* Nobody writes three decimal places in a table that needs fewer, so "1.200" is 1200. */
  if (number.is_ambiguous && places < 3)
    return scale_number (&number, strchr (cell.text, '.') != NULL ? PD_MARK_COMMA : PD_MARK_POINT,
                         places, value);
  return scale_number (&number, PD_MARK_POINT, places, value) ||
         scale_number (&number, PD_MARK_COMMA, places, value);
}

static void
replace_all (char **text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *before = *text;

  *text = g_regex_replace_literal (regex, before, -1, 0, replacement, 0, NULL);
}

/* Removes the brackets of a list of lists as a program prints it, the emphasis of Markdown, and the
 * line ends of LaTeX. */
static void
remove_markup (char **text)
{
  replace_all (text, "[]}] *,? *[[{](?= *[-0-9])", "\n");
  replace_all (text, "^ *(array\\()?[[{]+|[]}]+[),;]* *$", "");
  replace_all (text, "\\*\\*|\\\\\\\\ *$|\\\\hline", "");
}

static guint
count_values (const PdGrid *grid)
{
  guint count = 0;

  for (guint row = 0; row < grid->n_rows; row++) {
    for (guint i = 0; i < pd_grid_count_cells (grid, row); i++)
      count += pd_student_cell_is_value (pd_grid_get_nth (grid, row, i));
  }

  return count;
}

static PdGrid *
align_right (const PdGrid *grid)
{
  PdGrid *aligned = pd_grid_new (PD_GRID_ALIGNED);

  for (guint row = 0; row < grid->n_rows; row++) {
    guint n = pd_grid_count_cells (grid, row);

    for (guint i = 0; i < n; i++) {
      PdCell cell = pd_grid_get_nth (grid, row, i);

      cell.column = grid->n_columns - n + i;
      pd_grid_add_cell (aligned, cell);
    }
    pd_grid_end_row (aligned, pd_grid_get_line (grid, row), grid->n_columns);
  }

  return aligned;
}

/* The right separator is the one that gives the most values. */
static PdGrid *
split (PdImportContext *context, const char *text, GError **error)
{
  g_autoptr (PdGrid) best = NULL;
  guint most = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (separators); i++) {
    if (separators[i] != NULL && strstr (text, separators[i]) == NULL)
      continue;

    g_autoptr (PdGrid) grid =
        pd_split_text (context, text, &(PdDialect){ separators[i], 1 }, error);

    if (grid == NULL)
      return NULL;

    guint count = count_values (grid);

    if (best == NULL || count > most) {
      g_clear_pointer (&best, pd_grid_free);
      best = g_steal_pointer (&grid);
      most = count;
    }
  }

  return best != NULL && best->kind == PD_GRID_ALIGNED ? align_right (best)
                                                       : g_steal_pointer (&best);
}

GPtrArray *
pd_student_cells_read (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (PdImportContext) context = pd_import_context_new (NULL, cancellable);
  g_autofree char *encoding = NULL;

  if (g_bytes_get_size (bytes) > PD_MAX_STUDENT_BYTES) {
    pd_import_fail (error, _ ("A table to mark can be at most 1 MB"));
    return NULL;
  }

  if (pd_file_type_is_zip (bytes))
    return pd_workbook_read_visible (context, bytes, error);

  g_autofree char *text = pd_encoding_decode (bytes, NULL, &encoding, error);

  if (text == NULL)
    return NULL;

  remove_markup (&text);

  PdGrid *grid = split (context, text, error);

  if (grid == NULL)
    return NULL;

  GPtrArray *grids = g_ptr_array_new_with_free_func ((GDestroyNotify) pd_grid_free);

  g_ptr_array_add (grids, grid);
  return grids;
}

gboolean
pd_student_row_has_values (const PdGrid *grid, guint row)
{
  guint n_cells = pd_grid_count_cells (grid, row);
  guint n_values = 0;

  for (guint i = 0; i < n_cells; i++)
    n_values += pd_student_cell_is_value (pd_grid_get_nth (grid, row, i));
  return 2 * n_values > n_cells;
}

PdGrid *
pd_student_cells_transpose (const PdGrid *grid)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint row = 0; row < grid->n_rows && rows->len < PD_MAX_COLUMNS; row++) {
    if (pd_student_row_has_values (grid, row))
      g_array_append_val (rows, row);
  }

  return pd_grid_transpose (grid, rows, 0);
}
