/* What a PD_ERROR carries besides its message: a position, a column, limits, musts, a suggested
 * fix and a roll. */

#pragma once

#include "paydirt.h"

void pd_error_set_position (GError **error, gsize position);
void pd_error_set_length (GError **error, gsize length);

/* Sets @error to a PD_ERROR with a position. Returns: FALSE */
gboolean pd_error_set_at (GError **error, PdError code, gsize position, const char *message);

/* For an error in a table: the position is the row. Returns: FALSE */
PD_EXPORT gboolean pd_error_set_cell (GError **error, gsize row, int column);

/* Returns: the column of that cell, or -1 */
PD_EXPORT int pd_error_get_column (const GError *error);

/* The limits of a problem about mines that are at fault, and the mines whose musts are, by their
 * indices. */
PD_EXPORT void pd_error_add_limit (GError **error, guint limit);
PD_EXPORT gboolean pd_error_has_limit (const GError *error, guint limit);
PD_EXPORT void pd_error_add_must (GError **error, guint mine);
PD_EXPORT gboolean pd_error_has_must (const GError *error, guint mine);

/* Returns: (nullable): a valid roll that was probably meant, to replace all of the refused text */
PD_EXPORT const char *pd_error_get_fix (const GError *error);
void pd_error_take_fix (GError *error, char *fix);

/* Returns: (nullable): the text of the roll that could not be counted */
PD_EXPORT const char *pd_error_get_roll (const GError *error);
void pd_error_set_roll (GError **error, const char *text);

/* Returns: (transfer full): @text as valid UTF-8, shortened if it is too long for a message */
PD_EXPORT char *pd_error_excerpt (const char *text);
