/* "1,5" and "1.200,50" are valid only with a decimal comma, so they tell how to read "1.200". The
 * first such number in a column decides for that column. If the column has none, the rest of the
 * table decides. If the table has none, the mark is guessed and a note says so. */

#include "pd-number-formats.h"

#include "pd-error.h"
#include "pd-mapping.h"

#include <glib/gi18n.h>

#define ROWS_TO_COMPARE 1000

/* What the cells of one column show. */
typedef struct {
  PdCell ambiguous; /* The first whose value depends on the decimal mark. */
  guint n_cells;
  guint n_percentages;
  guint n_fractions; /* Those of the percentages that a workbook stores, as 0.14 for 14%. */
  gboolean assumes_hours;
  gboolean mixes_bases;
  gboolean mixes_sizes;
} Survey;

/* Returns: the decimal mark with which @cell is valid, if there is only one */
static PdDecimalMark
implied_mark (PdCell cell)
{
  PdParsedNumber parsed;

  if (cell.is_machine_written ||
      pd_quantity_parse (&parsed, cell.text, FALSE) == PD_QUANTITY_NONE ||
      parsed.marks == PD_MARK_EITHER)
    return PD_MARK_NONE;
  return parsed.marks;
}

/* Returns: the marks implied by the crew line and by all columns of numbers, used or not */
static PdDecimalMark
find_other_marks (PdImportContext *context, const PdLayout *layout)
{
  PdDecimalMark marks = PD_MARK_NONE;
  PdCrewLine crew;

  for (guint row = 0; row < (layout->transposed != NULL ? layout->original->n_rows : layout->first);
       row++) {
    if (pd_crew_line_parse (layout->original, row, &crew))
      marks |= implied_mark (crew.value);
  }

  for (guint row = layout->first;
       row < layout->end && !g_cancellable_is_cancelled (context->cancellable); row++) {
    for (guint i = 0; i < pd_grid_count_cells (layout->grid, row); i++) {
      PdCell cell = pd_grid_get_nth (layout->grid, row, i);

      if (cell.column < layout->n_columns && layout->columns[cell.column] >= PD_CONTENT_QUANTITIES)
        marks |= implied_mark (cell);
    }
  }

  return marks;
}

/* A spreadsheet either shows the same number of decimals in every row, or drops trailing zeros. So
 * in a column that also has "950", the point in "1.200" groups thousands. */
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

/* Spreadsheets separate cells with semicolons in locales that have a decimal comma. */
static PdDecimalMark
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

/* Decides the table's decimal mark. @cell is the first number whose value depends on it. */
static PdDecimalMark
decide_mark (PdImportContext *context, const PdLayout *layout, const PdMapping *mapping,
             PdCell cell)
{
  PdDecimalMark mark = mapping->gold_format.mark | mapping->need_format.mark;

  if (mark == PD_MARK_NONE)
    mark = layout->is_benchmark ? PD_MARK_POINT : find_other_marks (context, layout);
  if (mark == PD_MARK_POINT || mark == PD_MARK_COMMA)
    return mark;

  g_autofree char *excerpt = pd_error_excerpt (cell.text);
  char number[PD_MAX_NUMBER_BYTES];
  PdParsedNumber parsed;

  mark = guess_mark (layout, cell);
  pd_quantity_parse (&parsed, cell.text, FALSE);
  pd_number_write (&parsed, mark, number);
  if (mark == PD_MARK_COMMA)
    pd_import_context_add_doubt (
        context, _ ("The decimal mark was taken to be a comma, so “%s” is %s."), excerpt, number);
  else
    pd_import_context_add_doubt (
        context, _ ("The decimal mark was taken to be a point, so “%s” is %s."), excerpt, number);
  return mark;
}

PdDecimalMark
pd_guess_limit_mark (PdImportContext *context, const PdLayout *layout, const PdMapping *mapping,
                     PdCell cell)
{
  PdParsedNumber parsed;

  if (pd_quantity_parse (&parsed, cell.text, cell.is_machine_written) == PD_QUANTITY_NONE)
    return PD_MARK_POINT;
  if (!parsed.is_ambiguous)
    return parsed.marks == PD_MARK_COMMA ? PD_MARK_COMMA : PD_MARK_POINT;
  if (mapping->need_format.usual_mark != PD_MARK_NONE)
    return mapping->need_format.usual_mark;
  return decide_mark (context, layout, mapping, cell);
}

/* A column is in the unit of its heading. If that has none, it is in the smallest of its cells',
 * and in hours if they are times such as 1:30. */
static void
survey_unit (Survey *self, PdNumberFormat *format, PdQuantityKind kind, PdUnit unit,
             gboolean has_heading_unit)
{
  PdUnit own = kind >= PD_QUANTITY_MINUTES ? pd_unit_find ("hours", FALSE) : unit;
  gboolean had_unit = format->unit.base != NULL;

  if (pd_unit_conflicts (unit, format->unit)) {
    self->mixes_bases = TRUE;
    return;
  }

  self->mixes_sizes |=
      unit.scale != format->unit.scale ||
      (had_unit && own.base != NULL && own.size != format->unit.size && kind < PD_QUANTITY_MINUTES);
  format->converts |= self->mixes_sizes || kind >= PD_QUANTITY_MINUTES;
  if (own.base != NULL && (!had_unit || (!has_heading_unit && own.size < format->unit.size)))
    format->unit = (PdUnit){ own.base, own.name, own.size, format->unit.scale };
}

static Survey
survey_column (PdImportContext *context, const PdMapping *mapping, guint column,
               PdNumberFormat *format)
{
  const char *heading = mapping->headings[column];
  PdLabel label = pd_label_read (heading);
  Survey self = { 0 };
  guint known_unit = 0;

  format->factor = 1;
  format->unit =
      pd_unit_find (heading, label.meaning == PD_MEANS_GOLD || pd_label_is_money (label));

  gboolean has_heading_unit = format->unit.base != NULL;

  for (guint row = 0; row < mapping->grid->n_rows; row++) {
    PdCell cell = pd_grid_get (mapping->grid, row, column);
    gboolean is_whole = pd_cell_is_whole (cell) && format->unit.scale == 1;
    PdParsedNumber parsed;
    PdQuantityKind kind = is_whole
                              ? PD_QUANTITY_NUMBER
                              : pd_quantity_parse (&parsed, cell.text, cell.is_machine_written);

    if (mapping->rows[row] > PD_ROW_TOTAL || kind == PD_QUANTITY_NONE ||
        !pd_import_context_can_continue (context, NULL))
      continue;

    if (pd_row_kind_is_mine (mapping->rows[row])) {
      self.n_cells++;
      self.n_percentages += kind == PD_QUANTITY_PERCENT || cell.is_shown_as_percent;
      self.n_fractions += cell.is_shown_as_percent;
    }

    if (is_whole)
      continue;
    if (format->mark == PD_MARK_NONE && !cell.is_machine_written && parsed.marks != PD_MARK_EITHER)
      format->mark = parsed.marks;
    if (self.ambiguous.text == NULL && parsed.is_ambiguous)
      self.ambiguous = cell;

    if (kind == PD_QUANTITY_NUMBER && format->unit.scale == 1 &&
        (parsed.unit == 0 || parsed.unit == known_unit))
      continue;

    /* The parser knows currencies that have no unit here. */
    PdUnit unit = pd_quantity_get_unit (kind, &parsed, cell.text, format->unit);

    self.mixes_bases |= kind == PD_QUANTITY_NUMBER && parsed.unit != 0 && known_unit != 0 &&
                        parsed.unit != known_unit && unit.size == 1;
    known_unit = kind == PD_QUANTITY_NUMBER && parsed.unit != 0 ? parsed.unit : known_unit;
    self.assumes_hours |=
        kind == PD_QUANTITY_MINUTES && !has_heading_unit && strchr (cell.text, ':') != NULL;
    survey_unit (&self, format, kind, unit, has_heading_unit);
  }

  return self;
}

/* Counts times in minutes, or in seconds, if one of them is no decimal in the column's unit. */
static void
choose_factor (PdImportContext *context, const PdMapping *mapping, guint column,
               PdNumberFormat *format)
{
  char number[PD_MAX_NUMBER_BYTES];
  PdParsedNumber parsed;

  for (guint row = 0; row < mapping->grid->n_rows; row++) {
    PdCell cell = pd_grid_get (mapping->grid, row, column);

    if (!pd_row_kind_is_mine (mapping->rows[row]) ||
        !pd_import_context_can_continue (context, NULL) ||
        pd_quantity_parse (&parsed, cell.text, cell.is_machine_written) < PD_QUANTITY_MEASURE)
      continue;

    while (format->factor < format->unit.size &&
           !pd_number_format_read (format, cell.text, cell.is_machine_written, number, NULL))
      format->factor *= 60;
  }
}

static void
note_units (PdImportContext *context, const PdLayout *layout, guint column, const Survey *survey,
            const PdNumberFormat *format)
{
  g_autofree char *name = pd_layout_describe (layout, column);
  g_autofree char *unit = pd_unit_to_string (format->unit);

  if (survey->mixes_bases && !format->converts)
    pd_import_context_add_doubt (
        context, _ ("A column mixes currencies or units, which were not converted."));
  if (format->converts)
    pd_import_context_add_note (context, _ ("The numbers of %s were converted to %s."), name,
                                format->factor == 1                   ? unit
                                : format->factor == format->unit.size ? "s"
                                                                      : "min");
  if (survey->assumes_hours)
    pd_import_context_add_doubt (
        context,
        _ ("A time such as 1:30 was read as hours and minutes. For minutes and seconds, add “(min)” to the header."));
  if (survey->n_fractions > 0 && !format->is_percent)
    pd_import_context_add_doubt (
        context, _ ("The percentages in %s were read as fractions: 0.25 for a quarter."), name);
  context->is_doubtful |= survey->mixes_sizes;
}

/* An exported list holds amounts, whatever they are called. So does "Profit at 5%". */
static gboolean
is_in_percent (const PdLayout *layout, guint column, const Survey *survey)
{
  const char *heading = layout->headings[column];
  const char *sign = strchr (heading, '%');

  return survey->n_cells > 0 && layout->limit_row == PD_NONE &&
         (survey->n_percentages == survey->n_cells ||
          (sign != NULL && strpbrk (heading, "0123456789") == NULL));
}

static void
guess_gold_and_need (PdImportContext *context, const PdLayout *layout, PdMapping *mapping)
{
  PdNumberFormat *gold = &mapping->gold_format, *need = &mapping->need_format;
  Survey golds = survey_column (context, mapping, layout->gold, gold);
  Survey needs = survey_column (context, mapping, layout->need, need);
  PdCell ambiguous = gold->mark == PD_MARK_NONE ? golds.ambiguous : (PdCell){ NULL };

  if (ambiguous.text == NULL && need->mark == PD_MARK_NONE)
    ambiguous = needs.ambiguous;
  if (ambiguous.text != NULL)
    gold->usual_mark = need->usual_mark = decide_mark (context, layout, mapping, ambiguous);

  if (!layout->lacks_need && need->converts && pd_unit_is_time (need->unit))
    choose_factor (context, mapping, layout->need, need);
  mapping->unit = pd_unit_to_string (need->unit);

  /* A profit of 14% is one on the cost. Any other is a mistake, unless a workbook stores it. */
  gold->is_percent = is_in_percent (layout, layout->gold, &golds) &&
                     !is_in_percent (layout, layout->need, &needs) &&
                     pd_label_read (layout->headings[layout->gold]).is_return &&
                     pd_label_is_money (pd_label_read (layout->headings[layout->need]));
  if (gold->is_percent) {
    g_autofree char *gold_name = pd_layout_describe (layout, layout->gold);
    g_autofree char *need_name = pd_layout_describe (layout, layout->need);

    pd_import_context_add_doubt (context, _ ("%s was taken as a percentage of %s."), gold_name,
                                 need_name);
  }

  note_units (context, layout, layout->gold, &golds, gold);
  note_units (context, layout, layout->need, &needs, need);
}

/* The mark of a column that no limit adds up yet is guessed without a note. */
static void
guess_extra_format (PdImportContext *context, const PdLayout *layout, PdMapping *mapping,
                    guint column)
{
  PdNumberFormat *format = &mapping->extra_formats[column];
  Survey survey = survey_column (context, mapping, column, format);
  g_autoptr (PdImportContext) silent = pd_import_context_new (NULL, context->cancellable);
  gboolean is_read = pd_mapping_reads_numbers (mapping, column);

  if (format->mark == PD_MARK_NONE && survey.ambiguous.text != NULL)
    format->usual_mark =
        pd_guess_limit_mark (is_read ? context : silent, layout, mapping, survey.ambiguous);
  if (is_read)
    note_units (context, layout, column, &survey, format);
}

void
pd_guess_number_formats (PdImportContext *context, const PdLayout *layout, gboolean wants_all,
                         PdMapping *mapping)
{
  /* Where commas separate the cells, or numbers are stored as such, the mark is a point. */
  gboolean may_have_commas =
      layout->grid->separator != ',' && layout->grid->kind != PD_GRID_SHEET &&
      layout->n_columns <= PD_MAX_EXTRA_CELLS / MAX (layout->grid->n_rows, 1);

  if (layout->gold != PD_NONE)
    guess_gold_and_need (context, layout, mapping);

  for (guint column = 0; column < mapping->n_columns; column++) {
    if (mapping->roles[column] != PD_COLUMN_GOLD && mapping->roles[column] != PD_COLUMN_NEED &&
        (pd_mapping_reads_numbers (mapping, column) ||
         (wants_all && may_have_commas && layout->columns[column] == PD_CONTENT_NUMBERS)))
      guess_extra_format (context, layout, mapping, column);
  }
}
