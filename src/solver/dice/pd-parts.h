/* The numbers in the commonest rolls that can be set without knowing the notation. Such a roll is
 * one kind of dice with its modifiers and perhaps a bonus, as in "4d6kh3 + 2", or an attack that
 * has them as its damage. The rest of the text stays as it was typed. Not installed. */

#pragma once

#include "paydirt.h"

typedef enum {
  PD_PART_DICE,
  PD_PART_SIDES,
  PD_PART_REROLL, /* The highest face that is. */
  PD_PART_KEPT,
  PD_PART_SUCCESS, /* The lowest face that is one. */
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

/* Both go by the shape of @text, so that a roll which one step has spoilt can be stepped back. */
PD_EXPORT PdParts pd_parts_read (const char *text);

/* Returns: (transfer full): @text with @value for @part, if it has that part */
PD_EXPORT char *pd_parts_write (const char *text, PdPart part, guint value);

/* An attack has its damage twice in its text, first for a critical hit. In characters. */
typedef struct {
  guint critical;
  guint ordinary;
  guint length;
} PdDamage;

PD_EXPORT gboolean pd_parts_find_damage (const char *text, PdDamage *damage);

/* Returns: (transfer full): an attack with @damage. Its names end in @suffix. */
char *pd_parts_write_attack (const char *suffix, gint64 armour, gint64 to_hit, const char *damage);

/* Returns: (transfer full) (nullable): the damage, if @text is an attack */
char *pd_parts_dup_damage (const char *text);

/* Returns: (transfer full): the attack @text, with another @damage */
char *pd_parts_replace_damage (const char *text, const char *damage);
