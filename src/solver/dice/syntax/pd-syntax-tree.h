/* The syntax tree of a roll, and the rules that the exact evaluator and the simulation share. */

#pragma once

#include "pd-roll.h"

/* The most memory that the exact counts of a roll may take. */
#define PD_MAX_BYTES 1e9

/* The most dice that are rolled for real at once. */
#define PD_MAX_REAL_DICE 1000000

/* The memory for one total: its value, an mpz_t and the smallest block of digits. */
#define PD_BYTES_PER_TOTAL 56

/* A comparison, as the set of orderings that satisfy it: PD_AT_MOST is PD_LESS | PD_EQUAL. */
typedef enum {
  PD_NEVER = 0,
  PD_LESS = 1,
  PD_EQUAL = 2,
  PD_AT_MOST = 3,
  PD_GREATER = 4,
  PD_UNEQUAL = 5,
  PD_AT_LEAST = 6,
} PdRelation;

typedef struct {
  PdRelation relation;
  gint64 value;
  guint at;          /* Where its modifier starts. */
  guint relation_at; /* Where the relation starts, or the number if none is written. */
  PdSpan digits;
  const PdNode *rolled; /* The roll that gives the number in place of `value`, as in "cs>=(n)". */
} PdCondition;

/* The faces from `low` to `high`, each on `weight` sides of the die. */
typedef struct {
  gint64 low;
  gint64 high;
  gint64 weight;
  const PdNode *rolled; /* In a deck, the roll that gives the weight, as in "1:(n)". */
} PdFaceRun;

typedef struct {
  gboolean drop;
  gboolean highest;
  gint64 count;
  PdSpan digits;        /* Empty if the count is left out, as in "kh". */
  const PdNode *rolled; /* The roll that gives the count in place of `count`, as in "kh(n)". */
} PdKeep;

typedef enum {
  PD_EXPLODE_NEVER,
  PD_EXPLODE_EXTRA_DIE, /* ! */
  PD_EXPLODE_ONCE,      /* !o */
  PD_EXPLODE_COMPOUND,  /* !! */
  PD_EXPLODE_PENETRATE, /* !p */
} PdExplosion;

/* Dice, a group or a deck, with the modifiers in the order in which they apply. */
typedef struct {
  GArray *faces;      /* Of PdFaceRun; empty where the node gives a number of sides. */
  gboolean symbols;   /* The faces are indices into the roll's `symbol_faces`. */
  GPtrArray *members; /* Of PdNode; empty except in a group. */
  GArray *rerolls;    /* Of PdCondition. */
  gboolean reroll_once;
  PdExplosion explosion;
  PdCondition explode_on; /* A relation of PD_NEVER means the highest face. */
  gint64 min_face;        /* Each die is clamped to this range. */
  gint64 max_face;
  const PdNode *rolled_min; /* The rolls that give those numbers, as in "min(n)". */
  const PdNode *rolled_max;
  GArray *keeps; /* Of PdKeep. */
  PdCondition success;
  PdCondition failure;
  GPtrArray *rolled; /* Of PdNode: every roll that gives a modifier's number or a weight. */
  guint start;       /* Of the text, without any brackets or label around it. */
  guint modifiers_start;
  guint end;
} PdPool;

/* What can be asked of a pool. The comments give the second child of the node. */
typedef enum {
  PD_QUESTION_HIGHEST, /* How many dice, or NULL for 1. */
  PD_QUESTION_LOWEST,  /* The same. */
  PD_QUESTION_NTH,     /* The rank. */
  PD_QUESTION_COUNT,   /* What the faces are compared with. */
  PD_QUESTION_SYMBOL,
  PD_QUESTION_MATCHING,
  PD_QUESTION_SETS, /* The least size of a set. */
  PD_QUESTION_STRAIGHT,
  PD_QUESTION_BEATS, /* The other pool. */
  PD_QUESTION_TOTAL, /* This and the next have no notation. Only the evaluator asks them. */
  PD_QUESTION_HAND,
} PdQuestion;

/* What a node gives. The first three can all be used as numbers. */
typedef enum {
  PD_TYPE_NUMBER,
  PD_TYPE_TEST,
  PD_TYPE_DICE,
  PD_TYPE_SYMBOLS,
  PD_TYPE_OUTCOME,
} PdType;

/* The comments list the children of each kind of node. */
typedef enum {
  PD_NODE_NUMBER,
  PD_NODE_NAME,
  PD_NODE_DICE, /* The count, then the sides unless the faces are listed. */
  PD_NODE_GROUP,
  PD_NODE_DRAW,     /* The number of cards. Other tools have none of the kinds from here to OR. */
  PD_NODE_POOL,     /* Dice, and more dice or NULL. */
  PD_NODE_QUESTION, /* The pool, and what its PdQuestion takes. */
  PD_NODE_OUTCOME,
  PD_NODE_DEFINE, /* What the name stands for, and the roll that uses it. */
  PD_NODE_IF,     /* Test, then, otherwise. */
  PD_NODE_REPEAT, /* Times, roll. */
  PD_NODE_ROUNDS, /* Roll, target. */
  PD_NODE_AND,    /* Two tests. The second is rolled only if the first does not decide. */
  PD_NODE_OR,
  PD_NODE_NEGATE, /* This and the next five have one child. */
  PD_NODE_NOT,
  PD_NODE_ABS,
  PD_NODE_FLOOR,
  PD_NODE_CEIL,
  PD_NODE_ROUND,
  PD_NODE_ADD, /* This and the rest have two. */
  PD_NODE_SUBTRACT,
  PD_NODE_MULTIPLY,
  PD_NODE_DIVIDE,
  PD_NODE_DIVIDE_EXACTLY,
  PD_NODE_MIN,
  PD_NODE_MAX,
  PD_NODE_COMPARE,
} PdNodeKind;

struct _PdNode {
  PdNodeKind kind;
  guint start; /* Of the text, with any brackets and label. */
  guint end;
  guint at; /* The character that an error points to. */
  gboolean bracketed;
  PdNode *child[3];
  PdType type;
  guint n_throws;      /* The most throws that its dice come from, if it has dice. */
  gboolean keeps_dice; /* A question is asked of its dice or, for DEFINE, of those of its name. */

  PdSpan token;        /* NUMBER: its digits, or "%". COMPARE: its relation. */
  gint64 value;        /* NUMBER. OUTCOME: its index among the roll's outcomes. */
  PdRelation relation; /* COMPARE, and the question COUNT */
  PdQuestion question; /* QUESTION */
  guint *copies;       /* The question SYMBOL: how often each of the `symbol_faces` has it. */
  PdPool *pool;        /* DICE, GROUP, DRAW */
  char *name;          /* NAME, DEFINE, OUTCOME, and the question SYMBOL */
  PdNode *definition;  /* NAME */
  guint slot;          /* NAME, DEFINE: the number of definitions that enclose this definition. */
  gboolean shared;     /* DEFINE: the name may be read more than once. */

  guint64 names;     /* The names that it reads but does not define, as one bit per slot. */
  gboolean explodes; /* It contains dice to which the explosion depth applies. */
  gboolean capped;   /* It contains rounds(), which stops at PD_MAX_ROUNDS. */
};

/* What can be wrong with a roll whose syntax is valid. */
typedef enum {
  PD_FAULT_NONE,
  PD_FAULT_OVERFLOW,
  PD_FAULT_ZERO_DIVISOR,
  PD_FAULT_NEGATIVE_COUNT,
  PD_FAULT_NO_SIDES,
  PD_FAULT_TOO_MANY,
  PD_FAULT_ENDLESS_REROLL,
  PD_FAULT_ENDLESS_EXPLOSION,
  PD_FAULT_UNMATCHED_REROLL,
  PD_FAULT_UNMATCHED_EXPLOSION,
  PD_FAULT_EMPTY_CLAMP,
  PD_FAULT_BELOW_ONE,
  PD_FAULT_TOO_FEW_CARDS,
  PD_FAULT_NEGATIVE_COPIES,
} PdFault;

/* Returns: TRUE for PD_FAULT_NONE. Any other fault sets @error, with the position @at. */
gboolean pd_fault_check (PdFault fault, guint at, GError **error);
PdFault pd_fault_of_count (gint64 count);
PdFault pd_fault_of_sides (gint64 sides);
PdFault pd_fault_of_cards (const PdPool *deck, gint64 n_cards);

/* The fault of @number as the second child of @question. */
PdFault pd_fault_of_question (PdQuestion question, gint64 number);

/* A total, as a numerator and a denominator. `den` is 1 except inside floor, ceil and round, where
 * a total can be a fraction in lowest terms. `num` is never G_MININT64, so every total can be
 * negated. */
typedef struct {
  gint64 num;
  gint64 den;
} PdValue;

#define PD_WHOLE(number) ((PdValue){ (number), 1 })

/* Returns: PD_LESS, PD_EQUAL or PD_GREATER */
static inline PdRelation
pd_value_compare (PdValue a, PdValue b)
{
  __int128 left = (__int128) a.num * b.den;
  __int128 right = (__int128) b.num * a.den;

  return left < right ? PD_LESS : left == right ? PD_EQUAL : PD_GREATER;
}

static inline gboolean
pd_relation_holds (PdRelation relation, gint64 a, gint64 b)
{
  return (relation & (a < b ? PD_LESS : a == b ? PD_EQUAL : PD_GREATER)) != 0;
}

/* Applies an operator other than COMPARE. Those with one child ignore @b. */
PdFault pd_value_apply (PdNodeKind kind, PdValue a, PdValue b, PdValue *result);

/* Applies the operator or the comparison of @node. */
PdFault pd_node_apply (const PdNode *node, PdValue a, PdValue b, PdValue *result);

/* The faces of one pool's dice, once the number of sides is known. */
typedef struct {
  const PdPool *pool;
  guint n_runs;
  PdFaceRun plain; /* From 1 to the number of sides, if the pool lists no faces. */
  gint64 lowest;
  gint64 highest;
  guint64 weight; /* Of all faces together. */
} PdDie;

/* @sides is ignored if @pool has its own faces. */
PdDie pd_die_make (const PdPool *pool, gint64 sides);
const PdFaceRun *pd_die_get_run (const PdDie *self, guint index);
gboolean pd_die_rerolls (const PdDie *self, gint64 face);
gboolean pd_die_explodes (const PdDie *self, gint64 face);

/* Fails if the die would be rerolled or explode for ever. If @strict, it also fails if a reroll or
 * an explosion matches no face. It passes while a number of theirs is yet to be rolled. */
gboolean pd_die_check (const PdDie *self, gboolean strict, GError **error);

PdPool *pd_pool_new (void);
PdPool *pd_pool_copy (const PdPool *self);
void pd_pool_free (PdPool *self);

/* Puts @value in the place of @rolled, which is one of the pool's `rolled`, and takes that off the
 * list. */
PdFault pd_pool_set_rolled (PdPool *self, const PdNode *rolled, gint64 value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdPool, pd_pool_free)

/* Whether an explosion adds a die to the pool, instead of adding to the die that exploded. */
gboolean pd_pool_adds_dice (const PdPool *self);

/* What a kept die that shows @face adds to the total, after clamping and counting. */
gint64 pd_pool_score (const PdPool *self, gint64 face);

/* Narrows the ranks from @from up to @to to those that @self keeps when its count is @count. */
void pd_keep_narrow (const PdKeep *self, gint64 count, gint64 *from, gint64 *to);

/* Whether @rolled gives a number of dice to keep or drop, and whether any roll does. */
gboolean pd_pool_keeps_count (const PdPool *self, const PdNode *rolled);
gboolean pd_pool_keeps_rolled (const PdPool *self);

/* Of @size dice ranked from the highest, those from @from up to but not including @to are kept.
 * No count may be rolled. */
void pd_pool_find_kept (const PdPool *self, gint64 size, gint64 *from, gint64 *to);

/* Returns: (nullable): the @index-th of all the nodes directly below @node: its children, the
 * members of its group and the rolled numbers of its modifiers */
PdNode *pd_node_get_part (const PdNode *node, guint index);

/* Whether @node gives dice that a question can be asked of. */
gboolean pd_node_has_dice (const PdNode *node);

/* Returns: (nullable): the second child of the question @node, if that is a number */
const PdNode *pd_node_get_parameter (const PdNode *node);

/* Whether @node is a number, with or without a minus sign. */
gboolean pd_node_is_number (const PdNode *node);

/* Whether @node is an addition or a subtraction. */
gboolean pd_node_is_sum (const PdNode *node);

/* Whether @node binds less tightly than a sum: a definition, a comparison or logic. */
gboolean pd_node_binds_loosely (const PdNode *node);

/* Whether @node is NdS, where N and S are numbers. Plain dice also have no modifiers. */
gboolean pd_node_is_standard_dice (const PdNode *node);
gboolean pd_node_is_plain (const PdNode *node);

/* Whether @a and @b are the same roll, however each is spaced, spelt, bracketed or labelled. */
PD_EXPORT gboolean pd_node_equal (const PdNode *a, const PdNode *b);

/* Whether @node is dice whose faces are known without rolling. If so, fills in @die. */
gboolean pd_node_get_die (const PdNode *node, PdDie *die);

/* Sets the `type` and `keeps_dice` of each node. Fails if one is used as what it is not. */
gboolean pd_node_check_types (PdNode *root, GError **error);

/* Fails on those faults that can be found without evaluating the roll. */
gboolean pd_node_check (const PdNode *root, GError **error);

/* Whether @n counts of up to @bits bits each fit in @limit bytes. */
gboolean pd_check_size (double n, double bits, double limit, guint at, GError **error);

/* pd_roll_parse() without the search for a fix. */
PdRoll *pd_roll_try_parse (const char *text, GError **error);

/* Also accepts a well-formed roll that cannot be rolled, such as "d1r1". Never solve the result. */
PdRoll *pd_roll_parse_unchecked (const char *text);

/* Returns: (transfer full) (nullable): the text of @roll, changed to mean here what it means in
 *   @tool, or NULL if no difference is known. It may not be a valid roll. */
char *pd_roll_translate (const PdRoll *roll, PdTool tool);

/* Returns: (transfer full): the text of @node as it was typed */
char *pd_roll_dup_node_text (const PdRoll *self, const PdNode *node);

/* Returns: (transfer full): @text with the characters from @start up to @end replaced by @insert */
char *pd_text_splice (const char *text, guint start, guint end, const char *insert);
