/* What the Scenarios view shows of a plan. */

#include "mines/pd-limit-words.h"
#include "mines/pd-wording.h"
#include "pd-decimal.h"
#include "pd-long-decimal.h"
#include "pd-numbers.h"
#include "scenarios/pd-scenarios-view.h"

#include <glib/gi18n.h>
#include <math.h>

static int
get_gold_column (const PdProblem *problem)
{
  return pd_mines_get_column (problem, PD_MINES_GOLD_COLUMN);
}

static void
set_amount (PdSideBySide *totals, const char *label, const PdProblem *problem, int column,
            const char *exact)
{
  g_autofree char *shown = pd_column_format_rounded (problem, column, exact);

  pd_side_by_side_set (totals, NULL, label, shown, exact);
}

/* Totals can be compared only if they add up the same column. */
static void
add_difference (PdSideBySide *totals, const PdAnswer *reference, const PdAnswer *answer)
{
  const char *old_gold = ((const PdMinesResult *) reference->result)->gold;
  int column = get_gold_column (answer->problem);

  if (old_gold == NULL || get_gold_column (reference->problem) != column)
    return;

  g_autofree char *exact =
      pd_long_decimal_subtract (((const PdMinesResult *) answer->result)->gold, old_gold);
  gboolean falls = *exact == '-';
  g_autofree char *size = pd_column_format_rounded (answer->problem, column, exact + falls);
  double share = fabs (g_ascii_strtod (exact, NULL)) / g_ascii_strtod (old_gold, NULL);
  const char *sign = falls ? "−" : g_str_equal (exact, "0") ? "" : "+";
  g_autofree char *percent = share > 0 && isfinite (share) ? pd_format_percent (share, 1) : NULL;
  g_autofree char *shown = percent != NULL
                               ? g_strdup_printf ("%s%s (%s%s)", sign, size, sign, percent)
                               : g_strconcat (sign, size, NULL);

  pd_side_by_side_set (totals, NULL, _ ("Difference"), answer == reference ? "" : shown,
                       answer == reference ? NULL : exact);
}

static void
add_totals (PdSideBySide *totals, const PdAnswer *reference, const PdAnswer *answer)
{
  const PdMinesResult *result = answer->result;
  const PdProblem *problem = answer->problem;
  g_auto (PdWording) wording = pd_wording_of (answer);

  if (result->ways != NULL) {
    set_amount (totals, _ ("Plans"), problem, PD_COUNT_COLUMN, result->ways);
    return;
  }

  g_autofree char *gold = pd_column_dup_label (problem, get_gold_column (problem));

  set_amount (totals, pd_wording_printf (&wording, C_ ("sum", "Total %s"), gold), problem,
              get_gold_column (problem), result->gold);
  if (reference != NULL)
    add_difference (totals, reference, answer);
  if (!result->is_proved)
    set_amount (totals, _ ("Not proved best; no plan beats"), problem, get_gold_column (problem),
                result->bound);
  set_amount (totals, _ ("Chosen"), problem, PD_COUNT_COLUMN,
              pd_wording_printf (&wording, "%" G_GSIZE_FORMAT, result->n_chosen));

  for (guint i = 0; i < result->n_limits; i++) {
    PdLimitRow limit = pd_limit_list_get (problem, i);
    g_autofree char *subject = pd_limit_row_dup_subject (problem, limit);
    gboolean counts_all = limit.sum == PD_COUNT_COLUMN && limit.where == PD_NO_COLUMN;

    if (limit.per == PD_NO_COLUMN && limit.relation != PD_LIMIT_EXACTLY && !counts_all)
      set_amount (totals, pd_wording_printf (&wording, _ ("%s used"), subject), problem, limit.sum,
                  result->uses[i].used);
  }
}

/* Limits on the same thing, in the same direction, share a row in their order. */
static void
add_limits (PdSideBySide *changes, const PdProblem *problem)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < pd_limit_list_count (problem); i++) {
    PdLimitRow limit = pd_limit_list_get (problem, i);
    g_autofree char *subject = pd_limit_row_dup_subject (problem, limit);
    g_autofree char *label = g_strdup_printf (C_ ("list", "%s, %s"), subject,
                                              pd_limit_relation_get_title (limit.relation));
    g_autofree char *exact = pd_decimal_sum (&limit.amount, NULL, 1);
    g_autofree char *shown = pd_column_format_amount (problem, limit.sum, exact);
    gboolean is_number = pd_decimal_parse (limit.amount, &(PdDecimal){ 0 }, NULL);
    GString *key = g_string_new (label);

    while (g_hash_table_contains (keys, key->str))
      g_string_append_c (key, '\n');
    pd_side_by_side_set (changes, key->str, label, is_number ? shown : limit.amount,
                         is_number ? exact : NULL);
    g_hash_table_add (keys, g_string_free (key, FALSE));
  }
}

static char *
name_mine (const PdProblem *problem, const PdTableSchema *schema, guint row)
{
  return pd_mine_dup_name (problem, row);
}

static char *
format_cell (const PdProblem *problem, int column, const char *text)
{
  if (!pd_mine_column_is_used (problem, column) ||
      !pd_decimal_parse (text, &(PdDecimal){ 0 }, NULL))
    return g_strdup (text);

  g_autofree char *exact = pd_decimal_sum (&text, NULL, 1);

  return pd_column_format_amount (problem, column, exact);
}

static void
add_changes (PdSideBySide *changes, const PdProblem *reference, const PdProblem *problem)
{
  static const PdRowComparer mines = { &pd_mine_list_schema, FALSE, name_mine,
                                       pd_mine_column_get_title, format_cell };

  add_limits (changes, problem);
  pd_changes_add_field (changes, problem, PD_MINES_GOAL);
  pd_changes_add_field (changes, problem, PD_MINES_COPIES);

  for (guint field = PD_MINES_GOLD_COLUMN; field <= PD_MINES_REQUIRES_COLUMN; field++) {
    const PdField *about = &pd_mines_schema.fields[field];
    int column = pd_mines_get_column (problem, field);
    g_autofree char *label = g_strdup_printf (_ ("The column for %s"), _ (about->title));
    g_autofree char *title = column != PD_NO_COLUMN ? pd_column_dup_label (problem, column) : NULL;

    if (title != NULL)
      pd_side_by_side_set (changes, about->key, label, title, NULL);
  }

  pd_changes_add_table (changes, &mines, reference, problem);
}

static const char *
describe_copies (PdWording *wording, gint64 copies)
{
  if (copies <= 1)
    return copies == 1 ? _ ("In") : _ ("Out");
  return pd_wording_printf (wording, "%s ×", pd_wording_count (wording, copies));
}

/* @old_row is the mine's row in the reference, or PD_NO_ROW. */
static void
add_move (PdSideBySide *moves, PdWording *wording, const char *name, guint old_row, gint64 before,
          gint64 after)
{
  const char *key = old_row != PD_NO_ROW ? pd_wording_printf (wording, "%u", old_row)
                                         : pd_wording_printf (wording, "+%s", name);
  const char *move = describe_copies (wording, after);

  if (after == 0)
    move = _ ("Leaves");
  else if (before == 0 && after == 1)
    move = _ ("Enters");
  pd_side_by_side_set_change (moves, key, name, describe_copies (wording, before), move);
}

/* Those that enter come first. */
static void
add_moves (PdSideBySide *moves, const PdAnswer *reference, const PdAnswer *answer)
{
  const PdMinesResult *result = answer->result;
  const PdMinesResult *old = reference != NULL ? reference->result : NULL;

  if (old == NULL || old->gold == NULL || result->gold == NULL) {
    pd_side_by_side_leave_blank (moves);
    return;
  }

  g_auto (PdWording) wording = pd_wording_of (answer);
  g_autofree guint *matches =
      pd_rows_match (pd_problem_get_table (reference->problem, &pd_mine_list_schema),
                     pd_problem_get_table (answer->problem, &pd_mine_list_schema), FALSE);
  g_autofree gint64 *kept = g_new0 (gint64, old->n_mines + 1);

  for (gsize i = 0; i < result->n_mines; i++) {
    gint64 before = matches[i] != PD_NO_ROW ? pd_mines_result_get_copies (old, matches[i]) : 0;
    gint64 after = pd_mines_result_get_copies (result, i);

    if (matches[i] != PD_NO_ROW)
      kept[matches[i]] = after;
    if (after > before)
      add_move (moves, &wording, pd_wording_name (&wording, i), matches[i], before, after);
  }

  for (gsize i = 0; i < old->n_mines; i++) {
    if (kept[i] < pd_mines_result_get_copies (old, i))
      add_move (moves, &wording,
                pd_wording_keep (&wording, pd_mine_dup_name (reference->problem, i)), i,
                pd_mines_result_get_copies (old, i), kept[i]);
  }
}

const PdScenarioComparer pd_mines_comparer = { add_totals, add_changes, add_moves,
                                               N_ ("What enters and leaves the plan") };
