/* Tokens, errors and the writing of instructions. */

#include "pd-compiler.h"

#include "pd-error.h"

#include <glib/gi18n-lib.h>

gboolean
pd_compiler_fail (PdCompiler *self, PdSpan span, const char *message)
{
  g_set_error_literal (self->error, PD_ERROR, PD_ERROR_INVALID, message);
  pd_program_place_error (self->program->text, span, self->error);
  return FALSE;
}

gboolean
pd_compiler_fail_expecting (PdCompiler *self, const char *expected)
{
  g_autofree char *found = pd_error_excerpt (self->token->str);
  g_autofree char *message = NULL;

  if (self->kind == PD_TOKEN_END) {
    message = g_strdup_printf (_ ("Expected %s, but the program ends"), expected);
    return pd_compiler_fail (self, (PdSpan){ self->previous_end - 1, self->previous_end }, message);
  }

  if (pd_compiler_is_at (self, ">") && self->starts_line)
    return pd_compiler_fail (
        self, self->span,
        _ ("“>” can quote a program only if every line starts with it. Remove those marks, or the other lines"));

  message = g_strdup_printf (_ ("Expected %s, but found “%s”"), expected, found);
  return pd_compiler_fail (self, self->span, message);
}

/* Moves the text up to @end into the current token. */
static void
take (PdCompiler *self, const char *end)
{
  g_string_append_len (self->token, self->rest, end - self->rest);
  self->span.end += g_utf8_strlen (self->rest, end - self->rest);
  self->rest = end;
}

/* Takes a comment or a string, from the character that opens it to the next @mark. */
static gboolean
take_enclosed (PdCompiler *self, const char *mark, const char *message_if_open)
{
  const char *closing = strstr (g_utf8_next_char (self->rest), mark);

  if (closing == NULL)
    return pd_compiler_fail (self, (PdSpan){ self->span.end, self->span.end + 1 }, message_if_open);

  take (self, closing + strlen (mark));
  return TRUE;
}

/* Text from a web page may have invisible characters, such as a zero-width space. */
static gboolean
skip_space (PdCompiler *self)
{
  for (;;) {
    gunichar c = g_utf8_get_char (self->rest);

    if (g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT)
      take (self, g_utf8_next_char (self->rest));
    else if (c != '\\')
      return TRUE;
    else if (!take_enclosed (self, "\\", _ ("This comment has no closing backslash")))
      return FALSE;
  }
}

static gboolean
take_string (PdCompiler *self)
{
  const char *mark = *self->rest == '"' ? "\"" : "”";
  gsize length = strlen (mark); /* The opening mark is as long. */

  if (!take_enclosed (self, mark, _ ("This text has no closing quotation mark")))
    return FALSE;

  g_string_erase (g_string_truncate (self->token, self->token->len - length), 0, (gssize) length);
  return TRUE;
}

static gboolean
take_run (PdCompiler *self, const char *characters)
{
  take (self, self->rest + strspn (self->rest, characters));
  return self->token->len > 0;
}

gboolean
pd_compiler_advance (PdCompiler *self)
{
  self->previous_end = self->span.end;
  g_string_truncate (self->token, 0);
  if (!skip_space (self))
    return FALSE;

  self->starts_line = self->previous_end == 0 || strpbrk (self->token->str, "\r\n") != NULL;
  self->span.start = self->span.end;
  g_string_truncate (self->token, 0);

  if (*self->rest == '\0') {
    self->kind = PD_TOKEN_END;
  } else if (take_run (self, G_CSET_DIGITS)) {
    self->kind = PD_TOKEN_NUMBER;
  } else if (take_run (self, G_CSET_A_2_Z "_")) {
    self->kind = PD_TOKEN_VARIABLE;
  } else if (take_run (self, G_CSET_a_2_z)) {
    self->kind = g_str_equal (self->token->str, "d") ? PD_TOKEN_SYMBOL : PD_TOKEN_WORD;
  } else if (*self->rest == '"' || g_str_has_prefix (self->rest, "“")) {
    self->kind = PD_TOKEN_STRING;
    return take_string (self);
  } else {
    gboolean has_equals = strchr ("!<>", *self->rest) != NULL && self->rest[1] == '=';

    self->kind = PD_TOKEN_SYMBOL;
    take (self, g_utf8_next_char (self->rest) + has_equals);
  }

  return TRUE;
}

gboolean
pd_compiler_is_at (const PdCompiler *self, const char *text)
{
  return self->kind != PD_TOKEN_STRING && g_str_equal (self->token->str, text);
}

gboolean
pd_compiler_expect (PdCompiler *self, const char *text)
{
  if (pd_compiler_is_at (self, text))
    return pd_compiler_advance (self);

  g_autofree char *quoted = g_strdup_printf ("“%s”", text);

  return pd_compiler_fail_expecting (self, quoted);
}

gboolean
pd_compiler_nest (PdCompiler *self)
{
  return ++self->nesting <= PD_PROGRAM_MAX_NESTING ||
         pd_compiler_fail (self, self->span,
                           _ ("This is nested too deeply: the limit is 200 levels"));
}

guint
pd_compiler_emit (PdCompiler *self, guint start, PdInstruction instruction)
{
  instruction.span = (PdSpan){ start, MAX (start, self->previous_end) };
  g_array_append_val (self->program->code, instruction);
  return self->program->code->len - 1;
}

void
pd_signature_append (GString *signature, const char *part)
{
  if (signature->len > 0)
    g_string_append_c (signature, ' ');
  g_string_append (signature, part);
}
