#include "pd-short-list.h"

#include "compat/pd-compat.h"
#include "mines/pd-mine-list.h"
#include "mines/pd-mines-kind.h"
#include "pd-mine-row.h"
#include "sidebars/pd-table-header.h"
#include "widgets/pd-index-model.h"
#include "widgets/pd-split-view.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

struct _PdShortList {
  GtkBox parent_instance;

  GtkBox *header;
  GtkWidget *extra_title; /* Of the column that the kind of problem uses, if any. */
  GtkListView *list;
  PdIndexModel *index_model;

  PdPipeline *pipeline;
  gboolean has_items; /* The rows are called items, and not mines. */
  guint selected;
  gboolean wants_focus; /* Focus the selected row once it has a widget. */
  guint focus_idle;
};

G_DEFINE_FINAL_TYPE (PdShortList, pd_short_list, GTK_TYPE_BOX)

static guint selection_shown_signal;

static PdProblem *
get_problem (PdShortList *self)
{
  return pd_store_get_problem (pd_pipeline_get_store (self->pipeline), PD_TOPIC_MINES);
}

static void
name_row (PdShortList *self, PdRowEditor *row)
{
  g_autofree char *name =
      pd_mine_dup_default_name (get_problem (self), pd_row_editor_get_row (row));

  gtk_entry_set_placeholder_text (pd_row_editor_get_entry (row, PD_MINE_NAME), name);
  pd_row_editor_set_noun (row, self->has_items ? _ ("item") : _ (pd_mine_list_schema.row_noun));
}

static void
show_titles (PdShortList *self)
{
  gboolean has_items = pd_mines_are_items (get_problem (self));

  pd_set_accessible_name (self->list, "%s", has_items ? _ ("Items") : _ ("Mines"));
  for (int column = PD_MINE_GOLD; column <= PD_MINE_NEED; column++) {
    pd_table_header_set_title (self->header, column,
                               pd_mine_column_get_title (get_problem (self), column));
    gtk_widget_set_visible (GTK_WIDGET (pd_table_header_get_label (self->header, column)),
                            !pd_mine_column_is_absent (get_problem (self), column));
  }

  if (self->has_items == has_items)
    return;

  self->has_items = has_items;
  for (GtkWidget *item = gtk_widget_get_first_child (GTK_WIDGET (self->list)); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    name_row (self, PD_ROW_EDITOR (gtk_widget_get_first_child (item)));
}

static void
show_extra_title (PdShortList *self, const PdTable *list)
{
  int column = pd_mines_kind_find_column (get_problem (self));

  gtk_widget_set_visible (self->extra_title, column != PD_NO_COLUMN);
  if (column == PD_NO_COLUMN)
    return;

  pd_table_header_set_title (self->header, pd_mine_list_schema.n_columns,
                             pd_table_get_title (list, column));
  pd_table_header_fit_column (self->extra_title, list, column, GTK_WIDGET (self));
}

static void
sync_with_document (PdShortList *self)
{
  const PdTable *list = pd_problem_get_table (get_problem (self), &pd_mine_list_schema);

  show_titles (self);
  show_extra_title (self, list);

  int extra_width = pd_table_header_fit (self->header, list, GTK_WIDGET (self));

  pd_split_view_request_extra_width (GTK_WIDGET (self),
                                     gtk_widget_get_visible (GTK_WIDGET (self)) ? extra_width : 0);
  pd_index_model_set_length (self->index_model, pd_table_get_n_rows (list));
}

/* Marks the selected row, and gives it the focus if that is wanted. */
static void
show_selection (gpointer data)
{
  PdShortList *self = data;

  self->focus_idle = 0;
  for (GtkWidget *item = gtk_widget_get_first_child (GTK_WIDGET (self->list)); item != NULL;
       item = gtk_widget_get_next_sibling (item)) {
    PdRowEditor *row = PD_ROW_EDITOR (gtk_widget_get_first_child (item));
    gboolean is_selected = pd_row_editor_get_row (row) == self->selected &&
                           self->selected != GTK_INVALID_LIST_POSITION;

    pd_set_css_class (item, "selected-mine", is_selected);
    if (is_selected && self->wants_focus) {
      self->wants_focus = FALSE;
      pd_row_editor_focus_entry (row);
    }
  }

  g_signal_emit (self, selection_shown_signal, 0);
}

static void
queue_show_selection (PdShortList *self)
{
  if (self->focus_idle == 0)
    self->focus_idle = g_idle_add_once (show_selection, self);
}

static void
on_removed (GtkWidget *self)
{
  gtk_widget_activate_action (self, "mine.unselect", NULL);
}

static void
on_setup (PdShortList *self, GtkListItem *item)
{
  PdRowEditor *row = pd_mine_row_new (self->pipeline, self->header);

  g_signal_connect_object (row, "removed", G_CALLBACK (on_removed), self, G_CONNECT_SWAPPED);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_selectable (item, FALSE);
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static void
on_bind (PdShortList *self, GtkListItem *item)
{
  PdRowEditor *row = PD_ROW_EDITOR (gtk_list_item_get_child (item));
  guint position = gtk_list_item_get_position (item);

  /* Tab goes from entry to entry, with no stop at the row around them. */
  gtk_widget_set_focusable (gtk_widget_get_parent (GTK_WIDGET (row)), FALSE);
  pd_mine_row_set_position (row, self->pipeline, position);
  name_row (self, row);
  queue_show_selection (self);
}

static void
on_unbind (PdShortList *self, GtkListItem *item)
{
  pd_row_editor_set_row (PD_ROW_EDITOR (gtk_list_item_get_child (item)), GTK_INVALID_LIST_POSITION);
}

static void
pd_short_list_dispose (GObject *object)
{
  PdShortList *self = PD_SHORT_LIST (object);

  G_OBJECT_CLASS (pd_short_list_parent_class)->dispose (object);
  g_clear_handle_id (&self->focus_idle, g_source_remove);
  g_clear_object (&self->pipeline);
}

static void
pd_short_list_class_init (PdShortListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pd_short_list_dispose;
  selection_shown_signal = g_signal_new ("selection-shown", PD_TYPE_SHORT_LIST, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (PD_TYPE_INDEX_MODEL);
  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/short-list.ui");
  gtk_widget_class_bind_template_child (widget_class, PdShortList, header);
  gtk_widget_class_bind_template_child (widget_class, PdShortList, list);
  gtk_widget_class_bind_template_child (widget_class, PdShortList, index_model);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
pd_short_list_init (PdShortList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->selected = GTK_INVALID_LIST_POSITION;
  pd_table_header_fill (self->header, &pd_mine_list_schema);
  self->extra_title = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "max-width-chars", 1, NULL);
  gtk_box_append (self->header, self->extra_title);
}

void
pd_short_list_bind (PdShortList *self, PdPipeline *pipeline)
{
  self->pipeline = g_object_ref (pipeline);
  g_signal_connect (self, "map", G_CALLBACK (sync_with_document), NULL);
  g_signal_connect (self, "notify::visible", G_CALLBACK (sync_with_document), NULL);
  pd_store_watch (pd_pipeline_get_store (pipeline), G_CALLBACK (sync_with_document), self);
}

void
pd_short_list_select (PdShortList *self, guint position)
{
  self->selected = position;
  queue_show_selection (self);
}

void
pd_short_list_scroll_to (PdShortList *self, guint position)
{
  pd_list_view_scroll_to (self->list, position);
}

void
pd_short_list_focus_selected (PdShortList *self)
{
  self->wants_focus = TRUE;
  queue_show_selection (self);
}
