/* One Row's playback, directions and words. pd-row-figure.h has the drawing. */

#include "mines/learn/pd-method-text.h"
#include "mines/pd-mines-views.h"
#include "pd-decimal.h"
#include "pd-numbers.h"
#include "pd-row-figure.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_CSV_CELLS 1000000
#define MIN_HEADING_WIDTH 480

/* The headline gives the end of a row that is filled the wrong way, if that is this quick. */
#define MAX_CELLS_FOR_HEADLINE 1000000

/* Directions */

/* Returns: (nullable): the answer's recurrence, if filling it the wrong way solves a problem too */
static const PdRecurrence *
get_reversible (const PdAnswer *answer)
{
  const PdRecurrence *it = ((const PdMinesResult *) answer->result)->recurrence;

  return it == NULL || it->has_groups || it->has_bounded || (it->has_single && it->has_unbounded) ||
                 it->dimensions[0].relation == PD_LIMIT_AT_LEAST ||
                 it->dimensions[1].relation == PD_LIMIT_AT_LEAST
             ? NULL
             : it;
}

static gboolean
takes_each_once (const PdAnswer *answer, const PdViewState *state)
{
  return get_reversible (answer) != NULL && !get_reversible (answer)->has_unbounded;
}

static gboolean
takes_any_number (const PdAnswer *answer, const PdViewState *state)
{
  return get_reversible (answer) != NULL && get_reversible (answer)->has_unbounded;
}

static const PdViewOption forwards_option = { "left-to-right", .control = PD_CONTROL_TOGGLE,
                                              .title = N_ ("Left to Right"),
                                              .applies = takes_each_once, .affects_prepare = TRUE };

static const PdViewOption backwards_option = { "right-to-left", .control = PD_CONTROL_TOGGLE,
                                               .title = N_ ("Right to Left"),
                                               .applies = takes_any_number,
                                               .affects_prepare = TRUE };

static gboolean
is_wrong_way (const PdAnswer *answer, const PdViewState *state)
{
  return (takes_each_once (answer, state) && pd_view_option_get (&forwards_option, state)) ||
         (takes_any_number (answer, state) && pd_view_option_get (&backwards_option, state));
}

PdRecurrence *
pd_row_view_dup_recurrence (const PdAnswer *answer, const PdViewState *state, GError **error)
{
  if (!is_wrong_way (answer, state))
    return pd_lesson_dup_recurrence (answer, state, error);
  return pd_recurrence_new_with_copies (get_reversible (answer),
                                        takes_each_once (answer, state) ? PD_ANY_COPIES : 1, error);
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  g_autoptr (PdRecurrence) recurrence = pd_row_view_dup_recurrence (answer, state, error);

  return recurrence != NULL ? pd_lesson_new (recurrence, work, error) : NULL;
}

/* The wrong way does not find the answer's plan, so the headline and the ticks must not show it. */
static void
summarise (const PdAnswer *answer, const PdViewState *state, PdSummary *summary)
{
  pd_answer_summarise (answer, summary);
  if (!is_wrong_way (answer, state))
    return;

  const PdRecurrence *recurrence = get_reversible (answer);
  gboolean is_quick =
      (recurrence->n_rows + 1) * pd_recurrence_count_columns (recurrence) <= MAX_CELLS_FOR_HEADLINE;
  g_autoptr (PdLesson) lesson = is_quick ? prepare (answer, state, &(PdWork){ 0 }, NULL) : NULL;
  g_auto (PdTableWords) words = pd_table_words_make (answer, recurrence);
  const char *effect = recurrence->has_unbounded ? _ ("From right to left, nothing can repeat")
                                                 : _ ("From left to right, things may repeat");

  g_free (summary->headline);
  g_free (summary->detail);
  summary->headline = lesson != NULL
                          ? g_strdup_printf (_ ("%s: %s"), effect,
                                             pd_table_words_amount (&words, lesson->tiles->last))
                          : g_strdup (effect);
  summary->detail = g_strdup (_ ("That solves another problem, so nothing in the list is ticked"));
}

/* The figure */

static const PdRowShape *
get_shape (const PdRowFigure *row)
{
  return row->lesson->recurrence->n_dimensions > 1 ? &pd_row_sheet : &pd_row_lines;
}

static void
row_clear (gpointer data)
{
  g_free (((PdRowFigure *) data)->cells);
}

/* The winners are drawn last. */
static void
add_arrows (const PdFigure *figure, PdPanel *panel, const PdCellWorking *working)
{
  const PdRowFigure *row = figure->data;
  PdCombine combine = row->lesson->recurrence->combine;

  for (int wins = FALSE; wins <= TRUE; wins++) {
    for (guint i = 0; i < working->n_kept; i++) {
      PdCellIndex source = working->kept[i].candidate.source;

      if ((source.w != working->cell.w || source.v != working->cell.v) &&
          wins == (working->value != working->above && pd_cell_working_wins (working, combine, i)))
        get_shape (row)->add_arrow (figure, panel, source, working->cell,
                                    wins ? PD_PAINT (ACCENT) : PD_PAINT (DIM));
    }
  }
}

static void
explain (const PdFigure *figure, gint64 column, PdHighlight *highlight)
{
  const PdRowFigure *row = figure->data;
  g_auto (PdTableWords) words = pd_lesson_make_words (row->scene);
  PdCellIndex cell = pd_recurrence_get_cell (words.recurrence, row->row, column);
  const PdCellWorking *working = &row->cells[(cell.v - figure->down.first) * figure->across.shown +
                                             cell.w - figure->across.first];
  PdPanel *panel = pd_highlight_add_panel (highlight, row->panel);
  PdRect box = get_shape (row)->get_box (figure, cell);

  highlight->anchor = pd_panel_rect (panel, box);
  pd_shapes_add_outline (pd_shapes_new (panel, 3), box, 1.5, PD_PAINT (ACCENT));
  if (row->row > 0 && !pd_row_is_new (row, cell)) {
    highlight->lead = g_strdup_printf ("%s = %s", pd_formula_name_cell (&words, cell, TRUE),
                                       pd_table_words_value (&words, working->above));
    highlight->explanation = g_strdup_printf (_ ("This cell is still old: it knows nothing of %s."),
                                              pd_table_words_row (&words, row->row));
    return;
  }

  pd_formula_explain (highlight, &words, working, TRUE);
  add_arrows (figure, panel, working);
}

/* Up and Down go to the line above and below. */
static gint64
move (const PdFigure *figure, gint64 column, int dx, int dy)
{
  const PdRowFigure *row = figure->data;
  gint64 width = figure->across.total;
  gint64 w = column % width;
  gint64 v = CLAMP (column / width + dy, 0, figure->down.total - 1);
  gint64 wrapped = w + dy * row->per_line;

  if (ABS (dx) == G_MAXINT16)
    return v * width + (dx < 0 ? 0 : width - 1);
  return v * width + CLAMP ((wrapped >= 0 && wrapped < width ? wrapped : w) + dx, 0, width - 1);
}

static void
get_visible_part (const PdFigure *figure, PdCellIndex *first, PdCellIndex *last)
{
  gsize row = ((const PdRowFigure *) figure->data)->row;

  *first = (PdCellIndex){ row, figure->across.first, figure->down.first };
  *last =
      (PdCellIndex){ row, first->w + figure->across.shown - 1, first->v + figure->down.shown - 1 };
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const PdRowFigure *row = figure->data;
  g_auto (PdTableWords) words = pd_lesson_make_words (row->scene);
  PdCellIndex first = { 0 };
  PdCellIndex last = pd_recurrence_get_last_cell (words.recurrence);

  if (row->lesson->tiles->n_columns > MAX_CSV_CELLS) {
    get_visible_part (figure, &first, &last);
    table->omitted = g_strdup (figure->partial_note);
  }

  first.row = MAX (row->row, 1) - 1;
  last.row = row->row;

  g_autofree gint64 *values = pd_tiles_read (row->lesson->tiles, first, last);
  gint64 n_cells = (last.w - first.w + 1) * (last.v - first.v + 1);
  const gint64 *old = values;

  for (guint d = 0; d < words.recurrence->n_dimensions; d++)
    pd_data_table_add_text (table, pd_table_words_need_title (&words, d));
  pd_data_table_add_header (table, pd_table_words_value_title (&words), _ ("New"), NULL);

  for (PdCellIndex cell = first; cell.v <= last.v; cell.v++) {
    for (cell.w = first.w; cell.w <= last.w; cell.w++, old++) {
      gboolean is_new = pd_row_is_new (row, cell);

      pd_lesson_tabulate_cell (table, &words, cell);
      pd_lesson_tabulate_value (table, &words, old[is_new ? n_cells : 0]);
      pd_data_table_add_integer (table, is_new);
    }
  }
}

static void
add_heading (PdFigure *figure, PdRect area, PdRect frame, PdTableWords *words)
{
  const PdRowFigure *row = figure->data;
  double width = MAX (frame.width, MIN (area.width - 40, MIN_HEADING_WIDTH));
  PdRect box = { frame.x - (width - frame.width) / 2, frame.y - PD_ROW_ABOVE, width,
                 PD_ROW_HEADING };

  if (row->row == 0)
    return;

  /* Translators: "i = 3 of 5: Creek Bed (200 gold · 3 workers)" */
  pd_panel_take_label (
      pd_figure_add_panel (figure, box), box.x, box.y + box.height / 2,
      (PdTextStyle){ 14, TRUE, PD_ALIGN_LEFT, box.width }, PD_PAINT (FOREGROUND),
      g_strdup_printf (_ ("i = %s of %s: %s (%s)"), pd_wording_count (&words->wording, row->row),
                       pd_wording_count (&words->wording, words->recurrence->n_rows),
                       pd_table_words_row (words, row->row),
                       pd_table_words_row_detail (words, row->row)));
}

static void
add_code (PdFigure *figure, PdRect area, PdTableWords *words)
{
  const PdRowFigure *row = figure->data;
  gboolean is_on_cell = figure->step_item != PD_NO_ITEM;
  PdPseudocode code = pd_method_text_write_row (
      words, pd_recurrence_get_cell (words->recurrence, row->row, MAX (figure->step_item, 0)),
      row->is_forwards);

  if (!is_on_cell)
    code.current = row->scene->state.step == 0 ? 0 : -1;
  pd_pseudocode_add (figure, area, &code);
}

/* Sets @answer to what the right direction ends on, which leaves out the musts. */
static gboolean
ends_on_the_answer (const PdRowFigure *row, PdTableWords *words, const char **answer)
{
  const PdMinesResult *result = words->result;

  if (result->conflict != NULL) {
    gint64 none = pd_combine_start (words->recurrence->combine);

    *answer = pd_table_words_value (words, none);
    return row->lesson->tiles->last == none;
  }

  const char *musts =
      pd_wording_keep (&words->wording, pd_decimal_format (words->recurrence->musts_gold,
                                                           words->recurrence->places));
  g_autofree char *digits =
      result->ways != NULL ? g_strdup (result->ways) : pd_decimal_subtract (result->gold, musts);

  *answer = pd_wording_keep (&words->wording, pd_format_decimal (digits));
  return g_str_equal (digits, pd_table_words_value (words, row->lesson->tiles->last));
}

static char *
write_lead (const PdRowFigure *row, PdTableWords *words)
{
  gint64 last = row->lesson->tiles->last;
  const char *end =
      (last == PD_UNREACHABLE ? pd_table_words_value : pd_table_words_amount) (words, last);
  const char *answer;

  if (!is_wrong_way (row->scene->answer, &row->scene->state))
    return g_strdup_printf (words->recurrence->n_dimensions == 1
                                ? _ ("One row does the table’s work, and ends on the same %s")
                                : _ ("One sheet does the table’s work, and ends on the same %s"),
                            end);
  if (ends_on_the_answer (row, words, &answer))
    return g_strdup_printf (_ ("The wrong direction happens to give the same %s here"), end);
  return g_strdup_printf (_ ("The wrong direction gives %s, not %s"), end, answer);
}

static void
describe (PdFigure *figure, PdTableWords *words)
{
  const PdRowFigure *row = figure->data;
  PdCellIndex first, last;

  figure->lead = write_lead (row, words);
  figure->explanation = pd_formula_dup_musts_note (
      words,
      row->is_forwards
          ? _ ("From left to right, a cell builds on new cells, so a thing can be used again.")
      : words->recurrence->has_bounded || words->recurrence->has_groups
          ? _ ("From right to left, a cell builds only on old cells, so each row chooses just once.")
          : _ ("From right to left, a cell builds only on old cells, so nothing is used twice."));
  pd_formula_set_title (figure, words);

  if (figure->across.shown == figure->across.total && figure->down.shown == figure->down.total)
    return;

  get_visible_part (figure, &first, &last);

  g_autofree char *w = pd_format_decimal (pd_table_words_position (words, 0, first.w));

  figure->partial_note = g_strdup_printf (
      _ ("Showing only %s to %s"),
      words->recurrence->n_dimensions == 1 ? w : pd_table_words_rest (words, first),
      pd_table_words_rest (words, last));
}

/* Before the first step, the direction is that of row 1. */
static gboolean
goes_forwards (const PdScene *scene, const PdRecurrence *recurrence, gsize i)
{
  if (is_wrong_way (scene->answer, &scene->state))
    return takes_each_once (scene->answer, &scene->state);
  return recurrence->n_rows > 0 &&
         pd_recurrence_get_row_item (recurrence, MAX (i, 1)).copies == PD_ANY_COPIES;
}

/* Returns: the column to keep visible */
static gint64
take_steps (PdFigure *figure)
{
  PdRowFigure *row = figure->data;
  gint64 n_columns = (gint64) row->lesson->tiles->n_columns;
  gint64 step = row->scene->state.step;

  figure->n_step_rows = (gint64) row->lesson->recurrence->n_rows;
  figure->steps_per_row = n_columns;
  figure->n_steps = figure->n_step_rows * n_columns;
  figure->step = step >= 0 ? MIN (step, figure->n_steps) : figure->n_steps;
  row->row = (figure->step + n_columns - 1) / n_columns;
  row->is_forwards = goes_forwards (row->scene, row->lesson->recurrence, row->row);
  row->n_passed = figure->step > 0 ? (figure->step - 1) % n_columns + 1 : 0;
  if (step > 0 && figure->step > 0)
    figure->step_item = pd_row_get_order (row, row->n_passed - 1);

  return step < 0 ? n_columns - 1 : pd_row_get_order (row, MAX (row->n_passed - 1, 0));
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  g_auto (PdTableWords) words = pd_lesson_make_words (scene);
  PdRowFigure *row = figure->data;
  PdRect area = scene->area;
  PdRect code = pd_pseudocode_reserve (&area, pd_method_text_count_lines (words.recurrence));
  PdCellIndex first, last;

  *row = (PdRowFigure){ scene, scene->prepared->data };

  PdCellIndex follow = pd_recurrence_get_cell (words.recurrence, 0, take_steps (figure));
  PdRect frame = get_shape (row)->lay_out (figure, area, follow);

  figure->start_item = pd_visible_range_clamp (figure->down, follow.v) * figure->across.total +
                       pd_visible_range_clamp (figure->across, follow.w);
  get_visible_part (figure, &first, &last);
  row->cells = pd_tiles_read_workings (row->lesson->tiles, first, last);
  add_heading (figure, area, frame, &words);
  get_shape (row)->add (figure, frame, &words);
  code.y -= floor (figure->spare_height / 2);
  add_code (figure, code, &words);
  describe (figure, &words);
}

const PdView pd_row_view = {
  .id = "one-row",
  .title = N_ ("One Row"),
  .applies = pd_mines_views_can_teach,
  .shows_tab = pd_mines_views_are_teaching,
  .options = (const PdViewOption *const[]){ &pd_bundles_option, &forwards_option, &backwards_option,
                                            NULL },
  .has_explanation = TRUE,
  .has_playback = TRUE,
  .summarise = summarise,
  .hides_answer = is_wrong_way,
  .check = pd_lesson_check,
  .prepare = prepare,
  .free_prepared = (GDestroyNotify) pd_lesson_free,
  .build = build,
  .figure.explain = explain,
  .figure.move = move,
  .figure.tabulate = tabulate,
  .figure.data_size = sizeof (PdRowFigure),
  .figure.clear_data = row_clear,
};
