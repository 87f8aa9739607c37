#include "pd-conflict-words.h"

#include "mines/why/pd-why.h"
#include "pd-error.h"
#include "pd-limit-words.h"
#include "pd-wording.h"

#include <glib/gi18n.h>

#define MAX_NAMED 12
#define MAX_MOVES 3

static const char *
quote_limit (PdWording *wording, guint index)
{
  g_autofree char *sentence = pd_limit_describe (wording->problem, index);

  return pd_wording_printf (wording, _ ("“%s”"), sentence);
}

static const char *
describe_limit (PdWording *wording, const PdMinesResult *result, const PdCause *cause)
{
  const PdLimitUse *use = &result->uses[cause->index];
  const char *limit = quote_limit (wording, cause->index);

  if (use->n_members == 0)
    return pd_wording_printf (wording, _ ("%s, which no row counts towards"), limit);
  if (cause->group == PD_NO_GROUP || use->n_groups == 1)
    return limit;

  g_autofree char *group = pd_error_excerpt (use->groups[cause->group]);

  /* Translators: a limit on each group, and one of the groups. */
  return pd_wording_printf (wording, C_ ("limit", "%s for %s"), limit, group);
}

static const char *
describe_cause (PdWording *wording, const PdMinesResult *result, const PdCause *cause)
{
  const PdPortfolio *portfolio = result->portfolio;

  if (cause->kind == PD_CAUSE_LIMIT)
    return describe_limit (wording, result, cause);
  if (cause->kind == PD_CAUSE_MUST)
    return pd_wording_printf (wording,
                              portfolio->musts[cause->index] == PD_MUST_DIG
                                  ? _ ("%s must be taken")
                                  : _ ("%s must not be taken"),
                              pd_wording_listed_name (wording, cause->index));

  PdPrerequisite pair = portfolio->prerequisites[cause->index];

  return pd_wording_printf (wording, _ ("%s requires %s"),
                            pd_wording_listed_name (wording, pair.mine),
                            pd_wording_listed_name (wording, pair.required));
}

const char *
pd_conflict_list_causes (PdWording *wording, const PdMinesResult *result, const GArray *conflict)
{
  const char *list = NULL;

  for (guint i = 0; i < MIN (conflict->len, MAX_NAMED); i++) {
    const char *part = describe_cause (wording, result, &g_array_index (conflict, PdCause, i));

    list = i == 0 ? part : pd_wording_printf (wording, C_ ("list", "%s; %s"), list, part);
  }

  return pd_wording_and_others (wording, list, conflict->len, MAX_NAMED);
}

static const char *
format_amount (PdWording *wording, const PdLimit *limit, guint index, PdAmount amount)
{
  g_autofree char *decimal = pd_amount_format (amount, limit->places);
  int column = pd_limit_list_get (wording->problem, index).sum;

  return pd_wording_keep (wording, pd_column_format_amount (wording->problem, column, decimal));
}

static const char *
describe_move (PdWording *wording, const PdMinesResult *result, const PdCause *cause)
{
  guint index = cause->index;
  const PdLimit *limit = &result->portfolio->limits[index];
  PdAmount change = cause->number - limit->number;

  return pd_wording_printf (wording,
                            change > 0 ? _ ("%s would have to rise by %s, to %s.")
                                       : _ ("%s would have to fall by %s, to %s."),
                            quote_limit (wording, index),
                            format_amount (wording, limit, index, ABS (change)),
                            format_amount (wording, limit, index, cause->number));
}

/* Appends the moves that give the whole problem a plan, or those that only end this conflict.
 *
 * Returns: how many it appended */
static guint
append_moves (GString *text, PdWording *wording, const PdMinesResult *result,
              const GArray *conflict, gboolean is_enough)
{
  guint n = 0;

  for (guint i = 0; i < conflict->len && n < MAX_MOVES; i++) {
    const PdCause *cause = &g_array_index (conflict, PdCause, i);

    if (cause->kind != PD_CAUSE_LIMIT || !cause->can_move || cause->is_enough != is_enough)
      continue;

    g_string_append_c (text, '\n');
    /* Translators: %s is a sentence on another way to end a conflict between limits. */
    g_string_append_printf (text, n++ > 0 ? _ ("Or %s") : "%s",
                            describe_move (wording, result, cause));
  }

  return n;
}

gboolean
pd_conflict_set_error (const PdMinesResult *result, const PdProblem *problem, const PdWork *work,
                       GError **error)
{
  PdSolveMonitor monitor = pd_solve_monitor_start (work->options, work->cancellable, NULL, NULL);
  g_autoptr (GArray) conflict = pd_portfolio_find_conflict (result->portfolio, &monitor, NULL);
  g_auto (PdWording) wording = pd_wording_make (problem, NULL);

  if (conflict == NULL || conflict->len == 0) {
    g_set_error_literal (
        error, PD_ERROR, PD_ERROR_NO_PLAN,
        _ ("No plan obeys all the limits and rules. The search for those that conflict was stopped."));
    return FALSE;
  }

  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text,
                   conflict->len == 1 ? _ ("No plan obeys this: %s.")
                                      : _ ("No plan obeys all of these: %s."),
                   pd_conflict_list_causes (&wording, result, conflict));
  if (append_moves (text, &wording, result, conflict, TRUE) == 0 &&
      append_moves (text, &wording, result, conflict, FALSE) > 0)
    g_string_append_printf (text, "\n%s", _ ("Other limits or rules would still conflict."));

  g_set_error_literal (error, PD_ERROR, PD_ERROR_NO_PLAN, text->str);
  for (guint i = 0; i < conflict->len; i++) {
    const PdCause *cause = &g_array_index (conflict, PdCause, i);

    if (cause->kind == PD_CAUSE_LIMIT)
      pd_error_add_limit (error, cause->index);
    else if (cause->kind == PD_CAUSE_MUST)
      pd_error_add_must (error, cause->index);
  }

  return FALSE;
}
