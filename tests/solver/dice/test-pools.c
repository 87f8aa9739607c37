/* Pools, cards, symbols, named outcomes and estimates. test-grammar.c checks small rolls of every
 * form against enumeration, so these are large rolls, refusals and the words. */

#include "dice/contest/pd-dice-simulation.h"
#include "dice/edit/pd-knobs.h"
#include "dice/edit/pd-roll-edit.h"
#include "pd-test.h"
#include "roll-checks.h"

#include <math.h>

/* The first of each pair is counted by the walk over the faces, and the second in another way. */
static void
test_same_meaning (void)
{
  static const char *const pairs[][2] = {
    { "nth(101d10, 51)", "101d10dh50kh1" },
    { "highest(40d12, 9)", "40d12kh9" },
    { "lowest(3000d6, 2)", "3000d6kl2" },
    { "highest(2d20000)", "max(d20000, d20000)" },
    { "count(300d1000, >= 900)", "300d1000cs>=900" },
    { "count(8d10!, >= 8)", "8d10!cs>=8" },
    { "highest(6d6!, 4)", "6d6!kh4" },
    { "p = 20d6; p - lowest(p, 3)", "20d6dl3" },
    { "p = 40d10; t = d10; count(p, >= t) - count(p, 1)", "t = d10; 40d10cs>=(t)f1" },
    { "p = 40d10; n = count(p, 1); t = 8; count(p, >= t) - n", "40d10cs>=8f1" },
    { "a = 30d6; b = 30d8; highest(pool(a, b)) + 0 * lowest(b)", "max(30d6kh1, 30d8kh1)" },
    { "a = 12d10; b = 12d10; beats(a, b)", "beats(12d10, 12d10)" },
    { "beats(30d6, 20d1)", "min(30d6cs>1, 20)" },
    { "matching(200d2)", "h = 200d2cs1; max(h, 200 - h)" },
    { "straight(50d2)", "sets(50d2, 1)" },
    { "count(50d{\"a b\", \"A A\", \"\":3}, \"a\")", "50d{1, 2, 0:3}" },
    { "count(9d{\"a b\", \"\":3}, \"\")", "9d4cs>1" },
    { "draw(50, {1..13:4})", "364 - draw(2, {1..13:4})" },
    { "n = d3; draw(2, {0:(n - 1), 1..2, 5:(2 * n)})",
      "n = d3; if(n = 1, draw(2, {1..2, 5:2}), n = 2, draw(2, {0..2, 5:4}), draw(2, {0:2, 1..2, 5:6}))" },
    { "p = 2d2; draw(1, {1:(count(p, 1)), 2:(count(p, 2))}) = highest(p)", "d4 > 1" },
    { "rounds(d{0:2, 1, 3}, 4) <= 7", "7d{0:2, 1, 3} >= 4" },
    { "rounds(d2 - 1, 1) <= 20", "20d2cs2 > 0" },
    { "n = 8; 5d10cs>=n", "5d10cs>=8" },
    { "count = d6; pool = 2; count + pool", "d6 + 2" },
    { "count = 3; count(4d6, >= count)", "4d6cs>=3" },
    { "not = d6; and = 2; or = 1; not - and + or", "d6 - 1" },
    { "not = 0; and = 1; not not and and", "1" },
    { "not = 0; not or not (1)", "0" },
    { "1 or 1 and 0", "1" },
    { "not 1 = 2 and 0", "0" },
    { "n = d3 - 1; n > 0 and 4 / n > 2", "d3 = 1" },
    { "2d6[a 6\" blade] # say \"ouch", "2d6" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    check_same_odds (pairs[i][0], pairs[i][1]);
}

/* Of 23 people, two share a birthday with a chance of 50.73 %. */
static void
test_birthdays (void)
{
  g_autoptr (PdOdds) odds = solve ("matching(23d365) >= 2", NULL);

  g_assert_true (odds->roll->is_test);
  g_assert_true (fabs (pd_ratio_estimate (odds->ways[1], odds->out_of) - 0.507297) < 1e-6);
}

static void
test_errors (void)
{
  static const struct {
    const char *text;
    int position;
    const char *message;
  } cases[] = {
    { "highest(2d6 + d8)", 8, "Dice are needed" },
    { "p = 2d6 + 1; matching(p)", 22, "Dice are needed" },
    { "pool(2d6 + 1, d8)", 5, "Dice are needed" },
    { "beats(3d6, 4)", 11, "Dice are needed" },
    { "highest(d6, d8)", 12, "dice to keep" },
    { "highest + 1", 0, "neither a roll" },
    { "nth(3d6)", 0, "like this: nth(3d20, 2)" },
    { "count(3d6)", 0, "like this" },
    { "count(3d6, 1, 2)", 0, "like this" },
    { "draw(5, 52)", 0, "like this" },
    { "nth(3d6, 0)", 9, "at least 1" },
    { "k = d2 - 1; sets(3d6, k)", 22, "at least 1" },
    { "draw(53, {1..13:4})", 5, "more cards" },
    { "n = d6; draw(n, {1..5})", 13, "more cards" },
    { "n = 1; draw(3, {1:(n), 2})", 12, "more cards" },
    { "n = 0; draw(0, {1:(n)})", 18, "more cards" },
    { "draw(1, {1:(d2 - 2), 2})", 11, "negative" },
    { "n = 1000000000; draw(1, {1..2:(n)})", 30, "1,000,000,000" },
    { "heighest(3d6)", 0, "no function" },
    { "p = 3d6 highest(p)", 0, "end with “;”" },
    { "if(d2 = 1, 'a', 'b')", 11, "double quotation marks" },
    { "3d{hit, miss}", 3, "symbols in quotation marks" },
    { "if(d6 = 6, \"Hit\", 0)", 18, "not both" },
    { "if(d6 = 6, 1, d6 = 5, 2)", 23, "must end with" },
    { "if(d2 = 1, \"a\", \"b\") + 1", 0, "number is needed" },
    { "rounds(\"a\", 3)", 7, "number is needed" },
    { "if(d2 = 1, \"\", \"b\")", 11, "needs a name" },
    { "if(d2 = 1, \"a, 1)", 11, "not closed" },
    { "\"a\001\"", 2, "makes no sense" },
    { "d{\"a\", \"b\"}", 0, "Symbols have no total" },
    { "p = 2d{\"a\"}; straight(p)", 22, "Symbols have no total" },
    { "count(d{\"a\"}, \"b\")", 14, "No face carries" },
    { "count(d{\"a b\"}, \"a b\")", 16, "one symbol" },
    { "p = d{\"a\"}; count(d6, \"a\")", 18, "carry no symbols" },
    { "d{1, \"a\"}", 5, "Either every face" },
    { "matching(pool(d6, d{\"a\"}))", 18, "do not mix" },
    { "matching(3d{\"a\"}kh2)", 16, "no modifiers" },
    { "1 + not d6", 4, "in brackets" },
    { "d6r<(d8)", 2, "never ends" },
    { "d6min(d6)max3", 5, "above the maximum" },
    { "highest(2d{1, 9223372036854775807}ro1, 2)", 0, "63 bits" },
    { "a = pool(d2, d2, d2); b = pool(a, a, a, a, a); pool(b, b, b, b, b)", 47, "64 parts" },
    { "matching(3000d10)", 0, "too large" },
    { "p = 100d100; p - lowest(p)", 15, "a minute" },
    { "beats(300d100, 300d100)", 0, "too large" },
    { "p = 40d10; count(p, highest(p))", 11, "a minute" },
    { "p = 40d100; p + straight(p)", 14, "a minute" },
    { "200d100dh40dl40", 3, "a minute" },
  };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_test_message ("%s", cases[i].text);
    g_assert_null (solve (cases[i].text, &error));
    g_assert_cmpint (pd_error_get_position (error), ==, cases[i].position);
    pd_assert_refused (error, cases[i].message);
  }
}

/* These take long enough for a dry run, which must not refuse them if there is just enough time. */
static void
test_dry_run (void)
{
  static const char *const texts[] = { "straight(30d50)", "p = 11d{-12..17}; p + straight(p)" };
  g_autoptr (PdOptions) options = pd_options_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (PdOdds) odds = solve (texts[i], NULL);

    options->seconds_spent = 60 - 1.01 * odds->seconds;

    g_autoptr (PdOdds) again = pd_roll_solve (odds->roll, options, NULL, NULL, NULL, NULL);

    g_assert_nonnull (again);
  }
}

static void
test_named_outcomes (void)
{
  g_autoptr (PdOdds) odds = solve (
      "x = d4; if(x = 4, “Zenith”, x > 4, \"Never\", x = 2, \" Ａ, #1 \", x = 3, \"Zenith\", \"miss\")",
      NULL);
  g_autoptr (PdOdds) numbers = solve ("unused = \"a\"; d4", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (odds->roll->outcomes->len, ==, 4);
  g_assert_cmpuint (pd_odds_get_n_totals (odds), ==, 3);
  g_assert_cmpstr (pd_odds_get_name (odds, 0), ==, "Zenith");
  g_assert_cmpstr (pd_odds_get_name (odds, 1), ==, "Ａ, #1");
  g_assert_cmpstr (pd_odds_get_name (odds, 2), ==, "miss");
  pd_assert_string (pd_odds_dup_ways (odds, 0), "2");
  g_assert_null (pd_odds_dup_mean (odds));
  g_assert_null (pd_odds_get_name (numbers, 0));

  g_assert_null (pd_duel_solve (numbers, odds, NULL, NULL, NULL, NULL, &error));
  pd_assert_refused (error, "needs numbers");
}

static void
test_cap (void)
{
  static const char *const cases[][2] = {
    { "rounds(2d6, 30)", "0" },
    { "rounds(d2 - 1, 99)", "633825300114114700748351602687/633825300114114700748351602688" },
    { "if(d4 = 1, rounds(0, 1), 100) > 3", "1/4" },
    { "rounds(1, 99)", "0" },
    { "rounds(1, 100) - 1", "1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PdOdds) odds = solve (cases[i][0], NULL);

    pd_assert_string (pd_odds_dup_chance_at_cap (odds), cases[i][1]);
  }
}

static void
test_estimate (void)
{
  g_autoptr (PdRoll) roll = pd_roll_parse ("2000d2000", NULL);
  g_autoptr (PdRoll) endless = pd_roll_parse ("repeat(1000000000, d6)", NULL);
  g_autoptr (PdRoll) faulty = pd_roll_parse ("n = d4 - 2; (n)d6", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (pd_roll_solve (roll, NULL, NULL, NULL, NULL, &error));
  g_assert_error (error, PD_ERROR, PD_ERROR_TOO_LARGE);
  g_clear_error (&error);

  g_autoptr (PdOdds) odds = pd_roll_estimate (roll, 400, NULL, NULL, NULL, NULL, NULL);
  g_autoptr (PdOdds) again = pd_roll_estimate (roll, 400, NULL, NULL, NULL, NULL, NULL);
  g_autoptr (PdDiceSimulation) simulation =
      pd_dice_simulation_run (&(PdPlayers){ 1, { odds } }, 500, NULL, NULL, NULL, NULL, NULL);
  double deviation = sqrt (2000 * (2000.0 * 2000 - 1) / 12);

  g_assert_cmpuint (pd_odds_get_rolls (odds), ==, 400);
  pd_assert_string (pd_odds_dup_out_of (odds), "400");
  g_assert_true (mpq_equal (odds->mean, again->mean));
  g_assert_true (fabs (mpq_get_d (odds->mean) - 2001000) < 4 * deviation / 20);
  g_assert_true (fabs (sqrt (mpq_get_d (odds->variance)) - deviation) < deviation / 7);
  g_assert_cmpuint (pd_dice_simulation_count (simulation, 0, 0, G_MAXINT64), ==, 500);

  g_assert_null (pd_roll_estimate (faulty, 0, NULL, NULL, NULL, NULL, &error));
  pd_assert_refused (error, "negative");
  g_assert_null (pd_roll_estimate (endless, 0, NULL, NULL, NULL, NULL, &error));
  pd_assert_refused (error, "too many dice");
}

static void
test_knobs (void)
{
  const char *text =
      "Pool_Size = 3; bonus = -2[luck]; x = d6; k = 1; nth((pool_size)d6, k) + bonus + (b = 1; b)";
  g_autoptr (GArray) knobs = pd_knobs_read (text);
  g_autoptr (GArray) too_far = pd_knobs_read ("n = 7; d6r<(n) + d6r<7");
  const PdKnob *knob = (const PdKnob *) knobs->data;

  g_assert_cmpuint (knobs->len, ==, 4);
  g_assert_cmpstr (knob[0].name, ==, "pool_size");
  g_assert_cmpint (knob[0].least, ==, 0);
  g_assert_cmpint (knob[1].value, ==, -2);
  g_assert_cmpint (knob[1].least, <, -1000);
  g_assert_cmpint (knob[2].least, ==, 1);
  g_assert_cmpuint (too_far->len, ==, 1);

  pd_assert_string (pd_knobs_write ("a = -2[luck]; a", "a", 10), "a = 10[luck]; a");
  pd_assert_string (pd_knobs_write ("(a = 1; a) + (a = 1; a)", "a", -3),
                    "(a = -3; a) + (a = -3; a)");
  pd_assert_string (pd_knobs_write ("a = d6; a", "a", 3), "a = d6; a");
}

static void
test_additions (void)
{
  static const struct {
    const char *text;
    PdAddition addition;
    const char *result;
  } cases[] = {
    { "d20 + 2", PD_ADD_KEEP_LOWEST, "2d20kl1 + 2" },
    { "/r 3d6 # go", PD_ADD_TARGET, "/r target = 11; dice = 3; (dice)d6 >= target # go" },
    { "d2 + 5", PD_ADD_TARGET, "target = 7; bonus = 5; d2 + bonus >= target" },
    { "2d2kh1 + 1", PD_ADD_SETS,
      "set_size = 2; bonus = 1; dice = 2; sets((dice)d2kh1, set_size) + bonus" },
    { "n = 3; (n)d6", PD_ADD_KEEP_HIGHEST, "n = 3; (n)d6kh1" },
    { "target = 2; d2 + target", PD_ADD_TARGET, "target2 = 4; target = 2; d2 + target >= target2" },
    { "d20 >= 3", PD_ADD_TARGET, NULL },
    { "4d6cs>=4", PD_ADD_TARGET,
      "target = 2; dice = 4; sides = 6; hit_from = 4; (dice)d(sides)cs>=(hit_from) >= target" },
    { "d4 + 7d10", PD_ADD_SETS, "set_size = 2; d4 + sets(7d10, set_size)" },
    { "d20 >= 3", PD_ADD_OUTCOMES, "if(d20 >= 3, \"Success\", \"Failure\")" },
    { "d6", PD_ADD_OUTCOMES,
      "success_from = 5; partial_from = 3; total = d6; "
      "if(total >= success_from, \"Success\", total >= partial_from, \"Partial\", \"Failure\")" },
    { "\"a\"", PD_ADD_OUTCOMES, NULL },
    { "d6 > 2 and d8 > 2", PD_ADD_BONUS, "d6 + 1 > 2 and d8 > 2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PdRoll) roll = pd_roll_parse (cases[i].text, NULL);
    g_autoptr (PdRoll) added = pd_roll_add (roll, cases[i].addition);

    g_assert_cmpstr (added != NULL ? added->text : NULL, ==, cases[i].result);
  }
}

static void
test_descriptions (void)
{
  static const char *const cases[][2] = {
    { "p = 4d6; if(count(p, >= 5) > 1 and not highest(p) = 6, \"Hit\", \"Miss\")",
      "Roll 4 dice with faces 1 to 6. Call them “p”. If the number in p that show 5 or more is "
      "more than 1 and the highest of p is not 6, take “Hit”. Otherwise take “Miss”." },
    { "d6 = 1 and (d4 = 1 or d8 = 1)", "Score 1 if d6 is 1 and (d4 is 1 or d8 is 1), or else 0." },
    { "h = draw(2, {\"a b\":4, \"\"}); count(h, \"a\")",
      "Deal 2 cards from a deck of “a b” (4 copies), blank. Call them “h”. Take the number of “a” in h." },
    { "n = 2; 3d6min(n)cs>=(n)",
      "Roll 3 dice with faces 1 to 6. Count each as at least (n). Count how many show (n) or more." },
    { "rounds(2d6, 30)",
      "Count how many rolls of 2d6 it takes until their total reaches 30. Stop at 100." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PdRoll) roll = pd_roll_parse (cases[i][0], NULL);

    pd_assert_string (pd_roll_describe (roll), cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pools/same-meaning", test_same_meaning);
  g_test_add_func ("/pools/birthdays", test_birthdays);
  g_test_add_func ("/pools/errors", test_errors);
  g_test_add_func ("/pools/dry-run", test_dry_run);
  g_test_add_func ("/pools/named-outcomes", test_named_outcomes);
  g_test_add_func ("/pools/cap", test_cap);
  g_test_add_func ("/pools/estimate", test_estimate);
  g_test_add_func ("/pools/knobs", test_knobs);
  g_test_add_func ("/pools/additions", test_additions);
  g_test_add_func ("/pools/descriptions", test_descriptions);
  return g_test_run ();
}
