/* What the tests of notation and of pools share. */

#pragma once

#include "dice/evaluate/pd-odds.h"

PdOdds *solve (const char *text, GError **error);

/* The two rolls have the same totals, with the same chances. */
void check_same_odds (const char *first, const char *second);
