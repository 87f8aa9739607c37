/* A dense simplex tableau that shrinks as the search goes deeper.
 *
 * A portfolio has few rows, and deep in the search few variables are still open. Copying what is
 * left of the parent's tableau is then cheaper than keeping a factorised basis, and nothing has to
 * be undone. A copy and a pivot each cost rows × columns.
 */

#include "pd-tableau.h"

#include "pd-random.h"

#include <math.h>

/* All the changes to the gold add up to less than this many of its units. */
#define PERTURBATION 0.01

/* An entry smaller than this is taken to be a rounding error. */
#define NEGLIGIBLE 1e-11

/* Rows are padded with zeros to a whole number of these. */
#define LANES 4
typedef double Vector __attribute__ ((vector_size (LANES * sizeof (double)), aligned (8)));

static int
get_stride (int n_columns)
{
  return (n_columns + LANES - 1) / LANES * LANES;
}

static gsize
get_size (int n_rows, int n_columns)
{
  return (gsize) n_rows * get_stride (n_columns) * sizeof (double) +
         (gsize) (n_rows + n_columns) * sizeof (PdSlot) + n_columns * sizeof (int);
}

gsize
pd_tableau_get_size (const PdTableau *self)
{
  return get_size (self->n_rows, self->n_columns);
}

static void
make_room (PdTableau *self, int n_rows, int n_columns)
{
  if (self->size < get_size (n_rows, n_columns)) {
    g_free (self->memory);
    self->size = get_size (n_rows, n_columns);
    self->memory = g_malloc (self->size);
  }

  self->rows = self->memory;
  self->columns = self->rows + n_rows;
  self->entries = (double *) (self->columns + n_columns);
  self->moves = (int *) (self->entries + (gsize) n_rows * get_stride (n_columns));
}

void
pd_tableau_clear (PdTableau *self)
{
  g_free (self->memory);
  *self = (PdTableau){ 0 };
}

static gboolean
can_be_broken (const PdRowRange *row)
{
  return row->least < row->low || row->most > row->high;
}

static int
count_rows (const PdDomain *domain)
{
  int n_rows = 1;

  for (int i = 1; i < domain->program->n_rows; i++)
    n_rows += can_be_broken (&domain->rows[i]);
  return n_rows;
}

double
pd_tableau_measure (const PdDomain *domain)
{
  return (double) get_size (count_rows (domain), domain->n_open);
}

/* Adds a row of the program, scaled so that its largest entry is 1. */
static void
add_row (PdTableau *self, const PdDomain *domain, int index)
{
  const PdRowRange *range = &domain->rows[index];
  PdTerms terms = domain->program->rows[index];
  double *entries = pd_tableau_get_row (self, self->n_rows);
  double largest = 1;

  for (int k = 0; k < terms.n_terms; k++) {
    int variable = terms.terms[k].index;

    if (domain->lower[variable] < domain->upper[variable]) {
      entries[domain->open_place[variable]] = (double) terms.terms[k].weight;
      largest = MAX (largest, fabs ((double) terms.terms[k].weight));
    }
  }

  double scale = 1 / largest;

  for (int j = 0; j < self->n_columns; j++)
    entries[j] *= scale;

  self->rows[self->n_rows++] = (PdSlot){
    .low = (double) (MAX (range->low, range->least) - range->base) * scale,
    .high = (double) (MIN (range->high, range->most) - range->base) * scale,
    .scale = scale,
    .origin = range->base,
    .index = index,
    .is_sum = TRUE,
  };
}

/* Equal gold makes ties, among which the simplex method can go round in circles. */
static void
perturb_gold (PdTableau *self, const PdIntegerProgram *program)
{
  double *gold = pd_tableau_get_row (self, 0);
  double unit = MIN (ldexp (self->rows[0].scale, program->gold_shift), 1);
  PdRandom random = pd_random_for (1, 0);

  self->gold_error = PERTURBATION * unit;
  for (int j = 0; j < self->n_columns; j++) {
    double share = (double) (pd_random_next (&random) >> 11) * 0x1p-53 / self->n_columns;

    gold[j] -= self->gold_error * share / self->columns[j].high;
  }
}

void
pd_tableau_reset (PdTableau *self, const PdDomain *domain)
{
  int n_rows = count_rows (domain);

  make_room (self, n_rows, domain->n_open);
  self->n_rows = 0;
  self->n_columns = domain->n_open;
  self->stride = get_stride (self->n_columns);
  memset (self->entries, 0, (gsize) n_rows * self->stride * sizeof (double));

  for (int j = 0; j < self->n_columns; j++) {
    int variable = domain->open[j];

    self->columns[j] = (PdSlot){
      .high = (double) (domain->upper[variable] - domain->lower[variable]),
      .direction = 1,
      .scale = 1,
      .origin = domain->lower[variable],
      .index = variable,
    };
  }

  add_row (self, domain, PD_GOLD_ROW);
  for (int i = 1; i < domain->program->n_rows; i++) {
    if (can_be_broken (&domain->rows[i]))
      add_row (self, domain, i);
  }
  perturb_gold (self, domain->program);

  for (int j = 0; j < self->n_columns; j++) {
    if (self->entries[j] > 0) {
      self->columns[j].value = self->columns[j].high;
      self->columns[j].direction = -1;
    }
  }
  for (int i = 0; i < self->n_rows; i++) {
    for (int j = 0; j < self->n_columns; j++)
      self->rows[i].value += pd_tableau_get_row (self, i)[j] * self->columns[j].value;
  }
}

/* Returns: FALSE if the slot has only one value left in @domain */
static inline gboolean
update_range (PdSlot *slot, const PdDomain *domain)
{
  if (!slot->is_sum) {
    slot->low = (double) (domain->lower[slot->index] - slot->origin);
    slot->high = (double) (domain->upper[slot->index] - slot->origin);
    return domain->lower[slot->index] < domain->upper[slot->index];
  }

  const PdRowRange *row = &domain->rows[slot->index];

  if (row->least < row->most)
    return TRUE;
  slot->low = slot->high = (double) (row->least - slot->origin) * slot->scale;
  return FALSE;
}

static gboolean
is_negligible (const double *entries, int n)
{
  for (int j = 0; j < n; j++) {
    if (fabs (entries[j]) > NEGLIGIBLE)
      return FALSE;
  }
  return TRUE;
}

/* Gives the columns their new ranges, and fills the place of each fixed one with the last column.
 *
 * Returns: how many were moved, as listed in `moves` */
static int
inherit_columns (PdTableau *self, const PdTableau *old, const PdDomain *domain)
{
  int n_moves = 0;

  self->n_columns = old->n_columns;
  for (int j = old->n_columns - 1; j >= 0; j--) {
    PdSlot *slot = &self->columns[j];
    gboolean is_open = update_range (slot, domain);
    double value = slot->direction < 0 ? slot->high : slot->low;

    if (G_UNLIKELY (value != slot->value)) {
      for (int i = 0; i < old->n_rows; i++)
        self->rows[i].value += pd_tableau_get_row (old, i)[j] * (value - slot->value);
      slot->value = value;
    }

    if (G_UNLIKELY (!is_open)) {
      *slot = self->columns[--self->n_columns];
      self->moves[n_moves++] = j;
    }
  }
  return n_moves;
}

void
pd_tableau_inherit (PdTableau *self, const PdTableau *parent, const PdDomain *domain)
{
  const PdTableau old = *parent;

  if (self != parent) {
    make_room (self, old.n_rows, old.n_columns);
    memcpy (self->rows, old.rows, old.n_rows * sizeof (PdSlot));
    memcpy (self->columns, old.columns, old.n_columns * sizeof (PdSlot));
    self->gold_error = old.gold_error;
  }

  int n_moves = inherit_columns (self, &old, domain);

  self->stride = get_stride (self->n_columns);
  self->n_rows = 0;
  for (int i = 0; i < old.n_rows; i++) {
    PdSlot *slot = &self->rows[i];
    double *entries = pd_tableau_get_row (self, self->n_rows);

    if (i > 0 && slot->is_sum && !can_be_broken (&domain->rows[slot->index]))
      continue;

    if (entries != pd_tableau_get_row (&old, i))
      memmove (entries, pd_tableau_get_row (&old, i), old.stride * sizeof (double));
    for (int k = 0; k < n_moves; k++) {
      entries[self->moves[k]] = entries[old.n_columns - 1 - k];
      entries[old.n_columns - 1 - k] = 0;
    }

    if (!slot->is_sum && !update_range (slot, domain) && fabs (slot->value - slot->low) < 1e-6 &&
        is_negligible (entries, self->n_columns))
      continue;

    slot->norm = 0;
    if (self->n_rows++ < i)
      self->rows[self->n_rows - 1] = *slot;
  }
}

void
pd_tableau_move (PdTableau *self, int column, double value)
{
  double change = value - self->columns[column].value;

  self->columns[column].value = value;
  for (int i = 0; i < self->n_rows; i++)
    self->rows[i].value += pd_tableau_get_row (self, i)[column] * change;
}

void
pd_tableau_pivot (PdTableau *self, int row, int column)
{
  double *pivot_row = pd_tableau_get_row (self, row);
  double inverse = 1 / pivot_row[column];
  int n_vectors = self->stride / LANES;
  PdSlot leaving = self->rows[row];

  /* Solve the pivot row for the column's slot, then substitute that into the other rows. */
  for (int k = 0; k < n_vectors; k++)
    ((Vector *) pivot_row)[k] *= -inverse;

  for (int i = 0; i < self->n_rows; i++) {
    double *entries = pd_tableau_get_row (self, i);
    double factor = entries[column];

    if (i == row || factor == 0)
      continue;

    for (int k = 0; k < n_vectors; k++)
      ((Vector *) entries)[k] += factor * ((Vector *) pivot_row)[k];
    entries[column] = factor * inverse;
    self->rows[i].norm = 0;
  }
  pivot_row[column] = inverse;

  self->rows[row] = self->columns[column];
  self->rows[row].norm = 0;
  self->columns[column] = leaving;
}
