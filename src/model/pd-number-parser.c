/* A number is a body of digits and separators, between a prefix and a suffix that hold its sign,
 * multiplier and unit. The body is tried with each decimal mark, and the caller chooses if both
 * fit.
 *
 * Whatever might change the value is refused rather than dropped: "5m", "12%", "3-4", "1,20,0". */

#include "pd-number-parser.h"

#include "pd-number-affixes.h"

#define DIGITS "0123456789"

/* Spreadsheets keep a number as text by writing '400 or ="400". */
static char *
unwrap (char *text)
{
  if (text[0] == '=' && text[1] == '"' && g_str_has_suffix (text + 2, "\"")) {
    text[strlen (text) - 1] = '\0';
    return text + 2;
  }

  return text + (*text == '\'');
}

/* Skips groups of digits such as ",200,000", or India's ",20,000".
 *
 * Returns: their end, or NULL if they have the wrong lengths */
static const char *
skip_groups (const char *p)
{
  char separator = *p;
  gsize length = 0;

  for (; *p == separator; p += 1 + length) {
    length = strspn (p + 1, DIGITS);
    if (length != 3 && (length != 2 || separator != ','))
      return NULL;
  }

  return length == 3 ? p : NULL;
}

static gboolean
fits_mark (const char *body, char mark)
{
  gsize n_leading = strspn (body, DIGITS);
  const char *p = body + n_leading;

  if (*p != '\0' && *p != mark && strchr (".,' ", *p) != NULL) {
    if (n_leading == 0 || n_leading > 3 || *body == '0' || strpbrk (body, "eE") != NULL)
      return FALSE;

    p = skip_groups (p);
    if (p == NULL)
      return FALSE;
  }

  if (*p == mark)
    p += 1 + strspn (p + 1, DIGITS);

  if (*p == 'e' || *p == 'E') {
    p += p[1] == '+' || p[1] == '-' ? 2 : 1;
    p += strspn (p, DIGITS);
  }

  return *p == '\0';
}

/* Returns: the start of the body of @text, or NULL if it has no digit. @end is set past its last
 * digit. */
static const char *
find_body (const char *text, const char **end)
{
  const char *start = strpbrk (text, DIGITS);

  if (start == NULL)
    return NULL;

  /* In ".5" the point belongs to the number, but in "Fr.5" to the currency. */
  if (start > text && strchr (".,", start[-1]) != NULL &&
      (start - 1 == text || !g_ascii_isalpha (start[-2])))
    start--;

  *end = text + strlen (text);
  while (!g_ascii_isdigit ((*end)[-1]))
    (*end)--;
  return start;
}

/* Those who write "$1.250M" or "1.250万" use a decimal point. */
static gboolean
implies_point (const PdParsedNumber *self, const char *text)
{
  if (self->exponent == 0)
    return FALSE;
  if (*text == '$' || g_str_has_prefix (text, "£"))
    return TRUE;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    if (g_unichar_get_script (g_utf8_get_char (p)) == G_UNICODE_SCRIPT_HAN)
      return TRUE;
  }

  return FALSE;
}

static gboolean
read_normalised (PdParsedNumber *self, const char *text)
{
  const char *end;
  const char *start = find_body (text, &end);

  if (start == NULL)
    return pd_number_read_accounting_zero (self, text);

  /* "400,-" and "400." both mean 400. */
  gboolean is_round = (*end == ',' || *end == '.') && end[1] == '-';

  if (!pd_number_read_affixes (self, text, start, end + (is_round ? 2 : *end == '.'), TRUE))
    return FALSE;

  g_strlcpy (self->body, start, end - start + 1 + is_round);
  self->marks = (fits_mark (self->body, '.') ? PD_MARK_POINT : PD_MARK_NONE) |
                (fits_mark (self->body, ',') ? PD_MARK_COMMA : PD_MARK_NONE);
  self->is_ambiguous = self->marks == PD_MARK_EITHER && strpbrk (self->body, ".,") != NULL;
  if (self->is_ambiguous && implies_point (self, text)) {
    self->marks = PD_MARK_POINT;
    self->is_ambiguous = FALSE;
  }

  return self->marks != PD_MARK_NONE;
}

gboolean
pd_number_parse (PdParsedNumber *self, const char *text, gboolean is_machine_written)
{
  gsize length = strnlen (text, PD_MAX_NUMBER_BYTES);

  self->marks = PD_MARK_EITHER;
  self->is_ambiguous = self->is_negative = FALSE;
  self->unit = self->exponent = 0;
  if (length == 0 || length == PD_MAX_NUMBER_BYTES)
    return FALSE;

  if (strspn (text, DIGITS) == length) {
    memcpy (self->body, text, length + 1);
    return TRUE;
  }

  char normal[PD_MAX_NUMBER_BYTES] = "";

  pd_number_fold_chars (text, normal);
  if (!read_normalised (self, unwrap (normal)))
    return FALSE;

  if (is_machine_written) {
    self->marks = PD_MARK_POINT;
    self->is_ambiguous = FALSE;
  }

  return TRUE;
}

/* Copies @body without its group separators, and with a point for @mark. Returns: the copy's end */
static char *
write_body (const char *body, PdDecimalMark mark, char *out)
{
  for (const char *p = body; *p != '\0'; p++) {
    if (*p == (mark == PD_MARK_COMMA ? ',' : '.'))
      *out++ = '.';
    else if (g_ascii_isalnum (*p) || *p == '+' || *p == '-')
      *out++ = *p;
  }

  *out = '\0';
  return out;
}

/* Moves the point of @number to the right, and drops the zeros that then mean nothing. */
static void
multiply (char *number, guint exponent)
{
  char *point = number + strcspn (number, ".");
  g_autofree char *fraction = g_strdup (point + (*point == '.'));
  gsize length = strlen (fraction);

  while (length > 0 && fraction[length - 1] == '0')
    fraction[--length] = '\0';
  for (guint i = 0; i < exponent; i++)
    *point++ = i < length ? fraction[i] : '0';

  *point = '\0';

  gsize n_zeros = MIN (strspn (number, "0"), strlen (number) - 1);

  if (length > exponent)
    g_stpcpy (g_stpcpy (point, "."), fraction + exponent);
  memmove (number, number + n_zeros, strlen (number + n_zeros) + 1);
}

void
pd_number_write (const PdParsedNumber *self, PdDecimalMark mark, char out[PD_MAX_NUMBER_BYTES])
{
  if (self->is_negative)
    *out++ = '-';

  char *end = write_body (self->body, mark, out);

  if (self->exponent > 0)
    multiply (out, self->exponent);
  else if (end > out && end[-1] == '.')
    end[-1] = '\0';
}

/* Returns: the mark with which to read the typed @body, or PD_MARK_NONE if it is no number. A point
 * is a decimal mark in every locale, and a comma only in those that use it. */
static PdDecimalMark
choose_typed_mark (const char *body, gboolean is_comma_locale)
{
  gboolean has_comma = strchr (body, ',') != NULL;

  if (has_comma && is_comma_locale && fits_mark (body, ','))
    return PD_MARK_COMMA;
  if (fits_mark (body, '.'))
    return PD_MARK_POINT;
  return !has_comma && fits_mark (body, ',') ? PD_MARK_COMMA : PD_MARK_NONE;
}

/* Returns: (transfer full): the value of the typed @text with its currency or multiplier, or NULL.
 * A decimal mark after the last digit is kept, since more digits may follow. */
static char *
read_typed_amount (const char *text, gboolean is_comma_locale)
{
  PdParsedNumber parsed = { 0 };
  const char *end;
  const char *start = find_body (text, &end);

  if (start == NULL || strlen (text) >= PD_MAX_NUMBER_BYTES || strchr (text, '(') != NULL)
    return NULL;

  end += *end == '.' || *end == ',';
  if (!pd_number_read_affixes (&parsed, text, start, end, FALSE))
    return NULL;

  g_strlcpy (parsed.body, start, end - start + 1);

  PdDecimalMark mark =
      choose_typed_mark (parsed.body, is_comma_locale && !implies_point (&parsed, text));
  char number[PD_MAX_NUMBER_BYTES] = "";

  if (mark == PD_MARK_NONE)
    return NULL;

  write_body (parsed.body, mark, number);
  if (parsed.exponent > 0)
    multiply (number, parsed.exponent);
  return g_strconcat (parsed.is_negative ? "-" : "", number, NULL);
}

char *
pd_number_normalise_typed (const char *typed, const char *decimal_mark)
{
  gboolean is_comma_locale = g_str_equal (decimal_mark, ",");
  g_autoptr (GString) text = g_string_new (typed);

  /* A Chinese keyboard types an ideographic full stop for the point. */
  g_string_replace (text, "。", ".", 0);
  if (!is_comma_locale)
    g_string_replace (text, decimal_mark, ".", 0);

  g_autofree char *normal = g_malloc0 (text->len + 1);

  pd_number_fold_chars (text->str, normal);

  char *body = normal + strspn (normal, " +-");
  g_autofree char *trimmed = g_strchomp (g_strdup (body));
  g_autofree char *spaces = g_strdup (body + strlen (trimmed));
  PdDecimalMark mark = choose_typed_mark (trimmed, is_comma_locale);

  if (mark == PD_MARK_NONE) {
    char *amount = read_typed_amount (normal, is_comma_locale);

    return amount != NULL ? amount : g_strdup (typed);
  }

  write_body (trimmed, mark, body);
  return g_strconcat (normal, spaces, NULL);
}
