/* The value of a merge belongs to all its cells. But people also merge only to make room, and
 * copies would then turn a title into a header, a limit into a mine, or one mine into two. So a row
 * or a column with no cell of its own stays empty. spreads_across() and is_continuation() hold the
 * other exceptions. */

#include "pd-merges.h"

#include "pd-xml-zip.h"

/* What a copy counts towards the limit on unpacked bytes, besides its text. */
#define CELL_BYTES 16

typedef struct {
  PdCellRange range;
  PdCell value;
  gboolean is_number;
} Merge;

typedef struct {
  const PdGrid *sheet;
  const GArray *ranges; /* From the top. */
  guint8 *is_used;      /* For each column, whether it has a cell of its own. */
  guint first_column;

  guint n_opened;
  GArray *open;   /* The merges that cover the current row, from the left. */
  GArray *copies; /* The cells that they give it. */
  gsize n_bytes;
  gboolean has_copies;
} Sweep;

static gboolean
parse_address (const char **text, guint *line, guint *column)
{
  guint letters = pd_grid_parse_letters (*text, text);
  char *end;
  guint64 number = g_ascii_strtoull (*text, &end, 10);

  *text = end;
  *line = MIN (number, G_MAXUINT);
  *column = letters - 1;
  return letters > 0 && number > 0;
}

gboolean
pd_cell_range_parse (PdCellRange *self, const char *text)
{
  const char *corner = strchr (text, ':');

  corner = corner != NULL ? corner + 1 : text;
  return parse_address (&text, &self->top, &self->left) &&
         parse_address (&corner, &self->bottom, &self->right) && self->top <= self->bottom &&
         self->left <= self->right;
}

void
pd_sheet_replace (PdGrid **sheet, PdGrid *cells)
{
  cells->sheet = g_steal_pointer (&(*sheet)->sheet);
  cells->is_hidden = (*sheet)->is_hidden;
  cells->has_hidden_rows = (*sheet)->has_hidden_rows;
  cells->is_full = (*sheet)->is_full;
  pd_grid_free (*sheet);
  *sheet = cells;
}

static int
compare_tops (gconstpointer a, gconstpointer b)
{
  const PdCellRange *x = a, *y = b;

  return (x->top > y->top) - (x->top < y->top);
}

static int
compare_lefts (gconstpointer a, gconstpointer b)
{
  const Merge *x = a, *y = b;

  return (int) x->range.left - (int) y->range.left;
}

/* A title, a label and the number of a line such as "Budget, 500" stay in one cell. */
static gboolean
spreads_across (const Sweep *self, guint row, const Merge *merge)
{
  const PdGrid *sheet = self->sheet;

  if (merge->is_number)
    return pd_grid_count_numbers (sheet, row, 2) == 2;
  if (merge->range.left == self->first_column)
    return FALSE;
  if (pd_grid_count_cells (sheet, row) == 1)
    return strpbrk (merge->value.text, "0123456789") == NULL;
  return pd_grid_get_nth (sheet, row, 0).column < merge->range.left ||
         !pd_cell_is_number (pd_grid_get (sheet, row, merge->range.right + 1));
}

/* Closes the merges that end above @row, and opens those that start in it with a value. */
static void
move_to_row (Sweep *self, guint row)
{
  guint line = pd_grid_get_line (self->sheet, row);
  guint n_kept = 0;

  for (guint i = 0; i < self->open->len; i++) {
    if (g_array_index (self->open, Merge, i).range.bottom >= line)
      g_array_index (self->open, Merge, n_kept++) = g_array_index (self->open, Merge, i);
  }

  g_array_set_size (self->open, n_kept);
  for (; self->n_opened < self->ranges->len; self->n_opened++) {
    Merge merge = { g_array_index (self->ranges, PdCellRange, self->n_opened) };

    if (merge.range.top > line)
      break;

    merge.value = pd_grid_get (self->sheet, row, merge.range.left);
    if (merge.range.top < line || *merge.value.text == '\0')
      continue;

    merge.is_number = pd_cell_is_number (merge.value);
    merge.range.right = spreads_across (self, row, &merge)
                            ? MIN (merge.range.right, self->sheet->n_columns - 1)
                            : merge.range.left;
    g_array_append_val (self->open, merge);
  }

  if (self->open->len > n_kept)
    g_array_sort (self->open, compare_lefts);
}

/* TRUE if @row only adds details to the mine above: it shares its first cell and a number with that
 * mine, and has too few numbers of its own to be another. */
static gboolean
is_continuation (const Sweep *self, guint row)
{
  guint line = pd_grid_get_line (self->sheet, row);
  const Merge *merges = (const Merge *) self->open->data;

  if (merges[0].range.top == line ||
      merges[0].range.left > pd_grid_get_nth (self->sheet, row, 0).column)
    return FALSE;

  for (guint i = 0; i < self->open->len; i++) {
    if (merges[i].is_number && merges[i].range.top < line)
      return pd_grid_count_numbers (self->sheet, row, 2) < 2;
  }

  return FALSE;
}

static void
find_copies (Sweep *self, guint row)
{
  guint line = pd_grid_get_line (self->sheet, row);
  guint column = 0;

  g_array_set_size (self->copies, 0);
  self->n_bytes += (gsize) self->open->len * CELL_BYTES;
  if (self->open->len == 0 || is_continuation (self, row))
    return;

  for (guint i = 0; i < self->open->len && self->n_bytes <= PD_MAX_UNPACKED_BYTES; i++) {
    const Merge *merge = &g_array_index (self->open, Merge, i);
    guint first = merge->range.left + (merge->range.top == line);

    for (column = MAX (column, first); column <= merge->range.right; column++) {
      PdCell copy = merge->value;

      copy.column = column;
      copy.is_merged_down = merge->range.top < line;
      self->n_bytes += self->is_used[column] ? CELL_BYTES + strlen (copy.text) : 1;
      if (self->is_used[column])
        g_array_append_val (self->copies, copy);
    }
  }

  self->has_copies |= self->copies->len > 0;
}

/* A copy replaces any value that its merge hides. */
static void
write_row (const Sweep *self, guint row, PdGrid *filled)
{
  const PdCell none = { .column = G_MAXUINT };
  guint n_own = pd_grid_count_cells (self->sheet, row);

  for (guint i = 0, j = 0; i < n_own || j < self->copies->len;) {
    PdCell own = i < n_own ? pd_grid_get_nth (self->sheet, row, i) : none;
    PdCell copy = j < self->copies->len ? g_array_index (self->copies, PdCell, j) : none;
    PdCell cell = copy.column <= own.column ? copy : own;

    pd_grid_add_cell (filled, cell);
    i += own.column == cell.column;
    j += copy.column == cell.column;
  }

  pd_grid_end_row (filled, pd_grid_get_line (self->sheet, row), 0);
}

/* Without @filled, this only measures the copies. */
static gboolean
sweep (Sweep *self, PdImportContext *context, gsize n_copied, PdGrid *filled, GError **error)
{
  self->n_bytes = n_copied;
  self->n_opened = 0;
  g_array_set_size (self->open, 0);

  for (guint row = 0; row < self->sheet->n_rows; row++) {
    if (!pd_import_context_can_continue (context, error))
      return FALSE;

    move_to_row (self, row);
    find_copies (self, row);
    if (self->n_bytes > PD_MAX_UNPACKED_BYTES)
      return pd_xml_zip_fail_too_large (error);
    if (filled != NULL)
      write_row (self, row, filled);
  }

  return TRUE;
}

gboolean
pd_merges_apply (GArray *merges, PdImportContext *context, PdGrid **sheet, gsize *n_copied,
                 GError **error)
{
  if (merges->len == 0)
    return TRUE;

  g_autofree guint8 *is_used = g_new0 (guint8, (*sheet)->n_columns);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Merge));
  g_autoptr (GArray) copies = g_array_new (FALSE, FALSE, sizeof (PdCell));
  Sweep self = { *sheet, merges, is_used, G_MAXUINT, .open = open, .copies = copies };

  for (guint row = 0; row < self.sheet->n_rows; row++) {
    self.first_column = MIN (self.first_column, pd_grid_get_nth (self.sheet, row, 0).column);
    for (guint i = pd_grid_count_cells (self.sheet, row); i > 0; i--)
      is_used[pd_grid_get_nth (self.sheet, row, i - 1).column] = TRUE;
  }

  g_array_sort (merges, compare_tops);
  if (!sweep (&self, context, *n_copied, NULL, error))
    return FALSE;

  if (self.has_copies) {
    g_autoptr (PdGrid) filled = pd_grid_new (PD_GRID_SHEET);

    if (!sweep (&self, context, *n_copied, filled, error))
      return FALSE;
    pd_sheet_replace (sheet, g_steal_pointer (&filled));
  }

  *n_copied = self.n_bytes;
  return TRUE;
}
