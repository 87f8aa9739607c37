/* What an import guessed or left out, or else a hint on how to import. Its buttons activate
 * "open.review". */

#pragma once

#include <gtk/gtk.h>

#define PD_TYPE_IMPORT_NOTES (pd_import_notes_get_type ())
G_DECLARE_FINAL_TYPE (PdImportNotes, pd_import_notes, PD, IMPORT_NOTES, GtkBox)

/* @notes may be NULL. */
void pd_import_notes_show (PdImportNotes *self, GStrv notes);
