/* Turns decimal text into a problem in whole numbers: each quantity is scaled by the power of ten
 * that clears its decimal places, so 0.1 + 0.2 fits in 0.3 exactly. */

#include "pd-mines.h"

#include "pd-decimal.h"
#include "pd-error.h"
#include "pd-gcd.h"

#include <glib/gi18n-lib.h>

#define DIGITS_IN_63_BITS 19

typedef gboolean (*ParseFunc) (const char *text, PdDecimal *out, GError **error);

static gboolean
scale_all (const PdDecimal *decimals, gsize n, int places, PdRounding rounding, gint64 headroom,
           gint64 *values)
{
  gint64 sum = headroom;

  for (gsize i = 0; i < n; i++) {
    if (!pd_decimal_scale (&decimals[i], places, rounding, &values[i]) ||
        __builtin_add_overflow (sum, ABS (values[i]), &sum))
      return FALSE;
  }

  return TRUE;
}

static gboolean
read_quantity (PdQuantity *self, const char *const *texts, gsize n, ParseFunc parse,
               PdRounding rounding, const char *too_large, GError **error)
{
  g_autofree PdDecimal *decimals = g_new (PdDecimal, n);
  int exact_places = 0;
  int places_that_fit = G_MAXINT;

  for (gsize i = 0; i < n; i++) {
    PdDecimal *decimal = &decimals[i];

    if (!parse (texts[i], decimal, error)) {
      g_prefix_error (error, _ ("Mine %u: "), (guint) i + 1);
      pd_error_set_position (error, i);
      return FALSE;
    }

    exact_places = MAX (exact_places, -decimal->exponent);
    if (decimal->n_digits > 0)
      places_that_fit =
          MIN (places_that_fit, DIGITS_IN_63_BITS - decimal->n_digits - decimal->exponent);
  }

  self->values = g_new (gint64, n);
  for (self->places = MIN (exact_places, places_that_fit); self->places >= 0; self->places--) {
    gboolean rounded = self->places < exact_places;

    /* The bound of a rounded problem adds one to every value. */
    if (!scale_all (decimals, n, self->places, rounding, rounded ? (gint64) n : 0, self->values))
      continue;

    if (rounded) {
      self->unrounded = g_new0 (char *, n + 1);
      for (gsize i = 0; i < n; i++)
        self->unrounded[i] = g_strdup (texts[i]);
    }
    return TRUE;
  }

  g_set_error_literal (error, PD_ERROR, PD_ERROR_TOO_LARGE, too_large);
  return FALSE;
}

static void
find_unit (PdMines *self)
{
  for (gsize i = 0; i < self->n && self->unit != 1; i++)
    self->unit = pd_gcd (self->needs.values[i], self->unit);
  if (self->unit == 0)
    self->unit = MAX (self->crew, 1);
}

/* Capping the crew at 63 bits does not change which sets of mines fit. Nor does rounding it down to
 * the needs' decimal places, unless they are rounded too. */
static void
set_crew (PdMines *self, const char *crew)
{
  PdDecimal workers;

  pd_decimal_parse (crew, &workers, NULL);
  if (!pd_decimal_scale (&workers, self->needs.places, PD_ROUND_DOWN, &self->crew))
    self->crew = G_MAXINT64;
  else if (self->needs.unrounded != NULL)
    self->unrounded_crew = pd_decimal_sum (&crew, NULL, 1);
}

/**
 * pd_mines_new:
 * @n_mines: how many mines there are, up to 1,000,000
 * @gold: (array length=n_mines): the gold in each mine, as a decimal such as "12.5"
 * @needs: (array length=n_mines): the workers that each mine needs, none negative
 * @crew: the workers there are, not negative
 * @error: return location for an error, whose position is the mine at fault
 *
 * Where decimal places push a quantity's sum past 63 bits it is rounded to the places that fit,
 * and the plan found is then checked and improved with the exact numbers. It always fits the crew
 * and has exact totals, but is not proved best if rounding took more than 37 places. Whole numbers
 * that large are refused.
 *
 * Returns: (transfer full) (nullable): the problem
 */
PdMines *
pd_mines_new (gsize n_mines, const char *const *gold, const char *const *needs, const char *crew,
              GError **error)
{
  g_return_val_if_fail (n_mines == 0 || (gold != NULL && needs != NULL), NULL);
  g_return_val_if_fail (crew != NULL, NULL);

  g_autoptr (PdMines) self = g_atomic_rc_box_new0 (PdMines);
  PdDecimal workers;

  if (n_mines > PD_MAX_MINES) {
    g_set_error_literal (error, PD_ERROR, PD_ERROR_TOO_LARGE,
                         _ ("There are more than 1,000,000 mines, which is the limit"));
    return NULL;
  }

  if (!pd_decimal_parse_workers (crew, &workers, error)) {
    g_prefix_error (error, _ ("Crew: "));
    return NULL;
  }

  if (!read_quantity (&self->gold, gold, n_mines, pd_decimal_parse, PD_ROUND_NEAREST,
                      _ ("The gold adds up to more than the limit, about 9.2 × 10¹⁸"), error) ||
      !read_quantity (&self->needs, needs, n_mines, pd_decimal_parse_workers, PD_ROUND_UP,
                      _ ("The workers add up to more than the limit, about 9.2 × 10¹⁸"), error))
    return NULL;

  set_crew (self, crew);
  self->n = n_mines;
  find_unit (self);
  return g_steal_pointer (&self);
}

static PdQuantity
copy_quantity (const PdQuantity *self, const gsize *indices, gsize n)
{
  PdQuantity part = { g_new (gint64, n), self->places,
                      self->unrounded != NULL ? g_new0 (char *, n + 1) : NULL };

  for (gsize i = 0; i < n; i++) {
    gsize index = indices != NULL ? indices[i] : i;

    part.values[i] = self->values[index];
    if (self->unrounded != NULL)
      part.unrounded[i] = g_strdup (self->unrounded[index]);
  }

  return part;
}

PdMines *
pd_mines_new_part (const PdMines *self, const gsize *indices, gsize n, gint64 crew)
{
  PdMines *part = g_atomic_rc_box_new (PdMines);

  *part = (PdMines){ n, copy_quantity (&self->gold, indices, n),
                     copy_quantity (&self->needs, indices, n), crew };
  find_unit (part);
  return part;
}

PdMines *
pd_mines_new_rest (const PdMines *self, const gsize *indices, gsize n, const guint8 *dug)
{
  if (self->unrounded_crew == NULL) {
    gint64 spare = self->crew;

    for (gsize i = 0; i < self->n; i++)
      spare -= dug[i] * self->needs.values[i];
    return spare >= 0 ? pd_mines_new_part (self, indices, n, spare) : NULL;
  }

  g_autofree char *used =
      pd_decimal_sum ((const char *const *) self->needs.unrounded, dug, self->n);
  g_autofree char *spare = pd_decimal_subtract (self->unrounded_crew, used);

  if (*spare == '-')
    return NULL;

  PdMines *rest = pd_mines_new_part (self, indices, n, 0);

  set_crew (rest, spare);
  find_unit (rest);
  return rest;
}

/**
 * pd_mines_ref:
 * @self: a problem
 *
 * Returns: (transfer full): @self
 */
PdMines *
pd_mines_ref (PdMines *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
mines_clear (gpointer data)
{
  PdMines *self = data;

  g_free (self->gold.values);
  g_free (self->needs.values);
  g_strfreev (self->gold.unrounded);
  g_strfreev (self->needs.unrounded);
  g_free (self->unrounded_crew);
}

/**
 * pd_mines_unref:
 * @self: (transfer full): a problem
 */
void
pd_mines_unref (PdMines *self)
{
  g_atomic_rc_box_release_full (self, mines_clear);
}
