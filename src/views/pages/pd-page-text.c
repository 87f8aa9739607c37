#include "pd-page-text.h"

#include "layers/pd-annotations.h"
#include "pd-numbers.h"
#include "pd-strings.h"
#include "pd-views.h"

#include <glib/gi18n.h>
#include <math.h>

#define PAPER_MARGIN 48
#define SLIDE_MARGIN 40
#define TOP_MARGIN 28
#define BOTTOM_MARGIN 18
#define GAP 14
#define HEADING_GAP 21
#define LINE_SPACING 1.36
#define NUMBER_WIDTH 130
#define MIN_AREA_HEIGHT 120

/* More than a paragraph can show. */
#define MAX_CHARACTERS 4000

/* Room is kept for the explanation whatever it says, so that the view stays in place from one step
 * to the next. A narrow sheet keeps a line more. */
#define EXPLANATION_HEIGHT 41
#define NARROW 900
#define EXTRA_LINE 19

/* Lays paragraphs out from the top down. Without a panel, it only measures them. */
typedef struct {
  PdPanel *panel;
  double x;
  double y;
  double width;
} Flow;

static void
add_line (Flow *flow, PdTextStyle style, PdPaint paint, const char *line, gsize offset)
{
  double height = round (LINE_SPACING * style.size);
  gsize end = offset + strlen (line);

  style.align = PD_ALIGN_LEFT;
  style.max_width = flow->width;
  style.emphasis_start = CLAMP (style.emphasis_start, offset, end) - offset;
  style.emphasis_end = CLAMP (style.emphasis_end, offset, end) - offset;
  if (flow->panel != NULL && *line != '\0')
    pd_panel_add_label (flow->panel, flow->x, flow->y + height / 2, style, paint, line);
  flow->y += height;
}

/* What does not fit in @max_lines ends in "…". */
static void
add_text (Flow *flow, PdTextStyle style, PdPaint paint, guint max_lines, const char *text)
{
  if (text == NULL || *text == '\0')
    return;

  g_autofree char *start = pd_string_shorten (text, MAX_CHARACTERS);
  g_auto (GStrv) lines = pd_text_wrap (start, style.size, flow->width);
  const char *rest = start;

  for (guint i = 0; lines[i] != NULL && i < max_lines; i++) {
    gboolean is_cut = i + 1 == max_lines && lines[i + 1] != NULL;
    g_autofree char *line = g_strconcat (lines[i], is_cut ? " …" : "", NULL);

    rest = strstr (rest, lines[i]);
    add_line (flow, style, paint, line, rest - start);
    rest += strlen (lines[i]);
  }
}

static gboolean
has_title (const PdPageText *self)
{
  return self->title != NULL && *self->title != '\0';
}

/* A figure's own title replaces the answer, which it must not give away. */
static void
add_heading (const PdPageText *self, Flow *flow, const PdSummary *summary, const PdFigure *view)
{
  const char *own = view != NULL ? view->title : NULL;
  const char *headline = own != NULL ? own : summary->headline;
  const char *first = has_title (self) ? self->title : headline;

  if (self->is_brief) {
    add_text (flow, (PdTextStyle){ 18 * self->scale, TRUE }, PD_PAINT (FOREGROUND), 1, first);
  } else {
    add_text (flow, (PdTextStyle){ 28 * self->scale, TRUE }, PD_PAINT (FOREGROUND), 3, first);
    flow->y += 4 * self->scale;
    if (has_title (self))
      add_text (flow, (PdTextStyle){ 19 * self->scale }, PD_PAINT (FOREGROUND), 3, headline);
    if (own == NULL)
      add_text (flow, (PdTextStyle){ 15 * self->scale }, PD_PAINT (DIM), 4, summary->detail);
  }

  flow->y += HEADING_GAP * self->scale;
}

/* A sheet explains the current step or selection, since a teacher may have chosen it. */
static PdHighlight *
explain (const PdFigure *view)
{
  const PdScene *scene = view->source;
  gint64 item = scene->state.selection != PD_UNSET ? scene->state.selection : view->step_item;
  PdHighlight *highlight = pd_figure_explain_range (view, scene->state.anchor, item);

  return highlight != NULL ? highlight : pd_figure_explain (view, item);
}

static void
add_explanation (Flow *flow, const PdFigure *view, const PdHighlight *highlight)
{
  const PdHighlight *words = &(PdHighlight){ .lead = view->lead, .explanation = view->explanation };

  if (highlight != NULL && highlight->lead != NULL)
    words = highlight;

  add_text (flow,
            (PdTextStyle){ 16, .emphasis_start = words->emphasis_start,
                           .emphasis_end = words->emphasis_end },
            PD_PAINT (FOREGROUND), 3, words->lead);
  add_text (flow, (PdTextStyle){ 14 }, PD_PAINT (DIM), 3, words->explanation);
}

/* The note may take a third of the sheet. */
static void
add_note (const PdPageText *self, Flow *flow, const PdScene *scene)
{
  PdTextStyle style = { 17 * self->scale };

  if (self->note == NULL || *self->note == '\0' || self->is_brief)
    return;

  flow->y += GAP * self->scale;
  add_text (flow, style, PD_PAINT (FOREGROUND),
            (guint) (scene->height / 3 / (LINE_SPACING * style.size)), self->note);
}

/* Returns: (nullable): "Page 2 of 7" or "Step 12 of 60" */
static char *
dup_number (const PdPageText *self, const PdFigure *view)
{
  if (self->n_sheets > 1)
    return g_strdup_printf (_ ("Page %u of %u"), self->sheet + 1, self->n_sheets);
  if (view->n_steps == 0 || ((const PdScene *) view->source)->state.step == PD_UNSET)
    return NULL;

  g_autofree char *step = pd_format_integer (view->step);
  g_autofree char *n_steps = pd_format_integer (view->n_steps);

  return g_strdup_printf (_ ("Step %s of %s"), step, n_steps);
}

/* They take at least a line, which they share with the page number. */
static void
add_inputs (const PdPageText *self, Flow *flow, const PdScene *scene, const PdFigure *view,
            const PdSummary *summary)
{
  PdTextStyle style = { 13 * self->scale };
  g_autofree char *inputs = scene->prepared->view->is_document ? NULL : g_strdup (summary->inputs);

  if (view != NULL && view->partial_note != NULL && !scene->runs_on)
    pd_summary_add (&inputs, g_strdup (view->partial_note));

  flow->y += GAP * self->scale;
  if (scene->runs_on || scene->state.step != PD_UNSET)
    flow->width -= NUMBER_WIDTH * self->scale;
  add_text (flow, style, PD_PAINT (DIM), self->is_brief ? 1 : 4, inputs != NULL ? inputs : " ");
}

/* The margins of paper are wider than a slide's, as printers do not reach its edges. */
static Flow
start_flow (const PdPageText *self, const PdScene *scene, PdPanel *panel)
{
  double margin = self->is_slide ? SLIDE_MARGIN * self->scale : PAPER_MARGIN;

  return (Flow){ panel, margin, self->is_slide ? TOP_MARGIN * self->scale : margin,
                 scene->width - 2 * margin };
}

static double
find_bottom (const PdPageText *self, const PdScene *scene)
{
  return scene->height - (self->is_slide ? BOTTOM_MARGIN * self->scale : 0.75 * PAPER_MARGIN);
}

static double
measure_inputs (const PdPageText *self, const PdScene *scene, const PdFigure *view,
                const PdSummary *summary)
{
  Flow flow = start_flow (self, scene, NULL);

  flow.y = 0;
  add_inputs (self, &flow, scene, view, summary);
  return flow.y;
}

static double
measure_explanation (const PdPageText *self, const PdScene *scene, const PdFigure *view)
{
  Flow flow = start_flow (self, scene, NULL);

  flow.y = 0;
  if (view != NULL) {
    g_autoptr (PdHighlight) highlight = explain (view);

    add_explanation (&flow, view, highlight);
  }

  return GAP + MAX (flow.y, EXPLANATION_HEIGHT + (flow.width < NARROW ? EXTRA_LINE : 0));
}

PdRect
pd_page_text_find_area (const PdPageText *self, const PdScene *scene, const PdFigure *view)
{
  g_auto (PdSummary) summary = pd_views_summarise_scene (scene);
  Flow of_answer = start_flow (self, scene, NULL);
  Flow of_view = of_answer;

  if (!scene->prepared->view->is_document) {
    add_heading (self, &of_answer, &summary, NULL);
    add_heading (self, &of_view, &summary, view);
  }

  double top = round (MAX (of_answer.y, of_view.y));
  Flow of_note = { .width = of_view.width };

  add_note (self, &of_note, scene);

  double bottom =
      find_bottom (self, scene) - measure_inputs (self, scene, view, &summary) - of_note.y;

  if (scene->prepared->view->has_explanation)
    bottom -= measure_explanation (self, scene, view);
  return (PdRect){ of_view.x, top, of_view.width, MAX (floor (bottom - top), MIN_AREA_HEIGHT) };
}

void
pd_page_text_add (const PdPageText *self, PdFigure *sheet, const PdFigure *view)
{
  const PdScene *scene = view->source;
  g_auto (PdSummary) summary = pd_views_summarise_scene (scene);
  g_autofree char *number = dup_number (self, view);
  PdPanel *panel = pd_figure_add_panel (sheet, (PdRect){ 0, 0, sheet->width, sheet->height });
  Flow flow = start_flow (self, scene, panel);
  double bottom = find_bottom (self, scene);

  if (!scene->prepared->view->is_document)
    add_heading (self, &flow, &summary, view);
  flow.y = scene->area.y + scene->area.height;
  if (scene->prepared->view->has_explanation) {
    g_autoptr (PdHighlight) highlight = explain (view);

    flow.y += GAP;
    add_explanation (&flow, view, highlight);
    if (highlight != NULL)
      pd_figure_share_panels (sheet, highlight->panels);
  }

  add_note (self, &flow, scene);
  if (number != NULL)
    pd_panel_add_label (
        panel, flow.x + flow.width, bottom - 9 * self->scale,
        (PdTextStyle){ 13 * self->scale, FALSE, PD_ALIGN_RIGHT, NUMBER_WIDTH * self->scale },
        PD_PAINT (DIM), number);

  flow.y = bottom - measure_inputs (self, scene, view, &summary);
  add_inputs (self, &flow, scene, view, &summary);

  sheet->title = g_strdup (has_title (self)      ? self->title
                           : view->title != NULL ? view->title
                                                 : summary.headline);
  if (number != NULL)
    pd_summary_add (&sheet->title, g_steal_pointer (&number));
}
