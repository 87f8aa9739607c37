/* The grammar of dice and groups.
 *
 *   dice  = "d" (number | "%" | "F" | "(" roll ")" | faces) {modifier}
 *   group = "{" roll {"," roll} "}" {modifier}
 */

#include "pd-error.h"
#include "pd-parser.h"

#include <glib/gi18n-lib.h>

static gboolean
read_sides (PdParser *self, PdNode *node)
{
  static const PdFaceRun fate = { -1, 1, 1 };

  if (pd_parser_accept (self, "{"))
    return pd_parser_read_faces (self, node);

  if (pd_parser_accept (self, "f")) {
    g_array_append_val (node->pool->faces, fate);
    return TRUE;
  }

  if (pd_parser_peek (self) == '(') {
    node->child[1] = pd_parser_read_bracketed (self, FALSE);
    pd_node_inherit (node, node->child[1]);
    return node->child[1] != NULL;
  }

  PdNode *sides = node->child[1] = pd_parser_add_node (self, PD_NODE_NUMBER, self->at, NULL, NULL);

  sides->value = 100;
  if (!pd_parser_at_digit (self) && pd_parser_peek (self) != '%')
    return pd_parser_fail (self, self->at, _ ("The number of sides must follow the “d”"));
  if (!pd_parser_accept (self, "%") && !pd_parser_read_number (self, 1, &sides->value))
    return FALSE;

  sides->token = (PdSpan){ sides->start, self->at };
  return self->unchecked ||
         pd_fault_check (pd_fault_of_sides (sides->value), sides->start, self->error);
}

/* A comparison straight after "!" may have been meant for the total.
 *
 * Returns: (transfer full) (nullable): the text, changed so that it compares the total */
static char *
compare_total_instead (const PdParser *self, const PdPool *pool)
{
  const PdCondition *condition = &pool->explode_on;

  if (self->chars[condition->at] != '!')
    return NULL;
  if (self->chars[condition->at + 1] == '=')
    return pd_text_splice (self->roll->text, condition->at, condition->at + 2, "<>");
  if (condition->relation == PD_NEVER || condition->relation_at == condition->digits.start)
    return NULL;

  g_autofree char *closed =
      pd_text_splice (self->roll->text, condition->relation_at, condition->relation_at, ")");

  return pd_text_splice (closed, pool->start, pool->start, "(");
}

static gboolean
check_die (PdParser *self, const PdNode *node)
{
  PdDie die;

  if (self->unchecked || !pd_node_get_die (node, &die) || pd_die_check (&die, TRUE, self->error))
    return TRUE;

  if (self->error != NULL && pd_error_get_position (*self->error) == node->pool->explode_on.at)
    pd_error_take_fix (*self->error, compare_total_instead (self, node->pool));
  return FALSE;
}

/* "5d10x10" explodes on 10 in Foundry, and is ten times the total in a rule book. */
static gboolean
check_times_sign (PdParser *self, const PdNode *node)
{
  guint at = self->at;
  gint64 face;
  PdDie die;

  if (at > node->pool->modifiers_start || !pd_node_get_die (node, &die) ||
      !pd_parser_accept (self, "x") || !pd_parser_at_digit (self)) {
    self->at = at;
    return TRUE;
  }

  if (!pd_parser_read_number (self, 0, &face))
    return FALSE;

  self->at = at;
  return face < die.lowest || face > die.highest ||
         pd_parser_fail (
             self, at,
             _ ("“x” can mean two things here: write “*” to multiply, or “!” to explode"));
}

PdNode *
pd_parser_read_dice (PdParser *self, PdNode *count)
{
  if (count == NULL) {
    PdLiteral one = { self->at, self->at, 1 };

    count = pd_parser_add_node (self, PD_NODE_NUMBER, self->at, NULL, NULL);
    count->value = 1;
    count->token = (PdSpan){ self->at, self->at };
    g_array_append_val (self->roll->literals, one);
  }

  if (count->kind == PD_NODE_NUMBER) {
    pd_parser_get_last_literal (self)->kind = PD_LITERAL_COUNT;
    pd_parser_get_last_literal (self)->least = 0;
  }

  PdNode *node = pd_parser_add_node (self, PD_NODE_DICE, count->start, count, NULL);

  node->pool = pd_pool_new ();
  node->at = self->at++;
  return read_sides (self, node) && pd_parser_read_modifiers (self, node) &&
                 check_die (self, node) && check_times_sign (self, node)
             ? node
             : NULL;
}

PdNode *
pd_parser_read_group (PdParser *self)
{
  PdNode *node = pd_parser_add_node (self, PD_NODE_GROUP, self->at++, NULL, NULL);

  node->pool = pd_pool_new ();
  do {
    PdNode *member = pd_parser_read_nested (self, FALSE);

    if (member == NULL)
      return NULL;
    g_ptr_array_add (node->pool->members, member);
    pd_node_inherit (node, member);
  } while (pd_parser_accept_spaced (self, ","));

  return pd_parser_expect (self, "}") && pd_parser_read_modifiers (self, node) ? node : NULL;
}
