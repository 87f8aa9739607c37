/* Shows what an export will write: a picture of each sheet in turn, or the start of a text file.
 * A worker thread makes both. Page Up and Page Down turn the sheets from anywhere in the window.
 *
 * Signals:
 *   "changed" (can_export)  it has started or finished. FALSE if it shows an error */

#pragma once

#include "pd-export-request.h"

#include <gtk/gtk.h>

#define PD_TYPE_EXPORT_PREVIEW (pd_export_preview_get_type ())
G_DECLARE_FINAL_TYPE (PdExportPreview, pd_export_preview, PD, EXPORT_PREVIEW, GtkBox)

/* Copies @request, which may borrow from the one before. Stays on the same sheet, if there still is
 * one and the choice of pages is the same. */
void pd_export_preview_show (PdExportPreview *self, const PdExportRequest *request);

/* Returns: (transfer none): the request that was last shown */
const PdExportRequest *pd_export_preview_get_request (PdExportPreview *self);
