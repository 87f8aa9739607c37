/* The parser's helpers for characters, numbers and relations. There is no separate tokeniser,
 * because the meaning of a character depends on what precedes it: "!=" after a die is an explosion.
 */

#include "pd-parser.h"

#include "pd-error.h"

#include <glib/gi18n-lib.h>

#define FULL_WIDTH_FIRST 0xff01
#define FULL_WIDTH_LAST 0xff5e

gunichar
pd_normalise_char (gunichar c)
{
  static const gunichar symbols[][2] = {
    { U'×', '*' },  { U'÷', '/' },  { U'−', '-' }, { U'、', ',' },
    { U'【', '[' }, { U'】', ']' }, { U'“', '"' }, { U'”', '"' },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (symbols); i++) {
    if (c == symbols[i][0])
      return symbols[i][1];
  }

  if (c >= FULL_WIDTH_FIRST && c <= FULL_WIDTH_LAST)
    c = c - FULL_WIDTH_FIRST + '!';
  return g_unichar_isspace (c) ? ' ' : g_unichar_tolower (c);
}

gunichar
pd_text_get_char (const char *text, guint at)
{
  return pd_normalise_char (g_utf8_get_char (g_utf8_offset_to_pointer (text, at)));
}

void
pd_parser_skip_spaces (PdParser *self)
{
  while (pd_parser_peek (self) == ' ')
    self->at++;
}

gboolean
pd_parser_accept (PdParser *self, const char *text)
{
  guint at = self->at;

  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    if (self->chars[at++] != g_utf8_get_char (text))
      return FALSE;
  }

  self->at = at;
  return TRUE;
}

gboolean
pd_parser_accept_spaced (PdParser *self, const char *text)
{
  guint start = self->at;

  pd_parser_skip_spaces (self);
  if (pd_parser_accept (self, text))
    return TRUE;

  self->at = start;
  return FALSE;
}

char *
pd_parser_accept_word (PdParser *self)
{
  guint start = self->at;

  while (g_unichar_isalpha (pd_parser_peek (self)) || pd_parser_peek (self) == '_' ||
         (self->at > start && pd_parser_at_digit (self)))
    self->at++;
  return g_ucs4_to_utf8 (&self->chars[start], self->at - start, NULL, NULL, NULL);
}

gboolean
pd_parser_accept_keyword (PdParser *self, const char *keyword)
{
  guint start = self->at;

  pd_parser_skip_spaces (self);
  if (pd_parser_peek (self) == (gunichar) keyword[0]) {
    g_autofree char *word = pd_parser_accept_word (self);

    if (g_str_equal (word, keyword))
      return TRUE;
  }

  self->at = start;
  return FALSE;
}

PdRelation
pd_parser_accept_relation (PdParser *self)
{
  static const struct {
    const char *text;
    PdRelation relation;
  } spellings[] = {
    { "<=", PD_AT_MOST }, { "≤", PD_AT_MOST },  { ">=", PD_AT_LEAST }, { "≥", PD_AT_LEAST },
    { "<>", PD_UNEQUAL }, { "!=", PD_UNEQUAL }, { "≠", PD_UNEQUAL },   { "==", PD_EQUAL },
    { "=", PD_EQUAL },    { "<", PD_LESS },     { ">", PD_GREATER },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++) {
    if (pd_parser_accept (self, spellings[i].text))
      return spellings[i].relation;
  }

  return PD_NEVER;
}

gboolean
pd_parser_fail (PdParser *self, guint at, const char *message)
{
  return pd_error_set_at (self->error, PD_ERROR_INVALID, at, message);
}

gboolean
pd_parser_read_number (PdParser *self, gint64 least, gint64 *value)
{
  PdLiteral literal = { .start = self->at, .least = least, .kind = PD_LITERAL_OTHER };
  gboolean negative = least < 0 && !pd_parser_accept (self, "+") && pd_parser_accept (self, "-");

  if (!pd_parser_at_digit (self))
    return pd_parser_fail (self, self->at, _ ("A number is missing here"));

  for (; pd_parser_at_digit (self); self->at++) {
    int digit = (int) pd_parser_peek (self) - '0';

    if (literal.value > (G_MAXINT64 - digit) / 10)
      return pd_fault_check (PD_FAULT_OVERFLOW, literal.start, self->error);
    literal.value = 10 * literal.value + digit;
  }

  if (pd_parser_peek (self) == '.' && self->chars[self->at + 1] != '.')
    return pd_parser_fail (self, self->at, _ ("A roll takes whole numbers only"));

  literal.end = self->at;
  literal.value *= negative ? -1 : 1;
  g_array_append_val (self->roll->literals, literal);
  *value = literal.value;
  return TRUE;
}

void
pd_node_inherit (PdNode *self, const PdNode *child)
{
  if (child != NULL) {
    self->names |= child->names;
    self->explodes |= child->explodes;
    self->capped |= child->capped;
  }
}

PdNode *
pd_parser_add_node (PdParser *self, PdNodeKind kind, guint start, PdNode *first, PdNode *second)
{
  PdNode *node = g_new (PdNode, 1);

  *node = (PdNode){ kind, start, self->at, start, .child = { first, second } };
  pd_node_inherit (node, first);
  pd_node_inherit (node, second);
  g_ptr_array_add (self->roll->nodes, node);
  return node;
}

PdNode *
pd_parser_fail_node (PdParser *self, guint at, const char *message)
{
  pd_parser_fail (self, at, message);
  return NULL;
}

gboolean
pd_parser_expect (PdParser *self, const char *closing)
{
  pd_parser_skip_spaces (self);
  if (*closing != '\0' ? pd_parser_accept (self, closing) : pd_parser_peek (self) == 0)
    return TRUE;

  gunichar c = g_utf8_get_char (g_utf8_offset_to_pointer (self->roll->text, self->at));
  char typed[8] = "";

  g_unichar_to_utf8 (g_unichar_isprint (c) ? c : U'�', typed);

  g_autofree char *message = c == 0 ? g_strdup_printf (_ ("A closing “%s” is missing"), closing)
                                    : g_strdup_printf (_ ("“%s” makes no sense here"), typed);

  return pd_parser_fail (self, self->at, message);
}

gboolean
pd_parser_enter_nesting (PdParser *self, guint at)
{
  return ++self->nesting <= PD_ROLL_MAX_NESTING ||
         pd_error_set_at (self->error, PD_ERROR_TOO_LARGE, at,
                          _ ("A roll may nest at most 64 levels deep"));
}

guint
pd_parser_find_unnested (const PdParser *self, guint from, gunichar stop)
{
  gboolean in_label = FALSE, in_quotes = FALSE;
  int depth = 0;

  for (; self->chars[from] != 0; from++) {
    gunichar c = self->chars[from];

    if (!in_label && (in_quotes || c == '"'))
      in_quotes ^= c == '"';
    else if (in_label || c == '[')
      in_label = c != ']';
    else if (c == '(' || c == '{')
      depth++;
    else if (c == ')' || c == '}' ? depth-- == 0 : depth == 0 && (c == stop || c == ','))
      break;
  }

  return from;
}
