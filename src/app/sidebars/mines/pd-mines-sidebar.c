#include "pd-mines-sidebar.h"

#include "limits/pd-kind-chooser.h"
#include "limits/pd-limit-editor.h"
#include "mines/pd-limit-list.h"
#include "mines/pd-mines-kind.h"
#include "mines/pd-mines-views.h"
#include "pd-error.h"
#include "pd-import-footer.h"
#include "pd-list-editor.h"
#include "pd-mine-card.h"
#include "pd-mine-finder.h"
#include "pd-row-commands.h"
#include "pd-short-list.h"
#include "sidebars/pd-field-row.h"
#include "sidebars/pd-section.h"
#include "table/pd-mine-table.h"
#include "widgets/pd-scrolled-layout.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

#define MAX_LIMITS_ABOVE_LIST 2

struct _PdMinesSidebar {
  GtkBox parent_instance;

  PdKindChooser *kind;
  PdLimitEditor *limits;
  GtkWidget *titles;
  PdFieldRow *gold_title;
  PdFieldRow *workers_title;
  GtkLabel *list_title;
  GtkWidget *all_columns;
  GtkWidget *add;
  GtkWidget *menu;
  PdShortList *list;
  PdMineFinder *finder;
  PdMineCard *card;
  GtkWidget *to_mistake;
  PdImportFooter *notes;

  PdPipeline *pipeline;
  PdMineTable *table; /* It is in the pane, and takes the place of the list while it is shown. */
  PdRunner *editor;
  guint selected;
  gint64 chart_item; /* The chart's selection, as last seen. */
};

G_DEFINE_FINAL_TYPE (PdMinesSidebar, pd_mines_sidebar, GTK_TYPE_BOX)

static PdTable *
get_list (PdMinesSidebar *self)
{
  return pd_store_get_table (pd_pipeline_get_store (self->pipeline), &pd_mine_list_schema);
}

static PdProblem *
get_problem (PdMinesSidebar *self)
{
  return pd_store_get_problem (pd_pipeline_get_store (self->pipeline), PD_TOPIC_MINES);
}

static gboolean
shows_table (PdMinesSidebar *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->table));
}

static gboolean
has_selection (PdMinesSidebar *self)
{
  return self->selected < pd_table_get_n_rows (get_list (self));
}

static gboolean
has_extra_columns (PdMinesSidebar *self)
{
  return pd_table_get_n_columns (get_list (self)) > pd_mine_list_schema.n_columns;
}

/* Many limits need the whole sidebar. The list is then seen only as the table. */
static gboolean
has_short_list (PdMinesSidebar *self)
{
  return pd_limit_list_count (get_problem (self)) <= MAX_LIMITS_ABOVE_LIST ||
         !has_extra_columns (self);
}

static void
sync_with_document (PdMinesSidebar *self)
{
  gboolean has_room = pd_table_get_n_rows (get_list (self)) < PD_MAX_MINES;
  gboolean shows_list = has_short_list (self) && !shows_table (self);

  gtk_label_set_text (self->list_title,
                      pd_mines_are_items (get_problem (self)) ? _ ("Items") : _ ("Mines"));
  gtk_button_set_label (GTK_BUTTON (self->all_columns),
                        has_short_list (self) ? _ ("All Columns") : _ ("Show the List"));
  gtk_widget_set_visible (GTK_WIDGET (self->list), shows_list);
  gtk_widget_set_visible (self->add, shows_list);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "mine.add", has_room);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "mine.duplicate", has_room);
}

/* Returns: the position of the mine that keeps the problem from being solved, or −1 */
static gssize
find_mistake (PdMinesSidebar *self)
{
  const GError *error = pd_pipeline_get_status (self->pipeline).error;

  return error != NULL ? pd_error_get_position (error) : -1;
}

/* There must be a mistake. */
static gboolean
is_mistake_only_in_table (PdMinesSidebar *self)
{
  int column = pd_error_get_column (pd_pipeline_get_status (self->pipeline).error);

  return !has_short_list (self) || (column >= (int) pd_mine_list_schema.n_columns &&
                                    column != pd_mines_kind_find_column (get_problem (self)));
}

/* There is room for only one of the two. Hide one only after moving the focus from it, or GTK would
 * move the focus elsewhere. */
static void
update_buttons (PdMinesSidebar *self)
{
  gssize position = find_mistake (self);
  gboolean is_out_of_sight =
      position >= 0 &&
      (position != self->selected || (is_mistake_only_in_table (self) && !shows_table (self)));

  gtk_widget_set_visible (self->to_mistake, is_out_of_sight);
  gtk_widget_set_visible (self->all_columns,
                          (has_extra_columns (self) || shows_table (self)) && !is_out_of_sight);
}

static void
select_mine (PdMinesSidebar *self, guint position)
{
  self->selected = position;
  pd_mine_card_set_position (self->card, position);
  pd_short_list_select (self->list, position);
}

static void
unselect (PdMinesSidebar *self)
{
  select_mine (self, GTK_INVALID_LIST_POSITION);
}

static void
reveal_mine (PdMinesSidebar *self, guint position)
{
  select_mine (self, position);
  if (!has_selection (self))
    return;

  pd_mine_table_reveal (self->table, position, PD_NO_COLUMN);
  pd_short_list_scroll_to (self->list, position);
}

static void
focus_selected (PdMinesSidebar *self)
{
  if (!has_selection (self))
    return;

  if (shows_table (self))
    pd_mine_table_focus_cell (self->table);
  else if (has_short_list (self))
    pd_short_list_focus_selected (self->list);
}

static void
on_to_mistake_clicked (PdMinesSidebar *self)
{
  gssize position = find_mistake (self);

  if (position >= 0 && (gsize) position < pd_table_get_n_rows (get_list (self))) {
    if (is_mistake_only_in_table (self))
      gtk_widget_set_visible (GTK_WIDGET (self->table), TRUE);
    pd_mine_table_reveal (self->table, position,
                          pd_error_get_column (pd_pipeline_get_status (self->pipeline).error));
    reveal_mine (self, position);
    focus_selected (self);
  }
}

/* A mine that is picked in Plans opens its card. The focus stays on the chart. */
static void
sync_with_chart (PdMinesSidebar *self)
{
  gint64 item = pd_pipeline_get_scene (self->pipeline)->state.selection;
  gsize mine;

  if (item == self->chart_item)
    return;

  self->chart_item = item;
  if (pd_pipeline_get_status (self->pipeline).current &&
      pd_plans_view_find_mine (pd_pipeline_get_figure (self->pipeline), item, &mine) &&
      mine < pd_table_get_n_rows (get_list (self)))
    reveal_mine (self, mine);
}

/* Replaces the mines with @list, taking ownership of it, and selects the mine at @position. */
static void
edit (PdMinesSidebar *self, PdTable *list, guint position, gboolean focus_row)
{
  /* The Plans view is about to show another mine in its selected row. */
  if (pd_pipeline_get_view (self->pipeline) == &pd_plans_view)
    pd_pipeline_select (self->pipeline, PD_UNSET, PD_UNSET);

  focus_row |=
      (position != self->selected && gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL);
  pd_store_take_table (pd_pipeline_get_store (self->pipeline), list, NULL);
  reveal_mine (self, position);
  if (focus_row)
    focus_selected (self);
}

static void
add_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdMinesSidebar *self = PD_MINES_SIDEBAR (widget);
  guint position = pd_table_get_n_rows (get_list (self));

  edit (self, pd_row_command_append (get_problem (self)), position, TRUE);
  pd_mine_table_reveal (self->table, position, PD_MINE_NAME);
}

static void
on_add_row (PdMinesSidebar *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "mine.add", NULL);
}

static void
on_row_selected (PdMinesSidebar *self, guint position)
{
  if (position != self->selected)
    select_mine (self, position);
}

static void
select_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  on_row_selected (PD_MINES_SIDEBAR (widget), g_variant_get_uint32 (parameter));
}

static void
unselect_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  unselect (PD_MINES_SIDEBAR (widget));
}

/* The parameter is a column to go to, or PD_NO_COLUMN. */
static void
table_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdMinesSidebar *self = PD_MINES_SIDEBAR (widget);

  gtk_widget_set_visible (GTK_WIDGET (self->table), TRUE);
  pd_mine_table_reveal (self->table, has_selection (self) ? self->selected : 0,
                        g_variant_get_int32 (parameter));
  pd_mine_table_focus_cell (self->table);
}

static void
on_table_toggled (PdMinesSidebar *self)
{
  sync_with_document (self);
  gtk_widget_set_visible (GTK_WIDGET (self->finder), FALSE);
  pd_mine_card_show_details (self->card, !shows_table (self));
  reveal_mine (self, self->selected);
}

static void
command_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdMinesSidebar *self = PD_MINES_SIDEBAR (widget);
  guint position = self->selected;
  PdTable *list = pd_row_command_apply (name, get_list (self), &position);

  if (list != NULL)
    edit (self, list, position, FALSE);
}

static void
must_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdMinesSidebar *self = PD_MINES_SIDEBAR (widget);
  const char *must = pd_must_to_cell (g_variant_get_int32 (parameter));

  if (has_selection (self))
    edit (self, pd_table_set (get_list (self), self->selected, PD_MINE_MUST, must), self->selected,
          FALSE);
}

static void
list_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdMinesSidebar *self = PD_MINES_SIDEBAR (widget);

  if (parameter == NULL) {
    pd_list_editor_start (self->editor, get_problem (self), PD_LIST_CLEAR_MUSTS, 0);
  } else {
    unselect (self);
    pd_list_editor_start (self->editor, get_problem (self), PD_LIST_SORT,
                          g_variant_get_int32 (parameter));
  }
}

static void
rename_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWidget *titles = PD_MINES_SIDEBAR (widget)->titles;

  gtk_widget_set_visible (titles, !gtk_widget_get_visible (titles));
  gtk_widget_child_focus (titles, GTK_DIR_TAB_FORWARD);
}

void
pd_mines_sidebar_hide_notes (PdMinesSidebar *self)
{
  pd_import_footer_show (self->notes, NULL);
}

static void
pd_mines_sidebar_dispose (GObject *object)
{
  PdMinesSidebar *self = PD_MINES_SIDEBAR (object);

  g_clear_pointer (&self->editor, pd_runner_close);
  G_OBJECT_CLASS (pd_mines_sidebar_parent_class)->dispose (object);
  g_clear_object (&self->table);
  g_clear_object (&self->pipeline);
}

static void
pd_mines_sidebar_class_init (PdMinesSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pd_mines_sidebar_dispose;
  g_type_ensure (PD_TYPE_FIELD_ROW);
  g_type_ensure (PD_TYPE_IMPORT_FOOTER);
  g_type_ensure (PD_TYPE_KIND_CHOOSER);
  g_type_ensure (PD_TYPE_LIMIT_EDITOR);
  g_type_ensure (PD_TYPE_MINE_CARD);
  g_type_ensure (PD_TYPE_MINE_FINDER);
  g_type_ensure (PD_TYPE_SCROLLED_LAYOUT);
  g_type_ensure (PD_TYPE_SECTION);
  g_type_ensure (PD_TYPE_SHORT_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/mines-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, PdMinesSidebar, kind);
  gtk_widget_class_bind_template_child (widget_class, PdMinesSidebar, limits);
  gtk_widget_class_bind_template_child (widget_class, PdMinesSidebar, all_columns);
  gtk_widget_class_bind_template_child (widget_class, PdMinesSidebar, add);
  gtk_widget_class_bind_template_child (widget_class, PdMinesSidebar, titles);
  gtk_widget_class_bind_template_child (widget_class, PdMinesSidebar, gold_title);
  gtk_widget_class_bind_template_child (widget_class, PdMinesSidebar, workers_title);
  gtk_widget_class_bind_template_child (widget_class, PdMinesSidebar, list_title);
  gtk_widget_class_bind_template_child (widget_class, PdMinesSidebar, menu);
  gtk_widget_class_bind_template_child (widget_class, PdMinesSidebar, card);
  gtk_widget_class_bind_template_child (widget_class, PdMinesSidebar, finder);
  gtk_widget_class_bind_template_child (widget_class, PdMinesSidebar, list);
  gtk_widget_class_bind_template_child (widget_class, PdMinesSidebar, to_mistake);
  gtk_widget_class_bind_template_child (widget_class, PdMinesSidebar, notes);
  gtk_widget_class_bind_template_callback (widget_class, update_buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_to_mistake_clicked);
  gtk_widget_class_bind_template_callback (widget_class, reveal_mine);
  gtk_widget_class_bind_template_callback (widget_class, focus_selected);

  gtk_widget_class_install_action (widget_class, "mine.add", NULL, add_action);
  gtk_widget_class_install_action (widget_class, "mine.select", "u", select_action);
  gtk_widget_class_install_action (widget_class, "mine.unselect", NULL, unselect_action);
  gtk_widget_class_install_action (widget_class, "mine.must", "i", must_action);
  gtk_widget_class_install_action (widget_class, "mine.sort", "i", list_action);
  gtk_widget_class_install_action (widget_class, "mine.clear-musts", NULL, list_action);
  gtk_widget_class_install_action (widget_class, "mine.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "mine.table", "i", table_action);
  pd_row_commands_install (widget_class, command_action);
}

static void
pd_mines_sidebar_init (PdMinesSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->selected = GTK_INVALID_LIST_POSITION;
  self->chart_item = PD_UNSET;
  pd_set_accessible_name (self->menu, _ ("List Menu"));
}

static void
make_table (PdMinesSidebar *self)
{
  self->table = g_object_ref_sink (pd_mine_table_new (self->pipeline));
  g_object_bind_property (self->table, "visible", self->all_columns, "active",
                          G_BINDING_BIDIRECTIONAL);
  g_signal_connect_object (self->table, "notify::visible", G_CALLBACK (on_table_toggled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->table, "row-selected", G_CALLBACK (on_row_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->table, "add-row", G_CALLBACK (on_add_row), self,
                           G_CONNECT_SWAPPED);
  pd_row_commands_forward_keys (GTK_WIDGET (self->table), GTK_WIDGET (self));
}

GtkWidget *
pd_mines_sidebar_new (PdPipeline *pipeline)
{
  PdMinesSidebar *self = g_object_new (PD_TYPE_MINES_SIDEBAR, NULL);
  PdStore *store = pd_pipeline_get_store (pipeline);

  self->pipeline = g_object_ref (pipeline);
  self->editor = pd_list_editor_new (store);
  make_table (self);
  pd_kind_chooser_bind (self->kind, store);
  pd_limit_editor_bind (self->limits, pipeline);
  pd_bind_field_rows (self->titles, store, PD_TOPIC_MINES);
  pd_field_row_set_title (self->gold_title, _ ("Call the gold"));
  pd_field_row_set_title (self->workers_title, _ ("Call the workers"));
  pd_mine_card_bind (self->card, pipeline);
  pd_mine_finder_bind (self->finder, store);
  pd_short_list_bind (self->list, pipeline);
  g_signal_connect_object (pipeline, "status-changed", G_CALLBACK (update_buttons), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pipeline, "view-changed", G_CALLBACK (sync_with_chart), self,
                           G_CONNECT_SWAPPED);
  pd_store_watch (store, G_CALLBACK (sync_with_document), self);
  return GTK_WIDGET (self);
}

void
pd_mines_sidebar_reset (PdMinesSidebar *self, GStrv notes)
{
  unselect (self);
  pd_limit_editor_reset (self->limits);
  pd_mine_table_reset (self->table);
  pd_import_footer_show (self->notes, notes);
}

void
pd_mines_sidebar_find (PdMinesSidebar *self)
{
  if (!has_short_list (self))
    gtk_widget_set_visible (GTK_WIDGET (self->table), TRUE);

  if (shows_table (self))
    pd_mine_table_focus_filter (self->table);
  else
    pd_mine_finder_open (self->finder);
}

GtkWidget *
pd_mines_sidebar_get_table (PdMinesSidebar *self)
{
  return GTK_WIDGET (self->table);
}
