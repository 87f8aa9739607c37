/* Edits one limit as a sentence of drop-downs, with a bar for how much of it the plan uses. It
 * emits "editing" before it changes the limit. */

#pragma once

#include "jobs/pd-pipeline.h"

#include <gtk/gtk.h>

#define PD_TYPE_LIMIT_SENTENCE (pd_limit_sentence_get_type ())
G_DECLARE_FINAL_TYPE (PdLimitSentence, pd_limit_sentence, PD, LIMIT_SENTENCE, GtkBox)

PdLimitSentence *pd_limit_sentence_new (PdPipeline *pipeline, guint index);

/* The owner calls these after an edit, and when the status changes. The limit must exist. The
 * second returns whether the limit is at fault. */
void pd_limit_sentence_show_limit (PdLimitSentence *self);
gboolean pd_limit_sentence_show_use (PdLimitSentence *self);
