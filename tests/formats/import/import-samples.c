/* Samples are written out in the tests, and workbooks are zipped as the tests run. */

#include "import-samples.h"

#include <archive.h>
#include <archive_entry.h>

/* Style 1 is a built-in date, 2 a date of the file's own, 3 a number with a unit, 4 a built-in
 * percentage, 5 one of the file's own, 6 a number with a literal percent sign, and 7 euros. */
#define STYLES                                                                  \
  "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='[$-407]d. mmm'/>"    \
  "<numFmt numFmtId='165' formatCode='[Red]&quot;days &quot;0'/>"               \
  "<numFmt numFmtId='166' formatCode='0.0\\ %;[Red]-0.0\\ %'/>"                 \
  "<numFmt numFmtId='167' formatCode='0&quot;%&quot;'/>"                        \
  "<numFmt numFmtId='168' formatCode='#,##0 [$€-407]'/></numFmts>"            \
  "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf numFmtId='0'/>" \
  "<xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='165'/>"                 \
  "<xf numFmtId='9'/><xf numFmtId='166'/><xf numFmtId='167'/><xf numFmtId='168'/></cellXfs></styleSheet>"

GBytes *
bytes_from_text (const char *text)
{
  return g_bytes_new (text, strlen (text));
}

static la_ssize_t
append_block (struct archive *archive, void *zip, const void *block, size_t size)
{
  g_byte_array_append (zip, block, size);
  return size;
}

GBytes *
zip_parts (const char *const *parts)
{
  GByteArray *zip = g_byte_array_new ();
  struct archive *archive = archive_write_new ();

  archive_write_set_format_zip (archive);
  archive_write_set_bytes_in_last_block (archive, 1);
  g_assert_cmpint (archive_write_open (archive, zip, NULL, append_block, NULL), ==, ARCHIVE_OK);

  for (; *parts != NULL; parts += 2) {
    struct archive_entry *entry = archive_entry_new ();

    archive_entry_set_pathname (entry, parts[0]);
    archive_entry_set_filetype (entry, AE_IFREG);
    archive_entry_set_size (entry, strlen (parts[1]));
    archive_write_header (archive, entry);
    archive_write_data (archive, parts[1], strlen (parts[1]));
    archive_entry_free (entry);
  }

  archive_write_free (archive);
  return g_byte_array_free_to_bytes (zip);
}

static void
add_part (GPtrArray *parts, const char *path, char *content)
{
  g_ptr_array_add (parts, g_strdup (path));
  g_ptr_array_add (parts, content);
}

GBytes *
zip_workbook (const char *const *sheets, const char *strings)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GString) list = g_string_new (NULL);
  g_autoptr (GString) links = g_string_new (NULL);

  /* The sheets come before all that they refer to, and their files are numbered backwards. */
  for (guint i = 0; sheets[i] != NULL; i++) {
    g_autofree char *path = g_strdup_printf ("xl/worksheets/sheet%u.xml", 9 - i);
    gboolean is_hidden = sheets[i][0] == '!';

    add_part (parts, path,
              g_strconcat ("\xEF\xBB\xBF<?xml version='1.0'?><worksheet><sheetData>",
                           sheets[i] + is_hidden, "</sheetData></worksheet>", NULL));
    g_string_append_printf (list, "<sheet name='S%u' state='%s' r:id='r%u'/>", i + 1,
                            is_hidden ? "hidden" : "visible", i);
    g_string_append_printf (links, "<Relationship Id='r%u' Target='%s%s'/>", i, i % 2 ? "/" : "",
                            i % 2 ? path : path + strlen ("xl/"));
  }

  add_part (parts, "xl/workbook.xml", g_strconcat ("<workbook>", list->str, "</workbook>", NULL));
  add_part (parts, "xl/_rels/workbook.xml.rels",
            g_strconcat ("<Relationships>", links->str, "</Relationships>", NULL));
  add_part (parts, "xl/sharedStrings.xml", g_strconcat ("<sst>", strings, "</sst>", NULL));
  add_part (parts, "xl/styles.xml", g_strdup (STYLES));
  return zip_parts ((const char *const *) parts->pdata);
}

static char *
describe_mines (const PdTable *mines)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < pd_table_get_n_rows (mines); i++) {
    PdMine mine = pd_mine_list_get (mines, i);

    g_string_append_printf (text, "%s%s|%s|%s", i > 0 ? "; " : "", mine.name, mine.gold, mine.need);
  }

  return g_string_free (text, FALSE);
}

void
check_bytes (GBytes *bytes, const Sample *sample)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PdImport) import = pd_import_read (bytes, &sample->options, NULL, &error);
  g_autofree char *mines = import != NULL ? describe_mines (import->mines) : NULL;
  g_autofree char *message =
      import != NULL ? g_strjoinv (" ", import->notes) : g_strdup (error->message);

  if (g_strcmp0 (mines, sample->mines) != 0)
    g_test_fail_printf ("read “%s”, saying “%s”", mines != NULL ? mines : "nothing", message);
  else if (sample->message != NULL ? strstr (message, sample->message) == NULL : *message != '\0')
    g_test_fail_printf ("said “%s”", message);
  else if (import != NULL && g_strcmp0 (import->crew, sample->crew) != 0)
    g_test_fail_printf ("read a crew of %s", import->crew != NULL ? import->crew : "nothing");
}

static void
test_sample (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (GBytes) bytes = bytes_from_text (sample->text);

  check_bytes (bytes, sample);
}

void
add_samples (const char *path, const Sample *samples, gsize n)
{
  for (gsize i = 0; i < n; i++) {
    g_autofree char *name = g_strconcat (path, "/", samples[i].name, NULL);

    g_test_add_data_func (name, &samples[i], test_sample);
  }
}
