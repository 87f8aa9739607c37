/* One row of the preview's sheet: a tick, the row's number, its section or why it is left out, and
 * its cells. */

#pragma once

#include "pd-import.h"

#include <gtk/gtk.h>

/* GTK makes a widget for every cell of 200 rows, so a wide sheet is shown a page at a time. */
#define PD_COLUMNS_PER_PAGE 10

/* The columns on show, and their widths in pixels. All rows share it, and so line up. */
typedef struct {
  PdMapping *mapping;
  guint first;
  guint n_columns;
  int number_width;
  int kind_width;
  int widths[PD_COLUMNS_PER_PAGE];
  gboolean is_numeric[PD_COLUMNS_PER_PAGE];
} PdSheetPage;

/* Sets the widths in @self from a sample of its rows, in the font of @widget. */
void pd_sheet_page_measure (PdSheetPage *self, GtkWidget *widget);

#define PD_TYPE_SHEET_ROW (pd_sheet_row_get_type ())
G_DECLARE_FINAL_TYPE (PdSheetRow, pd_sheet_row, PD, SHEET_ROW, GtkBox)

/* The row emits "ticked" (row, is_mine) when the user changes its tick. */
void pd_sheet_row_show (PdSheetRow *self, const PdSheetPage *page, guint row);
