/* Small helpers for GTK's own widgets. */

#pragma once

#include <gtk/gtk.h>

/* For a menu button, this also names the button within, which has the focus. */
void pd_set_accessible_name (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

void pd_set_css_class (gpointer widget, const char *name, gboolean wanted);

/* @actions is a GActionMap of GSimpleActions. */
void pd_enable_action (gpointer actions, const char *name, gboolean enabled);

/* Adds an item that activates @action with @target, a uint32. @text has no mnemonic. */
void pd_menu_append_choice (GMenu *menu, const char *text, const char *action, guint target);

/* Shows @text in @label, or hides the label for NULL. */
void pd_label_show (GtkLabel *label, const char *text);

/* Returns: the width of @text in the font of @widget, in pixels */
int pd_measure_text (GtkWidget *widget, const char *text);

/* Puts the whole of a label's text in its tooltip, whenever it is cut short. */
void pd_label_add_ellipsis_tooltip (GtkLabel *label);

/* Returns: (transfer full): the typed number in the form that documents store, with a point for the
 * locale's decimal mark, so that it means the same wherever it is opened */
char *pd_number_dup_typed (const char *typed);
char *pd_editable_dup_number (gpointer editable);

/* The reverse: pd_number_group() for the user's locale. */
char *pd_number_dup_shown (const char *number, const char *currency);

/* Keeps the classes "dark" and "high-contrast" of @window in step with the desktop. */
void pd_sync_style_classes (GtkWidget *window);

/* Makes the text of a one-line label somewhat smaller, if it would be cut at its present width. */
void pd_label_shrink_to_fit (GtkLabel *label);

/* Shows @content in a window of its own, which scrolls and which Escape closes. */
void pd_show_text_window (GtkWindow *parent, const char *title, int width, int height,
                          GtkWidget *content);

/* Calls @func with @widget and the size of its window, before each layout of that window. Unlike
 * an allocation, that is a time when styles may change. */
void pd_watch_window_size (gpointer widget,
                           void (*func) (GtkWidget *widget, int width, int height));
