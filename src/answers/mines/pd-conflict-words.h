/* Says why a problem has no plan. */

#pragma once

#include "pd-wording.h"

/* Returns: the PdCause elements of @conflict, in words and between semicolons */
const char *pd_conflict_list_causes (PdWording *wording, const PdMinesResult *result,
                                     const GArray *conflict);

/* Sets a PD_ERROR_NO_PLAN that names conditions which cannot all hold, and says how far each of its
 * limits would have to move. pd_error_has_limit() and pd_error_has_must() tell which take
 * part. @result has the posed portfolio, and no plan.
 *
 * Returns: FALSE */
gboolean pd_conflict_set_error (const PdMinesResult *result, const PdProblem *problem,
                                const PdWork *work, GError **error);
