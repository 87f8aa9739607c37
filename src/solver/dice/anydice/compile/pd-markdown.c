/* What a forum or a mail puts around a program: lines of backticks, and ">" before every line. */

#include "dice/anydice/pd-program-edit.h"

#define FENCE " *```[A-Za-z0-9_]* *(?=\\r?$)"
#define MAX_QUOTE_DEPTH 9

/* A line of a program may itself start with ">". So the marks are only those that all lines have.
 *
 * Returns: how many that is */
static guint
measure_quote_depth (const char *text)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);
  guint depth = MAX_QUOTE_DEPTH;

  for (char **line = lines; *line != NULL; line++) {
    const char *code = *line + strspn (*line, " \t>");
    guint n_marks = 0;

    for (const char *c = *line; c < code; c++)
      n_marks += *c == '>';
    if (*code != '\0' && !g_str_has_prefix (code, "```"))
      depth = MIN (depth, n_marks);
  }

  return depth;
}

static gboolean
append_spaces (const GMatchInfo *match, GString *result, gpointer data)
{
  int start, end;

  g_match_info_fetch_pos (match, 0, &start, &end);
  for (int i = start; i < end; i++)
    g_string_append_c (result, ' ');
  return FALSE;
}

char *
pd_program_strip_markdown (const char *text, gboolean keep_positions)
{
  if (strstr (text, "```") == NULL && text[strspn (text, " \t\r\n")] != '>')
    return g_strdup (text);

  g_autofree char *pattern =
      g_strdup_printf ("^((?:[ \t]*>){0,%u}(?<=>) ?)?(" FENCE ")?", measure_quote_depth (text));
  g_autoptr (GRegex) marks = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);

  return keep_positions ? g_regex_replace_eval (marks, text, -1, 0, 0, append_spaces, NULL, NULL)
                        : g_regex_replace_literal (marks, text, -1, 0, "", 0, NULL);
}
