/* A window's actions for a class: "worksheets", "open-sheet", "mark", "copy-python" and "copy-c".
 *
 * Signals:
 *   "sheet-opened" (sheet)        the window should show the problem of this PdWorksheet */

#pragma once

#include "export/pd-export-actions.h"

#define PD_TYPE_TEACHING_ACTIONS (pd_teaching_actions_get_type ())
G_DECLARE_FINAL_TYPE (PdTeachingActions, pd_teaching_actions, PD, TEACHING_ACTIONS,
                      GSimpleActionGroup)

/* The arguments must outlive the result. */
PdTeachingActions *pd_teaching_actions_new (GtkWindow *parent, PdWorkspace *workspace,
                                            PdExportActions *exports);
