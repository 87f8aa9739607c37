/* Describes a roll as the steps that a person would follow.
 *
 * The steps follow the left operands of the tree. A right operand is quoted as it was typed and,
 * unless it is a number, a name or plain dice, explained on a line of its own. */

#include "pd-attack.h"
#include "pd-decimal.h"
#include "pd-describer.h"
#include "pd-roll-edit.h"

#include <glib/gi18n-lib.h>

/* Some formats come from tables, out of the compiler's sight. msgfmt checks their translations. */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

static void describe (PdDescriber *self, const PdNode *node);

/* A whole sentence for each comparison, by PdRelation. */
static const char *const comparisons[] = {
  [PD_LESS] = N_ ("Score 1 if the total is less than %s, or else 0."),
  [PD_EQUAL] = N_ ("Score 1 if the total is %s, or else 0."),
  [PD_AT_MOST] = N_ ("Score 1 if the total is at most %s, or else 0."),
  [PD_GREATER] = N_ ("Score 1 if the total is more than %s, or else 0."),
  [PD_UNEQUAL] = N_ ("Score 1 if the total is not %s, or else 0."),
  [PD_AT_LEAST] = N_ ("Score 1 if the total is at least %s, or else 0."),
};

static const char *const operators[] = {
  [PD_NODE_NEGATE] = N_ ("Change the sign."),
  [PD_NODE_ABS] = N_ ("Drop any minus sign."),
  [PD_NODE_FLOOR] = N_ ("Round down."),
  [PD_NODE_CEIL] = N_ ("Round up."),
  [PD_NODE_ROUND] = N_ ("Round to the nearest whole number."),
  [PD_NODE_ADD] = N_ ("Add %s."),
  [PD_NODE_SUBTRACT] = N_ ("Subtract %s."),
  [PD_NODE_MULTIPLY] = N_ ("Multiply by %s."),
  [PD_NODE_DIVIDE] = N_ ("Divide by %s, rounding down."),
  [PD_NODE_DIVIDE_EXACTLY] = N_ ("Divide by %s."),
  [PD_NODE_MIN] = N_ ("Take %s instead, if that is lower."),
  [PD_NODE_MAX] = N_ ("Take %s instead, if that is higher."),
};

static void
describe_if (PdDescriber *self, const PdNode *node)
{
  for (gboolean is_first = TRUE; node->kind == PD_NODE_IF; is_first = FALSE) {
    const char *test = pd_describer_state_test (self, node->child[0]);

    pd_describer_say (self, is_first ? _ ("If %s, take %s.") : _ ("Or else, if %s, take %s."), test,
                      pd_describer_quote (self, node->child[1]));
    node = node->child[2];
  }

  pd_describer_say (self, _ ("Otherwise take %s."), pd_describer_quote (self, node));
}

static void
describe_definition (PdDescriber *self, const PdNode *node)
{
  const PdNode *named = node->child[0];

  if (node->keeps_dice && named->kind != PD_NODE_NAME) {
    describe (self, named);
    /* Translators: "them" are dice or cards. */
    pd_describer_say (self, _ ("Call them “%s”."), node->name);
  } else {
    pd_describer_say (self,
                      pd_node_is_atom (named) || named->kind == PD_NODE_QUESTION
                          ? _ ("Take %s for “%s”.")
                          : _ ("Roll %s once and call it “%s”."),
                      pd_describer_quote (self, named), node->name);
  }

  describe (self, node->child[1]);
}

static void
describe_operator (PdDescriber *self, const PdNode *node)
{
  const PdNode *right = node->child[1];

  describe (self, node->child[0]);

  if (right != NULL && pd_node_is_plain (right) && pd_node_is_sum (node)) {
    gint64 n = right->child[0]->value;

    pd_describer_say (self,
                      node->kind == PD_NODE_ADD
                          ? g_dngettext (GETTEXT_PACKAGE, "Add %s die with faces 1 to %s.",
                                         "Add %s dice with faces 1 to %s.", n)
                          : g_dngettext (GETTEXT_PACKAGE, "Subtract %s die with faces 1 to %s.",
                                         "Subtract %s dice with faces 1 to %s.", n),
                      pd_describer_format_number (self, n),
                      pd_describer_format_number (self, right->child[1]->value));
    return;
  }

  const char *sentence =
      node->kind == PD_NODE_COMPARE ? comparisons[node->relation] : operators[node->kind];

  pd_describer_say (self, _ (sentence), right != NULL ? pd_describer_quote (self, right) : NULL);
}

static void
describe (PdDescriber *self, const PdNode *node)
{
  const char *first;

  if (pd_node_is_atom (node) || node->kind == PD_NODE_QUESTION) {
    pd_describer_say (self, _ ("Take %s."), pd_describer_quote (self, node));
    return;
  }

  switch (node->kind) {
  case PD_NODE_DICE:
  case PD_NODE_GROUP:
  case PD_NODE_DRAW:
  case PD_NODE_POOL:
    pd_describer_add_pool (self, node);
    break;
  case PD_NODE_DEFINE:
    describe_definition (self, node);
    break;
  case PD_NODE_IF:
    describe_if (self, node);
    break;
  case PD_NODE_REPEAT:
    first = pd_describer_quote (self, node->child[0]);
    pd_describer_say (self,
                      g_dngettext (GETTEXT_PACKAGE, "Add up %s roll of %s.",
                                   "Add up %s separate rolls of %s.",
                                   pd_node_guess_count (node->child[0])),
                      first, pd_describer_quote (self, node->child[1]));
    break;
  case PD_NODE_ROUNDS:
    first = pd_describer_quote (self, node->child[0]);
    pd_describer_say (self, _ ("Count how many rolls of %s it takes until their total reaches %s."),
                      first, pd_describer_quote (self, node->child[1]));
    pd_describer_say (self, _ ("Stop at 100."));
    break;
  case PD_NODE_NOT:
  case PD_NODE_AND:
  case PD_NODE_OR:
    pd_describer_say (self, _ ("Score 1 if %s, or else 0."), pd_describer_state_test (self, node));
    break;
  default:
    describe_operator (self, node);
  }
}

/* Returns: (nullable): @self as a player would say it, if it is an attack that rolls one d20 to hit
 *   and twice the damage for a critical hit */
static char *
describe_attack (const PdRoll *self)
{
  g_autoptr (PdRoll) damage = pd_roll_remove_attack (self);
  PdAttack attack = pd_attack_match (self);

  if (damage == NULL || !pd_node_is_plain (attack.hit) || attack.hit->child[0]->value != 1 ||
      attack.hit->child[1]->value != 20)
    return NULL;

  g_autofree char *bonus = pd_decimal_format (attack.to_hit->value, 0);
  g_autofree char *target = pd_decimal_format (attack.armour->value, 0);
  g_autofree char *steps = pd_roll_describe (damage);

  return g_strdup_printf (
      _ ("Hit if a d20 plus %s reaches %s. A 20 always hits, and rolls the damage twice. A miss does 0.\nDamage: %s"),
      bonus, target, steps);
}

/* The values of the knobs at the start need no explaining, and would come before the rules. */
static const PdNode *
skip_knobs (const PdNode *node)
{
  while (node->kind == PD_NODE_DEFINE && pd_node_is_number (node->child[0]))
    node = node->child[1];
  return node;
}

char *
pd_roll_describe (const PdRoll *self)
{
  char *attack = describe_attack (self);

  if (attack != NULL)
    return attack;

  g_autoptr (GPtrArray) quoted = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  PdDescriber describer = { self, NULL, quoted, seen, strings };

  describe (&describer, skip_knobs (self->root));

  GString *text = g_string_new (describer.line);

  /* Explaining one quoted roll can quote others. */
  for (guint i = 0; i < quoted->len; i++) {
    const PdNode *node = quoted->pdata[i];

    describer.line = NULL;
    describe (&describer, node);

    g_string_append_c (text, '\n');
    /* Translators: a part of a roll, and what it means. */
    g_string_append_printf (text, C_ ("roll", "%s: %s"), pd_describer_quote (&describer, node),
                            describer.line);
  }

  return g_string_free (text, FALSE);
}
