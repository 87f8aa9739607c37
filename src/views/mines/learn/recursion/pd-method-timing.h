/* Compares the four classic methods: their work, their memory and their measured time. */

#pragma once

#include "mines/analysis/pd-call-counts.h"
#include "mines/pd-wording.h"
#include "pd-view.h"

#define PD_METHOD_TIMING_METHODS 4
#define PD_METHOD_TIMING_LINES 4

typedef struct {
  long double work; /* Calls, or cells. */
  long double kept; /* The numbers that it holds at once. */
  double seconds;   /* Negative if it hit the time or memory limit. */
} PdMethodCost;

typedef struct {
  PdMethodCost entries[PD_METHOD_TIMING_METHODS];
  gboolean is_complete; /* If FALSE, the counts of calls are lower bounds. */
} PdMethodTiming;

/* @plain is the 0/1 problem of @recurrence, whose methods are faster, or NULL for any other. */
PdMethodTiming pd_method_timing_run (const PdRecurrence *recurrence, PdMines *plain,
                                     const PdCallCounts *calls, GCancellable *cancellable);

/* @area is as high as PD_METHOD_TIMING_LINES lines of pseudocode. */
void pd_method_timing_add (const PdMethodTiming *self, PdFigure *figure, PdRect area,
                           PdWording *wording);
