/* The text under the list of mines: what an import guessed or left out, or else a hint on how to
 * import. Its buttons activate "open.review". */

#pragma once

#include <gtk/gtk.h>

#define PD_TYPE_IMPORT_FOOTER (pd_import_footer_get_type ())
G_DECLARE_FINAL_TYPE (PdImportFooter, pd_import_footer, PD, IMPORT_FOOTER, GtkBox)

/* @notes may be NULL. */
void pd_import_footer_show (PdImportFooter *self, GStrv notes);
