#include "pd-board-map.h"

#include <math.h>

#define BADGE_RADIUS 8
#define MIN_BADGE_RADIUS 6

#define FELT PD_PAINT (TINT, 2, .fade = 0.8)

PdRect
pd_board_map_get_tile (const PdBoardMap *self, guint square)
{
  return pd_board_layout_get_tile (&self->layout, square).whole;
}

gint64
pd_board_map_find_square (const PdBoardMap *self, double x, double y)
{
  for (guint square = 0; square < self->layout.n_squares; square++) {
    if (pd_rect_contains (pd_board_map_get_tile (self, square), x, y))
      return square;
  }

  return PD_NO_ITEM;
}

/* Returns: the nearest square in a straight line from @from, or @from at the board's edge */
static guint
find_neighbour (const PdBoardMap *self, guint from, PdPoint direction)
{
  PdPoint start = pd_rect_get_centre (pd_board_map_get_tile (self, from));
  double least = INFINITY;
  guint nearest = from;

  for (guint square = 0; square < self->layout.n_squares; square++) {
    PdRect tile = pd_board_map_get_tile (self, square);
    PdPoint end = pd_rect_get_centre (tile);
    double distance = direction.x * (end.x - start.x) + direction.y * (end.y - start.y);

    if (distance > 0 && distance < least &&
        pd_rect_contains (tile, start.x + distance * direction.x,
                          start.y + distance * direction.y)) {
      least = distance;
      nearest = square;
    }
  }

  return nearest;
}

gint64
pd_board_map_move (const PdFigure *figure, gint64 item, int dx, int dy)
{
  const PdBoardMap *self = figure->data;
  int most = (int) self->layout.n_squares / 4 + 1;

  if (item >= self->layout.n_squares)
    return figure->start_item;

  for (int i = 0; i < MIN (ABS (dx), most); i++)
    item = find_neighbour (self, item, (PdPoint){ dx > 0 ? 1 : -1, 0 });
  for (int i = 0; i < MIN (ABS (dy), most); i++)
    item = find_neighbour (self, item, (PdPoint){ 0, dy > 0 ? 1 : -1 });
  return item;
}

gint64
pd_board_map_move_with_list (const PdFigure *figure, gint64 item, int dx, int dy, gint64 last)
{
  gint64 first = ((const PdBoardMap *) figure->data)->layout.n_squares;

  if (item >= first)
    return dx < 0 ? 0 : CLAMP (item + dy, first, last);

  gint64 next = pd_board_map_move (figure, item, dx, dy);

  return next == item && dx == 1 ? first : next;
}

/* A side with no squares between its corners gets a road to join them. */
static void
add_roads (const PdBoardLayout *layout)
{
  for (guint square = 0; square < layout->n_squares; square++) {
    PdTile from = pd_board_layout_get_tile (layout, square);
    PdTile to = pd_board_layout_get_tile (layout, (square + 1) % layout->n_squares);
    PdPoint a = pd_rect_get_centre (from.whole), b = pd_rect_get_centre (to.whole);
    double inset = layout->depth / 2 + layout->band;

    if (from.is_corner && to.is_corner)
      pd_arcs_add (pd_arcs_new (layout->panel),
                   (PdPoint){ a.x + inset * from.ahead.x, a.y + inset * from.ahead.y }, a,
                   (PdPoint){ b.x - inset * from.ahead.x, b.y - inset * from.ahead.y },
                   layout->band / 5, PD_PAINT (NEUTRAL));
  }
}

static PdBoardMap *
init (PdFigure *figure, const PdScene *scene, gboolean has_pieces)
{
  PdBoardMap *self = pd_board_figure_init (figure, scene);
  PdBoardLayout *layout = &self->layout;
  PdRect whole = { 0, 0, scene->width, scene->height };

  pd_board_layout_init (layout, &self->base.display, scene->area, has_pieces);
  layout->panel = pd_figure_add_panel (figure, whole);
  layout->overlay = pd_figure_add_panel (figure, whole);
  pd_panel_add_box (layout->panel, 0, layout->frame, FELT);
  add_roads (layout);
  pd_panel_add_frame (layout->overlay, layout->frame, 2, PD_PAINT (DIM));
  figure->down = pd_visible_range_whole (layout->n_squares);
  return self;
}

PdBoardMap *
pd_board_map_init (PdFigure *figure, const PdScene *scene)
{
  return init (figure, scene, FALSE);
}

PdBoardMap *
pd_board_map_init_for_game (PdFigure *figure, const PdScene *scene)
{
  return init (figure, scene, TRUE);
}

void
pd_board_map_add_badge (PdBoardMap *self, guint square, PdPaint paint, const char *text)
{
  PdTile tile = pd_board_layout_get_tile (&self->layout, square);
  double radius = round (CLAMP (self->layout.breadth / 2, MIN_BADGE_RADIUS,
                                MAX (BADGE_RADIUS, 0.45 * self->layout.band)));
  PdPoint spot = pd_board_layout_find_spot (&self->layout, &tile, radius);

  pd_shapes_add_dot (pd_shapes_new (self->layout.overlay, 0), spot.x, spot.y, radius, paint);
  pd_panel_add_label (self->layout.overlay, spot.x, spot.y,
                      (PdTextStyle){ floor (1.4 * radius), TRUE, .max_width = 1.9 * radius },
                      pd_paint_contrasting (paint), text);
}

void
pd_board_map_add_outline (PdBoardMap *self, guint square, PdPaint paint)
{
  pd_panel_add_frame (self->layout.overlay, pd_board_map_get_tile (self, square), 3, paint);
}

void
pd_board_map_add_arc (PdBoardMap *self, guint from, guint to, double width, PdPaint paint)
{
  PdTile first = pd_board_layout_get_tile (&self->layout, from);
  PdTile last = pd_board_layout_get_tile (&self->layout, to);
  PdPoint middle = pd_rect_get_centre (self->layout.frame);
  PdPoint start = pd_tile_find_inside (&first, 3);
  PdPoint end = pd_tile_find_inside (&last, 3);
  PdPoint half = { (start.x + end.x) / 2, (start.y + end.y) / 2 };
  PdPoint inward = { middle.x - half.x, middle.y - half.y };

  /* Longer moves curve further inwards, so that their arrows do not overlap. */
  double bend = 26 + 0.24 * hypot (end.x - start.x, end.y - start.y);
  double part = MIN (bend / MAX (hypot (inward.x, inward.y), 1), 1);

  if (from != to)
    pd_arcs_add (pd_arcs_new (self->layout.panel), start,
                 (PdPoint){ half.x + part * inward.x, half.y + part * inward.y }, end, width,
                 paint);
}

void
pd_board_map_highlight (const PdBoardMap *self, guint square, PdHighlight *highlight)
{
  pd_highlight_outline (highlight, self->layout.panel, pd_board_map_get_tile (self, square), 0);
}
