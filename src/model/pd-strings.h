/* Small helpers for the user's text. */

#pragma once

#include <glib.h>

/* Returns: (transfer full): @text in a form that ignores case and width, to compare or search */
char *pd_string_fold (const char *text);

/* Returns: (transfer full): @text, or its first @max_chars and "…" if it has more */
char *pd_string_shorten (const char *text, glong max_chars);

/* Sets @error to PD_ERROR_INVALID, with an excerpt of @text for the "%s" in @message.
 *
 * Returns: FALSE */
gboolean pd_fail_at_text (const char *message, const char *text, GError **error);
