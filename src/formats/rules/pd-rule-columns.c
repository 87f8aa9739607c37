#include "pd-rule-columns.h"

#include "mines/pd-column-cells.h"
#include "mines/pd-prerequisites.h"
#include "mines/pd-rule-headings.h"
#include "pd-exclusions.h"
#include "pd-references.h"
#include "pd-rule-roles.h"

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

/* TRUE if the cell is one of the folded @keys, or a list that starts with one. */
static gboolean
starts_with_key (const char *text, gboolean excludes, GHashTable *keys)
{
  g_autofree char *list = pd_references_replace_conjunctions (text, excludes);
  const char *const ends[][2] = { { text, text + strlen (text) },
                                  { text, pd_prerequisites_find_separator (text) },
                                  { list, pd_prerequisites_find_separator (list) } };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++) {
    g_autofree char *start = g_strndup (ends[i][0], ends[i][1] - ends[i][0]);
    g_autofree char *key = pd_cell_fold (start);

    if (g_hash_table_contains (keys, key))
      return TRUE;
  }

  return FALSE;
}

static gboolean
is_exclusion (const PdLayout *layout, guint column)
{
  return pd_rule_heading_read (layout->headings[column]) == PD_HEADING_ONE_OF;
}

/* Returns: how many cells of @column are a value of the column @keys, or start with one */
static guint
count_references (const PdLayout *layout, guint column, guint keys)
{
  guint n_keys, n = 0;
  g_autoptr (GHashTable) values = collect_values (layout, keys, &n_keys);
  gboolean excludes = is_exclusion (layout, column);

  for (guint row = layout->first; row < get_end (layout); row++) {
    const char *text = get_text (layout, row, column);

    n += *text != '\0' && starts_with_key (text, excludes, values);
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
  g_autoptr (GHashTable) own = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean excludes = is_exclusion (layout, column);
  guint n_cells = 0;

  for (guint row = layout->first; keys != PD_NONE && row < get_end (layout); row++) {
    const char *text = get_text (layout, row, column);

    g_hash_table_remove_all (own);
    g_hash_table_add (own, pd_cell_fold (get_text (layout, row, keys)));
    if (*text != '\0' && starts_with_key (text, excludes, own))
      return FALSE;
    n_cells += *text != '\0';
  }

  return keys != PD_NONE && 2 * count_references (layout, column, keys) >= n_cells;
}

/* Numbers could as well be those of groups, unless the heading says "with" or the like. */
static gboolean
holds_conflicts (const PdLayout *layout, guint column)
{
  g_autofree char *heading = pd_cell_fold (layout->headings[column]);

  return is_exclusion (layout, column) &&
         (names_other_mines (layout, column) ||
          (g_regex_match_simple ("\\b(with|to|excludes|instead of)\\b", heading, 0, 0) &&
           find_referenced (layout, column, TRUE) != PD_NONE));
}

/* Returns: (transfer full) (nullable): the columns of groups that replace @column, if any do */
static GPtrArray *
regroup (const PdLayout *layout, guint column)
{
  return holds_conflicts (layout, column)
             ? pd_exclusions_group_names (layout, column, find_referenced (layout, column, FALSE))
             : pd_exclusions_split_groups (layout, column);
}

/* A group has several members. Cells that say yes or no are not groups. */
static gboolean
holds_groups (const PdLayout *layout, guint column)
{
  guint n_cells;
  g_autoptr (GHashTable) values = collect_values (layout, column, &n_cells);
  g_autoptr (GPtrArray) groups = regroup (layout, column);

  if (holds_conflicts (layout, column))
    return groups != NULL;
  return (groups != NULL || g_hash_table_size (values) < n_cells) &&
         !g_hash_table_contains (values, "yes") && !g_hash_table_contains (values, "no");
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

/* Replacing columns */

/* Under "Prerequisite (alternative)" or the like, a cell is not required as well. */
static gboolean
holds_more_prerequisites (const PdLayout *layout, guint column)
{
  const char *heading = layout->headings[column];

  return pd_rule_heading_read (heading) == PD_HEADING_REQUIRES &&
         !pd_layout_uses (layout, column) &&
         !g_regex_match_simple ("\\b(or|alt|altern\\w+|any|optional|soft|oder)\\b|或", heading,
                                G_REGEX_CASELESS, 0) &&
         find_referenced (layout, column, TRUE) != PD_NONE;
}

/* Adds each cell of @column to its row in @lists. */
static void
add_prerequisites (const PdLayout *layout, guint column, int ids, GHashTable *lists)
{
  g_autoptr (GHashTable) index = pd_references_index (layout, ids >= 0 ? (guint) ids : PD_NONE);

  for (guint row = layout->first; row < layout->end; row++) {
    g_autofree char *list = pd_references_make_list (index, get_text (layout, row, column), FALSE);
    const char *earlier = g_hash_table_lookup (lists, GUINT_TO_POINTER (row));

    if (*list != '\0')
      g_hash_table_insert (lists, GUINT_TO_POINTER (row),
                           earlier != NULL ? g_strjoin ("; ", earlier, list, NULL)
                                           : g_strdup (list));
  }
}

static void
replace_prerequisites (PdLayout *layout, gboolean takes_more, PdMapping *mapping)
{
  PdPlanRules *rules = mapping->rules;
  GHashTable *lists = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  GPtrArray *columns = g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);

  g_ptr_array_add (columns, lists);
  mapping->replacements[rules->requires_column] = columns;
  add_prerequisites (layout, rules->requires_column, rules->id, lists);

  for (guint column = 0; takes_more && column < layout->n_columns; column++) {
    if (!holds_more_prerequisites (layout, column))
      continue;

    if (rules->id == PD_NO_COLUMN)
      rules->id = pd_rule_columns_find_id (layout, (int) column);
    add_prerequisites (layout, column, rules->id, lists);
    mapping->replacements[column] = g_ptr_array_new ();

    /* IDs such as 1 and 2 must not be reported as numbers that were not used. */
    layout->columns[column] = MIN (layout->columns[column], PD_CONTENT_TEXT);
  }
}

static gboolean
selects_by (const PdPlanRules *rules, guint column)
{
  for (guint i = 0; i < rules->limits->len; i++) {
    if (pd_plan_rules_get_limit (rules, i)->where == (int) column)
      return TRUE;
  }

  return FALSE;
}

/* The user may tick rows that are outside the table. Their cells stay as they are. */
static void
keep_outer_cells (const PdLayout *layout, guint column, GHashTable *cells)
{
  for (guint row = 0; row < layout->grid->n_rows; row++) {
    if (row < layout->first || row >= layout->end)
      g_hash_table_insert (cells, GUINT_TO_POINTER (row),
                           g_strdup (get_text (layout, row, column)));
  }
}

void
pd_rule_columns_replace (PdLayout *layout, const PdPlanRules *found, const PdImportOptions *options,
                         PdMapping *mapping)
{
  int requires_column = mapping->rules->requires_column;

  if (layout->end - layout->first > PD_MAX_RULE_ROWS)
    return;

  if (requires_column >= 0)
    replace_prerequisites (layout,
                           options->proposes_rules && !options->has_one_requires_column &&
                               requires_column == found->requires_column,
                           mapping);

  for (guint column = 0; options->proposes_rules && column < layout->n_columns; column++) {
    if (pd_mapping_get_rule_role (mapping, column) == PD_RULE_ROLE_ONE_OF &&
        mapping->roles[column] == PD_COLUMN_EXTRA && mapping->replacements[column] == NULL &&
        !selects_by (mapping->rules, column))
      mapping->replacements[column] = regroup (layout, column);
  }

  for (guint column = 0; column < layout->n_columns; column++) {
    const GPtrArray *columns = mapping->replacements[column];

    if (columns != NULL && columns->len > 0 && !holds_conflicts (layout, column))
      keep_outer_cells (layout, column, columns->pdata[0]);
  }
}
