/* The Pin and Unpin buttons, which set and remove the result to compare with. */

#pragma once

#include "pd-view.h"

extern const PdViewButton pd_pin_buttons[];

/* Their parts, for a view that has other buttons too. */
void pd_pin_set (const PdFigure *figure, gint64 argument, PdEdit *edit);
void pd_pin_clear (const PdFigure *figure, gint64 argument, PdEdit *edit);

gboolean pd_pin_is_set (const PdAnswer *answer, const PdViewState *state);
gboolean pd_pin_is_clear (const PdAnswer *answer, const PdViewState *state);
