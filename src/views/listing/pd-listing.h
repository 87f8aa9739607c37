/* A listing is a run of headings, paragraphs and tables, with no layout. The views that are mostly
 * text prepare one, and pd-listing-figure.h shows it in the window or on pages. */

#pragma once

#include "pd-data-table.h"
#include "pd-layers.h"
#include "pd-summary.h"

typedef enum {
  PD_ROW_TITLE,
  PD_ROW_HEADING,
  PD_ROW_STATEMENT, /* A short paragraph that stands out. */
  PD_ROW_PARAGRAPH,
  PD_ROW_REMARK,   /* A dim paragraph, which stays on the page of the row after it. */
  PD_ROW_FOOTNOTE, /* A small paragraph under a table. */

  /* These belong to a table. */
  PD_ROW_HEADER,
  PD_ROW_GROUP, /* One text across the table, which heads the rows after it. */
  PD_ROW_CELLS,
  PD_ROW_DETAIL, /* Indented, as a part of the row above. */
  PD_ROW_TOTAL,
} PdRowKind;

typedef struct {
  char *text;        /* One line, shortened if it is very long. */
  char *value;       /* What a CSV has instead of `text`, or NULL. */
  gboolean is_short; /* `value` says more, and is shown in a tooltip. */
  gboolean is_number;
  gboolean is_bold;
  PdPaint paint;
  double bar;   /* The share of a bar that is filled, or negative for no bar. */
  double width; /* Of `text`, at the size of a table's text. */
} PdListingCell;

typedef struct {
  PdAlign align;
  double least;  /* The width it needs with its text wrapped. */
  double wanted; /* The width it needs with none wrapped. */
  gboolean has_bars;
} PdListingColumn;

typedef struct {
  PdRowKind kind;
  GArray *cells;   /* Of PdListingCell. A row of a table may lack the last ones. */
  GArray *columns; /* Of PdListingColumn, for a header. */
  gint64 subject;  /* What the row is about, as the view numbers it, or PD_NO_ITEM. */
} PdListingRow;

typedef struct {
  GArray *rows;          /* Of PdListingRow. */
  GArray *columns;       /* Those of the last table. */
  gboolean has_rounding; /* Set by the view, if a number is shown with fewer digits than it has. */
  PdSummary summary;     /* For a view whose headline takes slow work. */
} PdListing;

#define PD_LISTING_TEXT_SIZE 13
#define PD_LISTING_BAR_LABEL_WIDTH 48

PdListing *pd_listing_new (void);
void pd_listing_free (PdListing *self);

static inline PdListingRow *
pd_listing_get_row (const PdListing *self, guint index)
{
  return &g_array_index (self->rows, PdListingRow, index);
}

/* Adds a row whose first or only cell is @text. Returns: the row, until the next is added */
PdListingRow *pd_listing_add_row (PdListing *self, PdRowKind kind, const char *text);

/* Starts a table. Its first column names the rows, and is repeated if the table has to be split. */
void pd_listing_add_table (PdListing *self, const char *first_title);
PdListingCell *pd_listing_add_column (PdListing *self, const char *title, PdAlign align);

/* Each adds a cell to the last row, and returns it until the next is added. */
PdListingCell *pd_listing_add_text (PdListing *self, const char *text);
PdListingCell *pd_listing_add_short_text (PdListing *self, const char *shown, const char *whole);
PdListingCell *pd_listing_add_number (PdListing *self, const char *shown, const char *exact);

/* With @has_label, the share is also written as a percentage. */
PdListingCell *pd_listing_add_bar (PdListing *self, double share, PdPaint paint,
                                   gboolean has_label);

/* Returns: the share of its estimated width that @text is given */
double pd_listing_get_text_fit (const char *text);

/* A listing with one table gives that table, with each row's group in a first column. Any other
 * gives all its rows as they are. */
void pd_listing_tabulate (const PdListing *self, PdDataTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdListing, pd_listing_free)
