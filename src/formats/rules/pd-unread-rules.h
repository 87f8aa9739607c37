/* Warns of text that seems to state a limit or a rule, but that was not read as one. */

#pragma once

#include "pd-rule-proposal.h"

/* @kinds has a PdRowKind for each row of the table's grid. */
void pd_note_unread_rules (const PdRuleProposal *proposal, const guint8 *kinds,
                           PdImportContext *context);
