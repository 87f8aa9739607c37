/* Branch and bound (A. Land and A. Doig, 1960).
 *
 * At each node the relaxation is solved in doubles. Its prices go to the proof, which may rule out
 * the node or some values in it. What is left is split in two. Nothing but the proof and the
 * domain's propagation ever discards a plan, and both are exact. Where the doubles are too coarse
 * to help, the node is split anyway, so rounding errors cost time and never the answer.
 *
 * Time can be exponential. Memory is a tableau for each level, and they shrink with depth.
 */

#include "pd-tree.h"

#include <math.h>

/* Past this, a child takes its parent's tableau, and the parent later builds a new one. */
#define MAX_TABLEAU_BYTES (64 << 20)

/* A mine with millions of copies could lose them one split at a time. Past this many changes to
 * each variable, ranges are halved instead, which bounds the depth. */
#define MAX_CHANGES 200

/* How often one node is solved before it is split regardless. */
#define MAX_SOLVES 3

gboolean
pd_tree_init (PdTree *self, const PdIntegerProgram *program, PdShortlist *shortlist,
              PdSolveMonitor *monitor)
{
  *self = (PdTree){ shortlist, .is_finished = TRUE, .n_levels = 16 };
  self->levels = g_new0 (PdLevel, self->n_levels);
  self->copies = g_new (gint64, program->n_variables);
  pd_domain_init (&self->domain, program);
  pd_simplex_init (&self->simplex, program, monitor);

  gboolean is_possible = pd_domain_propagate (&self->domain);

  self->root_trail_length = self->domain.trail_length;
  return is_possible;
}

void
pd_tree_clear (PdTree *self)
{
  for (int i = 0; i < self->n_levels; i++)
    pd_tableau_clear (&self->levels[i].tableau);
  g_free (self->levels);
  g_free (self->copies);
  pd_domain_clear (&self->domain);
  pd_simplex_clear (&self->simplex);
}

static void
set_target (PdTree *self, PdAmount target)
{
  self->target = target;
  self->domain.rows[PD_GOLD_ROW].low = pd_integer_program_to_sum (self->domain.program, target);
}

static double
get_cutoff (const PdTree *self, const PdTableau *tableau)
{
  return pd_simplex_get_cutoff (tableau, self->domain.rows[PD_GOLD_ROW].low);
}

/* Makes the current level's tableau from @parent, or afresh if that is NULL. */
static void
make_tableau (PdTree *self, const PdTableau *parent)
{
  PdLevel *level = &self->levels[self->depth];

  self->tableau_bytes -= level->tableau.size;
  if (parent != NULL)
    pd_tableau_inherit (&level->tableau, parent, &self->domain);
  else
    pd_tableau_reset (&level->tableau, &self->domain);
  self->tableau_bytes += level->tableau.size;
  level->has_tableau = TRUE;
}

static void
round_into (PdTree *self, const PdSlot *slots, int n)
{
  for (int i = 0; i < n; i++) {
    int variable = slots[i].index;

    if (!slots[i].is_sum && fabs (slots[i].value) < (double) PD_NO_BOUND) {
      gint64 value = slots[i].origin + llround (slots[i].value);

      self->copies[variable] =
          CLAMP (value, self->domain.lower[variable], self->domain.upper[variable]);
    }
  }
}

/* Offers the tableau's solution, rounded, to the shortlist. */
static void
offer_solution (PdTree *self, const PdTableau *tableau)
{
  for (int j = 0; j < self->domain.program->n_variables; j++)
    self->copies[j] = self->domain.lower[j];
  round_into (self, tableau->rows, tableau->n_rows);
  round_into (self, tableau->columns, tableau->n_columns);
  pd_shortlist_offer (self->shortlist, self->copies);
}

/* Whether the prices seem to rule out some value. It only saves a proof that would find nothing. */
static gboolean
may_narrow (const PdTableau *tableau, double spare)
{
  for (int j = 0; j < tableau->n_columns; j++) {
    const PdSlot *slot = &tableau->columns[j];

    if (!slot->is_sum && fabs (tableau->entries[j]) * (slot->high - slot->low) > spare)
      return TRUE;
  }
  return FALSE;
}

/* Solves the current node. Returns: TRUE if it must be split at @branch, or FALSE if it is done */
static gboolean
visit (PdTree *self, PdBranch *branch)
{
  PdTableau *tableau = &self->levels[self->depth].tableau;
  PdDomain *domain = &self->domain;
  gboolean was_rebuilt = FALSE;

  self->n_nodes++;
  for (int solves = 0; solves < MAX_SOLVES; solves++) {
    if (self->shortlist->needed > self->target)
      set_target (self, self->shortlist->needed);

    double cutoff =
        was_rebuilt ? pd_simplex_get_cutoff (tableau, -PD_NO_BOUND) : get_cutoff (self, tableau);
    PdSimplexResult result =
        pd_simplex_solve (&self->simplex, tableau, cutoff, pd_simplex_get_max_steps (tableau));
    double spare = MAX (self->simplex.gold - get_cutoff (self, tableau), 0);

    if ((result != PD_SIMPLEX_OPTIMAL || was_rebuilt || may_narrow (tableau, spare)) &&
        !(pd_prices_narrow (&self->simplex.prices, domain) && pd_domain_propagate (domain)))
      return FALSE;

    if (domain->n_open == 0)
      break;

    /* The doubles were wrong. A new tableau has no old errors, and is scaled to this node. */
    if (result != PD_SIMPLEX_OPTIMAL) {
      if (was_rebuilt || self->simplex.monitor->stop != PD_STOP_NONE)
        break;
      make_tableau (self, NULL);
      was_rebuilt = TRUE;
      continue;
    }

    if (domain->trail_length > MAX_CHANGES * (gsize) domain->program->n_variables)
      break;
    if (pd_branch_on_fraction (branch, &self->simplex, tableau, domain, spare))
      return TRUE;

    offer_solution (self, tableau);
    make_tableau (self, tableau);
  }

  if (domain->n_open == 0) {
    pd_shortlist_offer (self->shortlist, domain->lower);
    return FALSE;
  }

  *branch = pd_branch_on_range (domain);
  return TRUE;
}

/* A plan in which a twin of @variable is above @upper has a mirror image in the other child, with
 * the two exchanged. So the twins go down too (J. Ostrowski and others, "Orbital branching", 2011).
 */
static void
lower_with_twins (PdDomain *domain, int variable, gint64 upper)
{
  const int *next = domain->program->next_twin;

  for (int twin = next != NULL ? next[variable] : variable; twin != variable; twin = next[twin]) {
    if (domain->lower[twin] == domain->lower[variable] &&
        domain->upper[twin] == domain->upper[variable])
      pd_domain_narrow (domain, twin, domain->lower[twin], upper);
  }
  pd_domain_narrow (domain, variable, domain->lower[variable], upper);
}

/* Narrows the domain to the child of @branch. Returns: FALSE if that has no plan */
static gboolean
enter (PdTree *self, const PdBranch *branch)
{
  PdDomain *domain = &self->domain;
  int variable = branch->variable;

  if (branch->is_up)
    pd_domain_narrow (domain, variable, branch->split + 1, domain->upper[variable]);
  else
    lower_with_twins (domain, variable, branch->split);

  if (branch->is_hopeless && !pd_prices_narrow (&self->simplex.prices, domain))
    return FALSE;
  return pd_domain_propagate (domain);
}

static void
swap_tableaus (PdLevel *a, PdLevel *b)
{
  PdTableau tableau = a->tableau;

  a->tableau = b->tableau;
  b->tableau = tableau;
}

/* Goes down to the first child of the current node. Returns: FALSE if that has no plan */
static gboolean
descend (PdTree *self, const PdBranch *branch)
{
  if (++self->depth == self->n_levels) {
    self->levels = g_renew (PdLevel, self->levels, 2 * (gsize) self->n_levels);
    memset (self->levels + self->n_levels, 0, self->n_levels * sizeof (PdLevel));
    self->n_levels *= 2;
  }

  PdLevel *child = &self->levels[self->depth];
  PdLevel *parent = child - 1;

  parent->trail_length = self->domain.trail_length;
  parent->branch = (PdBranch){ branch->variable, branch->split, !branch->is_up };
  if (!enter (self, branch))
    return FALSE;

  if (self->tableau_bytes >
          MIN (MAX_TABLEAU_BYTES, self->simplex.monitor->options->memory_limit / 4) &&
      child->tableau.size < pd_tableau_get_size (&parent->tableau)) {
    swap_tableaus (parent, child);
    parent->has_tableau = FALSE;
  }
  make_tableau (self, parent->has_tableau ? &parent->tableau : &child->tableau);
  return TRUE;
}

/* Goes up to the nearest second child, which takes its parent's level. */
static void
backtrack (PdTree *self)
{
  while (self->depth > 0) {
    PdLevel *level = &self->levels[--self->depth];

    if (!level->has_tableau)
      swap_tableaus (level, level + 1);

    pd_domain_undo (&self->domain, level->trail_length);
    if (enter (self, &level->branch)) {
      make_tableau (self, level->has_tableau ? &level->tableau : NULL);
      return;
    }
  }

  self->is_finished = TRUE;
}

void
pd_tree_rewind (PdTree *self)
{
  pd_domain_undo (&self->domain, self->root_trail_length);
}

void
pd_tree_start (PdTree *self, PdPrices *prices, PdAmount aim)
{
  self->depth = 0;
  set_target (self, MAX (aim, self->shortlist->needed));
  self->is_finished = !pd_domain_propagate (&self->domain) ||
                      !pd_prices_narrow (prices, &self->domain) ||
                      !pd_domain_propagate (&self->domain);
  if (!self->is_finished)
    make_tableau (self, NULL);
}

void
pd_tree_run (PdTree *self, guint64 work)
{
  guint64 end = self->simplex.work + work;
  PdBranch branch;

  while (!self->is_finished && self->simplex.work < end &&
         self->simplex.monitor->stop == PD_STOP_NONE) {
    if (!visit (self, &branch) || !descend (self, &branch))
      backtrack (self);
  }
}
