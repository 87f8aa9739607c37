#include "pd-watch-figure.h"

#include "board/map/pd-dice-faces.h"
#include "board/pd-game-summary.h"
#include "layers/pd-annotations.h"
#include "pd-numbers.h"

#include <glib/gi18n.h>
#include <math.h>

#define TEXT_SIZE PD_ANNOTATION_TEXT_SIZE
#define HEADING_HEIGHT 26
#define MAX_ROW_HEIGHT 34
#define LOG_ROW_HEIGHT 22
#define MAX_LOGGED 24
#define MAX_ROLLS_SHOWN 3
#define MAX_ARCS 8
#define PADDING 10
#define SENTENCE_GAP 4
#define GAP 14
#define UP ((PdPoint){ 0, -1 })

const PdGameTurn *
pd_game_trace_get_turn (const PdGameTrace *trace, gint64 step)
{
  if (step < 0 || step > trace->turns->len)
    step = trace->turns->len;
  return step > 0 ? &g_array_index (trace->turns, PdGameTurn, step - 1) : NULL;
}

static guint
get_current_player (const PdWatchFigure *self)
{
  return self->turn != NULL ? self->turn->player : self->position->turn;
}

static gint64
get_player_item (const PdWatchFigure *self, guint player)
{
  return self->map.layout.n_squares + player;
}

/* Returns: (nullable): the rent of a property that charges any */
static char *
format_rent (const PdPosition *position, guint square)
{
  gint64 rent = pd_position_get_rent (position, square);
  g_autofree char *number = pd_format_integer (rent);

  if (rent == 0)
    return NULL;
  return g_strconcat (position->board->squares[square].kind == PD_SQUARE_UTILITY ? "×" : "", number,
                      NULL);
}

/* A property has its owner's colour, and its rent unless a token needs the room. */
static void
add_board (PdWatchFigure *self)
{
  const PdPosition *position = self->position;
  PdBoardToken *tokens = self->map.tokens;
  PdSquareMask occupied = 0;

  for (guint i = 0; i < position->n_players; i++) {
    const PdPlayer *player = &position->players[i];

    tokens[i] = (PdBoardToken){ player->in_jail ? position->board->jail : player->square,
                                player->in_jail, i == get_current_player (self), !player->is_out };
    occupied |= player->is_out ? 0 : PD_SQUARE_BIT (tokens[i].square);
  }

  for (guint square = 0; square < position->board->n_squares; square++) {
    guint owner = pd_position_get_owner (position, square);

    if (owner == PD_BANK) {
      pd_board_map_add_tile (&self->map, square, PD_PAINT (FAINT_FILL), NULL);
      continue;
    }

    pd_board_map_add_tile (&self->map, square, PD_PAINT (TINT, owner, .fade = 0.35),
                           pd_square_mask_has (occupied, square) ? NULL
                                                                 : format_rent (position, square));
    pd_board_map_add_owner (&self->map, square, owner,
                            pd_square_mask_has (position->mortgaged, square));
    pd_board_map_add_buildings (&self->map, square, position->levels[square], 0);
  }

  if (self->turn != NULL)
    pd_board_map_add_outline (&self->map, tokens[self->turn->player].square,
                              pd_player_get_paint (self->turn->player));
  pd_board_map_add_tokens (&self->map, get_player_item (self, 0));
}

static void
add_moves (PdWatchFigure *self, const PdGameTurn *turn)
{
  const PdGameEvent *events = pd_turn_get_events (self->trace, turn);
  guint square = 0, n_arcs = 0;

  for (guint i = 0; i < turn->n_events && n_arcs < MAX_ARCS; i++) {
    if (events[i].kind == PD_EVENT_MOVE || events[i].kind == PD_EVENT_JAIL) {
      pd_board_map_add_arc (&self->map, square, events[i].square, 3,
                            pd_player_get_paint (turn->player));
      n_arcs++;
    } else if (events[i].kind != PD_EVENT_ROLL) {
      continue;
    }

    square = events[i].square;
  }
}

/* The last few rolls of the turn, side by side. */
static void
add_rolls (PdWatchFigure *self, PdRect area)
{
  const PdBoard *board = self->position->board;
  const PdGameEvent *events = pd_turn_get_events (self->trace, self->turn);
  const guint8 *faces[MAX_ROLLS_SHOWN];
  guint n = 0;

  for (guint i = self->turn->n_events; i-- > 0 && n < (board->dice <= 2 ? MAX_ROLLS_SHOWN : 1);) {
    if (events[i].kind == PD_EVENT_ROLL)
      faces[n++] = events[i].faces;
  }

  for (guint i = 0; i < n; i++)
    pd_panel_add_dice (self->map.layout.overlay,
                       (PdRect){ area.x + (n - 1 - i) * area.width / n + PADDING / 2.0, area.y,
                                 area.width / n - PADDING, area.height },
                       board, faces[i]);
}

static double
get_line_height (double size)
{
  return round (size * PD_ANNOTATION_LINE_HEIGHT / PD_ANNOTATION_TEXT_SIZE);
}

static double
measure_sentence (const char *sentence, double size, double width)
{
  g_auto (GStrv) lines = pd_text_wrap (sentence, size, width);

  return g_strv_length (lines) * get_line_height (size) + SENTENCE_GAP;
}

/* If they do not all fit, the last that does ends in "…". */
static void
add_sentences (PdPanel *panel, PdRect area, double size, GStrv sentences)
{
  for (guint i = 0; sentences[i] != NULL; i++) {
    double height = measure_sentence (sentences[i], size, area.width);
    gboolean is_cut = sentences[i + 1] != NULL && area.height < height + get_line_height (size);
    g_autofree char *text = g_strconcat (sentences[i], is_cut ? " …" : "", NULL);

    pd_panel_add_paragraph (panel, area, (PdTextStyle){ size }, PD_PAINT (FOREGROUND), text);
    if (is_cut)
      return;
    pd_rect_cut_towards (&area, UP, height);
  }
}

/* A card in the middle of @area, with the player, the dice and what happened. */
static void
add_card (PdWatchFigure *self, PdRect area)
{
  PdPanel *panel = self->map.layout.overlay;
  guint player = get_current_player (self);
  g_autofree char *name = pd_game_dup_name (self->answer->problem, player);
  g_auto (GStrv) sentences = self->turn != NULL
                                 ? pd_turn_describe (self->answer, self->trace, self->turn)
                                 : g_strdupv ((char *[]){ _ ("Is about to roll."), NULL });
  double size = floor (CLAMP (area.width / 26, 12, 20));
  double line = get_line_height (size);
  double width = MIN (area.width, 22 * size) - 2 * PADDING;
  double dice = self->turn != NULL ? round (2.3 * size) + PADDING : 0;
  double height = 1.7 * line + 2 * PADDING;
  double name_width = MIN (pd_text_estimate_width (name, size + 2), width - 2 * size);

  for (guint i = 0; sentences[i] != NULL; i++)
    height += measure_sentence (sentences[i], size, width);

  /* The words say what was rolled, so the dice give way to them. */
  if (height + dice > area.height)
    dice = 0;
  self->card = pd_rect_around (pd_rect_get_centre (area), width + 2 * PADDING,
                               MIN (height + dice, area.height));

  PdRect inside = pd_rect_inset (self->card, PADDING);
  PdPoint start = { inside.x + (width - name_width) / 2, inside.y + 0.7 * line };

  pd_cells_add (pd_cells_new (panel, 0, 10), self->card, PD_PAINT (BACKGROUND),
                get_player_item (self, self->position->n_players));
  pd_panel_add_token (panel, start, 0.8 * size, player);
  pd_panel_add_label (panel, start.x + 1.1 * size, start.y,
                      (PdTextStyle){ size + 2, TRUE, PD_ALIGN_LEFT, width - 2 * size },
                      PD_PAINT (FOREGROUND), name);
  pd_rect_cut_towards (&inside, UP, 1.7 * line);
  if (self->turn != NULL && dice > 0)
    add_rolls (self, (PdRect){ inside.x, inside.y, width, dice - PADDING });
  pd_rect_cut_towards (&inside, UP, dice);
  add_sentences (panel, inside, size, sentences);
}

static void
add_heading (PdPanel *panel, PdRect *area, const char *heading)
{
  pd_panel_add_label (panel, area->x, area->y + 10,
                      (PdTextStyle){ 14, TRUE, PD_ALIGN_LEFT, area->width }, PD_PAINT (FOREGROUND),
                      heading);
  pd_rect_cut_towards (area, UP, HEADING_HEIGHT);
}

/* A name, the turn's gain or loss, and the cash, over a bar for the player's share of all wealth.
 */
static void
add_player (PdWatchFigure *self, PdRect row, guint index, double share)
{
  PdPanel *panel = self->map.layout.overlay;
  const PdProblem *problem = self->answer->problem;
  const PdPlayer *player = &self->position->players[index];
  gint64 change = player->cash - self->before->players[index].cash;
  char *cash = player->is_out ? g_strdup (_ ("Bankrupt"))
                              : pd_game_format_money (problem, (double) player->cash, 0);
  char *gain = change != 0 && !player->is_out ? pd_game_format_gain (problem, (double) change, 0)
                                              : g_strdup ("");
  PdPaint ink = player->is_out ? PD_PAINT (DIM) : PD_PAINT (FOREGROUND);
  double radius = MIN (10, row.height / 2);
  double left = row.x + 2 * radius + 6, right = row.x + row.width;
  double gain_end = right - MAX (pd_text_estimate_width (cash, TEXT_SIZE), 48) - 6;
  double y = row.y + row.height / 2;

  self->rows[index] = row;
  pd_hit_areas_add (pd_hit_areas_new (panel), row, get_player_item (self, index));
  pd_panel_add_token (panel, (PdPoint){ row.x + radius, y }, radius, index);
  if (row.height >= LOG_ROW_HEIGHT) {
    y -= 3;
    pd_panel_add_box (panel, 1.5, (PdRect){ left, y + 10, (right - left) * share, 3 },
                      pd_player_get_paint (index));
  }

  pd_panel_take_label (
      panel, left, y,
      (PdTextStyle){ TEXT_SIZE, index == get_current_player (self), PD_ALIGN_LEFT,
                     MAX (gain_end - pd_text_estimate_width (gain, TEXT_SIZE - 1) - left, 1) },
      ink, pd_game_dup_name (problem, index));
  pd_panel_take_label (panel, gain_end, y, (PdTextStyle){ TEXT_SIZE - 1, FALSE, PD_ALIGN_RIGHT },
                       PD_PAINT (DIM), gain);
  pd_panel_take_label (panel, right, y, (PdTextStyle){ TEXT_SIZE, !player->is_out, PD_ALIGN_RIGHT },
                       ink, cash);
}

/* Takes the room that it uses from the top of @area. */
static void
add_players (PdWatchFigure *self, PdRect *area)
{
  const PdPosition *position = self->position;
  guint n_rows = position->n_players + (position->house_rules.parking_pot ? 1 : 0);
  double height = floor (MIN (area->height / n_rows, MAX_ROW_HEIGHT));
  double total = 0;

  for (guint i = 0; i < position->n_players; i++)
    total += (double) pd_position_get_wealth (position, i);
  for (guint i = 0; i < position->n_players; i++)
    add_player (self, pd_rect_cut_towards (area, UP, height), i,
                (double) pd_position_get_wealth (position, i) / MAX (total, 1));
  if (!position->house_rules.parking_pot)
    return;

  PdRect row = pd_rect_cut_towards (area, UP, height);
  g_autofree char *pot = pd_game_format_money (self->answer->problem, (double) position->pot, 0);

  pd_panel_take_label (self->map.layout.overlay, row.x + row.width, row.y + height / 2,
                       (PdTextStyle){ TEXT_SIZE, FALSE, PD_ALIGN_RIGHT, row.width }, PD_PAINT (DIM),
                       g_strdup_printf (_ ("In the pot: %s"), pot));
}

static void
add_log (PdWatchFigure *self, PdRect area, gint64 step)
{
  PdPanel *panel = self->map.layout.panel;

  if (step < 2 || area.height < HEADING_HEIGHT + 2 * LOG_ROW_HEIGHT)
    return;

  add_heading (panel, &area, _ ("Earlier turns"));
  for (gint64 earlier = step - 1; earlier >= MAX (step - MAX_LOGGED, 1); earlier--) {
    const PdGameTurn *turn = &g_array_index (self->trace->turns, PdGameTurn, earlier - 1);
    g_autofree char *gist = pd_turn_dup_gist (self->answer, self->trace, turn);
    PdRect text = { area.x + 24, area.y, area.width - 24, area.height };
    g_auto (GStrv) lines = pd_text_wrap (gist, TEXT_SIZE - 1, text.width);

    if (area.height < g_strv_length (lines) * PD_ANNOTATION_LINE_HEIGHT)
      break;

    pd_panel_add_token (panel, (PdPoint){ area.x + 9, area.y + 9 }, 8, turn->player);
    pd_rect_cut_towards (&area, UP,
                         5 + pd_panel_add_paragraph (
                                 panel, text, (PdTextStyle){ TEXT_SIZE - 1, FALSE, PD_ALIGN_LEFT },
                                 PD_PAINT (DIM), gist));
  }
}

/* With no room beside the board, its middle shows the cash, and the heading tells the turn. */
static void
add_text (PdWatchFigure *self, gint64 step)
{
  const PdBoardLayout *layout = &self->map.layout;
  PdRect area = layout->side;
  PdRect second = pd_board_layout_split_side (&area);

  if (area.width == 0) {
    area = self->card = layout->middle;
    pd_panel_add_box (layout->overlay, 10, pd_rect_inset (area, -PADDING / 2.0),
                      PD_PAINT (BACKGROUND));
    add_players (self, &area);
    return;
  }

  add_card (self, layout->centre);
  add_heading (layout->panel, &area, _ ("Cash, and share of wealth"));
  add_players (self, &area);
  pd_rect_cut_towards (&area, UP, GAP);
  add_log (self, second.width > 0 ? second : area, step);
}

void
pd_watch_figure_build (PdFigure *figure, const PdScene *scene)
{
  PdWatchFigure *self = (PdWatchFigure *) pd_board_map_init_for_game (figure, scene);
  const PdGameTrace *trace = scene->prepared->data;

  self->answer = scene->answer;
  self->trace = trace;
  self->turn = pd_game_trace_get_turn (trace, scene->state.step);
  figure->n_steps = trace->turns->len;
  figure->step = self->turn != NULL ? self->turn - pd_game_trace_get_turn (trace, 1) + 1 : 0;
  self->position = self->turn != NULL ? &self->turn->after : &trace->start;
  self->before = figure->step > 1 ? &(self->turn - 1)->after : &trace->start;

  figure->start_item = get_player_item (self, get_current_player (self));
  figure->down = pd_visible_range_whole (get_player_item (self, self->position->n_players) + 1);

  add_board (self);
  if (self->turn != NULL)
    add_moves (self, self->turn);
  add_text (self, figure->step);
}
