/* A row editor for a mine, with an icon that says whether the mine is dug or has a must. Focusing
 * it activates "mine.select". */

#pragma once

#include "jobs/pd-pipeline.h"
#include "sidebars/pd-row-editor.h"

PdRowEditor *pd_mine_row_new (PdPipeline *pipeline, GtkBox *header);
void pd_mine_row_set_position (PdRowEditor *row, PdPipeline *pipeline, guint position);

/* Returns: (nullable): the answer whose plan the rows may show */
PdAnswer *pd_mine_row_get_answer (PdPipeline *pipeline);

/* Whether the must of the mine at @position is one of the reasons that there is no plan. */
gboolean pd_mine_row_is_in_conflict (PdPipeline *pipeline, guint position);

/* Returns: (transfer full): "×3" */
char *pd_mine_row_format_copies (gint64 copies);
