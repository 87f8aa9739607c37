/* Finds the numbers of a simple roll in its syntax tree, and replaces them in its text. */

#include "pd-roll-edit.h"

#include "pd-attack.h"
#include "pd-decimal.h"

typedef struct {
  gint64 value; /* PD_NO_PART if the roll has no such number. */
  PdSpan digits;
} Number;

static const Number no_number = { PD_NO_PART };

static Number
make_number (gint64 value, PdSpan digits)
{
  return value >= 0 && value <= PD_ROLL_MAX_NUMBER ? (Number){ value, digits } : no_number;
}

static Number
from_node (const PdNode *node)
{
  return node != NULL ? make_number (node->value, node->token) : no_number;
}

static Number
find_in_modifiers (const PdPool *pool, PdPart part)
{
  for (guint i = 0; part == PD_PART_REROLL && i < pool->rerolls->len; i++) {
    const PdCondition *reroll = &g_array_index (pool->rerolls, PdCondition, i);

    if (reroll->relation == PD_AT_MOST && reroll->rolled == NULL)
      return make_number (reroll->value, reroll->digits);
  }

  for (guint i = 0; part == PD_PART_KEPT && i < pool->keeps->len; i++) {
    const PdKeep *keep = &g_array_index (pool->keeps, PdKeep, i);

    if (!keep->drop && keep->rolled == NULL)
      return make_number (keep->count, keep->digits);
  }

  if (part == PD_PART_SUCCESS && pool->success.relation == PD_AT_LEAST &&
      pool->success.rolled == NULL)
    return make_number (pool->success.value, pool->success.digits);
  return no_number;
}

static gboolean
is_dice_with_own_faces (const PdNode *node)
{
  return node->kind == PD_NODE_DICE && node->child[0]->kind == PD_NODE_NUMBER &&
         node->child[1] == NULL;
}

/* Finds @part if @node is NdS or Nd{…} with any modifiers, perhaps plus or minus a number. */
static Number
find_in_dice (const PdNode *node, PdPart part)
{
  gboolean has_term = pd_node_is_sum (node) && node->child[1]->kind == PD_NODE_NUMBER;
  const PdNode *dice = has_term ? node->child[0] : node;

  if (!pd_node_is_standard_dice (dice) && !is_dice_with_own_faces (dice))
    return no_number;
  if (part == PD_PART_DICE || part == PD_PART_SIDES)
    return from_node (dice->child[part == PD_PART_SIDES]);
  if (has_term && part == (node->kind == PD_NODE_ADD ? PD_PART_BONUS : PD_PART_PENALTY))
    return from_node (node->child[1]);
  return find_in_modifiers (dice->pool, part);
}

static Number
find_part (const PdRoll *roll, const PdAttack *attack, PdPart part)
{
  if (part == PD_PART_ARMOUR || part == PD_PART_TO_HIT)
    return from_node (part == PD_PART_ARMOUR ? attack->armour : attack->to_hit);
  return find_in_dice (attack->damage != NULL ? attack->damage : roll->root, part);
}

PdParts
pd_parts_read (const char *text)
{
  g_autoptr (PdRoll) roll = pd_roll_parse_unchecked (text);
  PdAttack attack = pd_attack_match (roll);
  PdParts self;

  for (PdPart part = 0; part < PD_N_PARTS; part++)
    self.values[part] = roll != NULL ? find_part (roll, &attack, part).value : PD_NO_PART;
  return self;
}

static char *
replace_number (const char *text, Number number, guint value)
{
  g_autofree char *digits = pd_decimal_format (value, 0);

  return number.value != PD_NO_PART
             ? pd_text_splice (text, number.digits.start, number.digits.end, digits)
             : g_strdup (text);
}

char *
pd_parts_write (const char *text, PdPart part, guint value)
{
  g_autoptr (PdRoll) roll = pd_roll_parse_unchecked (text);

  if (roll == NULL)
    return g_strdup (text);

  PdAttack attack = pd_attack_match (roll);
  g_autofree char *changed = replace_number (text, find_part (roll, &attack, part), value);

  /* The critical damage comes before the ordinary damage, so the first change has not moved it. */
  return attack.critical_damage != NULL
             ? replace_number (changed, find_in_dice (attack.critical_damage, part), value)
             : g_steal_pointer (&changed);
}

gboolean
pd_parts_find_damage (const char *text, PdSpan *damage)
{
  g_autoptr (PdRoll) roll = pd_roll_parse_unchecked (text);
  const PdNode *node = pd_attack_match (roll).damage;

  if (node != NULL)
    *damage = (PdSpan){ node->start, node->end };
  return node != NULL;
}
