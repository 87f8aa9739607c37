/* Rows that were left out for one reason share one sentence, so that a report with a thousand
 * subtotals does not bring a thousand notes. */

#include "pd-omissions.h"

#include <glib/gi18n.h>

void
pd_omissions_add (PdOmissions *self, PdOmission kind, const PdGrid *grid, guint row)
{
  guint n = self->kinds[kind].n++;

  self->kinds[kind].grid = grid;
  if (n < PD_OMISSIONS_LISTED)
    self->kinds[kind].lines[n] = pd_grid_get_line (grid, row);
}

static char *
list_places (const PdGrid *grid, const guint *lines, guint n)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < MIN (n, PD_OMISSIONS_LISTED); i++) {
    g_autofree char *place = pd_grid_is_turned (grid) ? pd_grid_name_column (grid, lines[i] - 1)
                                                      : g_strdup_printf ("%u", lines[i]);

    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", place);
  }

  if (n > PD_OMISSIONS_LISTED)
    g_string_append (list, ", …");
  return g_string_free (list, FALSE);
}

static char *
explain_lines (PdOmission kind, guint n, const char *list)
{
  switch (kind) {
  case PD_OMISSION_TOTAL:
    return g_strdup_printf (
        ngettext ("The total on line %s was left out.", "The totals on lines %s were left out.", n),
        list);
  case PD_OMISSION_ABOVE:
    return g_strdup_printf (ngettext ("Line %s is above the header and was left out.",
                                      "Lines %s are above the header and were left out.", n),
                            list);
  case PD_OMISSION_CREW:
    return g_strdup_printf (
        ngettext ("Line %s was not taken as the crew.", "Lines %s were not taken as the crew.", n),
        list);
  case PD_OMISSION_MISTAKE:
    return g_strdup_printf (ngettext ("Line %s lacks a number and was left out.",
                                      "Lines %s lack a number and were left out.", n),
                            list);
  case PD_OMISSION_MUST:
    return g_strdup_printf (
        ngettext ("Line %s says neither yes nor no to being a must, and was left open.",
                  "Lines %s say neither yes nor no to being musts, and were left open.", n),
        list);
  case PD_OMISSION_DOUBT:
    return g_strdup_printf (ngettext ("Line %s may be a total, but was kept as a mine.",
                                      "Lines %s may be totals, but were kept as mines.", n),
                            list);
  default:
    return g_strdup_printf (ngettext ("Line %s holds no mine and was left out.",
                                      "Lines %s hold no mines and were left out.", n),
                            list);
  }
}

/* For mines that run across. */
static char *
explain_columns (PdOmission kind, guint n, const char *list)
{
  switch (kind) {
  case PD_OMISSION_TOTAL:
    return g_strdup_printf (ngettext ("The total in column %s was left out.",
                                      "The totals in columns %s were left out.", n),
                            list);
  case PD_OMISSION_MISTAKE:
    return g_strdup_printf (ngettext ("Column %s lacks a number and was left out.",
                                      "Columns %s lack a number and were left out.", n),
                            list);
  case PD_OMISSION_MUST:
    return g_strdup_printf (
        ngettext ("Column %s says neither yes nor no to being a must, and was left open.",
                  "Columns %s say neither yes nor no to being musts, and were left open.", n),
        list);
  case PD_OMISSION_DOUBT:
    return g_strdup_printf (ngettext ("Column %s may be a total, but was kept as a mine.",
                                      "Columns %s may be totals, but were kept as mines.", n),
                            list);
  default:
    return g_strdup_printf (ngettext ("Column %s holds no mine and was left out.",
                                      "Columns %s hold no mines and were left out.", n),
                            list);
  }
}

void
pd_omissions_note_rows (const PdOmissions *self, PdReading *reading)
{
  for (PdOmission kind = 0; kind < PD_N_OMISSIONS; kind++) {
    const PdGrid *grid = self->kinds[kind].grid;
    guint n = self->kinds[kind].n;

    if (n == 0)
      continue;

    g_autofree char *list = list_places (grid, self->kinds[kind].lines, n);
    g_autofree char *note =
        pd_grid_is_turned (grid) ? explain_columns (kind, n, list) : explain_lines (kind, n, list);

    pd_reading_note (reading, "%s", note);
  }
}

static void
note_guess (PdReading *reading, const PdLayout *layout)
{
  g_autofree char *gold = pd_layout_describe (layout, layout->gold);
  g_autofree char *need = pd_layout_describe (layout, layout->need);

  if (layout->grid->kind == PD_GRID_LISTS)
    pd_reading_note (reading, _ ("List %s was taken as gold and list %s as workers."), gold, need);
  else if (layout->turned != NULL)
    pd_reading_note (reading, _ ("Row %s was taken as gold and row %s as workers."), gold, need);
  else
    pd_reading_note (reading, _ ("Column %s was taken as gold and column %s as workers."), gold,
                     need);
}

/* A column of numbers that is not used may be a second budget, which the answer would ignore. */
static void
note_unused (PdReading *reading, const PdLayout *layout)
{
  g_autoptr (GArray) unused = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint column = 0; column < layout->n_columns; column++) {
    if (layout->columns[column] == PD_COLUMN_NUMBERS && !pd_layout_uses (layout, column))
      g_array_append_val (unused, column);
  }

  if (unused->len == 0)
    return;

  g_autofree char *list = pd_layout_describe_all (layout, unused);

  if (layout->turned != NULL)
    pd_reading_note (reading,
                     ngettext ("The numbers in row %s were not used.",
                               "The numbers in rows %s were not used.", unused->len),
                     list);
  else
    pd_reading_note (reading,
                     ngettext ("The numbers in column %s were not used.",
                               "The numbers in columns %s were not used.", unused->len),
                     list);
}

void
pd_omissions_note_columns (PdReading *reading, const PdLayout *layout)
{
  if (layout->certainty == PD_LAYOUT_GUESSED)
    note_guess (reading, layout);
  note_unused (reading, layout);

  if (layout->source->has_guessed_names)
    pd_reading_note (
        reading, _ ("In rows with too many numbers, the first were taken as part of the name."));
  if (layout->source->has_hidden_rows)
    pd_reading_note (reading, _ ("The sheet has hidden rows, which were read like the others."));
}
