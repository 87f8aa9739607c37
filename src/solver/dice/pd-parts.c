#include "pd-parts.h"

#include "pd-decimal.h"
#include "pd-roll.h"

#define NUMBER "[0-9]{1,10}"

/* Looks ahead for one modifier's number among all the modifiers. */
#define MODIFIER(name, start) "(?=(?:[a-z0-9!<>=]*?" start "(?<" name ">" NUMBER "))?)"
#define MODIFIERS \
  MODIFIER ("reroll", "r[or]?<=") MODIFIER ("kept", "k[hl]?") MODIFIER ("success", "cs>=")

/* A modifier does not end in a relation, or the "-1" of "cs>=-1" would pass for a penalty. */
#define DICE_PATTERN                                              \
  "^ *(?<dice>(?:" NUMBER ")?)[dw](?<sides>" NUMBER ")" MODIFIERS \
  "(?:[a-z!][a-z0-9!<>=]*(?<![<>=]))?"                            \
  "(?: *\\+ *(?<bonus>" NUMBER ")| *- *(?<penalty>" NUMBER "))? *$"

/* As pd_parts_write_attack() has it. A critical hit in other words leaves the damage to its author.
 */
#define ATTACK_PATTERN                                                              \
  "^armour[0-9]* = (?<armour>" NUMBER "); hit[0-9]* = [^;]+; if\\(hit[0-9]* = 20, " \
  "(?:repeat\\(2, (?<critical>.+)\\)|.+), "                                         \
  "if\\(hit[0-9]* \\+ (?<to_hit>" NUMBER ") >= armour[0-9]*, (?<damage>.+), 0\\)\\)$"

static const char *const groups[PD_N_PARTS] = {
  [PD_PART_DICE] = "dice",       [PD_PART_SIDES] = "sides",     [PD_PART_REROLL] = "reroll",
  [PD_PART_KEPT] = "kept",       [PD_PART_SUCCESS] = "success", [PD_PART_BONUS] = "bonus",
  [PD_PART_PENALTY] = "penalty", [PD_PART_TO_HIT] = "to_hit",   [PD_PART_ARMOUR] = "armour",
};

/* Returns: (transfer full) (nullable): the match, which borrows @text */
static GMatchInfo *
match (const char *pattern, const char *text)
{
  if (strnlen (text, PD_ROLL_MAX_LENGTH + 1) > PD_ROLL_MAX_LENGTH)
    return NULL;

  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) found = NULL;

  return g_regex_match (regex, text, 0, &found) ? g_steal_pointer (&found) : NULL;
}

static gboolean
has_group (const GMatchInfo *found, const char *group)
{
  int start;

  return found != NULL && g_match_info_fetch_named_pos (found, group, &start, NULL) && start >= 0;
}

/* @text is what was matched, changed if at all only after @group. */
static void
replace_group (GString *text, const GMatchInfo *found, const char *group, const char *insert)
{
  int start, end;

  g_match_info_fetch_named_pos (found, group, &start, &end);
  g_string_erase (text, start, end - start);
  g_string_insert (text, start, insert);
}

/* Returns: (transfer full) (nullable): the damage, if a critical hit rolls that twice */
static char *
dup_damage (const GMatchInfo *attack)
{
  if (!has_group (attack, "critical"))
    return NULL;

  g_autofree char *critical = g_match_info_fetch_named (attack, "critical");
  g_autofree char *damage = g_match_info_fetch_named (attack, "damage");

  return g_str_equal (critical, damage) ? g_steal_pointer (&damage) : NULL;
}

static char *
replace_damage (const GMatchInfo *attack, const char *damage)
{
  GString *text = g_string_new (g_match_info_get_string (attack));

  replace_group (text, attack, "damage", damage);
  replace_group (text, attack, "critical", damage);
  return g_string_free (text, FALSE);
}

/* Returns: (transfer full): the text that holds the dice, if any does. Plain dice have many
 * spellings, and get the usual one. */
static char *
dup_dice (const char *text, const GMatchInfo *attack)
{
  g_autofree char *damage = dup_damage (attack);
  const char *dice = damage != NULL ? damage : text;
  g_autoptr (PdRoll) roll = pd_roll_parse (dice, NULL);

  return roll != NULL && roll->is_plain ? g_strdup_printf ("%ud%u", roll->dice, roll->sides)
                                        : g_strdup (dice);
}

PdParts
pd_parts_read (const char *text)
{
  g_autoptr (GMatchInfo) attack = match (ATTACK_PATTERN, text);
  g_autofree char *dice_text = dup_dice (text, attack);
  g_autoptr (GMatchInfo) dice = match (DICE_PATTERN, dice_text);
  PdParts self;

  for (PdPart part = 0; part < PD_N_PARTS; part++) {
    const GMatchInfo *found = part >= PD_PART_TO_HIT ? attack : dice;
    g_autofree char *digits =
        has_group (found, groups[part]) ? g_match_info_fetch_named (found, groups[part]) : NULL;

    self.values[part] = digits == NULL    ? PD_NO_PART
                        : *digits == '\0' ? 1
                                          : g_ascii_strtoll (digits, NULL, 10);
  }

  return self;
}

char *
pd_parts_write (const char *text, PdPart part, guint value)
{
  g_autoptr (GMatchInfo) attack = match (ATTACK_PATTERN, text);
  g_autofree char *dice_text = dup_dice (text, attack);
  g_autoptr (GMatchInfo) dice = match (DICE_PATTERN, dice_text);
  const GMatchInfo *found = part >= PD_PART_TO_HIT ? attack : dice;

  if (!has_group (found, groups[part]))
    return g_strdup (text);

  g_autoptr (GString) changed = g_string_new (g_match_info_get_string (found));
  g_autofree char *digits = pd_decimal_format (value, 0);

  replace_group (changed, found, groups[part], digits);
  return found == dice && attack != NULL ? replace_damage (attack, changed->str)
                                         : g_strdup (changed->str);
}

gboolean
pd_parts_find_damage (const char *text, PdDamage *damage)
{
  g_autoptr (GMatchInfo) attack = match (ATTACK_PATTERN, text);
  g_autofree char *words = dup_damage (attack);
  int critical, ordinary;

  if (words == NULL)
    return FALSE;

  g_match_info_fetch_named_pos (attack, "critical", &critical, NULL);
  g_match_info_fetch_named_pos (attack, "damage", &ordinary, NULL);
  *damage = (PdDamage){ g_utf8_strlen (text, critical), g_utf8_strlen (text, ordinary),
                        g_utf8_strlen (words, -1) };
  return TRUE;
}

char *
pd_parts_write_attack (const char *suffix, gint64 armour, gint64 to_hit, const char *damage)
{
  return g_strdup_printf ("armour%s = %" G_GINT64_FORMAT
                          "; hit%s = d20; if(hit%s = 20, repeat(2, %s), "
                          "if(hit%s + %" G_GINT64_FORMAT " >= armour%s, %s, 0))",
                          suffix, armour, suffix, suffix, damage, suffix, to_hit, suffix, damage);
}

char *
pd_parts_dup_damage (const char *text)
{
  g_autoptr (GMatchInfo) attack = match (ATTACK_PATTERN, text);

  return dup_damage (attack);
}

char *
pd_parts_replace_damage (const char *text, const char *damage)
{
  g_autoptr (GMatchInfo) attack = match (ATTACK_PATTERN, text);

  return replace_damage (attack, damage);
}
