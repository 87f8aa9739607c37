#include "pd-transition.h"

PdTransition
pd_transition_make (const PdWalkPlan *plan)
{
  return (PdTransition){ plan, .ways = pd_face_ways_make (), .next = g_new0 (gint64, plan->width) };
}

void
pd_transition_clear (PdTransition *self)
{
  pd_face_ways_clear (&self->ways);
  g_free (self->shown);
  g_free (self->next);
}

void
pd_transition_set_step (PdTransition *self, const PdStep *step)
{
  const PdWalkedThrow *walked = step->walked;

  self->step = step;
  self->ways.is_deck = walked->throw->is_deck;
  self->ways.weight = step->weight;
  self->ways.later = step->later;
  self->shown = g_renew (PdShown, self->shown, walked->watchers->len);

  for (guint i = 0; i < walked->watchers->len; i++) {
    const PdWatcher *watcher = &g_array_index (walked->watchers, PdWatcher, i);

    self->shown[i] = (PdShown){ step->face, pd_watcher_score (watcher, walked->throw, step->face),
                                .side = watcher->side };
  }
}

gboolean
pd_transition_has_dice_left (const PdTransition *self, const gint64 *state)
{
  for (gsize i = 0; i < self->plan->n_kinds; i++) {
    if (state[i] > 0)
      return TRUE;
  }

  return FALSE;
}

static gboolean
knows_answer (const PdTransition *self, const PdAsker *asker, const gint64 *state)
{
  const GArray *operands = asker->query->operands;
  gint64 left[2] = { 0, 0 };

  if (asker->rules->is_settled == NULL)
    return FALSE;

  for (guint i = 0; i < operands->len; i++) {
    const PdOperand *operand = &g_array_index (operands, PdOperand, i);

    left[operand->side] +=
        pd_walked_throw_count_left (pd_walk_plan_find (self->plan, operand->throw), state);
  }

  return asker->rules->is_settled (&state[asker->at], left);
}

/* Whether the dice that the step's throw has left in @state make no difference. If @ranks_only, the
 * one reason allowed is that all the ranks that count have been seen. */
static gboolean
is_done (const PdTransition *self, const gint64 *state, gboolean ranks_only)
{
  const PdWalkedThrow *walked = self->step->walked;

  if (walked->throw->drops && state[walked->ranks_at + 1] == 0)
    return TRUE;

  for (guint i = 0; i < walked->watchers->len; i++) {
    const PdAsker *asker = g_array_index (walked->watchers, PdWatcher, i).asker;

    if (ranks_only ? asker->rules->find_ranks == NULL || state[asker->at + 2] > 0
                   : !knows_answer (self, asker, state))
      return FALSE;
  }

  return TRUE;
}

gboolean
pd_transition_is_settled (const PdTransition *self, const gint64 *state)
{
  return state[self->step->left_at] == 0 || is_done (self, state, FALSE);
}

static void
copy_state (PdTransition *self, const gint64 *state)
{
  for (gsize i = 0; i < self->plan->width; i++)
    self->next[i] = state[i];
}

/* Changes `next` for @n dice that show the step's face. */
static void
show_dice (PdTransition *self, gint64 n)
{
  const PdWalkedThrow *walked = self->step->walked;
  gint64 kept = walked->throw->drops ? pd_ranks_advance (&self->next[walked->ranks_at], n) : n;

  self->next[self->step->left_at] -= n;
  for (guint i = 0; i < walked->watchers->len; i++) {
    const PdAsker *asker = g_array_index (walked->watchers, PdWatcher, i).asker;

    self->shown[i].n = kept;
    asker->rules->see (&self->next[asker->at], &self->shown[i]);
  }
}

static void
end_face (PdTransition *self, gboolean gap)
{
  const PdWalkPlan *plan = self->plan;

  for (const PdAsker *asker = plan->askers; asker < plan->askers + plan->n_askers; asker++) {
    if (asker->rules->end_face != NULL)
      asker->rules->end_face (&self->next[asker->at], asker->query->number, gap);
  }
}

gboolean
pd_transition_show (PdTransition *self, const gint64 *state, gboolean is_settled, gint64 n)
{
  copy_state (self, state);
  if (!is_settled) {
    show_dice (self, n);
    is_settled = self->step->walked->ends_early && is_done (self, self->next, TRUE);
  }

  if (is_settled)
    self->next[self->step->left_at] = 0;
  if (self->step->ends_face)
    end_face (self, self->step->gap);
  return is_settled;
}

void
pd_transition_finish (PdTransition *self, const gint64 *state)
{
  copy_state (self, state);
  end_face (self, TRUE);
}
