/* Where the mines lie in a grid, and which column is which. */

#pragma once

#include "pd-benchmark.h"
#include "pd-header.h"
#include "pd-import.h"

/* What a column holds is judged from this many rows at most. */
#define PD_LAYOUT_ROWS (PD_MAX_TOP_ROWS + 1000)

typedef enum {
  PD_CONTENT_EMPTY,
  PD_CONTENT_INDEX, /* Row numbers or IDs. */
  PD_CONTENT_TEXT,
  PD_CONTENT_QUANTITIES, /* Percentages, times, or numbers with uncommon units. */
  PD_CONTENT_NUMBERS,
} PdCellContent;

/* From least to most certain. */
typedef enum {
  PD_LAYOUT_NO_TABLE,
  PD_LAYOUT_UNCLEAR,
  PD_LAYOUT_GUESSED,
  PD_LAYOUT_CLEAR,
} PdLayoutCertainty;

/* Rows and columns refer to `grid`, and are PD_NONE if there is none. */
typedef struct {
  const PdGrid *original;
  const PdGrid *grid; /* Either `original` or `transposed`. */
  PdGrid *transposed;
  GArray *outside_rows; /* Rows of `original` that are titles or may give the crew. */

  PdLayoutCertainty certainty;
  gboolean is_labelled; /* Whether the header names both gold and workers. */
  gboolean is_order_guessed;
  gboolean is_benchmark;
  PdBenchmark benchmark; /* Its rows refer to `original`. */

  guint header;            /* Its first row. */
  guint first;             /* The first row under the header. */
  guint end;               /* Where another section begins, or the grid ends. */
  guint limit_row;         /* That of an exported list. */
  gboolean has_statements; /* It is an exported list with limits and rules. */
  guint gold;
  guint need;
  guint name;
  guint must;
  guint must_not;
  guint chosen; /* A column of yes and no that holds an earlier answer. */

  /* Set by pd-rule-layout.h. The column of a gold or a need that is lacking is that of the other.
   */
  const PdPlanRules *rules;
  gboolean lacks_gold;
  gboolean lacks_need;

  guint n_columns;
  PdCellContent *columns;
  GStrv headings;
} PdLayout;

/* @grid must outlive the layout. */
PdLayout *pd_layout_new (const PdGrid *grid, const PdImportOptions *options);
void pd_layout_free (PdLayout *self);

/* TRUE if @column is the name, the gold, the need, a column of musts, an earlier answer or a rule.
 */
gboolean pd_layout_uses (const PdLayout *self, guint column);

static inline gboolean
pd_layout_is_exported (const PdLayout *self)
{
  return self->limit_row != PD_NONE || self->has_statements;
}

/* How many of the gold and the need are numbers in @row. */
guint pd_layout_count_numbers (const PdLayout *self, guint row);

/* Whether @row is labelled as a total. */
PdTotalMatch pd_layout_match_total (const PdLayout *self, guint row);

/* TRUE if @row has both numbers of a mine, and is not clearly a total. */
gboolean pd_layout_has_mine (const PdLayout *self, guint row);

/* The header of @column, or "". */
const char *pd_layout_get_heading (const PdLayout *self, guint column);

/* Returns: (transfer full): the quoted header of @column, or else its number or letter */
char *pd_layout_describe (const PdLayout *self, guint column);

/* Returns: (transfer full): the same for the first few of @columns, with commas between */
char *pd_layout_describe_all (const PdLayout *self, const GArray *columns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdLayout, pd_layout_free)
