/* The titles, names and numbers around the table's cells. */

#include "pd-table-figure.h"

#include <glib/gi18n.h>

#define TITLE_SIZE 13
#define NUMBER_STYLE (&(PdTextStyle){ PD_TABLE_NAME_SIZE, .align = PD_ALIGN_RIGHT, .dx = -10 })

static void
add_w_numbers (const PdFigure *figure, const PdTableGrid *grid, PdTableWords *words)
{
  const PdTableFigure *table = figure->data;
  PdText *numbers = pd_text_new (
      grid->panel, &(PdTextStyle){ MIN (table->layout.text_size, PD_TABLE_NAME_SIZE), .dy = -14 });

  for (gint64 w = grid->first.w; w <= grid->last.w; w++)
    pd_text_add (numbers, w + 0.5, figure->down.first, PD_PAINT (DIM),
                 pd_table_words_position (words, 0, w));
}

static void
add_corner (const PdFigure *figure, const PdTableGrid *grid, const char *text)
{
  pd_panel_add_label (grid->panel, grid->first.w, figure->down.first,
                      (PdTextStyle){ TITLE_SIZE, .align = PD_ALIGN_RIGHT, .dx = -10, .dy = -14 },
                      PD_PAINT (DIM), text);
}

static double
get_middle (const PdTableGrid *grid)
{
  return (grid->first.w + grid->last.w + 1) / 2.0;
}

static void
add_row_names (const PdTableFigure *table, const PdTableGrid *grid, PdTableWords *words)
{
  const PdTableLayout *layout = &table->layout;
  double left = grid->first.w;
  PdTextStyle style = { PD_TABLE_NAME_SIZE, FALSE, PD_ALIGN_RIGHT, layout->names_width,
                        -layout->numbers_width };
  PdText *numbers = pd_text_new (grid->panel, NUMBER_STYLE);

  for (gsize row = grid->first.row; row <= grid->last.row; row++) {
    gboolean two_lines = layout->has_two_lines && row > 0;
    PdRecurrenceRow it =
        two_lines ? pd_recurrence_get_row (table->recurrence, row) : (PdRecurrenceRow){ 0 };
    gsize n_details = layout->stacks_members ? it.n_items : (gsize) two_lines;
    PdTextStyle name = style;
    PdTextStyle detail = style;

    name.bold = pd_table_is_row_taken (table, row);
    name.dy = two_lines ? -1 - n_details * PD_TABLE_MEMBER_HEIGHT / 2.0 : 0;
    detail.size = PD_TABLE_DETAIL_SIZE;

    pd_text_take (numbers, left, row + 0.5, PD_PAINT (DIM), g_strdup_printf ("%u", (guint) row));
    pd_panel_add_label (grid->panel, left, row + 0.5, name, PD_PAINT (FOREGROUND),
                        pd_table_words_row (words, row));
    for (gsize i = 0; i < n_details; i++) {
      detail.dy = name.dy + 17 + (double) i * PD_TABLE_MEMBER_HEIGHT;
      pd_panel_add_label (grid->panel, left, row + 0.5, detail, PD_PAINT (DIM),
                          n_details > 1 ? pd_table_words_member (words, it.first_item + i)
                                        : pd_table_words_row_detail (words, row));
    }
  }
}

static void
add_sheet_headings (const PdFigure *figure, const PdTableGrid *grid, PdTableWords *words)
{
  const PdTableFigure *table = figure->data;
  gsize row = grid->first.row;
  double width = MAX (grid->panel->frame.width, table->layout.sheet_distance - 12);
  PdText *numbers = pd_text_new (grid->panel, NUMBER_STYLE);

  pd_panel_take_label (
      grid->panel, get_middle (grid), figure->down.first,
      (PdTextStyle){ 14, row == table->sheet, .max_width = width, .dy = -59 },
      PD_PAINT (FOREGROUND),
      /* Translators: "i = 3 of 5: Creek Bed" */
      g_strdup_printf (_ ("i = %s of %s: %s"), pd_wording_count (&words->wording, row),
                       pd_wording_count (&words->wording, table->recurrence->n_rows),
                       pd_table_words_row (words, row)));
  if (row > 0)
    pd_panel_add_label (grid->panel, get_middle (grid), figure->down.first,
                        (PdTextStyle){ PD_TABLE_DETAIL_SIZE, .max_width = width, .dy = -41 },
                        PD_PAINT (DIM), pd_table_words_row_detail (words, row));

  if (row == table->sheet)
    pd_panel_add_label (grid->panel, grid->first.w, grid->last.v + 1,
                        (PdTextStyle){ TITLE_SIZE, .max_width = 2 * width,
                                       .dx = -table->layout.numbers_width / 2, .dy = 14 },
                        PD_PAINT (DIM), pd_table_words_sheet_title (words));

  add_corner (figure, grid, "v \\ w");
  for (gint64 v = grid->first.v; v <= grid->last.v; v++)
    pd_text_add (numbers, grid->first.w, v + 0.5, PD_PAINT (DIM),
                 pd_table_words_position (words, 1, v));
}

void
pd_table_headings_add (const PdFigure *figure, PdTableWords *words)
{
  const PdTableFigure *table = figure->data;

  for (const PdTableGrid *grid = table->grids; grid < table->grids + table->n_grids; grid++) {
    add_w_numbers (figure, grid, words);
    if (pd_table_has_sheets (table)) {
      add_sheet_headings (figure, grid, words);
      continue;
    }

    pd_panel_add_label (grid->panel, get_middle (grid), figure->down.first,
                        (PdTextStyle){ TITLE_SIZE, .dy = -38 }, PD_PAINT (DIM),
                        pd_table_words_dimension_title (words, 0));
    add_corner (figure, grid, pd_table_words_rows_title (words));
    add_row_names (table, grid, words);
  }
}
