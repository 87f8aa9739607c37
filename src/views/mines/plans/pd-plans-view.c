/* The best plans side by side, with the dug mines first. */

#include "listing/pd-listing-figure.h"
#include "mines/pd-mines-views.h"
#include "pd-long-decimal.h"
#include "pd-plans-grid.h"

#include <glib/gi18n.h>

#define MAX_CSV_CELLS 4000000

/* A longer list starts with the mines on which the best plans disagree. Otherwise the visible rows
 * would all be ticks. */
#define SHORT_LIST 16

static const PdViewOption count_option = { "plans",
                                           .control = PD_CONTROL_NUMBER,
                                           .title = N_ ("Plans"),
                                           .least = 1,
                                           .most = PD_MAX_BEST_PLANS,
                                           .initial = 5,
                                           .affects_prepare = TRUE,
                                           .resets_position = TRUE };

/* Which plans differ from the best one about a mine. Only the ranked plans make it a "close call",
 * since the greedy plan may be far worse and its column may not be visible. */
enum {
  BY_GREEDY = 1,
  BY_RANKED = 2,
};

typedef struct {
  PdPlans *plans;
  guint8 *disputes; /* For each mine. */
  GArray *rows;     /* Of gsize. */
  gsize n_disputed;
} Prepared;

static void
prepared_free (gpointer data)
{
  Prepared *self = data;

  pd_plans_free (self->plans);
  g_free (self->disputes);
  g_array_unref (self->rows);
  g_free (self);
}

static void
add_section (Prepared *self, gsize heading)
{
  const PdMinesResult *result = self->plans->result;

  g_array_append_val (self->rows, heading);
  for (gsize i = 0; i < result->n_mines; i++) {
    if (heading == PD_DISPUTED_HEADING
            ? (self->disputes[i] & BY_RANKED) != 0
            : (pd_mines_result_get_copies (result, i) > 0) == (heading == PD_DUG_HEADING))
      g_array_append_val (self->rows, i);
  }
}

static gpointer
prepare (const PdAnswer *answer, const PdViewState *state, const PdWork *work, GError **error)
{
  gsize n_mines = ((const PdMinesResult *) answer->result)->n_mines;
  PdPlans *plans = pd_plans_new (answer, pd_view_option_get (&count_option, state), work, error);

  if (plans == NULL)
    return NULL;

  Prepared *self = g_new (Prepared, 1);

  *self = (Prepared){ plans, g_new0 (guint8, n_mines), g_array_new (FALSE, FALSE, sizeof (gsize)) };
  for (guint plan = 0; plan < plans->ranked->len; plan++) {
    const GArray *changes = pd_plans_get (plans, plan)->changes;

    for (guint i = 0; i < changes->len; i++)
      self->disputes[g_array_index (changes, PdPlanChange, i).mine] |=
          plan < plans->n_ranked ? BY_RANKED : BY_GREEDY;
  }

  for (gsize i = 0; i < n_mines; i++)
    self->n_disputed += (self->disputes[i] & BY_RANKED) != 0;

  if (n_mines > SHORT_LIST && self->n_disputed > 0)
    add_section (self, PD_DISPUTED_HEADING);
  add_section (self, PD_DUG_HEADING);
  add_section (self, PD_LEFT_HEADING);
  return self;
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const PdPlansGrid *grid = figure->data;
  const PdPlans *plans = grid->plans;
  g_auto (PdWording) wording = pd_wording_of (grid->scene->answer);
  gint64 plan = item % figure->across.total;
  gint64 row = item / figure->across.total;
  gsize mine = g_array_index (grid->rows, gsize, row);

  pd_shapes_add_outline (pd_highlight_add_shapes (highlight, grid->panel, 2),
                         (PdRect){ plan, row, 1, 1 }, 1, PD_PAINT (ACCENT));

  highlight->lead = g_strdup (pd_plans_describe (plans, plan, &wording));
  if (mine < PD_LEFT_HEADING)
    pd_summary_add (&highlight->lead,
                    g_strdup_printf (pd_plans_get_copies (plans, plan, mine) > 0 ? _ ("with %s")
                                                                                 : _ ("without %s"),
                                     pd_wording_name (&wording, mine)));
  highlight->explanation = g_strdup (pd_plans_compare (plans, plan, &wording));
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const PdPlansGrid *grid = figure->data;
  const PdPlans *plans = grid->plans;
  g_auto (PdWording) wording = pd_wording_of (grid->scene->answer);
  const Prepared *prepared = grid->scene->prepared->data;
  gint64 n_plans = figure->across.total;
  gboolean is_whole = figure->down.total * n_plans <= MAX_CSV_CELLS;
  guint n_amounts = plans->n_amounts;

  pd_data_table_add_text (table, _ ("Name"));
  for (guint amount = 0; amount < n_amounts; amount++)
    pd_data_table_add_text (table,
                            pd_mine_column_get_title (wording.problem, plans->columns[amount]));
  for (gint64 plan = 0; plan < n_plans; plan++)
    pd_data_table_add_text (table, pd_plans_name (plans, plan, &wording));
  pd_data_table_end_header (table);

  for (gsize i = 0; i < plans->result->n_mines; i++) {
    if (!is_whole && prepared->disputes[i] == 0)
      continue;

    pd_data_table_take_text (table, pd_mine_dup_name (wording.problem, i));
    for (guint amount = 0; amount < n_amounts; amount++)
      pd_data_table_take_number (table, pd_plans_dup_amount (plans, amount, i));
    for (gint64 plan = 0; plan < n_plans; plan++)
      pd_data_table_add_integer (table, pd_plans_get_copies (plans, plan, i));
  }

  for (guint amount = 0; amount < n_amounts; amount++) {
    const char *title = pd_mine_column_get_title (wording.problem, plans->columns[amount]);

    pd_data_table_take_text (table, g_strdup_printf (C_ ("sum", "Total %s"), title));
    for (guint i = 0; i < n_amounts; i++)
      pd_data_table_add_text (table, "");
    for (gint64 plan = 0; plan < n_plans; plan++)
      pd_data_table_take_number (table, g_strdup (pd_plans_get (plans, plan)->totals[amount]));
  }

  if (!is_whole)
    table->omitted = g_strdup (_ ("Only the rows on which the plans disagree are listed"));
}

static void
describe_greedy (PdFigure *figure, const PdPlans *plans, PdWording *wording)
{
  g_autofree char *loss = pd_long_decimal_subtract (
      plans->result->gold, pd_plans_get (plans, plans->n_ranked)->totals[PD_PLANS_GOLD]);

  if (*loss != '-' && !g_str_equal (loss, "0"))
    pd_summary_add (&figure->lead, g_strdup_printf (_ ("greedy gets %s less"),
                                                    pd_wording_exact_gold (wording, loss)));
  else
    pd_summary_add (&figure->lead, g_strdup (_ ("greedy does as well")));

  /* Translators: "Greedy takes the best ratio of Gold to Workers first, as long as it fits." */
  figure->explanation =
      g_strdup_printf (_ ("Greedy takes whatever still fits, the best ratio of %s to %s first."),
                       pd_wording_gold_title (wording), pd_wording_need_title (wording));
}

static void
describe (PdFigure *figure, PdWording *wording)
{
  const PdPlans *plans = ((const PdPlansGrid *) figure->data)->plans;

  if (plans->ties == 1)
    figure->lead = g_strdup (_ ("No other plan is as good"));
  else if (plans->ties > 0)
    figure->lead = g_strdup (pd_wording_ties (wording, plans->ties));
  else if (plans->is_complete && !pd_plans_have_greedy (plans))
    figure->lead = g_strdup (_ ("More plans tie for best than are shown"));
  else
    figure->lead = g_strdup (_ ("Ties are not counted"));

  if (pd_plans_have_greedy (plans))
    describe_greedy (figure, plans, wording);
  else
    figure->explanation = g_strdup (_ ("Each of these plans obeys every limit and rule."));

  if (!plans->is_complete) {
    g_free (figure->explanation);
    figure->explanation = g_strdup (_ ("This problem is too hard to rank the next best plans."));
  }

  if (figure->across.shown < figure->across.total || figure->down.shown < figure->down.total)
    figure->partial_note = g_strdup (_ ("Only part of the comparison is shown"));
}

gboolean
pd_plans_view_find_mine (const PdFigure *figure, gint64 item, gsize *mine)
{
  if (figure == NULL || !pd_figure_has_item (figure, item))
    return FALSE;

  if (figure->class != &pd_plans_view.figure) {
    *mine = (gsize) pd_listing_figure_get_subject (figure, item);
    return *mine != (gsize) PD_NO_ITEM;
  }

  *mine = g_array_index (((const PdPlansGrid *) figure->data)->rows, gsize,
                         item / figure->across.total);
  return *mine < PD_LEFT_HEADING;
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  const Prepared *prepared = scene->prepared->data;
  g_auto (PdWording) wording = pd_wording_of (scene->answer);

  *(PdPlansGrid *) figure->data =
      (PdPlansGrid){ scene, prepared->plans, prepared->rows, prepared->n_disputed };
  pd_plans_grid_build (figure, &wording);
  describe (figure, &wording);
}

const PdView pd_plans_view = {
  .id = "plans",
  .title = N_ ("Plans"),
  .options = (const PdViewOption *const[]){ &count_option, NULL },
  .has_explanation = TRUE,
  .prepare = prepare,
  .free_prepared = prepared_free,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.data_size = sizeof (PdPlansGrid),
};
