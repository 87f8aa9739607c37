#include "board/pd-board-words.h"
#include "layers/pd-annotations.h"
#include "layers/pd-bar-list.h"
#include "pd-board-modes.h"
#include "pd-dice-faces.h"
#include "pd-numbers.h"
#include "pd-pictograms.h"

#include <glib/gi18n.h>
#include <math.h>

/* The long-run colour scale extends this fraction above and below the mean share. Most squares lie
 * in that range. If it reached the jail's share, they would all have the same colour. */
#define SPREAD 0.3

/* After a fixed number of rolls, the scale runs from 0 to this multiple of the mean share, at every
 * step. */
#define MAX_EVEN_SHARES 3

#define MIN_LISTED 12
#define HEIGHT_PER_LEADER 40
#define SCALE_WIDTH 300
#define MIN_DICE 22
#define MIN_DECK 64
#define GAP 16

/* How values become colours and text. */
typedef struct {
  const PdBoardDisplay *display;
  double values[PD_BOARD_MAX_SQUARES];
  PdRole role;
  double middle;
  double reach; /* From the middle to either end. */
  int places;
  int thousands; /* Counts are in units of 1,000 to this power. */
} Scale;

static PdPaint
find_paint (const Scale *self, double value)
{
  double level = (value - self->middle) / self->reach;

  /* A square that is never visited gets a neutral colour. */
  if (value == 0 && self->display->pinned == NULL)
    return PD_PAINT (FAINT_FILL);
  return self->role == PD_ROLE_DIVERGING ? PD_PAINT (DIVERGING, level)
                                         : PD_PAINT (SEQUENTIAL, 0.12 + 0.88 * (level + 1) / 2);
}

static char *
format_value (const Scale *self, double value)
{
  if (self->display->pinned != NULL)
    return pd_format_points (value, self->places);
  if (!self->display->shows_counts)
    return pd_format_double (100 * value, self->places, FALSE);
  return pd_format_double (value * (double) self->display->shown->counted /
                               pow (1000, self->thousands),
                           self->thousands > 0, FALSE);
}

/* One square, usually the jail, may change far more than the rest, so it does not set the scale. */
static void
fit_changes (Scale *self)
{
  const PdBoardDisplay *display = self->display;
  guint squares[PD_BOARD_MAX_SQUARES];

  pd_board_display_rank_changes (display, squares);
  for (guint square = 0; square < display->board->n_squares; square++)
    self->values[square] -= display->pinned->shares[square];

  self->middle = 0;
  self->reach = pd_axis_round_step (MAX (fabs (self->values[squares[1]]), 1e-4), 1);
  self->places = self->reach < 5e-4 ? 3 : 2;
}

static void
fit_counts (Scale *self, const PdBoardMap *figure)
{
  for (; self->thousands < 3; self->thousands++) {
    g_autofree char *most = format_value (self, self->values[self->display->shown->ranked[0]]);

    if (pd_board_map_fits (figure, most) ||
        self->display->shown->counted < 100 * pow (1000, self->thousands + 1))
      return;
  }
}

static Scale
make_scale (const PdBoardMap *figure)
{
  const PdBoardDisplay *display = &figure->base.display;
  double even = 1.0 / display->board->n_squares;
  Scale self = { display, .role = PD_ROLE_DIVERGING, .middle = even, .reach = SPREAD * even,
                 .places = 2 };

  memcpy (self.values, display->shown->shares, sizeof self.values);
  if (display->pinned != NULL) {
    fit_changes (&self);
  } else if (display->shows_counts) {
    fit_counts (&self, figure);
  } else if (display->is_finite) {
    self.role = PD_ROLE_SEQUENTIAL;
    self.middle = self.reach = MAX_EVEN_SHARES * even / 2;
  }

  return self;
}

static const char *
get_caption (const Scale *self)
{
  static const char *const counts[][2] = {
    { N_ ("Rolls that ended there"), N_ ("Turns that ended there") },
    { N_ ("Rolls that ended there, in thousands"), N_ ("Turns that ended there, in thousands") },
    { N_ ("Rolls that ended there, in millions"), N_ ("Turns that ended there, in millions") },
    { N_ ("Rolls that ended there, in billions"), N_ ("Turns that ended there, in billions") },
  };
  const PdBoardDisplay *display = self->display;
  gboolean by_turn = display->shown->count == PD_COUNT_TURN;

  if (display->pinned != NULL)
    return _ ("Change in percentage points");
  if (display->shows_counts)
    return _ (counts[self->thousands][by_turn]);
  if (display->is_finite)
    return _ ("Chance of being there, in %");
  return by_turn ? _ ("Share of turns that end there, in %")
                 : _ ("Share of rolls that end there, in %");
}

/* In a small board, the caption takes two lines. */
static double
measure_caption (const Scale *scale, double width)
{
  gboolean fits = pd_text_estimate_width (get_caption (scale), PD_ANNOTATION_TEXT_SIZE - 1) *
                      PD_TEXT_MIN_SCALE <=
                  width;

  return (fits ? 1 : 2) * PD_ANNOTATION_LINE_HEIGHT;
}

static void
add_legend (PdPanel *panel, const Scale *scale, PdRect area)
{
  gboolean is_diverging = scale->role == PD_ROLE_DIVERGING;
  double width = MIN (area.width, SCALE_WIDTH);
  double x = area.x + area.width / 2;
  g_autofree char *low = format_value (scale, scale->middle - scale->reach);
  g_autofree char *middle = format_value (scale, scale->middle);
  g_autofree char *high = format_value (scale, scale->middle + scale->reach);
  char *labels[] = {
    g_strconcat (is_diverging ? "≤ " : "", low, NULL),
    /* Translators: the share that every square would have if all were alike. */
    is_diverging && scale->display->pinned == NULL ? g_strdup_printf (_ ("even: %s"), middle)
                                                   : g_strdup (middle),
    g_strconcat ("≥ ", high, NULL),
  };

  area.height = measure_caption (scale, area.width);
  pd_panel_add_paragraph (panel, area, (PdTextStyle){ PD_ANNOTATION_TEXT_SIZE }, PD_PAINT (DIM),
                          get_caption (scale));
  pd_panel_add_colour_scale (panel,
                             (PdRect){ round (x - width / 2), area.y + area.height + 6, width },
                             find_paint (scale, scale->middle - 0.999 * scale->reach),
                             find_paint (scale, scale->middle + scale->reach), labels);
}

/* The puzzle asks for six digits, which mean nothing under other rules. */
static gboolean
answers_puzzle (const PdBoardDisplay *display)
{
  return display->result->preset == pd_preset_get (PD_PRESET_EULER) && !display->is_finite &&
         display->shown->count == PD_COUNT_ROLL && display->baseline == NULL &&
         pd_board_match_preset (display->board) == PD_PRESET_EULER;
}

static char *
describe_pinned (const PdBoardResult *pinned)
{
  g_autofree char *rolls = pd_format_integer ((gint64) pinned->rolls);
  char *text = pd_board_dup_dice (pinned->board);

  pd_summary_add (&text, pd_board_result_dup_rules (pinned));
  if (pinned->is_finite)
    pd_summary_add (&text,
                    g_strdup_printf (ngettext ("after %s roll from square %u",
                                               "after %s rolls from square %u", pinned->rolls),
                                     rolls, pinned->start));
  else if (pinned->board->rules.count == PD_COUNT_TURN)
    pd_summary_add (&text, g_strdup (_ ("counted per turn")));
  if (!pinned->is_finite && pinned->shuffled != NULL)
    pd_summary_add (&text, g_strdup (_ ("decks shuffled once")));
  return text;
}

/* Returns: the title for the middle of the board. @note gets its subtitle. */
static char *
make_title (const PdBoardDisplay *display, char **note)
{
  const PdBoardResult *pinned = display->baseline;
  g_autofree char *rolls = pd_format_integer ((gint64) display->rolls);

  if (answers_puzzle (display)) {
    *note = g_strdup (_ ("the top three squares, in order"));
    return pd_board_dup_top_three (display->shown->ranked);
  }

  if (display->pinned != NULL) {
    *note = describe_pinned (pinned);
    return g_strdup (_ ("Against the pinned result"));
  }

  if (pinned != NULL && !display->shows_counts) {
    *note =
        g_strdup (_ ("The pinned board is of another size, so its squares cannot be compared."));
    return g_strdup (_ ("Nothing to compare"));
  }

  *note = pd_board_result_dup_rules (display->result);
  if (display->is_finite)
    return g_strdup_printf (ngettext ("After %s roll", "After %s rolls", display->rolls), rolls);
  return g_strdup_printf ("%ud%u", display->board->dice, display->board->sides);
}

/* The decks that are in play lie in opposite corners of @area. */
static void
add_decks (PdBoardMap *self, PdRect area, double size)
{
  static const char top_card[] = "M2 62 L62 2 L98 38 L38 98 Z";
  static const char cards_below[] = "M2 68 L38 104 L98 44";
  const PdBoard *board = self->base.display.board;

  for (PdDeckId deck = 0; deck < PD_N_DECKS; deck++) {
    PdRect box = { area.x + deck * (area.width - size), area.y + deck * (area.height - size), size,
                   size };
    PdPaths *paths = pd_paths_new (self->layout.panel);

    if (!board->in_play[deck])
      continue;

    pd_paths_add (paths, top_card, box, 0, PD_PAINT (BACKGROUND));
    pd_paths_add (paths, top_card, box, 1, PD_PAINT (NEUTRAL));
    pd_paths_add (paths, cards_below, box, 1, PD_PAINT (NEUTRAL));
    pd_panel_add_pictogram (
        self->layout.panel, board,
        pd_board_find_kind (board, deck == PD_DECK_CHEST ? PD_SQUARE_CHEST : PD_SQUARE_CHANCE),
        pd_rect_inset (box, 0.35 * size), (PdPoint){ 0 }, PD_PAINT (BACKGROUND));
  }
}

/* The dice show their highest faces, in turn. */
static void
add_dice (PdBoardMap *self, PdRect area)
{
  const PdBoard *board = self->base.display.board;
  guint8 faces[PD_BOARD_MAX_DICE];

  for (guint die = 0; die < board->dice; die++)
    faces[die] = board->sides - die % board->sides;
  pd_panel_add_dice (self->layout.panel, area, board, faces);
}

/* The title and the legend come first. The dice and then the decks get what room is left. */
static void
add_centre (PdBoardMap *self, const Scale *scale)
{
  PdRect area = self->layout.centre;
  g_autofree char *note = NULL;
  g_autofree char *title = make_title (scale->display, &note);
  double size = answers_puzzle (scale->display)
                    ? floor (CLAMP (MIN (area.width, area.height) / 5.5, 24, 84))
                    : floor (CLAMP (area.width / 15, 15, 30));
  double width = MIN (area.width, 1.1 * SCALE_WIDTH);
  g_auto (GStrv) lines = pd_text_wrap (note, PD_ANNOTATION_TEXT_SIZE, width);
  double gap = MIN (1.5 * GAP, area.height / 16);
  double fixed =
      1.4 * size + gap + measure_caption (scale, area.width) + 6 + PD_COLOUR_SCALE_HEIGHT;
  double words = CLAMP (area.height - fixed, 0, g_strv_length (lines) * PD_ANNOTATION_LINE_HEIGHT);
  double dice = MIN (area.height - fixed - words - GAP, area.width / 9);
  double above = dice >= MIN_DICE ? dice + GAP / 2.0 : 0;
  double spare = (area.height - above - fixed - words) / 2;
  double x = area.x + area.width / 2;
  double y = round (area.y + spare + above);

  if (above > 0)
    add_dice (self, (PdRect){ x - width / 2, area.y + spare, width, dice });
  if (spare >= MIN_DECK)
    add_decks (self, area, MIN (spare, area.width / 4));

  pd_panel_add_label (self->layout.panel, x, y + 0.7 * size,
                      (PdTextStyle){ size, TRUE, .max_width = area.width }, PD_PAINT (FOREGROUND),
                      title);
  y += 1.4 * size;
  y += pd_panel_add_paragraph (self->layout.panel, (PdRect){ x - width / 2, y, width, words },
                               (PdTextStyle){ PD_ANNOTATION_TEXT_SIZE }, PD_PAINT (DIM), note);
  add_legend (self->layout.panel, scale, (PdRect){ area.x, round (y + gap), area.width });
}

static GArray *
list_leaders (const Scale *scale, guint most)
{
  const PdBoardDisplay *display = scale->display;
  GArray *rows = pd_bar_list_new ();
  guint squares[PD_BOARD_MAX_SQUARES];

  if (display->pinned != NULL)
    pd_board_display_rank_changes (display, squares);
  else
    memcpy (squares, display->shown->ranked, sizeof squares);

  int places = pd_count_point_places (scale->values[squares[0]]);

  /* A change that rounds to 0 is not listed. */
  double least = display->pinned != NULL ? 0.005 / pow (10, places) : PD_SAME_SHARE;

  for (guint place = 0; place < MIN (most, display->board->n_squares); place++) {
    guint square = squares[place];
    double value = scale->values[square];
    PdBarListRow row = { .item = square,
                         .bar = fabs (value),
                         .paint = PD_PAINT (DIVERGING, copysign (0.6, value)) };

    if (fabs (value) < least)
      break;

    row.label = pd_board_display_dup_label (display, square);
    if (display->shows_counts)
      row.value = pd_format_integer ((gint64) display->shown->counts[square]);
    else
      row.value =
          display->pinned != NULL ? pd_format_points (value, places) : pd_format_percent (value, 2);
    pd_bar_list_add (rows, row);
  }

  return rows;
}

static GArray *
list_jail (const PdBoardDisplay *display, gboolean in_parts)
{
  GArray *rows = pd_bar_list_new ();

  pd_bar_list_add (rows, (PdBarListRow){ g_strdup (_ ("Just visiting")),
                                         pd_format_percent (display->shown->visiting, 2),
                                         display->board->jail });
  pd_bar_list_add (rows,
                   (PdBarListRow){ g_strdup (_ ("Imprisoned")),
                                   pd_format_percent (pd_visits_get_in_jail (display->shown), 2),
                                   display->board->jail });

  for (PdWay way = 0; in_parts && way < PD_N_WAYS; way++) {
    if (pd_way_imprisons (way) && display->shown->ways[way] > 0)
      pd_bar_list_add (rows, (PdBarListRow){ pd_arrival_dup_title (
                                                 &(PdArrival){ .way = way, .deck = PD_DECK_NONE }),
                                             pd_format_percent (display->shown->ways[way], 2),
                                             display->board->jail, .is_indented = TRUE });
  }

  return rows;
}

static void
add_side (PdBoardMap *self, const Scale *scale)
{
  const PdBoardDisplay *display = scale->display;
  PdRect area = self->layout.side;
  PdRect second = pd_board_layout_split_side (&area);
  g_autoptr (GArray) leaders =
      list_leaders (scale, (guint) MAX (area.height / HEIGHT_PER_LEADER, MIN_LISTED));
  g_autoptr (GArray) jail =
      list_jail (display, second.width > 0 || pd_bar_list_count_fitting (area.height) >= 18);
  gboolean has_jail = display->board->jail != PD_NO_JAIL && display->pinned == NULL &&
                      pd_bar_list_count_fitting (area.height) >= 7;
  double below = has_jail && second.width == 0
                     ? pd_bar_list_measure (jail->len) * (self->layout.is_beside ? 1.2 : 1) + GAP
                     : 0;
  const char *heading = display->is_finite ? _ ("Likeliest") : _ ("Most visited");

  if (display->pinned != NULL && leaders->len == 0) {
    pd_panel_add_paragraph (
        self->layout.panel,
        (PdRect){ area.x, area.y + area.height / 2 - 2 * PD_ANNOTATION_LINE_HEIGHT, area.width,
                  area.height / 2 },
        (PdTextStyle){ 14 }, PD_PAINT (FOREGROUND),
        _ ("Change a rule or the dice, and the board shows what each square gains or loses."));
    return;
  }

  double used = pd_panel_add_bar_list (
      self->layout.panel, (PdRect){ area.x, area.y, area.width, area.height - below },
      display->pinned != NULL ? _ ("Greatest changes") : heading, leaders);

  if (second.width == 0)
    second = (PdRect){ area.x, area.y + used + GAP, area.width, area.height - used - GAP + 1 };
  if (has_jail)
    pd_panel_add_bar_list (self->layout.panel, second, _ ("Jail"), jail);
}

void
pd_shares_map_draw (PdBoardMap *self)
{
  const PdBoardDisplay *display = &self->base.display;
  Scale scale = make_scale (self);

  for (guint square = 0; square < display->board->n_squares; square++)
    pd_board_map_add_tile (self, square, find_paint (&scale, scale.values[square]),
                           format_value (&scale, scale.values[square]));

  for (guint place = 0; display->pinned == NULL && place < pd_board_display_count_leaders (display);
       place++) {
    g_autofree char *number = pd_format_integer (place + 1);

    pd_board_map_add_badge (self, display->shown->ranked[place], PD_PAINT (FOREGROUND), number);
  }

  add_centre (self, &scale);
  if (self->layout.side.width > 0)
    add_side (self, &scale);
}
