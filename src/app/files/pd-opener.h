/* Reads documents and tables of mines from the file chooser, the clipboard or a drop, and shows the
 * preview of a table that is in doubt. It is an action group with "choose", "replaced", "recent",
 * "paste" and "review", and with "choose-squares" and "paste-squares" for a board.
 *
 * Signals:
 *   "document-read" (GFile, PdSaved)  a document is ready to be shown
 *   "mines-read" (PdReading)          a table of mines is ready to be applied
 *   "program-read" (text)             an AnyDice program is ready to be applied
 *   "squares-read" (PdSquareList)     a list of squares is ready to be applied
 *   "busy-changed"                    reading has started or ended */

#pragma once

#include "import/pd-reading-history.h"
#include "jobs/pd-workspace.h"

#include <gtk/gtk.h>

#define PD_TYPE_OPENER (pd_opener_get_type ())
G_DECLARE_FINAL_TYPE (PdOpener, pd_opener, PD, OPENER, GSimpleActionGroup)

/* The arguments must outlive the result. */
PdOpener *pd_opener_new (GtkWindow *parent, PdWorkspace *workspace, PdReadingHistory *readings,
                         GSettings *settings);

void pd_opener_open (PdOpener *self, GFile *file);

gboolean pd_opener_is_busy (PdOpener *self);
void pd_opener_stop (PdOpener *self);
