/* Who wins whole games from the position, how long they last, and how wealth moves. */

#include "board/pd-board-views.h"
#include "board/pd-pin-buttons.h"
#include "pd-wins-figure.h"

#include <glib/gi18n.h>

#define MIN_ROW_HEIGHT 15
#define MAX_ROW_HEIGHT 34
#define BARS_SHARE 0.44
#define GAP 14

/* The subject's entries are the length of the games, and then the players. */
static GStrv
list_subjects (const PdAnswer *answer)
{
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();

  g_strv_builder_add (titles, _ ("Length"));
  for (guint player = 0; player < pd_game_count_players (answer->problem); player++) {
    g_autofree char *name = pd_wins_dup_name (answer->problem, player);

    g_strv_builder_add (titles, name);
  }

  return g_strv_builder_end (titles);
}

static guint64
choose_subject (const PdViewOption *option, const PdAnswer *answer, const PdViewState *state)
{
  if (answer->baseline == NULL)
    return 0;
  return pd_wins_guess_subject (answer->problem, answer->baseline->problem) - PD_COMPARE_LENGTH;
}

static gboolean
has_baseline (const PdAnswer *answer, const PdViewState *state)
{
  return pd_game_has_baseline (answer);
}

static const PdViewOption subject_option = {
  "compare",
  .control = PD_CONTROL_LIST,
  .title = N_ ("Compare"),
  .most = PD_GAME_MAX_PLAYERS,
  .choose_initial = choose_subject,
  .list_titles = list_subjects,
  .applies = has_baseline,
};

static void
summarise (const PdAnswer *answer, const PdViewState *state, PdSummary *summary)
{
  int entry = (int) pd_view_option_get_for (&subject_option, answer, state);

  pd_wins_summarise (answer, entry + PD_COMPARE_LENGTH, summary);
}

static gboolean
check (const PdAnswer *answer, const PdViewState *state, GError **error)
{
  return pd_game_check (answer, error);
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  PdWinsFigure *self = figure->data;
  const PdWinsResult *run = pd_answer_get_wins (scene->answer);
  PdRect area = scene->area;

  self->answer = scene->answer;
  self->games = run != NULL ? run->games : NULL;
  self->baseline = run != NULL ? run->baseline : NULL;
  self->n_bars = pd_answer_get_game (scene->answer)->position.n_players + 1;

  guint n_rows = self->n_bars + 1;
  double height =
      n_rows * CLAMP (BARS_SHARE * area.height / n_rows, MIN_ROW_HEIGHT, MAX_ROW_HEIGHT);

  pd_wins_add_bars (figure, (PdRect){ area.x, area.y, area.width, height });
  if (self->games != NULL)
    pd_wins_add_charts (
        figure, (PdRect){ area.x, area.y + height + GAP, area.width, area.height - height - GAP });
  figure->across = pd_visible_range_whole (self->n_bars + self->n_points);
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const PdWinsFigure *self = figure->data;

  if (item < self->n_bars)
    pd_wins_explain_bar (self, item, highlight);
  else
    pd_wins_explain_point (self, item - self->n_bars, highlight);
}

/* Up and down go through the bars and into the charts. Left and right go through the rounds. */
static gint64
move (const PdFigure *figure, gint64 item, int dx, int dy)
{
  const PdWinsFigure *self = figure->data;

  if (item >= self->n_bars && dy != 0)
    return dy < 0 ? self->n_bars - 1 : item;
  return CLAMP (item + dx + dy, 0, figure->across.total - 1);
}

/* @round is negative where it does not apply. */
static void
start_row (PdDataTable *table, const char *measure, const char *player, int round)
{
  pd_data_table_add_texts (table, measure, player, NULL);
  if (round >= 0)
    pd_data_table_add_integer (table, round);
  else
    pd_data_table_add_text (table, "");
}

static void
add_estimate (PdDataTable *table, const char *measure, const char *player, PdGamesEstimate estimate,
              double scale)
{
  start_row (table, measure, player, -1);
  pd_data_table_add_double (table, scale * estimate.value);
  pd_data_table_add_double (table, scale * estimate.interval.low);
  pd_data_table_add_double (table, scale * estimate.interval.high);
}

static void
add_point (PdDataTable *table, const char *measure, const char *player, guint round, double value)
{
  start_row (table, measure, player, (int) round);
  pd_data_table_add_double (table, value);
  pd_data_table_add_texts (table, "", "", NULL);
}

static void
tabulate_estimates (const PdWinsFigure *self, PdDataTable *table)
{
  for (guint bar = 0; bar < self->n_bars; bar++) {
    guint winner = pd_wins_figure_get_winner (self, bar);
    g_autofree char *name = pd_wins_dup_name (self->answer->problem, winner);
    PdGamesEstimate before, difference;

    add_estimate (table, _ ("Chance, %"), name, pd_games_estimate_chance (self->games, winner),
                  100);
    if (pd_wins_compare (self->answer, winner, &before, &difference))
      add_estimate (table, _ ("Change in points"), name, difference, 100);
  }

  add_estimate (table, _ ("Mean rounds"), "", pd_games_estimate_rounds (self->games), 1);
  if (self->baseline != NULL)
    add_estimate (table, _ ("Change in rounds"), "",
                  pd_games_compare_rounds (self->games, self->baseline), 1);
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const PdWinsFigure *self = figure->data;

  pd_data_table_add_header (table, _ ("Measure"), _ ("Player"), _ ("Round"), _ ("Estimate"),
                            _ ("Interval from"), _ ("Interval to"), NULL);
  if (self->games == NULL)
    return;

  tabulate_estimates (self, table);
  for (guint point = 0; point < self->n_points; point++) {
    guint round = pd_wins_figure_get_round (self, point);

    add_point (table, _ ("Games that are over, %"), "", round,
               100 * pd_wins_find_share_over (self->games, round));
    for (guint player = 0; player < self->games->n_players; player++) {
      g_autofree char *name = pd_wins_dup_name (self->answer->problem, player);

      add_point (table, _ ("Mean wealth"), name, round, self->games->wealth[round][player]);
    }
  }
}

const PdView pd_wins_view = {
  .id = "wins",
  .title = N_ ("Who Wins"),
  .options = (const PdViewOption *const[]){ &subject_option, NULL },
  .buttons = pd_pin_buttons,
  .needs_simulation = TRUE,
  .summarise = summarise,
  .applies = pd_game_applies,
  .check = check,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.move = move,
  .figure.data_size = sizeof (PdWinsFigure),
};
