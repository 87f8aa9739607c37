#include "pd-bands.h"

#include "pd-error.h"
#include "pd-numbers.h"

#include <glib/gi18n.h>

guint
pd_bands_count (const PdProblem *problem)
{
  return pd_table_get_n_rows (pd_problem_get_table (problem, &pd_bands_schema));
}

PdBand
pd_bands_get (const PdProblem *problem, guint row)
{
  const PdTable *bands = pd_problem_get_table (problem, &pd_bands_schema);

  return (PdBand){ pd_table_get (bands, row, PD_BAND_NAME),
                   pd_table_get (bands, row, PD_BAND_TOTALS) };
}

char *
pd_band_dup_title (PdBand band)
{
  PdRange range;

  if (*band.name != '\0' || !pd_range_parse (band.totals, &range, NULL))
    return pd_error_excerpt (*band.name != '\0' ? band.name : band.totals);
  return pd_range_to_words (range);
}

char *
pd_range_to_words (PdRange range)
{
  g_autofree char *low = pd_format_integer (range.low);
  g_autofree char *high = pd_format_integer (range.high);

  if (range.low == range.high)
    return g_steal_pointer (&low);
  if (range.low == G_MININT64)
    return range.high == G_MAXINT64 ? g_strdup (C_ ("totals", "any"))
                                    : g_strdup_printf (C_ ("totals", "%s or less"), high);
  return range.high == G_MAXINT64 ? g_strdup_printf (C_ ("totals", "%s or more"), low)
                                  : g_strdup_printf (C_ ("totals", "%s to %s"), low, high);
}
