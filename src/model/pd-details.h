/* What an imported table says of a mine besides its name, gold and need, such as an ID or an owner.
 * No answer depends on it. It is kept so that the list can be handed back whole.
 *
 * A mine's details are its cells with tabs between them, and PD_FIELD_DETAIL_TITLES has their
 * headings in the same way. */

#pragma once

#include "pd-document.h"

#define PD_DETAILS_SEPARATOR '\t'

/* Whether a table of that size is within the limit on details. */
gboolean pd_details_fit (gsize n_mines, gsize n_columns);

/* Returns: (transfer full): the headings, of which there may be none */
GStrv pd_details_dup_titles (const PdDocument *document);

/* Returns: (transfer full): exactly @n_columns cells. The last has whatever is left over. */
GStrv pd_details_split (const char *details, guint n_columns);

/* Returns: (transfer full): those of the mine at @position, as "ID: P-7 · Site: North"; or "" */
char *pd_details_describe (const PdDocument *document, gsize position);
