/* The state of one parse. A function that fails sets `error` and returns FALSE or NULL. */

#pragma once

#include "pd-syntax-tree.h"

typedef struct {
  PdNode *node;
  guint repeats; /* The parser's `repeats` at the definition. */
  gboolean used;
} PdDefinition;

typedef struct {
  PdRoll *roll;
  gunichar chars[PD_ROLL_MAX_LENGTH + 1]; /* The text after pd_normalise_char(), ending in 0. */
  guint at;                               /* The index of the next character. */
  guint nesting;
  guint repeats;      /* How many enclosing arguments of calls may be read many times. */
  gboolean exact;     /* Division is exact: inside floor, ceil or round. */
  gboolean unchecked; /* Accept dice that cannot be rolled. */
  PdDefinition definitions[PD_ROLL_MAX_NESTING];
  guint n_definitions;
  GError **error;
} PdParser;

/* Returns: @c in lower case, with full-width forms and symbols such as "×" turned into ASCII */
gunichar pd_normalise_char (gunichar c);

/* The same for the character at position @at of @text. */
gunichar pd_text_get_char (const char *text, guint at);

/* Takes out of @chars, which end in 0, what a chat puts around a roll. No character moves. */
void pd_strip_chat (gunichar *chars);

static inline gunichar
pd_parser_peek (const PdParser *self)
{
  return self->chars[self->at];
}

static inline gboolean
pd_parser_at_digit (const PdParser *self)
{
  return pd_parser_peek (self) >= '0' && pd_parser_peek (self) <= '9';
}

static inline PdLiteral *
pd_parser_get_last_literal (const PdParser *self)
{
  return &g_array_index (self->roll->literals, PdLiteral, self->roll->literals->len - 1);
}

/* German notation writes W, for Würfel, in place of D. */
static inline gboolean
pd_is_dice_letter (gunichar c)
{
  return c == 'd' || c == 'w';
}

void pd_parser_skip_spaces (PdParser *self);

/* Consumes @text if it comes next. The second also allows spaces before it. */
gboolean pd_parser_accept (PdParser *self, const char *text);
gboolean pd_parser_accept_spaced (PdParser *self, const char *text);

/* Returns: (transfer full): the word that comes next, which may be empty */
char *pd_parser_accept_word (PdParser *self);

/* Consumes any spaces and @keyword, if that is the whole of the next word. */
gboolean pd_parser_accept_keyword (PdParser *self, const char *keyword);

/* Returns: PD_NEVER if no comparison comes next */
PdRelation pd_parser_accept_relation (PdParser *self);

/* Reads a number and adds it to the roll's literals. It may have a sign if @least is negative. */
gboolean pd_parser_read_number (PdParser *self, gint64 least, gint64 *value);

gboolean pd_parser_fail (PdParser *self, guint at, const char *message);

/* The same, but returns NULL. */
PdNode *pd_parser_fail_node (PdParser *self, guint at, const char *message);

/* Consumes any spaces and then @closing, or fails. An empty @closing means the end of the text. */
gboolean pd_parser_expect (PdParser *self, const char *closing);

/* Increments `nesting`, and fails if that is too deep. The caller decrements it afterwards. */
gboolean pd_parser_enter_nesting (PdParser *self, guint at);

/* Returns: the position of the first @stop from @from on, skipping nested brackets, labels and
 * quotes. A comma, an unmatched closing bracket or the end of the text also ends the search. */
guint pd_parser_find_unnested (const PdParser *self, guint from, gunichar stop);

/* Returns: (transfer none): a new node for the text from @start to the current position */
PdNode *pd_parser_add_node (PdParser *self, PdNodeKind kind, guint start, PdNode *first,
                            PdNode *second);

/* Merges the `names`, `explodes` and `capped` of @child into @self. */
void pd_node_inherit (PdNode *self, const PdNode *child);

/* Returns: the length of the word that comes next if it is a name given earlier, or else 0 */
guint pd_parser_measure_name (PdParser *self);

/* Whether @word is a function that can never be a name. */
gboolean pd_is_reserved_word (const char *word);

/* Whether @word, which was just consumed, starts a call. */
gboolean pd_parser_at_call (const PdParser *self, const char *word);

/* One function for each rule of the grammar, which is at the top of pd-parse.c. */
PdNode *pd_parser_read_roll (PdParser *self);
PdNode *pd_parser_read_either (PdParser *self);
PdNode *pd_parser_read_call (PdParser *self, const char *word, guint start);
PdNode *pd_parser_read_outcome (PdParser *self);
PdNode *pd_parser_read_word (PdParser *self);
PdNode *pd_parser_read_nested (PdParser *self, gboolean exact);
PdNode *pd_parser_read_bracketed (PdParser *self, gboolean exact);
PdNode *pd_parser_read_group (PdParser *self);
PdNode *pd_parser_read_dice (PdParser *self, PdNode *count);
gboolean pd_parser_read_modifiers (PdParser *self, PdNode *node);
gboolean pd_parser_at_die (PdParser *self);

/* Reads the faces of a die or the cards of a deck, from after the "{". */
gboolean pd_parser_read_faces (PdParser *self, PdNode *node);

/* Reads the bracketed roll or the name that gives a number of a modifier of @node, or a weight. */
gboolean pd_parser_read_rolled (PdParser *self, PdNode *node, const PdNode **rolled);

/* Reads the symbol that the question @node counts. */
gboolean pd_parser_read_symbol (PdParser *self, PdNode *node);
