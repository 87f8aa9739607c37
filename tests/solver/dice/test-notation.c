#include "dice/edit/pd-roll-edit.h"
#include "dice/evaluate/pd-odds.h"
#include "pd-error.h"
#include "pd-test.h"
#include "roll-checks.h"

/* The large pairs take different paths through the evaluator: recurrences, squaring, ranking. */
static void
test_same_meaning (void)
{
  static const char *const pairs[][2] = {
    { " Ｄ２０ ", "1W20" },
    { "d%", "d{1..100}" },
    { "4dF", "4d3 - 8" },
    { "d{1..5, 6:3}", "d{1,2,3,4,5,6,6,6}" },
    { "2d6[fire] × 2 − 1", "2*2d6-1" },
    { "max(d4、d6、2) ≥ 3", "{d4,d6}k>=3" },
    { "4d6d1", "4D6K3" },
    { "d6!-1", "(d6!) - 1" },
    { "3d6mi2ma5", "3d{2:2,3,4,5:2}" },
    { "d6rr<3", "d4 + 2" },
    { "-7/2", "-4" },
    { "if(0, 1/0, 3)", "3" },
    { "/r 2d6+1 # Fire, 3 rounds", "2d6 + 1" },
    { "!roll d8[a # b] + 1", "d8 + 1" },
    { "[[/gmroll [[d2]]d6[cold] # why]] * 2", "(d2)d6 * 2" },
    { "2d6[[x] + 1", "2d6 + 1" },
    { "4d6-L", "4d6kh3" },
    { "5d6 − H2 - l + 1", "5d6dh2dl1 + 1" },
    { "l = 2; 4d6-l", "4d6 - 2" },
    { "5d4ph1pl2", "5d4dh1dl2" },
    { "2d6x-1", "(2d6!) - 1" },
    { "3d4x>2kh2", "3d4!>=3kh2" },
    { "2d4xo", "2d4!o" },
    { "2d4e1", "2d4!1" },
    { "dfe = 3; dfe", "3" },
    { "round(d6 // 4)", "d6 / 4" },
    { "best = 3; 5d6khbest", "5d6kh3" },
    { "k2 = 1; 5d6kl3k2", "5d6kl3kh2" },
    { "k2 = 3; 5d6khk2", "5d6kh1" },
    { "4d6dl[[1+1]]", "4d6kh2" },
    { "3d4kh(d2)", "if(d2 = 1, 3d4kh1, 3d4kh2)" },
    { "n = d2; {d4,d6,d8}kl(n)dh(n-1) + n", "if(d2 = 1, {d4,d6,d8}kl + 1, {d4,d6,d8}kl + 2)" },
    { "200d6", "200d{1..6}" },
    { "60d300", "repeat(60, d300)" },
    { "40d6 - 30d8 + 9d2", "(40d6 + 0) + -30d8 + repeat(9, d2)" },
    { "30d12kh11", "30d12min1kh11" },
    { "25d9kl7", "70 - 25d9kh7" },
    { "9d{1,1000000}", "9d{0,1} * 999999 + 9" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    check_same_odds (pairs[i][0], pairs[i][1]);
}

static void
test_errors (void)
{
  static const struct {
    const char *text;
    int position;
    const char *message;
    const char *fix;
  } cases[] = {
    { "", 0, "such as 3d6" },
    { "六", 0, "neither a roll" },
    { "２ｄ", 2, "sides must follow" },
    { "2d0", 2, "at least one side" },
    { "d6²", 2, "“²” makes no sense" },
    { "1.5", 1, "whole numbers" },
    { "2d\xff", 0, "UTF-8" },
    { "1<d6<3", 4, "do not chain" },
    { "d6r<7", 2, "never ends" },
    { "d6r7", 2, "matches no face" },
    { "6/(d6-1)", 1, "divide by zero" },
    { "x = d6; 6/(x-1)", 9, "divide by zero" },
    { "(d4-2)d6", 0, "negative" },
    { "1d99999999999999999999999", 2, "63 bits" },
    { "d4 * 4611686018427387904", 3, "63 bits" },
    { "100000d100000", 6, "too large" },
    { "2000d200dl3dh3", 4, "too large" },
    { "2d6 1d4", 4, "makes no sense", "2d6 + 1d4" },
    { "4d6 kh3", 4, "makes no sense", "4d6kh3" },
    { "2d6x10", 3, "makes no sense", "2d6*10" },
    { "max(d4, d6", 10, "“)” is missing", "max(d4, d6)" },
    { "2d6!=7", 3, "matches no face", "2d6<>7" },
    { "3d6!<=12", 3, "never ends", "(3d6!)<=12" },
    { "output [highest 3 of 4d6]", 0, "neither a roll", "4d6kh3" },
    { "4d6kh(d3-2)", 5, "negative" },
    { "5d10x10", 4, "two things", "5d10!10" },
    { "2d6x3", 3, "two things", "2d6*3" },
    { "d6x2=6", 2, "two things" },
    { "4d6kh3e6", 6, "explode before" },
    { "4d6xr1", 3, "explode before" },
    { "4d6-L*2", 4, "neither a roll" },
    { "d6-hd", 3, "neither a roll" },
    { "6#4d6", 1, "makes no sense" },
    { "4d6#6", 3, "makes no sense" },
  };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_test_message ("case %zu", i);
    g_assert_null (solve (cases[i].text, &error));
    g_assert_cmpint (pd_error_get_position (error), ==, cases[i].position);
    g_assert_cmpstr (pd_error_get_fix (error), ==, cases[i].fix);
    pd_assert_refused (error, cases[i].message);
  }
}

/* Each text is refused. Where no fix is given, any would have to guess at the meaning. */
static void
test_fixes (void)
{
  static const char *const cases[][2] = {
    { "2(d6+1)", "2*(d6+1)" },
    { "d6xd4", "d6*d4" },
    { "1d20(10) + 5" },
    { "7 (2d6)" },
    { "4d6kh (2)", "4d6kh(2)" },
    { "4d6kh 3", "4d6kh3" },
    { "4d6 d1", "4d6d1" },
    { "2 d6", "2d6" },
    { "2d 6", "2d6" },
    { "d% d6", "d% + d6" },
    { "2d6! d4", "2d6! + d4" },
    { "6 4d6" },
    { "1 000" },
    { "d6 ! = 3" },
    { "d6;3" },
    { "d6+1)*2" },
    { "d6+1)", "d6+1" },
    { "2d6[fire", "2d6[fire]" },
    { "2d6[fire + 3" },
    { "4d6kh3x6" },
    { "d6x6d4", "d6*6d4" },
    { "2d6x=7" },
    { "3d10!>10", "3d10!>=10" },
    { "2d6ro<1", "2d6ro<=1" },
    { "10d6>4f<2", "10d6cs>=4f<=2" },
    { "/r 1d20cs>19cf<2+5", "/r 1d20+5" },
    { "8d6sd + 1 &{tracker}", "8d6 + 1" },
    { "6d10cf<3", "6d10cs<3" },
    { "!r 1d20+5 adv", "!r 2d20kh1+5" },
    { "(d4, d6)kh1", "{d4, d6}kh1" },
    { "!roll 6d10 e10 t7 f1", "!roll 6d10!o>=10cs>=7f<=1" },
    { "/roll d20+5 Roll for Initiative", "/roll d20+5" },
    { "/roll d20+5 with advantage" },
    { "output [explode d6]>=5", "(d6!)>=5" },
    { "output d6!=3", "d6<>3" },
    { "output {1,2,3}" },
    { "output 2d(1d4)" },
    { "output 4d6d2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_test_message ("%s", cases[i][0]);
    g_assert_null (pd_roll_parse (cases[i][0], &error));
    g_assert_cmpstr (pd_error_get_fix (error), ==, cases[i][1]);
  }
}

static void
test_limits_of_the_text (void)
{
  g_autofree char *long_text = g_strnfill (PD_ROLL_MAX_LENGTH + 1, ' ');
  g_autofree char *deep = g_strnfill (PD_ROLL_MAX_NESTING + 1, '(');
  g_autoptr (GError) error = NULL;

  g_assert_null (pd_roll_parse (long_text, &error));
  pd_assert_refused (error, "1,000 characters");
  g_assert_null (pd_roll_parse (deep, &error));
  pd_assert_refused (error, "64 levels");
}

static void
test_descriptions (void)
{
  static const char *const cases[][2] = {
    { "d20", "Roll 1 die with faces 1 to 20." },
    { "2d6 - 1d4 + 3",
      "Add up 2 dice with faces 1 to 6. Subtract 1 die with faces 1 to 4. Add 3." },
    { "4d6kh3", "Roll 4 dice with faces 1 to 6. Keep the highest 3. Add them up." },
    { "6d10!cs>=8f1",
      "Roll 6 dice with faces 1 to 10. Whenever a die shows its highest face, roll an extra die. "
      "Count how many show 8 or more. Take off 1 for each that shows 1." },
    { "3d6kl(d2)", "Roll 3 dice with faces 1 to 6. Keep the lowest (d2). Add them up." },
    { "30d10>=8",
      "Add up 30 dice with faces 1 to 10. Score 1 if the total is at least 8, or else 0." },
    { "d{1..5,6:3}", "Roll 1 die with faces 1 to 5, 6 (on 3 sides)." },
    { "hit = 2d20kl; if(hit = 20, 4d6, if(hit >= 11, 2d6, 0))",
      "Roll 2d20kl once and call it “hit”. If hit is 20, take 4d6. "
      "Or else, if hit is at least 11, take 2d6. Otherwise take 0.\n"
      "2d20kl: Roll 2 dice with faces 1 to 20. Keep the lowest 1." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PdRoll) roll = pd_roll_parse (cases[i][0], NULL);

    pd_assert_string (pd_roll_describe (roll), cases[i][1]);
  }
}

static void
test_other_meanings (void)
{
  static const char *const cases[][2] = {
    { "30d10 >= 8", "30d10cs>= 8" },
    { "2d(1d4)", "repeat(2, 1d4)" },
    { "d(d4) + 3d(2d2)", "repeat(1, d4) + repeat(3, 2d2)" },
    { "2d6ro<2 + d8!>6", "2d6ro<=2 + d8!>=6" },
    { "1+5d10!>9>7+1", "1+5d10!>=9cs>=7+1" },
    { "{3d6,2d8}>7", "{3d6,2d8}cs>=7" },
    { "d20>10", "d20>=10" },
    { "1d20cs>19+5", "1d20+5" },
    { "4d6r1", "4d6ro1" },
    { "6d10cs>=6df=1", "6d10cs>=6f=1" },
    { "4d6r<=1", NULL },
    { "d6rr<3 + d6x>4", NULL },
    { "if(d20>10, d6!>4, 0)", NULL },
    { "2d[[d4]]", NULL },
    { "2d6>=7", NULL },
    { "d20>=11", NULL },
    { "(3d6)>=5", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PdRoll) roll = pd_roll_parse (cases[i][0], NULL);
    g_autoptr (PdRoll) other = pd_roll_find_other_meaning (roll);

    g_assert_cmpstr (other != NULL ? other->text : NULL, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/same-meaning", test_same_meaning);
  g_test_add_func ("/notation/errors", test_errors);
  g_test_add_func ("/notation/fixes", test_fixes);
  g_test_add_func ("/notation/limits-of-the-text", test_limits_of_the_text);
  g_test_add_func ("/notation/descriptions", test_descriptions);
  g_test_add_func ("/notation/other-meanings", test_other_meanings);
  return g_test_run ();
}
