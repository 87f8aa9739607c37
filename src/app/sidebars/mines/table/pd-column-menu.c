#include "pd-column-menu.h"

#include "mines/pd-column-survey.h"
#include "mines/pd-limit-proposal.h"
#include "pd-error.h"
#include "sidebars/mines/pd-list-editor.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

/* A column with more values than this is filtered by typing. */
#define MAX_VALUES 20

/* The widget itself takes no space. */
struct _PdColumnMenu {
  GtkWidget parent_instance;

  GtkWidget *popover;
  PdStore *store;
  PdRunner *editor;
  int column;
  GPtrArray *values;
};

G_DEFINE_FINAL_TYPE (PdColumnMenu, pd_column_menu, GTK_TYPE_WIDGET)

static guint rename_signal;
static guint filter_signal;

static PdProblem *
get_problem (PdColumnMenu *self)
{
  return pd_store_get_problem (self->store, PD_TOPIC_MINES);
}

static void
edit_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdColumnMenu *self = PD_COLUMN_MENU (widget);

  pd_list_editor_start (self->editor, get_problem (self), g_variant_get_uint32 (parameter),
                        self->column);
}

/* The parameter says whether the column holds numbers. */
static void
limit_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdColumnMenu *self = PD_COLUMN_MENU (widget);
  g_autoptr (PdProblem) problem = pd_problem_ref (get_problem (self));

  if (g_variant_get_uint32 (parameter))
    pd_limit_add_total (&problem, self->column);
  else
    pd_limit_add_only_one (&problem, self->column);
  pd_store_set_problem (self->store, problem, NULL);
}

static void
rename_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, rename_signal, 0, PD_COLUMN_MENU (widget)->column);
}

static void
filter_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdColumnMenu *self = PD_COLUMN_MENU (widget);

  g_signal_emit (self, filter_signal, 0, self->column,
                 self->values->pdata[g_variant_get_uint32 (parameter)]);
}

static void
add_edits (PdColumnMenu *self, GMenu *menu, gboolean is_numeric)
{
  g_autoptr (GMenu) sorts = g_menu_new ();
  g_autoptr (GMenu) edits = g_menu_new ();

  pd_menu_append_choice (sorts, is_numeric ? _ ("Smallest First") : _ ("Sort from A to Z"),
                         "column.edit", PD_LIST_SORT_UP);
  pd_menu_append_choice (sorts, is_numeric ? _ ("Largest First") : _ ("Sort from Z to A"),
                         "column.edit", PD_LIST_SORT_DOWN);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (sorts));
  if (self->column == PD_MINE_NAME)
    return;

  pd_menu_append_choice (edits, is_numeric ? _ ("Limit the Total") : _ ("Take Only One of Each"),
                         "column.limit", is_numeric);
  g_menu_append (edits, _ ("Rename Column"), "column.rename");
  if (self->column >= (int) pd_mine_list_schema.n_columns)
    pd_menu_append_choice (edits,
                           pd_mine_column_is_used (get_problem (self), self->column)
                               ? _ ("Remove Column and Its Rules")
                               : _ ("Remove Column"),
                           "column.edit", PD_LIST_REMOVE_COLUMN);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (edits));
}

static void
add_values (PdColumnMenu *self, GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_clear_pointer (&self->values, g_ptr_array_unref);
  self->values = pd_survey_values (get_problem (self), self->column, MAX_VALUES + 1);
  if (self->values->len > MAX_VALUES)
    return;

  for (guint i = 0; i < self->values->len; i++) {
    g_autofree char *value = pd_error_excerpt (self->values->pdata[i]);

    pd_menu_append_choice (section, value, "column.filter", i);
  }

  g_menu_append_section (menu, _ ("Show Only"), G_MENU_MODEL (section));
}

/* An edit, such as Undo, may take the column away. */
static void
close_menu (PdColumnMenu *self)
{
  gtk_popover_popdown (GTK_POPOVER (self->popover));
}

static void
pd_column_menu_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_popover_present (GTK_POPOVER (PD_COLUMN_MENU (widget)->popover));
}

static void
pd_column_menu_dispose (GObject *object)
{
  PdColumnMenu *self = PD_COLUMN_MENU (object);

  g_clear_pointer (&self->popover, gtk_widget_unparent);
  g_clear_pointer (&self->editor, pd_runner_close);
  g_clear_pointer (&self->values, g_ptr_array_unref);
  G_OBJECT_CLASS (pd_column_menu_parent_class)->dispose (object);
}

static void
pd_column_menu_class_init (PdColumnMenuClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pd_column_menu_dispose;
  widget_class->size_allocate = pd_column_menu_size_allocate;
  rename_signal = g_signal_new ("rename", PD_TYPE_COLUMN_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  filter_signal = g_signal_new ("filter", PD_TYPE_COLUMN_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_STRING);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_install_action (widget_class, "column.edit", "u", edit_action);
  gtk_widget_class_install_action (widget_class, "column.limit", "u", limit_action);
  gtk_widget_class_install_action (widget_class, "column.filter", "u", filter_action);
  gtk_widget_class_install_action (widget_class, "column.rename", NULL, rename_action);
}

static void
pd_column_menu_init (PdColumnMenu *self)
{
  self->popover = gtk_popover_menu_new_from_model (NULL);
  gtk_popover_set_has_arrow (GTK_POPOVER (self->popover), FALSE);
  gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
}

void
pd_column_menu_bind (PdColumnMenu *self, PdStore *store)
{
  self->store = store;
  self->editor = pd_list_editor_new (store);
  pd_store_watch (store, G_CALLBACK (close_menu), self);
}

void
pd_column_menu_show (PdColumnMenu *self, int column, gboolean is_numeric, GtkWidget *head)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  graphene_rect_t bounds;

  self->column = column;
  add_edits (self, menu, is_numeric);
  if (column >= (int) pd_mine_list_schema.n_columns)
    add_values (self, menu);

  if (gtk_widget_compute_bounds (head, GTK_WIDGET (self), &bounds))
    gtk_popover_set_pointing_to (GTK_POPOVER (self->popover),
                                 &(GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y,
                                                  (int) bounds.size.width,
                                                  (int) bounds.size.height });
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->popover), G_MENU_MODEL (menu));
  gtk_popover_popup (GTK_POPOVER (self->popover));
}
