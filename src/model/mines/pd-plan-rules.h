/* A problem's limits, goal, copies and prerequisites, apart from its list. Import and export work
 * on these, since their columns may be those of a file. */

#pragma once

#include "pd-limit-list.h"

typedef struct {
  GArray *limits;     /* Of PdLimitRow. */
  guint goal;         /* A PdGoal, or PD_GOAL_WAYS. */
  const char *copies; /* As in PD_MINES_COPIES. */

  /* Each may be PD_NO_COLUMN. For the gold, that means the usual column. */
  int gold;
  int copies_column;
  int requires_column;
  int id;

  /*< private >*/
  GStringChunk *text;
} PdPlanRules;

PdPlanRules *pd_plan_rules_new (void);
PdPlanRules *pd_plan_rules_copy (const PdPlanRules *self);
void pd_plan_rules_free (PdPlanRules *self);

/* Returns: a copy of @text that lives as long as @self */
const char *pd_plan_rules_keep (PdPlanRules *self, const char *text);

static inline PdLimitRow *
pd_plan_rules_get_limit (const PdPlanRules *self, guint index)
{
  return &g_array_index (self->limits, PdLimitRow, index);
}

/* Copies the text of @limit. */
void pd_plan_rules_insert_limit (PdPlanRules *self, guint index, PdLimitRow limit);
void pd_plan_rules_add_limit (PdPlanRules *self, PdLimitRow limit);

/* Returns: the index of a limit that differs from @limit in its amount at most, or −1 */
int pd_plan_rules_find_limit (const PdPlanRules *self, PdLimitRow limit);

/* Removes each limit that is the same as an earlier one, in its amount too. */
void pd_plan_rules_remove_repeats (PdPlanRules *self);

/* TRUE if there is nothing but limits. */
gboolean pd_plan_rules_has_only_limits (const PdPlanRules *self);

/* Whether @column is added up, and whether it is used in any way. */
gboolean pd_plan_rules_adds_up (const PdPlanRules *self, int column);
gboolean pd_plan_rules_uses (const PdPlanRules *self, int column);

/* Replaces each column by the element of the @n @columns at its index. */
void pd_plan_rules_renumber (PdPlanRules *self, guint n, const int *columns);

/* The second replaces the caller's reference in @problem by one to an edited copy. */
PdPlanRules *pd_plan_rules_new_from_problem (const PdProblem *problem);
void pd_plan_rules_apply (const PdPlanRules *self, PdProblem **problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdPlanRules, pd_plan_rules_free)
