#include "pd-details.h"

#include <glib/gi18n.h>

/* Empty cells count too: a sheet need not store them, but a list has to write them. */
#define MAX_CELLS 1000000

static const char separator[] = { PD_DETAILS_SEPARATOR, '\0' };

gboolean
pd_details_fit (gsize n_mines, gsize n_columns)
{
  return n_columns <= MAX_CELLS / MAX (n_mines, 1);
}

GStrv
pd_details_dup_titles (const PdDocument *document)
{
  return g_strsplit (pd_document_get (document, PD_FIELD_DETAIL_TITLES), separator, MAX_CELLS + 1);
}

GStrv
pd_details_split (const char *details, guint n_columns)
{
  GStrv cells = g_new0 (char *, n_columns + 1);

  for (guint i = 0; i < n_columns; i++) {
    gsize length = i + 1 < n_columns ? strcspn (details, separator) : strlen (details);

    cells[i] = g_strndup (details, length);
    details += length + (details[length] != '\0');
  }

  return cells;
}

char *
pd_details_describe (const PdDocument *document, gsize position)
{
  g_auto (GStrv) titles = pd_details_dup_titles (document);
  g_auto (GStrv) cells =
      pd_details_split (pd_mine_list_get (pd_document_get_mines (document), position).details,
                        g_strv_length (titles));
  GString *text = g_string_new (NULL);

  for (guint i = 0; cells[i] != NULL; i++) {
    if (*cells[i] == '\0')
      continue;

    g_string_append (text, text->len > 0 ? " · " : "");
    g_string_append_printf (text, _ ("%s: "), titles[i]);
    g_string_append (text, cells[i]);
  }

  return g_string_free (text, FALSE);
}
