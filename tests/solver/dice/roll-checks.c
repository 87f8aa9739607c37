#include "roll-checks.h"

#include "pd-test.h"

PdOdds *
solve (const char *text, GError **error)
{
  g_autoptr (PdRoll) roll = pd_roll_parse (text, error);

  return roll != NULL ? pd_roll_solve (roll, NULL, NULL, NULL, NULL, error) : NULL;
}

void
check_same_odds (const char *first, const char *second)
{
  g_test_message ("%s", first);

  g_autoptr (PdOdds) a = solve (first, NULL);
  g_autoptr (PdOdds) b = solve (second, NULL);
  g_auto (mpz_t) left, right;

  mpz_inits (left, right, NULL);
  g_assert_cmpmem (a->totals, a->n * sizeof (gint64), b->totals, b->n * sizeof (gint64));
  for (gsize k = 0; k < a->n; k++) {
    mpz_mul (left, a->ways[k], b->out_of);
    mpz_mul (right, b->ways[k], a->out_of);
    g_assert_cmpint (mpz_cmp (left, right), ==, 0);
  }
}
