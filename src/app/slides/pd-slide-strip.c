#include "pd-slide-strip.h"

#include "compat/pd-compat.h"
#include "pd-slide-card.h"
#include "widgets/pd-widgets.h"

#include <math.h>

/* A drag scrolls the list while it is within this many pixels of either end. */
#define SCROLL_ZONE 40
#define SCROLL_PER_FRAME 12

struct _PdSlideStrip {
  GtkBox parent_instance;

  GtkMenuButton *menu;
  GtkListView *list;
  GtkAdjustment *position;

  PdStore *store;
  GtkSelectionModel *selection;
  GPtrArray *slides; /* Those that the cards show. */
  gboolean wanted;   /* The user has not hidden the strip. */
  GPtrArray *items;  /* The GtkListItems that are bound. */
  PdThumbnails *thumbnails;

  double drag_y; /* While slides are dragged over the list. */
  guint drag_tick;
};

G_DEFINE_FINAL_TYPE (PdSlideStrip, pd_slide_strip, GTK_TYPE_BOX)

/* Returns: which slide is at @y in the list, as an index with a fraction. All are equally tall. */
static double
locate (PdSlideStrip *self, double y)
{
  int height = 1;

  if (self->items->len > 0)
    gtk_widget_measure (gtk_widget_get_parent (gtk_list_item_get_child (self->items->pdata[0])),
                        GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return CLAMP ((gtk_adjustment_get_value (self->position) + y) / height, 0, self->slides->len);
}

/* Cards and thumbnails */

static void
show_card (PdSlideStrip *self, GtkListItem *item)
{
  guint index = gtk_list_item_get_position (item);

  if (index < self->slides->len)
    pd_slide_card_show (PD_SLIDE_CARD (gtk_list_item_get_child (item)), index,
                        self->slides->pdata[index],
                        pd_thumbnails_get (self->thumbnails, self->slides->pdata[index]));
}

/* The list has cards for far more slides than are in view. Only those in view get thumbnails. */
static void
request_thumbnails (gpointer data)
{
  PdSlideStrip *self = data;

  if (self->thumbnails == NULL)
    return;

  guint start = (guint) locate (self, 0);
  guint end = gtk_widget_get_mapped (data)
                  ? (guint) ceil (locate (self, gtk_adjustment_get_page_size (self->position)))
                  : start;

  pd_thumbnails_request (self->thumbnails, self->slides, start, end,
                         gtk_widget_get_scale_factor (data));
}

static void
on_thumbnail_ready (gpointer data)
{
  PdSlideStrip *self = data;
  double start = floor (locate (self, 0));
  double end = locate (self, gtk_adjustment_get_page_size (self->position));

  for (guint i = 0; i < self->items->len; i++) {
    guint index = gtk_list_item_get_position (self->items->pdata[i]);

    if (index >= start && index < end)
      show_card (self, self->items->pdata[i]);
  }

  request_thumbnails (self);
}

static void
on_setup (PdSlideStrip *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (PD_TYPE_SLIDE_CARD, NULL));
}

static void
on_bind (PdSlideStrip *self, GtkListItem *item)
{
  g_ptr_array_add (self->items, item);
  show_card (self, item);
}

static void
on_unbind (PdSlideStrip *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
update_visibility (PdSlideStrip *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), self->wanted && self->slides->len > 0);
}

static void
on_document_changed (PdSlideStrip *self)
{
  GPtrArray *slides = pd_document_get_slides (pd_store_get_document (self->store));

  if (slides == self->slides)
    return;

  g_clear_pointer (&self->slides, g_ptr_array_unref);
  self->slides = g_ptr_array_ref (slides);
  for (guint i = 0; i < self->items->len; i++)
    show_card (self, self->items->pdata[i]);
  update_visibility (self);
  request_thumbnails (self);
}

static void
on_wanted_changed (PdSlideStrip *self, const char *action, GVariant *state)
{
  self->wanted = g_variant_get_boolean (state);
  update_visibility (self);
}

static GtkListItem *
find_item (PdSlideStrip *self, guint index)
{
  for (guint i = 0; i < self->items->len; i++) {
    if (gtk_list_item_get_position (self->items->pdata[i]) == index)
      return self->items->pdata[i];
  }

  return NULL;
}

/* The keyboard's cursor follows a slide that is moved. */
static void
on_show (PdSlideStrip *self, guint index)
{
  pd_list_view_scroll_to (self->list, index);

  GtkListItem *item = find_item (self, index);

  if (item != NULL && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (gtk_widget_get_parent (gtk_list_item_get_child (item)));
}

/* The pointer */

/* Selects the slide at @y, unless it is one of those that are selected.
 *
 * Returns: (nullable): its item */
static GtkListItem *
select_at (PdSlideStrip *self, double y)
{
  guint index = (guint) locate (self, y);

  if (index < self->slides->len && !gtk_selection_model_is_selected (self->selection, index))
    gtk_selection_model_select_item (self->selection, index, TRUE);
  return find_item (self, index);
}

static void
on_right_click (PdSlideStrip *self, int n_presses, double x, double y)
{
  if (select_at (self, y) != NULL)
    gtk_menu_button_popup (self->menu);
}

static void
on_activate (PdSlideStrip *self, guint index)
{
  gtk_selection_model_select_item (self->selection, index, TRUE);
  gtk_widget_activate_action (GTK_WIDGET (self), "slides.reopen", NULL);
}

static GdkContentProvider *
on_drag_prepare (PdSlideStrip *self, double x, double y, GtkDragSource *source)
{
  GtkListItem *item = select_at (self, y);

  if (item == NULL)
    return NULL;

  gtk_drag_source_set_icon (
      source, pd_slide_card_get_picture (PD_SLIDE_CARD (gtk_list_item_get_child (item))), 0, 0);
  return gdk_content_provider_new_typed (PD_TYPE_SLIDE_STRIP, self);
}

/* Draws a line in the gap before the slide at @gap, and in no other. */
static void
mark_gap (PdSlideStrip *self, guint gap)
{
  for (guint i = 0; i < self->items->len; i++) {
    guint index = gtk_list_item_get_position (self->items->pdata[i]);
    GtkWidget *row = gtk_widget_get_parent (gtk_list_item_get_child (self->items->pdata[i]));

    pd_set_css_class (row, "below-gap", index == gap);
    pd_set_css_class (row, "above-gap", index + 1 == gap);
  }
}

static gboolean
on_drag_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PdSlideStrip *self = PD_SLIDE_STRIP (widget);
  int direction = (self->drag_y > gtk_adjustment_get_page_size (self->position) - SCROLL_ZONE) -
                  (self->drag_y < SCROLL_ZONE);

  gtk_adjustment_set_value (self->position, gtk_adjustment_get_value (self->position) +
                                                direction * SCROLL_PER_FRAME);
  mark_gap (self, (guint) round (locate (self, self->drag_y)));
  return G_SOURCE_CONTINUE;
}

static GdkDragAction
on_drag_motion (PdSlideStrip *self, double x, double y)
{
  self->drag_y = y;
  if (self->drag_tick == 0)
    self->drag_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_drag_tick, NULL, NULL);
  return GDK_ACTION_MOVE;
}

static void
on_drag_leave (PdSlideStrip *self)
{
  if (self->drag_tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->drag_tick);
  self->drag_tick = 0;
  mark_gap (self, GTK_INVALID_LIST_POSITION);
}

/* Another window's slides are refused. */
static gboolean
on_drop (PdSlideStrip *self, const GValue *source, double x, double y)
{
  on_drag_leave (self);
  return g_value_get_object (source) == self &&
         gtk_widget_activate_action (GTK_WIDGET (self), "slides.move", "u",
                                     (guint) round (locate (self, y)));
}

static void
add_pointer_controllers (PdSlideStrip *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (PD_TYPE_SLIDE_STRIP, GDK_ACTION_MOVE);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_right_click), self);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (on_drag_prepare), self);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (on_drag_motion), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (on_drag_leave), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self->list), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self->list), GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (GTK_WIDGET (self->list), GTK_EVENT_CONTROLLER (target));
}

static void
menu_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_menu_button_popup (PD_SLIDE_STRIP (widget)->menu);
}

/* Closing the window ends the drawing of thumbnails. */
static void
pd_slide_strip_dispose (GObject *object)
{
  PdSlideStrip *self = PD_SLIDE_STRIP (object);

  g_clear_pointer (&self->thumbnails, pd_thumbnails_free);
  G_OBJECT_CLASS (pd_slide_strip_parent_class)->dispose (object);
}

static void
pd_slide_strip_finalize (GObject *object)
{
  PdSlideStrip *self = PD_SLIDE_STRIP (object);

  g_clear_pointer (&self->slides, g_ptr_array_unref);
  g_ptr_array_unref (self->items);
  G_OBJECT_CLASS (pd_slide_strip_parent_class)->finalize (object);
}

static void
pd_slide_strip_class_init (PdSlideStripClass *klass)
{
  static const struct {
    guint key;
    GdkModifierType modifiers;
    const char *action;
  } keys[] = {
    { GDK_KEY_Up, GDK_ALT_MASK, "slides.move-up" },
    { GDK_KEY_Down, GDK_ALT_MASK, "slides.move-down" },
    { GDK_KEY_Delete, GDK_ALT_MASK, "slides.remove" },
    { GDK_KEY_Delete, 0, "slides.remove" },
    { GDK_KEY_F2, 0, "slides.caption" },
    { GDK_KEY_Menu, 0, "strip.menu" },
    { GDK_KEY_F10, GDK_SHIFT_MASK, "strip.menu" },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pd_slide_strip_dispose;
  G_OBJECT_CLASS (klass)->finalize = pd_slide_strip_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/paydirt/slides/slide-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, PdSlideStrip, menu);
  gtk_widget_class_bind_template_child (widget_class, PdSlideStrip, list);
  gtk_widget_class_bind_template_child (widget_class, PdSlideStrip, position);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, request_thumbnails);

  gtk_widget_class_install_action (widget_class, "strip.menu", NULL, menu_action);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i].key, keys[i].modifiers,
                                         keys[i].action, NULL);
}

static void
pd_slide_strip_init (PdSlideStrip *self)
{
  self->wanted = TRUE;
  self->items = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  add_pointer_controllers (self);
}

void
pd_slide_strip_bind (PdSlideStrip *self, PdStore *store, PdSlideEditor *editor)
{
  self->store = store;
  self->selection = pd_slide_editor_get_selection (editor);
  self->thumbnails = pd_thumbnails_new (on_thumbnail_ready, self);
  pd_store_watch (store, G_CALLBACK (on_document_changed), self);
  gtk_list_view_set_model (self->list, self->selection);

  g_signal_connect_object (editor, "show", G_CALLBACK (on_show), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "action-state-changed::show-strip",
                           G_CALLBACK (on_wanted_changed), self, G_CONNECT_SWAPPED);
}
