/* Markov chains, apart from the board. */

#pragma once

#include "pd-solve-monitor.h"

/* The long-run share of time that a chain starting in state 0 spends in each of its @n states.
 * @matrix is the transition matrix, by rows, and is overwritten.
 *
 * Returns: (transfer full): @n shares */
double *pd_markov_long_run (double *matrix, gsize n);

/* Advances the distribution @now, over @n states, by @steps steps of the chain. */
void pd_markov_advance (const double *matrix, gsize n, guint64 steps, double *now);

/* It is about the states that can be reached from the start. */
typedef struct {
  guint n_classes;          /* How many closed classes the chain may end up in. */
  guint64 period;           /* 1, unless it goes round a cycle of this many steps. */
  double second_eigenvalue; /* Its modulus, to about 10⁻⁶. It is 1 unless both of those are 1. */
} PdMixing;

/* @long_run gets the @n shares of a chain that starts in the state @start. */
PD_EXPORT PdMixing pd_markov_find_mixing (const double *matrix, gsize n, gsize start,
                                          double *long_run);

typedef struct {
  double chance; /* Of ever arriving. */
  double steps;  /* The expected number, which is infinite unless arriving is certain. */
} PdHittingTime;

/* Fills @times, for each of the @n states, with the steps until one ends on a target. A state that
 * is a target itself must also take a step. */
PD_EXPORT void pd_markov_find_hitting_times (const double *matrix, gsize n,
                                             const gboolean *is_target, PdHittingTime *times);

/* A Markov chain in which every state has the same few choices, with the same chances. Only the
 * states that they lead to differ. */
typedef struct {
  gsize n_states;
  gsize n_choices;
  const double *chances; /* Of each choice. */
  const guint *next;     /* A row for each state, with the state that each choice leads to. */
} PdSparseChain;

/* As pd_markov_long_run(), to about 10⁻¹². Fastest where most steps go to a later state.
 *
 * Returns: (transfer full) (nullable): a share for each state */
double *pd_gauss_seidel_long_run (const PdSparseChain *chain, PdSolveMonitor *monitor,
                                  GError **error);
