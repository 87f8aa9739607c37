/* Adapts a layout to limits and rules. With those, a table may have many columns of needs, or none,
 * and may have no gold. */

#pragma once

#include "layout/pd-layout.h"

/* Returns: the first of the top rows that has the most cells like headings, or PD_NONE */
guint pd_rule_layout_find_fullest_row (const PdGrid *grid);

/* Chooses the gold and the needs of @layout. A column that @rules has as its gold becomes the
 * layout's. If @keeps_need, the needs stay where they are, since a crew limits them.
 *
 * Returns: TRUE if the gold is a guess that the layout's own notes do not mention */
gboolean pd_rule_layout_fit (PdLayout *layout, PdPlanRules *rules, const PdImportOptions *options,
                             gboolean keeps_need);

/* The crew, as a limit on the needs. */
PdLimitRow pd_rule_layout_make_crew (const PdLayout *layout, const char *amount);
gboolean pd_rule_layout_is_crew (const PdLayout *layout, const PdLimitRow *limit);
