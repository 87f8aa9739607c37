/* All rows of one kind share one sentence, so that a report with a thousand subtotals does not
 * produce a thousand notes. */

#include "pd-import-notes.h"

#include <glib/gi18n.h>

const char *
pd_row_kind_get_title (PdRowKind kind)
{
  static const char *const titles[] = {
    [PD_ROW_POSSIBLE_TOTAL] = NC_ ("row", "May be a total"),
    [PD_ROW_LIKELY_TOTAL] = NC_ ("row", "Likely a total"),
    [PD_ROW_TOTAL] = NC_ ("row", "Total"),
    [PD_ROW_TITLE] = NC_ ("row", "Title"),
    [PD_ROW_ABOVE_HEADER] = NC_ ("row", "Above the header"),
    [PD_ROW_HEADER] = NC_ ("row", "Header"),
    [PD_ROW_LIMIT] = NC_ ("row", "Limit"),
    [PD_ROW_UNUSED_LIMIT] = NC_ ("row", "Another limit"),
    [PD_ROW_GROUP_TITLE] = NC_ ("row", "Title"),
    [PD_ROW_REMARK] = NC_ ("row", "Remark"),
    [PD_ROW_OTHER_SECTION] = NC_ ("row", "Another section"),
    [PD_ROW_MISTAKE] = NC_ ("row", "Mistake"),
    [PD_ROW_UNTICKED] = NC_ ("row", "Left out"),
  };

  return kind != PD_ROW_MINE ? g_dpgettext2 (NULL, "row", titles[kind]) : "";
}

void
pd_row_list_add (PdRowList *self, guint row)
{
  if (self->n < PD_MAX_ROWS_IN_NOTE)
    self->rows[self->n] = row;
  self->n++;
}

static char *
list_numbers (const PdRowList *self, const PdGrid *grid)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < MIN (self->n, PD_MAX_ROWS_IN_NOTE); i++) {
    g_autofree char *name = pd_grid_dup_row_name (grid, self->rows[i]);

    pd_import_list_add (list, name);
  }

  if (self->n > PD_MAX_ROWS_IN_NOTE)
    pd_import_list_add (list, "…");
  return g_string_free (list, FALSE);
}

char *
pd_row_list_describe (const PdRowList *self, const PdGrid *grid)
{
  g_autofree char *list = list_numbers (self, grid);

  if (grid->kind == PD_GRID_LISTS)
    return g_strdup_printf (ngettext ("List item %s", "List items %s", self->n), list);
  if (grid->is_transposed)
    return g_strdup_printf (self->n == 1 ? _ ("Column %s") : _ ("Columns %s"), list);
  if (grid->kind == PD_GRID_SHEET)
    return g_strdup_printf (self->n == 1 ? _ ("Row %s") : _ ("Rows %s"), list);
  return g_strdup_printf (ngettext ("Line %s", "Lines %s", self->n), list);
}

/* Returns: (transfer full) (nullable): the note on rows of this @kind */
static char *
explain_rows (PdRowKind kind, const PdRowList *rows, const PdGrid *grid)
{
  g_autofree char *numbers = list_numbers (rows, grid);
  g_autofree char *list = pd_row_list_describe (rows, grid);
  g_autofree char *first = pd_row_list_describe (&(PdRowList){ 1, { rows->rows[0] } }, grid);
  guint n = rows->n;

  switch (kind) {
  case PD_ROW_TOTAL:
    return g_strdup_printf (
        grid->is_transposed           ? ngettext ("The total in column %s was left out.",
                                                  "The totals in columns %s were left out.", n)
        : grid->kind == PD_GRID_SHEET ? ngettext ("The total in row %s was left out.",
                                                  "The totals in rows %s were left out.", n)
                                      : ngettext ("The total on line %s was left out.",
                                                  "The totals on lines %s were left out.", n),
        numbers);
  case PD_ROW_LIKELY_TOTAL:
    /* Translators: here and below, %s is such as "Line 3" or "Columns C, D". */
    return g_strdup_printf (ngettext ("%s seems to be a total, and was left out.",
                                      "%s seem to be totals, and were left out.", n),
                            list);
  case PD_ROW_POSSIBLE_TOTAL:
    return g_strdup_printf (ngettext ("%s may be a total, but was kept as a mine.",
                                      "%s may be totals, but were kept as mines.", n),
                            list);
  case PD_ROW_ABOVE_HEADER:
    return g_strdup_printf (ngettext ("%s is above the header and was left out.",
                                      "%s are above the header and were left out.", n),
                            list);
  case PD_ROW_UNUSED_LIMIT:
    return g_strdup_printf (
        ngettext ("%s was not taken as the crew.", "%s were not taken as the crew.", n), list);
  case PD_ROW_MISTAKE:
    return g_strdup_printf (
        ngettext ("%s lacks a number and was left out.", "%s lack a number and were left out.", n),
        list);
  case PD_ROW_GROUP_TITLE:
    return g_strdup_printf (ngettext ("%s was taken as the title of a group.",
                                      "%s were taken as the titles of groups.", n),
                            list);
  case PD_ROW_REMARK:
    return g_strdup_printf (
        ngettext ("%s holds no mine and was left out.", "%s hold no mines and were left out.", n),
        list);
  case PD_ROW_OTHER_SECTION:
    return g_strdup_printf (_ ("%s is in another section, which was left out."), first);
  case PD_ROW_HEADER:
    return n > 1 ? g_strdup_printf (_ ("%s were taken as the header."), list) : NULL;
  default:
    return NULL;
  }
}

void
pd_write_row_notes (PdImportContext *context, const PdMapping *mapping)
{
  PdRowList lists[PD_ROW_UNTICKED + 1] = { 0 };

  for (guint row = 0; row < mapping->grid->n_rows; row++)
    pd_row_list_add (&lists[mapping->rows[row]], row);

  for (int kind = G_N_ELEMENTS (lists) - 1; kind >= 0; kind--) {
    g_autofree char *note =
        lists[kind].n > 0 ? explain_rows (kind, &lists[kind], mapping->grid) : NULL;

    if (note == NULL)
      continue;

    pd_import_context_add_note (context, "%s", note);
    context->is_doubtful |= kind != PD_ROW_TOTAL && kind != PD_ROW_REMARK;
  }
}

static void
note_guess (PdImportContext *context, const PdLayout *layout)
{
  g_autofree char *gold = pd_layout_describe (layout, layout->gold);
  g_autofree char *need = pd_layout_describe (layout, layout->need);

  context->is_doubtful = TRUE;
  if (layout->grid->kind == PD_GRID_LISTS && layout->header != PD_NONE)
    pd_import_context_add_note (context, _ ("List %s was taken as gold and list %s as workers."),
                                gold, need);
  else if (layout->transposed != NULL)
    pd_import_context_add_note (context, _ ("Row %s was taken as gold and row %s as workers."),
                                gold, need);
  else
    pd_import_context_add_note (
        context, _ ("Column %s was taken as gold and column %s as workers."), gold, need);

  if (layout->is_order_guessed)
    pd_import_context_add_note (
        context,
        _ ("To swap them, use “Change…” in the window, or --columns %u,%u on the command line."),
        layout->need + 1, layout->gold + 1);
}

static void
note_head (PdImportContext *context, const PdLayout *layout)
{
  guint line = pd_grid_get_line (layout->original, layout->benchmark.limit_row);

  if (layout->is_benchmark)
    pd_import_context_add_doubt (
        context, _ ("Line %u was taken as the number of mines and the crew."), line);
  else
    pd_import_context_add_doubt (
        context, _ ("Line %u was taken as a mine, and not as the number of mines and the crew."),
        line);
}

/* A column of numbers that is not used may be a second budget, which the answer would ignore. */
static void
note_unused (PdImportContext *context, const PdLayout *layout)
{
  g_autoptr (GArray) unused = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint column = 0; column < layout->n_columns; column++) {
    if (layout->columns[column] == PD_CONTENT_NUMBERS && !pd_layout_uses (layout, column) &&
        !layout->benchmark.is_indexed &&
        pd_label_find_further_column (layout->headings[column]) == 0)
      g_array_append_val (unused, column);
  }

  if (unused->len == 0)
    return;

  g_autofree char *list = pd_layout_describe_all (layout, unused);

  if (layout->transposed != NULL)
    pd_import_context_add_column_note (context,
                                       ngettext ("The numbers in row %s were not used.",
                                                 "The numbers in rows %s were not used.",
                                                 unused->len),
                                       list);
  else
    pd_import_context_add_column_note (context,
                                       ngettext ("The numbers in column %s were not used.",
                                                 "The numbers in columns %s were not used.",
                                                 unused->len),
                                       list);
}

void
pd_write_column_notes (PdImportContext *context, const PdLayout *layout)
{
  if (layout->benchmark.is_head_guessed)
    note_head (context, layout);
  if (layout->certainty == PD_LAYOUT_GUESSED)
    note_guess (context, layout);
  note_unused (context, layout);

  if (layout->original->has_guessed_names)
    pd_import_context_add_doubt (
        context, _ ("In rows with too many numbers, the first were taken as part of the name."));
  if (layout->original->has_hidden_rows)
    pd_import_context_add_doubt (context,
                                 _ ("The sheet has hidden rows, which were read like the others."));
}
