/* What the views for learning share: the recurrence on show, its table, and the walk back. */

#pragma once

#include "mines/recurrence/pd-tiles.h"
#include "pd-view.h"
#include "teaching/pd-table-words.h"

/* The prepared data of Table and One Row. */
typedef struct {
  const PdRecurrence *recurrence;
  PdTiles *tiles;

  /* These follow the answer's plan, and are NULL if it has none. */
  gint64 *taken; /* For each row, row 0 included: how many times the plan takes its items. */
  GArray *walk;  /* Of PdWalkStep. Also NULL if the plan is not as good as the last cell. */
} PdLesson;

/* Splits bounded copies into bundles of 1, 2, 4, … */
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

/* Sets `taken` and `walk`. */
void pd_lesson_follow_plan (PdLesson *self, const PdMinesResult *result);
void pd_lesson_free (PdLesson *self);

/* The words for a @scene whose prepared data is a PdLesson. */
PdTableWords pd_lesson_make_words (const PdScene *scene);

/* Returns: the most characters in a value or a position of the table */
double pd_lesson_count_digits (const PdLesson *self);

/* Adds @value to @table as a number, or as text if it is not exact. */
void pd_lesson_tabulate_value (PdDataTable *table, PdTableWords *words, gint64 value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdLesson, pd_lesson_free)
