/* A column such as "Mandatory?", which says of each mine whether it must be dug. */

#pragma once

#include "pd-layout.h"

/* Returns: that column, or PD_NONE. The other columns of @layout are known. */
guint pd_must_column_find (const PdLayout *layout);

/* Returns: FALSE if @text says neither yes, no nor "must not" */
gboolean pd_must_read (const char *text, PdMust *must);
