/* The top of the Mines sidebar: the goal, the rules and the limits. A lone crew is one field. */

#pragma once

#include "jobs/pd-pipeline.h"

#include <gtk/gtk.h>

#define PD_TYPE_LIMIT_EDITOR (pd_limit_editor_get_type ())
G_DECLARE_FINAL_TYPE (PdLimitEditor, pd_limit_editor, PD, LIMIT_EDITOR, GtkBox)

void pd_limit_editor_bind (PdLimitEditor *self, PdPipeline *pipeline);

/* For a new list: hides whatever was shown only because the user asked for it. */
void pd_limit_editor_reset (PdLimitEditor *self);
