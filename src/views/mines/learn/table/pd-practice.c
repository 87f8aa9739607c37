#include "pd-practice.h"

#include "mines/learn/pd-formula.h"
#include "pd-decimal.h"

#include <glib/gi18n.h>

/* Where questions are mixed, one cell in this many is first asked for its sources. */
#define SOURCES_PERIOD 3

enum {
  ASK_MIXED,
  ASK_VALUES,
  ASK_SOURCES,
};

#define HIDDEN_OPTION(key)                              \
  {                                                     \
    key, .control = PD_CONTROL_NONE, .most = G_MAXINT64 \
  }

/* The score: how many questions were tried, and how many of those were right the first time. */
static const PdViewOption tried_option = HIDDEN_OPTION ("practise-tried");
static const PdViewOption right_option = HIDDEN_OPTION ("practise-right");

/* A step plus 1, and the members of a PdPracticeQuestion while it is at that step. */
static const PdViewOption at_option = HIDDEN_OPTION ("practise-at");
static const PdViewOption found_option = HIDDEN_OPTION ("practise-found");
static const PdViewOption missed_option = HIDDEN_OPTION ("practise-missed");
static const PdViewOption remark_option = { "practise-remark", .control = PD_CONTROL_NONE,
                                            .most = PD_REMARK_UNCLEAR };

const PdViewOption pd_practise_option = {
  "practise",
  .control = PD_CONTROL_TOGGLE,
  .title = N_ ("Practise"),
  .resets = (const PdViewOption *const[]){ &tried_option, &right_option, &at_option, NULL },
  .resets_position = TRUE,
  .keeps_step = TRUE,
};

gboolean
pd_practice_is_on (const PdAnswer *answer, const PdViewState *state)
{
  return pd_view_option_get (&pd_practise_option, state) != 0;
}

const PdViewOption pd_ask_option = {
  "ask",
  (const PdChoice[]){
      { "both", N_ ("Both") }, { "values", N_ ("Values") }, { "cells", N_ ("Cells") }, { NULL } },
  PD_CONTROL_LIST,
  N_ ("Ask"),
  .resets = (const PdViewOption *const[]){ &at_option, NULL },
  .applies = pd_practice_is_on,
};

/* Steps */

gint64
pd_practice_get_step (const PdRecurrence *recurrence, const PdViewState *state)
{
  if (state->step >= 0 || recurrence->n_rows == 0)
    return MAX (state->step, 0);

  PdRecurrenceRow row = pd_recurrence_get_row (recurrence, 1);
  PdRowItem item = pd_recurrence_get_item (recurrence, row.first_item);

  if (row.n_items > 1 || recurrence->dimensions[0].relation == PD_LIMIT_AT_LEAST)
    return 0;
  return pd_recurrence_get_column (
      recurrence, (PdCellIndex){ 1, MIN (item.need[0], recurrence->dimensions[0].last),
                                 MIN (item.need[1], recurrence->dimensions[1].last) });
}

/* The walk back takes a step for each row, and one more for each copy that stays in its row. Only a
 * best plan has one, and only in a table that can be shown. */
static double
count_walk_steps (const PdRecurrence *recurrence, const PdMinesResult *result)
{
  if (result->ways != NULL || !result->is_proved ||
      pd_recurrence_count_columns (recurrence) > PD_TILES_MAX_COLUMNS)
    return 0;
  if (!recurrence->has_unbounded)
    return (double) recurrence->n_rows;

  g_autoptr (GArray) walk = pd_lesson_walk_back (recurrence, result);

  return walk->len;
}

gboolean
pd_practice_is_asking (const PdAnswer *answer, const PdViewState *state)
{
  g_autoptr (PdRecurrence) recurrence =
      pd_practice_is_on (answer, state) ? pd_lesson_dup_recurrence (answer, state, NULL) : NULL;

  if (recurrence == NULL)
    return FALSE;

  double n_walked =
      MAX (state->step, 0) - recurrence->n_rows * pd_recurrence_count_columns (recurrence);

  return n_walked < 0 || n_walked < count_walk_steps (recurrence, answer->result);
}

void
pd_practice_summarise (const PdAnswer *answer, const PdViewState *state, PdSummary *summary)
{
  guint n_tried = pd_practice_is_on (answer, state) ? pd_view_option_get (&tried_option, state) : 0;
  guint n_right = pd_view_option_get (&right_option, state);

  pd_answer_summarise (answer, summary);
  if (pd_practice_is_asking (answer, state)) {
    g_auto (PdTableWords) words =
        pd_table_words_make (answer, ((const PdMinesResult *) answer->result)->recurrence);

    g_free (summary->headline);
    g_free (summary->detail);
    summary->headline = pd_formula_dup_problem (&words);
    summary->detail = g_strdup (_ ("Practise hides the answer until the end"));
  }

  if (n_tried > 0) {
    char *line = g_strdup_printf (_ ("Score: %u of %u right the first time"), n_right, n_tried);

    if (summary->detail != NULL)
      pd_summary_add (&line, summary->detail);
    summary->detail = line;
  }
}

/* Questions */

static guint
get_all_found (const PdCellWorking *working)
{
  return (1U << working->n_kept) - 1;
}

static gboolean
asks_for_sources (const PdCellWorking *working, const PdViewState *state)
{
  guint64 wanted = pd_view_option_get (&pd_ask_option, state);

  if (wanted == ASK_VALUES || working->n_candidates > working->n_kept)
    return FALSE;
  return wanted == ASK_SOURCES ||
         (working->n_kept > 1 && (working->cell.w + working->cell.v) % SOURCES_PERIOD == 1);
}

static const PdWalkStep *
get_walk_step (const PdLesson *lesson, gint64 step)
{
  gint64 index = step - (gint64) (lesson->recurrence->n_rows * lesson->tiles->n_columns);

  return lesson->walk != NULL && index >= 0 && index < lesson->walk->len
             ? &g_array_index (lesson->walk, PdWalkStep, index)
             : NULL;
}

PdPracticeQuestion
pd_practice_get_question (const PdScene *scene, const PdViewState *state)
{
  const PdLesson *lesson = scene->prepared->data;
  const PdRecurrence *recurrence = lesson->recurrence;
  gint64 n_columns = (gint64) lesson->tiles->n_columns;
  PdPracticeQuestion question = { .step = pd_practice_get_step (recurrence, state) };
  const PdWalkStep *walk_step = get_walk_step (lesson, question.step);
  PdCellIndex cell = walk_step != NULL
                         ? walk_step->cell
                         : pd_recurrence_get_cell (recurrence, question.step / n_columns + 1,
                                                   question.step % n_columns);

  if (!pd_practice_is_asking (scene->answer, state) || cell.row > recurrence->n_rows)
    return question;

  g_autofree PdCellWorking *working = pd_tiles_read_workings (lesson->tiles, cell, cell);

  question.working = *working;
  if (pd_view_option_get (&at_option, state) == (guint64) question.step + 1) {
    question.found = pd_view_option_get (&found_option, state) & get_all_found (working);
    question.was_missed = pd_view_option_get (&missed_option, state) != 0;
    question.remark = pd_view_option_get (&remark_option, state);
  }

  if (walk_step != NULL)
    question.asks = PD_ASKS_WALK;
  else if (asks_for_sources (working, state) && question.found != get_all_found (working))
    question.asks = PD_ASKS_SOURCES;
  else
    question.asks = PD_ASKS_VALUE;
  return question;
}

/* Answers */

static void
store (const PdPracticeQuestion *question, PdRemark remark, PdViewState *state)
{
  pd_view_state_rewind (state);
  state->step = question->step;
  pd_view_option_set (&at_option, state, question->step + 1);
  pd_view_option_set (&found_option, state, question->found);
  pd_view_option_set (&missed_option, state, question->was_missed);
  pd_view_option_set (&remark_option, state, remark);
}

/* Only the first try at a question counts. */
static void
score (const PdPracticeQuestion *question, gboolean is_right, PdViewState *state)
{
  if (question->was_missed)
    return;

  pd_view_option_set (&tried_option, state, pd_view_option_get (&tried_option, state) + 1);
  pd_view_option_set (&right_option, state, pd_view_option_get (&right_option, state) + is_right);
}

static void
miss (PdPracticeQuestion *question, PdViewState *state)
{
  score (question, FALSE, state);
  question->was_missed = TRUE;
  store (question, PD_REMARK_WRONG, state);
}

/* After a cell's sources comes its value, unless only sources are asked for. */
static void
pass (const PdPracticeQuestion *question, PdRemark remark, PdViewState *state)
{
  gboolean stays = question->asks == PD_ASKS_SOURCES &&
                   pd_view_option_get (&pd_ask_option, state) != ASK_SOURCES;

  score (question, TRUE, state);
  store (&(PdPracticeQuestion){ .step = question->step + !stays,
                                .found = stays ? question->found : 0 },
         remark, state);
}

/* Whether the cell of @working could have its value from @source. It may have more candidates than
 * it keeps. */
static gboolean
could_come_from (const PdLesson *lesson, const PdCellWorking *working, PdCellIndex source)
{
  PdCandidateIter iter = pd_recurrence_iterate (lesson->recurrence, working->cell);
  PdCellCandidate candidate;
  g_autofree gint64 *value = NULL;

  while (pd_candidate_iter_next (&iter, &candidate)) {
    if (!pd_cell_index_equal (candidate.source, source))
      continue;
    if (value == NULL)
      value = pd_tiles_read (lesson->tiles, source, source);
    if (pd_add_gain (*value, candidate.gain) == working->value)
      return TRUE;
  }
  return FALSE;
}

static void
answer_walk (const PdLesson *lesson, PdPracticeQuestion *question, PdCellIndex cell,
             PdViewState *state)
{
  if (pd_cell_index_equal (get_walk_step (lesson, question->step)->candidate.source, cell))
    pass (question, PD_REMARK_RIGHT, state);
  else if (could_come_from (lesson, &question->working, cell))
    pass (question, PD_REMARK_TIE, state);
  else
    miss (question, state);
}

static void
answer_with_cell (const PdLesson *lesson, PdPracticeQuestion *question, PdCellIndex cell,
                  PdViewState *state)
{
  const PdCellWorking *working = &question->working;
  guint readers = 0; /* A bit for each candidate that reads @cell. */

  for (guint i = 0; i < working->n_kept; i++)
    readers |= (guint) pd_cell_index_equal (working->kept[i].candidate.source, cell) << i;

  if (question->asks == PD_ASKS_WALK) {
    answer_walk (lesson, question, cell, state);
  } else if (readers == 0) {
    miss (question, state);
  } else if ((question->found & readers) != 0) {
    store (question, PD_REMARK_REPEATED, state);
  } else {
    question->found |= readers;
    if (question->found == get_all_found (working))
      pass (question, PD_REMARK_RIGHT, state);
    else
      store (question, PD_REMARK_RIGHT, state);
  }
}

void
pd_practice_point_at (const PdScene *scene, PdCellIndex cell, PdViewState *state)
{
  PdPracticeQuestion question = pd_practice_get_question (scene, state);

  if (question.asks == PD_ASKS_SOURCES || question.asks == PD_ASKS_WALK)
    answer_with_cell (scene->prepared->data, &question, cell, state);
}

static gboolean
read_scaled (const char *text, int places, gint64 *value)
{
  PdDecimal decimal;

  return pd_decimal_parse (text, &decimal, NULL) &&
         (decimal.n_digits == 0 || decimal.exponent >= -places) &&
         pd_decimal_scale (&decimal, places, PD_ROUND_NEAREST, value);
}

/* Reads "3, 5", "3 5" or "F(3, 5)". */
static gboolean
read_cell (const PdRecurrence *recurrence, const char *typed, PdCellIndex *cell)
{
  g_autofree char *text = g_utf8_normalize (typed, -1, G_NORMALIZE_ALL);
  g_auto (GStrv) parts = g_strsplit_set (text, "Ff()[],; ", -1);
  gint64 numbers[1 + PD_MAX_DIMENSIONS] = { 0 };
  guint n = 0;

  for (char **part = parts; *part != NULL; part++) {
    if (**part == '\0')
      continue;
    if (n > recurrence->n_dimensions)
      return FALSE;

    PdDimension scale = n > 0 ? recurrence->dimensions[n - 1] : (PdDimension){ .step = 1 };

    if (!read_scaled (*part, scale.places, &numbers[n]) || numbers[n] < 0 ||
        numbers[n] % scale.step != 0)
      return FALSE;
    numbers[n++] /= scale.step;
  }

  *cell = (PdCellIndex){ numbers[0], numbers[1], numbers[2] };
  return n == 1 + recurrence->n_dimensions;
}

static gboolean
read_value (const PdRecurrence *recurrence, const char *typed, gint64 *value)
{
  *value = pd_combine_start (recurrence->combine);
  return g_regex_match_simple ("^\\s*([-−+]?(∞|inf|infinity)|[-−–—x×])\\s*$", typed,
                               G_REGEX_CASELESS, 0) ||
         read_scaled (typed, recurrence->places, value);
}

gboolean
pd_practice_take_answer (const PdFigure *figure, const char *typed, PdViewState *state)
{
  const PdScene *scene = figure->source;
  const PdLesson *lesson = scene->prepared->data;
  PdPracticeQuestion question = pd_practice_get_question (scene, state);
  PdCellIndex cell;
  gint64 value;

  if (question.asks == PD_ASKS_NOTHING)
    return FALSE;

  if (question.asks != PD_ASKS_VALUE && read_cell (lesson->recurrence, typed, &cell))
    answer_with_cell (lesson, &question, cell, state);
  else if (question.asks != PD_ASKS_VALUE || !read_value (lesson->recurrence, typed, &value))
    store (&question, PD_REMARK_UNCLEAR, state);
  else if (value == question.working.value)
    pass (&question, PD_REMARK_RIGHT, state);
  else
    miss (&question, state);

  return pd_view_option_get (&remark_option, state) <= PD_REMARK_TIE;
}
