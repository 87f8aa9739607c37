#include "pd-face-ways.h"

static GArray *
new_integers (void)
{
  GArray *integers = g_array_new (FALSE, FALSE, sizeof (mpz_t));

  g_array_set_clear_func (integers, (GDestroyNotify) pd_integer_clear);
  return integers;
}

/* Returns: the integer at @index, which may be just past the end */
static mpz_ptr
get_integer (GArray *integers, guint index)
{
  if (index == integers->len) {
    g_array_set_size (integers, index + 1);
    mpz_init (g_array_index (integers, mpz_t, index));
  }

  return g_array_index (integers, mpz_t, index);
}

PdFaceWays
pd_face_ways_make (void)
{
  return (PdFaceWays){ .exactly = new_integers (), .at_least = new_integers () };
}

void
pd_face_ways_clear (PdFaceWays *self)
{
  g_array_unref (self->exactly);
  g_array_unref (self->at_least);
}

void
pd_face_ways_set_left (PdFaceWays *self, gint64 left)
{
  self->left = self->most = left;
  self->n_exactly = self->n_at_least = 0;

  if (self->is_deck) {
    self->fewest = MAX (left - mpz_get_si (self->later), 0);
    self->most = MIN (left, mpz_get_si (self->weight));
  } else {
    self->fewest = mpz_sgn (self->later) > 0 ? 0 : left;
  }
}

/* The ways in which @n dice all fall on faces that together have @weight. */
static void
count_all (const PdFaceWays *self, mpz_t ways, const mpz_t weight, gint64 n)
{
  if (self->is_deck)
    mpz_bin_uiui (ways, mpz_get_ui (weight), n);
  else
    mpz_pow_ui (ways, weight, n);
}

static void
extend_exactly (PdFaceWays *self)
{
  guint index = self->n_exactly++;
  gint64 n = self->fewest + index;
  mpz_ptr ways = get_integer (self->exactly, index);

  /* The fewest dice are none or all of them, so there is no choice of which dice. */
  if (index == 0) {
    count_all (self, ways, self->weight, n);
    return;
  }

  mpz_mul_ui (ways, get_integer (self->exactly, index - 1),
              (self->is_deck ? mpz_get_si (self->weight) : self->left) - n + 1);
  mpz_divexact_ui (ways, ways, n);
  if (!self->is_deck && mpz_cmp_ui (self->weight, 1) != 0)
    mpz_mul (ways, ways, self->weight);
}

mpz_srcptr
pd_face_ways_get_exactly (PdFaceWays *self, gint64 n)
{
  while (self->fewest + self->n_exactly <= n)
    extend_exactly (self);
  return g_array_index (self->exactly, mpz_t, n - self->fewest);
}

static void
extend_at_least (PdFaceWays *self)
{
  guint index = self->n_at_least++;
  gint64 n = self->fewest + index;
  mpz_ptr ways = get_integer (self->at_least, index);

  if (index == 0) {
    mpz_add (ways, self->weight, self->later);
    count_all (self, ways, ways, self->left);
    return;
  }

  count_all (self, ways, self->later, self->left - n + 1);
  mpz_mul (ways, ways, pd_face_ways_get_exactly (self, n - 1));
  mpz_sub (ways, get_integer (self->at_least, index - 1), ways);
}

mpz_srcptr
pd_face_ways_get_at_least (PdFaceWays *self, gint64 n)
{
  n = MAX (n, self->fewest);
  while (self->fewest + self->n_at_least <= n)
    extend_at_least (self);
  return g_array_index (self->at_least, mpz_t, n - self->fewest);
}
