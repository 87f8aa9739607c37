/* The tables of limits and of rules. A limit with a `per` is followed by a row for each of its
 * groups, unless it is an either-or rule, whose groups are among the rules. */

#include "mines/pd-gains.h"
#include "mines/pd-limit-proposal.h"
#include "mines/pd-limit-words.h"
#include "mines/pd-wording.h"
#include "pd-decimal.h"
#include "pd-long-decimal.h"
#include "pd-plan-tables.h"

#include <glib/gi18n.h>

/* With more, only the tightest group has a row. */
#define MAX_GROUPS 24

#define MAX_RULES 200
#define MAX_NAMED 12

static const char *
format_amount (PdWording *wording, int column, const char *amount)
{
  return pd_wording_keep (wording, pd_column_format_rounded (wording->problem, column, amount));
}

/* @gain is NULL if the plan is not proved best. */
static const char *
describe_gain (PdWording *wording, PdLimitRow limit, const PdGain *gain)
{
  if (gain == NULL || !gain->is_known)
    return _ ("Not worked out");
  if (gain->gain == NULL)
    return _ ("Gains nothing");

  gboolean falls = *gain->move == '-';
  const char *move = format_amount (wording, limit.sum, gain->move + falls);
  const char *amount = format_amount (
      wording, pd_mines_get_column (wording->problem, PD_MINES_GOLD_COLUMN), gain->gain);

  /* Translators: in these four, a change in a limit, and the change in the total that it allows. */
  if (pd_problem_get_value (wording->problem, PD_MINES_GOAL) == PD_GOAL_LEAST)
    return pd_wording_printf (wording, falls ? _ ("%s less saves %s") : _ ("%s more saves %s"),
                              move, amount);
  return pd_wording_printf (wording, falls ? _ ("%s less gains %s") : _ ("%s more gains %s"), move,
                            amount);
}

/* Adds the three cells for a sum of @used, or blank ones if it is NULL. */
static void
add_use (PdListing *self, const PdProblem *problem, PdLimitRow limit, const char *used)
{
  if (used == NULL) {
    for (int i = 0; i < 3; i++)
      pd_listing_add_text (self, "");
    return;
  }

  g_autofree char *number = pd_decimal_sum (&limit.amount, NULL, 1);
  g_autofree char *spare = limit.relation == PD_LIMIT_AT_LEAST
                               ? pd_long_decimal_subtract (used, number)
                               : pd_long_decimal_subtract (number, used);
  int places = MAX (pd_long_decimal_count_places (used), pd_long_decimal_count_places (spare));
  double whole = g_ascii_strtod (number, NULL);

  pd_listing_add_amount (self, problem, limit.sum, used, places);
  pd_listing_add_amount (self, problem, limit.sum, spare, places);
  if (whole > 0 && *used != '-')
    pd_listing_add_bar (
        self, g_ascii_strtod (used, NULL) / whole,
        limit.relation == PD_LIMIT_AT_LEAST ? PD_PAINT (SERIES, 2) : PD_PAINT (SERIES, 0), TRUE);
  else
    pd_listing_add_text (self, "");
}

static void
add_limit (PdListing *self, PdWording *wording, guint index, const PdLimitUse *use,
           const PdGain *gain)
{
  const PdProblem *problem = wording->problem;
  PdLimitRow limit = pd_limit_list_get (problem, index);
  g_autofree char *sentence = pd_limit_describe (problem, index);

  gboolean lists_groups = limit.per != PD_NO_COLUMN && !pd_limit_row_is_either_or (limit);

  pd_listing_add_row (self, PD_ROW_CELLS, sentence);
  add_use (self, problem, limit, lists_groups || use->n_groups == 0 ? NULL : use->used);
  pd_listing_add_text (self, describe_gain (wording, limit, gain));

  for (guint group = 0; lists_groups && group < use->n_groups; group++) {
    const char *name = use->groups[group];

    if (use->n_groups > MAX_GROUPS && group != use->tightest)
      continue;
    if (use->n_groups > MAX_GROUPS)
      name = pd_wording_printf (wording, _ ("%s, the tightest of %s"), name,
                                pd_wording_count (wording, use->n_groups));

    pd_listing_add_row (self, PD_ROW_DETAIL, name);
    add_use (self, problem, limit, use->sums[group]);
  }
}

gboolean
pd_listing_add_limits (PdListing *self, const PdAnswer *answer, const PdWork *work, GError **error)
{
  const PdMinesResult *result = answer->result;
  const GArray *gains = result->is_proved ? pd_gains_get (answer, work, error) : NULL;
  g_auto (PdWording) wording = pd_wording_of (answer);

  if (result->is_proved && gains == NULL)
    return FALSE;

  pd_listing_add_table (self, C_ ("condition", "Limit"));
  pd_listing_add_column (self, _ ("Used"), PD_ALIGN_RIGHT);
  pd_listing_add_column (self, _ ("To spare"), PD_ALIGN_RIGHT);
  pd_listing_add_column (self, _ ("Of the limit"), PD_ALIGN_LEFT);
  pd_listing_add_column (self, _ ("The least loosening that helps"), PD_ALIGN_LEFT);
  for (guint i = 0; i < result->n_limits; i++)
    add_limit (self, &wording, i, &result->uses[i],
               gains != NULL ? &g_array_index (gains, PdGain, i) : NULL);
  return TRUE;
}

/* Returns: FALSE if the table is full. @n_rules counts the rules either way. */
static gboolean
start_rule (PdListing *self, gsize *n_rules)
{
  if (*n_rules == 0) {
    pd_listing_add_row (self, PD_ROW_HEADING, _ ("Rules"));
    pd_listing_add_table (self, _ ("Rule"));
    pd_listing_add_column (self, _ ("In the plan"), PD_ALIGN_LEFT);
  }

  return ++*n_rules <= MAX_RULES;
}

static void
add_choice (PdListing *self, PdWording *wording, const PdMinesResult *result, guint index,
            int group)
{
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (gsize));
  const char *chosen = "—";

  for (gsize i = 0; i < result->n_mines; i++) {
    if (result->portfolio->limits[index].groups[i] != group)
      continue;
    g_array_append_val (members, i);
    if (pd_mines_result_get_copies (result, i) > 0)
      chosen = pd_wording_name (wording, i);
  }

  pd_listing_add_row (
      self, PD_ROW_CELLS,
      pd_wording_printf (wording,
                         pd_limit_list_get (wording->problem, index).relation == PD_LIMIT_EXACTLY
                             ? _ ("%s: exactly one of %s")
                             : _ ("%s: at most one of %s"),
                         result->uses[index].groups[group],
                         pd_wording_list (wording, members, MAX_NAMED)));
  pd_listing_add_text (self, chosen);
}

static void
add_prerequisite (PdListing *self, PdWording *wording, const PdMinesResult *result,
                  PdPrerequisite pair)
{
  pd_listing_add_row (self, PD_ROW_CELLS,
                      pd_wording_printf (wording, _ ("%s requires %s"),
                                         pd_wording_listed_name (wording, pair.mine),
                                         pd_wording_listed_name (wording, pair.required)));
  if (pd_mines_result_get_copies (result, pair.mine) > 0)
    pd_listing_add_text (self, _ ("Both"));
  else if (pd_mines_result_get_copies (result, pair.required) > 0)
    pd_listing_add_text (self, pd_wording_name (wording, pair.required));
  else
    pd_listing_add_text (self, "—");
}

void
pd_listing_add_rules (PdListing *self, const PdAnswer *answer)
{
  const PdMinesResult *result = answer->result;
  g_auto (PdWording) wording = pd_wording_of (answer);
  gsize n = 0;

  if (pd_mines_result_is_plain (result))
    return;

  for (guint i = 0; i < result->n_limits; i++) {
    gboolean is_either_or = pd_limit_row_is_either_or (pd_limit_list_get (answer->problem, i));

    for (guint group = 0; is_either_or && group < result->uses[i].n_groups; group++) {
      if (start_rule (self, &n))
        add_choice (self, &wording, result, i, (int) group);
    }
  }

  for (gsize i = 0; i < result->portfolio->n_prerequisites; i++) {
    if (start_rule (self, &n))
      add_prerequisite (self, &wording, result, result->portfolio->prerequisites[i]);
  }

  pd_listing_add_omitted (self, n, MAX_RULES);
}
