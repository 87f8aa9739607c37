/* Workbooks, as different programs write them. */

#include "import-samples.h"
#include "teaching/pd-student-cells.h"
#include "xlsx/pd-workbook.h"

#include <archive.h>
#include <archive_entry.h>

#define STRINGS                                                     \
  "<si><t>Name</t></si><si><t>Gold</t></si><si><t>Workers</t></si>" \
  "<x:si><r><x:t>No</x:t></r><r><t><![CDATA[r]]>t_x0068_</t></r><rPh><t>kita</t></rPh></x:si>"

#define SHARED(index) "<c t='s'><v>" #index "</v></c>"
#define NUMBER(value) "<c><v>" #value "</v></c>"
#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define ROW(cells) "<row>" cells "</row>"
#define STYLED(style, value) "<c s='" #style "'><v>" #value "</v></c>"
#define HEADER ROW (SHARED (0) SHARED (1) SHARED (2))
#define WITH_GOLD(cell) HEADER ROW (SHARED (3) cell NUMBER (5))

/* The text of each is the rows of its one sheet. */
static const Sample sheets[] = {
  { "shared", WITH_GOLD (NUMBER (400)), "North|400|5" },
  { "binary", WITH_GOLD (NUMBER (0.30000000000000004)), "North|0.3|5" },
  { "never-ambiguous", WITH_GOLD (NUMBER (1.125)), "North|1.125|5" },
  { "number-as-text", WITH_GOLD (TEXT ("1.200,5")), "North|1200.5|5" },
  { "formula", WITH_GOLD ("<c><f>2*200</f><v>400</v></c>"), "North|400|5" },
  { "formula-unsaved", WITH_GOLD ("<c><f>2*200</f><v/></c>"), NULL, "not saved. Recalculate" },
  { "error", WITH_GOLD ("<c t='e'><v>#DIV/0!</v></c>"), NULL, "row 2, column B: “#DIV/0!”" },
  { "boolean", WITH_GOLD ("<c t='b'><v>1</v></c>"), NULL, "“TRUE”" },
  { "date", WITH_GOLD ("<c s='1'><v>46023</v></c>"), NULL, "“2026-01-01”" },
  { "own-date", WITH_GOLD ("<c s='2'><v>46023</v></c>"), NULL, "“2026-01-01”" },
  { "no-date", WITH_GOLD ("<c s='3'><v>400</v></c>"), "North|400|5" },
  { "profit-in-percent",
    ROW (TEXT ("Profit") TEXT ("Cost")) ROW (STYLED (4, 0.14) NUMBER (200))
        ROW (STYLED (5, 1.075) NUMBER (40)),
    "|28|200; |43|40", "percentage of “Cost”" },
  { "profit-in-percent-across",
    ROW (TEXT ("Profit") STYLED (4, 0.5) STYLED (4, 2)) ROW (TEXT ("Cost") NUMBER (8) NUMBER (3)),
    "|4|8; |6|3", "percentage of “Cost”" },
  { "literal-percent-sign", ROW (TEXT ("Profit") TEXT ("Cost")) ROW (STYLED (6, 14) NUMBER (200)),
    "|14|200" },
  { "probability", WITH_GOLD (STYLED (4, 0.35)), "North|0.35|5", "read as fractions" },
  { "shares",
    ROW (TEXT ("Budget") STYLED (4, 1)) ROW (TEXT ("Return") TEXT ("Cost"))
        ROW (STYLED (4, 0.1) STYLED (4, 0.3)),
    "|0.1|0.3", "read as fractions", "1" },
  { "sparse", HEADER "<row r='7'><c r='C7'><v>5</v></c></row>", NULL, "row 7, column B" },
  { "last-cell",
    HEADER "<row r='1048576'><c r='B1048576'><v>1</v></c>" NUMBER (
        2) "<c r='XFD1048576'><v>3</v></c></row>",
    "|1|2" },
  { "hidden-row", HEADER "<row hidden='1'>" TEXT ("a") NUMBER (1) NUMBER (2) "</row>", "a|1|2",
    "hidden rows" },
  { "no-such-string", WITH_GOLD (SHARED (4)), NULL, "damaged" },
  { "cells-out-of-order", ROW ("<c r='B1'/><c r='A1'/>"), NULL, "damaged" },
  { "unclosed", "<row>", NULL, "damaged" },
  { "empty", ROW ("<c r='A1' s='1'/>"), NULL, "empty" },
};

static void
test_sheet (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (GBytes) bytes = zip_workbook ((const char *[]){ sample->text, NULL }, STRINGS);

  check_bytes (bytes, sample);
}

static void
test_choice_of_sheet (void)
{
  const char *all[] = { ROW (TEXT ("Read me")), "", "!" WITH_GOLD (NUMBER (1)),
                        WITH_GOLD (NUMBER (2)), NULL };
  const char *names[] = { "S1", "S3", "S4", NULL };
  g_autoptr (GBytes) bytes = zip_workbook (all, STRINGS);
  g_autoptr (PdImportFile) file = pd_import_file_open (bytes, NULL, NULL, NULL);
  g_autoptr (PdMapping) mapping = pd_mapping_propose (file, NULL, NULL, NULL);

  g_assert_null (file->encoding);
  g_assert_cmpstrv (file->parts, names);
  g_assert_cmpuint (mapping->part, ==, 3);
  check_bytes (bytes, &(Sample){ .mines = "North|2|5", .message = "“S4” was read" });
  check_bytes (bytes, &(Sample){ .mines = "North|1|5", .options.part = 2 });
  check_bytes (bytes, &(Sample){ .message = "no sheet 4", .options.part = 4 });
}

static void
test_dates_and_times (void)
{
  static const struct {
    const char *properties, *format, *code, *days, *wanted;
  } cases[] = {
    { "", "14", "0", "45292", "2024-01-01" },
    { "date1904='false'", "14", "0", "45292", "2024-01-01" },
    { "date1904='1'", "14", "0", "43830", "2024-01-01" },
    { "date1904='true'", "22", "0", "43830.75", "2024-01-01 18:00:00" },
    { "", "22", "0", "45292.9999999", "2024-01-02" },
    { "", "20", "0", "0.39583333333333331", "09:30:00" },
    { "", "32", "0", "0.5", "12:00:00" },
    { "date1904='1'", "46", "0", "-1.5", "-36:00:00" },
    { "", "164", "[Red][h]:mm", "1.5", "36:00:00" },
    { "", "20", "0", "46392.4", "2027-01-05 09:36:00" },
    { "", "20", "0", "1.5", "36:00:00" },
    { "", "46", "0", "20000", "480000:00:00" },
    { "", "164", "[h]\"h \"mm\"m\"", "1.51", "36:14:24" },
    { "", "164", "[mm]:ss", "0.01", "00:14:24" },
    { "", "164", "[h]", "1.5", "36:00:00" },
    { "", "164", "h.mm", "0.5", "12:00:00" },
    { "", "164", "[Magenta]0.0", "1.5", "1.5" },
    { "", "14", "0", "59", "1900-02-28" },
    { "", "14", "0", "61", "1900-03-01" },
    { "", "164", "h:mm d/m", "45292.25", "2024-01-01 06:00:00" },
    { "", "164", "mmm", "45292", "2024-01-01" },
    { "", "164", "0.0 \\m", "2.5", "2.5" },
    { "", "9", "0", "0.12", "0.12" },
    { "", "14", "0", "1e999", "9999-12-31" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *book = g_strdup_printf (
        "<workbook><workbookPr %s/><sheet name='S' r:id='r'/></workbook>", cases[i].properties);
    g_autofree char *styles = g_strdup_printf (
        "<s><numFmt numFmtId='164' formatCode='%s'/><cellXfs><xf/><xf numFmtId='%s'/></cellXfs></s>",
        cases[i].code, cases[i].format);
    g_autofree char *sheet = g_strdup_printf ("<w>%s<row>%s<c s='1'><v>%s</v></c></row></w>",
                                              ROW (TEXT ("Gold") TEXT ("Workers") TEXT ("When")),
                                              NUMBER (4) NUMBER (5), cases[i].days);
    g_autoptr (GBytes) bytes =
        zip_parts ((const char *[]){ "xl/workbook.xml", book, "xl/_rels/workbook.xml.rels",
                                     "<Relationship Id='r' Target='s.xml'/>", "xl/styles.xml",
                                     styles, "xl/s.xml", sheet, NULL });
    g_autoptr (PdImport) import = pd_import_read (bytes, NULL, NULL, NULL);

    g_assert_cmpstr (pd_table_get (import->mines, 0, pd_mine_list_schema.n_columns), ==,
                     cases[i].wanted);
  }
}

/* Returns: (transfer full): the first sheet as "a,b; c,d" and then any notes, or the error */
static char *
describe_workbook (GBytes *bytes)
{
  g_autoptr (PdImportContext) context = pd_import_context_new (NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) grids = pd_workbook_read (context, bytes, &error);

  if (grids == NULL)
    return g_strdup (error->message);

  const PdGrid *grid = g_ptr_array_index (grids, 0);
  GString *text = g_string_new (NULL);

  for (guint row = 0; row < grid->n_rows; row++) {
    guint last = pd_grid_get_nth (grid, row, pd_grid_count_cells (grid, row) - 1).column;

    g_string_append (text, row > 0 ? "; " : "");
    for (guint column = 0; column <= last; column++)
      g_string_append_printf (text, "%s%s", column > 0 ? "," : "",
                              pd_grid_get (grid, row, column).text);
  }

  for (guint i = 0; i < context->notes->len; i++)
    g_string_append_printf (text, " | %s", (char *) g_ptr_array_index (context->notes, i));
  return g_string_free (text, FALSE);
}

/* @properties go into the workbook, and @rows into its one sheet. */
static char *
describe_sheet (const char *properties, const char *rows)
{
  g_autofree char *book =
      g_strconcat ("<workbook><sheet name='S' r:id='r'/>", properties, "</workbook>", NULL);
  g_autofree char *sheet = g_strconcat ("<w>", rows, "</w>", NULL);
  g_autoptr (GBytes) bytes = zip_parts (
      (const char *[]){ "xl/workbook.xml", book, "xl/_rels/workbook.xml.rels",
                        "<Relationship Id='r' Target='s.xml'/>", "xl/s.xml", sheet, NULL });

  return describe_workbook (bytes);
}

/* @cells are as "a,b; c,d", and @ranges as "A1:B1 A2:A3". */
static char *
describe_merged (const char *cells, const char *ranges)
{
  g_autoptr (GString) xml = g_string_new (cells);
  g_auto (GStrv) refs = g_strsplit (ranges, " ", -1);

  g_string_replace (xml, ",", "</v></c><c t='str'><v>", 0);
  g_string_replace (xml, "; ", "</v></c></row><row><c t='str'><v>", 0);
  g_string_prepend (xml, "<row><c t='str'><v>");
  g_string_append (xml, "</v></c></row>");
  for (guint i = 0; refs[i] != NULL; i++)
    g_string_append_printf (xml, "<mergeCell ref='%s'/>", refs[i]);
  return describe_sheet ("", xml->str);
}

static void
test_merges (void)
{
  /* The cells, the merges, and the result if it differs. */
  static const char *const cases[][3] = {
    { "a,1,2,yes; b,3,4; c,5,6", "D1:D2", "a,1,2,yes; b,3,4,yes; c,5,6" },
    { "a,1,2; b,3; c,5,9", "C1:C3", "a,1,2; b,3,2; c,5,2" },
    { "7,a,1,2; ,b,3,4", "A1:A2", "7,a,1,2; 7,b,3,4" },
    { "Job,Cost,,Gain; ,Pay,All; a,1,2,3", "D1:D2 B1:C1 A1:A2",
      "Job,Cost,Cost,Gain; Job,Pay,All,Gain; a,1,2,3" },
    { ",Cost; Job,Pay,All", "B1:C1", ",Cost,Cost; Job,Pay,All" },
    { "Job,2030,,2031; ,a,b,c,d", "B1:C1 D1:E1", "Job,2030,2030,2031,2031; ,a,b,c,d" },
    { "a,b,c; d,yes; e", "B2:XFD1048576", "a,b,c; d,yes,yes; e,yes,yes" },

    /* Merged only to make room. */
    { "Plan; a,1,2", "A1:C1" },
    { "Budget,500; a,1,2", "B1:C1" },
    { ",Budget,,500; a,b,1,2", "B1:C1" },
    { ",Budget: 500; a,1,2", "B1:C1" },
    { "a,1,,2; b,3,,4", "B1:C1 B2:C2" },
    { "a,1,2,old; ,,,wet", "A1:A2 B1:B2 C1:C2" },

    /* Empty, or no range. */
    { "a,,2; b,3,4", "B1:B2 C2:C1 7 A0:A2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *cells = describe_merged (cases[i][0], cases[i][1]);

    g_assert_cmpstr (cells, ==, cases[i][2] != NULL ? cases[i][2] : cases[i][0]);
  }

  g_autofree char *tall = describe_merged ("a,1,2; ,,; b,3,4", "A1:A2 B1:B2 C1:C2");

  g_assert_cmpstr (tall, ==, "a,1,2; b,3,4");
}

static void
test_merge_bomb (void)
{
  g_autofree char *letters = g_strnfill (500000, 'x');
  g_autoptr (GString) cells = g_string_new (letters);

  for (guint i = 0; i < 600; i++)
    g_string_append (cells, "; ,a");

  g_autofree char *message = describe_merged (cells->str, "A1:A999");

  g_assert_nonnull (strstr (message, "256 MB"));
}

#define ON_LOAD "<calcPr fullCalcOnLoad='1'/>"
#define FORMULA(result) "<c><f>X9</f><v>" #result "</v></c>"
#define NEVER ": The formula was never calculated*Recalculate*"

static void
test_formulas (void)
{
  /* The workbook's properties, its rows, and a pattern for the result. */
  static const char *const cases[][3] = {
    { "", ROW (NUMBER (1) FORMULA (0)), "1,0" },
    { ON_LOAD, ROW (NUMBER (0) FORMULA (3)), "0,3" },
    { ON_LOAD, ROW (NUMBER (1) FORMULA (0)), "Sheet “S”, row 1, column B" NEVER },
    { "", ROW (NUMBER (1) "<c t='str'><f>X9</f></c>"), "Sheet “S”, row 1, column B" NEVER },
    { "", ROW (NUMBER (1) "<c t='str'><f>X9</f><v/></c>"), "1" },
    { ON_LOAD, ROW (NUMBER (1) FORMULA (2) FORMULA (0)), "1,2,=X9 | *column C" NEVER },
    { ON_LOAD, ROW (NUMBER (1) FORMULA (0)) ROW (NUMBER (2) FORMULA (3)),
      "1,0; 2,3 | *row 1, column B*saved result, 0, was used*" },
    { ON_LOAD,
      ROW ("<c><f t='array' ref='A1:B1'>X9</f><v>0</v></c>" NUMBER (0) NUMBER (0) NUMBER (4)),
      "=X9,=,0,4 | *" NEVER },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *cells = describe_sheet (cases[i][0], cases[i][1]);

    if (!g_pattern_match_simple (cases[i][2], cells))
      g_test_fail_printf ("case %zu gave “%s”", i, cells);
  }
}

/* With a macro sheet, and a format of its own under the id of a built-in date. */
static void
test_parts_elsewhere (void)
{
  g_autoptr (GBytes) bytes = zip_parts ((const char *[]){
      "data/1.xml", "<w>" ROW (SHARED (0) "<c s='0'><v>7</v></c><c s='1'><v>61</v></c>") "</w>",
      "book/looks.xml",
      "<s><numFmt numFmtId='14' formatCode='0.0'/><cellXfs><xf numFmtId='14'/><xf numFmtId='15'/></cellXfs></s>",
      "words.xml", "<sst>" STRINGS "</sst>", "book/_rels/Main.xml.rels",
      "<r><Relationship Id='a' Target='../data/1.xml'/><Relationship Type='x/styles' Target='looks.xml'/>"
      "<Relationship Type='x/sharedStrings' Target='/words.xml'/></r>",
      "book/Main.xml", "<workbook><sheet name='M' r:id=''/><sheet name='S' r:id='a'/></workbook>",
      "_rels/.rels", "<Relationship Type='x/officeDocument' Target='/book/Main.xml'/>", NULL });
  g_autofree char *cells = describe_workbook (bytes);

  g_assert_cmpstr (cells, ==, "Name,7,1900-03-01");
}

static GBytes *
zip_encoded (const char *const *parts, const char *mark, const char *encoding)
{
  gsize size = 1 << 20;
  char *zip = g_malloc (size);
  struct archive *archive = archive_write_new ();

  archive_write_set_format_zip (archive);
  archive_write_open_memory (archive, zip, size, &size);
  for (; *parts != NULL; parts += 2) {
    struct archive_entry *entry = archive_entry_new ();
    g_autofree char *text = g_strconcat (mark, parts[1], NULL);
    gsize length;
    g_autofree char *encoded = g_convert (text, -1, encoding, "UTF-8", NULL, &length, NULL);

    archive_entry_set_pathname (entry, parts[0]);
    archive_entry_set_filetype (entry, AE_IFREG);
    archive_write_header (archive, entry);
    archive_write_data (archive, encoded, length);
    archive_entry_free (entry);
  }

  archive_write_free (archive);
  return g_bytes_new_take (zip, size);
}

/* The mark shifts the text, so that once a character is split between two blocks. */
static void
test_utf16 (void)
{
  g_autoptr (GString) name = g_string_new (NULL);

  for (guint i = 0; i < 20000; i++)
    g_string_append (name, "𠮷");

  g_autofree char *sheet = g_strdup_printf ("<w>" ROW (TEXT ("%s")) "</w>", name->str);

  for (guint i = 0; i < 4; i++) {
    g_autoptr (GBytes) bytes = zip_encoded (
        (const char *[]){ "xl/workbook.xml", "<workbook><sheet name='S' r:id='r'/></workbook>",
                          "xl/_rels/workbook.xml.rels", "<Relationship Id='r' Target='s.xml'/>",
                          "xl/s.xml", sheet, NULL },
        i % 2 ? "\uFEFF" : "", i / 2 ? "UTF-16BE" : "UTF-16LE");
    g_autofree char *cells = describe_workbook (bytes);

    g_assert_cmpstr (cells, ==, name->str);
  }
}

static void
test_other_zips (void)
{
  g_autoptr (GBytes) ods = zip_parts ((const char *[]){ "content.xml", "<a/>", NULL });
  g_autoptr (GBytes) zip = zip_parts ((const char *[]){ "mines.csv", "1,2", NULL });
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (zip, 0, g_bytes_get_size (zip) / 2);

  check_bytes (ods, &(Sample){ .message = "(.ods)" });
  check_bytes (zip, &(Sample){ .message = "Unpack it" });
  check_bytes (cut, &(Sample){ .message = "damaged" });
}

/* Makes the zip declare 512 MB for its first part, in its header and in the directory. */
static void
test_declared_size (void)
{
  g_autoptr (GByteArray) zip =
      g_bytes_unref_to_array (zip_parts ((const char *[]){ "xl/workbook.xml", "<a/>", NULL }));

  zip->data[25] = 0x20;
  for (guint i = 0; i + 28 < zip->len; i++) {
    if (memcmp (zip->data + i, "PK\1\2", 4) == 0)
      zip->data[i + 27] = 0x20;
  }

  g_autoptr (GBytes) bytes = g_bytes_new (zip->data, zip->len);

  check_bytes (bytes, &(Sample){ .message = "256 MB" });
}

static void
test_string_bomb (void)
{
  g_autofree char *spaces = g_strnfill (500000, ' ');
  g_autofree char *strings = g_strconcat ("<si><t>", spaces, "</t></si>", NULL);
  g_autoptr (GString) rows = g_string_new (NULL);

  for (guint i = 0; i < 600; i++)
    g_string_append (rows, ROW (SHARED (0)));

  g_autoptr (GBytes) bytes = zip_workbook ((const char *[]){ rows->str, NULL }, strings);

  check_bytes (bytes, &(Sample){ .message = "256 MB" });
}

/* A teacher's template may hide the key. */
static void
test_a_students_hidden_sheet (void)
{
  const char *const rows[] = { "!<row><c><v>1</v></c></row>", "<row><c><v>2</v></c></row>", NULL };
  g_autoptr (GBytes) bytes = zip_workbook (rows, "");
  g_autoptr (GPtrArray) grids = pd_student_cells_read (bytes, NULL, NULL);

  g_assert_cmpuint (grids->len, ==, 1);
  g_assert_cmpstr (pd_grid_get (grids->pdata[0], 0, 0).text, ==, "2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++) {
    g_autofree char *path = g_strconcat ("/import/sheets/", sheets[i].name, NULL);

    g_test_add_data_func (path, &sheets[i], test_sheet);
  }

  g_test_add_func ("/import/workbooks/choice-of-sheet", test_choice_of_sheet);
  g_test_add_func ("/import/workbooks/dates-and-times", test_dates_and_times);
  g_test_add_func ("/import/workbooks/merges", test_merges);
  g_test_add_func ("/import/workbooks/merge-bomb", test_merge_bomb);
  g_test_add_func ("/import/workbooks/formulas", test_formulas);
  g_test_add_func ("/import/workbooks/parts-elsewhere", test_parts_elsewhere);
  g_test_add_func ("/import/workbooks/utf16", test_utf16);
  g_test_add_func ("/import/workbooks/other-zips", test_other_zips);
  g_test_add_func ("/import/workbooks/declared-size", test_declared_size);
  g_test_add_func ("/import/workbooks/string-bomb", test_string_bomb);
  g_test_add_func ("/workbooks/a-students-hidden-sheet", test_a_students_hidden_sheet);
  return g_test_run ();
}
