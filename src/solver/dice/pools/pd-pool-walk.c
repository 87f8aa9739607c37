/* Answers any questions about any throws together, by dynamic programming over the faces.
 *
 * Go through the faces from one end. At each, choose how many of the dice that are left show it,
 * and tell that to the questions. A state holds only the dice that are left and the little that
 * each question remembers, so the countless hands that agree in those are counted as one. A deck
 * differs only in its weights. Once the questions need no more of a throw's dice, the rest are
 * placed all at once.
 *
 * With n dice of s faces, and q states of the questions, that takes O(sn²q) products. The idea is
 * from Liu, "Icepool: Efficient Computation of Dice Pool Probabilities" (2022). */

#include "pd-dry-run.h"
#include "pd-transition.h"

#define SECONDS_PER_WALK 5e-6

/* The time for the whole walk is extrapolated each time a step has done this many more choices. */
#define SAMPLE_CHOICES 50000

/* A walk that has taken this long is run dry to its end, before it goes on. */
#define SECONDS_BEFORE_DRY_RUN 0.05

#define NO_STATE G_MAXUINT32

typedef struct {
  PdLimiter *limiter;
  const PdWalkPlan *plan;
  PdStateTable *before; /* The states before the current step, and after it. */
  PdStateTable *after;
  PdStateTable *answers;
  PdTransition *transition;
  gint64 *row; /* Room for one row of answers. */
} Walk;

static gboolean
check_memory (Walk *self, double n_more)
{
  return pd_walk_plan_check_memory (self->plan, self->limiter,
                                    n_more + self->before->capacity + self->after->capacity +
                                        self->answers->capacity);
}

/* Adds the @number-th state, which has no dice left, to the answers. */
static gboolean
finish_state (Walk *self, gsize number)
{
  const PdWalkPlan *plan = self->plan;
  const gint64 *state = self->transition->next;
  gint64 *answer = self->row;

  pd_transition_finish (self->transition, pd_state_table_get (self->before, number));
  for (const PdAsker *asker = plan->askers; asker < plan->askers + plan->n_askers; asker++) {
    gsize length = pd_query_measure_answer (asker->query);

    if (state[asker->at] == PD_OVERFLOWED)
      return pd_fault_check (PD_FAULT_OVERFLOW, self->limiter->at, self->limiter->error);
    memcpy (answer, &state[asker->at], length * sizeof *answer);
    answer += length;
  }

  mpz_ptr ways = pd_state_table_at (self->answers, self->row);

  mpz_add (ways, ways, self->before->ways[number]);
  return pd_limiter_spend_time (self->limiter, self->plan->seconds_per_choice);
}

/* Tries each number of dice on the step's face, from the @number-th state. */
static gboolean
choose_dice (Walk *self, gsize number)
{
  const gint64 *state = pd_state_table_get (self->before, number);
  gboolean is_settled = pd_transition_is_settled (self->transition, state);
  PdFaceWays *ways = &self->transition->ways;
  gint64 n = ways->fewest;

  for (; n <= ways->most; n++) {
    gboolean is_last = pd_transition_show (self->transition, state, is_settled, n);

    mpz_addmul (pd_state_table_at (self->after, self->transition->next), self->before->ways[number],
                is_last ? pd_face_ways_get_at_least (ways, n) : pd_face_ways_get_exactly (ways, n));
    if (is_last)
      break;
    if (n % 256 == 255 && !(check_memory (self, n) && pd_limiter_poll (self->limiter)))
      return FALSE;
  }

  return pd_limiter_spend_time (self->limiter,
                                (n - ways->fewest + 1) * self->plan->seconds_per_choice);
}

/* The states before a step, as a linked list for each number of dice left. The states of one list
 * share their weights. */
typedef struct {
  GArray *first; /* Of guint32, by the number of dice left. */
  guint32 *following;
  double n_choices; /* The most that all of them have. */
} Lists;

static void
lists_clear (Lists *self)
{
  g_array_unref (self->first);
  g_free (self->following);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Lists, lists_clear)

/* Finishes the states that have no dice left, and lists the others. */
static gboolean
list_states (Walk *self, Lists *lists)
{
  static const guint32 none = NO_STATE;

  for (gsize i = 0; i < self->before->n; i++) {
    const gint64 *state = pd_state_table_get (self->before, i);
    gint64 left = state[self->transition->step->left_at];

    if (!pd_transition_has_dice_left (self->transition, state)) {
      if (!finish_state (self, i))
        return FALSE;
      continue;
    }

    while (lists->first->len <= left)
      g_array_append_val (lists->first, none);
    lists->following[i] = g_array_index (lists->first, guint32, left);
    g_array_index (lists->first, guint32, left) = i;
    lists->n_choices += left + 1;
  }

  return pd_limiter_spend_time (self->limiter, lists->first->len * PD_SECONDS_PER_NUMBER);
}

/* Takes one step, and fails as soon as it seems that the rest of the walk would take too long. */
static gboolean
take_step (Walk *self, const PdStep *step)
{
  g_auto (Lists) lists = { g_array_new (FALSE, FALSE, sizeof (guint32)),
                           g_new (guint32, self->before->n) };

  pd_transition_set_step (self->transition, step);
  if (!list_states (self, &lists))
    return FALSE;

  double start = self->limiter->seconds, n_choices = 0, next_sample = SAMPLE_CHOICES;

  for (guint left = lists.first->len; left-- > 0;) {
    guint32 number = g_array_index (lists.first, guint32, left);

    if (number != NO_STATE)
      pd_face_ways_set_left (&self->transition->ways, left);

    for (; number != NO_STATE; number = lists.following[number]) {
      if (!choose_dice (self, number))
        return FALSE;

      n_choices += left + 1;
      if (n_choices < MIN (next_sample, lists.n_choices))
        continue;

      double spent = self->limiter->seconds - start;

      next_sample = n_choices + SAMPLE_CHOICES;
      if (!check_memory (self, 0) ||
          !pd_limiter_check_time (self->limiter,
                                  spent * (lists.n_choices / n_choices * step->cost_to_end - 1)))
        return FALSE;
    }
  }

  return TRUE;
}

/* Adds the first states: one for each combination of the sizes of the throws from @index on. */
static gboolean
add_first_states (Walk *self, guint index, const mpz_t ways)
{
  if (index == self->plan->throws->len) {
    pd_walk_plan_start (self->plan, self->transition->next);
    mpz_set (pd_state_table_at (self->before, self->transition->next), ways);
    return check_memory (self, 0) &&
           pd_limiter_spend_time (self->limiter, self->plan->seconds_per_choice);
  }

  const PdWalkedThrow *walked = &g_array_index (self->plan->throws, PdWalkedThrow, index);
  const PdThrow *throw = walked->throw;
  gint64 *left = &self->transition->next[walked->left_at];
  g_auto (mpz_t) product;

  mpz_init (product);
  if (throw->sizes == NULL) {
    for (guint i = 0; i < throw->n_kinds; i++)
      left[i] = throw->kinds[i].most;
    return add_first_states (self, index + 1, ways);
  }

  for (gsize i = 0; i < throw->sizes->n; i++) {
    left[0] = throw->sizes->totals[i].num % (throw->kinds[0].most + 1);
    left[1] = throw->sizes->totals[i].num / (throw->kinds[0].most + 1);
    mpz_mul (product, ways, throw->sizes->ways[i]);
    if ((left[0] == 0 || throw->kinds[0].die->n > 0) &&
        !add_first_states (self, index + 1, product))
      return FALSE;
  }

  return TRUE;
}

static gboolean
walk (Walk *self)
{
  const PdWalkPlan *plan = self->plan;
  double dry_run_at = self->limiter->seconds + SECONDS_BEFORE_DRY_RUN;
  g_auto (mpz_t) one;

  mpz_init_set_ui (one, 1);
  if (!add_first_states (self, 0, one))
    return FALSE;

  for (guint i = 0; i < plan->steps->len && self->before->n > 0; i++) {
    PdStateTable *used = self->before;

    if (self->limiter->seconds > dry_run_at) {
      if (!pd_dry_run (self->limiter, plan, i, self->before))
        return FALSE;
      dry_run_at = G_MAXDOUBLE;
    }

    if (!take_step (self, &g_array_index (plan->steps, PdStep, i)))
      return FALSE;

    self->before = self->after;
    self->after = used;
    pd_state_table_remove_all (used);
  }

  for (gsize i = 0; i < self->before->n; i++) {
    if (!finish_state (self, i) || !check_memory (self, 0))
      return FALSE;
  }

  return TRUE;
}

static PdDistribution *
list_answers (Walk *self, GArray *answers)
{
  g_autoptr (PdDistribution) rows = pd_distribution_new (self->limiter);

  g_array_append_vals (answers, self->answers->states, self->answers->n * self->answers->width);
  for (gsize i = 0; i < self->answers->n; i++)
    mpz_swap (pd_distribution_at (rows, PD_WHOLE (i)), self->answers->ways[i]);
  for (guint i = 0; i < self->plan->throws->len; i++)
    mpz_mul (rows->out_of, rows->out_of,
             g_array_index (self->plan->throws, PdWalkedThrow, i).throw->out_of);
  return pd_distribution_finish (rows);
}

/* Even one state, and one list for each number of dice, can be too large. */
static gboolean
check_size (PdLimiter *limiter, const PdWalkPlan *plan)
{
  double n_dice = 0;

  for (guint i = 0; i < plan->throws->len; i++)
    n_dice += pd_throw_count_dice (g_array_index (plan->throws, PdWalkedThrow, i).throw);
  return pd_limiter_check_memory (limiter, n_dice + 4.0 * plan->width, 0) &&
         pd_limiter_check_memory (limiter, 1, plan->bits) &&
         pd_limiter_spend_time (limiter, SECONDS_PER_WALK);
}

PdDistribution *
pd_queries_answer (PdLimiter *limiter, PdQuery *const *queries, guint n, GArray *answers)
{
  g_autoptr (PdWalkPlan) plan = pd_walk_plan_new (limiter, queries, n);
  gsize row_width = 0;

  if (plan == NULL || !check_size (limiter, plan))
    return NULL;

  for (guint i = 0; i < n; i++)
    row_width += pd_query_measure_answer (queries[i]);

  g_autoptr (PdStateTable) before = pd_state_table_new (plan->width);
  g_autoptr (PdStateTable) after = pd_state_table_new (plan->width);
  g_autoptr (PdStateTable) rows = pd_state_table_new (row_width);
  g_auto (PdTransition) transition = pd_transition_make (plan);
  g_autofree gint64 *row = g_new (gint64, row_width);
  Walk self = { limiter, plan, before, after, rows, &transition, row };

  return walk (&self) ? list_answers (&self, answers) : NULL;
}
