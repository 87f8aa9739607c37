/* Takes the mines in order of gold for their share of the limits, as many copies as still fit.
 * Propagation adds prerequisites, and keeps room for minimums as far as one row at a time can show.
 * The cost is a sort, and about one pass over the rows.
 */

#include "pd-greedy.h"

typedef struct {
  double worth;
  int variable;
} Candidate;

static int
compare_worth (gconstpointer a, gconstpointer b)
{
  double first = ((const Candidate *) a)->worth;
  double second = ((const Candidate *) b)->worth;

  return (first < second) - (first > second);
}

static double
find_worth (const PdDomain *domain, int variable)
{
  PdTerms column = domain->program->columns[variable];
  double gold = 0;
  double share = 1e-9;

  for (int k = 0; k < column.n_terms; k++) {
    const PdRowRange *row = &domain->rows[column.terms[k].index];
    double weight = (double) column.terms[k].weight;

    /* A row of few terms would outweigh the budgets, so each counts by its length. */
    if (column.terms[k].index == PD_GOLD_ROW)
      gold = weight;
    else if (weight > 0 && row->most > row->high)
      share += weight / (double) (row->high - row->least + 1) *
               domain->program->rows[column.terms[k].index].n_terms;
  }
  return gold / share;
}

/* Fixes @variable at one end of its range. Returns: FALSE, having undone that, if it breaks a row
 */
static gboolean
try_end (PdDomain *domain, int variable, gboolean upper)
{
  gsize trail_length = domain->trail_length;
  gint64 value = (upper ? domain->upper : domain->lower)[variable];

  pd_domain_narrow (domain, variable, value, value);
  if (pd_domain_propagate (domain))
    return TRUE;

  pd_domain_undo (domain, trail_length);
  return FALSE;
}

void
pd_offer_greedy_plan (PdDomain *domain, PdShortlist *shortlist)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  gsize trail_length = domain->trail_length;
  gboolean is_possible = TRUE;

  for (int place = 0; place < domain->n_open; place++) {
    Candidate candidate = { find_worth (domain, domain->open[place]), domain->open[place] };

    if (candidate.variable != domain->program->count_variable)
      g_array_append_val (candidates, candidate);
  }
  g_array_sort (candidates, compare_worth);

  for (guint i = 0; i < candidates->len && is_possible; i++) {
    Candidate candidate = g_array_index (candidates, Candidate, i);

    is_possible = domain->lower[candidate.variable] == domain->upper[candidate.variable] ||
                  try_end (domain, candidate.variable, candidate.worth > 0) ||
                  try_end (domain, candidate.variable, candidate.worth <= 0);
  }

  if (is_possible)
    pd_shortlist_offer (shortlist, domain->lower);
  pd_domain_undo (domain, trail_length);
}
