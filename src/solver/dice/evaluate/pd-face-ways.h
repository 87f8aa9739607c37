/* The ways in which some of the dice that are left show one face, and the others a later face.
 *
 * If the face has the weight w, c of r dice show it in C(r, c)·wᶜ ways. A deck with w such cards
 * deals c of them in C(w, c) ways. Each number is computed from the one before, when first needed.
 */

#pragma once

#include "pd-odds.h"

typedef struct {
  gboolean is_deck;
  mpz_srcptr weight;
  mpz_srcptr later; /* The weight of all the later faces. */

  gint64 left;
  gint64 fewest; /* How many of the dice that are left can show the face. */
  gint64 most;

  GArray *exactly; /* Of mpz_t, from `fewest` on. Only the first `n_exactly` are up to date. */
  GArray *at_least;
  guint n_exactly;
  guint n_at_least;
} PdFaceWays;

PdFaceWays pd_face_ways_make (void);
void pd_face_ways_clear (PdFaceWays *self);

/* Call this after changing the first three members, too. */
void pd_face_ways_set_left (PdFaceWays *self, gint64 left);

/* Returns: the ways in which @n dice show the face. The others are not yet placed. */
mpz_srcptr pd_face_ways_get_exactly (PdFaceWays *self, gint64 n);

/* Returns: the ways in which @n or more dice show the face, and the others any later face */
mpz_srcptr pd_face_ways_get_at_least (PdFaceWays *self, gint64 n);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PdFaceWays, pd_face_ways_clear)
