#include "pd-pipeline.h"

#include "pd-answer-cache.h"
#include "pd-pipeline-jobs.h"
#include "pd-runner.h"

#define MARGIN 14

/* For a chart of less than this height. */
#define SHORT_HEIGHT 480
#define SHORT_MARGIN 8

struct _PdPipeline {
  GObject parent_instance;

  PdStore *store;
  PdTopic topic;
  PdDocument *document; /* The latest. */
  PdAnswerCache *cache;
  PdScene scene;
  double enlargement;
  gboolean presented;
  PdFigure *figure;
  gboolean figure_is_current; /* It was built from scene.prepared. */

  PdRunner *solver;
  PdRunner *simulator;
  PdRunner *preparer;
  PdRunner *builder;

  /* What the preparer was last asked for, so that it is not asked twice. */
  PdPrepared requested;

  /* The step at which each PdView was left, until the problem changes. */
  GHashTable *steps;

  gboolean current;
  gboolean stopped;
  gboolean simulates_next; /* The answer that is on its way is to be simulated. */
  double fraction;
  GError *error;
  GError *view_error;
};

G_DEFINE_FINAL_TYPE (PdPipeline, pd_pipeline, G_TYPE_OBJECT)

enum {
  ANSWER_CHANGED,
  FIGURE_CHANGED,
  VIEW_CHANGED,
  STATUS_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
emit (PdPipeline *self, guint which)
{
  g_signal_emit (self, signals[which], 0);
}

/* A new answer or a new state may bring on a view that opens at its start. Its step is set here, so
 * that no handler sees its end. */
static void
emit_scene_change (PdPipeline *self, guint which)
{
  if (self->scene.state.step == PD_UNSET && pd_pipeline_get_view (self)->opens_at_start)
    self->scene.state.step = 0;
  emit (self, which);
}

static void
replace_error (GError **slot, const GError *error)
{
  g_clear_error (slot);
  *slot = error != NULL ? g_error_copy (error) : NULL;
}

static void
set_figure (PdPipeline *self, PdFigure *figure)
{
  g_autoptr (PdFigure) old = self->figure;

  self->figure = figure != NULL ? pd_figure_ref (figure) : NULL;
  if (old != figure)
    emit (self, FIGURE_CHANGED);
}

static void
clear_prepared (PdPipeline *self)
{
  pd_runner_abandon (self->preparer);
  g_clear_pointer (&self->requested.answer, pd_answer_unref);
  g_clear_pointer (&self->scene.prepared, pd_prepared_unref);
  self->requested.view = NULL;
  self->figure_is_current = FALSE;
}

static void
start_simulation (PdPipeline *self, gboolean paced)
{
  self->simulates_next = FALSE;
  self->fraction = 0;
  pd_runner_submit (self->simulator, pd_simulate_request_new (self->scene.answer, paced));
}

static void
update_figure (PdPipeline *self)
{
  const PdView *view = pd_pipeline_get_view (self);
  PdAnswer *answer = self->scene.answer;

  if (answer == NULL || answer->is_partial || self->scene.width == 0)
    return;

  if (self->current && self->error == NULL && !pd_runner_is_busy (self->simulator) &&
      pd_view_awaits_simulation (view, answer, &self->scene.state)) {
    start_simulation (self, FALSE);
    emit (self, STATUS_CHANGED);
  }

  if (!pd_prepared_is_reusable (&self->requested, view, &self->scene)) {
    clear_prepared (self);
    self->requested =
        (PdPrepared){ view, .answer = pd_answer_ref (answer), .state = self->scene.state };
    self->fraction = -1;
    pd_runner_submit (self->preparer, pd_scene_copy (&self->scene));
    emit (self, STATUS_CHANGED);
  } else if (self->scene.prepared != NULL) {
    pd_runner_submit (self->builder,
                      pd_build_request_new (&self->scene, self->enlargement, self->presented));
  }
}

/* @answer may be for an earlier document that poses the same problem. */
static void
set_answer (PdPipeline *self, PdAnswer *answer)
{
  PdAnswer *old = self->scene.answer;
  const PdView *old_view = pd_pipeline_get_view (self);

  self->scene.answer = pd_answer_reuse_for (answer, self->document);
  self->current = !answer->is_partial;
  g_clear_pointer (&old, pd_answer_unref);

  if (old_view->opens_at_start && pd_pipeline_get_view (self) != old_view)
    pd_view_state_rewind (&self->scene.state);

  emit_scene_change (self, ANSWER_CHANGED);
  if (pd_pipeline_get_view (self) != old_view)
    emit_scene_change (self, VIEW_CHANGED);
  update_figure (self);
}

static void
on_progress (gpointer owner, double fraction, gpointer partial)
{
  PdPipeline *self = owner;

  if (partial != NULL)
    set_answer (self, partial);
  self->fraction = fraction;
  emit (self, STATUS_CHANGED);
}

static void
on_answered (gpointer owner, gpointer request, gpointer answer, const GError *error)
{
  PdPipeline *self = owner;

  replace_error (&self->error, error);
  if (answer != NULL)
    set_answer (self, answer);
  if (answer != NULL && self->simulates_next)
    start_simulation (self, FALSE);
  emit (self, STATUS_CHANGED);
}

static void
solve (PdPipeline *self)
{
  self->current = self->stopped = self->simulates_next = FALSE;
  self->fraction = -1;

  /* The answer may come from the cache, and a view that was stopped must still start again. */
  if (self->scene.prepared == NULL)
    clear_prepared (self);
  pd_runner_abandon (self->simulator);
  pd_runner_submit (self->solver, pd_solve_request_new (self->document, self->topic, self->cache));
}

static void
on_prepared (gpointer owner, gpointer request, gpointer prepared, const GError *error)
{
  PdPipeline *self = owner;

  replace_error (&self->view_error, error);
  if (prepared != NULL) {
    self->scene.prepared = pd_prepared_ref (prepared);
    update_figure (self);
  } else {
    pd_runner_abandon (self->builder);
    set_figure (self, NULL);
  }
  emit (self, STATUS_CHANGED);
}

static void
on_built (gpointer owner, gpointer request, gpointer figure, const GError *error)
{
  PdPipeline *self = owner;
  const PdScene *scene = ((PdFigure *) figure)->source;

  self->figure_is_current = scene->prepared == self->scene.prepared;
  set_figure (self, figure);
}

static const PdRunnerClass answer_class = {
  .mode = PD_RUNNER_SUPERSEDE,
  .run = pd_answer_job,
  .free_request = pd_job_request_free,
  .free_result = (GDestroyNotify) pd_answer_unref,
  .ref_result = (GBoxedCopyFunc) pd_answer_ref,
  .progress = on_progress,
  .done = on_answered,
};

static const PdRunnerClass preparer_class = {
  .mode = PD_RUNNER_SUPERSEDE,
  .run = pd_prepare_job,
  .free_request = (GDestroyNotify) pd_scene_free,
  .free_result = (GDestroyNotify) pd_prepared_unref,
  .progress = on_progress,
  .done = on_prepared,
};

/* A running build is allowed to finish. If each request cancelled it, a drag or a simulation would
 * show nothing until it ended. */
static const PdRunnerClass builder_class = {
  .mode = PD_RUNNER_LATEST,
  .run = pd_build_job,
  .free_request = pd_job_request_free,
  .free_result = (GDestroyNotify) pd_figure_unref,
  .done = on_built,
};

static void
on_document_changed (PdPipeline *self)
{
  g_autoptr (PdDocument) old = self->document;

  self->document = pd_document_ref (pd_store_get_document (self->store));
  if (old == NULL) {
    solve (self);
    return;
  }

  if (pd_document_differs (old, self->document, self->topic, PD_AFFECTS_ANSWER)) {
    if (!pd_pipeline_get_view (self)->edits_in_place)
      pd_view_state_rewind (&self->scene.state);
    g_hash_table_remove_all (self->steps);
    emit_scene_change (self, VIEW_CHANGED);
    solve (self);
  } else if (self->current &&
             pd_document_differs (old, self->document, self->topic, PD_AFFECTS_ANY)) {
    if (pd_document_differs (old, self->document, self->topic, PD_AFFECTS_SIMULATION))
      pd_runner_abandon (self->simulator);
    replace_error (&self->error, NULL);
    set_answer (self, self->scene.answer);
  } else if (g_error_matches (self->error, PD_ERROR, PD_ERROR_INVALID) &&
             pd_document_differs (old, self->document, self->topic, PD_AFFECTS_WORDS)) {
    /* The error may use the old words. */
    solve (self);
  }

  emit (self, STATUS_CHANGED);
}

static void
pd_pipeline_dispose (GObject *object)
{
  PdPipeline *self = PD_PIPELINE (object);

  if (self->store != NULL)
    g_signal_handlers_disconnect_by_data (self->store, self);

  g_clear_object (&self->store);
  g_clear_pointer (&self->solver, pd_runner_close);
  g_clear_pointer (&self->simulator, pd_runner_close);
  g_clear_pointer (&self->preparer, pd_runner_close);
  g_clear_pointer (&self->builder, pd_runner_close);
  g_clear_pointer (&self->document, pd_document_unref);
  g_clear_pointer (&self->cache, pd_answer_cache_unref);
  g_clear_pointer (&self->scene.answer, pd_answer_unref);
  g_clear_pointer (&self->scene.prepared, pd_prepared_unref);
  g_clear_pointer (&self->requested.answer, pd_answer_unref);
  g_clear_pointer (&self->figure, pd_figure_unref);
  g_clear_pointer (&self->steps, g_hash_table_unref);
  g_clear_error (&self->error);
  g_clear_error (&self->view_error);

  G_OBJECT_CLASS (pd_pipeline_parent_class)->dispose (object);
}

static void
pd_pipeline_class_init (PdPipelineClass *klass)
{
  static const char *const names[N_SIGNALS] = { "answer-changed", "figure-changed", "view-changed",
                                                "status-changed" };

  G_OBJECT_CLASS (klass)->dispose = pd_pipeline_dispose;
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], PD_TYPE_PIPELINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
pd_pipeline_init (PdPipeline *self)
{
  self->scene.state = pd_view_state_initial ();
  self->cache = pd_answer_cache_new ();
  self->steps = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->solver = pd_runner_new (&answer_class, self);
  self->simulator = pd_runner_new (&answer_class, self);
  self->preparer = pd_runner_new (&preparer_class, self);
  self->builder = pd_runner_new (&builder_class, self);
}

PdPipeline *
pd_pipeline_new (PdStore *store, PdTopic topic)
{
  PdPipeline *self = g_object_new (PD_TYPE_PIPELINE, NULL);

  self->store = g_object_ref (store);
  self->topic = topic;
  g_signal_connect_swapped (store, "changed", G_CALLBACK (on_document_changed), self);
  on_document_changed (self);
  return self;
}

PdStore *
pd_pipeline_get_store (PdPipeline *self)
{
  return self->store;
}

PdTopic
pd_pipeline_get_topic (PdPipeline *self)
{
  return self->topic;
}

const PdView *
pd_pipeline_get_view (PdPipeline *self)
{
  return self->scene.answer != NULL ? pd_views_choose (self->scene.answer, &self->scene.state)
                                    : pd_views_find (self->topic, &self->scene.state);
}

PdStatus
pd_pipeline_get_status (PdPipeline *self)
{
  return (PdStatus){
    .solving = pd_runner_is_busy (self->solver) || pd_runner_is_busy (self->preparer),
    .simulating = pd_runner_is_busy (self->simulator),
    .stopped = self->stopped,
    .current = self->current,
    .fraction = self->fraction,
    .error = self->error,
    .view_error = self->view_error != NULL ? self->view_error->message : NULL,
  };
}

const PdScene *
pd_pipeline_get_scene (PdPipeline *self)
{
  return &self->scene;
}

PdFigure *
pd_pipeline_get_figure (PdPipeline *self)
{
  return self->figure;
}

/* An unset step usually means the last, but a figure that asks a question sets its own. */
gint64
pd_pipeline_get_step (PdPipeline *self)
{
  gboolean asks = self->figure != NULL && self->figure->question != NULL;

  return self->scene.state.step == PD_UNSET && asks ? self->figure->step : self->scene.state.step;
}

gboolean
pd_pipeline_hides_answer (PdPipeline *self)
{
  return pd_views_hide_answer (self->scene.answer, &self->scene.state);
}

void
pd_pipeline_set_state (PdPipeline *self, const PdViewState *state)
{
  self->scene.state = *state;
  emit_scene_change (self, VIEW_CHANGED);
  update_figure (self);
}

void
pd_pipeline_show_slide (PdPipeline *self, const PdSlide *slide)
{
  gboolean wanted = slide->simulated && pd_topic_can_simulate (self->topic);
  gboolean simulated = self->current && (self->scene.answer->simulation != NULL ||
                                         pd_runner_is_busy (self->simulator));

  if (self->stopped || (simulated && !wanted))
    pd_pipeline_retry (self);
  pd_pipeline_clear_stale_answer (self);

  self->simulates_next = wanted && !simulated;
  if (self->simulates_next && self->current)
    start_simulation (self, FALSE);
  pd_pipeline_set_state (self, &slide->state);
  emit (self, STATUS_CHANGED);
}

void
pd_pipeline_set_view (PdPipeline *self, const char *id)
{
  PdViewState state = self->scene.state;
  const PdView *previous = pd_pipeline_get_view (self);

  g_hash_table_insert (self->steps, (gpointer) previous,
                       g_memdup2 (&state.step, sizeof state.step));
  pd_view_state_set_view (&state, id, NULL);

  const PdView *view = pd_views_find (self->topic, &state);
  const gint64 *step = g_hash_table_lookup (self->steps, view);

  if (step != NULL && view != previous)
    state.step = *step;
  pd_pipeline_set_state (self, &state);
}

void
pd_pipeline_select (PdPipeline *self, gint64 anchor, gint64 item)
{
  self->scene.state.anchor = anchor != item ? anchor : PD_UNSET;
  self->scene.state.selection = item;
  emit_scene_change (self, VIEW_CHANGED);
}

static gboolean
can_edit (PdPipeline *self)
{
  const PdView *view = pd_pipeline_get_view (self);

  if (self->figure_is_current && self->current)
    return TRUE;
  return view->edits_in_place && self->error == NULL && self->figure != NULL &&
         ((const PdScene *) self->figure->source)->prepared->view == view;
}

void
pd_pipeline_edit (PdPipeline *self, PdEditFunc func, gint64 argument)
{
  if (func == NULL || !can_edit (self))
    return;

  PdEdit edit = { pd_document_ref (self->document), self->scene.state };

  func (self->figure, argument, &edit);
  pd_pipeline_set_state (self, &edit.state);
  pd_store_edit (self->store, edit.document, NULL);
  pd_document_unref (edit.document);
}

void
pd_pipeline_set_size (PdPipeline *self, double width, double height, double enlargement,
                      gboolean presented)
{
  self->presented = presented;
  self->enlargement = enlargement;
  self->scene.width = width;
  self->scene.height = height;
  self->scene.area = pd_rect_inset ((PdRect){ 0, 0, width, height },
                                    height < SHORT_HEIGHT ? SHORT_MARGIN : MARGIN);
  update_figure (self);
}

void
pd_pipeline_simulate (PdPipeline *self, gboolean paced)
{
  g_return_if_fail (self->current);

  const PdView *view = pd_pipeline_get_view (self);

  for (const PdViewOption *const *option = view->options; option != NULL && *option != NULL;
       option++) {
    if ((*option)->needs_simulation)
      pd_view_option_set (*option, &self->scene.state, 0);
  }

  start_simulation (self, paced);
  emit_scene_change (self, VIEW_CHANGED);
  emit (self, STATUS_CHANGED);
}

void
pd_pipeline_stop (PdPipeline *self)
{
  /* Dice have no partial answer to wait for, and freeing a gigabyte of counts takes a while. */
  void (*stop) (PdRunner *) =
      self->topic == PD_TOPIC_DICE ? pd_runner_stop_at_once : pd_runner_stop;

  self->stopped |= pd_pipeline_get_status (self).solving;
  stop (self->solver);
  stop (self->preparer);
  pd_runner_stop (self->simulator);
}

void
pd_pipeline_abandon (PdPipeline *self)
{
  pd_runner_abandon (self->solver);
  pd_runner_abandon (self->simulator);
  pd_runner_abandon (self->builder);
  clear_prepared (self);
}

void
pd_pipeline_retry (PdPipeline *self)
{
  replace_error (&self->error, NULL);
  solve (self);
  emit (self, STATUS_CHANGED);
}

void
pd_pipeline_clear_stale_answer (PdPipeline *self)
{
  if (self->current)
    return;

  clear_prepared (self);
  pd_runner_abandon (self->builder);
  g_clear_pointer (&self->scene.answer, pd_answer_unref);
  replace_error (&self->view_error, NULL);
  set_figure (self, NULL);
  emit_scene_change (self, ANSWER_CHANGED);
}
