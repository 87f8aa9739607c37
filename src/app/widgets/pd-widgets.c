#include "pd-widgets.h"

#include "pd-number-parser.h"
#include "pd-strings.h"

#include <adwaita.h>
#include <langinfo.h>
#include <math.h>

#define MIN_SCALE 0.7

/* A tooltip cannot scroll, and more would run off a small screen. */
#define MAX_TOOLTIP_CHARS 1000

/* GTK 4.8 joins a widget's own name to those of the widgets that label it. */
static void
set_only_name (gpointer widget, const char *name)
{
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
pd_set_accessible_name (gpointer widget, const char *format, ...)
{
  va_list args;

  va_start (args, format);

  g_autofree char *name = g_strdup_vprintf (format, args);

  va_end (args);
  set_only_name (widget, name);
  if (GTK_IS_MENU_BUTTON (widget)) {
    GtkAccessible *button = GTK_ACCESSIBLE (gtk_widget_get_first_child (widget));

    set_only_name (button, name);
    gtk_accessible_reset_relation (button, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  }
}

void
pd_set_css_class (gpointer widget, const char *name, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
pd_enable_action (gpointer actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

void
pd_menu_append_choice (GMenu *menu, const char *text, const char *action, guint target)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autoptr (GMenuItem) item = g_menu_item_new (NULL, NULL);

  g_string_replace (label, "_", "__", 0);
  g_menu_item_set_label (item, label->str);
  g_menu_item_set_action_and_target (item, action, "u", target);
  g_menu_append_item (menu, item);
}

void
pd_label_show (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

int
pd_measure_text (GtkWidget *widget, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

static gboolean
on_query_tooltip (GtkLabel *label, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text = pd_string_shorten (gtk_label_get_text (label), MAX_TOOLTIP_CHARS);

  gtk_tooltip_set_text (tooltip, text);
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

void
pd_label_add_ellipsis_tooltip (GtkLabel *label)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (label), TRUE);
  g_signal_connect (label, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
}

char *
pd_number_dup_typed (const char *typed)
{
  return pd_number_normalise_typed (typed, nl_langinfo (RADIXCHAR));
}

char *
pd_editable_dup_number (gpointer editable)
{
  return pd_number_dup_typed (gtk_editable_get_text (editable));
}

char *
pd_number_dup_shown (const char *number, const char *currency)
{
  return pd_number_group (number, currency, nl_langinfo (RADIXCHAR));
}

static void
update_style (GtkWidget *window)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  pd_set_css_class (window, "dark", adw_style_manager_get_dark (manager));
  pd_set_css_class (window, "high-contrast", adw_style_manager_get_high_contrast (manager));
}

/* libadwaita 1.2 has no media queries, and 1.9 warns about a style-dark.css. */
void
pd_sync_style_classes (GtkWidget *window)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (update_style),
                           window, G_CONNECT_SWAPPED);
  update_style (window);
}

void
pd_label_shrink_to_fit (GtkLabel *label)
{
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (GTK_WIDGET (label), gtk_label_get_text (label));
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttrList *old_attributes = gtk_label_get_attributes (label);
  int available = gtk_widget_get_width (GTK_WIDGET (label));
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);

  /* In whole percent, since Pango keeps a font for each scale. */
  if (available > 0 && width > available)
    pango_attr_list_insert (
        attributes, pango_attr_scale_new (MAX (floor (97.0 * available / width) / 100, MIN_SCALE)));

  /* It keeps its height, so that nothing below it moves. */
  gtk_widget_set_size_request (GTK_WIDGET (label), -1, height);
  if (old_attributes == NULL || !pango_attr_list_equal (old_attributes, attributes))
    gtk_label_set_attributes (label, attributes);
}

void
pd_show_text_window (GtkWindow *parent, const char *title, int width, int height,
                     GtkWidget *content)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/paydirt/text-window.ui");
  GObject *window = gtk_builder_get_object (builder, "window");

  g_object_set (gtk_builder_get_object (builder, "scroller"), "child", content, NULL);
  g_object_set (window, "transient-for", parent, "title", title, "default-width", width,
                "default-height", height, NULL);
  gtk_window_present (GTK_WINDOW (window));
}

static void
watch_surface (GtkWidget *widget, GCallback func)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  g_signal_connect_object (surface, "layout", func, widget, G_CONNECT_SWAPPED);
  ((void (*) (GtkWidget *, int, int)) func) (widget, gdk_surface_get_width (surface),
                                             gdk_surface_get_height (surface));
}

void
pd_watch_window_size (gpointer widget, void (*func) (GtkWidget *widget, int width, int height))
{
  g_signal_connect_after (widget, "realize", G_CALLBACK (watch_surface), func);
}
