/* Compares a student's table with the right one, and finds the misunderstanding behind it. */

#pragma once

#include "mines/recurrence/pd-recurrence.h"
#include "pd-answer.h"
#include "teaching/pd-full-table.h"

#define PD_MAX_MARKED_CELLS 20000

typedef enum {
  PD_CELL_RIGHT,
  PD_CELL_MISTAKE, /* The rule gives another value, even from the student's own cells. */
  PD_CELL_FOLLOWS, /* Wrong, but only because a cell that it reads is. */
  PD_CELL_UNFILLED,
  PD_N_CELL_MARKS,
} PdCellMark;

/* Those from PD_DIAGNOSIS_SAME_ROW up to PD_DIAGNOSIS_SLIP are wrong rules. */
typedef enum {
  PD_DIAGNOSIS_RIGHT,
  PD_DIAGNOSIS_UNFINISHED,
  PD_DIAGNOSIS_SAME_ROW,
  PD_DIAGNOSIS_ONCE,
  PD_DIAGNOSIS_ZERO_START,
  PD_DIAGNOSIS_STRICT,
  PD_DIAGNOSIS_NO_SKIP,
  PD_DIAGNOSIS_NO_REST,
  PD_DIAGNOSIS_ONE_RIGHT,
  PD_DIAGNOSIS_ONE_LEFT,
  PD_DIAGNOSIS_SLIP,
  PD_DIAGNOSIS_UNKNOWN,
} PdDiagnosis;

/* Cells are numbered in the order of filling, as by pd_recurrence_get_offset(). */
typedef struct {
  PdRecurrence *recurrence;
  PdFullTable *right;
  PdFullTable *student;
  guint8 *marks; /* A PdCellMark for each cell. */
  guint counts[PD_N_CELL_MARKS];
  guint n_wrong; /* All but the right ones. */
  guint first;   /* The first of those, if there is one. */
  PdDiagnosis diagnosis;
} PdMarking;

/* Returns: (transfer full): the whole table of @answer. It fails if there is none, or if it has
 * more than PD_MAX_MARKED_CELLS. */
PdFullTable *pd_mines_answer_fill_table (const PdAnswer *answer, GError **error);

/* Takes both tables. @right is that of @answer. */
PdMarking *pd_marking_new (const PdAnswer *answer, PdFullTable *right, PdFullTable *student);
void pd_marking_free (PdMarking *self);

PdCellIndex pd_marking_get_cell (const PdMarking *self, guint offset);

/* Returns: the name in JSON, such as "same-row" */
const char *pd_diagnosis_to_string (PdDiagnosis diagnosis);

/* Each returns (transfer full) words: how many cells are wrong; the misunderstanding, with the
 * first cell that shows it; and what one cell holds and should hold. */
char *pd_marking_dup_headline (const PdMarking *self);
char *pd_marking_dup_diagnosis (const PdMarking *self, const PdAnswer *answer);
char *pd_marking_describe_cell (const PdMarking *self, const PdAnswer *answer, guint offset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdMarking, pd_marking_free)
