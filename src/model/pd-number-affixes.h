/* What stands around the digits of a number: its sign, currency, multiplier and unit. Only
 * pd-number-parser.c includes this. */

#pragma once

#include "pd-number-parser.h"

/* Copies @text, replacing full-width and other look-alike characters with ASCII, and dropping
 * invisible direction marks. The copy is never longer. */
void pd_number_fold_chars (const char *text, char *out);

/* Sets the sign, unit and exponent of @self from the parts of @text before @body and from @suffix
 * on. A unit such as "kg" is refused unless it @allows_measure. */
gboolean pd_number_read_affixes (PdParsedNumber *self, const char *text, const char *body,
                                 const char *suffix, gboolean allows_measure);

/* The accounting format shows zero as "$ -". */
gboolean pd_number_read_accounting_zero (PdParsedNumber *self, const char *text);
