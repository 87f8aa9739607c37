#include "pd-reasons.h"

#include "pd-numbers.h"

#include <glib/gi18n.h>

const char *
pd_reasons_get_verb (const PdTableWords *words, gboolean takes)
{
  /* Translators: the decisions in the table's formula, as in "dig: F(3, 5) + 300 = 800". */
  if (words->wording.renamed)
    return takes ? C_ ("item", "take") : C_ ("item", "skip");
  return takes ? C_ ("mine", "dig") : C_ ("mine", "skip");
}

static const char *
group_digits (PdTableWords *words, const char *digits)
{
  return pd_wording_keep (&words->wording, pd_format_decimal (digits));
}

/* A sentence that has named the one dimension gives only the number. */
static const char *
name_need (PdTableWords *words, gsize item, gint64 copies)
{
  PdRowItem it = pd_recurrence_get_item (words->recurrence, item);

  if (words->recurrence->n_dimensions > 1 ||
      words->recurrence->dimensions[0].relation == PD_LIMIT_AT_LEAST)
    return pd_table_words_item_need (words, item, copies);
  return group_digits (words, pd_table_words_position (words, 0, it.need[0] * copies));
}

static char *
explain_base (PdTableWords *words, const PdCellWorking *working)
{
  PdCombine combine = words->recurrence->combine;

  if (working->value == pd_combine_start (combine))
    return g_strdup_printf (_ ("With nothing to choose from, %s cannot be reached."),
                            pd_table_words_room (words, working->cell));
  if (combine == PD_COMBINE_SUM)
    return g_strdup (_ ("With nothing to choose from, there is one way: to take nothing."));
  return g_strdup (combine == PD_COMBINE_MAX
                       ? _ ("With nothing to choose from, there is nothing to gain.")
                       : _ ("With nothing to choose from, the total is 0."));
}

/* Translators: from here on, the first %s is a crew such as "9 workers", and the second a mine. */
static char *
explain_no_choice (PdTableWords *words, const PdCellWorking *working, PdRecurrenceRow row)
{
  PdRowItem item = pd_recurrence_get_item (words->recurrence, row.first_item);
  const char *room = pd_table_words_room (words, working->cell);
  const char *name = pd_table_words_row (words, working->cell.row);

  if (row.group != PD_NO_GROUP)
    return g_strdup_printf (_ ("With %s, nothing in “%s” fits."), room, name);
  if (pd_recurrence_count_fitting (words->recurrence, &item, working->cell) > 0)
    return g_strdup_printf (_ ("With %s, %s is not needed."), room, name);
  return g_strdup_printf (_ ("With %s, %s is out of reach: it takes %s."), room, name,
                          name_need (words, row.first_item, 1));
}

static char *
explain_count (PdTableWords *words, const PdCellWorking *working, PdRecurrenceRow row)
{
  const char *room = pd_table_words_room (words, working->cell);
  const char *name = pd_table_words_row (words, working->cell.row);

  if (working->value == PD_TOO_MANY)
    return g_strdup (_ ("This count is too long for a cell. The answer above has no such limit."));
  if (!row.may_skip)
    return g_strdup_printf (_ ("With %s, every way takes one from “%s”."), room, name);

  /* Translators: "With 9 workers: 4 ways without Old Shaft, and 2 ways with it." */
  return g_strdup_printf (_ ("With %s: %s without %s, and %s with it."), room,
                          pd_table_words_amount (words, working->above), name,
                          pd_table_words_amount (words, working->value - working->above));
}

static char *
explain_skip (PdTableWords *words, const PdCellWorking *working)
{
  const char *room = pd_table_words_room (words, working->cell);
  const char *name = pd_table_words_row (words, working->cell.row);
  const char *value = pd_table_words_number (words, working->value);

  if (working->n_candidates == 2 && working->kept[1].source == PD_UNREACHABLE)
    return g_strdup_printf (_ ("With %s, %s is left: the rest could not be made up."), room, name);
  return g_strdup_printf (words->recurrence->combine == PD_COMBINE_MAX
                              ? _ ("With %s, %s is better left: without it they bring in %s.")
                              : _ ("With %s, %s is better left: without it the total is only %s."),
                          room, name, value);
}

static char *
explain_take (PdTableWords *words, const PdCellWorking *working, const PdWorkedCandidate *winner)
{
  const PdRecurrence *recurrence = words->recurrence;
  const PdCellCandidate *candidate = &winner->candidate;
  const char *room = pd_table_words_room (words, working->cell);
  const char *name = pd_table_words_item (words, candidate->item, candidate->copies);
  const char *need = name_need (words, candidate->item, candidate->copies);
  const char *rest = pd_table_words_number (words, winner->source);
  const char *w = pd_table_words_coordinate (words, candidate->source, 0);
  const char *v = pd_table_words_coordinate (words, candidate->source, 1);

  if (working->repeats)
    return g_strdup_printf (
        _ ("With %s, %s counts more than once: the cell it builds on already has it."), room, name);
  if (g_str_equal (w, "0") && g_str_equal (v, "0") && winner->source == 0)
    return g_strdup_printf (recurrence->dimensions[0].relation == PD_LIMIT_AT_MOST
                                ? _ ("With %s, %s is worth it, though it leaves nothing over.")
                                : _ ("With %s, %s is best, and makes that up alone."),
                            room, name);
  if (recurrence->combine == PD_COMBINE_MIN || recurrence->n_dimensions > 1)
    return g_strdup_printf (_ ("With %s, %s is worth it: it takes %s, and the rest adds %s."), room,
                            name, need, rest);
  return g_strdup_printf (
      _ ("With %s, %s is worth it: it takes %s, and the remaining %s can bring in %s."), room, name,
      need, group_digits (words, w), rest);
}

static char *
explain_best (PdTableWords *words, const PdCellWorking *working)
{
  const PdWorkedCandidate *winners[2] = { NULL };
  const char *room = pd_table_words_room (words, working->cell);
  guint n = 0;

  for (guint i = 0; i < working->n_kept && n < G_N_ELEMENTS (winners); i++) {
    if (pd_cell_working_wins (working, words->recurrence->combine, i))
      winners[n++] = &working->kept[i];
  }

  if (n == 0)
    return g_strdup_printf (_ ("No choice so far comes to %s, so this cell cannot be reached."),
                            room);
  if (n == 1)
    return winners[0]->candidate.copies == 0 ? explain_skip (words, working)
                                             : explain_take (words, working, winners[0]);

  const PdCellCandidate *first = &winners[0]->candidate;
  const char *second =
      pd_table_words_item (words, winners[1]->candidate.item, winners[1]->candidate.copies);

  if (first->copies == 0)
    return g_strdup_printf (_ ("With %s, taking %s and leaving it are equally good."), room,
                            second);
  return g_strdup_printf (_ ("With %s, %s and %s are equally good."), room,
                          pd_table_words_item (words, first->item, first->copies), second);
}

char *
pd_reasons_dup_for_cell (PdTableWords *words, const PdCellWorking *working)
{
  if (working->cell.row == 0)
    return explain_base (words, working);

  PdRecurrenceRow row = pd_recurrence_get_row (words->recurrence, working->cell.row);

  if (working->n_candidates == row.may_skip)
    return explain_no_choice (words, working, row);
  if (words->recurrence->combine == PD_COMBINE_SUM)
    return explain_count (words, working, row);
  return explain_best (words, working);
}

static char *
explain_walk_on_sheets (PdTableWords *words, PdCellIndex cell, const PdCellCandidate *candidate)
{
  const char *left = pd_table_words_rest (words, candidate->source);

  /* Translators: in these, the first %s is a mine, and the second is such as "5 workers and 2
   * carts". */
  if (candidate->copies == 0)
    return g_strdup_printf (_ ("The sheet before is as good, without %s. Go back to it with %s."),
                            pd_table_words_row (words, cell.row), left);
  return g_strdup_printf (candidate->source.row == cell.row
                              ? _ ("One %s is in the plan. Stay on this sheet with the other %s.")
                              : _ ("%s is in the plan. Go back a sheet with the other %s."),
                          pd_table_words_item (words, candidate->item, candidate->copies), left);
}

char *
pd_reasons_dup_for_walk (PdTableWords *words, const PdCellWorking *working,
                         const PdCellCandidate *candidate)
{
  const PdRecurrence *recurrence = words->recurrence;
  PdRecurrenceRow row = pd_recurrence_get_row (recurrence, working->cell.row);
  const char *left = pd_table_words_rest (words, candidate->source);

  if (recurrence->n_dimensions > 1)
    return explain_walk_on_sheets (words, working->cell, candidate);

  /* Translators: in these, the first %s is a mine, and the second a crew such as "5 workers". */
  if (candidate->copies == 0)
    return g_strdup_printf (
        pd_recurrence_get_item (recurrence, row.first_item).copies == PD_ANY_COPIES
            ? _ ("No further %s is taken, since the cell above is as good. Go up, still with %s.")
            : _ ("%s is left out, since the cell above is as good. Go up, still with %s."),
        pd_table_words_row (words, working->cell.row), left);

  const char *name = pd_table_words_item (words, candidate->item, candidate->copies);

  if (candidate->source.row == working->cell.row)
    return g_strdup_printf (
        _ ("One %s is in the plan, and there may be more. Stay in this row with the other %s."),
        name, left);
  if (row.may_skip && working->value == working->above)
    return g_strdup_printf (
        _ ("%s is in this plan, though the cell above is as good. Go up with the other %s."), name,
        left);
  if (row.may_skip && working->n_candidates == 2 && recurrence->combine == PD_COMBINE_MAX)
    return g_strdup_printf (
        _ ("%s is in the plan, since the cell above has less. Go up with the other %s."), name,
        left);
  return g_strdup_printf (
      _ ("%s is in the plan, since no other candidate is better. Go up with the other %s."), name,
      left);
}
