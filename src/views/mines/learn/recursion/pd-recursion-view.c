/* The Recursion view's words and keys. pd-tree-figure.h has the drawing. */

#include "mines/learn/pd-formula.h"
#include "mines/learn/pd-method-text.h"
#include "mines/pd-mines-views.h"
#include "pd-method-timing.h"
#include "pd-tree-figure.h"

#include <glib/gi18n.h>

static const PdViewOption memo_option = { "memo", .control = PD_CONTROL_TOGGLE,
                                          .title = N_ ("Memo"), .resets_position = TRUE };

typedef struct {
  PdCallTree tree;
  PdMethodTiming timing;
} Prepared;

static void
prepared_free (gpointer data)
{
  pd_call_tree_clear (&((Prepared *) data)->tree);
  g_free (data);
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  const PdMinesResult *result = answer->result;
  g_autoptr (PdRecurrence) recurrence = pd_lesson_dup_recurrence (answer, state, error);
  PdSolveMonitor monitor =
      pd_solve_monitor_start (NULL, work->cancellable, work->progress, work->user_data);
  Prepared *prepared = g_new0 (Prepared, 1);

  if (recurrence == NULL || !pd_tiles_check_copies (recurrence, error) ||
      !pd_call_tree_init (&prepared->tree, recurrence, result, &monitor, error)) {
    prepared_free (prepared);
    return NULL;
  }

  prepared->timing = pd_method_timing_run (
      recurrence, pd_mines_result_is_plain (result) ? result->musts->open : NULL,
      &prepared->tree.counts, work->cancellable);
  return prepared;
}

static void
tree_clear (gpointer data)
{
  g_free (((PdTreeFigure *) data)->nodes);
}

static PdTableWords
make_words (const PdTreeFigure *tree)
{
  PdTableWords words = pd_table_words_make (tree->scene->answer, tree->tree->recurrence);

  words.adds_remainder = TRUE;
  return words;
}

static gboolean
is_memo_hit (const PdTreeFigure *tree, gint64 call)
{
  return tree->memo && pd_call_is_memo_hit (pd_call_tree_get (tree->tree, call));
}

static void
explain_call (const PdTreeFigure *tree, int number, gboolean is_known, PdHighlight *highlight)
{
  g_auto (PdTableWords) words = make_words (tree);
  const PdCall *call = pd_call_tree_get (tree->tree, number);
  gboolean stops_here = call->is_leaf && pd_mines_result_is_plain (words.result);
  const char *reason = NULL;

  if (is_known && (call->is_leaf || call->first_child != PD_NO_CALL) && !stops_here &&
      !is_memo_hit (tree, number)) {
    PdCellWorking working = pd_call_tree_work_out (tree->tree, number);

    pd_formula_explain (highlight, &words, &working, FALSE);
  } else {
    highlight->lead = g_strdup_printf ("%s = %s", pd_table_words_cell (&words, call->cell),
                                       is_known ? pd_table_words_value (&words, call->value) : "?");
  }

  if (tree->memo && call->is_pruned)
    reason = _ ("The memo spares this call.");
  else if (is_memo_hit (tree, number))
    reason = _ ("This was asked before, so the memo answers at once.");
  else if (call->is_repeat)
    reason = _ ("This was asked before, and is worked out all over again.");
  else if (!is_known)
    reason = _ ("It has to wait for the calls below it.");
  else if (stops_here)
    reason = _ ("Here the recursion stops: the first one is taken if it fits.");
  else if (highlight->explanation == NULL)
    reason = _ ("The calls below this one are not drawn.");

  if (reason != NULL) {
    g_free (highlight->explanation);
    highlight->explanation = g_strdup (reason);
  }
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const PdTreeFigure *tree = figure->data;
  PdPanel *panel = pd_highlight_add_panel (highlight, tree->panel);

  while (!pd_tree_is_drawn (tree, item))
    item = pd_call_tree_get (tree->tree, item)->parent;

  for (guint i = 0; i < tree->tree->calls->len; i++) {
    if (pd_call_tree_get (tree->tree, i)->first == pd_call_tree_get (tree->tree, item)->first &&
        pd_tree_is_drawn (tree, i) && tree->nodes[i].made <= figure->step)
      pd_shapes_add_outline (pd_shapes_new (panel, i == item ? 3 : 1.5), tree->nodes[i].box, -2,
                             PD_PAINT (ACCENT));
  }

  highlight->anchor = tree->nodes[item].box;
  explain_call (tree, (int) item, tree->nodes[item].returned <= figure->step, highlight);
}

/* Up and down follow the branches, and left and right stay on a level. */
static gint64
move (const PdFigure *figure, gint64 item, int dx, int dy)
{
  const PdTreeFigure *tree = figure->data;
  const PdCall *call = pd_call_tree_get (tree->tree, item);
  gint64 next = dy < 0 ? call->parent : call->first_child;

  if (dy != 0)
    return next != PD_NO_CALL && pd_tree_is_drawn (tree, next) ? next : item;

  for (gint64 i = item, left = ABS (dx);
       left > 0 && (i += dx < 0 ? -1 : 1) >= 0 && i < figure->across.total;) {
    if (pd_call_tree_get (tree->tree, i)->level == call->level) {
      item = i;
      left--;
    }
  }

  return item;
}

/* Returns: the step of the first listed call that call @number repeats, or 0 */
static gint64
find_repeated (const PdTreeFigure *tree, int number)
{
  int first = pd_call_tree_get (tree->tree, number)->first;

  for (int i = first; i < number; i++) {
    if (pd_call_tree_get (tree->tree, i)->first == first && tree->nodes[i].made > 0)
      return tree->nodes[i].made;
  }
  return 0;
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const PdTreeFigure *tree = figure->data;
  g_auto (PdTableWords) words = make_words (tree);

  pd_data_table_add_texts (table, _ ("Call"), _ ("Caller"), "i", "w",
                           words.recurrence->n_dimensions > 1 ? "v" : NULL, NULL);
  pd_data_table_add_header (table, pd_table_words_value_title (&words), _ ("Repeats call"), NULL);

  for (int i = 0; i < (int) tree->tree->calls->len; i++) {
    const PdCall *call = pd_call_tree_get (tree->tree, i);

    if (tree->nodes[i].made == 0)
      continue;

    pd_data_table_add_integer (table, tree->nodes[i].made);
    pd_data_table_add_integer (table,
                               call->parent != PD_NO_CALL ? tree->nodes[call->parent].made : 0);
    pd_data_table_add_integer (table, (gint64) call->cell.row);
    pd_lesson_tabulate_cell (table, &words, call->cell);
    pd_lesson_tabulate_value (table, &words, call->value);
    pd_data_table_add_integer (table, find_repeated (tree, i));
  }

  if (tree->is_collapsed)
    table->omitted = g_strdup (_ ("Only the calls that are drawn are listed"));
}

static void
add_code (PdFigure *figure, PdRect area, PdTableWords *words)
{
  const PdTreeFigure *tree = figure->data;
  const PdCall *call = pd_call_tree_get (tree->tree, MAX (figure->step_item, 0));
  PdPseudocode code = pd_method_text_write_recursion (words, call->cell, tree->memo);

  if (figure->step_item == PD_NO_ITEM || is_memo_hit (tree, figure->step_item))
    code.current = 0;
  pd_pseudocode_add (figure, area, &code);
}

static const char *
describe_tree (const PdTreeFigure *tree)
{
  const PdRecurrence *recurrence = tree->tree->recurrence;

  if (tree->memo)
    return _ (
        "A memo answers a repeated call at once, and the empty boxes below it are never reached.");
  if (recurrence->has_unbounded)
    return _ ("A call that takes a copy keeps its i. Repeated calls share a colour.");
  if (recurrence->has_bounded || recurrence->has_groups)
    return _ ("Each candidate is a branch. Within a row, repeated calls share a colour.");
  return _ ("Left branches skip and right ones take. Within a row, repeated calls share a colour.");
}

static void
describe (PdFigure *figure, PdTableWords *words)
{
  const PdTreeFigure *tree = figure->data;
  PdWording *wording = &words->wording;
  const PdCallCounts *counts = &tree->tree->counts;
  const char *over = counts->is_complete ? "" : "> ";
  const char *plain =
      pd_wording_printf (wording, "%s%s", over, pd_wording_count (wording, counts->plain));

  if (tree->memo)
    figure->lead = g_strdup_printf (_ ("Calls with a memo: %s%s · without one: %s"), over,
                                    pd_wording_count (wording, counts->memo), plain);
  else
    figure->lead = g_strdup_printf (_ ("Calls: %s · different ones: %s%s"), plain, over,
                                    pd_wording_count (wording, counts->distinct));

  figure->explanation = pd_formula_dup_musts_note (words, describe_tree (tree));
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  const Prepared *prepared = scene->prepared->data;
  PdTreeFigure *tree = figure->data;
  guint n_calls = prepared->tree.calls->len;
  PdRect area = scene->area;
  PdRect foot = pd_pseudocode_reserve (&area, PD_METHOD_TIMING_LINES);

  *tree = (PdTreeFigure){
    .scene = scene,
    .tree = &prepared->tree,
    .memo = pd_view_option_get (&memo_option, &scene->state) != 0,
    .nodes = g_new0 (PdTreeNode, n_calls),
  };
  figure->across = pd_visible_range_whole (n_calls);

  g_auto (PdTableWords) words = make_words (tree);

  pd_tree_figure_add (figure, area, &words);
  if (scene->state.step >= 0)
    add_code (figure, foot, &words);
  else
    pd_method_timing_add (&prepared->timing, figure, foot, &words.wording);
  describe (figure, &words);
  pd_formula_set_title (figure, &words);
}

const PdView pd_recursion_view = {
  .id = "recursion",
  .title = N_ ("Recursion"),
  .applies = pd_mines_views_can_teach,
  .shows_tab = pd_mines_views_are_teaching,
  .fills_space = TRUE,
  .options = (const PdViewOption *const[]){ &pd_bundles_option, &memo_option, NULL },
  .has_explanation = TRUE,
  .has_playback = TRUE,
  .check = pd_lesson_check,
  .prepare = prepare,
  .free_prepared = prepared_free,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.move = move,
  .figure.data_size = sizeof (PdTreeFigure),
  .figure.clear_data = tree_clear,
};
