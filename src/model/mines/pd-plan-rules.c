#include "pd-plan-rules.h"

#include "pd-column-cells.h"

PdPlanRules *
pd_plan_rules_new (void)
{
  PdPlanRules *self = g_new (PdPlanRules, 1);

  *self = (PdPlanRules){
    .limits = g_array_new (FALSE, FALSE, sizeof (PdLimitRow)),
    .goal = PD_GOAL_MOST,
    .copies = "1",
    .gold = PD_NO_COLUMN,
    .copies_column = PD_NO_COLUMN,
    .requires_column = PD_NO_COLUMN,
    .id = PD_NO_COLUMN,
    .text = g_string_chunk_new (0),
  };
  return self;
}

PdPlanRules *
pd_plan_rules_copy (const PdPlanRules *self)
{
  PdPlanRules *copy = pd_plan_rules_new ();

  copy->goal = self->goal;
  copy->copies = pd_plan_rules_keep (copy, self->copies);
  copy->gold = self->gold;
  copy->copies_column = self->copies_column;
  copy->requires_column = self->requires_column;
  copy->id = self->id;
  for (guint i = 0; i < self->limits->len; i++)
    pd_plan_rules_add_limit (copy, *pd_plan_rules_get_limit (self, i));
  return copy;
}

void
pd_plan_rules_free (PdPlanRules *self)
{
  g_array_unref (self->limits);
  g_string_chunk_free (self->text);
  g_free (self);
}

const char *
pd_plan_rules_keep (PdPlanRules *self, const char *text)
{
  return g_string_chunk_insert (self->text, text);
}

void
pd_plan_rules_insert_limit (PdPlanRules *self, guint index, PdLimitRow limit)
{
  limit.amount = pd_plan_rules_keep (self, limit.amount);
  limit.value = pd_plan_rules_keep (self, limit.value);
  g_array_insert_val (self->limits, index, limit);
}

void
pd_plan_rules_add_limit (PdPlanRules *self, PdLimitRow limit)
{
  pd_plan_rules_insert_limit (self, self->limits->len, limit);
}

int
pd_plan_rules_find_limit (const PdPlanRules *self, PdLimitRow limit)
{
  g_autofree char *wanted = pd_cell_fold (limit.value);

  for (guint i = 0; i < self->limits->len; i++) {
    const PdLimitRow *other = pd_plan_rules_get_limit (self, i);
    g_autofree char *value = pd_cell_fold (other->value);

    if (other->sum == limit.sum && other->relation == limit.relation && other->per == limit.per &&
        other->where == limit.where && g_str_equal (value, wanted))
      return (int) i;
  }

  return -1;
}

void
pd_plan_rules_remove_repeats (PdPlanRules *self)
{
  for (guint i = self->limits->len; i-- > 0;) {
    const PdLimitRow *limit = pd_plan_rules_get_limit (self, i);
    guint first = pd_plan_rules_find_limit (self, *limit);

    if (first < i && g_str_equal (pd_plan_rules_get_limit (self, first)->amount, limit->amount))
      g_array_remove_index (self->limits, i);
  }
}

gboolean
pd_plan_rules_has_only_limits (const PdPlanRules *self)
{
  return self->goal == PD_GOAL_MOST && g_str_equal (self->copies, "1") &&
         self->gold == PD_NO_COLUMN && self->copies_column == PD_NO_COLUMN &&
         self->requires_column == PD_NO_COLUMN && self->id == PD_NO_COLUMN;
}

gboolean
pd_plan_rules_adds_up (const PdPlanRules *self, int column)
{
  for (guint i = 0; i < self->limits->len; i++) {
    if (pd_plan_rules_get_limit (self, i)->sum == column)
      return TRUE;
  }

  return column == self->gold;
}

gboolean
pd_plan_rules_uses (const PdPlanRules *self, int column)
{
  for (guint i = 0; i < self->limits->len; i++) {
    const PdLimitRow *limit = pd_plan_rules_get_limit (self, i);

    if (limit->per == column || limit->where == column)
      return TRUE;
  }

  return pd_plan_rules_adds_up (self, column) || column == self->copies_column ||
         column == self->requires_column || column == self->id;
}

static void
renumber (int *column, guint n, const int *columns)
{
  if (*column >= 0)
    *column = (guint) *column < n ? columns[*column] : PD_NO_COLUMN;
}

void
pd_plan_rules_renumber (PdPlanRules *self, guint n, const int *columns)
{
  for (guint i = 0; i < self->limits->len; i++) {
    PdLimitRow *limit = pd_plan_rules_get_limit (self, i);

    renumber (&limit->sum, n, columns);
    renumber (&limit->per, n, columns);
    renumber (&limit->where, n, columns);
  }

  renumber (&self->gold, n, columns);
  renumber (&self->copies_column, n, columns);
  renumber (&self->requires_column, n, columns);
  renumber (&self->id, n, columns);
}

PdPlanRules *
pd_plan_rules_new_from_problem (const PdProblem *problem)
{
  PdPlanRules *self = pd_plan_rules_new ();
  int gold = pd_mines_get_column (problem, PD_MINES_GOLD_COLUMN);

  self->goal = pd_problem_get_value (problem, PD_MINES_GOAL);
  self->copies = pd_plan_rules_keep (self, pd_problem_get (problem, PD_MINES_COPIES));
  self->gold = gold != PD_MINE_GOLD ? gold : PD_NO_COLUMN;
  self->copies_column = pd_mines_get_column (problem, PD_MINES_COPIES_COLUMN);
  self->requires_column = pd_mines_get_column (problem, PD_MINES_REQUIRES_COLUMN);
  self->id = pd_mines_get_column (problem, PD_MINES_ID_COLUMN);
  for (guint i = 0; i < pd_limit_list_count (problem); i++)
    pd_plan_rules_add_limit (self, pd_limit_list_get (problem, i));
  return self;
}

void
pd_plan_rules_apply (const PdPlanRules *self, PdProblem **problem)
{
  pd_problem_set_choice (problem, PD_MINES_GOAL, self->goal);
  pd_problem_set (problem, PD_MINES_COPIES, self->copies);
  pd_mines_set_column (problem, PD_MINES_GOLD_COLUMN,
                       self->gold != PD_NO_COLUMN ? self->gold : PD_MINE_GOLD);
  pd_mines_set_column (problem, PD_MINES_COPIES_COLUMN, self->copies_column);
  pd_mines_set_column (problem, PD_MINES_REQUIRES_COLUMN, self->requires_column);
  pd_mines_set_column (problem, PD_MINES_ID_COLUMN, self->id);
  pd_limit_list_replace (problem, self->limits);
}
