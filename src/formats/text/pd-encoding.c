/* UTF-8 is read as it is. Any other text is converted from the encoding that the user chose, or
 * else from uchardet's guess. */

#include "pd-encoding.h"

#include "pd-error.h"
#include "pd-file-type.h"

#include <glib/gi18n.h>
#include <uchardet.h>

#define MAX_TEXT_BYTES ((gsize) 64 << 20)
#define HEAD_BYTES 4096

/* uchardet takes 60 ms a megabyte and cannot be cancelled, so it is given no more than this. */
#define SAMPLE_BYTES ((gsize) 1 << 20)

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define END_OF_FILE '\x1A'

/* uchardet takes UTF-16 with no byte-order mark for ASCII. In such text, every digit and separator
 * has a NUL byte on the same side, whatever the language. */
static const char *
find_unmarked_utf16 (const char *data, gsize size)
{
  gsize nuls[2] = { 0 };

  size = MIN (size, HEAD_BYTES);
  for (gsize i = 0; i < size; i++)
    nuls[i % 2] += data[i] == '\0';

  if (MAX (nuls[0], nuls[1]) * 10 < size || MIN (nuls[0], nuls[1]) * 3 >= MAX (nuls[0], nuls[1]))
    return NULL;
  return nuls[1] > nuls[0] ? "UTF-16LE" : "UTF-16BE";
}

/* @n_valid is how many bytes at the start are valid UTF-8. They tell nothing, so the sample starts
 * shortly before their end.
 *
 * Returns: (transfer full): the name of an encoding, or "" if there is no guess */
static char *
guess_encoding (const char *data, gsize size, gsize n_valid)
{
  gsize start = n_valid - MIN (n_valid, HEAD_BYTES);
  uchardet_t detector = uchardet_new ();

  uchardet_handle_data (detector, data + start, MIN (size - start, SAMPLE_BYTES));
  uchardet_data_end (detector);

  const char *charset = uchardet_get_charset (detector);
  const char *utf16 = g_str_equal (charset, "UTF-16") ? NULL : find_unmarked_utf16 (data, size);
  char *guess = g_strdup (utf16 != NULL ? utf16 : charset);

  uchardet_delete (detector);
  return guess;
}

static gboolean
check_not_binary (const char *data, gsize size, GError **error)
{
  gsize n_controls = 0;

  size = MIN (size, HEAD_BYTES);
  for (gsize i = 0; i < size; i++)
    n_controls += g_ascii_iscntrl (data[i]) && !g_ascii_isspace (data[i]);

  if (n_controls > 2 && n_controls * 20 > size)
    return pd_import_fail (
        error, _ ("This is neither text nor a workbook. Save the table as .xlsx or CSV"));
  return TRUE;
}

/* Returns: the number of the line on which @text ends */
static guint
count_lines (const char *text)
{
  guint n = 1;

  for (const char *p = text; p != NULL && *p != '\0'; p++)
    n += *p == '\n';
  return n;
}

static gboolean
check_no_nul (const char *text, gsize length, GError **error)
{
  return strlen (text) == length ||
         pd_import_fail (error,
                         _ ("Line %u has a NUL character, so the file is damaged or is not text"),
                         count_lines (text));
}

static char *
convert (const char *data, gsize size, const char *encoding, gsize *length, GError **error)
{
  g_autofree char *name = pd_error_excerpt (encoding);
  g_autoptr (GError) cause = NULL;
  gsize n_read = 0;
  g_autofree char *text = g_convert (data, size, "UTF-8", encoding, &n_read, length, &cause);

  if (text != NULL && n_read == size && g_utf8_validate (text, -1, NULL))
    return g_steal_pointer (&text);

  /* Some builds of GLib report an unknown encoding only as a failure. */
  if (g_error_matches (cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION) ||
      g_error_matches (cause, G_CONVERT_ERROR, G_CONVERT_ERROR_FAILED)) {
    g_set_error (error, PD_IMPORT_ERROR, PD_IMPORT_ERROR_ENCODING,
                 _ ("“%s” is not a known encoding"), name);
    return NULL;
  }

  g_autofree char *valid_part = g_convert (data, n_read, "UTF-8", encoding, NULL, NULL, NULL);

  g_set_error (error, PD_IMPORT_ERROR, PD_IMPORT_ERROR_ENCODING, _ ("Line %u is not valid %s text"),
               count_lines (valid_part), name);
  return NULL;
}

/* Removes byte-order marks, and turns every line ending into "\n". That includes "\r\r\n", which
 * Python's csv module writes on Windows by default. */
static void
normalise_lines (char *text)
{
  const char *p = text;
  char *out = text;

  while (strncmp (p, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    p += strlen (BYTE_ORDER_MARK);
  if (p == text && strchr (text, '\r') == NULL)
    return;

  for (; *p != '\0'; p++) {
    if (p[0] == '\r' && p[1] == '\r' && p[2] == '\n')
      p += 2;
    else if (p[0] == '\r' && p[1] == '\n')
      p++;
    *out++ = *p == '\r' ? '\n' : *p;
  }

  *out = '\0';
}

/* Old programs end a file with Ctrl+Z, or fill its last block with NULs. */
static gsize
unpadded_size (const char *data, gsize size)
{
  while (size > 0 && (data[size - 1] == '\0' || data[size - 1] == END_OF_FILE))
    size--;
  return size;
}

static char *
decode (const char *data, gsize size, const char *chosen, char **encoding, gsize *length,
        GError **error)
{
  if (chosen != NULL && *chosen != '\0') {
    *encoding = g_strdup (chosen);
    return convert (data, size, *encoding, length, error);
  }

  const char *valid_end;

  *length = unpadded_size (data, size);
  if (g_utf8_validate_len (data, *length, &valid_end)) {
    *encoding = g_strdup ("UTF-8");
    return g_strndup (data, *length);
  }

  /* With its byte-order mark, the file is UTF-8 that has a bad byte, and the error says where. */
  *encoding = valid_end > data && g_utf8_get_char (data) == 0xFEFF
                  ? g_strdup ("UTF-8")
                  : guess_encoding (data, size, valid_end - data);
  if (!g_str_has_prefix (*encoding, "UTF-") && !check_not_binary (data, *length, error))
    return NULL;
  if (**encoding == '\0') {
    g_set_error_literal (
        error, PD_IMPORT_ERROR, PD_IMPORT_ERROR_ENCODING,
        _ ("The encoding was not recognised. Save the file as UTF-8, or use --encoding on the command line"));
    return NULL;
  }

  return convert (data, size, *encoding, length, error);
}

char *
pd_encoding_decode (GBytes *bytes, const char *chosen, char **encoding, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize length = 0;

  if (!pd_file_type_check (bytes, error))
    return NULL;

  if (size > MAX_TEXT_BYTES) {
    g_set_error_literal (error, PD_IMPORT_ERROR, PD_IMPORT_ERROR_TOO_LARGE,
                         _ ("The text is larger than the limit of 64 MB"));
    return NULL;
  }

  g_autofree char *text = decode (size > 0 ? data : "", size, chosen, encoding, &length, error);

  if (text == NULL)
    return NULL;

  length = unpadded_size (text, length);
  text[length] = '\0';
  if (!check_not_binary (text, length, error) || !check_no_nul (text, length, error)) {
    if (chosen != NULL)
      pd_import_set_error_code (error, PD_IMPORT_ERROR_ENCODING);
    return NULL;
  }

  normalise_lines (text);
  return pd_file_type_check_text (text, error) ? g_steal_pointer (&text) : NULL;
}
