/* Each amount outside the table is read with its label. These are the layouts, in the order tried:
 *
 *   Limit: Cost 2027 <= 12M          a statement, as in pd-statements.h
 *
 *   Year    Budget                   a small table, down or across: the label is the text to the
 *   2027    12M                      left of the amount and the text above it
 *
 *   Budget        12M   10M   8M     a row whose amounts stand in the table's own columns
 *
 *   Budget 2027   12M                a label and one amount */

#include "pd-stated-limits.h"

#include "mines/pd-statements.h"
#include "mines/portfolio/pd-portfolio.h"

#define MAX_CELLS 40
#define MAX_STATEMENT_BYTES 1000
#define MAX_ROWS_BELOW (PD_MAX_LIMITS + 20)
#define FIRST_YEAR 1990
#define LAST_YEAR 2100

typedef struct {
  PdStatedLimits *found;
  const PdLayout *layout;
  const PdLimitLabels *labels;
  const PdGrid *grid;
  guint top; /* The first row of `grid` that may hold the text above an amount. */
} Finder;

/* A row, as a label and the amounts after it. */
typedef struct {
  guint row;
  GString *label;
  PdCell amounts[MAX_CELLS];
  guint n_amounts;
  guint label_end; /* The column after the label. */
} Line;

static void
line_clear (Line *self)
{
  g_string_free (self->label, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Line, line_clear)

/* Statements */

char *
pd_row_join_cells (const PdGrid *grid, guint row)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < pd_grid_count_cells (grid, row) && text->len < MAX_STATEMENT_BYTES; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", pd_grid_get_nth (grid, row, i).text);
  return g_string_free (text, FALSE);
}

static gboolean
has_inequality (const char *text)
{
  return strstr (text, "<=") || strstr (text, ">=") || strstr (text, "≤") || strstr (text, "≥");
}

/* Returns: the first cell of @row that starts like a statement, or an empty one */
static PdCell
find_statement (const PdGrid *grid, guint row, PdStatementKind *kind, const char **body)
{
  for (guint i = 0; i < MIN (pd_grid_count_cells (grid, row), MAX_CELLS); i++) {
    *kind = pd_statement_split (pd_grid_get_nth (grid, row, i).text, body);
    if (*kind != PD_STATEMENT_NONE)
      return pd_grid_get_nth (grid, row, i);
  }

  *kind = PD_STATEMENT_NONE;
  return (PdCell){ "" };
}

gboolean
pd_row_has_limit_statement (const PdGrid *grid, guint row)
{
  PdStatementKind kind;
  const char *body;

  find_statement (grid, row, &kind, &body);
  return kind == PD_STATEMENT_LIMIT && (has_inequality (body) || strchr (body, '=') != NULL);
}

/* @cell is where the statement, or its amount, is written. */
static void
add_statement (Finder *self, guint row, PdCell cell, PdStatementKind kind, const char *body)
{
  PdStatedLimits *found = self->found;
  g_autoptr (GError) cause = NULL;

  if (!pd_statement_read (found->rules, kind, body, (const char *const *) self->layout->headings,
                          &cause) &&
      found->error == NULL)
    pd_grid_fail_at (self->grid, row, cell.column, "", cause->message, &found->error);

  if (found->sources->len < found->rules->limits->len) {
    PdLimitSource source = { self->grid, row, cell, pd_unit_find ("", FALSE) };

    source.amount.text = pd_plan_rules_get_limit (found->rules, found->sources->len)->amount;
    source.amount.is_machine_written |= self->layout->has_statements;
    g_array_append_val (found->sources, source);
  }

  if (self->grid == self->layout->grid)
    g_array_append_val (found->statements, row);
}

/* "Workers = 10" gives a crew, so an exact limit needs its keyword. A title such as "Goal: grow" is
 * no mistake, except in an exported list. */
static gboolean
read_statement (Finder *self, guint row)
{
  const PdGrid *grid = self->grid;
  guint n_cells = pd_grid_count_cells (grid, row);
  PdStatementKind kind;
  const char *body;
  PdCell cell = find_statement (grid, row, &kind, &body);

  if (self->layout->has_statements ? kind != PD_STATEMENT_NONE
                                   : n_cells == 1 && pd_row_has_limit_statement (grid, row)) {
    add_statement (self, row, cell, kind, body);
    return TRUE;
  }

  g_autofree char *text = pd_row_join_cells (grid, row);
  g_autoptr (PdPlanRules) trial = pd_plan_rules_new ();

  kind = pd_statement_split (text, &body);

  gboolean is_rule = n_cells == 1 && kind != PD_STATEMENT_NONE && kind != PD_STATEMENT_LIMIT &&
                     !g_ascii_isdigit (*body);

  if ((!is_rule && !has_inequality (body)) ||
      !pd_statement_read (trial, kind, body, (const char *const *) self->layout->headings, NULL))
    return FALSE;

  add_statement (self, row, pd_grid_get_nth (grid, row, n_cells - 1), kind, body);
  return TRUE;
}

/* Labels and amounts */

static gboolean
is_year (const char *text)
{
  return g_ascii_string_to_unsigned (text, 10, FIRST_YEAR, LAST_YEAR, NULL, NULL);
}

/* Returns: the text or the year at the top of the block of cells above @row in @column; or "" */
static const char *
find_text_above (const Finder *self, guint row, guint column)
{
  const PdGrid *grid = self->grid;

  for (; row > self->top && !pd_grid_follows_gap (grid, row); row--) {
    PdCell cell = pd_grid_get (grid, row - 1, column);

    if (*cell.text != '\0' && (!pd_cell_is_number (cell) ||
                               (is_year (cell.text) && pd_row_has_only_years (grid, row - 1))))
      return cell.text;
  }

  return "";
}

/* A number is part of the label if it is a year, or stands under "Year", and an amount follows. */
static gboolean
is_part_of_label (const Finder *self, guint row, guint index)
{
  PdCell cell = pd_grid_get_nth (self->grid, row, index);

  return index + 1 < pd_grid_count_cells (self->grid, row) &&
         pd_cell_is_number (pd_grid_get_nth (self->grid, row, index + 1)) &&
         (is_year (cell.text)
              ? pd_grid_count_numbers (self->grid, row, 3) == 2 || index == 0
              : g_ascii_strcasecmp (find_text_above (self, row, cell.column), "year") == 0);
}

/* The names may stand to the right of the numbers. */
static guint
find_label_column (const PdLayout *layout, guint row)
{
  PdCell first = pd_grid_get_nth (layout->grid, row, 0);

  return pd_cell_is_number (first) ? layout->name : first.column;
}

static Line
read_line (const Finder *self, guint row)
{
  const PdGrid *grid = self->grid;
  Line line = { row, g_string_new (NULL) };

  for (guint i = 0; i < MIN (pd_grid_count_cells (grid, row), MAX_CELLS); i++) {
    PdCell cell = pd_grid_get_nth (grid, row, i);
    const char *colon = strpbrk (cell.text, ":=");
    PdCell after = { colon != NULL ? colon + 1 + strspn (colon + 1, " ") : "", cell.column };

    if (pd_cell_is_number (cell) && (line.n_amounts > 0 || !is_part_of_label (self, row, i))) {
      line.amounts[line.n_amounts++] = cell;
    } else if (line.n_amounts == 0) {
      g_string_append_len (line.label, cell.text,
                           pd_cell_is_number (after) ? colon - cell.text : -1);
      g_string_append_c (line.label, ' ');
      line.label_end = cell.column + 1;
      if (pd_cell_is_number (after))
        line.amounts[line.n_amounts++] = after;
    } else if (pd_unit_is_word (cell.text)) {
      g_string_append_printf (line.label, "%s ", cell.text);
    }
  }

  if (line.label->len == 0 && grid == self->layout->grid)
    g_string_append (line.label,
                     pd_grid_get (grid, row, find_label_column (self->layout, row)).text);
  return line;
}

static void
add_limit (Finder *self, PdLimitRow limit, guint row, PdCell amount, const char *label)
{
  PdLimitSource source = { self->grid, row, amount,
                           pd_unit_find (label, pd_label_is_money (pd_label_read (label))) };

  limit.amount = amount.text;
  pd_plan_rules_add_limit (self->found->rules, limit);
  g_array_append_val (self->found->sources, source);
}

/* A count is a small whole number. Any other is an amount of something that the label leaves out.
 */
static gboolean
read_label (Finder *self, const char *label, guint row, PdCell amount)
{
  g_autoptr (GArray) limits = pd_limit_labels_read (self->labels, label);

  for (guint i = 0; i < limits->len; i++) {
    PdLimitRow limit = g_array_index (limits, PdLimitRow, i);

    if (limit.sum == PD_COUNT_COLUMN &&
        !g_ascii_string_to_unsigned (amount.text, 10, 0, self->layout->end, NULL, NULL))
      return FALSE;
    add_limit (self, limit, row, amount, label);
  }

  return limits->len > 0;
}

/* On a sheet called "Limits", the labels need not say so again. */
static gboolean
is_sheet_of_limits (const Finder *self)
{
  return self->grid != self->layout->original && self->grid != self->found->side &&
         pd_text_mentions_limit (self->grid->sheet);
}

static gboolean
read_with_text_above (Finder *self, const Line *line)
{
  gboolean has_read = FALSE;

  for (guint i = 0; i < line->n_amounts; i++) {
    const char *above = find_text_above (self, line->row, line->amounts[i].column);
    g_autofree char *label = g_strconcat (line->label->str, above, NULL);

    if (*above != '\0' && (pd_text_mentions_limit (label) || is_sheet_of_limits (self)))
      has_read |= read_label (self, label, line->row, line->amounts[i]);
  }

  return has_read;
}

/* One amount next to its label is in that column only by chance. */
static gboolean
read_in_columns (Finder *self, const Line *line)
{
  const PdLayout *layout = self->layout;
  const char *label = line->label->str;

  if (self->grid != layout->grid || !pd_text_is_only_limit (label) ||
      (line->n_amounts == 1 && line->amounts[0].column <= line->label_end))
    return FALSE;

  for (guint i = 0; i < line->n_amounts; i++) {
    guint column = line->amounts[i].column;

    if (column >= layout->n_columns || layout->columns[column] < PD_CONTENT_QUANTITIES ||
        pd_label_means (pd_label_read (layout->headings[column]), PD_MEANS_GOLD))
      return FALSE;
  }

  for (guint i = 0; i < line->n_amounts; i++)
    add_limit (self,
               pd_limit_row_make ((int) line->amounts[i].column, pd_text_get_relation (label), ""),
               line->row, line->amounts[i], label);
  return TRUE;
}

static gboolean
read_alone (Finder *self, const Line *line)
{
  const char *label = line->label->str;
  gboolean is_crew = self->grid == self->layout->grid && line->row < self->layout->first &&
                     pd_is_crew_line (self->grid, line->row);

  return line->n_amounts == 1 &&
         (is_crew || pd_text_mentions_limit (label) || is_sheet_of_limits (self)) &&
         read_label (self, label, line->row, line->amounts[0]);
}

static void
read_row (Finder *self, guint row)
{
  if (self->found->rules->limits->len > PD_MAX_LIMITS || read_statement (self, row) ||
      pd_layout_is_exported (self->layout))
    return;

  g_auto (Line) line = read_line (self, row);
  gboolean is_row_of_years = line.n_amounts > 1 && pd_row_has_only_years (self->grid, row) &&
                             g_ascii_strtod (line.amounts[1].text, NULL) ==
                                 g_ascii_strtod (line.amounts[0].text, NULL) + 1;

  if (line.n_amounts == 0 || is_row_of_years || read_with_text_above (self, &line) ||
      read_in_columns (self, &line) || read_alone (self, &line))
    return;

  if (pd_text_mentions_limit (line.label->str) ||
      pd_text_is_only_limit (find_text_above (self, row, line.amounts[0].column)))
    g_array_append_vals (self->found->unread, &(PdLimitSource){ self->grid, row }, 1);
}

/* TRUE for a row such as "Budget", which has numbers under the costs but none under the gold. */
static gboolean
is_row_of_limits (const PdLayout *layout, guint row)
{
  const PdGrid *grid = layout->grid;

  return (pd_layout_count_numbers (layout, row) < 2 ||
          pd_grid_count_numbers (grid, row, MAX_CELLS) <
              pd_grid_count_numbers (grid, layout->first, MAX_CELLS)) &&
         pd_text_is_only_limit (pd_grid_get (grid, row, find_label_column (layout, row)).text);
}

/* A row among the mines is read only if it cannot be one. */
static gboolean
is_unlike_mine (const PdLayout *layout, guint row, gboolean is_set_apart)
{
  return pd_grid_count_cells (layout->grid, row) == 1 ||
         (is_set_apart && pd_layout_count_numbers (layout, row) < 2) ||
         is_row_of_limits (layout, row);
}

static void
read_own_grid (Finder *self)
{
  const PdLayout *layout = self->layout;
  const PdGrid *grid = layout->grid;
  guint start = grid->n_rows - MIN (grid->n_rows - layout->first, MAX_ROWS_BELOW);
  guint last_gap = layout->end;

  for (guint row = 0; row < MIN (layout->header, layout->first); row++)
    read_row (self, row);

  for (guint row = layout->end; row-- > MAX (start, layout->first + 1);) {
    if (pd_layout_count_numbers (layout, row) == 2 &&
        pd_layout_match_total (layout, row) == PD_TOTAL_NO && !is_row_of_limits (layout, row))
      break;
    if (pd_grid_follows_gap (grid, row))
      last_gap = row;
  }

  /* Sorting an exported list may move its statements anywhere. */
  for (guint row = layout->has_statements ? layout->first : start; row < grid->n_rows; row++) {
    self->top = row >= last_gap ? last_gap : row;
    if (layout->has_statements
            ? *pd_grid_get (grid, row, layout->chosen).text == '\0'
            : row >= layout->end || is_unlike_mine (layout, row, row >= last_gap))
      read_row (self, row);
  }
}

PdStatedLimits *
pd_stated_limits_find (const PdLayout *layout, const PdLimitLabels *labels, PdGrid *side,
                       const GPtrArray *sheets)
{
  PdStatedLimits *found = g_new (PdStatedLimits, 1);
  Finder self = { found, layout, labels, layout->grid };
  PdHeader header;

  *found = (PdStatedLimits){ pd_plan_rules_new (),
                             g_array_new (FALSE, FALSE, sizeof (PdLimitSource)),
                             g_array_new (FALSE, FALSE, sizeof (guint)),
                             g_array_new (FALSE, FALSE, sizeof (PdLimitSource)),
                             g_ptr_array_new (),
                             side };
  if (layout->is_benchmark || layout->grid->kind == PD_GRID_LISTS)
    return found;
  if (layout->transposed == NULL)
    read_own_grid (&self);
  if (side != NULL)
    g_ptr_array_add (found->other_grids, side);

  /* A sheet with mines of its own has limits of its own. */
  for (guint i = 0; sheets != NULL && i < sheets->len && !pd_layout_is_exported (layout); i++) {
    self = (Finder){ found, layout, labels, sheets->pdata[i] };
    if (self.grid != layout->original && !self.grid->is_hidden &&
        self.grid->n_rows <= MAX_ROWS_BELOW &&
        (!pd_header_find (self.grid, &header) || is_sheet_of_limits (&self)))
      g_ptr_array_add (found->other_grids, sheets->pdata[i]);
  }

  for (guint i = 0; i < found->other_grids->len; i++) {
    self = (Finder){ found, layout, labels, found->other_grids->pdata[i] };
    for (guint row = 0; row < self.grid->n_rows; row++)
      read_row (&self, row);
  }

  return found;
}

static gboolean
has_source (const GArray *sources, const PdGrid *grid, guint row)
{
  for (guint i = 0; i < sources->len; i++) {
    const PdLimitSource *source = &g_array_index (sources, PdLimitSource, i);

    if (source->grid == grid && (row == PD_NONE || source->row == row))
      return TRUE;
  }

  return FALSE;
}

gboolean
pd_stated_limits_has_row (const PdStatedLimits *self, const PdGrid *grid, guint row)
{
  PdStatementKind kind;
  const char *body;

  find_statement (grid, row, &kind, &body);
  return has_source (self->sources, grid, row) || has_source (self->unread, grid, row) ||
         (kind == PD_STATEMENT_REQUIRES && self->rules->requires_column != PD_NO_COLUMN);
}

gboolean
pd_stated_limits_has_grid (const PdStatedLimits *self, const PdGrid *grid)
{
  return has_source (self->sources, grid, PD_NONE);
}

void
pd_stated_limits_free (PdStatedLimits *self)
{
  pd_plan_rules_free (self->rules);
  g_array_unref (self->sources);
  g_array_unref (self->statements);
  g_array_unref (self->unread);
  g_ptr_array_unref (self->other_grids);
  g_clear_pointer (&self->side, pd_grid_free);
  g_clear_error (&self->error);
  g_free (self);
}
