/* Reads the numbers of one table, deciding between 1,200 and 1.200 from all of them. */

#pragma once

#include "pd-layout.h"
#include "pd-spelling.h"

typedef struct {
  PdMark mark; /* What its own numbers show, if anything. */
  guint unit;
  gboolean mixes_units;
} PdColumnNotation;

typedef struct {
  PdReading *reading;
  const PdLayout *layout;
  PdColumnNotation gold;
  PdColumnNotation need;
  PdMark mark;      /* For numbers whose column shows nothing. PD_MARK_NONE until one needs it. */
  guint n_mistakes; /* The cells that were passed although they are no numbers. */
} PdNotation;

gboolean pd_notation_init (PdNotation *self, PdReading *reading, const PdLayout *layout,
                           GError **error);

/* Reads the gold or the need of @row, whichever @column holds. */
gboolean pd_notation_read (PdNotation *self, guint row, guint column, char out[PD_MAX_SPELLING],
                           GError **error);

/* Sets the reading's crew to @cell, which lies in @row of the layout's source. */
gboolean pd_notation_read_crew (PdNotation *self, guint row, PdCell cell, GError **error);
