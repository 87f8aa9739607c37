/* Conversions are done in fractions, so they are exact. Units with no fixed ratio, such as working
 * days and hours, or megabytes and gigabytes, have different bases and are never converted. */

#include "pd-quantity.h"

#include "pd-decimal.h"
#include "pd-strings.h"

#include <glib/gi18n.h>
#include <gmp.h>

#define DIGITS "0123456789"
#define MAX_WORD_BYTES 24
#define MAX_QUANTITY_BYTES 48
#define MAX_PLACES 40
#define MAX_RESULT_PLACES 80
#define ROUNDED_PLACES 9
#define GRAM G_GUINT64_CONSTANT (1000000000)

/* The first word of each is its name. One with no base is a scale. */
static const struct {
  const char *base;
  guint64 size;
  const char *words;
} units[] = {
  { NULL, 1000, "k thousand thousands tsd tausend 000 000s 千" },
  { NULL, 10000, "万 萬" },
  { NULL, 100000, "lakh lakhs" },
  { NULL, 1000000, "M mn mio mln million millions millionen 百万 百萬" },
  { NULL, 10000000, "crore crores" },
  { NULL, 100000000, "亿 億" },
  { NULL, 1000000000, "bn billion billions mrd milliarden" },
  { "$", 1, "$ usd cad aud dollar dollars 美元" },
  { "€", 1, "€ eur euro euros 欧元" },
  { "£", 1, "£ gbp" },
  { "¥", 1, "¥ ￥ cny rmb jpy yuan 元 円" },
  { "₹", 1, "₹ inr" },
  { "CHF", 1, "CHF" },
  { "¢", 1, "¢ cent cents pence" },
  { "g", GRAM / 1000, "mg" },
  { "g", GRAM, "g gram grams gramm 克" },
  { "g", GRAM * 500, "斤" },
  { "g", GRAM * 1000, "kg kgs kilo kilos kilogram kilograms 千克 公斤" },
  { "g", GRAM * 1000000, "t tonne tonnes tonnen 吨 噸" },
  { "g", 28349523125, "oz ounce ounces" },
  { "g", 453592370000, "lb lbs" },
  { "s", 1, "s sec secs second seconds sekunden 秒" },
  { "s", 60, "min mins minute minutes minuten 分钟 分鐘" },
  { "s", 3600, "h hr hrs hour hours std stunde stunden heures horas 小时 小時 工时" },
  { "days", 1, "days day tage 天" },
  { "weeks", 1, "weeks week wochen" },
  { "months", 1, "months month monate" },
  { "m", 1, "mm" },
  { "m", 10, "cm" },
  { "m", 1000, "m metres meters meter" },
  { "m", 1000000, "km" },
  { "l", 1, "ml" },
  { "l", 1000, "l litres liters liter" },
  { "KB", 1, "KB" },
  { "MB", 1, "MB" },
  { "GB", 1, "GB" },
  { "TB", 1, "TB" },
};

static gpointer
build_dictionary (gpointer data)
{
  GHashTable *dictionary = g_hash_table_new (g_str_hash, g_str_equal);

  for (gsize i = 0; i < G_N_ELEMENTS (units); i++) {
    g_auto (GStrv) words = g_strsplit (units[i].words, " ", -1);
    PdUnit unit = { units[i].base, g_intern_string (words[0]), units[i].size };

    for (guint w = 0; words[w] != NULL; w++)
      g_hash_table_insert (dictionary, g_strdup (words[w]), g_memdup2 (&unit, sizeof unit));
  }

  return dictionary;
}

/* Tries the word as it is written, and then in lower case. */
static const PdUnit *
look_up (const char *text, gsize length)
{
  static GOnce dictionary = G_ONCE_INIT;
  char word[MAX_WORD_BYTES];

  if (length >= sizeof word)
    return NULL;

  g_once (&dictionary, build_dictionary, NULL);
  g_strlcpy (word, text, length + 1);

  const PdUnit *unit = g_hash_table_lookup (dictionary.retval, word);

  for (gsize i = 0; i < length; i++)
    word[i] = g_ascii_tolower (word[i]);
  return unit != NULL ? unit : g_hash_table_lookup (dictionary.retval, word);
}

gboolean
pd_unit_is_word (const char *word)
{
  return look_up (word, strlen (word)) != NULL;
}

/* A word is a run of letters or of digits, or else one or two other characters. "weightKg" is two.
 */
static const char *
find_word_end (const char *p)
{
  const char *end = g_utf8_next_char (p);

  if (g_ascii_isdigit (*p))
    return p + strspn (p, DIGITS) + g_str_has_prefix (p, "000s");
  if (g_unichar_isalpha (g_utf8_get_char (p)) && !g_unichar_iswide (g_utf8_get_char (p))) {
    while (g_unichar_isalpha (g_utf8_get_char (end)) && !g_unichar_iswide (g_utf8_get_char (end)) &&
           !(end - p > 2 && g_ascii_islower (end[-1]) && g_ascii_isupper (*end)))
      end = g_utf8_next_char (end);
  } else if (*end != '\0' && look_up (p, g_utf8_next_char (end) - p) != NULL) {
    end = g_utf8_next_char (end);
  }

  return end;
}

/* As in "Min. cost", "Worker(s)", "Team's cost" and the number "5,000". */
static gboolean
only_looks_like_unit (const char *text, const char *word, const char *end)
{
  if (word == text)
    return g_ascii_isalpha (*word) && end - word <= (*end == '\0' ? 1 : 3);
  if (*word == '0')
    return strpbrk (text, DIGITS) < word && strpbrk (text, "([") == NULL;
  return end - word == 1 && *word == 's' && !g_ascii_isdigit (word[-1]) && word[-1] != ' ' &&
         (word - text < 2 || word[-2] != ' ');
}

static gboolean
is_currency (const PdUnit *unit)
{
  return unit != NULL && unit->base != NULL &&
         (!g_ascii_isalpha (*unit->base) || g_str_equal (unit->base, "CHF"));
}

/* "Weight/g" and "Cost/€" name their units, but "Cost/kg" and "Staff/day" are rates. */
static gboolean
is_unit_after_slash (const char *p, gboolean is_money)
{
  p += strspn (p, " ");

  const PdUnit *unit = *p != '\0' ? look_up (p, find_word_end (p) - p) : NULL;

  return unit != NULL &&
         (unit->base == NULL || (is_money ? is_currency (unit) : strlen (unit->base) <= 2));
}

PdUnit
pd_unit_find (const char *text, gboolean is_money)
{
  PdUnit unit = { .size = 1, .scale = 1 };

  is_money |= strchr (text, '$') || strstr (text, "€") || strstr (text, "£");
  for (const char *p = text, *end; *p != '\0'; p = end) {
    end = find_word_end (p);
    if ((*p == '/' && (unit.base != NULL || !is_unit_after_slash (end, is_money))) ||
        (end - p == 3 && g_ascii_strncasecmp (p, "per", 3) == 0))
      break;

    const PdUnit *found = look_up (p, end - p);

    /* As in "kEUR", "TEUR" and "MUSD". */
    if (found == NULL && end - p == 4 && strchr ("kKTM", *p) != NULL && g_ascii_isupper (p[1]) &&
        (found = look_up (p + 1, 3)) != NULL)
      unit.scale = *p == 'M' ? 1000000 : 1000;

    if (*p == 'T' && end == p + 1 && g_str_has_prefix (end, "€"))
      found = look_up ("k", 1);
    if (found == NULL || only_looks_like_unit (text, p, end))
      continue;
    if (is_money && end - p <= 2 && g_ascii_strncasecmp (p, "mm", end - p) == 0)
      unit.scale = 1000000;
    else if (found->base == NULL)
      unit.scale = found->size;
    else if (unit.base == NULL)
      unit = (PdUnit){ found->base, found->name, found->size, unit.scale };
  }

  return unit;
}

gboolean
pd_unit_is_time (PdUnit self)
{
  return g_strcmp0 (self.base, "s") == 0;
}

gboolean
pd_unit_conflicts (PdUnit self, PdUnit other)
{
  return self.base != NULL && other.base != NULL && !g_str_equal (self.base, other.base);
}

char *
pd_unit_to_string (PdUnit self)
{
  GString *text = g_string_new (self.name);

  for (gsize i = 0; units[i].base == NULL; i++) {
    if (units[i].size == self.scale)
      g_string_prepend_len (text, units[i].words, (gssize) strcspn (units[i].words, " "));
  }

  return g_string_free (text, FALSE);
}

/* Reads "1:30", "1:30:00", "1h30" and "1h 30min". */
static PdQuantityKind
parse_time (PdParsedNumber *number, const char *text)
{
  char *p;
  guint64 total = g_ascii_strtoull (text, &p, 10);
  guint n_parts = 1;

  for (; n_parts < 3 && total < G_MAXUINT32 && (*p == ':' || (*p == 'h' && n_parts == 1));
       n_parts++) {
    const char *part = p + 1 + (*p == 'h' && p[1] == ' ');

    if (strspn (part, DIGITS) != 2 || *part > '5')
      return PD_QUANTITY_NONE;
    total = total * 60 + g_ascii_strtoull (part, &p, 10);
  }

  char digits[MAX_WORD_BYTES];

  g_snprintf (digits, sizeof digits, "%" G_GUINT64_FORMAT, total);
  if (n_parts == 1 ||
      !(*p == '\0' || (strchr (text, 'h') != NULL && g_str_has_prefix ("min", p + (*p == ' ')))))
    return PD_QUANTITY_NONE;

  pd_number_parse (number, digits, FALSE);
  return n_parts == 2 ? PD_QUANTITY_MINUTES : PD_QUANTITY_SECONDS;
}

PdQuantityKind
pd_quantity_parse (PdParsedNumber *number, const char *text, gboolean is_machine_written)
{
  if (pd_number_parse (number, text, is_machine_written))
    return PD_QUANTITY_NUMBER;
  if (!g_ascii_isdigit (text[*text == '-']) ||
      strnlen (text, MAX_QUANTITY_BYTES) == MAX_QUANTITY_BYTES)
    return PD_QUANTITY_NONE;

  gsize length = strspn (text, "-.,' " DIGITS);
  const char *word = text + length + (g_str_has_prefix (text + length, "\u00A0") ? 2 : 0);
  const PdUnit *unit = look_up (word, strlen (word));
  gboolean is_percent = g_str_equal (word, "%") || g_str_equal (word, "％");
  char head[MAX_QUANTITY_BYTES];

  /* An "m" may be metres, minutes or millions. */
  if (!is_percent && (unit == NULL || unit->base == NULL || g_str_equal (word, "m")))
    return *text != '-' ? parse_time (number, text) : PD_QUANTITY_NONE;

  g_strlcpy (head, text, length + 1);
  if (!pd_number_parse (number, g_strchomp (head), is_machine_written))
    return PD_QUANTITY_NONE;
  return is_percent ? PD_QUANTITY_PERCENT : PD_QUANTITY_MEASURE;
}

PdUnit
pd_quantity_get_unit (PdQuantityKind kind, const PdParsedNumber *number, const char *text,
                      PdUnit column)
{
  /* Under a heading in minutes, 1:30 is a minute and a half. */
  gboolean is_in_minutes = pd_unit_is_time (column) && column.size == 60 && strchr (text, ':');

  if (kind == PD_QUANTITY_MINUTES && !is_in_minutes)
    return (PdUnit){ "s", "min", 60, 1 };
  if (kind >= PD_QUANTITY_MINUTES)
    return (PdUnit){ "s", "s", 1, 1 };

  PdUnit unit = pd_unit_find (text, kind == PD_QUANTITY_NUMBER);

  unit.scale = number->exponent > 0 ? 1 : column.scale;
  return unit;
}

static gboolean
read_fraction (mpq_t fraction, const char *number)
{
  g_autoptr (GString) text = g_string_new ("0");
  PdDecimal decimal;

  if (!pd_decimal_parse (number, &decimal, NULL) || decimal.exponent < -MAX_PLACES)
    return FALSE;

  for (const char *p = decimal.digits; (int) text->len <= decimal.n_digits; p++) {
    if (*p != '.')
      g_string_append_c (text, *p);
  }

  for (int i = 0; decimal.n_digits > 0 && i < decimal.exponent; i++)
    g_string_append_c (text, '0');
  mpz_set_str (mpq_numref (fraction), text->str, 10);
  mpz_ui_pow_ui (mpq_denref (fraction), 10, MAX (-decimal.exponent, 0));
  if (decimal.negative)
    mpq_neg (fraction, fraction);
  return TRUE;
}

/* Multiplies @number by @ratio, which is used up. Returns: whether the result is exact */
static gboolean
multiply (char number[PD_MAX_NUMBER_BYTES], mpq_t ratio)
{
  mpq_t value;
  mpz_t scaled;
  gboolean is_exact = FALSE;

  mpq_init (value);
  mpz_init (scaled);
  if (read_fraction (value, number)) {
    mpq_canonicalize (value);
    mpq_canonicalize (ratio);
    mpq_mul (value, value, ratio);
    mpz_ui_pow_ui (scaled, 10, MAX_RESULT_PLACES);
    is_exact = mpz_divisible_p (scaled, mpq_denref (value));

    int places = is_exact ? MAX_RESULT_PLACES : ROUNDED_PLACES;

    mpz_ui_pow_ui (scaled, 10, places);
    mpz_mul (scaled, scaled, mpq_numref (value));
    mpz_tdiv_q (scaled, scaled, mpq_denref (value));
    gmp_snprintf (number, PD_MAX_NUMBER_BYTES, "%Zde-%d", scaled, places);

    PdDecimal decimal;
    g_autofree char *plain = pd_decimal_sum ((const char *[]){ number }, NULL, 1);

    if (pd_decimal_parse (number, &decimal, NULL))
      g_strlcpy (number, plain, PD_MAX_NUMBER_BYTES);
  }

  mpz_clear (scaled);
  mpq_clears (value, ratio, NULL);
  return is_exact;
}

gboolean
pd_quantity_convert (char number[PD_MAX_NUMBER_BYTES], PdUnit from, PdUnit to, guint factor)
{
  mpq_t ratio;

  if (from.base == NULL || to.base == NULL || pd_unit_conflicts (from, to))
    from.size = to.size;
  if (from.size == to.size && from.scale == to.scale && factor == 1)
    return TRUE;

  mpq_init (ratio);
  mpq_set_ui (ratio, from.size, to.size);
  mpz_mul_ui (mpq_numref (ratio), mpq_numref (ratio), from.scale * factor);
  mpz_mul_ui (mpq_denref (ratio), mpq_denref (ratio), to.scale);
  return multiply (number, ratio);
}

void
pd_quantity_take_percent (char percent[PD_MAX_NUMBER_BYTES], const char *whole)
{
  mpq_t ratio;

  mpq_init (ratio);
  read_fraction (ratio, whole);
  mpz_mul_ui (mpq_denref (ratio), mpq_denref (ratio), 100);
  multiply (percent, ratio);
}

gboolean
pd_number_format_read (const PdNumberFormat *self, const char *text, gboolean is_machine_written,
                       char out[PD_MAX_NUMBER_BYTES], GError **error)
{
  gsize length = 0;

  /* Most cells are whole numbers, to be copied as they are. */
  for (; length < MAX_WORD_BYTES && g_ascii_isdigit (text[length]); length++)
    out[length] = text[length];
  out[length] = '\0';
  if (length > 0 && text[length] == '\0' && !self->converts)
    return TRUE;

  PdParsedNumber parsed;
  PdQuantityKind kind = pd_quantity_parse (&parsed, text, is_machine_written);

  if (*text == '\0')
    return pd_fail_at_text (_ ("The cell is empty, but a number is needed"), text, error);
  if (kind == PD_QUANTITY_NONE && *text == '=')
    return pd_fail_at_text (
        _ ("“%s” is a formula whose result was not saved. Recalculate the workbook in a spreadsheet, and save it again"),
        text, error);
  if (kind == PD_QUANTITY_NONE)
    return pd_fail_at_text (_ ("“%s” is not a number"), text, error);
  if (kind == PD_QUANTITY_PERCENT && !self->is_percent)
    return pd_fail_at_text (_ ("“%s” is a percentage. Give the amount itself, or remove the sign"),
                            text, error);

  PdDecimalMark mark = is_machine_written ? PD_MARK_POINT : self->mark;

  if (mark == PD_MARK_NONE)
    mark = parsed.is_ambiguous ? self->usual_mark : parsed.marks;
  if ((parsed.marks & mark) == 0)
    return pd_fail_at_text (_ ("“%s” uses commas and points unlike the numbers before it"), text,
                            error);

  pd_number_write (&parsed, mark, out);
  if (!self->converts && kind <= PD_QUANTITY_PERCENT)
    return TRUE;

  PdUnit unit = pd_quantity_get_unit (kind, &parsed, text, self->unit);

  if (pd_unit_conflicts (unit, self->unit) ||
      !pd_quantity_convert (out, unit, self->unit, self->factor))
    return pd_fail_at_text (_ ("“%s” cannot be converted exactly to the unit of its column"), text,
                            error);
  return TRUE;
}
