/* A window's document and its history. Every edit goes through here, and "changed" follows it.
 *
 * A window keeps its store and its pipelines until its widgets are gone, so a widget needs no
 * reference of its own unless a timer, a job or a global signal can call it. */

#pragma once

#include "pd-document.h"

#include <glib-object.h>

#define PD_TYPE_STORE (pd_store_get_type ())
G_DECLARE_FINAL_TYPE (PdStore, pd_store, PD, STORE, GObject)

PdStore *pd_store_new (PdDocument *document);

/* Calls @func with @object, at once and after each change, for as long as @object lives. */
void pd_store_watch (PdStore *self, GCallback func, gpointer object);

PdDocument *pd_store_get_document (PdStore *self);

/* These three, and the edits below, are of the scenario that is shown. */
PdProblem *pd_store_get_problem (PdStore *self, PdTopic topic);
PdProblem *pd_store_ref_problem (PdStore *self, PdTopic topic);
PdTable *pd_store_get_table (PdStore *self, const PdTableSchema *schema);

/* @gesture identifies one continuous action, such as typing in an entry. Consecutive edits with the
 * same non-NULL @gesture are one step of undo. */
void pd_store_edit (PdStore *self, PdDocument *document, gconstpointer gesture);
void pd_store_set_problem (PdStore *self, PdProblem *problem, gconstpointer gesture);
void pd_store_set_field (PdStore *self, PdTopic topic, guint field, const char *text,
                         gconstpointer gesture);
void pd_store_take_table (PdStore *self, PdTable *table, gconstpointer gesture);
void pd_store_set_cell (PdStore *self, const PdTableSchema *schema, guint row, guint column,
                        const char *text, gconstpointer gesture);
void pd_store_end_gesture (PdStore *self);

/* Starts again from @document, with nothing to undo. */
void pd_store_reset (PdStore *self, PdDocument *document);

gboolean pd_store_can_undo (PdStore *self);
gboolean pd_store_can_redo (PdStore *self);
void pd_store_undo (PdStore *self);
void pd_store_redo (PdStore *self);
