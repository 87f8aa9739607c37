/* The cells of a table, whatever file they came from. Rows and columns count from 0. Empty rows are
 * not stored, so a row's index can differ from its line number. */

#pragma once

#include "pd-import-context.h"

/* A table must start within the first PD_MAX_TOP_ROWS rows and lie within the first PD_MAX_COLUMNS
 * columns. One with a mine in each column may have at most PD_MAX_TRANSPOSED_ROWS rows. */
#define PD_MAX_TOP_ROWS 200
#define PD_MAX_COLUMNS 1000
#define PD_MAX_TRANSPOSED_ROWS 50

/* No row, or no column. */
#define PD_NONE G_MAXUINT

typedef enum {
  PD_GRID_DELIMITED,
  PD_GRID_ALIGNED, /* Separated by spaces, so the cells after an empty one shift left. */
  PD_GRID_SHEET,
  PD_GRID_LISTS, /* Its line numbers count the items. The limit and the header have 0. */
} PdGridKind;

typedef struct {
  const char *text; /* Trimmed, and never NULL. */
  guint column;
  guint is_machine_written : 1;  /* A number with a decimal point and no grouping. */
  guint is_shown_as_percent : 1; /* Its sheet shows 0.14 as 14%. */
  guint currency : 3;            /* An index of pd_currency_signs. */
  guint is_merged_down : 1;      /* A copy of the cell above, with which it is merged. */
} PdCell;

typedef struct {
  PdGridKind kind;
  char separator;
  char *sheet; /* Its name, in a workbook. */
  gboolean is_hidden;
  gboolean has_hidden_rows;
  gboolean has_guessed_names; /* Numbers were taken as part of a name. */
  gboolean is_full;           /* Cells past the limit on mines were dropped. */
  gboolean is_transposed;
  gboolean has_header; /* Only lists know it. */
  guint n_rows;
  guint n_columns;
  GArray *column_lines; /* For lists and transposed grids, the line that each column came from. */

  /*< private >*/
  GString *text;
  GArray *cells;
  GArray *rows;
  guint row_start;
} PdGrid;

PdGrid *pd_grid_new (PdGridKind kind);
void pd_grid_free (PdGrid *self);

/* Whether the character at @p is a space of any kind. Text copied from a web page brings no-break
 * and zero-width spaces, and stray byte-order marks. */
gboolean pd_is_blank (const char *p);

/* Returns: @end, moved back over blanks, but not past @text */
const char *pd_trim_end (const char *text, const char *end);

/* Adds @length bytes of UTF-8, trimmed, to the current row. Columns must be added from left to
 * right. */
void pd_grid_add (PdGrid *self, guint column, const char *text, gsize length,
                  gboolean is_machine_written);
void pd_grid_add_cell (PdGrid *self, PdCell cell);

/* @width is the number of cells on the line, including empty ones. It is 0 for formats whose cells
 * have addresses, and so cannot shift. An empty row is dropped. */
void pd_grid_end_row (PdGrid *self, guint line, guint width);

/* These count and index only the cells of @row that are not empty. */
guint pd_grid_count_cells (const PdGrid *self, guint row);
PdCell pd_grid_get_nth (const PdGrid *self, guint row, guint n);
PdCell pd_grid_get_last (const PdGrid *self, guint row);

/* Returns: the cell in @column, which is empty if the row has none there */
PdCell pd_grid_get (const PdGrid *self, guint row, guint column);

/* TRUE for digits alone, and so few that a double holds them exactly. Most cells of a long table
 * are such, and need no parsing. */
static inline gboolean
pd_cell_is_whole (PdCell cell)
{
  gsize length = 0;

  while (cell.text[length] >= '0' && cell.text[length] <= '9')
    length++;
  return cell.text[length] == '\0' && length > 0 && length <= DBL_DIG;
}

/* TRUE also for a percentage, a time, or a number with a unit. */
gboolean pd_cell_is_number (PdCell cell);

/* The signs that a sheet may show with a number. The first is "", for none, and NULL ends them. */
extern const char *const pd_currency_signs[];

/* How many cells of @row are numbers, counting no further than @enough. */
guint pd_grid_count_numbers (const PdGrid *self, guint row, guint enough);

guint pd_grid_get_line (const PdGrid *self, guint row);
guint pd_grid_get_width (const PdGrid *self, guint row);

/* Returns: the first row at or after @line, or `n_rows` */
guint pd_grid_find_line (const PdGrid *self, guint line);

/* TRUE if an empty line comes before @row. */
gboolean pd_grid_follows_gap (const PdGrid *self, guint row);

/* Transposes these @rows of @self. Column @first becomes the first row, and the other columns
 * follow in order.
 *
 * Returns: (transfer full): a grid whose line numbers are the column numbers of @self */
PdGrid *pd_grid_transpose (const PdGrid *self, const GArray *rows, guint first);

/* Each returns (transfer full) what the user calls a row or a column, such as "2" or "B". */
char *pd_grid_dup_row_name (const PdGrid *self, guint row);
char *pd_grid_dup_column_name (const PdGrid *self, guint column);

/* Returns: (transfer full): the quoted @heading, or the name of @column if that is empty */
char *pd_grid_describe_column (const PdGrid *self, guint column, const char *heading);

/* Returns: (transfer full): @message, prefixed with the cell's position. @heading may be empty. */
char *pd_grid_locate_message (const PdGrid *self, guint row, guint column, const char *heading,
                              const char *message);

/* Sets @error to such a message, and returns FALSE. */
gboolean pd_grid_fail_at (const PdGrid *self, guint row, guint column, const char *heading,
                          const char *cause, GError **error);

/* Reads a spreadsheet's column letters, "A" as 1. Returns: 0 if there are none, or too many */
guint pd_grid_parse_letters (const char *text, const char **end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdGrid, pd_grid_free)
