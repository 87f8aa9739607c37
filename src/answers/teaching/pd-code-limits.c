/* The problems for which a copied program would not run. */

#include "pd-code-program.h"

#include <glib/gi18n.h>

#define MAX_ITEMS 1000
#define MAX_CELLS 1e7

/* C has no infinite integer, so NONE is a huge one that gold must not reach. */
#define MAX_C_AMOUNT 1e18
#define MAX_C_DIGITS 19

double
pd_code_measure_depth (const PdCodeProgram *self)
{
  if (self->method != PD_METHOD_RECURSION && self->method != PD_METHOD_MEMO)
    return 0;
  return self->repeats ? pd_recurrence_measure_depth (self->recurrence)
                       : (double) self->recurrence->n_rows;
}

static gboolean
fits_in_c (const PdRecurrence *recurrence, const char *ways)
{
  double gold = ABS ((double) recurrence->musts_gold);

  for (gsize i = 0; i < recurrence->n_items; i++) {
    PdRowItem item = pd_recurrence_get_item (recurrence, i);
    double copies = (double) MAX (pd_recurrence_count_most_copies (recurrence, &item), 1);

    /* The loop over a few copies may go on past those that fit. */
    if (copies > MAX_CELLS ||
        (double) MAX (item.need[0], item.need[1]) * MAX (copies, PD_CODE_FEW_COPIES) > MAX_C_AMOUNT)
      return FALSE;
    gold += ABS ((double) item.gold) * copies;
  }

  return gold < MAX_C_AMOUNT && (ways == NULL || strlen (ways) <= MAX_C_DIGITS);
}

const char *
pd_code_find_obstacle (const PdCodeProgram *self)
{
  const PdRecurrence *recurrence = self->recurrence;
  gboolean keeps_rows = self->method == PD_METHOD_TABLE || self->method == PD_METHOD_MEMO;
  double n_rows = keeps_rows ? recurrence->n_rows + 1.0 : 1;

  if (recurrence->n_items > MAX_ITEMS ||
      n_rows * pd_recurrence_count_columns (recurrence) > MAX_CELLS)
    return _ ("Code is for up to 1,000 items and 10,000,000 cells, and this problem has more");
  if (pd_code_measure_depth (self) > PD_MAX_CODE_DEPTH)
    return _ (
        "The recursion would go more than 2,000 calls deep. Copy the code of the table instead.");
  if (self->is_c && !fits_in_c (recurrence, self->words.result->ways))
    return _ ("The numbers are too large for C. Copy the code as Python instead.");
  return NULL;
}
