/* What a window shows, without its widgets: the store, a pipeline for each pane, and which pane is
 * visible.
 *
 * Signals:
 *   "topic-changed"  another pane became the visible one
 *   "view-changed"   the same, or the view state of any pane changed
 *   "loaded"         pd_workspace_load() replaced the document */

#pragma once

#include "document/pd-saved.h"
#include "pd-pipeline.h"

#define PD_TYPE_WORKSPACE (pd_workspace_get_type ())
G_DECLARE_FINAL_TYPE (PdWorkspace, pd_workspace, PD, WORKSPACE, GObject)

PdWorkspace *pd_workspace_new (PdDocument *document);

/* These return what the workspace owns. */
PdStore *pd_workspace_get_store (PdWorkspace *self);
PdDocument *pd_workspace_get_document (PdWorkspace *self);
PdPipeline *pd_workspace_get_pipeline (PdWorkspace *self, PdTopic topic);
PdPipeline *pd_workspace_get_visible_pipeline (PdWorkspace *self);

/* The topic of the visible pane. */
PdTopic pd_workspace_get_topic (PdWorkspace *self);
void pd_workspace_set_topic (PdWorkspace *self, PdTopic topic);

/* The visible pane and the view state of every pane, as they are saved with a document. */
PdWindowState pd_workspace_get_state (PdWorkspace *self);
void pd_workspace_set_state (PdWorkspace *self, const PdWindowState *window_state);

/* Replaces the document and the view states, and clears the undo history. */
void pd_workspace_load (PdWorkspace *self, const PdSaved *saved);
