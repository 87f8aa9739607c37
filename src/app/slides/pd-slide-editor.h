/* A window's "slides" actions, which add slides and edit the selected ones.
 *
 * Signals:
 *   "reopen"   (PdSlide) the user wants this slide's problem and view back in its pane
 *   "show"     (index) this slide has been added or moved, and should be scrolled to */

#pragma once

#include "jobs/pd-workspace.h"

#include <gtk/gtk.h>

#define PD_TYPE_SLIDE_EDITOR (pd_slide_editor_get_type ())
G_DECLARE_FINAL_TYPE (PdSlideEditor, pd_slide_editor, PD, SLIDE_EDITOR, GSimpleActionGroup)

PdSlideEditor *pd_slide_editor_new (GtkWindow *parent, PdWorkspace *workspace);

/* Returns: (transfer none): a model with an empty item for each slide */
GtkSelectionModel *pd_slide_editor_get_selection (PdSlideEditor *self);

/* Returns: an index, or GTK_INVALID_LIST_POSITION */
guint pd_slide_editor_get_first_selected (PdSlideEditor *self);
