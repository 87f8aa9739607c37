/* A sparse grid: one block of text, 8 bytes for each cell that is not empty, and 12 for each such
 * row. Its size is proportional to the file's, however far apart the cells lie. */

#include "pd-grid.h"

#include "mines/problem/pd-mines.h"
#include "pd-error.h"
#include "pd-quantity.h"

#include <glib/gi18n.h>

/* Leaves room for titles and totals around the most mines there can be. */
#define MAX_EXTENT (PD_MAX_MINES + 10000)

#define N_LETTERS 26
#define MAX_LETTERS 3

typedef struct {
  guint32 offset;
  guint32 column : 26;
  guint32 is_machine_written : 1;
  guint32 is_shown_as_percent : 1;
  guint32 currency : 3;
  guint32 is_merged_down : 1;
} Cell;

typedef struct {
  guint32 end; /* One past its last cell. */
  guint32 line;
  guint32 width;
} Row;

const char *const pd_currency_signs[] = { "", "€", "£", "¥", "₹", "$", NULL };

PdGrid *
pd_grid_new (PdGridKind kind)
{
  PdGrid *self = g_new0 (PdGrid, 1);

  self->kind = kind;
  self->text = g_string_new (NULL);
  self->cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  return self;
}

void
pd_grid_free (PdGrid *self)
{
  g_string_free (self->text, TRUE);
  g_array_unref (self->cells);
  g_array_unref (self->rows);
  g_clear_pointer (&self->column_lines, g_array_unref);
  g_free (self->sheet);
  g_free (self);
}

gboolean
pd_is_blank (const char *p)
{
  if ((guchar) *p < 0x80)
    return g_ascii_isspace (*p);

  gunichar c = g_utf8_get_char (p);

  return g_unichar_isspace (c) || c == 0x200B || c == 0xFEFF;
}

const char *
pd_trim_end (const char *text, const char *end)
{
  while (text < end && !g_ascii_isgraph (end[-1]) && pd_is_blank (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);
  return end;
}

void
pd_grid_add (PdGrid *self, guint column, const char *text, gsize length,
             gboolean is_machine_written)
{
  const char *end = pd_trim_end (text, text + length);

  while (text < end && !g_ascii_isgraph (*text) && pd_is_blank (text))
    text = g_utf8_next_char (text);
  if (text == end)
    return;

  if (column >= MAX_EXTENT || self->n_rows >= MAX_EXTENT) {
    self->is_full = TRUE;
    return;
  }

  /* Only a table to be transposed can use cells this far right. Others keep one column past the
   * limit, so that they can be reported as too wide. */
  if (column > PD_MAX_COLUMNS && self->n_rows > PD_MAX_TRANSPOSED_ROWS)
    return;

  Cell cell = { self->text->len, column, is_machine_written };

  g_array_append_val (self->cells, cell);
  g_string_append_len (self->text, text, end - text);
  g_string_append_c (self->text, '\0');
  self->n_columns = MAX (self->n_columns, column + 1);
}

void
pd_grid_add_cell (PdGrid *self, PdCell cell)
{
  guint n = self->cells->len;

  pd_grid_add (self, cell.column, cell.text, strlen (cell.text), cell.is_machine_written);
  if (self->cells->len > n) {
    g_array_index (self->cells, Cell, n).is_shown_as_percent = cell.is_shown_as_percent;
    g_array_index (self->cells, Cell, n).currency = cell.currency;
    g_array_index (self->cells, Cell, n).is_merged_down = cell.is_merged_down;
  }
}

void
pd_grid_end_row (PdGrid *self, guint line, guint width)
{
  Row row = { self->cells->len, line, width };

  if (row.end == self->row_start)
    return;

  g_array_append_val (self->rows, row);
  self->row_start = row.end;
  self->n_rows++;
}

/* A GArray has spare capacity, in which a sanitizer would miss a read out of bounds. */
static inline const Row *
get_row (const PdGrid *self, guint row)
{
  g_assert (row < self->n_rows);

  return &g_array_index (self->rows, Row, row);
}

static inline guint
first_cell (const PdGrid *self, guint row)
{
  return row > 0 ? get_row (self, row - 1)->end : 0;
}

guint
pd_grid_count_cells (const PdGrid *self, guint row)
{
  return get_row (self, row)->end - first_cell (self, row);
}

static inline PdCell
unpack (const PdGrid *self, Cell cell)
{
  return (PdCell){ self->text->str + cell.offset, cell.column,   cell.is_machine_written,
                   cell.is_shown_as_percent,      cell.currency, cell.is_merged_down };
}

PdCell
pd_grid_get_nth (const PdGrid *self, guint row, guint n)
{
  g_assert (n < pd_grid_count_cells (self, row));

  return unpack (self, g_array_index (self->cells, Cell, first_cell (self, row) + n));
}

PdCell
pd_grid_get_last (const PdGrid *self, guint row)
{
  return unpack (self, g_array_index (self->cells, Cell, get_row (self, row)->end - 1));
}

PdCell
pd_grid_get (const PdGrid *self, guint row, guint column)
{
  const Cell *cells = &g_array_index (self->cells, Cell, first_cell (self, row));
  guint low = 0;
  guint high = get_row (self, row)->end - first_cell (self, row);

  /* Most rows have no empty cell. */
  if (column < high && cells[column].column == column)
    return unpack (self, cells[column]);

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (cells[middle].column == column)
      return unpack (self, cells[middle]);
    if (cells[middle].column < column)
      low = middle + 1;
    else
      high = middle;
  }

  return (PdCell){ "", column };
}

gboolean
pd_cell_is_number (PdCell cell)
{
  PdParsedNumber parsed;

  return pd_cell_is_whole (cell) ||
         pd_quantity_parse (&parsed, cell.text, cell.is_machine_written) != PD_QUANTITY_NONE;
}

guint
pd_grid_count_numbers (const PdGrid *self, guint row, guint enough)
{
  guint n = 0;

  for (guint i = 0; i < pd_grid_count_cells (self, row) && n < enough; i++)
    n += pd_cell_is_number (pd_grid_get_nth (self, row, i));
  return n;
}

guint
pd_grid_get_line (const PdGrid *self, guint row)
{
  return get_row (self, row)->line;
}

guint
pd_grid_get_width (const PdGrid *self, guint row)
{
  return get_row (self, row)->width;
}

guint
pd_grid_find_line (const PdGrid *self, guint line)
{
  guint low = 0;
  guint high = self->n_rows;

  /* Labels at the end of a file's rows are the first row once transposed, and so out of order. */
  if (high > 1 && pd_grid_get_line (self, 0) > pd_grid_get_line (self, 1))
    low = 1;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (pd_grid_get_line (self, middle) < line)
      low = middle + 1;
    else
      high = middle;
  }

  return low;
}

gboolean
pd_grid_follows_gap (const PdGrid *self, guint row)
{
  return row > 0 && pd_grid_get_line (self, row) > pd_grid_get_line (self, row - 1) + 1;
}

/* Returns: the leftmost column from @start on that has a cell in any of @rows, or G_MAXUINT.
 * @passed holds, for each row, how many of its cells lie before @start. */
static guint
find_next_column (const PdGrid *self, const GArray *rows, guint start, guint *passed)
{
  guint column = G_MAXUINT;

  for (guint i = 0; i < rows->len; i++) {
    guint row = g_array_index (rows, guint, i);
    guint count = pd_grid_count_cells (self, row);

    while (passed[i] < count && pd_grid_get_nth (self, row, passed[i]).column < start)
      passed[i]++;
    if (passed[i] < count)
      column = MIN (column, pd_grid_get_nth (self, row, passed[i]).column);
  }

  return column;
}

static void
transpose_column (const PdGrid *self, const GArray *rows, guint column, PdGrid *transposed)
{
  for (guint i = 0; i < rows->len; i++) {
    PdCell cell = pd_grid_get (self, g_array_index (rows, guint, i), column);

    cell.column = i;
    pd_grid_add_cell (transposed, cell);
  }

  pd_grid_end_row (transposed, column + 1, 0);
}

PdGrid *
pd_grid_transpose (const PdGrid *self, const GArray *rows, guint first)
{
  PdGrid *transposed = pd_grid_new (self->kind);
  g_autofree guint *passed = g_new0 (guint, rows->len);

  transposed->is_transposed = TRUE;
  transposed->separator = self->separator;
  transposed->sheet = g_strdup (self->sheet);
  transposed->column_lines = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < rows->len; i++) {
    guint line = pd_grid_get_line (self, g_array_index (rows, guint, i));

    g_array_append_val (transposed->column_lines, line);
  }

  transpose_column (self, rows, first, transposed);
  for (guint column = find_next_column (self, rows, 0, passed); column != G_MAXUINT;
       column = find_next_column (self, rows, column + 1, passed)) {
    if (column != first)
      transpose_column (self, rows, column, transposed);
  }

  return transposed;
}

static char *
dup_file_column (const PdGrid *self, guint column)
{
  if (self->kind != PD_GRID_SHEET)
    return g_strdup_printf ("%u", column + 1);

  GString *letters = g_string_new (NULL);

  for (guint n = column + 1; n > 0; n = (n - 1) / N_LETTERS)
    g_string_prepend_c (letters, 'A' + (n - 1) % N_LETTERS);
  return g_string_free (letters, FALSE);
}

char *
pd_grid_dup_row_name (const PdGrid *self, guint row)
{
  guint line = pd_grid_get_line (self, row);

  if (line == 0)
    return g_strdup ("");
  return self->is_transposed ? dup_file_column (self, line - 1) : g_strdup_printf ("%u", line);
}

char *
pd_grid_dup_column_name (const PdGrid *self, guint column)
{
  return self->is_transposed ? g_strdup_printf ("%u", column + 1) : dup_file_column (self, column);
}

guint
pd_grid_parse_letters (const char *text, const char **end)
{
  guint column = 0;

  for (*end = text; g_ascii_isalpha (**end); (*end)++) {
    if (*end - text == MAX_LETTERS)
      return 0;
    column = column * N_LETTERS + (g_ascii_toupper (**end) - 'A' + 1);
  }

  return column;
}

char *
pd_grid_describe_column (const PdGrid *self, guint column, const char *heading)
{
  g_autofree char *excerpt = pd_error_excerpt (heading);

  return *excerpt != '\0' ? g_strdup_printf (_ ("“%s”"), excerpt)
                          : pd_grid_dup_column_name (self, column);
}

char *
pd_grid_locate_message (const PdGrid *self, guint row, guint column, const char *heading,
                        const char *message)
{
  guint line = pd_grid_get_line (self, row);
  guint file_column = column;

  if (self->column_lines != NULL) {
    file_column = line - 1;
    line = g_array_index (self->column_lines, guint, MIN (column, self->column_lines->len - 1));
  }

  g_autofree char *name = dup_file_column (self, file_column);
  g_autofree char *title = pd_error_excerpt (self->sheet != NULL ? self->sheet : heading);

  if (self->sheet != NULL)
    return g_strdup_printf (_ ("Sheet “%s”, row %u, column %s: %s"), title, line, name, message);
  if (self->kind == PD_GRID_LISTS && *title == '\0')
    return g_strdup_printf (_ ("Line %u, item %s: %s"), line, name, message);
  if (self->kind == PD_GRID_LISTS)
    return g_strdup_printf (_ ("Line %u, item %u of “%s”: %s"), line, file_column + 1, title,
                            message);
  if (*title == '\0')
    return g_strdup_printf (_ ("Line %u, column %s: %s"), line, name, message);
  return g_strdup_printf (_ ("Line %u, column %s (“%s”): %s"), line, name, title, message);
}

gboolean
pd_grid_fail_at (const PdGrid *self, guint row, guint column, const char *heading,
                 const char *cause, GError **error)
{
  g_autofree char *message = pd_grid_locate_message (self, row, column, heading, cause);

  return pd_import_fail (error, "%s", message);
}
