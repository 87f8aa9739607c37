/* Small pictures of slides. A worker thread draws those that are in view, one at a time, and only
 * the ones near them are kept. */

#pragma once

#include "pd-slide.h"

#include <gtk/gtk.h>

typedef struct _PdThumbnails PdThumbnails;

typedef struct {
  GdkTexture *texture; /* NULL if the slide cannot be shown. */
  char *description;   /* The slide's heading, or else why it cannot be shown. */
} PdThumbnail;

/* @ready is called with @owner after each new thumbnail. */
PdThumbnails *pd_thumbnails_new (void (*ready) (gpointer owner), gpointer owner);
void pd_thumbnails_free (PdThumbnails *self);

/* Asks for the @slides from @start up to @end, at a screen's @scale. It ends any earlier request.
 */
void pd_thumbnails_request (PdThumbnails *self, GPtrArray *slides, guint start, guint end,
                            int scale);

/* Returns: (nullable): NULL until the thumbnail has been drawn */
const PdThumbnail *pd_thumbnails_get (PdThumbnails *self, const PdSlide *slide);
