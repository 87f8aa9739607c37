#include "pd-runner.h"

#include <glib/gi18n.h>

typedef struct {
  PdRunner *runner;
  gpointer request;
  GCancellable *cancellable;
  gboolean abandoned;

  /* The latest report from the worker, and the one idle that will deliver it. */
  GMutex lock;
  double fraction;
  gpointer partial;
  guint idle;
} Job;

/* Its owner and each of its jobs hold a reference. */
struct _PdRunner {
  const PdRunnerClass *class;
  gpointer owner;
  Job *running;
  GQueue waiting;
};

static void start_next (PdRunner *self);

/* Must not be called while the job's thread is running. */
static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_handle_id (&job->idle, g_source_remove);
  if (job->partial != NULL)
    job->runner->class->free_result (job->partial);
  job->runner->class->free_request (job->request);
  g_object_unref (job->cancellable);
  g_mutex_clear (&job->lock);
  g_rc_box_release (job->runner);
  g_free (job);
}

static gboolean
is_wanted (const Job *job)
{
  return job != NULL && !job->abandoned && job->runner->owner != NULL;
}

static gboolean
deliver_progress (gpointer data)
{
  Job *job = data;
  const PdRunnerClass *class = job->runner->class;

  g_mutex_lock (&job->lock);

  double fraction = job->fraction;
  gpointer partial = g_steal_pointer (&job->partial);

  job->idle = 0;
  g_mutex_unlock (&job->lock);

  if (is_wanted (job))
    class->progress (job->runner->owner, fraction, partial);
  if (partial != NULL)
    class->free_result (partial);
  return G_SOURCE_REMOVE;
}

static void
report_progress (double fraction, gpointer partial, gpointer user_data)
{
  Job *job = user_data;
  const PdRunnerClass *class = job->runner->class;

  g_mutex_lock (&job->lock);
  job->fraction = fraction;
  if (partial != NULL && class->ref_result != NULL) {
    if (job->partial != NULL)
      class->free_result (job->partial);
    job->partial = class->ref_result (partial);
  }
  if (job->idle == 0)
    job->idle = g_idle_add (deliver_progress, job);
  g_mutex_unlock (&job->lock);
}

/* GLib's own message for this is "Operation was cancelled". */
static GError *
new_stopped_error (void)
{
  return g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("Stopped"));
}

static void
job_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  const PdRunnerClass *class = job->runner->class;
  PdWork work = { NULL, cancellable, class->progress != NULL ? report_progress : NULL, job };
  GError *error = NULL;
  gpointer result = class->run (job->request, &work, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_clear_error (&error);
    error = new_stopped_error ();
  }

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, NULL);
}

static void
on_job_done (GObject *source, GAsyncResult *task, gpointer data)
{
  Job *job = data;
  PdRunner *self = job->runner;
  g_autoptr (GError) error = NULL;
  gpointer result = g_task_propagate_pointer (G_TASK (task), &error);

  self->running = NULL;
  if (is_wanted (job))
    self->class->done (self->owner, job->request, result, error);
  if (result != NULL)
    self->class->free_result (result);

  start_next (self);
  job_free (job);
  if (g_application_get_default () != NULL)
    g_application_release (g_application_get_default ());
}

static void
start_next (PdRunner *self)
{
  if (self->running != NULL || self->waiting.length == 0)
    return;

  Job *job = g_queue_pop_head (&self->waiting);
  g_autoptr (GTask) task = g_task_new (NULL, job->cancellable, on_job_done, job);

  self->running = job;
  if (self->class->starting != NULL && self->owner != NULL)
    self->class->starting (self->owner, job->request);
  if (g_application_get_default () != NULL)
    g_application_hold (g_application_get_default ());

  /* A cancelled job may still return a partial result. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_source_tag (task, start_next);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, job_worker);
}

PdRunner *
pd_runner_new (const PdRunnerClass *class, gpointer owner)
{
  PdRunner *self = g_rc_box_new0 (PdRunner);

  self->class = class;
  self->owner = owner;
  return self;
}

void
pd_runner_close (PdRunner *self)
{
  if (self->class->mode == PD_RUNNER_SUPERSEDE)
    pd_runner_abandon (self);
  self->owner = NULL;
  g_rc_box_release (self);
}

void
pd_runner_submit (PdRunner *self, gpointer request)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ g_rc_box_acquire (self), request, g_cancellable_new () };
  g_mutex_init (&job->lock);

  if (self->class->mode == PD_RUNNER_SUPERSEDE)
    pd_runner_abandon (self);
  else if (self->class->mode == PD_RUNNER_LATEST)
    g_queue_clear_full (&self->waiting, job_free);

  g_queue_push_tail (&self->waiting, job);
  start_next (self);
}

void
pd_runner_stop (PdRunner *self)
{
  if (self->running != NULL)
    g_cancellable_cancel (self->running->cancellable);
  for (GList *link = self->waiting.head; link != NULL; link = link->next)
    g_cancellable_cancel (((Job *) link->data)->cancellable);
}

void
pd_runner_abandon (PdRunner *self)
{
  g_queue_clear_full (&self->waiting, job_free);
  pd_runner_stop (self);
  if (self->running != NULL)
    self->running->abandoned = TRUE;
}

void
pd_runner_stop_at_once (PdRunner *self)
{
  gboolean was_busy = pd_runner_is_busy (self);
  g_autoptr (GError) error = new_stopped_error ();

  pd_runner_abandon (self);
  if (was_busy)
    self->class->done (self->owner, NULL, NULL, error);
}

gboolean
pd_runner_is_busy (const PdRunner *self)
{
  return is_wanted (self->running) || self->waiting.length > 0;
}
