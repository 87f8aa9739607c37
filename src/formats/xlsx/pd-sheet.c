/* Reads the values of SpreadsheetML (ECMA-376). A cell is <c r="B4" t="type" s="style">, holding a
 * value <v>, a string <is>, or a formula <f> with its last result. Styles are read only to
 * recognise percentages, currencies, and dates, which are stored as counts of days and are no gold.
 */

#include "pd-sheet.h"

#include "pd-cell-format.h"
#include "pd-merges.h"

#include <math.h>

#define SHOWN_DIGITS 15
#define ESCAPE_LENGTH (sizeof "_x000D_" - 1)

typedef enum {
  TYPE_NUMBER,
  TYPE_SHARED,
  TYPE_BOOLEAN,
  TYPE_TEXT,
} Type;

typedef struct {
  guint8 format; /* A PdCellFormat. */
  guint8 currency;
} Style;

struct _PdSheetReader {
  PdImportContext *context;
  PdFormulas *formulas;

  GString *strings; /* Each ends in a NUL. */
  GArray *string_offsets;
  GHashTable *custom_formats; /* From an id to its Style. */
  GArray *styles;
  gboolean counts_from_1904;
  gboolean doubts_zeros;
  gsize n_copied; /* Limited, since a long shared string or a merge can fill any number of cells. */

  GString *value;
  GString *formula;
  GString *target; /* Where text is appended: `value`, `formula` or NULL. */
  gboolean in_phonetics;
  gboolean in_cell_styles;

  PdGrid *grid;
  GArray *merges;
  PdCellRange array; /* The cells that the last formula with many results fills. */
  guint line;
  gboolean is_hidden;
  guint column; /* From 1. */
  Type type;
  gboolean has_value;
  Style style;
};

PdSheetReader *
pd_sheet_reader_new (PdImportContext *context, PdFormulas *formulas)
{
  PdSheetReader *self = g_new0 (PdSheetReader, 1);

  self->context = context;
  self->formulas = formulas;
  self->merges = g_array_new (FALSE, FALSE, sizeof (PdCellRange));
  self->strings = g_string_new (NULL);
  self->string_offsets = g_array_new (FALSE, FALSE, sizeof (guint));
  self->custom_formats = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->styles = g_array_new (FALSE, FALSE, sizeof (Style));
  self->value = g_string_new (NULL);
  self->formula = g_string_new (NULL);
  return self;
}

void
pd_sheet_reader_free (PdSheetReader *self)
{
  g_string_free (self->strings, TRUE);
  g_array_unref (self->string_offsets);
  g_hash_table_unref (self->custom_formats);
  g_array_unref (self->styles);
  g_string_free (self->value, TRUE);
  g_string_free (self->formula, TRUE);
  g_array_unref (self->merges);
  g_free (self);
}

void
pd_sheet_reader_count_from_1904 (PdSheetReader *self)
{
  self->counts_from_1904 = TRUE;
}

void
pd_sheet_reader_doubt_zeros (PdSheetReader *self)
{
  self->doubts_zeros = TRUE;
}

/* Returns: G_MAXUINT unless @text is a whole number of at most nine digits */
static guint
parse_index (const char *text)
{
  guint value = 0;
  guint length = 0;

  for (; length < 9 && g_ascii_isdigit (text[length]); length++)
    value = value * 10 + (text[length] - '0');
  return length > 0 && text[length] == '\0' ? value : G_MAXUINT;
}

/* Returns: the character that "_x000D_" or the like stands for at @p, or 0 */
static gunichar
read_escape (const char *p)
{
  gunichar c = 0;

  if (p[0] != '_' || p[1] != 'x')
    return 0;

  for (gsize i = 2; i < ESCAPE_LENGTH - 1; i++) {
    if (!g_ascii_isxdigit (p[i]))
      return 0;
    c = c * 16 + g_ascii_xdigit_value (p[i]);
  }

  return p[ESCAPE_LENGTH - 1] == '_' && g_unichar_validate (c) ? c : 0;
}

static void
unescape (GString *text)
{
  char *out = text->str;

  for (const char *p = text->str; *p != '\0';) {
    gunichar c = read_escape (p);

    if (c == 0) {
      *out++ = *p++;
      continue;
    }

    out += g_unichar_to_utf8 (c, out);
    p += ESCAPE_LENGTH;
  }

  g_string_truncate (text, out - text->str);
}

static void
on_text (gpointer data, const char *text, gsize length)
{
  PdSheetReader *self = data;

  if (self->target != NULL)
    g_string_append_len (self->target, text, length);
}

/* A string may be in several runs <t>, and be followed by its pronunciation in more of them. */
static void
start_text (gpointer data, const char *element, const char **names, const char **values,
            GError **error)
{
  PdSheetReader *self = data;

  if (g_str_equal (element, "v") || (g_str_equal (element, "t") && !self->in_phonetics)) {
    self->target = self->value;
    self->has_value = TRUE;
  } else if (g_str_equal (element, "rPh")) {
    self->in_phonetics = TRUE;
  }
}

static void
end_text (PdSheetReader *self, const char *element)
{
  self->target = NULL;
  if (self->in_phonetics && g_str_equal (element, "rPh"))
    self->in_phonetics = FALSE;
}

static void
end_string (gpointer data, const char *element, GError **error)
{
  PdSheetReader *self = data;
  guint offset = self->strings->len;

  end_text (self, element);
  if (!g_str_equal (element, "si"))
    return;

  unescape (self->value);
  g_array_append_val (self->string_offsets, offset);
  g_string_append_len (self->strings, self->value->str, self->value->len + 1);
  g_string_truncate (self->value, 0);
}

gboolean
pd_sheet_reader_read_strings (PdSheetReader *self, PdXmlZip *zip, GError **error)
{
  static const PdXmlReader reader = { start_text, end_string, on_text };

  return pd_xml_zip_parse (zip, &reader, self, error);
}

static void
start_style (gpointer data, const char *element, const char **names, const char **values,
             GError **error)
{
  PdSheetReader *self = data;
  guint format = parse_index (pd_xml_attribute (names, values, "numFmtId"));

  if (g_str_equal (element, "cellXfs") || g_str_equal (element, "cellStyleXfs")) {
    self->in_cell_styles = g_str_equal (element, "cellXfs");
  } else if (g_str_equal (element, "numFmt") && self->styles->len == 0) {
    const char *code = pd_xml_attribute (names, values, "formatCode");
    Style style = { pd_cell_format_from_code (code), pd_cell_format_find_currency (code) };

    g_hash_table_insert (self->custom_formats, GUINT_TO_POINTER (format),
                         g_memdup2 (&style, sizeof style));
  } else if (g_str_equal (element, "xf") && self->in_cell_styles) {
    const Style *custom = g_hash_table_lookup (self->custom_formats, GUINT_TO_POINTER (format));
    Style style = custom != NULL ? *custom : (Style){ pd_cell_format_from_id (format) };

    g_array_append_val (self->styles, style);
  }
}

gboolean
pd_sheet_reader_read_styles (PdSheetReader *self, PdXmlZip *zip, GError **error)
{
  static const PdXmlReader reader = { start_style };

  return pd_xml_zip_parse (zip, &reader, self, error);
}

static Type
find_type (const char *type)
{
  if (*type == '\0' || g_str_equal (type, "n"))
    return TYPE_NUMBER;
  if (g_str_equal (type, "s"))
    return TYPE_SHARED;
  return g_str_equal (type, "b") ? TYPE_BOOLEAN : TYPE_TEXT;
}

static void
start_formula (PdSheetReader *self, const char **names, const char **values)
{
  PdCellRange range;

  self->target = g_string_assign (self->formula, "=");
  if (g_str_equal (pd_xml_attribute (names, values, "t"), "array") &&
      pd_cell_range_parse (&range, pd_xml_attribute (names, values, "ref")))
    self->array = range;
}

static void
add_merge (PdSheetReader *self, const char *ref)
{
  PdCellRange range;

  if (pd_cell_range_parse (&range, ref))
    g_array_append_val (self->merges, range);
}

/* A row or a cell with no address follows the one before it. */
static void
start_in_sheet (gpointer data, const char *element, const char **names, const char **values,
                GError **error)
{
  PdSheetReader *self = data;

  if (g_str_equal (element, "c")) {
    const char *address = pd_xml_attribute (names, values, "r");
    guint column = *address != '\0' ? pd_grid_parse_letters (address, &address) : self->column + 1;

    if (column <= self->column)
      pd_xml_zip_fail_damaged (error);

    guint style = parse_index (pd_xml_attribute (names, values, "s"));

    self->column = column;
    self->has_value = FALSE;
    self->type = find_type (pd_xml_attribute (names, values, "t"));
    self->style = style < self->styles->len ? g_array_index (self->styles, Style, style)
                                            : (Style){ PD_CELL_FORMAT_NUMBER };
    g_string_truncate (self->value, 0);
    g_string_truncate (self->formula, 0);
  } else if (g_str_equal (element, "row")) {
    guint line = parse_index (pd_xml_attribute (names, values, "r"));

    pd_grid_end_row (self->grid, self->line, 0);
    self->line = line != G_MAXUINT ? line : self->line + 1;
    self->is_hidden = pd_xml_is_true (pd_xml_attribute (names, values, "hidden"));
    self->column = 0;
  } else if (g_str_equal (element, "f")) {
    start_formula (self, names, values);
  } else if (g_str_equal (element, "mergeCell")) {
    add_merge (self, pd_xml_attribute (names, values, "ref"));
  } else {
    start_text (self, element, names, values, error);
  }
}

/* Rewrites a binary number as the spreadsheet shows it. FALSE if @value is no number. */
static gboolean
round_number (GString *value)
{
  char shown[G_ASCII_DTOSTR_BUF_SIZE];
  char *end;

  if (value->len <= SHOWN_DIGITS && strspn (value->str, "0123456789") == value->len)
    return TRUE;

  double number = g_ascii_strtod (value->str, &end);

  if (*end != '\0' || !isfinite (number))
    return FALSE;

  g_string_assign (value, g_ascii_formatd (shown, sizeof shown, "%.15g", number));
  return TRUE;
}

static gboolean
look_up_string (PdSheetReader *self, GError **error)
{
  guint index = parse_index (self->value->str);

  if (index >= self->string_offsets->len)
    return pd_xml_zip_fail_damaged (error);

  g_string_assign (self->value,
                   self->strings->str + g_array_index (self->string_offsets, guint, index));
  self->n_copied += self->value->len;
  return self->n_copied <= PD_MAX_UNPACKED_BYTES || pd_xml_zip_fail_too_large (error);
}

/* Only the first cell of an array has its formula. */
static gboolean
is_in_array (const PdSheetReader *self)
{
  return self->line <= self->array.bottom && self->line >= self->array.top &&
         self->column > self->array.left && self->column <= self->array.right + 1;
}

/* Returns: TRUE if the cell is a formula with no result to rely on. A saved "" is an empty cell. */
static gboolean
record_formula (PdSheetReader *self)
{
  PdFormulaResult result = PD_RESULT_REAL;

  if (self->formula->len == 0 && !is_in_array (self))
    return FALSE;

  if (self->value->len == 0 && !(self->type == TYPE_TEXT && self->has_value))
    result = PD_RESULT_NONE;
  else if (self->doubts_zeros && self->type == TYPE_NUMBER &&
           strspn (self->value->str, "0.") == self->value->len)
    result = PD_RESULT_ZERO;

  if (self->formula->len == 0)
    g_string_assign (self->formula, "=");
  pd_formulas_add (self->formulas, self->grid->n_rows, self->column - 1, result);
  return result != PD_RESULT_REAL;
}

static void
add_cell (PdSheetReader *self, GError **error)
{
  GString *value = self->value;
  gboolean is_machine_written = FALSE;
  gboolean is_uncalculated = record_formula (self);

  if (!is_uncalculated && value->len == 0)
    return;

  if (is_uncalculated)
    value = self->formula;
  else if (self->type == TYPE_NUMBER && self->style.format <= PD_CELL_FORMAT_PERCENT)
    is_machine_written = round_number (value);
  else if (self->type == TYPE_NUMBER)
    pd_cell_format_apply (value, self->style.format, self->counts_from_1904);
  else if (self->type == TYPE_BOOLEAN)
    g_string_assign (value, g_str_equal (value->str, "0") ? "FALSE" : "TRUE");
  else if (self->type == TYPE_TEXT)
    unescape (value);
  else if (!look_up_string (self, error))
    return;

  self->grid->has_hidden_rows |= self->is_hidden && value->len > 0;
  pd_grid_add_cell (self->grid,
                    (PdCell){ value->str, self->column - 1, is_machine_written,
                              is_machine_written && self->style.format == PD_CELL_FORMAT_PERCENT,
                              self->style.currency });
  g_string_truncate (value, 0);
}

static void
end_in_sheet (gpointer data, const char *element, GError **error)
{
  PdSheetReader *self = data;

  end_text (self, element);
  if (g_str_equal (element, "c") && self->column > 0)
    add_cell (self, error);
}

gboolean
pd_sheet_reader_read_cells (PdSheetReader *self, PdXmlZip *zip, PdGrid **grid, GError **error)
{
  static const PdXmlReader reader = { start_in_sheet, end_in_sheet, on_text };

  self->grid = *grid;
  self->array = (PdCellRange){ 0 };
  g_array_set_size (self->merges, 0);
  self->line = self->column = 0;
  if (!pd_xml_zip_parse (zip, &reader, self, error))
    return FALSE;

  pd_grid_end_row (*grid, self->line, 0);
  pd_formulas_end_sheet (self->formulas, self->context, grid);
  return pd_merges_apply (self->merges, self->context, grid, &self->n_copied, error);
}
