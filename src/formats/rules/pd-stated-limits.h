/* Finds the limits that a file states: above, below or beside its table, or on another sheet. */

#pragma once

#include "mapping/pd-limit.h"
#include "mines/pd-plan-rules.h"
#include "pd-limit-labels.h"

typedef struct {
  PdPlanRules *rules; /* Each amount is the text of its cell. */
  GArray *sources;    /* A PdLimitSource for each limit. */
  GArray *statements; /* The rows of the table's own grid that are statements. */
  GArray *unread;     /* A PdLimitSource for each row that seems to be a limit, but of no column. */
  GPtrArray *other_grids; /* Those that were searched besides the table's own. */
  PdGrid *side;           /* As in pd-side-table.h, or NULL. */
  GError *error;          /* For the first "Limit:" statement that cannot be read. */
} PdStatedLimits;

/* @sheets holds the grids of a workbook, or is NULL. @labels must be those of @layout.
 * @side is taken over, and may be NULL. */
PdStatedLimits *pd_stated_limits_find (const PdLayout *layout, const PdLimitLabels *labels,
                                       PdGrid *side, const GPtrArray *sheets);
void pd_stated_limits_free (PdStatedLimits *self);

static inline const PdLimitSource *
pd_stated_limits_get_source (const PdStatedLimits *self, guint index)
{
  return &g_array_index (self->sources, PdLimitSource, index);
}

/* TRUE if @row was read, or is among the `unread`. */
gboolean pd_stated_limits_has_row (const PdStatedLimits *self, const PdGrid *grid, guint row);

/* TRUE if a limit was read from @grid. */
gboolean pd_stated_limits_has_grid (const PdStatedLimits *self, const PdGrid *grid);

/* Returns: (transfer full): the cells of @row, with spaces between them. A long row is cut short.
 */
char *pd_row_join_cells (const PdGrid *grid, guint row);

/* TRUE if a cell of @row is a statement such as "Limit: Cost <= 5". */
gboolean pd_row_has_limit_statement (const PdGrid *grid, guint row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdStatedLimits, pd_stated_limits_free)
