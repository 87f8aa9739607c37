/* The menu under the head of a column: sort, filter, rename, limit and remove. It makes most of
 * those edits itself. For the others it emits "rename" (int column) and "filter" (int column,
 * const char *value). */

#pragma once

#include "jobs/pd-store.h"

#include <gtk/gtk.h>

#define PD_TYPE_COLUMN_MENU (pd_column_menu_get_type ())
G_DECLARE_FINAL_TYPE (PdColumnMenu, pd_column_menu, PD, COLUMN_MENU, GtkWidget)

void pd_column_menu_bind (PdColumnMenu *self, PdStore *store);
void pd_column_menu_show (PdColumnMenu *self, int column, gboolean is_numeric, GtkWidget *head);
