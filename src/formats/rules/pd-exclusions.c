/* Two mines are in conflict if either one names the other. A group may hold any mines that are all
 * in conflict with each other, and each conflict must lie within some group. Such groups are found
 * greedily, as the fewest would be hard to find and say no more. Each goes into the first column
 * where none of its mines has a group yet. */

#include "pd-exclusions.h"

#include "mines/pd-column-cells.h"
#include "mines/pd-prerequisites.h"
#include "pd-references.h"

#define MAX_COLUMNS 20
#define MAX_NAMES_IN_TITLE 3

/* Columns. A row is always held as a pointer, so that it can be a key. */

static gboolean
has_any_row (GHashTable *column, const GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++) {
    if (g_hash_table_contains (column, rows->pdata[i]))
      return TRUE;
  }

  return FALSE;
}

/* Returns: FALSE if there are now too many @columns */
static gboolean
add_group (GPtrArray *columns, const GPtrArray *rows, const char *title)
{
  guint index = 0;

  while (index < columns->len && has_any_row (columns->pdata[index], rows))
    index++;
  if (index == columns->len)
    g_ptr_array_add (columns, g_hash_table_new_full (NULL, NULL, NULL, g_free));

  for (guint i = 0; i < rows->len; i++)
    g_hash_table_insert (columns->pdata[index], rows->pdata[i], g_strdup (title));
  return columns->len <= MAX_COLUMNS;
}

static gboolean
share_group (const GPtrArray *columns, gpointer a, gpointer b)
{
  for (guint i = 0; i < columns->len; i++) {
    const char *title = g_hash_table_lookup (columns->pdata[i], a);

    if (title != NULL && g_strcmp0 (title, g_hash_table_lookup (columns->pdata[i], b)) == 0)
      return TRUE;
  }

  return FALSE;
}

/* Returns: the cell, or "" if it is blank or repeats the header */
static const char *
get_text (const PdLayout *layout, guint row, guint column)
{
  const char *text = pd_grid_get (layout->grid, row, column).text;

  return pd_cell_is_blank (text) || g_str_equal (text, layout->headings[column]) ? "" : text;
}

/* Cells that name mines */

/* @conflicts maps a row to the set of those that it is in conflict with. */
static void
add_conflict (GHashTable *conflicts, guint row, guint other)
{
  if (!g_hash_table_contains (conflicts, GUINT_TO_POINTER (row)))
    g_hash_table_insert (conflicts, GUINT_TO_POINTER (row), g_hash_table_new (NULL, NULL));
  g_hash_table_add (g_hash_table_lookup (conflicts, GUINT_TO_POINTER (row)),
                    GUINT_TO_POINTER (other));
}

static gboolean
read_conflicts (const PdLayout *layout, guint column, guint ids, GHashTable *conflicts)
{
  g_autoptr (GHashTable) index = pd_references_index (layout, ids);

  for (guint row = layout->first; row < layout->end; row++) {
    g_autofree char *list = pd_references_make_list (index, get_text (layout, row, column), TRUE);
    g_autoptr (GArray) others = pd_prerequisites_parse (index, list, row, NULL);

    if (others == NULL)
      return FALSE;

    for (guint i = 0; i < others->len; i++) {
      add_conflict (conflicts, row, g_array_index (others, guint, i));
      add_conflict (conflicts, g_array_index (others, guint, i), row);
    }
  }

  return TRUE;
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return (int) GPOINTER_TO_UINT (a) - (int) GPOINTER_TO_UINT (b);
}

/* Returns: (transfer full): @row, and those of @others that are in conflict with all before them */
static GPtrArray *
grow_group (GHashTable *conflicts, gpointer row, const GList *others)
{
  GPtrArray *group = g_ptr_array_new ();

  g_ptr_array_add (group, row);
  for (; others != NULL; others = others->next) {
    GHashTable *own = g_hash_table_lookup (conflicts, others->data);
    guint n = 0;

    while (n < group->len && g_hash_table_contains (own, group->pdata[n]))
      n++;
    if (n == group->len)
      g_ptr_array_add (group, others->data);
  }

  return group;
}

/* The number keeps apart two groups whose mines have the same names. */
static char *
write_title (const PdLayout *layout, const GPtrArray *rows, guint number)
{
  GString *title = g_string_new (NULL);

  g_string_printf (title, "%u: ", number);
  for (guint i = 0; i < MIN (rows->len, MAX_NAMES_IN_TITLE); i++)
    g_string_append_printf (
        title, "%s%s", i > 0 ? " / " : "",
        pd_grid_get (layout->grid, GPOINTER_TO_UINT (rows->pdata[i]), layout->name).text);
  if (rows->len > MAX_NAMES_IN_TITLE)
    g_string_append (title, " / …");
  return g_string_free (title, FALSE);
}

GPtrArray *
pd_exclusions_group_names (const PdLayout *layout, guint column, guint ids)
{
  g_autoptr (GHashTable) conflicts =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);
  g_autoptr (GPtrArray) columns =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);
  guint n_groups = 0;

  if (layout->end - layout->first > PD_MAX_RULE_ROWS ||
      !read_conflicts (layout, column, ids, conflicts))
    return NULL;

  g_autoptr (GList) rows = g_list_sort (g_hash_table_get_keys (conflicts), compare_rows);

  for (const GList *row = rows; row != NULL; row = row->next) {
    g_autoptr (GList) others = g_list_sort (
        g_hash_table_get_keys (g_hash_table_lookup (conflicts, row->data)), compare_rows);

    for (const GList *other = others; other != NULL; other = other->next) {
      if (share_group (columns, row->data, other->data))
        continue;

      g_autoptr (GPtrArray) group = grow_group (conflicts, row->data, other);
      g_autofree char *title = write_title (layout, group, ++n_groups);

      if (!add_group (columns, group, title))
        return NULL;
    }
  }

  return n_groups > 0 ? g_steal_pointer (&columns) : NULL;
}

/* Cells that name groups */

/* A semicolon always separates groups. A comma or "and" may be part of a title. */
static GStrv
split_cell (const char *text, gboolean at_commas)
{
  g_autofree char *commas =
      at_commas ? pd_references_replace_conjunctions (text, FALSE) : g_strdup (text);
  g_autoptr (GString) list = g_string_new (commas);

  g_string_replace (list, "；", ";", 0);
  g_string_replace (list, "、", ";", 0);
  g_string_replace (list, "，", at_commas ? ";" : "，", 0);
  return g_strsplit_set (list->str, at_commas ? ";,\n" : ";", -1);
}

guint
pd_exclusions_find_several_groups (const PdLayout *layout, guint column)
{
  g_autoptr (GHashTable) cells = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint end = MIN (layout->end, layout->first + PD_MAX_RULE_ROWS);

  for (guint row = layout->first; row < end; row++)
    g_hash_table_add (cells, pd_cell_fold (get_text (layout, row, column)));
  g_hash_table_remove (cells, "");

  for (guint row = layout->first; row < end; row++) {
    g_auto (GStrv) titles = split_cell (get_text (layout, row, column), TRUE);

    for (guint i = 0; titles[i] != NULL && titles[1] != NULL; i++) {
      g_autofree char *key = pd_cell_fold (titles[i]);

      if (g_hash_table_contains (cells, key))
        return row;
    }
  }

  return PD_NONE;
}

/* @groups maps a folded title to its rows, and @titles lists them as they were first written.
 *
 * Returns: TRUE if some group is in cells that differ */
static gboolean
read_groups (const PdLayout *layout, guint column, GHashTable *groups, GPtrArray *titles)
{
  gboolean at_commas = pd_exclusions_find_several_groups (layout, column) != PD_NONE;
  gboolean overlaps = FALSE;

  for (guint row = layout->first; row < layout->end; row++) {
    g_autofree char *cell = pd_cell_fold (get_text (layout, row, column));
    g_auto (GStrv) parts = split_cell (get_text (layout, row, column), at_commas);

    for (char **title = parts; *title != NULL; title++) {
      g_autofree char *key = pd_cell_fold (*title);
      GPtrArray *rows = g_hash_table_lookup (groups, key);

      if (pd_cell_is_blank (key))
        continue;

      if (rows == NULL) {
        rows = g_ptr_array_new ();
        g_hash_table_insert (groups, g_steal_pointer (&key), rows);
        g_ptr_array_add (titles, g_strdup (g_strstrip (*title)));
      }

      g_ptr_array_add (rows, GUINT_TO_POINTER (row));

      g_autofree char *first =
          pd_cell_fold (get_text (layout, GPOINTER_TO_UINT (rows->pdata[0]), column));

      overlaps |= !g_str_equal (cell, first);
    }
  }

  return overlaps;
}

GPtrArray *
pd_exclusions_split_groups (const PdLayout *layout, guint column)
{
  g_autoptr (GHashTable) groups =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GPtrArray) titles = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) columns =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);

  if (layout->end - layout->first > PD_MAX_RULE_ROWS ||
      !read_groups (layout, column, groups, titles))
    return NULL;

  for (guint i = 0; i < titles->len; i++) {
    g_autofree char *key = pd_cell_fold (titles->pdata[i]);

    if (!add_group (columns, g_hash_table_lookup (groups, key), titles->pdata[i]))
      return NULL;
  }

  return g_steal_pointer (&columns);
}
