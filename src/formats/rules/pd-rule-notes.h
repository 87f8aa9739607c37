#pragma once

#include "pd-rule-proposal.h"

/* Says which columns were taken as rules, and what looks like a rule but was not taken. */
void pd_write_rule_notes (const PdRuleProposal *self, const PdMapping *mapping,
                          PdImportContext *context);
