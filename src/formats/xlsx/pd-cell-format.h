/* A workbook stores dates, times and durations as counts of days. Only a cell's format tells them
 * from numbers, or says that 0.14 is shown as 14%. */

#pragma once

#include <glib.h>

typedef enum {
  PD_CELL_FORMAT_NUMBER,
  PD_CELL_FORMAT_PERCENT,
  PD_CELL_FORMAT_DATE,
  PD_CELL_FORMAT_TIME, /* Of day. */
  PD_CELL_FORMAT_DURATION,
} PdCellFormat;

/* The first takes a format code such as "d mmm yy", and the second the id of a built-in format. */
PdCellFormat pd_cell_format_from_code (const char *code);
PdCellFormat pd_cell_format_from_id (guint format);

/* Returns: the index in pd_currency_signs of the sign that @code shows */
guint pd_cell_format_find_currency (const char *code);

/* Rewrites a count of days as "2027-01-05", "2027-01-05 09:30:00" or "36:15:00". */
void pd_cell_format_apply (GString *value, PdCellFormat cell_format, gboolean counts_from_1904);
