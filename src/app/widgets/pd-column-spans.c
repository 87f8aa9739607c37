#include "pd-column-spans.h"

#define N_FIXED_COLUMNS 2

typedef struct {
  const GArray *widths;
  int width;
} Columns;

/* A fixed column leaves most of a narrow grid to the others. */
static int
get_width (const Columns *self, int column)
{
  return MIN (g_array_index (self->widths, int, column), self->width * 2 / 5);
}

static int
add_widths (const Columns *self, int from, int to)
{
  int sum = 0;

  for (int column = from; column < to; column++)
    sum += get_width (self, column);
  return sum;
}

/* Returns: the leftmost column that can come first and still leave room for @last */
static int
find_first_before (const Columns *self, int last, int room)
{
  int first = MAX (last, N_FIXED_COLUMNS);

  for (room -= get_width (self, last); first > N_FIXED_COLUMNS; first--) {
    room -= get_width (self, first - 1);
    if (room < 0)
      break;
  }

  return first;
}

/* Returns: the first column to show after the fixed ones */
static int
scroll (const Columns *self, GtkAdjustment *adjustment, int revealed)
{
  int room = self->width - add_widths (self, 0, N_FIXED_COLUMNS);
  int last_first = find_first_before (self, (int) self->widths->len - 1, room);
  double value = gtk_adjustment_get_value (adjustment);
  int first = N_FIXED_COLUMNS;

  if (revealed >= N_FIXED_COLUMNS)
    value =
        CLAMP (value, add_widths (self, N_FIXED_COLUMNS, find_first_before (self, revealed, room)),
               add_widths (self, N_FIXED_COLUMNS, revealed));

  gtk_adjustment_configure (adjustment, value, 0,
                            add_widths (self, N_FIXED_COLUMNS, last_first) + room, room / 4.0, room,
                            room);
  for (; first < last_first && value > get_width (self, first) / 2.0; first++)
    value -= get_width (self, first);
  return first;
}

/* All but the first column share any width that is left over. */
void
pd_column_spans_find (GArray *spans, const GArray *widths, int width, GtkAdjustment *adjustment,
                      int revealed)
{
  const Columns columns = { widths, width };
  int n = (int) widths->len;
  int first = scroll (&columns, adjustment, revealed);
  int spare = MAX (width - add_widths (&columns, 0, n), 0);

  g_array_set_size (spans, 0);
  for (int column = 0, x = 0; column < n && x < width;
       column = column + 1 == N_FIXED_COLUMNS ? first : column + 1) {
    PdColumnSpan span = {
      column, x, get_width (&columns, column) + (column > 0 ? (spare + column - 1) / (n - 1) : 0)
    };

    g_array_append_val (spans, span);
    x += span.width;
  }
}
