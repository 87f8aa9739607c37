/* The words and the marks of a question. A hint says how to find the answer, and never what it is.
 */

#include "pd-practice.h"
#include "pd-table-figure.h"

#include <glib/gi18n.h>

static const char *
join (PdTableWords *words, const char *first, const char *second)
{
  return pd_wording_printf (&words->wording, C_ ("sentences", "%s %s"), first, second);
}

static const char *
ask_for_value (PdTableWords *words, PdCellIndex cell)
{
  PdCombine combine = words->recurrence->combine;
  /* Translators: "What is the best for 9 workers, now that Old Shaft (300 gold · 4 workers) may be
     used?" */
  return pd_wording_printf (
      &words->wording,
      combine == PD_COMBINE_MAX ? _ ("What is the best for %s, now that %s (%s) may be used?")
      : combine == PD_COMBINE_MIN
          ? _ ("What is the least for %s, now that %s (%s) may be used?")
          : _ ("How many ways are there for %s, now that %s (%s) may be used?"),
      pd_table_words_room (words, cell), pd_table_words_row (words, cell.row),
      pd_table_words_row_detail (words, cell.row));
}

static const char *
hint_at_value (PdTableWords *words, const PdCellWorking *working)
{
  const char *name = pd_table_words_row (words, working->cell.row);
  const PdWorkedCandidate *kept = working->kept;

  if (working->n_kept == 1 && kept[0].candidate.copies == 0)
    return pd_wording_printf (&words->wording,
                              _ ("Not quite. %s does not fit, so this cell is the same as %s."),
                              name, pd_table_words_cell (words, kept[0].candidate.source));
  if (words->recurrence->combine == PD_COMBINE_SUM)
    return _ ("Not quite. Add up the outlined cells.");
  if (working->n_kept != 2 || kept[0].candidate.copies > 0)
    return _ ("Not quite. Each outlined cell, with what its choice adds, is a candidate.");
  return pd_wording_printf (
      &words->wording,
      words->recurrence->combine == PD_COMBINE_MAX
          ? _ ("Not quite. Take the larger of %s, without %s, and %s, with it.")
          : _ ("Not quite. Take the smaller of %s, without %s, and %s, with it."),
      pd_table_words_cell (words, kept[0].candidate.source), name,
      pd_formula_write_candidate (words, &kept[1].candidate, FALSE));
}

static const char *
hint_at_sources (PdTableWords *words, PdCellIndex cell)
{
  if (pd_recurrence_get_row_item (words->recurrence, cell.row).copies == PD_ANY_COPIES)
    return _ (
        "Not that one. Skipping reads the row above. A copy that fits reads this row, with what it leaves.");
  return _ (
      "Not that one. Each choice that fits, and skipping too, reads the row above with what it leaves.");
}

static const char *
ask_for_cell (PdTableWords *words, const PdPracticeQuestion *question)
{
  gsize row = question->working.cell.row;

  /* Translators: the first %s is a mine, and the second like "300 gold · 4 workers". */
  return pd_wording_printf (
      &words->wording,
      question->asks == PD_ASKS_WALK ? _ ("Click the next cell of the walk back, for %s (%s).")
      : question->found == 0         ? _ ("Click each cell that it reads, for %s (%s).")
                                     : _ ("Click another cell, for %s (%s)."),
      pd_table_words_row (words, row), pd_table_words_row_detail (words, row));
}

static const char *
hint (PdTableWords *words, const PdPracticeQuestion *question)
{
  if (question->asks == PD_ASKS_VALUE)
    return hint_at_value (words, &question->working);
  if (question->asks == PD_ASKS_SOURCES)
    return hint_at_sources (words, question->working.cell);
  return _ ("Not that one. Which cell that it reads, with what its choice adds, makes this value?");
}

static const char *
explain (PdTableWords *words, const PdPracticeQuestion *question)
{
  const char *task = question->asks == PD_ASKS_VALUE ? ask_for_value (words, question->working.cell)
                                                     : ask_for_cell (words, question);

  switch (question->remark) {
  case PD_REMARK_RIGHT:
    return join (words, _ ("Right."), task);
  case PD_REMARK_TIE:
    return join (words, _ ("Right, but there was a tie, and this plan goes the other way."), task);
  case PD_REMARK_WRONG:
    return hint (words, question);
  case PD_REMARK_REPEATED:
    return join (words, _ ("You have found that one."), task);
  case PD_REMARK_UNCLEAR:
    return join (words,
                 question->asks == PD_ASKS_VALUE ? _ ("No cell can hold that.")
                                                 : _ ("That is not a cell."),
                 task);
  default:
    return task;
  }
}

static void
add_marks (PdFigure *figure, const PdPracticeQuestion *question)
{
  const PdTableFigure *table = figure->data;
  const PdCellWorking *working = &question->working;
  PdPanel *panel = pd_figure_add_panel (figure, (PdRect){ 0, 0, figure->width, figure->height });
  PdRect box;

  for (guint i = 0; i < working->n_kept; i++) {
    if ((question->found & (1U << i)) != 0 &&
        pd_table_find_box (figure, working->kept[i].candidate.source, &box))
      pd_shapes_add_outline (pd_shapes_new (panel, 2), box, 2, PD_PAINT (ACCENT));
  }

  if (!pd_table_find_box (figure, working->cell, &box))
    return;

  pd_shapes_add_outline (pd_shapes_new (panel, 3), box, 1.5, PD_PAINT (ACCENT));
  if (question->asks != PD_ASKS_WALK)
    pd_panel_add_label (panel, box.x + box.width / 2, box.y + box.height / 2,
                        (PdTextStyle){ table->layout.text_size, TRUE }, PD_PAINT (ACCENT), "?");
  if (question->asks == PD_ASKS_VALUE && question->was_missed)
    pd_table_numbers_add_sources (figure, panel, working);
}

void
pd_practice_ask (PdFigure *figure)
{
  const PdScene *scene = figure->source;
  PdPracticeQuestion question = pd_practice_get_question (scene, &scene->state);

  if (question.asks == PD_ASKS_NOTHING)
    return;

  g_auto (PdTableWords) words = pd_lesson_make_words (scene);
  const char *name = pd_table_words_cell (&words, question.working.cell);

  /* Translators: each of these is followed by a box for the answer. %s is a cell, "F(4, 9)". */
  figure->question = g_strdup_printf (question.asks == PD_ASKS_VALUE     ? "%s ="
                                      : question.asks == PD_ASKS_SOURCES ? _ ("%s reads")
                                                                         : _ ("%s came from"),
                                      name);
  figure->asks_for_item = question.asks != PD_ASKS_VALUE;
  if (figure->asks_for_item)
    figure->placeholder =
        words.recurrence->n_dimensions > 1 ? _ ("or type i, w, v") : _ ("or type i, w");
  else if (pd_recurrence_may_be_unreachable (words.recurrence))
    figure->placeholder = _ ("x for no plan");

  g_free (figure->explanation);
  figure->explanation = g_strdup (explain (&words, &question));
  add_marks (figure, &question);
}
