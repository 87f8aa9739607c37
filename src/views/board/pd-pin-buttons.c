#include "pd-pin-buttons.h"

#include "board/pd-board-schema.h"
#include "board/pd-pin.h"

#include <glib/gi18n.h>

/* Pins the exact result that is shown, which during playback may be after fewer rolls. */
void
pd_pin_set (const PdFigure *figure, gint64 argument, PdEdit *edit)
{
  g_autoptr (PdProblem) problem =
      pd_problem_ref (pd_document_get_problem (edit->document, PD_TOPIC_BOARD));
  g_autofree char *rolls = g_strdup_printf ("%" G_GINT64_FORMAT, figure->step);

  if (figure->n_steps > 0)
    pd_problem_set (&problem, PD_BOARD_AFTER, rolls);
  pd_pin_problem (&edit->document, problem);
}

void
pd_pin_clear (const PdFigure *figure, gint64 argument, PdEdit *edit)
{
  pd_unpin (&edit->document, PD_TOPIC_BOARD);
}

gboolean
pd_pin_is_set (const PdAnswer *answer, const PdViewState *state)
{
  return answer->baseline != NULL;
}

gboolean
pd_pin_is_clear (const PdAnswer *answer, const PdViewState *state)
{
  return !pd_pin_is_set (answer, state);
}

const PdViewButton pd_pin_buttons[] = {
  { N_ ("Pin to Compare"), .run = pd_pin_set, .applies = pd_pin_is_clear },
  { N_ ("Unpin"), .run = pd_pin_clear, .applies = pd_pin_is_set },
  { NULL },
};
