/* Finds the rows of a sheet that state the proposed limits, and puts each amount in the unit of its
 * column. */

#include "pd-rule-proposal.h"

#include "pd-rule-layout.h"

#include <glib/gi18n.h>

/* TRUE if the stated limit at @index has a row in the table's grid, and is not left to pd-limit.h.
 */
static gboolean
has_own_row (const PdRuleProposal *self, guint index)
{
  const PdLimitSource *source = pd_stated_limits_get_source (self->stated, index);

  return source->grid == self->layout->grid &&
         !(self->wants_crew &&
           pd_rule_layout_is_crew (self->layout, pd_plan_rules_get_limit (self->found, index)) &&
           pd_is_crew_line (source->grid, source->row));
}

void
pd_rule_proposal_set_rows_aside (const PdRuleProposal *self, guint8 *kinds)
{
  const GArray *statements = self->stated->statements;

  for (guint i = 0; self->rules != NULL && i < self->stated->sources->len; i++) {
    if (has_own_row (self, i))
      kinds[pd_stated_limits_get_source (self->stated, i)->row] = PD_ROW_TITLE;
  }

  for (guint i = 0; self->rules != NULL && i < statements->len; i++)
    kinds[g_array_index (statements, guint, i)] = PD_ROW_TITLE;
}

static void
mark_rows (const PdRuleProposal *self, guint8 *kinds)
{
  const GArray *statements = self->stated->statements;

  for (guint row = 0; !self->wants_crew && row < self->layout->grid->n_rows; row++) {
    if (kinds[row] == PD_ROW_LIMIT)
      kinds[row] = row == self->layout->limit_row ? PD_ROW_LIMIT : PD_ROW_UNUSED_LIMIT;
  }

  for (guint i = 0; i < self->stated->sources->len; i++) {
    const PdLimitSource *source = pd_stated_limits_get_source (self->stated, i);

    if (has_own_row (self, i) && !pd_row_kind_is_mine (kinds[source->row]) &&
        kinds[source->row] != PD_ROW_LIMIT)
      kinds[source->row] =
          pd_plan_rules_find_limit (self->rules, *pd_plan_rules_get_limit (self->found, i)) >= 0
              ? PD_ROW_LIMIT
              : PD_ROW_UNUSED_LIMIT;
  }

  for (guint i = 0; i < statements->len; i++) {
    if (kinds[g_array_index (statements, guint, i)] == PD_ROW_TITLE)
      kinds[g_array_index (statements, guint, i)] = PD_ROW_LIMIT;
  }
}

/* The limits that the file states come first among the rules, in their order, and the user's
 * statements may have replaced some. @next is the first that has not been looked at.
 *
 * Returns: (nullable): where the file states @limit, unless the user did */
static const PdLimitSource *
find_origin (const PdRuleProposal *self, const PdLimitRow *limit, guint *next)
{
  for (guint i = *next; self->takes_found && i < self->stated->sources->len; i++) {
    const PdLimitRow *stated = pd_plan_rules_get_limit (self->found, i);

    if (stated->sum == limit->sum && stated->relation == limit->relation &&
        stated->per == limit->per && g_str_equal (stated->amount, limit->amount)) {
      *next = i + 1;
      return pd_stated_limits_get_source (self->stated, i);
    }
  }

  return NULL;
}

/* An amount that is empty stays so, for the user to fill in. */
static gboolean
read_amount (const PdRuleProposal *self, PdImportContext *context, PdMapping *mapping,
             PdLimitRow *limit, const PdLimitSource *source, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (*limit->amount == '\0')
    return TRUE;

  g_autofree char *amount =
      pd_limit_convert (context, self->layout, mapping, limit->sum, limit->amount, source, &cause);

  if (amount != NULL) {
    limit->amount = pd_plan_rules_keep (mapping->rules, amount);
    return TRUE;
  }

  if (source != NULL)
    pd_grid_fail_at (source->grid, source->row, source->amount.column, "", cause->message, error);
  else
    pd_import_fail (error, _ ("The limit on %s: %s"),
                    limit->sum >= 0 ? mapping->headings[limit->sum] : C_ ("column", "Count"),
                    cause->message);
  return pd_import_set_error_code (error, PD_IMPORT_ERROR_RULE);
}

gboolean
pd_rule_proposal_read_amounts (const PdRuleProposal *self, PdImportContext *context,
                               PdMapping *mapping, GError **error)
{
  gboolean ok = (self->rules != NULL && !self->wants_crew) ||
                pd_guess_limit (context, self->layout, self->options->limit, mapping, error);

  if (self->rules == NULL)
    return ok;

  mark_rows (self, mapping->rows);
  for (guint i = 0, next = 0; ok && i < mapping->rules->limits->len; i++) {
    PdLimitRow *limit = pd_plan_rules_get_limit (mapping->rules, i);

    ok = read_amount (self, context, mapping, limit, find_origin (self, limit, &next), error);
  }

  if (mapping->limit != NULL)
    pd_plan_rules_insert_limit (mapping->rules, 0,
                                pd_rule_layout_make_crew (self->layout, mapping->limit));
  if (self->wants_crew)
    pd_rule_proposal_ask_for_crew (self, mapping->rules);

  /* A budget may stand both under the table and on a sheet of its own. */
  if (ok && self->takes_found)
    pd_plan_rules_remove_repeats (mapping->rules);
  return ok;
}
