/* Saves a window's document to its file, keeps its draft up to date, and asks before unsaved work
 * is lost. It is an action group with "save" and "save-as".
 *
 * Signals:
 *   "changed"                     the file's name or the modified state may have changed */

#pragma once

#include "document/pd-draft.h"
#include "jobs/pd-workspace.h"

#include <gtk/gtk.h>

#define PD_TYPE_DOCUMENT_FILE (pd_document_file_get_type ())
G_DECLARE_FINAL_TYPE (PdDocumentFile, pd_document_file, PD, DOCUMENT_FILE, GSimpleActionGroup)

/* @saved is the content of @draft, or NULL. @parent, @workspace and @settings must outlive the
 * result. */
PdDocumentFile *pd_document_file_new (GtkWindow *parent, PdWorkspace *workspace,
                                      GSettings *settings, PdDraft *draft, const PdSaved *saved);

/* Returns: (transfer full) (nullable): the file's name; NULL while the document has none */
char *pd_document_file_dup_name (PdDocumentFile *self);
gboolean pd_document_file_is_modified (PdDocumentFile *self);
gboolean pd_document_file_has_file (PdDocumentFile *self, GFile *file);

/* Call this before @next replaces the whole problem of @topic.
 * Returns: TRUE if the problem had unsaved work, which is then saved under Replaced Work */
gboolean pd_document_file_back_up (PdDocumentFile *self, PdTopic topic, PdDocument *next);

/* Asks about unsaved work, then loads @saved into the workspace. If @saved came from a file, its
 * `origin` and `etag` are that file's. */
void pd_document_file_open (PdDocumentFile *self, const PdSaved *saved);

/* Returns: TRUE if the parent may close at once. Otherwise the user is asked, and the parent is
 * closed later if they agree. */
gboolean pd_document_file_may_close (PdDocumentFile *self);

/* Closes the parent as if it were the last window, so that its draft is kept. */
void pd_document_file_close_for_quit (PdDocumentFile *self);
