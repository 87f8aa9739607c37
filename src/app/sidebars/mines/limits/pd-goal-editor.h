/* Edits the goal, the copies and the prerequisites, each as a sentence of drop-downs. A sentence is
 * shown only if it says something unusual that the kind of problem does not, or the user has asked
 * for it. */

#pragma once

#include "jobs/pd-store.h"

#include <gtk/gtk.h>

#define PD_TYPE_GOAL_EDITOR (pd_goal_editor_get_type ())
G_DECLARE_FINAL_TYPE (PdGoalEditor, pd_goal_editor, PD, GOAL_EDITOR, GtkBox)

typedef enum {
  PD_SENTENCE_GOAL,
  PD_SENTENCE_COPIES,
  PD_SENTENCE_PREREQUISITES,
  PD_N_SENTENCES,
} PdSentence;

void pd_goal_editor_bind (PdGoalEditor *self, PdStore *store);

/* Shows @sentence, and gives it the focus. */
void pd_goal_editor_ask (PdGoalEditor *self, PdSentence sentence);

/* Forgets what was asked for. */
void pd_goal_editor_reset (PdGoalEditor *self);
