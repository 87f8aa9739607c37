/* The visible toast is reused, so that messages never queue up behind it. */

#include "pd-toasts.h"

#include "compat/pd-compat.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define SECONDS 5
#define BRIEF_SECONDS 3
#define BRIEF_BYTES 60
#define VISIBLE_TOAST "pd-toast-on-show"

static void
on_dismissed (GObject *overlay, AdwToast *toast)
{
  if (toast == g_object_get_data (overlay, VISIBLE_TOAST))
    g_object_set_data (overlay, VISIBLE_TOAST, NULL);
}

static AdwToastOverlay *
get_overlay (GtkWindow *window)
{
  return ADW_TOAST_OVERLAY (
      gtk_widget_get_template_child (GTK_WIDGET (window), G_OBJECT_TYPE (window), "toasts"));
}

void
pd_toasts_show (GtkWindow *window, const char *text, gboolean offer_undo)
{
  AdwToastOverlay *overlay = get_overlay (window);
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), VISIBLE_TOAST);
  gboolean is_brief = !offer_undo && strlen (markup) < BRIEF_BYTES;

  if (toast == NULL) {
    toast = adw_toast_new (markup);
    g_object_set_data_full (G_OBJECT (overlay), VISIBLE_TOAST, toast, g_object_unref);
    g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay,
                             G_CONNECT_SWAPPED);
  }

  g_object_set (toast, "title", markup, "button-label", offer_undo ? _ ("_Undo") : NULL,
                "action-name", "win.undo", "timeout", is_brief ? BRIEF_SECONDS : SECONDS, NULL);
  pd_toast_overlay_add (overlay, g_object_ref (toast));
}

void
pd_toasts_hide_undo (GtkWindow *window)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (get_overlay (window)), VISIBLE_TOAST);

  if (toast != NULL)
    adw_toast_set_button_label (toast, NULL);
}
