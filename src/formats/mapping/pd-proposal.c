/* Proposes a mapping. Each guess builds on those before it, and gives way to the user's options:
 *
 *   sheet → header and columns → rules → rows, by their text → number formats →
 *   totals, by their sums → mistakes → limits → groups */

#include "pd-import.h"

#include "layout/pd-must-columns.h"
#include "layout/pd-row-kinds.h"
#include "layout/pd-transpose.h"
#include "mines/problem/pd-mines.h"
#include "pd-error.h"
#include "pd-groups.h"
#include "pd-import-notes.h"
#include "pd-mapping.h"
#include "pd-number-formats.h"
#include "pd-totals.h"
#include "rules/pd-rule-columns.h"
#include "rules/pd-rule-notes.h"
#include "text/pd-instances.h"

#include <glib/gi18n.h>

/* Prefers a sheet with mines, then a visible one, then the one whose layout is most certain. */
static guint
choose_sheet (PdImportContext *context, const GPtrArray *sheets)
{
  guint best = 0, best_score = 0;

  for (guint i = 0; i < sheets->len && !g_cancellable_is_cancelled (context->cancellable); i++) {
    const PdGrid *sheet = sheets->pdata[i];
    g_autoptr (PdLayout) layout = pd_layout_new (sheet, &(PdImportOptions){ 0 });
    gboolean has_mines = layout->certainty != PD_LAYOUT_NO_TABLE && layout->first < layout->end;
    guint score =
        has_mines * 1000 + !sheet->is_hidden * 100 + layout->is_labelled * 10 + layout->certainty;

    if (score > best_score) {
      best = i;
      best_score = score;
    }
  }

  g_autofree char *name = pd_error_excerpt (((const PdGrid *) sheets->pdata[best])->sheet);
  guint n = sheets->len;

  pd_import_context_add_doubt (
      context, ngettext ("Of %u sheet, “%s” was read.", "Of %u sheets, “%s” was read.", n), n,
      name);
  return best + 1;
}

static gboolean
choose_grid (PdMapping *self, PdImportContext *context, guint wanted, GError **error)
{
  const PdImportFile *file = self->file;
  guint n = MAX (g_strv_length (file->parts), 1);

  if (wanted > n && file->encoding == NULL)
    return pd_import_fail (error, _ ("There is no sheet %u: the last with cells is %u"), wanted, n);
  if (wanted > n)
    return pd_import_fail (error, _ ("There is no instance %u: the last is %u"), wanted, n);

  self->part = MAX (wanted, 1);
  if (wanted == 0 && n > 1 && file->instances == NULL)
    self->part = choose_sheet (context, file->grids);
  else if (wanted == 0 && n > 1)
    pd_import_context_add_doubt (
        context,
        ngettext ("Of %u instance, the first was read.", "Of %u instances, the first was read.", n),
        n);

  if (file->instances != NULL)
    self->grid = self->instance =
        pd_instances_split (context, file->instances, self->part - 1, error);
  else
    self->grid = file->grids->pdata[self->part - 1];
  return self->grid != NULL;
}

static PdColumnRole
choose_role (const PdLayout *layout, guint column)
{
  const guint columns[] = { layout->name, layout->lacks_gold ? PD_NONE : layout->gold,
                            layout->lacks_need ? PD_NONE : layout->need, layout->must,
                            layout->must_not };
  PdGridKind kind = layout->grid->kind;

  for (PdColumnRole role = 0; role < PD_COLUMN_EXTRA; role++) {
    if (columns[role] == column)
      return role;
  }

  if (layout->rules != NULL && pd_plan_rules_uses (layout->rules, (int) column))
    return PD_COLUMN_EXTRA;

  /* An exported list always has columns for the gold and the needs. */
  if (layout->limit_row != PD_NONE && layout->rules != NULL && column <= PD_MINE_NEED)
    return PD_COLUMN_UNUSED;

  /* In text separated by spaces, a cell may have shifted under another heading. With no heading,
   * an index is only a data frame's row numbers. */
  if (kind == PD_GRID_ALIGNED || layout->is_benchmark || column == layout->chosen ||
      (*layout->headings[column] == '\0' && layout->columns[column] <= PD_CONTENT_INDEX))
    return PD_COLUMN_UNUSED;
  return PD_COLUMN_EXTRA;
}

static void
apply_ticks (PdMapping *self, const GArray *ticks, gboolean can_untick)
{
  for (guint i = 0; ticks != NULL && i < ticks->len; i++) {
    PdRowTick tick = g_array_index (ticks, PdRowTick, i);

    for (guint row = pd_grid_find_line (self->grid, MAX (tick.rows.first, 1));
         row < self->grid->n_rows && pd_grid_get_line (self->grid, row) <= tick.rows.last; row++) {
      if (tick.is_mine && (can_untick || self->rows[row] > PD_ROW_TOTAL))
        self->rows[row] = PD_ROW_MINE;
      else if (!tick.is_mine && can_untick && self->rows[row] != PD_ROW_HEADER &&
               self->rows[row] != PD_ROW_LIMIT)
        self->rows[row] = PD_ROW_UNTICKED;
    }
  }
}

static void
find_mistakes (PdMapping *self, PdImportContext *context)
{
  char number[PD_MAX_NUMBER_BYTES];

  for (guint column = 0; column < self->n_columns; column++) {
    guint n_rows = pd_mapping_reads_numbers (self, column) ? self->grid->n_rows : 0;

    for (guint row = 0; row < n_rows && pd_import_context_can_continue (context, NULL); row++) {
      if (pd_row_kind_is_mine (self->rows[row]) &&
          !pd_mapping_read_number (self, row, column, number, NULL))
        self->rows[row] = PD_ROW_MISTAKE;
    }
  }
}

static void
measure_widths (PdMapping *self, const PdLayout *layout)
{
  const PdGrid *grid = self->grid;

  self->padded_width = G_MAXUINT;
  for (guint row = layout->first; row < MIN (layout->end, layout->first + PD_MAX_TOP_ROWS); row++) {
    if (self->rows[row] == PD_ROW_MINE && pd_layout_count_numbers (layout, row) == 2)
      self->padded_width = MIN (self->padded_width, pd_grid_get_width (grid, row));
  }

  self->max_width = layout->header == PD_NONE ? self->padded_width : 0;
  for (guint row = layout->header; row < layout->first; row++)
    self->max_width = MAX (self->max_width, pd_grid_get_width (grid, row));

  for (guint column = 0; column < self->n_columns; column++) {
    if (grid->kind == PD_GRID_ALIGNED && !grid->is_transposed &&
        layout->columns[column] == PD_CONTENT_NUMBERS)
      self->min_width = column + 1;
  }
}

static gboolean
fail_no_mines (GError **error)
{
  return pd_import_fail (
      error,
      _ ("No mines were found: each needs a number for its gold and another for its workers"));
}

static gboolean
check_columns (const PdLayout *layout, const PdImportOptions *options, GError **error)
{
  if (layout->original->is_full)
    return pd_import_fail_too_many_mines (error);
  if (layout->certainty == PD_LAYOUT_NO_TABLE && layout->original->n_rows > PD_MAX_TOP_ROWS)
    return pd_import_fail (
        error,
        _ ("No mines were found. A table must start within the first 200 rows, and have a number for the gold and another for the workers"));
  if (layout->certainty <= PD_LAYOUT_UNCLEAR &&
      (layout->original->n_columns > PD_MAX_COLUMNS ||
       (!layout->is_labelled && pd_transpose_has_too_many_rows (layout->original))))
    return pd_import_fail (
        error,
        _ ("No mines were found. A table must lie within the first 1,000 columns, or run across in at most 50 rows"));
  if (layout->certainty == PD_LAYOUT_NO_TABLE)
    return fail_no_mines (error);

  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (guint));
  const guint *chosen = options->columns;

  for (guint column = 0; column < layout->n_columns; column++) {
    if (layout->columns[column] != PD_CONTENT_EMPTY || *layout->headings[column] != '\0')
      g_array_append_val (columns, column);
  }

  g_autofree char *list = pd_layout_describe_all (layout, columns);
  guint last = 0;

  for (PdColumnRole role = 0; role < PD_COLUMN_EXTRA; role++)
    last = MAX (last, chosen[role] != PD_NONE ? chosen[role] : 0);

  if (last > layout->n_columns)
    pd_import_fail (error, _ ("There is no column %u: the last is %u"), last, layout->n_columns);
  else if (chosen[PD_COLUMN_GOLD] == chosen[PD_COLUMN_NEED] && chosen[PD_COLUMN_GOLD] - 1 < last)
    pd_import_fail (error, _ ("The gold and the workers must be in different columns"));
  else if (layout->certainty == PD_LAYOUT_UNCLEAR && layout->rules != NULL &&
           layout->rules->limits->len > 0 && options->limit == NULL)
    pd_import_fail (error, _ ("It is not clear which column holds the gold. The columns are %s"),
                    list);
  else if (layout->certainty == PD_LAYOUT_UNCLEAR)
    pd_import_fail (
        error,
        _ ("It is not clear which columns hold the gold and the workers. The columns are %s"),
        list);
  else
    return TRUE;
  return pd_import_set_error_code (error, PD_IMPORT_ERROR_COLUMNS);
}

static gboolean
check_rows (const PdMapping *self, const PdLayout *layout, const PdImportOptions *options,
            GError **error)
{
  guint n_mines = pd_mapping_count_mines (self);
  guint n_rows = self->grid->n_rows - layout->first - (layout->limit_row != PD_NONE);
  gboolean is_header_alone = layout->is_labelled && n_rows == 0 &&
                             memchr (self->rows, PD_ROW_ABOVE_HEADER, self->grid->n_rows) == NULL;

  if (layout->is_benchmark && options->ticks == NULL &&
      !pd_benchmark_check (&layout->benchmark, layout->original, error))
    return FALSE;
  if (n_mines > PD_MAX_MINES)
    return pd_import_fail_too_many_mines (error);
  return n_mines > 0 || is_header_alone || fail_no_mines (error);
}

/* Everything that depends on the columns of the gold and the needs. */
static gboolean
read_numbers (PdMapping *self, PdImportContext *context, const PdRuleProposal *proposal,
              const PdImportOptions *options, GError **error)
{
  const PdLayout *layout = proposal->layout;

  /* Rows that the user added count for the formats, and all count for the file's totals. */
  apply_ticks (self, options->ticks, FALSE);
  pd_guess_number_formats (context, layout, options->proposes_rules || self->rules != NULL, self);
  if (!layout->is_benchmark && layout->limit_row == PD_NONE && self->grid->kind != PD_GRID_LISTS &&
      layout->gold != layout->need)
    pd_find_totals (context, layout, self);
  pd_find_group_titles (layout, self->rows);
  if (options->mistakes == PD_MISTAKES_LEAVE_OUT)
    find_mistakes (self, context);
  apply_ticks (self, options->ticks, TRUE);
  measure_widths (self, layout);

  if (layout->first == layout->end)
    pd_import_context_add_doubt (context, _ ("The table has no rows under its header."));
  pd_write_column_notes (context, layout);
  pd_must_columns_note_unread (layout, self, context);
  return check_rows (self, layout, options, error) &&
         pd_rule_proposal_read_amounts (proposal, context, self, error);
}

static void
propose (PdMapping *self, PdImportContext *context, const PdImportOptions *options)
{
  g_autoptr (PdRuleProposal) proposal = pd_rule_proposal_new (
      self->grid, self->file->encoding == NULL ? self->file->grids : NULL, options);
  PdLayout *layout = proposal->layout;

  self->grid = layout->grid;
  self->is_across = layout->transposed != NULL;
  self->is_benchmark = layout->is_benchmark;
  self->is_exported = pd_layout_is_exported (layout);
  self->is_order_guessed = layout->is_order_guessed;
  self->keeps_mistakes = options->mistakes != PD_MISTAKES_REFUSE;
  self->n_columns = layout->n_columns;
  self->headings = g_strdupv (layout->headings);
  self->rules = proposal->rules != NULL ? pd_plan_rules_copy (proposal->rules) : NULL;
  self->extra_formats = g_new0 (PdNumberFormat, self->n_columns + 1);
  self->roles = g_new (PdColumnRole, self->n_columns + 1);
  for (guint column = 0; column < self->n_columns; column++)
    self->roles[column] = choose_role (layout, column);
  self->replacements = g_new0 (GPtrArray *, self->n_columns + 1);
  self->group_names = g_new0 (const char **, self->n_columns + 1);
  if (self->rules != NULL && !self->is_exported)
    pd_rule_columns_replace (layout, proposal->found, options, self);

  self->rows = g_malloc0 (self->grid->n_rows + 1);
  pd_guess_row_kinds (context, layout, self->rows);
  pd_rule_proposal_set_rows_aside (proposal, self->rows);
  self->error = g_steal_pointer (&proposal->error);
  if (self->error == NULL && check_columns (layout, options, &self->error))
    read_numbers (self, context, proposal, options, &self->error);
  else
    apply_ticks (self, options->ticks, TRUE);

  pd_write_rule_notes (proposal, self, context);
  if (!pd_groups_add_sections (context, layout, self) && self->error == NULL)
    self->error = g_steal_pointer (&proposal->error_without_sections);
  pd_groups_fill_down (context, layout, options->fill_down, self);
  pd_write_row_notes (context, self);
  self->unit = self->unit != NULL ? self->unit : g_strdup ("");
  self->notes = pd_import_context_dup_notes (context);
  self->column_notes = g_strdupv ((GStrv) context->column_notes->pdata);
  self->is_doubtful = context->is_doubtful || self->error != NULL;
  self->transposed = g_steal_pointer (&layout->transposed);
}

PdMapping *
pd_mapping_propose (PdImportFile *file, const PdImportOptions *options, GCancellable *cancellable,
                    GError **error)
{
  static const PdImportOptions no_options = { 0 };
  g_autoptr (PdImportContext) context =
      pd_import_context_new ((char **) file->context->notes->pdata, cancellable);
  g_autoptr (PdMapping) self = g_atomic_rc_box_new0 (PdMapping);

  options = options != NULL ? options : &no_options;
  context->is_doubtful = file->context->is_doubtful;
  self->file = pd_import_file_ref (file);
  if (!choose_grid (self, context, options->part, error))
    return NULL;

  /* When cancelled, the guesses stop early with no error. */
  propose (self, context, options);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}
