/* A header is the row where one cell names gold and another names workers. A label that only
 * mentions one of them, such as "Lead worker", counts if there are numbers under it. */

#include "pd-header.h"

#define ROWS_TO_PEEK 10
#define MAX_CREW_CELLS 6
#define FIRST_YEAR 1950
#define LAST_YEAR 2150
#define FULL_WIDTH_COLON "："

/* A column that could be the gold, or the workers. */
typedef struct {
  guint column;
  guint rank;
  gboolean is_exact;
  gboolean has_numbers;
} Candidate;

static gboolean
has_numbers_under (const PdGrid *grid, guint first, guint column)
{
  for (guint r = first; r < MIN (grid->n_rows, first + ROWS_TO_PEEK); r++) {
    if (pd_cell_is_number (pd_grid_get (grid, r, column)))
      return TRUE;
  }

  return FALSE;
}

static guint
score_candidate (const Candidate *candidate)
{
  return candidate->has_numbers * 100 + candidate->rank * 10 + candidate->is_exact;
}

/* Returns: the column of the best candidate. @is_clear is set to FALSE if another ties with it, or
 * beats it in rank or exactness. */
static guint
pick_best (const GArray *candidates, gboolean *is_clear)
{
  const Candidate *all = (const Candidate *) candidates->data;
  const Candidate *best = all;

  for (guint i = 1; i < candidates->len; i++) {
    if (score_candidate (&all[i]) > score_candidate (best))
      best = &all[i];
  }

  for (const Candidate *other = all; other < all + candidates->len; other++) {
    gboolean is_minor = other->rank <= PD_RANK_PRICE && other->rank < best->rank;

    if (other != best && !is_minor &&
        (score_candidate (other) == score_candidate (best) || other->rank > best->rank ||
         other->is_exact > best->is_exact))
      *is_clear = FALSE;
  }

  return best->column;
}

static guint
find_top_rank (const GArray *candidates)
{
  guint rank = 0;

  for (guint i = 0; i < candidates->len; i++)
    rank = MAX (rank, g_array_index (candidates, Candidate, i).rank);
  return rank;
}

GStrv
pd_header_join (const PdGrid *grid, guint row, guint end, guint n_columns)
{
  GStrv headings = g_new0 (char *, n_columns + 1);
  const char *group = "";

  for (guint column = 0; column < n_columns; column++) {
    const char *top = row < end ? pd_grid_get (grid, row, column).text : "";
    gboolean has_subheading = row + 1 < end && *pd_grid_get (grid, row + 1, column).text != '\0';

    /* A heading that was merged over several subheadings is saved only above the first. */
    group = !has_subheading ? "" : *top != '\0' ? top : group;

    const char *previous = *top != '\0' ? top : group;
    GString *heading = g_string_new (previous);

    for (guint r = row + 1; r < end; r++) {
      const char *text = pd_grid_get (grid, r, column).text;

      /* In a row of units, a dash stands for none. */
      if (*text != '\0' && !g_str_equal (text, previous) && !g_str_equal (text, "-"))
        g_string_append_printf (heading, "%s%s", heading->len > 0 ? " " : "", text);
      previous = text;
    }

    g_string_replace (heading, "\r\n", "\n", 0);
    g_string_replace (heading, " \n", "\n", 0);
    headings[column] = g_strdelimit (g_string_free (heading, FALSE), "\n", ' ');
  }

  return headings;
}

gboolean
pd_header_read (const PdGrid *grid, PdHeader *header)
{
  g_autoptr (GArray) golds = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GArray) needs = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GArray) prices = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_auto (GStrv) headings =
      pd_header_join (grid, header->row, header->end, MIN (grid->n_columns, PD_MAX_COLUMNS));

  for (guint column = 0; headings[column] != NULL; column++) {
    if (*headings[column] == '\0' || pd_cell_is_number ((PdCell){ headings[column] }))
      continue;

    PdLabel label = pd_label_read (headings[column]);
    GArray *candidates = pd_label_means (label, PD_MEANS_GOLD)    ? golds
                         : pd_label_means (label, PD_MEANS_NEED)  ? needs
                         : pd_label_means (label, PD_MEANS_PRICE) ? prices
                                                                  : NULL;
    Candidate candidate = { column, label.rank, label.is_exact,
                            candidates != NULL && has_numbers_under (grid, header->end, column) };

    if (candidates != NULL && (candidate.is_exact || candidate.has_numbers))
      g_array_append_val (candidates, candidate);
  }

  /* Beside a weight, a price is the gold even if there is also a rating. */
  gboolean is_price_gold = golds->len == 0 || (find_top_rank (golds) == PD_RANK_WEAK &&
                                               find_top_rank (needs) >= PD_RANK_MONEY);

  g_array_append_vals (is_price_gold ? golds : needs, prices->data, prices->len);
  if (golds->len == 0 || needs->len == 0)
    return FALSE;

  header->is_clear = TRUE;
  header->gold = pick_best (golds, &header->is_clear);
  header->need = pick_best (needs, &header->is_clear);
  return TRUE;
}

gboolean
pd_row_has_only_years (const PdGrid *grid, guint row)
{
  for (guint i = 0; i < MIN (pd_grid_count_cells (grid, row), PD_MAX_COLUMNS); i++) {
    PdCell cell = pd_grid_get_nth (grid, row, i);

    if (pd_cell_is_number (cell) &&
        !g_ascii_string_to_unsigned (cell.text, 10, FIRST_YEAR, LAST_YEAR, NULL, NULL))
      return FALSE;
  }

  return pd_grid_count_numbers (grid, row, 1) > 0;
}

/* A mine has its name in the first column, where a header's second row has nothing of its own. */
gboolean
pd_header_continues (const PdGrid *grid, guint row)
{
  static const char *const row_labels[] = { "Year",    "Unit", "Units", "Jahr",
                                            "Einheit", "年份", "单位",  NULL };

  if (row + 2 >= grid->n_rows || pd_grid_count_numbers (grid, row, 1) > 0)
    return FALSE;

  guint column =
      MIN (pd_grid_get_nth (grid, row, 0).column, pd_grid_get_nth (grid, row + 1, 0).column);
  const char *upper = pd_grid_get (grid, row, column).text;
  const char *lower = pd_grid_get (grid, row + 1, column).text;
  PdLabel label = pd_label_read (lower);
  gboolean has_no_name = *lower == '\0' || g_str_equal (lower, upper) ||
                         g_strv_contains (row_labels, lower) ||
                         (*upper == '\0' && label.meaning == PD_MEANS_NAME && label.is_exact);

  if (pd_grid_count_numbers (grid, row + 1, 1) > 0) {
    PdCell next_name = pd_grid_get (grid, row + 2, column);

    return has_no_name && pd_row_has_only_years (grid, row + 1) && *next_name.text != '\0' &&
           !pd_cell_is_number (next_name);
  }

  if (*lower == '(' || *lower == '[' || pd_unit_is_word (lower))
    return pd_grid_count_cells (grid, row + 1) > 1 &&
           (strchr ("([", *pd_grid_get_nth (grid, row + 1, 1).text) != NULL ||
            pd_unit_is_word (lower));

  /* A lone cell above the names is the title of the first group. */
  return has_no_name && pd_grid_count_cells (grid, row) > 1 &&
         (pd_grid_count_cells (grid, row + 1) > 1 ||
          has_numbers_under (grid, row + 2, pd_grid_get_nth (grid, row + 1, 0).column));
}

/* TRUE if @row has the unit of the needs, as "Estimate ($k)" does above "Cost" and "Benefit". */
static gboolean
gives_unit (const PdGrid *grid, guint row, guint need)
{
  g_auto (GStrv) headings = pd_header_join (grid, row, row + 2, need + 1);
  PdUnit joined = pd_unit_find (headings[need], TRUE);
  PdUnit alone = pd_unit_find (pd_grid_get (grid, row + 1, need).text, TRUE);

  return joined.base != alone.base || joined.scale != alone.scale;
}

/* Tries @row with the row under it, and then alone. */
static gboolean
find_at (const PdGrid *grid, guint row, PdHeader *out)
{
  PdHeader upper = { row, row + 1 };
  PdHeader lower = { row + 1, row + 2 };
  PdHeader both = { row, row + 2 };
  gboolean has_upper = pd_header_read (grid, &upper);

  /* A title above a whole header is no part of it. */
  if (pd_header_continues (grid, row) &&
      (has_upper || !pd_header_read (grid, &lower) || !lower.is_clear ||
       gives_unit (grid, row, lower.need)) &&
      pd_header_read (grid, &both)) {
    *out = both;
    return TRUE;
  }

  if (has_upper)
    *out = upper;
  return has_upper;
}

gboolean
pd_header_find (const PdGrid *grid, PdHeader *out)
{
  gboolean found = FALSE;

  /* A title such as "Gold, workers and mines" looks like a header, so the last match before the
   * numbers wins. */
  for (guint row = 0; row < MIN (grid->n_rows, PD_MAX_TOP_ROWS); row++) {
    if (found && pd_grid_count_numbers (grid, row, 1) > 0 && !pd_is_crew_line (grid, row))
      break;
    if (find_at (grid, row, out)) {
      found = TRUE;
      row = out->end - 1;
    }
  }

  return found;
}

/* Appends the text before the first colon, equals sign or number to @label, and sets @value to what
 * follows.
 *
 * Returns: the index, among the row's non-empty cells, of the cell after @value */
static guint
split_label (const PdGrid *grid, guint row, GString *label, PdCell *value)
{
  guint count = pd_grid_count_cells (grid, row);

  /* Where the names stand to the right of the numbers, so does the label of a limit. */
  if (count == 2 && pd_cell_is_number (pd_grid_get_nth (grid, row, 0)) &&
      !pd_cell_is_number (pd_grid_get_nth (grid, row, 1)) &&
      pd_label_read (pd_grid_get_nth (grid, row, 1).text).meaning == PD_MEANS_CREW) {
    *value = pd_grid_get_nth (grid, row, 0);
    g_string_append (label, pd_grid_get_nth (grid, row, 1).text);
    return count;
  }

  for (guint i = 0; i < count; i++) {
    *value = pd_grid_get_nth (grid, row, i);
    if (i > 0 && (i == count - 1 || pd_cell_is_number (*value)))
      return i + 1;

    /* A label that was merged over several cells is in each. */
    if (i > 0 && g_str_equal (value->text, pd_grid_get_nth (grid, row, i - 1).text))
      continue;

    const char *wide = strstr (value->text, FULL_WIDTH_COLON);
    const char *end = wide != NULL ? wide : value->text + strcspn (value->text, ":=");

    g_string_append_len (label, value->text, end - value->text);
    g_string_append_c (label, ' ');
    value->text = *end != '\0' ? g_utf8_next_char (end) : end;
    value->text += strspn (value->text, " ");
    if (*value->text != '\0')
      return i + 1;
  }

  return count;
}

gboolean
pd_crew_line_parse (const PdGrid *grid, guint row, PdCrewLine *out)
{
  guint count = pd_grid_count_cells (grid, row);

  *out = (PdCrewLine){ .value.text = "" };
  if (count > MAX_CREW_CELLS)
    return FALSE;

  g_autoptr (GString) text = g_string_new (NULL);
  guint next = split_label (grid, row, text, &out->value);
  PdLabel label = pd_label_read (text->str);

  out->label = label;
  out->unit = pd_unit_find (text->str, pd_label_is_money (label));

  /* The unit may have a cell of its own. */
  if (next < count && pd_unit_is_word (pd_grid_get_nth (grid, row, next).text)) {
    g_string_append (text, pd_grid_get_nth (grid, row, next).text);
    out->unit = pd_unit_find (text->str, pd_label_is_money (label));
  }

  for (guint i = next; i < count; i++)
    out->has_more_numbers |= pd_cell_is_number (pd_grid_get_nth (grid, row, i));

  return *out->value.text != '\0' && label.is_exact &&
         (label.meaning == PD_MEANS_CREW || label.meaning == PD_MEANS_NEED);
}

gboolean
pd_is_crew_line (const PdGrid *grid, guint row)
{
  PdCrewLine line;

  return pd_crew_line_parse (grid, row, &line) && !line.has_more_numbers &&
         pd_cell_is_number (line.value);
}
