/* Every row under the header becomes a mine, a note or an error. Only rows that plainly are no mine
 * become notes: totals, remarks, a repeated header. A row whose cells may have slipped sideways is
 * an error even if it reads well, since it would read wrong. */

#include "pd-harvest.h"

#include "pd-across.h"
#include "pd-must-column.h"
#include "pd-notation.h"
#include "pd-omissions.h"
#include "pd-other-columns.h"
#include "pd-own-list.h"

#include <glib/gi18n.h>
#include <math.h>

/* A spreadsheet adds up binary numbers, and shows 15 digits of each. */
#define SUM_TOLERANCE 1e-13L

typedef struct {
  PdReading *reading;
  const PdLayout *layout;
  const PdGrid *grid;
  PdNotation notation;
  PdOmissions omissions;
  PdOtherColumns *others;

  guint end;       /* One past the last row that is no footnote. */
  guint mines_end; /* The same, before the labelled totals and the crew at the bottom. */
  guint width;     /* The header's, or else the narrowest mine's. */
  guint narrowest;
  guint n_rows; /* Those that are mines, even if they were left out. */
  guint n_named;
  guint n_musts;
  long double gold_sum;
  long double need_sum;
} Harvest;

static gboolean
refuse_unclear (const PdLayout *layout, GError **error)
{
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint column = 0; column < layout->n_columns; column++) {
    if (layout->columns[column] != PD_COLUMN_EMPTY || *pd_layout_get_heading (layout, column))
      g_array_append_val (columns, column);
  }

  g_autofree char *list = pd_layout_describe_all (layout, columns);

  g_set_error (
      error, PD_IMPORT_ERROR, PD_IMPORT_ERROR_COLUMNS,
      _ ("It is not clear which columns hold the gold and the workers. The columns are %s"), list);
  return FALSE;
}

static gboolean
refuse_no_mines (GError **error)
{
  return pd_refuse (
      error,
      _ ("No mines were found: each needs a number for its gold and another for its workers"));
}

static gboolean
check_layout (const PdLayout *layout, GError **error)
{
  if (layout->source->is_full)
    return pd_refuse_too_many_mines (error);
  if (layout->certainty == PD_LAYOUT_NO_TABLE && layout->source->n_rows > PD_MAX_TOP_ROWS)
    return pd_refuse (
        error,
        _ ("No mines were found. A table must start within the first 200 rows, and have a number for the gold and another for the workers"));
  if (layout->certainty <= PD_LAYOUT_UNCLEAR &&
      (layout->source->n_columns > PD_MAX_COLUMNS ||
       (!layout->is_labelled && pd_across_is_too_tall (layout->source))))
    return pd_refuse (
        error,
        _ ("No mines were found. A table must lie within the first 1,000 columns, or run across in at most 50 rows"));
  if (layout->certainty == PD_LAYOUT_NO_TABLE)
    return refuse_no_mines (error);
  if (layout->certainty == PD_LAYOUT_UNCLEAR)
    return refuse_unclear (layout, error);

  guint last = MAX (MAX (layout->gold, layout->need), layout->name != PD_NONE ? layout->name : 0);

  if (last >= layout->grid->n_columns)
    g_set_error (error, PD_IMPORT_ERROR, PD_IMPORT_ERROR_COLUMNS,
                 _ ("There is no column %u: the last is %u"), last + 1, layout->grid->n_columns);
  else if (layout->gold == layout->need)
    g_set_error_literal (error, PD_IMPORT_ERROR, PD_IMPORT_ERROR_COLUMNS,
                         _ ("The gold and the workers must be in different columns"));
  else
    return TRUE;

  return FALSE;
}

static const char *
get_text (const Harvest *self, guint row, guint column)
{
  return pd_grid_get (self->grid, row, column).text;
}

/* How many of the gold and the need are numbers in @row. */
static guint
count_numbers (const Harvest *self, guint row)
{
  return pd_cell_is_number (pd_grid_get (self->grid, row, self->layout->gold)) +
         pd_cell_is_number (pd_grid_get (self->grid, row, self->layout->need));
}

static PdTotal
is_total (const Harvest *self, guint row)
{
  const char *name = get_text (self, row, self->layout->name);
  const char *first = pd_grid_nth (self->grid, row, 0).text;
  const char *last = pd_grid_nth (self->grid, row, pd_grid_count (self->grid, row) - 1).text;
  const char *label = *name != '\0' ? name : first;
  PdTotal total =
      pd_own_list_has_total (self->layout, row) ? PD_TOTAL_YES : pd_label_is_total (label);

  /* In another column, "Total" or "Average" may only describe the mine. */
  if (total == PD_TOTAL_NO && pd_label_is_total (first != label ? first : last) == PD_TOTAL_YES)
    return PD_TOTAL_PERHAPS;
  return total;
}

static gboolean
is_shaped_like_mine (const Harvest *self, guint row)
{
  const PdLayout *layout = self->layout;

  return count_numbers (self, row) > 0 || pd_row_count_numbers (self->grid, row, 2) == 2 ||
         (*get_text (self, row, layout->gold) != '\0' &&
          *get_text (self, row, layout->need) != '\0' &&
          pd_grid_get_width (self->grid, row) == pd_grid_get_width (self->grid, layout->first));
}

/* Footnotes are rows without numbers that an empty line or a total parts from the table. */
static guint
find_end (const Harvest *self)
{
  const PdGrid *grid = self->grid;
  guint end = grid->n_rows;

  for (guint row = grid->n_rows - 1; row > self->layout->first; row--) {
    if (is_shaped_like_mine (self, row) || !pd_reading_tick (self->reading, NULL))
      break;
    if (pd_grid_get_line (grid, row) > pd_grid_get_line (grid, row - 1) + 1 ||
        is_total (self, row - 1) == PD_TOTAL_YES)
      end = row;
  }

  return end;
}

static guint
find_mines_end (const Harvest *self)
{
  guint end = self->end;

  while (end > self->layout->first &&
         (is_total (self, end - 1) == PD_TOTAL_YES || count_numbers (self, end - 1) < 2))
    end--;
  return end;
}

/* A total or the crew at the very bottom is not counted, so that a list at a limit opens again. */
static guint
count_rows (const Harvest *self)
{
  guint n = self->end - self->layout->first;

  return n - (n > 0 && self->mines_end < self->end);
}

static void
measure_widths (Harvest *self)
{
  const PdLayout *layout = self->layout;

  self->narrowest = G_MAXUINT;
  for (guint row = layout->first; row < MIN (self->end, layout->first + PD_MAX_TOP_ROWS); row++) {
    if (count_numbers (self, row) == 2 && is_total (self, row) == PD_TOTAL_NO)
      self->narrowest = MIN (self->narrowest, pd_grid_get_width (self->grid, row));
  }

  self->width =
      layout->header != PD_NONE ? pd_grid_get_width (self->grid, layout->header) : self->narrowest;
}

/* An unquoted "1,200" makes a row too wide, and pushes a number out of the last column used. */
static gboolean
check_not_pushed (const Harvest *self, guint row, GError **error)
{
  const PdGrid *grid = self->grid;
  guint width = pd_grid_get_width (grid, row);
  guint next = MAX (self->layout->gold, self->layout->need) + 1;

  if (width <= self->width || !pd_cell_is_number (pd_grid_get (grid, row, next)))
    return TRUE;

  /* Some programs end every row but the header with a separator. */
  if (width == self->narrowest &&
      pd_grid_nth (grid, row, pd_grid_count (grid, row) - 1).column < self->width)
    return TRUE;

  return pd_grid_refuse (
      grid, row, self->width, "",
      _ ("The row has too many cells. A name or a number with a separator in it needs quotes"),
      error);
}

/* Between spaces an empty cell leaves no trace, and pulls the numbers after it to the left. */
static gboolean
check_not_pulled (const Harvest *self, guint row, GError **error)
{
  const PdLayout *layout = self->layout;
  const PdGrid *grid = self->grid;

  if (grid->kind != PD_GRID_ALIGNED || layout->turned != NULL)
    return TRUE;

  guint width = pd_grid_get_width (grid, row);

  for (guint column = width; column < layout->n_columns; column++) {
    if (layout->columns[column] == PD_COLUMN_NUMBERS)
      return pd_grid_refuse (grid, row, column, pd_layout_get_heading (layout, column),
                             _ ("The row has too few cells to tell which is which"), error);
  }

  return TRUE;
}

static gboolean
repeats_header (const Harvest *self, guint row)
{
  const PdLayout *layout = self->layout;

  return layout->header != PD_NONE &&
         g_str_equal (get_text (self, row, layout->gold),
                      pd_layout_get_heading (layout, layout->gold)) &&
         g_str_equal (get_text (self, row, layout->need),
                      pd_layout_get_heading (layout, layout->need));
}

/* Whether @row, which has neither gold nor a need, is plainly not meant as a mine. */
static gboolean
is_remark (const Harvest *self, guint row)
{
  const PdLayout *layout = self->layout;
  const char *first = pd_grid_nth (self->grid, row, 0).text;
  const char *gold = get_text (self, row, layout->gold);
  const char *need = get_text (self, row, layout->need);

  if (row >= self->end || repeats_header (self, row))
    return TRUE;
  if (first[0] == '#' && (first[1] == ' ' || first[1] == '\0'))
    return TRUE;
  if (*get_text (self, row, layout->name) != '\0')
    return FALSE;

  /* Units may have a row of their own under the header. */
  if (row == layout->first && layout->header != PD_NONE && strpbrk (gold, "0123456789") == NULL &&
      (layout->name != PD_NONE || strchr ("([-", *first) != NULL))
    return TRUE;
  return *gold == '\0' && *need == '\0' && pd_row_count_numbers (self->grid, row, 2) < 2;
}

static gboolean
is_sum (long double sum, const char *text)
{
  return fabsl (sum - (long double) g_ascii_strtod (text, NULL)) <= fabsl (sum) * SUM_TOLERANCE;
}

static gboolean
keep_mine (Harvest *self, guint row, PdMine *mine, gboolean is_mistaken, GError **error)
{
  if (is_mistaken && self->reading->options.mistakes == PD_MISTAKES_LEAVE_OUT) {
    pd_omissions_add (&self->omissions, PD_OMISSION_MISTAKE, self->grid, row);
    return TRUE;
  }

  if (!pd_must_read (self->layout, row, &mine->must))
    pd_omissions_add (&self->omissions, PD_OMISSION_MUST, self->grid, row);

  mine->details = pd_other_columns_read (self->others, row);
  self->reading->n_mistaken += is_mistaken;
  self->n_musts += mine->must != PD_MUST_NOTHING;
  return pd_reading_add_mine (self->reading, mine, error);
}

static gboolean
take_mine (Harvest *self, guint row, PdTotal total, GError **error)
{
  char gold[PD_MAX_SPELLING];
  char need[PD_MAX_SPELLING];
  PdMine mine = { get_text (self, row, self->layout->name), gold, need };
  guint n_mines = self->n_rows;
  guint n_mistakes = self->notation.n_mistakes;

  if (!check_not_pushed (self, row, error) ||
      !pd_notation_read (&self->notation, row, self->layout->gold, gold, error) ||
      !pd_notation_read (&self->notation, row, self->layout->need, need, error) ||
      !check_not_pulled (self, row, error))
    return FALSE;

  gboolean is_suspect = total == PD_TOTAL_PERHAPS || row + 1 == self->mines_end;
  gboolean lacks_name = *mine.name == '\0' && self->n_named == n_mines;
  gboolean adds_up =
      is_suspect && n_mines >= 2 && is_sum (self->gold_sum, gold) && is_sum (self->need_sum, need);

  if (adds_up && (total == PD_TOTAL_PERHAPS || lacks_name)) {
    pd_omissions_add (&self->omissions, PD_OMISSION_TOTAL, self->grid, row);
    return TRUE;
  }

  /* Small examples often have a third mine that is the sum of two. */
  if (total == PD_TOTAL_PERHAPS || (adds_up && n_mines > 2))
    pd_omissions_add (&self->omissions, PD_OMISSION_DOUBT, self->grid, row);

  /* The file's own total counts a row that is left out here. */
  self->n_rows++;
  self->n_named += *mine.name != '\0';
  self->gold_sum += (long double) g_ascii_strtod (gold, NULL);
  self->need_sum += (long double) g_ascii_strtod (need, NULL);
  return keep_mine (self, row, &mine, self->notation.n_mistakes > n_mistakes, error);
}

/* "Limit" does not say what it counts, but a number that was moved under "Cost" does. */
static gboolean
is_under_other_need (const PdLayout *layout, guint row, const PdCrewLine *line)
{
  guint column = line->value.column;

  return layout->turned == NULL && row > layout->header && line->rank == PD_RANK_HINT &&
         column != layout->need && column > pd_grid_nth (layout->grid, row, 0).column + 1 &&
         pd_label_names (pd_label_read (pd_layout_get_heading (layout, column)), PD_MEANS_NEED);
}

/* Takes the crew from @row of the source, if it is given there and counts what the mines need: a
 * budget is no limit on people. */
static gboolean
take_crew (Harvest *self, guint row, GError **error)
{
  const PdLayout *layout = self->layout;
  PdLabel need = pd_label_read (pd_layout_get_heading (layout, layout->need));
  PdCrewLine line;

  if (!pd_crew_line_parse (layout->source, row, &line))
    return TRUE;

  gboolean counts_other = line.rank != need.rank && need.rank != PD_RANK_HINT &&
                          (line.rank == PD_RANK_MONEY || line.rank == PD_RANK_WEIGHT);

  if (counts_other || is_under_other_need (layout, row, &line) ||
      !pd_row_gives_crew (layout->source, row)) {
    pd_omissions_add (&self->omissions, PD_OMISSION_CREW, layout->source, row);
    return TRUE;
  }

  return pd_notation_read_crew (&self->notation, row, line.value, error);
}

/* It limits the column that it stands in, and the user may have chosen another. */
static gboolean
take_limit (Harvest *self, guint row, GError **error)
{
  PdCell limit = pd_grid_nth (self->grid, row, 1);

  if (limit.column == self->layout->need)
    return pd_notation_read_crew (&self->notation, row, limit, error);

  pd_omissions_add (&self->omissions, PD_OMISSION_CREW, self->grid, row);
  return TRUE;
}

/* Under the table, "Workers, 20" may be a sum or a mine's row, so the crew must stand apart. */
static gboolean
is_crew_below (const Harvest *self, guint row)
{
  const PdGrid *grid = self->grid;

  return row > self->layout->first && row + 1 >= self->end && self->layout->turned == NULL &&
         pd_row_gives_crew (grid, row) &&
         (pd_grid_get_line (grid, row) > pd_grid_get_line (grid, row - 1) + 1 ||
          pd_label_read (pd_grid_nth (grid, row, 0).text).meaning == PD_MEANS_CREW ||
          pd_grid_count (grid, row) == 1);
}

static gboolean
take_row (Harvest *self, guint row, GError **error)
{
  PdTotal total = is_total (self, row);
  guint n_numbers = count_numbers (self, row);

  if (row == self->layout->limit)
    return take_limit (self, row, error);

  if (total == PD_TOTAL_YES ||
      (total == PD_TOTAL_PERHAPS && n_numbers < 2 && row + 1 == self->end)) {
    pd_omissions_add (&self->omissions, PD_OMISSION_TOTAL, self->grid, row);
    return TRUE;
  }

  if (n_numbers < 2 && total == PD_TOTAL_NO && is_crew_below (self, row))
    return take_crew (self, row, error);

  if (n_numbers == 0 && is_remark (self, row)) {
    pd_omissions_add (&self->omissions, PD_OMISSION_REMARK, self->grid, row);
    return TRUE;
  }

  return take_mine (self, row, total, error);
}

static gboolean
take_all (Harvest *self, GError **error)
{
  const PdLayout *layout = self->layout;

  for (guint i = 0; i < layout->outside->len; i++) {
    guint row = g_array_index (layout->outside, guint, i);

    if (layout->turned == NULL && count_numbers (self, row) == 2)
      pd_omissions_add (&self->omissions, PD_OMISSION_ABOVE, self->grid, row);
    else if (!take_crew (self, row, error))
      return FALSE;
  }

  for (guint row = layout->first; row < self->grid->n_rows; row++) {
    if (!pd_reading_tick (self->reading, error) || !take_row (self, row, error))
      return FALSE;
  }

  guint n_rows = self->grid->n_rows - layout->first - (layout->limit != PD_NONE);
  gboolean is_header_alone =
      layout->is_labelled && n_rows == 0 && self->omissions.kinds[PD_OMISSION_ABOVE].n == 0;

  return self->reading->n_mines > 0 || is_header_alone || refuse_no_mines (error);
}

gboolean
pd_harvest (PdReading *reading, const PdLayout *layout, GError **error)
{
  Harvest self = { reading, layout, layout->grid };

  if (!check_layout (layout, error) || !pd_notation_init (&self.notation, reading, layout, error))
    return FALSE;

  self.end = find_end (&self);
  self.mines_end = find_mines_end (&self);
  measure_widths (&self);

  g_autoptr (PdOtherColumns) others = pd_other_columns_new (reading, layout, count_rows (&self));

  self.others = others;
  if (!take_all (&self, error))
    return FALSE;

  if (reading->n_mistaken > 0)
    pd_reading_note (
        reading, _ ("Cells that are no numbers are marked in the list, to be mended or removed."));
  if (self.n_musts > 0) {
    g_autofree char *column = pd_must_columns_describe (layout);

    /* Translators: %s is a column's heading. */
    pd_reading_note (
        reading,
        ngettext ("%u must was read from %s.", "%u musts were read from %s.", self.n_musts),
        self.n_musts, column);
  }

  pd_must_columns_note_unread (layout, reading);
  pd_omissions_note_columns (reading, layout);
  pd_omissions_note_rows (&self.omissions, reading);
  if (self.notation.gold.mixes_units || self.notation.need.mixes_units)
    pd_reading_note (reading, _ ("A column mixes currencies or units, which were not converted."));
  return TRUE;
}
