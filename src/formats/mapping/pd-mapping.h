/* What proposing shares with applying. */

#pragma once

#include "pd-import.h"

guint pd_mapping_count_mines (const PdMapping *self);

/* TRUE if a limit or a rule uses @column. */
gboolean pd_mapping_holds_rule (const PdMapping *self, guint column);

/* TRUE if @rules use @column for more than the "per" or the "where" of a limit. */
gboolean pd_rules_use_beyond_grouping (const PdPlanRules *rules, guint column);

/* TRUE if the cells of @column are added to those of the column of prerequisites. */
gboolean pd_mapping_joins_requires (const PdMapping *self, guint column);

/* TRUE for the gold, the needs, and the other columns that are added up. */
gboolean pd_mapping_reads_numbers (const PdMapping *self, guint column);

/* @column is one of those, or PD_NONE for a count. */
const PdNumberFormat *pd_mapping_get_format (const PdMapping *self, guint column);

/* Reads a cell of one of those. Among rules, a blank is 0 unless it is gold that judges a plan. */
gboolean pd_mapping_read_number (const PdMapping *self, guint row, guint column,
                                 char out[PD_MAX_NUMBER_BYTES], GError **error);
