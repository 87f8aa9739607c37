#include "pd-compat.h"

#include "config.h"
#include "widgets/pd-widgets.h"

#include <glib/gi18n.h>

#if GTK_CHECK_VERSION(4, 10, 0)

/* GTK 4.22 gives the items of a menu no name. */
static void
mend_name_for_version (GtkWidget *widget)
{
  GtkAccessible *item = GTK_ACCESSIBLE (widget);
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (item);

  if (role != GTK_ACCESSIBLE_ROLE_MENU_ITEM && role != GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX &&
      role != GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO)
    return;

  GtkWidget *child = gtk_widget_get_first_child (widget);

  while (child != NULL && !GTK_IS_LABEL (child))
    child = gtk_widget_get_next_sibling (child);
  if (child != NULL) {
    gtk_accessible_reset_relation (item, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property (item, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_label_get_text (GTK_LABEL (child)), -1);
  }
}

#else

/* GTK 4.8 calls an icon, a menu or a page with no title after its class. It labels a button by its
 * icon, and repeats the button's name from its tooltip. */
static void
mend_name_for_version (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_IMAGE (widget) || GTK_IS_POPOVER (widget))
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);

  if (GTK_IS_IMAGE (widget) && GTK_IS_BUTTON (parent)) {
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (parent), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_reset_property (GTK_ACCESSIBLE (parent), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  }

  /* libadwaita 1.2 gives a toast's close button no name. */
  if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL &&
      g_str_equal (gtk_widget_get_css_name (parent), "toast"))
    pd_set_accessible_name (widget, _ ("Close"));

  if (GTK_IS_STACK (parent)) {
    GtkStackPage *page = gtk_stack_get_page (GTK_STACK (parent), widget);

    if (gtk_stack_page_get_title (page) == NULL)
      gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
  }
}

#endif

/* A screen reader says the list's name, and then that of the button within, which has the focus. */
static void
name_button_after_choice (GtkDropDown *list)
{
  gpointer choice = gtk_drop_down_get_selected_item (list);

  if (GTK_IS_STRING_OBJECT (choice))
    pd_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (list)), "%s",
                            gtk_string_object_get_string (choice));
}

static gboolean
on_any_mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  mend_name_for_version (widget);
  if (GTK_IS_DROP_DOWN (widget)) {
    g_signal_handlers_disconnect_by_func (widget, name_button_after_choice, NULL);
    g_signal_connect (widget, "notify::selected-item", G_CALLBACK (name_button_after_choice), NULL);
    name_button_after_choice (GTK_DROP_DOWN (widget));
  }

  return TRUE;
}

/* GTK makes many of these widgets itself, so they can only be caught as they appear. */
void
pd_mend_accessible_names (void)
{
  gpointer owner_of_signal = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_any_mapped, NULL,
                              NULL);
  g_type_class_unref (owner_of_signal);
}

void
pd_show_about (GtkWindow *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  void (*show) (GtkWidget *, const char *, ...) = adw_show_about_dialog;
  GtkWidget *over = GTK_WIDGET (parent);
#else
  void (*show) (GtkWindow *, const char *, ...) = adw_show_about_window;
  GtkWindow *over = parent;
#endif

  show (
      over, "application-name", "Paydirt", "application-icon", PD_APP_ID, "version", PD_VERSION,
      "developer-name", _ ("The Paydirt authors"), "license-type", GTK_LICENSE_MIT_X11, "comments",
      _ ("Explore three classic problems: which gold mines to dig, who wins a duel of dice, and where a Monopoly player lands.\n\nMonopoly is a trademark of Hasbro, with which Paydirt is not affiliated."),
      NULL);
}

void
pd_announce (GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

void
pd_list_view_scroll_to (GtkListView *list, guint position)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_list_view_scroll_to (list, position, GTK_LIST_SCROLL_NONE, NULL);
#else
  gtk_widget_activate_action (GTK_WIDGET (list), "list.scroll-to-item", "u", position);
#endif
}

/* Before 1.3, libadwaita uses freed memory if a toast is dismissed while it still slides in. So
 * there it does not slide. */
void
pd_toast_overlay_add (AdwToastOverlay *overlay, AdwToast *toast)
{
  GtkSettings *settings = gtk_widget_get_settings (GTK_WIDGET (overlay));
  gboolean is_at_risk = adw_get_major_version () == 1 && adw_get_minor_version () < 3 &&
                        adw_get_enable_animations (GTK_WIDGET (overlay));

  if (is_at_risk)
    g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  adw_toast_overlay_add_toast (overlay, toast);
  if (is_at_risk)
    gtk_settings_reset_property (settings, "gtk-enable-animations");
}
