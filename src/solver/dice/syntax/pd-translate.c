/* Rewrites a roll that is valid both here and in another tool, so that it means here what it means
 * there. Every difference in the roll is rewritten at once. */

#include "pd-parser.h"

typedef struct {
  PdSpan span;
  const char *insert;
} Edit;

typedef struct {
  const PdRoll *roll;
  gboolean is_native; /* It uses a name or a function that only this notation has. */
  GArray *edits;
} Translator;

static void
edit (Translator *self, guint start, guint end, const char *insert)
{
  g_array_append_vals (self->edits, &(Edit){ { start, end }, insert }, 1);
}

static gunichar
get_char (const Translator *self, guint at)
{
  return pd_text_get_char (self->roll->text, at);
}

/* In Roll20, "<" and ">" include the number. */
static void
include_number (Translator *self, PdRelation relation, guint at)
{
  if ((relation == PD_LESS || relation == PD_GREATER) && !self->is_native)
    edit (self, at + 1, at + 1, "=");
}

/* Whether @node is dice of which only one counts. */
static gboolean
keeps_one_die (const PdNode *node)
{
  gint64 from, to;

  if (node->kind != PD_NODE_DICE || node->child[0]->kind != PD_NODE_NUMBER ||
      node->pool->rolled->len > 0)
    return FALSE;

  pd_pool_find_kept (node->pool, node->child[0]->value, &from, &to);
  return to - from == 1 && node->pool->explosion == PD_EXPLODE_NEVER;
}

/* In Roll20, "30d10>8" counts successes. That is likely meant if one die can reach the number. */
static void
compare_as_roll20 (Translator *self, const PdNode *node)
{
  const PdNode *dice = node->child[0], *target = node->child[1];
  gboolean is_tight = get_char (self, node->token.start - 1) != ' ';
  PdDie die;

  while (is_tight && pd_node_is_sum (dice) && !dice->bracketed)
    dice = dice->child[1];
  while (is_tight && pd_node_is_sum (target) && !target->bracketed)
    target = target->child[0];

  if (dice->pool == NULL || dice->end != dice->pool->end || target->kind != PD_NODE_NUMBER ||
      dice->pool->success.relation != PD_NEVER || node->relation == PD_UNEQUAL)
    return;
  if (pd_node_get_die (dice, &die) ? target->value < die.lowest || target->value > die.highest
                                   : dice->pool->members->len < 2)
    return;

  if (!keeps_one_die (dice))
    edit (self, dice->end, node->token.start, "cs");
  else if (!is_tight || dice != node->child[0] || target != node->child[1])
    return;
  include_number (self, node->relation, node->token.start);
}

static void
pool_as_roll20 (Translator *self, const PdNode *node)
{
  const PdPool *pool = node->pool;
  const PdCondition *success = &pool->success;

  /* Roll20 has no "rr", "x" or "e". */
  for (guint i = 0; i < pool->rerolls->len; i++) {
    const PdCondition *reroll = &g_array_index (pool->rerolls, PdCondition, i);

    if (get_char (self, reroll->at + 1) != 'r')
      include_number (self, reroll->relation, reroll->relation_at);
  }
  if (get_char (self, pool->explode_on.at) == '!')
    include_number (self, pool->explode_on.relation, pool->explode_on.relation_at);

  /* There, "1d20cs>19" only colours a critical hit. */
  if ((success->relation == PD_GREATER || success->relation == PD_EQUAL) && keeps_one_die (node) &&
      pool->failure.relation == PD_NEVER && !self->is_native)
    edit (self, success->at, success->digits.end, "");
}

/* In Foundry, "r" rerolls once, and "df" is what "f" is here. */
static void
pool_as_foundry (Translator *self, const PdPool *pool)
{
  guint failure = pool->failure.at;

  for (guint i = 0; !pool->reroll_once && i < pool->rerolls->len; i++) {
    guint at = g_array_index (pool->rerolls, PdCondition, i).at;

    if (get_char (self, at + 1) != 'r')
      edit (self, at, at + 1, "ro");
  }

  if (pool->failure.relation != PD_NEVER && get_char (self, failure - 1) == 'd')
    edit (self, failure - 1, failure, "");
}

/* In AnyDice, "2d(1d4)" is the sum of two rolls of 1d4. */
static void
dice_as_anydice (Translator *self, const PdNode *node)
{
  const PdPool *pool = node->pool;
  const PdNode *sides = node->child[1];

  if (sides == NULL || sides->kind == PD_NODE_NUMBER || pool->modifiers_start != pool->end ||
      get_char (self, sides->start) != '(')
    return;

  edit (self, pool->start, pool->start, pool->start == node->at ? "repeat(1" : "repeat(");
  edit (self, node->at, sides->start + 1, ", ");
}

static int
compare_edits (gconstpointer a, gconstpointer b)
{
  return (int) ((const Edit *) a)->span.start - (int) ((const Edit *) b)->span.start;
}

char *
pd_roll_translate (const PdRoll *roll, PdTool tool)
{
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (Edit));
  Translator self = { roll, FALSE, edits };
  char *text = NULL;

  for (guint i = 0; i < roll->nodes->len; i++) {
    PdNodeKind kind = ((const PdNode *) roll->nodes->pdata[i])->kind;

    self.is_native |= kind >= PD_NODE_DRAW && kind <= PD_NODE_OR;

    /* No other tool can have been meant. */
    if (kind == PD_NODE_QUESTION || kind == PD_NODE_POOL)
      return NULL;
  }

  for (guint i = 0; i < roll->nodes->len; i++) {
    const PdNode *node = roll->nodes->pdata[i];

    if (tool == PD_TOOL_ROLL20 && node->kind == PD_NODE_COMPARE)
      compare_as_roll20 (&self, node);
    else if (tool == PD_TOOL_ROLL20 && node->kind == PD_NODE_DICE)
      pool_as_roll20 (&self, node);
    else if (tool == PD_TOOL_FOUNDRY && node->kind == PD_NODE_DICE && !self.is_native)
      pool_as_foundry (&self, node->pool);
    else if (tool == PD_TOOL_ANYDICE && node->kind == PD_NODE_DICE)
      dice_as_anydice (&self, node);
  }

  /* From the right, so that no edit moves the text of another. */
  g_array_sort (edits, compare_edits);
  for (guint i = edits->len; i-- > 0;) {
    const Edit *next = &g_array_index (edits, Edit, i);
    g_autofree char *before = text;

    text = pd_text_splice (before != NULL ? before : roll->text, next->span.start, next->span.end,
                           next->insert);
  }

  return text;
}
