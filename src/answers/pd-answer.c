#include "pd-answer-class.h"

#include "pd-answer-cache.h"
#include "pd-scenarios.h"

#include <glib/gi18n.h>

static const PdAnswerClass *const classes[PD_N_TOPICS] = {
  &pd_mines_answer_class,
  &pd_dice_answer_class,
  &pd_board_answer_class,
};

/* For turning the solver's partial results into answers. */
typedef struct {
  PdAnswer *answer;
  const PdWork *work;
  gint64 started;
} Run;

static double
seconds_since (gint64 started)
{
  return (double) (g_get_monotonic_time () - started) / G_USEC_PER_SEC;
}

static PdAnswer *
answer_new (PdProblem *problem)
{
  PdAnswer *self = g_atomic_rc_box_new0 (PdAnswer);

  self->topic = pd_problem_get_schema (problem)->topic;
  self->problem = pd_problem_ref (problem);
  self->result = g_atomic_rc_box_alloc0 (classes[self->topic]->result_size);
  self->analyses = g_atomic_rc_box_new0 (GData *);
  return self;
}

static void
report_solving (double fraction, gpointer partial, gpointer user_data)
{
  const Run *run = user_data;
  const PdAnswerClass *class = classes[run->answer->topic];
  g_autoptr (PdAnswer) so_far = NULL;

  if (partial != NULL && class->take_partial != NULL) {
    so_far = answer_new (run->answer->problem);
    so_far->is_partial = TRUE;
    class->take_partial (so_far->result, run->answer->result, partial);
  }

  run->work->progress (fraction, so_far, run->work->user_data);
}

static PdAnswer *
solve (PdProblem *problem, const PdWork *work, GError **error)
{
  g_autoptr (PdAnswer) self = answer_new (problem);

  if (!classes[self->topic]->read_problem (self->result, problem, error))
    return NULL;

  Run run = { self, work, g_get_monotonic_time () };
  PdWork inner = { work->options, work->cancellable, work->progress != NULL ? report_solving : NULL,
                   &run };

  if (!classes[self->topic]->solve (self->result, &inner, error))
    return NULL;

  self->seconds = seconds_since (run.started);
  return g_steal_pointer (&self);
}

static PdAnswer *
copy_with (const PdAnswer *self, PdProblem *problem, gpointer simulation, double simulation_seconds)
{
  PdAnswer *copy = g_atomic_rc_box_new (PdAnswer);

  *copy = *self;
  copy->problem = pd_problem_ref (problem);
  copy->result = g_atomic_rc_box_acquire (self->result);
  copy->analyses = g_atomic_rc_box_acquire (self->analyses);
  copy->baseline = self->baseline != NULL ? pd_answer_ref (self->baseline) : NULL;
  copy->document = self->document != NULL ? pd_document_ref (self->document) : NULL;
  copy->cache = self->cache != NULL ? pd_answer_cache_ref (self->cache) : NULL;
  copy->simulation = simulation != NULL ? g_atomic_rc_box_acquire (simulation) : NULL;
  copy->simulation_seconds = simulation_seconds;
  return copy;
}

/* Returns: a new answer, which the caller may still add to */
static PdAnswer *
solve_scenario (const PdScenarios *scenarios, guint index, PdAnswerCache *cache, const PdWork *work,
                GError **error)
{
  PdProblem *problem = scenarios->items[index].problem;
  g_autoptr (PdAnswer) answer = pd_answer_cache_find (cache, problem);

  if (answer == NULL) {
    answer = solve (problem, work, error);
    if (answer == NULL)
      return NULL;

    /* A search that was stopped can do better next time. */
    if (!g_cancellable_is_cancelled (work->cancellable))
      pd_answer_cache_add (cache, answer, scenarios);
  }

  return copy_with (answer, problem, NULL, 0);
}

gboolean
pd_answer_check (const PdAnswer *self, GError **error)
{
  return classes[self->topic]->check == NULL || classes[self->topic]->check (self->result, error);
}

const PdScenarios *
pd_answer_get_scenarios (const PdAnswer *self)
{
  return pd_document_get_scenarios (self->document, self->topic);
}

/* Partial results would be mistaken for those of the scenario that is shown. */
PdAnswer *
pd_answer_solve_scenario (const PdAnswer *self, guint index, const PdWork *work, GError **error)
{
  const PdScenarios *scenarios = pd_answer_get_scenarios (self);
  g_autoptr (PdAnswer) answer =
      index == scenarios->shown
          ? pd_answer_ref ((PdAnswer *) self)
          : solve_scenario (scenarios, index, self->cache,
                            &(PdWork){ work->options, work->cancellable }, error);

  return answer != NULL && pd_answer_check (answer, error) ? g_steal_pointer (&answer) : NULL;
}

PdAnswer *
pd_answer_solve_cached (PdDocument *document, PdTopic topic, PdAnswerCache *cache,
                        const PdWork *work, GError **error)
{
  const PdScenarios *scenarios = pd_document_get_scenarios (document, topic);
  g_autoptr (PdAnswer) self = solve_scenario (scenarios, scenarios->shown, cache, work, error);

  if (self == NULL)
    return NULL;

  self->document = pd_document_ref (document);
  self->cache = pd_answer_cache_ref (cache);
  if (scenarios->baseline == PD_NO_BASELINE)
    return g_steal_pointer (&self);

  self->baseline = pd_answer_solve_scenario (self, scenarios->baseline, work, error);
  if (self->baseline != NULL)
    return g_steal_pointer (&self);

  g_autofree char *name = pd_scenarios_dup_short_name (scenarios, scenarios->baseline);

  g_prefix_error (error, _ ("%s: "), name);
  return NULL;
}

PdAnswer *
pd_answer_solve (PdDocument *document, PdTopic topic, const PdWork *work, GError **error)
{
  g_autoptr (PdAnswerCache) cache = pd_answer_cache_new ();

  return pd_answer_solve_cached (document, topic, cache, work, error);
}

gconstpointer
pd_answer_analyse (const PdAnswer *self, const PdAnalysis *analysis, const PdWork *work,
                   GError **error)
{
  GQuark key = g_quark_from_static_string (analysis->name);

  if (g_datalist_id_get_data (self->analyses, key) == NULL) {
    gpointer outcome = analysis->compute (self, work, error);

    /* If another thread was quicker, its outcome may be in use already. */
    if (outcome == NULL)
      return NULL;
    if (!g_datalist_id_replace_data (self->analyses, key, NULL, outcome, analysis->free, NULL))
      analysis->free (outcome);
  }

  return g_datalist_id_get_data (self->analyses, key);
}

gboolean
pd_topic_can_simulate (PdTopic topic)
{
  return classes[topic]->simulate != NULL;
}

static void
report_simulation (double fraction, gpointer partial, gpointer user_data)
{
  const Run *run = user_data;
  const PdAnswer *answer = run->answer;
  g_autoptr (PdAnswer) so_far =
      copy_with (answer, answer->problem, partial, seconds_since (run->started));

  run->work->progress (fraction, so_far, run->work->user_data);
}

PdAnswer *
pd_answer_simulate (PdAnswer *self, const PdWork *work, GError **error)
{
  Run run = { self, work, g_get_monotonic_time () };
  PdWork inner = { work->options, work->cancellable,
                   work->progress != NULL ? report_simulation : NULL, &run };
  gpointer simulation = classes[self->topic]->simulate (self, &inner, error);

  if (simulation == NULL)
    return NULL;

  PdAnswer *answer = copy_with (self, self->problem, simulation, seconds_since (run.started));

  classes[self->topic]->unref_simulation (self->result, simulation);
  return answer;
}

guint64
pd_answer_count_rolls (const PdAnswer *self)
{
  return classes[self->topic]->count_rolls (self);
}

PdAnswer *
pd_answer_reuse_for (PdAnswer *self, PdDocument *document)
{
  PdProblem *problem = pd_document_get_problem (document, self->topic);
  PdAnswer *copy = pd_problem_differs (self->problem, problem, PD_AFFECTS_SIMULATION)
                       ? copy_with (self, problem, NULL, 0)
                       : copy_with (self, problem, self->simulation, self->simulation_seconds);

  g_clear_pointer (&copy->document, pd_document_unref);
  copy->document = pd_document_ref (document);
  return copy;
}

PdAnswer *
pd_answer_ref (PdAnswer *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
answer_clear (gpointer data)
{
  PdAnswer *self = data;

  if (self->simulation != NULL)
    classes[self->topic]->unref_simulation (self->result, self->simulation);
  g_atomic_rc_box_release_full (self->analyses, (GDestroyNotify) g_datalist_clear);
  g_atomic_rc_box_release_full (self->result, classes[self->topic]->clear_result);
  g_clear_pointer (&self->baseline, pd_answer_unref);
  g_clear_pointer (&self->document, pd_document_unref);
  g_clear_pointer (&self->cache, pd_answer_cache_unref);
  pd_problem_unref (self->problem);
}

void
pd_answer_unref (PdAnswer *self)
{
  g_atomic_rc_box_release_full (self, answer_clear);
}

void
pd_answer_summarise (const PdAnswer *self, PdSummary *summary)
{
  classes[self->topic]->summarise (self, summary);
}
