/* The cells of a table, whatever file they came from. Rows and columns count from 0. Empty rows
 * are not kept, so a row's number is not its line's. */

#pragma once

#include "pd-reading.h"

/* How far down a table may start, how far to the right its columns are looked for, and how many
 * rows it may have if its mines run across. */
#define PD_MAX_TOP_ROWS 200
#define PD_MAX_COLUMNS 1000
#define PD_MAX_ROWS_ACROSS 50

typedef enum {
  PD_GRID_DELIMITED,
  PD_GRID_ALIGNED, /* An empty cell leaves no trace, so those after it move left. */
  PD_GRID_SHEET,
  PD_GRID_LISTS,
} PdGridKind;

typedef struct {
  const char *text; /* Trimmed, and never NULL. */
  guint column;
  gboolean is_plain; /* A program wrote this number, so no country's habits apply to it. */
} PdCell;

typedef struct {
  PdGridKind kind;
  char separator;
  char *sheet; /* Its name, in a workbook. */
  gboolean is_hidden;
  gboolean has_hidden_rows;
  gboolean has_guessed_names; /* Numbers were taken as part of a name. */
  gboolean is_full;           /* Cells past the limit on mines were dropped. */
  guint n_rows;
  guint n_columns;

  /*< private >*/
  GString *text;
  GArray *cells;
  GArray *rows;
  GArray *turned_lines;
  guint row_start;
} PdGrid;

PdGrid *pd_grid_new (PdGridKind kind);
void pd_grid_free (PdGrid *self);

/* Whether the character at @p is a space of any kind. Text copied from a web page brings no-break
 * and zero-width spaces, and stray byte-order marks. */
gboolean pd_is_blank (const char *p);

/* Returns: @end, moved back over blanks, but not past @text */
const char *pd_trim_end (const char *text, const char *end);

/* Adds @length bytes of UTF-8, less the blanks around them, to the row being built, whose columns
 * must come in order. */
void pd_grid_add (PdGrid *self, guint column, const char *text, gsize length, gboolean is_plain);

/* @width counts the cells that the line spelt out, empty ones too. It is 0 where cells have
 * addresses and so cannot slip. A row that holds nothing is not kept. */
void pd_grid_end_row (PdGrid *self, guint line, guint width);

/* The cells of @row that hold something. */
guint pd_grid_count (const PdGrid *self, guint row);
PdCell pd_grid_nth (const PdGrid *self, guint row, guint n);

/* Any cell. It is empty if there is no such @column. */
PdCell pd_grid_get (const PdGrid *self, guint row, guint column);

guint pd_grid_get_line (const PdGrid *self, guint row);
guint pd_grid_get_width (const PdGrid *self, guint row);

/* Returns: (transfer full): a grid whose columns are these few @rows, and whose lines are the
 * columns of @self, with column @first before the others */
PdGrid *pd_grid_turn (const PdGrid *self, const GArray *rows, guint first);
gboolean pd_grid_is_turned (const PdGrid *self);

/* Returns: (transfer full): what the file's own program calls @column, such as "2" or "B" */
char *pd_grid_name_column (const PdGrid *self, guint column);

/* Refuses the file for @cause, naming the cell's place in it. @heading may be empty. */
gboolean pd_grid_refuse (const PdGrid *self, guint row, guint column, const char *heading,
                         const char *cause, GError **error);

/* Reads a spreadsheet's column letters, "A" as 1. Returns: 0 if there are none, or too many */
guint pd_grid_parse_letters (const char *text, const char **end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdGrid, pd_grid_free)
