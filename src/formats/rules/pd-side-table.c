#include "pd-side-table.h"

#include "mines/pd-rule-headings.h"

static guint
find_edge (const PdLayout *layout)
{
  guint edge = PD_NONE;

  for (guint column = layout->n_columns; column-- > 2;) {
    if (pd_layout_uses (layout, column) ||
        pd_rule_heading_read (layout->headings[column]) != PD_HEADING_OTHER)
      break;
    if (layout->columns[column] == PD_CONTENT_EMPTY && *layout->headings[column] == '\0')
      edge = column;
  }

  return edge;
}

/* A number with no label beside it belongs to the mine in its row. */
static void
copy_row (const PdGrid *grid, guint row, guint edge, PdGrid *side)
{
  guint n = pd_grid_count_cells (grid, row);
  guint first = n;

  while (first > 0 && pd_grid_get_nth (grid, row, first - 1).column > edge)
    first--;
  if (first == 0 || (first == n - 1 && pd_cell_is_number (pd_grid_get_nth (grid, row, first))))
    return;

  for (guint i = first; i < n; i++)
    pd_grid_add_cell (side, pd_grid_get_nth (grid, row, i));
  pd_grid_end_row (side, pd_grid_get_line (grid, row), 0);
}

PdGrid *
pd_side_table_new (const PdLayout *layout, guint *edge)
{
  const PdGrid *grid = layout->grid;

  *edge = find_edge (layout);
  if (*edge == PD_NONE || layout->header == PD_NONE || layout->transposed != NULL ||
      grid->kind > PD_GRID_SHEET || pd_layout_is_exported (layout))
    return NULL;

  g_autoptr (PdGrid) side = pd_grid_new (grid->kind);
  guint end = MIN (layout->end, layout->header + PD_MAX_TOP_ROWS);

  side->separator = grid->separator;
  side->sheet = g_strdup (grid->sheet);
  for (guint row = layout->header; row < end; row++)
    copy_row (grid, row, *edge, side);
  return side->n_rows > 0 && side->n_rows < end - layout->header ? g_steal_pointer (&side) : NULL;
}
