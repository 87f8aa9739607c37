/* The techniques of `auto`, each in the file of its name. pd-engine.c chooses among them. */

#pragma once

#include "pd-contender.h"

/* What a step costs even with no states. */
#define PD_STEP_EFFORT 32

/* A row fills this many cells for the effort of one state. */
#define PD_COLUMNS_PER_STATE 24

/* Each of these returns a started task inside @task, which must be open. */

/* pd-sift.c, for the outermost task. The first sets @price for the second. Both return NULL if
 * there is nothing left to do. */
PdTask *pd_sift_guess (PdTask *task, PdPrice *price);
PD_EXPORT PdTask *pd_sift (PdTask *task, const PdPrice *price);

PD_EXPORT PdTask *pd_reduce (PdTask *task, const PdCases *cases);
PD_EXPORT PdTask *pd_bundle (PdTask *task);

/* Its own way of closing makes @price worthless if no better plan falls under it. */
PD_EXPORT PdTask *pd_surrogate (PdTask *task, const PdPrice *price);
PD_EXPORT void pd_surrogate_close (PdTask *self, PdPrice *price);

/* Each of these works on @task itself, and does nothing unless it is open. */

/* Tightens the bound, and replaces @cases with those that give it. */
PD_EXPORT void pd_cardinality_bound (PdTask *task, PdCases *cases);

/* Starts as zeros. */
typedef struct {
  gint64 effort;
  gsize sizes[2]; /* For each way of drawing. */
  guint32 n_guesses;
  gint64 effort_at_success;
} PdGuesser;

/* Looks for better plans until @self has spent @effort in all. */
PD_EXPORT void pd_guess (PdGuesser *self, PdTask *task, gint64 effort);

/* The same with the candidates that @price leaves most in doubt, for as long as that pays. */
PD_EXPORT void pd_guess_by_price (PdTask *task, const PdPrice *price, gint64 effort);

/* The same in many small moves from the best plan, until a few in a row find nothing. */
PD_EXPORT void pd_guess_uphill (PdTask *task);

/* The exact searches. */

PD_EXPORT PdContender *pd_core_new (PdTask *task);
PD_EXPORT PdContender *pd_halves_new (PdTask *task);

/* Also gives up where its row would pass @max_columns. */
PD_EXPORT PdContender *pd_dense_new (PdTask *task, gsize max_columns);

/* How many columns a row would need for the states of @core. */
gint64 pd_core_count_columns (const PdContender *core);
