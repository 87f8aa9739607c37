/* Confidence intervals for a simulation's shares. */

#pragma once

#include "board/rules/pd-visits.h"

/* Shorter runs of rolls are too correlated with their neighbours to be batches. */
#define PD_MIN_BATCH_ROLLS 100

/* There is a total for each square, followed by one for each group. */
#define PD_N_BATCH_TOTALS (PD_BOARD_MAX_SQUARES + PD_N_GROUPS)

/* Running sums over the batches. Initialise it to zeros. */
typedef struct {
  guint64 n_batches;
  double counted;
  double counts[PD_N_BATCH_TOTALS];
  double squared_errors[PD_N_BATCH_TOTALS]; /* The sum of size × (error of the share)². */
} PdBatchMeans;

/* Adds one batch: the counts from consecutive rolls of one walker. */
void pd_batch_means_add (PdBatchMeans *self, const PdBoard *board, const guint *by_square);

/* Fills in the intervals and `settled`. */
void pd_batch_means_set_intervals (const PdBatchMeans *self, PdVisits *visits);

/* Returns: the 97.5th percentile of Student's t with @freedom degrees of freedom, from 1 */
double pd_find_t_95 (guint64 freedom);

/* Returns: Wilson's interval for a @share of @trials, which reaches so many standard @deviations */
PdInterval pd_find_wilson_interval (double share, double trials, double deviations);
