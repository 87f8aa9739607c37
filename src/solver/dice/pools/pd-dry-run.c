/* The states of a walk often grow in number from face to face, so its first steps say little about
 * its cost. A dry run takes the later steps without counting ways. It only finds which states can
 * be reached, and charges a copy of the limiter what the walk would spend on them.
 *
 * Two things make it many times faster than the walk. States that differ only in one question's sum
 * are one entry, with a bit for each sum. And while numbers of dice lead to no new state, it tries
 * them in ever larger strides. Both can miss states but never add any, so the cost is a lower
 * bound, and no roll is refused that the walk would have counted. */

#include "pd-dry-run.h"

#include "pd-transition.h"

#include <math.h>

/* Sums that differ by a multiple of this share a bit. */
#define N_SUM_BITS 16384

/* It gives up if it has to make more than one in this many of the walk's choices. */
#define LEAST_SPEEDUP 4
#define FREE_CHOICES 100000

typedef struct {
  PdLimiter limiter;
  PdTransition *transition;
  const PdAsker *adder; /* The question whose sums are bits, or NULL. */
  PdStateTable *before; /* In place of its ways, each entry has those bits. */
  PdStateTable *after;
  mpz_t bits; /* Room for two sets of them. */
  mpz_t wrapped;
  double n_made;    /* Choices of a number of dice, made here. */
  double n_charged; /* Those that the walk would make. */
  gboolean is_safe; /* The walk seems sure to stay within its time. */
} DryRun;

/* Returns: (nullable): a question that only adds to its answer; the total, if that is asked for */
static const PdAsker *
choose_adder (const PdWalkPlan *plan)
{
  const PdAsker *adder = NULL;

  for (const PdAsker *asker = plan->askers; asker < plan->askers + plan->n_askers; asker++) {
    if (asker->query->question == PD_QUESTION_TOTAL ||
        (adder == NULL && (asker->rules->score != NULL || asker->rules->find_ranks != NULL)))
      adder = asker;
  }

  return adder;
}

/* Moves the sum out of @state, adds it to each of @sums, and enters the result in `after`.
 *
 * Returns: whether any of that is new */
static gboolean
add_state (DryRun *self, gint64 *state, const mpz_t sums)
{
  guint64 shift = 0;

  if (self->adder != NULL) {
    shift = (guint64) state[self->adder->at] % N_SUM_BITS;
    state[self->adder->at] = 0;
  }

  mpz_ptr known = pd_state_table_at (self->after, state);

  self->n_made++;
  if (shift == 0 && mpz_cmp (known, sums) == 0)
    return FALSE;

  mpz_mul_2exp (self->bits, sums, shift);
  if (mpz_sizeinbase (self->bits, 2) > N_SUM_BITS) {
    mpz_tdiv_q_2exp (self->wrapped, self->bits, N_SUM_BITS);
    mpz_tdiv_r_2exp (self->bits, self->bits, N_SUM_BITS);
    mpz_ior (self->bits, self->bits, self->wrapped);
  }

  mpz_ior (self->bits, self->bits, known);
  mpz_swap (self->bits, known);
  return mpz_cmp (self->bits, known) != 0;
}

/* Returns: a lower bound on the choices that the walk pays for at @state, for each of its @sums */
static gint64
choose_dice (DryRun *self, const gint64 *state, const mpz_t sums)
{
  PdTransition *transition = self->transition;
  const PdFaceWays *ways = &transition->ways;
  gboolean is_settled = pd_transition_is_settled (transition, state);
  gint64 n_choices = 1;

  pd_face_ways_set_left (&transition->ways, state[transition->step->left_at]);
  for (gint64 n = ways->fewest, stride = 1; n <= ways->most; n += stride) {
    gboolean is_last = pd_transition_show (transition, state, is_settled, n);

    stride = add_state (self, transition->next, sums) || n == ways->fewest ? 1 : 4 * stride;
    if (is_last)
      return n_choices;
    n_choices = n - ways->fewest + 2;
  }

  return transition->step->walked->ends_early ? n_choices : ways->most - ways->fewest + 2;
}

static gboolean
is_worthwhile (const DryRun *self)
{
  return !self->is_safe && self->n_made < FREE_CHOICES + self->n_charged / LEAST_SPEEDUP;
}

/* Makes the checks that the walk has made by the end of the @index-th step. */
static gboolean
take_step (DryRun *self, guint index)
{
  const PdWalkPlan *plan = self->transition->plan;
  const PdStep *step = &g_array_index (plan->steps, PdStep, index);
  double start = self->limiter.seconds, n_states = 0;

  pd_transition_set_step (self->transition, step);
  for (gsize i = 0; i < self->before->n && is_worthwhile (self); i++) {
    const gint64 *state = pd_state_table_get (self->before, i);
    double n_sums = (double) mpz_popcount (self->before->ways[i]);

    n_states += n_sums;
    if (!pd_transition_has_dice_left (self->transition, state))
      continue;

    double n_choices = n_sums * (double) choose_dice (self, state, self->before->ways[i]);

    self->n_charged += n_choices;
    if (!pd_limiter_spend_time (&self->limiter, n_choices * plan->seconds_per_choice) ||
        !pd_walk_plan_check_memory (plan, &self->limiter, n_states + self->after->n))
      return FALSE;
  }

  double rest = (self->limiter.seconds - start) * (step->cost_to_end - 1);

  /* States seldom grow faster than the square of the number of faces seen. */
  self->is_safe = 2 * (self->limiter.seconds + rest * pow (plan->steps->len / (index + 1.0), 2)) <
                  PD_MAX_SECONDS - self->limiter.monitor->options->seconds_spent;
  return pd_limiter_check_time (&self->limiter, rest);
}

gboolean
pd_dry_run (const PdLimiter *limiter, const PdWalkPlan *plan, guint first,
            const PdStateTable *states)
{
  g_auto (PdTransition) transition = pd_transition_make (plan);
  g_autoptr (PdStateTable) one = pd_state_table_new (plan->width);
  g_autoptr (PdStateTable) other = pd_state_table_new (plan->width);
  DryRun self = { *limiter, &transition, choose_adder (plan), one, other };
  gboolean fits = TRUE;
  g_auto (mpz_t) only_zero;

  mpz_init_set_ui (only_zero, 1);
  mpz_inits (self.bits, self.wrapped, NULL);
  for (gsize i = 0; fits && i < states->n; i++) {
    memcpy (transition.next, pd_state_table_get (states, i), plan->width * sizeof (gint64));
    add_state (&self, transition.next, only_zero);
    fits = pd_limiter_tick (&self.limiter);
  }

  self.n_made = 0;
  for (guint i = first; fits && i < plan->steps->len && is_worthwhile (&self); i++) {
    PdStateTable *used = self.before;

    self.before = self.after;
    self.after = used;
    pd_state_table_remove_all (used);
    fits = take_step (&self, i);
  }

  mpz_clears (self.bits, self.wrapped, NULL);
  return fits;
}
