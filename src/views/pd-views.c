#include "pd-views.h"

#include "board/pd-board-views.h"
#include "dice/pd-dice-views.h"
#include "mines/pd-mines-views.h"
#include "scenarios/pd-scenarios-view.h"

static const PdView *const mines_views[] = {
  &pd_table_view, &pd_row_view,       &pd_recursion_view, &pd_plans_view, &pd_staircase_view,
  &pd_why_view,   &pd_scenarios_view, &pd_report_view,    NULL,
};

static const PdView *const dice_views[] = {
  &pd_chances_view,    &pd_outcomes_view, &pd_outputs_view, &pd_difference_view, &pd_duels_view,
  &pd_dice_sweep_view, &pd_normal_view,   &pd_working_view, &pd_scenarios_view,  NULL,
};

static const PdView *const board_views[] = {
  &pd_board_view,  &pd_position_view, &pd_wins_view,        &pd_watch_view,
  &pd_walk_view,   &pd_ranking_view,  &pd_convergence_view, &pd_mixing_view,
  &pd_matrix_view, &pd_payback_view,  &pd_scenarios_view,   NULL,
};

const PdView *const *
pd_views_get (PdTopic topic)
{
  static const PdView *const *const lists[PD_N_TOPICS] = { mines_views, dice_views, board_views };

  return lists[topic];
}

const PdView *
pd_views_find (PdTopic topic, const PdViewState *state)
{
  for (const PdView *const *view = pd_views_get (topic); *view != NULL; view++) {
    if (g_str_equal ((*view)->id, state->view))
      return *view;
  }

  return pd_views_get (topic)[0];
}

const PdView *
pd_views_choose (const PdAnswer *answer, const PdViewState *state)
{
  const PdView *view = pd_views_find (answer->topic, state);
  const PdView *const *next = pd_views_get (answer->topic);

  while (!pd_view_applies (view, answer, NULL))
    view = *next++;
  return view;
}

gboolean
pd_views_offer_tab (const PdView *view, const PdScene *scene)
{
  if (scene->answer == NULL)
    return view->applies == NULL && view->shows_tab == NULL;
  return pd_view_applies (view, scene->answer, NULL) &&
         (view->shows_tab == NULL || view->shows_tab (scene->answer, &scene->state));
}

gboolean
pd_views_hide_answer (const PdAnswer *answer, const PdViewState *state)
{
  const PdView *view = answer != NULL ? pd_views_choose (answer, state) : NULL;

  return view != NULL && view->hides_answer != NULL && view->hides_answer (answer, state);
}

PdSummary
pd_views_summarise (const PdAnswer *answer, const PdViewState *state)
{
  const PdView *view = pd_views_choose (answer, state);
  PdSummary summary = { 0 };

  if (view->summarise != NULL)
    view->summarise (answer, state, &summary);
  else
    pd_answer_summarise (answer, &summary);
  return summary;
}

PdSummary
pd_views_summarise_scene (const PdScene *scene)
{
  const PdView *view = pd_views_choose (scene->answer, &scene->state);
  PdSummary summary = { 0 };

  if (view->summarise_prepared == NULL || !pd_prepared_is_reusable (scene->prepared, view, scene))
    return pd_views_summarise (scene->answer, &scene->state);

  view->summarise_prepared (scene, &summary);
  return summary;
}
