/* A parsed roll. Positions count characters from 0. Not installed. */

#pragma once

#include "paydirt.h"

#define PD_ROLL_MAX_LENGTH 1000
#define PD_ROLL_MAX_NESTING 64
#define PD_ROLL_MAX_NUMBER 1000000000 /* The most dice, sides or repeats. */
#define PD_MAX_ROUNDS 100 /* As a result of rounds(), it stands for this many or more. */

typedef struct _PdNode PdNode;

/* The characters of a roll's text from `start` up to but not including `end`. */
typedef struct {
  guint start;
  guint end;
} PdSpan;

typedef enum {
  PD_LITERAL_COUNT,
  PD_LITERAL_OTHER,
} PdLiteralKind;

/* Other dice tools, which read some rolls differently. */
typedef enum {
  PD_TOOL_ROLL20,
  PD_TOOL_FOUNDRY,
  PD_TOOL_ANYDICE,
  PD_N_TOOLS,
} PdTool;

/* A number in the text. The implied 1 of "d20" is listed too, with `start` equal to `end`. */
typedef struct {
  guint start;
  guint end;
  gint64 value;
  gint64 least; /* The lowest value that may replace it. */
  PdLiteralKind kind;
  const char *name; /* The name defined as this number, as in "armour = 15; …", or NULL. */
} PdLiteral;

struct _PdRoll {
  char *text;        /* As typed. */
  gboolean is_plain; /* Just NdS: the sum of `dice` dice with faces from 1 to `sides`. */
  guint dice;        /* Both are 0 for any other roll. */
  guint sides;
  gboolean explodes;      /* Whether the explosion depth matters. */
  gboolean explodes_once; /* It has dice with "!o", which only a depth of 0 stops. */
  GArray *literals;       /* Of PdLiteral, from left to right. */
  gboolean is_test;       /* It asks a question, and gives 1 for yes and 0 for no. */

  /* The names of its outcomes, in the order in which they are written. Each total of the roll is an
   * index into them. Empty if the roll gives numbers. */
  GPtrArray *outcomes;

  /* The faces that carry symbols, such as "crit hit", with the symbols in alphabetical order. The
   * number of such a face is its index here. */
  GPtrArray *symbol_faces;

  const PdNode *root;
  GPtrArray *nodes; /* Owns the tree. */
};
