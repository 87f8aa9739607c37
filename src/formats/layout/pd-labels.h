/* What the labels in a table mean, in English, German and Chinese. */

#pragma once

#include <glib.h>

typedef enum {
  PD_MEANS_NOTHING,
  PD_MEANS_GOLD,
  PD_MEANS_NEED,
  PD_MEANS_PRICE, /* A cost if something else can be the gold. */
  PD_MEANS_CREW,
  PD_MEANS_NAME,
  PD_MEANS_INDEX,
} PdMeaning;

/* For a need or a crew, the rank also tells what is counted. */
enum {
  PD_RANK_HINT,
  PD_RANK_WEAK, /* Time for a need; points or votes for gold. */
  PD_RANK_PRICE,
  PD_RANK_MONEY,
  PD_RANK_WEIGHT,
  PD_RANK_PEOPLE,
};

/* Of two labels with the same meaning, the one of higher rank is preferred: "People" over
 * "Cost". */
typedef struct {
  PdMeaning meaning;
  guint rank;
  gboolean is_exact; /* FALSE if it has an unknown or conflicting word, as in "Gold Creek". */
  gboolean is_german;
  gboolean is_return; /* As a percentage, it is one of the cost. */
} PdLabel;

PdLabel pd_label_read (const char *text);

/* TRUE if @label has this @meaning and is a whole word. A single letter such as "w" is only a
 * hint. */
gboolean pd_label_means (PdLabel label, PdMeaning meaning);

gboolean pd_label_is_money (PdLabel label);

/* Returns: the column of the mines' schema, after the musts, that has this @title; or 0 */
guint pd_label_find_further_column (const char *title);

typedef enum {
  PD_TOTAL_NO,
  PD_TOTAL_PERHAPS, /* "Total Energies", "Web Total" */
  PD_TOTAL_YES,
} PdTotalMatch;

/* Whether @text is the label of a total. It is fast enough to call for every row. */
PdTotalMatch pd_label_match_total (const char *text);
