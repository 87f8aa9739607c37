/* What the Scenarios view shows of a game of dice. */

#include "dice/pd-dice-schema.h"
#include "dice/pd-dice-words.h"
#include "pd-numbers.h"
#include "scenarios/pd-scenarios-view.h"

#include <glib/gi18n.h>

/* A roll may differ between scenarios, so it cannot stand for a player who has no name.
 * Names label the rows, so a repeated one gets its number. */
static char *
name_player (const PdProblem *problem, const PdTableSchema *schema, guint row)
{
  const PdTable *players = pd_problem_get_table (problem, schema);
  const char *name = pd_table_get (players, row, PD_PLAYER_NAME);

  if (*name == '\0')
    return g_strdup_printf (_ ("Player %u"), row + 1);

  for (guint earlier = 0; earlier < row; earlier++) {
    if (g_str_equal (pd_table_get (players, earlier, PD_PLAYER_NAME), name))
      return g_strdup_printf ("%s (%u)", name, row + 1);
  }

  return g_strdup (name);
}

static char *
name_result (const PdAnswer *answer, guint player)
{
  const PdDiceResult *result = answer->result;

  if (result->program == NULL)
    return name_player (answer->problem, &pd_players_schema, player);

  const char *name = result->rolls[player]->text;

  for (guint earlier = 0; earlier < player; earlier++) {
    if (g_str_equal (result->rolls[earlier]->text, name))
      return g_strdup_printf ("%s (%u)", name, player + 1);
  }

  return g_strdup (name);
}

/* Takes @shown. */
static void
set_number (PdSideBySide *totals, const char *label, char *shown, mpq_srcptr value,
            gboolean is_estimate)
{
  g_autofree char *exact = pd_format_ratio_for_file (mpq_numref (value), mpq_denref (value), 0);
  g_autofree char *marked = g_strconcat (is_estimate ? "≈ " : "", shown, NULL);

  pd_side_by_side_set (totals, NULL, label, marked, exact);
  g_free (shown);
}

static void
add_contest (PdSideBySide *totals, const PdAnswer *answer)
{
  const PdDiceResult *result = answer->result;
  const PdContest *contest = result->contest;
  gboolean is_estimate = result->estimate_rolls > 0;

  for (guint i = 0; i < result->players.n; i++) {
    g_autofree char *name = name_result (answer, i);
    g_autofree char *label = g_strdup_printf (_ ("%s wins"), name);

    set_number (totals, label, pd_dice_format_chance (contest->wins[i]), contest->wins[i],
                is_estimate);
  }

  set_number (totals, _ ("Tie"), pd_dice_format_chance (contest->draw), contest->draw, is_estimate);
}

static void
add_outcomes (PdSideBySide *totals, const char *name, const PdRoll *roll, const PdPrefixSums *sums)
{
  for (guint outcome = 0; outcome < roll->outcomes->len; outcome++) {
    const char *title = roll->outcomes->pdata[outcome];
    g_autofree char *label = g_strdup_printf (_ ("%s: %s"), name, title);
    g_auto (mpq_t) chance;

    mpq_init (chance);
    pd_prefix_sums_count (sums, pd_range_at (PD_COUNT_EXACTLY, outcome), mpq_numref (chance));
    mpq_set_den (chance, sums->odds->out_of);
    mpq_canonicalize (chance);
    set_number (totals, label, pd_dice_format_chance (chance), chance, sums->odds->rolls > 0);
  }
}

/* A test gives 1 or 0, so its mean is its chance. */
static void
add_mean (PdSideBySide *totals, const char *name, const PdRoll *roll, const PdOdds *odds)
{
  g_autofree char *label =
      g_strdup_printf (_ ("%s: %s"), name, roll->is_test ? _ ("Chance of success") : _ ("Mean"));

  set_number (totals, label,
              roll->is_test ? pd_dice_format_chance (odds->mean)
                            : pd_dice_format_number (mpq_get_d (odds->mean)),
              odds->mean, odds->rolls > 0);
}

static void
add_totals (PdSideBySide *totals, const PdAnswer *reference, const PdAnswer *answer)
{
  const PdDiceResult *result = answer->result;

  if (result->contest != NULL)
    add_contest (totals, answer);

  for (guint i = 0; i < result->players.n; i++) {
    g_autofree char *name = name_result (answer, i);

    if (result->rolls[i]->outcomes->len > 0)
      add_outcomes (totals, name, result->rolls[i], result->sums[i]);
    else
      add_mean (totals, name, result->rolls[i], result->players.odds[i]);
  }
}

static void
add_changes (PdSideBySide *changes, const PdProblem *reference, const PdProblem *problem)
{
  static const PdRowComparer players = { &pd_players_schema, FALSE, name_player };
  guint64 tie = pd_problem_get_value (problem, PD_DICE_TIE);

  pd_changes_add_table (changes, &players, reference, problem);
  pd_changes_add_fields (changes, problem);

  if (tie >= PD_TIE_TO_PLAYER &&
      tie - PD_TIE_TO_PLAYER <
          pd_table_get_n_rows (pd_problem_get_table (problem, players.schema))) {
    g_autofree char *name = name_player (problem, players.schema, tie - PD_TIE_TO_PLAYER);
    g_autofree char *rule = g_strdup_printf (_ ("Goes to %s"), name);

    pd_side_by_side_set (changes, pd_dice_schema.fields[PD_DICE_TIE].key, NULL, rule, NULL);
  }
}

const PdScenarioComparer pd_dice_comparer = { add_totals, add_changes };
