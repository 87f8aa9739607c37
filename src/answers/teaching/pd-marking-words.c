#include "pd-marking.h"
#include "pd-table-words.h"

#include <glib/gi18n.h>

static const struct {
  const char *id;
  const char *sentence;
} diagnoses[] = {
  [PD_DIAGNOSIS_RIGHT] = { "right", N_ ("There is nothing to correct.") },
  [PD_DIAGNOSIS_UNFINISHED] = { "unfinished", N_ ("The table is right as far as it goes.") },
  [PD_DIAGNOSIS_SAME_ROW] = { "same-row",
                              N_ ("The student read the rest from the same row instead of the row above, so that items repeat.") },
  [PD_DIAGNOSIS_ONCE] = { "once",
                          N_ ("The student took each item at most once, though it may be taken again.") },
  [PD_DIAGNOSIS_ZERO_START] = { "zero-start",
                                N_ ("The student started from a row of zeros, though with no items only w = 0 can be reached.") },
  [PD_DIAGNOSIS_STRICT] = { "strict",
                            N_ ("The student did not take an item whose need is exactly w.") },
  [PD_DIAGNOSIS_NO_SKIP] = { "no-skip",
                             N_ ("The student took each item whenever it fitted, and forgot that it may be skipped.") },
  [PD_DIAGNOSIS_NO_REST] = { "no-rest",
                             N_ ("The student counted each item alone, and forgot what the rest of w can bring in.") },
  [PD_DIAGNOSIS_ONE_RIGHT] = { "off-by-one",
                               N_ ("The student read the column to the right of w − need.") },
  [PD_DIAGNOSIS_ONE_LEFT] = { "off-by-one",
                              N_ ("The student read the column to the left of w − need.") },
  [PD_DIAGNOSIS_SLIP] = { "slip", N_ ("The student made a slip, and went on correctly from it.") },
  [PD_DIAGNOSIS_UNKNOWN] = { "unknown",
                             N_ ("No single misunderstanding explains these mistakes.") },
};

const char *
pd_diagnosis_to_string (PdDiagnosis diagnosis)
{
  return diagnoses[diagnosis].id;
}

char *
pd_marking_dup_headline (const PdMarking *self)
{
  guint n_mistakes = self->counts[PD_CELL_MISTAKE];
  guint n_following = self->counts[PD_CELL_FOLLOWS];
  guint n_unfilled = self->counts[PD_CELL_UNFILLED];
  char *line = NULL;

  if (n_mistakes > 0)
    line = g_strdup_printf (ngettext ("%u mistake", "%u mistakes", n_mistakes), n_mistakes);
  if (n_following > 0)
    pd_summary_add (&line,
                    g_strdup_printf (ngettext ("%u more cell is wrong as a result",
                                               "%u more cells are wrong as a result", n_following),
                                     n_following));
  if (n_unfilled > 0)
    pd_summary_add (
        &line,
        g_strdup_printf (ngettext ("%u blank cell", "%u blank cells", n_unfilled), n_unfilled));
  return line != NULL ? line : g_strdup (_ ("Every cell is right"));
}

char *
pd_marking_describe_cell (const PdMarking *self, const PdAnswer *answer, guint offset)
{
  g_auto (PdTableWords) words = pd_table_words_make (answer, self->recurrence);
  const char *name = pd_table_words_cell (&words, pd_marking_get_cell (self, offset));
  const char *right = pd_table_words_value (&words, self->right->cells[offset]);

  if (self->marks[offset] == PD_CELL_RIGHT)
    return g_strdup_printf ("%s = %s", name, right);
  if (self->marks[offset] == PD_CELL_UNFILLED)
    return g_strdup_printf (_ ("%s is blank, and should be %s."), name, right);
  return g_strdup_printf (_ ("%s is %s, and should be %s."), name,
                          pd_table_words_value (&words, self->student->cells[offset]), right);
}

/* Returns: the first cell from @start on that has a mistake; there must be one */
static guint
find_mistake (const PdMarking *self, guint start)
{
  while (self->marks[start] != PD_CELL_MISTAKE)
    start++;
  return start;
}

char *
pd_marking_dup_diagnosis (const PdMarking *self, const PdAnswer *answer)
{
  const char *sentence = _ (diagnoses[self->diagnosis].sentence);

  if (self->n_wrong == 0)
    return g_strdup (sentence);

  guint shown = self->counts[PD_CELL_MISTAKE] > 0 ? find_mistake (self, 0) : self->first;
  g_autofree char *first = pd_marking_describe_cell (self, answer, shown);

  /* That rule shifts the whole table by a column. */
  if (self->diagnosis == PD_DIAGNOSIS_STRICT &&
      self->student->cells[self->first - self->first % self->right->n_columns] == PD_CELL_OMITTED)
    return g_strdup_printf (
        _ ("%s The first cell that shows it: %s A right table without its last column would look the same."),
        sentence, first);
  if (self->diagnosis != PD_DIAGNOSIS_SLIP)
    /* Translators: two sentences. The second is like "F(2, 9) is 800, and should be 500." */
    return g_strdup_printf (_ ("%s The first cell that shows it: %s"), sentence, first);
  if (self->counts[PD_CELL_MISTAKE] == 1)
    return g_strdup_printf (C_ ("sentences", "%s %s"), sentence, first);

  g_autofree char *second = pd_marking_describe_cell (self, answer, find_mistake (self, shown + 1));

  /* Translators: each %s is a sentence like "F(2, 9) is 800, and should be 500." */
  return g_strdup_printf (_ ("The student made two slips, and went on correctly from them. %s %s"),
                          first, second);
}
