/* Large neighbourhood search (P. Shaw, 1998). Most mines keep the decision that they have in the
 * best plan so far, or in the relaxation if there is no plan yet. Branch and bound settles the few
 * others.
 *
 * Those are drawn at random, favouring the ones that the relaxation finds a close call. Their
 * number grows when a search finishes, and shrinks when it runs out of effort.
 */

#include "pd-neighbourhood.h"

#define FIRST_SIZE 16
#define GROWTH 1.1
#define EFFORT 300000
#define MAX_EFFORT 30000000

typedef struct {
  double certainty;
  int variable;
  gint64 value;
} Decision;

PdNeighbourhood *
pd_neighbourhood_new (const PdTree *main, PdRoot *root)
{
  PdNeighbourhood *self = g_new (PdNeighbourhood, 1);

  *self = (PdNeighbourhood){
    .root = root,
    .size = FIRST_SIZE,
    .effort = EFFORT,
    .random = pd_random_for (1, 0),
  };
  pd_tree_init (&self->tree, main->domain.program, main->shortlist, main->simplex.monitor);
  return self;
}

void
pd_neighbourhood_free (PdNeighbourhood *self)
{
  pd_tree_clear (&self->tree);
  g_free (self);
}

static int
compare_certainty (gconstpointer a, gconstpointer b)
{
  double first = ((const Decision *) a)->certainty;
  double second = ((const Decision *) b)->certainty;

  return (first > second) - (first < second);
}

/* Returns: the decisions that may be kept, from the least certain up */
static GArray *
list_decisions (PdNeighbourhood *self)
{
  const gint64 *best = pd_shortlist_get_best (self->tree.shortlist);
  const PdRelaxedValue *values = (PdRelaxedValue *) self->root->values->data;
  guint n = self->root->values->len;
  GArray *decisions = g_array_sized_new (FALSE, FALSE, sizeof (Decision), n);
  double mean_cost = 0;

  for (guint i = 0; i < n; i++)
    mean_cost += values[i].cost / n;

  /* Many costs may be 0. This makes those take turns with the other close calls. */
  double base_cost = mean_cost * self->size / (n + self->size) / 4 + 1e-12;

  for (guint i = 0; i < n; i++) {
    double draw = (double) (pd_random_next (&self->random) >> 11) * 0x1p-53;
    Decision decision = { (base_cost + values[i].cost) * draw, values[i].variable,
                          best != NULL ? best[values[i].variable] : values[i].value };

    if (decision.value != values[i].value)
      decision.certainty *= draw * draw;
    if (best != NULL || values[i].is_whole)
      g_array_append_val (decisions, decision);
  }

  g_array_sort (decisions, compare_certainty);
  return decisions;
}

void
pd_neighbourhood_search (PdNeighbourhood *self)
{
  g_autoptr (GArray) decisions = list_decisions (self);
  PdTree *tree = &self->tree;
  PdDomain *domain = &tree->domain;

  pd_tree_rewind (tree);
  for (guint i = (guint) self->size; i < decisions->len; i++) {
    const Decision *decision = &g_array_index (decisions, Decision, i);
    int variable = decision->variable;
    gint64 value = CLAMP (decision->value, domain->lower[variable], domain->upper[variable]);

    if (domain->lower[variable] < domain->upper[variable])
      pd_domain_narrow (domain, variable, value, value);
  }

  tree->simplex.work += 100 * (guint64) decisions->len;
  pd_tree_start (tree, &self->root->prices, -PD_AMOUNT_MAX);
  pd_tree_run (tree, self->effort);

  /* Until there is a plan, a search that fails needs more room or more time. */
  if (tree->shortlist->plans->len == 0 && tree->is_finished)
    self->size *= 2;
  else if (tree->shortlist->plans->len == 0)
    self->effort = MIN (2 * self->effort, MAX_EFFORT);
  else
    self->size *= tree->is_finished ? GROWTH : 1 / GROWTH;
  self->size = CLAMP (self->size, 4, decisions->len + 4);
}
