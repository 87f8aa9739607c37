/* What every step of an import shares: its errors, its notes, and cancelling. */

#pragma once

#include <gio/gio.h>

#define PD_IMPORT_ERROR (pd_import_error_quark ())

typedef enum {
  PD_IMPORT_ERROR_INVALID,
  PD_IMPORT_ERROR_TOO_LARGE,
  PD_IMPORT_ERROR_COLUMNS,  /* There is a table, but the user must choose its columns. */
  PD_IMPORT_ERROR_LIMIT,    /* The user must give the limit, or correct it. */
  PD_IMPORT_ERROR_RULE,     /* The user must correct the amount of a limit among the rules. */
  PD_IMPORT_ERROR_ENCODING, /* The user must choose an encoding. */
} PdImportError;

GQuark pd_import_error_quark (void);

typedef struct {
  GCancellable *cancellable;
  guint n_polls;
  GPtrArray *notes;
  GPtrArray *column_notes; /* Those of `notes` that say that a column is not used. */
  gboolean is_doubtful;
} PdImportContext;

/* It starts with a copy of @notes, which may be NULL. */
PdImportContext *pd_import_context_new (char **notes, GCancellable *cancellable);
void pd_import_context_free (PdImportContext *self);

/* Returns: FALSE, with @error set, once the import is cancelled. It is cheap enough to call for
 * every cell. */
gboolean pd_import_context_can_continue (PdImportContext *self, GError **error);

/* A doubt is a note on a guess that could change the answer. */
void pd_import_context_add_note (PdImportContext *self, const char *format, ...)
    G_GNUC_PRINTF (2, 3);
#define pd_import_context_add_doubt(self, ...) \
  ((self)->is_doubtful = TRUE, pd_import_context_add_note (self, __VA_ARGS__))

/* For a note that stops being true once the user gives the column a use. */
void pd_import_context_add_column_note (PdImportContext *self, const char *format, ...)
    G_GNUC_PRINTF (2, 3);

/* Returns: (transfer full): the notes so far */
GStrv pd_import_context_dup_notes (const PdImportContext *self);

/* For a note: adds @item to @list, after a comma unless it is the first. */
void pd_import_list_add (GString *list, const char *item);

/* These set @error and return FALSE. */
gboolean pd_import_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean pd_import_fail_too_many_mines (GError **error);

/* Gives @error, if it is set, a @code that tells what the user can do. Returns: FALSE */
gboolean pd_import_set_error_code (GError **error, PdImportError code);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdImportContext, pd_import_context_free)
