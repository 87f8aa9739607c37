/* Changes a roll by editing its text, so that the rest stays as it was typed. The new text is
 * parsed again, and the change is allowed only if that succeeds. */

#include "pd-add-question.h"
#include "pd-attack.h"
#include "pd-decimal.h"
#include "pd-roll-edit.h"

#define MAX_FACES_LISTED 12

/* Replaces the characters from @start up to @end by @insert, which it frees. */
static PdRoll *
splice (const PdRoll *self, guint start, guint end, char *insert, GError **error)
{
  g_autofree char *owned = insert;
  g_autofree char *text = pd_text_splice (self->text, start, end, owned);

  return pd_roll_try_parse (text, error);
}

/* Writes @damage for both the ordinary and the critical hit of @attack. */
static PdRoll *
replace_damage (const PdRoll *self, const PdAttack *attack, const char *damage, GError **error)
{
  g_autofree char *once =
      pd_text_splice (self->text, attack->damage->start, attack->damage->end, damage);
  g_autofree char *twice =
      pd_text_splice (once, attack->critical_damage->start, attack->critical_damage->end, damage);

  return pd_roll_try_parse (twice, error);
}

PdRoll *
pd_roll_replace_literal (const PdRoll *self, guint index, gint64 value, GError **error)
{
  const PdLiteral *literal = &g_array_index (self->literals, PdLiteral, index);

  g_return_val_if_fail (index < self->literals->len && value >= literal->least, NULL);

  g_autofree char *digits = pd_decimal_format (value, 0);
  PdAttack attack = pd_attack_match (self);
  const PdNode *damage = attack.damage;

  if (damage == NULL || literal->start < damage->start || literal->end > damage->end)
    return splice (self, literal->start, literal->end, g_steal_pointer (&digits), error);

  g_autofree char *before = pd_roll_dup_node_text (self, damage);
  g_autofree char *after =
      pd_text_splice (before, literal->start - damage->start, literal->end - damage->start, digits);

  return replace_damage (self, &attack, after, error);
}

PdRoll *
pd_roll_read_as (const PdRoll *self, PdTool tool)
{
  /* No other tool has knobs, so a roll that has some was not written for one. */
  for (guint i = 0; i < self->literals->len; i++) {
    if (g_array_index (self->literals, PdLiteral, i).name != NULL)
      return NULL;
  }

  g_autofree char *text = pd_roll_translate (self, tool);

  return text != NULL ? pd_roll_try_parse (text, NULL) : NULL;
}

PdRoll *
pd_roll_find_other_meaning (const PdRoll *self)
{
  PdRoll *other = NULL;

  /* pd_roll_add() writes "r<=1" itself, so that is no sign of Foundry. */
  for (PdTool tool = 0; other == NULL && tool < PD_N_TOOLS; tool++) {
    if (tool != PD_TOOL_FOUNDRY || strstr (self->text, "r<=") == NULL)
      other = pd_roll_read_as (self, tool);
  }

  return other;
}

/* In a test, the term is added to the left side of the first comparison. */
static PdRoll *
add_term (const PdRoll *self, const char *term)
{
  const PdNode *node = self->root;

  while (!node->bracketed && pd_node_binds_loosely (node))
    node = node->child[node->kind == PD_NODE_DEFINE];
  return splice (self, node->end, node->end, g_strconcat (" + ", term, NULL), NULL);
}

/* Frees @modifier. If a comparison follows, a space stops it from becoming part of the modifier. */
static PdRoll *
add_modifier (const PdRoll *self, const PdPool *pool, char *modifier)
{
  g_autofree char *owned = modifier;
  gboolean compared = FALSE;

  for (guint i = 0; i < self->nodes->len; i++) {
    const PdNode *node = self->nodes->pdata[i];

    compared |= node->kind == PD_NODE_COMPARE && node->token.start == pool->end;
  }

  PdRoll *last =
      splice (self, pool->end, pool->end, g_strconcat (owned, compared ? " " : "", NULL), NULL);

  /* No letter can follow "-L" or a name. */
  return last != NULL ? last
                      : splice (self, pool->modifiers_start, pool->modifiers_start,
                                g_steal_pointer (&owned), NULL);
}

/* Rolls one die more, so that there is something to drop. Dice that a name counts keep one. */
static PdRoll *
keep_dice (const PdRoll *self, const PdNode *node, const char *modifier)
{
  gint64 count = node->child[0]->value;

  if (node->child[0]->kind == PD_NODE_NAME && node->pool->keeps->len == 0)
    return add_modifier (self, node->pool, g_strconcat (modifier, "1", NULL));
  if (node->child[0]->kind != PD_NODE_NUMBER || count == 0 || count >= PD_ROLL_MAX_NUMBER ||
      node->pool->keeps->len > 0)
    return NULL;

  g_autoptr (PdRoll) kept =
      add_modifier (self, node->pool, g_strdup_printf ("%s%" G_GINT64_FORMAT, modifier, count));

  return kept != NULL
             ? splice (kept, node->pool->start, node->at, pd_decimal_format (count + 1, 0), NULL)
             : NULL;
}

static char *
list_faces (gint64 sides)
{
  if (sides > MAX_FACES_LISTED)
    return g_strdup_printf ("{1..%" G_GINT64_FORMAT "}", sides);

  GString *text = g_string_new ("{1");

  for (int face = 2; face <= sides; face++)
    g_string_append_printf (text, ",%d", face);
  return g_string_free (g_string_append_c (text, '}'), FALSE);
}

/* Returns: (nullable): NULL if these dice cannot take @addition */
static PdRoll *
change_dice (const PdRoll *self, const PdNode *node, const PdDie *die, PdAddition addition)
{
  const PdPool *pool = node->pool;
  gint64 top_third = die->highest - (die->highest / 3 - die->lowest / 3 - 1);

  switch (addition) {
  case PD_ADD_KEEP_HIGHEST:
    return keep_dice (self, node, "kh");
  case PD_ADD_KEEP_LOWEST:
    return keep_dice (self, node, "kl");
  case PD_ADD_REROLL_ONCE:
  case PD_ADD_REROLL:
    return pool->rerolls->len > 0
               ? NULL
               : add_modifier (self, pool,
                               g_strdup_printf ("r%s<=%" G_GINT64_FORMAT,
                                                addition == PD_ADD_REROLL_ONCE ? "o" : "",
                                                die->lowest));
  case PD_ADD_EXPLODE:
    return pool->explosion != PD_EXPLODE_NEVER ? NULL : add_modifier (self, pool, g_strdup ("!"));
  case PD_ADD_SUCCESSES:
    return add_modifier (self, pool,
                         g_strdup_printf ("cs>=%" G_GINT64_FORMAT, MIN (top_third, die->highest)));
  case PD_ADD_OWN_FACES:
    return node->child[1] == NULL ? NULL
                                  : splice (self, node->at + 1, pool->modifiers_start,
                                            list_faces (die->highest), NULL);
  default:
    return NULL;
  }
}

/* The roll becomes the damage. If it already defines "armour" or "hit", a number is appended to the
 * attack's names until they are free. */
static PdRoll *
add_attack (const PdRoll *self)
{
  g_autofree char *damage = pd_roll_dup_node_text (self, self->root);
  PdRoll *attack = NULL;

  for (guint i = 1; attack == NULL && i <= PD_ROLL_MAX_NESTING; i++) {
    g_autofree char *n = i == 1 ? g_strdup ("") : pd_decimal_format (i, 0);
    g_autofree char *text = g_strdup_printf (
        "armour%s = 15; hit%s = d20; if(hit%s = 20, repeat(2, %s), if(hit%s + 5 >= armour%s, %s, 0))",
        n, n, n, damage, n, n, damage);

    attack = pd_roll_try_parse (text, NULL);
  }

  return attack;
}

/* Returns: (nullable): @self with one more die to hit, or NULL if it keeps one of several already
 */
static PdRoll *
add_advantage (const PdRoll *self, const PdAttack *attack, PdAddition addition)
{
  for (guint i = 0; i < self->nodes->len; i++) {
    const PdNode *node = self->nodes->pdata[i];

    if (node->kind == PD_NODE_DICE && node->end <= attack->hit->end)
      return keep_dice (self, node, addition == PD_ADD_KEEP_HIGHEST ? "kh" : "kl");
  }

  return NULL;
}

static PdRoll *
add_question (const PdRoll *self, PdAddition addition)
{
  g_autoptr (PdRoll) with_knobs = pd_roll_make_knobs (self);
  const PdRoll *roll = with_knobs != NULL ? with_knobs : self;

  if (addition == PD_ADD_TARGET)
    return pd_roll_add_target (roll);
  return addition == PD_ADD_SETS ? pd_roll_add_sets (roll) : pd_roll_add_outcomes (roll);
}

PdRoll *
pd_roll_add (const PdRoll *self, PdAddition addition)
{
  static const char *const terms[PD_N_ADDITIONS] = {
    [PD_ADD_BONUS] = "1",
    [PD_ADD_DICE] = "1d6",
    [PD_ADD_KEEP_HIGHEST] = "4d6kh3",
    [PD_ADD_KEEP_LOWEST] = "4d6kl3",
    [PD_ADD_REROLL_ONCE] = "1d6ro<=1",
    [PD_ADD_REROLL] = "1d6r<=1",
    [PD_ADD_EXPLODE] = "1d6!",
    [PD_ADD_SUCCESSES] = "4d6cs>=5",
    [PD_ADD_OWN_FACES] = "1d{1,2,2,4}",
  };

  PdAttack attack = pd_attack_match (self);

  if (addition == PD_ADD_ATTACK)
    return attack.armour == NULL ? add_attack (self) : NULL;
  if (addition == PD_ADD_TARGET || addition == PD_ADD_SETS || addition == PD_ADD_OUTCOMES)
    return add_question (self, addition);

  /* In an attack, additions go to the damage, so that a miss still scores 0. The exception is the
   * first Keep Highest or Keep Lowest, which goes to the d20 as advantage or disadvantage. */
  g_autoptr (PdRoll) damage = pd_roll_remove_attack (self);
  gboolean keeps = addition == PD_ADD_KEEP_HIGHEST || addition == PD_ADD_KEEP_LOWEST;
  PdRoll *advantage = damage != NULL && keeps ? add_advantage (self, &attack, addition) : NULL;

  if (advantage != NULL)
    return advantage;

  if (damage != NULL) {
    g_autoptr (PdRoll) changed = pd_roll_add (damage, addition);

    return changed != NULL ? replace_damage (self, &attack, changed->text, NULL) : NULL;
  }

  gint64 bonus = pd_parts_read (self->text).values[PD_PART_BONUS];

  if (addition == PD_ADD_BONUS && bonus != PD_NO_PART && bonus < PD_ROLL_MAX_NUMBER) {
    g_autofree char *raised = pd_parts_write (self->text, PD_PART_BONUS, bonus + 1);

    return pd_roll_try_parse (raised, NULL);
  }

  for (guint i = 0; i < self->nodes->len; i++) {
    const PdNode *node = self->nodes->pdata[i];
    PdDie die;
    PdRoll *changed =
        pd_node_get_die (node, &die) ? change_dice (self, node, &die, addition) : NULL;

    if (changed != NULL)
      return changed;
  }

  return add_term (self, terms[addition]);
}

PdRoll *
pd_roll_remove_attack (const PdRoll *self)
{
  const PdNode *damage = pd_attack_match (self).damage;
  g_autofree char *text = damage != NULL ? pd_roll_dup_node_text (self, damage) : NULL;

  return text != NULL ? pd_roll_try_parse (text, NULL) : NULL;
}

/* Removes the modifiers, and lowers the count to the number of dice that were kept. Otherwise
 * advantage, "2d20kh1", would become the sum of two dice. */
static PdRoll *
make_plain (const PdRoll *self, const PdNode *node)
{
  const PdPool *pool = node->pool;
  g_autoptr (PdRoll) unmodified =
      splice (self, pool->modifiers_start, pool->end, g_strdup (""), NULL);
  gint64 from, to;

  if (unmodified == NULL || pool->keeps->len == 0 || node->child[0]->kind != PD_NODE_NUMBER ||
      pd_pool_keeps_rolled (pool))
    return g_steal_pointer (&unmodified);

  pd_pool_find_kept (pool, node->child[0]->value, &from, &to);
  return splice (unmodified, pool->start, node->at, pd_decimal_format (to - from, 0), NULL);
}

PdRoll *
pd_roll_remove_modifiers (const PdRoll *self)
{
  for (guint i = 0; i < self->nodes->len; i++) {
    const PdNode *node = self->nodes->pdata[i];

    if (node->kind != PD_NODE_DICE || node->pool->modifiers_start == node->pool->end)
      continue;

    g_autoptr (PdRoll) fewer = make_plain (self, node);
    PdRoll *none = fewer != NULL ? pd_roll_remove_modifiers (fewer) : NULL;

    return none != NULL ? none : g_steal_pointer (&fewer);
  }

  return NULL;
}
