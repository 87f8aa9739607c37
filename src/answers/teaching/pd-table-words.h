/* The rows, cells and values of a recurrence's table, in words. The PdWording owns each string.
 * Digits are not grouped in a cell or its name, since commas separate the parts of a formula. */

#pragma once

#include "mines/pd-wording.h"

#define PD_MAX_DESCRIBED_MEMBERS 3

typedef struct {
  PdWording wording;
  const PdMinesResult *result;
  const PdRecurrence *recurrence;

  /* A table's columns stand for multiples of a step, but a recursion starts from the limit itself.
   * If this is set, each cell has the remainder too. */
  gboolean adds_remainder;
} PdTableWords;

/* @recurrence is that of the answer's result, or one made from it. */
PdTableWords pd_table_words_make (const PdAnswer *answer, const PdRecurrence *recurrence);
void pd_table_words_clear (PdTableWords *self);

/* "900"; "−∞" or "∞" for a cell that cannot be reached; "> 9.2 × 10¹⁸" for too many ways. */
const char *pd_table_words_value (PdTableWords *self, gint64 value);

/* The same with its digits grouped. */
const char *pd_table_words_number (PdTableWords *self, gint64 value);

/* "1,200 gold", "a count of 2" or "9 ways", for a sentence. */
const char *pd_table_words_amount (PdTableWords *self, gint64 value);

/* "Gold", "Count" or "Ways" */
const char *pd_table_words_value_title (PdTableWords *self);

/* A @position along dimension @d as "1200", and as "1,200 workers". */
const char *pd_table_words_position (PdTableWords *self, guint d, gint64 position);
const char *pd_table_words_need (PdTableWords *self, guint d, gint64 position);

/* What @cell has to spend along dimension @d: "1200". */
const char *pd_table_words_coordinate (PdTableWords *self, PdCellIndex cell, guint d);

/* "Workers", and "Workers available, w". */
const char *pd_table_words_need_title (PdTableWords *self, guint d);
const char *pd_table_words_dimension_title (PdTableWords *self, guint d);

/* "Across: Workers available, w · Down: Carts available, v" */
const char *pd_table_words_sheet_title (PdTableWords *self);

/* "Mines so far, i" */
const char *pd_table_words_rows_title (PdTableWords *self);

/* "F(4, 9)" or "F(4, 9, 2)" */
const char *pd_table_words_cell (PdTableWords *self, PdCellIndex cell);

/* What @cell has to spend: "9 workers", or "exactly 9 workers and 2 carts". */
const char *pd_table_words_room (PdTableWords *self, PdCellIndex cell);

/* The same without "exactly" or "at least". */
const char *pd_table_words_rest (PdTableWords *self, PdCellIndex cell);

/* The problem's own limits, musts included, and what the musts take of them. */
const char *pd_table_words_limits (PdTableWords *self);
const char *pd_table_words_musts_need (PdTableWords *self);

/* "Deep Vein", or "4 × Deep Vein" for several @copies or a bundle. */
const char *pd_table_words_item (PdTableWords *self, gsize item, gint64 copies);

/* "9 workers", or "9 workers and 2 carts": what @copies of @item take. */
const char *pd_table_words_item_need (PdTableWords *self, gsize item, gint64 copies);

/* The row's item, or its group: "Valley: North". Row 0 is "None". */
const char *pd_table_words_row (PdTableWords *self, gsize row);

/* "400 gold · 5 workers · up to 3", or the members of a group. @row is not 0. */
const char *pd_table_words_row_detail (PdTableWords *self, gsize row);

/* "North Ridge (400, 5)": the gold of a group's item, and then its needs. */
const char *pd_table_words_member (PdTableWords *self, gsize index);

/* TRUE for the fewest coins, with the example's titles. */
gboolean pd_table_words_has_coins (PdTableWords *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PdTableWords, pd_table_words_clear)
