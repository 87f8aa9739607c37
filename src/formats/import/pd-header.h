/* The rows that say what a table holds: its header, and a line that gives the crew. */

#pragma once

#include "pd-grid.h"
#include "pd-words.h"

#define PD_NONE G_MAXUINT

typedef struct {
  guint row;
  guint gold;
  guint need;
  gboolean is_clear; /* If not, other columns have as good a claim. */
} PdHeader;

/* Finds the row that names both gold and workers. */
gboolean pd_header_find (const PdGrid *grid, PdHeader *out);

typedef struct {
  PdCell value;  /* Whatever follows the label, which may not be a number. */
  guint rank;    /* The label's. */
  gboolean more; /* Whether a number follows the value. */
} PdCrewLine;

/* Reads a row such as "Workers, 10" or "Capacity: 10". */
gboolean pd_crew_line_parse (const PdGrid *grid, guint row, PdCrewLine *out);

/* Whether @row is such a line, with one number. */
gboolean pd_row_gives_crew (const PdGrid *grid, guint row);
