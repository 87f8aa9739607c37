/* The modifiers of dice and of groups, such as "kh3". No space may come before one. */

#include "pd-parser.h"

#include <glib/gi18n-lib.h>

/* REROLL and EXPLODE roll a die again, so they do not apply to a group. */
typedef enum {
  REROLL,
  EXPLODE,
  KEEP,
  DROP,
  MINIMUM,
  MAXIMUM,
  SUCCESS,
  FAILURE,
} Effect;

typedef struct {
  const char *text;
  Effect effect;
  int variant; /* REROLL: whether only once. EXPLODE: a PdExplosion. KEEP, DROP: whether highest. */
} Modifier;

/* The first match wins, so a modifier is listed before any that is a prefix of it. */
static const Modifier modifiers[] = {
  { "ro", REROLL, TRUE },
  { "rr", REROLL },
  { "r", REROLL },
  { "!!", EXPLODE, PD_EXPLODE_COMPOUND },
  { "!p", EXPLODE, PD_EXPLODE_PENETRATE },
  { "!o", EXPLODE, PD_EXPLODE_ONCE },
  { "!", EXPLODE, PD_EXPLODE_EXTRA_DIE },
  { "kh", KEEP, TRUE },
  { "kl", KEEP },
  { "k", KEEP, TRUE },
  { "dh", DROP, TRUE },
  { "dl", DROP },
  { "d", DROP },
  { "min", MINIMUM },
  { "mi", MINIMUM },
  { "max", MAXIMUM },
  { "ma", MAXIMUM },
  { "cs", SUCCESS },
  { "f", FAILURE },
};

/* The spellings of Foundry and Avrae. They never turn a name, such as "dfx", into a die. */
static const Modifier borrowed[] = {
  { "xo", EXPLODE, PD_EXPLODE_ONCE },
  { "x", EXPLODE, PD_EXPLODE_EXTRA_DIE },
  { "e", EXPLODE, PD_EXPLODE_EXTRA_DIE },
  { "ph", DROP, TRUE },
  { "pl", DROP },
};

/* What follows the minus sign in "4d6-L". */
static const Modifier subtracted[] = {
  { "h", DROP, TRUE },
  { "l", DROP },
};

static const Modifier *
accept_one_of (PdParser *self, const Modifier *table, gsize n)
{
  for (gsize i = 0; i < n; i++) {
    if (pd_parser_accept (self, table[i].text))
      return &table[i];
  }

  return NULL;
}

static const Modifier *
accept_modifier (PdParser *self)
{
  return accept_one_of (self, modifiers, G_N_ELEMENTS (modifiers));
}

/* Whether an "x" comes next with an operand after it, so that it may stand for "times". */
static gboolean
at_times_sign (PdParser *self)
{
  guint start = self->at;
  gboolean is_times = FALSE;

  if (pd_parser_accept (self, "x")) {
    pd_parser_skip_spaces (self);
    is_times = pd_parser_at_digit (self) || pd_parser_peek (self) == '(' ||
               pd_parser_peek (self) == '{' || pd_parser_at_die (self) ||
               pd_parser_measure_name (self) > 0;
  }

  self->at = start;
  return is_times;
}

/* Accepts the "-L" of "4d6-L", unless the letter starts a word, is a name or is multiplied. */
static const Modifier *
accept_subtracted (PdParser *self)
{
  guint start = self->at;
  const Modifier *modifier = NULL;

  if (pd_parser_accept_spaced (self, "-")) {
    pd_parser_skip_spaces (self);
    if (pd_parser_measure_name (self) == 0)
      modifier = accept_one_of (self, subtracted, G_N_ELEMENTS (subtracted));
  }

  gboolean found = modifier != NULL && !g_unichar_isalpha (pd_parser_peek (self)) &&
                   !pd_parser_accept_spaced (self, "*") && !pd_parser_accept_spaced (self, "/");

  if (!found)
    self->at = start;
  return found ? modifier : NULL;
}

static const Modifier *
accept_any_modifier (PdParser *self)
{
  const Modifier *modifier = accept_modifier (self);

  if (modifier == NULL && !at_times_sign (self))
    modifier = accept_one_of (self, borrowed, G_N_ELEMENTS (borrowed));
  return modifier != NULL ? modifier : accept_subtracted (self);
}

gboolean
pd_parser_at_die (PdParser *self)
{
  guint start = self->at;
  gboolean is_die;

  if (!pd_is_dice_letter (pd_parser_peek (self)))
    return FALSE;

  self->at++;
  if (pd_parser_accept (self, "f")) {
    /* "dFkh" is a die, and "dfoe" a name. */
    while (g_unichar_isalpha (pd_parser_peek (self)) && accept_modifier (self) != NULL)
      continue;
    is_die = !g_unichar_isalpha (pd_parser_peek (self)) && pd_parser_peek (self) != '_';
  } else {
    is_die = pd_parser_at_digit (self) || pd_parser_accept (self, "%") ||
             pd_parser_accept (self, "{") || pd_parser_accept (self, "(");
  }

  self->at = start;
  return is_die;
}

gboolean
pd_parser_read_rolled (PdParser *self, PdNode *node, const PdNode **rolled)
{
  PdNode *roll = pd_parser_peek (self) == '(' ? pd_parser_read_bracketed (self, FALSE)
                                              : pd_parser_read_word (self);

  if (roll == NULL)
    return FALSE;

  pd_node_inherit (node, roll);
  g_ptr_array_add (node->pool->rolled, roll);
  *rolled = roll;
  return TRUE;
}

/* The number may have a sign only after a relation, so that "d6!-1" is a subtraction. A name needs
 * its brackets after an explosion, where "3d6!>=target" was likelier meant to compare the total. */
static gboolean
read_condition (PdParser *self, PdNode *node, PdCondition *condition)
{
  gboolean is_explosion = condition == &node->pool->explode_on;
  gboolean is_face = pd_parser_at_digit (self) || pd_parser_peek (self) == '(';

  if (!is_explosion)
    pd_parser_skip_spaces (self);
  condition->relation_at = self->at;
  condition->relation = is_face ? PD_EQUAL : pd_parser_accept_relation (self);
  if (condition->relation == PD_NEVER)
    return is_explosion ||
           pd_parser_fail (self, self->at,
                           _ ("A face or a comparison such as >=5 is missing here"));

  pd_parser_skip_spaces (self);

  guint start = self->at;
  gboolean is_rolled =
      pd_parser_peek (self) == '(' || (!is_explosion && pd_parser_measure_name (self) > 0);

  if (is_rolled ? !pd_parser_read_rolled (self, node, &condition->rolled)
                : !pd_parser_read_number (self, is_face ? 0 : -G_MAXINT64, &condition->value))
    return FALSE;

  condition->digits = (PdSpan){ start, self->at };
  return TRUE;
}

static gboolean
read_clamp (PdParser *self, PdNode *node, Effect effect, guint at)
{
  PdPool *pool = node->pool;

  if (pd_parser_peek (self) == '(')
    return pd_parser_read_rolled (self, node,
                                  effect == MINIMUM ? &pool->rolled_min : &pool->rolled_max);
  return pd_parser_read_number (self, -G_MAXINT64,
                                effect == MINIMUM ? &pool->min_face : &pool->max_face) &&
         (pool->min_face <= pool->max_face ||
          pd_fault_check (PD_FAULT_EMPTY_CLAMP, at, self->error));
}

/* Whether a name comes next that cannot be read as more modifiers, as "k2" can. */
static gboolean
at_name (PdParser *self)
{
  guint start = self->at;
  guint end = start + pd_parser_measure_name (self);

  while (self->at < end && accept_modifier (self) != NULL) {
    while (pd_parser_at_digit (self))
      self->at++;
  }

  gboolean is_name = self->at < end;

  self->at = start;
  return is_name;
}

static gboolean
read_keep (PdParser *self, PdNode *node, const Modifier *modifier)
{
  PdKeep keep = { modifier->effect == DROP, modifier->variant, 1, .digits.start = self->at };

  if (pd_parser_peek (self) == '(' || at_name (self)) {
    if (!pd_parser_read_rolled (self, node, &keep.rolled))
      return FALSE;
  } else if (pd_parser_at_digit (self) && !pd_parser_read_number (self, 0, &keep.count)) {
    return FALSE;
  }

  keep.digits.end = self->at;
  g_array_append_val (node->pool->keeps, keep);
  return TRUE;
}

static gboolean
read_modifier (PdParser *self, PdNode *node, const Modifier *modifier, guint at)
{
  PdPool *pool = node->pool;
  PdCondition reroll = { .at = at };

  switch (modifier->effect) {
  case REROLL:
    if (pool->rerolls->len > 0 && pool->reroll_once != modifier->variant)
      return pd_parser_fail (self, at, _ ("The same dice cannot take both “r” and “ro”"));
    if (!read_condition (self, node, &reroll))
      return FALSE;
    pool->reroll_once = modifier->variant;
    g_array_append_val (pool->rerolls, reroll);
    return TRUE;
  case EXPLODE:
    pool->explosion = modifier->variant;
    pool->explode_on.at = at;
    return read_condition (self, node, &pool->explode_on);
  case KEEP:
  case DROP:
    return read_keep (self, node, modifier);
  case MINIMUM:
  case MAXIMUM:
    return read_clamp (self, node, modifier->effect, at);
  case SUCCESS:
    pool->success.at = at;
    return read_condition (self, node, &pool->success);
  default:
    pool->failure.at = at;
    return read_condition (self, node, &pool->failure);
  }
}

gboolean
pd_parser_read_modifiers (PdParser *self, PdNode *node)
{
  PdPool *pool = node->pool;
  const Modifier *modifier;
  guint seen = 0;

  pool->start = node->start;
  pool->modifiers_start = self->at;

  for (guint at = self->at; (modifier = accept_any_modifier (self)) != NULL; at = self->at) {
    Effect effect = modifier->effect;

    if (pool->symbols)
      return pd_parser_fail (self, at, _ ("Dice with symbols take no modifiers"));
    if (node->kind == PD_NODE_GROUP && effect < KEEP)
      return pd_parser_fail (self, at, _ ("Only dice can be rerolled or explode, not a group"));
    if ((seen & 1 << effect) != 0 && effect != REROLL && effect != KEEP && effect != DROP)
      return pd_parser_fail (self, at, _ ("These dice already have a modifier of this kind"));
    if (!read_modifier (self, node, modifier, at))
      return FALSE;
    seen |= 1 << effect;
  }

  if (pool->failure.relation != PD_NEVER && pool->success.relation == PD_NEVER)
    return pd_parser_fail (self, pool->failure.at,
                           _ ("Failures are subtracted from successes, as in 6d10cs>=6f1"));

  /* Foundry and Avrae apply modifiers from left to right, and so would give other odds. */
  if (pool->explosion != PD_EXPLODE_NEVER && self->chars[pool->explode_on.at] != '!' &&
      (pool->explode_on.at > pool->modifiers_start || pool->rerolls->len > 0))
    return pd_parser_fail (
        self, pool->explode_on.at,
        _ ("Here dice explode before any is kept or counted, and extra dice are rerolled too. If you mean that, write “!”"));

  pool->end = self->at;
  self->roll->explodes_once |= pool->explosion == PD_EXPLODE_ONCE;
  node->explodes |= pool->explosion != PD_EXPLODE_NEVER && pool->explosion != PD_EXPLODE_ONCE;
  return TRUE;
}
