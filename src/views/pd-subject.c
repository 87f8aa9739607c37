#include "pd-subject.h"

const PdSubject *
pd_subject_get (PdTopic topic)
{
  static const PdSubject *const subjects[PD_N_TOPICS] = {
    &pd_mines_subject,
    &pd_dice_subject,
    &pd_board_subject,
  };

  return subjects[topic];
}

const PdView *
pd_subject_get_view (const PdSubject *self, const PdViewState *state)
{
  for (const PdView *const *view = self->views; *view != NULL; view++) {
    if (g_str_equal ((*view)->id, state->view))
      return *view;
  }

  return self->views[0];
}
