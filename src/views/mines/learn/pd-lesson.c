#include "pd-lesson.h"

#include "pd-decimal.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_CELL_WIDTH 34

static gboolean
can_bundle (const PdAnswer *answer, const PdViewState *state)
{
  const PdRecurrence *recurrence = ((const PdMinesResult *) answer->result)->recurrence;

  return recurrence != NULL && recurrence->has_bounded && recurrence->combine != PD_COMBINE_SUM;
}

const PdViewOption pd_bundles_option = PD_BUNDLES_OPTION (can_bundle);

gboolean
pd_lesson_check (const PdAnswer *answer, const PdViewState *state, GError **error)
{
  return pd_mines_answer_get_recurrence (answer, error) != NULL;
}

PdRecurrence *
pd_lesson_dup_recurrence (const PdAnswer *answer, const PdViewState *state, GError **error)
{
  PdRecurrence *recurrence = pd_mines_answer_get_recurrence (answer, error);

  if (recurrence == NULL)
    return NULL;
  return can_bundle (answer, state) && pd_view_option_get (&pd_bundles_option, state)
             ? pd_recurrence_new_bundled (recurrence, error)
             : pd_recurrence_ref (recurrence);
}

PdLesson *
pd_lesson_new (PdRecurrence *recurrence, const PdWork *work, GError **error)
{
  PdSolveMonitor monitor =
      pd_solve_monitor_start (NULL, work->cancellable, work->progress, work->user_data);
  PdTiles *tiles = pd_tiles_new (recurrence, &monitor, error);

  return tiles != NULL ? g_memdup2 (&(PdLesson){ recurrence, tiles }, sizeof (PdLesson)) : NULL;
}

GArray *
pd_lesson_walk_back (const PdRecurrence *recurrence, const PdMinesResult *result)
{
  if (result->ways != NULL)
    return NULL;

  const guint8 *musts =
      pd_mines_result_is_plain (result) ? result->musts->musts : result->portfolio->musts;
  g_autofree gint64 *copies = g_new (gint64, result->n_mines + 1);

  for (gsize i = 0; i < result->n_mines; i++)
    copies[i] = pd_mines_result_get_copies (result, i) - (musts[i] == PD_MUST_DIG);
  return pd_recurrence_walk_back (recurrence, copies);
}

void
pd_lesson_follow_plan (PdLesson *self, const PdMinesResult *result)
{
  gint64 gold = 0;

  self->walk = pd_lesson_walk_back (self->recurrence, result);
  if (self->walk == NULL)
    return;

  self->taken = g_new0 (gint64, self->tiles->n_rows);
  for (guint i = 0; i < self->walk->len; i++) {
    const PdWalkStep *step = &g_array_index (self->walk, PdWalkStep, i);

    gold += step->candidate.gain;
    self->taken[step->cell.row] += step->candidate.copies;
  }

  if (gold != self->tiles->last)
    g_clear_pointer (&self->walk, g_array_unref);
}

void
pd_lesson_free (PdLesson *self)
{
  pd_tiles_free (self->tiles);
  g_free (self->taken);
  g_clear_pointer (&self->walk, g_array_unref);
  g_free (self);
}

PdTableWords
pd_lesson_make_words (const PdScene *scene)
{
  return pd_table_words_make (scene->answer,
                              ((const PdLesson *) scene->prepared->data)->recurrence);
}

/* The most characters in a number between 0 and @extreme. */
static double
count_digits (gint64 extreme, int places)
{
  g_autofree char *digits = pd_decimal_format (ABS (extreme), 0);

  return MAX (strlen (digits), (gsize) places + 1) + (places > 0) + (extreme < 0);
}

double
pd_lesson_count_digits (const PdLesson *self)
{
  const PdDimension *across = &self->recurrence->dimensions[0];
  double least = count_digits (self->tiles->least, self->recurrence->places);
  double most = count_digits (self->tiles->most, self->recurrence->places);
  double last = count_digits (across->last * across->step, across->places);

  return MAX (MAX (least, most), last);
}

double
pd_lesson_measure_cell (const PdLesson *self)
{
  double text = pd_lesson_count_digits (self) * PD_TABLE_DIGIT_WIDTH * PD_TABLE_MIN_TEXT_SIZE;

  return MAX (MIN_CELL_WIDTH, ceil (text) + PD_TABLE_CELL_PADDING);
}

double
pd_lesson_measure_side (const PdLesson *self)
{
  const PdDimension *down = &self->recurrence->dimensions[1];
  double n = self->recurrence->n_dimensions > 1
                 ? count_digits (down->last * down->step, down->places)
                 : count_digits ((gint64) self->recurrence->n_rows, 0);

  return ceil (n * PD_TABLE_DIGIT_WIDTH * PD_TABLE_NAME_SIZE) + 22;
}

void
pd_lesson_tabulate_cell (PdDataTable *table, PdTableWords *words, PdCellIndex cell)
{
  for (guint d = 0; d < words->recurrence->n_dimensions; d++)
    pd_data_table_take_number (table, g_strdup (pd_table_words_coordinate (words, cell, d)));
}

void
pd_lesson_tabulate_value (PdDataTable *table, PdTableWords *words, gint64 value)
{
  if (value == PD_UNREACHABLE ||
      (value == PD_TOO_MANY && words->recurrence->combine == PD_COMBINE_SUM))
    pd_data_table_add_text (table, pd_table_words_value (words, value));
  else
    pd_data_table_take_number (table, pd_decimal_format (value, words->recurrence->places));
}
