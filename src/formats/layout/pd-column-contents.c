#include "pd-column-contents.h"

#define ROWS_TO_SAMPLE (PD_LAYOUT_ROWS - PD_MAX_TOP_ROWS)

typedef struct {
  guint n_numbers;
  guint n_quantities; /* Those of the numbers that are not plain. */
  guint n_multiples;  /* Those such as "5K", which may be names. */
  guint n_texts;
  gboolean is_out_of_sequence; /* FALSE while its numbers count up by one from 0 or 1. */
  guint64 previous;
} ColumnStats;

static void
count_cell (ColumnStats *stats, PdCell cell)
{
  guint64 value = 0;
  PdParsedNumber parsed;
  PdQuantityKind kind = pd_quantity_parse (&parsed, cell.text, cell.is_machine_written);

  if (kind == PD_QUANTITY_NONE) {
    stats->n_texts++;
    return;
  }

  stats->is_out_of_sequence |=
      !g_ascii_string_to_unsigned (cell.text, 10, 0, G_MAXUINT, &value, NULL) ||
      (stats->n_numbers > 0 ? value != stats->previous + 1 : value > 1);
  stats->previous = value;
  stats->n_numbers++;
  stats->n_quantities += kind != PD_QUANTITY_NUMBER;
  stats->n_multiples += parsed.exponent > 0 && parsed.unit == 0;
}

static PdCellContent
classify_column (const PdLayout *layout, guint column, const ColumnStats *stats)
{
  if (stats->n_numbers == 0 || stats->n_numbers < stats->n_texts)
    return stats->n_texts > 0 ? PD_CONTENT_TEXT : PD_CONTENT_EMPTY;

  PdLabel label = pd_label_read (layout->headings[column]);

  if (label.meaning == PD_MEANS_INDEX || (label.meaning == PD_MEANS_NAME && label.is_exact))
    return PD_CONTENT_INDEX;

  /* Data frames are saved with their row numbers under an empty heading. */
  if ((layout->is_labelled || (column == 0 && layout->n_columns > 2 &&
                               (layout->header != PD_NONE || layout->is_benchmark))) &&
      *layout->headings[column] == '\0' && !stats->is_out_of_sequence)
    return PD_CONTENT_INDEX;
  return 2 * stats->n_quantities > stats->n_numbers ? PD_CONTENT_QUANTITIES : PD_CONTENT_NUMBERS;
}

/* Beside two columns of plain numbers, "5K" and "10K" are names, unless the heading says otherwise.
 */
static void
find_names_like_numbers (PdLayout *layout, const ColumnStats *all_stats)
{
  guint n_plain = 0;

  for (guint column = 0; column < layout->n_columns; column++)
    n_plain += layout->columns[column] == PD_CONTENT_NUMBERS && all_stats[column].n_multiples == 0;

  for (guint column = 0; column < layout->n_columns && n_plain >= 2; column++) {
    const ColumnStats *stats = &all_stats[column];
    PdMeaning meaning = pd_label_read (layout->headings[column]).meaning;

    if (stats->n_multiples > 0 &&
        stats->n_numbers - stats->n_multiples < stats->n_multiples + stats->n_texts &&
        (meaning == PD_MEANS_NOTHING || meaning == PD_MEANS_NAME))
      layout->columns[column] = column == 0 ? PD_CONTENT_TEXT : PD_CONTENT_QUANTITIES;
  }
}

void
pd_column_contents_find (PdLayout *layout)
{
  const PdGrid *grid = layout->grid;
  g_autofree ColumnStats *all_stats = g_new0 (ColumnStats, layout->n_columns);

  for (guint row = layout->first; row < MIN (layout->end, layout->first + ROWS_TO_SAMPLE); row++) {
    for (guint i = 0; i < pd_grid_count_cells (grid, row); i++) {
      PdCell cell = pd_grid_get_nth (grid, row, i);

      if (cell.column >= layout->n_columns)
        break;
      if (pd_label_match_total (cell.text) != PD_TOTAL_YES)
        count_cell (&all_stats[cell.column], cell);
    }
  }

  for (guint column = 0; column < layout->n_columns; column++)
    layout->columns[column] = classify_column (layout, column, &all_stats[column]);
  find_names_like_numbers (layout, all_stats);
}

void
pd_column_contents_count_row (const PdLayout *layout, guint row, guint *n_numbers, guint *n_texts)
{
  ColumnStats stats = { 0 };

  for (guint column = 0; column < layout->n_columns; column++) {
    PdCell cell = pd_grid_get (layout->grid, row, column);

    if (layout->columns[column] >= PD_CONTENT_QUANTITIES && *cell.text != '\0')
      count_cell (&stats, cell);
  }

  *n_numbers = stats.n_numbers;
  *n_texts = stats.n_texts;
}

guint
pd_column_contents_count_values (const PdLayout *layout, guint column)
{
  g_autoptr (GHashTable) values = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint row = layout->first; row < MIN (layout->end, layout->first + ROWS_TO_SAMPLE); row++)
    g_hash_table_add (values, (gpointer) pd_grid_get (layout->grid, row, column).text);
  return g_hash_table_size (values) - g_hash_table_contains (values, "");
}
