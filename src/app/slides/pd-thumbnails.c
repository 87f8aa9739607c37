#include "pd-thumbnails.h"

#include "jobs/pd-runner.h"
#include "pages/pd-page.h"
#include "pane/pd-chart-drawing.h"
#include "pd-slide-solver.h"

/* In pixels, as in slide-card.ui. */
#define WIDTH 160

/* How many thumbnails are kept on each side of those in view. */
#define KEPT_NEARBY 60

/* What one job leaves for the next, which often has the same problem and view. Jobs never overlap,
 * and the main thread does not look inside. */
typedef struct {
  PdSlideSolver solver;
  PdPrepared *prepared;
} Cache;

typedef struct {
  Cache *cache;
  PdSlide *slide;
  int scale;
} Request;

struct _PdThumbnails {
  void (*ready) (gpointer owner);
  gpointer owner;
  PdRunner *runner;
  Cache *cache;
  GHashTable *drawn;      /* From PdSlide to PdThumbnail. */
  const PdSlide *drawing; /* Or NULL. */
  int scale;
};

static void
cache_clear (gpointer data)
{
  Cache *cache = data;

  pd_slide_solver_clear (&cache->solver);
  g_clear_pointer (&cache->prepared, pd_prepared_unref);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_rc_box_release_full (request->cache, cache_clear);
  pd_slide_unref (request->slide);
  g_free (request);
}

static void
thumbnail_free (gpointer data)
{
  PdThumbnail *thumbnail = data;

  g_clear_object (&thumbnail->texture);
  g_free (thumbnail->description);
  g_free (thumbnail);
}

static gpointer
draw_worker (gpointer data, const PdWork *work, GError **error)
{
  const Request *request = data;
  PdSlide *slide = request->slide;
  Cache *cache = request->cache;
  g_autoptr (PdPrepared) earlier = g_steal_pointer (&cache->prepared);
  PdPage page = { pd_slide_solver_solve (&cache->solver, slide, work, error), slide->state,
                  slide->title, slide->note, earlier };

  if (page.answer == NULL)
    return NULL;

  page.prepared = cache->prepared = pd_page_prepare (&page, work, error);
  if (page.prepared == NULL)
    return NULL;

  g_autoptr (PdSheets) sheets = pd_page_lay_out (
      &page, pd_paper_make (PD_PAPER_SLIDE, PD_LANDSCAPE), PD_OVERFLOW_CUT, work, error);

  if (sheets == NULL)
    return NULL;

  g_autoptr (PdFigure) figure = pd_sheets_build (sheets, 0);
  PdThumbnail thumbnail = { pd_chart_draw_texture (figure, &pd_theme_for_export,
                                                   request->scale * WIDTH / figure->width),
                            g_strdup (figure->title) };

  return g_memdup2 (&thumbnail, sizeof thumbnail);
}

static void
on_drawn (gpointer owner, gpointer request, gpointer result, const GError *error)
{
  PdThumbnails *self = owner;
  PdThumbnail *kept = g_new0 (PdThumbnail, 1);
  const PdThumbnail *thumbnail = result;

  if (thumbnail != NULL)
    kept->texture = g_object_ref (thumbnail->texture);
  kept->description = g_strdup (thumbnail != NULL ? thumbnail->description : error->message);

  self->drawing = NULL;
  g_hash_table_insert (self->drawn, pd_slide_ref (((Request *) request)->slide), kept);
  self->ready (self->owner);
}

static const PdRunnerClass runner_class = {
  .mode = PD_RUNNER_SUPERSEDE,
  .run = draw_worker,
  .free_request = request_free,
  .free_result = thumbnail_free,
  .done = on_drawn,
};

PdThumbnails *
pd_thumbnails_new (void (*ready) (gpointer owner), gpointer owner)
{
  PdThumbnails *self = g_new (PdThumbnails, 1);

  *self = (PdThumbnails){
    ready,
    owner,
    pd_runner_new (&runner_class, self),
    g_rc_box_new0 (Cache),
    g_hash_table_new_full (NULL, NULL, (GDestroyNotify) pd_slide_unref, thumbnail_free),
  };
  return self;
}

void
pd_thumbnails_free (PdThumbnails *self)
{
  pd_runner_close (self->runner);
  g_rc_box_release_full (self->cache, cache_clear);
  g_hash_table_unref (self->drawn);
  g_free (self);
}

static gboolean
is_far (gpointer slide, gpointer thumbnail, gpointer nearby)
{
  return !g_hash_table_contains (nearby, slide);
}

void
pd_thumbnails_request (PdThumbnails *self, GPtrArray *slides, guint start, guint end, int scale)
{
  g_autoptr (GHashTable) nearby = g_hash_table_new (NULL, NULL);
  PdSlide *next = NULL;

  if (scale != self->scale)
    g_hash_table_remove_all (self->drawn);
  self->scale = scale;

  for (guint i = start - MIN (start, KEPT_NEARBY); i < MIN (end + KEPT_NEARBY, slides->len); i++)
    g_hash_table_add (nearby, slides->pdata[i]);
  g_hash_table_foreach_remove (self->drawn, is_far, nearby);

  for (guint i = start; i < end; i++) {
    if (slides->pdata[i] == self->drawing)
      return;
    if (next == NULL && !g_hash_table_contains (self->drawn, slides->pdata[i]))
      next = slides->pdata[i];
  }

  self->drawing = next;
  pd_runner_abandon (self->runner);
  if (next != NULL) {
    Request request = { g_rc_box_acquire (self->cache), pd_slide_ref (next), scale };

    pd_runner_submit (self->runner, g_memdup2 (&request, sizeof request));
  }
}

const PdThumbnail *
pd_thumbnails_get (PdThumbnails *self, const PdSlide *slide)
{
  return g_hash_table_lookup (self->drawn, slide);
}
