/* The actions that change the selected mine, such as "mine.up", and their keys. */

#pragma once

#include "pd-problem.h"

#include <gtk/gtk.h>

/* Installs them all, with @activate as their handler. */
void pd_row_commands_install (GtkWidgetClass *widget_class, GtkWidgetActionActivateFunc activate);

/* Makes their keys work in @widget too, although it is not within the @owner of the actions. */
void pd_row_commands_forward_keys (GtkWidget *widget, GtkWidget *owner);

/* Returns: (transfer full) (nullable): @list after @action on @row, which becomes the row to
 * select; or NULL if nothing changes */
PdTable *pd_row_command_apply (const char *action, const PdTable *list, guint *row);

/* Returns: (transfer full): the list of @problem with a new mine at its end */
PdTable *pd_row_command_append (const PdProblem *problem);
