#include "pd-mines-answer.h"

#include "mines/analysis/pd-best-plans.h"
#include "mines/pd-mines-kind.h"
#include "pd-answer-class.h"
#include "pd-conflict-words.h"
#include "pd-decimal.h"
#include "pd-error.h"
#include "pd-pose.h"
#include "pd-wording.h"

#include <glib/gi18n.h>

/* Limits on the work spent on the greedy plan, the ties and the cost of the musts. */
#define MAX_MINES_FOR_COMPARISONS 300
#define EFFORT_FOR_TIES 200000
#define MIN_SECONDS_FOR_MUSTS 0.5

#define MAX_NAMED 6

/* With a wider table, a problem that has no plan is only an error. */
#define MAX_COLUMNS_WITHOUT_PLAN 1001

static void
set_musts_error (const PdMinesResult *result, const PdProblem *problem, GError **error)
{
  g_auto (PdWording) wording = pd_wording_make (problem, result->musts);
  g_autoptr (GArray) mines = g_array_new (FALSE, FALSE, sizeof (gsize));

  for (gsize i = 0; i < result->mines->n; i++) {
    if (result->musts->musts[i] == PD_MUST_DIG && result->mines->needs.values[i] > 0)
      g_array_append_val (mines, i);
  }

  /* Translators: "The musts take 13 workers, and the limit is 10: North Ridge, Deep Vein". */
  g_set_error (error, PD_ERROR, PD_ERROR_INVALID, _ ("The musts take %s, and the limit is %s: %s"),
               pd_wording_need (&wording, result->musts->workers),
               pd_wording_need_number (&wording, result->mines->crew),
               pd_wording_list (&wording, mines, MAX_NAMED));
  pd_error_add_limit (error, 0);
  for (guint i = 0; i < mines->len; i++)
    pd_error_add_must (error, g_array_index (mines, gsize, i));
}

static gboolean
read_plain (PdMinesResult *result, const PdProblem *problem, GError **error)
{
  const PdTable *list = pd_problem_get_table (problem, &pd_mine_list_schema);
  const char *crew = pd_problem_get (problem, PD_MINES_CREW);
  gsize n = pd_table_get_n_rows (list);
  g_autofree const char **gold = g_new (const char *, n);
  g_autofree const char **needs = g_new (const char *, n);
  g_autofree guint8 *musts = g_new (guint8, n);

  for (gsize i = 0; i < n; i++) {
    PdMine mine = pd_mine_list_get (list, i);

    gold[i] = mine.gold;
    needs[i] = mine.need;
    musts[i] = mine.must;
  }

  result->mines = pd_mines_new (n, gold, needs, crew, error);
  if (result->mines == NULL) {
    if (error != NULL)
      pd_wording_reword_error (problem, *error);
    return FALSE;
  }

  result->crew = pd_decimal_sum (&crew, NULL, 1);
  result->musts = pd_musts_new (result->mines, g_steal_pointer (&musts));
  result->n_musts = result->musts->n_musts;
  result->uses[0] = (PdLimitUse){ 1, g_strdupv ((char *[]){ (char *) "", NULL }), n };
  if (result->musts->open == NULL)
    set_musts_error (result, problem, error);
  else
    result->recurrence = pd_recurrence_new_plain (result->musts);
  return result->musts->open != NULL;
}

static gboolean
read_problem (gpointer data, const PdProblem *problem, GError **error)
{
  PdMinesResult *result = data;

  result->n_mines = pd_table_get_n_rows (pd_problem_get_table (problem, &pd_mine_list_schema));
  result->n_limits = pd_limit_list_count (problem);
  result->uses = g_new0 (PdLimitUse, result->n_limits);
  if (pd_mines_are_plain (problem))
    return read_plain (result, problem, error);

  result->problem = problem;
  result->portfolio = pd_pose_portfolio (problem, result->uses, error);
  if (result->portfolio == NULL)
    return FALSE;

  for (gsize i = 0; i < result->n_mines; i++)
    result->n_musts += result->portfolio->musts[i] != PD_MUST_NOTHING;
  result->recurrence = pd_recurrence_new (
      result->portfolio, pd_problem_get_value (problem, PD_MINES_GOAL) == PD_GOAL_WAYS,
      &result->no_recurrence);
  return TRUE;
}

/* The problem without musts may be far harder, so the time limit is based on the @seconds that the
 * answer took. */
static PdOptions *
new_comparison_options (double seconds)
{
  PdOptions *options = pd_options_new ();

  pd_options_set_time_limit (options, MAX (2 * seconds, MIN_SECONDS_FOR_MUSTS));
  return options;
}

static void
add_comparisons (PdMinesResult *result, const PdWork *work, double seconds)
{
  g_autoptr (PdOptions) options = new_comparison_options (seconds);
  PdSolveMonitor monitor = pd_solve_monitor_start (options, work->cancellable, NULL, NULL);

  if (result->musts->open->n <= MAX_MINES_FOR_COMPARISONS) {
    result->greedy_plan = pd_mines_solve_greedily (result->musts->open);
    pd_plan_count_ties (result->open_plan, EFFORT_FOR_TIES, &monitor, &result->ties);
  }

  g_autoptr (PdPlan) without_musts =
      result->musts->n_musts > 0 ? pd_mines_prove (result->mines, &monitor, NULL) : NULL;

  if (without_musts != NULL) {
    g_autofree char *gold = pd_plan_dup_gold (without_musts);

    result->cost_of_musts = pd_decimal_subtract (gold, result->gold);
  }
}

static void
set_plan (PdMinesResult *result, PdPlan *open_plan)
{
  result->open_plan = pd_plan_ref (open_plan);
  result->plan = pd_musts_complete (result->musts, open_plan);
  result->gold = pd_plan_dup_gold (result->plan);
  result->workers = pd_plan_dup_workers (result->plan);
  result->bound = pd_plan_dup_bound (result->plan);
  result->n_copies = result->n_chosen = result->plan->n_chosen;
  result->is_proved = pd_plan_is_proved (result->plan);
  result->stop = result->plan->stop;
  result->uses[0].sums = g_strdupv ((char *[]){ result->workers, NULL });
  result->uses[0].used = result->uses[0].sums[0];
}

static void
set_use (PdLimitUse *use, const PdPortfolioPlan *plan, guint index)
{
  const PdLimit *limit = &plan->portfolio->limits[index];
  g_autofree PdAmount *sums = pd_limit_add_up (limit, plan->copies, plan->portfolio->n);
  PdAmount tightest = pd_portfolio_plan_get_use (plan, index);

  use->sums = g_new0 (char *, use->n_groups + 1);
  for (guint group = use->n_groups; group-- > 0;) {
    use->sums[group] = pd_amount_format (sums[group], limit->places);
    if (sums[group] == tightest)
      use->tightest = group;
  }

  use->used = use->n_groups > 0 ? use->sums[use->tightest] : "0";
}

static void
set_portfolio_plan (PdMinesResult *result, PdPortfolioPlan *plan)
{
  result->portfolio_plan = pd_portfolio_plan_ref (plan);
  result->gold = pd_portfolio_plan_dup_gold (plan);
  result->bound = pd_portfolio_plan_dup_bound (plan);
  result->n_chosen = plan->n_chosen;
  for (gsize i = 0; i < plan->portfolio->n; i++)
    result->n_copies += plan->copies[i];
  result->is_proved = pd_portfolio_plan_is_proved (plan);
  result->stop = plan->stop;
  for (guint i = 0; i < result->n_limits; i++)
    set_use (&result->uses[i], plan, i);
}

static void
take_partial (gpointer data, gconstpointer unsolved, gpointer plan)
{
  PdMinesResult *result = data;
  const PdMinesResult *problem = unsolved;

  *result = (PdMinesResult){ problem->n_mines, problem->n_musts, problem->n_limits,
                             g_new0 (PdLimitUse, problem->n_limits) };
  for (guint i = 0; i < result->n_limits; i++) {
    const PdLimitUse *use = &problem->uses[i];

    result->uses[i] = (PdLimitUse){ use->n_groups, g_strdupv (use->groups), use->n_members };
  }

  if (problem->recurrence != NULL)
    result->recurrence = pd_recurrence_ref (problem->recurrence);
  else
    result->no_recurrence = g_error_copy (problem->no_recurrence);

  if (!pd_mines_result_is_plain (problem)) {
    result->portfolio = pd_portfolio_ref (problem->portfolio);
    set_portfolio_plan (result, plan);
    return;
  }

  result->mines = pd_mines_ref (problem->mines);
  result->musts = pd_musts_ref (problem->musts);
  result->crew = g_strdup (problem->crew);
  set_plan (result, plan);
}

static void
add_cost_of_musts (PdMinesResult *result, const PdWork *work, double seconds)
{
  g_autoptr (PdOptions) options = new_comparison_options (seconds);
  g_autoptr (PdPortfolio) portfolio = pd_pose_portfolio (result->problem, NULL, NULL);

  for (gsize i = 0; i < result->n_mines; i++)
    pd_portfolio_set_must (portfolio, i, PD_MUST_NOTHING);

  g_autoptr (PdPortfolioPlan) plan =
      pd_portfolio_solve (portfolio, options, work->cancellable, NULL, NULL, NULL);

  if (plan != NULL && pd_portfolio_plan_is_proved (plan))
    result->cost_of_musts = pd_amount_format ((plan->gold - result->portfolio_plan->gold) *
                                                  pd_portfolio_get_sign (portfolio),
                                              portfolio->places);
}

/* A course shows the table of an exact fill even if its last cell cannot be reached. */
static gboolean
explain_no_plan (PdMinesResult *result, const PdWork *work, GError **error)
{
  PdMinesKind kind = pd_mines_kind_find (result->problem);

  if ((kind != PD_MINES_EXACT && kind != PD_MINES_WAYS && kind != PD_MINES_COINS) ||
      result->recurrence == NULL ||
      result->recurrence->dimensions[0].relation != PD_LIMIT_EXACTLY ||
      pd_recurrence_count_columns (result->recurrence) > MAX_COLUMNS_WITHOUT_PLAN)
    return pd_conflict_set_error (result, result->problem, work, error);

  pd_conflict_set_error (result, result->problem, work, &result->conflict);
  if (result->ways == NULL)
    result->ways = g_strdup ("0");
  return TRUE;
}

static gboolean
solve_portfolio (PdMinesResult *result, const PdWork *work, GError **error)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (PdPortfolioPlan) plan = NULL;
  g_autoptr (GError) failure = NULL;

  if (pd_problem_get_value (result->problem, PD_MINES_GOAL) == PD_GOAL_WAYS)
    result->ways = pd_portfolio_count_plans (result->portfolio, work->options, work->cancellable,
                                             work->progress, work->user_data, &failure);
  else
    plan = pd_portfolio_solve (result->portfolio, work->options, work->cancellable, work->progress,
                               work->user_data, &failure);

  if (g_strcmp0 (result->ways, "0") == 0 || g_error_matches (failure, PD_ERROR, PD_ERROR_NO_PLAN))
    return explain_no_plan (result, work, error);
  if (failure != NULL)
    return pd_pose_reword_error (result->problem, failure, error);

  if (plan != NULL)
    set_portfolio_plan (result, plan);
  if (result->is_proved && result->n_musts > 0)
    add_cost_of_musts (result, work, g_timer_elapsed (timer, NULL));
  return TRUE;
}

static gboolean
solve_plain (PdMinesResult *result, const PdWork *work, GError **error)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (PdPlan) plan = pd_mines_solve (result->musts->open, work->options, work->cancellable,
                                            work->progress, work->user_data, error);

  if (plan == NULL)
    return FALSE;

  set_plan (result, plan);
  if (pd_plan_is_proved (result->plan))
    add_comparisons (result, work, g_timer_elapsed (timer, NULL));
  return TRUE;
}

static gboolean
solve (gpointer result, const PdWork *work, GError **error)
{
  return (pd_mines_result_is_plain (result) ? solve_plain : solve_portfolio) (result, work, error);
}

static gboolean
check (gconstpointer data, GError **error)
{
  const PdMinesResult *result = data;

  if (result->conflict != NULL)
    g_propagate_error (error, g_error_copy (result->conflict));
  return result->conflict == NULL;
}

gint64
pd_mines_result_get_copies (const PdMinesResult *self, gsize mine)
{
  if (self->portfolio_plan != NULL)
    return self->portfolio_plan->copies[mine];
  return self->plan != NULL && self->plan->chosen[mine];
}

PdRecurrence *
pd_mines_answer_get_recurrence (const PdAnswer *answer, GError **error)
{
  const PdMinesResult *result = answer->result;

  if (result->recurrence == NULL)
    g_propagate_error (error, g_error_copy (result->no_recurrence));
  return result->recurrence;
}

gboolean
pd_mines_answer_has_plan (const PdAnswer *answer, GError **error)
{
  if (!check (answer->result, error))
    return FALSE;
  if (((const PdMinesResult *) answer->result)->ways == NULL)
    return TRUE;

  g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID,
                       _ ("The plans are only counted, so there is no best one to show"));
  return FALSE;
}

static void
clear_result (gpointer data)
{
  PdMinesResult *result = data;

  for (guint i = 0; i < result->n_limits; i++) {
    g_strfreev (result->uses[i].groups);
    g_strfreev (result->uses[i].sums);
  }

  g_free (result->uses);
  g_free (result->ways);
  g_free (result->bound);
  g_clear_pointer (&result->recurrence, pd_recurrence_unref);
  g_clear_error (&result->no_recurrence);
  g_clear_error (&result->conflict);
  g_clear_pointer (&result->portfolio, pd_portfolio_unref);
  g_clear_pointer (&result->portfolio_plan, pd_portfolio_plan_unref);
  g_clear_pointer (&result->mines, pd_mines_unref);
  g_clear_pointer (&result->plan, pd_plan_unref);
  g_clear_pointer (&result->musts, pd_musts_unref);
  g_clear_pointer (&result->open_plan, pd_plan_unref);
  g_clear_pointer (&result->greedy_plan, pd_plan_unref);
  g_free (result->crew);
  g_free (result->gold);
  g_free (result->workers);
  g_free (result->cost_of_musts);
}

const PdAnswerClass pd_mines_answer_class = {
  .result_size = sizeof (PdMinesResult),
  .read_problem = read_problem,
  .solve = solve,
  .clear_result = clear_result,
  .check = check,
  .take_partial = take_partial,
  .summarise = pd_mines_summarise,
};
