/* Two mines are rivals if either one names the other. "At most one of each group" says the same
 * only if the rivals of a mine are also rivals of each other. That is so when every mine and its
 * rivals make the same set as each of those rivals and theirs. */

#include "pd-rivals.h"

#include "mines/pd-prerequisites.h"
#include "mines/portfolio/pd-portfolio.h"

#define MAX_NAMES_IN_TITLE 3

static GHashTable *
index_rows (const PdLayout *layout, guint ids)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint row = layout->first; row < layout->end; row++) {
    pd_prerequisites_add_key (index, pd_grid_get (layout->grid, row, layout->name).text, row);
    pd_prerequisites_add_key (index, pd_grid_get (layout->grid, row, ids).text, row);
  }

  return index;
}

/* @sets maps a row to the set of itself and its rivals. */
static void
add_rival (GHashTable *sets, guint row, guint rival)
{
  GHashTable *set = g_hash_table_lookup (sets, GUINT_TO_POINTER (row));

  if (set == NULL) {
    set = g_hash_table_new (NULL, NULL);
    g_hash_table_add (set, GUINT_TO_POINTER (row));
    g_hash_table_insert (sets, GUINT_TO_POINTER (row), set);
  }

  g_hash_table_add (set, GUINT_TO_POINTER (rival));
}

static gboolean
read_rivals (const PdLayout *layout, guint column, guint ids, GHashTable *sets)
{
  g_autoptr (GHashTable) index = index_rows (layout, ids);

  for (guint row = layout->first; row < layout->end; row++) {
    const char *text = pd_grid_get (layout->grid, row, column).text;

    /* A header may be repeated further down. */
    if (g_str_equal (text, layout->headings[column]))
      continue;

    g_autoptr (GArray) rivals = pd_prerequisites_parse (index, text, row, NULL);

    if (rivals == NULL)
      return FALSE;

    for (guint i = 0; i < rivals->len; i++) {
      add_rival (sets, row, g_array_index (rivals, guint, i));
      add_rival (sets, g_array_index (rivals, guint, i), row);
    }
  }

  return TRUE;
}

static gboolean
is_same_set (GHashTable *a, GHashTable *b)
{
  GHashTableIter iter;
  gpointer row;

  g_hash_table_iter_init (&iter, a);
  while (g_hash_table_iter_next (&iter, &row, NULL)) {
    if (!g_hash_table_contains (b, row))
      return FALSE;
  }

  return g_hash_table_size (a) == g_hash_table_size (b);
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return (int) GPOINTER_TO_UINT (a) - (int) GPOINTER_TO_UINT (b);
}

/* The number keeps apart two groups whose mines have the same names. */
static char *
write_title (const PdLayout *layout, const GList *rows, guint number)
{
  GString *title = g_string_new (NULL);

  g_string_printf (title, "%u: ", number);
  for (guint i = 0; rows != NULL && i < MAX_NAMES_IN_TITLE; rows = rows->next, i++)
    g_string_append_printf (
        title, "%s%s", i > 0 ? " / " : "",
        pd_grid_get (layout->grid, GPOINTER_TO_UINT (rows->data), layout->name).text);
  if (rows != NULL)
    g_string_append (title, " / …");
  return g_string_free (title, FALSE);
}

GHashTable *
pd_rivals_find_groups (const PdLayout *layout, guint column, guint ids)
{
  g_autoptr (GHashTable) sets =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);
  g_autoptr (GHashTable) titles = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  guint n_groups = 0;

  if (layout->end - layout->first > 2 * PD_MAX_PORTFOLIO_MINES ||
      !read_rivals (layout, column, ids, sets))
    return NULL;

  for (guint row = layout->first; row < layout->end; row++) {
    GHashTable *set = g_hash_table_lookup (sets, GUINT_TO_POINTER (row));

    if (set == NULL || g_hash_table_contains (titles, GUINT_TO_POINTER (row)))
      continue;

    g_autoptr (GList) members = g_list_sort (g_hash_table_get_keys (set), compare_rows);
    g_autofree char *title = write_title (layout, members, ++n_groups);

    for (const GList *member = members; member != NULL; member = member->next) {
      if (!is_same_set (set, g_hash_table_lookup (sets, member->data)))
        return NULL;
      g_hash_table_insert (titles, member->data, g_strdup (title));
    }
  }

  return g_steal_pointer (&titles);
}
