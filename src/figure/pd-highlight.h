/* What a figure says about one item: marks drawn over it, a tip beside it, and lines of text. */

#pragma once

#include "pd-layers.h"

typedef struct {
  GPtrArray *panels; /* Of PdPanel. */

  /* The tip is a title and rows, each a GStrv of columns. */
  GPtrArray *tip;
  PdRect anchor; /* In pixels: the tip stands beside this. */

  char *lead;           /* Such as a formula. */
  guint emphasis_start; /* The bytes of `lead` that matter most. */
  guint emphasis_end;
  char *explanation;
} PdHighlight;

PdHighlight *pd_highlight_new (void);
void pd_highlight_free (PdHighlight *self);

/* Returns: (transfer none): a new panel with the frame and ranges of @below */
PdPanel *pd_highlight_add_panel (PdHighlight *self, const PdPanel *below);

/* Returns: (transfer none): a layer of shapes on such a panel */
PdShapes *pd_highlight_add_shapes (PdHighlight *self, const PdPanel *below, double line_width);

/* Outlines @place, in the values of @below, and puts the tip beside it. */
void pd_highlight_outline (PdHighlight *self, const PdPanel *below, PdRect place, double inset);

/* The same with a shade over the whole height, from @left to @right, or a little wider. */
void pd_highlight_shade_column (PdHighlight *self, const PdPanel *below, double left, double right);

/* Adds a row of the tip from its NULL-terminated columns. The first row is the title. */
void pd_highlight_add_row (PdHighlight *self, ...) G_GNUC_NULL_TERMINATED;

/* The tip stays within @bounds. */
void pd_highlight_draw (const PdHighlight *self, PdCanvas *canvas, PdRect bounds);

/* Returns: (transfer full): all its text, for a screen reader */
char *pd_highlight_to_string (const PdHighlight *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdHighlight, pd_highlight_free)
