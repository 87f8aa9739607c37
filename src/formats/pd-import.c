/* The steps from a file to its mines:
 *
 *   bytes ─┬─ workbook ─ xml-zip ─ sheet ─────┬─ grid ─ propose ─ mapping ─ apply ─ mines
 *          └─ encoding ─┬─ dialect ─ splitter ┤
 *                       ├─ instances ─────────┤
 *                       └─ code-lists ────────┘
 *
 * Reading a file wrongly is worse than refusing it. So every guess gets a note, and what cannot be
 * guessed with some confidence is an error that gives its position. */

#include "pd-import.h"

#include "mines/pd-statements.h"
#include "pd-error.h"

#include <glib/gi18n.h>

PdImport *
pd_import_read (GBytes *bytes, const PdImportOptions *options, GCancellable *cancellable,
                GError **error)
{
  g_autoptr (PdImportFile) file =
      pd_import_file_open (bytes, options != NULL ? options->encoding : NULL, cancellable, error);
  g_autoptr (PdMapping) mapping =
      file != NULL ? pd_mapping_propose (file, options, cancellable, error) : NULL;

  return mapping != NULL ? pd_mapping_apply (mapping, cancellable, error) : NULL;
}

static char *
dup_identity (PdMine mine)
{
  return *mine.name != '\0' ? g_strdup (mine.name)
                            : g_strjoin ("\t", "", mine.gold, mine.need, NULL);
}

/* Returns: (transfer full): from each identity to its row + 1, or to 0 if several rows share it */
static GHashTable *
index_mines (const PdTable *list)
{
  GHashTable *rows = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint row = 0; row < pd_table_get_n_rows (list); row++) {
    char *identity = dup_identity (pd_mine_list_get (list, row));

    g_hash_table_insert (rows, identity,
                         GUINT_TO_POINTER (g_hash_table_contains (rows, identity) ? 0 : row + 1));
  }

  return rows;
}

static gboolean
is_same_mine (PdMine a, PdMine b)
{
  return g_str_equal (a.name, b.name) && g_str_equal (a.gold, b.gold) &&
         g_str_equal (a.need, b.need);
}

/* The user may have sorted and edited @list, so a mine that is not in its place is looked for by
 * its name or its numbers. @n_lost counts the musts of mines that are not found.
 *
 * Returns: (transfer full): from the number of a file's row to its must, where that was changed */
static GHashTable *
find_changed_musts (const PdImport *earlier, const PdTable *list, guint *n_lost)
{
  GHashTable *musts = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) rows = NULL;

  for (guint row = 0; row < pd_table_get_n_rows (list); row++) {
    PdMine mine = pd_mine_list_get (list, row);
    guint place = row + 1;

    if (row >= earlier->lines->len ||
        !is_same_mine (mine, pd_mine_list_get (earlier->mines, row))) {
      g_autofree char *identity = dup_identity (mine);

      if (rows == NULL)
        rows = index_mines (earlier->mines);
      place = GPOINTER_TO_UINT (g_hash_table_lookup (rows, identity));
    }

    if (place == 0)
      *n_lost += mine.must != PD_MUST_NOTHING;
    else if (mine.must != pd_mine_list_get (earlier->mines, place - 1).must)
      g_hash_table_insert (musts,
                           GUINT_TO_POINTER (g_array_index (earlier->lines, guint, place - 1)),
                           (gpointer) pd_must_to_cell (mine.must));
  }

  return musts;
}

/* Removes from @musts those that it uses. */
static PdTable *
copy_with_musts (const PdImport *self, GHashTable *musts)
{
  g_autoptr (PdTableBuilder) builder = pd_table_builder_new (&pd_mine_list_schema);
  guint n_columns = pd_table_get_n_columns (self->mines);

  for (guint column = pd_mine_list_schema.n_columns; column < n_columns; column++)
    pd_table_builder_add_extra_column (builder, pd_table_get_title (self->mines, column));

  for (guint row = 0; row < self->lines->len; row++) {
    PdRowIter cells = pd_table_iter_row (self->mines, row, 0);
    gpointer must = NULL;

    g_hash_table_steal_extended (musts, GUINT_TO_POINTER (g_array_index (self->lines, guint, row)),
                                 NULL, &must);
    for (guint column = 0; column < n_columns; column++) {
      const char *cell = pd_row_iter_next (&cells);

      pd_table_builder_set (builder, column, column == PD_MINE_MUST && must != NULL ? must : cell);
    }

    pd_table_builder_end_row (builder);
  }

  return pd_table_builder_end (builder);
}

static PdTable *
carry_musts (const PdImport *self, const PdImport *earlier, const PdTable *list,
             PdImportContext *context)
{
  guint n_lost = 0;
  g_autoptr (GHashTable) musts = find_changed_musts (earlier, list, &n_lost);
  PdTable *mines = g_hash_table_size (musts) > 0 && self->is_across == earlier->is_across
                       ? copy_with_musts (self, musts)
                       : pd_table_ref (self->mines);

  n_lost += g_hash_table_size (musts);
  if (n_lost > 0)
    pd_import_context_add_note (
        context,
        ngettext (
            "%u must that was set by hand was dropped, because its mine was not found.",
            "%u musts that were set by hand were dropped, because their mines were not found.",
            n_lost),
        n_lost);
  return mines;
}

gboolean
pd_import_has_limit (const PdImport *self)
{
  return self->crew != NULL || (self->rules != NULL && self->rules->limits->len > 0);
}

PdPlanRules *
pd_import_trace_rules (const PdImport *self, const PdProblem *problem)
{
  const PdTable *list = pd_problem_get_table (problem, &pd_mine_list_schema);
  g_autoptr (PdPlanRules) rules = pd_plan_rules_new_from_problem (problem);
  guint n = pd_table_get_n_columns (self->mines);

  for (guint i = 0; i < pd_table_get_n_columns (list); i++) {
    if (pd_plan_rules_uses (rules, (int) i) &&
        (i >= n || self->sources[i] < 0 ||
         !g_str_equal (pd_table_get_title (list, i), pd_table_get_title (self->mines, i))))
      return NULL;
  }

  pd_plan_rules_renumber (rules, n, self->sources);
  pd_plan_rules_remove_repeats (rules);
  return g_steal_pointer (&rules);
}

/* Returns: (transfer full) (nullable): the rules of @before, if @after has columns with their
 * titles */
static PdPlanRules *
carry_rules (const PdProblem *before, const PdProblem *after)
{
  g_autoptr (PdPlanRules) rules = pd_plan_rules_new_from_problem (before);
  g_auto (GStrv) old_titles = pd_mine_columns_dup_titles (before);
  g_auto (GStrv) titles = pd_mine_columns_dup_titles (after);
  guint n = g_strv_length (old_titles);
  g_autofree int *columns = g_new0 (int, n);

  for (guint i = 0; i < n; i++) {
    if (pd_plan_rules_uses (rules, (int) i) &&
        !pd_statement_find_column (old_titles[i], (const char *const *) titles, &columns[i], NULL))
      return NULL;
  }

  pd_plan_rules_renumber (rules, n, columns);
  return g_steal_pointer (&rules);
}

/* Returns: (transfer full): the limits and rules for @after, which has the new list */
static PdPlanRules *
choose_rules (const PdImport *self, const PdProblem *before, const PdProblem *after,
              PdImportContext *context)
{
  const char *crew = self->crew != NULL ? self->crew : pd_problem_get (before, PD_MINES_CREW);
  PdPlanRules *rules =
      !pd_import_has_limit (self) && *crew == '\0' ? carry_rules (before, after) : NULL;
  g_autofree char *excerpt = pd_error_excerpt (crew);

  if (rules != NULL && !pd_mines_are_plain (before)) {
    pd_import_context_add_note (
        context,
        _ ("No limit was read, so the earlier limits and rules were kept. Check that they fit."));
    return rules;
  }

  g_clear_pointer (&rules, pd_plan_rules_free);
  rules = self->rules != NULL ? pd_plan_rules_copy (self->rules) : pd_plan_rules_new ();
  if (rules->limits->len == 0)
    pd_plan_rules_add_limit (rules, pd_limit_row_make (PD_MINE_NEED, PD_LIMIT_AT_MOST, crew));
  if (!pd_import_has_limit (self) && *crew != '\0')
    pd_import_context_add_note (
        context, _ ("No limit was read, so the earlier one, %s, was kept. Check that it fits."),
        excerpt);
  return rules;
}

/* If not, the new list is another decision, and the report's title is no longer its own. */
static gboolean
has_same_columns (const PdProblem *a, const PdProblem *b)
{
  g_auto (GStrv) first = pd_mine_columns_dup_titles (a);
  g_auto (GStrv) second = pd_mine_columns_dup_titles (b);

  return g_strv_equal ((const char *const *) first, (const char *const *) second);
}

/* A note that names an option is of no use to the reader of a report. The report also finds out
 * for itself which columns are not used, since that may change. */
static char *
join_notes (const PdImport *self)
{
  GString *text = g_string_new (NULL);

  for (char **note = self->notes; *note != NULL; note++) {
    if (strstr (*note, "--columns") == NULL && strstr (*note, "--encoding") == NULL &&
        !g_strv_contains ((const char *const *) self->column_notes, *note))
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", *note);
  }

  return g_string_free (text, FALSE);
}

GStrv
pd_import_apply (const PdImport *self, const PdImport *earlier, PdDocument **document)
{
  g_autoptr (PdImportContext) context = pd_import_context_new (self->notes, NULL);
  PdProblem *before = pd_document_get_problem (*document, PD_TOPIC_MINES);
  const PdTable *list = pd_problem_get_table (before, &pd_mine_list_schema);
  g_autoptr (PdProblem) problem = pd_problem_ref (before);
  g_autofree char *notes = join_notes (self);

  pd_problem_take_table (&problem, earlier != NULL && earlier->part == self->part
                                       ? carry_musts (self, earlier, list, context)
                                       : pd_table_ref (self->mines));
  pd_problem_set (&problem, PD_MINES_GOLD_TITLE, self->gold_title != NULL ? self->gold_title : "");
  pd_problem_set (&problem, PD_MINES_NEED_TITLE, self->need_title != NULL ? self->need_title : "");
  pd_problem_set (&problem, PD_MINES_IMPORT_NOTES, notes);

  if (earlier == NULL && !has_same_columns (before, problem)) {
    pd_problem_set (&problem, PD_MINES_REPORT_TITLE, "");
    pd_problem_set (&problem, PD_MINES_REPORT_DATE, "");
  }

  g_autoptr (PdPlanRules) rules = choose_rules (self, before, problem, context);

  pd_plan_rules_apply (rules, &problem);
  pd_document_set_problem (document, problem);
  return pd_import_context_dup_notes (context);
}
