#include "pd-exported-list.h"

#include "pd-list-translations.h"
#include "pd-must-columns.h"
#include "rules/pd-stated-limits.h"

enum {
  NAME,
  GOLD,
  NEED,
  CHOSEN,
  MUST
};

/* A list may have been exported in any language, whichever is in use when it is opened. */
static const char *const chosen_headings[] = { PD_ALL_LANGUAGES_DUG, PD_ALL_LANGUAGES_CHOSEN,
                                               NULL };
static const char *const yes_or_no[] = { PD_ALL_LANGUAGES_YES, PD_ALL_LANGUAGES_NO, NULL };
static const char *const must_headings[] = { PD_ALL_LANGUAGES_MUST, NULL };
static const char *const limit_labels[] = { PD_ALL_LANGUAGES_LIMIT, NULL };

static gboolean
is_among (const char *text, const char *const *words)
{
  while (*words != NULL && g_ascii_strcasecmp (text, *words) != 0)
    words++;
  return *words != NULL;
}

static gboolean
is_answer (const PdLayout *layout, const char *text)
{
  return is_among (text, yes_or_no) ||
         (layout->has_statements && (g_ascii_isdigit (*text) || g_str_equal (text, "?")));
}

/* A user's own column headed "Chosen" may hold dates or names, in any row, and must be kept. */
static gboolean
holds_only_yes_or_no (const PdLayout *layout)
{
  for (guint row = layout->first; row < layout->grid->n_rows; row++) {
    const char *text = pd_grid_get (layout->grid, row, CHOSEN).text;

    if (*text != '\0' && !is_among (text, yes_or_no) && pd_layout_has_mine (layout, row))
      return FALSE;
  }

  return TRUE;
}

/* Finds the Limit row, which sorting may have moved anywhere. A synonym such as "Budget" also
 * counts, unless the third column is headed like gold: then the sheet is probably the user's
 * own. */
static guint
find_limit (const PdLayout *layout)
{
  const PdGrid *grid = layout->grid;
  gboolean is_gold = pd_label_read (pd_layout_get_heading (layout, NEED)).meaning == PD_MEANS_GOLD;
  guint reworded = PD_NONE;

  for (guint row = layout->first; row < grid->n_rows; row++) {
    if (*pd_grid_get (grid, row, GOLD).text != '\0' ||
        *pd_grid_get (grid, row, CHOSEN).text != '\0' ||
        !pd_cell_is_number (pd_grid_get (grid, row, NEED)))
      continue;

    const char *name = pd_grid_get (grid, row, NAME).text;
    PdLabel label = pd_label_read (name);

    if (is_among (name, limit_labels))
      return row;
    if (label.meaning == PD_MEANS_CREW && label.is_exact && !is_gold && reworded == PD_NONE)
      reworded = row;
  }

  return reworded;
}

static void
set_columns (PdLayout *layout)
{
  layout->name = NAME;
  layout->gold = GOLD;
  layout->need = NEED;
  layout->certainty = PD_LAYOUT_CLEAR;
  layout->is_order_guessed = FALSE;

  if (is_among (pd_layout_get_heading (layout, MUST), must_headings)) {
    layout->must = MUST;
    layout->must_not = PD_NONE;
  } else {
    pd_must_columns_find (layout);
  }
}

/* Returns: the first row that states a limit, or PD_NONE. Such a row has no answer in @chosen. */
static guint
find_statement (const PdLayout *layout, guint chosen)
{
  for (guint row = layout->first; row < layout->grid->n_rows; row++) {
    if (*pd_grid_get (layout->grid, row, chosen).text == '\0' &&
        pd_row_has_limit_statement (layout->grid, row))
      return row;
  }

  return PD_NONE;
}

void
pd_exported_list_recognise (PdLayout *layout)
{
  guint chosen = CHOSEN;

  if (!is_among (pd_layout_get_heading (layout, CHOSEN), chosen_headings))
    chosen = 0;
  while (chosen < layout->n_columns && !is_among (layout->headings[chosen], chosen_headings))
    chosen++;
  if (layout->transposed != NULL || chosen >= layout->n_columns)
    return;

  guint statement = find_statement (layout, chosen);

  layout->has_statements = statement != PD_NONE;
  if (layout->has_statements)
    layout->chosen = chosen;
  if (chosen != CHOSEN)
    return;

  layout->limit_row = layout->has_statements ? statement : find_limit (layout);
  if (layout->limit_row != PD_NONE)
    set_columns (layout);
  if (holds_only_yes_or_no (layout))
    layout->chosen = CHOSEN;
}

gboolean
pd_exported_list_has_answer (const PdLayout *layout, guint row)
{
  return layout->limit_row != PD_NONE &&
         is_answer (layout, pd_grid_get (layout->grid, row, CHOSEN).text);
}

gboolean
pd_exported_list_is_total_row (const PdLayout *layout, guint row)
{
  if (row <= layout->limit_row || pd_exported_list_has_answer (layout, row))
    return FALSE;

  const char *name = pd_grid_get (layout->grid, row, NAME).text;

  return *name != '\0' ? pd_label_match_total (name) != PD_TOTAL_NO
                       : pd_grid_count_numbers (layout->grid, row, 1) > 0;
}
