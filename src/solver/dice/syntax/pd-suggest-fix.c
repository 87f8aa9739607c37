/* Parses a roll and, if it is invalid, guesses what was meant. Each guess is a small change to the
 * text. It is offered only if it is a valid roll in which the change plays the part that it was
 * meant to: a "*" must not cut a modifier off from its number, nor a closed gap join two dice. */

#include "pd-dialects.h"
#include "pd-error.h"
#include "pd-parser.h"

#define MAX_BYTES ((gsize) 4 * PD_ROLL_MAX_LENGTH)

/* The refused text. The spaces before the character at fault, if any, start at `gap`. */
typedef struct {
  const char *text;
  guint gap;
  guint at;
} Mistake;

static gboolean
matches_from (const char *text, guint at, const char *pattern)
{
  return g_regex_match_simple (pattern, g_utf8_offset_to_pointer (text, at), G_REGEX_CASELESS,
                               G_REGEX_MATCH_ANCHORED);
}

/* Returns: (nullable): the roll that results from replacing the text from @start up to @end */
static PdRoll *
try_splice (const Mistake *mistake, guint start, guint end, const char *insert)
{
  g_autofree char *text = pd_text_splice (mistake->text, start, end, insert);

  return pd_roll_try_parse (text, NULL);
}

/* Returns: (nullable): the innermost dice or group of @roll that has the character at @at */
static const PdNode *
find_pool (const PdRoll *roll, guint at)
{
  const PdNode *found = NULL;

  for (guint i = 0; roll != NULL && i < roll->nodes->len; i++) {
    const PdNode *node = roll->nodes->pdata[i];

    if (node->pool != NULL && node->pool->start <= at && at < node->pool->end &&
        (found == NULL || node->pool->end < found->pool->end))
      found = node;
  }

  return found;
}

static gboolean
ends_pool (const PdRoll *roll, guint end)
{
  const PdNode *node = find_pool (roll, end - 1);

  return node != NULL && node->pool->end == end;
}

static PdRoll *
translate_dialect (const Mistake *mistake)
{
  g_auto (GStrv) texts = pd_dialects_translate (mistake->text);
  PdRoll *roll = NULL;

  for (char **text = texts; roll == NULL && *text != NULL; text++)
    roll = pd_roll_try_parse (*text, NULL);
  return roll;
}

/* "d10!>10" matches no face here, but does in Roll20. */
static PdRoll *
translate_roll20 (const Mistake *mistake)
{
  g_autoptr (PdRoll) unchecked = pd_roll_parse_unchecked (mistake->text);
  g_autofree char *text = unchecked != NULL ? pd_roll_translate (unchecked, PD_TOOL_ROLL20) : NULL;

  return text != NULL ? pd_roll_try_parse (text, NULL) : NULL;
}

/* A label is closed only if it is all words, or it would swallow part of the roll. */
static PdRoll *
close_brackets (const Mistake *mistake)
{
  g_autoptr (GString) closers = g_string_new (NULL);

  if (pd_text_get_char (mistake->text, mistake->at) != 0)
    return NULL;

  for (guint i = 0; i < mistake->at; i++) {
    gunichar c = pd_text_get_char (mistake->text, i);

    if (c == '[' && !matches_from (mistake->text, i, "[^]]*]|.[\\pL ]*$"))
      return NULL;
    if (c == '(' || c == '{' || c == '[')
      g_string_prepend_c (closers, c == '(' ? ')' : c == '{' ? '}' : ']');
    else if (closers->len > 0 && c == (gunichar) closers->str[0])
      g_string_erase (closers, 0, 1);
  }

  return try_splice (mistake, mistake->at, mistake->at, closers->str);
}

/* Only at the end: in "d6+1)*2" it is the opening bracket that is missing. */
static PdRoll *
remove_stray_end (const Mistake *mistake)
{
  gboolean is_stray = matches_from (mistake->text, mistake->at, "[])};）；]\\s*$");

  return is_stray ? try_splice (mistake, mistake->at, mistake->at + 1, "") : NULL;
}

/* "2d6x10" multiplies, but "5d10x10" is likelier to be Foundry's explosion on the highest face.
 * Foundry's "d6x2=6" limits the explosions, and its "4d6kh3x6" explodes the kept dice; neither can
 * be written here. */
static PdRoll *
replace_x (const Mistake *mistake)
{
  guint at = mistake->at;

  if (pd_text_get_char (mistake->text, at) != 'x')
    return NULL;
  if (mistake->gap == at && matches_from (mistake->text, at, "x\\d+[<>=]"))
    return NULL;

  g_autoptr (PdRoll) exploding = try_splice (mistake, at, at + 1, "!");
  const PdNode *node = find_pool (exploding, at);
  PdDie die;

  if (node == NULL || !pd_node_get_die (node, &die) ||
      !matches_from (mistake->text, at, "x\\d++(?![dw]\\d)") ||
      node->pool->explode_on.value != die.highest)
    return try_splice (mistake, at, at + 1, "*");
  return node->pool->modifiers_start == at ? g_steal_pointer (&exploding) : NULL;
}

/* "2(d6+1)". Not "1d20(10)", nor "7 (2d6)", which gives a mean and its roll. */
static PdRoll *
multiply_bracket (const Mistake *mistake)
{
  guint at = mistake->at;

  if (pd_text_get_char (mistake->text, at) != '(' || mistake->gap < at)
    return NULL;

  g_autoptr (PdRoll) roll = try_splice (mistake, at, at, "*");

  return ends_pool (roll, at) ? NULL : g_steal_pointer (&roll);
}

/* "=<" and "=>" */
static PdRoll *
turn_relation (const Mistake *mistake)
{
  gunichar c = pd_text_get_char (mistake->text, mistake->at);
  guint at = mistake->at;

  if (at == 0 || pd_text_get_char (mistake->text, at - 1) != '=' || (c != '<' && c != '>'))
    return NULL;
  return try_splice (mistake, at - 1, at + 1, c == '<' ? "<=" : ">=");
}

/* "2d6 1d4". Both sides must be dice, as "6 4d6" asks a bot for six rolls. */
static PdRoll *
add_dice (const Mistake *mistake)
{
  guint gap = mistake->gap;

  if (gap == 0 || gap == mistake->at ||
      !matches_from (mistake->text, mistake->at, "\\d*[dw](?!1\\b)[\\d%f]"))
    return NULL;

  g_autoptr (PdRoll) roll = try_splice (mistake, mistake->at, mistake->at, "+ ");

  return ends_pool (roll, gap) || pd_text_get_char (mistake->text, gap - 1) == ']'
             ? g_steal_pointer (&roll)
             : NULL;
}

/* "2 d6", "2d 6", "4d6 kh3" and "d6 > = 3". It never joins two numbers or two names, and in
 * "d6! 5" it may as well be a "+" that is missing. */
static PdRoll *
close_gap (const Mistake *mistake)
{
  const char *text = mistake->text;
  guint gap = mistake->gap, end = mistake->at;

  while (pd_text_get_char (text, end) == ' ')
    end++;
  if (gap == 0 || gap == end || matches_from (text, gap - 1, "\\d\\s+\\d|.\\s+!\\s+="))
    return NULL;

  g_autoptr (PdRoll) roll = try_splice (mistake, gap, end, "");
  const PdNode *node = find_pool (roll, gap);
  gboolean fits;

  if (matches_from (text, gap - 1, "[<>=]\\s+[>=]"))
    fits = TRUE;
  else if (node == NULL || node->pool->start == gap || node->pool->explode_on.relation_at == gap)
    fits = FALSE;
  else if (matches_from (text, end, "[dw](?!1\\b)[\\d%f({]"))
    fits = node->at == gap && pd_text_get_char (text, gap - 1) != ')';
  else
    fits = node->kind == PD_NODE_DICE || gap >= node->pool->modifiers_start;
  return fits ? g_steal_pointer (&roll) : NULL;
}

/* Gives @error, which refused @text, a fix if one is likely. */
static void
suggest_fix (const char *text, GError *error)
{
  static PdRoll *(*const guesses[]) (const Mistake *) = {
    translate_dialect, close_brackets, remove_stray_end, replace_x,
    multiply_bracket,  turn_relation,  add_dice,         close_gap,
  };

  if (error->code != PD_ERROR_INVALID || strnlen (text, MAX_BYTES + 1) > MAX_BYTES ||
      !g_utf8_validate (text, -1, NULL))
    return;

  Mistake mistake = { text, pd_error_get_position (error), pd_error_get_position (error) };

  while (mistake.gap > 0 && pd_text_get_char (text, mistake.gap - 1) == ' ')
    mistake.gap--;

  g_autoptr (PdRoll) roll = translate_roll20 (&mistake);

  /* If the parser has a guess of its own, the others are not tried. */
  if (roll == NULL && pd_error_get_fix (error) != NULL) {
    roll = pd_roll_try_parse (pd_error_get_fix (error), NULL);
  } else {
    for (gsize i = 0; roll == NULL && i < G_N_ELEMENTS (guesses); i++)
      roll = guesses[i](&mistake);
  }

  pd_error_take_fix (error, roll != NULL ? g_strdup (roll->text) : NULL);
}

/**
 * pd_roll_parse:
 * @text: a roll such as "3d6" or "4d6kh3 + 2", in UTF-8; docs/notation.md has the notation
 * @error: return location for an error, whose position is the character at fault
 *
 * Parses a roll and checks it for faults that need no evaluation, so it is fast.
 *
 * Returns: (transfer full) (nullable): the roll
 */
PdRoll *
pd_roll_parse (const char *text, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  PdRoll *self = pd_roll_try_parse (text, error);

  if (self == NULL && error != NULL)
    suggest_fix (text, *error);
  return self;
}
