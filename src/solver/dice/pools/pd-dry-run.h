/* Finds out early that the walk over the faces would pass a limit. */

#pragma once

#include "pd-state-table.h"
#include "pd-walk-plan.h"

/* Looks ahead from the @states before the step @first. It spends none of the limiter's time.
 *
 * Returns: FALSE, with the limiter's error set, only if the walk itself is certain to fail */
gboolean pd_dry_run (const PdLimiter *limiter, const PdWalkPlan *plan, guint first,
                     const PdStateTable *states);
