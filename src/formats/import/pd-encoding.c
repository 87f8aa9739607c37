/* The encoding is the one asked for, or that of a byte-order mark, or UTF-16 if every other byte is
 * a NUL, or UTF-8 if that is valid. Only then is it guessed. uchardet often misreads short files,
 * so its guess competes with the usual suspects, and the one that yields known header words wins.
 */

#include "pd-encoding.h"

#include "pd-error.h"
#include "pd-words.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <uchardet.h>

#define MAX_TEXT_BYTES ((gsize) 64 << 20)
#define HEAD_BYTES 4096
#define SAMPLE_BYTES 65536
#define BLOCK_BYTES 65536

/* With fewer accented letters than this, uchardet cannot tell one Latin alphabet from another. */
#define FEW_LETTERS 40

#define WESTERN "WINDOWS-1252"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define END_OF_FILE '\x1A'

typedef struct {
  const char *data;
  gsize size;
} Span;

typedef enum {
  OUTCOME_CONVERTED,
  OUTCOME_STOPPED, /* By a byte that is not valid, or by the user. */
  OUTCOME_UNKNOWN_ENCODING,
} Outcome;

/* How the bytes above ASCII lie. */
typedef struct {
  gsize n;
  gsize longest_run;
  gboolean like_chinese; /* All pair up as common characters of GB2312. */
} HighBytes;

static const char *
find_mark (Span bytes)
{
  static const struct {
    Span mark;
    const char *encoding;
  } marks[] = {
    { { BYTE_ORDER_MARK, 3 }, "UTF-8" },   { { "\xFF\xFE\0\0", 4 }, "UTF-32LE" },
    { { "\0\0\xFE\xFF", 4 }, "UTF-32BE" }, { { "\xFF\xFE", 2 }, "UTF-16LE" },
    { { "\xFE\xFF", 2 }, "UTF-16BE" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++) {
    Span mark = marks[i].mark;

    if (bytes.size >= mark.size && memcmp (bytes.data, mark.data, mark.size) == 0)
      return marks[i].encoding;
  }

  return NULL;
}

/* Digits and separators have a NUL on the same side in UTF-16, whatever the language. */
static const char *
find_unmarked_utf16 (Span bytes)
{
  gsize size = MIN (bytes.size, HEAD_BYTES);
  gsize nuls[2] = { 0 };

  for (gsize i = 0; i < size; i++)
    nuls[i % 2] += bytes.data[i] == '\0';

  if (MAX (nuls[0], nuls[1]) * 10 < size || MIN (nuls[0], nuls[1]) * 3 >= MAX (nuls[0], nuls[1]))
    return NULL;
  return nuls[1] > nuls[0] ? "UTF-16LE" : "UTF-16BE";
}

static gboolean
is_binary (Span bytes)
{
  gsize size = MIN (bytes.size, HEAD_BYTES);
  gsize n_controls = 0;

  for (gsize i = 0; i < size; i++)
    n_controls += g_ascii_iscntrl (bytes.data[i]) && !g_ascii_isspace (bytes.data[i]);

  return n_controls > 2 && n_controls * 20 > size;
}

static HighBytes
measure_high_bytes (Span bytes)
{
  HighBytes high = { .like_chinese = TRUE };
  gsize run = 0;

  for (gsize i = 0; i < bytes.size; i++) {
    guchar byte = bytes.data[i];

    if (byte < 0x80) {
      high.like_chinese &= run % 2 == 0;
      run = 0;
      continue;
    }

    high.like_chinese &= byte >= 0xA1 && (run % 2 == 1 || byte <= 0xD7);
    high.n++;
    run++;
    high.longest_run = MAX (high.longest_run, run);
  }

  return high;
}

static char *
first_guess (Span bytes)
{
  gsize start = 0;

  /* A long run of ASCII says nothing. */
  while (start < bytes.size && (guchar) bytes.data[start] < 0x80)
    start++;
  start -= MIN (start, HEAD_BYTES);

  Span sample = { bytes.data + start, MIN (bytes.size - start, SAMPLE_BYTES) };
  HighBytes high = measure_high_bytes (sample);
  uchardet_t detector = uchardet_new ();

  uchardet_handle_data (detector, sample.data, sample.size);
  uchardet_data_end (detector);

  g_autofree char *guess = g_ascii_strup (uchardet_get_charset (detector), -1);

  uchardet_delete (detector);
  if (high.like_chinese && !g_str_has_prefix (guess, "EUC-") && !g_str_equal (guess, "UHC"))
    return g_strdup ("GB18030");
  if (g_str_equal (guess, "ISO-8859-1") || (high.longest_run <= 2 && high.n < FEW_LETTERS))
    return g_strdup (WESTERN);
  return g_steal_pointer (&guess);
}

/* Counts the known labels at the start of @bytes, read as @encoding. */
static guint
count_labels (Span bytes, const char *encoding)
{
  gsize n_read;
  g_autofree char *head =
      g_convert (bytes.data, MIN (bytes.size, HEAD_BYTES), "UTF-8", encoding, &n_read, NULL, NULL);

  if (head == NULL || !g_utf8_validate (head, -1, NULL))
    return 0;

  g_auto (GStrv) cells = g_strsplit_set (head, ",;|\t\r\n ", -1);
  guint n = 0;

  for (guint i = 0; cells[i] != NULL; i++) {
    PdLabel label = pd_label_read (cells[i]);

    n += label.rank > 0 && label.is_exact;
  }

  return n;
}

/* Appends @bytes to @text as UTF-8, as far as they are valid. Unlike g_convert(), it can be
 * cancelled. */
static Outcome
append_converted (GString *text, Span bytes, const char *encoding, GCancellable *cancellable)
{
  GIConv converter = g_iconv_open ("UTF-8", encoding);

  if ((gintptr) converter == -1)
    return OUTCOME_UNKNOWN_ENCODING;

  g_autofree char *block = g_malloc (BLOCK_BYTES);
  char *in = (char *) bytes.data;
  gboolean is_valid = TRUE;
  gboolean is_done = FALSE;

  while (is_valid && !is_done && !g_cancellable_is_cancelled (cancellable)) {
    char *out = block;
    gsize room = BLOCK_BYTES;

    /* A last call with no input brings out a letter that was waiting for an accent. */
    is_done = bytes.size == 0;
    is_valid = g_iconv (converter, is_done ? NULL : &in, &bytes.size, &out, &room) != (gsize) -1 ||
               errno == E2BIG;
    g_string_append_len (text, block, out - block);
  }

  g_iconv_close (converter);
  return is_valid && is_done ? OUTCOME_CONVERTED : OUTCOME_STOPPED;
}

static char *
convert_by_guess (Span bytes, GCancellable *cancellable, char **encoding, gsize *length)
{
  g_autofree char *guess = first_guess (bytes);
  const char *candidates[] = { guess, "GB18030", "BIG5", WESTERN, "ISO-8859-1" };
  char *best = NULL;
  guint best_score = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++) {
    /* To iconv, no name means the locale's encoding. */
    guint score = *candidates[i] != '\0' ? 1 + count_labels (bytes, candidates[i]) : 0;
    g_autoptr (GString) text = g_string_new (NULL);

    if (score > best_score &&
        append_converted (text, bytes, candidates[i], cancellable) == OUTCOME_CONVERTED) {
      g_free (best);
      g_free (*encoding);
      best_score = score;
      *encoding = g_strdup (candidates[i]);
      *length = text->len;
      best = g_string_free (g_steal_pointer (&text), FALSE);
    }
  }

  return best;
}

/* Up to the first NUL. */
static guint
count_lines (const char *text)
{
  guint n = 1;

  for (const char *p = text; p != NULL && *p != '\0'; p++)
    n += *p == '\n';
  return n;
}

static char *
convert (Span bytes, const char *encoding, GCancellable *cancellable, gsize *length, GError **error)
{
  g_autofree char *name = pd_error_excerpt (encoding);
  g_autoptr (GString) text = g_string_new (NULL);
  Outcome outcome = append_converted (text, bytes, encoding, cancellable);

  *length = text->len;
  if (outcome == OUTCOME_CONVERTED)
    return g_string_free (g_steal_pointer (&text), FALSE);

  if (outcome == OUTCOME_UNKNOWN_ENCODING)
    pd_refuse (error, _ ("“%s” is not a known encoding"), name);
  else if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    pd_refuse (error, _ ("Line %u is not valid %s text"), count_lines (text->str), name);
  return NULL;
}

/* "\r\r\n" is one line end too: Python writes it on Windows when not told otherwise. */
static void
normalise (char *text)
{
  const char *p = text;
  char *out = text;

  while (strncmp (p, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    p += strlen (BYTE_ORDER_MARK);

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
refuse_binary (GError **error)
{
  pd_refuse (error, _ ("This is neither text nor a workbook. Save the table as .xlsx or CSV"));
  return NULL;
}

static char *
decode (PdReading *reading, Span bytes, char **encoding, gsize *length, GError **error)
{
  const char *known = reading->options.encoding;

  if (known == NULL || *known == '\0')
    known = find_mark (bytes);
  if (known == NULL)
    known = find_unmarked_utf16 (bytes);
  if (known != NULL) {
    *encoding = g_strdup (known);
    return convert (bytes, known, reading->cancellable, length, error);
  }

  bytes.size = *length = unpadded_size (bytes.data, bytes.size);
  if (is_binary (bytes))
    return refuse_binary (error);

  if (memchr (bytes.data, '\0', bytes.size) != NULL) {
    pd_refuse (error, _ ("Line %u has a NUL character, so the file is damaged or is not text"),
               count_lines (bytes.data));
    return NULL;
  }

  if (g_utf8_validate_len (bytes.data, bytes.size, NULL)) {
    *encoding = g_strdup ("UTF-8");
    return g_strndup (bytes.data, bytes.size);
  }

  g_autofree char *text = convert_by_guess (bytes, reading->cancellable, encoding, length);

  if (g_cancellable_set_error_if_cancelled (reading->cancellable, error))
    return NULL;
  if (text == NULL)
    return refuse_binary (error);

  pd_reading_note (reading, _ ("The encoding was taken to be %s."), *encoding);
  return g_steal_pointer (&text);
}

char *
pd_encoding_decode (PdReading *reading, GBytes *bytes, char **encoding, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize length = 0;

  if (size > MAX_TEXT_BYTES) {
    g_set_error_literal (error, PD_IMPORT_ERROR, PD_IMPORT_ERROR_TOO_LARGE,
                         _ ("The text is larger than the limit of 64 MB"));
    return NULL;
  }

  g_autofree char *text =
      decode (reading, (Span){ size > 0 ? data : "", size }, encoding, &length, error);

  if (text == NULL)
    return NULL;

  length = unpadded_size (text, length);
  text[length] = '\0';
  if (!g_utf8_validate_len (text, length, NULL))
    return refuse_binary (error);

  normalise (text);
  return g_steal_pointer (&text);
}
