/* The whole decision as one document, which runs over as many pages as it needs. */

#include "listing/pd-listing-figure.h"
#include "mines/pd-column-survey.h"
#include "mines/pd-limit-words.h"
#include "mines/pd-mines-views.h"
#include "mines/pd-wording.h"
#include "pd-plan-tables.h"
#include "pd-scenarios.h"
#include "scenarios/pd-scenarios-view.h"

#include <glib/gi18n.h>

/* In the window, it is not much wider than on paper. */
#define MAX_WIDTH 820

#define RUNNING_HEAD_HEIGHT 34
#define MAX_LEFT_OUT 100
#define CHARACTERS_PER_ROW 380
#define MAX_NOTES 200

static const PdViewOption grouping_option = PD_GROUPING_OPTION (pd_grouping_applies);

static char *
dup_default_title (void)
{
  return g_strdup (_ ("Recommended plan"));
}

static char *
dup_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  /* Translators: a date, in the format of g_date_time_format(): "9 March 2027". */
  /* xgettext:no-c-format */
  return g_date_time_format (now, _ ("%-d %B %Y"));
}

static const PdViewCaption captions[] = {
  { PD_MINES_REPORT_TITLE, dup_default_title },
  { PD_MINES_REPORT_DATE, dup_today },
  { 0 },
};

static void
add_summary (PdListing *listing, const PdAnswer *answer)
{
  g_auto (PdSummary) summary = { 0 };

  pd_answer_summarise (answer, &summary);
  pd_listing_add_row (listing, PD_ROW_STATEMENT, summary.headline);
  pd_listing_add_row (listing, PD_ROW_PARAGRAPH, summary.detail);
}

/* A row's text is limited, so a long list takes several. */
static void
add_left_out (PdListing *listing, const PdAnswer *answer)
{
  const PdMinesResult *result = answer->result;
  g_auto (PdWording) wording = pd_wording_of (answer);
  gsize n_left = result->n_mines - result->n_chosen;
  const char *names = NULL;
  gboolean is_first = TRUE;

  for (gsize i = 0, n = 0; n < MIN (n_left, MAX_LEFT_OUT); i++) {
    if (pd_mines_result_get_copies (result, i) > 0)
      continue;

    names = pd_wording_append (&wording, names, pd_wording_listed_name (&wording, i));
    if (++n == MIN (n_left, MAX_LEFT_OUT))
      names = pd_wording_and_others (&wording, names, n_left, n);
    else if (g_utf8_strlen (names, -1) < CHARACTERS_PER_ROW)
      continue;

    pd_listing_add_row (
        listing, PD_ROW_FOOTNOTE,
        pd_wording_printf (&wording, is_first ? _ ("Left out: %s.") : _ ("Also left out: %s."),
                           names));
    names = NULL;
    is_first = FALSE;
  }
}

static void
add_group_totals (PdListing *listing, const PdAnswer *answer, const PdPlanTotals *totals, int by)
{
  g_autofree char *label = pd_column_dup_label (answer->problem, by);
  g_autofree char *heading = g_strdup_printf (_ ("Totals by %s"), label);

  pd_listing_add_row (listing, PD_ROW_HEADING, heading);
  pd_listing_add_group_totals (listing, answer, totals, by);
}

static gboolean
add_close_calls (PdListing *listing, const PdAnswer *answer, const PdWork *work, GError **error)
{
  g_autoptr (GError) reason = NULL;

  pd_listing_add_row (listing, PD_ROW_HEADING, _ ("Close calls"));
  if (pd_margins_can_list (answer, &reason))
    return pd_listing_add_close_calls (listing, answer, work, error);

  pd_listing_add_row (listing, PD_ROW_PARAGRAPH, reason->message);
  return TRUE;
}

/* Such a column may be a budget that was forgotten. Returns: (transfer full): their titles */
static char *
list_unused_numbers (const PdProblem *problem)
{
  g_autoptr (GArray) surveys = pd_survey_columns (problem);
  GString *titles = g_string_new (NULL);

  for (guint i = 0; i < surveys->len; i++) {
    const PdColumnSurvey *survey = &g_array_index (surveys, PdColumnSurvey, i);

    if (!survey->is_numeric || survey->is_blank || pd_mine_column_is_used (problem, survey->column))
      continue;

    g_string_append (titles, titles->len > 0 ? ", " : "");
    g_string_append_printf (titles, _ ("“%s”"), pd_mine_column_get_title (problem, survey->column));
  }

  return g_string_free (titles, FALSE);
}

static void
add_import_notes (PdListing *listing, const PdProblem *problem)
{
  g_auto (GStrv) notes =
      g_strsplit (pd_problem_get (problem, PD_MINES_IMPORT_NOTES), "\n", MAX_NOTES);
  g_autofree char *unused = list_unused_numbers (problem);
  g_autofree char *sentence =
      g_strdup_printf (_ ("No limit or rule uses the numbers in %s."), unused);

  if (*notes != NULL || *unused != '\0')
    pd_listing_add_row (listing, PD_ROW_HEADING, _ ("How the list was read"));
  if (*notes != NULL)
    pd_listing_add_row (
        listing, PD_ROW_REMARK,
        _ ("These notes are from the import. Edits made since then are not in them."));
  for (char **note = notes; *note != NULL; note++)
    pd_listing_add_row (listing, PD_ROW_PARAGRAPH, *note);
  if (*unused != '\0')
    pd_listing_add_row (listing, PD_ROW_PARAGRAPH, sentence);
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  int by = pd_grouping_get_column (answer, state);
  g_autoptr (PdPlanTotals) totals = pd_plan_totals_new (answer, by);
  g_autoptr (PdListing) listing = pd_listing_new ();

  add_summary (listing, answer);
  pd_listing_add_row (listing, PD_ROW_HEADING, _ ("The plan"));
  pd_listing_add_plan (listing, answer, totals, by);
  add_left_out (listing, answer);

  pd_listing_add_row (listing, PD_ROW_HEADING, _ ("Limits"));
  if (!pd_listing_add_limits (listing, answer, work, error))
    return NULL;

  pd_listing_add_rules (listing, answer);
  if (by != PD_NO_COLUMN)
    add_group_totals (listing, answer, totals, by);

  if (!add_close_calls (listing, answer, work, error))
    return NULL;

  if (pd_answer_get_scenarios (answer)->n > 1) {
    pd_listing_add_row (listing, PD_ROW_HEADING, _ ("Scenarios"));
    if (!pd_scenarios_add_table (listing, answer, work, error))
      return NULL;
  }

  add_import_notes (listing, answer->problem);
  if (listing->has_rounding) {
    pd_listing_add_row (listing, PD_ROW_HEADING, _ ("Rounding"));
    pd_listing_add_row (
        listing, PD_ROW_PARAGRAPH,
        _ ("Long decimals are rounded in these tables. The plan and its totals were worked out with every digit."));
  }

  return g_steal_pointer (&listing);
}

static char *
dup_caption (const PdScene *scene, const PdViewCaption *caption)
{
  const char *text = pd_problem_get (scene->answer->problem, caption->field);

  return *text != '\0' ? g_strdup (text) : caption->dup_default ();
}

/* The date, and the scenario that the report is about. */
static char *
dup_subtitle (const PdScene *scene)
{
  const PdScenarios *scenarios = pd_answer_get_scenarios (scene->answer);
  char *subtitle = dup_caption (scene, &captions[1]);

  if (scenarios->n > 1)
    pd_summary_add (&subtitle, pd_scenarios_dup_name (scenarios, scenarios->shown));
  return subtitle;
}

/* Repeats the title at the top of a later page, and removes that much of @area. */
static void
add_running_head (PdFigure *figure, PdRect *area, const char *title, const char *subtitle)
{
  PdPanel *panel = pd_figure_add_panel (figure, (PdRect){ 0, 0, figure->width, figure->height });

  pd_panel_add_label (panel, area->x, area->y + 6,
                      (PdTextStyle){ 11, FALSE, PD_ALIGN_LEFT, 0.55 * area->width }, PD_PAINT (DIM),
                      title);
  pd_panel_add_label (panel, area->x + area->width, area->y + 6,
                      (PdTextStyle){ 11, FALSE, PD_ALIGN_RIGHT, 0.4 * area->width }, PD_PAINT (DIM),
                      subtitle);
  area->y += RUNNING_HEAD_HEIGHT;
  area->height -= RUNNING_HEAD_HEIGHT;
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  PdRect area = pd_listing_figure_find_area (scene, MAX_WIDTH);
  g_autofree char *subtitle = dup_subtitle (scene);
  PdListing *heading = pd_listing_new ();

  figure->title = scene->title != NULL && *scene->title != '\0' ? g_strdup (scene->title)
                                                                : dup_caption (scene, &captions[0]);
  pd_listing_add_row (heading, PD_ROW_TITLE, figure->title);
  pd_listing_add_row (heading, PD_ROW_REMARK, subtitle);
  if (scene->runs_on && scene->state.scroll_y > 0)
    add_running_head (figure, &area, figure->title, subtitle);
  pd_listing_figure_build_in (figure, scene, area, heading);
}

const PdView pd_report_view = {
  .id = "report",
  .title = N_ ("Report"),
  .options = (const PdViewOption *const[]){ &grouping_option, NULL },
  .captions = captions,
  .is_document = TRUE,
  .applies = pd_mines_answer_has_plan,
  .shows_tab = pd_mines_views_are_deciding,
  .prepare = prepare,
  .build = build,
  PD_LISTING_VIEW,
};
