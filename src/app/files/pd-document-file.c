#include "pd-document-file.h"

#include "compat/pd-file-chooser.h"
#include "compat/pd-question.h"
#include "document/pd-files.h"
#include "jobs/pd-runner.h"
#include "pd-autosave.h"
#include "pd-portal.h"
#include "pd-replaced-work.h"
#include "pd-settings.h"
#include "widgets/pd-toasts.h"

#include <glib/gi18n.h>

struct _PdDocumentFile {
  GSimpleActionGroup parent_instance;

  GtkWindow *parent;
  PdWorkspace *workspace;
  GSettings *settings;
  PdAutosave *autosave;
  PdReplacedWork *replaced_work;
  PdRunner *saver;

  GFile *file;
  char *etag;
  PdDocument *clean; /* The document with no unsaved changes; NULL if that is not known. */

  /* What to do once the present document has been saved or discarded. */
  PdSaved *pending_open;
  gboolean pending_close;

  gboolean quitting;  /* The application is quitting. */
  gboolean may_close; /* The user has agreed to close. */
  gboolean keep_draft;
};

G_DEFINE_FINAL_TYPE (PdDocumentFile, pd_document_file, G_TYPE_SIMPLE_ACTION_GROUP)

static guint changed_signal;

typedef struct {
  GFile *file;
  PdSaved *saved;
  gboolean replace; /* Overwrite the file even if something else has changed it. */
  char *etag;       /* The expected entity tag; after saving, the new one. */
} Save;

static void save_as (PdDocumentFile *self);

static PdSaved *
capture_draft (gpointer owner)
{
  PdDocumentFile *self = owner;
  g_autofree char *origin = self->file != NULL ? g_file_get_uri (self->file) : NULL;

  return pd_saved_copy (&(PdSaved){ pd_workspace_get_document (self->workspace),
                                    pd_workspace_get_state (self->workspace), origin, self->etag,
                                    pd_document_file_is_modified (self) });
}

static void
on_autosave_failed (gpointer owner, const GError *error)
{
  PdDocumentFile *self = owner;
  g_autofree char *text =
      g_strdup_printf (_ ("Your work cannot be kept automatically: %s"), error->message);

  pd_toasts_show (self->parent, text, FALSE);
}

static void
on_backup_failed (gpointer owner, const GError *error)
{
  PdDocumentFile *self = owner;
  g_autofree char *text =
      g_strdup_printf (_ ("The work that was replaced could not be kept: %s"), error->message);

  pd_toasts_show (self->parent, text, TRUE);
}

static void
on_view_changed (PdDocumentFile *self)
{
  pd_autosave_schedule (self->autosave, FALSE);
}

static void
on_document_changed (PdDocumentFile *self)
{
  pd_autosave_schedule (self->autosave, TRUE);
  g_signal_emit (self, changed_signal, 0);
}

/* Records the document's file and what it holds. @clean and @file may be NULL. */
static void
set_file (PdDocumentFile *self, GFile *file, const char *etag, PdDocument *clean)
{
  PdDocument *old = self->clean;

  g_set_object (&self->file, file);
  g_free (self->etag);
  self->etag = g_strdup (etag);
  self->clean = clean != NULL ? pd_document_ref (clean) : NULL;
  g_clear_pointer (&old, pd_document_unref);
}

static void
set_origin (PdDocumentFile *self, const PdSaved *saved)
{
  g_autoptr (GFile) file = saved->origin != NULL ? g_file_new_for_uri (saved->origin) : NULL;

  set_file (self, file, saved->etag, saved->modified ? NULL : saved->document);
}

static void
cancel_pending (PdDocumentFile *self)
{
  g_clear_pointer (&self->pending_open, pd_saved_free);
  self->pending_close = self->quitting = FALSE;
}

static void
run_pending (PdDocumentFile *self)
{
  g_autoptr (PdSaved) saved = g_steal_pointer (&self->pending_open);

  if (saved != NULL) {
    set_origin (self, saved);
    if (self->file != NULL)
      pd_settings_set_recent (self->settings, self->file, TRUE);
    pd_workspace_load (self->workspace, saved);
  } else if (self->pending_close) {
    self->may_close = TRUE;
    gtk_window_close (self->parent);
  }
}

/* Saving */

static void
save_free (gpointer data)
{
  Save *save = data;

  g_object_unref (save->file);
  pd_saved_free (save->saved);
  g_free (save->etag);
  g_free (save);
}

static void
save_to (PdDocumentFile *self, GFile *file, gboolean replace)
{
  Save save = { g_object_ref (file),
                pd_saved_copy (&(PdSaved){ pd_workspace_get_document (self->workspace),
                                           pd_workspace_get_state (self->workspace) }),
                replace };

  pd_store_end_gesture (pd_workspace_get_store (self->workspace));
  pd_runner_submit (self->saver, g_memdup2 (&save, sizeof save));
}

/* The entity tag is read when the save starts and not when it is queued, because an earlier save in
 * the queue changes it. */
static void
on_save_starting (gpointer owner, gpointer save)
{
  ((Save *) save)->etag = g_strdup (((PdDocumentFile *) owner)->etag);
}

static gpointer
save_worker (gpointer data, const PdWork *work, GError **error)
{
  Save *save = data;
  g_autoptr (GBytes) bytes = pd_saved_write (save->saved, error);
  g_autofree char *etag_on_disk = pd_file_dup_etag (save->file);

  if (bytes == NULL)
    return NULL;

  if (!save->replace && etag_on_disk != NULL && g_strcmp0 (etag_on_disk, save->etag) != 0) {
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
        _ ("Another window or program has changed it since it was opened here. Replacing it loses those changes."));
    return NULL;
  }

  if (pd_file_save (save->file, bytes, NULL, error)) {
    g_free (save->etag);
    save->etag = pd_file_dup_etag (save->file);
  }
  return NULL;
}

static void
on_failure_answered (const char *id, gpointer data)
{
  PdDocumentFile *self = data;

  if (g_str_equal (id, "replace"))
    save_to (self, self->file, TRUE);
  else if (g_str_equal (id, "save-as"))
    save_as (self);
  else
    cancel_pending (self);
}

static void
ask_after_failure (PdDocumentFile *self, GFile *file, const GError *error)
{
  const PdResponse cancel = { "cancel", _ ("_Cancel") };
  const PdResponse replace = { "replace", _ ("_Replace"), TRUE };
  const PdResponse save_as_response = { "save-as", _ ("Save _As…") };
  g_autofree char *name = pd_file_dup_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("“%s” Was Not Saved"), name);

  pd_ask (self->parent, heading, error->message,
          g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)
              ? (const PdResponse[]){ cancel, replace, save_as_response, { NULL } }
              : (const PdResponse[]){ cancel, save_as_response, { NULL } },
          on_failure_answered, self);
}

static void confirm_pending (PdDocumentFile *self);

static void
on_saved (gpointer owner, gpointer request, gpointer result, const GError *error)
{
  PdDocumentFile *self = owner;
  Save *save = request;

  if (error != NULL) {
    ask_after_failure (self, save->file, error);
    return;
  }

  set_file (self, save->file, save->etag, save->saved->document);
  pd_settings_set_recent (self->settings, save->file, TRUE);
  on_document_changed (self);
  if (self->pending_open != NULL || self->pending_close)
    confirm_pending (self);
}

static const PdRunnerClass saver_class = {
  .mode = PD_RUNNER_QUEUE,
  .run = save_worker,
  .free_request = save_free,
  .starting = on_save_starting,
  .done = on_saved,
};

static void
on_file_chosen (GFile *file, gpointer self)
{
  if (file != NULL)
    save_to (self, file, TRUE);
  else
    cancel_pending (self);
}

static void
ask_where (PdDocumentFile *self, const char *title, PdFileFunc callback)
{
  g_autofree char *name = self->file != NULL
                              ? pd_file_dup_name (self->file)
                              : g_strconcat (_ ("Untitled"), "." PD_SAVED_ENDING, NULL);
  g_autoptr (GFile) folder =
      self->file != NULL ? pd_portal_dup_folder (self->settings, self->file) : NULL;
  PdFileChooserOptions chooser = { title, name, folder, _ ("Paydirt documents"),
                                   (const char *const[]){ PD_SAVED_ENDING, NULL } };

  pd_ask_for_file (self->parent, &chooser, callback, self, NULL);
}

static void
save_as (PdDocumentFile *self)
{
  ask_where (self, _ ("Save As"), on_file_chosen);
}

/* Saves to the document's own file by the path @file, so changes made elsewhere are still noticed.
 */
static void
save_in_place (PdDocumentFile *self, GFile *file)
{
  g_set_object (&self->file, file);
  save_to (self, file, FALSE);
}

static void
on_file_chosen_again (GFile *file, gpointer data)
{
  PdDocumentFile *self = data;

  if (file != NULL && pd_file_has_same_name (file, self->file)) {
    pd_settings_set_recent (self->settings, self->file, FALSE);
    pd_settings_set_recent (self->settings, file, TRUE);
    save_in_place (self, file);
  } else {
    on_file_chosen (file, self);
  }
}

static void
save (PdDocumentFile *self)
{
  g_autoptr (GFile) reachable =
      self->file != NULL ? pd_portal_dup_reachable (self->settings, self->file) : NULL;

  if (reachable != NULL)
    save_in_place (self, reachable);
  else if (self->file != NULL)
    ask_where (self, _ ("Allow Paydirt to Save This File Again"), on_file_chosen_again);
  else
    save_as (self);
}

static void
save_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save (self);
}

static void
save_as_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save_as (self);
}

/* Closing or replacing the document */

static void
on_confirm_answered (const char *id, gpointer data)
{
  PdDocumentFile *self = data;

  if (g_str_equal (id, "save")) {
    save (self);
  } else if (g_str_equal (id, "discard")) {
    /* The draft of a named document goes back to what was saved, so that its window still reopens.
     */
    if (self->pending_close && self->file != NULL && self->clean != NULL)
      pd_store_reset (pd_workspace_get_store (self->workspace), self->clean);
    else if (self->pending_close)
      self->keep_draft = FALSE;
    run_pending (self);
  } else {
    cancel_pending (self);
  }
}

static gboolean
has_nothing_to_lose (PdDocumentFile *self)
{
  return !pd_runner_is_busy (self->saver) && !pd_document_file_is_modified (self);
}

/* Runs the pending open or close, after asking the user if there is unsaved work. If a save is
 * running, on_saved() calls this again when it ends. */
static void
confirm_pending (PdDocumentFile *self)
{
  const PdResponse responses[] = { { "cancel", _ ("_Cancel") },
                                   { "discard", _ ("_Discard"), TRUE },
                                   { "save", _ ("_Save") },
                                   { NULL } };
  g_autofree char *name = pd_document_file_dup_name (self);
  g_autofree char *body =
      name != NULL
          ? g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."), name)
          : g_strdup (_ ("The work in this window will be lost unless it is saved."));

  if (has_nothing_to_lose (self))
    run_pending (self);
  else if (!pd_runner_is_busy (self->saver))
    pd_ask (self->parent, _ ("Save Changes?"), body, responses, on_confirm_answered, self);
}

void
pd_document_file_open (PdDocumentFile *self, const PdSaved *saved)
{
  cancel_pending (self);
  self->pending_open = pd_saved_copy (saved);
  confirm_pending (self);
}

/* The last window is restored from its draft at the next start, so it can close without asking if
 * its document has no file. */
gboolean
pd_document_file_may_close (PdDocumentFile *self)
{
  GList *windows = gtk_application_get_windows (gtk_window_get_application (self->parent));

  if (self->may_close)
    return TRUE;

  self->keep_draft = self->quitting || windows->next == NULL;
  if (has_nothing_to_lose (self) ||
      (self->keep_draft && self->file == NULL && !pd_runner_is_busy (self->saver) &&
       !pd_autosave_is_failing (self->autosave)))
    return TRUE;

  self->pending_close = TRUE;
  confirm_pending (self);
  return FALSE;
}

void
pd_document_file_close_for_quit (PdDocumentFile *self)
{
  self->quitting = TRUE;
  gtk_window_close (self->parent);
}

static void
pd_document_file_finalize (GObject *object)
{
  PdDocumentFile *self = PD_DOCUMENT_FILE (object);

  pd_autosave_close (self->autosave, self->keep_draft);
  pd_replaced_work_free (self->replaced_work);
  pd_runner_close (self->saver);
  cancel_pending (self);
  set_file (self, NULL, NULL, NULL);
  G_OBJECT_CLASS (pd_document_file_parent_class)->finalize (object);
}

static void
pd_document_file_class_init (PdDocumentFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pd_document_file_finalize;
  changed_signal = g_signal_new ("changed", PD_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pd_document_file_init (PdDocumentFile *self)
{
  static const GActionEntry entries[] = { { "save", save_action }, { "save-as", save_as_action } };

  self->replaced_work = pd_replaced_work_new (on_backup_failed, self);
  self->saver = pd_runner_new (&saver_class, self);
  self->keep_draft = TRUE;
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

PdDocumentFile *
pd_document_file_new (GtkWindow *parent, PdWorkspace *workspace, GSettings *settings,
                      PdDraft *draft, const PdSaved *saved)
{
  static const PdAutosaveClass autosave_class = { capture_draft, on_autosave_failed };
  PdDocumentFile *self = g_object_new (PD_TYPE_DOCUMENT_FILE, NULL);

  self->parent = parent;
  self->workspace = workspace;
  self->settings = settings;
  self->autosave = pd_autosave_new (draft, &autosave_class, self);
  set_origin (self,
              saved != NULL ? saved : &(PdSaved){ pd_workspace_get_document (self->workspace) });

  g_signal_connect_object (pd_workspace_get_store (workspace), "changed",
                           G_CALLBACK (on_document_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "view-changed", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

char *
pd_document_file_dup_name (PdDocumentFile *self)
{
  return self->file != NULL ? pd_file_dup_name (self->file) : NULL;
}

gboolean
pd_document_file_is_modified (PdDocumentFile *self)
{
  return self->clean == NULL ||
         !pd_document_equal (self->clean, pd_workspace_get_document (self->workspace));
}

gboolean
pd_document_file_has_file (PdDocumentFile *self, GFile *file)
{
  return self->file != NULL && pd_portal_is_same_file (self->settings, self->file, file);
}

gboolean
pd_document_file_back_up (PdDocumentFile *self, PdTopic topic, PdDocument *next)
{
  PdSaved present = { pd_workspace_get_document (self->workspace),
                      pd_workspace_get_state (self->workspace) };

  present.window_state.topic = topic;
  return pd_replaced_work_back_up (self->replaced_work, &present, next,
                                   self->file != NULL ? self->clean : NULL);
}
