/* Confidence intervals by batch means (Schmeiser, "Batch size effects in the analysis of simulation
 * output", 1982).
 *
 * Each roll depends on the last, so the formula for independent trials is wrong. Long batches of
 * rolls are nearly independent, though, and the variance of their shares gives the effective sample
 * size of the whole run. Wilson's interval (1927) for that size stays valid for a square that has
 * hardly been visited. Only running sums are kept, so there may be any number of batches, of any
 * size. If a game's rolls stay correlated for longer than a batch, the intervals are too narrow.
 */

#include "pd-batch-means.h"

#include <math.h>

/* West's update of a weighted variance (1979), which subtracts no large sums. */
void
pd_batch_means_add (PdBatchMeans *self, const PdBoard *board, const guint *by_square)
{
  double counts[PD_N_BATCH_TOTALS] = { 0 };
  double size = 0;

  for (guint square = 0; square < board->n_squares; square++) {
    guint group = pd_square_get_group (&board->squares[square]);

    size += counts[square] = by_square[square];
    if (group != PD_GROUP_NONE)
      counts[PD_BOARD_MAX_SQUARES + group] += by_square[square];
  }

  if (size == 0)
    return;

  double ratio = self->counted > 0 ? size / self->counted : 0;
  double weight = self->counted / (size * (self->counted + size));

  for (guint total = 0; total < PD_N_BATCH_TOTALS; total++) {
    double deviation = counts[total] - self->counts[total] * ratio;

    self->squared_errors[total] += weight * deviation * deviation;
    self->counts[total] += counts[total];
  }
  self->counted += size;
  self->n_batches++;
}

/* From a table for the first few, and then from a series in 1 / @freedom (Abramowitz and Stegun,
 * 26.7.5). */
double
pd_find_t_95 (guint64 freedom)
{
  static const double first[] = { 12.706, 4.303, 3.182, 2.776, 2.571 };
  double x = 1.0 / freedom;

  if (freedom <= G_N_ELEMENTS (first))
    return first[freedom - 1];
  return 1.959964 + x * (2.3723 + x * (2.8225 + x * 2.5558));
}

PdInterval
pd_find_wilson_interval (double share, double trials, double deviations)
{
  double correction = deviations * deviations / trials;
  double middle = (share + correction / 2) / (1 + correction);
  double half_width = sqrt (correction * (share * (1 - share) + correction / 4)) / (1 + correction);

  return (PdInterval){ CLAMP (middle - half_width, 0, share),
                       CLAMP (middle + half_width, share, 1) };
}

static PdInterval
find_interval (const PdBatchMeans *self, const PdVisits *visits, guint total, double seen)
{
  if (self->n_batches < 2)
    return (PdInterval){ 0, 1 };

  double share = MIN (seen, 1);
  double independent = share * (1 - share);
  double variance = self->squared_errors[total] / (self->n_batches - 1);

  /* With no variance to go by, the rolls are taken to be independent. */
  double trials = visits->counted * (variance > 0 && independent > 0 ? independent / variance : 1);

  return pd_find_wilson_interval (share, trials, pd_find_t_95 (self->n_batches - 1));
}

void
pd_batch_means_set_intervals (const PdBatchMeans *self, PdVisits *visits)
{
  double highest_below = 0;

  visits->settled = TRUE;
  for (guint place = visits->n_squares; place-- > 0;) {
    guint square = visits->ranked[place];
    PdInterval interval = find_interval (self, visits, square, visits->shares[square]);

    if (place < 3 && interval.low <= highest_below)
      visits->settled = FALSE;
    highest_below = MAX (highest_below, interval.high);
    visits->intervals[square] = interval;
  }

  for (guint group = 0; group < PD_N_GROUPS; group++)
    visits->group_intervals[group] =
        find_interval (self, visits, PD_BOARD_MAX_SQUARES + group, visits->group_shares[group]);
}
