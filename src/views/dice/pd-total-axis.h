/* A chart's x axis of totals. Item 0 is the leftmost total.
 *
 * The totals are evenly spaced, in the largest steps that include every possible total. If most of
 * those would be impossible, as in 2d{1,1000000}, the axis has only the possible totals. */

#pragma once

#include "dice/pd-prefix-sums.h"
#include "pd-panel.h"

typedef struct {
  gint64 n;
  PdRange shown;
  guint64 step;
  GArray *listed;        /* Of gint64; NULL if they are evenly spaced. */
  double trimmed_chance; /* The largest chance of any roll falling outside `shown`. */
  gboolean is_trimmed;

  /* Item k is drawn at `origin` + k × `pitch`, which is its total where a double can hold that. */
  double origin;
  double pitch;
} PdTotalAxis;

/* With @trim, very unlikely totals at both ends are left out. */
PdTotalAxis pd_total_axis_make (PdPrefixSums *const *sums, guint n_sums, gboolean trim);
void pd_total_axis_clear (PdTotalAxis *self);

gint64 pd_total_axis_get (const PdTotalAxis *self, gint64 item);

/* Returns: the first item that is at least @total, or `n` */
gint64 pd_total_axis_search (const PdTotalAxis *self, gint64 total);

/* Returns: the items in @totals, which are none if `low` is above `high` */
PdRange pd_total_axis_find (const PdTotalAxis *self, PdRange totals);

static inline double
pd_total_axis_place (const PdTotalAxis *self, double item)
{
  return self->origin + item * self->pitch;
}

/* Sets the range, ticks and title of the x axis. A note on omitted totals is added to @title. */
void pd_total_axis_apply (const PdTotalAxis *self, PdPanel *panel, const char *title);
