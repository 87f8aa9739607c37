#include "pd-program-edit.h"

#include "compile/pd-bytecode.h"
#include "pd-decimal.h"

/* A line that starts as a statement does, and not as a row of a table or a sentence would. */
#define STATEMENT \
  "^[ \t>]*(output +([-+#!({[0-9]|d[^a-z]|[A-Z_]+([^a-z]|d[^a-z]))|function *:.*{|set *\"|loop +[A-Z_]+ +over)"

gboolean
pd_text_is_program (const char *text)
{
  g_autoptr (PdProgram) program = pd_program_parse (text, NULL);

  for (guint i = 0; program != NULL && i < program->code->len; i++) {
    if (g_array_index (program->code, PdInstruction, i).op == PD_OP_OUTPUT)
      return TRUE;
  }

  if (!g_utf8_validate (text, -1, NULL) ||
      !g_regex_match_simple (STATEMENT, text, G_REGEX_MULTILINE, 0))
    return FALSE;

  /* A roll may have such words in its names and labels. */
  g_autoptr (PdRoll) roll = pd_roll_parse_unchecked (text);

  return roll == NULL;
}

GArray *
pd_program_read_knobs (const char *text)
{
  g_autoptr (PdProgram) program = pd_program_parse (text, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *knobs = pd_knobs_new ();

  for (guint i = 0; program != NULL && i < program->settings->len; i++) {
    const PdSetting *setting = &g_array_index (program->settings, PdSetting, i);
    char *name = program->variables.names->pdata[setting->variable];

    if (g_hash_table_add (seen, name)) {
      PdKnob knob = { g_strdup (name), setting->value, -G_MAXINT64 };

      g_array_append_val (knobs, knob);
    }
  }

  return knobs;
}

char *
pd_program_write_knob (const char *text, const char *name, gint64 value)
{
  g_autoptr (PdProgram) program = pd_program_parse (text, NULL);
  g_autofree char *digits = pd_decimal_format (value, 0);

  for (guint i = 0; program != NULL && i < program->settings->len; i++) {
    const PdSetting *setting = &g_array_index (program->settings, PdSetting, i);

    if (g_str_equal (program->variables.names->pdata[setting->variable], name))
      return pd_text_splice (text, setting->span.start, setting->span.end, digits);
  }

  return g_strdup (text);
}
