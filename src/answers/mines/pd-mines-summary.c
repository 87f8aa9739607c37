#include "pd-mines-answer.h"

#include "dice/evaluate/pd-odds.h"
#include "mines/pd-mines-kind.h"
#include "mines/pd-rule-headings.h"
#include "pd-decimal.h"
#include "pd-error.h"
#include "pd-limit-words.h"
#include "pd-numbers.h"
#include "pd-wording.h"

#include <glib/gi18n.h>

/* A headline with longer names, or more of them, only counts the mines. */
#define MAX_NAMED 3
#define MAX_NAME_CHARACTERS 42

/* "10", for a problem with one limit. */
static const char *
name_target (PdWording *wording)
{
  PdLimitRow limit = pd_limit_list_get (wording->problem, 0);
  g_autofree char *amount = pd_decimal_sum (&limit.amount, NULL, 1);

  return pd_wording_keep (wording, pd_column_format_amount (wording->problem, limit.sum, amount));
}

static char *
write_ways (PdWording *wording, const PdMinesResult *result)
{
  PdLimitRow limit = pd_limit_list_get (wording->problem, 0);
  g_auto (mpz_t) ways;

  mpz_init_set_str (ways, result->ways, 10);

  g_autofree char *count = pd_format_count (ways);
  gulong n = mpz_fits_ulong_p (ways) ? mpz_get_ui (ways) : G_MAXULONG;

  if (pd_mines_kind_find (wording->problem) != PD_MINES_WAYS ||
      limit.relation != PD_LIMIT_EXACTLY || limit.sum == PD_COUNT_COLUMN)
    return g_strdup_printf (ngettext ("%s plan obeys the limits", "%s plans obey the limits", n),
                            count);

  if (limit.sum == PD_MINE_NEED && pd_wording_has_crew (wording))
    return g_strdup_printf (
        ngettext ("%s way to fill a crew of %s", "%s ways to fill a crew of %s", n), count,
        name_target (wording));
  return g_strdup_printf (ngettext ("%s way to make %s", "%s ways to make %s", n), count,
                          name_target (wording));
}

static char *
write_no_plan (PdWording *wording)
{
  gboolean fills_crew =
      pd_limit_list_get (wording->problem, 0).sum == PD_MINE_NEED && pd_wording_has_crew (wording);

  return g_strdup_printf (fills_crew ? _ ("No plan fills a crew of exactly %s")
                                     : _ ("No plan makes exactly %s"),
                          name_target (wording));
}

static const char *
describe_empty_plan (PdWording *wording, const PdMinesResult *result)
{
  if (result->n_mines == 0)
    return wording->renamed ? _ ("There is nothing to choose from")
                            : _ ("There are no mines to dig");
  if (!pd_mines_result_is_plain (result))
    return result->is_proved ? _ ("Choosing nothing is best") : _ ("Nothing is chosen so far");
  return pd_wording_has_crew (wording) ? _ ("This crew can dig no gold")
                                       : _ ("Nothing worth choosing fits");
}

/* "Make 10 with 2 coins: 2 × Bronze". @names are the first @n of those taken, or none. */
static char *
write_fewest (PdWording *wording, gint64 total, const char *const *names, gsize n)
{
  gulong plural = (gulong) MIN (total, G_MAXINT);
  const char *count = pd_wording_count (wording, total);
  const char *target = name_target (wording);
  GString *text = g_string_new (NULL);

  if (pd_wording_has_crew (wording))
    g_string_printf (
        text,
        ngettext ("Fill a crew of %s with %s mine", "Fill a crew of %s with %s mines", plural),
        target, count);
  else
    g_string_printf (text, ngettext ("Make %s with %s coin", "Make %s with %s coins", plural),
                     target, count);

  for (gsize i = 0; i < n; i++) {
    g_string_append_printf (text, i == 0 ? _ ("%s: ") : "%s + ", "");
    g_string_append (text, names[i]);
  }

  return g_string_free (text, FALSE);
}

/* For a plan that takes some mine more than once. */
static char *
write_copies (PdWording *wording, const PdMinesResult *result, const char *gold)
{
  gsize n = result->n_chosen;

  /* Translators: "Dig 4 mines, 12 times in all, for 900 gold" */
  return g_strdup_printf (
      wording->renamed ? ngettext ("Choose %s item, %s copies in all, for %s",
                                   "Choose %s items, %s copies in all, for %s", n)
                       : ngettext ("Dig %s mine, %s times in all, for %s",
                                   "Dig %s mines, %s times in all, for %s", n),
      pd_wording_count (wording, n), pd_wording_count (wording, result->n_copies), gold);
}

static char *
write_headline (PdWording *wording, const PdMinesResult *result)
{
  const char *gold = pd_wording_judged_gold (wording, result, result->gold);
  const char *names[MAX_NAMED] = { 0 };
  gboolean renamed = wording->renamed;
  gsize n = 0;
  glong characters = 0;
  gint64 total = result->n_copies;

  if (result->n_chosen == 0)
    return g_strdup (describe_empty_plan (wording, result));

  for (gsize i = 0; result->n_chosen <= MAX_NAMED && n < result->n_chosen; i++) {
    gint64 copies = pd_mines_result_get_copies (result, i);

    if (copies > 0) {
      names[n] =
          result->n_chosen > 1 ? pd_wording_listed_name (wording, i) : pd_wording_name (wording, i);
      if (copies > 1)
        names[n] = pd_wording_copies (wording, copies, names[n]);
      characters += g_utf8_strlen (names[n++], -1);
    }
  }

  gulong plural = (gulong) MIN (total, G_MAXINT);

  if (characters > MAX_NAME_CHARACTERS)
    n = 0;
  if (pd_mines_kind_find (wording->problem) == PD_MINES_COINS)
    return write_fewest (wording, total, names, n);

  if (n == 0 && total > (gint64) result->n_chosen)
    return write_copies (wording, result, gold);

  /* Translators: in all of these, the last %s is an amount such as "900 gold". */
  switch (n) {
  case 1:
    return g_strdup_printf (renamed ? _ ("Choose %s for %s") : _ ("Dig %s for %s"), names[0], gold);
  case 2:
    return g_strdup_printf (renamed ? _ ("Choose %s and %s for %s") : _ ("Dig %s and %s for %s"),
                            names[0], names[1], gold);
  case 3:
    return g_strdup_printf (renamed ? _ ("Choose %s, %s and %s for %s")
                                    : _ ("Dig %s, %s and %s for %s"),
                            names[0], names[1], names[2], gold);
  default:
    return g_strdup_printf (
        renamed ? ngettext ("Choose %s item for %s", "Choose %s items for %s", plural)
                : ngettext ("Dig %s mine for %s", "Dig %s mines for %s", plural),
        pd_wording_count (wording, total), gold);
  }
}

static char *
describe_use (PdWording *wording, const PdMinesResult *result)
{
  g_autofree char *used = pd_format_decimal (result->workers);
  const char *crew = pd_wording_exact_need (wording, result->crew);

  if (g_str_equal (result->workers, result->crew) && g_ascii_strtod (result->crew, NULL) > 1)
    /* Translators: "All 10 workers used" */
    return g_strdup_printf (_ ("All %s used"), crew);
  /* Translators: "8 of 10 workers used" */
  return g_strdup_printf (_ ("%s of %s used"), used, crew);
}

/* Returns: (nullable): advice to raise the crew, if it is too small for every mine that has gold */
static char *
describe_least_need (PdWording *wording, const PdMinesResult *result)
{
  const PdMines *open = result->musts->open;
  gint64 least = -1;

  for (gsize i = 0; i < open->n; i++) {
    if (open->gold.values[i] > 0 && (least < 0 || open->needs.values[i] < least))
      least = open->needs.values[i];
  }

  if (least <= open->crew)
    return NULL;
  /* Translators: %s is an amount such as "3 workers". */
  return g_strdup_printf (_ ("raise the limit to at least %s"), pd_wording_need (wording, least));
}

/* "no plan has more than 900" */
static char *
describe_bound (const PdProblem *problem, const PdMinesResult *result)
{
  int column = pd_mines_get_column (problem, PD_MINES_GOLD_COLUMN);
  g_autofree char *bound = pd_mines_result_is_plain (result)
                               ? pd_format_scaled (result->plan->bound, result->mines->gold.places)
                               : pd_column_format_amount (problem, column, result->bound);

  return g_strdup_printf (pd_problem_get_value (problem, PD_MINES_GOAL) == PD_GOAL_LEAST
                              ? _ ("no plan has less than %s")
                              : _ ("no plan has more than %s"),
                          bound);
}

static char *
describe_proof (const PdAnswer *answer)
{
  const PdMinesResult *result = answer->result;
  g_autofree char *bound = describe_bound (answer->problem, result);

  /* Translators: in these five, %s is such as "no plan has more than 900". */
  if (answer->is_partial)
    return g_strdup_printf (_ ("still searching; %s"), bound);
  if (result->is_proved)
    return g_strdup (pd_problem_get_value (answer->problem, PD_MINES_GOAL) == PD_GOAL_LEAST
                         ? _ ("proved the least")
                         : _ ("proved best"));

  switch (result->stop) {
  case PD_STOP_CANCELLED:
    return g_strdup_printf (_ ("stopped before a proof; %s"), bound);
  case PD_STOP_TIME:
    return g_strdup_printf (_ ("not proved within the time limit; %s"), bound);
  case PD_STOP_MEMORY:
    return g_strdup_printf (_ ("not proved within the memory limit; %s"), bound);
  default:
    return g_strdup_printf (_ ("not proved, since long decimals were rounded; %s"), bound);
  }
}

static char *
describe_musts (PdWording *wording, const PdMinesResult *result)
{
  const PdProblem *problem = wording->problem;
  gsize n = result->n_musts;
  const char *count = pd_wording_count (wording, n);

  if (result->cost_of_musts == NULL)
    return g_strdup_printf (ngettext ("with %s must", "with %s musts", n), count);
  if (g_str_equal (result->cost_of_musts, "0"))
    return g_strdup_printf (ngettext ("%s must costs nothing", "%s musts cost nothing", n), count);

  g_autofree char *cost =
      pd_mines_result_is_plain (result)
          ? pd_format_decimal (result->cost_of_musts)
          : pd_column_format_amount (problem, pd_mines_get_column (problem, PD_MINES_GOLD_COLUMN),
                                     result->cost_of_musts);

  return g_strdup_printf (
      pd_problem_get_value (problem, PD_MINES_GOAL) == PD_GOAL_LEAST
          ? ngettext ("%s must raises the total by %s", "%s musts raise the total by %s", n)
          : ngettext ("%s must lowers the total by %s", "%s musts lower the total by %s", n),
      count, cost);
}

/* "At most one mine from each valley", or the same with the user's titles. */
static char *
describe_groups (const PdWording *wording)
{
  const PdProblem *problem = wording->problem;
  guint index = 1 - pd_mines_kind_find_main_limit (problem);
  g_autofree char *label = pd_column_dup_label (problem, pd_limit_list_get (problem, index).per);

  if (!wording->renamed && g_str_equal (label, _ ("Valley")))
    return g_strdup (_ ("at most one mine from each valley"));
  /* Translators: %s is the title of a column, such as "Region". */
  return g_strdup_printf (_ ("at most one from each “%s”"), label);
}

/* The limits of the usual kinds of problem are named, and so is a single one. Others are counted.
 */
static char *
describe_rules (PdWording *wording, const PdMinesResult *result)
{
  const PdProblem *problem = wording->problem;
  PdMinesKind kind = pd_mines_kind_find (problem);
  gsize n = result->portfolio->n_prerequisites;
  char *line = NULL;

  if (kind == PD_MINES_GROUPS) {
    line = pd_limit_describe (problem, pd_mines_kind_find_main_limit (problem));
    pd_summary_add (&line, describe_groups (wording));
  } else if (result->n_limits == 1 || kind != PD_MINES_OTHER) {
    for (guint i = 0; i < result->n_limits; i++)
      pd_summary_add (&line, pd_limit_describe (problem, i));
  } else {
    line = g_strdup_printf (ngettext ("%u limit", "%u limits", result->n_limits), result->n_limits);
  }

  if (n > 0)
    pd_summary_add (&line, g_strdup_printf (ngettext ("%s prerequisite", "%s prerequisites", n),
                                            pd_wording_count (wording, n)));
  return line;
}

/* The plan is best only for the rules that it was given. */
static void
warn_of_unapplied_rules (const PdProblem *problem, PdSummary *summary)
{
  g_autoptr (GArray) columns = pd_rule_headings_find_unapplied (problem);

  for (guint i = 0; i < MIN (columns->len, MAX_NAMED); i++) {
    g_autofree char *title =
        pd_error_excerpt (pd_mine_column_get_title (problem, g_array_index (columns, int, i)));

    /* Translators: %s is the title of a column, such as "Requires". */
    pd_summary_add (&summary->detail, g_strdup_printf (_ ("ignoring the column “%s”"), title));
  }
}

static void
summarise_portfolio (const PdAnswer *answer, PdWording *wording, PdSummary *summary)
{
  const PdMinesResult *result = answer->result;

  if (result->conflict != NULL) {
    /* Without musts, the first line only repeats the headline. */
    const char *message = result->conflict->message;
    const char *end = result->n_musts == 0 ? strchr (message, '\n') : NULL;

    summary->detail = g_strdelimit (g_strdup (end != NULL ? end + 1 : message), "\n", ' ');
  } else {
    pd_summary_add (&summary->detail, describe_rules (wording, result));
    pd_summary_add (&summary->detail, result->ways != NULL ? g_strdup (_ ("counted exactly"))
                                                           : describe_proof (answer));
  }

  warn_of_unapplied_rules (answer->problem, summary);
  if (result->n_musts > 0)
    pd_summary_add (&summary->detail, describe_musts (wording, result));
  pd_summary_add (&summary->inputs, describe_rules (wording, result));
}

static void
summarise_plain (const PdAnswer *answer, PdWording *wording, PdSummary *summary)
{
  const PdMinesResult *result = answer->result;
  g_autofree char *greedy =
      result->greedy_plan != NULL ? pd_plan_dup_gold (result->greedy_plan) : NULL;
  char *advice = result->n_chosen == 0 ? describe_least_need (wording, result) : NULL;

  pd_summary_add (&summary->detail, describe_use (wording, result));
  pd_summary_add (&summary->detail, advice != NULL ? advice : describe_proof (answer));
  warn_of_unapplied_rules (answer->problem, summary);
  if (result->n_musts > 0)
    pd_summary_add (&summary->detail, describe_musts (wording, result));
  if (result->ties > 0 && result->n_mines > 0 && advice == NULL)
    pd_summary_add (&summary->detail, g_strdup (pd_wording_ties (wording, result->ties)));
  if (greedy != NULL && result->n_musts == 0 && !g_str_equal (greedy, result->gold))
    pd_summary_add (&summary->detail,
                    g_strdup_printf (pd_wording_has_crew (wording)
                                         ? _ ("richest per worker first gets %s")
                                         : _ ("best ratio first gets %s"),
                                     pd_wording_keep (wording, pd_format_decimal (greedy))));
  pd_summary_add (&summary->inputs, g_strdup (pd_wording_exact_need (wording, result->crew)));
}

void
pd_mines_summarise (const PdAnswer *answer, PdSummary *summary)
{
  const PdMinesResult *result = answer->result;
  g_auto (PdWording) wording = pd_wording_of (answer);
  gsize n = result->n_mines;

  summary->headline = result->conflict != NULL ? write_no_plan (&wording)
                      : result->ways != NULL   ? write_ways (&wording, result)
                                               : write_headline (&wording, result);
  pd_summary_add (&summary->inputs,
                  g_strdup_printf (wording.renamed ? ngettext ("%s item", "%s items", n)
                                                   : ngettext ("%s mine", "%s mines", n),
                                   pd_wording_count (&wording, n)));
  (pd_mines_result_is_plain (result) ? summarise_plain : summarise_portfolio) (answer, &wording,
                                                                               summary);
}
