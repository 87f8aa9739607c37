#include "pd-import-context.h"

#include <glib/gi18n.h>

#define POLLS_PER_CHECK 1024

G_DEFINE_QUARK (PdImportError, pd_import_error)

PdImportContext *
pd_import_context_new (char **notes, GCancellable *cancellable)
{
  PdImportContext *self = g_new0 (PdImportContext, 1);

  self->cancellable = cancellable;
  self->notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->column_notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (; notes != NULL && *notes != NULL; notes++)
    g_ptr_array_add (self->notes, g_strdup (*notes));
  return self;
}

void
pd_import_context_free (PdImportContext *self)
{
  g_ptr_array_unref (self->notes);
  g_ptr_array_unref (self->column_notes);
  g_free (self);
}

gboolean
pd_import_context_can_continue (PdImportContext *self, GError **error)
{
  if (self->n_polls % POLLS_PER_CHECK == 0 &&
      g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return FALSE;

  self->n_polls++;
  return TRUE;
}

void
pd_import_context_add_note (PdImportContext *self, const char *format, ...)
{
  g_autofree char *note = NULL;
  va_list arguments;

  va_start (arguments, format);
  note = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (!g_ptr_array_find_with_equal_func (self->notes, note, g_str_equal, NULL))
    g_ptr_array_add (self->notes, g_steal_pointer (&note));
}

void
pd_import_context_add_column_note (PdImportContext *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  char *note = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  pd_import_context_add_note (self, "%s", note);
  g_ptr_array_add (self->column_notes, note);
}

GStrv
pd_import_context_dup_notes (const PdImportContext *self)
{
  return g_strdupv ((GStrv) self->notes->pdata);
}

void
pd_import_list_add (GString *list, const char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? C_ ("list", ", ") : "", item);
}

gboolean
pd_import_fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (PD_IMPORT_ERROR, PD_IMPORT_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
pd_import_fail_too_many_mines (GError **error)
{
  g_set_error_literal (error, PD_IMPORT_ERROR, PD_IMPORT_ERROR_TOO_LARGE,
                       _ ("There are more mines than the limit of 1,000,000"));
  return FALSE;
}

gboolean
pd_import_set_error_code (GError **error, PdImportError code)
{
  if (error != NULL && *error != NULL) {
    g_autoptr (GError) cause = *error;

    *error = g_error_new_literal (PD_IMPORT_ERROR, code, cause->message);
  }

  return FALSE;
}
