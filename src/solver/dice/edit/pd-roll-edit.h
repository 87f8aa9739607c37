/* Describes a roll and changes its text. The text outside a change stays as it was typed.
 * Everything here is fast enough to run on every keystroke. Not installed. */

#pragma once

#include "dice/syntax/pd-roll.h"

/* Returns: (transfer full): the roll in plain words: "Add up 2 dice with faces 1 to 6. Add 3" */
PD_EXPORT char *pd_roll_describe (const PdRoll *self);

/* Returns: (transfer full) (nullable): what @tool means by the same text, if that differs */
PD_EXPORT PdRoll *pd_roll_read_as (const PdRoll *self, PdTool tool);

/* Returns: (transfer full) (nullable): the likeliest of those meanings */
PD_EXPORT PdRoll *pd_roll_find_other_meaning (const PdRoll *self);

/* Returns: (transfer full) (nullable): the roll with its @index-th literal set to @value. A change
 *   to the damage of an attack is copied to its critical hit. */
PD_EXPORT PdRoll *pd_roll_replace_literal (const PdRoll *self, guint index, gint64 value,
                                           GError **error);

/* The comments show what each addition turns "3d6" into. */
typedef enum {
  PD_ADD_BONUS,        /* 3d6 + 1 */
  PD_ADD_DICE,         /* 3d6 + 1d6 */
  PD_ADD_KEEP_HIGHEST, /* 4d6kh3 */
  PD_ADD_REROLL_ONCE,  /* 3d6ro<=1 */
  PD_ADD_REROLL,       /* 3d6r<=1 */
  PD_ADD_EXPLODE,      /* 3d6! */
  PD_ADD_SUCCESSES,    /* 3d6cs>=5 */
  PD_ADD_OWN_FACES,    /* 3d{1,2,3,4,5,6} */
  PD_ADD_ATTACK,       /* armour = 15; hit = d20; if(hit = 20, repeat(2, 3d6), if(…, 3d6, 0)) */
  PD_ADD_KEEP_LOWEST,  /* 4d6kl3 */
  PD_ADD_TARGET,       /* target = 11; 3d6 >= target */
  PD_ADD_SETS,         /* set_size = 2; sets(3d6, set_size) */
  PD_ADD_OUTCOMES, /* total = 3d6; if(total >= 13, "Success", total >= 8, "Partial", "Failure") */
  PD_N_ADDITIONS,
} PdAddition;

/* Applies @addition to the first dice that can take it, or else appends new dice that have it. A
 * target and outcomes apply to the result of the whole roll.
 *
 * Returns: (transfer full) (nullable): the new roll, or NULL if it would exceed a limit or makes no
 *   sense, such as a second attack or a bonus to named outcomes */
PD_EXPORT PdRoll *pd_roll_add (const PdRoll *self, PdAddition addition);

/* Each returns a new roll, or NULL if there is nothing to remove. Removing an attack leaves its
 * damage. */
PD_EXPORT PdRoll *pd_roll_remove_modifiers (const PdRoll *self);
PD_EXPORT PdRoll *pd_roll_remove_attack (const PdRoll *self);

/* The numbers of a simple roll, which can be set without knowing the notation. A simple roll is one
 * kind of dice with its modifiers and perhaps a bonus, as in "4d6kh3 + 2", or an attack with such a
 * roll as its damage. A number below 0 or above PD_ROLL_MAX_NUMBER is not offered as a part. */
typedef enum {
  PD_PART_DICE,
  PD_PART_SIDES,
  PD_PART_REROLL, /* The highest face that is rerolled. */
  PD_PART_KEPT,
  PD_PART_SUCCESS, /* The lowest face that counts as a success. */
  PD_PART_BONUS,
  PD_PART_PENALTY,
  PD_PART_TO_HIT,
  PD_PART_ARMOUR,
  PD_N_PARTS,
} PdPart;

#define PD_NO_PART (-1)

typedef struct {
  gint64 values[PD_N_PARTS]; /* PD_NO_PART for those that the roll lacks. */
} PdParts;

/* Both functions accept a well-formed roll that cannot be rolled, such as "d6r<=6". A user who has
 * stepped a number too far can therefore step it back. */
PD_EXPORT PdParts pd_parts_read (const char *text);

/* Returns: (transfer full): @text with @part set to @value, or unchanged if it has no such part */
PD_EXPORT char *pd_parts_write (const char *text, PdPart part, guint value);

/* Sets @damage to where that of an ordinary hit is in @text.
 *
 * Returns: whether @text is an attack whose critical hit rolls the ordinary damage twice */
PD_EXPORT gboolean pd_parts_find_damage (const char *text, PdSpan *damage);
