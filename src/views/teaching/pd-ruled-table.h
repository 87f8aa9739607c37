/* The lines and headings of a table F(i, w) as it is drawn on paper, for the caller to fill in.
 * With two limits, each i has a row for every v. */

#pragma once

#include "pd-figure.h"
#include "teaching/pd-table-words.h"

/* The room that the headings take above the cells. */
#define PD_RULED_TABLE_HEADER 46

/* Returns: the room that they take to the left */
double pd_ruled_table_measure_labels (PdTableWords *words);

/* Both are for the panel of the cells, whose values are columns and rows. The lines go on top of
 * any fills. */
void pd_ruled_table_add_headings (PdPanel *panel, PdTableWords *words, PdVisibleRange across,
                                  PdVisibleRange down);
void pd_ruled_table_add_lines (PdPanel *panel, const PdRecurrence *recurrence,
                               PdVisibleRange across, PdVisibleRange down);
