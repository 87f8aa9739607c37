/* A program that is being written, and the parts that it is written from. */

#pragma once

#include "pd-code-writer.h"
#include "pd-table-words.h"

#define PD_MAX_CODE_DEPTH 2000

/* Fewer copies than this are stated as they are. Of more, only those that can be taken are. */
#define PD_CODE_FEW_COPIES 100

typedef struct {
  PdCodeWriter code;
  PdTableWords words; /* It owns every string that the functions below return. */
  const PdRecurrence *recurrence;
  PdMethod method;
  gboolean is_c;
  gboolean has_v;
  gboolean counts;
  gboolean has_gold;        /* FALSE if every item counts for 1, or if plans are counted. */
  gboolean has_unreachable; /* Some cells may hold NONE. */
  const char *type;         /* Of a cell, in C. */
  const char *best;         /* The variable for a cell's value so far. */

  /* Every row is written in the same way, which is the most general that any of them needs. With
   * groups, a row also loops over its items k, from first[i] to last[i]. */
  gboolean repeats;          /* Taking an item reads the same row. */
  gboolean has_copies;       /* It loops over j copies of an item. */
  gboolean has_optional_row; /* Beside groups that must be taken, some row may be skipped. */
} PdCodeProgram;

#define PD_CODE_PRINT(self, ...) pd_wording_printf (&(self)->words.wording, __VA_ARGS__)

static inline gboolean
pd_code_is_at_least (const PdCodeProgram *self, guint d)
{
  return self->recurrence->dimensions[d].relation == PD_LIMIT_AT_LEAST;
}

/* pd-code-limits.c */

/* Returns: how deep the program's calls can go */
double pd_code_measure_depth (const PdCodeProgram *self);

/* Returns: (nullable): why the program would not run */
const char *pd_code_find_obstacle (const PdCodeProgram *self);

/* pd-code-data.c */

/* Writes the constants and arrays that state the problem, but only those that the program reads. */
void pd_code_write_data (PdCodeProgram *self, gboolean has_names);

/* pd-code-cell.c */

/* "F[i][w]", "row[w]" or "F(i, w)" */
const char *pd_code_name_cell (PdCodeProgram *self, const char *i, const char *w, const char *v);

/* The value of a cell in row 0, and of a later one before it tries any item. */
const char *pd_code_get_base (PdCodeProgram *self);
const char *pd_code_get_skip (PdCodeProgram *self);

/* Improves the variable @target by one choice, which must fit, or by all those that do. */
void pd_code_write_choice (PdCodeProgram *self, const char *target);
void pd_code_write_choices (PdCodeProgram *self, const char *target);

/* Prints the plan from a filled table. */
void pd_code_write_walk_back (PdCodeProgram *self);
