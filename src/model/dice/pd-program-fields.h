/* The fields of the Program mode: the text of an AnyDice program, and which of its outputs are
 * shown or duelled. Outputs are numbered from 1. */

#pragma once

#include "dice/anydice/pd-program-edit.h"
#include "pd-document.h"
#include "pd-range.h"

/* Reads the contents of a file as UTF-8, or else as Windows-1252, which keeps every byte of a
 * comment. Fails if it is not text, or is far too long for a program.
 *
 * Returns: (transfer full) (nullable): the text, with no byte-order mark and no Markdown */
char *pd_program_decode (GBytes *bytes, GError **error);

/* Makes @text the program, and chooses the Program mode with all outputs shown. */
void pd_program_open (PdDocument **document, const char *text);

/* Returns: whether the program has a knob called @name */
gboolean pd_program_set_knob (PdDocument **document, const char *name, gint64 value);

/* "9..16", or "" for all outputs. */
gboolean pd_shown_outputs_parse (const char *text, PdRange *range, GError **error);

/* "1,3", or "" for no duel, which gives two zeros. */
gboolean pd_duelled_outputs_parse (const char *text, guint pair[2], GError **error);
