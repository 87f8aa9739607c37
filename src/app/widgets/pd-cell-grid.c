/* It scrolls by whole rows and columns, as spreadsheets do, so no cell slides under another. */

#include "pd-cell-grid.h"

#include "pd-column-spans.h"
#include "pd-widgets.h"

/* What a widget shows before it has been filled in. */
#define NOWHERE ((PdCellPosition){ -1, -1 })

typedef struct {
  GtkWidget *widget; /* A GtkInscription, or for a head a button around one. */
  PdCellPosition position;
} Slot;

struct _PdCellGrid {
  GtkWidget parent_instance;

  GtkAdjustment *adjustments[2]; /* By GtkOrientation. */
  GtkWidget *entry;
  GArray *heads; /* Of Slot. */
  GArray *cells; /* Of Slot. */

  GArray *widths;
  int n_rows;
  PdCellPosition cursor;
  gboolean has_just_moved; /* No key or click has come since. */
  gboolean reveals_cursor; /* At the next update. */
  gboolean is_stale;       /* Every cell must be filled in again. */
  gboolean has_update;     /* One is queued. */

  int width;
  int height;

  /* As of the last update. */
  GArray *spans;
  int row_height;
  int first_row;
  int rows_per_page;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (PdCellGrid, pd_cell_grid, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static guint show_cell_signal;
static guint cursor_moved_signal;
static guint head_clicked_signal;

static void
scroll_rows (PdCellGrid *self)
{
  GtkAdjustment *adjustment = self->adjustments[GTK_ORIENTATION_VERTICAL];
  double value = gtk_adjustment_get_value (adjustment);
  double step = self->row_height;

  self->rows_per_page = MAX (self->height / self->row_height - 1, 1);
  if (self->reveals_cursor && self->cursor.row >= 0)
    value =
        CLAMP (value, (self->cursor.row + 1 - self->rows_per_page) * step, self->cursor.row * step);

  double page = self->rows_per_page * step;

  gtk_adjustment_configure (adjustment, value, 0, MAX (self->n_rows * step, page), step, page,
                            page);
  self->first_row = (int) (gtk_adjustment_get_value (adjustment) / step + 0.5);
}

static void
on_head_clicked (PdCellGrid *self, GtkWidget *button)
{
  for (guint i = 0; i < self->spans->len; i++) {
    const Slot *slot = &g_array_index (self->heads, Slot, i);

    if (slot->widget == button && slot->position.column < (int) self->widths->len)
      g_signal_emit (self, head_clicked_signal, 0, slot->position.column, button);
  }
}

static gboolean
on_tooltip_queried (GtkWidget *cell, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const char *text = gtk_inscription_get_text (GTK_INSCRIPTION (cell));

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL && pd_measure_text (cell, text) > gtk_widget_get_width (cell);
}

static GtkWidget *
add_widget (PdCellGrid *self, gboolean is_head)
{
  GtkWidget *widget = g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", 0, "has-tooltip", TRUE,
                                    "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);

  g_signal_connect (widget, "query-tooltip", G_CALLBACK (on_tooltip_queried), NULL);
  if (is_head) {
    widget = g_object_new (GTK_TYPE_BUTTON, "child", widget, "has-frame", FALSE, "focus-on-click",
                           FALSE, NULL);
    g_signal_connect_swapped (widget, "clicked", G_CALLBACK (on_head_clicked), self);
  }

  gtk_widget_insert_before (widget, GTK_WIDGET (self), self->entry);
  return widget;
}

static void
resize_slots (PdCellGrid *self, GArray *slots, guint n)
{
  while (slots->len < n) {
    Slot slot = { add_widget (self, slots == self->heads), NOWHERE };

    g_array_append_val (slots, slot);
  }

  for (; slots->len > n; g_array_set_size (slots, slots->len - 1))
    gtk_widget_unparent (g_array_index (slots, Slot, slots->len - 1).widget);

  for (guint i = 0; self->is_stale && i < n; i++)
    g_array_index (slots, Slot, i).position = NOWHERE;
}

static void
fill_slot (PdCellGrid *self, Slot *slot, int row, int column)
{
  GtkWidget *cell =
      row == PD_HEAD_ROW ? gtk_button_get_child (GTK_BUTTON (slot->widget)) : slot->widget;

  if (slot->position.row == row && slot->position.column == column)
    return;

  slot->position = (PdCellPosition){ row, column };
  g_signal_emit (self, show_cell_signal, 0, cell, row, column);
}

static void
fill_slots (PdCellGrid *self)
{
  guint n_spans = self->spans->len;
  int n_shown = MIN (self->rows_per_page + 1, self->n_rows - self->first_row);

  resize_slots (self, self->heads, n_spans);
  resize_slots (self, self->cells, n_spans * n_shown);
  for (guint i = 0; i < n_spans; i++) {
    int column = g_array_index (self->spans, PdColumnSpan, i).column;

    fill_slot (self, &g_array_index (self->heads, Slot, i), PD_HEAD_ROW, column);

    /* A row keeps its widgets for as long as it is on screen. */
    for (int row = self->first_row; row < self->first_row + n_shown; row++)
      fill_slot (self, &g_array_index (self->cells, Slot, row % n_shown * n_spans + i), row,
                 column);
  }
}

/* Runs at the start of a frame. GTK does not allow widgets to change while they are allocated. */
static gboolean
update (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PdCellGrid *self = PD_CELL_GRID (widget);

  if (self->width > 0 && self->widths != NULL) {
    gtk_widget_measure (self->entry, GTK_ORIENTATION_VERTICAL, -1, &self->row_height, NULL, NULL,
                        NULL);
    scroll_rows (self);
    pd_column_spans_find (self->spans, self->widths, self->width,
                          self->adjustments[GTK_ORIENTATION_HORIZONTAL],
                          self->reveals_cursor ? self->cursor.column : 0);
    fill_slots (self);
    self->is_stale = self->reveals_cursor = FALSE;
    gtk_widget_queue_allocate (widget);
  }

  self->has_update = FALSE;
  return G_SOURCE_REMOVE;
}

static void
queue_update (PdCellGrid *self)
{
  if (!self->has_update)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), update, NULL, NULL);
  self->has_update = TRUE;
}

static void
place (PdCellGrid *self, GtkWidget *widget, const PdColumnSpan *span, int row)
{
  int y = row == PD_HEAD_ROW ? 0 : (row - self->first_row + 1) * self->row_height;
  int width, height, baseline;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, &baseline, NULL);

  /* Without a baseline, an inscription puts text that is cut short at its top. */
  int spare = MAX (self->row_height - height, 0);

  gtk_widget_size_allocate (
      widget, &(GtkAllocation){ span->x, y, MAX (span->width, width), height + spare },
      baseline >= 0 ? baseline + spare / 2 : -1);
}

static void
place_slots (PdCellGrid *self, const GArray *slots)
{
  for (guint i = 0; i < slots->len; i++) {
    const Slot *slot = &g_array_index (slots, Slot, i);
    const PdColumnSpan *span = &g_array_index (self->spans, PdColumnSpan, i % self->spans->len);

    place (self, slot->widget, span, slot->position.row);
    if (slot->position.row == self->cursor.row && span->column == self->cursor.column)
      place (self, self->entry, span, self->cursor.row);
  }
}

static void
pd_cell_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PdCellGrid *self = PD_CELL_GRID (widget);

  if (width != self->width || height != self->height)
    queue_update (self);
  self->width = width;
  self->height = height;

  /* When its cell is off screen, so is the entry. Hiding it would take its focus. */
  place (self, self->entry, &(PdColumnSpan){ .x = width }, PD_HEAD_ROW);
  place_slots (self, self->heads);
  place_slots (self, self->cells);
}

static void
move_cursor (PdCellGrid *self, int row, int column)
{
  pd_cell_grid_set_cursor (self, (PdCellPosition){ MAX (row, 0), column }, TRUE);
  g_signal_emit (self, cursor_moved_signal, 0);
  gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
  self->has_just_moved = TRUE;
}

static void
on_pressed (PdCellGrid *self, int n_presses, double x, double y, GtkGesture *click)
{
  self->has_just_moved = FALSE;
  if (self->spans->len == 0)
    return;

  int row = self->first_row + (int) y / self->row_height - 1;
  const PdColumnSpan *span = &g_array_index (self->spans, PdColumnSpan, self->spans->len - 1);

  while (span->column > 0 && span->x > x)
    span--;

  if (y < self->row_height || row >= self->n_rows ||
      (row == self->cursor.row && span->column == self->cursor.column))
    return;

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (self->entry);
  move_cursor (self, row, span->column);
}

/* Left and Right leave a cell from the ends of its text, or while all of that is selected. */
static gboolean
is_at_edge (PdCellGrid *self, int direction)
{
  int length = gtk_entry_get_text_length (GTK_ENTRY (self->entry));
  int start, end;

  if (gtk_editable_get_selection_bounds (GTK_EDITABLE (self->entry), &start, &end))
    return end - start == length;
  return gtk_editable_get_position (GTK_EDITABLE (self->entry)) == (direction < 0 ? 0 : length);
}

/* Tab goes through the cells in reading order, and then leaves the grid. */
static gboolean
tab (PdCellGrid *self, int direction)
{
  gint64 n_columns = self->widths->len - 1;
  gint64 index = self->cursor.row * n_columns + self->cursor.column - 1 + direction;

  if (index < 0 || index >= self->n_rows * n_columns)
    return FALSE;

  move_cursor (self, (int) (index / n_columns), (int) (index % n_columns) + 1);
  return TRUE;
}

static gboolean
on_key_pressed (PdCellGrid *self, guint key, guint code, GdkModifierType state)
{
  GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();
  int row = self->cursor.row, column = self->cursor.column;
  int step = modifiers == GDK_CONTROL_MASK ? self->n_rows : 1;
  gboolean is_vertical = key == GDK_KEY_Up || key == GDK_KEY_Down;

  /* On X11, late news that the previous cell's selection has ended can clear this one's. */
  if (self->has_just_moved)
    gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
  self->has_just_moved = FALSE;

  if ((key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab) && !(modifiers & GDK_CONTROL_MASK))
    return tab (self, modifiers & GDK_SHIFT_MASK ? -1 : 1);
  if (modifiers & ~(is_vertical ? GDK_CONTROL_MASK : 0))
    return FALSE;

  if (is_vertical)
    move_cursor (self, row + (key == GDK_KEY_Up ? -step : step), column);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    move_cursor (self, row + (key == GDK_KEY_Page_Up ? -1 : 1) * self->rows_per_page, column);
  else if (key == GDK_KEY_Left && is_at_edge (self, -1))
    move_cursor (self, row, column - 1);
  else if (key == GDK_KEY_Right && is_at_edge (self, 1))
    move_cursor (self, row, column + 1);
  else if (key == GDK_KEY_F2)
    gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
  else
    return FALSE;
  return TRUE;
}

static void
on_enter_pressed (PdCellGrid *self)
{
  move_cursor (self, self->cursor.row + 1, self->cursor.column);
}

static void
pd_cell_grid_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, PD_CELL_GRID (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
pd_cell_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id > PROP_VADJUSTMENT || g_value_get_object (value) == NULL)
    return;

  g_set_object (&PD_CELL_GRID (object)->adjustments[id - PROP_HADJUSTMENT],
                g_value_get_object (value));
  g_signal_connect_object (g_value_get_object (value), "value-changed", G_CALLBACK (queue_update),
                           object, G_CONNECT_SWAPPED);
}

static void
pd_cell_grid_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (pd_cell_grid_parent_class)->dispose (object);
}

static void
pd_cell_grid_finalize (GObject *object)
{
  PdCellGrid *self = PD_CELL_GRID (object);

  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  g_clear_pointer (&self->widths, g_array_unref);
  g_array_unref (self->heads);
  g_array_unref (self->cells);
  g_array_unref (self->spans);
  G_OBJECT_CLASS (pd_cell_grid_parent_class)->finalize (object);
}

static void
pd_cell_grid_class_init (PdCellGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = pd_cell_grid_get_property;
  object_class->set_property = pd_cell_grid_set_property;
  object_class->dispose = pd_cell_grid_dispose;
  object_class->finalize = pd_cell_grid_finalize;
  widget_class->size_allocate = pd_cell_grid_size_allocate;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  show_cell_signal =
      g_signal_new ("show-cell", PD_TYPE_CELL_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, GTK_TYPE_INSCRIPTION, G_TYPE_INT, G_TYPE_INT);
  cursor_moved_signal = g_signal_new ("cursor-moved", PD_TYPE_CELL_GRID, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
  head_clicked_signal = g_signal_new ("head-clicked", PD_TYPE_CELL_GRID, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, GTK_TYPE_WIDGET);

  gtk_widget_class_set_css_name (widget_class, "cellgrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pd_cell_grid_init (PdCellGrid *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->heads = g_array_new (FALSE, FALSE, sizeof (Slot));
  self->cells = g_array_new (FALSE, FALSE, sizeof (Slot));
  self->spans = g_array_new (FALSE, FALSE, sizeof (PdColumnSpan));
  self->cursor.column = 1;
  self->entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 1, NULL);
  gtk_widget_set_parent (self->entry, GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (on_enter_pressed), self);

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (self->entry, keys);
}

void
pd_cell_grid_set_widths (PdCellGrid *self, GArray *widths)
{
  g_clear_pointer (&self->widths, g_array_unref);
  self->widths = g_array_ref (widths);
  pd_cell_grid_set_n_rows (self, self->n_rows);
}

void
pd_cell_grid_set_n_rows (PdCellGrid *self, int n_rows)
{
  self->n_rows = n_rows;
  self->is_stale = TRUE;
  pd_cell_grid_set_cursor (self, self->cursor, FALSE);
}

GtkEntry *
pd_cell_grid_get_entry (PdCellGrid *self)
{
  return GTK_ENTRY (self->entry);
}

PdCellPosition
pd_cell_grid_get_cursor (PdCellGrid *self)
{
  return self->cursor;
}

void
pd_cell_grid_set_cursor (PdCellGrid *self, PdCellPosition cursor, gboolean reveal)
{
  self->cursor.row = MIN (cursor.row, MAX (self->n_rows - 1, 0));
  self->cursor.column = CLAMP (cursor.column, 1, (int) self->widths->len - 1);
  self->reveals_cursor |= reveal;
  queue_update (self);
}
