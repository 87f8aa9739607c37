#include "pd-rule-roles.h"

#include "mapping/pd-mapping.h"

static gboolean
is_one_of (const PdLimitRow *limit, int column)
{
  return limit->sum == PD_COUNT_COLUMN && limit->relation == PD_LIMIT_AT_MOST &&
         limit->per == column && limit->where == PD_NO_COLUMN && g_str_equal (limit->amount, "1");
}

static PdRuleRole
get_role (const PdPlanRules *rules, int column)
{
  for (guint i = 0; i < rules->limits->len; i++) {
    if (pd_plan_rules_get_limit (rules, i)->sum == column)
      return PD_RULE_ROLE_LIMITED;
    if (is_one_of (pd_plan_rules_get_limit (rules, i), column))
      return PD_RULE_ROLE_ONE_OF;
  }

  if (column == rules->requires_column)
    return PD_RULE_ROLE_REQUIRES;
  if (column == rules->copies_column)
    return PD_RULE_ROLE_COPIES;
  return column == rules->id ? PD_RULE_ROLE_ID : PD_RULE_ROLE_NONE;
}

PdRuleRole
pd_mapping_get_rule_role (const PdMapping *self, guint column)
{
  if (pd_mapping_joins_requires (self, column))
    return PD_RULE_ROLE_REQUIRES;
  return self->rules != NULL ? get_role (self->rules, (int) column) : PD_RULE_ROLE_NONE;
}

PdPlanRules *
pd_import_options_fix_rules (PdImportOptions *self, const PdMapping *shown)
{
  guint need = pd_mapping_find_role (shown, PD_COLUMN_NEED);

  if (self->rules != NULL)
    return self->rules;

  self->rules = shown->rules != NULL ? pd_plan_rules_copy (shown->rules) : pd_plan_rules_new ();
  if (need != PD_NONE && self->rules->limits->len == 0)
    pd_plan_rules_add_limit (
        self->rules,
        pd_limit_row_make ((int) need, PD_LIMIT_AT_MOST, shown->limit != NULL ? shown->limit : ""));

  /* The columns of the rules are those under this header. */
  const guint8 *header = memchr (shown->rows, PD_ROW_HEADER, shown->grid->n_rows);

  if (self->header.first == 0 && header != NULL && !shown->is_across &&
      shown->grid->kind != PD_GRID_LISTS) {
    guint row = header - shown->rows;

    self->header.first = pd_grid_get_line (shown->grid, row);
    self->header.last = pd_grid_get_line (shown->grid, row + (header[1] == PD_ROW_HEADER));
  }

  g_clear_pointer (&self->limit, g_free);
  return self->rules;
}

static void
set_column (int *slot, int column, gboolean has_role)
{
  if (has_role)
    *slot = column;
  else if (*slot == column)
    *slot = PD_NO_COLUMN;
}

void
pd_import_options_set_rule_role (PdImportOptions *self, const PdMapping *shown, guint column,
                                 PdRuleRole role)
{
  if (role == pd_mapping_get_rule_role (shown, column))
    return;

  PdPlanRules *rules = pd_import_options_fix_rules (self, shown);
  int index = (int) column;
  PdLimitRow one_of = pd_limit_row_make (PD_COUNT_COLUMN, PD_LIMIT_AT_MOST, "1");

  self->has_one_requires_column |= pd_mapping_joins_requires (shown, column);
  if (role == get_role (rules, index))
    return;

  for (guint i = rules->limits->len; i-- > 0;) {
    const PdLimitRow *limit = pd_plan_rules_get_limit (rules, i);

    if (limit->sum == index || is_one_of (limit, index))
      g_array_remove_index (rules->limits, i);
  }

  one_of.per = index;
  if (role == PD_RULE_ROLE_LIMITED)
    pd_plan_rules_add_limit (rules, pd_limit_row_make (index, PD_LIMIT_AT_MOST, ""));
  else if (role == PD_RULE_ROLE_ONE_OF)
    pd_plan_rules_add_limit (rules, one_of);

  set_column (&rules->requires_column, index, role == PD_RULE_ROLE_REQUIRES);
  set_column (&rules->copies_column, index, role == PD_RULE_ROLE_COPIES);
  set_column (&rules->id, index, role == PD_RULE_ROLE_ID);
}
