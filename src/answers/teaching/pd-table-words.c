#include "pd-table-words.h"

#include "mines/pd-limit-words.h"
#include "mines/pd-mines-kind.h"
#include "pd-decimal.h"
#include "pd-error.h"
#include "pd-numbers.h"

#include <glib/gi18n.h>

#define MAX_NAMED_MEMBERS 4

PdTableWords
pd_table_words_make (const PdAnswer *answer, const PdRecurrence *recurrence)
{
  return (PdTableWords){ pd_wording_of (answer), answer->result, recurrence };
}

void
pd_table_words_clear (PdTableWords *self)
{
  pd_wording_clear (&self->wording);
}

static const char *
keep (PdTableWords *self, char *string)
{
  return pd_wording_keep (&self->wording, string);
}

const char *
pd_table_words_value (PdTableWords *self, gint64 value)
{
  if (value == PD_UNREACHABLE)
    return self->recurrence->combine == PD_COMBINE_MAX ? "−∞" : "∞";
  if (value == PD_TOO_MANY && self->recurrence->combine == PD_COMBINE_SUM)
    return "> 9.2 × 10¹⁸";
  return keep (self, pd_decimal_format (value, self->recurrence->places));
}

const char *
pd_table_words_number (PdTableWords *self, gint64 value)
{
  if (value == PD_UNREACHABLE || value == PD_TOO_MANY)
    return pd_table_words_value (self, value);
  return keep (self, pd_format_scaled (value, self->recurrence->places));
}

const char *
pd_table_words_amount (PdTableWords *self, gint64 value)
{
  const char *digits = pd_table_words_value (self, value);

  if (value == PD_UNREACHABLE)
    return _ ("no plan");
  if (self->recurrence->combine != PD_COMBINE_SUM)
    return pd_wording_judged_gold (&self->wording, self->result, digits);

  return pd_wording_printf (&self->wording,
                            ngettext ("%s way", "%s ways", (gulong) MIN (value, G_MAXINT)),
                            pd_table_words_number (self, value));
}

const char *
pd_table_words_value_title (PdTableWords *self)
{
  const PdProblem *problem = self->wording.problem;
  int column = pd_mines_get_column (problem, PD_MINES_GOLD_COLUMN);

  if (self->recurrence->combine == PD_COMBINE_SUM)
    return _ ("Ways");
  return column == PD_MINE_GOLD ? pd_wording_gold_title (&self->wording)
                                : keep (self, pd_column_dup_label (problem, column));
}

static PdLimitRow
get_limit (const PdTableWords *self, guint d)
{
  return pd_limit_list_get (self->wording.problem, self->recurrence->dimensions[d].limit);
}

const char *
pd_table_words_position (PdTableWords *self, guint d, gint64 position)
{
  const PdDimension *dimension = &self->recurrence->dimensions[d];

  return keep (self, pd_amount_format ((PdAmount) position * dimension->step, dimension->places));
}

const char *
pd_table_words_coordinate (PdTableWords *self, PdCellIndex cell, guint d)
{
  const PdDimension *dimension = &self->recurrence->dimensions[d];
  PdAmount amount = (PdAmount) pd_cell_index_along (cell, d) * dimension->step +
                    (self->adds_remainder ? dimension->remainder : 0);

  return keep (self, pd_amount_format (MAX (amount, 0), dimension->places));
}

gboolean
pd_table_words_has_coins (PdTableWords *self)
{
  const PdProblem *problem = self->wording.problem;

  return g_str_equal (pd_problem_get (problem, PD_MINES_NEED_TITLE), _ ("Value")) &&
         pd_mines_kind_find (problem) == PD_MINES_COINS;
}

/* "1,200 workers", from an exact decimal. */
static const char *
name_need (PdTableWords *self, guint d, const char *digits)
{
  const PdProblem *problem = self->wording.problem;
  int column = get_limit (self, d).sum;

  if (column == PD_MINE_NEED && !pd_table_words_has_coins (self))
    return pd_wording_exact_need (&self->wording, digits);

  g_autofree char *amount = pd_column_format_amount (problem, column, digits);
  g_autofree char *label = pd_column_dup_label (problem, column);

  if (column == PD_COUNT_COLUMN)
    return pd_wording_printf (&self->wording, _ ("a count of %s"), amount);
  if (column == PD_MINE_NEED)
    /* Translators: a sum of money, in no currency or in an everyday one. */
    return pd_wording_printf (&self->wording, C_ ("coins", "%s"), amount);
  if (g_str_equal (label, _ ("Carts")))
    return pd_wording_printf (&self->wording,
                              ngettext ("%s cart", "%s carts", g_str_equal (digits, "1") ? 1 : 2),
                              amount);
  return pd_wording_printf (&self->wording, C_ ("amount", "%s %s"), amount, label);
}

const char *
pd_table_words_need (PdTableWords *self, guint d, gint64 position)
{
  return name_need (self, d, pd_table_words_position (self, d, position));
}

const char *
pd_table_words_need_title (PdTableWords *self, guint d)
{
  PdLimitRow limit = get_limit (self, d);

  if (limit.sum == PD_MINE_NEED && limit.where == PD_NO_COLUMN)
    return pd_wording_need_title (&self->wording);
  return keep (self, pd_limit_row_dup_subject (self->wording.problem, limit));
}

const char *
pd_table_words_dimension_title (PdTableWords *self, guint d)
{
  PdLimitRelation relation = self->recurrence->dimensions[d].relation;

  /* Translators: in these three, a column's title and a variable: "Workers available, w". */
  return pd_wording_printf (&self->wording,
                            relation == PD_LIMIT_AT_MOST   ? _ ("%s available, %s")
                            : relation == PD_LIMIT_EXACTLY ? _ ("%s to use exactly, %s")
                                                           : _ ("%s to reach, %s"),
                            pd_table_words_need_title (self, d), d == 0 ? "w" : "v");
}

const char *
pd_table_words_sheet_title (PdTableWords *self)
{
  return pd_wording_printf (&self->wording, _ ("Across: %s · Down: %s"),
                            pd_table_words_dimension_title (self, 0),
                            pd_table_words_dimension_title (self, 1));
}

const char *
pd_table_words_rows_title (PdTableWords *self)
{
  if (self->recurrence->has_groups)
    return _ ("Groups so far, i");
  if (self->recurrence->has_bundles)
    return _ ("Bundles so far, i");
  return self->wording.renamed ? _ ("Items so far, i") : _ ("Mines so far, i");
}

const char *
pd_table_words_cell (PdTableWords *self, PdCellIndex cell)
{
  const char *w = pd_table_words_coordinate (self, cell, 0);

  if (self->recurrence->n_dimensions == 1)
    return pd_wording_printf (&self->wording, "F(%u, %s)", (guint) cell.row, w);
  return pd_wording_printf (&self->wording, "F(%u, %s, %s)", (guint) cell.row, w,
                            pd_table_words_coordinate (self, cell, 1));
}

/* Puts "exactly" or "at least" before an @amount of dimension @d, where that applies. */
static const char *
add_relation (PdTableWords *self, guint d, const char *amount)
{
  PdLimitRelation relation = self->recurrence->dimensions[d].relation;

  if (relation == PD_LIMIT_AT_MOST)
    return amount;

  /* Translators: in these two, %s is an amount such as "9 workers". */
  return pd_wording_printf (&self->wording,
                            relation == PD_LIMIT_EXACTLY ? C_ ("amount", "exactly %s")
                                                         : C_ ("amount", "at least %s"),
                            amount);
}

/* "9 workers and 2 carts", from the exact decimals @w and @v. With one dimension, @v is unused. */
static const char *
name_needs (PdTableWords *self, const char *w, const char *v, gboolean has_relations)
{
  const char *needs[PD_MAX_DIMENSIONS] = { NULL };

  for (guint d = 0; d < self->recurrence->n_dimensions; d++) {
    needs[d] = name_need (self, d, d == 0 ? w : v);
    if (has_relations)
      needs[d] = add_relation (self, d, needs[d]);
  }

  if (self->recurrence->n_dimensions == 1)
    return needs[0];
  /* Translators: two amounts: "9 workers and 2 carts". */
  return pd_wording_printf (&self->wording, C_ ("amounts", "%s and %s"), needs[0], needs[1]);
}

/* The same from scaled amounts. */
static const char *
name_amounts (PdTableWords *self, PdAmount w, PdAmount v)
{
  const PdDimension *dimensions = self->recurrence->dimensions;

  return name_needs (self, keep (self, pd_amount_format (w, dimensions[0].places)),
                     keep (self, pd_amount_format (v, dimensions[1].places)), FALSE);
}

const char *
pd_table_words_room (PdTableWords *self, PdCellIndex cell)
{
  return name_needs (self, pd_table_words_coordinate (self, cell, 0),
                     pd_table_words_coordinate (self, cell, 1), TRUE);
}

const char *
pd_table_words_rest (PdTableWords *self, PdCellIndex cell)
{
  return name_needs (self, pd_table_words_coordinate (self, cell, 0),
                     pd_table_words_coordinate (self, cell, 1), FALSE);
}

const char *
pd_table_words_limits (PdTableWords *self)
{
  const char *typed[] = { get_limit (self, 0).amount, get_limit (self, 1).amount };

  return name_needs (self, keep (self, pd_decimal_sum (&typed[0], NULL, 1)),
                     keep (self, pd_decimal_sum (&typed[1], NULL, 1)), TRUE);
}

const char *
pd_table_words_musts_need (PdTableWords *self)
{
  return name_amounts (self, self->recurrence->musts_need[0], self->recurrence->musts_need[1]);
}

const char *
pd_table_words_item (PdTableWords *self, gsize item, gint64 copies)
{
  PdRowItem it = pd_recurrence_get_item (self->recurrence, item);
  const char *name = keep (self, pd_error_excerpt (pd_wording_name (&self->wording, it.mine)));

  if (copies == 1 && !self->recurrence->has_bundles)
    return name;
  return pd_wording_printf (&self->wording, "%s × %s",
                            pd_wording_count (&self->wording, copies * it.bundle), name);
}

const char *
pd_table_words_item_need (PdTableWords *self, gsize item, gint64 copies)
{
  PdRowItem it = pd_recurrence_get_item (self->recurrence, item);
  const PdDimension *dimensions = self->recurrence->dimensions;

  return name_amounts (self, (PdAmount) (it.need[0] * dimensions[0].step) * copies,
                       (PdAmount) (it.need[1] * dimensions[1].step) * copies);
}

const char *
pd_table_words_row (PdTableWords *self, gsize row)
{
  if (row == 0)
    return _ ("None");

  PdRecurrenceRow it = pd_recurrence_get_row (self->recurrence, row);

  if (it.group == PD_NO_GROUP)
    return pd_table_words_item (self, it.first_item, 1);

  const PdProblem *problem = self->wording.problem;
  PdLimitRow limit = pd_limit_list_get (problem, self->recurrence->group_limit);

  if (limit.per == PD_NO_COLUMN)
    return keep (self, pd_limit_row_describe (problem, limit));

  g_autofree char *title = pd_column_dup_label (problem, limit.per);
  g_autofree char *value =
      pd_error_excerpt (self->result->uses[self->recurrence->group_limit].groups[it.group]);

  /* Translators: a column's title, and one of its values: "Valley: North". */
  return pd_wording_printf (&self->wording, C_ ("group", "%s: %s"), title, value);
}

const char *
pd_table_words_member (PdTableWords *self, gsize index)
{
  PdRowItem item = pd_recurrence_get_item (self->recurrence, index);
  g_autoptr (GString) numbers = g_string_new (NULL);

  if (self->recurrence->combine != PD_COMBINE_SUM)
    g_string_append_printf (numbers, "%s, ", pd_table_words_value (self, item.gold));
  for (guint d = 0; d < self->recurrence->n_dimensions; d++)
    g_string_append_printf (numbers, "%s%s", d > 0 ? ", " : "",
                            pd_table_words_position (self, d, item.need[d]));
  return pd_wording_printf (&self->wording, "%s (%s)", pd_table_words_item (self, index, 1),
                            numbers->str);
}

static const char *
list_members (PdTableWords *self, PdRecurrenceRow row)
{
  if (row.n_items <= PD_MAX_DESCRIBED_MEMBERS) {
    char *line = NULL;

    for (gsize i = 0; i < row.n_items; i++)
      pd_summary_add (&line, g_strdup (pd_table_words_member (self, row.first_item + i)));
    return keep (self, line);
  }

  g_autoptr (GArray) mines = g_array_new (FALSE, FALSE, sizeof (gsize));

  for (gsize i = 0; i < row.n_items; i++) {
    gsize mine = pd_recurrence_get_item (self->recurrence, row.first_item + i).mine;

    g_array_append_val (mines, mine);
  }
  return pd_wording_list (&self->wording, mines, MAX_NAMED_MEMBERS);
}

const char *
pd_table_words_row_detail (PdTableWords *self, gsize row)
{
  PdRecurrenceRow it = pd_recurrence_get_row (self->recurrence, row);
  PdRowItem item = pd_recurrence_get_row_item (self->recurrence, row);
  gboolean counts_copies =
      pd_mines_get_column (self->wording.problem, PD_MINES_GOLD_COLUMN) == PD_COUNT_COLUMN;
  char *detail = NULL;

  if (it.group != PD_NO_GROUP)
    return list_members (self, it);

  if (self->recurrence->combine != PD_COMBINE_SUM && !counts_copies)
    pd_summary_add (&detail, g_strdup (pd_table_words_amount (self, item.gold)));
  for (guint d = 0; d < self->recurrence->n_dimensions; d++)
    /* Translators: the value of a coin. */
    pd_summary_add (&detail,
                    g_strdup_printf (pd_table_words_has_coins (self) ? _ ("worth %s") : "%s",
                                     pd_table_words_need (self, d, item.need[d])));

  if (item.copies == PD_ANY_COPIES &&
      (self->recurrence->has_single || self->recurrence->has_bounded))
    pd_summary_add (&detail, g_strdup (C_ ("copies", "any number")));
  else if (item.copies > 1 && item.copies != PD_ANY_COPIES)
    pd_summary_add (&detail, g_strdup_printf (C_ ("copies", "up to %s"),
                                              pd_wording_count (&self->wording, item.copies)));
  return keep (self, detail);
}
