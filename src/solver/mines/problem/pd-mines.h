/* The structs behind PdMines and PdPlan, for the methods and the views. Not installed. */

#pragma once

#include "pd-solve-monitor.h"

#define PD_MAX_MINES 1000000

/* One quantity for every mine, as integers times 10^-`places`. Their magnitudes add up within 63
 * bits, so no sum of mines overflows. */
typedef struct {
  gint64 *values;
  int places;
  GStrv unrounded; /* The numbers as given, kept only if `values` had to be rounded. */
} PdQuantity;

struct _PdMines {
  gsize n;
  PdQuantity gold;
  PdQuantity needs;
  gint64 crew;          /* At the scale of `needs`. */
  gint64 unit;          /* The greatest common divisor of the needs; at least 1. */
  char *unrounded_crew; /* Kept only if the needs were rounded and `crew` was not capped. */
};

struct _PdPlan {
  PdMines *mines;
  guint8 *chosen;
  gsize n_chosen;
  gint64 gold;
  gint64 workers;
  gint64 bound;
  guint64 calls;
  PdStop stop;
  gboolean is_proved_unrounded; /* If so, `workers` may exceed the rounded crew. */
};

/* Returns: (transfer full): a problem with @crew and the @n mines at @indices, or the first @n
 *   mines if @indices is NULL */
PD_EXPORT PdMines *pd_mines_new_part (const PdMines *self, const gsize *indices, gsize n,
                                      gint64 crew);

/* Returns: (transfer full) (nullable): a problem with the @n mines at @indices, and exactly the
 *   workers that the mines marked in @dug leave over. NULL if those do not fit the crew. */
PdMines *pd_mines_new_rest (const PdMines *self, const gsize *indices, gsize n, const guint8 *dug);

/* Takes ownership of @chosen.
 *
 * Returns: (transfer full): a plan with its totals added up, and its own gold as the bound */
PdPlan *pd_plan_new (PdMines *mines, guint8 *chosen);

/* Sets the totals and the bound again, after a change to `chosen`. */
void pd_plan_add_up (PdPlan *self);

/* Whether some numbers had too many decimal places and were rounded. */
static inline gboolean
pd_mines_is_rounded (const PdMines *self)
{
  return self->gold.unrounded != NULL || self->needs.unrounded != NULL;
}
