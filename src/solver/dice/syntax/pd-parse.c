/* Recursive descent, with a function for each line of the grammar:
 *
 *   roll       = name "=" either ";" roll | either
 *   either     = both {"or" both}
 *   both       = negation {"and" negation}
 *   negation   = {"not"} comparison
 *   comparison = sum [relation sum]
 *   sum        = product {("+" | "-") product}
 *   product    = signed {("*" | "/" | "//") signed}
 *   signed     = {"-" | "+"} operand {"[" label "]"}
 *   operand    = [number | "(" roll ")"] dice | number | "(" roll ")"
 *              | group | call | name | quoted
 *
 * Names are in pd-parse-word.c, calls in pd-parse-call.c, dice and groups in pd-parse-dice.c, their
 * modifiers in pd-parse-modifiers.c, and lists of faces and all that is quoted in pd-parse-faces.c.
 */

#include "pd-parser.h"

#include <glib/gi18n-lib.h>

PdNode *
pd_parser_read_nested (PdParser *self, gboolean exact)
{
  gboolean was_exact = self->exact;

  if (!pd_parser_enter_nesting (self, self->at - 1))
    return NULL;
  self->exact = exact;

  PdNode *node = pd_parser_read_roll (self);

  self->exact = was_exact;
  self->nesting--;
  return node;
}

PdNode *
pd_parser_read_bracketed (PdParser *self, gboolean exact)
{
  guint start = self->at++;
  PdNode *node = pd_parser_read_nested (self, exact);

  if (node == NULL || !pd_parser_expect (self, ")"))
    return NULL;

  node->start = start;
  node->end = self->at;
  node->bracketed = TRUE;
  return node;
}

static PdNode *
read_operand (PdParser *self)
{
  guint start = self->at;
  PdNode *node;

  if (pd_parser_peek (self) == '{')
    return pd_parser_read_group (self);
  if (pd_parser_peek (self) == '"')
    return pd_parser_read_outcome (self);

  if (pd_parser_peek (self) == '(') {
    guint close = pd_parser_find_unnested (self, start + 1, ')');
    gboolean is_count = self->chars[close] != 0 && pd_is_dice_letter (self->chars[close + 1]);

    node = pd_parser_read_bracketed (self, self->exact && !is_count);
  } else if (pd_parser_at_digit (self)) {
    node = pd_parser_add_node (self, PD_NODE_NUMBER, start, NULL, NULL);
    if (!pd_parser_read_number (self, -G_MAXINT64, &node->value))
      return NULL;
    node->token = (PdSpan){ start, self->at };
  } else {
    return pd_parser_read_word (self);
  }

  return node != NULL && pd_is_dice_letter (pd_parser_peek (self))
             ? pd_parser_read_dice (self, node)
             : node;
}

/* The sign becomes part of the literal, so that an editor treats "-2" as one number. */
static PdNode *
negate (PdParser *self, guint start, PdNode *node)
{
  if (node->kind == PD_NODE_NUMBER && !node->bracketed) {
    PdLiteral *literal = pd_parser_get_last_literal (self);

    literal->start = start;
    literal->value = -literal->value;
  }

  return pd_parser_add_node (self, PD_NODE_NEGATE, start, node, NULL);
}

static PdNode *
read_signed (PdParser *self)
{
  while (pd_parser_accept_spaced (self, "+"))
    continue;
  pd_parser_skip_spaces (self);

  guint start = self->at;
  PdNode *node;

  if (pd_parser_accept (self, "-")) {
    node = pd_parser_enter_nesting (self, start) ? read_signed (self) : NULL;
    self->nesting--;
    return node != NULL ? negate (self, start, node) : NULL;
  }

  node = read_operand (self);
  if (node == NULL)
    return NULL;

  while (pd_parser_accept_spaced (self, "[")) {
    while (pd_parser_peek (self) != ']' && pd_parser_peek (self) != 0)
      self->at++;
    if (!pd_parser_expect (self, "]"))
      return NULL;
  }

  node->end = self->at;
  return node;
}

/* Reads the right operand of the operator that was just consumed. */
static PdNode *
read_right (PdParser *self, PdNodeKind kind, PdNode *left, PdNode *(*read) (PdParser *) )
{
  guint at = self->at - 1;
  PdNode *right = read (self);

  if (right == NULL)
    return NULL;

  PdNode *node = pd_parser_add_node (self, kind, left->start, left, right);

  node->at = at;
  node->end = right->end;
  return node;
}

static PdNode *
read_product (PdParser *self)
{
  PdNodeKind divide = self->exact ? PD_NODE_DIVIDE_EXACTLY : PD_NODE_DIVIDE;
  PdNode *node = read_signed (self);

  while (node != NULL) {
    if (pd_parser_accept_spaced (self, "*"))
      node = read_right (self, PD_NODE_MULTIPLY, node, read_signed);
    else if (pd_parser_accept_spaced (self, "//"))
      node = read_right (self, PD_NODE_DIVIDE, node, read_signed);
    else if (pd_parser_accept_spaced (self, "/"))
      node = read_right (self, divide, node, read_signed);
    else
      break;
  }

  return node;
}

static PdNode *
read_sum (PdParser *self)
{
  PdNode *node = read_product (self);

  while (node != NULL &&
         (pd_parser_accept_spaced (self, "+") || pd_parser_accept_spaced (self, "-")))
    node = read_right (self, self->chars[self->at - 1] == '+' ? PD_NODE_ADD : PD_NODE_SUBTRACT,
                       node, read_product);
  return node;
}

static PdNode *
read_comparison (PdParser *self)
{
  PdNode *node = read_sum (self);

  for (gboolean compared = FALSE; node != NULL; compared = TRUE) {
    pd_parser_skip_spaces (self);

    guint at = self->at;
    PdRelation relation = pd_parser_accept_relation (self);
    PdSpan token = { at, self->at };

    if (relation == PD_NEVER)
      break;
    if (compared)
      return pd_parser_fail_node (self, at,
                                  _ ("Comparisons do not chain: put one of them in brackets"));

    node = read_right (self, PD_NODE_COMPARE, node, read_sum);
    if (node != NULL) {
      node->relation = relation;
      node->token = token;
    }
  }

  return node;
}

/* Where "not" is also a name, it is the operator only before something that cannot follow a name.
 */
static gboolean
accept_not (PdParser *self)
{
  guint start = self->at;
  gboolean is_name = pd_parser_peek (self) == 'n' && pd_parser_measure_name (self) > 0;

  if (!pd_parser_accept_keyword (self, "not"))
    return FALSE;

  pd_parser_skip_spaces (self);

  gunichar next = pd_parser_peek (self);
  gboolean at_operand = g_unichar_isalnum (next) || next == '_' || next == '(' || next == '{';

  if (!is_name || (at_operand && !pd_parser_accept_keyword (self, "and") &&
                   !pd_parser_accept_keyword (self, "or")))
    return TRUE;

  self->at = start;
  return FALSE;
}

static PdNode *
read_negation (PdParser *self)
{
  pd_parser_skip_spaces (self);

  guint start = self->at;

  if (!accept_not (self))
    return read_comparison (self);

  PdNode *test = pd_parser_enter_nesting (self, start) ? read_negation (self) : NULL;

  self->nesting--;
  if (test == NULL)
    return NULL;

  PdNode *node = pd_parser_add_node (self, PD_NODE_NOT, start, test, NULL);

  node->end = test->end;
  return node;
}

static PdNode *
read_both (PdParser *self)
{
  PdNode *node = read_negation (self);

  while (node != NULL && pd_parser_accept_keyword (self, "and"))
    node = read_right (self, PD_NODE_AND, node, read_negation);
  return node;
}

PdNode *
pd_parser_read_either (PdParser *self)
{
  PdNode *node = read_both (self);

  while (node != NULL && pd_parser_accept_keyword (self, "or"))
    node = read_right (self, PD_NODE_OR, node, read_both);
  return node;
}
