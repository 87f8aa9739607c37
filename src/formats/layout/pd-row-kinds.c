/* A row under the header is a mine unless it is clearly something else. So one with a mistake in it
 * is reported, and not skipped. */

#include "pd-row-kinds.h"

#include "pd-exported-list.h"

static const char *
get_text (const PdLayout *layout, guint row, guint column)
{
  return pd_grid_get (layout->grid, row, column).text;
}

gboolean
pd_row_is_title (const PdGrid *grid, guint row)
{
  PdCell first = pd_grid_get_nth (grid, row, 0);

  for (guint i = 1; i < pd_grid_count_cells (grid, row); i++) {
    if (!g_str_equal (pd_grid_get_nth (grid, row, i).text, first.text))
      return FALSE;
  }

  return !pd_cell_is_number (first);
}

/* Compares the cells of two rows from the one numbered @start on. */
static gboolean
has_same_cells (const PdGrid *grid, guint a, guint b, guint start)
{
  guint count = pd_grid_count_cells (grid, a);

  for (guint i = start; i < MIN (count, pd_grid_count_cells (grid, b)); i++) {
    if (!g_str_equal (pd_grid_get_nth (grid, a, i).text, pd_grid_get_nth (grid, b, i).text))
      return FALSE;
  }

  return count == pd_grid_count_cells (grid, b);
}

static gboolean
is_set_apart (const PdGrid *grid, guint row)
{
  return pd_grid_follows_gap (grid, row) ||
         pd_label_match_total (pd_grid_get_nth (grid, row - 1, 0).text) != PD_TOTAL_NO;
}

static gboolean
has_known_label (const PdGrid *grid, guint row)
{
  for (guint i = 0; i < MIN (pd_grid_count_cells (grid, row), PD_MAX_COLUMNS); i++) {
    PdLabel label = pd_label_read (pd_grid_get_nth (grid, row, i).text);

    if (label.is_exact && label.rank > 0)
      return TRUE;
  }

  return FALSE;
}

/* TRUE for a title such as "Notes", or any title under the grand total, after an empty line. */
static gboolean
starts_appendix (const PdGrid *grid, guint row)
{
  static const char *const titles[] = { "note",        "notes",       "remarks",  "comments",
                                        "assumptions", "anmerkungen", "hinweise", "注",
                                        "备注",        "说明",        NULL };

  if (!pd_grid_follows_gap (grid, row) || !pd_row_is_title (grid, row))
    return FALSE;

  g_autofree char *title =
      g_utf8_normalize (pd_grid_get_nth (grid, row, 0).text, -1, G_NORMALIZE_ALL);
  g_autofree char *word = g_strstrip (g_strdelimit (g_utf8_casefold (title, -1), ":", ' '));

  return g_strv_contains (titles, word) ||
         (pd_label_match_total (pd_grid_get_nth (grid, row - 1, 0).text) == PD_TOTAL_YES &&
          pd_label_match_total (pd_grid_get_nth (grid, row - 2, 0).text) != PD_TOTAL_NO);
}

/* A section starts with a title and a header, or with a header alone that is unlike the table's. A
 * header alone that is the same only starts another page, or a group if its first cell differs. */
guint
pd_find_section_end (const PdGrid *grid, guint header, guint first)
{
  for (guint row = first + 1; row + 1 < grid->n_rows && grid->column_lines == NULL; row++) {
    if (g_ascii_isdigit (*pd_grid_get_last (grid, row).text) ||
        pd_grid_count_numbers (grid, row, 1) > 0 || pd_row_is_title (grid, row) ||
        pd_is_crew_line (grid, row))
      continue;

    guint start = pd_grid_count_cells (grid, row) > 2;
    gboolean is_repeated = header != PD_NONE && (has_same_cells (grid, row, header, start) ||
                                                 has_same_cells (grid, row, first - 1, start));
    gboolean has_title = row - 1 > first && pd_row_is_title (grid, row - 1) &&
                         *pd_grid_get_nth (grid, row - 1, 0).text != '#';
    guint count = pd_grid_count_cells (grid, row);
    gboolean has_no_hole = pd_grid_get_nth (grid, row, count - 1).column <
                           pd_grid_get_nth (grid, row, 0).column + count;
    gboolean differs =
        has_known_label (grid, row) || (has_no_hole && count != pd_grid_count_cells (grid, first));

    if (has_title && (differs || is_set_apart (grid, row - 1)))
      return row - 1;
    if (!is_repeated && differs && is_set_apart (grid, row))
      return row;
  }

  return grid->n_rows;
}

static gboolean
is_shaped_like_mine (const PdLayout *layout, guint row)
{
  const PdGrid *grid = layout->grid;

  return pd_layout_count_numbers (layout, row) > 0 || pd_grid_count_numbers (grid, row, 2) == 2 ||
         (*get_text (layout, row, layout->gold) != '\0' &&
          *get_text (layout, row, layout->need) != '\0' && !pd_row_is_title (grid, row) &&
          pd_grid_get_width (grid, row) == pd_grid_get_width (grid, layout->first));
}

/* Among rules a blank need is 0, so the row's other numbers must show that it is a mine. */
static gboolean
has_numbers_of_mine (const PdLayout *layout, guint row)
{
  return pd_layout_count_numbers (layout, row) == 2 ||
         (layout->rules != NULL &&
          pd_cell_is_number (pd_grid_get (layout->grid, row, layout->gold)) &&
          pd_grid_count_numbers (layout->grid, row, 3) == 3);
}

/* Footnotes are rows with no numbers that come after an empty line or a total. Under a title, they
 * may have a number each, as a list of assumptions has. */
static guint
find_footnotes (const PdLayout *layout)
{
  const PdGrid *grid = layout->grid;
  guint end = layout->end;
  gboolean has_numbers = FALSE;

  for (guint row = layout->first + 2; row < end; row++) {
    if (starts_appendix (grid, row))
      end = row;
  }

  for (guint row = end - 1; row > layout->first && !has_numbers_of_mine (layout, row); row--) {
    has_numbers |= is_shaped_like_mine (layout, row) && !pd_is_crew_line (grid, row);
    if ((!has_numbers || pd_row_is_title (grid, row)) && is_set_apart (grid, row))
      end = row;
  }

  return end;
}

static gboolean
is_in_header (const PdLayout *layout, guint row)
{
  for (guint header = layout->header; header < layout->first; header++) {
    if (g_str_equal (get_text (layout, row, layout->gold),
                     get_text (layout, header, layout->gold)) &&
        g_str_equal (get_text (layout, row, layout->need), get_text (layout, header, layout->need)))
      return !pd_row_is_title (layout->grid, row);
  }

  return FALSE;
}

/* Returns: the kind of @row, which has neither gold nor a need */
static PdRowKind
guess_text_row (const PdLayout *layout, guint row)
{
  const PdGrid *grid = layout->grid;
  const char *first = pd_grid_get_nth (grid, row, 0).text;
  const char *gold = get_text (layout, row, layout->gold);
  const char *need = get_text (layout, row, layout->need);

  if (is_in_header (layout, row) && !has_same_cells (grid, row, layout->header, 0) &&
      !has_same_cells (grid, row, layout->first - 1, 0))
    return PD_ROW_GROUP_TITLE;
  if (is_in_header (layout, row) || (first[0] == '#' && (first[1] == ' ' || first[1] == '\0')))
    return PD_ROW_REMARK;
  if (*get_text (layout, row, layout->name) == '\0' && *gold == '\0' && *need == '\0')
    return pd_grid_count_numbers (grid, row, 2) < 2 ? PD_ROW_REMARK : PD_ROW_MINE;

  /* Units may have a row of their own under the header. */
  if (row == layout->first && layout->header != PD_NONE && strpbrk (gold, "0123456789") == NULL &&
      *get_text (layout, row, layout->name) == '\0' &&
      (layout->name != PD_NONE || strchr ("([-", *first) != NULL))
    return PD_ROW_REMARK;

  if (row + 1 < layout->end && pd_row_is_title (grid, row) && grid->column_lines == NULL &&
      ((row > layout->first && is_set_apart (grid, row)) ||
       (grid->kind == PD_GRID_SHEET && pd_grid_count_cells (grid, row) > 2)))
    return PD_ROW_GROUP_TITLE;
  return PD_ROW_MINE;
}

static gboolean
is_limit_label (const PdGrid *grid, guint row)
{
  guint index =
      pd_grid_count_cells (grid, row) == 2 && pd_cell_is_number (pd_grid_get_nth (grid, row, 0));

  return pd_label_read (pd_grid_get_nth (grid, row, index).text).meaning == PD_MEANS_CREW;
}

/* Below the table, "Workers, 20" could be a total or a mine. It is the crew only as the last row,
 * and only if it follows an empty line, has a label such as "Capacity", or is a single cell. */
static gboolean
is_crew_below (const PdLayout *layout, guint row, guint footnotes)
{
  const PdGrid *grid = layout->grid;

  return row > layout->first && row + 1 >= footnotes && grid->column_lines == NULL &&
         pd_is_crew_line (grid, row) &&
         (row >= footnotes || pd_grid_count_cells (grid, row) == 1 || is_limit_label (grid, row));
}

static PdRowKind
guess_row (const PdLayout *layout, guint row, guint footnotes)
{
  PdTotalMatch total = pd_layout_match_total (layout, row);
  guint n_numbers = pd_layout_count_numbers (layout, row);

  if (row == layout->limit_row)
    return PD_ROW_LIMIT;
  if (total == PD_TOTAL_YES)
    return PD_ROW_TOTAL;
  if (n_numbers == 2 && row < footnotes)
    return total == PD_TOTAL_NO ? PD_ROW_MINE : PD_ROW_POSSIBLE_TOTAL;
  if (is_crew_below (layout, row, footnotes) &&
      (total == PD_TOTAL_NO || is_limit_label (layout->grid, row)))
    return PD_ROW_LIMIT;
  if (total == PD_TOTAL_PERHAPS && row < footnotes)
    return row + 1 == footnotes ? PD_ROW_TOTAL : PD_ROW_POSSIBLE_TOTAL;
  if (row >= footnotes)
    return n_numbers > 0 && total == PD_TOTAL_NO ? PD_ROW_OTHER_SECTION : PD_ROW_REMARK;
  return n_numbers == 0 ? guess_text_row (layout, row) : PD_ROW_MINE;
}

static PdRowKind
guess_row_above (const PdLayout *layout, guint row)
{
  PdCrewLine line;

  if (row >= layout->header)
    return PD_ROW_HEADER;
  if (layout->grid->kind == PD_GRID_LISTS)
    return PD_ROW_LIMIT;
  if (pd_layout_count_numbers (layout, row) == 2)
    return PD_ROW_ABOVE_HEADER;
  return pd_crew_line_parse (layout->grid, row, &line) ? PD_ROW_LIMIT : PD_ROW_TITLE;
}

void
pd_guess_row_kinds (PdImportContext *context, const PdLayout *layout, guint8 *kinds)
{
  const PdGrid *grid = layout->grid;
  gboolean is_known = layout->is_benchmark || layout->gold == PD_NONE || layout->need == PD_NONE;
  guint footnotes = is_known || layout->end == 0 ? layout->end : find_footnotes (layout);

  for (guint row = 0; row < grid->n_rows && pd_import_context_can_continue (context, NULL); row++) {
    if (layout->is_benchmark && !grid->is_transposed && (row < layout->first || row >= layout->end))
      kinds[row] = row == layout->benchmark.limit_row ? PD_ROW_LIMIT : PD_ROW_TITLE;
    else if (row < layout->first)
      kinds[row] = guess_row_above (layout, row);
    else if (row >= layout->end)
      kinds[row] = PD_ROW_OTHER_SECTION;
    else
      kinds[row] = is_known ? PD_ROW_MINE : guess_row (layout, row, footnotes);
  }
}

void
pd_find_group_titles (const PdLayout *layout, guint8 *kinds)
{
  const PdGrid *grid = layout->grid;

  for (guint row = layout->first + 1; row + 1 < layout->end; row++) {
    if (kinds[row] == PD_ROW_MINE &&
        (kinds[row - 1] == PD_ROW_TOTAL || kinds[row - 1] == PD_ROW_LIKELY_TOTAL) &&
        pd_row_is_title (grid, row))
      kinds[row] = PD_ROW_GROUP_TITLE;
  }

  /* The first group's title is not set apart, but those of the others show what it is. */
  if (layout->first < layout->end && pd_row_is_title (grid, layout->first) &&
      memchr (kinds, PD_ROW_GROUP_TITLE, grid->n_rows) != NULL)
    kinds[layout->first] = PD_ROW_GROUP_TITLE;
}
