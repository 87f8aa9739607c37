/* Cells that name other mines, by their names or their IDs. */

#pragma once

#include "layout/pd-layout.h"
#include "mines/portfolio/pd-portfolio.h"

/* Leaves room for totals and titles among the most mines that can have rules. */
#define PD_MAX_RULE_ROWS (2 * PD_MAX_PORTFOLIO_MINES)

/* Returns: (transfer full): an index as in pd-prerequisites.h. @ids may be PD_NONE. */
GHashTable *pd_references_index (const PdLayout *layout, guint ids);

/* "Or" joins a list only if the list @is_exclusion: to require "B or C" is not to require both.
 *
 * Returns: (transfer full): @text with commas in place of "and", "&" and the like */
char *pd_references_replace_conjunctions (const char *text, gboolean is_exclusion);

/* Returns: (transfer full): the same if only then all its parts are in @index, and otherwise @text
 */
char *pd_references_make_list (GHashTable *index, const char *text, gboolean is_exclusion);
