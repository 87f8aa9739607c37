#include "pd-program-fields.h"

#include "pd-dice-schema.h"

#include <glib/gi18n.h>

#define MAX_BYTES (4 * (gsize) PD_PROGRAM_MAX_LENGTH)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

char *
pd_program_decode (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size == 0)
    return g_strdup ("");

  if (size > MAX_BYTES || memchr (data, '\0', size) != NULL) {
    g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID,
                         _ ("A program must be UTF-8 text of at most 100,000 characters"));
    return NULL;
  }

  g_autofree char *text =
      g_utf8_validate_len (data, size, NULL)
          ? g_strndup (data, size)
          : g_convert (data, (gssize) size, "UTF-8", "WINDOWS-1252", NULL, NULL, error);

  if (text == NULL)
    return NULL;

  return pd_program_strip_markdown (
      text + (g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0), FALSE);
}

void
pd_program_open (PdDocument **document, const char *text)
{
  pd_document_set_field (document, PD_TOPIC_DICE, PD_DICE_MODE, "program");
  pd_document_set_field (document, PD_TOPIC_DICE, PD_DICE_PROGRAM_TEXT, text);
  pd_document_set_field (document, PD_TOPIC_DICE, PD_DICE_SHOWN_OUTPUTS, "");
  pd_document_set_field (document, PD_TOPIC_DICE, PD_DICE_DUELLED_OUTPUTS, "");
}

gboolean
pd_program_set_knob (PdDocument **document, const char *name, gint64 value)
{
  const char *text =
      pd_problem_get (pd_document_get_problem (*document, PD_TOPIC_DICE), PD_DICE_PROGRAM_TEXT);
  g_autoptr (GArray) knobs = pd_program_read_knobs (text);

  if (pd_knobs_find (knobs, name) == NULL)
    return FALSE;

  g_autofree char *changed = pd_program_write_knob (text, name, value);

  pd_document_set_field (document, PD_TOPIC_DICE, PD_DICE_PROGRAM_TEXT, changed);
  return TRUE;
}

gboolean
pd_shown_outputs_parse (const char *text, PdRange *range, GError **error)
{
  if (pd_range_parse (*text != '\0' ? text : "..", range, NULL) && range->high >= 1) {
    range->low = MAX (range->low, 1);
    return TRUE;
  }

  g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID,
                       _ ("The number of an output, or a range such as 9..16, is needed"));
  return FALSE;
}

gboolean
pd_duelled_outputs_parse (const char *text, guint pair[2], GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 2);
  gboolean is_valid = g_strv_length (parts) != 1;

  pair[0] = pair[1] = 0;
  for (guint i = 0; is_valid && parts[i] != NULL; i++) {
    guint64 number = 0;

    is_valid = g_ascii_string_to_unsigned (g_strstrip (parts[i]), 10, 1, PD_PROGRAM_MAX_OUTPUTS,
                                           &number, NULL);
    pair[i] = number;
  }

  if (!is_valid)
    g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID,
                         _ ("The numbers of two outputs, such as 1,3, are needed"));
  return is_valid;
}
