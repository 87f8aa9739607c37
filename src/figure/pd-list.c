#include "pd-list.h"

#include "pd-notes.h"

#include <math.h>

#define HEADING 26
#define LEAST_ROW 19
#define MOST_ROW 27
#define LEAST_BAR 36
#define INDENT 14

static void
clear_row (gpointer data)
{
  g_free (((PdListRow *) data)->label);
  g_free (((PdListRow *) data)->value);
}

GArray *
pd_list_new (void)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (PdListRow));

  g_array_set_clear_func (rows, clear_row);
  return rows;
}

void
pd_list_add (GArray *rows, PdListRow row)
{
  g_array_append_val (rows, row);
}

double
pd_list_measure (guint n_rows)
{
  return HEADING + n_rows * LEAST_ROW;
}

guint
pd_list_count_fitting (double height)
{
  return (guint) MAX ((height - HEADING) / LEAST_ROW, 0);
}

double
pd_panel_add_list (PdPanel *panel, PdRect area, const char *heading, const GArray *rows)
{
  guint n = MIN (rows->len, pd_list_count_fitting (area.height));
  double height = floor (MIN ((area.height - HEADING) / MAX (n, 1), MOST_ROW));
  double labels = 0, values = 0, most = 0;

  for (guint i = 0; i < n; i++) {
    const PdListRow *row = &g_array_index (rows, PdListRow, i);

    labels = MAX (labels, pd_text_estimate_width (row->label, PD_NOTES_SIZE) + 8);
    values = MAX (values, pd_text_estimate_width (row->value, PD_NOTES_SIZE) + 6);
    most = MAX (most, row->bar);
  }

  double room = area.width - labels - values;
  PdCells *bars = pd_cells_new (panel, 0, 2);
  PdTargets *targets = pd_targets_new (panel);

  pd_panel_add_label (panel, area.x, area.y + 10,
                      (PdTextStyle){ 14, TRUE, PD_ALIGN_LEFT, area.width }, PD_PAINT (INK),
                      heading);

  for (guint i = 0; i < n; i++) {
    const PdListRow *row = &g_array_index (rows, PdListRow, i);
    PdPaint ink = row->is_part ? PD_PAINT (DIM) : PD_PAINT (INK);
    double indent = row->is_part ? INDENT : 0;
    double y = area.y + HEADING + (i + 0.5) * height;

    pd_targets_add (targets, (PdRect){ area.x, y - height / 2, area.width, height }, row->item);
    pd_panel_add_label (
        panel, area.x + indent, y,
        (PdTextStyle){ PD_NOTES_SIZE, FALSE, PD_ALIGN_LEFT, area.width - values - indent }, ink,
        row->label);
    pd_panel_add_label (panel, area.x + area.width, y,
                        (PdTextStyle){ PD_NOTES_SIZE, FALSE, PD_ALIGN_RIGHT }, ink, row->value);
    if (room >= LEAST_BAR && row->bar > 0)
      pd_cells_add (bars, (PdRect){ area.x + labels, y - 6, room * row->bar / most, 12 },
                    row->paint, PD_NO_ITEM);
  }

  return HEADING + n * height;
}
