#include "pd-references.h"

#include "mines/pd-prerequisites.h"

GHashTable *
pd_references_index (const PdLayout *layout, guint ids)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint row = layout->first; row < layout->end; row++) {
    pd_prerequisites_add_key (index, pd_grid_get (layout->grid, row, layout->name).text, row);
    pd_prerequisites_add_key (index, pd_grid_get (layout->grid, row, ids).text, row);
  }

  return index;
}

char *
pd_references_replace_conjunctions (const char *text, gboolean is_exclusion)
{
  static const char *const ands[] = { ", and ", " and ", " AND ", " und ", " & ",
                                      " + ",    "&",     "+",     "和",    NULL };
  static const char *const ors[] = { ", or ", " or ", " OR ", " oder ", " / ", "/", "或", NULL };
  GString *list = g_string_new (text);

  g_string_replace (list, "\u00A0", " ", 0);
  for (const char *const *word = ands; *word != NULL; word++)
    g_string_replace (list, *word, ", ", 0);
  for (const char *const *word = ors; is_exclusion && *word != NULL; word++)
    g_string_replace (list, *word, ", ", 0);
  return g_string_free (list, FALSE);
}

static gboolean
is_list (GHashTable *index, const char *text)
{
  g_autoptr (GArray) rows = pd_prerequisites_parse (index, text, PD_NONE, NULL);

  return rows != NULL;
}

char *
pd_references_make_list (GHashTable *index, const char *text, gboolean is_exclusion)
{
  g_autofree char *list = pd_references_replace_conjunctions (text, is_exclusion);

  return !is_list (index, text) && is_list (index, list) ? g_steal_pointer (&list)
                                                         : g_strdup (text);
}
