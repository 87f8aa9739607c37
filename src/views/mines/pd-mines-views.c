#include "pd-mines-views.h"

#include "mines/pd-mines-answer.h"
#include "mines/pd-mines-kind.h"
#include "mines/recurrence/pd-tiles.h"
#include "pd-views.h"

gboolean
pd_mines_views_can_teach (const PdAnswer *answer, GError **error)
{
  const GError *reason = ((const PdMinesResult *) answer->result)->no_recurrence;

  /* A table that is only too large still has its views, which say so. */
  if (reason == NULL || reason->code == PD_ERROR_TOO_LARGE)
    return TRUE;

  g_propagate_error (error, g_error_copy (reason));
  return FALSE;
}

gboolean
pd_mines_views_are_deciding (const PdAnswer *answer, const PdViewState *state)
{
  return (pd_mines_are_items (answer->problem) &&
          pd_mines_kind_find (answer->problem) != PD_MINES_COINS) ||
         pd_views_choose (answer, state)->applies != pd_mines_views_can_teach;
}

gboolean
pd_mines_views_suit_teaching (const PdAnswer *answer)
{
  const PdMinesResult *result = answer->result;

  return pd_mines_result_is_plain (result) ||
         (result->recurrence != NULL &&
          pd_recurrence_count_columns (result->recurrence) <= PD_TILES_MAX_COLUMNS);
}

gboolean
pd_mines_views_are_teaching (const PdAnswer *answer, const PdViewState *state)
{
  return pd_mines_views_suit_teaching (answer) ||
         pd_views_choose (answer, state)->applies == pd_mines_views_can_teach;
}
