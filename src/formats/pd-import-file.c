/* The format is found from the content. The strictest formats are tried first, and text that fits
 * none of them is split into cells. */

#include "pd-import.h"

#include "document/pd-saved.h"
#include "pd-file-type.h"
#include "text/pd-code-lists.h"
#include "text/pd-dialect.h"
#include "text/pd-encoding.h"
#include "text/pd-instances.h"
#include "xlsx/pd-workbook.h"

#include <glib/gi18n.h>

static gboolean
open_workbook (PdImportFile *self, GBytes *bytes, GStrvBuilder *parts, GError **error)
{
  self->grids = pd_workbook_read (self->context, bytes, error);
  for (guint i = 0; self->grids != NULL && i < self->grids->len; i++)
    g_strv_builder_add (parts, ((const PdGrid *) self->grids->pdata[i])->sheet);
  return self->grids != NULL;
}

static PdGrid *
read_grid (PdImportContext *context, const char *text, GError **error)
{
  gboolean is_table;
  PdDialect dialect = pd_dialect_guess (text, &is_table);
  PdGrid *lists = NULL;

  if (!is_table && !pd_code_lists_read (context, text, &lists, error))
    return NULL;
  return lists != NULL ? lists : pd_split_text (context, text, &dialect, error);
}

static gboolean
open_text (PdImportFile *self, GBytes *bytes, const char *encoding, GStrvBuilder *parts,
           GError **error)
{
  g_autofree char *text = pd_encoding_decode (bytes, encoding, &self->encoding, error);

  if (text == NULL)
    return FALSE;
  if ((encoding == NULL || *encoding == '\0') && !g_str_equal (self->encoding, "UTF-8"))
    pd_import_context_add_note (
        self->context,
        _ ("The encoding was taken to be %s. If names look wrong, choose another with “Change…” in the window, or --encoding on the command line."),
        self->encoding);

  self->instances = pd_instances_find (text, parts);
  if (self->instances != NULL) {
    self->text = g_steal_pointer (&text);
    return TRUE;
  }

  PdGrid *grid = read_grid (self->context, text, error);

  if (grid == NULL)
    return FALSE;

  self->grids = g_ptr_array_new_with_free_func ((GDestroyNotify) pd_grid_free);
  g_ptr_array_add (self->grids, grid);
  return grid->n_rows > 0 || pd_import_fail (error, _ ("The file is empty"));
}

PdImportFile *
pd_import_file_open (GBytes *bytes, const char *encoding, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  g_autoptr (PdImportFile) self = g_atomic_rc_box_new0 (PdImportFile);
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();

  self->context = pd_import_context_new (NULL, cancellable);
  if (!(pd_file_type_is_zip (bytes) ? open_workbook (self, bytes, parts, error)
                                    : open_text (self, bytes, encoding, parts, error)) ||
      g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  self->context->cancellable = NULL;
  self->parts = g_strv_builder_end (parts);
  return g_steal_pointer (&self);
}

PdImportFile *
pd_import_file_ref (PdImportFile *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  PdImportFile *self = data;

  pd_import_context_free (self->context);
  g_clear_pointer (&self->grids, g_ptr_array_unref);
  g_clear_pointer (&self->instances, g_array_unref);
  g_strfreev (self->parts);
  g_free (self->encoding);
  g_free (self->text);
}

void
pd_import_file_unref (PdImportFile *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
pd_import_is_document (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return pd_saved_recognise (bytes) &&
         g_strstr_len (data, (gssize) size, "\"" PD_SAVED_ENDING "\"") != NULL;
}
