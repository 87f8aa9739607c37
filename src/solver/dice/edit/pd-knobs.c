#include "pd-knobs.h"

#include "dice/syntax/pd-syntax-tree.h"
#include "pd-decimal.h"

static void
knob_clear (gpointer data)
{
  g_free (((PdKnob *) data)->name);
}

GArray *
pd_knobs_new (void)
{
  GArray *knobs = g_array_new (FALSE, FALSE, sizeof (PdKnob));

  g_array_set_clear_func (knobs, knob_clear);
  return knobs;
}

const PdKnob *
pd_knobs_find (const GArray *knobs, const char *name)
{
  for (guint i = 0; i < knobs->len; i++) {
    if (g_str_equal (g_array_index (knobs, PdKnob, i).name, name))
      return &g_array_index (knobs, PdKnob, i);
  }

  return NULL;
}

/* Returns: the lowest total that @node allows for @part, which is directly below it */
static gint64
find_least (const PdNode *node, const PdNode *part)
{
  gboolean is_first = part == node->child[0];

  switch (node->kind) {
  case PD_NODE_DRAW:
    return 0;
  case PD_NODE_DICE:
  case PD_NODE_GROUP:
    if (part == node->child[1])
      return 1;
    return is_first || pd_pool_keeps_count (node->pool, part) ? 0 : -G_MAXINT64;
  case PD_NODE_REPEAT:
    return is_first ? 0 : -G_MAXINT64;
  case PD_NODE_QUESTION:
    if (is_first || pd_fault_of_question (node->question, -1) == PD_FAULT_NONE)
      return -G_MAXINT64;
    return pd_fault_of_question (node->question, 0) == PD_FAULT_NONE ? 0 : 1;
  default:
    return -G_MAXINT64;
  }
}

/* The highest of the bounds from the places where @name stands alone. */
static gint64
find_least_for_name (const PdRoll *roll, const char *name)
{
  gint64 least = -G_MAXINT64;
  const PdNode *part;

  for (guint i = 0; i < roll->nodes->len; i++) {
    const PdNode *node = roll->nodes->pdata[i];

    for (guint j = 0; (part = pd_node_get_part (node, j)) != NULL; j++) {
      if (part->kind == PD_NODE_NAME && g_str_equal (part->name, name))
        least = MAX (least, find_least (node, part));
    }
  }

  return least;
}

GArray *
pd_knobs_read (const char *text)
{
  g_autoptr (PdRoll) roll = pd_roll_parse_unchecked (text);
  GArray *knobs = pd_knobs_new ();

  for (guint i = 0; roll != NULL && i < roll->literals->len; i++) {
    const PdLiteral *literal = &g_array_index (roll->literals, PdLiteral, i);

    if (literal->name == NULL || pd_knobs_find (knobs, literal->name) != NULL)
      continue;

    PdKnob knob = { g_strdup (literal->name), literal->value,
                    MIN (find_least_for_name (roll, literal->name), literal->value) };

    g_array_append_val (knobs, knob);
  }

  return knobs;
}

char *
pd_knobs_write (const char *text, const char *name, gint64 value)
{
  g_autoptr (PdRoll) roll = pd_roll_parse_unchecked (text);
  g_autofree char *digits = pd_decimal_format (value, 0);
  char *result = g_strdup (text);

  /* From the right, so that no change moves the text of another. */
  for (guint i = roll != NULL ? roll->literals->len : 0; i-- > 0;) {
    const PdLiteral *literal = &g_array_index (roll->literals, PdLiteral, i);

    if (g_strcmp0 (literal->name, name) == 0) {
      g_autofree char *before = result;

      result = pd_text_splice (before, literal->start, literal->end, digits);
    }
  }

  return result;
}
