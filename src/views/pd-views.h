/* The views of each topic, in the order of their tabs. */

#pragma once

#include "pd-view.h"

/* Ends with NULL. */
const PdView *const *pd_views_get (PdTopic topic);

/* Returns: the view that @state names, or else the first */
const PdView *pd_views_find (PdTopic topic, const PdViewState *state);

/* Returns: the view to show: the one that @state names if it applies to @answer, or else the first
 * that does. The state is left alone, so a view that has stepped aside comes back when it can. */
const PdView *pd_views_choose (const PdAnswer *answer, const PdViewState *state);

/* Whether @view has a tab in @scene, or a place in the More menu. The answer may be NULL. */
gboolean pd_views_offer_tab (const PdView *view, const PdScene *scene);

/* Returns: whether the view on show is hiding @answer, which may be NULL */
gboolean pd_views_hide_answer (const PdAnswer *answer, const PdViewState *state);

/* Returns: the summary of the view on show */
PdSummary pd_views_summarise (const PdAnswer *answer, const PdViewState *state);

/* The same for @scene, with the help of its prepared data if that is up to date. */
PdSummary pd_views_summarise_scene (const PdScene *scene);
