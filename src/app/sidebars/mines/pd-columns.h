/* The widths of the list's three columns. The rows take theirs from the headers. */

#pragma once

#include "pd-mine-list.h"

#include <gtk/gtk.h>

/* @rows is any widget in their type. Returns: how many more pixels the names would like */
int pd_columns_fit (const PdMineList *list, GtkWidget *rows, GtkWidget *name_header,
                    GtkWidget *gold_header, GtkWidget *need_header);
