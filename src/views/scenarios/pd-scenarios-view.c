#include "pd-scenarios-view.h"

#include "listing/pd-listing-figure.h"
#include "pd-scenarios.h"

#include <glib/gi18n.h>

static const PdScenarioComparer *const comparers[PD_N_TOPICS] = {
  &pd_mines_comparer,
  &pd_dice_comparer,
  &pd_board_comparer,
};

typedef struct {
  const PdAnswer *shown;
  const PdScenarios *scenarios;
  guint reference;
  PdSideBySide *totals;
  PdSideBySide *changes;
  PdSideBySide *details;
} Sections;

/* Returns: (transfer full) (nullable): the scenario's answer */
static PdAnswer *
add_scenario (Sections *self, guint index, const PdAnswer *reference, const PdWork *work)
{
  const PdScenarioComparer *comparer = comparers[self->shown->topic];
  g_autoptr (GError) error = NULL;
  PdAnswer *answer = pd_answer_solve_scenario (self->shown, index, work, &error);

  pd_side_by_side_select (self->totals, index);
  pd_side_by_side_select (self->changes, index);
  pd_side_by_side_select (self->details, index);
  comparer->add_changes (self->changes, self->scenarios->items[self->reference].problem,
                         self->scenarios->items[index].problem);
  if (answer == NULL) {
    pd_side_by_side_set (self->totals, NULL, _ ("Why there is no answer"), error->message, NULL);
    pd_side_by_side_leave_blank (self->details);
    return NULL;
  }

  if (index == self->reference)
    reference = answer;
  if (comparer->add_estimates != NULL)
    comparer->add_estimates (self->totals, self->shown, reference, answer, work);
  comparer->add_totals (self->totals, reference, answer);
  if (comparer->add_details != NULL)
    comparer->add_details (self->details, reference, answer);
  return answer;
}

static void
add_header (PdListing *listing, const PdScenarios *scenarios)
{
  pd_listing_add_table (listing, "");
  for (guint i = 0; i < scenarios->n; i++) {
    g_autofree char *name = pd_scenarios_dup_name (scenarios, i);
    PdListingCell *title = pd_listing_add_column (listing, name, PD_ALIGN_RIGHT);

    title->is_bold = TRUE;
    title->paint = PD_PAINT (FOREGROUND);
  }
}

gboolean
pd_scenarios_add_table (PdListing *listing, const PdAnswer *answer, const PdWork *work,
                        GError **error)
{
  const PdScenarios *scenarios = pd_answer_get_scenarios (answer);
  guint reference = scenarios->baseline != PD_NO_BASELINE ? scenarios->baseline : 0;
  g_autoptr (PdSideBySide) totals = pd_side_by_side_new (scenarios->n, reference);
  g_autoptr (PdSideBySide) changes = pd_side_by_side_new (scenarios->n, reference);
  g_autoptr (PdSideBySide) details = pd_side_by_side_new (scenarios->n, reference);
  Sections sections = { answer, scenarios, reference, totals, changes, details };
  g_autoptr (PdAnswer) reference_answer = add_scenario (&sections, reference, NULL, work);

  for (guint i = 0; i < scenarios->n && !g_cancellable_is_cancelled (work->cancellable); i++) {
    G_GNUC_UNUSED g_autoptr (PdAnswer) other =
        i != reference ? add_scenario (&sections, i, reference_answer, work) : NULL;
  }

  if (g_cancellable_set_error_if_cancelled (work->cancellable, error))
    return FALSE;

  g_autofree char *name = pd_scenarios_dup_name (scenarios, reference);

  pd_side_by_side_drop_equal (changes);

  g_autofree char *heading =
      g_strdup_printf (pd_side_by_side_is_empty (changes) ? _ ("Nothing has been changed from %s")
                                                          : _ ("What was changed from %s"),
                       name);

  add_header (listing, scenarios);
  pd_side_by_side_add_to (totals, listing, FALSE);
  pd_listing_add_row (listing, PD_ROW_GROUP, heading);
  pd_side_by_side_add_to (changes, listing, TRUE);
  if (!pd_side_by_side_is_empty (details)) {
    pd_listing_add_row (listing, PD_ROW_GROUP, _ (comparers[answer->topic]->details_title));
    pd_side_by_side_add_to (details, listing, answer->topic == PD_TOPIC_MINES);
  }

  return TRUE;
}

static gboolean
applies (const PdAnswer *answer, GError **error)
{
  if (pd_answer_get_scenarios (answer)->n > 1)
    return TRUE;

  g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID,
                       _ ("There is only one scenario, so there is nothing to compare"));
  return FALSE;
}

static void
compare (const PdAnswer *answer, const PdWork *work, PdSummary *summary)
{
  if (comparers[answer->topic]->summarise != NULL)
    comparers[answer->topic]->summarise (answer, work, summary);
  if (summary->headline == NULL)
    pd_answer_summarise (answer, summary);
}

static void
summarise (const PdAnswer *answer, const PdViewState *state, PdSummary *summary)
{
  compare (answer, NULL, summary);
}

static void
summarise_prepared (const PdScene *scene, PdSummary *summary)
{
  const PdSummary *kept = &((const PdListing *) scene->prepared->data)->summary;

  if (comparers[scene->answer->topic]->summarise == NULL)
    pd_answer_summarise (scene->answer, summary);
  else
    *summary =
        (PdSummary){ g_strdup (kept->headline), g_strdup (kept->detail), g_strdup (kept->inputs) };
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  g_autoptr (PdListing) listing = pd_listing_new ();

  compare (answer, work, &listing->summary);
  return pd_scenarios_add_table (listing, answer, work, error) ? g_steal_pointer (&listing) : NULL;
}

const PdView pd_scenarios_view = {
  .id = "scenarios",
  .title = N_ ("Scenarios"),
  .summarise = summarise,
  .summarise_prepared = summarise_prepared,
  .applies = applies,
  .prepare = prepare,
  .build = pd_listing_figure_build,
  PD_LISTING_VIEW,
};
