/* _rels/.rels says which part of the zip is the workbook. That lists the sheets by name and id, and
 * its relationships say where each sheet, the strings and the styles are. Parts come in any order,
 * so the zip's directory is read once for each step. */

#include "pd-workbook.h"

#include "pd-sheet.h"

#include <glib/gi18n.h>

#define MAX_SHEETS 10000

typedef struct {
  PdSheetReader *reader;
  GPtrArray *sheets;
  GHashTable *unread; /* From an id to the index of its sheet. */
  GHashTable *ids;    /* From a part's path to its id. */
  gboolean has_workbook;
  const char *advice; /* The error to give if the zip is not a workbook. */

  /* Paths in the zip. */
  char *workbook;
  char *relationships;
  char *strings;
  char *styles;
} Workbook;

static const struct {
  const char *path;
  const char *advice;
} other_kinds[] = {
  { "content.xml", N_ ("This is an OpenDocument file (.ods). Save it as .xlsx or CSV") },
  { "xl/workbook.bin", N_ ("This is a binary Excel workbook (.xlsb). Save it as .xlsx or CSV") },
  { "index/document.iwa", N_ ("This is a Numbers file. Export it as .xlsx or CSV") },
  { "word/document.xml", N_ ("This is a Word document. Copy its table and paste it") },
};

static void
clear_workbook (Workbook *self)
{
  g_clear_pointer (&self->reader, pd_sheet_reader_free);
  g_clear_pointer (&self->sheets, g_ptr_array_unref);
  g_clear_pointer (&self->unread, g_hash_table_unref);
  g_clear_pointer (&self->ids, g_hash_table_unref);
  g_free (self->workbook);
  g_free (self->relationships);
  g_free (self->strings);
  g_free (self->styles);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Workbook, clear_workbook)

/* Sets @path to @target, which is relative to the folder of @source unless it starts at the root.
 */
static void
resolve (char **path, const char *source, const char *target)
{
  g_autofree char *rooted = g_strconcat ("/", source, NULL);
  g_autofree char *folder = g_path_get_dirname (rooted);
  g_autofree char *resolved = g_canonicalize_filename (target, folder);

  g_free (*path);
  *path = g_ascii_strdown (resolved + 1, -1);
}

static void
start_in_package (gpointer data, const char *element, const char **names, const char **values,
                  GError **error)
{
  Workbook *self = data;

  if (g_str_has_suffix (pd_xml_attribute (names, values, "Type"), "/officeDocument"))
    resolve (&self->workbook, "", pd_xml_attribute (names, values, "Target"));
}

static void
start_in_workbook (gpointer data, const char *element, const char **names, const char **values,
                   GError **error)
{
  Workbook *self = data;

  if (g_str_equal (element, "workbookPr") &&
      pd_xml_is_true (pd_xml_attribute (names, values, "date1904")))
    pd_sheet_reader_count_from_1904 (self->reader);
  if (g_str_equal (element, "calcPr") &&
      pd_xml_is_true (pd_xml_attribute (names, values, "fullCalcOnLoad")))
    pd_sheet_reader_doubt_zeros (self->reader);
  self->has_workbook |= g_str_equal (element, "workbook");

  /* A macro sheet has no id, and no part. */
  if (!g_str_equal (element, "sheet") || *pd_xml_attribute (names, values, "id") == '\0')
    return;

  if (self->sheets->len == MAX_SHEETS) {
    g_set_error_literal (error, PD_IMPORT_ERROR, PD_IMPORT_ERROR_TOO_LARGE,
                         _ ("There are more sheets than the limit of 10,000"));
    return;
  }

  PdGrid *sheet = pd_grid_new (PD_GRID_SHEET);
  const char *state = pd_xml_attribute (names, values, "state");

  sheet->sheet = g_utf8_make_valid (pd_xml_attribute (names, values, "name"), -1);
  sheet->is_hidden = *state != '\0' && !g_str_equal (state, "visible");
  g_hash_table_insert (self->unread, g_strdup (pd_xml_attribute (names, values, "id")),
                       GUINT_TO_POINTER (self->sheets->len));
  g_ptr_array_add (self->sheets, sheet);
}

static void
start_in_relationships (gpointer data, const char *element, const char **names, const char **values,
                        GError **error)
{
  Workbook *self = data;
  const char *target = pd_xml_attribute (names, values, "Target");
  const char *type = pd_xml_attribute (names, values, "Type");
  char *path = NULL;

  if (!g_str_equal (element, "Relationship") || g_hash_table_size (self->ids) > 2 * MAX_SHEETS)
    return;

  if (g_str_has_suffix (type, "/sharedStrings")) {
    resolve (&self->strings, self->workbook, target);
  } else if (g_str_has_suffix (type, "/styles")) {
    resolve (&self->styles, self->workbook, target);
  } else {
    resolve (&path, self->workbook, target);
    g_hash_table_insert (self->ids, path, g_strdup (pd_xml_attribute (names, values, "Id")));
  }
}

static gboolean
read_package_part (PdXmlZip *zip, const char *path, gpointer data, GError **error)
{
  static const PdXmlReader package = { start_in_package };
  Workbook *self = data;

  for (gsize i = 0; i < G_N_ELEMENTS (other_kinds); i++) {
    if (g_str_equal (path, other_kinds[i].path))
      self->advice = other_kinds[i].advice;
  }

  return !g_str_equal (path, "_rels/.rels") || pd_xml_zip_parse (zip, &package, self, error);
}

static gboolean
read_workbook_part (PdXmlZip *zip, const char *path, gpointer data, GError **error)
{
  static const PdXmlReader workbook = { start_in_workbook };
  static const PdXmlReader relationships = { start_in_relationships };
  Workbook *self = data;

  if (g_str_equal (path, self->workbook) && !g_str_has_suffix (path, ".bin"))
    return pd_xml_zip_parse (zip, &workbook, self, error);
  if (g_str_equal (path, self->relationships))
    return pd_xml_zip_parse (zip, &relationships, self, error);
  return TRUE;
}

static gboolean
read_shared_part (PdXmlZip *zip, const char *path, gpointer data, GError **error)
{
  Workbook *self = data;

  if (g_str_equal (path, self->strings))
    return pd_sheet_reader_read_strings (self->reader, zip, error);
  if (g_str_equal (path, self->styles))
    return pd_sheet_reader_read_styles (self->reader, zip, error);
  return TRUE;
}

static gboolean
read_sheet_part (PdXmlZip *zip, const char *path, gpointer data, GError **error)
{
  Workbook *self = data;
  const char *id = g_hash_table_lookup (self->ids, path);
  gpointer index;

  if (id == NULL || !g_hash_table_lookup_extended (self->unread, id, NULL, &index))
    return TRUE;

  g_hash_table_remove (self->unread, id);
  return pd_sheet_reader_read_cells (
      self->reader, zip, (PdGrid **) &self->sheets->pdata[GPOINTER_TO_UINT (index)], error);
}

/* The strings and styles lie beside the workbook, unless its relationships say otherwise. */
static void
locate_parts (Workbook *self)
{
  g_autofree char *name = g_path_get_basename (self->workbook);
  g_autofree char *relationships = g_strconcat ("_rels/", name, ".rels", NULL);

  resolve (&self->relationships, self->workbook, relationships);
  resolve (&self->strings, self->workbook, "sharedStrings.xml");
  resolve (&self->styles, self->workbook, "styles.xml");
}

static gboolean
read_parts (Workbook *self, PdImportContext *context, GBytes *bytes, GError **error)
{
  gsize n_unpacked = 0;

  if (!pd_xml_zip_foreach (context, bytes, &n_unpacked, read_package_part, self, error))
    return FALSE;

  locate_parts (self);
  if (!pd_xml_zip_foreach (context, bytes, &n_unpacked, read_workbook_part, self, error))
    return FALSE;
  if (!self->has_workbook)
    return pd_import_fail (error, "%s", _ (self->advice));
  if (!pd_xml_zip_foreach (context, bytes, &n_unpacked, read_shared_part, self, error) ||
      !pd_xml_zip_foreach (context, bytes, &n_unpacked, read_sheet_part, self, error))
    return FALSE;
  if (g_hash_table_size (self->unread) > 0)
    return pd_xml_zip_fail_damaged (error);

  for (guint i = self->sheets->len; i > 0; i--) {
    const PdGrid *sheet = g_ptr_array_index (self->sheets, i - 1);

    if (sheet->n_rows == 0)
      g_ptr_array_remove_index (self->sheets, i - 1);
  }

  return self->sheets->len > 0 || pd_import_fail (error, _ ("The workbook is empty"));
}

GPtrArray *
pd_workbook_read (PdImportContext *context, GBytes *bytes, GError **error)
{
  g_autoptr (PdFormulas) formulas = pd_formulas_new ();
  g_auto (Workbook) self = {
    .reader = pd_sheet_reader_new (context, formulas),
    .sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) pd_grid_free),
    .unread = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
    .advice = N_ ("This is a zip file, but no workbook. Unpack it, and open the file inside"),
    .workbook = g_strdup ("xl/workbook.xml"),
  };

  if (!read_parts (&self, context, bytes, error) ||
      !pd_formulas_check (formulas, context, self.sheets, error))
    return NULL;
  return g_steal_pointer (&self.sheets);
}

GPtrArray *
pd_workbook_read_visible (PdImportContext *context, GBytes *bytes, GError **error)
{
  GPtrArray *sheets = pd_workbook_read (context, bytes, error);

  for (guint i = sheets != NULL ? sheets->len : 0; i-- > 0 && sheets->len > 1;) {
    if (((const PdGrid *) sheets->pdata[i])->is_hidden)
      g_ptr_array_remove_index (sheets, i);
  }

  return sheets;
}
