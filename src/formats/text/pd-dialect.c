/* The start of the text is split with each separator in turn, to see which gives a header and rows
 * of numbers. Counting separators would not work: "1,5;2,5" has more commas than semicolons.
 *
 * Spaces are tried last. They would find two numbers in "Mine 2,,5" or "Mine 2<tab><tab>5", where
 * one number is really missing. */

#include "pd-dialect.h"

#include "layout/pd-header.h"

#define SAMPLE_BYTES 65536

/* Of two that do equally well, the first wins. */
static const char *const separators[] = { "\t", ";", ",", "|", "，", "；" };

typedef struct {
  PdDialect dialect;
  gboolean has_header;
  guint header_cells; /* 0 unless the header starts with a column of names. */
  guint n_good;       /* Rows with two numbers or more. The next five fields describe them. */
  guint n_named;
  guint fewest_cells;
  guint most_cells;
  guint narrowest;
  guint widest;
  guint n_split;   /* Rows with two cells or more. */
  guint top_cells; /* Those of the first row, if it has no numbers. */
} Trial;

/* TRUE if @cell holds pieces of several numbers, like the "5 2" left by splitting "1,5 2,5" at
 * commas. */
static gboolean
is_badly_split (PdCell cell)
{
  return strpbrk (cell.text, " \t;|") != NULL &&
         cell.text[strspn (cell.text, "0123456789., \t;|")] == '\0' && !pd_cell_is_number (cell);
}

static void
score_row (Trial *trial, const PdGrid *grid, guint row)
{
  guint count = pd_grid_count_cells (grid, row);

  trial->n_split += count >= 2;
  if (pd_grid_count_numbers (grid, row, 2) < 2)
    return;

  for (guint i = 0; i < count; i++) {
    if (is_badly_split (pd_grid_get_nth (grid, row, i)))
      return;
  }

  trial->n_good++;
  trial->n_named += !pd_cell_is_number (pd_grid_get_nth (grid, row, 0));
  trial->fewest_cells = MIN (trial->fewest_cells, count);
  trial->most_cells = MAX (trial->most_cells, count);
  trial->narrowest = MIN (trial->narrowest, pd_grid_get_width (grid, row));
  trial->widest = MAX (trial->widest, pd_grid_get_width (grid, row));
}

static Trial
try_dialect (const char *sample, PdDialect dialect)
{
  g_autoptr (PdImportContext) context = pd_import_context_new (NULL, NULL);
  g_autoptr (PdGrid) grid = pd_split_text (context, sample, &dialect, NULL);
  Trial trial = { dialect, .fewest_cells = G_MAXUINT, .narrowest = G_MAXUINT };
  PdHeader header;

  if (grid->n_rows > 0 && pd_grid_count_numbers (grid, 0, 1) == 0)
    trial.top_cells = pd_grid_count_cells (grid, 0);

  trial.has_header = pd_header_find (grid, &header);
  if (trial.has_header && header.gold > 0 && header.need > 0)
    trial.header_cells = pd_grid_count_cells (grid, header.row);

  for (guint row = trial.has_header ? header.row : 0; row < grid->n_rows; row++)
    score_row (&trial, grid, row);

  return trial;
}

static gboolean
is_better (const Trial *a, const Trial *b)
{
  if (a->has_header != b->has_header)
    return a->has_header;
  return a->n_good != b->n_good ? a->n_good > b->n_good : a->n_good == 0 && a->n_split > b->n_split;
}

static Trial
try_separators (const char *sample)
{
  Trial best = try_dialect (sample, (PdDialect){ separators[0] });

  for (gsize i = 1; i < G_N_ELEMENTS (separators); i++) {
    Trial trial = try_dialect (sample, (PdDialect){ separators[i] });

    if (is_better (&trial, &best))
      best = trial;
  }

  return best;
}

/* A printed data frame has an indented header, with nothing above the row numbers. */
static Trial
allow_for_row_numbers (const char *sample, Trial trial)
{
  trial.dialect.shifts_header = *sample == ' ' && trial.top_cells >= 2 &&
                                trial.fewest_cells == trial.top_cells + 1 &&
                                trial.most_cells == trial.fewest_cells;

  /* Pasting may have lost the indent. Then the row numbers must be seen to count. */
  if (trial.has_header && trial.fewest_cells == trial.top_cells + 1)
    trial.dialect.shifts_header |=
        g_regex_match_simple ("^.*\n *(0 .*\n *1|1 .*\n *2) ", sample, 0, 0);
  return trial;
}

/* Splitting at two or more spaces is preferred, since it keeps a name of several words in one
 * cell. */
static Trial
try_spaces (const char *sample)
{
  Trial gaps = try_dialect (sample, (PdDialect){ .gap = 2 });
  Trial words = try_dialect (sample, (PdDialect){ .gap = 1 });
  gboolean gaps_suffice =
      words.n_named > 0 ? 2 * gaps.n_good > words.n_good : gaps.n_good >= words.n_good;

  if (gaps.has_header >= words.has_header &&
      (gaps_suffice || (gaps.has_header && words.n_good == 0)))
    return allow_for_row_numbers (sample, gaps);

  words = allow_for_row_numbers (sample, words);

  /* The end of a name can only be found in rows of exactly one name and two numbers. */
  if (!words.dialect.shifts_header &&
      (words.has_header ? words.header_cells : words.fewest_cells) == 3)
    words.dialect.n_cells = 3;
  return words;
}

/* Reads Excel's first line "sep=;". */
static gboolean
read_declaration (const char *text, PdDialect *dialect)
{
  static const char *const others[] = { ":", "^", "~" };

  text += *text == '"';
  if (g_ascii_strncasecmp (text, "sep=", 4) != 0)
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (separators) + G_N_ELEMENTS (others); i++) {
    const char *separator =
        i < G_N_ELEMENTS (separators) ? separators[i] : others[i - G_N_ELEMENTS (separators)];

    if (strncmp (text + 4, separator, strlen (separator)) == 0) {
      *dialect = (PdDialect){ separator, .skipped_lines = 1 };
      return TRUE;
    }
  }

  return FALSE;
}

/* Someone who types a table presses Tab until the columns line up. */
static gboolean
is_aligned_by_tabs (const Trial *trial)
{
  return *trial->dialect.separator == '\t' && trial->fewest_cells == trial->most_cells &&
         trial->most_cells <= 3 && trial->narrowest < trial->widest;
}

static char *
take_sample (const char *text)
{
  const char *start = text + strspn (text, "\n");
  const char *end;

  g_utf8_validate_len (start, strnlen (start, SAMPLE_BYTES), &end);
  return g_strndup (start, end - start);
}

PdDialect
pd_dialect_guess (const char *text, gboolean *is_table)
{
  PdDialect declared;

  *is_table = read_declaration (text, &declared);
  if (*is_table)
    return declared;

  g_autofree char *sample = take_sample (text);

  /* A benchmark starts with one or two numbers. In its "5 100", the space groups no thousands. */
  if (sample[strspn (sample, "0123456789.- \t\n")] == '\0' &&
      g_regex_match_simple ("^\\s*[0-9.]+( [0-9.]+)? *\n", sample, 0, 0))
    return (PdDialect){ .gap = 1 };

  Trial best = try_separators (sample);
  Trial spaced = try_spaces (sample);
  gboolean prefers_spaces =
      spaced.n_good > 2 * best.n_good || (spaced.has_header && best.n_good == 0);

  if (is_aligned_by_tabs (&best))
    best.dialect = (PdDialect){ .gap = 2 };
  else if (!best.has_header && prefers_spaces)
    best = spaced;

  *is_table = best.has_header && best.n_good > 0 && strchr ("[{", *sample) == NULL;
  return best.dialect;
}
