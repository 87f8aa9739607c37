/* Reads the mines out of a grid as a mapping says, and guesses nothing. A row whose cells may have
 * shifted sideways is an error even if its numbers parse, since they would be the wrong numbers. */

#include "pd-mapping.h"

#include "layout/pd-labels.h"
#include "layout/pd-must-columns.h"
#include "mines/problem/pd-mines.h"
#include "pd-column-titles.h"
#include "pd-decimal.h"
#include "pd-error.h"
#include "pd-import-notes.h"

#include <glib/gi18n.h>

typedef struct {
  guint source; /* A column of the grid. */
  guint part;   /* Which of its replacements this is, if it has any. */
} ExtraColumn;

typedef struct {
  const PdMapping *mapping;
  guint columns[PD_COLUMN_EXTRA];
  guint *sources; /* For each column of the schema after the musts, the grid's + 1; or 0. */
  GArray *extra_columns;
  PdTableBuilder *mines;
  PdImport *import;
  guint n_musts;
  PdRowList unclear_musts;
} Reader;

static ExtraColumn
get_extra_column (const Reader *self, guint index)
{
  return g_array_index (self->extra_columns, ExtraColumn, index);
}

/* A mistake that is kept is written to @out as text, and sets @is_mistaken. */
static gboolean
read_number (Reader *self, guint row, guint column, char *out, gboolean *is_mistaken,
             GError **error)
{
  const PdMapping *mapping = self->mapping;
  g_autoptr (GError) cause = NULL;

  *out = '\0';
  if (column == PD_NONE || pd_mapping_read_number (mapping, row, column, out, &cause))
    return TRUE;
  if (self->import->mistake == NULL)
    pd_grid_fail_at (mapping->grid, row, column, mapping->headings[column], cause->message,
                     mapping->keeps_mistakes ? &self->import->mistake : error);

  g_autofree char *text = pd_error_excerpt (pd_grid_get (mapping->grid, row, column).text);
  PdDecimal decimal;

  /* Among decimal commas, "1.25" is a mistake. The "?" stops it from parsing later as a number. */
  g_autofree char *marked =
      g_strconcat (text, pd_decimal_parse (text, &decimal, NULL) ? "?" : "", NULL);

  g_strlcpy (out, strlen (marked) < PD_MAX_NUMBER_BYTES ? marked : "?", PD_MAX_NUMBER_BYTES);
  *is_mistaken = TRUE;
  return mapping->keeps_mistakes;
}

/* An unquoted "1,200" is split in two. The row is then too wide, and has a number to the right of
 * the gold and the need. */
static gboolean
check_not_shifted_right (const Reader *self, guint row, GError **error)
{
  const PdMapping *mapping = self->mapping;
  const PdGrid *grid = mapping->grid;
  guint width = pd_grid_get_width (grid, row);

  /* Any cell of a rule may have shifted too, as after an unquoted "P1, P2". */
  if (width <= mapping->max_width ||
      (mapping->rules != NULL
           ? pd_grid_get_last (grid, row).column < mapping->max_width
           : !pd_cell_is_number (pd_grid_get (
                 grid, row,
                 MAX (self->columns[PD_COLUMN_GOLD], self->columns[PD_COLUMN_NEED]) + 1))))
    return TRUE;

  /* Some programs end every row but the header with a separator. */
  if (width == mapping->padded_width && pd_grid_get_last (grid, row).column < mapping->max_width)
    return TRUE;

  return pd_grid_fail_at (
      grid, row, mapping->max_width, "",
      _ ("The row has too many cells. A name or a number with a separator in it needs quotes"),
      error);
}

/* In text separated by spaces, an empty cell shifts the numbers after it to the left. */
static gboolean
check_not_shifted_left (const PdMapping *self, guint row, GError **error)
{
  guint width = pd_grid_get_width (self->grid, row);

  return width >= self->min_width ||
         pd_grid_fail_at (self->grid, row, width, self->headings[width],
                          _ ("The row has too few cells to tell which is which"), error);
}

/* A column that is added up is stored as plain decimals. Any other keeps its text, except that a
 * later limit must not read the "1.200" of a file with decimal commas as 1.2. */
static gboolean
read_extra_cell (Reader *self, guint row, guint index, gboolean *is_mistaken, GError **error)
{
  const PdMapping *mapping = self->mapping;
  ExtraColumn extra = get_extra_column (self, index);
  guint column = extra.source;
  const char *text = pd_remove_apostrophe (pd_mapping_get_cell (mapping, row, column).text);
  char number[PD_MAX_NUMBER_BYTES];
  PdParsedNumber parsed;

  if (pd_mapping_reads_numbers (mapping, column)) {
    if (!read_number (self, row, column, number, is_mistaken, error))
      return FALSE;
    text = number;
  } else if (mapping->replacements[column] != NULL) {
    text = g_hash_table_lookup (mapping->replacements[column]->pdata[extra.part],
                                GUINT_TO_POINTER (row));
    text = text != NULL ? pd_remove_apostrophe (text) : "";
  } else if (mapping->extra_formats[column].usual_mark == PD_MARK_COMMA &&
             pd_quantity_parse (&parsed, text, FALSE) != PD_QUANTITY_NONE && parsed.is_ambiguous) {
    g_strlcpy (number, text, sizeof number);
    text = strchr (text, '.') != NULL ? g_strdelimit (number, ".", ',')
                                      : g_strdelimit (number, ",", '.');
  }

  pd_table_builder_set (self->mines, pd_mine_list_schema.n_columns + index, text);
  return TRUE;
}

static gboolean
read_mine (Reader *self, guint row, GError **error)
{
  const PdGrid *grid = self->mapping->grid;
  char gold[PD_MAX_NUMBER_BYTES], need[PD_MAX_NUMBER_BYTES];
  PdMine mine = {
    pd_remove_apostrophe (pd_grid_get (grid, row, self->columns[PD_COLUMN_NAME]).text), gold, need
  };
  guint line = pd_grid_get_line (grid, row);
  gboolean is_mistaken = FALSE;

  if (!check_not_shifted_right (self, row, error) ||
      !read_number (self, row, self->columns[PD_COLUMN_GOLD], gold, &is_mistaken, error) ||
      !read_number (self, row, self->columns[PD_COLUMN_NEED], need, &is_mistaken, error) ||
      !check_not_shifted_left (self->mapping, row, error))
    return FALSE;

  if (self->mapping->gold_format.is_percent && is_mistaken)
    g_strlcat (gold, g_str_has_suffix (gold, "%") ? "" : "%", sizeof gold);
  else if (self->mapping->gold_format.is_percent)
    pd_quantity_take_percent (gold, need);
  if (!pd_must_columns_read (grid, row, self->columns[PD_COLUMN_MUST],
                             self->columns[PD_COLUMN_MUST_NOT], &mine.must))
    pd_row_list_add (&self->unclear_musts, row);

  pd_mine_list_start_row (self->mines, &mine);
  for (guint column = PD_MINE_MUST + 1; column < pd_mine_list_schema.n_columns; column++) {
    guint source = self->sources[column];
    const char *text = source > 0 ? pd_mapping_get_cell (self->mapping, row, source - 1).text : "";

    if (*text != '\0')
      pd_table_builder_set (self->mines, column, pd_remove_apostrophe (text));
  }

  for (guint i = 0; i < self->extra_columns->len; i++) {
    if (!read_extra_cell (self, row, i, &is_mistaken, error))
      return FALSE;
  }

  pd_table_builder_end_row (self->mines);

  g_array_append_val (self->import->lines, line);
  self->import->n_mistaken += is_mistaken;
  self->n_musts += mine.must != PD_MUST_NOTHING;
  return TRUE;
}

/* The first budget is a column of the schema, and the others should follow it at once. */
static int
put_numbers_first (gconstpointer a, gconstpointer b, gpointer mapping)
{
  return pd_mapping_reads_numbers (mapping, ((const ExtraColumn *) b)->source) -
         pd_mapping_reads_numbers (mapping, ((const ExtraColumn *) a)->source);
}

static void
add_extra_columns (Reader *self, PdImportContext *context, guint n_mines)
{
  const PdMapping *mapping = self->mapping;

  for (guint column = 0; column < mapping->n_columns; column++) {
    guint further = pd_label_find_further_column (mapping->headings[column]);
    guint n_parts = mapping->replacements[column] != NULL ? mapping->replacements[column]->len : 1;

    if (mapping->roles[column] == PD_COLUMN_EXTRA && further > 0 && self->sources[further] == 0) {
      self->sources[further] = column + 1;
    } else if (mapping->roles[column] == PD_COLUMN_EXTRA ||
               pd_must_column_has_remarks (mapping, column) ||
               (mapping->roles[column] > PD_COLUMN_NEED &&
                pd_mapping_holds_rule (mapping, column))) {
      for (guint part = 0; part < n_parts; part++)
        g_array_append_vals (self->extra_columns, &(ExtraColumn){ column, part }, 1);
    }
  }

  if (!mapping->is_exported)
    g_array_sort_with_data (self->extra_columns, put_numbers_first, (gpointer) mapping);

  gboolean has_room = self->extra_columns->len <= PD_MAX_EXTRA_CELLS / MAX (n_mines, 1);

  for (guint i = self->extra_columns->len; !has_room && i-- > 0;) {
    if (pd_mapping_holds_rule (mapping, get_extra_column (self, i).source))
      continue;

    g_array_remove_index (self->extra_columns, i);
    pd_import_context_add_note (
        context, _ ("The other columns have more than 1,000,000 cells, and were not kept."));
  }

  for (guint i = 0; i < self->extra_columns->len; i++) {
    ExtraColumn extra = get_extra_column (self, i);
    g_autofree char *title = pd_mapping_dup_extra_title (mapping, extra.source);
    g_autofree char *numbered = g_strdup_printf ("%s %u", title, extra.part + 1);

    pd_table_builder_add_extra_column (self->mines, extra.part > 0 ? numbered : title);
  }
}

/* Returns: (transfer full): the @limit on @column, in the unit in which its cells are stored */
static char *
dup_amount (const PdMapping *self, guint column, const char *limit)
{
  const PdNumberFormat *format = pd_mapping_get_format (self, column);
  char crew[PD_MAX_NUMBER_BYTES];
  PdParsedNumber parsed;
  PdQuantityKind kind = pd_quantity_parse (&parsed, limit, TRUE);

  /* Rounding a limit down excludes no plan, since the needs have fewer decimals. */
  pd_number_write (&parsed, PD_MARK_POINT, crew);
  pd_quantity_convert (crew, pd_quantity_get_unit (kind, &parsed, limit, format->unit),
                       format->unit, format->factor);
  return g_strdup (crew);
}

/* Returns: (transfer full): for each column of the list, that of the grid or PD_NO_COLUMN */
static int *
list_sources (const Reader *self)
{
  guint n_own = pd_mine_list_schema.n_columns;
  int *sources = g_new (int, n_own + self->extra_columns->len);

  for (guint column = 0; column < n_own; column++)
    sources[column] = column <= PD_MINE_NEED ? (int) self->columns[column] : PD_NO_COLUMN;
  for (guint i = 0; i < self->extra_columns->len; i++)
    sources[n_own + i] = (int) get_extra_column (self, i).source;
  return sources;
}

/* A limit per group holds in each of the columns that the groups were spread over. */
static void
repeat_group_limits (const Reader *self, PdPlanRules *rules)
{
  guint n_limits = rules->limits->len;

  for (guint i = 0; i < self->extra_columns->len; i++) {
    guint part = get_extra_column (self, i).part;
    guint column = pd_mine_list_schema.n_columns + i;

    for (guint k = 0; part > 0 && k < n_limits; k++) {
      PdLimitRow limit = *pd_plan_rules_get_limit (rules, k);

      if (limit.per == (int) (column - part)) {
        limit.per = (int) column;
        pd_plan_rules_add_limit (rules, limit);
      }
    }
  }
}

/* Returns: (transfer full): the rules of the mapping, for the columns of the list */
static PdPlanRules *
dup_rules (const Reader *self)
{
  const PdMapping *mapping = self->mapping;
  PdPlanRules *rules = pd_plan_rules_copy (mapping->rules);
  g_autofree int *columns = g_new0 (int, mapping->n_columns + 1);

  for (guint i = 0; i < rules->limits->len; i++) {
    PdLimitRow *limit = pd_plan_rules_get_limit (rules, i);
    g_autofree char *amount =
        *limit->amount != '\0'
            ? dup_amount (mapping, limit->sum >= 0 ? (guint) limit->sum : PD_NONE, limit->amount)
            : g_strdup ("");

    limit->amount = pd_plan_rules_keep (rules, amount);
  }

  /* Of several columns with one source, the first stands for it. */
  for (guint column = pd_table_get_n_columns (self->import->mines); column-- > 0;) {
    if (self->import->sources[column] >= 0)
      columns[self->import->sources[column]] = (int) column;
  }

  pd_plan_rules_renumber (rules, mapping->n_columns, columns);
  repeat_group_limits (self, rules);
  return rules;
}

static void
write_notes (const Reader *self, PdImportContext *context)
{
  g_autofree char *columns = pd_must_columns_describe (self->mapping);
  g_autofree char *rows = pd_row_list_describe (&self->unclear_musts, self->mapping->grid);

  if (self->import->n_mistaken > 0)
    pd_import_context_add_note (
        context, _ ("Cells that are no numbers are marked in the list, to be mended or removed."));

  if (self->n_musts > 0) {
    /* Translators: %s is a column's heading. */
    pd_import_context_add_note (
        context,
        ngettext ("%u must was read from %s.", "%u musts were read from %s.", self->n_musts),
        self->n_musts, columns);
  }

  if (self->unclear_musts.n > 0)
    pd_import_context_add_note (
        context,
        ngettext ("%s says neither yes nor no to being a must, and was left open.",
                  "%s say neither yes nor no to being musts, and were left open.",
                  self->unclear_musts.n),
        rows);
}

PdImport *
pd_mapping_apply (const PdMapping *self, GCancellable *cancellable, GError **error)
{
  if (self->error != NULL) {
    g_propagate_error (error, g_error_copy (self->error));
    return NULL;
  }

  g_autoptr (PdImportContext) context = pd_import_context_new (self->notes, cancellable);
  g_autoptr (PdTableBuilder) mines = pd_table_builder_new (&pd_mine_list_schema);
  g_autoptr (GArray) extra_columns = g_array_new (FALSE, FALSE, sizeof (ExtraColumn));
  g_autoptr (PdImport) import = g_new0 (PdImport, 1);
  g_autofree guint *sources = g_new0 (guint, pd_mine_list_schema.n_columns);
  Reader reader = { self, .sources = sources, extra_columns, mines, import };
  guint n_mines = pd_mapping_count_mines (self);

  import->lines = g_array_sized_new (FALSE, FALSE, sizeof (guint), n_mines);
  for (PdColumnRole role = 0; role < PD_COLUMN_EXTRA; role++)
    reader.columns[role] = pd_mapping_find_role (self, role);
  add_extra_columns (&reader, context, n_mines);

  for (guint row = 0; row < self->grid->n_rows; row++) {
    if (!pd_import_context_can_continue (context, error) ||
        (pd_row_kind_is_mine (self->rows[row]) && !read_mine (&reader, row, error)))
      return NULL;
  }

  write_notes (&reader, context);
  import->mines = pd_table_builder_end (mines);
  import->sources = list_sources (&reader);
  if (self->rules != NULL)
    import->rules = dup_rules (&reader);
  else if (self->limit != NULL)
    import->crew = dup_amount (self, reader.columns[PD_COLUMN_NEED], self->limit);

  if (import->rules != NULL && import->rules->limits->len > pd_limit_list_schema.max_rows) {
    pd_import_fail (error, "%s", _ (pd_limit_list_schema.size_limit));
    return NULL;
  }

  import->notes = pd_import_context_dup_notes (context);
  import->column_notes = g_strdupv (self->column_notes);
  import->gold_title =
      pd_mapping_dup_title (self, reader.columns[PD_COLUMN_GOLD], PD_MINES_GOLD_TITLE, 1);
  import->need_title = pd_mapping_dup_title (self, reader.columns[PD_COLUMN_NEED],
                                             PD_MINES_NEED_TITLE, self->need_format.factor);
  import->is_benchmark = self->is_benchmark;
  import->is_across = self->is_across;
  import->part = self->part;
  return g_steal_pointer (&import);
}

void
pd_import_free (PdImport *self)
{
  g_clear_pointer (&self->mines, pd_table_unref);
  g_array_unref (self->lines);
  g_free (self->crew);
  g_strfreev (self->column_notes);
  g_free (self->sources);
  g_clear_pointer (&self->rules, pd_plan_rules_free);
  g_free (self->gold_title);
  g_free (self->need_title);
  g_strfreev (self->notes);
  g_clear_error (&self->mistake);
  g_free (self);
}
