/* Whether each column holds numbers, text or an index. */

#pragma once

#include "pd-layout.h"

/* Sets the `columns` of @layout from its headings and its first rows. */
void pd_column_contents_find (PdLayout *layout);

/* Counts the cells of @row in columns of numbers. */
void pd_column_contents_count_row (const PdLayout *layout, guint row, guint *n_numbers,
                                   guint *n_texts);

/* Returns: how many different cells, other than empty ones, are in the first rows of @column */
guint pd_column_contents_count_values (const PdLayout *layout, guint column);
