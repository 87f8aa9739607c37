/* The Table view's playback and zoom. pd-table-figure.h has the drawing, and pd-practice.h the
 * questions. */

#include "mines/learn/pd-method-text.h"
#include "mines/pd-mines-views.h"
#include "pd-practice.h"
#include "pd-table-figure.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_ZOOM 6
#define ZOOM_FACTOR 4

/* A table of this size fits in the smallest window, and so needs no zoom. */
#define FEW_ROWS 7
#define FEW_COLUMNS 12

/* 0 shows numbers, and the last level the whole table. */
static const PdViewOption zoom_option = { "zoom", .control = PD_CONTROL_NONE, .most = MAX_ZOOM };

static gboolean
offers_bundles (const PdAnswer *answer, const PdViewState *state)
{
  return pd_bundles_option.applies (answer, state) && !pd_practice_is_on (answer, state);
}

static gboolean
keeps_bundles (const PdAnswer *answer, const PdViewState *state)
{
  return pd_bundles_option.applies (answer, state) && pd_practice_is_on (answer, state);
}

/* During Practise, Bundles keeps its value but gives its room to Ask, so that the controls stay on
 * one line. */
static const PdViewOption bundles_option = PD_BUNDLES_OPTION (offers_bundles);
static const PdViewOption kept_bundles_option = {
  "bundles",
  pd_no_or_yes,
  PD_CONTROL_NONE,
  .applies = keeps_bundles,
};

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  g_autoptr (PdRecurrence) recurrence = pd_lesson_dup_recurrence (answer, state, error);
  PdLesson *lesson = recurrence != NULL ? pd_lesson_new (recurrence, work, error) : NULL;

  if (lesson != NULL)
    pd_lesson_follow_plan (lesson, answer->result);
  return lesson;
}

static void
table_clear (gpointer data)
{
  PdTableFigure *table = data;

  for (guint i = 0; i < table->n_grids; i++)
    g_free (table->grids[i].cells);
  g_free (table->samples);
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  if (((const PdTableFigure *) figure->data)->samples != NULL)
    pd_table_map_explain (figure, item, highlight);
  else
    pd_table_numbers_explain (figure, item, highlight);
}

/* Left and Right cross from one sheet to the other, as if they were one grid. */
static gint64
move (const PdFigure *figure, gint64 item, int dx, int dy)
{
  const PdTableFigure *table = figure->data;
  gint64 n = figure->across.total;
  gint64 x = item % n;
  gint64 y = item / n + (ABS (dy) == 1 ? dy * (gint64) table->rows.stride : dy);

  if (pd_table_has_sheets (table))
    x = x / 2 + (x % 2 == 0 ? n / 2 : 0);

  /* Home and End pass the largest possible @dx. */
  x = CLAMP (x + (ABS (dx) == G_MAXINT16 ? dx * n : dx * (gint64) table->columns.stride), 0, n - 1);
  if (pd_table_has_sheets (table))
    x = x < n / 2 ? 2 * x + 1 : 2 * x - n;

  return CLAMP (y, 0, figure->down.total - 1) * n + x;
}

static PdAction
click (const PdFigure *figure, gint64 item)
{
  const PdTableFigure *table = figure->data;
  PdCellIndex cell = pd_table_get_cell (figure, item);
  gint64 n_before = pd_recurrence_get_offset (table->recurrence, cell) - figure->steps_per_row;

  if (figure->asks_for_item)
    return (PdAction){ PD_ACTION_APPLY, item };
  if (!pd_table_is_filled (figure, cell))
    return (PdAction){ PD_ACTION_STEP, n_before + (figure->question == NULL) };
  return (PdAction){ table->samples != NULL ? PD_ACTION_APPLY : PD_ACTION_SELECT, item };
}

static void
tabulate (const PdFigure *figure, PdDataTable *out)
{
  const PdScene *scene = ((const PdTableFigure *) figure->data)->scene;

  pd_table_tabulate (figure, pd_practice_is_asking (scene->answer, &scene->state), out);
}

/* Zoom */

static int
count_levels (const PdTableLayout *layout)
{
  double hidden = MAX ((double) layout->across.total / layout->across.shown,
                       (double) layout->down.total / layout->down.shown);

  return (int) MIN (ceil (log (hidden) / log (ZOOM_FACTOR)), MAX_ZOOM);
}

static int
get_level (const PdTableLayout *layout, const PdViewState *state)
{
  if (pd_view_option_get (&pd_practise_option, state) || layout->sheet_distance > 0)
    return 0;
  return MIN ((int) pd_view_option_get (&zoom_option, state), count_levels (layout));
}

/* Each direction has its own factor, so that both reach the whole table at the last level. */
static double
count_shown (const PdTableLayout *layout, PdVisibleRange numbers, int level)
{
  double power = level > 0 ? (double) level / count_levels (layout) : 0;

  return round (numbers.shown * pow ((double) numbers.total / numbers.shown, power));
}

/* Keeps @item where it is on the screen, or else the middle. */
static void
set_level (const PdFigure *figure, int level, gint64 item, PdViewState *state)
{
  const PdTableLayout *layout = &((const PdTableFigure *) figure->data)->layout;
  const PdVisibleRange now[] = { figure->across, figure->down };
  const PdVisibleRange numbers[] = { layout->across, layout->down };
  const gint64 places[] = { item % figure->across.total, item / figure->across.total };
  gint64 *scrolls[] = { &state->scroll_x, &state->scroll_y };

  for (int i = 0; i < 2; i++) {
    gint64 fixed = item >= 0 && pd_visible_range_shows (now[i], places[i])
                       ? places[i]
                       : now[i].first + now[i].shown / 2;
    double ratio = count_shown (layout, numbers[i], level) / now[i].shown;

    *scrolls[i] = MAX (fixed - (gint64) ((fixed - now[i].first + 0.5) * ratio), 0);
  }

  pd_view_option_set (&zoom_option, state, level);
}

static void
zoom (const PdFigure *figure, gint64 direction, PdEdit *edit)
{
  const PdTableLayout *layout = &((const PdTableFigure *) figure->data)->layout;
  int level = get_level (layout, &edit->state) - (int) direction;

  if (level >= 0 && level <= count_levels (layout) && figure->question == NULL &&
      !pd_table_has_sheets (figure->data))
    set_level (figure, level, edit->state.selection, &edit->state);
}

/* A click answers a question, or zooms from the map to the numbers. */
static void
apply (const PdFigure *figure, gint64 item, PdEdit *edit)
{
  if (figure->asks_for_item) {
    pd_practice_point_at (figure->source, pd_table_get_cell (figure, item), &edit->state);
    return;
  }

  edit->state.selection = item;
  set_level (figure, 0, item, &edit->state);
}

static gboolean
may_zoom (const PdAnswer *answer, const PdViewState *state)
{
  g_autoptr (PdRecurrence) recurrence = pd_lesson_dup_recurrence (answer, state, NULL);

  return recurrence != NULL && recurrence->n_dimensions == 1 &&
         (recurrence->n_rows > FEW_ROWS || recurrence->dimensions[0].last >= FEW_COLUMNS) &&
         !pd_practice_is_on (answer, state);
}

/* Playback */

static gboolean
may_turn_sheets (const PdAnswer *answer, const PdViewState *state)
{
  const PdRecurrence *recurrence = ((const PdMinesResult *) answer->result)->recurrence;

  return recurrence != NULL && recurrence->n_dimensions > 1 && !pd_practice_is_on (answer, state);
}

/* Goes to the step that completes the sheet before or after. */
static void
turn_sheet (const PdFigure *figure, gint64 direction, PdEdit *edit)
{
  gint64 sheet = (gint64) ((const PdTableFigure *) figure->data)->sheet + direction;

  if (sheet < 1 || sheet > figure->n_step_rows)
    return;

  pd_view_state_rewind (&edit->state);
  edit->state.step = sheet * figure->steps_per_row;
}

/* Returns: the cell that the step is about; if it @asks, that of the next step */
static PdCellIndex
take_steps (PdFigure *figure, gboolean asks)
{
  PdTableFigure *table = figure->data;
  const GArray *walk = table->lesson->walk;
  gint64 n_columns = (gint64) table->lesson->tiles->n_columns;
  gint64 n_rows = (gint64) table->recurrence->n_rows;
  gint64 n_cells = n_rows * n_columns;
  const PdViewState *state = &table->scene->state;
  gint64 step = asks ? pd_practice_get_step (table->recurrence, state) : state->step;

  figure->n_steps = n_cells + (walk != NULL ? walk->len : 0);
  figure->n_step_rows = n_rows;
  figure->steps_per_row = n_columns;
  figure->step = step >= 0 ? MIN (step, figure->n_steps) : figure->n_steps;
  table->n_filled = MIN (figure->step, n_cells);
  table->n_walked = figure->step - table->n_filled;

  if (step >= 0 && table->n_walked > 0)
    return pd_table_follow_walk (table, table->n_walked - !asks);

  gint64 offset = n_columns + table->n_filled - (asks && table->n_filled < n_cells ? 0 : 1);

  return pd_recurrence_get_cell (table->recurrence, offset / n_columns, offset % n_columns);
}

static void
add_code (PdFigure *figure, PdRect area, PdCellIndex cell, PdTableWords *words)
{
  const PdTableFigure *table = figure->data;
  PdPseudocode code =
      table->n_walked == 0
          ? pd_method_text_write_table (words, cell)
          : pd_method_text_write_walk (
                words, &g_array_index (table->lesson->walk, PdWalkStep, table->n_walked - 1));

  pd_pseudocode_add (figure, area, &code);
}

static const char *
describe_step (const PdTableFigure *table, PdTableWords *words)
{
  const PdRecurrence *recurrence = table->recurrence;

  if (table->lesson->taken != NULL && table->lesson->walk == NULL)
    return _ ("The last cell is better than the plan, whose search was cut short.");
  if (table->n_walked > 0 && table->samples != NULL)
    return pd_wording_keep (&words->wording,
                            pd_scene_dup_with_hint (table->scene,
                                                    _ ("The line leads back from the answer."),
                                                    _ ("Click anywhere to see the numbers.")));
  if (recurrence->combine == PD_COMBINE_SUM)
    return table->lesson->tiles->most == PD_TOO_MANY
               ? _ ("Some counts are too long for a cell. The answer above has no such limit.")
               : _ ("Each cell counts the ways to choose from rows 1 to i. The last cell is the answer.");
  if (table->lesson->tiles->last == PD_UNREACHABLE && table->scene->state.step < 0 &&
      !pd_practice_is_asking (table->scene->answer, &table->scene->state))
    return _ ("The last cell cannot be reached, so there is no plan to walk back.");
  if (recurrence->has_bundles)
    return _ ("Bundles of 1, 2, 4, … add up to any number of copies, so each is taken only once.");
  if (pd_table_has_sheets (table))
    return _ ("With two limits, each i has a whole sheet. It follows from the sheet before.");
  if (table->n_walked == 0 && recurrence->has_unbounded)
    return _ (
        "F(i, w) is the best from rows 1 to i with w to spend. Taking a copy stays in row i.");
  if (table->n_walked == 0)
    return _ (
        "F(i, w) is the best from rows 1 to i with w to spend. Each row follows from the last.");
  if (recurrence->has_unbounded)
    return _ ("The outlines lead back from the answer. Each step along a row takes one copy.");
  return _ (
      "The outlines lead back from the answer. Where the value drops, that row is in the plan.");
}

static char *
describe_visible_part (const PdFigure *figure)
{
  const PdTableFigure *table = figure->data;
  PdVisibleRange across = figure->across;
  PdVisibleRange down = figure->down;

  if (across.shown == across.total && down.shown == down.total)
    return NULL;
  if (pd_table_has_sheets (table))
    return pd_table_describe_part (figure, table->grids[0].first,
                                   table->grids[table->n_grids - 1].last);
  return pd_table_describe_part (
      figure, (PdCellIndex){ down.first, across.first },
      (PdCellIndex){ down.first + down.shown - 1, across.first + across.shown - 1 });
}

static void
add_table (PdFigure *figure, PdRect area, PdCellIndex follow)
{
  PdTableFigure *table = figure->data;
  const PdScene *scene = table->scene;
  const PdTableLayout *layout = &table->layout;

  table->layout = pd_table_layout_make (scene, area, follow);

  int level = get_level (layout, &scene->state);

  figure->across = layout->across;
  figure->down = layout->down;
  figure->missing_width = layout->missing_width;
  figure->missing_height = layout->missing_height;
  if (level == 0) {
    figure->spare_height = layout->spare_height;
    pd_table_numbers_add (figure);
    return;
  }

  figure->across = pd_scene_fit_columns (scene, layout->across.total,
                                         count_shown (layout, layout->across, level), follow.w);
  figure->down = pd_scene_fit_rows (scene, layout->down.total,
                                    count_shown (layout, layout->down, level), (gint64) follow.row);
  pd_table_map_add (figure, area);
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  const PdViewState *state = &scene->state;
  const PdLesson *lesson = scene->prepared->data;
  g_auto (PdTableWords) words = pd_lesson_make_words (scene);
  PdTableFigure *table = figure->data;

  *table = (PdTableFigure){ scene,
                            lesson,
                            lesson->recurrence,
                            .least = G_MAXINT64,
                            .most = G_MININT64,
                            .rows.stride = 1,
                            .columns.stride = 1 };

  gboolean asks = pd_practice_is_asking (scene->answer, state);
  PdCellIndex cell = take_steps (figure, asks);
  gboolean has_code = state->step >= 0 && figure->n_steps > 0 && !asks;
  PdCellIndex follow = figure->step > 0 || asks ? cell : (PdCellIndex){ 0 };
  PdRect area = scene->area;
  PdRect code = has_code
                    ? pd_pseudocode_reserve (&area, pd_method_text_count_lines (table->recurrence))
                    : area;

  table->sheet = MIN (MAX (cell.row, 1), table->recurrence->n_rows);
  add_table (figure, area, follow);

  gint64 item = pd_table_get_item (figure, follow);

  figure->step_item = state->step > 0 && !asks ? item : PD_NO_ITEM;
  figure->start_item =
      pd_visible_range_clamp (figure->down, item / figure->across.total) * figure->across.total +
      pd_visible_range_clamp (figure->across, item % figure->across.total);
  figure->lead = g_strdup (pd_method_text_write_formula (&words));
  figure->explanation = pd_formula_dup_musts_note (&words, describe_step (table, &words));
  figure->partial_note = describe_visible_part (figure);
  pd_formula_set_title (figure, &words);

  if (has_code)
    add_code (figure, code, cell, &words);
  if (asks)
    pd_practice_ask (figure);
}

const PdView pd_table_view = {
  .id = "table",
  .title = N_ ("Table"),
  .applies = pd_mines_views_can_teach,
  .shows_tab = pd_mines_views_are_teaching,
  .options = (const PdViewOption *const[]){ &bundles_option, &kept_bundles_option, &pd_ask_option,
                                            &pd_practise_option, &zoom_option, NULL },
  .buttons =
      (const PdViewButton[]){
          { N_ ("Zoom Out"), "zoom-out-symbolic", zoom, -1, may_zoom },
          { N_ ("Zoom In"), "zoom-in-symbolic", zoom, 1, may_zoom },
          { N_ ("Previous Sheet"), "go-previous-symbolic", turn_sheet, -1, may_turn_sheets },
          { N_ ("Next Sheet"), "go-next-symbolic", turn_sheet, 1, may_turn_sheets },
          { NULL } },
  .has_explanation = TRUE,
  .has_playback = TRUE,
  .summarise = pd_practice_summarise,
  .hides_answer = pd_practice_is_asking,
  .check = pd_lesson_check,
  .prepare = prepare,
  .free_prepared = (GDestroyNotify) pd_lesson_free,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.move = move,
  .figure.click = click,
  .figure.data_size = sizeof (PdTableFigure),
  .figure.clear_data = table_clear,
  .apply = apply,
  .take_answer = pd_practice_take_answer,
  .zoom = zoom,
};
