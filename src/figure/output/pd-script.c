#include "pd-script.h"

#include "pd-picture.h"

#define WORD_JOINER "\u2060"

/* gnuplot runs commands in backticks and expands @macros even within double quotes, so both are
 * escaped. */
static void
append_quoted (GString *to, const char *text, gboolean is_format)
{
  g_string_append_c (to, '"');

  for (const char *p = text; *p != '\0'; p++) {
    if (*p == '\\' || *p == '"')
      g_string_append_printf (to, "\\%c", *p);
    else if (*p == '`' || *p == '@')
      g_string_append_printf (to, "\\%03o", *p);
    else if (*p == '%' && is_format)
      g_string_append (to, "%%");
    else
      g_string_append_c (to, g_ascii_iscntrl (*p) ? ' ' : *p);

    /* gnuplot would read these two as a character's code, so an invisible character breaks them
     * up. */
    if (strncmp (p, "\\U+", 3) == 0 || strncmp (p, "&#x", 3) == 0)
      g_string_append (to, WORD_JOINER);
  }

  g_string_append_c (to, '"');
}

static void
append_number (GString *to, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (to, g_ascii_formatd (digits, sizeof digits, "%.12g", number));
}

static void
append_paint (PdScript *self, GString *to, PdPaint paint)
{
  static const char *const names[] = { "ink",  "ground", "dim",     "faint",
                                       "wash", "accent", "neutral", "error" };
  G_STATIC_ASSERT (G_N_ELEMENTS (names) == PD_ROLE_SERIES);
  g_autofree char *value =
      g_strdup_printf ("\"#%06x\"", pd_theme_resolve (&pd_theme_for_export, paint));

  if (paint.contrasting || paint.fade > 0 || paint.role > PD_ROLE_SERIES) {
    g_string_append (to, value);
    return;
  }

  g_autofree char *name = paint.role == PD_ROLE_SERIES
                              ? g_strdup_printf ("series%u", (guint) paint.level + 1)
                              : g_strdup (names[paint.role]);
  g_autofree char *definition = g_strdup_printf ("%s = %s\n", name, value);

  if (strstr (self->colours->str, definition) == NULL)
    g_string_append (self->colours, definition);
  g_string_append (to, name);
}

void
pd_script_add (PdScript *self, GString *to, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  for (const char *p = format; *p != '\0'; p++) {
    if (*p != '%') {
      g_string_append_c (to, *p);
      continue;
    }

    switch (*++p) {
    case 'n':
      append_number (to, va_arg (args, double));
      break;
    case 'q':
    case 't':
      append_quoted (to, va_arg (args, const char *), *p == 't');
      break;
    case 'p':
      append_paint (self, to, va_arg (args, PdPaint));
      break;
    case 'x':
      g_string_append_printf (to, "0x%06x",
                              pd_theme_resolve (&pd_theme_for_export, va_arg (args, PdPaint)));
      break;
    case 'f': {
      double points = (int) (10 * PD_POINTS_PER_PIXEL * va_arg (args, double)) / 10.0;

      /* The font is a variable, since some commands do not accept a function call here. */
      g_string_append (to, va_arg (args, gboolean) ? "font bold.\"," : "font plain.\",");
      append_number (to, points);
      g_string_append_c (to, '"');
      break;
    }
    default:
      g_assert (*p == 's');
      g_string_append (to, va_arg (args, const char *));
    }
  }
  va_end (args);
}

void
pd_script_begin_plot (PdScript *self, const char *kind, const char *columns)
{
  self->n_blocks++;
  g_string_append_printf (self->data, "\n$%s%u << END\n# %s\n", kind, self->n_blocks, columns);
  g_string_append_printf (self->plots, "%s$%s%u ", self->plots->len > 0 ? ", \\\n     " : "", kind,
                          self->n_blocks);
}

void
pd_script_end_plot (PdScript *self, const char *title)
{
  g_string_append (self->data, "END\n");
  pd_script_add (self, self->plots, title != NULL ? " title %q" : " notitle", title);
}
