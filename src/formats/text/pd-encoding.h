/* From the bytes of a text file to UTF-8. */

#pragma once

#include "pd-import-context.h"

/* @chosen is the user's encoding, or NULL. Sets @encoding to a copy of the name of the encoding
 * that was used. A file of another type, such as a PDF, is an error that says what to do instead.
 *
 * Returns: (transfer full): valid UTF-8 with no byte-order mark, whose lines end in "\n" alone */
char *pd_encoding_decode (GBytes *bytes, const char *chosen, char **encoding, GError **error);
