/* What the user wants exported or printed. It holds all that a worker thread needs. */

#pragma once

#include "pages/pd-book.h"
#include "pages/pd-export.h"
#include "teaching/pd-worksheet.h"

typedef enum {
  PD_PAGES_VIEW,
  PD_PAGES_STEPS,
  PD_PAGES_ROWS,
  PD_PAGES_SLIDES,
  PD_PAGES_WORKSHEETS,
  PD_N_PAGE_CHOICES,
} PdPageChoice;

typedef struct {
  PdScene *scene; /* NULL if the visible pane has no answer. Slides and worksheets need none. */
  PdDocument *document;
  PdPageChoice pages;
  const char *title; /* Both may be NULL. */
  const char *note;
  PdExportOptions options;
  PdWorksheetSet worksheets; /* For PD_PAGES_WORKSHEETS. */
} PdExportRequest;

/* @self may borrow its members. The copy owns them. */
PdExportRequest *pd_export_request_copy (const PdExportRequest *self);
void pd_export_request_free (PdExportRequest *self);

/* Both block. */
PdPageSource *pd_export_request_new_source (const PdExportRequest *self, const PdWork *work,
                                            GError **error);
PdBook *pd_export_request_new_book (const PdExportRequest *self, PdPaper paper, const PdWork *work,
                                    GError **error);

/* Returns: (transfer full): a name for the file, without an extension */
char *pd_export_request_dup_name (const PdExportRequest *self);
