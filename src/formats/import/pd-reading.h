/* One reading of one file: what was asked for, and what has been found so far. */

#pragma once

#include "mines/pd-mines.h"
#include "pd-import.h"

typedef struct {
  PdImportOptions options;
  GCancellable *cancellable;
  gboolean is_preview;
  guint ticks;

  PdMineListBuilder *mines;
  guint n_mines;
  char *crew;
  char *detail_titles;
  guint n_mistaken;
  GError *mistake; /* The first that was kept. */
  GPtrArray *notes;
} PdReading;

PdReading *pd_reading_new (const PdImportOptions *options, GCancellable *cancellable);
void pd_reading_free (PdReading *self);

/* FALSE once the reading is cancelled. Cheap enough to call for every cell. */
gboolean pd_reading_tick (PdReading *self, GError **error);

gboolean pd_reading_add_mine (PdReading *self, const PdMine *mine, GError **error);

/* A sentence that is already among the notes is not added again. */
void pd_reading_note (PdReading *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns: (transfer full): all that was found, which @self no longer holds */
PdImport *pd_reading_end (PdReading *self, guint n_parts);

/* These set @error and return FALSE. */
gboolean pd_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean pd_refuse_too_many_mines (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdReading, pd_reading_free)
