/* Where the table's cells go, and which of them are visible. */

#pragma once

#include "mines/learn/pd-lesson.h"

#define PD_TABLE_DETAIL_SIZE 11.5
#define PD_TABLE_MEMBER_HEIGHT 14

typedef struct {
  PdRect frame;          /* Of the cells; with two limits, of the left sheet. */
  double sheet_distance; /* From that to the right sheet. */
  PdVisibleRange across;
  PdVisibleRange down;
  double missing_width;
  double missing_height;
  double spare_height;
  double names_width;   /* Left of the numbers. */
  double numbers_width; /* Left of the frame. */
  double text_size;
  gboolean has_two_lines;  /* Whether rows are tall enough for two lines. */
  gboolean stacks_members; /* Each member of a group has a line of its own. */
} PdTableLayout;

/* Unless the state has been scrolled, @follow is kept visible. */
PdTableLayout pd_table_layout_make (const PdScene *scene, PdRect area, PdCellIndex follow);
