#include "pd-must-column.h"

#define MAX_WORD_BYTES 40

/* Each list is case-folded, with a bar at both ends of every entry. */
#define HEADINGS \
  "|must|musts|must dig|must do|must have|must-have|mandatory|required|compulsory|obligatory|pflicht|verpflichtend|muss|必选|必選|必须|必須|必做|限定|"

static const char *const answers[] = {
  [PD_MUST_NOTHING] = "||-|–|—|0|n|no|false|optional|either|nein|falsch|否|",
  [PD_MUST_DIG] = "|1|x|y|yes|true|✓|✔|√|must|mandatory|required|j|ja|wahr|是|必选|必選|必须|必須|",
  [PD_MUST_LEAVE] = "|must not|excluded|排除|",
};

static gboolean
is_among (const char *text, const char *list)
{
  if (strnlen (text, MAX_WORD_BYTES) == MAX_WORD_BYTES || strchr (text, '|') != NULL)
    return FALSE;

  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *entry = g_strconcat ("|", folded, "|", NULL);

  return strstr (list, entry) != NULL;
}

gboolean
pd_must_read (const char *text, PdMust *must)
{
  for (*must = 0; *must < G_N_ELEMENTS (answers); (*must)++) {
    if (is_among (text, answers[*must]))
      return TRUE;
  }

  *must = PD_MUST_NOTHING;
  return FALSE;
}

/* What follows the word does not matter, as in "Mandatory? (y/n)". */
static gboolean
has_heading (const PdLayout *layout, guint column)
{
  g_autofree char *heading =
      g_utf8_normalize (pd_layout_get_heading (layout, column), -1, G_NORMALIZE_ALL_COMPOSE);

  heading[strcspn (heading, "?:([")] = '\0';
  return is_among (g_strstrip (heading), HEADINGS);
}

/* Under "Required", numbers other than 0 and 1 are amounts. A total may count the musts. */
static gboolean
holds_amounts (const PdLayout *layout, guint column)
{
  PdMust must;

  for (guint row = layout->first; layout->columns[column] == PD_COLUMN_NUMBERS &&
                                  row < MIN (layout->grid->n_rows, PD_LAYOUT_ROWS);
       row++) {
    if (!pd_must_read (pd_grid_get (layout->grid, row, column).text, &must) &&
        pd_label_is_total (pd_grid_nth (layout->grid, row, 0).text) == PD_TOTAL_NO)
      return TRUE;
  }

  return FALSE;
}

guint
pd_must_column_find (const PdLayout *layout)
{
  for (guint column = 0; column < layout->n_columns; column++) {
    if (column != layout->gold && column != layout->need && has_heading (layout, column) &&
        !holds_amounts (layout, column))
      return column;
  }

  return PD_NONE;
}
