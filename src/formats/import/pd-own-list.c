#include "pd-own-list.h"

#include "pd-must-column.h"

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

    if (*text != '\0' && !is_among (text, verdicts) &&
        pd_label_is_total (pd_grid_nth (layout->grid, row, 0).text) != PD_TOTAL_YES)
      return FALSE;
  }

  return TRUE;
}

/* Totals or remarks may have been added below it. */
static gboolean
has_limit (const PdLayout *layout)
{
  const PdGrid *grid = layout->grid;

  for (guint n = 1; n <= MIN (grid->n_rows - layout->first, PD_MAX_TOP_ROWS); n++) {
    guint row = grid->n_rows - n;

    if (is_among (pd_grid_get (grid, row, NAME).text, limits) && pd_row_gives_crew (grid, row))
      return pd_grid_nth (grid, row, 1).column == NEED;
  }

  return FALSE;
}

gboolean
pd_own_list_is_possible (const PdLayout *layout)
{
  return is_among (pd_layout_get_heading (layout, VERDICT), verdict_headings);
}

gboolean
pd_own_list_recognise (PdLayout *layout)
{
  if (!pd_own_list_is_possible (layout))
    return FALSE;
  if (holds_only_verdicts (layout))
    layout->verdict = VERDICT;
  if (!has_limit (layout))
    return FALSE;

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

  return TRUE;
}
