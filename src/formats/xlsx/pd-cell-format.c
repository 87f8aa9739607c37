#include "pd-cell-format.h"

#include "pd-grid.h"

#include <math.h>

/* Day 0 of a workbook, as GDate counts. */
#define EPOCH_JULIAN_DAY 693594
#define DAYS_UNTIL_1904 1462
#define LAST_DAY 2958465
#define SECONDS_A_DAY 86400

/* Workbooks count 29 February 1900, a day that did not exist. */
#define FALSE_LEAP_DAY 60

/* A value in a time format is a duration up to this many days, and a date and time above it. */
#define MAX_DURATION_DAYS 10000

/* TRUE for a code such as [h] or [mm], which keeps counting past 24 hours. */
static gboolean
is_elapsed (const char *p)
{
  gsize length = *p == '[' ? strspn (p + 1, "hHmMsS") : 0;

  return length > 0 && p[1 + length] == ']';
}

/* Moves past one character of a code, or past a literal or a colour: "text", \x or [Red]. */
static const char *
skip_part (const char *p)
{
  if (*p == '"' || *p == '[')
    p += 1 + strcspn (p + 1, *p == '"' ? "\"" : "]");
  else if (strchr ("\\_*", *p) != NULL)
    p++;
  return p + (*p != '\0');
}

/* An m means minutes if the code also has hours or seconds, and otherwise the month. */
PdCellFormat
pd_cell_format_from_code (const char *code)
{
  gboolean has_m = FALSE, has_clock = FALSE;

  for (const char *p = code; *p != '\0'; p = skip_part (p)) {
    if (*p == '%')
      return PD_CELL_FORMAT_PERCENT;
  }

  for (const char *p = code; *p != '\0' && *p != '0' && *p != '#'; p = skip_part (p)) {
    if (strchr ("dDyY", *p) != NULL)
      return PD_CELL_FORMAT_DATE;
    if (is_elapsed (p))
      return PD_CELL_FORMAT_DURATION;

    has_m |= *p == 'm' || *p == 'M';
    has_clock |= strchr (":hHsS", *p) != NULL;
  }

  return !has_m ? PD_CELL_FORMAT_NUMBER : has_clock ? PD_CELL_FORMAT_TIME : PD_CELL_FORMAT_DATE;
}

/* Ids 27 to 36 and 50 to 58 are East Asian dates. Some of them are times, but only in one
 * language. */
PdCellFormat
pd_cell_format_from_id (guint format)
{
  if (format == 9 || format == 10)
    return PD_CELL_FORMAT_PERCENT;
  if (format == 46)
    return PD_CELL_FORMAT_DURATION;
  if ((format >= 18 && format <= 21) || (format >= 45 && format <= 47))
    return PD_CELL_FORMAT_TIME;
  if ((format >= 14 && format <= 22) || (format >= 27 && format <= 36) ||
      (format >= 50 && format <= 58))
    return PD_CELL_FORMAT_DATE;
  return PD_CELL_FORMAT_NUMBER;
}

/* "[$-407]" only names a locale, "[$€-407]" shows a euro sign, and "R$" is another currency. */
guint
pd_cell_format_find_currency (const char *code)
{
  for (guint i = 1; pd_currency_signs[i] != NULL; i++) {
    for (const char *p = code; (p = strstr (p, pd_currency_signs[i])) != NULL; p++) {
      if (p == code || (p[-1] != '[' && !g_ascii_isalpha (p[-1])))
        return i;
    }
  }

  return 0;
}

void
pd_cell_format_apply (GString *value, PdCellFormat cell_format, gboolean counts_from_1904)
{
  double days = g_ascii_strtod (value->str, NULL);
  guint64 seconds = (guint64) llround (fmin (fabs (days), LAST_DAY) * SECONDS_A_DAY);

  g_string_assign (value, days < 0 ? "-" : "");
  if ((cell_format == PD_CELL_FORMAT_DATE && days >= 1) ||
      (cell_format == PD_CELL_FORMAT_TIME && days > MAX_DURATION_DAYS)) {
    guint day = (guint) (seconds / SECONDS_A_DAY) + (counts_from_1904 ? DAYS_UNTIL_1904 : 0);
    GDate date;

    g_date_clear (&date, 1);
    g_date_set_julian (&date, EPOCH_JULIAN_DAY + day + (day < FALSE_LEAP_DAY));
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
