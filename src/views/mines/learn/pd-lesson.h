/* What the views for learning share: the recurrence on show, its table, and the walk back. */

#pragma once

#include "mines/recurrence/pd-tiles.h"
#include "pd-view.h"
#include "teaching/pd-table-words.h"

#define PD_TABLE_NAME_SIZE 13.5
#define PD_TABLE_MIN_TEXT_SIZE 12
#define PD_TABLE_DIGIT_WIDTH 0.6 /* As a share of the text's size. */
#define PD_TABLE_CELL_PADDING 10

/* The prepared data of Table and One Row. */
typedef struct {
  const PdRecurrence *recurrence;
  PdTiles *tiles;

  /* These follow the answer's plan, and are NULL if it has none. */
  gint64 *taken; /* For each row, row 0 included: how many times the plan takes its items. */
  GArray *walk;  /* Of PdWalkStep. Also NULL if the plan is not as good as the last cell. */
} PdLesson;

/* Splits bounded copies into bundles of 1, 2, 4, … */
#define PD_BUNDLES_OPTION(applies_func)                                                          \
  {                                                                                              \
    "bundles", .control = PD_CONTROL_TOGGLE, .title = N_ ("Bundles"), .applies = (applies_func), \
               .affects_prepare = TRUE, .resets_position = TRUE                                  \
  }

extern const PdViewOption pd_bundles_option;

/* The `check` of the views for learning. */
gboolean pd_lesson_check (const PdAnswer *answer, const PdViewState *state, GError **error);

/* Returns: (transfer full) (nullable): the answer's recurrence, in bundles if @state asks for them
 */
PdRecurrence *pd_lesson_dup_recurrence (const PdAnswer *answer, const PdViewState *state,
                                        GError **error);

/* The same for One Row, which solves another problem if it is filled the wrong way. */
PdRecurrence *pd_row_view_dup_recurrence (const PdAnswer *answer, const PdViewState *state,
                                          GError **error);

/* Fills the table of @recurrence. */
PdLesson *pd_lesson_new (PdRecurrence *recurrence, const PdWork *work, GError **error);

/* Returns: (transfer full) (nullable): the PdWalkSteps that follow the plan of @result, if it has
 *   one */
GArray *pd_lesson_walk_back (const PdRecurrence *recurrence, const PdMinesResult *result);

/* Sets `taken` and `walk`. */
void pd_lesson_follow_plan (PdLesson *self, const PdMinesResult *result);
void pd_lesson_free (PdLesson *self);

/* The words for a @scene whose prepared data is a PdLesson. */
PdTableWords pd_lesson_make_words (const PdScene *scene);

/* Returns: the most characters in a value or a position of the table */
double pd_lesson_count_digits (const PdLesson *self);

/* Returns: the smallest cell width that fits every number in the table */
double pd_lesson_measure_cell (const PdLesson *self);

/* Returns: the width of the numbers to the left of the cells: v with two limits, or else i */
double pd_lesson_measure_side (const PdLesson *self);

/* Adds the w of @cell to @table, and its v if it has one. */
void pd_lesson_tabulate_cell (PdDataTable *table, PdTableWords *words, PdCellIndex cell);

/* Adds @value to @table as a number, or as text if it is not exact. */
void pd_lesson_tabulate_value (PdDataTable *table, PdTableWords *words, gint64 value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdLesson, pd_lesson_free)
