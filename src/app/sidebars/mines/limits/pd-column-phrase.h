/* Phrase buttons whose choices are columns of the list of mines. A @format has one %s, for the
 * column's title. */

#pragma once

#include "mines/pd-mine-columns.h"
#include "widgets/pd-phrase-button.h"

typedef enum {
  PD_OFFER_NUMBERS, /* Those that hold numbers, or nothing yet. */
  PD_OFFER_LABELS,  /* The extra columns that are not added up. */
} PdOffer;

void pd_column_phrase_show (PdPhraseButton *button, const PdProblem *problem, const char *format,
                            int column);
void pd_column_phrase_add (PdPhraseButton *button, const PdProblem *problem, const char *format,
                           int column);

/* Adds a choice for each column of a kind. */
void pd_column_phrase_offer (PdPhraseButton *button, const PdProblem *problem, const char *format,
                             PdOffer offer);

/* Returns: (transfer full) (element-type int): the columns of a kind */
GArray *pd_column_phrase_list (const PdProblem *problem, PdOffer offer);
