/* Asks what to export or print, and shows it first.
 *
 * Signals:
 *   "accepted" (request)  the user has agreed, and the window is closing */

#pragma once

#include "pd-export-request.h"

#include <adwaita.h>

#define PD_TYPE_EXPORT_WINDOW (pd_export_window_get_type ())
G_DECLARE_FINAL_TYPE (PdExportWindow, pd_export_window, PD, EXPORT_WINDOW, AdwWindow)

/* The controls start as @request has them, with no title or note. @figure, of the request's scene,
 * says whether there are steps to offer, and may be NULL. */
PdExportWindow *pd_export_window_new (GtkWindow *parent, const PdExportRequest *request,
                                      const PdFigure *figure, gboolean is_for_printing);
