/* The notes that tell the user what a proposed mapping leaves out, and what it guesses. */

#pragma once

#include "layout/pd-layout.h"

#define PD_MAX_ROWS_IN_NOTE 5

/* The rows that one note is about. Initialise it to zeros. */
typedef struct {
  guint n;
  guint rows[PD_MAX_ROWS_IN_NOTE];
} PdRowList;

void pd_row_list_add (PdRowList *self, guint row);

/* Returns: (transfer full): the start of a sentence, such as "Lines 3, 5" or "Column C" */
char *pd_row_list_describe (const PdRowList *self, const PdGrid *grid);

void pd_write_column_notes (PdImportContext *context, const PdLayout *layout);
void pd_write_row_notes (PdImportContext *context, const PdMapping *mapping);
