/* A view is laid out on a sheet that is smaller or larger than the paper, and is then drawn to
 * scale. A smaller sheet enlarges its text, and a larger one makes room for more items.
 *
 * Running on is scrolling: each sheet is the view scrolled to where the last one ended. So a view
 * repeats its headers on every sheet just as it keeps them in place in the window. */

#include "pd-page.h"

#include "pd-page-text.h"
#include "pd-views.h"

#include <math.h>

/* Text that suits a window looks small on a slide, and on paper that is wider than A4. */
#define SLIDE_ENLARGEMENT 1.25
#define A4_WIDTH 794
#define SMALL_TEXT_SCALE (1 / SLIDE_ENLARGEMENT)

/* How far a sheet may grow to show every item. Past this, its text would be too small to read. A
 * picture on a screen can be magnified, so it grows most. */
#define MAX_WIDENING 2
#define MAX_HEIGHTENING 2.5
#define MAX_GROWTH 1.6
#define MAX_GROWTH_BEFORE_RUNNING_ON 1.3

/* A chart that filled tall paper would look stretched. So unless a view needs more height to show
 * every item, it gets this share of the paper's width. */
#define MAX_CHART_ASPECT 0.88

/* A view that would take more than this is cut. */
#define MAX_SHEETS 1000
#define MAX_SHEETS_ACROSS 20

typedef struct {
  gint64 x;
  gint64 y;
} Scroll;

struct _PdSheets {
  PdFigure *first; /* The view's figure on the first sheet. */
  GArray *scrolls; /* Of Scroll, for each sheet. Empty unless the page runs on. */
  PdPageText text;
  char *title;
  char *note;
};

PdPage
pd_page_of_scene (const PdScene *scene)
{
  return (PdPage){ scene->answer, scene->state, .prepared = scene->prepared,
                   .window_area = scene->area };
}

PdPrepared *
pd_page_prepare (const PdPage *self, const PdWork *work, GError **error)
{
  const PdView *view = pd_views_choose (self->answer, &self->state);

  if ((self->prepared != NULL && self->prepared->view->has_no_tab) ||
      pd_prepared_is_reusable (self->prepared, view,
                               &(PdScene){ self->answer, .state = self->state }))
    return pd_prepared_ref (self->prepared);
  return pd_view_prepare (view, self->answer, &self->state, work, error);
}

gboolean
pd_page_may_run_on (const PdPage *self)
{
  return self->state.step == PD_UNSET;
}

/* Makes `first` the view on a sheet of this size. Returns: whether it shows every item */
static gboolean
try_area (PdSheets *self, PdScene scene, double width, double height, double max_area_height)
{
  scene.width = width;
  scene.height = height;
  scene.area = pd_page_text_find_area (&self->text, &scene, NULL);
  scene.area.height = MIN (scene.area.height, max_area_height);
  g_clear_pointer (&self->first, pd_figure_unref);
  self->first = pd_scene_build (&scene);

  PdRect area = pd_page_text_find_area (&self->text, &scene, self->first);

  area.height = MIN (area.height, max_area_height);
  if (area.height < scene.area.height || area.y > scene.area.y) {
    scene.area = area;
    pd_figure_unref (self->first);
    self->first = pd_scene_build (&scene);
  }

  return self->first->partial_note == NULL;
}

static gboolean
try_size (PdSheets *self, PdScene scene, double width, double height)
{
  return try_area (self, scene, width, height, height);
}

/* The same, but on tall paper it first tries the shape of a chart. */
static gboolean
try_shapes (PdSheets *self, PdScene scene, double width, double height)
{
  return (height > width && !scene.prepared->subview->keeps_shape &&
          try_area (self, scene, width, height, round (MAX_CHART_ASPECT * width))) ||
         try_size (self, scene, width, height);
}

/* The board is as large on a smaller sheet, so it gains larger text and loses only rows of a list.
 */
static gboolean
try_enlarged (PdSheets *self, const PdScene *scene, PdPaper paper)
{
  const PdView *view = scene->prepared->subview;
  double factor = paper.is_slide ? SLIDE_ENLARGEMENT : MIN (paper.width, paper.height) / A4_WIDTH;

  if (factor <= 1 || (paper.is_slide && view->fills_space && !view->keeps_shape))
    return FALSE;
  return try_shapes (self, *scene, paper.width / factor, paper.height / factor);
}

/* `first` must be the view on the paper as it is. */
static gboolean
try_whole (PdSheets *self, const PdScene *scene, PdPaper paper, PdOverflow overflow)
{
  double wider = 1 + ceil (self->first->missing_width) / paper.width;
  double taller = 1 + ceil (self->first->missing_height) / paper.height;

  if (overflow == PD_OVERFLOW_RESHAPE)
    return wider <= MAX_WIDENING && taller <= MAX_HEIGHTENING &&
           try_size (self, *scene, paper.width * wider, paper.height * taller);

  double growth = MAX (wider, taller);

  return growth <= (overflow == PD_OVERFLOW_CUT ? MAX_GROWTH : MAX_GROWTH_BEFORE_RUNNING_ON) &&
         try_size (self, *scene, paper.width * growth, paper.height * growth);
}

/* A sheet that may be reshaped shows at least what the window does in `scene->area`. */
static void
cut (PdSheets *self, const PdScene *scene, PdPaper paper, PdOverflow overflow)
{
  try_size (self, *scene, paper.width, paper.height);

  PdRect area = ((const PdScene *) self->first->source)->area;
  double wider = CLAMP (1 + (scene->area.width - area.width) / paper.width, 1, MAX_WIDENING);
  double taller = CLAMP (1 + (scene->area.height - area.height) / paper.height, 1, MAX_HEIGHTENING);

  if (overflow == PD_OVERFLOW_RESHAPE && (wider > 1 || taller > 1))
    try_size (self, *scene, paper.width * wider, paper.height * taller);
}

/* A list gives its later sheets the room of the heading. The sheets of a grid must line up. */
static PdPageText
get_text (const PdSheets *self, guint index)
{
  PdPageText text = self->text;

  text.sheet = index;
  text.n_sheets = self->scrolls->len;
  text.is_brief = index > 0 && self->first->across.total == 1;
  return text;
}

static PdFigure *
build_scrolled (const PdSheets *self, guint index, Scroll scroll)
{
  PdScene scene = *(const PdScene *) self->first->source;
  PdPageText text = get_text (self, index);

  scene.state.scroll_x = scroll.x;
  scene.state.scroll_y = scroll.y;
  if (text.is_brief)
    scene.area = pd_page_text_find_area (&text, &scene, self->first);
  return pd_scene_build (&scene);
}

static gint64
estimate_sheets (PdVisibleRange range)
{
  return (range.total + range.shown - 1) / range.shown;
}

/* Lists the sheets, down and then across. Returns: FALSE if they are too many, or if cancelled */
static gboolean
run_on (PdSheets *self, PdScene scene, PdPaper paper, GCancellable *cancellable)
{
  Scroll scroll = { 0, 0 };

  scene.runs_on = TRUE;
  scene.state.scroll_x = scene.state.scroll_y = 0;
  try_size (self, scene, paper.width, paper.height);

  /* Later sheets may hold more than the first, so the estimate only rules out the hopeless. */
  gint64 n_across = estimate_sheets (self->first->across);

  if (n_across > MAX_SHEETS_ACROSS ||
      n_across * estimate_sheets (self->first->down) / 2 > MAX_SHEETS)
    return FALSE;

  while (scroll.x < self->first->across.total) {
    if (self->scrolls->len == MAX_SHEETS || g_cancellable_is_cancelled (cancellable)) {
      g_array_set_size (self->scrolls, 0);
      return FALSE;
    }

    g_autoptr (PdFigure) view = build_scrolled (self, self->scrolls->len, scroll);

    g_array_append_val (self->scrolls, scroll);
    scroll.y = view->down.first + view->down.shown;
    if (scroll.y == view->down.total)
      scroll = (Scroll){ view->across.first + view->across.shown, 0 };
  }

  return TRUE;
}

/* Tries the largest text first. */
static void
fit (PdSheets *self, const PdScene *scene, PdPaper paper, PdOverflow overflow,
     GCancellable *cancellable)
{
  double factor = paper.is_slide ? SLIDE_ENLARGEMENT : 1;
  PdPaper of_document = { paper.width / factor, paper.height / factor, paper.is_slide };

  self->text.scale = SMALL_TEXT_SCALE;
  if (scene->prepared->view->is_document && overflow == PD_OVERFLOW_RUN_ON &&
      run_on (self, *scene, of_document, cancellable))
    return;
  if (try_enlarged (self, scene, paper))
    return;

  self->text.scale = paper.is_slide ? 1 : SMALL_TEXT_SCALE;
  if (try_shapes (self, *scene, paper.width, paper.height) ||
      try_whole (self, scene, paper, overflow))
    return;

  if (overflow != PD_OVERFLOW_RUN_ON || !run_on (self, *scene, paper, cancellable))
    cut (self, scene, paper, overflow);
}

/* A slide centres a small figure. On paper it follows the heading, and its explanation follows it.
 */
static void
close_gaps (PdSheets *self)
{
  PdScene scene = *(const PdScene *) self->first->source;

  if (self->text.is_slide || self->first->partial_note != NULL || self->first->spare_height < 1)
    return;

  scene.area.height -= floor (self->first->spare_height);
  pd_figure_unref (self->first);
  self->first = pd_scene_build (&scene);
}

PdSheets *
pd_page_lay_out (const PdPage *self, PdPaper paper, PdOverflow overflow, const PdWork *work,
                 GError **error)
{
  g_autoptr (PdPrepared) prepared = pd_page_prepare (self, work, error);

  if (prepared == NULL)
    return NULL;

  PdScene scene = { self->answer, prepared, self->state, .area = self->window_area,
                    .is_export = TRUE };
  g_autoptr (PdSheets) sheets = g_new0 (PdSheets, 1);

  sheets->scrolls = g_array_new (FALSE, FALSE, sizeof (Scroll));
  sheets->text.title = sheets->title = g_strdup (self->title);
  sheets->text.note = sheets->note = g_strdup (self->note);
  scene.title = sheets->title;
  sheets->text.is_slide = paper.is_slide;
  if (overflow == PD_OVERFLOW_RUN_ON && !pd_page_may_run_on (self))
    overflow = PD_OVERFLOW_CUT;

  fit (sheets, &scene, paper, overflow, work->cancellable);
  close_gaps (sheets);
  if (g_cancellable_set_error_if_cancelled (work->cancellable, error))
    return NULL;
  return g_steal_pointer (&sheets);
}

void
pd_sheets_free (PdSheets *self)
{
  pd_figure_unref (self->first);
  g_array_unref (self->scrolls);
  g_free (self->title);
  g_free (self->note);
  g_free (self);
}

guint
pd_sheets_count (const PdSheets *self)
{
  return MAX (self->scrolls->len, 1);
}

static void
tabulate (const PdFigure *sheet, PdDataTable *table)
{
  const PdFigure *view = sheet->source;

  view->class->tabulate (view, table);
}

PdFigure *
pd_sheets_build (const PdSheets *self, guint index)
{
  static const PdFigureClass class = { .tabulate = tabulate };
  PdFigure *view = index == 0
                       ? pd_figure_ref (self->first)
                       : build_scrolled (self, index, g_array_index (self->scrolls, Scroll, index));
  PdFigure *sheet = pd_figure_new (&class, view->width, view->height);
  PdPageText text = get_text (self, index);

  sheet->source = view;
  sheet->free_source = (GDestroyNotify) pd_figure_unref;
  if (self->scrolls->len == 0)
    sheet->partial_note = g_strdup (view->partial_note);
  pd_figure_share_panels (sheet, view->panels);
  pd_page_text_add (&text, sheet, view);
  return sheet;
}

PdFigure *
pd_page_build (const PdPage *self, double width, double height, const PdWork *work, GError **error)
{
  g_autoptr (PdSheets) sheets =
      pd_page_lay_out (self, (PdPaper){ width, height, TRUE }, PD_OVERFLOW_RESHAPE, work, error);

  return sheets != NULL ? pd_sheets_build (sheets, 0) : NULL;
}
