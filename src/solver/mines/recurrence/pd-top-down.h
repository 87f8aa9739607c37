/* Evaluates any recurrence by recursion, with or without a memo. For the views; not installed.
 *
 * The values of row 0 are known, so reading one is not a call. */

#pragma once

#include "mines/analysis/pd-call-counts.h"
#include "pd-recurrence.h"

typedef struct _PdTopDown PdTopDown;

/* @recurrence must outlive the result. */
PD_EXPORT PdTopDown *pd_top_down_new (const PdRecurrence *recurrence, gboolean has_memo);
PD_EXPORT void pd_top_down_free (PdTopDown *self);

/* Returns: FALSE if @monitor stopped it, or if it has reached its own limit on work or memory */
PD_EXPORT gboolean pd_top_down_evaluate (PdTopDown *self, PdCellIndex cell, PdSolveMonitor *monitor,
                                         gint64 *value);

/* Whether the memo has @cell. */
PD_EXPORT gboolean pd_top_down_knows (const PdTopDown *self, PdCellIndex cell);

/* Returns: the calls for the last cell. They are complete once the memo has that. */
PD_EXPORT PdCallCounts pd_top_down_count_calls (const PdTopDown *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdTopDown, pd_top_down_free)
