/* All that differs between the three problems, outside their sidebars. */

#pragma once

#include "pd-view.h"

/* One part of the built-in explanation. Both are untranslated. */
typedef struct {
  const char *heading;
  const char *text;
} PdLesson;

typedef struct {
  const char *title;          /* Untranslated. */
  const PdView *const *views; /* Ends with NULL. */
  const PdLesson *lessons;    /* Ends with a NULL heading. */

  /* `pose` puts the document's problem into a zeroed result, and `solve` adds the solution. */
  gsize result_size;
  gboolean (*pose) (gpointer result, const PdDocument *document, GError **error);
  gboolean (*solve) (gpointer result, const PdWork *work, GError **error);
  GDestroyNotify clear_result;

  /* Optional: makes a zeroed result of what `solve` reported while it worked on @posed. */
  void (*take_partial) (gpointer result, gconstpointer posed, gpointer partial);

  /* Optional. A simulation, and each partial result on the way to it, is a `g_atomic_rc_box`. */
  gpointer (*simulate) (const PdAnswer *answer, const PdWork *work, GError **error);
  GDestroyNotify unref_simulation;
  guint64 (*count_rolls) (gconstpointer simulation);

  PdSummariseFunc summarise;
} PdSubject;

extern const PdSubject pd_mines_subject;
extern const PdSubject pd_dice_subject;
extern const PdSubject pd_board_subject;

const PdSubject *pd_subject_get (PdTopic topic);

/* Returns: the view that @state is on */
const PdView *pd_subject_get_view (const PdSubject *self, const PdViewState *state);
