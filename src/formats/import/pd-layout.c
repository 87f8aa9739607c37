/* Finds the table in a grid from its first rows. A header that names gold and workers settles it.
 * Without one, the table starts where the numbers do, and a guess is made only if there are just
 * two columns of them. */

#include "pd-layout.h"

#include "pd-across.h"
#include "pd-error.h"
#include "pd-must-column.h"
#include "pd-own-list.h"
#include "pd-spelling.h"

#include <glib/gi18n.h>

#define ROWS_TO_SURVEY (PD_LAYOUT_ROWS - PD_MAX_TOP_ROWS)
#define MAX_DESCRIBED 12
#define FIRST_YEAR 1950
#define LAST_YEAR 2150

typedef struct {
  guint n_numbers;
  guint n_texts;
  gboolean is_broken; /* Whether its numbers fail to count the rows. */
  guint64 previous;
} Survey;

const char *
pd_layout_get_heading (const PdLayout *self, guint column)
{
  return self->header != PD_NONE ? pd_grid_get (self->grid, self->header, column).text : "";
}

static PdLabel
get_label (const PdLayout *self, guint column)
{
  return pd_label_read (pd_layout_get_heading (self, column));
}

static void
survey_cell (Survey *survey, PdCell cell)
{
  guint64 value = 0;

  if (!pd_cell_is_number (cell)) {
    survey->n_texts++;
    return;
  }

  survey->is_broken |= !g_ascii_string_to_unsigned (cell.text, 10, 0, G_MAXUINT, &value, NULL) ||
                       (survey->n_numbers > 0 ? value != survey->previous + 1 : value > 1);
  survey->previous = value;
  survey->n_numbers++;
}

static PdColumnKind
judge_column (const PdLayout *self, guint column, const Survey *survey)
{
  if (survey->n_numbers == 0 || survey->n_numbers < survey->n_texts)
    return survey->n_texts > 0 ? PD_COLUMN_TEXT : PD_COLUMN_EMPTY;

  PdLabel label = get_label (self, column);

  if (label.meaning == PD_MEANS_INDEX || (label.meaning == PD_MEANS_NAME && label.is_exact))
    return PD_COLUMN_INDEX;

  /* Data frames are saved with their row numbers under an empty heading. */
  if (self->is_labelled && *pd_layout_get_heading (self, column) == '\0' && !survey->is_broken)
    return PD_COLUMN_INDEX;
  return PD_COLUMN_NUMBERS;
}

static void
survey_columns (PdLayout *self)
{
  const PdGrid *grid = self->grid;
  g_autofree Survey *surveys = g_new0 (Survey, self->n_columns);

  for (guint row = self->first; row < MIN (grid->n_rows, self->first + ROWS_TO_SURVEY); row++) {
    for (guint i = 0; i < pd_grid_count (grid, row); i++) {
      PdCell cell = pd_grid_nth (grid, row, i);

      if (cell.column >= self->n_columns)
        break;
      if (pd_label_is_total (cell.text) != PD_TOTAL_YES)
        survey_cell (&surveys[cell.column], cell);
    }
  }

  for (guint column = 0; column < self->n_columns; column++)
    self->columns[column] = judge_column (self, column, &surveys[column]);
}

/* Counts the cells of @row in columns of numbers. */
static Survey
survey_row (const PdLayout *self, guint row)
{
  Survey survey = { 0 };

  for (guint column = 0; column < self->n_columns; column++) {
    PdCell cell = pd_grid_get (self->grid, row, column);

    if (self->columns[column] == PD_COLUMN_NUMBERS && *cell.text != '\0')
      survey_cell (&survey, cell);
  }

  return survey;
}

static gboolean
has_only_years (const PdGrid *grid, guint row)
{
  for (guint i = 0; i < MIN (pd_grid_count (grid, row), PD_MAX_COLUMNS); i++) {
    PdCell cell = pd_grid_nth (grid, row, i);

    if (pd_cell_is_number (cell) &&
        !g_ascii_string_to_unsigned (cell.text, 10, FIRST_YEAR, LAST_YEAR, NULL, NULL))
      return FALSE;
  }

  return pd_row_count_numbers (grid, row, 2) == 2;
}

/* Catches a header that has numbers in it, such as "Item, People, 1, 2" or "Name, 2026, 2027". */
static gboolean
heads_numbers (const PdGrid *grid, guint row)
{
  if (row + 1 == grid->n_rows || pd_row_gives_crew (grid, row))
    return FALSE;

  for (guint i = 0; i < MIN (pd_grid_count (grid, row), PD_MAX_COLUMNS); i++) {
    PdCell cell = pd_grid_nth (grid, row, i);
    PdLabel label = pd_label_read (cell.text);

    if (label.is_exact && label.meaning == PD_MEANS_NAME && has_only_years (grid, row))
      return TRUE;
    if (label.is_exact && label.rank > 0 && label.meaning != PD_MEANS_NAME &&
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

  while (row < end && (pd_row_count_numbers (grid, row, 2) < 2 || heads_numbers (grid, row)))
    row++;
  if (row == end)
    return FALSE;

  self->first = row;
  survey_columns (self);

  /* A first mine with a mistake in it must not pass for a title. */
  for (; self->first > 0 && !pd_row_gives_crew (grid, self->first - 1); self->first--) {
    Survey above = survey_row (self, self->first - 1);

    if (heads_numbers (grid, self->first - 1) || (above.n_numbers == 0 && above.n_texts >= 2))
      self->header = self->first - 1;
    if (self->header != PD_NONE || above.n_numbers == 0)
      break;
  }

  return TRUE;
}

/* Positive if the heading of @column speaks of gold, and negative if of workers. */
static int
lean (const PdLayout *self, guint column)
{
  PdMeaning meaning = get_label (self, column).meaning;

  return (meaning == PD_MEANS_GOLD) - (meaning == PD_MEANS_NEED || meaning == PD_MEANS_CREW);
}

static void
guess_columns (PdLayout *self)
{
  guint n = 0;

  /* Of more than two, the last are the best guess: an index comes first. */
  for (guint column = 0; column < self->n_columns; column++) {
    if (self->columns[column] == PD_COLUMN_NUMBERS) {
      self->gold = self->need;
      self->need = column;
      n++;
    }
  }

  self->certainty = PD_LAYOUT_UNCLEAR;
  if (n < 2) {
    self->need = PD_NONE;
    return;
  }

  guint left = self->gold;
  guint right = self->need;

  if (lean (self, left) < lean (self, right)) {
    self->gold = right;
    self->need = left;
  }

  if (n == 2 && lean (self, left) * lean (self, right) <= 0)
    self->certainty = PD_LAYOUT_GUESSED;
}

static guint
guess_name (const PdLayout *self)
{
  guint best = PD_NONE;
  guint best_score = 0;

  for (guint column = 0; column < self->n_columns; column++) {
    if (column == self->gold || column == self->need || column == self->must ||
        column == self->must_not || self->columns[column] == PD_COLUMN_NUMBERS)
      continue;

    PdLabel label = get_label (self, column);
    gboolean is_text = self->columns[column] == PD_COLUMN_TEXT;
    guint score = is_text ? 2 : label.meaning == PD_MEANS_INDEX;

    /* Text after the numbers is a remark, unless its heading says otherwise. */
    if (self->is_labelled && column > MAX (self->gold, self->need) &&
        label.meaning == PD_MEANS_NOTHING)
      continue;

    if (label.meaning == PD_MEANS_NAME && label.is_exact)
      score += 2 + label.rank;
    if (score > best_score) {
      best = column;
      best_score = score;
    }
  }

  return best;
}

static void
find_table (PdLayout *self)
{
  PdHeader header;

  self->is_labelled = pd_header_find (self->source, &header);
  if (!self->is_labelled)
    self->turned = pd_across_turn (self->source, self->outside);
  if (self->turned != NULL) {
    self->grid = self->turned;
    self->is_labelled = pd_header_find (self->grid, &header);
  }

  self->n_columns = MIN (self->grid->n_columns, PD_MAX_COLUMNS);
  self->columns = g_new0 (PdColumnKind, self->n_columns);

  if (self->is_labelled) {
    self->header = header.row;
    self->first = header.row + 1;
    self->gold = header.gold;
    self->need = header.need;
    self->certainty = header.is_clear ? PD_LAYOUT_CLEAR : PD_LAYOUT_UNCLEAR;
    survey_columns (self);
  } else if (find_start (self)) {
    survey_columns (self);
    guess_columns (self);
  }

  pd_own_list_recognise (self);
  if (self->limit == PD_NONE) {
    pd_must_columns_find (self);
    self->name = guess_name (self);
  }
}

PdLayout *
pd_layout_new (const PdGrid *grid, const PdImportOptions *options)
{
  PdLayout *self = g_new0 (PdLayout, 1);

  self->source = self->grid = grid;
  self->outside = g_array_new (FALSE, FALSE, sizeof (guint));
  self->header = self->limit = self->gold = self->need = self->verdict = PD_NONE;
  find_table (self);

  if (options != NULL && options->gold_column > 0 && options->need_column > 0) {
    self->gold = options->gold_column - 1;
    self->need = options->need_column - 1;
    self->name = options->name_column > 0 ? options->name_column - 1 : PD_NONE;
    self->certainty = PD_LAYOUT_CLEAR;
    if (self->limit == PD_NONE)
      pd_must_columns_find (self);
  }

  for (guint row = 0; self->turned == NULL && row < MIN (self->header, self->first); row++)
    g_array_append_val (self->outside, row);

  return self;
}

void
pd_layout_free (PdLayout *self)
{
  g_clear_pointer (&self->turned, pd_grid_free);
  g_array_unref (self->outside);
  g_free (self->columns);
  g_free (self);
}

gboolean
pd_layout_uses (const PdLayout *self, guint column)
{
  return column == self->gold || column == self->need || column == self->name ||
         column == self->must || column == self->must_not || column == self->verdict;
}

gboolean
pd_layout_has_mine (const PdLayout *self, guint row)
{
  return pd_cell_is_number (pd_grid_get (self->grid, row, self->gold)) &&
         pd_cell_is_number (pd_grid_get (self->grid, row, self->need)) &&
         pd_label_is_total (pd_grid_nth (self->grid, row, 0).text) != PD_TOTAL_YES &&
         !pd_own_list_has_total (self, row);
}

char *
pd_layout_describe (const PdLayout *self, guint column)
{
  g_autofree char *heading = pd_error_excerpt (pd_layout_get_heading (self, column));

  if (*heading != '\0')
    return g_strdup_printf (_ ("“%s”"), heading);
  if (self->turned != NULL)
    return g_strdup_printf ("%u", column + 1);
  return pd_grid_name_column (self->grid, column);
}

char *
pd_layout_describe_all (const PdLayout *self, const GArray *columns)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < MIN (columns->len, MAX_DESCRIBED); i++) {
    g_autofree char *column = pd_layout_describe (self, g_array_index (columns, guint, i));

    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", column);
  }

  if (columns->len > MAX_DESCRIBED)
    g_string_append (list, ", …");
  return g_string_free (list, FALSE);
}
