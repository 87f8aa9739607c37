/* A list that Paydirt exported begins with the name, the gold, the need, whether it is dug and
 * perhaps the musts, and has a row with the limit under the needs. It is known by this shape, in
 * any language, since the user's titles and other columns may suggest another problem. */

#pragma once

#include "pd-layout.h"

/* Whether the header is that of such a list. Only the whole grid can tell for sure. */
gboolean pd_own_list_is_possible (const PdLayout *layout);

/* Sets the `verdict` of @layout, whose header is known. If the grid is such a list, it also sets
 * the limit, the gold, the need, the name and the musts. */
void pd_own_list_recognise (PdLayout *layout);

/* Whether @row is a sum that was added below the limit, such as "Total chosen". */
gboolean pd_own_list_has_total (const PdLayout *layout, guint row);
