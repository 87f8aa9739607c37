#include "pd-table-layout.h"

#include <math.h>

#define HEADER_HEIGHT 48
#define SHEET_HEADER_HEIGHT 70
#define SHEET_FOOTER_HEIGHT 22
#define SHEET_GAP 12
#define SHEET_SQUEEZE 5 /* Taken from the least width of a cell, so that two sheets fit. */
#define MAX_CELL_WIDTH 92
#define MIN_CELL_HEIGHT 24
#define TWO_LINE_CELL_HEIGHT 36
#define MAX_CELL_HEIGHT 72
#define MAX_TEXT_SIZE 16
#define MIN_NAMES_SHARE 0.8

/* The same names are always measured, so that scrolling does not shift the columns. */
#define NAMES_MEASURED 200

/* TRUE if a row of this @height has a line for each member of any group. */
static gboolean
can_stack_members (const PdRecurrence *recurrence, double height)
{
  for (gsize row = 1; height >= TWO_LINE_CELL_HEIGHT && row <= recurrence->n_rows; row++) {
    gsize n = pd_recurrence_get_row (recurrence, row).n_items;

    if (n > PD_MAX_DESCRIBED_MEMBERS ||
        height < TWO_LINE_CELL_HEIGHT + (n - 1.0) * PD_TABLE_MEMBER_HEIGHT)
      return FALSE;
  }

  return recurrence->has_groups && height >= TWO_LINE_CELL_HEIGHT;
}

static double
measure_members (PdTableWords *words)
{
  double width = 0;

  for (gsize i = 0; i < words->recurrence->n_items; i++)
    width = MAX (width,
                 pd_text_estimate_width (pd_table_words_member (words, i), PD_TABLE_DETAIL_SIZE));
  return width;
}

static double
measure_names (const PdScene *scene, gboolean has_two_lines, gboolean stacks_members)
{
  g_auto (PdTableWords) words = pd_lesson_make_words (scene);
  gsize n = words.recurrence->n_rows;
  double width = pd_text_estimate_width (pd_table_words_row (&words, 0), PD_TABLE_NAME_SIZE);

  for (gsize i = 0; i < MIN (n, NAMES_MEASURED); i++) {
    gsize row = i % 2 == 0 ? i / 2 + 1 : n - i / 2;
    const char *name = pd_table_words_row (&words, row);
    gboolean is_stacked =
        stacks_members && pd_recurrence_get_row (words.recurrence, row).n_items > 1;
    const char *detail =
        has_two_lines && !is_stacked ? pd_table_words_row_detail (&words, row) : "";
    double name_width = 1.08 * pd_text_estimate_width (name, PD_TABLE_NAME_SIZE);
    double detail_width = pd_text_estimate_width (detail, PD_TABLE_DETAIL_SIZE);

    width = MAX (width, MAX (name_width, detail_width));
  }

  if (stacks_members)
    width = MAX (width, measure_members (&words));
  return ceil (MIN (width, scene->area.width / 4));
}

/* Sizes the cells, to share the @free area among @n_across of them and the visible rows. */
static void
place_cells (PdTableLayout *self, const PdLesson *lesson, PdRect free, gint64 n_across)
{
  double most_width = MAX (MAX_CELL_WIDTH, pd_lesson_measure_cell (lesson));
  double width = floor (CLAMP (free.width / n_across, 1, most_width));
  double height = floor (CLAMP (free.height / self->down.shown, 1, MAX_CELL_HEIGHT));
  double fitting = MIN ((width - 1.6 * PD_TABLE_CELL_PADDING) /
                            (pd_lesson_count_digits (lesson) * PD_TABLE_DIGIT_WIDTH),
                        height * 0.36);

  self->text_size = floor (CLAMP (fitting, PD_TABLE_MIN_TEXT_SIZE, MAX_TEXT_SIZE));
  self->frame.width = width * n_across;
  self->frame.height = height * self->down.shown;
  self->frame.x = floor (free.x + (free.width - self->frame.width) / 2);
  self->spare_height = free.height - self->frame.height;
  self->frame.y = floor (free.y + self->spare_height / 2);
}

static PdTableLayout
lay_out_rows (const PdScene *scene, PdRect area, PdCellIndex follow)
{
  const PdLesson *lesson = scene->prepared->data;
  gint64 n_rows = (gint64) lesson->tiles->n_rows;
  gint64 n_columns = (gint64) lesson->tiles->n_columns;
  double height = area.height - HEADER_HEIGHT;
  PdTableLayout self = { .has_two_lines = height / n_rows >= TWO_LINE_CELL_HEIGHT };

  self.stacks_members = can_stack_members (lesson->recurrence, height / n_rows);
  self.names_width = measure_names (scene, self.has_two_lines, self.stacks_members);
  self.numbers_width = pd_lesson_measure_side (lesson);

  double min_width = pd_lesson_measure_cell (lesson);
  double room_for_names = floor (area.width - self.numbers_width - min_width * n_columns);

  /* The names shrink a little if that lets every column fit. */
  if (room_for_names >= self.names_width * MIN_NAMES_SHARE)
    self.names_width = MIN (self.names_width, room_for_names);

  double left = self.names_width + self.numbers_width;
  double width = area.width - left;

  self.across = pd_scene_fit_columns (scene, n_columns, width / min_width, follow.w);
  self.down = pd_scene_fit_rows (scene, n_rows, height / MIN_CELL_HEIGHT, (gint64) follow.row);
  self.missing_width = MAX (0, min_width * n_columns - width);
  self.missing_height = MAX (0, (double) MIN_CELL_HEIGHT * n_rows - height);

  /* A taller page would show each row's second line, which may be wider than the names. */
  if (!self.has_two_lines && (self.missing_width > 0 || self.missing_height > 0)) {
    self.missing_height = MAX (0, (double) TWO_LINE_CELL_HEIGHT * n_rows - height);
    self.missing_width = MAX (0, min_width * n_columns - width +
                                     measure_names (scene, TRUE, FALSE) - self.names_width);
  }

  place_cells (&self, lesson, (PdRect){ area.x + left, area.y + HEADER_HEIGHT, width, height },
               self.across.shown);
  return self;
}

static PdTableLayout
lay_out_sheets (const PdScene *scene, PdRect area, PdCellIndex follow)
{
  const PdLesson *lesson = scene->prepared->data;
  PdCellIndex last = pd_recurrence_get_last_cell (lesson->recurrence);
  PdTableLayout self = { .numbers_width = pd_lesson_measure_side (lesson) };
  double width = (area.width - SHEET_GAP) / 2 - self.numbers_width;
  double height = area.height - SHEET_HEADER_HEIGHT - SHEET_FOOTER_HEIGHT;
  double min_width = pd_lesson_measure_cell (lesson) - SHEET_SQUEEZE;

  self.across = pd_scene_fit_columns (scene, 2 * (last.w + 1),
                                      2 * MAX (floor (width / min_width), 1), 2 * follow.w);
  self.down = pd_scene_fit_rows (scene, last.v + 1, height / MIN_CELL_HEIGHT, follow.v);
  self.missing_width = MAX (0, 2 * (min_width * (last.w + 1) - width));
  self.missing_height = MAX (0, (double) MIN_CELL_HEIGHT * (last.v + 1) - height);

  /* The cells of a sheet are not much taller than they are wide. */
  gint64 n_across = (self.across.shown + 1) / 2;
  double spare = MAX (height - MAX (width / n_across, TWO_LINE_CELL_HEIGHT) * self.down.shown, 0);

  place_cells (&self, lesson,
               (PdRect){ 0, area.y + SHEET_HEADER_HEIGHT + spare / 2, width, height - spare },
               n_across);
  self.spare_height += spare;
  self.has_two_lines = self.frame.height / self.down.shown >= TWO_LINE_CELL_HEIGHT;
  self.sheet_distance = self.frame.width + SHEET_GAP + self.numbers_width;
  self.frame.x =
      floor (area.x + (area.width + SHEET_GAP) / 2 + self.numbers_width - self.sheet_distance);
  return self;
}

PdTableLayout
pd_table_layout_make (const PdScene *scene, PdRect area, PdCellIndex follow)
{
  const PdLesson *lesson = scene->prepared->data;

  return (lesson->recurrence->n_dimensions > 1 ? lay_out_sheets : lay_out_rows) (scene, area,
                                                                                 follow);
}
