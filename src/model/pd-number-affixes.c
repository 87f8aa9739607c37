#include "pd-number-affixes.h"

#define DIGITS "0123456789"
#define NARROW_SPACE "\u202f"
#define MAX_AFFIX 24
#define MAX_EXPONENT 12

static const char *const currencies[] = {
  "USD", "EUR", "GBP", "CHF", "CNY", "RMB", "JPY", "CAD",  "AUD", "INR", "SEK",  "NOK",  "DKK",
  "PLN", "Fr.", "kr",  "kr.", "zł",  "Kč",  "Rs.", "Euro", "元",  "円",  "美元", "欧元", NULL,
};
static const char *const measures[] = {
  "kg", "g", "t", "oz", "lb", "lbs", "h", "吨", "克", "千克", "公斤", NULL,
};
static const char *const head_counts[] = {
  "people", "person", "persons", "worker", "workers", "FTE", "Person", "Personen", "人", "名", NULL,
};

static const struct {
  const char *words[12];
  guint exponent;
  gboolean needs_currency; /* Before the number, since "5m" may be metres and "10 B" bytes. */
} multipliers[] = {
  { { "k", "K", "thousand", "Tsd", "Tsd.", "千" }, 3 },
  { { "万", "萬" }, 4 },
  { { "M", "million", "Million", "Millionen", "Mio", "Mio.", "mln", "百万", "百萬" }, 6 },
  { { "m", "mn", "Mn", "mm", "MM" }, 6, TRUE },
  { { "千万", "千萬" }, 7 },
  { { "亿", "億" }, 8 },
  { { "bn", "Bn", "billion", "Mrd", "Mrd.", "Milliarde", "Milliarden", "十亿" }, 9 },
  { { "b", "B", "BN", "Billion" }, 9, TRUE },
  { { "trillion", "万亿" }, MAX_EXPONENT },
  { { "tn" }, MAX_EXPONENT, TRUE },
};

static gunichar
normalise_char (gunichar c)
{
  if (c >= u'！' && c <= u'～')
    return c - u'！' + '!';
  if (g_unichar_isdigit (c))
    return '0' + g_unichar_digit_value (c);
  if (g_unichar_isspace (c))
    return ' ';
  if (c == u'−' || c == u'–')
    return '-';
  return c == u'’' ? '\'' : c;
}

void
pd_number_fold_chars (const char *text, char *out)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    if ((guchar) *p < 0x80)
      *out++ = *p;
    else if (g_unichar_type (g_utf8_get_char (p)) != G_UNICODE_FORMAT)
      out += g_unichar_to_utf8 (normalise_char (g_utf8_get_char (p)), out);
  }

  *out = '\0';
}

static gboolean
is_currency (const char *unit)
{
  /* As in "US$" and "R$". */
  const char *sign = unit + strspn (unit, "ACHKNRSTUZ");

  if (*sign != '\0' && *g_utf8_next_char (sign) == '\0' &&
      g_unichar_type (g_utf8_get_char (sign)) == G_UNICODE_CURRENCY_SYMBOL)
    return sign == unit || *sign == '$';

  return g_strv_contains (currencies, unit);
}

/* Splits a prefix or suffix into its signs and brackets, which are appended to @signs, and its
 * @unit. */
static gboolean
split_affix (const char *start, const char *end, char *signs, char *unit)
{
  if (end - start >= MAX_AFFIX)
    return FALSE;

  signs += strlen (signs);
  for (const char *p = start; p < end; p++) {
    if (strchr ("+-()", *p) != NULL)
      *signs++ = *p;
    else if (*p != ' ')
      *unit++ = *p;
  }

  *signs = *unit = '\0';
  return TRUE;
}

static gboolean
is_unit (const char *unit)
{
  return is_currency (unit) || g_strv_contains (measures, unit) ||
         g_strv_contains (head_counts, unit);
}

/* A measure may follow only a Chinese multiplier, as in "3万吨". "5 Kg" is not 5,000 of anything.
 */
static gboolean
can_follow (const char *multiplier, const char *unit)
{
  return *unit == '\0' ||
         (is_unit (unit) && !(g_str_is_ascii (multiplier) && g_strv_contains (measures, unit)));
}

/* Returns: what follows the multiplier that @suffix starts with, or all of it if there is none */
static const char *
read_multiplier (PdParsedNumber *self, const char *suffix, gboolean has_currency)
{
  if (*suffix == '\0' || is_unit (suffix))
    return suffix;

  for (gsize i = 0; i < G_N_ELEMENTS (multipliers); i++) {
    if (multipliers[i].needs_currency && !has_currency)
      continue;

    for (const char *const *word = multipliers[i].words; *word != NULL; word++) {
      if (g_str_has_prefix (suffix, *word) && can_follow (*word, suffix + strlen (*word))) {
        self->exponent = multipliers[i].exponent;
        return suffix + strlen (*word);
      }
    }
  }

  return suffix;
}

gboolean
pd_number_read_affixes (PdParsedNumber *self, const char *text, const char *body,
                        const char *suffix, gboolean allows_measure)
{
  char signs[2 * MAX_AFFIX] = "";
  char before[MAX_AFFIX];
  char after[MAX_AFFIX];

  if (!split_affix (text, body, signs, before))
    return FALSE;

  gsize n_leading = strlen (signs);

  if (!split_affix (suffix, suffix + strlen (suffix), signs, after))
    return FALSE;

  self->is_negative = n_leading == 1 && (g_str_equal (signs, "-") || g_str_equal (signs, "()"));
  if (*signs != '\0' && !self->is_negative && !(n_leading == 1 && g_str_equal (signs, "+")))
    return FALSE;

  const char *unit = read_multiplier (self, after, *before != '\0');

  /* An exponent and a multiplier do not go together, and the zeros must have room. */
  if (self->exponent > 0 && (body + strcspn (body, "eE") < suffix ||
                             suffix - body >= PD_MAX_NUMBER_BYTES - MAX_EXPONENT - 1))
    return FALSE;

  if (*before != '\0') {
    self->unit = g_str_hash (before);
    return *unit == '\0' && is_currency (before);
  }

  if (*unit == '\0' || g_strv_contains (head_counts, unit))
    return TRUE;

  self->unit = g_str_hash (unit);
  return is_currency (unit) || (allows_measure && g_strv_contains (measures, unit));
}

gboolean
pd_number_read_accounting_zero (PdParsedNumber *self, const char *text)
{
  char signs[MAX_AFFIX] = "";
  char unit[MAX_AFFIX];

  g_strlcpy (self->body, "0", sizeof self->body);
  return split_affix (text, text + strlen (text), signs, unit) && g_str_equal (signs, "-") &&
         is_currency (unit);
}

char *
pd_number_group (const char *number, const char *currency, const char *decimal_mark)
{
  const char *digits = number + (*number == '-');
  gsize n_whole = strspn (digits, DIGITS);
  const char *fraction = digits + n_whole + (digits[n_whole] == '.');

  if (n_whole == 0 || (n_whole > 1 && *digits == '0') ||
      fraction[strspn (fraction, DIGITS)] != '\0' || strlen (number) > PD_MAX_NUMBER_BYTES / 4)
    return g_strdup (number);

  GString *text = g_string_new (digits);

  for (gssize at = (gssize) n_whole - 3; at > 0; at -= 3)
    g_string_insert (text, at, g_str_equal (decimal_mark, ",") ? NARROW_SPACE : ",");

  if (currency != NULL && g_strv_contains (currencies, currency))
    g_string_append_printf (text, NARROW_SPACE "%s", currency);
  else if (currency != NULL)
    g_string_prepend (text, currency);

  g_string_prepend_len (text, number, digits - number);
  return g_string_free (text, FALSE);
}

/* TRUE for "k", "millions" and "'000". */
static gboolean
is_scale (const char *word)
{
  g_autofree char *singular = g_strndup (word, strlen (word) - g_str_has_suffix (word, "s"));
  PdParsedNumber unused;

  return strstr (word, "000") != NULL ||
         (*singular != '\0' && *read_multiplier (&unused, singular, TRUE) == '\0');
}

char *
pd_title_dup_currency (const char *title)
{
  g_autofree char *normal = g_malloc0 (strlen (title) + 1);

  pd_number_fold_chars (title, normal);

  g_auto (GStrv) words = g_strsplit_set (normal, " ()[]_,", -1);
  const char *last = "";

  for (guint i = 0; words[i] != NULL; i++) {
    g_autofree char *lower = g_ascii_strdown (words[i], -1);

    if (is_scale (words[i]) || is_scale (lower) || g_str_equal (lower, "per"))
      return NULL;
    if (*lower != '\0')
      last = words[i];
  }

  /* A code such as USD is no sign, and would crowd every row. */
  gboolean is_code = last[strspn (last, G_CSET_A_2_Z)] == '\0';

  return !is_code && is_currency (last) ? g_strdup (last) : NULL;
}
