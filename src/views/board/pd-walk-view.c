/* One player's moves, roll by roll. The walk is short, so each step replays it from the seed. */

#include "board/pd-board-summary.h"
#include "board/simulate/pd-walk.h"
#include "layers/pd-annotations.h"
#include "layers/pd-bar-list.h"
#include "map/pd-board-pieces.h"
#include "map/pd-dice-faces.h"
#include "pd-numbers.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_ROLLS 60
#define MAX_RECENT 14
#define DIE_SIZE 46
#define TEXT_SIZE 14
#define CARD_WIDTH 320
#define GAP 14

typedef struct {
  guint n_rolls;
  guint square;
  guint visits[PD_BOARD_MAX_SQUARES];
  PdWalkStep steps[N_ROLLS];
} History;

static History *
history_new (const PdBoardDisplay *display, const PdViewState *state)
{
  History *self = g_new0 (History, 1);
  PdWalk walk;

  self->n_rolls = state->step >= 0 ? MIN (state->step, N_ROLLS) : N_ROLLS;
  pd_walk_init (&walk, display->board, display->result->start, display->result->draw,
                display->result->seed);
  for (guint roll = 0; roll < self->n_rolls; roll++) {
    pd_walk_roll (&walk, &self->steps[roll]);
    self->visits[walk.state.square]++;
  }

  self->square = walk.state.square;
  return self;
}

/* Returns: (nullable): the latest roll */
static const PdWalkStep *
get_latest (const History *self)
{
  return self->n_rolls > 0 ? &self->steps[self->n_rolls - 1] : NULL;
}

static char *
join_faces (const PdBoardDisplay *display, const PdWalkStep *step)
{
  GString *text = g_string_new (NULL);

  for (guint die = 0; die < display->board->dice; die++)
    g_string_append_printf (text, die > 0 ? " + %u" : "%u", step->faces[die]);
  return g_string_free (text, FALSE);
}

static void
describe_dice (GPtrArray *sentences, const PdBoardDisplay *display, const PdWalkStep *step)
{
  if (step->to.way == PD_WAY_STAYING) {
    g_ptr_array_add (sentences, g_strdup (_ ("No double, so the player stays in jail.")));
    return;
  }

  if (step->to.way == PD_WAY_DOUBLES) {
    g_ptr_array_add (sentences, g_strdup (_ ("One double too many: straight to jail.")));
    return;
  }

  if (step->from.tries_left > 0)
    g_ptr_array_add (sentences, g_strdup (step->is_double ? _ ("A double frees the player.")
                                                          : _ ("The third try frees the player.")));
  g_ptr_array_add (sentences, g_strdup_printf (ngettext ("Moves %u square, to %s.",
                                                         "Moves %u squares, to %s.", step->total),
                                               step->total,
                                               pd_board_display_get_name (display, step->landed)));
}

/* Returns: (transfer full): sentences that say what happened in @step */
static char *
describe_step (const PdBoardDisplay *display, const PdWalkStep *step)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  guint streak = step->to.state.streak;

  describe_dice (sentences, display, step);
  for (guint i = 0; i < step->n_cards; i++) {
    g_autofree char *card = pd_card_dup_title (pd_card_get_move (step->cards[i].card));

    /* Translators: a card, then the name of its deck. */
    g_ptr_array_add (sentences, g_strdup_printf (_ ("Draws “%s” from %s."), card,
                                                 pd_deck_get_title (step->cards[i].deck)));
  }

  if (step->to.way == PD_WAY_CARD)
    g_ptr_array_add (sentences,
                     g_strdup_printf (_ ("That leads to %s."),
                                      pd_board_display_get_name (display, step->to.state.square)));
  else if (step->to.way == PD_WAY_JAIL_SQUARE)
    g_ptr_array_add (sentences, g_strdup (_ ("That square sends the player to jail.")));

  if (!step->to.rolls_again)
    g_ptr_array_add (sentences,
                     g_strdup (streak > 0 ? _ ("The turn ends, but the streak of doubles is kept.")
                                          : _ ("The turn ends.")));
  else if (streak < 2)
    g_ptr_array_add (sentences, g_strdup (_ ("A double earns another roll.")));
  else
    g_ptr_array_add (sentences, g_strdup (_ ("A second double in a row: one more means jail.")));

  g_ptr_array_add (sentences, NULL);
  return g_strjoinv (" ", (GStrv) sentences->pdata);
}

static void
summarise (const PdAnswer *answer, const PdViewState *state, PdSummary *summary)
{
  PdBoardDisplay display = pd_board_display_of_long_run (answer);
  g_autofree History *history = history_new (&display, state);
  const PdWalkStep *step = get_latest (history);
  const char *name = pd_board_display_get_name (&display, history->square);

  pd_board_display_describe_inputs (&display, TRUE, summary);
  if (step == NULL) {
    summary->headline = g_strdup_printf (_ ("The player starts on %s"), name);
    summary->detail = g_strdup (_ ("one game, played by the same rules as the simulation"));
    return;
  }

  summary->headline = g_strdup_printf (_ ("Roll %u ends on %s"), history->n_rolls, name);
  summary->detail = join_faces (&display, step);
  pd_summary_add (&summary->detail, describe_step (&display, step));
}

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  const PdBoardMap *self = figure->data;
  g_autofree History *history = history_new (&self->base.display, &self->base.scene->state);

  pd_board_map_highlight (self, item, highlight);
  pd_highlight_take_title (highlight, pd_board_display_dup_label (&self->base.display, item));
  pd_highlight_take_row (highlight, _ ("Rolls that ended there"),
                         g_strdup_printf (_ ("%u of %u"), history->visits[item], history->n_rolls));
}

static void
tabulate (const PdFigure *figure, PdDataTable *table)
{
  const PdBoardFigure *self = figure->data;
  g_autofree History *history = history_new (&self->display, &self->scene->state);

  pd_data_table_add_header (table, C_ ("number of a roll", "Roll"), _ ("Dice"), _ ("From"),
                            _ ("To"), _ ("Doubles in a row"), _ ("What happened"), NULL);

  for (const PdWalkStep *step = history->steps; step < history->steps + history->n_rolls; step++) {
    pd_data_table_add_integer (table, step - history->steps + 1);
    pd_data_table_take_text (table, join_faces (&self->display, step));
    pd_data_table_add_integer (table, step->from.square);
    pd_data_table_add_integer (table, step->to.state.square);
    pd_data_table_add_integer (table, step->to.state.streak);
    pd_data_table_take_text (table, describe_step (&self->display, step));
  }
}

/* Draws the dice and the description on a card that covers the arrows. */
static void
add_description (PdBoardMap *self, const PdWalkStep *step)
{
  const PdBoard *board = self->base.display.board;
  PdPanel *panel = self->layout.overlay;
  PdRect area = self->layout.centre;
  g_autofree char *description = describe_step (&self->base.display, step);
  double width = CLAMP (0.6 * area.width, MIN (area.width, 0.7 * CARD_WIDTH), CARD_WIDTH) - 2 * GAP;
  double pitch = floor (MIN (MIN (width / board->dice, area.height / 3.5), 1.25 * DIE_SIZE));
  g_auto (GStrv) lines = pd_text_wrap (description, TEXT_SIZE, width);
  double height =
      MIN (pitch + MAX (g_strv_length (lines), 3) * (TEXT_SIZE + 6) + 2 * GAP, area.height);
  double x = area.x + area.width / 2;
  double y = round (area.y + (area.height - height) / 2);
  guint8 faces[PD_BOARD_MAX_DICE];

  pd_panel_add_box (panel, 10, (PdRect){ x - width / 2 - GAP, y, width + 2 * GAP, height },
                    PD_PAINT (BACKGROUND));
  for (guint die = 0; die < board->dice; die++)
    faces[die] = step->faces[die];
  pd_panel_add_dice (panel, (PdRect){ x - width / 2, y + GAP, width, 0.8 * pitch }, board, faces);
  pd_panel_add_paragraph (panel,
                          (PdRect){ x - width / 2, y + GAP + pitch, width, height - pitch - GAP },
                          (PdTextStyle){ TEXT_SIZE }, PD_PAINT (FOREGROUND), description);
}

static void
add_moves (PdBoardMap *self, const PdWalkStep *step)
{
  guint square = step->landed;

  pd_board_map_add_arc (self, step->from.square, square, 3.5, PD_PAINT (ACCENT));
  for (guint i = 1; i <= step->n_cards || i == 1; i++) {
    guint next = i < step->n_cards ? step->cards[i].square : step->to.state.square;

    pd_board_map_add_arc (self, square, next, 2, PD_PAINT (SERIES, 1));
    square = next;
  }
}

static void
add_recent (PdBoardMap *self, const History *history)
{
  const PdBoardDisplay *display = &self->base.display;
  g_autoptr (GArray) rows = pd_bar_list_new ();

  for (guint roll = history->n_rolls; roll > 0 && rows->len < MAX_RECENT; roll--) {
    const PdWalkStep *step = &history->steps[roll - 1];
    guint square = step->to.state.square;

    pd_bar_list_add (rows,
                     (PdBarListRow){ g_strdup_printf ("%u.  %s", roll,
                                                      pd_board_display_get_name (display, square)),
                                     display->board->dice <= 3 ? join_faces (display, step)
                                                               : pd_format_integer (step->total),
                                     square });
  }

  pd_panel_add_bar_list (self->layout.panel, self->layout.side, _ ("Latest rolls"), rows);
}

static void
build (PdFigure *figure, const PdScene *scene)
{
  PdBoardMap *self = pd_board_map_init (figure, scene);
  g_autofree History *history = history_new (&self->base.display, &scene->state);
  const PdWalkStep *step = get_latest (history);

  figure->n_steps = N_ROLLS;
  figure->step = history->n_rolls;
  figure->start_item = history->square;
  self->tokens[0] =
      (PdBoardToken){ history->square, step != NULL && pd_way_imprisons (step->to.way),
                      .is_shown = TRUE };

  for (guint square = 0; square < self->base.display.board->n_squares; square++) {
    guint visits = history->visits[square];
    PdPaint paint = visits > 0 ? PD_PAINT (SEQUENTIAL, 0.1 + visits / 7.0) : PD_PAINT (FAINT_FILL);

    pd_board_map_add_tile (self, square, square == history->square ? PD_PAINT (TINT, 0) : paint,
                           visits > 0 ? g_strdup_printf ("×%u", visits) : NULL);
  }

  pd_board_map_add_outline (self, history->square, PD_PAINT (ACCENT));
  pd_board_map_add_tokens (self, PD_NO_ITEM);
  if (step == NULL)
    return;

  add_moves (self, step);
  if (!self->layout.is_beside)
    self->layout.centre = self->layout.middle;
  else
    add_recent (self, history);
  add_description (self, step);
}

static void
change_seed (const PdFigure *figure, gint64 argument, PdEdit *edit)
{
  guint64 seed = ((const PdBoardFigure *) figure->data)->display.result->seed;
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, seed % G_MAXINT64 + 1);

  pd_document_set_field (&edit->document, PD_TOPIC_BOARD, PD_BOARD_SEED, text);
}

const PdView pd_walk_view = {
  .id = "walk",
  .title = N_ ("Walk"),
  .shows_tab = pd_board_is_puzzle,
  .fills_space = TRUE,
  .keeps_shape = TRUE,
  .buttons = (const PdViewButton[]){ { N_ ("Next Seed"), .run = change_seed }, { NULL } },
  .has_playback = TRUE,
  .summarise = summarise,
  .build = build,
  .figure.explain = explain,
  .figure.tabulate = tabulate,
  .figure.move = pd_board_map_move,
  .figure.data_size = sizeof (PdBoardMap),
};
