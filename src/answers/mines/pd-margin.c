#include "pd-margin.h"

#include "pd-conflict-words.h"
#include "pd-limit-words.h"

#include <glib/gi18n.h>

#define MAX_NAMED 6
#define MAX_NAMED_BRIEFLY 2

static const char *
join (PdWording *wording, const char *first, const char *second)
{
  if (*first == '\0' || *second == '\0')
    return *first != '\0' ? first : second;
  return pd_wording_printf (wording, C_ ("sentences", "%s %s"), first, second);
}

/* Lists the mines of which @changes have more copies, if @sign is 1, or fewer, if it is −1. */
static const char *
list_changes (const GArray *changes, int sign, guint most, const PdMinesResult *result,
              PdWording *wording)
{
  const char *list = NULL;
  guint n = 0;

  for (guint i = 0; i < changes->len; i++) {
    PdPlanChange change = g_array_index (changes, PdPlanChange, i);
    gint64 now = pd_mines_result_get_copies (result, change.mine);
    gint64 count = sign * (change.copies - now);

    if (count <= 0 || n++ >= most)
      continue;

    const char *name = pd_wording_listed_name (wording, change.mine);

    if (MAX (now, change.copies) > 1)
      name = pd_wording_copies (wording, count, name);
    list = pd_wording_append (wording, list, name);
  }

  return pd_wording_and_others (wording, list, n, most);
}

void
pd_plan_changes_list (const GArray *changes, const PdMinesResult *result, PdWording *wording,
                      const char **added, const char **dropped)
{
  *added = list_changes (changes, 1, MAX_NAMED, result, wording);
  *dropped = list_changes (changes, -1, MAX_NAMED, result, wording);
}

static const char *
describe_changes (const PdReversal *self, const PdMinesResult *result, gboolean chosen,
                  PdWording *wording)
{
  const char *in, *out;

  pd_plan_changes_list (self->changes, result, wording, &in, &out);
  if (in != NULL && out != NULL)
    return chosen ? pd_wording_printf (wording, _ ("Dropping it would bring in %s; and drop %s."),
                                       in, out)
                  : pd_wording_printf (wording, _ ("Taking it would displace %s; and bring in %s."),
                                       out, in);
  if (in != NULL)
    return pd_wording_printf (
        wording, chosen ? _ ("Dropping it would bring in %s.") : _ ("Taking it would bring in %s."),
        in);
  if (out != NULL)
    return pd_wording_printf (
        wording,
        chosen ? _ ("Dropping it would also drop %s.") : _ ("Taking it would displace %s."), out);
  return chosen ? _ ("Nothing would take its place.") : _ ("Taking it would displace nothing.");
}

/* The rules that stand between a mine and the plan as it is */

/* Returns: (transfer full) (element-type gsize): the prerequisites of @mine that are left out */
static GArray *
find_missing (const PdMinesResult *result, gsize mine)
{
  const PdPortfolio *portfolio = result->portfolio;
  GArray *missing = g_array_new (FALSE, FALSE, sizeof (gsize));

  for (gsize i = 0; portfolio != NULL && i < portfolio->n_prerequisites; i++) {
    PdPrerequisite pair = portfolio->prerequisites[i];

    if (pair.mine == mine && pair.required != mine &&
        result->portfolio_plan->copies[pair.required] == 0)
      g_array_append_val (missing, pair.required);
  }

  return missing;
}

/* Returns: how far one copy of @mine would take the plan over @limit, if that is above 0 */
static PdAmount
find_excess (const PdLimit *limit, const PdPortfolioPlan *plan, gsize mine)
{
  PdAmount sum = limit->amounts[mine];

  if (limit->relation == PD_LIMIT_AT_LEAST || sum <= 0)
    return 0;

  for (gsize i = 0; i < plan->portfolio->n; i++) {
    if (limit->groups[i] == limit->groups[mine])
      sum += limit->amounts[i] * plan->copies[i];
  }

  return sum - limit->number;
}

/* Returns: (nullable): the name of the mine that an either-or rule lets in instead of @mine */
static const char *
name_alternative (const PdMinesResult *result, gsize mine, PdWording *wording)
{
  for (guint index = 0; index < result->n_limits; index++) {
    if (pd_limit_list_get (wording->problem, index).sum != PD_COUNT_COLUMN)
      continue;

    const PdLimit *limit = &result->portfolio->limits[index];

    if (limit->number != limit->amounts[mine] ||
        find_excess (limit, result->portfolio_plan, mine) <= 0)
      continue;

    for (gsize i = 0; i < result->n_mines; i++) {
      if (limit->groups[i] == limit->groups[mine] && result->portfolio_plan->copies[i] > 0)
        return pd_wording_listed_name (wording, i);
    }
  }

  return NULL;
}

/* Names the first limit that has no room. A plain problem has only one, so it needs no naming. */
static const char *
describe_excess (const PdMinesResult *result, gsize mine, PdWording *wording)
{
  for (guint i = 0; !pd_mines_result_is_plain (result) && i < result->n_limits; i++) {
    const PdLimit *limit = &result->portfolio->limits[i];
    PdAmount excess = find_excess (limit, result->portfolio_plan, mine);

    if (excess <= 0)
      continue;

    int column = pd_limit_list_get (wording->problem, i).sum;
    g_autofree char *exact = pd_amount_format (excess, limit->places);
    g_autofree char *amount = pd_column_format_rounded (wording->problem, column, exact);
    g_autofree char *sentence = pd_limit_describe (wording->problem, i);

    return pd_wording_printf (wording, _ ("It would break “%s” by %s."), sentence, amount);
  }

  return "";
}

static const char *
describe_rules (const PdMinesResult *result, gsize mine, PdWording *wording)
{
  g_autoptr (GArray) missing = find_missing (result, mine);
  const char *alternative = name_alternative (result, mine, wording);
  const char *rules = "";

  if (missing->len > 0)
    rules = pd_wording_printf (wording,
                               ngettext ("It requires %s, which is left out.",
                                         "It requires %s, which are left out.", missing->len),
                               pd_wording_list (wording, missing, MAX_NAMED));
  if (alternative != NULL)
    rules =
        join (wording, rules,
              pd_wording_printf (wording, _ ("It is an alternative to %s, which is in the plan."),
                                 alternative));
  return *rules != '\0' ? rules : describe_excess (result, mine, wording);
}

static const char *
describe_obstacle (const PdReversal *self, const PdMinesResult *result, gboolean chosen,
                   PdWording *wording)
{
  if (pd_mines_result_is_plain (result)) {
    const PdMines *open = result->musts->open;

    return pd_wording_printf (
        wording,
        result->musts->workers > 0 ? _ ("It cannot fit beside the musts, which leave %s.")
                                   : _ ("It cannot fit into %s, whatever it is worth."),
        open->unrounded_crew != NULL ? pd_wording_exact_need (wording, open->unrounded_crew)
                                     : pd_wording_need (wording, open->crew));
  }

  if (self->obstacle->len == 0)
    return _ ("It has no copies to take.");
  return pd_wording_printf (wording,
                            chosen ? _ ("No plan can do without it, because of: %s.")
                                   : _ ("No plan can include it, because of: %s."),
                            pd_conflict_list_causes (wording, result, self->obstacle));
}

const char *
pd_reversal_explain (const PdReversal *self, const PdMinesResult *result, gsize mine,
                     PdWording *wording)
{
  gboolean chosen = pd_mines_result_get_copies (result, mine) > 0;
  gboolean has_must = pd_mine_get_must (wording->problem, mine) != PD_MUST_NOTHING;

  if (self->margin == NULL)
    return describe_obstacle (self, result, chosen, wording);
  if (has_must && g_str_equal (self->margin, "0"))
    return "";

  return join (wording, chosen || has_must ? "" : describe_rules (result, mine, wording),
               describe_changes (self, result, chosen, wording));
}

const char *
pd_reversal_explain_briefly (const PdReversal *self, const PdMinesResult *result, gsize mine,
                             PdWording *wording)
{
  if (pd_mines_result_get_copies (result, mine) > 0) {
    const char *in = list_changes (self->changes, 1, MAX_NAMED_BRIEFLY, result, wording);

    return in != NULL ? pd_wording_printf (wording, _ ("Keeps out %s"), in)
                      : _ ("Keeps nothing out");
  }

  g_autoptr (GArray) missing = find_missing (result, mine);
  const char *alternative = name_alternative (result, mine, wording);
  const char *out = list_changes (self->changes, -1, MAX_NAMED_BRIEFLY, result, wording);

  if (alternative != NULL)
    return pd_wording_printf (wording, _ ("An alternative to %s"), alternative);
  if (missing->len > 0)
    return pd_wording_printf (wording, _ ("Requires %s"),
                              pd_wording_list (wording, missing, MAX_NAMED_BRIEFLY));
  return out != NULL ? pd_wording_printf (wording, _ ("Would displace %s"), out)
                     : _ ("Fits, but does not improve the total");
}

static const char *
describe_must (PdWording *wording, PdMust must, const char *cost)
{
  int column = pd_mines_get_column (wording->problem, PD_MINES_GOLD_COLUMN);
  g_autofree char *number = pd_column_format_amount (wording->problem, column, cost);
  gboolean is_least = pd_problem_get_value (wording->problem, PD_MINES_GOAL) == PD_GOAL_LEAST;

  if (g_str_equal (cost, "0"))
    return must == PD_MUST_DIG ? _ ("Insisting on it costs nothing.")
                               : _ ("Ruling it out costs nothing.");
  if (must == PD_MUST_DIG)
    return pd_wording_printf (wording,
                              is_least ? _ ("Insisting on it raises the total by %s.")
                                       : _ ("Insisting on it lowers the total by %s."),
                              number);
  return pd_wording_printf (wording,
                            is_least ? _ ("Ruling it out raises the total by %s.")
                                     : _ ("Ruling it out lowers the total by %s."),
                            number);
}

/* With copies, a mine's gold counts several times, so only the totals can be compared. The same
 * words serve for the least gold, and for a count. */
static const char *
describe_margin (PdWording *wording, const PdMinesResult *result, gsize mine, const char *margin)
{
  const PdProblem *problem = wording->problem;
  const char *gold = pd_wording_judged_gold (wording, result, margin);
  gboolean chosen = pd_mines_result_get_copies (result, mine) > 0;

  if (g_str_equal (margin, "0"))
    return chosen ? _ ("An equally good plan does without it.")
                  : _ ("An equally good plan includes it.");

  if (pd_problem_get_value (problem, PD_MINES_GOAL) == PD_GOAL_LEAST ||
      pd_mines_get_column (problem, PD_MINES_GOLD_COLUMN) == PD_COUNT_COLUMN ||
      pd_mines_have_copies (problem))
    return pd_wording_printf (wording,
                              chosen ? _ ("The best plan without it is worse by %s.")
                                     : _ ("The best plan with it is worse by %s."),
                              gold);

  return pd_wording_printf (wording,
                            chosen ? _ ("It could lose %s and stay in a best plan.")
                                   : _ ("It needs another %s to get into a best plan."),
                            gold);
}

gboolean
pd_margin_check (const PdAnswer *answer, GError **error)
{
  if (((const PdMinesResult *) answer->result)->is_proved)
    return TRUE;

  g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID,
                       _ ("A margin needs a plan that is proved best."));
  return FALSE;
}

PdMargin *
pd_margin_find (const PdAnswer *answer, gsize mine, const PdWork *work, GError **error)
{
  const PdMinesResult *result = answer->result;

  g_return_val_if_fail (mine < result->n_mines, NULL);

  PdSolveMonitor monitor =
      pd_solve_monitor_start (work->options, work->cancellable, work->progress, work->user_data);
  g_autoptr (PdReversal) reversal =
      pd_margin_check (answer, error) ? pd_reversal_find (result, mine, &monitor, error) : NULL;

  if (reversal == NULL)
    return NULL;

  g_auto (PdWording) wording = pd_wording_of (answer);
  const char *reason = pd_reversal_explain (reversal, result, mine, &wording);
  PdMust must = pd_mine_get_must (answer->problem, mine);
  PdMargin *self = g_new0 (PdMargin, 1);

  if (reversal->margin == NULL) {
    self->sentence = g_strdup (reason);
    return self;
  }

  self->gold = g_strdup (reversal->margin);
  self->sentence =
      g_strdup (must != PD_MUST_NOTHING ? describe_must (&wording, must, self->gold)
                                        : describe_margin (&wording, result, mine, self->gold));
  self->reason = *reason != '\0' ? g_strdup (reason) : NULL;
  return self;
}

void
pd_margin_free (PdMargin *self)
{
  g_free (self->gold);
  g_free (self->sentence);
  g_free (self->reason);
  g_free (self);
}
