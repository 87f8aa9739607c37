/* How a Markov chain approaches its long run.
 *
 * Let Π be the matrix whose every row is the long run. P − Π has the eigenvalues of P, with 0 in
 * place of the first, so its spectral radius is the modulus of the second. Gelfand's formula gives
 * that as the limit of ‖(P − Π)ᵏ‖^(1/k), which also works when the eigenvalue is complex. Each
 * squaring doubles k, and costs n³ multiplications (Levin and Peres, "Markov chains and mixing
 * times", chapters 1 and 12).
 */

#include "pd-markov.h"

#include "pd-gcd.h"

#include <math.h>

#define N_SQUARINGS 24

/* A power this small is only rounding error: the chain is exactly at its long run. */
#define NEGLIGIBLE 1e-13

#define UNREACHED G_MAXSIZE

/* Breadth-first search. @depths gets the fewest steps from @start to each state, and @order the
 * states that are reached. Returns: how many those are */
static gsize
search (const double *matrix, gsize n, gsize start, gsize *depths, gsize *order)
{
  gsize n_reached = 1;

  for (gsize i = 0; i < n; i++)
    depths[i] = i == start ? 0 : UNREACHED;
  order[0] = start;

  for (gsize k = 0; k < n_reached; k++) {
    for (gsize j = 0; j < n; j++) {
      if (matrix[order[k] * n + j] > 0 && depths[j] == UNREACHED) {
        depths[j] = depths[order[k]] + 1;
        order[n_reached++] = j;
      }
    }
  }

  return n_reached;
}

/* The period of a closed class is the greatest common divisor of the lengths of its cycles. That
 * is also the divisor of how far each step is from leading one level deeper. */
static guint64
find_period (const double *matrix, gsize n, const gsize *depths)
{
  guint64 period = 0;

  for (gsize i = 0; i < n; i++) {
    for (gsize j = 0; depths[i] != UNREACHED && j < n; j++) {
      if (matrix[i * n + j] > 0)
        period = pd_gcd (depths[i] + 1 - depths[j], period);
    }
  }

  return period;
}

static void
find_closed_classes (PdMixing *self, const double *matrix, gsize n, const double *long_run)
{
  g_autofree gsize *depths = g_new (gsize, n);
  g_autofree gsize *order = g_new (gsize, n);
  g_autofree gboolean *is_known = g_new0 (gboolean, n);

  self->period = 1;
  for (gsize i = 0; i < n; i++) {
    if (long_run[i] == 0 || is_known[i])
      continue;

    for (gsize k = search (matrix, n, i, depths, order); k-- > 0;)
      is_known[order[k]] = TRUE;

    guint64 period = find_period (matrix, n, depths);

    self->period *= period / pd_gcd (period, self->period);
    self->n_classes++;
  }
}

/* Divides @matrix by its largest entry, and returns that. */
static double
normalise (double *matrix, gsize n)
{
  double largest = 0;

  for (gsize i = 0; i < n * n; i++)
    largest = MAX (largest, fabs (matrix[i]));
  for (gsize i = 0; largest > 0 && i < n * n; i++)
    matrix[i] /= largest;
  return largest;
}

static void
square (double *matrix, gsize n)
{
  g_autofree double *factor = g_memdup2 (matrix, n * n * sizeof *matrix);

  memset (matrix, 0, n * n * sizeof *matrix);
  for (gsize i = 0; i < n; i++) {
    for (gsize k = 0; k < n; k++) {
      for (gsize j = 0; j < n; j++)
        matrix[i * n + j] += factor[i * n + k] * factor[k * n + j];
    }
  }
}

/* @matrix is overwritten. */
static double
find_second_eigenvalue (double *matrix, gsize n, const double *long_run)
{
  double logarithm = 0;

  for (gsize i = 0; i < n * n; i++)
    matrix[i] -= long_run[i % n];

  for (int i = 0; i <= N_SQUARINGS; i++) {
    if (i > 0)
      square (matrix, n);

    double norm = normalise (matrix, n);

    if (norm < NEGLIGIBLE)
      return 0;
    logarithm += ldexp (log (norm), -i);
  }

  return MIN (exp (logarithm), 1);
}

PdMixing
pd_markov_find_mixing (const double *matrix, gsize n, gsize start, double *long_run)
{
  g_autofree gsize *depths = g_new (gsize, n);
  g_autofree gsize *order = g_new (gsize, n);
  gsize m = search (matrix, n, start, depths, order);
  g_autofree double *reached = g_malloc_n (m * m, sizeof (double));
  PdMixing self = { .second_eigenvalue = 1 };

  for (gsize i = 0; i < m * m; i++)
    reached[i] = matrix[order[i / m] * n + order[i % m]];

  g_autofree double *scratch = g_memdup2 (reached, m * m * sizeof (double));
  g_autofree double *shares = pd_markov_long_run (scratch, m);

  memset (long_run, 0, n * sizeof *long_run);
  for (gsize i = 0; i < m; i++)
    long_run[order[i]] = shares[i];

  find_closed_classes (&self, reached, m, shares);
  if (self.n_classes == 1 && self.period == 1)
    self.second_eigenvalue = find_second_eigenvalue (reached, m, shares);
  return self;
}
