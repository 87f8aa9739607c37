#include "pd-code-data.h"

#include "pd-decimal.h"
#include "pd-table-words.h"

#include <glib/gi18n.h>

typedef enum {
  GOLD,
  NEED,
  SECOND_NEED,
  COPIES,
  FIRST,
  LAST,
} Array;

static const char *const array_names[] = { "gold", "need", "need2", "copies", "first", "last" };

/* A cell must not read itself, so an item that needs nothing is taken by counting its copies. */
PdRowChoice
pd_row_choice_of (const PdRecurrence *recurrence)
{
  if (recurrence->has_groups)
    return PD_CHOICE_GROUP;
  if (!recurrence->has_bounded && !recurrence->has_unbounded)
    return PD_CHOICE_ONCE;

  for (gsize i = 0; i < recurrence->n_items; i++) {
    PdRowItem item = pd_recurrence_get_item (recurrence, i);

    if (item.copies != PD_ANY_COPIES || (item.need[0] == 0 && item.need[1] == 0))
      return PD_CHOICE_COPIES;
  }

  return PD_CHOICE_ANY;
}

gboolean
pd_code_needs_gold (const PdRecurrence *recurrence)
{
  for (gsize i = 0; recurrence->combine != PD_COMBINE_SUM && i < recurrence->n_items; i++) {
    if (pd_recurrence_get_item (recurrence, i).gold != 1)
      return TRUE;
  }

  return FALSE;
}

gint64
pd_code_count_copies (const PdRecurrence *recurrence, gsize index)
{
  PdRowItem item = pd_recurrence_get_item (recurrence, index);
  gint64 n =
      pd_recurrence_count_fitting (recurrence, &item, pd_recurrence_get_last_cell (recurrence));

  return n == PD_ANY_COPIES ? 1 : MAX (n, 1);
}

/* Copies that could never fit are left out, unless they are few. */
static gint64
get_element (const PdRecurrence *recurrence, Array array, gsize index)
{
  if (array == FIRST || array == LAST) {
    PdRecurrenceRow row = pd_recurrence_get_row (recurrence, index + 1);

    return (gint64) (row.first_item + (array == FIRST ? 1 : row.n_items));
  }

  PdRowItem item = pd_recurrence_get_item (recurrence, index);

  if (array == COPIES)
    return item.copies < 100 ? item.copies : pd_code_count_copies (recurrence, index);
  return array == GOLD ? item.gold : item.need[array == SECOND_NEED];
}

static void
write_array (PdCodeWriter *code, const PdRecurrence *recurrence, Array array)
{
  g_autoptr (GPtrArray) elements = g_ptr_array_new_with_free_func (g_free);
  gsize n = array == FIRST || array == LAST ? recurrence->n_rows : recurrence->n_items;
  gboolean is_long = array == GOLD;

  g_ptr_array_add (elements, g_strdup ("0"));
  for (gsize i = 0; i < n; i++) {
    gint64 element = get_element (recurrence, array, i);

    is_long |= element > G_MAXINT16;
    g_ptr_array_add (elements, pd_decimal_format (element, 0));
  }

  pd_code_array (code, is_long ? "long long " : "int ", array_names[array], elements);
}

static void
write_names (PdCodeWriter *code, const PdAnswer *answer, const PdRecurrence *recurrence)
{
  g_auto (PdTableWords) words = pd_table_words_make (answer, recurrence);
  g_autoptr (GPtrArray) elements = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (elements, pd_code_quote (code, ""));
  for (gsize i = 0; i < recurrence->n_items; i++)
    g_ptr_array_add (elements, pd_code_quote (code, pd_table_words_item (&words, i, 1)));
  pd_code_array (code, "char *", "name", elements);
}

static void
write_limit (PdCodeWriter *code, const char *name, const PdDimension *dimension)
{
  g_autofree char *unit = pd_decimal_format (dimension->step, dimension->places);
  g_autofree char *comment =
      g_str_equal (unit, "1")
          ? g_strdup (_ ("the limit"))
          : g_strdup_printf (_ ("the limit; it and the needs are in units of %s"), unit);

  pd_code_constant (code, name, dimension->last, comment);
}

void
pd_code_write_data (PdCodeWriter *code, const PdAnswer *answer, const PdRecurrence *recurrence,
                    gboolean has_names)
{
  PdRowChoice choice = pd_row_choice_of (recurrence);
  g_autofree char *unit = pd_decimal_format (1, recurrence->places);
  g_autofree char *scaled = g_strdup_printf (_ ("The gold is in units of %s."), unit);

  pd_code_constant (code, "n", (gint64) recurrence->n_rows,
                    choice == PD_CHOICE_GROUP ? _ ("the number of groups")
                                              : _ ("the number of items"));
  write_limit (code, "W", &recurrence->dimensions[0]);
  if (recurrence->n_dimensions > 1)
    write_limit (code, "V", &recurrence->dimensions[1]);
  if (recurrence->musts_gold != 0)
    pd_code_constant (code, "MUSTS", recurrence->musts_gold,
                      _ ("the gold of the musts, which are taken before the table starts"));

  pd_code_blank_line (code);
  pd_code_comment (code, _ ("Items are numbered from 1."));
  if (recurrence->places > 0)
    pd_code_comment (code, scaled);
  if (has_names)
    write_names (code, answer, recurrence);
  if (pd_code_needs_gold (recurrence))
    write_array (code, recurrence, GOLD);
  write_array (code, recurrence, NEED);
  if (recurrence->n_dimensions > 1)
    write_array (code, recurrence, SECOND_NEED);
  if (choice == PD_CHOICE_COPIES)
    write_array (code, recurrence, COPIES);

  if (choice == PD_CHOICE_GROUP) {
    pd_code_comment (code, _ ("Group i has the items from first[i] to last[i]."));
    write_array (code, recurrence, FIRST);
    write_array (code, recurrence, LAST);
  }
}
