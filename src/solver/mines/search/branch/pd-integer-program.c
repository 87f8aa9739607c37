/* Scales a portfolio's exact rows to 64-bit integers.
 *
 * Each row is multiplied by the power of two that makes its largest sum about 2⁶⁰, so that a
 * proof's integer prices are equally precise for all rows. Where that power is negative, the row is
 * rounded in the direction that loses no plan. Time and memory are linear in the number of terms.
 */

#include "pd-integer-program.h"

#include "mines/search/pd-rows.h"

#include <math.h>

#define SUM_BITS 60

/* The count of copies pays for its row only if the mines' sizes vary less than this. It is the
 * standard deviation of their gold, divided by the mean. */
#define MAX_SPREAD_TO_COUNT 0.5

/* Returns: @amount times 2^@shift, rounded down */
static PdAmount
shift_down (PdAmount amount, int shift)
{
  return shift >= 0 ? amount * ((PdAmount) 1 << shift) : amount >> -shift;
}

static gint64
scale_bound (PdAmount bound, int shift)
{
  if (ldexp (fabs ((double) bound), shift) >= (double) PD_NO_BOUND)
    return bound < 0 ? -PD_NO_BOUND : PD_NO_BOUND;
  return (gint64) shift_down (bound, shift);
}

/* Adds @row, with its weights rounded up. Returns: the power of two that it was multiplied by */
static int
add_row (PdIntegerProgram *self, const PdExactRow *row)
{
  PdTerm *terms = g_new0 (PdTerm, row->n_terms);
  double largest_sum = 0;
  gint64 copies = 0;
  int bits;

  for (gsize i = 0; i < row->n_terms; i++) {
    largest_sum += fabs ((double) row->terms[i].weight) * (double) self->upper[row->terms[i].mine];
    copies += self->upper[row->terms[i].mine];
  }
  frexp (MAX (largest_sum, 1), &bits);

  int shift = SUM_BITS - bits;

  for (gsize i = 0; i < row->n_terms; i++) {
    terms[i].weight = (gint64) -shift_down (-row->terms[i].weight, shift);
    terms[i].index = (int) row->terms[i].mine;
  }

  /* Rounding up added less than 1 for each copy. */
  gint64 added = shift < 0 ? copies : 0;

  self->is_rounded |= shift < 0;
  self->low[self->n_rows] = -scale_bound (-row->low, shift);
  self->high[self->n_rows] = MIN (scale_bound (row->high, shift) + added, PD_NO_BOUND);
  self->rows[self->n_rows++] = (PdTerms){ terms, (int) row->n_terms };
  return shift;
}

static guint
hash_terms (gconstpointer data)
{
  const PdTerms *terms = data;
  guint64 hash = 0;

  for (int k = 0; k < terms->n_terms; k++) {
    hash += (guint64) terms->terms[k].weight + (guint64) terms->terms[k].index;
    hash = (hash ^ (hash >> 32)) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  }
  return (guint) (hash >> 32);
}

static gboolean
terms_equal (gconstpointer a, gconstpointer b)
{
  const PdTerms *first = a;
  const PdTerms *second = b;
  gboolean is_equal = first->n_terms == second->n_terms;

  for (int k = 0; k < first->n_terms && is_equal; k++)
    is_equal = first->terms[k].weight == second->terms[k].weight &&
               first->terms[k].index == second->terms[k].index;
  return is_equal;
}

/* Returns: the first of the rows or columns in @seen that equals @terms, or else @terms, added */
static const PdTerms *
find_or_add (GHashTable *seen, PdTerms *terms)
{
  const PdTerms *same = g_hash_table_lookup (seen, terms);

  if (same == NULL)
    g_hash_table_add (seen, terms);
  return same != NULL ? same : terms;
}

/* Adds @rows. Those with the same terms, such as a least and a most to spend, become one. */
static void
add_rows (PdIntegerProgram *self, GArray *rows)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_terms, terms_equal);

  for (guint i = 0; i < rows->len; i++) {
    int last = self->n_rows;

    add_row (self, &g_array_index (rows, PdExactRow, i));

    gssize same = find_or_add (seen, &self->rows[last]) - self->rows;

    if (same != last) {
      self->low[same] = MAX (self->low[same], self->low[last]);
      self->high[same] = MIN (self->high[same], self->high[last]);
      g_free (self->rows[--self->n_rows].terms);
    }
  }
}

static void
add_gold (PdIntegerProgram *self, const PdPortfolio *portfolio, const PdRanges *ranges)
{
  g_autofree PdExactTerm *terms = g_new (PdExactTerm, portfolio->n);

  for (gsize i = 0; i < portfolio->n; i++)
    terms[i] = (PdExactTerm){ pd_portfolio_get_sign (portfolio) * portfolio->gold[i], i };

  PdExactRow row = pd_exact_row_make (terms, portfolio->n, ranges, PD_LIMIT_AT_LEAST, 0);

  row.low = -PD_AMOUNT_MAX;
  self->gold_unit = row.unit;
  self->gold_shift = add_row (self, &row);
  g_free (row.terms);
}

static gboolean
has_similar_mines (const PdIntegerProgram *self)
{
  const PdTerms *gold = &self->rows[PD_GOLD_ROW];
  double sum = 0;
  double squares = 0;

  for (int i = 0; i < gold->n_terms; i++) {
    sum += (double) gold->terms[i].weight;
    squares += pow ((double) gold->terms[i].weight, 2);
  }
  return gold->n_terms * squares < (1 + pow (MAX_SPREAD_TO_COUNT, 2)) * sum * sum;
}

/* Among mines of similar size, the relaxation gains much by taking, say, 24.6 of them. A variable
 * for the count lets the search branch on that (M. Vasquez and J.-K. Hao, IJCAI 2001). */
static void
add_count (PdIntegerProgram *self)
{
  int count = self->count_variable = self->n_variables++;
  g_autofree PdExactTerm *terms = g_new (PdExactTerm, self->n_variables);

  for (int i = 0; i < count; i++) {
    self->upper[count] += self->upper[i];
    terms[i] = (PdExactTerm){ self->upper[i] > 0, i };
  }
  terms[count] = (PdExactTerm){ -1, count };
  add_row (self, &(PdExactRow){ terms, self->n_variables });
}

static void
fill_columns (PdIntegerProgram *self)
{
  self->columns = g_new0 (PdTerms, self->n_variables);
  for (int i = 0; i < self->n_rows; i++) {
    for (int k = 0; k < self->rows[i].n_terms; k++)
      self->columns[self->rows[i].terms[k].index].n_terms++;
  }

  for (int j = 0; j < self->n_variables; j++)
    self->columns[j] = (PdTerms){ g_new (PdTerm, self->columns[j].n_terms), 0 };

  for (int i = 0; i < self->n_rows; i++) {
    for (int k = 0; k < self->rows[i].n_terms; k++) {
      PdTerm term = self->rows[i].terms[k];
      PdTerms *column = &self->columns[term.index];

      column->terms[column->n_terms++] = (PdTerm){ term.weight, i };
    }
  }
}

PdIntegerProgram *
pd_integer_program_new (const PdPortfolio *portfolio, const PdRanges *ranges)
{
  PdIntegerProgram *self = g_new0 (PdIntegerProgram, 1);
  g_autoptr (GArray) rows = pd_rows_new (portfolio, ranges);
  gsize most_rows = rows->len + 2;

  self->n_variables = (int) portfolio->n;
  self->count_variable = -1;
  self->lower = g_new0 (gint64, portfolio->n + 1);
  self->upper = g_new0 (gint64, portfolio->n + 1);
  self->rows = g_new (PdTerms, most_rows);
  self->low = g_new (gint64, most_rows);
  self->high = g_new (gint64, most_rows);
  for (gsize i = 0; i < portfolio->n; i++) {
    self->lower[i] = ranges->lower[i];
    self->upper[i] = ranges->upper[i];
  }

  add_gold (self, portfolio, ranges);
  add_rows (self, rows);
  if (has_similar_mines (self))
    add_count (self);

  fill_columns (self);
  return self;
}

void
pd_integer_program_link_twins (PdIntegerProgram *self)
{
  if (self->is_rounded)
    return;

  g_autoptr (GHashTable) seen = g_hash_table_new (hash_terms, terms_equal);

  self->next_twin = g_new (int, self->n_variables);
  for (int j = 0; j < self->n_variables; j++) {
    int first = (int) (find_or_add (seen, &self->columns[j]) - self->columns);

    self->next_twin[j] = first == j ? j : self->next_twin[first];
    self->next_twin[first] = j;
  }
}

void
pd_integer_program_free (PdIntegerProgram *self)
{
  for (int i = 0; i < self->n_rows; i++)
    g_free (self->rows[i].terms);
  for (int j = 0; j < self->n_variables; j++)
    g_free (self->columns[j].terms);
  g_free (self->next_twin);
  g_free (self->rows);
  g_free (self->columns);
  g_free (self->lower);
  g_free (self->upper);
  g_free (self->low);
  g_free (self->high);
  g_free (self);
}

gint64
pd_integer_program_to_sum (const PdIntegerProgram *self, PdAmount gold)
{
  return -scale_bound (pd_amount_floor (-gold, self->gold_unit), self->gold_shift);
}

PdAmount
pd_integer_program_to_gold (const PdIntegerProgram *self, gint64 sum)
{
  return shift_down (sum, -self->gold_shift) * self->gold_unit;
}
