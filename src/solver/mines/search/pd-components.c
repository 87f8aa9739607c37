/* Splits a portfolio into parts that share no row, such as departments with budgets of their own.
 *
 * Branch and bound on the whole would try every combination of the parts' choices, so its time is
 * the product of theirs. Solved apart, it is the sum. The parts are the connected components of the
 * mines and the rows that can be broken, found by union-find.
 */

#include "pd-components.h"

#include "mines/search/branch/pd-rounds.h"
#include "pd-as-knapsack.h"
#include "pd-rows.h"

/* A part that is larger or slower than this, a fraction of a second, is left to the main search,
 * which can show its progress. */
#define MAX_CELLS 1000000
#define MAX_WORK 100000000

typedef struct {
  GArray *mines; /* Of gsize. */
  GPtrArray *rows;
} Part;

static gsize
find_leader (gsize *leaders, gsize mine)
{
  while (leaders[mine] != mine)
    mine = leaders[mine] = leaders[leaders[mine]];
  return mine;
}

static gboolean
can_be_broken (const PdExactRow *row, const PdRanges *ranges)
{
  PdAmount least;
  PdAmount most;

  pd_exact_row_find_sums (row, ranges, &least, &most);
  return row->n_terms > 0 && (least < row->low || most > row->high);
}

static void
part_free (gpointer data)
{
  Part *part = data;

  g_array_unref (part->mines);
  g_ptr_array_unref (part->rows);
  g_free (part);
}

/* Returns: (element-type Part): the parts that have rows. @places gets each mine's index in its
 *   part. */
static GPtrArray *
find_parts (GArray *rows, const PdRanges *ranges, gsize n, gsize *places)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func (part_free);
  g_autoptr (GPtrArray) binding = g_ptr_array_new ();
  g_autofree gsize *leaders = g_new (gsize, n);
  g_autofree Part **by_leader = g_new0 (Part *, n);

  for (gsize i = 0; i < n; i++)
    leaders[i] = i;

  for (guint i = 0; i < rows->len; i++) {
    PdExactRow *row = &g_array_index (rows, PdExactRow, i);

    if (!can_be_broken (row, ranges))
      continue;
    g_ptr_array_add (binding, row);
    for (gsize k = 1; k < row->n_terms; k++) {
      gsize leader = find_leader (leaders, row->terms[0].mine);

      leaders[find_leader (leaders, row->terms[k].mine)] = leader;
    }
  }

  for (guint i = 0; i < binding->len; i++) {
    PdExactRow *row = binding->pdata[i];
    Part **part = &by_leader[find_leader (leaders, row->terms[0].mine)];

    if (*part == NULL) {
      *part = g_new (Part, 1);
      **part = (Part){ g_array_new (FALSE, FALSE, sizeof (gsize)), g_ptr_array_new () };
      g_ptr_array_add (parts, *part);
    }
    g_ptr_array_add ((*part)->rows, row);
  }

  for (gsize i = 0; i < n; i++) {
    Part *part = by_leader[find_leader (leaders, i)];

    if (part != NULL) {
      places[i] = part->mines->len;
      g_array_append_val (part->mines, i);
    }
  }
  return parts;
}

/* Returns: (transfer full): @part as a portfolio of its own, with a limit for each row */
static PdPortfolio *
make_portfolio (const Part *part, const PdPortfolio *whole, const gsize *places)
{
  PdPortfolio *portfolio = pd_portfolio_new (part->mines->len, NULL, whole->goal, NULL);

  for (gsize i = 0; i < portfolio->n; i++) {
    gsize mine = g_array_index (part->mines, gsize, i);

    portfolio->gold[i] = whole->gold[mine];
    portfolio->copies[i] = whole->copies[mine];
  }

  portfolio->n_limits = part->rows->len;
  portfolio->limits = g_new (PdLimit, portfolio->n_limits);
  for (guint i = 0; i < portfolio->n_limits; i++) {
    const PdExactRow *row = part->rows->pdata[i];
    PdLimit *limit = &portfolio->limits[i];

    *limit = (PdLimit){ g_new0 (PdAmount, portfolio->n), g_new0 (int, portfolio->n), 1,
                        row->relation, row->relation == PD_LIMIT_AT_LEAST ? row->low : row->high };
    for (gsize k = 0; k < row->n_terms; k++)
      limit->amounts[places[row->terms[k].mine]] = row->terms[k].weight;
  }
  return portfolio;
}

/* Returns: FALSE if @part has no plan */
static gboolean
settle_part (const Part *part, const PdPortfolio *whole, const gsize *places, PdRanges *ranges,
             PdSolveMonitor *monitor)
{
  g_autoptr (PdPortfolio) portfolio = make_portfolio (part, whole, places);
  g_auto (PdRanges) own = { g_new (gint64, portfolio->n), g_new (gint64, portfolio->n) };
  g_auto (PdShortlist) shortlist = pd_shortlist_start (portfolio, 1);
  const gsize *mines = (gsize *) part->mines->data;

  /* An exact number that the row's unit does not divide. */
  for (guint i = 0; i < part->rows->len; i++) {
    const PdExactRow *row = part->rows->pdata[i];

    if (row->low > row->high)
      return FALSE;
  }

  for (gsize i = 0; i < portfolio->n; i++) {
    own.lower[i] = ranges->lower[mines[i]];
    own.upper[i] = ranges->upper[mines[i]];
  }

  if (!pd_search_as_knapsack (&shortlist, &own, monitor))
    pd_search_in_rounds (&shortlist, &own, MAX_WORK, monitor);
  if (!pd_shortlist_is_proved (&shortlist))
    return TRUE;

  const gint64 *best = pd_shortlist_get_best (&shortlist);

  for (gsize i = 0; best != NULL && i < portfolio->n; i++)
    ranges->lower[mines[i]] = ranges->upper[mines[i]] = best[i];
  return best != NULL;
}

gboolean
pd_settle_parts (const PdPortfolio *portfolio, PdRanges *ranges, PdSolveMonitor *monitor)
{
  g_autoptr (GArray) rows = pd_rows_new (portfolio, ranges);
  g_autofree gsize *places = g_new (gsize, portfolio->n);
  g_autoptr (GPtrArray) parts = find_parts (rows, ranges, portfolio->n, places);

  for (guint i = 0; i < parts->len && pd_solve_monitor_check (monitor); i++) {
    const Part *part = parts->pdata[i];

    if (parts->len > 1 && (gsize) part->mines->len * part->rows->len <= MAX_CELLS &&
        !settle_part (part, portfolio, places, ranges, monitor))
      return FALSE;
  }
  return TRUE;
}
