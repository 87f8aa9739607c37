#include "pd-column-phrase.h"

#include "mines/pd-column-survey.h"
#include "mines/pd-limit-words.h"

static char *
dup_text (const PdProblem *problem, const char *format, int column)
{
  g_autofree char *label = pd_column_dup_label (problem, column);
  GString *text = g_string_new (format);

  g_string_replace (text, "%s", label, 1);
  return g_string_free (text, FALSE);
}

void
pd_column_phrase_show (PdPhraseButton *button, const PdProblem *problem, const char *format,
                       int column)
{
  g_autofree char *text = dup_text (problem, format, column);

  pd_phrase_button_show (button, text, column);
}

void
pd_column_phrase_add (PdPhraseButton *button, const PdProblem *problem, const char *format,
                      int column)
{
  g_autofree char *text = dup_text (problem, format, column);

  pd_phrase_button_add (button, text, column);
}

GArray *
pd_column_phrase_list (const PdProblem *problem, PdOffer offer)
{
  g_autoptr (GArray) surveys = pd_survey_columns (problem);
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < surveys->len; i++) {
    const PdColumnSurvey *survey = &g_array_index (surveys, PdColumnSurvey, i);
    gboolean is_extra = survey->column >= (int) pd_mine_list_schema.n_columns;

    if (offer == PD_OFFER_NUMBERS
            ? survey->is_numeric || (is_extra && survey->is_blank)
            : is_extra && !pd_mine_column_is_added_up (problem, survey->column))
      g_array_append_val (columns, survey->column);
  }

  return columns;
}

void
pd_column_phrase_offer (PdPhraseButton *button, const PdProblem *problem, const char *format,
                        PdOffer offer)
{
  g_autoptr (GArray) columns = pd_column_phrase_list (problem, offer);

  for (guint i = 0; i < columns->len; i++)
    pd_column_phrase_add (button, problem, format, g_array_index (columns, int, i));
}
