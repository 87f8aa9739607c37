/* The start of the text is split in every way, to see which brings out a header and rows of
 * numbers. Counting separators would not do: "1,5;2,5" has more commas than semicolons.
 *
 * Spaces are the last resort, as they find two numbers in "Mine 2,,5" or "Mine 2<tab><tab>5", where
 * the right answer is that one is missing. */

#include "pd-dialect.h"

#include "pd-header.h"
#include "pd-spelling.h"

#define SAMPLE_BYTES 65536

/* Of two that do equally well, the first wins. */
static const char *const separators[] = { "\t", ";", ",", "|", "，", "；" };

typedef struct {
  PdDialect dialect;
  gboolean has_header;
  guint header_cells; /* If the header starts with the names. */
  guint n_good;       /* Rows with two numbers or more; the rest of these describe them. */
  guint n_named;
  guint fewest_cells;
  guint most_cells;
  guint narrowest;
  guint widest;
  guint n_split; /* Rows with two cells or more. */
} Trial;

/* Whether @cell is pieces of several numbers, like the "5 2" that commas make of "1,5 2,5". */
static gboolean
is_debris (PdCell cell)
{
  return strpbrk (cell.text, " \t;|") != NULL &&
         cell.text[strspn (cell.text, "0123456789., \t;|")] == '\0' && !pd_cell_is_number (cell);
}

static void
judge_row (Trial *trial, const PdGrid *grid, guint row)
{
  guint count = pd_grid_count (grid, row);

  trial->n_split += count >= 2;
  if (pd_row_count_numbers (grid, row, 2) < 2)
    return;

  for (guint i = 0; i < count; i++) {
    if (is_debris (pd_grid_nth (grid, row, i)))
      return;
  }

  trial->n_good++;
  trial->n_named += !pd_cell_is_number (pd_grid_nth (grid, row, 0));
  trial->fewest_cells = MIN (trial->fewest_cells, count);
  trial->most_cells = MAX (trial->most_cells, count);
  trial->narrowest = MIN (trial->narrowest, pd_grid_get_width (grid, row));
  trial->widest = MAX (trial->widest, pd_grid_get_width (grid, row));
}

static Trial
try_dialect (const char *sample, PdDialect dialect)
{
  g_autoptr (PdReading) reading = pd_reading_new (NULL, NULL);
  g_autoptr (PdGrid) grid = pd_split (reading, sample, &dialect, G_MAXUINT, NULL);
  Trial trial = { dialect, .fewest_cells = G_MAXUINT, .narrowest = G_MAXUINT };
  PdHeader header;

  trial.has_header = pd_header_find (grid, &header);
  if (trial.has_header && header.gold > 0 && header.need > 0)
    trial.header_cells = pd_grid_count (grid, header.row);

  for (guint row = trial.has_header ? header.row : 0; row < grid->n_rows; row++)
    judge_row (&trial, grid, row);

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

/* Wide gaps are preferred, since they leave names whole. */
static Trial
try_spaces (const char *sample)
{
  Trial gaps = try_dialect (sample, (PdDialect){ .gap = 2 });
  Trial words = try_dialect (sample, (PdDialect){ .gap = 1 });
  gboolean gaps_do =
      words.n_named > 0 ? 2 * gaps.n_good > words.n_good : gaps.n_good >= words.n_good;

  if (gaps.has_header >= words.has_header && (gaps_do || (gaps.has_header && words.n_good == 0)))
    return gaps;

  /* With more cells than a name and two numbers, there is no telling where a name ends. */
  if ((words.has_header ? words.header_cells : words.fewest_cells) == 3)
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
  Trial best = try_separators (sample);
  Trial spaced = try_spaces (sample);
  gboolean spaces_do = spaced.n_good > 2 * best.n_good || (spaced.has_header && best.n_good == 0);

  if (is_aligned_by_tabs (&best))
    best.dialect = (PdDialect){ .gap = 2 };
  else if (!best.has_header && spaces_do)
    best = spaced;

  *is_table = best.has_header && best.n_good > 0;
  return best.dialect;
}
