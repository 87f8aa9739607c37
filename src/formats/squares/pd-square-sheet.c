#include "pd-square-sheet.h"

#include "pd-error.h"
#include "pd-file-type.h"
#include "pd-number-parser.h"
#include "text/pd-dialect.h"
#include "text/pd-encoding.h"
#include "xlsx/pd-workbook.h"

#include <glib/gi18n.h>

/* How far the header is looked for. */
#define MAX_HEADER_ROWS 50
#define MAX_HEADER_CELLS 100

static gboolean
has (const PdSquareSheet *self, guint heading)
{
  return heading != PD_HEADING_UNKNOWN && self->columns[heading] != PD_NONE;
}

static PdCell
get_cell (const PdSquareSheet *self, guint row, guint heading)
{
  return has (self, heading) ? pd_grid_get (self->grid, row, self->columns[heading])
                             : (PdCell){ "" };
}

PdCell
pd_square_sheet_get (const PdSquareSheet *self, guint square, guint heading)
{
  return get_cell (self, self->rows[square], heading);
}

static gboolean
fail_at (const PdSquareSheet *self, guint row, guint column, const char *cause, GError **error)
{
  const char *title =
      self->header != PD_NONE ? pd_grid_get (self->grid, self->header, column).text : "";

  return pd_grid_fail_at (self->grid, row, column, title, cause, error);
}

gboolean
pd_square_sheet_fail_at (const PdSquareSheet *self, guint square, guint heading, const char *cause,
                         GError **error)
{
  guint row = self->rows[square];

  return fail_at (self, row,
                  has (self, heading) ? self->columns[heading]
                                      : pd_grid_get_nth (self->grid, row, 0).column,
                  cause, error);
}

/* The header */

static PdSquareSheet
make_sheet (PdGrid *grid, guint header)
{
  PdSquareSheet self = { grid, header };

  for (guint heading = 0; heading < PD_N_HEADINGS; heading++)
    self.columns[heading] = PD_NONE;
  return self;
}

/* Whether most of a board's worth of cells, from @first down, are numbers. */
static gboolean
holds_numbers (const PdGrid *grid, guint first, guint column)
{
  guint end = MIN (grid->n_rows, first + PD_BOARD_MAX_SQUARES);
  guint n_numbers = 0;

  for (guint row = first; row < end; row++) {
    PdParsedNumber number;

    n_numbers +=
        pd_number_parse (&number, pd_grid_get (grid, row, column).text, FALSE) && number.unit == 0;
  }

  return 2 * n_numbers > end - first;
}

/* Of two columns with the same heading, the first is used. */
static PdSquareSheet
try_header (PdGrid *grid, guint row)
{
  PdSquareSheet self = make_sheet (grid, row);

  for (guint i = 0; i < MIN (pd_grid_count_cells (grid, row), MAX_HEADER_CELLS); i++) {
    PdCell cell = pd_grid_get_nth (grid, row, i);
    guint heading = pd_words_read_heading (cell.text);

    if (heading == PD_HEADING_SQUARE && holds_numbers (grid, row + 1, cell.column))
      heading = PD_HEADING_NUMBER;
    if (heading == PD_HEADING_UNKNOWN || has (&self, heading))
      continue;

    self.columns[heading] = cell.column;
    self.n_known += !pd_cell_is_number (cell);
  }

  if (!has (&self, PD_SQUARE_NAME))
    self.columns[PD_SQUARE_NAME] = self.columns[PD_HEADING_SQUARE];
  self.columns[PD_HEADING_SQUARE] = PD_NONE;

  if (!has (&self, PD_SQUARE_NAME) && !has (&self, PD_HEADING_KIND) && !has (&self, PD_SQUARE_CODE))
    self.n_known = 0;
  return self;
}

/* Takes @grid, and keeps it if it has a better header than @self has. */
static void
consider (PdSquareSheet *self, PdGrid *grid)
{
  PdGrid *old = self->grid;

  if (old == NULL)
    *self = make_sheet (grid, PD_NONE);

  for (guint row = 0; row < MIN (grid->n_rows, MAX_HEADER_ROWS); row++) {
    PdSquareSheet trial = try_header (grid, row);

    if (trial.n_known > MAX (self->n_known, 1))
      *self = trial;
  }

  if (old != NULL)
    pd_grid_free (self->grid == grid ? old : grid);
}

static gboolean
open_workbook (PdSquareSheet *self, PdImportContext *context, GBytes *bytes, GError **error)
{
  g_autoptr (GPtrArray) grids = pd_workbook_read_visible (context, bytes, error);

  if (grids == NULL)
    return FALSE;

  guint n_sheets = grids->len;

  while (grids->len > 0)
    consider (self, g_ptr_array_steal_index (grids, 0));
  if (n_sheets > 1)
    pd_import_context_add_note (context, _ ("Only the sheet “%s” was read."), self->grid->sheet);
  return TRUE;
}

/* Spaces are no separator here. Most squares leave some cells empty, which they could not show. */
static gboolean
open_text (PdSquareSheet *self, PdImportContext *context, GBytes *bytes, GError **error)
{
  g_autofree char *encoding = NULL;
  g_autofree char *text = pd_encoding_decode (bytes, NULL, &encoding, error);
  gboolean is_table;

  if (text == NULL)
    return FALSE;
  if (!g_str_equal (encoding, "UTF-8"))
    pd_import_context_add_note (
        context,
        _ ("The encoding was taken to be %s. If names look wrong, save the file as UTF-8."),
        encoding);

  const PdDialect dialects[] = { pd_dialect_guess (text, &is_table), { "\t" }, { ";" }, { "," } };

  for (gsize i = 0; i < G_N_ELEMENTS (dialects); i++) {
    if (dialects[i].separator == NULL)
      continue;

    PdGrid *grid = pd_split_text (context, text, &dialects[i], error);

    if (grid == NULL)
      return FALSE;
    consider (self, grid);
  }

  return TRUE;
}

/* "Rent 1" to "Rent 6", with no other rent, start with the bare street's. */
static void
renumber_rents (PdSquareSheet *self)
{
  guint *rents = &self->columns[PD_SQUARE_RENT];

  if (!has (self, PD_HEADING_RENT_6) || has (self, PD_SQUARE_RENT))
    return;

  memmove (rents, rents + 1, (PD_N_RENTS - 1) * sizeof *rents);
  rents[PD_N_RENTS - 1] = self->columns[PD_HEADING_RENT_6];
}

gboolean
pd_square_sheet_open (PdSquareSheet *self, PdImportContext *context, GBytes *bytes, GError **error)
{
  if (!(pd_file_type_is_zip (bytes) ? open_workbook (self, context, bytes, error)
                                    : open_text (self, context, bytes, error)))
    return FALSE;

  if (self->n_known == 0 && self->grid->n_columns == 1) {
    PdSquareSheet titled = try_header (self->grid, 0);

    *self = titled.n_known > 0 ? titled : make_sheet (self->grid, PD_NONE);
    if (titled.n_known == 0)
      self->columns[PD_SQUARE_NAME] = 0;
    self->n_known = 1;
  }

  renumber_rents (self);
  self->columns[PD_HEADING_RENT_6] = PD_NONE;
  return TRUE;
}

void
pd_square_sheet_clear (PdSquareSheet *self)
{
  g_clear_pointer (&self->grid, pd_grid_free);
}

static void
note_unused_columns (const PdSquareSheet *self, PdImportContext *context)
{
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < MIN (pd_grid_count_cells (self->grid, self->header), MAX_HEADER_CELLS);
       i++) {
    PdCell cell = pd_grid_get_nth (self->grid, self->header, i);
    g_autofree char *title = pd_grid_describe_column (self->grid, cell.column, cell.text);
    guint heading = 0;

    while (heading < PD_N_HEADINGS && self->columns[heading] != cell.column)
      heading++;
    if (heading == PD_N_HEADINGS)
      pd_import_list_add (titles, title);
  }

  if (titles->len > 0)
    /* Translators: the titles of one or more columns. */
    pd_import_context_add_note (context, _ ("Not used: %s."), titles->str);
}

/* The rows */

static gboolean
repeats_header (const PdSquareSheet *self, guint row)
{
  for (guint heading = 0; heading < PD_N_HEADINGS; heading++) {
    if (!g_str_equal (get_cell (self, row, heading).text,
                      get_cell (self, self->header, heading).text))
      return FALSE;
  }

  return TRUE;
}

/* A total, or a remark under the list. In a list of names with their kinds, a row with only a name
 * is still a square unless an empty line sets it apart. */
static gboolean
is_footer (const PdSquareSheet *self, guint row)
{
  const PdGrid *grid = self->grid;
  PdCell first = pd_grid_get_nth (grid, row, 0);

  if (pd_words_are_total (first.text))
    return *get_cell (self, row, PD_HEADING_KIND).text == '\0' ||
           first.column == self->columns[PD_HEADING_KIND];
  if (self->n_known == 1 || pd_grid_count_cells (grid, row) > 1 || pd_cell_is_number (first))
    return FALSE;
  return pd_words_read_kind (first.text) == PD_N_SQUARE_KINDS &&
         (has (self, PD_HEADING_NUMBER) || pd_grid_follows_gap (grid, row) || *first.text == '#');
}

/* TRUE for a row such as ",,,$,$" under the header, which has no name, no kind and no number. */
static gboolean
gives_units (const PdSquareSheet *self, guint row)
{
  static const guint headings[] = { PD_SQUARE_NAME, PD_SQUARE_CODE, PD_HEADING_KIND,
                                    PD_HEADING_SET };

  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++) {
    if (!pd_words_are_blank (get_cell (self, row, headings[i]).text))
      return FALSE;
  }

  return self->n_known > 1 && row == self->header + 1 &&
         pd_grid_count_numbers (self->grid, row, 1) == 0;
}

static gboolean
check_widths (const PdSquareSheet *self, GError **error)
{
  guint narrowest = G_MAXUINT;

  for (guint square = 0; square < self->n_squares; square++)
    narrowest = MIN (narrowest, pd_grid_get_width (self->grid, self->rows[square]));

  for (guint square = 0; square < self->n_squares; square++) {
    guint row = self->rows[square];
    guint width = pd_grid_get_width (self->grid, row);

    if (width > MAX (narrowest, pd_grid_get_width (self->grid, self->header)) &&
        self->grid->separator != '\t')
      return fail_at (
          self, row, width - 1,
          _ ("This row has more cells than the header. Put quotation marks around any cell that holds the separator"),
          error);
  }

  return TRUE;
}

/* The numbers start from 0, or from 1 if none is 0. */
static gboolean
sort_rows (PdSquareSheet *self, GError **error)
{
  guint64 numbers[PD_BOARD_MAX_SQUARES];
  guint sorted[PD_BOARD_MAX_SQUARES];
  guint64 is_taken = 0;
  guint first = 1;

  for (guint square = 0; square < self->n_squares; square++) {
    g_autofree char *text =
        pd_number_normalise_typed (pd_square_sheet_get (self, square, PD_HEADING_NUMBER).text, ".");

    if (!pd_rule_read (&(PdRule) PD_RULE_WHOLE (0, PD_BOARD_MAX_SQUARES), text, &numbers[square],
                       NULL))
      return pd_square_sheet_fail_at (self, square, PD_HEADING_NUMBER,
                                      _ ("A square’s number, from 0 to 64, is needed"), error);
    first = MIN (first, numbers[square]);
  }

  for (guint square = 0; square < self->n_squares; square++) {
    guint64 place = numbers[square] - first;

    if (place >= self->n_squares || (is_taken >> place & 1)) {
      g_autofree char *cause = g_strdup_printf (
          _ ("The squares must be numbered from %u to %u, each once. The list needs every square of the board"),
          first, first + self->n_squares - 1);

      return pd_square_sheet_fail_at (self, square, PD_HEADING_NUMBER, cause, error);
    }

    is_taken |= (guint64) 1 << place;
    sorted[place] = self->rows[square];
  }

  memcpy (self->rows, sorted, self->n_squares * sizeof *sorted);
  return TRUE;
}

static void
note_left_out (const PdSquareSheet *self, guint row, PdImportContext *context)
{
  g_autofree char *text = pd_error_excerpt (pd_grid_get_nth (self->grid, row, 0).text);

  pd_import_context_add_note (context, _ ("Row %u, “%s”, is no square, and was left out."),
                              pd_grid_get_line (self->grid, row), text);
}

gboolean
pd_square_sheet_find_rows (PdSquareSheet *self, PdImportContext *context, GError **error)
{
  gboolean has_header = self->header != PD_NONE;
  guint n = 0;

  if (self->n_known == 0)
    return pd_import_fail (
        error, _ ("A list of squares needs a header, such as Name, Kind, Set, Price and Rent"));
  if (self->grid->n_rows > PD_MAX_TOP_ROWS)
    return pd_import_fail (
        error, _ ("A list of squares has at most 200 rows, and a board at most 64 squares"));

  for (guint row = has_header ? self->header + 1 : 0; row < self->grid->n_rows; row++) {
    if (has_header && repeats_header (self, row))
      continue;

    if (is_footer (self, row) || gives_units (self, row))
      note_left_out (self, row, context);
    else if (n++ < PD_BOARD_MAX_SQUARES)
      self->rows[n - 1] = row;
  }

  if (!pd_board_check_size (n, error))
    return FALSE;

  self->n_squares = n;
  if (!has_header)
    return TRUE;

  note_unused_columns (self, context);
  return check_widths (self, error) && (!has (self, PD_HEADING_NUMBER) || sort_rows (self, error));
}
