#include "pd-code-writer.h"

#define INDENT 4
#define MAX_LINE 88

static gboolean
is_c (const PdCodeWriter *self)
{
  return self->language == PD_CODE_C;
}

G_GNUC_PRINTF (3, 0)
static void
add_line (PdCodeWriter *self, const char *ending, const char *format, va_list arguments)
{
  g_string_append_printf (self->text, "%*s", INDENT * self->depth, "");
  g_string_append_vprintf (self->text, format, arguments);
  g_string_append_printf (self->text, "%s\n", ending);
}

void
pd_code_line (PdCodeWriter *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_line (self, "", format, arguments);
  va_end (arguments);
}

void
pd_code_statement (PdCodeWriter *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_line (self, is_c (self) ? ";" : "", format, arguments);
  va_end (arguments);
}

void
pd_code_open (PdCodeWriter *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_line (self, is_c (self) ? " {" : ":", format, arguments);
  va_end (arguments);
  self->depth++;
}

void
pd_code_blank_line (PdCodeWriter *self)
{
  g_string_append_c (self->text, '\n');
}

void
pd_code_comment (PdCodeWriter *self, const char *text)
{
  pd_code_line (self, "%s %s", is_c (self) ? "//" : "#", text);
}

void
pd_code_if (PdCodeWriter *self, const char *keyword, const char *condition)
{
  pd_code_open (self, is_c (self) ? "%s (%s)" : "%s %s", keyword, condition);
}

void
pd_code_for (PdCodeWriter *self, const char *variable, const char *least, const char *most,
             gboolean downwards)
{
  gboolean is_from_zero = g_str_equal (least, "0");

  if (is_c (self) && downwards)
    pd_code_open (self, "for (int %s = %s; %s >= %s; %s--)", variable, most, variable, least,
                  variable);
  else if (is_c (self))
    pd_code_open (self, "for (int %s = %s; %s <= %s; %s++)", variable, least, variable, most,
                  variable);
  else if (downwards && g_ascii_isdigit (*least))
    pd_code_open (self, "for %s in range(%s, %d, -1)", variable, most,
                  g_ascii_digit_value (*least) - 1);
  else if (downwards)
    pd_code_open (self, "for %s in range(%s, %s - 1, -1)", variable, most, least);
  else
    pd_code_open (self, "for %s in range(%s%s%s + 1)", variable, is_from_zero ? "" : least,
                  is_from_zero ? "" : ", ", most);
}

void
pd_code_close (PdCodeWriter *self, int depth)
{
  while (self->depth > depth) {
    self->depth--;
    if (is_c (self))
      pd_code_line (self, "}");
  }
}

void
pd_code_declare (PdCodeWriter *self, const char *type, const char *name, const char *value)
{
  pd_code_statement (self, "%s%s%s = %s", is_c (self) ? type : "", is_c (self) ? " " : "", name,
                     value);
}

void
pd_code_constant (PdCodeWriter *self, const char *name, gint64 value, const char *comment)
{
  pd_code_line (self,
                is_c (self) ? "#define %s %" G_GINT64_FORMAT "  // %s"
                            : "%s = %" G_GINT64_FORMAT "  # %s",
                name, value, comment);
}

void
pd_code_array (PdCodeWriter *self, const char *type, const char *name, const GPtrArray *elements)
{
  GString *text = self->text;
  gsize line_start = text->len;

  if (is_c (self))
    g_string_append_printf (text, "const %s%s[] = {", type, name);
  else
    g_string_append_printf (text, "%s = [", name);

  for (guint i = 0; i < elements->len; i++) {
    if (i > 0 && text->len - line_start + strlen (elements->pdata[i]) > MAX_LINE) {
      line_start = text->len;
      g_string_append_printf (text, ",\n%*s", INDENT, "");
    } else if (i > 0) {
      g_string_append (text, ", ");
    }
    g_string_append (text, elements->pdata[i]);
  }

  g_string_append (text, is_c (self) ? "};\n" : "]\n");
}

/* In C, two question marks may start a trigraph. */
char *
pd_code_quote (const PdCodeWriter *self, const char *text)
{
  GString *literal = g_string_new ("\"");

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (c == '"' || c == '\\' || (c == '?' && is_c (self) && p > text && p[-1] == '?'))
      g_string_append_c (literal, '\\');
    g_string_append_unichar (literal, g_unichar_isprint (c) ? c : ' ');
  }

  return g_string_free (g_string_append_c (literal, '"'), FALSE);
}
