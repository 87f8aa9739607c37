/* The head is "n W" or "W n", on one line or on two; or "n" alone, with "W" on the last line. The
 * mines are n lines, or two lines of n numbers. An instance of Pisinger's has a name, "n …", "c …",
 * "z …" and "time …" above lines of "index,value,weight,x".
 *
 * A head on one line looks like a mine, so there n must match what follows. */

#include "pd-benchmark.h"

#include "mines/problem/pd-mines.h"
#include "pd-decimal.h"
#include "text/pd-instances.h"

#include <glib/gi18n.h>

#define MANY_MINES 10000

static const char *
get_first (const PdGrid *grid, guint row)
{
  return row < grid->n_rows ? pd_grid_get_nth (grid, row, 0).text : "";
}

/* Returns: G_MAXUINT64 unless @text is a whole number */
static guint64
parse_count (const char *text)
{
  guint64 n = G_MAXUINT64;

  g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &n, NULL);
  return n;
}

static gboolean
is_numbers (const PdGrid *grid, guint row, guint n)
{
  PdDecimal decimal;

  if (row >= grid->n_rows || pd_grid_count_cells (grid, row) != n)
    return FALSE;

  for (guint column = 0; column < n; column++) {
    if (!pd_decimal_parse (pd_grid_get (grid, row, column).text, &decimal, NULL))
      return FALSE;
  }

  return TRUE;
}

static gboolean
is_solution (const PdGrid *grid, guint row, guint n)
{
  guint n_flags = 0;

  while (n_flags < pd_grid_count_cells (grid, row) &&
         parse_count (pd_grid_get_nth (grid, row, n_flags).text) <= 1)
    n_flags++;

  /* A grid drops the cells of a long row that are past its last column. */
  return n != 2 && pd_grid_get_width (grid, row) == n && n_flags == pd_grid_count_cells (grid, row);
}

/* Judges end their input with "0 0". */
static gboolean
is_end_mark (const PdGrid *grid, guint row)
{
  return is_numbers (grid, row, 2) && parse_count (get_first (grid, row)) == 0 &&
         parse_count (pd_grid_get (grid, row, 1).text) == 0;
}

static gboolean
find_pisinger (const PdGrid *grid, PdBenchmark *self)
{
  const char *n = pd_instances_read_key (get_first (grid, 1), "n");
  const char *limit = pd_instances_read_key (get_first (grid, 2), "c");

  if (n == NULL || limit == NULL)
    return FALSE;

  *self = (PdBenchmark){ 3, grid->n_rows, parse_count (n), 2, { limit }, .is_indexed = TRUE };
  while (pd_instances_read_key (get_first (grid, self->first), "z") != NULL ||
         pd_instances_read_key (get_first (grid, self->first), "time") != NULL)
    self->first++;
  self->end -= g_str_has_prefix (get_first (grid, self->end - 1), "---");
  return TRUE;
}

/* Returns: how many mines the rows hold, having set `is_across` and `has_solution` */
static guint
count_mines (const PdGrid *grid, PdBenchmark *self, guint64 a, guint64 b)
{
  guint n = self->end - self->first;
  guint length = n == 2 ? pd_grid_count_cells (grid, self->first) : 0;

  self->is_across = length > 2 && (a == length || b == length) &&
                    is_numbers (grid, self->first, length) &&
                    pd_grid_count_cells (grid, self->first + 1) > 2;
  self->has_solution =
      !self->is_across && n > 1 && a == n - 1 && is_solution (grid, self->end - 1, n - 1);
  self->end -= self->has_solution ||
               (!self->is_across && n > 2 && a == n - 1 && is_end_mark (grid, self->end - 1));
  return self->is_across ? length : self->end - self->first;
}

static double
add_column (const PdGrid *grid, const PdBenchmark *self, guint column, double *largest)
{
  double sum = 0;

  for (guint row = self->first; row < self->end; row++) {
    double value = g_ascii_strtod (pd_grid_get (grid, row, column).text, NULL);

    sum += value;
    *largest = MAX (*largest, value);
  }

  return sum;
}

/* Decides whether a line of two numbers is a head, given that the one in @n_column is the count. */
static gboolean
is_head (const PdGrid *grid, PdBenchmark *self, guint n_column, guint need)
{
  double limit = g_ascii_strtod (self->limit.text, NULL);
  double largest = 0, largest_gold = 0;

  if (self->is_across || self->has_solution || pd_grid_count_cells (grid, self->first) > 2)
    return self->is_across || self->has_solution || grid->separator == ' ';

  /* No first mine has the count of so many others by chance. */
  if (self->end - self->first > MANY_MINES && n_column == 0 && grid->separator == ' ')
    return TRUE;

  double sum = add_column (grid, self, need, &largest);

  /* Benchmarks are separated by spaces. Tabs suggest cells pasted from a spreadsheet. */
  self->is_head_guessed = n_column == 1 || limit <= largest || grid->separator == '\t';
  if (grid->separator == '\t' && limit <= largest)
    return FALSE;

  /* A limit that every need fits into, and that is no more than the gold, is likely more gold. */
  return n_column == 0 || (self->end > self->first + 1 && limit < sum) ||
         (self->end > self->first + 1 && limit > add_column (grid, self, 1 - need, &largest_gold));
}

static gboolean
find_one_line_head (const PdGrid *grid, guint row, guint need, PdBenchmark *self)
{
  guint64 a = parse_count (pd_grid_get (grid, row, 0).text);
  guint64 b = parse_count (pd_grid_get (grid, row, 1).text);

  *self = (PdBenchmark){ row + 1, grid->n_rows, .limit_row = row };
  self->n_announced = count_mines (grid, self, a, b);
  self->limit = pd_grid_get (grid, row, a == self->n_announced);
  if (a == self->n_announced || b == self->n_announced)
    return is_head (grid, self, a != self->n_announced, need);

  double largest = 0;

  add_column (grid, self, 1, &largest);
  self->is_head_guessed = a != G_MAXUINT64 && self->n_announced >= 2 && grid->separator == ' ' &&
                          g_ascii_strtod (pd_grid_get (grid, row, 1).text, NULL) > largest;
  return FALSE;
}

static gboolean
find_two_line_head (const PdGrid *grid, guint row, PdBenchmark *self)
{
  guint64 a = parse_count (get_first (grid, row));
  guint64 b = parse_count (get_first (grid, row + 1));

  *self = (PdBenchmark){ row + 2, grid->n_rows };

  guint n = count_mines (grid, self, a, b);
  gboolean is_limit_first = a != n && b == n;

  self->n_announced = is_limit_first ? b : a;
  self->limit_row = row + !is_limit_first;
  self->limit = pd_grid_get_nth (grid, self->limit_row, 0);
  return self->n_announced != G_MAXUINT64 &&
         (n == 0 || self->is_across || pd_grid_count_cells (grid, row + 2) == 2);
}

static gboolean
find_lone_count (const PdGrid *grid, PdBenchmark *self)
{
  guint last = grid->n_rows - 1;

  *self = (PdBenchmark){ 1, grid->n_rows, parse_count (get_first (grid, 0)), PD_NONE };
  if (last > 1 && pd_grid_count_cells (grid, last) == 1) {
    self->limit_row = self->end = last;
    self->limit = pd_grid_get_nth (grid, last, 0);
  }

  guint n = count_mines (grid, self, self->n_announced, self->n_announced);

  self->is_indexed = !self->is_across && is_numbers (grid, 1, 3);
  return self->n_announced != G_MAXUINT64 && (self->is_indexed || self->n_announced == n);
}

gboolean
pd_benchmark_find (const PdGrid *grid, guint need, PdBenchmark *out)
{
  *out = (PdBenchmark){ 0 };
  need = need != 0;
  if (grid->separator == ',')
    return find_pisinger (grid, out);
  if (grid->n_rows < 2 || (grid->separator != ' ' && grid->separator != '\t'))
    return FALSE;
  if (is_numbers (grid, 0, 2))
    return find_one_line_head (grid, 0, need, out);
  if (!is_numbers (grid, 0, 1))
    return FALSE;

  /* Judges start with the number of test cases. */
  gboolean is_one_case = grid->n_rows > 3 && parse_count (get_first (grid, 0)) == 1;

  if (is_numbers (grid, 1, 1))
    return find_two_line_head (
        grid, is_one_case && is_numbers (grid, 2, 1) && !is_numbers (grid, 3, 1), out);
  if (is_one_case && is_numbers (grid, 1, 2))
    return find_one_line_head (grid, 1, need, out);
  return find_lone_count (grid, out);
}

gboolean
pd_benchmark_check (const PdBenchmark *self, const PdGrid *grid, GError **error)
{
  guint last = pd_grid_get_line (grid, grid->n_rows - 1);
  guint found = self->end - self->first;
  guint n = self->n_announced;

  if (self->n_announced == G_MAXUINT64)
    return pd_import_fail (error, _ ("Line %u: the number of mines must be a whole number"),
                           pd_grid_get_line (grid, 1));
  if (self->n_announced > PD_MAX_MINES)
    return pd_import_fail_too_many_mines (error);
  if (n == 0)
    return pd_import_fail (error, _ ("The file announces no mines"));
  if (self->is_across)
    return TRUE;
  if (found < n)
    return pd_import_fail (error,
                           ngettext ("The file announces %u mine, but has only %u by line %u",
                                     "The file announces %u mines, but has only %u by line %u", n),
                           n, found, last);
  if (found > n)
    return pd_import_fail (error,
                           ngettext ("Line %u goes beyond the %u mine that the file announces",
                                     "Line %u goes beyond the %u mines that the file announces", n),
                           pd_grid_get_line (grid, self->first + n), n);
  return TRUE;
}
