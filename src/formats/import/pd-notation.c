/* "1,5" and "1.200,50" make sense only with a decimal comma, and so tell how to read "1.200". The
 * first such number in a column speaks for it. Failing that the rest of the table does, and failing
 * that a guess is made and noted. */

#include "pd-notation.h"

#include "pd-decimal.h"
#include "pd-error.h"

#include <glib/gi18n.h>

#define ROWS_TO_COMPARE 1000

/* The only mark with which @cell makes sense, if there is just one. */
static PdMark
shown_mark (PdCell cell)
{
  PdSpelling spelling;

  if (cell.is_plain || !pd_spelling_parse (&spelling, cell) || spelling.marks == PD_MARK_EITHER)
    return PD_MARK_NONE;
  return spelling.marks;
}

gboolean
pd_notation_init (PdNotation *self, PdReading *reading, const PdLayout *layout, GError **error)
{
  *self = (PdNotation){ reading, layout };

  for (guint row = layout->first; row < layout->grid->n_rows; row++) {
    if (!pd_reading_tick (reading, error))
      return FALSE;
    if (self->gold.mark == PD_MARK_NONE)
      self->gold.mark = shown_mark (pd_grid_get (layout->grid, row, layout->gold));
    if (self->need.mark == PD_MARK_NONE)
      self->need.mark = shown_mark (pd_grid_get (layout->grid, row, layout->need));
  }

  return TRUE;
}

/* The marks shown by the crew and by the columns of numbers that are not used. */
static PdMark
find_other_marks (const PdNotation *self)
{
  const PdLayout *layout = self->layout;
  PdMark marks = PD_MARK_NONE;
  PdCrewLine crew;

  for (guint i = 0; i < layout->outside->len; i++) {
    if (pd_crew_line_parse (layout->source, g_array_index (layout->outside, guint, i), &crew))
      marks |= shown_mark (crew.value);
  }

  for (guint row = layout->first; row < layout->grid->n_rows; row++) {
    if (g_cancellable_is_cancelled (self->reading->cancellable))
      break;

    for (guint i = 0; i < pd_grid_count (layout->grid, row); i++) {
      PdCell cell = pd_grid_nth (layout->grid, row, i);

      if (cell.column < layout->n_columns && layout->columns[cell.column] == PD_COLUMN_NUMBERS)
        marks |= shown_mark (cell);
    }
  }

  return marks;
}

/* A spreadsheet shows either the same places in every row or no trailing zeros. So beside "950",
 * the mark in "1.200" groups thousands. */
static gboolean
seems_grouped (const PdLayout *layout, PdCell cell)
{
  const char *mark = strpbrk (cell.text, ".,");

  if (mark == NULL || strspn (mark + 1, "0123456789") != 3 || mark[3] != '0')
    return FALSE;

  for (guint row = layout->first; row < MIN (layout->grid->n_rows, ROWS_TO_COMPARE); row++) {
    PdCell other = pd_grid_get (layout->grid, row, cell.column);

    if (strpbrk (other.text, ".,") == NULL && !g_str_equal (other.text, "0") &&
        pd_cell_is_number (other))
      return TRUE;
  }

  return FALSE;
}

/* Spreadsheets part cells with semicolons where the comma is the decimal mark. */
static PdMark
guess_mark (const PdLayout *layout, PdCell cell)
{
  gboolean is_german = pd_label_read (pd_layout_get_heading (layout, layout->gold)).is_german ||
                       pd_label_read (pd_layout_get_heading (layout, layout->need)).is_german;
  char separator = layout->grid->separator;

  if (separator == ',')
    return PD_MARK_POINT;
  if (seems_grouped (layout, cell))
    return strchr (cell.text, ',') != NULL ? PD_MARK_POINT : PD_MARK_COMMA;
  return separator == ';' || is_german ? PD_MARK_COMMA : PD_MARK_POINT;
}

/* Settles the table's mark on meeting @cell, the first number that depends on it. */
static void
settle_mark (PdNotation *self, PdCell cell, const PdSpelling *spelling)
{
  self->mark = self->gold.mark | self->need.mark;
  if (self->mark == PD_MARK_NONE)
    self->mark = find_other_marks (self);
  if (self->mark == PD_MARK_POINT || self->mark == PD_MARK_COMMA)
    return;

  g_autofree char *excerpt = pd_error_excerpt (cell.text);
  char number[PD_MAX_SPELLING];

  self->mark = guess_mark (self->layout, cell);
  pd_spelling_write (spelling, self->mark, number);
  if (self->mark == PD_MARK_COMMA)
    pd_reading_note (self->reading, _ ("The decimal mark was taken to be a comma, so “%s” is %s."),
                     excerpt, number);
  else
    pd_reading_note (self->reading, _ ("The decimal mark was taken to be a point, so “%s” is %s."),
                     excerpt, number);
}

static gboolean
refuse_text (PdCell cell, GError **error)
{
  g_autofree char *excerpt = pd_error_excerpt (cell.text);

  if (*cell.text == '\0')
    return pd_refuse (error, _ ("The cell is empty, but a number is needed"));
  if (*cell.text == '=')
    return pd_refuse (error, _ ("“%s” is a formula whose result was not saved"), excerpt);
  return pd_refuse (error, _ ("“%s” is not a number"), excerpt);
}

static gboolean
refuse_mark (PdCell cell, GError **error)
{
  g_autofree char *excerpt = pd_error_excerpt (cell.text);

  return pd_refuse (error, _ ("“%s” uses commas and points unlike the numbers before it"), excerpt);
}

static gboolean
read_cell (PdNotation *self, PdColumnNotation *column, PdCell cell, char *out, GError **error)
{
  PdSpelling spelling;
  PdDecimal decimal;

  if (!pd_spelling_parse (&spelling, cell))
    return refuse_text (cell, error);

  PdMark mark = cell.is_plain ? PD_MARK_POINT : column->mark;

  if (mark == PD_MARK_NONE && spelling.is_ambiguous && self->mark == PD_MARK_NONE)
    settle_mark (self, cell, &spelling);
  if (mark == PD_MARK_NONE)
    mark = spelling.is_ambiguous ? self->mark : spelling.marks;
  if ((spelling.marks & mark) == 0)
    return refuse_mark (cell, error);

  if (spelling.unit != 0) {
    column->mixes_units |= column->unit != 0 && column->unit != spelling.unit;
    column->unit = spelling.unit;
  }

  pd_spelling_write (&spelling, mark, out);
  if (column == &self->gold)
    return pd_decimal_parse (out, &decimal, error);
  return pd_decimal_parse_workers (out, &decimal, error);
}

gboolean
pd_notation_read (PdNotation *self, guint row, guint column, char out[PD_MAX_SPELLING],
                  GError **error)
{
  const PdLayout *layout = self->layout;
  g_autoptr (GError) cause = NULL;

  if (read_cell (self, column == layout->gold ? &self->gold : &self->need,
                 pd_grid_get (layout->grid, row, column), out, &cause))
    return TRUE;

  const char *heading = pd_layout_get_heading (layout, column);

  if (self->reading->options.mistakes == PD_MISTAKES_REFUSE)
    return pd_grid_refuse (layout->grid, row, column, heading, cause->message, error);
  if (self->reading->options.mistakes == PD_MISTAKES_KEEP && self->reading->mistake == NULL)
    pd_grid_refuse (layout->grid, row, column, heading, cause->message, &self->reading->mistake);

  g_autofree char *text = pd_error_excerpt (pd_grid_get (layout->grid, row, column).text);
  PdDecimal decimal;

  /* "1.200" among decimal commas must not pass for 1.2. */
  g_autofree char *marked =
      g_strconcat (text, pd_decimal_parse (text, &decimal, NULL) ? "?" : "", NULL);

  g_strlcpy (out, strlen (marked) < PD_MAX_SPELLING ? marked : "?", PD_MAX_SPELLING);
  self->n_mistakes++;
  return TRUE;
}

gboolean
pd_notation_read_crew (PdNotation *self, guint row, PdCell cell, GError **error)
{
  const PdGrid *source = self->layout->source;
  PdColumnNotation alone = { PD_MARK_NONE };
  g_autoptr (GError) cause = NULL;
  char crew[PD_MAX_SPELLING];

  if (!read_cell (self, &alone, cell, crew, &cause))
    return pd_grid_refuse (source, row, cell.column, "", cause->message, error);

  if (self->reading->crew == NULL)
    self->reading->crew = g_strdup (crew);
  if (!g_str_equal (self->reading->crew, crew))
    return pd_grid_refuse (source, row, cell.column, "",
                           _ ("An earlier line gives a different crew"), error);
  return TRUE;
}
