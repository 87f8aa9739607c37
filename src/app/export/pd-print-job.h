/* Prints the pages of a request, on the paper that the user chooses in the system's print dialog.
 * A worker thread lays each sheet out when its turn comes.
 *
 * Signals, besides those of GtkPrintOperation:
 *   "progress"  it has started, or has drawn a sheet */

#pragma once

#include "pd-export-request.h"

#include <gtk/gtk.h>

#define PD_TYPE_PRINT_JOB (pd_print_job_get_type ())
G_DECLARE_FINAL_TYPE (PdPrintJob, pd_print_job, PD, PRINT_JOB, GtkPrintOperation)

/* Start it with gtk_print_operation_run(), which does not block. @settings are those of an earlier
 * job, or NULL. */
PdPrintJob *pd_print_job_new (const PdExportRequest *request, GtkPrintSettings *settings);

gboolean pd_print_job_is_busy (PdPrintJob *self);

/* Returns: the share of the sheets that are drawn, or −1 while they are being counted */
double pd_print_job_get_fraction (PdPrintJob *self);

/* Nothing is sent to the printer. */
void pd_print_job_stop (PdPrintJob *self);

/* Returns: (nullable): why a sheet could not be laid out, which cancels the job */
const GError *pd_print_job_get_error (PdPrintJob *self);
