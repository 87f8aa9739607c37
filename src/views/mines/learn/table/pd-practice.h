/* Practise, in which Table asks the user for each step of its playback. The score and the progress
 * through a question are kept in the view state. */

#pragma once

#include "mines/learn/pd-lesson.h"

/* Turns it on, and chooses what it asks while the table is filled. */
extern const PdViewOption pd_practise_option;
extern const PdViewOption pd_ask_option;

gboolean pd_practice_is_on (const PdAnswer *answer, const PdViewState *state);

typedef enum {
  PD_ASKS_NOTHING,
  PD_ASKS_VALUE,
  PD_ASKS_SOURCES, /* The cells that a cell reads. */
  PD_ASKS_WALK,    /* The next cell of the walk back. */
} PdAsks;

/* What there is to say about the last answer. */
typedef enum {
  PD_REMARK_NONE,
  PD_REMARK_RIGHT,
  PD_REMARK_TIE, /* It was as good as the cell that the walk back goes to. */
  PD_REMARK_WRONG,
  PD_REMARK_REPEATED, /* That source was found already. */
  PD_REMARK_UNCLEAR,  /* It was not a number, or not a cell. */
} PdRemark;

typedef struct {
  PdAsks asks;
  gint64 step;
  PdCellWorking working; /* Of the cell that it is about. */
  guint found;           /* A bit for each candidate whose source the user has found. */
  gboolean was_missed;
  PdRemark remark;
} PdPracticeQuestion;

/* Returns: the step that @state is at. Practise starts at the first cell that has a choice. */
gint64 pd_practice_get_step (const PdRecurrence *recurrence, const PdViewState *state);

PdPracticeQuestion pd_practice_get_question (const PdScene *scene, const PdViewState *state);

/* These are members of Table's PdView. */
gboolean pd_practice_is_asking (const PdAnswer *answer, const PdViewState *state);
void pd_practice_summarise (const PdAnswer *answer, const PdViewState *state, PdSummary *summary);
gboolean pd_practice_take_answer (const PdFigure *figure, const char *typed, PdViewState *state);

/* Answers a question that asks for a cell. */
void pd_practice_point_at (const PdScene *scene, PdCellIndex cell, PdViewState *state);

/* Adds the question and its marks to a figure of Table. */
void pd_practice_ask (PdFigure *figure);
