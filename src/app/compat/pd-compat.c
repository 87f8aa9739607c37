#include "pd-compat.h"

#include "config.h"

#include <glib/gi18n.h>

#if GTK_CHECK_VERSION(4, 10, 0)

static gboolean
name_menu_item (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkAccessible *item = g_value_get_object (values);
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (item);

  if (role != GTK_ACCESSIBLE_ROLE_MENU_ITEM && role != GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX &&
      role != GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO)
    return TRUE;

  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (item));

  while (child != NULL && !GTK_IS_LABEL (child))
    child = gtk_widget_get_next_sibling (child);
  if (child != NULL) {
    gtk_accessible_reset_relation (item, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property (item, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_label_get_text (GTK_LABEL (child)), -1);
  }
  return TRUE;
}

#endif

void
pd_name_menu_items (void)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  /* GTK makes the items itself, so they can only be caught as they appear. */
  gpointer owner_of_signal = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, name_menu_item, NULL,
                              NULL);
  g_type_class_unref (owner_of_signal);
#endif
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
