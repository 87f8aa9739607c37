/* Excel workbooks (.xlsx). */

#pragma once

#include "pd-grid.h"

/* Returns: (transfer full) (element-type PdGrid): the sheets that are not empty, at least one */
GPtrArray *pd_workbook_read (PdImportContext *context, GBytes *bytes, GError **error);

/* The same without the hidden sheets. If all are hidden, the first stays. */
GPtrArray *pd_workbook_read_visible (PdImportContext *context, GBytes *bytes, GError **error);
