/* Where the mines lie in a grid, and which column is which. */

#pragma once

#include "pd-header.h"

/* A layout depends on no more rows than these, unless pd_own_list_is_possible(). */
#define PD_LAYOUT_ROWS (PD_MAX_TOP_ROWS + 1000)

typedef enum {
  PD_COLUMN_EMPTY,
  PD_COLUMN_TEXT,
  PD_COLUMN_INDEX, /* Numbers that only tell the mines apart. */
  PD_COLUMN_NUMBERS,
} PdColumnKind;

/* In rising order of trust. */
typedef enum {
  PD_LAYOUT_NO_TABLE,
  PD_LAYOUT_UNCLEAR,
  PD_LAYOUT_GUESSED,
  PD_LAYOUT_CLEAR,
} PdCertainty;

/* Rows and columns are those of `grid`, or PD_NONE. */
typedef struct {
  const PdGrid *source;
  const PdGrid *grid; /* The source, or `turned`. */
  PdGrid *turned;
  GArray *outside; /* The source's rows that are titles or may give the crew. */

  PdCertainty certainty;
  gboolean is_labelled; /* Whether the header names both gold and workers. */
  guint header;
  guint first;
  guint limit; /* Only in a list that Paydirt exported. */
  guint gold;
  guint need;
  guint name;
  guint must;
  guint must_not;
  guint verdict; /* An earlier answer, of yes and no. */

  guint n_columns;
  PdColumnKind *columns;
} PdLayout;

/* @grid must outlive the layout. The columns in @options are taken as they are, unchecked. */
PdLayout *pd_layout_new (const PdGrid *grid, const PdImportOptions *options);
void pd_layout_free (PdLayout *self);

/* Whether @column is the name, the gold, the need, a must, or the verdict of an exported list. */
gboolean pd_layout_uses (const PdLayout *self, guint column);

/* Whether @row has the numbers of a mine, and is not plainly a total. */
gboolean pd_layout_has_mine (const PdLayout *self, guint row);

/* The header of @column, or "". */
const char *pd_layout_get_heading (const PdLayout *self, guint column);

/* Returns: (transfer full): the quoted header of @column, or else its number or letter */
char *pd_layout_describe (const PdLayout *self, guint column);

/* Returns: (transfer full): the same for the first few of @columns, with commas between */
char *pd_layout_describe_all (const PdLayout *self, const GArray *columns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdLayout, pd_layout_free)
