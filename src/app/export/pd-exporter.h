/* Sends a request to a file, the clipboard or a printer, and tells the user how that went. What has
 * started finishes even if the exporter is destroyed.
 *
 * Signals:
 *   "busy-changed"  an export has started, made progress or ended */

#pragma once

#include "pd-export-request.h"

#include <gtk/gtk.h>

#define PD_TYPE_EXPORTER (pd_exporter_get_type ())
G_DECLARE_FINAL_TYPE (PdExporter, pd_exporter, PD, EXPORTER, GObject)

/* @parent must outlive the result. */
PdExporter *pd_exporter_new (GtkWindow *parent);

void pd_exporter_copy (PdExporter *self, const PdExportRequest *request);

/* These two first ask for a file or a printer. */
void pd_exporter_write (PdExporter *self, const PdExportRequest *request);
void pd_exporter_print (PdExporter *self, const PdExportRequest *request);

/* Returns TRUE unless something is being printed, and otherwise tells the user. */
gboolean pd_exporter_check_printer (PdExporter *self);

gboolean pd_exporter_is_busy (PdExporter *self);

/* While it is busy: a word for what it is doing, and how much is done, or −1 if that is unknown. */
const char *pd_exporter_get_activity (PdExporter *self);
double pd_exporter_get_fraction (PdExporter *self);

void pd_exporter_stop (PdExporter *self);
