/* A GtkColumnView cannot have controls in its header, so this is a list under a row of its own. */

#include "pd-sheet-view.h"

#include "pd-rule-roles.h"
#include "pd-sheet-row.h"
#include "widgets/pd-index-model.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *box;
  GtkLabel *name;
  GtkCheckButton *fill;
  GtkDropDown *role;
} Head;

struct _PdSheetView {
  GtkBox parent_instance;

  GtkScrolledWindow *columns;
  GtkBox *header;
  GtkWidget *number_space;
  GtkLabel *section;
  GtkWidget *list;
  PdIndexModel *index_model;
  GtkScrollbar *scrollbar;
  GtkWidget *paging;
  GtkLabel *page_label;

  Head heads[PD_COLUMNS_PER_PAGE];
  PdSheetPage page;
  GPtrArray *bound_items;
  guint last_ticked; /* Its number, or 0. */
  gboolean syncing;
};

G_DEFINE_FINAL_TYPE (PdSheetView, pd_sheet_view, GTK_TYPE_BOX)

static guint role_chosen_signal;
static guint fill_toggled_signal;
static guint rows_ticked_signal;

/* In the order of "role-chosen". */
static const struct {
  const char *title;
  const char *meaning;
} roles[] = {
  { N_ ("Name"), N_ ("what a row is called") },
  { N_ ("Gold"), N_ ("its value, to get the most of") },
  { N_ ("Workers"), N_ ("its cost, if there is one budget") },
  { N_ ("Must"), N_ ("marks the rows to take") },
  { N_ ("Must Not"), N_ ("marks the rows to leave out") },
  { N_ ("Other"), N_ ("kept, but not used") },
  { N_ ("Limited"), N_ ("a cost with a budget of its own") },
  { N_ ("Only One Of"), N_ ("one row for each word in it") },
  { N_ ("Requires"), N_ ("names the rows that it needs") },
  { N_ ("Copies"), N_ ("how often it may be taken") },
  { N_ ("ID"), N_ ("what Requires may call it") },
};

/* With Shift, the tick also goes to every row since the one that was ticked last. */
static void
on_ticked (PdSheetView *self, guint row, gboolean is_mine)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (GTK_WIDGET (self)));
  GdkDevice *keyboard = seat != NULL ? gdk_seat_get_keyboard (seat) : NULL;
  gboolean is_range = self->last_ticked != 0 && keyboard != NULL &&
                      (gdk_device_get_modifier_state (keyboard) & GDK_SHIFT_MASK) != 0;
  guint line = pd_grid_get_line (self->page.mapping->grid, row);
  guint other = is_range ? self->last_ticked : line;

  self->last_ticked = line;
  g_signal_emit (self, rows_ticked_signal, 0, MIN (line, other), MAX (line, other), is_mine);
}

static void
on_setup (PdSheetView *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (PD_TYPE_SHEET_ROW, NULL);

  g_signal_connect_swapped (row, "ticked", G_CALLBACK (on_ticked), self);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, row);
}

static void
show_item (gpointer item, gpointer data)
{
  PdSheetView *self = data;

  pd_sheet_row_show (PD_SHEET_ROW (gtk_list_item_get_child (item)), &self->page,
                     gtk_list_item_get_position (item));
}

static void
on_bind (PdSheetView *self, GtkListItem *item)
{
  /* The focus goes to the tick, and not to the widget that GTK puts around the row. */
  gtk_widget_set_focusable (gtk_widget_get_parent (gtk_list_item_get_child (item)), FALSE);
  g_ptr_array_add (self->bound_items, item);
  show_item (item, self);
}

static void
on_unbind (PdSheetView *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound_items, item);
}

static void
on_role_selected (PdSheetView *self, GParamSpec *pspec, GtkDropDown *role)
{
  for (guint i = 0; !self->syncing && i < self->page.n_columns; i++) {
    if (self->heads[i].role == role)
      g_signal_emit (self, role_chosen_signal, 0, self->page.first + i,
                     gtk_drop_down_get_selected (role));
  }
}

static void
on_fill_toggled (PdSheetView *self, GtkCheckButton *fill)
{
  for (guint i = 0; !self->syncing && i < self->page.n_columns; i++) {
    if (self->heads[i].fill == fill)
      g_signal_emit (self, fill_toggled_signal, 0, self->page.first + i,
                     gtk_check_button_get_active (fill));
  }
}

static void
set_up_role (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL));
}

static void
bind_role (GtkListItemFactory *factory, GtkListItem *item)
{
  guint role = gtk_list_item_get_position (item);
  g_autofree char *markup =
      g_markup_printf_escaped ("%s  <span size='small' alpha='75%%'>%s</span>",
                               _ (roles[role].title), _ (roles[role].meaning));

  gtk_label_set_markup (GTK_LABEL (gtk_list_item_get_child (item)), markup);
}

static GtkDropDown *
new_role_list (void)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  const char *titles[G_N_ELEMENTS (roles) + 1] = { NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (roles); i++)
    titles[i] = _ (roles[i].title);

  GtkDropDown *list = GTK_DROP_DOWN (gtk_drop_down_new_from_strings (titles));

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_role), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_role), NULL);
  gtk_drop_down_set_list_factory (list, factory);
  return list;
}

static Head
add_head (PdSheetView *self)
{
  Head head = { gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), GTK_LABEL (gtk_label_new (NULL)),
                GTK_CHECK_BUTTON (gtk_check_button_new_with_label (_ ("Fill down"))),
                new_role_list () };
  GtkBox *top = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));

  gtk_widget_add_css_class (head.box, "head");
  gtk_widget_set_hexpand (head.box, FALSE);
  gtk_widget_set_hexpand (GTK_WIDGET (head.name), TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (top), TRUE);
  gtk_widget_set_tooltip_text (GTK_WIDGET (head.fill),
                               _ ("Repeat Each Cell in the Empty Ones Below It"));
  gtk_box_append (top, GTK_WIDGET (head.name));
  gtk_box_append (top, GTK_WIDGET (head.fill));
  gtk_box_append (GTK_BOX (head.box), GTK_WIDGET (top));
  gtk_box_append (GTK_BOX (head.box), GTK_WIDGET (head.role));
  gtk_box_append (self->header, head.box);
  g_signal_connect_swapped (head.role, "notify::selected", G_CALLBACK (on_role_selected), self);
  g_signal_connect_swapped (head.fill, "toggled", G_CALLBACK (on_fill_toggled), self);
  return head;
}

/* Widens the column to fit its drop-down list. */
static void
show_head (PdSheetView *self, guint i)
{
  const PdMapping *mapping = self->page.mapping;
  const Head *head = &self->heads[i];
  guint column = self->page.first + i;
  PdRuleRole rule = pd_mapping_get_rule_role (mapping, column);
  guint role = rule != PD_RULE_ROLE_NONE && mapping->roles[column] > PD_COLUMN_GOLD
                   ? PD_COLUMN_EXTRA + rule
                   : MIN (mapping->roles[column], PD_COLUMN_EXTRA);
  g_autofree char *name = pd_grid_dup_column_name (mapping->grid, column);
  int width;

  gtk_label_set_text (head->name, name);
  gtk_drop_down_set_selected (head->role, role);
  pd_set_accessible_name (head->role, _ ("Role of column %s"), name);
  gtk_widget_set_visible (GTK_WIDGET (head->fill), pd_mapping_can_fill_down (mapping, column));
  gtk_check_button_set_active (head->fill, pd_mapping_fills_down (mapping, column));
  pd_set_accessible_name (head->fill, _ ("Fill down column %s"), name);
  pd_set_css_class (head->box, "used", role != PD_COLUMN_EXTRA);

  gtk_widget_set_size_request (head->box, -1, -1);
  gtk_widget_measure (head->box, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  self->page.widths[i] = MAX (self->page.widths[i], width);
  gtk_widget_set_size_request (head->box, self->page.widths[i], -1);
}

static void
show_paging (PdSheetView *self)
{
  const PdSheetPage *page = &self->page;
  guint end = page->first + page->n_columns;
  guint n = pd_mapping_count_file_columns (page->mapping);
  g_autofree char *label = g_strdup_printf (_ ("Columns %u–%u of %u"), page->first + 1, end, n);

  gtk_label_set_text (self->page_label, label);
  gtk_widget_set_visible (self->paging, page->n_columns < n);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.back", page->first > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.forward", end < n);
}

static void
show_page (PdSheetView *self, guint first, gboolean keeps_widths)
{
  PdSheetPage *page = &self->page;

  page->first = first;
  page->n_columns =
      MIN (pd_mapping_count_file_columns (page->mapping) - first, PD_COLUMNS_PER_PAGE);
  if (!keeps_widths)
    pd_sheet_page_measure (page, GTK_WIDGET (self));

  self->syncing = TRUE;
  for (guint i = 0; i < PD_COLUMNS_PER_PAGE; i++) {
    if (self->heads[i].box == NULL && i < page->n_columns)
      self->heads[i] = add_head (self);
    if (self->heads[i].box != NULL)
      gtk_widget_set_visible (self->heads[i].box, i < page->n_columns);
    if (i < page->n_columns)
      show_head (self, i);
  }

  self->syncing = FALSE;
  gtk_widget_set_size_request (self->number_space, page->number_width, -1);
  gtk_widget_set_size_request (GTK_WIDGET (self->section), page->kind_width, -1);
  gtk_label_set_text (self->section, page->mapping->has_sections
                                         ? page->mapping->headings[page->mapping->n_columns - 1]
                                         : "");
  g_ptr_array_foreach (self->bound_items, show_item, self);
  show_paging (self);
}

static void
page_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PdSheetView *self = PD_SHEET_VIEW (widget);

  show_page (self,
             g_str_equal (name, "sheet.back") ? self->page.first - PD_COLUMNS_PER_PAGE
                                              : self->page.first + PD_COLUMNS_PER_PAGE,
             FALSE);
}

void
pd_sheet_view_show (PdSheetView *self, PdMapping *mapping)
{
  g_autoptr (PdMapping) before = self->page.mapping;
  gboolean has_same_cells =
      before != NULL && before->file == mapping->file && before->part == mapping->part &&
      before->is_across == mapping->is_across &&
      pd_mapping_count_file_columns (before) == pd_mapping_count_file_columns (mapping) &&
      before->grid->n_rows == mapping->grid->n_rows;
  guint gold = pd_mapping_find_role (mapping, PD_COLUMN_GOLD);
  guint first = gold != PD_NONE ? gold - gold % PD_COLUMNS_PER_PAGE : 0;

  if (!has_same_cells) {
    pd_index_model_set_length (self->index_model, 0);
    self->last_ticked = 0;
  }

  self->page.mapping = pd_mapping_ref (mapping);
  show_page (self, has_same_cells ? self->page.first : first,
             has_same_cells && g_strv_equal ((const char *const *) before->headings,
                                             (const char *const *) mapping->headings));
  pd_index_model_set_length (self->index_model, mapping->grid->n_rows);
}

/* The scrollbar stands apart from the list, so that it stays in view when the columns scroll. */
static void
on_length_changed (GtkAdjustment *rows, GtkWidget *scrollbar)
{
  gtk_widget_set_opacity (scrollbar,
                          gtk_adjustment_get_upper (rows) > gtk_adjustment_get_page_size (rows));
}

/* The list of rows would swallow a sideways scroll. */
static gboolean
on_scrolled (GtkEventController *controller, double dx, double dy, PdSheetView *self)
{
  GtkAdjustment *across = gtk_scrolled_window_get_hadjustment (self->columns);
  gboolean is_shifted =
      (gtk_event_controller_get_current_event_state (controller) & GDK_SHIFT_MASK) != 0;
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (
                          GTK_EVENT_CONTROLLER_SCROLL (controller)) == GDK_SCROLL_UNIT_WHEEL;

  if (!is_shifted && ABS (dx) <= ABS (dy))
    return GDK_EVENT_PROPAGATE;

  gtk_adjustment_set_value (across,
                            gtk_adjustment_get_value (across) +
                                (is_shifted ? dx + dy : dx) *
                                    (is_wheel ? gtk_adjustment_get_step_increment (across) : 1));
  return GDK_EVENT_STOP;
}

/* The arrow keys move among the rows, and Tab leaves them, since there may be a million. */
static gboolean
pd_sheet_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  PdSheetView *self = PD_SHEET_VIEW (widget);

  if (gtk_widget_get_focus_child (self->list) != NULL && direction == GTK_DIR_TAB_FORWARD)
    return gtk_widget_child_focus (self->paging, direction);
  if (gtk_widget_get_focus_child (self->list) != NULL && direction == GTK_DIR_TAB_BACKWARD)
    return gtk_widget_child_focus (GTK_WIDGET (self->header), direction);
  return GTK_WIDGET_CLASS (pd_sheet_view_parent_class)->focus (widget, direction);
}

static void
pd_sheet_view_finalize (GObject *object)
{
  PdSheetView *self = PD_SHEET_VIEW (object);

  g_clear_pointer (&self->page.mapping, pd_mapping_unref);
  g_ptr_array_unref (self->bound_items);
  G_OBJECT_CLASS (pd_sheet_view_parent_class)->finalize (object);
}

static void
pd_sheet_view_class_init (PdSheetViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pd_sheet_view_finalize;
  widget_class->focus = pd_sheet_view_focus;
  g_type_ensure (PD_TYPE_INDEX_MODEL);

  role_chosen_signal = g_signal_new ("role-chosen", PD_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
  fill_toggled_signal =
      g_signal_new ("fill-toggled", PD_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
  rows_ticked_signal =
      g_signal_new ("rows-ticked", PD_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_UINT, G_TYPE_UINT, G_TYPE_BOOLEAN);

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/sheet-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PdSheetView, columns);
  gtk_widget_class_bind_template_child (widget_class, PdSheetView, header);
  gtk_widget_class_bind_template_child (widget_class, PdSheetView, number_space);
  gtk_widget_class_bind_template_child (widget_class, PdSheetView, section);
  gtk_widget_class_bind_template_child (widget_class, PdSheetView, list);
  gtk_widget_class_bind_template_child (widget_class, PdSheetView, index_model);
  gtk_widget_class_bind_template_child (widget_class, PdSheetView, scrollbar);
  gtk_widget_class_bind_template_child (widget_class, PdSheetView, paging);
  gtk_widget_class_bind_template_child (widget_class, PdSheetView, page_label);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_install_action (widget_class, "sheet.back", NULL, page_action);
  gtk_widget_class_install_action (widget_class, "sheet.forward", NULL, page_action);
}

static void
pd_sheet_view_init (PdSheetView *self)
{
  self->bound_items = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrollbar_get_adjustment (self->scrollbar), "changed",
                           G_CALLBACK (on_length_changed), self->scrollbar, 0);
}
