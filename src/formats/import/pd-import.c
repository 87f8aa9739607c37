/* The way from a file to its mines:
 *
 *   bytes ─┬─ workbook ─ package ─ sheet ──┬─ grid ─ layout ─ harvest ─┬─ mines
 *          └─ encoding ─┬─ dialect ─ split ┤                           │
 *                       ├─ lists ──────────┘                           │
 *                       └─ benchmark ──────────────────────────────────┘
 *
 * A wrong reading is worse than none. So what is guessed is noted, and what cannot be guessed with
 * some confidence is an error that names its place. */

#include "pd-import.h"

#include "pd-harvest.h"
#include "pd-source.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (PdImportError, pd_import_error)

/* The usual name is no new one, and nor is a lone letter as in a formula. */
static char *
dup_title (const PdLayout *layout, guint column, PdField field)
{
  const char *usual = pd_field_get_info (field)->title;
  g_autofree char *title =
      g_strstrip (g_strdelimit (g_strdup (pd_layout_get_heading (layout, column)), "\t\r\n", ' '));

  if (strlen (title) <= 1 || g_ascii_strcasecmp (title, usual) == 0 ||
      g_ascii_strcasecmp (title, _ (usual)) == 0)
    return NULL;
  return g_steal_pointer (&title);
}

PdImport *
pd_import_read (GBytes *bytes, const PdImportOptions *options, GCancellable *cancellable,
                GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  g_autoptr (PdReading) reading = pd_reading_new (options, cancellable);
  g_autoptr (PdSource) source = pd_source_open (reading, bytes, error);

  if (source == NULL)
    return NULL;

  gboolean done = source->benchmark != NULL
                      ? pd_benchmark_read (source->benchmark, reading, source->part, error)
                      : pd_harvest (reading, source->layout, error);

  if (!done || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  PdImport *self = pd_reading_end (reading, source->n_parts);

  self->is_benchmark = source->benchmark != NULL;
  if (!self->is_benchmark) {
    self->gold_title = dup_title (source->layout, source->layout->gold, PD_FIELD_GOLD_TITLE);
    self->need_title = dup_title (source->layout, source->layout->need, PD_FIELD_NEED_TITLE);
  }
  return self;
}

void
pd_import_free (PdImport *self)
{
  g_clear_pointer (&self->mines, pd_mine_list_unref);
  g_free (self->crew);
  g_free (self->gold_title);
  g_free (self->need_title);
  g_free (self->detail_titles);
  g_strfreev (self->notes);
  g_clear_error (&self->mistake);
  g_free (self);
}

void
pd_import_apply (const PdImport *self, PdDocument **document)
{
  pd_document_set_mines (document, self->mines);
  pd_document_set (document, PD_FIELD_GOLD_TITLE, self->gold_title != NULL ? self->gold_title : "");
  pd_document_set (document, PD_FIELD_NEED_TITLE, self->need_title != NULL ? self->need_title : "");
  pd_document_set (document, PD_FIELD_DETAIL_TITLES,
                   self->detail_titles != NULL ? self->detail_titles : "");
  if (self->crew != NULL)
    pd_document_set (document, PD_FIELD_CREW, self->crew);
}
