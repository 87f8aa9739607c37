/* Statements and blocks. */

#include "pd-compiler.h"

#include <glib/gi18n-lib.h>

static gboolean compile_block (PdCompiler *self);

/* Makes the instruction @jump lead to the one that is written next. */
static void
land_here (PdCompiler *self, guint jump)
{
  pd_compiler_get (self, jump)->target = self->program->code->len;
}

/* An expression, and then @instruction to take its value. */
static gboolean
compile_into (PdCompiler *self, PdInstruction instruction)
{
  guint start = self->span.start;

  if (!pd_compile_expression (self))
    return FALSE;
  pd_compiler_emit (self, start, instruction);
  return TRUE;
}

/* Reads the variable that an assignment or a loop sets. */
static gboolean
read_target (PdCompiler *self, guint *variable)
{
  PdFunction *function = self->function;

  if (self->kind != PD_TOKEN_VARIABLE)
    return pd_compiler_fail_expecting (self, _ ("a variable in capitals"));

  *variable = pd_name_table_add (&self->program->variables, self->token->str);
  for (guint i = 0; function != NULL && i < function->n_parameters; i++) {
    if (function->parameters[i] == *variable)
      function->n_changed = MAX (function->n_changed, i + 1);
  }

  return pd_compiler_advance (self);
}

static gboolean
read_string (PdCompiler *self)
{
  if (self->kind != PD_TOKEN_STRING)
    return pd_compiler_fail_expecting (self, _ ("text in quotation marks"));

  g_ptr_array_add (self->program->strings, g_strdup (self->token->str));
  return pd_compiler_advance (self);
}

static gboolean
compile_assignment (PdCompiler *self)
{
  PdInstruction store = { PD_OP_STORE };
  guint first = self->program->code->len;

  if (!read_target (self, &store.index) || !pd_compiler_expect (self, ":") ||
      !compile_into (self, store))
    return FALSE;

  const PdInstruction *value = pd_compiler_get (self, first);

  if (self->nesting == 0 && self->program->code->len == first + 2 && value->op == PD_OP_NUMBER) {
    PdSetting setting = { store.index, value->number, value->span };

    g_array_append_val (self->program->settings, setting);
  }

  return TRUE;
}

/* A chain of "else if" is read in a loop, so it may be of any length. */
static gboolean
compile_if (PdCompiler *self)
{
  g_autoptr (GArray) exits = g_array_new (FALSE, FALSE, sizeof (guint));
  gboolean has_else;

  do {
    if (!pd_compiler_advance (self) || !compile_into (self, (PdInstruction){ PD_OP_TEST }))
      return FALSE;

    guint test = self->program->code->len - 1;

    if (!compile_block (self))
      return FALSE;

    has_else = pd_compiler_is_at (self, "else");
    if (has_else) {
      guint jump = pd_compiler_emit (self, self->span.start, (PdInstruction){ PD_OP_JUMP });

      g_array_append_val (exits, jump);
      if (!pd_compiler_advance (self))
        return FALSE;
    }
    land_here (self, test);
  } while (has_else && pd_compiler_is_at (self, "if"));

  if (has_else && !compile_block (self))
    return FALSE;

  for (guint i = 0; i < exits->len; i++)
    land_here (self, g_array_index (exits, guint, i));
  return TRUE;
}

static gboolean
compile_loop (PdCompiler *self)
{
  PdInstruction next = { PD_OP_NEXT, .span = self->span };

  if (!pd_compiler_advance (self) || !read_target (self, &next.index) ||
      !pd_compiler_expect (self, "over") || !compile_into (self, (PdInstruction){ PD_OP_LOOP }))
    return FALSE;

  next.target = self->program->code->len;
  next.span.end = self->previous_end;
  if (!compile_block (self))
    return FALSE;

  land_here (self, next.target - 1);
  g_array_append_val (self->program->code, next);
  return TRUE;
}

static gboolean
compile_output (PdCompiler *self)
{
  PdInstruction output = { PD_OP_OUTPUT, .index = self->program->strings->len };
  guint start = self->span.start;

  if (!pd_compiler_advance (self) || !pd_compile_expression (self))
    return FALSE;

  output.has_string = pd_compiler_is_at (self, "named");
  if (output.has_string && !(pd_compiler_advance (self) && read_string (self)))
    return FALSE;

  pd_compiler_emit (self, start, output);
  return TRUE;
}

static gboolean
compile_set (PdCompiler *self)
{
  PdInstruction set = { PD_OP_SET, .index = self->program->strings->len };
  guint start = self->span.start;

  if (!pd_compiler_advance (self) || !read_string (self) || !pd_compiler_expect (self, "to"))
    return FALSE;

  set.has_string = self->kind == PD_TOKEN_STRING;
  if (!(set.has_string ? read_string (self) : pd_compile_expression (self)))
    return FALSE;

  pd_compiler_emit (self, start, set);
  return TRUE;
}

static gboolean
read_parameter (PdCompiler *self, PdFunction *function)
{
  guint i = function->n_parameters++;

  function->parameters = g_renew (guint, function->parameters, i + 1);
  function->types = g_renew (char, function->types, i + 1);
  function->parameters[i] = pd_name_table_add (&self->program->variables, self->token->str);
  function->types[i] = '?';

  if (!pd_compiler_advance (self))
    return FALSE;
  if (!pd_compiler_is_at (self, ":"))
    return TRUE;
  if (!pd_compiler_advance (self))
    return FALSE;

  if (self->kind == PD_TOKEN_STRING || self->token->len != 1 ||
      strchr ("nsd?", self->token->str[0]) == NULL)
    return pd_compiler_fail_expecting (self, _ ("the type n, s or d"));

  function->types[i] = self->token->str[0];
  return pd_compiler_advance (self);
}

static gboolean
read_signature (PdCompiler *self, PdFunction *function)
{
  g_autoptr (GString) signature = g_string_new (NULL);

  while (self->kind == PD_TOKEN_WORD || self->kind == PD_TOKEN_VARIABLE) {
    gboolean is_word = self->kind == PD_TOKEN_WORD;

    pd_signature_append (signature, is_word ? self->token->str : "?");
    if (!(is_word ? pd_compiler_advance (self) : read_parameter (self, function)))
      return FALSE;
  }

  function->signature = pd_name_table_add (&self->program->signatures, signature->str);
  return signature->len > 0 || pd_compiler_fail_expecting (self, _ ("the name of a function"));
}

static gboolean
compile_function (PdCompiler *self)
{
  GArray *functions = self->program->functions;
  guint index = functions->len;
  guint start = self->span.start;

  g_array_set_size (functions, index + 1);
  self->function = &g_array_index (functions, PdFunction, index);
  if (!pd_compiler_advance (self) || !pd_compiler_expect (self, ":") ||
      !read_signature (self, self->function))
    return FALSE;

  guint define = pd_compiler_emit (self, start, (PdInstruction){ PD_OP_DEFINE, .index = index });

  self->function->entry = define + 1;
  if (!compile_block (self))
    return FALSE;

  pd_compiler_emit (self, start, (PdInstruction){ PD_OP_NO_RESULT });
  land_here (self, define);
  self->function = NULL;
  return TRUE;
}

static gboolean
compile_result (PdCompiler *self)
{
  if (self->function == NULL)
    return pd_compiler_fail (self, self->span, _ ("Only a function can have a result"));

  return pd_compiler_advance (self) && pd_compiler_expect (self, ":") &&
         compile_into (self, (PdInstruction){ PD_OP_RESULT }) &&
         (pd_compiler_is_at (self, "}") || pd_compiler_expect (self, "}"));
}

static gboolean
compile_statement (PdCompiler *self)
{
  static const struct {
    const char *word;
    gboolean (*compile) (PdCompiler *self);
    gboolean only_outside;
  } statements[] = {
    { "if", compile_if },         { "loop", compile_loop },
    { "result", compile_result }, { "output", compile_output, TRUE },
    { "set", compile_set, TRUE }, { "function", compile_function, TRUE },
  };

  if (self->kind == PD_TOKEN_VARIABLE)
    return compile_assignment (self);

  for (gsize i = 0; i < G_N_ELEMENTS (statements); i++) {
    if (!pd_compiler_is_at (self, statements[i].word))
      continue;
    if (self->function == NULL || !statements[i].only_outside)
      return statements[i].compile (self);

    g_autofree char *message =
        g_strdup_printf (_ ("“%s” cannot be used inside a function"), statements[i].word);

    return pd_compiler_fail (self, self->span, message);
  }

  return pd_compiler_fail_expecting (self, _ ("a statement, such as “output d6”"));
}

static gboolean
compile_block (PdCompiler *self)
{
  if (!pd_compiler_nest (self) || !pd_compiler_expect (self, "{"))
    return FALSE;

  while (self->kind != PD_TOKEN_END && !pd_compiler_is_at (self, "}")) {
    if (!compile_statement (self))
      return FALSE;
  }

  self->nesting--;
  return pd_compiler_expect (self, "}");
}

gboolean
pd_program_compile (PdProgram *self, GError **error)
{
  g_autoptr (GString) token = g_string_new (NULL);
  g_autofree char *text = pd_program_strip_markdown (self->text, TRUE);
  PdCompiler compiler = { self, error, .token = token, .rest = text };

  if (!pd_compiler_advance (&compiler))
    return FALSE;

  while (compiler.kind != PD_TOKEN_END) {
    if (!compile_statement (&compiler))
      return FALSE;
  }

  pd_compiler_emit (&compiler, compiler.previous_end, (PdInstruction){ PD_OP_END });
  return TRUE;
}
