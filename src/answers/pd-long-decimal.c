#include "pd-long-decimal.h"

#include "dice/evaluate/pd-odds.h"
#include "pd-decimal.h"

int
pd_long_decimal_count_places (const char *self)
{
  const char *point = strchr (self, '.');

  return point != NULL ? (int) strlen (point + 1) : 0;
}

/* Initialises @scaled to @decimal × 10^@places. */
static void
init_scaled (mpz_t scaled, const char *decimal, int places)
{
  g_autoptr (GString) digits = g_string_new (decimal);

  g_string_replace (digits, ".", "", 1);
  for (int i = pd_long_decimal_count_places (decimal); i < places; i++)
    g_string_append_c (digits, '0');
  mpz_init_set_str (scaled, digits->str, 10);
}

char *
pd_long_decimal_add (const char *a, const char *b, gint64 times)
{
  int places = MAX (pd_long_decimal_count_places (a), pd_long_decimal_count_places (b));
  g_auto (mpz_t) sum;
  g_auto (mpz_t) term;

  init_scaled (sum, a, places);
  init_scaled (term, b, places);
  mpz_mul_si (term, term, times);
  mpz_add (sum, sum, term);

  g_autofree char *digits = g_malloc (mpz_sizeinbase (sum, 10) + 2);

  return pd_decimal_insert_point (mpz_get_str (digits, 10, sum), places);
}

int
pd_long_decimal_compare (const char *a, const char *b)
{
  g_autofree char *difference = pd_long_decimal_subtract (a, b);

  return *difference == '-' ? -1 : !g_str_equal (difference, "0");
}

char *
pd_long_decimal_round (const char *self, int places)
{
  g_autofree char *before = g_strnfill (places, '0');
  g_autofree char *after = g_strnfill (pd_long_decimal_count_places (self), '0');

  /* The 1 lies past every digit of @self. It keeps the zeros of the sum from being trimmed. */
  g_autofree char *half = g_strconcat ("0.", before, "5", after, "1", NULL);
  char *sum = pd_long_decimal_add (self, half, *self == '-' ? -1 : 1);

  strchr (sum, '.')[places + 1] = '\0';
  return sum;
}
