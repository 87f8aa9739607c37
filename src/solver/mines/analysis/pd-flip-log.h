/* Records which mines each state of an expanding core has flipped, as lists that share their tails.
 * A state holds the index of its last link. Link 0 is the state with no flips. */

#pragma once

#include "mines/problem/pd-ranking.h"

#define PD_MAX_FLIP_LINKS 32000000

typedef struct {
  guint32 mine;
  guint32 earlier;
} PdFlipLink;

typedef struct {
  GArray *links;
  GArray *start; /* Of gsize: the mines in which the state with no flips differs from the base. */
} PdFlipLog;

/* States will be described by how they differ from @base. */
PdFlipLog pd_flip_log_start (const PdRanking *ranking, const PdPlan *base);
void pd_flip_log_clear (PdFlipLog *self);

/* Returns: the link for flipping @mine after @earlier */
static inline guint32
pd_flip_log_add (PdFlipLog *self, guint32 earlier, gsize mine)
{
  g_array_append_val (self->links, ((PdFlipLink){ mine, earlier }));
  return self->links->len - 1;
}

/* Returns: (transfer full) (element-type gsize): the mines, sorted, in which the state at @link
 *   differs from the base */
GArray *pd_flip_log_read (const PdFlipLog *self, guint32 link);
