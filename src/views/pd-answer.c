#include "pd-subject.h"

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
answer_new (PdDocument *document, PdTopic topic)
{
  PdAnswer *self = g_atomic_rc_box_new0 (PdAnswer);

  self->topic = topic;
  self->document = pd_document_ref (document);
  self->result = g_atomic_rc_box_alloc0 (pd_subject_get (topic)->result_size);
  return self;
}

static void
report_solving (double fraction, gpointer partial, gpointer user_data)
{
  const Run *run = user_data;
  const PdSubject *subject = pd_subject_get (run->answer->topic);
  g_autoptr (PdAnswer) so_far = NULL;

  if (partial != NULL && subject->take_partial != NULL) {
    so_far = answer_new (run->answer->document, run->answer->topic);
    so_far->is_partial = TRUE;
    subject->take_partial (so_far->result, run->answer->result, partial);
  }

  run->work->progress (fraction, so_far, run->work->user_data);
}

PdAnswer *
pd_answer_solve (PdDocument *document, PdTopic topic, const PdWork *work, GError **error)
{
  const PdSubject *subject = pd_subject_get (topic);
  g_autoptr (PdAnswer) self = answer_new (document, topic);

  if (!subject->pose (self->result, document, error))
    return NULL;

  gint64 started = g_get_monotonic_time ();
  Run run = { self, work, started };
  PdWork inner = { work->options, work->cancellable, work->progress != NULL ? report_solving : NULL,
                   &run };

  if (!subject->solve (self->result, &inner, error))
    return NULL;

  self->seconds = seconds_since (started);
  return g_steal_pointer (&self);
}

static PdAnswer *
derive (const PdAnswer *self, PdDocument *document, gpointer simulation, double simulation_seconds)
{
  PdAnswer *derived = g_atomic_rc_box_new (PdAnswer);

  *derived = (PdAnswer){
    .topic = self->topic,
    .document = pd_document_ref (document),
    .result = g_atomic_rc_box_acquire (self->result),
    .is_partial = self->is_partial,
    .seconds = self->seconds,
    .simulation = simulation != NULL ? g_atomic_rc_box_acquire (simulation) : NULL,
    .simulation_seconds = simulation_seconds,
  };
  return derived;
}

static void
report_simulation (double fraction, gpointer partial, gpointer user_data)
{
  const Run *run = user_data;
  const PdAnswer *answer = run->answer;
  g_autoptr (PdAnswer) so_far =
      derive (answer, answer->document, partial, seconds_since (run->started));

  run->work->progress (fraction, so_far, run->work->user_data);
}

PdAnswer *
pd_answer_simulate (PdAnswer *self, const PdWork *work, GError **error)
{
  Run run = { self, work, g_get_monotonic_time () };
  PdWork inner = { work->options, work->cancellable,
                   work->progress != NULL ? report_simulation : NULL, &run };
  const PdSubject *subject = pd_subject_get (self->topic);
  gpointer counts = subject->simulate (self, &inner, error);

  if (counts == NULL)
    return NULL;

  PdAnswer *answer = derive (self, self->document, counts, seconds_since (run.started));

  subject->unref_simulation (counts);
  return answer;
}

PdAnswer *
pd_answer_carry_over (PdAnswer *self, PdDocument *document)
{
  if (pd_document_differs (self->document, document, self->topic, PD_AFFECTS_SIMULATION))
    return derive (self, document, NULL, 0);
  return derive (self, document, self->simulation, self->simulation_seconds);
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
  const PdSubject *subject = pd_subject_get (self->topic);

  g_atomic_rc_box_release_full (self->result, subject->clear_result);
  if (self->simulation != NULL)
    subject->unref_simulation (self->simulation);
  pd_document_unref (self->document);
}

void
pd_answer_unref (PdAnswer *self)
{
  g_atomic_rc_box_release_full (self, answer_clear);
}

PdSummary
pd_answer_summarise (const PdAnswer *self, const PdViewState *state)
{
  const PdSubject *subject = pd_subject_get (self->topic);
  const PdView *view = pd_subject_get_view (subject, state);
  PdSummary summary = { 0 };

  (view->summarise != NULL ? view->summarise : subject->summarise) (self, state, &summary);
  return summary;
}

void
pd_summary_clear (PdSummary *self)
{
  g_clear_pointer (&self->headline, g_free);
  g_clear_pointer (&self->detail, g_free);
  g_clear_pointer (&self->inputs, g_free);
}

void
pd_summary_add (char **line, char *part)
{
  g_autofree char *before = *line;
  g_autofree char *taken = part;

  *line = before != NULL ? g_strconcat (before, " · ", taken, NULL) : g_steal_pointer (&taken);
}
