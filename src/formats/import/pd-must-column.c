#include "pd-must-column.h"

#define MAX_WORD_BYTES 40

/* Each list is case-folded, with a bar at both ends of every entry. The words that head a column
 * say the same in a cell. */
#define MUST \
  "|must|musts|must dig|must do|must have|must-have|mandatory|required|compulsory|obligatory|pflicht|verpflichtend|muss|必选|必選|必须|必須|必做|限定|"
#define MUST_NOT "|must not|exclude|excluded|ausgeschlossen|排除|"
#define YES "|1|1.0|x|y|yes|true|✓|✔|√|j|ja|wahr|是|"
#define NO "||-|–|—|0|0.0|n|no|false|optional|either|nein|falsch|否|"

static gboolean
is_among (const char *text, const char *list)
{
  if (strnlen (text, MAX_WORD_BYTES) == MAX_WORD_BYTES || strchr (text, '|') != NULL)
    return FALSE;

  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *entry = g_strconcat ("|", folded, "|", NULL);

  return strstr (list, entry) != NULL;
}

/* A yes means @meaning. @must is left alone unless the cell gives one. */
static gboolean
read_cell (const PdLayout *layout, guint row, guint column, PdMust meaning, PdMust *must)
{
  const char *text = column != PD_NONE ? pd_grid_get (layout->grid, row, column).text : "";

  if (*text == '\0' || is_among (text, NO))
    return TRUE;

  if (is_among (text, YES))
    *must = meaning;
  else if (is_among (text, MUST))
    *must = PD_MUST_DIG;
  else if (is_among (text, MUST_NOT))
    *must = PD_MUST_LEAVE;
  else
    return FALSE;
  return TRUE;
}

gboolean
pd_must_read (const PdLayout *layout, guint row, PdMust *must)
{
  PdMust first = PD_MUST_NOTHING, second = PD_MUST_NOTHING;
  gboolean is_clear = read_cell (layout, row, layout->must, PD_MUST_DIG, &first) &&
                      read_cell (layout, row, layout->must_not, PD_MUST_LEAVE, &second) &&
                      (first == second || first == PD_MUST_NOTHING || second == PD_MUST_NOTHING);

  *must = is_clear ? MAX (first, second) : PD_MUST_NOTHING;
  return is_clear;
}

/* What follows the word does not matter, as in "Mandatory? (y/n)". */
static gboolean
has_heading (const PdLayout *layout, guint column, const char *headings)
{
  g_autofree char *heading =
      g_utf8_normalize (pd_layout_get_heading (layout, column), -1, G_NORMALIZE_ALL_COMPOSE);

  heading[strcspn (heading, "?:([")] = '\0';
  return is_among (g_strstrip (heading), headings);
}

/* "Required" may also head skills, or amounts of which some are 1. A total may count the musts. */
static gboolean
holds_answers (const PdLayout *layout, guint column)
{
  guint n_answers = 0, n_others = 0;
  PdMust must;

  for (guint row = layout->first; row < MIN (layout->grid->n_rows, PD_LAYOUT_ROWS); row++) {
    if (*pd_grid_get (layout->grid, row, column).text == '\0' ||
        pd_label_is_total (pd_grid_nth (layout->grid, row, 0).text) != PD_TOTAL_NO)
      continue;

    if (read_cell (layout, row, column, PD_MUST_DIG, &must))
      n_answers++;
    else
      n_others++;
  }

  return n_others <= (layout->columns[column] == PD_COLUMN_NUMBERS ? 0 : n_answers);
}

static guint
find_column (const PdLayout *layout, const char *headings)
{
  for (guint column = 0; column < layout->n_columns; column++) {
    if (column != layout->gold && column != layout->need &&
        has_heading (layout, column, headings) && holds_answers (layout, column))
      return column;
  }

  return PD_NONE;
}

void
pd_must_columns_find (PdLayout *layout)
{
  layout->must = find_column (layout, MUST);
  layout->must_not = find_column (layout, MUST_NOT);
}

char *
pd_must_columns_describe (const PdLayout *layout)
{
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (guint));

  if (layout->must != PD_NONE)
    g_array_append_val (columns, layout->must);
  if (layout->must_not != PD_NONE)
    g_array_append_val (columns, layout->must_not);
  return pd_layout_describe_all (layout, columns);
}
