/* Decides the limits and rules of a mapping, from the file and from the user's options. */

#pragma once

#include "pd-stated-limits.h"

typedef struct {
  PdLayout *layout;   /* Its gold and needs suit the rules. */
  PdPlanRules *rules; /* NULL if there is nothing but a crew, which pd-limit.h then finds. */
  GError *error;      /* For a statement that cannot be read. */

  /* The rules may group by the column of sections, which follows those of the layout. This is for
   * a statement that does, if the table then has none. */
  GError *error_without_sections;

  /* The rest is for the notes. */
  const PdImportOptions *options;
  PdStatedLimits *stated;
  PdPlanRules *found;      /* All that the file suggests. The stated limits come first. */
  GArray *unclear_columns; /* They look like rules, but cannot be read as such. */
  gboolean has_found;      /* It suggests more than a crew. */
  gboolean takes_found;
  gboolean wants_crew;
  gboolean is_gold_guessed;
} PdRuleProposal;

/* @sheets holds the grids of a workbook, or is NULL. All three must outlive the proposal. */
PdRuleProposal *pd_rule_proposal_new (const PdGrid *grid, const GPtrArray *sheets,
                                      const PdImportOptions *options);
void pd_rule_proposal_free (PdRuleProposal *self);

/* TRUE if the file suggests a rule in @column, clearly or not. */
gboolean pd_rule_proposal_suspects (const PdRuleProposal *self, guint column);

/* A table with needs is meant to have a limit on them. If only its other rules were found, this
 * adds one to @rules, with no amount. */
void pd_rule_proposal_ask_for_crew (const PdRuleProposal *self, PdPlanRules *rules);

/* Keeps the rows that state limits from being read as mines, or as the crew. */
void pd_rule_proposal_set_rows_aside (const PdRuleProposal *self, guint8 *kinds);

/* Sets the limit of @mapping, or the amounts of its rules. Its number formats must be known. */
gboolean pd_rule_proposal_read_amounts (const PdRuleProposal *self, PdImportContext *context,
                                        PdMapping *mapping, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdRuleProposal, pd_rule_proposal_free)
