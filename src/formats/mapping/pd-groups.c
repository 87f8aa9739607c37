/* Finds the sections of a sheet, and fills down columns of groups. This comes after every other
 * guess, so that it cannot change which rows are mines, or what the columns are for. */

#include "pd-groups.h"

#include "layout/pd-row-kinds.h"
#include "mines/pd-rule-headings.h"
#include "pd-mapping.h"

#include <glib/gi18n.h>

static gboolean
is_total (PdRowKind kind)
{
  return kind == PD_ROW_TOTAL || kind == PD_ROW_LIKELY_TOTAL;
}

/* A mine that is left out still names the group of those under it. */
static gboolean
is_in_block (PdRowKind kind)
{
  return pd_row_kind_is_mine (kind) || kind >= PD_ROW_MISTAKE;
}

/* Sections */

static gboolean
has_heading (const PdLayout *layout, const char *text)
{
  for (guint column = 0; column < layout->n_columns; column++) {
    if (g_ascii_strcasecmp (layout->headings[column], text) == 0)
      return TRUE;
  }

  return FALSE;
}

GStrv
pd_groups_dup_headings (const PdLayout *layout)
{
  g_autoptr (GStrvBuilder) headings = g_strv_builder_new ();
  g_autoptr (GString) title = g_string_new (_ ("Section"));

  for (guint n = 2; has_heading (layout, title->str); n++)
    g_string_printf (title, "%s %u", _ ("Section"), n);

  g_strv_builder_addv (headings, (const char **) layout->headings);
  g_strv_builder_add (headings, title->str);
  return g_strv_builder_end (headings);
}

static gboolean
is_set_apart (const PdLayout *layout, const guint8 *kinds, guint row)
{
  return kinds[row] == PD_ROW_GROUP_TITLE || pd_grid_follows_gap (layout->grid, row) ||
         (row > layout->first && is_total (kinds[row - 1]));
}

static gboolean
has_gold_cell (const PdLayout *layout, guint row)
{
  return *pd_grid_get (layout->grid, row, layout->gold).text != '\0';
}

/* A title stands to the left of the numbers, and is not a comment, an aside or a sentence. If it is
 * set apart, its row may have other text too, such as the name of a manager. */
static gboolean
may_title_section (const PdLayout *layout, const guint8 *kinds, guint row)
{
  PdRowKind kind = kinds[row];

  if (kind != PD_ROW_GROUP_TITLE && kind != PD_ROW_REMARK && kind < PD_ROW_MISTAKE)
    return FALSE;
  if (kind != PD_ROW_GROUP_TITLE && !pd_row_is_title (layout->grid, row) &&
      (kind != PD_ROW_REMARK || has_gold_cell (layout, row) ||
       (row > layout->first && !is_set_apart (layout, kinds, row))))
    return FALSE;

  PdCell cell = pd_grid_get_nth (layout->grid, row, 0);

  return strchr ("#(*", *cell.text) == NULL && cell.column <= MIN (layout->gold, layout->need) &&
         (kind == PD_ROW_GROUP_TITLE || !g_str_has_suffix (cell.text, "."));
}

/* Returns: (transfer full): the rows of the titles that have mines under them */
static GArray *
find_titles (const PdLayout *layout, const guint8 *kinds)
{
  GArray *titles = g_array_new (FALSE, FALSE, sizeof (guint));
  guint title = PD_NONE, column = PD_NONE;
  gboolean starts_table = FALSE, has_mines = FALSE, takes_left_out = FALSE;

  for (guint row = layout->first; row < layout->end; row++) {
    if (!may_title_section (layout, kinds, row)) {
      if (title != PD_NONE && is_in_block (kinds[row])) {
        g_array_append_val (titles, title);
        column = pd_grid_get_nth (layout->grid, title, 0).column;
        title = PD_NONE;
      }

      has_mines |= is_in_block (kinds[row]);
      continue;
    }

    /* A name alone that was left out may be a mine without numbers, and a line among the mines may
     * be a remark. Either is a title only if the table starts with one like it. */
    starts_table |= !has_mines;
    takes_left_out |= !has_mines && kinds[row] >= PD_ROW_MISTAKE;

    if ((kinds[row] >= PD_ROW_MISTAKE ? takes_left_out
                                      : starts_table || is_set_apart (layout, kinds, row)) &&
        (column == PD_NONE || column == pd_grid_get_nth (layout->grid, row, 0).column))
      title = row;
  }

  return titles;
}

/* Where each title is the first cell of a repeated header, the header itself has the first. */
static void
add_header_as_title (const PdLayout *layout, GArray *titles)
{
  guint header = layout->first - 1;
  guint next = titles->len > 0 ? g_array_index (titles, guint, 0) : layout->first;

  if (layout->header != PD_NONE && next > layout->first && has_gold_cell (layout, next) &&
      !pd_row_is_title (layout->grid, next) &&
      pd_label_read (pd_grid_get_nth (layout->grid, header, 0).text).meaning == PD_MEANS_NOTHING)
    g_array_prepend_val (titles, header);
}

static void
assign_sections (const PdLayout *layout, const GArray *titles, guint8 *kinds, const char **texts)
{
  for (guint i = 0; i < titles->len; i++) {
    guint title = g_array_index (titles, guint, i);
    guint end = i + 1 < titles->len ? g_array_index (titles, guint, i + 1) : layout->end;
    guint row = title + 1;

    if (kinds[title] == PD_ROW_REMARK)
      kinds[title] = PD_ROW_GROUP_TITLE;

    /* A subtotal may stand above its mines. One below them ends the section. */
    while (row < end && !is_in_block (kinds[row]))
      row++;
    for (; row < end && !is_total (kinds[row]); row++)
      texts[row] = pd_grid_get_nth (layout->grid, title, 0).text;
  }
}

gboolean
pd_groups_add_sections (PdImportContext *context, const PdLayout *layout, PdMapping *mapping)
{
  g_autoptr (GArray) titles = find_titles (layout, mapping->rows);
  guint column = mapping->n_columns;

  add_header_as_title (layout, titles);

  gboolean is_found = titles->len >= 2 && !mapping->is_exported && !mapping->is_benchmark &&
                      mapping->grid->column_lines == NULL;

  if (!is_found && !pd_mapping_holds_rule (mapping, column))
    return FALSE;

  g_strfreev (mapping->headings);
  mapping->headings = pd_groups_dup_headings (layout);
  mapping->roles[column] = PD_COLUMN_EXTRA;
  mapping->group_names[column] = g_new0 (const char *, mapping->grid->n_rows + 1);
  mapping->has_sections = TRUE;
  mapping->n_columns++;

  if (is_found) {
    assign_sections (layout, titles, mapping->rows, mapping->group_names[column]);
    pd_import_context_add_note (context, _ ("The titles of the groups became the column “%s”."),
                                mapping->headings[column]);
  }

  return is_found;
}

/* Filling down */

/* Numbers, musts, prerequisites and the like mean something by being blank. */
static gboolean
may_hold_groups (const PdMapping *self, guint column)
{
  return column < pd_mapping_count_file_columns (self) && self->roles[column] == PD_COLUMN_EXTRA &&
         self->replacements[column] == NULL &&
         (self->rules == NULL || !pd_rules_use_beyond_grouping (self->rules, column));
}

/* A title that the user left out is known only by being in no section. */
static gboolean
ends_block (const PdMapping *self, guint row)
{
  const char **sections = self->has_sections ? self->group_names[self->n_columns - 1] : NULL;

  return is_total (self->rows[row]) || self->rows[row] == PD_ROW_GROUP_TITLE ||
         (sections != NULL && row > 0 && sections[row] != sections[row - 1]);
}

/* Sets @texts, unless it is NULL. Returns: whether any mine takes a cell from above */
static gboolean
fill_column (const PdMapping *self, guint column, const char **texts)
{
  const char *above = "";
  gboolean is_filled = FALSE;

  for (guint row = 0; row < self->grid->n_rows && (texts != NULL || !is_filled); row++) {
    const char *own = pd_grid_get (self->grid, row, column).text;

    if (ends_block (self, row))
      above = "";
    if (!is_in_block (self->rows[row]))
      continue;

    above = *own != '\0' ? own : above;
    if (*own == '\0' && *above != '\0') {
      is_filled = TRUE;
      if (texts != NULL)
        texts[row] = above;
    }
  }

  return is_filled;
}

gboolean
pd_mapping_can_fill_down (const PdMapping *self, guint column)
{
  return may_hold_groups (self, column) && fill_column (self, column, NULL);
}

/* TRUE if subtotals divide the mines into blocks, and @column has text in the first row of each and
 * in no other. */
static gboolean
names_blocks (const PdMapping *self, guint column)
{
  guint n_blocks = 0;
  gboolean is_first = TRUE;

  for (guint row = 0; row < self->grid->n_rows; row++) {
    is_first |= is_total (self->rows[row]);
    if (!is_in_block (self->rows[row]) ||
        (self->rows[row] >= PD_ROW_MISTAKE && pd_row_is_title (self->grid, row)))
      continue;

    PdCell cell = pd_grid_get (self->grid, row, column);

    if (is_first != (*cell.text != '\0') || (is_first && pd_cell_is_number (cell)))
      return FALSE;
    n_blocks += is_first;
    is_first = FALSE;
  }

  return n_blocks >= 2;
}

/* To the right of the numbers, such a column is as likely to hold remarks. */
static gboolean
is_clearly_groups (const PdLayout *layout, const PdMapping *mapping, guint column)
{
  return column < MIN (layout->gold, layout->need) && names_blocks (mapping, column) &&
         pd_rule_heading_read (mapping->headings[column]) == PD_HEADING_OTHER;
}

static gboolean
is_chosen (const GArray *chosen, guint column)
{
  for (guint i = 0; i < chosen->len; i++) {
    if (g_array_index (chosen, guint, i) == column + 1)
      return TRUE;
  }

  return FALSE;
}

/* The workbook's reader has filled these already. */
static gboolean
has_merged_cells (const PdLayout *layout, const PdMapping *mapping, guint column)
{
  for (guint row = layout->first; row < MIN (layout->end, layout->first + PD_LAYOUT_ROWS); row++) {
    if (pd_row_kind_is_mine (mapping->rows[row]) &&
        pd_grid_get (mapping->grid, row, column).is_merged_down)
      return TRUE;
  }

  return FALSE;
}

void
pd_groups_fill_down (PdImportContext *context, const PdLayout *layout, const GArray *chosen,
                     PdMapping *mapping)
{
  for (guint column = 0; column < layout->n_columns; column++) {
    if (!may_hold_groups (mapping, column))
      continue;

    g_autofree char *name = pd_layout_describe (layout, column);
    gboolean is_wanted =
        chosen != NULL ? is_chosen (chosen, column) : is_clearly_groups (layout, mapping, column);

    if (is_wanted && fill_column (mapping, column, NULL)) {
      mapping->group_names[column] = g_new0 (const char *, mapping->grid->n_rows + 1);
      fill_column (mapping, column, mapping->group_names[column]);
      pd_import_context_add_note (
          context, _ ("The empty cells of column %s were filled from the cell above."), name);
      context->is_doubtful |= chosen == NULL;
    } else if (mapping->grid->kind == PD_GRID_SHEET && has_merged_cells (layout, mapping, column)) {
      pd_import_context_add_note (
          context, _ ("The merged cells of column %s were read for each of their rows."), name);
    }
  }
}
