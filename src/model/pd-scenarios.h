/* Edits of a topic's list of scenarios. Each replaces the caller's reference in @document by one to
 * an edited copy. */

#pragma once

#include "pd-document.h"

/* Returns: (transfer full): the name to show, which is "Scenario 2" where none was typed */
char *pd_scenarios_dup_name (const PdScenarios *self, guint index);

/* The same, cut to a length that suits a message or a menu. */
char *pd_scenarios_dup_short_name (const PdScenarios *self, guint index);

/* Finds a scenario by its name, or else by its number from 1. */
gboolean pd_scenarios_find (const PdScenarios *self, const char *text, guint *index,
                            GError **error);

/* Adds a copy of the scenario that is shown, and shows it. Does nothing if there is no room. */
void pd_scenarios_duplicate (PdDocument **document, PdTopic topic);

/* Showing the baseline makes the scenario that was shown the baseline. */
void pd_scenarios_show (PdDocument **document, PdTopic topic, guint index);

/* @index is PD_NO_BASELINE, or any scenario but the one shown. */
void pd_scenarios_set_baseline (PdDocument **document, PdTopic topic, guint index);

void pd_scenarios_rename_shown (PdDocument **document, PdTopic topic, const char *name);

/* There must be another scenario. If this one was shown, the one before it is shown instead. */
void pd_scenarios_remove (PdDocument **document, PdTopic topic, guint index);
