/* The rule that fills a table F(i, w), or F(i, w, v) for two limits. It covers the whole family of
 * knapsack problems. For the views; not installed.
 *
 * Row 0 has no items. Each later row decides on one mine, one bundle of copies, or one group. A
 * cell has candidates, each of which adds a gain to an earlier cell, and its value is their
 * maximum, minimum or sum. A recurrence is immutable. */

#pragma once

#include "mines/analysis/pd-musts.h"
#include "mines/portfolio/pd-portfolio.h"

#define PD_MAX_DIMENSIONS 2

/* The value of a cell that no plan reaches. Where plans are counted, such a cell is 0 instead. */
#define PD_UNREACHABLE G_MININT64

/* A count of plans stops here, and then means "at least this many". */
#define PD_TOO_MANY G_MAXINT64

typedef enum {
  PD_COMBINE_MAX,
  PD_COMBINE_MIN,
  PD_COMBINE_SUM, /* Counts the plans. Every gain is 0. */
} PdCombine;

/* A limit that the table runs along, from 0 to `last`. Position p stands for an amount of p ×
 * `step` × 10^-`places`. */
typedef struct {
  guint limit; /* Its index among the problem's limits. */
  PdLimitRelation relation;
  gint64 last;
  gint64 step;
  int places;
  gint64 remainder; /* The limit less the amount of `last`. It is negative for "at least". */
} PdDimension;

/* `w` and `v` are positions along the two dimensions. With one dimension, `v` is 0. */
typedef struct {
  gsize row;
  gint64 w;
  gint64 v;
} PdCellIndex;

/* A mine, or a bundle of its copies, that a row may take. */
typedef struct {
  gsize mine;                     /* Its index among all the mines, musts included. */
  gint64 need[PD_MAX_DIMENSIONS]; /* In positions. */
  gint64 gold;
  gint64 copies; /* How often it may be taken: 1 or more, or PD_ANY_COPIES. */
  gint64 bundle; /* How many copies of the mine it stands for. `need` and `gold` are for all. */
} PdRowItem;

typedef struct {
  gsize first_item;
  gsize n_items;     /* 1, unless the row is a group. A group takes one item, once. */
  int group;         /* Its index in the limit `group_limit`, or PD_NO_GROUP. */
  gboolean may_skip; /* FALSE for a group that must have exactly one. */
} PdRecurrenceRow;

typedef struct {
  PdCellIndex source; /* In the row above, or in the same row for an item with any copies. */
  gint64 gain;
  gint64 copies; /* How many of `item` the decision takes. 0 skips the row. */
  gsize item;
} PdCellCandidate;

typedef struct {
  PdCombine combine;
  guint n_dimensions;
  PdDimension dimensions[PD_MAX_DIMENSIONS]; /* An unused one has `last` 0. */
  int places;                                /* Of every gold, gain and value. */
  gsize n_rows;                              /* Not counting row 0. */
  gsize n_items;
  int group_limit; /* The limit that allows one from each group, or −1. */

  /* One copy of each mine that must be dug is taken before the table starts, so the dimensions end
   * at what those leave. The answer is the last cell plus `musts_gold`. */
  gint64 musts_gold;
  gint64 musts_need[PD_MAX_DIMENSIONS]; /* Amounts, not positions. */

  /* What kinds of row there are. */
  gboolean has_single; /* An item that may be taken once, in a row of its own. */
  gboolean has_bounded;
  gboolean has_unbounded;
  gboolean has_groups;
  gboolean has_required_groups; /* Groups that may not be skipped. */
  gboolean has_bundles;

  /*< private >*/
  PdMusts *plain; /* If set, the items and rows are read from it. */
  PdRowItem *items;
  PdRecurrenceRow *rows;
} PdRecurrence;

/* Goes through the candidates of one cell, the skip first. Those that do not fit are left out. */
typedef struct {
  const PdRecurrence *recurrence;
  PdCellIndex cell;
  PdRecurrenceRow row;
  gsize item;
  gint64 copies;
} PdCandidateIter;

/* For the 0/1 problem. It takes no time, however many mines there are. */
PD_EXPORT PdRecurrence *pd_recurrence_new_plain (PdMusts *musts);

/* @count_plans asks for PD_COMBINE_SUM. Fails with PD_ERROR_INVALID if the problem is not of the
 * family, and with PD_ERROR_TOO_LARGE if its numbers do not fit in 63 bits. */
PD_EXPORT PdRecurrence *pd_recurrence_new (const PdPortfolio *portfolio, gboolean count_plans,
                                           GError **error);

/* The same problem, with bounded copies split into bundles of 1, 2, 4, … that are each taken once.
 * Not for PD_COMBINE_SUM, which would count some plans twice. */
PD_EXPORT PdRecurrence *pd_recurrence_new_bundled (const PdRecurrence *self, GError **error);

/* Another problem, in which every item has @copies: 1 or PD_ANY_COPIES. One row solves that if it
 * is filled in the wrong direction. An item that needs nothing is still taken once. */
PD_EXPORT PdRecurrence *pd_recurrence_new_with_copies (const PdRecurrence *self, gint64 copies,
                                                       GError **error);

PD_EXPORT PdRecurrence *pd_recurrence_ref (PdRecurrence *self);
PD_EXPORT void pd_recurrence_unref (PdRecurrence *self);

/* @row is from 1 to `n_rows`. */
PD_EXPORT PdRecurrenceRow pd_recurrence_get_row (const PdRecurrence *self, gsize row);
PD_EXPORT PdRowItem pd_recurrence_get_item (const PdRecurrence *self, gsize item);

/* Returns: the only item of @row, or the first member of its group */
PD_EXPORT PdRowItem pd_recurrence_get_row_item (const PdRecurrence *self, gsize row);

/* Returns: how many copies of @item its own limit and the dimensions allow in @cell */
PD_EXPORT gint64 pd_recurrence_count_fitting (const PdRecurrence *self, const PdRowItem *item,
                                              PdCellIndex cell);

/* Returns: the most copies of @item that a walk from the last cell can take. It is never
 *   PD_ANY_COPIES. */
PD_EXPORT gint64 pd_recurrence_count_most_copies (const PdRecurrence *self, const PdRowItem *item);

/* Returns: how deep the calls of a recursion from the last cell can nest */
PD_EXPORT double pd_recurrence_measure_depth (const PdRecurrence *self);

/* Returns: the value of a cell in row 0 */
PD_EXPORT gint64 pd_recurrence_get_base (const PdRecurrence *self, PdCellIndex cell);

/* A cell in row 0 has no candidates. */
PD_EXPORT PdCandidateIter pd_recurrence_iterate (const PdRecurrence *self, PdCellIndex cell);
PD_EXPORT gboolean pd_candidate_iter_next (PdCandidateIter *self, PdCellCandidate *candidate);

/* Returns: the cell that holds the answer */
static inline PdCellIndex
pd_recurrence_get_last_cell (const PdRecurrence *self)
{
  return (PdCellIndex){ self->n_rows, self->dimensions[0].last, self->dimensions[1].last };
}

/* Whether some cells may be PD_UNREACHABLE. */
static inline gboolean
pd_recurrence_may_be_unreachable (const PdRecurrence *self)
{
  return self->combine != PD_COMBINE_SUM &&
         (self->has_required_groups || self->dimensions[0].relation != PD_LIMIT_AT_MOST ||
          self->dimensions[1].relation != PD_LIMIT_AT_MOST);
}

/* Returns: the value of a cell that has no candidates */
static inline gint64
pd_combine_start (PdCombine combine)
{
  return combine == PD_COMBINE_SUM ? 0 : PD_UNREACHABLE;
}

/* Returns: what a candidate is worth, given the value of its source */
static inline gint64
pd_add_gain (gint64 source, gint64 gain)
{
  return source == PD_UNREACHABLE ? PD_UNREACHABLE : source + gain;
}

static inline gint64
pd_combine (PdCombine combine, gint64 a, gint64 b)
{
  if (combine == PD_COMBINE_SUM)
    return a > PD_TOO_MANY - b ? PD_TOO_MANY : a + b;
  if (combine == PD_COMBINE_MAX || a == PD_UNREACHABLE || b == PD_UNREACHABLE)
    return MAX (a, b);
  return MIN (a, b);
}

static inline gboolean
pd_cell_index_equal (PdCellIndex a, PdCellIndex b)
{
  return a.row == b.row && a.w == b.w && a.v == b.v;
}

/* Returns: the position of @cell along dimension @d */
static inline gint64
pd_cell_index_along (PdCellIndex cell, guint d)
{
  return d == 0 ? cell.w : cell.v;
}

/* Tables in memory. A row is stored with w running fastest, so a column stands for one (w, v). */

/* Returns: the cells in each row, which may be far too many to store */
static inline double
pd_recurrence_count_columns (const PdRecurrence *self)
{
  return (self->dimensions[0].last + 1.0) * (self->dimensions[1].last + 1.0);
}

static inline gint64
pd_recurrence_get_column (const PdRecurrence *self, PdCellIndex cell)
{
  return cell.v * (self->dimensions[0].last + 1) + cell.w;
}

static inline PdCellIndex
pd_recurrence_get_cell (const PdRecurrence *self, gsize row, gint64 column)
{
  gint64 width = self->dimensions[0].last + 1;

  return (PdCellIndex){ row, column % width, column / width };
}

/* Returns: the place of @cell in a whole table, which is also the order of filling */
static inline gint64
pd_recurrence_get_offset (const PdRecurrence *self, PdCellIndex cell)
{
  return (gint64) cell.row * (self->dimensions[0].last + 1) * (self->dimensions[1].last + 1) +
         pd_recurrence_get_column (self, cell);
}

/* For a small table. pd-tiles.h has large ones.
 *
 * Returns: (transfer full): the whole table, row 0 included */
PD_EXPORT gint64 *pd_recurrence_fill_table (const PdRecurrence *self);

/* One step of the walk back from the last cell. */
typedef struct {
  PdCellIndex cell;
  PdCellCandidate candidate;
} PdWalkStep;

/* Follows the plan that takes `copies[mine]` of each mine, not counting the copy that a must takes.
 * If that is a best plan, the candidate of each step is a winner, whatever ties there are.
 *
 * Returns: (transfer full): the PdWalkSteps from the last cell to row 1 */
PD_EXPORT GArray *pd_recurrence_walk_back (const PdRecurrence *self, const gint64 *copies);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PdRecurrence, pd_recurrence_unref)
