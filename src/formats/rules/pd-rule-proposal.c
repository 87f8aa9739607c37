/* The rules come from three places, and each gives way to the next:
 *
 *   what the file suggests → the user's statements → the rules that the user fixed in the preview
 *
 * What the file suggests is taken only if the options ask for it, or if it is an exported list. */

#include "pd-rule-proposal.h"

#include "mapping/pd-groups.h"
#include "mapping/pd-mapping.h"
#include "mines/pd-statements.h"
#include "pd-error.h"
#include "pd-rule-columns.h"
#include "pd-rule-layout.h"
#include "pd-side-table.h"

#include <glib/gi18n.h>

/* What the file suggests */

/* Budgets for several years are proposed even without their amounts. */
static void
add_series (PdPlanRules *rules, const PdLimitLabels *labels)
{
  g_autoptr (GArray) series = pd_limit_labels_find_series (labels);

  for (guint i = 0; i < series->len; i++) {
    if (pd_plan_rules_adds_up (rules, (int) g_array_index (series, guint, i)))
      return;
  }

  for (guint i = 0; i < series->len; i++)
    pd_plan_rules_add_limit (
        rules, pd_limit_row_make ((int) g_array_index (series, guint, i), PD_LIMIT_AT_MOST, ""));
}

/* If limits stand beside the table, their columns are cut from @layout.
 * Returns: (transfer full) (nullable): all the stated limits in that case */
static PdStatedLimits *
find_limits_with_side (PdLayout *layout, const GPtrArray *sheets)
{
  PdLayout narrow = *layout;
  PdGrid *side = pd_side_table_new (layout, &narrow.n_columns);

  if (side == NULL)
    return NULL;

  g_autoptr (PdLimitLabels) labels = pd_limit_labels_new (&narrow);
  g_autoptr (PdStatedLimits) stated = pd_stated_limits_find (&narrow, labels, side, sheets);

  if (!pd_stated_limits_has_grid (stated, side))
    return NULL;

  for (guint column = narrow.n_columns; column < layout->n_columns; column++)
    g_clear_pointer (&layout->headings[column], g_free);
  layout->n_columns = narrow.n_columns;
  return g_steal_pointer (&stated);
}

static void
find_suggestions (PdRuleProposal *self, const GPtrArray *sheets)
{
  PdLayout *layout = self->layout;

  if (self->options->proposes_rules)
    self->stated = find_limits_with_side (layout, sheets);

  g_autoptr (PdLimitLabels) labels = pd_limit_labels_new (layout);

  if (self->stated == NULL)
    self->stated = pd_stated_limits_find (layout, labels, NULL, sheets);
  self->found = pd_plan_rules_copy (self->stated->rules);
  self->unclear_columns = g_array_new (FALSE, FALSE, sizeof (guint));
  if (pd_layout_is_exported (layout))
    return;

  if (layout->certainty <= PD_LAYOUT_UNCLEAR && self->found->limits->len == 0)
    add_series (self->found, labels);
  pd_rule_columns_find (layout, self->found, self->unclear_columns);
}

/* TRUE if the limit at @index of those found is a line that pd-limit.h reads as the crew. */
static gboolean
is_found_crew (const PdRuleProposal *self, guint index)
{
  const PdLayout *layout = self->layout;

  return index < self->stated->sources->len && layout->certainty >= PD_LAYOUT_GUESSED &&
         pd_rule_layout_is_crew (layout, pd_plan_rules_get_limit (self->found, index)) &&
         pd_stated_limits_get_source (self->stated, index)->grid == layout->grid &&
         !layout->has_statements &&
         pd_is_crew_line (layout->grid, pd_stated_limits_get_source (self->stated, index)->row);
}

static gboolean
has_found_rules (const PdRuleProposal *self)
{
  for (guint i = 0; i < self->found->limits->len; i++) {
    if (!is_found_crew (self, i))
      return TRUE;
  }

  return !pd_plan_rules_has_only_limits (self->found) || self->stated->error != NULL;
}

/* What the user says */

static gboolean
read_statements (PdRuleProposal *self, PdPlanRules *rules)
{
  g_auto (GStrv) with_sections = pd_groups_dup_headings (self->layout);

  for (char **line = self->options->statements; line != NULL && *line != NULL; line++) {
    const char *body;
    PdStatementKind kind = pd_statement_split (*line, &body);

    if (pd_statement_read (rules, kind, body, (const char *const *) self->layout->headings,
                           &self->error))
      continue;

    g_autofree char *excerpt = pd_error_excerpt (*line);

    g_prefix_error (&self->error, _ ("“%s”: "), excerpt);
    pd_import_set_error_code (&self->error, PD_IMPORT_ERROR_INVALID);
    if (!pd_statement_read (rules, kind, body, (const char *const *) with_sections, NULL) ||
        pd_rules_use_beyond_grouping (rules, self->layout->n_columns))
      return FALSE;

    g_clear_error (&self->error_without_sections);
    self->error_without_sections = g_steal_pointer (&self->error);
  }

  return TRUE;
}

/* The user's limits come last, and replace those of the file that differ only in their amounts. */
static PdPlanRules *
combine (PdRuleProposal *self)
{
  PdPlanRules *rules = self->takes_found ? pd_plan_rules_copy (self->found) : pd_plan_rules_new ();
  g_autoptr (PdPlanRules) given = pd_plan_rules_new ();
  guint n_found = rules->limits->len;

  if (!read_statements (self, given) || !read_statements (self, rules))
    return rules;

  for (guint i = n_found; i-- > 0;) {
    const PdLimitRow *limit = pd_plan_rules_get_limit (rules, i);

    if (pd_plan_rules_find_limit (given, *limit) >= 0 ||
        (self->options->limit != NULL && pd_rule_layout_is_crew (self->layout, limit)))
      g_array_remove_index (rules->limits, i);
  }

  if (rules->requires_column != PD_NO_COLUMN && rules->id == PD_NO_COLUMN &&
      !(self->layout->has_statements && self->options->statements == NULL))
    rules->id = pd_rule_columns_find_id (self->layout, rules->requires_column);
  return rules;
}

/* Returns: the index of the stated limit that was read from @row of the table's grid, or −1 */
static int
find_source (const PdRuleProposal *self, guint row)
{
  for (guint i = 0; i < self->stated->sources->len; i++) {
    if (pd_stated_limits_get_source (self->stated, i)->grid == self->layout->grid &&
        pd_stated_limits_get_source (self->stated, i)->row == row)
      return (int) i;
  }

  return -1;
}

/* Whether the file may give a crew that the rules do not have yet. */
static gboolean
may_have_crew (const PdRuleProposal *self)
{
  const PdLayout *layout = self->layout;
  const PdGrid *grid = layout->original;

  if (layout->certainty < PD_LAYOUT_GUESSED || layout->has_statements ||
      pd_plan_rules_find_limit (self->rules, pd_rule_layout_make_crew (layout, "")) >= 0)
    return FALSE;
  if (layout->is_benchmark || layout->limit_row != PD_NONE || layout->transposed != NULL ||
      grid->kind == PD_GRID_LISTS)
    return TRUE;

  for (guint row = 0; row < grid->n_rows; row++) {
    int source = find_source (self, row);

    if (pd_is_crew_line (grid, row) && (source < 0 || is_found_crew (self, source)))
      return TRUE;
    if (row == layout->first)
      row = MAX (row + PD_MAX_TOP_ROWS, grid->n_rows) - PD_MAX_TOP_ROWS;
  }

  return FALSE;
}

void
pd_rule_proposal_ask_for_crew (const PdRuleProposal *self, PdPlanRules *rules)
{
  if (!self->takes_found || self->options->statements != NULL || self->layout->has_statements ||
      self->layout->certainty < PD_LAYOUT_GUESSED)
    return;

  for (guint i = 0; i < rules->limits->len; i++) {
    if (pd_plan_rules_get_limit (rules, i)->sum >= 0)
      return;
  }

  pd_plan_rules_insert_limit (rules, 0, pd_rule_layout_make_crew (self->layout, ""));
}

static PdRuleProposal *
propose_for (PdLayout *layout, const GPtrArray *sheets, const PdImportOptions *options)
{
  PdRuleProposal *self = g_new (PdRuleProposal, 1);

  *self = (PdRuleProposal){ layout, .options = options };
  find_suggestions (self, sheets);
  self->has_found = has_found_rules (self);
  self->takes_found = options->rules == NULL && self->has_found &&
                      (options->proposes_rules || layout->has_statements);
  if (self->takes_found && self->stated->error != NULL)
    self->error = g_error_copy (self->stated->error);

  if (options->rules != NULL)
    self->rules = pd_plan_rules_copy (options->rules);
  else if (self->error == NULL && (self->takes_found || options->statements != NULL))
    self->rules = combine (self);
  return self;
}

static gboolean
fits_columns (const PdPlanRules *rules, guint n_columns)
{
  for (guint column = n_columns + 1; column < PD_MAX_COLUMNS; column++) {
    if (pd_plan_rules_uses (rules, (int) column))
      return FALSE;
  }

  return !pd_rules_use_beyond_grouping (rules, n_columns);
}

/* The usual search for the header needs two columns of numbers, and is misled by a row of budgets.
 * Returns: (transfer full) (nullable): a proposal with the fullest row as the header, if it is
 * better */
static PdRuleProposal *
try_other_header (const PdRuleProposal *first, const PdGrid *grid, const GPtrArray *sheets)
{
  const PdLayout *layout = first->layout;
  PdImportOptions options = *first->options;
  guint row = pd_rule_layout_find_fullest_row (grid);

  if (options.header.first != 0 || options.direction == PD_DIRECTION_ACROSS || row == PD_NONE ||
      layout->is_benchmark || grid->kind == PD_GRID_LISTS || layout->has_statements ||
      (layout->transposed == NULL && row >= layout->header && row < layout->first &&
       layout->certainty != PD_LAYOUT_NO_TABLE))
    return NULL;

  options.header = (PdRowRange){ pd_grid_get_line (grid, row), pd_grid_get_line (grid, row) };

  g_autoptr (PdRuleProposal) other =
      propose_for (pd_layout_new (grid, &options), sheets, first->options);
  gboolean finds_more = !layout->is_labelled && (other->takes_found || options.rules != NULL) &&
                        other->found->limits->len > first->found->limits->len;

  return other->layout->has_statements || finds_more ||
                 (first->error != NULL && (other->error == NULL || layout->header == PD_NONE))
             ? g_steal_pointer (&other)
             : NULL;
}

PdRuleProposal *
pd_rule_proposal_new (const PdGrid *grid, const GPtrArray *sheets, const PdImportOptions *options)
{
  PdRuleProposal *self = propose_for (pd_layout_new (grid, options), sheets, options);
  PdRuleProposal *other = try_other_header (self, grid, sheets);

  if (other != NULL) {
    pd_rule_proposal_free (self);
    self = other;
  }

  if (self->rules != NULL &&
      (self->error != NULL || !fits_columns (self->rules, self->layout->n_columns)))
    g_clear_pointer (&self->rules, pd_plan_rules_free);
  if (self->rules == NULL)
    return self;

  self->wants_crew = options->limit != NULL || (options->rules == NULL && may_have_crew (self));
  if (!self->wants_crew)
    pd_rule_proposal_ask_for_crew (self, self->rules);
  self->is_gold_guessed = pd_rule_layout_fit (self->layout, self->rules, options, self->wants_crew);
  return self;
}

void
pd_rule_proposal_free (PdRuleProposal *self)
{
  pd_layout_free (self->layout);
  g_clear_pointer (&self->rules, pd_plan_rules_free);
  g_clear_error (&self->error);
  g_clear_error (&self->error_without_sections);
  pd_stated_limits_free (self->stated);
  pd_plan_rules_free (self->found);
  g_array_unref (self->unclear_columns);
  g_free (self);
}

gboolean
pd_rule_proposal_suspects (const PdRuleProposal *self, guint column)
{
  for (guint i = 0; i < self->unclear_columns->len; i++) {
    if (g_array_index (self->unclear_columns, guint, i) == column)
      return TRUE;
  }

  return pd_plan_rules_uses (self->found, (int) column);
}
