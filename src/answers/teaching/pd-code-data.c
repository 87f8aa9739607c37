/* The part of a copied program that states the problem. */

#include "pd-code-program.h"
#include "pd-decimal.h"

#include <glib/gi18n.h>

/* The arrays from FIRST on have an element for each row, and the others for each item. */
typedef enum {
  GOLD,
  NEED,
  SECOND_NEED,
  COPIES,
  FIRST,
  LAST,
  MAY_SKIP,
} Array;

static const char *const array_names[] = { "gold",  "need", "need2",   "copies",
                                           "first", "last", "optional" };

static gint64
count_copies (const PdRecurrence *recurrence, gsize index)
{
  PdRowItem item = pd_recurrence_get_item (recurrence, index);

  return item.copies < PD_CODE_FEW_COPIES
             ? item.copies
             : MAX (pd_recurrence_count_most_copies (recurrence, &item), 1);
}

static gint64
get_element (const PdRecurrence *recurrence, Array array, gsize index)
{
  if (array >= FIRST) {
    PdRecurrenceRow row = pd_recurrence_get_row (recurrence, index + 1);

    return array == MAY_SKIP ? row.may_skip
                             : (gint64) (row.first_item + (array == FIRST ? 1 : row.n_items));
  }

  PdRowItem item = pd_recurrence_get_item (recurrence, index);

  if (array == COPIES)
    return count_copies (recurrence, index);
  return array == GOLD ? item.gold : item.need[array == SECOND_NEED];
}

static void
write_array (PdCodeProgram *self, Array array)
{
  const PdRecurrence *recurrence = self->recurrence;
  g_autoptr (GPtrArray) elements = g_ptr_array_new_with_free_func (g_free);
  gsize n = array >= FIRST ? recurrence->n_rows : recurrence->n_items;
  gboolean is_multiplied = self->has_copies && (array == NEED || array == SECOND_NEED);
  gboolean is_long = array == GOLD;

  g_ptr_array_add (elements, g_strdup ("0"));
  for (gsize i = 0; i < n; i++) {
    gint64 element = get_element (recurrence, array, i);

    is_long |= (PdAmount) element * (is_multiplied ? count_copies (recurrence, i) : 1) > G_MAXINT16;
    g_ptr_array_add (elements, pd_decimal_format (element, 0));
  }

  pd_code_array (&self->code, is_long ? "long long " : "int ", array_names[array], elements);
}

static void
write_names (PdCodeProgram *self)
{
  g_autoptr (GPtrArray) elements = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (elements, pd_code_quote (&self->code, ""));
  for (gsize i = 0; i < self->recurrence->n_items; i++)
    g_ptr_array_add (elements,
                     pd_code_quote (&self->code, pd_table_words_item (&self->words, i, 1)));
  pd_code_array (&self->code, "char *", "name", elements);
}

static void
write_limit (PdCodeProgram *self, guint d)
{
  const char *unit = pd_table_words_position (&self->words, d, 1);

  pd_code_constant (
      &self->code, d == 0 ? "W" : "V", self->recurrence->dimensions[d].last,
      g_str_equal (unit, "1")
          ? _ ("the limit")
          : PD_CODE_PRINT (self, _ ("the limit; it and the needs are in units of %s"), unit));
}

static void
write_groups (PdCodeProgram *self)
{
  pd_code_comment (&self->code, _ ("Group i has the items from first[i] to last[i]."));
  write_array (self, FIRST);
  write_array (self, LAST);

  if (self->has_optional_row) {
    pd_code_comment (&self->code,
                     _ ("One item must be taken from each group that is not optional."));
    write_array (self, MAY_SKIP);
  } else if (self->recurrence->has_required_groups) {
    pd_code_comment (&self->code, _ ("One item must be taken from each group."));
  }
}

void
pd_code_write_data (PdCodeProgram *self, gboolean has_names)
{
  const PdRecurrence *recurrence = self->recurrence;
  PdCodeWriter *code = &self->code;

  pd_code_constant (code, "n", (gint64) recurrence->n_rows,
                    recurrence->has_groups ? _ ("the number of groups")
                                           : _ ("the number of items"));
  for (guint d = 0; d < recurrence->n_dimensions; d++)
    write_limit (self, d);
  if (recurrence->musts_gold != 0)
    pd_code_constant (code, "MUSTS", recurrence->musts_gold,
                      _ ("the gold of the musts, which are taken before the table starts"));

  pd_code_blank_line (code);
  pd_code_comment (code, _ ("Items are numbered from 1."));
  if (recurrence->places > 0)
    pd_code_comment (code, PD_CODE_PRINT (self, _ ("The gold is in units of %s."),
                                          pd_table_words_value (&self->words, 1)));
  if (has_names)
    write_names (self);
  if (self->has_gold)
    write_array (self, GOLD);
  write_array (self, NEED);
  if (self->has_v)
    write_array (self, SECOND_NEED);
  if (self->has_copies)
    write_array (self, COPIES);
  if (recurrence->has_groups)
    write_groups (self);
}
