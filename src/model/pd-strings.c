#include "pd-strings.h"

#include "pd-error.h"

char *
pd_string_fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
}

char *
pd_string_shorten (const char *text, glong max_chars)
{
  if (g_utf8_strlen (text, -1) <= max_chars)
    return g_strdup (text);

  g_autofree char *start = g_utf8_substring (text, 0, max_chars);

  return g_strconcat (start, "…", NULL);
}

gboolean
pd_fail_at_text (const char *message, const char *text, GError **error)
{
  g_autofree char *excerpt = pd_error_excerpt (text);
  g_autoptr (GString) filled = g_string_new (message);

  g_string_replace (filled, "%s", excerpt, 1);
  g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID, filled->str);
  return FALSE;
}
