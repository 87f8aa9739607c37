/* Edits one row of any table. It has an entry for each column of the schema that is typed, the
 * reason why a cell is wrong, and a button that removes the row and then emits "removed". A column
 * of choices gets no control here. */

#pragma once

#include "jobs/pd-store.h"

#include <gtk/gtk.h>

#define PD_TYPE_ROW_EDITOR (pd_row_editor_get_type ())
G_DECLARE_FINAL_TYPE (PdRowEditor, pd_row_editor, PD, ROW_EDITOR, GtkBox)

/* The entries take their widths, names, currencies and visibility from the optional @header, which
 * pd_table_header_fill() filled. */
PdRowEditor *pd_row_editor_new (PdStore *store, const PdTableSchema *schema, GtkBox *header);

/* @row may be past the end, or GTK_INVALID_LIST_POSITION, which it is at first. */
void pd_row_editor_set_row (PdRowEditor *self, guint row);
guint pd_row_editor_get_row (PdRowEditor *self);

/* What a screen reader calls a row, if not the schema's `row_noun`. @noun must be static. */
void pd_row_editor_set_noun (PdRowEditor *self, const char *noun);

GtkEntry *pd_row_editor_get_entry (PdRowEditor *self, guint column);
GtkWidget *pd_row_editor_get_remove_button (PdRowEditor *self);

/* Shows an icon at the start of the row, or a blank of its size if @name is NULL. A short @text,
 * unless it is NULL, takes the icon's place. */
void pd_row_editor_set_icon (PdRowEditor *self, const char *name, gboolean is_dim,
                             const char *text);

/* Focuses the first entry that is wrong, or else the first. */
void pd_row_editor_focus_entry (PdRowEditor *self);
