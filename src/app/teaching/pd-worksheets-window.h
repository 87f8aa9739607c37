/* Asks what worksheets to make, and shows them first.
 *
 * Signals:
 *   "accepted" (request, is_for_printing)  the user has agreed, and the window is closing */

#pragma once

#include "export/pd-export-request.h"

#include <adwaita.h>

#define PD_TYPE_WORKSHEETS_WINDOW (pd_worksheets_window_get_type ())
G_DECLARE_FINAL_TYPE (PdWorksheetsWindow, pd_worksheets_window, PD, WORKSHEETS_WINDOW, AdwWindow)

/* The controls start as @request has them. */
GtkWindow *pd_worksheets_window_new (GtkWindow *parent, const PdExportRequest *request);
