/* A window shows one toast at a time, and a new message replaces the old. The window's template
 * must have an AdwToastOverlay called "toasts". */

#pragma once

#include <gtk/gtk.h>

/* @text is not markup. */
void pd_toasts_show (GtkWindow *window, const char *text, gboolean offer_undo);

/* Removes the toast's Undo button. Call it after any later edit, which the button would undo
 * instead. */
void pd_toasts_hide_undo (GtkWindow *window);
