/* The gallery's rolls and programs, against their rules played out and against published answers.
 */

#include "dice/edit/pd-knobs.h"
#include "dice/evaluate/pd-odds.h"
#include "dice/pd-gallery-search.h"
#include "pd-test.h"
#include "play.h"

#include <libintl.h>
#include <locale.h>
#include <math.h>

#define ATTACKERS 10
#define DEFENDERS 8
#define HOLD 20

/* Returns: the odds of @text, with its first @n knobs set to @values */
static PdOdds *
solve (const char *text, const int *values, guint n)
{
  g_autoptr (GArray) knobs = pd_knobs_read (text);
  g_autofree char *set = g_strdup (text);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (knobs->len, >, 0);
  g_assert_cmpuint (knobs->len, <=, MAX_KNOBS);
  for (guint i = 0; i < MIN (n, knobs->len); i++) {
    g_autofree char *before = set;

    g_assert_cmpint (values[i], >=, g_array_index (knobs, PdKnob, i).least);
    set = pd_knobs_write (before, g_array_index (knobs, PdKnob, i).name, values[i]);
  }

  g_autoptr (PdRoll) roll = pd_roll_parse (set, &error);
  PdOdds *odds = roll != NULL ? pd_roll_solve (roll, NULL, NULL, NULL, NULL, &error) : NULL;

  g_assert_no_error (error);
  return odds;
}

static void
check_roll (const Case *game, const char *text, guint which, const int *knobs)
{
  g_autoptr (PdOdds) odds = solve (text, knobs, MAX_KNOBS);
  double chances[MAX_TOTAL] = { 0 };

  if (game->play != NULL)
    play_out ((Play){ odds->roll, which }, game->play, knobs, chances);
  else
    game->count (knobs, chances);

  for (gsize i = 0; i < odds->n; i++)
    chances[odds->totals[i]] -= pd_ratio_estimate (odds->ways[i], odds->out_of);
  for (int total = 0; total < MAX_TOTAL; total++) {
    if (fabs (chances[total]) > 1e-11)
      g_error ("“%s” is wrong for %d, by %g", odds->roll->text, total, chances[total]);
  }
}

static void
test_games_follow_their_rules (void)
{
  const PdGalleryEntry *entry = pd_gallery;

  for (gsize i = 0; cases[i].id != NULL; i++, entry++) {
    g_assert_cmpstr (entry->id, ==, cases[i].id);
    for (guint which = 0; which < PD_GALLERY_MAX_ROLLS && entry->rolls[which].text != NULL;
         which++) {
      for (gsize k = 0; k < G_N_ELEMENTS (cases[i].settings); k++)
        check_roll (&cases[i], entry->rolls[which].text, which, cases[i].settings[k]);
    }
  }

  for (; entry->id != NULL; entry++)
    g_assert_nonnull (entry->program);
}

/* The Chinese rolls have other names, but must have the same odds. */
static void
test_translations_keep_the_odds (void)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_BUILT, "..", "po", NULL);

  g_setenv ("LANGUAGE", "zh_CN", TRUE);
  setlocale (LC_ALL, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, folder);

  for (const PdGalleryEntry *entry = pd_gallery; entry->id != NULL; entry++) {
    for (guint which = 0; which < PD_GALLERY_MAX_ROLLS && entry->rolls[which].text != NULL;
         which++) {
      const char *text = entry->rolls[which].text;
      const char *translated = dgettext (GETTEXT_PACKAGE, text);

      g_assert_cmpstr (translated, !=, text);
      for (int end = 0; end < 2; end++) {
        g_autoptr (PdOdds) odds = solve (text, end == 0 ? &entry->from : &entry->to, 1);
        g_autoptr (PdOdds) same = solve (translated, end == 0 ? &entry->from : &entry->to, 1);

        g_assert_cmpmem (odds->totals, odds->n * sizeof (gint64), same->totals,
                         same->n * sizeof (gint64));
        for (gsize i = 0; i < odds->n; i++)
          g_assert_cmpint (mpz_cmp (odds->ways[i], same->ways[i]), ==, 0);
      }
    }
  }
}

/* Returns: (transfer full): the last output of the program @id */
static PdOdds *
run (const char *id)
{
  g_autoptr (PdProgram) program = pd_program_parse (pd_gallery_find (id)->program, NULL);
  g_autoptr (PdOutputs) outputs = pd_program_run (program, NULL, NULL, NULL, NULL, NULL);

  g_assert_cmpuint (pd_outputs_get_depth_reached (outputs), ==, 0);
  return pd_odds_ref (pd_outputs_get_odds (outputs, pd_outputs_get_count (outputs) - 1));
}

static void
check_chance (const PdOdds *odds, gint64 total, double chance)
{
  gsize i = pd_odds_search (odds, total);

  g_assert_true (i < odds->n && odds->totals[i] == total);
  pd_assert_near (pd_ratio_estimate (odds->ways[i], odds->out_of), chance, 1e-12);
}

static void
test_risk (void)
{
  /* The ways for the defender to lose 0, 1 or 2 armies, by the dice of each side, from Osborne,
   * "Markov Chains for the RISK Board Game Revisited" (2003). */
  static const double ways[3][2][3] = {
    { { 21, 15 }, { 161, 55 } },
    { { 91, 125 }, { 581, 420, 295 } },
    { { 441, 855 }, { 2275, 2611, 2890 } },
  };
  g_autoptr (PdOdds) odds = run ("risk-battle");
  double reached[ATTACKERS + 1][DEFENDERS + 1] = { [ATTACKERS][DEFENDERS] = 1 };

  for (int a = ATTACKERS; a > 0; a--) {
    for (int d = DEFENDERS; d > 0; d--) {
      const double *clash = ways[MIN (a, 3) - 1][MIN (d, 2) - 1];
      int pairs = a > 1 && d > 1 ? 2 : 1;

      for (int lost = 0; lost <= pairs; lost++)
        reached[a - pairs + lost][d - lost] +=
            reached[a][d] * clash[lost] / (clash[0] + clash[1] + clash[2]);
    }
  }

  for (int a = 1; a <= ATTACKERS; a++)
    check_chance (odds, a, reached[a][0]);
  for (int d = 1; d <= DEFENDERS; d++)
    check_chance (odds, -d, reached[0][d]);
}

static void
test_yahtzee (void)
{
  g_autoptr (PdOdds) odds = run ("yahtzee-rerolls");
  double all_differ = 120.0 / 1296;

  check_chance (odds, 5, 347897.0 / 7558272);
  check_chance (odds, 1, all_differ * all_differ * all_differ);
}

static void
test_pig (void)
{
  g_autoptr (PdOdds) odds = run ("pig-turn");
  double reached[HOLD + 6] = { 1 };
  double bust = 0;

  for (int points = 0; points < HOLD; points++) {
    bust += reached[points] / 6;
    for (int roll = 2; roll <= 6; roll++)
      reached[points + roll] += reached[points] / 6;
  }

  check_chance (odds, 0, bust);
  for (int points = HOLD; points < HOLD + 6; points++)
    check_chance (odds, points, reached[points]);
}

static void
test_craps (void)
{
  g_autoptr (PdOdds) odds = run ("craps-pass");

  check_chance (odds, 1, 244.0 / 495);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gallery/rules", test_games_follow_their_rules);
  g_test_add_func ("/gallery/translations", test_translations_keep_the_odds);
  g_test_add_func ("/gallery/risk", test_risk);
  g_test_add_func ("/gallery/yahtzee", test_yahtzee);
  g_test_add_func ("/gallery/pig", test_pig);
  g_test_add_func ("/gallery/craps", test_craps);
  return g_test_run ();
}
