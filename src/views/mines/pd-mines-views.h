/* The views of mines. pd-views.c puts them in order. */

#pragma once

#include "mines/pd-mines-answer.h"
#include "pd-view.h"

extern const PdView pd_table_view;
extern const PdView pd_row_view;
extern const PdView pd_recursion_view;
extern const PdView pd_staircase_view;
extern const PdView pd_plans_view;
extern const PdView pd_why_view;
extern const PdView pd_report_view;

/* The `applies` of the views that teach the methods: whether the problem has a recurrence. */
gboolean pd_mines_views_can_teach (const PdAnswer *answer, GError **error);

/* FALSE for a planner's problem: one with rules whose limits are too large for a table. */
gboolean pd_mines_views_suit_teaching (const PdAnswer *answer);

/* The `shows_tab` of the teaching views. For a planner's problem, they have tabs only while one of
 * them is on show. */
gboolean pd_mines_views_are_teaching (const PdAnswer *answer, const PdViewState *state);

/* The `shows_tab` of the views that only a planner needs. FALSE while one of the teaching views
 * shows a problem about gold and mines. */
gboolean pd_mines_views_are_deciding (const PdAnswer *answer, const PdViewState *state);

/* Returns: TRUE, with @mine set, if @figure (which may be NULL) is of Plans, Why or the
 * report, and @item is in a mine's row */
gboolean pd_plans_view_find_mine (const PdFigure *figure, gint64 item, gsize *mine);
