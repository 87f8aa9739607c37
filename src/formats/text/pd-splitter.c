/* Quoting follows RFC 4180. Any other quote, as in `"Big" mine` or `12" pipe`, is an ordinary
 * character, so a stray one never joins the following lines into one cell. */

#include "pd-splitter.h"

#define NO_BREAK_SPACE "\xC2\xA0"
#define IDEOGRAPHIC_SPACE "\xE3\x80\x80"

typedef struct {
  const PdDialect *dialect;
  gsize separator_length;
  PdGrid *grid;
  GString *scratch;
  const char *p;
  guint line;
} Splitter;

static gboolean
ends_line (const char *p)
{
  return *p == '\n' || *p == '\0';
}

/* Returns: the end of the blanks at @p. A tab or a wide space counts as two in @width. */
static const char *
skip_blanks (const char *p, guint *width)
{
  for (*width = 0;; p = g_utf8_next_char (p)) {
    if (g_ascii_isgraph (*p) || ends_line (p))
      return p;
    if (*p == ' ' || strncmp (p, NO_BREAK_SPACE, strlen (NO_BREAK_SPACE)) == 0)
      *width += 1;
    else if (*p == '\t' || strncmp (p, IDEOGRAPHIC_SPACE, strlen (IDEOGRAPHIC_SPACE)) == 0)
      *width += 2;
    else
      return p;
  }
}

static inline gboolean
ends_cell (const Splitter *self, const char *p)
{
  const char *separator = self->dialect->separator;
  guint width;

  if (ends_line (p))
    return TRUE;
  if (separator != NULL)
    return *p == *separator && (self->separator_length == 1 || g_str_has_prefix (p, separator));

  if (g_ascii_isgraph (*p))
    return FALSE;

  /* A lone no-break space groups thousands. */
  skip_blanks (p, &width);
  return width >= 2 || (*p == ' ' && self->dialect->gap == 1);
}

static const char *
find_cell_end (const Splitter *self, const char *p)
{
  char separator = self->grid->separator;

  for (;; p = g_utf8_next_char (p)) {
    while (*p != separator && g_ascii_isgraph (*p))
      p++;
    if (ends_cell (self, p))
      return p;
  }
}

/* Returns: the end of the cell whose opening quote is at @p, or NULL if it is not a quoted cell */
static const char *
unquote (Splitter *self, const char *p)
{
  guint n_lines = 0;

  g_string_truncate (self->scratch, 0);
  for (p++; *p != '"' || p[1] == '"'; p++) {
    if (*p == '\0')
      return NULL;
    p += *p == '"';
    n_lines += *p == '\n';
    g_string_append_c (self->scratch, *p);
  }

  for (p++; !ends_cell (self, p); p++) {
    if (*p != ' ')
      return NULL;
  }

  self->line += n_lines;
  return p;
}

static void
read_cell (Splitter *self, guint column)
{
  const char *start = self->p;

  while (*start == ' ')
    start++;

  self->p = *start == '"' ? unquote (self, start) : NULL;
  if (self->p != NULL) {
    pd_grid_add (self->grid, column, self->scratch->str, self->scratch->len, FALSE);
    return;
  }

  self->p = find_cell_end (self, start);
  pd_grid_add (self->grid, column, start, self->p - start, FALSE);
}

/* Returns: the start of the word after the one at @p */
static const char *
skip_word (const Splitter *self, const char *p)
{
  guint width;

  return skip_blanks (find_cell_end (self, p), &width);
}

/* Reads the "Mine 1" of "Mine 1 400 5" as one cell, if the line has more words than cells. */
static gboolean
read_long_name (Splitter *self)
{
  const char *end = self->p;
  guint n_words = 0;

  if (self->dialect->n_cells == 0 || !g_unichar_isalpha (g_utf8_get_char (self->p)))
    return FALSE;

  for (const char *p = self->p; !ends_line (p); p = skip_word (self, p)) {
    if (*p == '"')
      return FALSE;
    n_words++;
  }

  if (n_words <= self->dialect->n_cells)
    return FALSE;

  for (guint i = self->dialect->n_cells; i <= n_words; i++) {
    self->grid->has_guessed_names |= g_ascii_isdigit (*end);
    end = skip_word (self, end);
  }

  pd_grid_add (self->grid, 0, self->p, end - self->p, FALSE);
  self->p = end;
  return TRUE;
}

static gboolean
read_row (Splitter *self, PdImportContext *context, GError **error)
{
  gboolean is_aligned = self->dialect->separator == NULL;
  guint line = self->line;
  guint n_cells = self->dialect->shifts_header && self->grid->n_rows == 0;
  guint width;

  if (is_aligned) {
    self->p = skip_blanks (self->p, &width);
    n_cells += read_long_name (self);
  }

  for (;;) {
    if (!pd_import_context_can_continue (context, error))
      return FALSE;

    read_cell (self, n_cells++);
    if (is_aligned)
      self->p = skip_blanks (self->p, &width);
    if (ends_line (self->p) || self->grid->is_full)
      break;
    self->p += self->separator_length;
  }

  pd_grid_end_row (self->grid, line, n_cells);
  return TRUE;
}

/* TRUE if the line at @p is a rule, as under a Markdown header, a Markdown code fence, or the size
 * under a printed data frame. */
static gboolean
is_decoration (const char *p)
{
  gsize run = 0;
  gsize longest = 0;

  if (g_ascii_isalnum (*p))
    return FALSE;
  if (*p == '[' && strncmp (p + 1 + strspn (p + 1, "0123456789"), " rows x ", 8) == 0)
    return TRUE;
  if (strncmp (p, "```", 3) == 0)
    return p[strcspn (p, ",;|\t \n")] == p[strcspn (p, "\n")];

  for (; !ends_line (p); p++) {
    if (strchr ("-=+|: ", *p) == NULL)
      return FALSE;
    run = *p == '|' || *p == ' ' ? 0 : run + 1;
    longest = MAX (longest, run);
  }

  return longest >= 2;
}

PdGrid *
pd_split_text (PdImportContext *context, const char *text, const PdDialect *dialect, GError **error)
{
  const char *separator = dialect->separator;
  g_autoptr (PdGrid) grid = pd_grid_new (separator != NULL ? PD_GRID_DELIMITED : PD_GRID_ALIGNED);
  g_autoptr (GString) scratch = g_string_new (NULL);
  Splitter self = { dialect, separator != NULL ? strlen (separator) : 0,
                    grid,    scratch,
                    text,    1 + dialect->lines_before };

  grid->separator = separator != NULL ? *separator : ' ';
  for (; *self.p != '\0' && !grid->is_full && (dialect->end == NULL || self.p < dialect->end);
       self.line++) {
    if (self.line <= dialect->skipped_lines || is_decoration (self.p))
      self.p += strcspn (self.p, "\n");
    else if (!read_row (&self, context, error))
      return NULL;

    self.p += *self.p == '\n';
  }

  return g_steal_pointer (&grid);
}
