#include "pd-formula.h"

#include "pd-reasons.h"

#include <glib/gi18n.h>

/* With more candidates, a formula has only their values, and a tooltip has the rest. */
#define MAX_SPELLED_OUT 4

const char *
pd_formula_name_cell (PdTableWords *words, PdCellIndex cell, gboolean one_row)
{
  if (!one_row)
    return pd_table_words_cell (words, cell);

  const char *w = pd_table_words_coordinate (words, cell, 0);

  if (words->recurrence->n_dimensions == 1)
    return pd_wording_printf (&words->wording, "row[%s]", w);
  return pd_wording_printf (&words->wording, "row[%s, %s]", w,
                            pd_table_words_coordinate (words, cell, 1));
}

static const char *
add_gain (PdTableWords *words, const char *source, const PdCellCandidate *candidate)
{
  if (candidate->copies == 0 || words->recurrence->combine == PD_COMBINE_SUM)
    return source;
  return pd_wording_printf (&words->wording, "%s %s %s", source, candidate->gain < 0 ? "−" : "+",
                            pd_table_words_value (words, ABS (candidate->gain)));
}

const char *
pd_formula_write_candidate (PdTableWords *words, const PdCellCandidate *candidate, gboolean one_row)
{
  return add_gain (words, pd_formula_name_cell (words, candidate->source, one_row), candidate);
}

/* "skip", "dig", "dig 2", or the name of a group's member. */
static const char *
name_decision (PdTableWords *words, const PdCellWorking *working, const PdCellCandidate *candidate)
{
  PdRowItem item = pd_recurrence_get_item (words->recurrence, candidate->item);
  const char *verb = pd_reasons_get_verb (words, candidate->copies > 0);

  if (candidate->copies == 0)
    return verb;
  if (pd_recurrence_get_row (words->recurrence, working->cell.row).group != PD_NO_GROUP)
    return pd_table_words_item (words, candidate->item, 1);
  if (item.copies == 1 || item.copies == PD_ANY_COPIES)
    return verb;
  return pd_wording_printf (&words->wording, "%s %s", verb,
                            pd_wording_count (&words->wording, candidate->copies));
}

/* "dig: F(3, 5) + 300 = 800", or less of that where there are more candidates. */
static const char *
write_part (PdTableWords *words, const PdCellWorking *working, guint index, gboolean one_row)
{
  const PdWorkedCandidate *it = &working->kept[index];
  const char *text = pd_table_words_value (words, it->value);

  if (working->n_candidates > MAX_SPELLED_OUT)
    return text;

  if (working->n_candidates <= 2)
    text = pd_wording_printf (&words->wording, "%s = %s",
                              pd_formula_write_candidate (words, &it->candidate, one_row), text);
  else
    text = add_gain (words, pd_table_words_value (words, it->source), &it->candidate);

  if (working->n_candidates == 1 && it->candidate.copies == 0)
    return text;
  return pd_wording_printf (&words->wording, _ ("%s: %s"),
                            name_decision (words, working, &it->candidate), text);
}

/* The winner is emphasised, unless several tie. */
static void
write_best (PdHighlight *highlight, GString *lead, PdTableWords *words,
            const PdCellWorking *working, gboolean one_row)
{
  PdCombine combine = words->recurrence->combine;
  guint n_winners = 0;

  if (working->n_kept > 1)
    g_string_append (lead, combine == PD_COMBINE_MAX ? "max( " : "min( ");

  for (guint i = 0; i < working->n_kept; i++) {
    if (i > 0)
      g_string_append (lead, i + 1 == working->n_kept && working->n_candidates > working->n_kept
                                 ? ",  …,  "
                                 : ",  ");

    guint start = lead->len;

    g_string_append (lead, write_part (words, working, i, one_row));
    if (pd_cell_working_wins (working, combine, i)) {
      highlight->emphasis_start = n_winners == 0 ? start : 0;
      highlight->emphasis_end = n_winners++ == 0 ? lead->len : 0;
    }
  }

  if (working->n_kept > 1)
    g_string_append (lead, " )");
  if (working->n_kept > 2)
    g_string_append_printf (lead, " = %s", pd_table_words_value (words, working->value));
}

/* "F(2, 9) + F(3, 5) = 4 + 2 = 6" */
static void
write_sum (PdHighlight *highlight, GString *lead, PdTableWords *words, const PdCellWorking *working,
           gboolean one_row)
{
  for (guint i = 0; working->n_candidates <= MAX_SPELLED_OUT && i < working->n_kept; i++)
    g_string_append_printf (
        lead, "%s%s", pd_formula_name_cell (words, working->kept[i].candidate.source, one_row),
        i + 1 < working->n_kept ? " + " : " = ");

  for (guint i = 0; working->n_kept > 1 && i < working->n_kept; i++)
    g_string_append_printf (lead, "%s%s", pd_table_words_value (words, working->kept[i].value),
                            i + 1 < working->n_candidates ? " + " : " = ");

  if (working->n_candidates > working->n_kept)
    g_string_append (lead, "… = ");
  highlight->emphasis_start = lead->len;
  g_string_append (lead, pd_table_words_value (words, working->value));
  highlight->emphasis_end = lead->len;
}

static void
list_candidates (PdHighlight *highlight, PdTableWords *words, const PdCellWorking *working,
                 gboolean one_row)
{
  PdCombine combine = words->recurrence->combine;
  gint64 n_more = working->n_candidates - working->n_kept;

  pd_highlight_add_row (highlight, pd_formula_name_cell (words, working->cell, one_row), NULL);
  for (guint i = 0; i < working->n_kept; i++) {
    const PdWorkedCandidate *it = &working->kept[i];
    gboolean wins = combine != PD_COMBINE_SUM && pd_cell_working_wins (working, combine, i);

    pd_highlight_add_row (highlight, name_decision (words, working, &it->candidate),
                          pd_formula_write_candidate (words, &it->candidate, one_row),
                          pd_wording_printf (&words->wording, "%s%s", wins ? "✓ " : "",
                                             pd_table_words_value (words, it->value)),
                          NULL);
  }

  if (n_more > 0)
    pd_highlight_add_row (
        highlight,
        pd_wording_printf (&words->wording,
                           ngettext ("%s more candidate", "%s more candidates", n_more),
                           pd_wording_count (&words->wording, n_more)),
        "", "", NULL);
}

void
pd_formula_explain (PdHighlight *highlight, PdTableWords *words, const PdCellWorking *working,
                    gboolean one_row)
{
  GString *lead = g_string_new (NULL);

  /* "row[3] = row[3] = 0" would say it twice. */
  if (!one_row || working->n_kept != 1 || working->kept[0].candidate.copies > 0)
    g_string_append_printf (lead, "%s = ", pd_formula_name_cell (words, working->cell, one_row));

  if (working->n_kept == 0)
    g_string_append (lead, pd_table_words_value (words, working->value));
  else if (words->recurrence->combine == PD_COMBINE_SUM)
    write_sum (highlight, lead, words, working, one_row);
  else
    write_best (highlight, lead, words, working, one_row);

  if (working->n_candidates > MAX_SPELLED_OUT)
    list_candidates (highlight, words, working, one_row);
  highlight->lead = g_string_free (lead, FALSE);
  highlight->explanation = pd_reasons_dup_for_cell (words, working);
}

void
pd_formula_explain_empty (PdHighlight *highlight, const PdScene *scene, PdCellIndex cell)
{
  g_auto (PdTableWords) words = pd_lesson_make_words (scene);

  highlight->lead = g_strdup_printf ("%s = ?", pd_table_words_cell (&words, cell));
  highlight->explanation = pd_scene_dup_with_hint (scene, _ ("This cell is still to come."),
                                                   _ ("Click it to fill the table that far."));
}

void
pd_formula_explain_walk (PdHighlight *highlight, PdTableWords *words, const PdCellWorking *working,
                         const PdCellCandidate *candidate)
{
  const char *source = pd_formula_write_candidate (words, candidate, FALSE);

  highlight->lead = g_strdup_printf ("%s = %s = %s", pd_table_words_cell (words, working->cell),
                                     pd_table_words_value (words, working->value), source);
  highlight->emphasis_end = strlen (highlight->lead);
  highlight->emphasis_start = highlight->emphasis_end - strlen (source);
  highlight->explanation = pd_reasons_dup_for_walk (words, working, candidate);
}

char *
pd_formula_dup_problem (PdTableWords *words)
{
  const char *limits = pd_table_words_limits (words);

  if (words->recurrence->combine == PD_COMBINE_SUM)
    return g_strdup_printf (_ ("How many ways are there to choose with %s?"), limits);
  if (pd_table_words_has_coins (words))
    return g_strdup_printf (_ ("How few coins make %s?"), limits);
  if (words->recurrence->combine == PD_COMBINE_MIN)
    return g_strdup_printf (_ ("What is the least that will do for %s?"), limits);
  return g_strdup_printf (words->wording.renamed ? _ ("What is best to choose with %s?")
                                                 : _ ("Which mines should %s dig?"),
                          limits);
}

void
pd_formula_set_title (PdFigure *figure, PdTableWords *words)
{
  if (figure->step < figure->n_steps)
    figure->title = pd_formula_dup_problem (words);
}

char *
pd_formula_dup_musts_note (PdTableWords *words, const char *otherwise)
{
  if (words->result->n_musts == 0)
    return g_strdup (otherwise);
  if (words->recurrence->combine == PD_COMBINE_SUM)
    return g_strdup_printf (_ ("What has a must is set aside here: it takes %s."),
                            pd_table_words_musts_need (words));
  return g_strdup_printf (_ ("What has a must is set aside here: it adds %s and takes %s."),
                          pd_table_words_amount (words, words->recurrence->musts_gold),
                          pd_table_words_musts_need (words));
}
