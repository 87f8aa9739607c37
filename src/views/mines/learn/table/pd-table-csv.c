/* The table's exact values. With two limits, the sheets follow one another, with a line for each v.
 */

#include "pd-table-figure.h"

#include <glib/gi18n.h>

/* The limit on columns comes from Excel. */
#define MAX_CELLS 2000000
#define MAX_COLUMNS 16000

static void
choose_part (const PdFigure *figure, PdCellIndex *first, PdCellIndex *last)
{
  const PdTableFigure *table = figure->data;
  const PdTiles *tiles = table->lesson->tiles;

  *first = (PdCellIndex){ 0 };
  *last = pd_recurrence_get_last_cell (table->recurrence);
  if (last->w < MAX_COLUMNS && tiles->n_rows * tiles->n_columns <= MAX_CELLS)
    return;

  if (pd_table_has_sheets (table)) {
    *first = table->grids[0].first;
    *last = table->grids[table->n_grids - 1].last;
    last->w = MAX (last->w, first->w);
    return;
  }

  gint64 width = MIN (figure->across.shown, MAX_COLUMNS);

  *first = (PdCellIndex){ figure->down.first, figure->across.first };
  *last = (PdCellIndex){ first->row + MIN (figure->down.shown, MAX_CELLS / width) - 1,
                         first->w + width - 1 };
}

static void
add_header (PdDataTable *out, PdTableWords *words, PdCellIndex first, PdCellIndex last)
{
  const PdRecurrence *recurrence = words->recurrence;

  pd_data_table_add_texts (out, _ ("Row"), _ ("Name"), NULL);
  if (recurrence->combine != PD_COMBINE_SUM)
    pd_data_table_add_text (out, pd_table_words_value_title (words));
  for (guint d = 0; d < recurrence->n_dimensions; d++)
    pd_data_table_add_text (out, pd_table_words_need_title (words, d));
  if (words->result->ways == NULL)
    pd_data_table_add_text (out, words->wording.renamed ? _ ("Chosen") : _ ("Dug"));
  if (recurrence->n_dimensions > 1)
    pd_data_table_add_text (out, pd_table_words_dimension_title (words, 1));

  for (gint64 w = first.w; w <= last.w; w++)
    pd_data_table_take_number (out, g_strdup (pd_table_words_position (words, 0, w)));
  pd_data_table_end_header (out);
}

/* A group has no gold or need of its own. */
static void
add_item (PdDataTable *out, PdTableWords *words, gsize i)
{
  const PdRecurrence *recurrence = words->recurrence;
  PdRecurrenceRow row = { .group = PD_NO_GROUP };
  PdRowItem item = { 0 };

  if (i > 0) {
    row = pd_recurrence_get_row (recurrence, i);
    item = pd_recurrence_get_item (recurrence, row.first_item);
  }

  gboolean is_mine = i > 0 && row.group == PD_NO_GROUP && item.bundle == 1;

  pd_data_table_add_integer (out, (gint64) i);
  pd_data_table_add_text (out, is_mine ? pd_wording_name (&words->wording, item.mine)
                                       : pd_table_words_row (words, i));

  for (int d = recurrence->combine == PD_COMBINE_SUM ? 0 : -1; d < (int) recurrence->n_dimensions;
       d++) {
    if (row.group != PD_NO_GROUP)
      pd_data_table_add_text (out, "");
    else
      pd_data_table_take_number (
          out, g_strdup (d < 0 ? pd_table_words_value (words, item.gold)
                               : pd_table_words_position (words, d, item.need[d])));
  }
}

void
pd_table_tabulate (const PdFigure *figure, gboolean hides_answer, PdDataTable *out)
{
  const PdTableFigure *table = figure->data;
  PdCellIndex first, last;

  choose_part (figure, &first, &last);
  out->omitted = pd_table_describe_part (figure, first, last);

  g_auto (PdTableWords) words = pd_lesson_make_words (table->scene);
  g_autofree gint64 *values = pd_tiles_read (table->lesson->tiles, first, last);
  const gint64 *value = values;

  add_header (out, &words, first, last);
  for (PdCellIndex cell = first; cell.row <= last.row; cell.row++) {
    for (cell.v = first.v; cell.v <= last.v; cell.v++) {
      add_item (out, &words, cell.row);
      if (table->lesson->taken != NULL && hides_answer)
        pd_data_table_add_text (out, "");
      else if (table->lesson->taken != NULL)
        pd_data_table_add_integer (out, table->lesson->taken[cell.row]);
      if (pd_table_has_sheets (table))
        pd_data_table_take_number (out, g_strdup (pd_table_words_position (&words, 1, cell.v)));

      for (cell.w = first.w; cell.w <= last.w; cell.w++, value++) {
        if (hides_answer && !pd_table_is_filled (figure, cell))
          pd_data_table_add_text (out, "");
        else
          pd_lesson_tabulate_value (out, &words, *value);
      }
    }
  }
}
