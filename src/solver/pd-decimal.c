#include "pd-decimal.h"

#include "pd-error.h"

#include <glib/gi18n-lib.h>
#include <gmp.h>

/* Enough for any double written out, and a bound on the work that one number can cause. */
#define MAX_PLACES 400
#define MAX_EXPONENT 100000

#define MINUS_SIGN "−"

static const char *
skip_spaces (const char *p)
{
  while (g_ascii_isspace (*p))
    p++;
  return p;
}

static const char *
read_sign (const char *p, gboolean *negative)
{
  gboolean unicode_minus = strncmp (p, MINUS_SIGN, strlen (MINUS_SIGN)) == 0;

  *negative = unicode_minus || *p == '-';
  if (unicode_minus)
    return p + strlen (MINUS_SIGN);
  return *p == '-' || *p == '+' ? p + 1 : p;
}

/* Returns the end of the digits, or NULL if there are none. */
static const char *
read_digits (const char *p, PdDecimal *out)
{
  gboolean after_point = FALSE;
  int length = 0;
  int zeros = 0;

  for (; length < MAX_EXPONENT && (g_ascii_isdigit (*p) || (*p == '.' && !after_point)); p++) {
    if (*p == '.') {
      after_point = TRUE;
      continue;
    }

    length++;
    out->exponent -= after_point;
    if (*p == '0') {
      zeros += out->digits != NULL;
      continue;
    }

    if (out->digits == NULL)
      out->digits = p;
    out->n_digits += zeros + 1;
    zeros = 0;
  }

  out->exponent += zeros;
  return length > 0 ? p : NULL;
}

static const char *
read_exponent (const char *p, PdDecimal *out)
{
  gboolean negative;
  int value = 0;

  p = read_sign (p, &negative);
  if (!g_ascii_isdigit (*p))
    return NULL;

  for (; g_ascii_isdigit (*p); p++)
    value = MIN (value * 10 + (*p - '0'), 2 * MAX_EXPONENT);

  out->exponent += negative ? -value : value;
  return p;
}

gboolean
pd_decimal_parse (const char *text, PdDecimal *out, GError **error)
{
  const char *p = skip_spaces (text);
  gint64 whole;

  *out = (PdDecimal){ 0 };
  if (*p == '\0') {
    g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID, _ ("A number is needed"));
    return FALSE;
  }

  p = read_digits (read_sign (p, &out->negative), out);
  if (p != NULL && (*p == 'e' || *p == 'E'))
    p = read_exponent (p + 1, out);
  if (out->n_digits == 0)
    *out = (PdDecimal){ 0 };

  gboolean is_number = p != NULL && *skip_spaces (p) == '\0';

  if (is_number && -out->exponent <= MAX_PLACES && pd_decimal_scale (out, 0, PD_ROUND_UP, &whole))
    return TRUE;

  g_autofree char *excerpt = pd_error_excerpt (text);

  if (!is_number)
    g_set_error (error, PD_ERROR, PD_ERROR_INVALID, _ ("“%s” is not a number"), excerpt);
  else if (-out->exponent > MAX_PLACES)
    g_set_error (error, PD_ERROR, PD_ERROR_TOO_LARGE, _ ("“%s” has more than %d decimal places"),
                 excerpt, MAX_PLACES);
  else
    g_set_error (error, PD_ERROR, PD_ERROR_TOO_LARGE,
                 _ ("“%s” is too large: the limit is about 9.2 × 10¹⁸"), excerpt);
  return FALSE;
}

gboolean
pd_decimal_parse_workers (const char *text, PdDecimal *out, GError **error)
{
  if (!pd_decimal_parse (text, out, error))
    return FALSE;

  if (out->negative) {
    g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID, _ ("Workers cannot be negative"));
    return FALSE;
  }

  return TRUE;
}

static int
next_digit (const char **p)
{
  if (**p == '.')
    (*p)++;
  return *(*p)++ - '0';
}

gboolean
pd_decimal_scale (const PdDecimal *self, int places, PdRounding rounding, gint64 *out)
{
  int n_whole = self->n_digits > 0 ? self->n_digits + self->exponent + places : 0;
  const char *p = self->digits;
  gint64 value = 0;

  for (int i = 0; i < n_whole; i++) {
    int digit = i < self->n_digits ? next_digit (&p) : 0;

    if (__builtin_mul_overflow (value, 10, &value) || __builtin_add_overflow (value, digit, &value))
      return FALSE;
  }

  if (n_whole < self->n_digits && self->n_digits > 0) {
    gboolean half_or_more = n_whole >= 0 && next_digit (&p) >= 5;
    gboolean up = rounding == PD_ROUND_UP || (rounding == PD_ROUND_NEAREST && half_or_more);

    if (up && __builtin_add_overflow (value, 1, &value))
      return FALSE;
  }

  *out = self->negative ? -value : value;
  return TRUE;
}

int
pd_decimal_get_digit (const PdDecimal *self, int place)
{
  int index = self->n_digits + self->exponent + place - 1;

  if (index < 0 || index >= self->n_digits)
    return 0;
  return self->digits[index + (memchr (self->digits, '.', index + 1) != NULL)] - '0';
}

char *
pd_decimal_insert_point (const char *integer, int places)
{
  GString *text = g_string_new (integer);
  gsize sign = integer[0] == '-';

  if (places > 0) {
    while (text->len - sign <= (gsize) places)
      g_string_insert_c (text, (gssize) sign, '0');
    g_string_insert_c (text, (gssize) text->len - places, '.');

    while (text->str[text->len - 1] == '0')
      g_string_truncate (text, text->len - 1);
    if (text->str[text->len - 1] == '.')
      g_string_truncate (text, text->len - 1);
  }

  return g_string_free (text, FALSE);
}

char *
pd_decimal_format (gint64 scaled, int places)
{
  char integer[24];

  g_snprintf (integer, sizeof integer, "%" G_GINT64_FORMAT, scaled);
  return pd_decimal_insert_point (integer, places);
}

/* Those from @n_added on are subtracted. */
static char *
add_up (const char *const *texts, const guint8 *chosen, gsize n, gsize n_added)
{
  mpz_t sum, term, power;
  int places = 0;

  mpz_inits (sum, term, power, NULL);
  for (gsize i = 0; i < n; i++) {
    PdDecimal decimal;

    if ((chosen != NULL && !chosen[i]) || !pd_decimal_parse (texts[i], &decimal, NULL))
      continue;

    for (; places < -decimal.exponent; places++)
      mpz_mul_ui (sum, sum, 10);

    mpz_set_ui (term, 0);
    for (int d = 0; d < decimal.n_digits; d++) {
      mpz_mul_ui (term, term, 10);
      mpz_add_ui (term, term, next_digit (&decimal.digits));
    }

    mpz_ui_pow_ui (power, 10, places + decimal.exponent);
    if (decimal.negative == (i < n_added))
      mpz_submul (sum, term, power);
    else
      mpz_addmul (sum, term, power);
  }

  g_autofree char *integer = g_malloc (mpz_sizeinbase (sum, 10) + 2);

  mpz_get_str (integer, 10, sum);
  mpz_clears (sum, term, power, NULL);
  return pd_decimal_insert_point (integer, places);
}

char *
pd_decimal_sum (const char *const *texts, const guint8 *chosen, gsize n)
{
  return add_up (texts, chosen, n, n);
}

char *
pd_decimal_subtract (const char *a, const char *b)
{
  return add_up ((const char *const[]){ a, b }, NULL, 2, 1);
}
