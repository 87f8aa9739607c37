#include "pd-typed-number.h"

#define FULL_WIDTH_OFFSET 0xfee0

/* Only threes count, so that "1,5" is never taken for 15. */
#define GROUPED "^ *[-+]?[1-9][0-9]{0,2}([, '’\u00a0\u202f])[0-9]{3}(\\1[0-9]{3})*(\\.[0-9]*)? *$"

char *
pd_typed_number_read (const char *typed, const char *decimal_mark)
{
  GString *text = g_string_new (typed);

  /* A Chinese keyboard types full-width digits, and an ideographic full stop for the point. */
  g_string_replace (text, "。", ".", 0);
  for (gunichar c = '+'; c <= '9'; c++) {
    char wide[8] = { 0 };

    g_unichar_to_utf8 (c + FULL_WIDTH_OFFSET, wide);
    g_string_replace (text, wide, (char[]){ (char) c, '\0' }, 0);
  }

  g_string_replace (text, decimal_mark, ".", 0);

  if (text->str[strspn (text->str, "0123456789.")] == '\0')
    return g_string_free (text, FALSE);

  g_autoptr (GRegex) grouped = g_regex_new (GROUPED, 0, 0, NULL);
  g_autoptr (GMatchInfo) found = NULL;

  if (g_regex_match (grouped, text->str, 0, &found)) {
    g_autofree char *mark = g_match_info_fetch (found, 1);

    g_string_replace (text, mark, "", 0);
  }

  return g_string_free (text, FALSE);
}
