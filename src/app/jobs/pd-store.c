#include "pd-store.h"

#include "pd-history.h"

#define MAX_UNDO_BYTES ((gsize) 128 << 20)

struct _PdStore {
  GObject parent_instance;

  PdHistory *history;
};

G_DEFINE_FINAL_TYPE (PdStore, pd_store, G_TYPE_OBJECT)

static guint changed_signal;

static void
pd_store_finalize (GObject *object)
{
  pd_history_free (PD_STORE (object)->history);
  G_OBJECT_CLASS (pd_store_parent_class)->finalize (object);
}

static void
pd_store_class_init (PdStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pd_store_finalize;
  changed_signal = g_signal_new ("changed", PD_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
pd_store_init (PdStore *self)
{
}

PdStore *
pd_store_new (PdDocument *document)
{
  PdStore *self = g_object_new (PD_TYPE_STORE, NULL);

  pd_store_reset (self, document);
  return self;
}

void
pd_store_watch (PdStore *self, GCallback func, gpointer object)
{
  g_signal_connect_object (self, "changed", func, object, G_CONNECT_SWAPPED);
  ((void (*) (gpointer)) func) (object);
}

PdDocument *
pd_store_get_document (PdStore *self)
{
  return pd_history_get_document (self->history);
}

PdProblem *
pd_store_get_problem (PdStore *self, PdTopic topic)
{
  return pd_document_get_problem (pd_store_get_document (self), topic);
}

PdProblem *
pd_store_ref_problem (PdStore *self, PdTopic topic)
{
  return pd_problem_ref (pd_store_get_problem (self, topic));
}

PdTable *
pd_store_get_table (PdStore *self, const PdTableSchema *schema)
{
  return pd_document_get_table (pd_store_get_document (self), schema);
}

void
pd_store_edit (PdStore *self, PdDocument *document, gconstpointer gesture)
{
  if (pd_history_push (self->history, document, gesture))
    g_signal_emit (self, changed_signal, 0);
}

void
pd_store_set_problem (PdStore *self, PdProblem *problem, gconstpointer gesture)
{
  g_autoptr (PdDocument) document = pd_document_ref (pd_store_get_document (self));

  pd_document_set_problem (&document, problem);
  pd_store_edit (self, document, gesture);
}

void
pd_store_set_field (PdStore *self, PdTopic topic, guint field, const char *text,
                    gconstpointer gesture)
{
  g_autoptr (PdDocument) document = pd_document_ref (pd_store_get_document (self));

  pd_document_set_field (&document, topic, field, text);
  pd_store_edit (self, document, gesture);
}

void
pd_store_take_table (PdStore *self, PdTable *table, gconstpointer gesture)
{
  g_autoptr (PdDocument) document = pd_document_ref (pd_store_get_document (self));

  pd_document_take_table (&document, table);
  pd_store_edit (self, document, gesture);
}

void
pd_store_set_cell (PdStore *self, const PdTableSchema *schema, guint row, guint column,
                   const char *text, gconstpointer gesture)
{
  pd_store_take_table (self, pd_table_set (pd_store_get_table (self, schema), row, column, text),
                       gesture);
}

void
pd_store_end_gesture (PdStore *self)
{
  pd_history_end_gesture (self->history);
}

void
pd_store_reset (PdStore *self, PdDocument *document)
{
  g_autoptr (PdHistory) old = self->history;

  self->history = pd_history_new (document, MAX_UNDO_BYTES);
  if (old != NULL)
    g_signal_emit (self, changed_signal, 0);
}

gboolean
pd_store_can_undo (PdStore *self)
{
  return pd_history_can_undo (self->history);
}

gboolean
pd_store_can_redo (PdStore *self)
{
  return pd_history_can_redo (self->history);
}

void
pd_store_undo (PdStore *self)
{
  pd_history_undo (self->history);
  g_signal_emit (self, changed_signal, 0);
}

void
pd_store_redo (PdStore *self)
{
  pd_history_redo (self->history);
  g_signal_emit (self, changed_signal, 0);
}
