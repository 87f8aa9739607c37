/* The compiler reads a program once, by recursive descent, and writes instructions as it goes.
 *
 * A function that returns FALSE has set `error`, and its caller must stop. */

#pragma once

#include "pd-bytecode.h"

typedef enum {
  PD_TOKEN_END,
  PD_TOKEN_NUMBER,
  PD_TOKEN_VARIABLE,
  PD_TOKEN_WORD,
  PD_TOKEN_STRING,
  PD_TOKEN_SYMBOL, /* Also the operator "d". */
} PdTokenKind;

typedef struct {
  PdProgram *program;
  GError **error;

  PdTokenKind kind; /* Of the current token. */
  GString *token;   /* Its text, without the quotes of a string. */
  PdSpan span;
  gboolean starts_line;
  guint previous_end;
  const char *rest; /* The text after it. */

  guint nesting;
  guint n_varying;      /* Counts what keeps a sequence from being a constant. */
  PdFunction *function; /* The one being defined, or NULL. */
} PdCompiler;

gboolean pd_compiler_advance (PdCompiler *self);

/* Whether the current token is the word or symbol @text. */
gboolean pd_compiler_is_at (const PdCompiler *self, const char *text);

/* Moves past the word or symbol @text, or fails. */
gboolean pd_compiler_expect (PdCompiler *self, const char *text);

/* Fails at @span. The second fails at the current token, saying what was @expected there. */
gboolean pd_compiler_fail (PdCompiler *self, PdSpan span, const char *message);
gboolean pd_compiler_fail_expecting (PdCompiler *self, const char *expected);

/* Goes one level deeper, or fails. The caller then lowers `nesting` again. */
gboolean pd_compiler_nest (PdCompiler *self);

/* Adds @instruction, for the text from @start to the end of the previous token.
 *
 * Returns: its index */
guint pd_compiler_emit (PdCompiler *self, guint start, PdInstruction instruction);

static inline PdInstruction *
pd_compiler_get (const PdCompiler *self, guint index)
{
  return &g_array_index (self->program->code, PdInstruction, index);
}

/* Adds a word, or "?" for a slot, to the signature of a function. */
void pd_signature_append (GString *signature, const char *part);

gboolean pd_compile_expression (PdCompiler *self);
