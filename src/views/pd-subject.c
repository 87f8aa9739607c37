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
pd_subject_find_view (const PdSubject *self, const char *id)
{
  const PdView *const *view = self->views;

  while (*view != NULL && !g_str_equal ((*view)->id, id))
    view++;
  return *view;
}

const PdView *
pd_subject_get_view (const PdSubject *self, const PdViewState *state)
{
  const PdView *view = pd_subject_find_view (self, state->view);

  return view != NULL ? view : self->views[0];
}
