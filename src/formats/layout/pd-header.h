/* The rows that say what a table holds: its header, and a line that gives the crew. */

#pragma once

#include "pd-grid.h"
#include "pd-labels.h"
#include "pd-quantity.h"

typedef struct {
  guint row;
  guint end; /* One past its last row. */
  guint gold;
  guint need;
  gboolean is_clear; /* FALSE if other columns are equally likely. */
} PdHeader;

/* Finds the one or two rows that name both gold and workers. */
gboolean pd_header_find (const PdGrid *grid, PdHeader *out);

/* Sets the other members of @header from its rows. Returns: FALSE if they do not name both */
gboolean pd_header_read (const PdGrid *grid, PdHeader *header);

/* TRUE if the row under @row continues a header there, with units, years or subheadings. */
gboolean pd_header_continues (const PdGrid *grid, guint row);

/* Returns: (transfer full): for each column, its cells from @row up to @end, joined into one line
 */
GStrv pd_header_join (const PdGrid *grid, guint row, guint end, guint n_columns);

/* TRUE if @row has numbers, and each could be a year. */
gboolean pd_row_has_only_years (const PdGrid *grid, guint row);

typedef struct {
  PdCell value; /* What follows the label. It need not be a number. */
  PdLabel label;
  PdUnit unit;               /* That of the label. */
  gboolean has_more_numbers; /* Whether another number follows the value. */
} PdCrewLine;

/* Reads a row such as "Workers, 10" or "Capacity: 10". */
gboolean pd_crew_line_parse (const PdGrid *grid, guint row, PdCrewLine *out);

/* TRUE if @row is such a line and has exactly one number. */
gboolean pd_is_crew_line (const PdGrid *grid, guint row);
