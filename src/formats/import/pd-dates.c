#include "pd-dates.h"

#include <math.h>

/* Day 0 of a workbook, as GDate counts. */
#define EPOCH_JULIAN_DAY 693594
#define DAYS_UNTIL_1904 1462
#define LAST_DAY 2958465
#define SECONDS_A_DAY 86400

/* It looks past "text", [Red] and \x. An m is a month, or next to a colon a minute. */
PdShows
pd_dates_judge_code (const char *code)
{
  gboolean has_m = FALSE, has_colon = FALSE;

  for (const char *p = code; *p != '\0' && *p != '0' && *p != '#'; p++) {
    if (strchr ("dDyY", *p) != NULL)
      return PD_SHOWS_DATE;

    has_m |= *p == 'm' || *p == 'M';
    has_colon |= *p == ':';
    if (*p == '"' || *p == '[')
      p = strchr (p + 1, *p == '"' ? '"' : ']');
    else if (strchr ("\\_*", *p) != NULL && p[1] != '\0')
      p++;
    if (p == NULL)
      break;
  }

  return !has_m ? PD_SHOWS_NUMBER : has_colon ? PD_SHOWS_TIME : PD_SHOWS_DATE;
}

/* From 27 to 36 and from 50 to 58 they are East Asian, and some are times in one language only. */
PdShows
pd_dates_judge_built_in (guint format)
{
  if ((format >= 18 && format <= 21) || (format >= 45 && format <= 47))
    return PD_SHOWS_TIME;
  if ((format >= 14 && format <= 22) || (format >= 27 && format <= 36) ||
      (format >= 50 && format <= 58))
    return PD_SHOWS_DATE;
  return PD_SHOWS_NUMBER;
}

void
pd_dates_write (GString *value, PdShows shows, gboolean counts_from_1904)
{
  double days = g_ascii_strtod (value->str, NULL);
  guint64 seconds = (guint64) llround (fmin (fabs (days), LAST_DAY) * SECONDS_A_DAY);

  g_string_assign (value, days < 0 ? "-" : "");
  if (shows == PD_SHOWS_DATE && days >= 1) {
    guint day = (guint) (seconds / SECONDS_A_DAY) + (counts_from_1904 ? DAYS_UNTIL_1904 : 0);
    GDate date;

    g_date_clear (&date, 1);
    g_date_set_julian (&date, EPOCH_JULIAN_DAY + day);
    g_string_printf (value, "%04d-%02d-%02d", g_date_get_year (&date), g_date_get_month (&date),
                     g_date_get_day (&date));
    seconds %= SECONDS_A_DAY;
    if (seconds == 0)
      return;
    g_string_append_c (value, ' ');
  }

  g_string_append_printf (value, "%02u:%02u:%02u", (guint) (seconds / 3600),
                          (guint) (seconds / 60 % 60), (guint) (seconds % 60));
}
