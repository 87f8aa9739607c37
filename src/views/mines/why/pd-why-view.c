/* The reasons for a plan: every mine's margin, each limit's use, or the totals by group. */

#include "listing/pd-listing-figure.h"
#include "mines/pd-mines-views.h"
#include "pd-plan-tables.h"

#include <glib/gi18n.h>

enum {
  SHOW_MARGINS,
  SHOW_LIMITS,
  SHOW_TOTALS,
};

static const PdChoice parts[] = {
  [SHOW_MARGINS] = { "margins", N_ ("Margins") },
  [SHOW_LIMITS] = { "limits", N_ ("Limits") },
  [SHOW_TOTALS] = { "totals", N_ ("Totals by Group") },
  { NULL },
};

static const PdViewOption part_option = { "part", parts, PD_CONTROL_TABS, .affects_prepare = TRUE,
                                          .resets_position = TRUE };

static gboolean
shows_totals (const PdAnswer *answer, const PdViewState *state)
{
  return pd_view_option_get (&part_option, state) == SHOW_TOTALS &&
         pd_grouping_applies (answer, state);
}

static const PdViewOption grouping_option = PD_GROUPING_OPTION (shows_totals);

/* With no column to group by, it shows the totals of the plan's mines. */
static void
add_totals (PdListing *listing, const PdAnswer *answer, const PdViewState *state)
{
  int by = pd_grouping_get_column (answer, state);
  g_autoptr (PdPlanTotals) totals = pd_plan_totals_new (answer, by);

  if (by != PD_NO_COLUMN)
    pd_listing_add_group_totals (listing, answer, totals, by);
  else
    pd_listing_add_plan (listing, answer, totals, by);
}

static gboolean
check (const PdAnswer *answer, const PdViewState *state, GError **error)
{
  return pd_view_option_get (&part_option, state) != SHOW_MARGINS ||
         pd_margins_can_list (answer, error);
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  g_autoptr (PdListing) listing = pd_listing_new ();
  guint64 part = pd_view_option_get (&part_option, state);

  if (part == SHOW_TOTALS)
    add_totals (listing, answer, state);
  else if (part == SHOW_LIMITS ? !pd_listing_add_limits (listing, answer, work, error)
                               : !pd_listing_add_margins (listing, answer, work, error))
    return NULL;
  return g_steal_pointer (&listing);
}

const PdView pd_why_view = {
  .id = "why",
  .title = N_ ("Why"),
  .options = (const PdViewOption *const[]){ &part_option, &grouping_option, NULL },
  .applies = pd_mines_answer_has_plan,
  .shows_tab = pd_mines_views_are_deciding,
  .check = check,
  .prepare = prepare,
  .build = pd_listing_figure_build,
  PD_LISTING_VIEW,
};
