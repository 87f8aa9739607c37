/* The cells of a workbook's sheets, and the strings and styles that they refer to. */

#pragma once

#include "pd-formulas.h"
#include "pd-xml-zip.h"

typedef struct _PdSheetReader PdSheetReader;

PdSheetReader *pd_sheet_reader_new (PdImportContext *context, PdFormulas *formulas);
void pd_sheet_reader_free (PdSheetReader *self);

/* For a workbook whose days do not count from 1900. */
void pd_sheet_reader_count_from_1904 (PdSheetReader *self);

/* For a workbook that asks to be calculated when it is opened. */
void pd_sheet_reader_doubt_zeros (PdSheetReader *self);

/* Each parses the current part of @zip. Strings and styles must be read before the cells. Reading
 * the cells may replace @grid. */
gboolean pd_sheet_reader_read_strings (PdSheetReader *self, PdXmlZip *zip, GError **error);
gboolean pd_sheet_reader_read_styles (PdSheetReader *self, PdXmlZip *zip, GError **error);
gboolean pd_sheet_reader_read_cells (PdSheetReader *self, PdXmlZip *zip, PdGrid **grid,
                                     GError **error);
