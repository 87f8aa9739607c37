/* A window's "export" actions: "file", "slides", "print", "print-slides", "copy", "mines",
 * "squares" and "copy-plan". Each makes a request of what the window shows, previews it where there
 * is something to choose, and passes it to the exporter. */

#pragma once

#include "jobs/pd-workspace.h"
#include "pd-exporter.h"

#define PD_TYPE_EXPORT_ACTIONS (pd_export_actions_get_type ())
G_DECLARE_FINAL_TYPE (PdExportActions, pd_export_actions, PD, EXPORT_ACTIONS, GSimpleActionGroup)

/* The arguments must outlive the result. */
PdExportActions *pd_export_actions_new (GtkWindow *parent, PdWorkspace *workspace,
                                        GSettings *settings, PdExporter *exporter);

/* Returns TRUE if the visible pane's answer is up to date, and otherwise tells the user. The pane
 * marks an old answer as such, but a copy of it would have no such mark. */
gboolean pd_export_actions_check_answer (PdExportActions *self);

/* Returns: options for a portrait PDF, on the paper that was last printed on or is usual here */
PdExportOptions pd_export_actions_get_paper_options (PdExportActions *self);

/* For a request that has had its preview: asks for a file or a printer, and starts. */
void pd_export_actions_send (PdExportActions *self, const PdExportRequest *request,
                             gboolean is_for_printing);
