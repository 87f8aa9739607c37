/* Finds the table in a grid from its first rows. If a header names the gold and the workers, it
 * decides. Otherwise the table starts where the numbers do, and the columns are guessed only if
 * exactly two hold numbers. */

#include "pd-layout.h"

#include "pd-column-contents.h"
#include "pd-exported-list.h"
#include "pd-must-columns.h"
#include "pd-row-kinds.h"
#include "pd-transpose.h"

#define MAX_DESCRIBED 12

const char *
pd_layout_get_heading (const PdLayout *self, guint column)
{
  return column < self->n_columns ? self->headings[column] : "";
}

static PdLabel
get_label (const PdLayout *self, guint column)
{
  return pd_label_read (pd_layout_get_heading (self, column));
}

/* The header is the rows from @header, which may be PD_NONE, up to @first. */
static void
set_rows (PdLayout *self, guint header, guint first)
{
  self->header = header;
  self->first = first;
  if (!self->is_benchmark)
    self->end = pd_find_section_end (self->grid, header, first);

  g_strfreev (self->headings);
  self->headings = pd_header_join (self->grid, MIN (header, first), first, self->n_columns);
  pd_column_contents_find (self);
}

/* TRUE for a header such as "Item, People, 1, 2" or "Name, 2026, 2027". */
static gboolean
is_header_with_numbers (const PdGrid *grid, guint row)
{
  if (row + 1 == grid->n_rows || pd_is_crew_line (grid, row))
    return FALSE;

  for (guint i = 0; i < MIN (pd_grid_count_cells (grid, row), PD_MAX_COLUMNS); i++) {
    PdCell cell = pd_grid_get_nth (grid, row, i);
    PdLabel label = pd_label_read (cell.text);

    if (label.is_exact && label.meaning == PD_MEANS_NAME && pd_row_has_only_years (grid, row) &&
        pd_grid_count_numbers (grid, row, 2) == 2)
      return TRUE;
    if (label.is_exact && label.rank > PD_RANK_PRICE && label.meaning != PD_MEANS_NAME &&
        pd_cell_is_number (pd_grid_get (grid, row + 1, cell.column)))
      return TRUE;
  }

  return FALSE;
}

/* Finds `first` and `header` in a table whose header, if it has one, is not understood. */
static gboolean
find_start (PdLayout *self)
{
  const PdGrid *grid = self->grid;
  guint end = MIN (grid->n_rows, PD_MAX_TOP_ROWS);
  guint row = 0;

  while (row < end &&
         (pd_grid_count_numbers (grid, row, 2) < 2 || is_header_with_numbers (grid, row)))
    row++;
  if (row == end)
    return FALSE;

  guint header = PD_NONE;

  set_rows (self, PD_NONE, row);

  /* A first mine that has a mistake in it must not be skipped as a title. */
  for (; row > 0 && header == PD_NONE && !pd_is_crew_line (grid, row - 1); row--) {
    guint n_numbers, n_texts;

    pd_column_contents_count_row (self, row - 1, &n_numbers, &n_texts);
    if (is_header_with_numbers (grid, row - 1) || (n_numbers == 0 && n_texts >= 2))
      header = row - 1;
    if (header != PD_NONE || n_numbers == 0)
      break;
  }

  if (header != PD_NONE && header > 0 && pd_header_continues (grid, header - 1))
    header--;
  else if (row > 0 && pd_header_continues (grid, row - 1))
    header = row++ - 1;
  set_rows (self, header, row);
  return TRUE;
}

/* Returns: above 0 if the heading of @column suggests gold, and below 0 if it suggests workers */
static int
gold_bias (const PdLayout *self, guint column)
{
  PdLabel label = get_label (self, column);
  int strength = label.rank == PD_RANK_WEAK || label.meaning == PD_MEANS_PRICE ? 1 : 2;

  if (label.meaning == PD_MEANS_GOLD)
    return strength;
  return label.meaning == PD_MEANS_NEED || label.meaning == PD_MEANS_CREW ||
                 label.meaning == PD_MEANS_PRICE
             ? -strength
             : 0;
}

/* With more than two, the last two are the best guess, since an index usually comes first. */
static guint
take_last_two (PdLayout *self, PdCellContent least)
{
  guint n = 0;

  for (guint column = 0; column < self->n_columns; column++) {
    if (self->columns[column] >= least) {
      self->gold = self->need;
      self->need = column;
      n++;
    }
  }

  return n;
}

static void
guess_columns (PdLayout *self)
{
  guint n = take_last_two (self, PD_CONTENT_NUMBERS);

  if (n < 2)
    n = take_last_two (self, PD_CONTENT_QUANTITIES);

  self->certainty = PD_LAYOUT_UNCLEAR;
  if (n < 2) {
    self->gold = self->need = PD_NONE;
    return;
  }

  guint left = self->gold;
  guint right = self->need;

  if (gold_bias (self, left) < gold_bias (self, right)) {
    self->gold = right;
    self->need = left;
  }

  self->is_order_guessed = TRUE;
  if (n == 2 && gold_bias (self, left) * gold_bias (self, right) < 4)
    self->certainty = PD_LAYOUT_GUESSED;
}

static guint
guess_name (const PdLayout *self)
{
  guint best = PD_NONE;
  guint best_score = 0;

  for (guint column = 0; column < self->n_columns; column++) {
    if (pd_layout_uses (self, column) || self->columns[column] == PD_CONTENT_NUMBERS)
      continue;

    PdLabel label = get_label (self, column);
    gboolean is_text = self->columns[column] == PD_CONTENT_TEXT;
    guint score = is_text ? 2 : label.meaning == PD_MEANS_INDEX;

    /* Text after the numbers is a remark, unless its heading says otherwise. */
    if (self->is_labelled && column > MAX (self->gold, self->need) &&
        label.meaning == PD_MEANS_NOTHING)
      continue;

    if (label.meaning == PD_MEANS_NAME && label.is_exact)
      score += 2 + label.rank;

    /* Of "Site" and "Project", the one that tells few mines apart only sorts them. */
    if (score > best_score ||
        (score == best_score && label.meaning == PD_MEANS_NAME && label.is_exact &&
         pd_column_contents_count_values (self, column) >
             2 * pd_column_contents_count_values (self, best))) {
      best = column;
      best_score = score;
    }
  }

  return best;
}

/* Even where the header names both, a price may be the gold, or another column the need. */
static gboolean
has_rival (const PdLayout *self)
{
  PdLabel gold = get_label (self, self->gold);
  PdLabel need = get_label (self, self->need);
  gboolean is_weak =
      gold.rank <= PD_RANK_PRICE || need.rank <= PD_RANK_PRICE || !gold.is_exact || !need.is_exact;

  for (guint column = 0; column < self->n_columns; column++) {
    if (self->columns[column] >= PD_CONTENT_QUANTITIES && !pd_layout_uses (self, column) &&
        (is_weak || gold_bias (self, column) != 0))
      return TRUE;
  }

  return need.meaning == PD_MEANS_PRICE;
}

static void
use_grid (PdLayout *self, PdGrid *transposed)
{
  self->transposed = transposed;
  self->grid = transposed != NULL ? transposed : self->original;
  self->n_columns = MIN (self->grid->n_columns, PD_MAX_COLUMNS);
  self->columns = g_new0 (PdCellContent, self->n_columns + 1);
}

static gboolean
find_benchmark (PdLayout *self, const PdImportOptions *options)
{
  PdBenchmark *found = &self->benchmark;

  if (options->header.first != 0 ||
      !pd_benchmark_find (self->original, options->columns[PD_COLUMN_NEED] - 1, found) ||
      options->direction == (found->is_across ? PD_DIRECTION_DOWN : PD_DIRECTION_ACROSS))
    return FALSE;

  use_grid (self, found->is_across ? pd_transpose_rows (self->original, found->first, found->end,
                                                        self->outside_rows)
                                   : NULL);
  self->is_benchmark = TRUE;
  self->end = found->is_across ? self->grid->n_rows : found->end;
  set_rows (self, PD_NONE, found->is_across ? 0 : found->first);

  if (!found->is_indexed && self->first < self->end &&
      pd_grid_count_cells (self->grid, self->first) > 2) {
    guess_columns (self);
  } else if (self->n_columns >= (found->is_indexed ? 3 : 2)) {
    self->gold = found->is_indexed;
    self->need = self->gold + 1;
    self->is_order_guessed = !found->is_indexed && !found->has_solution;
    self->certainty = self->is_order_guessed ? PD_LAYOUT_GUESSED : PD_LAYOUT_CLEAR;
  }

  return TRUE;
}

/* Sets the rows of @header if the user or the format has fixed them. They may be none. */
static gboolean
get_fixed_header (const PdLayout *self, PdRowRange chosen, PdHeader *header)
{
  const PdGrid *grid = self->grid;

  if (grid->kind == PD_GRID_LISTS && !grid->is_transposed) {
    header->end = pd_grid_find_line (grid, 1);
    header->row = header->end - (header->end > 0 && grid->has_header);
  } else if (chosen.first == PD_NONE) {
    for (header->row = 0; header->row < grid->n_rows && pd_is_crew_line (grid, header->row);)
      header->row++;
    header->end = header->row;
  } else {
    header->row = pd_grid_find_line (grid, chosen.first);
    header->end = pd_grid_find_line (grid, MAX (chosen.first, chosen.last) + 1);
    header->end = MIN (header->end, header->row + PD_MAX_TOP_ROWS);
    return chosen.first != 0;
  }

  return TRUE;
}

static void
find_table (PdLayout *self, const PdImportOptions *options)
{
  PdHeader header;
  gboolean is_down = options->direction == PD_DIRECTION_DOWN ||
                     (options->direction == PD_DIRECTION_GUESS &&
                      (options->header.first != 0 || pd_header_find (self->original, &header)));

  use_grid (self, is_down ? NULL
                          : pd_transpose (self->original, options->direction == PD_DIRECTION_ACROSS,
                                          self->outside_rows));

  gboolean is_fixed = get_fixed_header (self, options->header, &header);

  self->is_labelled =
      is_fixed ? pd_header_read (self->grid, &header) : pd_header_find (self->grid, &header);
  if (is_fixed || self->is_labelled) {
    set_rows (self, header.row < header.end ? header.row : PD_NONE, header.end);
  } else if (!find_start (self)) {
    set_rows (self, PD_NONE, 0);
    return;
  }

  if (self->is_labelled) {
    self->gold = header.gold;
    self->need = header.need;
    self->certainty = !header.is_clear   ? PD_LAYOUT_UNCLEAR
                      : has_rival (self) ? PD_LAYOUT_GUESSED
                                         : PD_LAYOUT_CLEAR;
  } else {
    guess_columns (self);
  }

  pd_exported_list_recognise (self);
}

/* A column that the user gave a role loses any that was guessed. */
static void
take_choices (PdLayout *self, const guint *chosen)
{
  guint *columns[] = { &self->name, &self->gold, &self->need, &self->must, &self->must_not };

  for (PdColumnRole role = 0; role < PD_COLUMN_EXTRA; role++) {
    for (PdColumnRole other = 0; other < PD_COLUMN_EXTRA && chosen[role] != 0; other++) {
      if (*columns[other] == chosen[role] - 1)
        *columns[other] = PD_NONE;
    }

    if (chosen[role] != 0)
      *columns[role] = chosen[role] <= self->n_columns ? chosen[role] - 1 : PD_NONE;
  }
}

PdLayout *
pd_layout_new (const PdGrid *grid, const PdImportOptions *options)
{
  PdLayout *self = g_new0 (PdLayout, 1);
  const guint *chosen = options->columns;

  self->original = grid;
  self->outside_rows = g_array_new (FALSE, FALSE, sizeof (guint));
  self->limit_row = self->chosen = PD_NONE;
  self->name = self->gold = self->need = self->must = self->must_not = PD_NONE;
  if (!find_benchmark (self, options))
    find_table (self, options);

  take_choices (self, chosen);
  if (self->limit_row == PD_NONE) {
    pd_must_columns_find (self);
    self->name = guess_name (self);
    take_choices (self, chosen);
  }

  if (chosen[PD_COLUMN_GOLD] != 0 && chosen[PD_COLUMN_NEED] != 0) {
    self->certainty = PD_LAYOUT_CLEAR;
    self->is_order_guessed = FALSE;
  }

  if (self->gold == PD_NONE || self->need == PD_NONE)
    self->certainty = MIN (self->certainty, PD_LAYOUT_UNCLEAR);
  return self;
}

void
pd_layout_free (PdLayout *self)
{
  g_clear_pointer (&self->transposed, pd_grid_free);
  g_array_unref (self->outside_rows);
  g_free (self->columns);
  g_strfreev (self->headings);
  g_free (self);
}

gboolean
pd_layout_uses (const PdLayout *self, guint column)
{
  return column == self->gold || column == self->need || column == self->name ||
         column == self->must || column == self->must_not || column == self->chosen ||
         (self->rules != NULL && pd_plan_rules_uses (self->rules, (int) column));
}

guint
pd_layout_count_numbers (const PdLayout *self, guint row)
{
  return pd_cell_is_number (pd_grid_get (self->grid, row, self->gold)) +
         pd_cell_is_number (pd_grid_get (self->grid, row, self->need));
}

PdTotalMatch
pd_layout_match_total (const PdLayout *self, guint row)
{
  const char *name = pd_grid_get (self->grid, row, self->name).text;
  const char *first = pd_grid_get_nth (self->grid, row, 0).text;
  const char *label = *name != '\0' ? name : first;
  const char *other = first != label ? first : pd_grid_get_last (self->grid, row).text;
  PdTotalMatch total =
      pd_exported_list_is_total_row (self, row) ? PD_TOTAL_YES : pd_label_match_total (label);

  /* An exported list says yes or no to each of its mines, whatever they are called. */
  if (total != PD_TOTAL_NO && pd_exported_list_has_answer (self, row))
    return PD_TOTAL_NO;

  /* In another column, "Total" or "Average" may only describe the mine. */
  if (total == PD_TOTAL_NO && !g_ascii_isdigit (*other) &&
      pd_label_match_total (other) == PD_TOTAL_YES)
    return PD_TOTAL_PERHAPS;
  return total;
}

gboolean
pd_layout_has_mine (const PdLayout *self, guint row)
{
  return row < self->end && pd_layout_count_numbers (self, row) == 2 &&
         pd_layout_match_total (self, row) != PD_TOTAL_YES;
}

char *
pd_layout_describe (const PdLayout *self, guint column)
{
  return pd_grid_describe_column (self->grid, column, pd_layout_get_heading (self, column));
}

char *
pd_layout_describe_all (const PdLayout *self, const GArray *columns)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < MIN (columns->len, MAX_DESCRIBED); i++) {
    g_autofree char *column = pd_layout_describe (self, g_array_index (columns, guint, i));

    pd_import_list_add (list, column);
  }

  if (columns->len > MAX_DESCRIBED)
    pd_import_list_add (list, "…");
  return g_string_free (list, FALSE);
}
