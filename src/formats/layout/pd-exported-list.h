/* Recognises a list that Paydirt exported, in any language. Its columns are the name, the gold, the
 * need, whether the mine was chosen, and perhaps the musts. One row has the limit, in the column of
 * needs. With other limits or rules, there is instead a row for each, as in pd-statements.h, and
 * the copies that are taken may stand for yes and no.
 *
 * Such a list is read by position, because the user's titles and other columns could make the usual
 * guesses pick other columns. If its columns were moved, its statements still count. */

#pragma once

#include "pd-layout.h"

/* Sets the `chosen` column of @layout, whose header must be known. If the grid is such a list, it
 * also sets the limit row and the columns of the name, gold, need and musts. */
void pd_exported_list_recognise (PdLayout *layout);

/* TRUE if @row is a total that the user added below the limit, such as "Total chosen". */
gboolean pd_exported_list_is_total_row (const PdLayout *layout, guint row);

/* TRUE if this is such a list, and says whether the mine in @row was chosen. */
gboolean pd_exported_list_has_answer (const PdLayout *layout, guint row);
