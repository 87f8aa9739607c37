/* All the scenarios of a topic side by side. Each is compared with the reference, which is the
 * baseline if there is one, and otherwise the first. */

#pragma once

#include "pd-changes.h"
#include "pd-view.h"

/* What a topic shows of one scenario. The reference's answer is NULL if it has none. */
typedef struct {
  void (*add_totals) (PdSideBySide *totals, const PdAnswer *reference, const PdAnswer *answer);
  void (*add_changes) (PdSideBySide *changes, const PdProblem *reference, const PdProblem *problem);

  /* Optional: a last section, and its untranslated title. */
  void (*add_details) (PdSideBySide *details, const PdAnswer *reference, const PdAnswer *answer);
  const char *details_title;

  /* Optional: totals that take slow work, which come first. It need not report being cancelled. */
  void (*add_estimates) (PdSideBySide *totals, const PdAnswer *shown, const PdAnswer *reference,
                         const PdAnswer *answer, const PdWork *work);

  /* Optional: the text above the chart. It may be slow unless @work is NULL. If it sets no
   * headline, the answer's own summary is shown. */
  void (*summarise) (const PdAnswer *shown, const PdWork *work, PdSummary *summary);
} PdScenarioComparer;

extern const PdScenarioComparer pd_mines_comparer;
extern const PdScenarioComparer pd_dice_comparer;
extern const PdScenarioComparer pd_board_comparer;

extern const PdView pd_scenarios_view;

/* Solves the other scenarios, and adds the table that compares them. One that has no answer gets
 * the reason instead. Fails only if cancelled. */
gboolean pd_scenarios_add_table (PdListing *listing, const PdAnswer *answer, const PdWork *work,
                                 GError **error);
