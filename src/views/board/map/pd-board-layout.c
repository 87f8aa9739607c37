#include "pd-board-layout.h"

#include "pd-tile-name.h"

#include <math.h>

#define GAP 24
#define MIN_SIDE 190
#define MAX_SIDE 440
#define MIN_HALF 190
#define MIN_BELOW 170
#define PLAIN_MARGIN 6

/* A tile's depth, as a multiple of its breadth and as a fraction of the board. */
#define DEPTH_PER_BREADTH 1.7
#define NAMES_FRACTION 0.16
#define DEEP_FRACTION 0.215
#define MAX_FRACTION 0.23

#define DEPTH_FOR_CODES 88
#define DEPTH_FOR_NAMES 114
#define DEPTH_FOR_TURNED_NAMES 140

/* A foot is wide enough for an upright caption if that leaves the body this deep. */
#define BODY_FOR_CODES 30
#define BODY_FOR_NAMES 60

#define MAX_CODE_EMS 3

/* A turned name has room for two lines, and for a word such as "Community". */
#define TWO_LINES_EMS 2.45
#define USUAL_WORD_EMS 5.2

static gboolean
suits_corner (const PdSquare *square)
{
  return square->kind == PD_SQUARE_JAIL || square->kind == PD_SQUARE_PARKING ||
         square->kind == PD_SQUARE_GO_TO_JAIL;
}

/* The sides are as equal as they can be, except that a square such as the jail keeps its corner
 * when a few others are added or removed. */
static guint
find_corner (const PdBoard *board, guint side)
{
  guint even = side * board->n_squares / 4;

  for (guint away = 0; away <= (board->n_squares + 4) / 16; away++) {
    if (suits_corner (&board->squares[even + away]))
      return even + away;
    if (suits_corner (&board->squares[even - away]))
      return even - away;
  }

  return even;
}

static guint
count_between_corners (const PdBoardLayout *self, guint side)
{
  return self->corners[side + 1] - self->corners[side] - 1;
}

/* Lists go beside a board that leaves room for them, or else below it. */
static void
place_board (PdBoardLayout *self, PdRect area)
{
  double size = MIN (area.width, area.height);
  double beside = MIN (area.width - size - GAP, MAX_SIDE);
  double below = MIN (area.height - size - GAP, 2 * MIN_BELOW);
  PdRect box = pd_rect_around (pd_rect_get_centre (area), size, size);

  /* It is worth shrinking the board a little. */
  if (beside < MIN_SIDE && MIN_SIDE - beside < 0.08 * size) {
    box = pd_rect_inset (box, (MIN_SIDE - beside) / 2);
    beside = MIN_SIDE;
  }

  if (beside >= MIN_SIDE) {
    double gap = CLAMP ((area.width - box.width - beside) / 3, GAP, 2.5 * GAP);

    box.x -= (gap + beside) / 2;
    self->side = (PdRect){ round (box.x + box.width + gap), area.y, beside - 4, area.height };
  } else if (below >= MIN_BELOW) {
    box.y -= (GAP + below) / 2;
    self->side = (PdRect){ box.x + self->margin, round (box.y + size + GAP),
                           size - 2 * self->margin, below };
  }

  self->is_beside = self->side.width > 0;
  box = pd_rect_inset (box, self->margin);
  self->frame = (PdRect){ round (box.x), round (box.y), floor (box.width), floor (box.width) };
}

static gboolean
has_long_names (const PdBoardDisplay *display)
{
  for (guint square = 0; square < display->board->n_squares; square++) {
    if (pd_text_estimate_width (pd_board_display_get_name (display, square), 1) > MAX_CODE_EMS)
      return TRUE;
  }

  return FALSE;
}

/* A few names with a long word are cut short rather than have them all turned. */
static gboolean
needs_turned_names (const PdBoardLayout *self, const PdBoardDisplay *display)
{
  guint n_too_wide = 0;

  for (guint square = 0; square < self->n_squares; square++)
    n_too_wide += pd_name_measure_widest_word (pd_board_display_get_name (display, square)) *
                      MIN (0.78 * self->name_size, 9) >
                  self->breadth;
  return 12 * n_too_wide > self->n_squares;
}

static double
round_size (double size, double most)
{
  return floor (2 * CLAMP (size, PD_MIN_TILE_TEXT, most)) / 2;
}

/* Tiles are made deeper than usual to reach @wanted_depth. */
static void
size_tiles (PdBoardLayout *self, gboolean is_long, double wanted_depth)
{
  double size = self->frame.width;
  guint n_between = 0;

  for (guint side = 0; side < 4; side++)
    n_between = MAX (n_between, count_between_corners (self, side));

  double usual = size * DEPTH_PER_BREADTH / (2 * DEPTH_PER_BREADTH + n_between);

  self->depth =
      round (CLAMP (usual, MIN (wanted_depth, DEEP_FRACTION * size), MAX_FRACTION * size));
  self->breadth = (size - 2 * self->depth) / MAX (n_between, 1);

  double unit = MIN (self->breadth, self->depth / DEPTH_PER_BREADTH);

  self->band = round (self->has_pieces ? MIN (MAX (0.42 * unit, 14), 0.22 * self->depth)
                                       : MIN (MAX (0.32 * unit, 12), 0.2 * self->depth));
  self->caption_size =
      round_size (MIN (MIN (unit / 2.7, self->depth / 7.5), (is_long ? 6.5 : 7) + unit / 9.5), 18);
  self->name_size = round_size (is_long ? 5.5 + unit / 9.5 : 6 + unit / 7.5, 18);
  self->foot = round (MIN (2.7 * self->caption_size, 0.36 * self->depth));

  /* In a thin foot, the captions on the left and the right are turned to run along the edge. */
  if (self->depth - self->band - self->foot < (is_long ? BODY_FOR_NAMES : BODY_FOR_CODES) &&
      self->breadth >= PD_CAPTION_EMS * self->caption_size)
    self->foot = round (MIN (1.45 * self->caption_size, 0.3 * self->depth));
}

/* Names stay upright if they can. Turned names have the tile's depth to run along. */
static void
fit_tiles (PdBoardLayout *self, const PdBoardDisplay *display)
{
  gboolean is_long = has_long_names (display);

  size_tiles (self, is_long,
              is_long ? MAX (DEPTH_FOR_NAMES, NAMES_FRACTION * self->frame.width)
                      : DEPTH_FOR_CODES);
  self->turns_names = needs_turned_names (self, display);
  if (!is_long || !self->turns_names)
    return;

  size_tiles (self, is_long, DEPTH_FOR_TURNED_NAMES);

  double length = self->depth - self->band - self->foot - 4;

  self->name_size =
      MAX (self->name_size,
           round_size (MIN (self->breadth / TWO_LINES_EMS, length / USUAL_WORD_EMS), 12));
}

void
pd_board_layout_init (PdBoardLayout *self, const PdBoardDisplay *display, PdRect area,
                      gboolean has_pieces)
{
  double tab = round (CLAMP (MIN (area.width, area.height) / 42, 11, 20));

  *self = (PdBoardLayout){ .n_squares = display->board->n_squares,
                           .has_pieces = has_pieces,
                           .margin = has_pieces ? tab : PLAIN_MARGIN };
  for (guint side = 1; side <= 4; side++)
    self->corners[side] = side < 4 ? find_corner (display->board, side) : self->n_squares;
  place_board (self, area);
  fit_tiles (self, display);
  self->centre = self->middle =
      pd_rect_inset (self->frame, self->depth + round (CLAMP (self->frame.width / 30, 8, 30)));

  double half = (self->middle.width - GAP) / 2;

  if (!self->is_beside && half >= MIN_HALF) {
    self->centre.width = half;
    self->side = (PdRect){ self->middle.x + half + GAP, self->middle.y, half, self->middle.height };
  }
}

PdRect
pd_board_layout_split_side (PdRect *side)
{
  if (side->width <= MAX_SIDE)
    return (PdRect){ 0 };

  side->width = side->width / 2 - GAP;
  return (PdRect){ side->x + side->width + 2 * GAP, side->y, side->width, side->height };
}

PdRect
pd_rect_cut_towards (PdRect *rect, PdPoint direction, double thickness)
{
  PdRect strip = *rect;

  if (direction.y != 0) {
    strip.height = thickness;
    rect->height -= thickness;
    strip.y += direction.y > 0 ? rect->height : 0;
    rect->y += direction.y > 0 ? 0 : thickness;
  } else {
    strip.width = thickness;
    rect->width -= thickness;
    strip.x += direction.x > 0 ? rect->width : 0;
    rect->x += direction.x > 0 ? 0 : thickness;
  }

  return strip;
}

PdTile
pd_board_layout_get_tile (const PdBoardLayout *self, guint square)
{
  static const PdPoint directions[] = { { -1, 0 }, { 0, -1 }, { 1, 0 }, { 0, 1 } };
  guint side = 0;

  while (side < 3 && square >= self->corners[side + 1])
    side++;

  guint along = square - self->corners[side];
  guint n_between = count_between_corners (self, side);
  double step = (self->frame.width - 2 * self->depth) / MAX (n_between, 1);
  PdTile tile = { .out = directions[(side + 3) % 4],
                  .ahead = directions[side],
                  .is_corner = along == 0 };
  PdPoint back = { -tile.ahead.x, -tile.ahead.y };
  PdRect rest = self->frame;
  PdRect row = pd_rect_cut_towards (&rest, tile.out, self->depth);

  tile.whole = pd_rect_cut_towards (&row, back, self->depth);
  if (!tile.is_corner) {
    double start = round ((along - 1) * step);

    pd_rect_cut_towards (&row, back, start);
    tile.whole = pd_rect_cut_towards (&row, back, round (along * step) - start);
  }

  tile.body = tile.whole;
  if (tile.is_corner) {
    tile.out = (PdPoint){ tile.out.x + back.x, tile.out.y + back.y };
    pd_rect_cut_towards (&tile.body, (PdPoint){ tile.out.x, 0 }, self->foot);
  }

  tile.foot = pd_rect_cut_towards (&tile.body, tile.out, self->foot);
  tile.inside = tile.body;
  tile.band = pd_rect_cut_towards (&tile.body, (PdPoint){ -tile.out.x, -tile.out.y }, self->band);
  return tile;
}

PdPoint
pd_tile_find_inside (const PdTile *tile, double beyond)
{
  PdPoint centre = pd_rect_get_centre (tile->whole);

  return (PdPoint){ centre.x - tile->out.x * (tile->whole.width / 2 + beyond),
                    centre.y - tile->out.y * (tile->whole.height / 2 + beyond) };
}

PdPoint
pd_board_layout_find_spot (const PdBoardLayout *self, const PdTile *tile, double radius)
{
  PdPoint spot = pd_tile_find_inside (tile, radius + 2);

  if (tile->is_corner)
    return pd_tile_find_inside (tile, MAX (self->foot / 2, radius + 3) - self->depth);
  if (!self->has_pieces)
    return pd_tile_find_inside (tile, 2 - radius - self->depth);

  /* The tiles on either side of a corner would otherwise share a spot. */
  PdRect clear = pd_rect_inset (self->frame, self->depth + 2.5 * radius + 2);

  if (tile->out.x == 0)
    spot.x = CLAMP (spot.x, clear.x, clear.x + clear.width);
  else if (tile->out.y == 0)
    spot.y = CLAMP (spot.y, clear.y, clear.y + clear.height);
  return spot;
}
