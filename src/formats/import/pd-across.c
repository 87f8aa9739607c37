/* Mines run across if one row starts with a word for gold and another with a word for workers, or
 * both end so, or, with no such words, if there are just two long rows of numbers. */

#include "pd-across.h"

#include "pd-header.h"
#include "pd-spelling.h"

/* In more rows than this, "v" and "w" are likelier the names of mines than value and weight. */
#define FEW_ROWS 5

/* With fewer numbers than this, a row could as well be one mine with a column to spare. */
#define LONG_ROW 4

static PdCell
get_label (const PdGrid *grid, guint row, gboolean is_last)
{
  return pd_grid_nth (grid, row, is_last ? pd_grid_count (grid, row) - 1 : 0);
}

/* Returns: the longest row of numbers whose label has this @meaning, or PD_NONE */
static guint
find_labelled_row (const PdGrid *grid, PdMeaning meaning, gboolean is_last)
{
  guint best = PD_NONE;

  for (guint row = 0; row < MIN (grid->n_rows, PD_MAX_TOP_ROWS); row++) {
    PdLabel label = pd_label_read (get_label (grid, row, is_last).text);
    guint enough = label.is_exact && label.rank > PD_RANK_HINT ? 1 : 3;
    gboolean is_hint = label.meaning == meaning && grid->n_rows <= FEW_ROWS;

    if ((is_hint || pd_label_names (label, meaning)) &&
        pd_row_count_numbers (grid, row, enough) == enough &&
        (best == PD_NONE || pd_grid_count (grid, row) > pd_grid_count (grid, best)))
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
    guint n = pd_row_count_numbers (grid, row, LONG_ROW);

    if (n == LONG_ROW) {
      first = MIN (first, row);
      n_long++;
    } else if (n >= 2) {
      return PD_NONE;
    } else if (n == 0 && pd_grid_count (grid, row) > 2) {
      /* A header that knows one word still shows that the mines run down. */
      for (guint i = 1; i < MIN (pd_grid_count (grid, row), PD_MAX_COLUMNS); i++) {
        PdLabel label = pd_label_read (pd_grid_nth (grid, row, i).text);

        if (label.is_exact && label.rank > 0)
          return PD_NONE;
      }
    }
  }

  return n_long == 2 ? first : PD_NONE;
}

/* Returns: the row labelled as gold if another is as workers, or PD_NONE. @labels is set to their
 * column, if they end the rows. */
static guint
find_gold_row (const PdGrid *grid, guint *labels)
{
  guint gold = find_labelled_row (grid, PD_MEANS_GOLD, FALSE);

  if (gold != PD_NONE && find_labelled_row (grid, PD_MEANS_NEED, FALSE) != PD_NONE)
    return gold;

  guint need = find_labelled_row (grid, PD_MEANS_NEED, TRUE);

  gold = find_labelled_row (grid, PD_MEANS_GOLD, TRUE);
  if (gold == PD_NONE || need == PD_NONE ||
      get_label (grid, gold, TRUE).column != get_label (grid, need, TRUE).column)
    return PD_NONE;

  *labels = get_label (grid, gold, TRUE).column;
  return gold;
}

/* Returns: a row of the table, or PD_NONE if the mines do not run across */
static guint
find_model_row (const PdGrid *grid, guint *labels)
{
  if (grid->kind == PD_GRID_LISTS)
    return 0;
  if (grid->n_rows > PD_MAX_ROWS_ACROSS)
    return PD_NONE;

  guint gold = find_gold_row (grid, labels);

  return gold != PD_NONE ? gold : find_long_pair (grid);
}

PdGrid *
pd_across_turn (const PdGrid *grid, GArray *outside)
{
  guint labels = 0;
  guint model = find_model_row (grid, &labels);

  if (model == PD_NONE)
    return NULL;

  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));
  guint length = pd_grid_count (grid, model);

  for (guint row = 0; row < grid->n_rows; row++) {
    guint count = pd_grid_count (grid, row);
    gboolean is_title = count < 2 || (rows->len == 0 && 2 * count < length);

    /* With one mine, "Workers, 5" is its need. */
    gboolean is_crew = length > 2 && pd_row_gives_crew (grid, row);

    g_array_append_val (is_title || is_crew ? outside : rows, row);
  }

  return pd_grid_turn (grid, rows, labels);
}

gboolean
pd_across_is_too_tall (const PdGrid *grid)
{
  guint labels;

  return grid->n_rows > PD_MAX_ROWS_ACROSS && find_gold_row (grid, &labels) != PD_NONE;
}
