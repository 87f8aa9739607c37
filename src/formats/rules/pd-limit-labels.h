/* Works out which limit a label such as "Budget 2027" or "Minimum spend per department" means. */

#pragma once

#include "layout/pd-layout.h"
#include "mines/pd-limit-list.h"

typedef struct _PdLimitLabels PdLimitLabels;

/* Studies the headings and the text columns of @layout, which must outlive the result. */
PdLimitLabels *pd_limit_labels_new (const PdLayout *layout);
void pd_limit_labels_free (PdLimitLabels *self);

/* TRUE if @text has a word such as "budget", "max" or "at least". */
gboolean pd_text_mentions_limit (const char *text);

/* TRUE if @text has such a word, and says nothing more. */
gboolean pd_text_is_only_limit (const char *text);

/* Returns: the comparison that @text asks for, which is usually "at most" */
PdLimitRelation pd_text_get_relation (const char *text);

/* Returns: (transfer full) (element-type PdLimitRow): the limit, without its amount. There are
 * several for "Annual budget", and none unless every word of @label is accounted for. */
GArray *pd_limit_labels_read (const PdLimitLabels *self, const char *label);

/* Returns: (transfer full) (element-type guint): the columns of needs whose headings differ only in
 * a number, such as "Cost 2027" and "Cost 2028" */
GArray *pd_limit_labels_find_series (const PdLimitLabels *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdLimitLabels, pd_limit_labels_free)
