#include "pd-rule-layout.h"

guint
pd_rule_layout_find_fullest_row (const PdGrid *grid)
{
  guint best = PD_NONE, most = 1;

  for (guint row = 0; row < MIN (grid->n_rows, PD_MAX_TOP_ROWS); row++) {
    guint n_cells = MIN (pd_grid_count_cells (grid, row), PD_MAX_COLUMNS);
    guint n = 0;

    if (n_cells <= most ||
        (pd_grid_count_numbers (grid, row, 1) > 0 && !pd_row_has_only_years (grid, row)))
      continue;

    /* A title that was merged over several cells is in each. */
    for (guint i = 0; i < n_cells; i++)
      n += i == 0 || !g_str_equal (pd_grid_get_nth (grid, row, i).text,
                                   pd_grid_get_nth (grid, row, i - 1).text);

    if (n > most) {
      most = n;
      best = row;
    }
  }

  return best;
}

static gboolean
has_negative_number (const PdLayout *layout, guint column)
{
  PdParsedNumber number;

  for (guint row = layout->first; row < layout->end; row++) {
    const char *text = pd_grid_get (layout->grid, row, column).text;

    if (!g_ascii_isdigit (*text) && pd_number_parse (&number, text, FALSE) && number.is_negative)
      return TRUE;
  }

  return FALSE;
}

/* Workers cannot be negative, but any other limited column can. */
static guint
find_need (const PdLayout *layout, const PdPlanRules *rules, guint gold)
{
  for (guint i = 0; i < rules->limits->len; i++) {
    int column = pd_plan_rules_get_limit (rules, i)->sum;

    if (column >= 0 && (guint) column != gold && !has_negative_number (layout, column))
      return column;
  }

  return PD_NONE;
}

/* Prefers a column that is headed like gold, and then one that nothing else uses. */
static PdLayoutCertainty
find_gold (const PdLayout *layout, const PdPlanRules *rules, guint *gold)
{
  guint best = 0, n_best = 0, n_labelled = 0;

  *gold = PD_NONE;
  for (guint column = 0; column < layout->n_columns; column++) {
    PdLabel label = pd_label_read (layout->headings[column]);
    gboolean is_labelled = pd_label_means (label, PD_MEANS_GOLD);
    gboolean is_free = !pd_plan_rules_uses (rules, (int) column) && column != layout->must &&
                       column != layout->must_not && column != layout->chosen;
    guint score = is_labelled ? 2 + 2 * label.rank + label.is_exact : is_free ? 1 : 0;

    if (score == 0 || (layout->columns[column] < PD_CONTENT_QUANTITIES &&
                       !(is_labelled && layout->first == layout->end)))
      continue;

    n_labelled += is_labelled;
    n_best = score > best ? 1 : n_best + (score == best);
    *gold = score > best ? column : *gold;
    best = MAX (best, score);
  }

  if (n_best != 1)
    return PD_LAYOUT_UNCLEAR;
  return n_labelled == 1 ? PD_LAYOUT_CLEAR : PD_LAYOUT_GUESSED;
}

static guint
get_chosen (const PdLayout *layout, const PdImportOptions *options, PdColumnRole role)
{
  return options->columns[role] - 1 < layout->n_columns ? options->columns[role] - 1 : PD_NONE;
}

/* The guesses about rows go by two columns of numbers, so one stands in for another that is
 * lacking. */
static void
set_numbers (PdLayout *layout, guint gold, guint need)
{
  layout->lacks_gold = gold == PD_NONE;
  layout->lacks_need = need == PD_NONE;
  layout->gold = gold != PD_NONE ? gold : need;
  layout->need = need != PD_NONE ? need : gold;
}

static guint
unless_empty (const PdLayout *layout, guint column)
{
  return column != PD_NONE && (layout->columns[column] != PD_CONTENT_EMPTY ||
                               pd_plan_rules_uses (layout->rules, (int) column))
             ? column
             : PD_NONE;
}

/* A column that holds a rule is not also the names, or the musts, unless its heading says so. */
static void
free_columns (PdLayout *layout, const PdImportOptions *options)
{
  guint *columns[] = { &layout->name, &layout->must, &layout->must_not, &layout->chosen };
  gboolean is_named =
      options->columns[PD_COLUMN_NAME] != 0 ||
      pd_label_read (pd_layout_get_heading (layout, layout->name)).meaning == PD_MEANS_NAME;

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++) {
    int column = (int) *columns[i];
    gboolean is_number = *columns[i] == layout->gold || *columns[i] == layout->need ||
                         pd_plan_rules_adds_up (layout->rules, column);
    gboolean is_name = i == 0 && (is_named || column == layout->rules->id);

    if (*columns[i] != PD_NONE &&
        (is_number || (i == 0 && !is_name && pd_plan_rules_uses (layout->rules, column))))
      *columns[i] = PD_NONE;
  }
}

gboolean
pd_rule_layout_fit (PdLayout *layout, PdPlanRules *rules, const PdImportOptions *options,
                    gboolean keeps_need)
{
  guint gold = get_chosen (layout, options, PD_COLUMN_GOLD);
  guint need = get_chosen (layout, options, PD_COLUMN_NEED);
  gboolean wants_gold = rules->goal != PD_GOAL_WAYS && rules->gold != PD_COUNT_COLUMN;
  PdLayoutCertainty certainty = PD_LAYOUT_CLEAR;

  layout->rules = rules;
  if (layout->limit_row != PD_NONE) {
    set_numbers (layout, unless_empty (layout, layout->gold), unless_empty (layout, layout->need));
    layout->certainty =
        wants_gold && rules->gold < 0 && layout->lacks_gold ? PD_LAYOUT_UNCLEAR : certainty;
    return FALSE;
  }

  if (rules->gold >= 0) {
    gold = rules->gold;
    rules->gold = PD_NO_COLUMN;
  }

  if (keeps_need || rules->limits->len == 0) {
    need = layout->need != gold ? layout->need : layout->gold;
    layout->gold = gold != PD_NONE ? gold : layout->gold;
    layout->need = need;
    free_columns (layout, options);
    return FALSE;
  }

  if (gold == PD_NONE && options->columns[PD_COLUMN_GOLD] != PD_NONE)
    certainty = find_gold (layout, rules, &gold);
  if (!wants_gold && certainty != PD_LAYOUT_CLEAR)
    gold = PD_NONE;
  if (need == PD_NONE || need == gold)
    need = find_need (layout, rules, gold);

  set_numbers (layout, gold, need);
  free_columns (layout, options);
  layout->is_order_guessed = FALSE;
  layout->certainty = wants_gold && (certainty == PD_LAYOUT_UNCLEAR || gold == PD_NONE)
                          ? PD_LAYOUT_UNCLEAR
                          : PD_LAYOUT_CLEAR;
  return wants_gold && certainty == PD_LAYOUT_GUESSED;
}

PdLimitRow
pd_rule_layout_make_crew (const PdLayout *layout, const char *amount)
{
  return pd_limit_row_make ((int) layout->need, PD_LIMIT_AT_MOST, amount);
}

gboolean
pd_rule_layout_is_crew (const PdLayout *layout, const PdLimitRow *limit)
{
  return layout->need != PD_NONE && limit->sum == (int) layout->need &&
         limit->relation == PD_LIMIT_AT_MOST && limit->per == PD_NO_COLUMN &&
         limit->where == PD_NO_COLUMN;
}
