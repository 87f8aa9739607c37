/* A figure is panels laid out for one size, and what it takes to explore them. A view fills in a
 * new one, after which it is immutable and any thread may draw it. It knows no problem. */

#pragma once

#include "pd-highlight.h"
#include "pd-layers.h"
#include "pd-table.h"

typedef struct _PdFigure PdFigure;

/* What a click asks for: the name of one of the pane's actions, and its argument. */
typedef struct {
  const char *name;
  gint64 argument;
} PdAction;

#define PD_ACTION_SELECT "pane.select"
#define PD_ACTION_STEP "pane.step"
#define PD_ACTION_APPLY "pane.apply" /* Leaves it to the view, which may edit the problem. */

typedef struct {
  /* Says what there is to say about a valid @item. Runs on the main thread, so it must be quick. */
  void (*explain) (const PdFigure *figure, gint64 item, PdHighlight *highlight);

  /* Adds the exact values, header first. Runs only when someone wants them. */
  void (*tabulate) (const PdFigure *figure, PdTable *table);

  /* Optional: the item that an arrow key leads to, where the items are not laid out as a grid. */
  gint64 (*move) (const PdFigure *figure, gint64 item, int dx, int dy);

  /* Optional: what a click on @item does, if not select it. */
  PdAction (*click) (const PdFigure *figure, gint64 item);

  /* Optional: `explain` for the items from @first to a later @last, which a drag selects. */
  void (*explain_range) (const PdFigure *figure, gint64 first, gint64 last, PdHighlight *highlight);

  /* A figure's `data` starts as this many zeros. Clearing it is optional. */
  gsize data_size;
  GDestroyNotify clear_data;
} PdFigureClass;

struct _PdFigure {
  const PdFigureClass *class;
  gpointer data;

  /* Optional: what `data` borrows from, kept as long as the figure. */
  gpointer source;
  GDestroyNotify free_source;

  double width;
  double height;
  GPtrArray *panels; /* Of PdPanel. */

  /* Item y × `across.total` + x is in column x and row y. */
  PdExtent across;
  PdExtent down;
  gint64 start_item; /* Where the keyboard starts. */

  /* Where not all is in sight: a sentence that says what is, and the extra room all would need. */
  char *in_sight;
  double missing_width;
  double missing_height;

  /* For a figure that builds up step by step. */
  gint64 n_steps;
  gint64 step;
  gint64 step_item; /* What the step is about, or PD_NO_ITEM. */

  /* If the next step is asked for instead of shown: "F(4, 9) =", and the decimal that answers it.
   */
  char *question;
  char *solution;

  /* Optional: heads a page in place of the answer, which a step on the way must not give away. */
  char *title;

  /* What stands in for a highlight's lines of text while nothing is pointed at. */
  char *lead;
  char *explanation;
};

PdFigure *pd_figure_new (const PdFigureClass *class, double width, double height);
PdFigure *pd_figure_ref (PdFigure *self);
void pd_figure_unref (PdFigure *self);

/* Returns: (transfer none): the new panel */
PdPanel *pd_figure_add_panel (PdFigure *self, PdRect frame);

/* Draws everything but the ground. */
void pd_figure_draw (const PdFigure *self, PdCanvas *canvas);

gboolean pd_figure_has_item (const PdFigure *self, gint64 item);
gint64 pd_figure_hit (const PdFigure *self, double x, double y);
PdAction pd_figure_click (const PdFigure *self, gint64 item);

/* A `click` for a figure that leaves every click to its view. */
PdAction pd_figure_click_to_apply (const PdFigure *self, gint64 item);

/* Returns: the item @dx columns and @dy rows from @item, or the start if @item is none */
gint64 pd_figure_move (const PdFigure *self, gint64 item, gint64 dx, gint64 dy);

/* Returns: (transfer full) (nullable): NULL unless @item is in sight */
PdHighlight *pd_figure_explain (const PdFigure *self, gint64 item);

/* The same for the range between two items, in either order. NULL if the figure has no ranges. */
PdHighlight *pd_figure_explain_range (const PdFigure *self, gint64 from, gint64 to);

/* Returns: (transfer full): the exact values */
PdTable *pd_figure_tabulate (const PdFigure *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdFigure, pd_figure_unref)
