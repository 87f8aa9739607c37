/* A table has a mine in each column if one row starts with a word for gold and another with a word
 * for workers, or if both rows end with those words. With no such words, it must have exactly two
 * rows of numbers, both long. */

#include "pd-transpose.h"

#include "pd-header.h"

/* In a table with more rows than this, "v" and "w" are more likely the names of mines than short
 * for value and weight. */
#define FEW_ROWS 5

/* A row with fewer numbers than this could be one mine with an extra column. */
#define LONG_ROW 4

static PdCell
get_label (const PdGrid *grid, guint row, gboolean is_last)
{
  return pd_grid_get_nth (grid, row, is_last ? pd_grid_count_cells (grid, row) - 1 : 0);
}

/* Returns: the longest row of numbers whose label has this @meaning, or PD_NONE */
static guint
find_labelled_row (const PdGrid *grid, PdMeaning meaning, gboolean is_last)
{
  guint best = PD_NONE;

  for (guint row = 0; row < MIN (grid->n_rows, PD_MAX_TOP_ROWS); row++) {
    PdLabel label = pd_label_read (get_label (grid, row, is_last).text);
    guint enough = label.is_exact && label.rank > PD_RANK_WEAK ? 1 : 3;
    gboolean is_hint = label.meaning == meaning && grid->n_rows <= FEW_ROWS;

    if ((is_hint || pd_label_means (label, meaning)) &&
        pd_grid_count_numbers (grid, row, enough) == enough &&
        (best == PD_NONE || pd_grid_count_cells (grid, row) > pd_grid_count_cells (grid, best)))
      best = row;
  }

  return best;
}

/* Returns: the first of just two rows of numbers, both long, or PD_NONE */
static guint
find_long_pair (const PdGrid *grid)
{
  guint first = PD_NONE;
  guint n_long = 0;

  for (guint row = 0; row < grid->n_rows; row++) {
    guint n = pd_grid_count_numbers (grid, row, LONG_ROW);

    if (n == LONG_ROW) {
      first = MIN (first, row);
      n_long++;
    } else if (n >= 2) {
      return PD_NONE;
    } else if (n == 0 && pd_grid_count_cells (grid, row) > 2) {
      /* One known word in a header is enough to show that each row is a mine. */
      for (guint i = 1; i < MIN (pd_grid_count_cells (grid, row), PD_MAX_COLUMNS); i++) {
        PdLabel label = pd_label_read (pd_grid_get_nth (grid, row, i).text);

        if (label.is_exact && label.rank > 0)
          return PD_NONE;
      }
    }
  }

  return n_long == 2 ? first : PD_NONE;
}

/* Returns: the row labelled as gold, if another is labelled as workers; otherwise PD_NONE. A price
 * may be either. If the labels are at the end of the rows, @labels is set to their column. */
static guint
find_gold_row (const PdGrid *grid, guint *labels)
{
  for (guint is_last = 0; is_last < 2; is_last++) {
    guint gold = find_labelled_row (grid, PD_MEANS_GOLD, is_last);
    guint need = find_labelled_row (grid, PD_MEANS_NEED, is_last);

    if (gold == PD_NONE)
      gold = find_labelled_row (grid, PD_MEANS_PRICE, is_last);
    else if (need == PD_NONE)
      need = find_labelled_row (grid, PD_MEANS_PRICE, is_last);
    if (gold == PD_NONE || need == PD_NONE)
      continue;

    *labels = is_last ? get_label (grid, gold, TRUE).column : 0;
    if (!is_last || *labels == get_label (grid, need, TRUE).column)
      return gold;
  }

  *labels = 0;
  return PD_NONE;
}

/* Returns: a row that surely belongs to the table, or PD_NONE if it needs no transposing */
static guint
find_typical_row (const PdGrid *grid, guint *labels)
{
  if (grid->n_rows > PD_MAX_TRANSPOSED_ROWS)
    return PD_NONE;

  guint gold = grid->kind != PD_GRID_LISTS ? find_gold_row (grid, labels) : PD_NONE;

  return gold != PD_NONE ? gold : find_long_pair (grid);
}

PdGrid *
pd_transpose_rows (const PdGrid *grid, guint first, guint end, GArray *outside_rows)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint row = 0; row < grid->n_rows; row++)
    g_array_append_val (row >= first && row < end ? rows : outside_rows, row);
  return pd_grid_transpose (grid, rows, 0);
}

PdGrid *
pd_transpose (const PdGrid *grid, gboolean is_wanted, GArray *outside_rows)
{
  guint labels = 0;
  guint typical = find_typical_row (grid, &labels);

  if (typical == PD_NONE && !is_wanted)
    return NULL;

  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));
  guint end = MIN (grid->n_rows, PD_MAX_TRANSPOSED_ROWS);
  guint length = 0;

  for (guint row = 0; row < end; row++) {
    if (typical == PD_NONE || row == typical)
      length = MAX (length, pd_grid_count_cells (grid, row));
  }

  for (guint row = 0; row < end; row++) {
    guint count = pd_grid_count_cells (grid, row);
    gboolean is_title = count < 2 || (rows->len == 0 && 2 * count < length);

    /* In a table of one mine, "Workers, 5" is that mine's need and not the crew. */
    gboolean is_crew =
        length > 2 && (pd_is_crew_line (grid, row) || pd_grid_get_line (grid, row) == 0);

    g_array_append_val (is_title || is_crew ? outside_rows : rows, row);
  }

  return rows->len > 0 ? pd_grid_transpose (grid, rows, labels) : NULL;
}

gboolean
pd_transpose_has_too_many_rows (const PdGrid *grid)
{
  guint labels;

  return grid->n_rows > PD_MAX_TRANSPOSED_ROWS && find_gold_row (grid, &labels) != PD_NONE;
}
