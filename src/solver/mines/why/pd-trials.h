/* What the analyses share: solving a changed copy of a portfolio. */

#pragma once

#include "mines/portfolio/pd-variant.h"
#include "mines/search/pd-search.h"
#include "pd-why.h"

/* For a portfolio that has no plan: finds the number nearest to that of @limit with which it has.
 *
 * Returns: whether there is one. @error is set only if that could not be decided. */
gboolean pd_find_nearest_number (const PdPortfolio *portfolio, guint limit, PdAmount *number,
                                 PdSolveMonitor *monitor, GError **error);

/* Passes @failure on to @error, unless it only says that there is no plan.
 *
 * Returns: TRUE if nothing was passed on */
static inline gboolean
pd_allow_no_plan (GError *failure, GError **error)
{
  if (failure == NULL || g_error_matches (failure, PD_ERROR, PD_ERROR_NO_PLAN))
    return TRUE;
  g_propagate_error (error, g_error_copy (failure));
  return FALSE;
}
