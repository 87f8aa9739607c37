#include "pd-must-columns.h"

#include "mines/pd-must-words.h"

#include <glib/gi18n.h>

static gboolean
read_cell (const PdGrid *grid, guint row, guint column, PdMust meaning, PdMust *must)
{
  return column == PD_NONE ||
         pd_must_words_read_cell (pd_grid_get (grid, row, column).text, meaning, must);
}

gboolean
pd_must_columns_read (const PdGrid *grid, guint row, guint must_column, guint must_not_column,
                      PdMust *must)
{
  PdMust first = PD_MUST_NOTHING, second = PD_MUST_NOTHING;
  gboolean is_clear = read_cell (grid, row, must_column, PD_MUST_DIG, &first) &&
                      read_cell (grid, row, must_not_column, PD_MUST_LEAVE, &second) &&
                      (first == second || first == PD_MUST_NOTHING || second == PD_MUST_NOTHING);

  *must = is_clear ? MAX (first, second) : PD_MUST_NOTHING;
  return is_clear;
}

static gboolean
is_yes_or_no (const PdGrid *grid, guint row, guint column)
{
  PdMust must;

  return read_cell (grid, row, column, PD_MUST_DIG, &must);
}

/* A column headed "Required" may instead hold skills, or amounts of which some are 1. */
static gboolean
holds_yes_or_no (const PdLayout *layout, guint column)
{
  guint n_yes_or_no = 0, n_others = 0;

  for (guint row = layout->first; row < MIN (layout->grid->n_rows, PD_LAYOUT_ROWS); row++) {
    if (*pd_grid_get (layout->grid, row, column).text == '\0' || !pd_layout_has_mine (layout, row))
      continue;

    if (is_yes_or_no (layout->grid, row, column))
      n_yes_or_no++;
    else
      n_others++;
  }

  return n_others <= (layout->columns[column] == PD_CONTENT_NUMBERS ? 0 : n_yes_or_no);
}

static guint
find_column (const PdLayout *layout, PdMust meaning)
{
  for (guint column = 0; column < layout->n_columns; column++) {
    if (column != layout->gold && column != layout->need &&
        pd_must_words_read_heading (pd_layout_get_heading (layout, column)) == meaning &&
        holds_yes_or_no (layout, column))
      return column;
  }

  return PD_NONE;
}

void
pd_must_columns_find (PdLayout *layout)
{
  layout->must = find_column (layout, PD_MUST_DIG);
  layout->must_not = find_column (layout, PD_MUST_LEAVE);
}

gboolean
pd_must_column_has_remarks (const PdMapping *mapping, guint column)
{
  if (mapping->roles[column] != PD_COLUMN_MUST && mapping->roles[column] != PD_COLUMN_MUST_NOT)
    return FALSE;

  for (guint row = 0; row < mapping->grid->n_rows; row++) {
    if (pd_row_kind_is_mine (mapping->rows[row]) && !is_yes_or_no (mapping->grid, row, column))
      return TRUE;
  }

  return FALSE;
}

void
pd_must_columns_note_unread (const PdLayout *layout, const PdMapping *mapping,
                             PdImportContext *context)
{
  g_autoptr (GArray) unread = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint column = 0; column < layout->n_columns; column++) {
    if (!pd_layout_uses (layout, column) && layout->columns[column] != PD_CONTENT_EMPTY &&
        pd_must_words_read_heading (pd_layout_get_heading (layout, column)) != PD_MUST_NOTHING &&
        holds_yes_or_no (layout, column))
      g_array_append_val (unread, column);
  }

  if (unread->len == 0 || (layout->must == PD_NONE && layout->must_not == PD_NONE))
    return;

  g_autofree char *read = pd_must_columns_describe (mapping);
  g_autofree char *others = pd_layout_describe_all (layout, unread);

  /* Translators: each %s is one or more headings of columns. */
  pd_import_context_add_note (context, _ ("Musts were taken from %s only, and not from %s."), read,
                              others);
}

char *
pd_must_columns_describe (const PdMapping *mapping)
{
  GString *list = g_string_new (NULL);

  for (PdColumnRole role = PD_COLUMN_MUST; role <= PD_COLUMN_MUST_NOT; role++) {
    guint column = pd_mapping_find_role (mapping, role);
    g_autofree char *name = column != PD_NONE ? pd_grid_describe_column (mapping->grid, column,
                                                                         mapping->headings[column])
                                              : NULL;

    if (name != NULL)
      pd_import_list_add (list, name);
  }

  return g_string_free (list, FALSE);
}
