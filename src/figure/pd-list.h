/* A heading over rows of a label, a bar and a value, in a panel whose values are pixels. */

#pragma once

#include "pd-layers.h"

typedef struct {
  char *label;
  char *value;
  gint64 item;
  double bar; /* Any measure from 0 up. A list in which all are 0 has no bars. */
  PdPaint paint;
  gboolean is_part; /* Of the row above that is not. */
} PdListRow;

/* Returns: (transfer full) (element-type PdListRow): no rows yet. It owns their strings. */
GArray *pd_list_new (void);
void pd_list_add (GArray *rows, PdListRow row);

/* Returns: the least height for a heading and @n_rows, or the rows that fit in @height */
double pd_list_measure (guint n_rows);
guint pd_list_count_fitting (double height);

/* Adds the heading and the rows that fit. Returns: the height used */
double pd_panel_add_list (PdPanel *panel, PdRect area, const char *heading, const GArray *rows);
