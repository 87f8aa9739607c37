/* The formats of published instances and of judges' problems, in which one line counts the mines
 * and gives the limit. */

#pragma once

#include "pd-grid.h"

typedef struct {
  guint first; /* The rows of the mines. */
  guint end;
  guint64 n_announced;
  guint limit_row; /* Or PD_NONE. */
  PdCell limit;
  gboolean is_across;
  gboolean is_indexed;      /* Each line is "index value weight". */
  gboolean has_solution;    /* Such files put the value first. */
  gboolean is_head_guessed; /* The first line could also be a mine. */
} PdBenchmark;

/* @need is the column of the needs, or PD_NONE if it is not known. If the result is FALSE, only
 * `is_head_guessed` is set. */
gboolean pd_benchmark_find (const PdGrid *grid, guint need, PdBenchmark *out);

/* Fails if the file has more or fewer lines than it announces. */
gboolean pd_benchmark_check (const PdBenchmark *self, const PdGrid *grid, GError **error);
