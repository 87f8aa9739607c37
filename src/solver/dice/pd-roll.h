/* A roll as text: what it says, and how to change it. Everything here is quick enough for every
 * keystroke. Positions count characters from 0. Not installed. */

#pragma once

#include "paydirt.h"

#define PD_ROLL_MAX_LENGTH 1000
#define PD_ROLL_MAX_NESTING 64
#define PD_ROLL_MAX_NUMBER 1000000000 /* Of dice, of sides and of repeats. */

typedef struct _PdNode PdNode;

typedef enum {
  PD_LITERAL_COUNT,
  PD_LITERAL_SIDES,
  PD_LITERAL_OTHER,
} PdLiteralKind;

/* A number in the text. The 1 that "d20" leaves unwritten is listed too, with `start` = `end`. */
typedef struct {
  guint start;
  guint end;
  gint64 value;
  gint64 least; /* The lowest value that can be written in its place. */
  PdLiteralKind kind;
  const char *name; /* The one that stands for it, as in "armour = 15; …"; or NULL. */
} PdLiteral;

struct _PdRoll {
  char *text;        /* As typed. */
  gboolean is_plain; /* Just NdS: the sum of `dice` dice with faces from 1 to `sides`. */
  guint dice;        /* Both are 0 for any other roll. */
  guint sides;
  gboolean explodes; /* Whether the explosion depth matters. */
  GArray *literals;  /* Of PdLiteral, from left to right. */

  const PdNode *root;
  GPtrArray *nodes; /* Owns the tree. */
};

/* Returns: (transfer full): the roll in plain words: "Add up 2 dice with faces 1 to 6. Add 3" */
PD_EXPORT char *pd_roll_describe (const PdRoll *self);

/* Returns: (transfer full) (nullable): what other dice tools mean by the same text */
PD_EXPORT PdRoll *pd_roll_find_other_meaning (const PdRoll *self);

/* Returns: (transfer full) (nullable): the roll with @value for the @index-th of its literals. In
 *   an attack, the damage of a critical hit follows that of an ordinary one. */
PD_EXPORT PdRoll *pd_roll_replace_literal (const PdRoll *self, guint index, gint64 value,
                                           GError **error);

/* Each with what it makes of "3d6". */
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
  PD_N_ADDITIONS,
} PdAddition;

/* Changes the first dice that can take @addition, or else adds new dice that show it.
 *
 * Returns: (transfer full) (nullable): the new roll; NULL only if it would pass a limit */
PD_EXPORT PdRoll *pd_roll_add (const PdRoll *self, PdAddition addition);

/* Each returns a new roll, or NULL if there is nothing to remove. An attack leaves its damage. */
PD_EXPORT PdRoll *pd_roll_remove_modifiers (const PdRoll *self);
PD_EXPORT PdRoll *pd_roll_remove_attack (const PdRoll *self);
