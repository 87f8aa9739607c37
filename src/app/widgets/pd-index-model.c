#include "pd-index-model.h"

/* A list view makes widgets for some 200 rows at once, which takes several frames' time. So a list
 * grows to that length a part at a time. */
#define ROWS_WITH_WIDGETS 220
#define ROWS_AT_A_TIME 12

struct _PdIndexModel {
  GObject parent_instance;

  guint length;
  guint target_length;
  guint idle;
  GHashTable *live_items; /* From position to item, for as long as anyone holds the item. */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PdIndexModel, pd_index_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static gboolean
is_item (gpointer position, gpointer item, gpointer wanted)
{
  return item == wanted;
}

/* Each item keeps the table alive, since it may outlive the model. */
static void
on_item_finalized (gpointer live_items, GObject *item)
{
  g_hash_table_foreach_remove (live_items, is_item, item);
  g_hash_table_unref (live_items);
}

static gpointer
get_item (GListModel *model, guint position)
{
  PdIndexModel *self = PD_INDEX_MODEL (model);
  GObject *item = g_hash_table_lookup (self->live_items, GUINT_TO_POINTER (position));

  if (position >= self->length)
    return NULL;
  if (item != NULL)
    return g_object_ref (item);

  item = g_object_new (G_TYPE_OBJECT, NULL);
  g_hash_table_insert (self->live_items, GUINT_TO_POINTER (position), item);
  g_object_weak_ref (item, on_item_finalized, g_hash_table_ref (self->live_items));
  return item;
}

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return PD_INDEX_MODEL (model)->length;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item = get_item;
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
}

static void
pd_index_model_finalize (GObject *object)
{
  g_clear_handle_id (&PD_INDEX_MODEL (object)->idle, g_source_remove);
  g_hash_table_unref (PD_INDEX_MODEL (object)->live_items);
  G_OBJECT_CLASS (pd_index_model_parent_class)->finalize (object);
}

static void
pd_index_model_class_init (PdIndexModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pd_index_model_finalize;
}

static void
pd_index_model_init (PdIndexModel *self)
{
  self->live_items = g_hash_table_new (NULL, NULL);
}

static void
grow (gpointer data)
{
  PdIndexModel *self = data;

  self->idle = 0;
  pd_index_model_set_length (self, self->target_length);
}

void
pd_index_model_set_length (PdIndexModel *self, guint length)
{
  guint before = self->length;

  self->target_length = length;
  self->length = before < ROWS_WITH_WIDGETS ? MIN (length, before + ROWS_AT_A_TIME) : length;
  if (self->length < length && self->idle == 0)
    self->idle = g_idle_add_once (grow, self);

  guint kept = MIN (before, self->length);

  if (self->length != before)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, self->length - kept);
}
