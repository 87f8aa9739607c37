/* The rows of values are found first. Then the heading, if there is one, says which columns hold
 * the cells. Otherwise they are the columns to the right of the labels. */

#include "pd-student-table.h"

#include "pd-decimal.h"
#include "pd-error.h"
#include "pd-student-cells.h"

#include <glib/gi18n.h>

/* A shorter run of w is not taken for a heading, unless it is the whole width. */
#define MIN_HEADING 3

/* Where the student's cells are in the grid. */
typedef struct {
  const PdGrid *grid;
  const PdFullTable *right;
  GArray *rows; /* Of guint. */
  guint left;   /* The first and last columns that any of those rows uses. */
  guint last;

  guint heading; /* A row of the grid, or PD_NONE. */
  guint first_column;
  guint n_columns;
  guint first_w; /* Of the heading, in steps. */
} Body;

static guint
get_row (const Body *self, guint index)
{
  return g_array_index (self->rows, guint, index);
}

static gboolean
is_word (PdCell cell)
{
  return *cell.text != '\0' && !pd_student_cell_is_value (cell);
}

/* Reads the "3" of "3", "w = 3" or "i=3". */
static gboolean
read_label (PdCell cell, int places, gint64 *value)
{
  const char *sign = strchr (cell.text, '=');

  if (sign != NULL)
    cell.text = sign + 1 + strspn (sign + 1, " ");
  return pd_student_cell_read (cell, places, value) && pd_cell_value_is_number (*value);
}

/* Finds the run 0, 1, 2, … or 1, 2, 3, … that @row ends with, leaving words aside. */
static gboolean
read_heading (Body *self, guint row)
{
  const PdFullTable *right = self->right;
  guint end = pd_grid_count_cells (self->grid, row);
  gint64 w = 0;

  while (end > 0 &&
         !read_label (pd_grid_get_nth (self->grid, row, end - 1), right->need_places, &w))
    end--;
  if (end == 0 || w <= 0 || w % right->column_step != 0)
    return FALSE;

  guint last = pd_grid_get_nth (self->grid, row, end - 1).column;
  guint n = 1;
  gint64 before;

  while (n <= last && w > 0 &&
         read_label (pd_grid_get (self->grid, row, last - n), right->need_places, &before) &&
         before == w - right->column_step) {
    w = before;
    n++;
  }

  if (w > right->column_step || n < MIN (MIN_HEADING, right->n_columns - (w > 0)))
    return FALSE;

  self->first_column = last + 1 - n;
  self->n_columns = n;
  self->first_w = w > 0;
  return TRUE;
}

static gboolean
repeats_heading (const Body *self, guint row)
{
  for (guint column = 0; column < self->first_column + self->n_columns; column++) {
    if (!g_str_equal (pd_grid_get (self->grid, row, column).text,
                      pd_grid_get (self->grid, self->heading, column).text))
      return FALSE;
  }

  return self->right->rows_per_step > 1;
}

static void
collect_rows (Body *self)
{
  const PdGrid *grid = self->grid;

  g_array_set_size (self->rows, 0);
  self->left = grid->n_columns;
  self->last = 0;
  for (guint row = self->heading != PD_NONE ? self->heading + 1 : 0; row < grid->n_rows; row++) {
    if (!pd_student_row_has_values (grid, row) ||
        (self->heading != PD_NONE && repeats_heading (self, row)))
      continue;

    g_array_append_val (self->rows, row);
    self->left = MIN (self->left, pd_grid_get_nth (grid, row, 0).column);
    self->last = MAX (self->last, pd_grid_get_last (grid, row).column);
  }
}

/* With a coin of 1, row 1 counts 0, 1, 2, … just as a heading does. */
static gboolean
has_row_like_heading (const PdFullTable *right)
{
  for (guint row = 0; row < right->n_rows; row++) {
    const gint64 *cells = right->cells + (gsize) row * right->n_columns;

    if (cells[right->n_columns - 1] == right->n_columns - 1)
      return TRUE;
  }

  return FALSE;
}

static void
find_rows (Body *self)
{
  const PdFullTable *right = self->right;
  gboolean has_passed_values = FALSE;

  for (guint row = 0; row < MIN (self->grid->n_rows, PD_MAX_TOP_ROWS); row++) {
    gboolean is_first = !has_passed_values;

    has_passed_values |= pd_student_row_has_values (self->grid, row);

    /* Rows of the table may end in a short run too. */
    if (!read_heading (self, row) || (!is_first && self->n_columns + 1 < right->n_columns))
      continue;

    self->heading = row;
    collect_rows (self);
    if (self->rows->len >= right->n_rows - right->rows_per_step ||
        (is_first && !has_row_like_heading (right)))
      return;
    break;
  }

  self->heading = PD_NONE;
  collect_rows (self);
}

static gboolean
has_words (const Body *self, guint column)
{
  guint n_words = 0;

  for (guint i = 0; i < self->rows->len; i++)
    n_words += is_word (pd_grid_get (self->grid, get_row (self, i), column));
  return 2 * n_words >= self->rows->len;
}

/* TRUE if @column counts the rows, or the values of a second limit. Row 0 may have any label. */
static gboolean
has_row_numbers (const Body *self, guint column)
{
  guint period = self->right->rows_per_step;
  gint64 before = 0;

  for (guint i = MIN (1, self->rows->len - 1); i < self->rows->len; i++) {
    gint64 number;

    if (!read_label (pd_grid_get (self->grid, get_row (self, i), column), 0, &number))
      return FALSE;
    if (period > 1 ? number != i % period
        : i > 1    ? number != before + 1
                   : number != 1 && number != 2)
      return FALSE;
    before = number;
  }

  return TRUE;
}

static void
find_columns (Body *self)
{
  if (self->heading != PD_NONE) {
    /* The heading may have nothing above the labels of the rows. */
    if (self->first_column == self->left && self->last == self->left + self->n_columns &&
        (has_words (self, self->left) || has_row_numbers (self, self->left)))
      self->first_column++;
    return;
  }

  self->first_column = self->left;
  for (guint column = self->left; column < self->last; column++) {
    if (has_words (self, column))
      self->first_column = column + 1;
  }

  guint n_left = self->last + 1 - self->first_column;

  if (self->right->rows_per_step > 1 && n_left > self->right->n_columns &&
      has_row_numbers (self, self->first_column + 1))
    self->first_column++;

  /* One or two cells that look like labels are values if the table needs them. */
  gboolean is_needed = self->rows->len <= 2 && n_left + 1 == self->right->n_columns;

  if (n_left > 1 && !is_needed && has_row_numbers (self, self->first_column))
    self->first_column++;
  self->n_columns = self->last + 1 - self->first_column;

  /* Without labels or column 0, the first columns may be blank all the way down. */
  if (self->first_column == self->left && self->last + 2 == self->right->n_columns &&
      self->grid->kind == PD_GRID_DELIMITED && self->grid->separator != '|') {
    self->first_column = 0;
    self->n_columns = self->last + 1;
  }
  self->first_w = self->n_columns < self->right->n_columns;
}

/* Takes @cause. */
static gboolean
fail_for_shape (const Body *self, char *cause, GError **error)
{
  g_autofree char *first = cause;
  g_autofree char *expected = pd_full_table_describe_shape (self->right);

  return pd_import_fail (error, C_ ("sentences", "%s %s"), first, expected);
}

static guint
count_last_values (const Body *self, guint row)
{
  guint n_cells = pd_grid_count_cells (self->grid, row);
  guint n = 0;

  while (n < n_cells && !is_word (pd_grid_get_nth (self->grid, row, n_cells - 1 - n)))
    n++;
  return n;
}

/* Between spaces, nothing shows which of a short row's cells are the blank ones. Row 0 is often
 * labelled in another way than the rest. */
static gboolean
check_lengths (const Body *self, GError **error)
{
  guint last = get_row (self, self->rows->len - 1);
  guint wanted = count_last_values (self, last);
  gboolean has_names = wanted < pd_grid_count_cells (self->grid, last);

  for (guint i = 0; self->grid->kind == PD_GRID_ALIGNED && i < self->rows->len; i++) {
    guint row = get_row (self, i);
    guint n = count_last_values (self, row);

    if (n != wanted && !(has_names && i == 0 && n >= self->n_columns))
      return pd_import_fail (
          error,
          _ ("Lines %u and %u have different numbers of cells: %u and %u. Where spaces separate the "
             "cells, write a dash in each blank one."),
          pd_grid_get_line (self->grid, row), pd_grid_get_line (self->grid, last), n, wanted);
  }

  return TRUE;
}

/* A value to the right of the heading means that its row has slipped. */
static gboolean
check_overhang (const Body *self, GError **error)
{
  guint column = self->first_column + self->n_columns;

  if (self->heading == PD_NONE || *pd_grid_get (self->grid, self->heading, column).text != '\0')
    return TRUE;

  for (guint i = 0; i < self->rows->len; i++) {
    if (pd_student_cell_is_value (pd_grid_get (self->grid, get_row (self, i), column)))
      return pd_grid_fail_at (self->grid, get_row (self, i), column, "",
                              _ ("This cell is beyond the last column"), error);
  }

  return TRUE;
}

/* How many of the student's cells are wrong, if their first row is this @row. */
static guint
count_wrong (const Body *self, guint row)
{
  const PdFullTable *right = self->right;
  guint count = 0;

  for (guint y = 0; y < self->rows->len; y++) {
    for (guint x = 0; x < self->n_columns; x++) {
      PdCell cell = pd_grid_get (self->grid, get_row (self, y), self->first_column + x);
      gint64 value;

      count += !pd_student_cell_read (cell, right->value_places, &value) ||
               value != right->cells[(row + y) * right->n_columns + self->first_w + x];
    }
  }

  return count;
}

/* A separator after a row's last value may stand before a blank cell, or may only end the line. */
static void
find_blank_last_column (Body *self)
{
  const PdFullTable *right = self->right;
  Body wider = *self;

  if (self->heading != PD_NONE || self->n_columns + 1 != right->n_columns ||
      self->rows->len > right->n_rows || self->grid->separator == '|' ||
      pd_grid_get_width (self->grid, get_row (self, 0)) <= self->last + 1)
    return;

  guint first_row = right->n_rows - self->rows->len;

  wider.first_w = 0;
  if (count_wrong (&wider, first_row) < count_wrong (self, first_row)) {
    self->first_w = 0;
    self->n_columns++;
  }
}

static gboolean
check_shape (const Body *self, GError **error)
{
  const PdFullTable *right = self->right;
  guint n_rows = self->rows->len;

  if (self->heading != PD_NONE && self->first_w + self->n_columns != right->n_columns) {
    g_autofree char *last = pd_decimal_format (
        (self->first_w + self->n_columns - 1) * right->column_step, right->need_places);

    return fail_for_shape (self, g_strdup_printf (_ ("This table ends at w = %s."), last), error);
  }

  if ((n_rows != right->n_rows && n_rows != right->n_rows - right->rows_per_step) ||
      self->first_w + self->n_columns != right->n_columns)
    return fail_for_shape (
        self, g_strdup_printf (_ ("This table has %u × %u cells."), n_rows, self->n_columns),
        error);

  /* A misunderstanding can make a row look like the one above, so the evidence must be strong. */
  if (n_rows < right->n_rows &&
      3 * count_wrong (self, 0) < count_wrong (self, right->rows_per_step))
    return fail_for_shape (self, g_strdup (_ ("The last row is missing.")), error);
  return TRUE;
}

static PdFullTable *
read_cells (const Body *self, GError **error)
{
  const PdFullTable *right = self->right;
  g_autoptr (PdFullTable) table = pd_full_table_new (right, PD_CELL_OMITTED);
  guint first_row = right->n_rows - self->rows->len;

  for (guint y = 0; y < self->rows->len; y++) {
    for (guint x = 0; x < self->n_columns; x++) {
      PdCell cell = pd_grid_get (self->grid, get_row (self, y), self->first_column + x);

      if (pd_student_cell_read (
              cell, right->value_places,
              &table->cells[(first_row + y) * right->n_columns + self->first_w + x]))
        continue;

      g_autofree char *start = pd_error_excerpt (cell.text);
      g_autofree char *cause = g_strdup_printf (
          is_word (cell) ? _ ("“%s” is neither a number nor a mark such as “-” or “∞”")
                         : _ ("“%s” has more digits than a cell of this table can have"),
          start);

      pd_grid_fail_at (self->grid, get_row (self, y), self->first_column + x, "", cause, error);
      return NULL;
    }
  }

  return g_steal_pointer (&table);
}

static PdFullTable *
read_grid (const PdGrid *grid, const PdFullTable *right, GError **error)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));
  Body body = { grid, right, rows };

  find_rows (&body);
  if (rows->len == 0) {
    fail_for_shape (&body, g_strdup (_ ("There is no table of numbers here.")), error);
    return NULL;
  }

  find_columns (&body);
  find_blank_last_column (&body);
  if (!check_lengths (&body, error) || !check_overhang (&body, error) ||
      !check_shape (&body, error))
    return NULL;
  return read_cells (&body, error);
}

/* Some books have a row for each w. Unless the shape leaves no doubt, the cells must show it. */
static PdFullTable *
read_either_way (const PdGrid *grid, const PdFullTable *right, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (PdFullTable) upright = read_grid (grid, right, &failure);
  g_autoptr (PdGrid) turned = pd_student_cells_transpose (grid);
  g_autoptr (PdFullTable) table =
      right->rows_per_step == 1 ? read_grid (turned, right, NULL) : NULL;

  if (table != NULL) {
    guint n_wrong = pd_full_table_count_differences (table, right);

    if (upright != NULL ? 3 * n_wrong < pd_full_table_count_differences (upright, right)
                        : ABS ((int) right->n_rows - (int) right->n_columns) > 2 ||
                              4 * n_wrong < pd_full_table_count_cells (right))
      return g_steal_pointer (&table);
  }

  if (upright == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return g_steal_pointer (&upright);
}

PdFullTable *
pd_student_table_read (GBytes *bytes, const PdFullTable *right, GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (GPtrArray) grids = pd_student_cells_read (bytes, cancellable, error);
  g_autoptr (GError) first_error = NULL;

  if (grids == NULL)
    return NULL;

  /* The first sheet of a workbook that has such a table is the one. */
  for (guint i = 0; i < grids->len; i++) {
    PdFullTable *table = read_either_way (grids->pdata[i], right, i == 0 ? &first_error : NULL);

    if (table != NULL)
      return table;
  }

  g_propagate_error (error, g_steal_pointer (&first_error));
  return NULL;
}
