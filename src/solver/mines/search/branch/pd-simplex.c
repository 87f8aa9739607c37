/* The dual simplex method.
 *
 * The tableau starts with too much gold and some rows out of bounds. Each step takes the row that
 * is furthest out for its length (steepest edge), and raises its price until it is worth bringing
 * back. Columns that the rising price makes unprofitable go to their other bound, and the one that
 * would overshoot is exchanged with the row (the bound-flipping ratio test). The gold only falls,
 * so the method can stop as soon as it is below the target. A child node needs two or three steps.
 *
 * A. Koberstein, "The Dual Simplex Method", 2005, chapter 3.
 */

#include "pd-simplex.h"

#include <math.h>

#define FEASIBLE 1e-9       /* A row may be this far out of bounds. */
#define SMALLEST_PIVOT 1e-9 /* Dividing by less would magnify rounding errors too much. */
#define TIE_BREAK 1e-15     /* Added to each cost, so that ties go to the larger pivot. */
#define WORK_PER_CHECK 200000
#define FLIPS_BEFORE_SORTING 16

/* How one row is brought back within its bounds. */
typedef struct {
  double price;
  double loss;
  int n_flips; /* The first breakpoints. */
  int column;  /* The column to exchange with the row, or -1 if the loss is enough without. */
} Step;

void
pd_simplex_init (PdSimplex *self, const PdIntegerProgram *program, PdSolveMonitor *monitor)
{
  *self = (PdSimplex){ monitor, .breakpoints = g_new (PdBreakpoint, program->n_variables + 1) };
  pd_prices_init (&self->prices, program);
}

void
pd_simplex_clear (PdSimplex *self)
{
  pd_prices_clear (&self->prices);
  g_free (self->breakpoints);
}

double
pd_simplex_get_cutoff (const PdTableau *tableau, gint64 target)
{
  const PdSlot *gold = &tableau->rows[0];

  return MAX ((double) (target - gold->origin) * gold->scale, gold->low - FEASIBLE) -
         2 * tableau->gold_error;
}

static double
get_norm (PdTableau *tableau, int row)
{
  PdSlot *slot = &tableau->rows[row];
  const double *entries = pd_tableau_get_row (tableau, row);

  if (slot->norm == 0) {
    double even = 1;
    double odd = 0;

    for (int j = 0; j < tableau->stride; j += 2) {
      even += entries[j] * entries[j];
      odd += entries[j + 1] * entries[j + 1];
    }
    slot->norm = even + odd;
  }
  return slot->norm;
}

/* Returns: the row to bring back, or 0 if all are within bounds */
static int
choose_row (PdTableau *tableau)
{
  int best = 0;
  double best_score = 0;

  for (int i = 1; i < tableau->n_rows; i++) {
    const PdSlot *slot = &tableau->rows[i];
    double distance = MAX (slot->low - slot->value, slot->value - slot->high);

    if (distance > FEASIBLE) {
      double score = distance * distance / get_norm (tableau, i);

      best = score > best_score ? i : best;
      best_score = MAX (score, best_score);
    }
  }
  return best;
}

/* Lists the columns that can move @row in the direction of @sign. Returns: how many there are */
static int
list_breakpoints (PdSimplex *self, const PdTableau *tableau, int row, double sign)
{
  const double *entries = pd_tableau_get_row (tableau, row);
  PdBreakpoint *points = self->breakpoints;
  int n = 0;

  for (int j = 0; j < tableau->n_columns; j++) {
    points[n].column = j;
    n += sign * entries[j] * tableau->columns[j].direction > SMALLEST_PIVOT;
  }

  for (int k = 0; k < n; k++) {
    int j = points[k].column;
    const PdSlot *slot = &tableau->columns[j];

    points[k].price = (fabs (tableau->entries[j]) + TIE_BREAK) / fabs (entries[j]);
    points[k].relief = fabs (entries[j]) * (slot->high - slot->low);
  }
  return n;
}

static int
compare_prices (gconstpointer a, gconstpointer b)
{
  double first = ((const PdBreakpoint *) a)->price;
  double second = ((const PdBreakpoint *) b)->price;

  return (first > second) - (first < second);
}

/* Brings the cheapest of the breakpoints from @first on to @first. Most steps need only a few. */
static inline void
select_cheapest (PdBreakpoint *points, int first, int n)
{
  if (first == FLIPS_BEFORE_SORTING)
    qsort (points + first, n - first, sizeof *points, compare_prices);
  if (first >= FLIPS_BEFORE_SORTING)
    return;

  int cheapest = first;
  double price = points[first].price;

  for (int k = first + 1; k < n; k++) {
    cheapest = points[k].price < price ? k : cheapest;
    price = MIN (points[k].price, price);
  }

  PdBreakpoint displaced = points[first];

  points[first] = points[cheapest];
  points[cheapest] = displaced;
}

/* The ratio test. The gold falls at the rate of the distance that the row still has to move. */
static Step
plan_step (PdSimplex *self, const PdTableau *tableau, int row, double change, double enough)
{
  int n = list_breakpoints (self, tableau, row, copysign (1, change));
  double distance = fabs (change);
  Step step = { .column = -1 };

  for (; step.n_flips < n; step.n_flips++) {
    select_cheapest (self->breakpoints, step.n_flips, n);

    const PdBreakpoint *point = &self->breakpoints[step.n_flips];

    step.loss += (point->price - step.price) * distance;
    step.price = point->price;
    if (step.loss > enough)
      return step;

    distance -= point->relief;
    if (distance <= FEASIBLE) {
      step.column = point->column;
      return step;
    }
  }

  /* The row cannot get there, so a high enough price loses any amount of gold. */
  step.price += (2 * enough + 1 - step.loss) / distance;
  step.loss = 2 * enough + 1;
  return step;
}

static void
take_step (PdSimplex *self, PdTableau *tableau, int row, double bound, const Step *step)
{
  PdSlot *leaving = &tableau->rows[row];

  for (int k = 0; k < step->n_flips; k++) {
    int column = self->breakpoints[k].column;
    PdSlot *slot = &tableau->columns[column];

    pd_tableau_move (tableau, column, slot->direction > 0 ? slot->high : slot->low);
    slot->direction = -slot->direction;
  }

  double change = (bound - leaving->value) / pd_tableau_get_row (tableau, row)[step->column];

  pd_tableau_move (tableau, step->column, tableau->columns[step->column].value + change);
  leaving->value = bound;
  leaving->direction = leaving->low == leaving->high ? 0 : bound == leaving->low ? 1 : -1;
  pd_tableau_pivot (tableau, row, step->column);
}

static inline void
add_price (PdPrices *prices, const PdSlot *slot, double price)
{
  prices->rows[prices->n] = slot->index;
  prices->values[prices->n++] = price * slot->scale;
}

/* A sum's price is its column's entry in the gold row, after adding @multiple times @row to it. */
static void
read_prices (PdSimplex *self, const PdTableau *tableau, int row, double multiple)
{
  const double *entries = pd_tableau_get_row (tableau, row);

  self->prices.n = 0;
  add_price (&self->prices, &tableau->rows[0], -1);
  if (row != 0 && tableau->rows[row].is_sum)
    add_price (&self->prices, &tableau->rows[row], -multiple);

  for (int j = 0; j < tableau->n_columns; j++) {
    if (tableau->columns[j].is_sum)
      add_price (&self->prices, &tableau->columns[j], tableau->entries[j] + multiple * entries[j]);
  }
}

double
pd_simplex_estimate_loss (PdSimplex *self, const PdTableau *tableau, int row, double change,
                          double enough)
{
  Step step = plan_step (self, tableau, row, change, enough);

  if (step.column < 0)
    read_prices (self, tableau, row, copysign (step.price, change));
  return step.loss;
}

static gboolean
count_work (PdSimplex *self, const PdTableau *tableau)
{
  self->work += (guint64) (tableau->n_rows + 8) * (tableau->n_columns + 8);
  if (self->work < self->next_check)
    return TRUE;

  self->next_check = self->work + WORK_PER_CHECK;
  return pd_solve_monitor_check (self->monitor);
}

PdSimplexResult
pd_simplex_solve (PdSimplex *self, PdTableau *tableau, double cutoff, int max_steps)
{
  PdSimplexResult result = PD_SIMPLEX_GAVE_UP;

  for (int steps = 0; steps < max_steps; steps++) {
    double spare = tableau->rows[0].value - cutoff;

    if (!count_work (self, tableau))
      break;

    int row = spare < 0 ? 0 : choose_row (tableau);

    if (row == 0) {
      result = spare < 0 ? PD_SIMPLEX_CUT_OFF : PD_SIMPLEX_OPTIMAL;
      break;
    }

    const PdSlot *slot = &tableau->rows[row];
    double bound = slot->value < slot->low ? slot->low : slot->high;
    Step step = plan_step (self, tableau, row, bound - slot->value, spare);

    /* The prices are all that the proof needs, so the last pivot is never made. */
    if (step.column < 0) {
      self->gold = tableau->rows[0].value - step.loss;
      read_prices (self, tableau, row, copysign (step.price, bound - slot->value));
      return PD_SIMPLEX_CUT_OFF;
    }
    take_step (self, tableau, row, bound, &step);
  }

  self->gold = tableau->rows[0].value;
  read_prices (self, tableau, 0, 0);
  return result;
}
