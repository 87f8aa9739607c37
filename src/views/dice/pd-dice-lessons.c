#include "pd-dice-subject.h"

#include <glib/gi18n.h>

const PdLesson pd_dice_lessons[] = {
  { N_ ("The Problem"),
    N_ ("Each player rolls, and the highest total wins. How often does each win, and how often do they tie?") },
  { N_ ("Counting"),
    N_ ("Paydirt counts the ways to roll each total, so every chance is an exact fraction. Peter rolls 25 in 23,607 ways, and each of them beats every roll of Colin’s below 25. Adding such products over all of Peter’s totals counts his wins. Working shows that sum, and draws it as an area.") },
  { N_ ("Three Methods"),
    N_ ("Enumeration lists every roll: 262,144 of them for nine four-sided dice. The formula first counts as if dice had no highest face, then takes away the rolls in which one die is too high, puts back those in which two are, and so on. The recurrence gets each count from three earlier ones, which makes a thousand dice instant.") },
  { N_ ("Any Roll"),
    N_ ("Write a die as a polynomial, with a term xᵗ for each face t. Adding rolls then multiplies their polynomials. A roll that steers another, such as the d20 of an attack, is split into a case for each of its totals. The Add menu writes such rolls for you.") },
  { N_ ("Averages Do Not Decide"),
    N_ ("The roll with the higher mean need not win more often, and A can beat B, and B beat C, while C beats A. The example Efron’s Dice shows such a cycle.") },
  { NULL },
};
