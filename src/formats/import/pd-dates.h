/* A workbook stores dates, times and durations as counts of days. Only a cell's format tells them
 * from numbers. */

#pragma once

#include <glib.h>

typedef enum {
  PD_SHOWS_NUMBER,
  PD_SHOWS_DATE,
  PD_SHOWS_TIME, /* Of day. */
  PD_SHOWS_DURATION,
} PdShows;

/* For a format such as "d mmm yy", or for the id of one that every workbook has. */
PdShows pd_dates_judge_code (const char *code);
PdShows pd_dates_judge_built_in (guint format);

/* Rewrites a count of days as "2027-01-05", "2027-01-05 09:30:00" or "36:15:00". */
void pd_dates_write (GString *value, PdShows shows, gboolean counts_from_1904);
