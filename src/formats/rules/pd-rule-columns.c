#include "pd-rule-columns.h"

#include "mines/pd-column-cells.h"
#include "mines/pd-prerequisites.h"
#include "mines/pd-rule-headings.h"
#include "pd-rivals.h"

#define MAX_ID_CANDIDATES 20

/* Under other headings, only so many cells are checked for the names of mines. */
#define MAX_CELLS_TO_CHECK 10000

static guint
get_end (const PdLayout *layout)
{
  return MIN (layout->end, layout->first + 10 * PD_LAYOUT_ROWS);
}

static const char *
get_text (const PdLayout *layout, guint row, guint column)
{
  const char *text = pd_grid_get (layout->grid, row, column).text;

  return pd_cell_is_blank (text) ? "" : text;
}

/* Returns: (transfer full): the folded cells of @column. @n_cells counts those that are not blank.
 */
static GHashTable *
collect_values (const PdLayout *layout, guint column, guint *n_cells)
{
  GHashTable *values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  *n_cells = 0;
  for (guint row = layout->first; row < get_end (layout); row++) {
    if (*get_text (layout, row, column) != '\0') {
      g_hash_table_add (values, pd_cell_fold (get_text (layout, row, column)));
      ++*n_cells;
    }
  }

  return values;
}

/* Returns: how many cells of @column are a value of the column @keys, or start with one */
static guint
count_references (const PdLayout *layout, guint column, guint keys)
{
  guint n_keys, n = 0;
  g_autoptr (GHashTable) values = collect_values (layout, keys, &n_keys);

  for (guint row = layout->first; row < get_end (layout); row++) {
    g_autofree char *text = pd_cell_fold (get_text (layout, row, column));
    g_autofree char *first = g_strndup (text, pd_prerequisites_find_separator (text) - text);

    n += g_hash_table_contains (values, text) || g_hash_table_contains (values, g_strchomp (first));
  }

  return n;
}

/* Returns: the column whose values the cells of @column give most often, or PD_NONE */
static guint
find_referenced (const PdLayout *layout, guint column, gboolean allows_name)
{
  guint best = PD_NONE, most = 0, n_tried = 0;

  for (guint keys = 0; keys < layout->n_columns && n_tried < MAX_ID_CANDIDATES; keys++) {
    PdCellContent content = layout->columns[keys];

    if (keys == column || (keys == layout->name && !allows_name) ||
        (content != PD_CONTENT_INDEX && content != PD_CONTENT_TEXT))
      continue;

    guint n_cells;
    g_autoptr (GHashTable) values = collect_values (layout, keys, &n_cells);

    /* Nearly every mine has a name or an ID of its own. */
    gboolean is_key = 4 * g_hash_table_size (values) > 3 * n_cells &&
                      2 * n_cells >= get_end (layout) - layout->first;
    guint n = is_key ? count_references (layout, column, keys) : 0;

    n_tried++;
    if (n > most) {
      most = n;
      best = keys;
    }
  }

  return best;
}

int
pd_rule_columns_find_id (const PdLayout *layout, int requires_column)
{
  guint column = find_referenced (layout, requires_column, FALSE);

  return column != PD_NONE ? (int) column : PD_NO_COLUMN;
}

/* TRUE if most cells of @column name mines. A cell that starts with its own mine is the title of a
 * group, or a description. */
static gboolean
names_other_mines (const PdLayout *layout, guint column)
{
  guint keys =
      layout->columns[column] == PD_CONTENT_TEXT ? find_referenced (layout, column, TRUE) : PD_NONE;
  guint n_cells = 0;

  for (guint row = layout->first; keys != PD_NONE && row < get_end (layout); row++) {
    const char *text = get_text (layout, row, column);
    g_autofree char *first = g_strndup (text, pd_prerequisites_find_separator (text) - text);
    const char *own = get_text (layout, row, keys);

    if (*text != '\0' &&
        (g_ascii_strcasecmp (text, own) == 0 || g_ascii_strcasecmp (first, own) == 0))
      return FALSE;
    n_cells += *text != '\0';
  }

  return keys != PD_NONE && 2 * count_references (layout, column, keys) >= n_cells;
}

/* Numbers could as well be those of groups, unless the heading says "with" or the like. */
static gboolean
holds_rivals (const PdLayout *layout, guint column)
{
  g_autofree char *heading = pd_cell_fold (layout->headings[column]);

  if (pd_rule_heading_read (heading) != PD_HEADING_ONE_OF)
    return FALSE;

  return names_other_mines (layout, column) ||
         (g_regex_match_simple ("\\b(with|to|excludes|instead of)\\b", heading, 0, 0) &&

          find_referenced (layout, column, TRUE) != PD_NONE);
}

GHashTable *
pd_rule_columns_group_rivals (const PdLayout *layout, guint column)
{
  return holds_rivals (layout, column)
             ? pd_rivals_find_groups (layout, column, find_referenced (layout, column, FALSE))
             : NULL;
}

/* A group has several members. Cells that say yes or no are not groups. */
static gboolean
holds_groups (const PdLayout *layout, guint column)
{
  guint n_cells;
  g_autoptr (GHashTable) values = collect_values (layout, column, &n_cells);
  g_autoptr (GHashTable) rivals = pd_rule_columns_group_rivals (layout, column);

  if (holds_rivals (layout, column))
    return rivals != NULL;
  return g_hash_table_size (values) < n_cells && !g_hash_table_contains (values, "yes") &&
         !g_hash_table_contains (values, "no");
}

guint
pd_rule_columns_find_several_groups (const PdLayout *layout, guint column)
{
  guint n_cells;
  g_autoptr (GHashTable) values = collect_values (layout, column, &n_cells);

  for (guint row = layout->first; row < get_end (layout); row++) {
    g_autofree char *text = pd_cell_fold (get_text (layout, row, column));
    g_auto (GStrv) parts = g_strsplit_set (text, ";,", -1);

    for (guint i = 0; parts[0] != NULL && parts[1] != NULL && parts[i] != NULL; i++) {
      if (g_hash_table_contains (values, g_strstrip (parts[i])))
        return row;
    }
  }

  return PD_NONE;
}

static gboolean
holds_copies (const PdLayout *layout, guint column)
{
  guint n_good = 0, n_bad = 0;
  gint64 copies;

  for (guint row = layout->first; row < MIN (layout->end, layout->first + PD_LAYOUT_ROWS); row++) {
    if (pd_copies_parse (get_text (layout, row, column), &copies, NULL))
      n_good++;
    else
      n_bad += *get_text (layout, row, column) != '\0';
  }

  return n_good > n_bad;
}

/* Returns: FALSE if @column looks like a rule, but cannot be read as one */
static gboolean
try_column (const PdLayout *layout, guint column, PdPlanRules *rules)
{
  PdLimitRow only_one = pd_limit_row_make (PD_COUNT_COLUMN, PD_LIMIT_AT_MOST, "1");

  switch (pd_rule_heading_read (layout->headings[column])) {
  case PD_HEADING_ONE_OF:
    if (!holds_groups (layout, column))
      return FALSE;
    only_one.per = (int) column;
    pd_plan_rules_add_limit (rules, only_one);
    return TRUE;
  case PD_HEADING_REQUIRES:
    if (rules->requires_column != PD_NO_COLUMN || find_referenced (layout, column, TRUE) == PD_NONE)
      return FALSE;
    rules->requires_column = (int) column;
    return TRUE;
  case PD_HEADING_COPIES:
    if (rules->copies_column != PD_NO_COLUMN || !holds_copies (layout, column))
      return FALSE;
    rules->copies_column = (int) column;
    return TRUE;
  default:
    return column == layout->name ||
           (guint64) column * (get_end (layout) - layout->first) > MAX_CELLS_TO_CHECK ||
           !names_other_mines (layout, column);
  }
}

void
pd_rule_columns_find (const PdLayout *layout, PdPlanRules *rules, GArray *unclear)
{
  for (guint column = 0; column < layout->n_columns; column++) {
    gboolean is_taken = layout->certainty >= PD_LAYOUT_GUESSED &&
                        (column == layout->gold || column == layout->need);

    if (layout->columns[column] != PD_CONTENT_EMPTY && !is_taken &&
        !pd_plan_rules_uses (rules, (int) column) && !try_column (layout, column, rules))
      g_array_append_val (unclear, column);
  }
}
