/* The tables about a plan that Why and the report are made of. Each function adds to a listing, and
 * needs an answer that has a plan. Those that can fail do so only if cancelled. */

#pragma once

#include "listing/pd-listing.h"
#include "mines/pd-plan-totals.h"
#include "pd-view-option.h"

/* An option for the column to group totals by, counted from 1 in the order of
 * pd_plan_totals_list_groupings(). */
#define PD_GROUPING_OPTION(applies_func)                                                      \
  {                                                                                           \
    "by", .control = PD_CONTROL_LIST, .title = N_ ("Group by"), .least = 1, .most = G_MAXINT, \
          .initial = 1, .list_titles = pd_grouping_list_titles, .applies = (applies_func),    \
          .affects_prepare = TRUE                                                             \
  }

GStrv pd_grouping_list_titles (const PdAnswer *answer);
gboolean pd_grouping_applies (const PdAnswer *answer, const PdViewState *state);

/* Returns: that column, or PD_NO_COLUMN */
int pd_grouping_get_column (const PdAnswer *answer, const PdViewState *state);

/* Each limit's use, and what loosening it would gain. */
gboolean pd_listing_add_limits (PdListing *self, const PdAnswer *answer, const PdWork *work,
                                GError **error);

/* The either-or choices and the prerequisites, under a heading, if there are any. */
void pd_listing_add_rules (PdListing *self, const PdAnswer *answer);

/* Fails if there are no mines or too many, or if the plan is not proved best. */
gboolean pd_margins_can_list (const PdAnswer *answer, GError **error);

/* Every mine's margin and reason, if they can be listed. */
gboolean pd_listing_add_margins (PdListing *self, const PdAnswer *answer, const PdWork *work,
                                 GError **error);

/* The same for only the few mines whose margins are smallest. */
gboolean pd_listing_add_close_calls (PdListing *self, const PdAnswer *answer, const PdWork *work,
                                     GError **error);

/* The mines that the plan takes, with their values in the column @by if there is one. */
void pd_listing_add_plan (PdListing *self, const PdAnswer *answer, const PdPlanTotals *totals,
                          int by);

void pd_listing_add_group_totals (PdListing *self, const PdAnswer *answer,
                                  const PdPlanTotals *totals, int by);

/* Ends a table that has only the first @most of its @n rows. */
void pd_listing_add_omitted (PdListing *self, gsize n, gsize most);

/* Adds the title of a column of the list, above its amounts. */
void pd_listing_add_amount_column (PdListing *self, const PdProblem *problem, int column);

/* Adds a cell with the currency of @column. Zeros are added up to the @places of its
 * neighbours, so that the points line up. A long fraction is rounded. */
void pd_listing_add_amount (PdListing *self, const PdProblem *problem, int column,
                            const char *exact, int places);
