/* The rules are those of the games named, which belong to their publishers.
 * tests/model/gallery/rules.c plays each of them out in plain C. */

#include "pd-gallery.h"

#include "pd-gallery-programs.h"

#include <glib/gi18n.h>

const PdGalleryEntry pd_gallery[] = {
  {
      "blades",
      N_ ("Blades in the Dark"),
      N_ ("An action roll takes the highest die: 6 succeeds, 4 or 5 succeeds at a cost, and two"
          " sixes are a critical. With no dice, roll two and take the lower."),
      /* Translators: words to search for, between spaces. */
      N_ ("forged action d6 pool highest"),
      { { N_ ("Action roll"),
          /* Translators: a roll. Translate only the names that it defines, with letters and "_",
             and the outcomes in quotes. */
          N_ ("dice = 2; throw = if(dice = 0, 2d6kl1, (dice)d6); "
              "if(count(throw, 6) >= 2, \"Critical\", highest(throw) = 6, \"Success\", "
              "highest(throw) >= 4, \"Partial\", \"Failure\")") } },
      1,
      6,
  },
  {
      "d20-check",
      N_ ("A d20 Check"),
      N_ ("A d20 plus a bonus must reach the target. Advantage takes the higher of two dice, "
          "and disadvantage the lower."),
      N_ ("dungeons dragons dnd D&D 5e saving throw skill DC"),
      { { N_ ("Straight roll"), N_ ("target = 15; bonus = 5; d20 + bonus >= target") },
        { N_ ("Advantage"), N_ ("target = 15; bonus = 5; 2d20kh1 + bonus >= target") },
        { N_ ("Disadvantage"), N_ ("target = 15; bonus = 5; 2d20kl1 + bonus >= target") } },
      10,
      20,
  },
  {
      "d20-attack",
      N_ ("d20 Attacks: Damage in a Round"),
      N_ ("Each swing hits if a d20 plus the attack bonus reaches the armour. A 1 always "
          "misses. A 20 always hits, and rolls the weapon’s die twice."),
      N_ ("dungeons dragons dnd D&D 5e AC armor DPR critical multiattack combat"),
      { { N_ ("Damage"),
          N_ ("armour = 15; attack_bonus = 5; swings = 2; weapon_die = 8; "
              "damage_bonus = 3; repeat(swings, hit = d20; if(hit = 20, "
              "max(2d(weapon_die) + damage_bonus, 0), "
              "hit > 1 and hit + attack_bonus >= armour, max(d(weapon_die) + damage_bonus, "
              "0), 0))") } },
      10,
      20,
  },
  {
      "d20-rounds",
      N_ ("d20 Attacks: Rounds to Win"),
      N_ ("How many rounds of attacks it takes to wear down a foe’s hit points. A 1 always "
          "misses. A 20 always hits, and rolls the weapon’s die twice."),
      N_ ("dungeons dragons dnd D&D 5e AC armor HP time kill combat"),
      { { N_ ("Rounds to win"),
          N_ ("armour = 15; hit_points = 30; attack_bonus = 5; swings = 2; weapon_die = 8; "
              "damage_bonus = 3; rounds(repeat(swings, hit = d20; if(hit = 20, "
              "max(2d(weapon_die) + damage_bonus, 0), "
              "hit > 1 and hit + attack_bonus >= armour, max(d(weapon_die) + damage_bonus, "
              "0), 0)), hit_points)") } },
      10,
      20,
  },
  {
      "apocalypse",
      N_ ("Powered by the Apocalypse"),
      N_ ("A move rolls 2d6 plus a modifier. 10 or more is a strong hit, 7 to 9 a weak hit, and"
          " 6 or less a miss."),
      N_ ("PbtA dungeon world monster week masks move"),
      { { N_ ("Player move"),
          N_ ("modifier = 1; total = 2d6 + modifier; if(total >= 10, \"Strong hit\", "
              "total >= 7, \"Weak hit\", \"Miss\")") } },
      -2,
      4,
  },
  {
      "ironsworn",
      N_ ("Ironsworn"),
      N_ ("A d6 plus a bonus, at most 10, tries to beat two d10s. Beating both is a strong hit,"
          " and beating one a weak hit. If the d10s match, the result is more extreme."),
      N_ ("starforged solo challenge action"),
      { { N_ ("Action roll"),
          N_ ("bonus = 2; action = min(d6 + bonus, 10); challenge = 2d10; "
              "match = matching(challenge) = 2; "
              "if(action > highest(challenge) and match, \"Strong hit with a match\", "
              "action > highest(challenge), \"Strong hit\", "
              "action > lowest(challenge), \"Weak hit\", not match, \"Miss\", "
              "\"Miss with a match\")") } },
      0,
      5,
  },
  {
      "daggerheart",
      N_ ("Daggerheart"),
      N_ ("Two d12s, Hope and Fear, plus a modifier must reach the difficulty. The higher die "
          "sets the tone, and a pair is always a critical success."),
      N_ ("duality 2d12"),
      { { N_ ("Action roll"),
          N_ ("difficulty = 13; modifier = 1; hope = d12; fear = d12; "
              "passed = hope + fear + modifier >= difficulty; "
              "if(hope = fear, \"Critical success\", "
              "passed and hope > fear, \"Success with hope\", "
              "passed, \"Success with fear\", hope > fear, \"Failure with hope\", "
              "\"Failure with fear\")") } },
      10,
      20,
  },
  {
      "savage-worlds",
      N_ ("Savage Worlds"),
      N_ ("Take the better of a trait die and a wild d6, which both ace on their highest face. "
          "Reaching the target succeeds, and 4 more is a raise. Two 1s are a critical failure."),
      N_ ("SWADE deadlands exploding wild card"),
      { { N_ ("Trait roll"),
          N_ ("modifier = 0; trait_die = 8; target = 4; best = max(d(trait_die)!!, d6!!); "
              "if(best > 1 and best + modifier >= target + 4, \"Raise\", "
              "best > 1 and best + modifier >= target, \"Success\", best > 1, \"Failure\", "
              "\"Critical failure\")") } },
      -4,
      4,
  },
  {
      "shadowrun",
      N_ ("Shadowrun"),
      N_ ("Each 5 or 6 is a hit, and the hits must reach the threshold. It is a glitch if more "
          "than half of the dice show 1, and a critical glitch if there is also no hit."),
      N_ ("cyberpunk d6 pool SR5 SR6"),
      { { N_ ("Skill check"),
          N_ ("dice = 6; threshold = 2; throw = (dice)d6; hits = count(throw, >= 5); "
              "glitch = 2 * count(throw, 1) > dice; "
              "if(hits >= threshold and not glitch, \"Success\", "
              "hits >= threshold and hits > 0, \"Success with a glitch\", "
              "not glitch, \"Failure\", hits > 0, \"Failure with a glitch\", "
              "\"Critical glitch\")") } },
      2,
      12,
  },
  {
      "vampire",
      N_ ("Vampire: The Masquerade"),
      N_ ("In the fifth edition, each d10 that shows 6 or more is a success, and each pair of "
          "10s adds two more. Some of the dice are Hunger: their 10 makes a critical messy, and"
          " their 1 makes a failure bestial."),
      N_ ("V5 VtM world darkness storyteller d10 pool"),
      { { N_ ("Skill check"),
          N_ ("dice = 6; hunger = 2; difficulty = 3; hungry = (min(hunger, dice))d10; "
              "throw = pool(hungry, (dice - min(hunger, dice))d10); "
              "pairs = count(throw, 10) / 2; "
              "won = count(throw, >= 6) + 2 * pairs >= difficulty; "
              "if(won and pairs > 0 and count(hungry, 10) = 0, \"Critical win\", "
              "won and pairs > 0, \"Messy critical\", won, \"Win\", "
              "count(hungry, 1) = 0, \"Failure\", \"Bestial failure\")") } },
      2,
      10,
  },
  {
      "year-zero",
      N_ ("Year Zero"),
      N_ ("Any 6 succeeds. Without one, this pushes the roll: every die is thrown again except "
          "base dice that show 1, and then each 1 on a base die does harm."),
      N_ ("mutant forbidden lands free league push bane d6 pool"),
      { { N_ ("Skill roll"), N_ ("base_dice = 3; skill_dice = 2; base = (base_dice)d6; "
                                 "if(count(base, 6) + count((skill_dice)d6, 6) > 0, \"Success\", "
                                 "pushed = (base_dice - count(base, 1))d6; "
                                 "saved = count(pushed, 6) + count((skill_dice)d6, 6) > 0; "
                                 "harmed = count(base, 1) + count(pushed, 1) > 0; "
                                 "if(saved and not harmed, \"Pushed success\", "
                                 "saved, \"Pushed success with harm\", not harmed, \"Failure\", "
                                 "\"Failure with harm\"))") } },
      1,
      6,
  },
  {
      "one-roll",
      N_ ("The One-Roll Engine"),
      N_ ("Roll d10s and look for dice that match. Any set succeeds, and a wider set acts "
          "sooner."),
      N_ ("ORE godlike reign wild talents width sets pool"),
      { { N_ ("Widest set"),
          N_ ("dice = 6; width = matching((dice)d10); if(width >= 4, \"Width 4 or more\", "
              "width = 3, \"Width 3\", width = 2, \"Width 2\", \"No match\")") } },
      2,
      10,
  },
  {
      "cthulhu",
      N_ ("Call of Cthulhu"),
      N_ ("Roll d100 at or under the skill. Half of it is a hard success, and a fifth an "
          "extreme one. A bonus die is an extra tens die, of which the best counts. A negative "
          "number gives penalty dice."),
      N_ ("CoC 7e percentile BRP horror under"),
      { { N_ ("Skill roll"),
          N_ ("bonus_dice = 0; skill = 50; units = d{0..9}; "
              "tens = (1 + abs(bonus_dice))d10; roll = 10 * (if(bonus_dice >= 0, "
              "lowest(tens), highest(tens)) - (units > 0)) + units; "
              "if(roll = 1, \"Critical\", roll <= skill / 5, \"Extreme success\", "
              "roll <= skill / 2, \"Hard success\", roll <= min(skill, 99), \"Success\", "
              "roll < if(skill < 50, 96, 100), \"Failure\", \"Fumble\")") } },
      -2,
      2,
  },
  {
      "fate",
      N_ ("Fate"),
      N_ ("Four dice marked −1, 0 and +1 are added to a skill. Matching the opposition ties, "
          "and beating it by 3 succeeds with style."),
      N_ ("fudge core accelerated 4dF shifts ladder"),
      { { N_ ("Action roll"),
          N_ ("skill = 2; opposition = 2; shifts = 4dF + skill - opposition; "
              "if(shifts >= 3, \"Success with style\", shifts > 0, \"Success\", "
              "shifts = 0, \"Tie\", \"Failure\")") } },
      0,
      5,
  },
  {
      "narrative",
      N_ ("Narrative Symbol Dice"),
      N_ ("Good dice carry successes and advantages, and bad dice the failures and threats that"
          " cancel them. One success left over is enough. A triumph counts here as a success, "
          "and a despair as a failure."),
      N_ ("genesys star wars edge empire FFG"),
      { { N_ ("Skill check"),
          N_ ("ability = 2; proficiency = 1; boost = 0; difficulty = 2; challenge = 0; "
              "setback = 0; good = pool((ability)d{\"\", \"success\":2, "
              "\"success success\", \"advantage\":2, \"success advantage\", "
              "\"advantage advantage\"}, (proficiency)d{\"\", \"success\":3, "
              "\"success success\":2, \"advantage\", \"success advantage\":3, "
              "\"advantage advantage\":2}, (boost)d{\"\":2, \"success\", "
              "\"success advantage\", \"advantage\", \"advantage advantage\"}); "
              "bad = pool((difficulty)d{\"\", \"failure\", \"failure failure\", "
              "\"threat\":3, \"threat threat\", \"failure threat\"}, (challenge)d{\"\", "
              "\"failure\":3, \"failure failure\":2, \"threat\":2, \"failure threat\":2, "
              "\"threat threat\":2}, (setback)d{\"\":2, \"failure\":2, \"threat\":2}); "
              "won = count(good, \"success\") > count(bad, \"failure\"); "
              "edge = count(good, \"advantage\") - count(bad, \"threat\"); "
              "if(won and edge > 0, \"Success with advantage\", "
              "won and edge = 0, \"Success\", won, \"Success with threat\", "
              "edge > 0, \"Failure with advantage\", edge = 0, \"Failure\", "
              "\"Failure with threat\")") } },
      0,
      5,
  },
  {
      "pathfinder",
      N_ ("Four Degrees of Success"),
      N_ ("As in Pathfinder’s second edition, a d20 check that passes or misses by 10 is "
          "critical. A 20 on the die makes the result one degree better, and a 1 one degree "
          "worse."),
      N_ ("PF2e DC starfinder"),
      { { N_ ("Skill check"),
          N_ ("difficulty = 18; bonus = 7; roll = d20; margin = roll + bonus - difficulty; "
              "grade = (margin >= 10) + (margin >= 0) + (margin > -10) + (roll = 20) - (roll = 1); "
              "if(grade >= 3, \"Critical success\", grade = 2, \"Success\", "
              "grade = 1, \"Failure\", \"Critical failure\")") } },
      13,
      23,
  },
  {
      "gurps",
      N_ ("3d6 Under a Skill"),
      N_ ("As in GURPS, 3d6 must not pass the skill. A 3 or 4 is critical, and so is a 5 or 6 "
          "that is 10 under it. A 17 or 18 always fails."),
      N_ ("roll bell curve"),
      { { N_ ("Skill roll"),
          N_ ("skill = 12; roll = 3d6; "
              "if(roll <= 4 or roll <= min(skill - 10, 6), \"Critical success\", "
              "roll <= min(skill, 16), \"Success\", "
              "roll < min(skill + 10, if(skill > 15, 18, 17)), \"Failure\", "
              "\"Critical failure\")") } },
      8,
      16,
  },
  {
      "wargame",
      N_ ("A Wargame’s Hit, Wound and Save"),
      N_ ("Each attack rolls a d6 to hit, each hit a d6 to wound, and the defender a d6 to save"
          " each wound. The knobs give the lowest face that works. A save on 7 is no save."),
      N_ ("warhammer 40k age sigmar miniatures mathhammer"),
      { { N_ ("Unsaved wounds"),
          N_ ("save_on = 4; attacks = 10; hit_on = 3; wound_on = 4; "
              "hits = count((attacks)d6, >= hit_on); "
              "wounds = count((hits)d6, >= wound_on); count((wounds)d6, < save_on)") } },
      2,
      7,
  },
  {
      "risk",
      N_ ("A Round of Risk"),
      N_ ("The attacker rolls up to three dice and the defender up to two. They are paired from"
          " the highest, and each pair costs its loser an army. The defender wins ties."),
      N_ ("battle board game"),
      { { N_ ("Battle"), N_ ("attack_dice = 3; defence_dice = 2; "
                             "won = beats((attack_dice)d6, (defence_dice)d6); "
                             "if(won > 0 and won = min(attack_dice, defence_dice), "
                             "\"Only the defender loses\", won > 0, \"Both lose\", "
                             "\"Only the attacker loses\")") } },
      1,
      3,
  },
  {
      "yahtzee",
      N_ ("Yahtzee’s First Throw"),
      N_ ("The best pattern that the dice show before any is thrown again. A small straight has"
          " four faces in a row, and a large one five."),
      N_ ("yacht yatzy kniffel generala full house"),
      { { N_ ("First throw"),
          N_ ("dice = 5; throw = (dice)d6; if(matching(throw) >= 5, \"Five of a kind\", "
              "straight(throw) >= 5, \"Large straight\", "
              "matching(throw) = 4, \"Four of a kind\", "
              "matching(throw) = 3 and sets(throw, 2) >= 2, \"Full house\", "
              "straight(throw) = 4, \"Small straight\", "
              "matching(throw) = 3, \"Three of a kind\", \"Nothing\")") } },
      4,
      8,
  },
  {
      "poker",
      N_ ("Poker Hands"),
      N_ ("The first cards of a hand, up to all five, from a deck of 52. An ace is high or low "
          "in a straight. Five cards of different ranks each have a suit at random, like a d4."),
      N_ ("cards draw flush straight pair"),
      { { N_ ("Poker hand"),
          N_ ("cards = 5; hand = draw(min(cards, 5), {2..14:4}); "
              "all_differ = sets(hand, 1) = 5; flush = all_differ and matching(5d4) = 5; "
              "run = straight(hand) = 5 or all_differ and count(hand, "
              "14) = 1 and count(hand, <= 5) = 4; if(run and flush, \"Straight flush\", "
              "matching(hand) = 4, \"Four of a kind\", "
              "matching(hand) = 3 and sets(hand, 2) = 2, \"Full house\", flush, \"Flush\", "
              "run, \"Straight\", matching(hand) = 3, \"Three of a kind\", "
              "sets(hand, 2) = 2, \"Two pair\", sets(hand, 2) = 1, \"One pair\", "
              "\"High card\")") } },
      2,
      5,
  },
  {
      "lands",
      N_ ("Lands in an Opening Hand"),
      N_ ("An opening hand from a deck in which some cards are lands. Most players keep "
          "a hand of seven that has two to four."),
      N_ ("magic gathering MTG mulligan mana hypergeometric deck building"),
      { { N_ ("Opening hand"),
          N_ ("lands = 24; cards = 7; deck_size = 60; "
              "drawn = count(draw(cards, {\"land\":(lands), \"\":(deck_size - lands)}), \"land\"); "
              "if(drawn >= 2 and drawn <= 4, \"2 to 4 lands\", drawn > 4, \"5 or more\", "
              "\"0 or 1\")") } },
      18,
      28,
  },
  {
      "ability-scores",
      N_ ("Six Ability Scores"),
      N_ ("Each score is the best three of some d6s. Rank 1 is the highest of a character’s six"
          " scores, and rank 6 the lowest."),
      N_ ("dungeons dragons dnd D&D 4d6 drop lowest stats array creation"),
      { { N_ ("Ability score"),
          N_ ("rank = 1; dice = 4; nth({(dice)d6kh3, (dice)d6kh3, (dice)d6kh3, "
              "(dice)d6kh3, (dice)d6kh3, (dice)d6kh3}, rank)") } },
      1,
      6,
  },
  {
      "sum",
      N_ ("A Handful of Dice"),
      N_ ("The total of some dice. Each further die adds the same to the mean, and less and "
          "less to the spread."),
      N_ ("sum plain damage fireball NdS"),
      { { N_ ("Total"), N_ ("dice = 3; sides = 6; (dice)d(sides)") } },
      1,
      10,
  },
  {
      "risk-battle",
      N_ ("A Whole Battle of Risk"),
      N_ ("A program. Two armies fight until one is gone. A total above 0 is a win for the attacker."),
      N_ ("anydice program board game armies conquest"),
      .program = pd_risk_battle_program,
  },
  {
      "yahtzee-rerolls",
      N_ ("Yahtzee With Rerolls"),
      N_ ("A program. Keep your largest set of five dice, and roll the others again."),
      N_ ("anydice program five of a kind yacht"),
      .program = pd_yahtzee_rerolls_program,
  },
  {
      "pig-turn",
      N_ ("A Turn of Pig"),
      N_ ("A program. Roll and add until you choose to hold, unless a 1 loses it all."),
      N_ ("anydice program push your luck jeopardy"),
      .program = pd_pig_turn_program,
  },
  {
      "craps-pass",
      N_ ("The Pass Line in Craps"),
      N_ ("A program. Win at once on 7 or 11, or roll your point again before a 7."),
      N_ ("anydice program casino bet"),
      .program = pd_craps_pass_program,
  },
  { 0 },
};
