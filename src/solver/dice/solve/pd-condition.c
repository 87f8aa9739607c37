/* The law of total probability. Where one part of a roll depends on another, it is evaluated once
 * for each total of the other, and the results are combined in a weighted mixture. */

#include "pd-evaluator.h"

/* The time for a whole mixture is extrapolated once this many of its totals are done. */
#define SAMPLE_TOTALS 4

/* Dice whose numbers are being fixed one after another, and what to do with them then. */
typedef struct {
  PdDice dice;
  PdDiceBranch branch;
  gpointer data;
} Setup;

PdDistribution *
pd_evaluator_condition (PdEvaluator *self, const PdNode *node, const PdDistribution *given,
                        PdBranch branch, gpointer data)
{
  if (given->n == 1 && mpz_cmp_ui (given->out_of, 1) == 0)
    return branch (self, node, given->totals[0], data);

  g_autoptr (PdDistribution) mixture = pd_distribution_new (self->limiter);
  double start = 0;

  for (gsize i = 0; i < given->n; i++) {
    g_autoptr (PdDistribution) part = branch (self, node, given->totals[i], data);

    self->limiter->at = node->at;
    if (part == NULL ? !self->is_left_out : !pd_distribution_mix (mixture, part, given->ways[i]))
      return NULL;
    self->is_left_out = FALSE;

    /* Leave the first total out of the estimate: it also fills `cache` for the others. */
    if (i == 0)
      start = self->limiter->seconds;
    if (i >= SAMPLE_TOTALS &&
        !pd_limiter_check_time (self->limiter,
                                (self->limiter->seconds - start) / i * (given->n - i - 1)))
      return NULL;
  }

  mpz_mul (mixture->out_of, mixture->out_of, given->out_of);
  self->is_left_out = mixture->n == 0;
  return mixture->n > 0 ? pd_distribution_finish (mixture) : NULL;
}

/* Checks the lowest and the highest total first, with @find_fault if there is one. */
PdDistribution *
pd_evaluator_condition_on_number (PdEvaluator *self, const PdNode *node, const PdNode *number,
                                  PdFault (*find_fault) (gint64), PdBranch branch, gpointer data)
{
  g_autoptr (PdDistribution) dist = pd_evaluator_evaluate_child (self, node, number);
  GError **error = self->limiter->error;

  if (dist == NULL)
    return NULL;
  if (find_fault != NULL &&
      (!pd_fault_check (find_fault (dist->totals[0].num), number->start, error) ||
       !pd_fault_check (find_fault (dist->totals[dist->n - 1].num), number->start, error)))
    return NULL;
  return pd_evaluator_condition (self, node, dist, branch, data);
}

PdDistribution *
pd_evaluator_evaluate_test (PdEvaluator *self, const PdNode *node, const PdNode *test)
{
  g_autoptr (PdDistribution) zero = pd_distribution_new_constant (self->limiter, PD_WHOLE (0));
  g_autoptr (PdDistribution) dist = pd_evaluator_evaluate_child (self, node, test);

  return dist != NULL ? pd_distribution_compare (PD_UNEQUAL, dist, zero) : NULL;
}

PdDistribution *
pd_evaluator_condition_on_test (PdEvaluator *self, const PdNode *node, const PdNode *test,
                                PdBranch branch, gpointer data)
{
  g_autoptr (PdDistribution) passed = pd_evaluator_evaluate_test (self, node, test);

  return passed != NULL ? pd_evaluator_condition (self, node, passed, branch, data) : NULL;
}

static PdDistribution *
with_sides (PdEvaluator *self, const PdNode *node, PdValue sides, gpointer data)
{
  Setup setup = *(const Setup *) data;

  setup.dice.die = pd_die_make (setup.dice.pool, sides.num);
  if (!pd_die_check (&setup.dice.die, FALSE, self->limiter->error))
    return NULL;
  return setup.branch (self, node, &setup.dice, setup.data);
}

static PdDistribution *
with_count (PdEvaluator *self, const PdNode *node, PdValue count, gpointer data)
{
  Setup setup = *(const Setup *) data;

  setup.dice.count = count.num;
  if (node->kind == PD_NODE_DRAW && !pd_fault_check (pd_fault_of_cards (setup.dice.pool, count.num),
                                                     node->child[0]->start, self->limiter->error))
    return NULL;
  if (node->child[1] == NULL)
    return with_sides (self, node, PD_WHOLE (0), &setup);
  return pd_evaluator_condition_on_number (self, node, node->child[1], pd_fault_of_sides,
                                           with_sides, &setup);
}

static PdDistribution *fix_numbers (PdEvaluator *self, const PdNode *node, Setup *setup);

/* Goes on with a copy of the pool, in which the first rolled number of a modifier is @number. */
static PdDistribution *
with_modifier (PdEvaluator *self, const PdNode *node, PdValue number, gpointer data)
{
  Setup setup = *(const Setup *) data;
  g_autoptr (PdPool) pool = pd_pool_copy (setup.dice.pool);
  const PdNode *rolled = pool->rolled->pdata[0];

  if (!pd_fault_check (pd_pool_set_rolled (pool, rolled, number.num), rolled->start,
                       self->limiter->error) ||
      !pd_limiter_spend_time (self->limiter, PD_SECONDS_PER_NODE))
    return NULL;

  setup.dice.pool = pool;
  return fix_numbers (self, node, &setup);
}

static PdDistribution *
fix_numbers (PdEvaluator *self, const PdNode *node, Setup *setup)
{
  const GPtrArray *rolled = setup->dice.pool->rolled;

  if (rolled->len > 0)
    return pd_evaluator_condition_on_number (self, node, rolled->pdata[0], NULL, with_modifier,
                                             setup);
  if (node->kind == PD_NODE_GROUP)
    return setup->branch (self, node, &setup->dice, setup->data);
  return pd_evaluator_condition_on_number (self, node, node->child[0], pd_fault_of_count,
                                           with_count, setup);
}

PdDistribution *
pd_evaluator_condition_on_dice (PdEvaluator *self, const PdNode *node, PdDiceBranch branch,
                                gpointer data)
{
  return fix_numbers (self, node, &(Setup){ { node->pool }, branch, data });
}
