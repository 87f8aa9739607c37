/* Shows how the chances are calculated. Only the subviews that apply are offered: the formula and
 * the methods need plain dice, and the sum and the grid need an opponent. */

#include "pd-working.h"

#include <glib/gi18n.h>

static const PdView *choose_subview (const PdAnswer *answer, const PdViewState *state);

static gboolean
is_plain (const PdDiceResult *result, guint player)
{
  return result->rolls[player]->is_plain && result->rolls[player]->dice > 0;
}

static guint
count_plain (const PdAnswer *answer)
{
  const PdDiceResult *result = answer->result;
  guint n = 0;

  for (guint i = 0; i < result->players.n; i++)
    n += is_plain (result, i);
  return n;
}

static gboolean
has_plain_and_duel (const PdAnswer *answer, const PdViewState *state)
{
  return count_plain (answer) > 0 && !pd_dice_is_solo (answer, state);
}

static gboolean
has_only_plain (const PdAnswer *answer, const PdViewState *state)
{
  return count_plain (answer) > 0 && pd_dice_is_solo (answer, state);
}

static gboolean
has_only_duel (const PdAnswer *answer, const PdViewState *state)
{
  return count_plain (answer) == 0 && !pd_dice_is_solo (answer, state);
}

static gboolean
is_about_one (const PdAnswer *answer, const PdViewState *state)
{
  const PdView *subview = choose_subview (answer, state);

  return subview == &pd_working_formula_subview || subview == &pd_working_methods_subview;
}

static gboolean
has_choice_of_player (const PdAnswer *answer, const PdViewState *state)
{
  return is_about_one (answer, state) && count_plain (answer) > 1;
}

static gboolean
has_choice_of_pair (const PdAnswer *answer, const PdViewState *state)
{
  return !is_about_one (answer, state) && pd_dice_has_many (answer, state);
}

static GStrv
list_plain (const PdAnswer *answer)
{
  const PdDiceResult *result = answer->result;
  GStrv names = g_new0 (char *, PD_MAX_ROLLS + 1);

  for (guint i = 0, n = 0; i < result->players.n; i++) {
    if (is_plain (result, i))
      names[n++] = pd_dice_name_player (answer, i);
  }

  return names;
}

/* In the same order as `subviews` in choose_subview(). */
static const PdChoice all_choices[] = { { "formula", N_ ("Formula") },
                                        { "sum", N_ ("Sum") },
                                        { "grid", N_ ("Grid") },
                                        { "methods", N_ ("Methods") },
                                        { NULL } };
static const PdChoice plain_choices[] = { { "formula", N_ ("Formula") },
                                          { "methods", N_ ("Methods") },
                                          { NULL } };
static const PdChoice duel_choices[] = { { "grid", N_ ("Grid") }, { "sum", N_ ("Sum") }, { NULL } };

static const PdViewOption subview_options[] = {
  { "part", all_choices, .applies = has_plain_and_duel, .affects_prepare = TRUE,
    .resets_position = TRUE },
  { "part", plain_choices, .applies = has_only_plain, .affects_prepare = TRUE,
    .resets_position = TRUE },
  { "part", duel_choices, .applies = has_only_duel, .affects_prepare = TRUE,
    .resets_position = TRUE },
};

static const PdViewOption player_option = {
  "plain",
  .control = PD_CONTROL_LIST,
  .title = N_ ("Player"),
  .least = 1,
  .most = PD_MAX_ROLLS,
  .list_titles = list_plain,
  .applies = has_choice_of_player,
  .affects_prepare = TRUE,
  .resets_position = TRUE,
};

static const PdViewOption first_option =
    PD_PAIR_OPTION ("first", N_ ("Player"), 1, has_choice_of_pair);
static const PdViewOption second_option =
    PD_PAIR_OPTION ("second", N_ ("Against"), 2, has_choice_of_pair);

const PdViewOption pd_total_option = { "total", .control = PD_CONTROL_NONE, .most = G_MAXINT64 };

static const PdView *
choose_subview (const PdAnswer *answer, const PdViewState *state)
{
  static const PdView *const subviews[] = { &pd_working_formula_subview, &pd_working_sum_subview,
                                            &pd_working_grid_subview, &pd_working_methods_subview };

  for (gsize i = 0; i < G_N_ELEMENTS (subview_options); i++) {
    const PdViewOption *option = &subview_options[i];
    const char *id = option->choices[pd_view_option_get (option, state)].id;

    if (option->applies (answer, state))
      return subviews[pd_choices_find (all_choices, id)];
  }

  return NULL;
}

guint
pd_working_get_player (const PdAnswer *answer, const PdViewState *state)
{
  guint64 wanted = pd_view_option_get (&player_option, state);
  guint64 left = wanted <= count_plain (answer) ? wanted : 1;
  guint player = 0;

  while (!is_plain (answer->result, player) || --left > 0)
    player++;
  return player;
}

static gboolean
check (const PdAnswer *answer, const PdViewState *state, GError **error)
{
  return pd_dice_require (
      choose_subview (answer, state) != NULL,
      _ ("The working is shown for plain dice such as 3d6, or for two players."), error);
}

/* In Duel mode the tab stays, since a second player would make it work. */
static gboolean
applies (const PdAnswer *answer, GError **error)
{
  const PdDiceResult *result = answer->result;
  PdViewState state = pd_view_state_initial ();

  return pd_dice_need_exact_numbers (answer, error) &&
         (result->mode == PD_DICE_DUEL || check (answer, &state, error));
}

const PdView pd_working_view = {
  .id = "working",
  .title = N_ ("Working"),
  .options = (const PdViewOption *const[]){ &subview_options[0], &subview_options[1],
                                            &subview_options[2], &player_option, &first_option,
                                            &second_option, &pd_total_option, NULL },
  .applies = applies,
  .check = check,
  .choose_subview = choose_subview,
};
