#include "pd-workspace.h"

struct _PdWorkspace {
  GObject parent_instance;

  PdStore *store;
  PdPipeline *pipelines[PD_N_TOPICS];
  PdTopic topic;
};

G_DEFINE_FINAL_TYPE (PdWorkspace, pd_workspace, G_TYPE_OBJECT)

enum {
  TOPIC_CHANGED,
  VIEW_CHANGED,
  LOADED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
emit_view_changed (PdWorkspace *self)
{
  g_signal_emit (self, signals[VIEW_CHANGED], 0);
}

static void
pd_workspace_finalize (GObject *object)
{
  PdWorkspace *self = PD_WORKSPACE (object);

  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++)
    g_object_unref (self->pipelines[topic]);
  g_object_unref (self->store);
  G_OBJECT_CLASS (pd_workspace_parent_class)->finalize (object);
}

static void
pd_workspace_class_init (PdWorkspaceClass *klass)
{
  static const char *const names[N_SIGNALS] = { "topic-changed", "view-changed", "loaded" };

  G_OBJECT_CLASS (klass)->finalize = pd_workspace_finalize;
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], PD_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
pd_workspace_init (PdWorkspace *self)
{
}

PdWorkspace *
pd_workspace_new (PdDocument *document)
{
  PdWorkspace *self = g_object_new (PD_TYPE_WORKSPACE, NULL);

  self->store = pd_store_new (document);
  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++) {
    self->pipelines[topic] = pd_pipeline_new (self->store, topic);
    g_signal_connect_object (self->pipelines[topic], "view-changed", G_CALLBACK (emit_view_changed),
                             self, G_CONNECT_SWAPPED);
  }

  return self;
}

PdStore *
pd_workspace_get_store (PdWorkspace *self)
{
  return self->store;
}

PdDocument *
pd_workspace_get_document (PdWorkspace *self)
{
  return pd_store_get_document (self->store);
}

PdPipeline *
pd_workspace_get_pipeline (PdWorkspace *self, PdTopic topic)
{
  return self->pipelines[topic];
}

PdPipeline *
pd_workspace_get_visible_pipeline (PdWorkspace *self)
{
  return self->pipelines[self->topic];
}

PdTopic
pd_workspace_get_topic (PdWorkspace *self)
{
  return self->topic;
}

void
pd_workspace_set_topic (PdWorkspace *self, PdTopic topic)
{
  if (topic == self->topic)
    return;

  self->topic = topic;
  g_signal_emit (self, signals[TOPIC_CHANGED], 0);
  emit_view_changed (self);
}

PdWindowState
pd_workspace_get_state (PdWorkspace *self)
{
  PdWindowState window_state = { self->topic };

  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++)
    window_state.states[topic] = pd_pipeline_get_scene (self->pipelines[topic])->state;
  return window_state;
}

void
pd_workspace_set_state (PdWorkspace *self, const PdWindowState *window_state)
{
  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++)
    pd_pipeline_set_state (self->pipelines[topic], &window_state->states[topic]);
  pd_workspace_set_topic (self, window_state->topic);
}

void
pd_workspace_load (PdWorkspace *self, const PdSaved *saved)
{
  pd_store_reset (self->store, saved->document);
  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++)
    pd_pipeline_clear_stale_answer (self->pipelines[topic]);
  pd_workspace_set_state (self, &saved->window_state);
  g_signal_emit (self, signals[LOADED], 0);
}
