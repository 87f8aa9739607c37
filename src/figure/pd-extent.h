#pragma once

#include <glib.h>

/* Along one direction: how many items there are, and which of them are in sight. */
typedef struct {
  gint64 total;
  gint64 first;
  gint64 shown;
} PdExtent;

PdExtent pd_extent_whole (gint64 total);

/* As many of @total items as are @fitting, from @scroll on, or around @follow if that is negative.
 */
PdExtent pd_extent_follow (gint64 total, double fitting, gint64 scroll, gint64 follow);

/* Returns: @self with the least scrolling that brings @index into sight */
PdExtent pd_extent_reveal (PdExtent self, gint64 index);
gboolean pd_extent_shows (PdExtent self, gint64 index);

/* Returns: the nearest to @index that is in sight */
gint64 pd_extent_clamp (PdExtent self, gint64 index);
