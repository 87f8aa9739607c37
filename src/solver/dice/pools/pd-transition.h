/* How one step of the walk over the faces leads from a state to the next ones. */

#pragma once

#include "dice/evaluate/pd-face-ways.h"
#include "pd-walk-plan.h"

typedef struct {
  const PdWalkPlan *plan;
  const PdStep *step;
  PdFaceWays ways;
  PdShown *shown; /* For each watcher of the step. */
  gint64 *next;   /* Room for one state. */
} PdTransition;

PdTransition pd_transition_make (const PdWalkPlan *plan);
void pd_transition_clear (PdTransition *self);
void pd_transition_set_step (PdTransition *self, const PdStep *step);

gboolean pd_transition_has_dice_left (const PdTransition *self, const gint64 *state);

/* Whether the dice that the step's kind has left in @state make no difference to any answer. */
gboolean pd_transition_is_settled (const PdTransition *self, const gint64 *state);

/* Sets `next` to what follows @state if @n dice show the step's face. @is_settled is as above.
 *
 * Returns: whether more dice would lead to the same state */
gboolean pd_transition_show (PdTransition *self, const gint64 *state, gboolean is_settled,
                             gint64 n);

/* Sets `next` to @state, which has no dice left, with the answer of each question complete. */
void pd_transition_finish (PdTransition *self, const gint64 *state);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PdTransition, pd_transition_clear)
