/* Exact decimal numbers, from text to scaled integers and back. No double is involved. */

#pragma once

#include "paydirt.h"

/* The value is an integer times 10^`exponent`. The integer has `n_digits` digits starting at
 * `digits`, not counting a decimal point among them. It has no leading or trailing zeros, so 0 has
 * no digits. `digits` points into the parsed text, which must outlive this. */
typedef struct {
  const char *digits;
  int n_digits;
  int exponent;
  gboolean negative;
} PdDecimal;

/* How to round the magnitude of a number that has too many decimal places. */
typedef enum {
  PD_ROUND_DOWN,
  PD_ROUND_NEAREST,
  PD_ROUND_UP,
} PdRounding;

/* Reads "12", "-0.5", ".5", "+3." or "1.2e3". Surrounding spaces and the Unicode minus sign are
 * allowed. The whole part must fit in 63 bits. */
PD_EXPORT gboolean pd_decimal_parse (const char *text, PdDecimal *out, GError **error);

/* The same for a number of workers, which cannot be negative. */
PD_EXPORT gboolean pd_decimal_parse_workers (const char *text, PdDecimal *out, GError **error);

/* Sets @out to @self times 10^@places. Returns: FALSE if that does not fit in 63 bits */
PD_EXPORT gboolean pd_decimal_scale (const PdDecimal *self, int places, PdRounding rounding,
                                     gint64 *out);

/* Returns: the digit @place places after the decimal point */
int pd_decimal_get_digit (const PdDecimal *self, int place);

/* Returns: (transfer full): @scaled divided by 10^@places, without trailing zeros: "2850.75" */
PD_EXPORT char *pd_decimal_format (gint64 scaled, int places);

/* The same for an @integer of any length, given as its digits. */
PD_EXPORT char *pd_decimal_insert_point (const char *integer, int places);

/* Adds up those of the @n @texts that are valid numbers and are marked in @chosen, which may be
 * NULL to choose all. Returns: (transfer full): the exact sum, however many digits it has */
PD_EXPORT char *pd_decimal_sum (const char *const *texts, const guint8 *chosen, gsize n);

/* Returns: (transfer full): exactly @a minus @b, which must be valid numbers */
PD_EXPORT char *pd_decimal_subtract (const char *a, const char *b);
