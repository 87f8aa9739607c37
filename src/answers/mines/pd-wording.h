/* Formats a problem's mines and amounts, using the names that the user gave to gold and workers.
 * The PdWording owns every string that it returns, so callers free nothing. Integer amounts are
 * scaled by the problem's decimal places. */

#pragma once

#include "pd-mines-answer.h"

typedef struct {
  const PdProblem *problem;
  const PdMusts *musts;
  gboolean renamed; /* Gold is renamed, so items are "chosen" and not "dug". */
  GPtrArray *strings;
} PdWording;

PdWording pd_wording_make (const PdProblem *problem, const PdMusts *musts);
PdWording pd_wording_of (const PdAnswer *answer);
void pd_wording_clear (PdWording *self);

/* Takes @string, and frees it when @self is cleared. */
const char *pd_wording_keep (PdWording *self, char *string);
const char *pd_wording_printf (PdWording *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* FALSE once either quantity is renamed. The crew is then "the limit". */
gboolean pd_wording_has_crew (const PdWording *self);

/* "Gold" and "Workers", or their new names. */
const char *pd_wording_gold_title (PdWording *self);
const char *pd_wording_need_title (PdWording *self);

/* "1,200 gold" and "5 workers" */
const char *pd_wording_gold (PdWording *self, gint64 gold);
const char *pd_wording_need (PdWording *self, gint64 workers);

/* The same from exact decimals. */
const char *pd_wording_exact_gold (PdWording *self, const char *gold);
const char *pd_wording_exact_need (PdWording *self, const char *workers);

/* An amount of whichever column judges the plans: "900 gold", "$46,030,000 Value" or "a count of
 * 4". */
const char *pd_wording_judged_gold (PdWording *self, const PdMinesResult *result, const char *gold);

/* "1,200" */
const char *pd_wording_gold_number (PdWording *self, gint64 gold);
const char *pd_wording_need_number (PdWording *self, gint64 workers);

/* "1,024", or "≈ 1.27 × 10³⁰" where it is too long to be exact. */
const char *pd_wording_count (PdWording *self, long double count);

/* @mine is an index among all the mines. */
const char *pd_wording_name (PdWording *self, gsize mine);

/* The name for a list: shortened, and quoted if it has a comma, so that "Car park, north" does not
 * look like two. */
const char *pd_wording_listed_name (PdWording *self, gsize mine);

/* "3 × Deep Vein" */
const char *pd_wording_copies (PdWording *self, gint64 copies, const char *name);

/* Adds a comma and @item to @list, which is NULL at first. */
const char *pd_wording_append (PdWording *self, const char *list, const char *item);

/* Adds "and 3 others" to a @list that names only the first @most of @n. */
const char *pd_wording_and_others (PdWording *self, const char *list, gsize n, gsize most);

/* "North Ridge, Deep Vein and 3 others". @mines holds gsize indices among all the mines. */
const char *pd_wording_list (PdWording *self, const GArray *mines, guint most);

/* "the only best plan", or how many tie. */
const char *pd_wording_ties (PdWording *self, long double ties);

/* pd_mines_new() speaks of crews, mines, gold and workers. This puts its @error for @problem in the
 * user's own words, and keeps its code and position. */
void pd_wording_reword_error (const PdProblem *problem, GError *error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PdWording, pd_wording_clear)
