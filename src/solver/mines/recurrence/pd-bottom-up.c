/* Every kind of row is made of passes. A pass combines each cell with the cell that lies a fixed
 * need before it, plus a gain.
 *
 *   once                  one pass backwards, so that it reads only old cells
 *   any number of times   one pass forwards, so that it reads new ones
 *   a group               a pass for each member, which reads a copy of the old row
 *   up to k times         about 2 log k passes
 *
 * For the last: if the row holds the choices of 0 to m − 1 copies, a pass backwards with m copies
 * doubles m, and a pass that reads the old row adds one. Unlike bundles, this meets each number of
 * copies just once, so it can count plans too. */

#include "pd-bottom-up.h"

#include "mines/methods/pd-fill-row.h"

#define SPECIALISED static inline __attribute__ ((always_inline))

typedef struct {
  gint64 need[PD_MAX_DIMENSIONS];
  gint64 gain;
  gboolean is_forwards;
} Pass;

void
pd_bottom_up_start (const PdRecurrence *recurrence, gint64 *cells)
{
  for (gint64 v = 0; v <= recurrence->dimensions[1].last; v++) {
    for (gint64 w = 0; w <= recurrence->dimensions[0].last; w++)
      *cells++ = pd_recurrence_get_base (recurrence, (PdCellIndex){ 0, w, v });
  }
}

/* The cells before @first have no source. Those from there to the need read position 0. */
SPECIALISED void
pass_line (PdCombine combine, gint64 *line, const gint64 *source, gint64 first, gint64 width,
           Pass pass)
{
  gint64 need = pass.need[0];

  if (!pass.is_forwards) {
    for (gint64 w = width; w-- > first;)
      line[w] = pd_combine (combine, line[w], pd_add_gain (source[MAX (w - need, 0)], pass.gain));
    return;
  }

  /* A cell never reads itself. */
  if (line == source)
    first = need > 0 ? MAX (first, 1) : width;
  for (gint64 w = first; w < width; w++)
    line[w] = pd_combine (combine, line[w], pd_add_gain (source[MAX (w - need, 0)], pass.gain));
}

/* The most gold within one limit, where every cell can be reached, needs no checks. */
static void
run_simple_pass (PdRowPart part, Pass pass)
{
  gint64 *row = part.cells;
  gint64 need = pass.need[0];

  if (!pass.is_forwards)
    pd_fill_row (row, sizeof *row, part.width, need, pass.gain, NULL);
  for (gint64 w = need; pass.is_forwards && need > 0 && w < part.width; w++)
    row[w] = MAX (row[w], row[w - need] + pass.gain);
}

static void
run_pass (const PdRecurrence *recurrence, PdRowPart part, const gint64 *source, Pass pass)
{
  gint64 first_w = recurrence->dimensions[0].relation == PD_LIMIT_AT_LEAST ? 0 : pass.need[0];
  gint64 first_v = recurrence->dimensions[1].relation == PD_LIMIT_AT_LEAST ? 0 : pass.need[1];

  if (source == part.cells && recurrence->n_dimensions == 1 &&
      recurrence->combine == PD_COMBINE_MAX && pd_recurrence_is_monotone (recurrence)) {
    run_simple_pass (part, pass);
    return;
  }

  for (gint64 k = first_v; k < part.height; k++) {
    gint64 v = pass.is_forwards ? k : part.height - 1 - (k - first_v);
    gint64 *to = part.cells + v * part.width;
    const gint64 *from = source + MAX (v - pass.need[1], 0) * part.width;

    if (recurrence->combine == PD_COMBINE_MAX)
      pass_line (PD_COMBINE_MAX, to, from, first_w, part.width, pass);
    else if (recurrence->combine == PD_COMBINE_MIN)
      pass_line (PD_COMBINE_MIN, to, from, first_w, part.width, pass);
    else
      pass_line (PD_COMBINE_SUM, to, from, first_w, part.width, pass);
  }
}

/* The pass that takes @copies of @item. A need past the end of @part is cut short. */
static Pass
take (const PdRowItem *item, gint64 copies, PdRowPart part)
{
  return (Pass){ { (gint64) MIN ((PdAmount) item->need[0] * copies, part.width),
                   (gint64) MIN ((PdAmount) item->need[1] * copies, part.height) },
                 item->gold * copies,
                 item->copies == PD_ANY_COPIES };
}

static void
advance_group (const PdRecurrence *recurrence, PdRecurrenceRow row, PdRowPart part, gint64 *old)
{
  memcpy (old, part.cells, part.width * part.height * sizeof *old);
  for (gint64 i = 0; !row.may_skip && i < part.width * part.height; i++)
    part.cells[i] = pd_combine_start (recurrence->combine);

  for (gsize i = 0; i < row.n_items; i++) {
    PdRowItem item = pd_recurrence_get_item (recurrence, row.first_item + i);

    run_pass (recurrence, part, old, take (&item, 1, part));
  }
}

static void
advance_bounded (const PdRecurrence *recurrence, const PdRowItem *item, PdRowPart part, gint64 *old)
{
  PdCellIndex corner = { 0, part.width - 1, part.height - 1 };
  gint64 n_choices = pd_recurrence_count_fitting (recurrence, item, corner) + 1;
  gint64 m = 1;

  if ((n_choices & (n_choices - 1)) != 0)
    memcpy (old, part.cells, part.width * part.height * sizeof *old);

  for (guint bit = g_bit_storage (n_choices) - 1; bit-- > 0;) {
    run_pass (recurrence, part, part.cells, take (item, m, part));
    m *= 2;
    if ((n_choices >> bit) & 1)
      run_pass (recurrence, part, old, take (item, m++, part));
  }
}

void
pd_bottom_up_advance (const PdRecurrence *recurrence, gsize i, PdRowPart part, gint64 *scratch)
{
  PdRecurrenceRow row = pd_recurrence_get_row (recurrence, i);
  PdRowItem item = pd_recurrence_get_item (recurrence, row.first_item);

  if (row.group != PD_NO_GROUP)
    advance_group (recurrence, row, part, scratch);
  else if (item.copies == PD_ANY_COPIES)
    run_pass (recurrence, part, part.cells, take (&item, 1, part));
  else
    advance_bounded (recurrence, &item, part, scratch);
}

guint
pd_bottom_up_count_passes (const PdRecurrence *recurrence, gsize i)
{
  PdRecurrenceRow row = pd_recurrence_get_row (recurrence, i);
  PdRowItem item = pd_recurrence_get_item (recurrence, row.first_item);
  PdCellIndex last = pd_recurrence_get_last_cell (recurrence);

  if (item.copies == 1 || item.copies == PD_ANY_COPIES)
    return (guint) row.n_items;
  return 2 * g_bit_storage (pd_recurrence_count_fitting (recurrence, &item, last));
}

gboolean
pd_bottom_up_solve (const PdRecurrence *recurrence, gboolean keeps_rows, PdSolveMonitor *monitor,
                    gint64 *value)
{
  double n_kept = (keeps_rows ? recurrence->n_rows : 0) + 2.0;

  if (n_kept * pd_recurrence_count_columns (recurrence) * sizeof (gint64) >
      (double) monitor->options->memory_limit)
    return FALSE;

  gsize n_columns = (gsize) pd_recurrence_count_columns (recurrence);
  g_autofree gint64 *scratch = g_new (gint64, (gsize) n_kept * n_columns);
  PdRowPart part = { scratch + n_columns, recurrence->dimensions[0].last + 1,
                     recurrence->dimensions[1].last + 1 };

  pd_bottom_up_start (recurrence, part.cells);
  for (gsize i = 1; i <= recurrence->n_rows; i++) {
    if (!pd_solve_monitor_check (monitor))
      return FALSE;
    if (keeps_rows)
      part.cells = memcpy (part.cells + n_columns, part.cells, n_columns * sizeof (gint64));
    pd_bottom_up_advance (recurrence, i, part, scratch);
  }

  *value = part.cells[n_columns - 1];
  return TRUE;
}
