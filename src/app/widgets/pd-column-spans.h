/* Which columns of a PdCellGrid are on screen, and where. The first two stay, and the others scroll
 * by whole columns. */

#pragma once

#include <gtk/gtk.h>

typedef struct {
  int column;
  int x;
  int width;
} PdColumnSpan;

/* Fills @spans for a grid of this @width, whose columns ask for the ints in @widths. It sets the
 * range of @adjustment, and first scrolls that to the column @revealed, which may be 0 for none. */
void pd_column_spans_find (GArray *spans, const GArray *widths, int width,
                           GtkAdjustment *adjustment, int revealed);
