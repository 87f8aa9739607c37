/* The cells of a workbook's sheets, and the strings and styles that they refer to. */

#pragma once

#include "pd-grid.h"
#include "pd-package.h"

typedef struct _PdSheetReader PdSheetReader;

PdSheetReader *pd_sheet_reader_new (void);
void pd_sheet_reader_free (PdSheetReader *self);

/* For a workbook whose days do not count from 1900. */
void pd_sheet_reader_count_from_1904 (PdSheetReader *self);

/* Each parses the package's present part. Strings and styles must come before the sheets. */
gboolean pd_sheet_reader_read_strings (PdSheetReader *self, PdPackage *package, GError **error);
gboolean pd_sheet_reader_read_styles (PdSheetReader *self, PdPackage *package, GError **error);
gboolean pd_sheet_reader_read_cells (PdSheetReader *self, PdPackage *package, PdGrid *grid,
                                     GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdSheetReader, pd_sheet_reader_free)
