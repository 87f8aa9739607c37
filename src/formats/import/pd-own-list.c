#include "pd-own-list.h"

#include "pd-must-column.h"
#include "pd-spelling.h"

enum {
  NAME,
  GOLD,
  NEED,
  VERDICT,
  MUST
};

/* What pd_listing_of_mines() writes, in every language of po/LINGUAS. */
static const char *const verdict_headings[] = { "Dug", "Chosen", "开采", "入选", NULL };
static const char *const verdicts[] = { "yes", "no", "是", "否", NULL };
static const char *const must_headings[] = { "Must", "必选", NULL };
static const char *const limits[] = { "Limit", "上限", NULL };

static gboolean
is_among (const char *text, const char *const *words)
{
  while (*words != NULL && g_ascii_strcasecmp (text, *words) != 0)
    words++;
  return *words != NULL;
}

/* Someone's own "Chosen" may say when, or by whom, in any of its rows. */
static gboolean
holds_only_verdicts (const PdLayout *layout)
{
  for (guint row = layout->first; row < layout->grid->n_rows; row++) {
    const char *text = pd_grid_get (layout->grid, row, VERDICT).text;

    if (*text != '\0' && !is_among (text, verdicts) && pd_layout_has_mine (layout, row))
      return FALSE;
  }

  return TRUE;
}

/* Sorting may have moved it anywhere. It may also have been reworded, but someone's own sheet can
 * have its "Budget" under the gold. */
static guint
find_limit (const PdLayout *layout)
{
  const PdGrid *grid = layout->grid;
  gboolean is_gold = pd_label_read (pd_layout_get_heading (layout, NEED)).meaning == PD_MEANS_GOLD;
  guint reworded = PD_NONE;

  for (guint row = layout->first; row < grid->n_rows; row++) {
    if (*pd_grid_get (grid, row, GOLD).text != '\0' ||
        *pd_grid_get (grid, row, VERDICT).text != '\0' ||
        !pd_cell_is_number (pd_grid_get (grid, row, NEED)))
      continue;

    const char *name = pd_grid_get (grid, row, NAME).text;
    PdLabel label = pd_label_read (name);

    if (is_among (name, limits))
      return row;
    if (label.meaning == PD_MEANS_CREW && label.is_exact && !is_gold && reworded == PD_NONE)
      reworded = row;
  }

  return reworded;
}

gboolean
pd_own_list_is_possible (const PdLayout *layout)
{
  return layout->turned == NULL &&
         is_among (pd_layout_get_heading (layout, VERDICT), verdict_headings);
}

static void
set_columns (PdLayout *layout)
{
  layout->name = NAME;
  layout->gold = GOLD;
  layout->need = NEED;
  layout->certainty = PD_LAYOUT_CLEAR;

  if (is_among (pd_layout_get_heading (layout, MUST), must_headings)) {
    layout->must = MUST;
    layout->must_not = PD_NONE;
  } else {
    pd_must_columns_find (layout);
  }
}

void
pd_own_list_recognise (PdLayout *layout)
{
  if (!pd_own_list_is_possible (layout))
    return;

  layout->limit = find_limit (layout);
  if (layout->limit != PD_NONE)
    set_columns (layout);
  if (holds_only_verdicts (layout))
    layout->verdict = VERDICT;
}

gboolean
pd_own_list_has_total (const PdLayout *layout, guint row)
{
  if (row <= layout->limit || is_among (pd_grid_get (layout->grid, row, VERDICT).text, verdicts))
    return FALSE;

  const char *name = pd_grid_get (layout->grid, row, NAME).text;

  return *name != '\0' ? pd_label_is_total (name) != PD_TOTAL_NO
                       : pd_row_count_numbers (layout->grid, row, 1) > 0;
}
