/* The rules of the gallery's games. Each takes its knobs in the order in which its roll has them.
 */

#include "play.h"

#include <math.h>

static int
play_blades (Play *self, const int *knobs)
{
  Dice dice = throw_dice (self, knobs[0] > 0 ? knobs[0] : 2, 6);
  int best = dice.faces[knobs[0] > 0 ? 0 : 1];

  if (knobs[0] > 0 && dice.showing[6] > 1)
    return named (self, "Critical");
  return named (self, best == 6 ? "Success" : best > 3 ? "Partial" : "Failure");
}

static int
play_check (Play *self, const int *knobs)
{
  int first = d (self, 20), second = d (self, 20);
  int taken[] = { first, MAX (first, second), MIN (first, second) };

  return taken[self->which] + knobs[1] >= knobs[0];
}

static int
play_attack (Play *self, const int *knobs)
{
  int total = 0;

  for (int swing = 0; swing < knobs[2]; swing++) {
    int hit = d (self, 20);

    if (hit == 1 || (hit < 20 && hit + knobs[1] < knobs[0]))
      continue;

    int damage = throw_dice (self, hit == 20 ? 2 : 1, knobs[3]).sum + knobs[4];

    total += MAX (damage, 0);
  }

  return total;
}

static int
play_apocalypse (Play *self, const int *knobs)
{
  int total = throw_dice (self, 2, 6).sum + knobs[0];

  return named (self, total <= 6 ? "Miss" : total <= 9 ? "Weak hit" : "Strong hit");
}

static int
play_ironsworn (Play *self, const int *knobs)
{
  int action = d (self, 6) + knobs[0], first = d (self, 10), second = d (self, 10);
  int beaten = (action > first && first < 10) + (action > second && second < 10);

  if (first == second)
    return named (self, beaten == 2 ? "Strong hit with a match" : "Miss with a match");
  return named (self, beaten == 2 ? "Strong hit" : beaten == 1 ? "Weak hit" : "Miss");
}

static int
play_daggerheart (Play *self, const int *knobs)
{
  int hope = d (self, 12), fear = d (self, 12);

  if (hope == fear)
    return named (self, "Critical success");
  if (hope + fear + knobs[1] < knobs[0])
    return named (self, fear > hope ? "Failure with fear" : "Failure with hope");
  return named (self, fear > hope ? "Success with fear" : "Success with hope");
}

/* Six aces are past any target of these tests. */
static int
ace (Play *self, int sides)
{
  int total = d (self, sides);

  for (int n = 1; n < 6 && total == n * sides; n++)
    total += d (self, sides);
  return total;
}

static int
play_savage_worlds (Play *self, const int *knobs)
{
  int trait = ace (self, knobs[1]), wild = ace (self, 6);
  int margin = MAX (trait, wild) + knobs[0] - knobs[2];

  if (trait == 1 && wild == 1)
    return named (self, "Critical failure");
  return named (self, margin < 0 ? "Failure" : margin < 4 ? "Success" : "Raise");
}

static int
play_shadowrun (Play *self, const int *knobs)
{
  Dice dice = throw_dice (self, knobs[0], 6);
  int hits = dice.showing[5] + dice.showing[6];

  if (dice.showing[1] <= knobs[0] / 2)
    return named (self, hits >= knobs[1] ? "Success" : "Failure");
  if (hits == 0)
    return named (self, "Critical glitch");
  return named (self, hits >= knobs[1] ? "Success with a glitch" : "Failure with a glitch");
}

static int
play_vampire (Play *self, const int *knobs)
{
  gboolean messy = FALSE, bestial = FALSE;
  int successes = 0, tens = 0;

  for (int i = 0; i < knobs[0]; i++) {
    int face = d (self, 10);

    successes += face > 5;
    if (face == 10 && ++tens % 2 == 0)
      successes += 2;
    messy |= i < knobs[1] && face == 10;
    bestial |= i < knobs[1] && face == 1;
  }

  if (successes < knobs[2])
    return named (self, bestial ? "Bestial failure" : "Failure");
  return named (self, tens < 2 ? "Win" : messy ? "Messy critical" : "Critical win");
}

static int
play_year_zero (Play *self, const int *knobs)
{
  Dice base = throw_dice (self, knobs[0], 6), skill = throw_dice (self, knobs[1], 6);

  if (base.showing[6] + skill.showing[6] > 0)
    return named (self, "Success");

  int banes = base.showing[1];

  base = throw_dice (self, knobs[0] - banes, 6);
  skill = throw_dice (self, knobs[1], 6);
  banes += base.showing[1];
  if (base.showing[6] + skill.showing[6] > 0)
    return named (self, banes > 0 ? "Pushed success with harm" : "Pushed success");
  return named (self, banes > 0 ? "Failure with harm" : "Failure");
}

static int
play_one_roll (Play *self, const int *knobs)
{
  static const char *const names[] = { "No match", "Width 2", "Width 3", "Width 4 or more" };
  int width = throw_dice (self, knobs[0], 10).widest;

  return named (self, names[CLAMP (width, 1, 4) - 1]);
}

static int
play_cthulhu (Play *self, const int *knobs)
{
  int units = d (self, 10) - 1, skill = knobs[1], roll = 0;

  for (int i = 0; i <= ABS (knobs[0]); i++) {
    int read = 10 * (d (self, 10) - 1) + units;

    read = read == 0 ? 100 : read;
    roll = i == 0 ? read : knobs[0] > 0 ? MIN (roll, read) : MAX (roll, read);
  }

  if (roll == 1 || roll == 100 || (roll >= 96 && skill < 50))
    return named (self, roll == 1 ? "Critical" : "Fumble");
  if (2 * roll <= skill)
    return named (self, 5 * roll <= skill ? "Extreme success" : "Hard success");
  return named (self, roll <= skill ? "Success" : "Failure");
}

static int
play_fate (Play *self, const int *knobs)
{
  int effort = throw_dice (self, 4, 3).sum - 8 + knobs[0];

  if (effort <= knobs[1])
    return named (self, effort < knobs[1] ? "Failure" : "Tie");
  return named (self, effort - knobs[1] > 2 ? "Success with style" : "Success");
}

/* The faces have successes, advantages, failures and threats. Triumph and despair are capitals. */
static int
play_narrative (Play *self, const int *knobs)
{
  static const char *const dice[][12] = {
    { "", "s", "s", "ss", "a", "a", "sa", "aa" },
    { "", "s", "s", "ss", "ss", "a", "sa", "sa", "sa", "aa", "aa", "S" },
    { "", "", "s", "sa", "aa", "a" },
    { "", "f", "ff", "t", "t", "t", "tt", "ft" },
    { "", "f", "f", "ff", "ff", "t", "t", "ft", "ft", "tt", "tt", "F" },
    { "", "", "f", "f", "t", "t" },
  };
  static const char *const names[2][3] = {
    { "Failure with threat", "Failure", "Failure with advantage" },
    { "Success with threat", "Success", "Success with advantage" },
  };
  static const int sides[] = { 8, 12, 6, 8, 12, 6 };
  int successes = 0, advantages = 0;

  for (gsize kind = 0; kind < G_N_ELEMENTS (dice); kind++) {
    for (int i = 0; i < knobs[kind]; i++) {
      for (const char *c = dice[kind][d (self, sides[kind]) - 1]; *c != '\0'; c++) {
        successes += (g_ascii_tolower (*c) == 's') - (g_ascii_tolower (*c) == 'f');
        advantages += (*c == 'a') - (*c == 't');
      }
    }
  }

  return named (self, names[successes > 0][CLAMP (advantages, -1, 1) + 1]);
}

static int
play_pathfinder (Play *self, const int *knobs)
{
  static const char *const names[] = { "Critical failure", "Failure", "Success",
                                       "Critical success" };
  int roll = d (self, 20), total = roll + knobs[1];
  int degree = total >= knobs[0]        ? (total >= knobs[0] + 10 ? 3 : 2)
               : total <= knobs[0] - 10 ? 0
                                        : 1;

  return named (self, names[roll == 20  ? MIN (degree + 1, 3)
                            : roll == 1 ? MAX (degree - 1, 0)
                                        : degree]);
}

static int
play_gurps (Play *self, const int *knobs)
{
  int roll = throw_dice (self, 3, 6).sum, skill = knobs[0];

  if (roll < 5 || (roll == 5 && skill >= 15) || (roll == 6 && skill >= 16))
    return named (self, "Critical success");
  if (roll == 18 || (roll == 17 && skill <= 15) || roll - skill >= 10)
    return named (self, "Critical failure");
  return named (self, roll == 17 || roll > skill ? "Failure" : "Success");
}

static int
play_wargame (Play *self, const int *knobs)
{
  double each = (7 - knobs[2]) * (7 - knobs[3]) * (knobs[0] - 1) / 216.0;
  int wounds = 0;

  for (int i = 0; i < knobs[1]; i++)
    wounds += happens (self, each);
  return wounds;
}

static int
play_risk (Play *self, const int *knobs)
{
  Dice attack = throw_dice (self, knobs[0], 6), defence = throw_dice (self, knobs[1], 6);
  int losses[2] = { 0, 0 };

  for (int i = 0; i < knobs[0] && i < knobs[1]; i++)
    losses[attack.faces[i] > defence.faces[i]]++;
  if (losses[0] > 0 && losses[1] > 0)
    return named (self, "Both lose");
  return named (self, losses[0] > 0 ? "Only the attacker loses" : "Only the defender loses");
}

static int
play_yahtzee (Play *self, const int *knobs)
{
  Dice dice = throw_dice (self, knobs[0], 6);
  int shown = 0, n_pairs = 0;

  for (int face = 1; face <= 6; face++) {
    shown |= (dice.showing[face] > 0) << (face - 1);
    n_pairs += dice.showing[face] > 1;
  }

  int fours = shown & shown >> 1 & shown >> 2 & shown >> 3;

  if (dice.widest > 3)
    return named (self, dice.widest > 4 ? "Five of a kind" : "Four of a kind");
  if (fours != 0)
    return named (self, (fours & fours >> 1) != 0 ? "Large straight" : "Small straight");
  return named (self, dice.widest < 3 ? "Nothing" : n_pairs > 1 ? "Full house" : "Three of a kind");
}

/* The numbers of hands are the usual table of poker probabilities, and those for three cards. */
static int
play_poker (Play *self, const int *knobs)
{
  static const struct {
    const char *name;
    double of_five;
    double of_three;
  } hands[] = {
    { "Straight flush", 40 },
    { "Four of a kind", 624 },
    { "Full house", 3744 },
    { "Flush", 5108 },
    { "Straight", 10200 },
    { "Three of a kind", 54912, 13 * 4 },
    { "Two pair", 123552 },
    { "One pair", 1098240, 13 * 6 * 48 },
    { "High card", 1302540, 286 * 64 },
  };
  int hand = choose (self, G_N_ELEMENTS (hands));

  self->chance = knobs[0] == 3 ? hands[hand].of_three / 22100 : hands[hand].of_five / 2598960;
  return named (self, hands[hand].name);
}

static int
play_lands (Play *self, const int *knobs)
{
  int drawn = 0;

  for (int i = 0; i < knobs[1]; i++)
    drawn += happens (self, (knobs[0] - drawn) / (double) (knobs[2] - i));
  return named (self, drawn < 2 ? "0 or 1" : drawn < 5 ? "2 to 4 lands" : "5 or more");
}

static int
play_sum (Play *self, const int *knobs)
{
  return throw_dice (self, knobs[0], knobs[1]).sum;
}

/* These two are built on the odds of a smaller game. */

static void
count_rounds (const int *knobs, double chances[MAX_TOTAL])
{
  double damage[MAX_TOTAL] = { 0 }, standing[MAX_TOTAL] = { 0 }, left = 1;

  play_out ((Play){ 0 }, play_attack,
            (const int[]){ knobs[0], knobs[2], knobs[3], knobs[4], knobs[5] }, damage);
  standing[knobs[1]] = 1;

  for (int round = 1; round < 100; round++) {
    for (int points = 1; points <= knobs[1]; points++) {
      double before = standing[points];

      standing[points] = 0;
      for (int dealt = 0; dealt < MAX_TOTAL; dealt++)
        *(dealt >= points ? &chances[round] : &standing[points - dealt]) += before * damage[dealt];
    }
    left -= chances[round];
  }

  chances[100] = left;
}

static int
play_one_score (Play *self, const int *knobs)
{
  Dice dice = throw_dice (self, knobs[1], 6);

  return dice.faces[0] + dice.faces[1] + dice.faces[2];
}

/* The score of rank k is at least s if k or more of the six are. */
static void
count_scores (const int *knobs, double chances[MAX_TOTAL])
{
  static const int subsets[] = { 1, 6, 15, 20, 15, 6, 1 };
  double one[MAX_TOTAL] = { 0 }, p = 0, above = 0;

  play_out ((Play){ 0 }, play_one_score, knobs, one);
  for (int score = 18; score >= 3; score--) {
    double at_least = 0;

    p += one[score];
    for (int n = knobs[0]; n <= 6; n++)
      at_least += subsets[n] * pow (p, n) * pow (1 - p, 6 - n);
    chances[score] = at_least - above;
    above = at_least;
  }
}

const Case cases[] = {
  { "blades", play_blades, { { 0 }, { 2 }, { 5 } } },
  { "d20-check", play_check, { { 15, 5 }, { 10, -2 }, { 25, 5 } } },
  { "d20-attack", play_attack, { { 15, 5, 2, 8, 3 }, { 30, 0, 1, 4, -3 }, { 2, 9, 2, 6, 0 } } },
  { "d20-rounds",
    NULL,
    { { 15, 30, 5, 2, 8, 3 }, { 25, 40, 0, 1, 6, 0 }, { 10, 9, 9, 1, 4, 1 } },
    count_rounds },
  { "apocalypse", play_apocalypse, { { -2 }, { 1 }, { 4 } } },
  { "ironsworn", play_ironsworn, { { 0 }, { 2 }, { 7 } } },
  { "daggerheart", play_daggerheart, { { 13, 1 }, { 20, -1 }, { 10, 4 } } },
  { "savage-worlds", play_savage_worlds, { { 0, 8, 4 }, { -4, 4, 6 }, { 7, 12, 4 } } },
  { "shadowrun", play_shadowrun, { { 6, 2 }, { 5, 1 }, { 3, 0 } } },
  { "vampire", play_vampire, { { 5, 2, 3 }, { 4, 1, 5 }, { 2, 4, 1 } } },
  { "year-zero", play_year_zero, { { 2, 1 }, { 1, 2 }, { 3, 0 } } },
  { "one-roll", play_one_roll, { { 2 }, { 4 }, { 5 } } },
  { "cthulhu", play_cthulhu, { { 0, 50 }, { 2, 43 }, { -1, 120 } } },
  { "fate", play_fate, { { 2, 2 }, { 0, 3 }, { 5, 1 } } },
  { "narrative",
    play_narrative,
    { { 2, 1, 0, 2, 0, 0 }, { 0, 1, 1, 0, 1, 1 }, { 1, 0, 2, 1, 1 } } },
  { "pathfinder", play_pathfinder, { { 18, 7 }, { 35, 4 }, { 10, 19 } } },
  { "gurps", play_gurps, { { 5 }, { 15 }, { 18 } } },
  { "wargame", play_wargame, { { 4, 10, 3, 4 }, { 7, 5, 2, 6 }, { 2, 8, 5, 2 } } },
  { "risk", play_risk, { { 3, 2 }, { 1, 2 }, { 2, 1 } } },
  { "yahtzee", play_yahtzee, { { 4 }, { 5 }, { 6 } } },
  { "poker", play_poker, { { 3 }, { 5 }, { 7 } } },
  { "lands", play_lands, { { 24, 7, 60 }, { 17, 6, 40 }, { 0, 10, 99 } } },
  { "ability-scores", NULL, { { 1, 4 }, { 4, 3 }, { 6, 5 } }, count_scores },
  { "sum", play_sum, { { 3, 6 }, { 1, 12 }, { 5, 4 } } },
  { NULL },
};
