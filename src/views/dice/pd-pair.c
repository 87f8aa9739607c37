#include "pd-pair.h"

#include "dice/pd-dice-words.h"
#include "pd-dice-views.h"

#include <glib/gi18n.h>

static GStrv
list_names (const PdAnswer *answer, char *(*name) (const PdAnswer *answer, guint player))
{
  guint n = ((const PdDiceResult *) answer->result)->players.n;
  GStrv names = g_new0 (char *, n + 1);

  for (guint i = 0; i < n; i++)
    names[i] = name (answer, i);
  return names;
}

GStrv
pd_dice_list_players (const PdAnswer *answer)
{
  return list_names (answer, pd_dice_name_player);
}

GStrv
pd_dice_list_seats (const PdAnswer *answer)
{
  return list_names (answer, pd_dice_name_varied);
}

gboolean
pd_dice_is_solo (const PdAnswer *answer, const PdViewState *state)
{
  return ((const PdDiceResult *) answer->result)->contest == NULL;
}

gboolean
pd_dice_has_many (const PdAnswer *answer, const PdViewState *state)
{
  return ((const PdDiceResult *) answer->result)->round_robin != NULL;
}

const PdViewOption pd_first_option = PD_PAIR_OPTION ("first", N_ ("Player"), 1, pd_dice_has_many);
const PdViewOption pd_second_option =
    PD_PAIR_OPTION ("second", N_ ("Against"), 2, pd_dice_has_many);

PdPair
pd_pair_get (const PdAnswer *answer, const PdViewState *state)
{
  guint n = ((const PdDiceResult *) answer->result)->players.n;
  guint64 first = pd_view_option_get (&pd_first_option, state);
  guint64 second = pd_view_option_get (&pd_second_option, state);

  if (n <= 2)
    return (PdPair){ 0, n - 1 };

  /* If the chosen player was removed, use the first, as the drop-down list does. */
  return (PdPair){ first <= n ? first - 1 : 0, second <= n ? second - 1 : 0 };
}

gboolean
pd_dice_need_two (const PdAnswer *answer, const PdViewState *state, GError **error)
{
  return pd_dice_require (!pd_dice_is_solo (answer, state),
                          _ ("This chart compares players. Add a second player to see it."), error);
}

gboolean
pd_pair_check (const PdAnswer *answer, const PdViewState *state, GError **error)
{
  PdPair pair = pd_pair_get (answer, state);

  return pd_dice_need_two (answer, state, error) &&
         pd_dice_require (pair.first != pair.second, _ ("Choose two different players."), error);
}

char *
pd_pair_describe (PdPair self, const PdAnswer *answer, PdOutcome outcome)
{
  g_auto (mpq_t) chance;

  mpq_init (chance);
  pd_dice_result_get_duel (answer->result, self.first, self.second, outcome, chance);

  g_autofree char *percent = pd_dice_format_chance (chance);
  g_autofree char *name =
      pd_dice_name_player (answer, outcome == PD_OUTCOME_WIN ? self.first : self.second);

  return outcome == PD_OUTCOME_TIE ? g_strdup_printf (_ ("Tie %s"), percent)
                                   : g_strdup_printf (_ ("%s rolls higher %s"), name, percent);
}

PdPaint
pd_pair_paint (PdPair self, PdOutcome outcome)
{
  if (outcome == PD_OUTCOME_TIE)
    return PD_PAINT (NEUTRAL);
  return PD_PAINT (SERIES, outcome == PD_OUTCOME_WIN ? self.first : self.second);
}
