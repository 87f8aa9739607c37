#include "pd-board-pieces.h"

#include "pd-numbers.h"
#include "pd-token-layout.h"

#include <math.h>

#define MIN_HOUSE 7.5
#define MIN_NUMBER 6
#define GREEN PD_PAINT (GROUP, 6)
#define RED PD_PAINT (GROUP, 4)

static const char house[] = "M50 2 L98 46 H86 V96 H14 V46 H2 Z";
static const char hotel[] = "M2 40 L16 4 H84 L98 40 H93 V96 H7 V40 Z";
static const char hotel_windows[] =
    "M20 50 H32 V72 H20 Z M44 50 H56 V96 H44 Z M68 50 H80 V72 H68 Z";

static void
add_player_number (PdPanel *panel, PdPoint centre, double size, PdPaint paint, guint player)
{
  if (size >= MIN_NUMBER)
    pd_panel_take_label (panel, centre.x, centre.y, (PdTextStyle){ floor (size), TRUE }, paint,
                         pd_format_integer (player + 1));
}

void
pd_board_map_add_owner (PdBoardMap *self, guint square, guint player, gboolean is_mortgaged)
{
  const PdBoardLayout *layout = &self->layout;
  PdTile tile = pd_board_layout_get_tile (layout, square);
  PdPaint colour = pd_player_get_paint (player);
  PdPaint fill = is_mortgaged ? PD_PAINT (BACKGROUND) : colour;
  PdRect around = pd_rect_inset (tile.whole, -layout->margin);
  PdPoint centre = pd_rect_get_centre (pd_rect_cut_towards (&around, tile.out, layout->margin));
  double length = MIN (layout->breadth, layout->depth) - 3;
  PdRect tab = tile.out.y != 0 ? pd_rect_around (centre, length, layout->margin)
                               : pd_rect_around (centre, layout->margin, length);

  pd_cells_add (pd_cells_new (layout->overlay, 0, 3), tab, colour, square);
  if (is_mortgaged) {
    pd_panel_add_box (layout->overlay, 2, pd_rect_inset (tab, 1), fill);
    pd_paths_add (pd_paths_new (layout->overlay), "M0 100 L100 0", pd_rect_inset (tile.body, 2),
                  MAX (layout->band / 12, 1.2), PD_PAINT (ERROR, .fade = 0.3));
  }

  add_player_number (layout->overlay, centre, 0.85 * layout->margin, pd_paint_contrasting (fill),
                     player);
}

/* What is only planned is hollow. */
static void
add_building (PdPanel *panel, PdRect box, gboolean is_hotel, gboolean is_planned)
{
  PdPaths *paths = pd_paths_new (panel);
  const char *outline = is_hotel ? hotel : house;
  PdPaint colour = is_hotel ? RED : GREEN;

  pd_paths_add (paths, outline, box, 0, is_planned ? PD_PAINT (BACKGROUND) : colour);
  if (is_hotel)
    pd_paths_add (paths, hotel_windows, box, 0,
                  is_planned ? PD_PAINT (ACCENT) : PD_PAINT (BACKGROUND));
  if (is_planned)
    pd_paths_add (paths, outline, box, 1.2, PD_PAINT (ACCENT));
}

/* Returns: the middle of place @index of @n along @band, which are @pitch apart */
static PdPoint
find_plot (PdRect band, double pitch, guint index, guint n)
{
  PdPoint centre = pd_rect_get_centre (band);
  double offset = (index - (n - 1) / 2.0) * pitch;

  return band.width > band.height ? (PdPoint){ centre.x + offset, centre.y }
                                  : (PdPoint){ centre.x, centre.y + offset };
}

/* Buildings stand on a plate, as green and red would be lost on some of the bands. */
static void
add_plate (PdBoardMap *self, PdRect band, guint square, double length)
{
  PdRect inner = { band.x + 1, band.y + 1, band.width - 1, band.height - 1 };
  PdRect plate = pd_rect_inset (inner, band.width > 14 && band.height > 14 ? 1 : 0);

  *(band.width > band.height ? &plate.width : &plate.height) = length;
  pd_panel_add_box (self->layout.overlay, 0, inner,
                    PD_PAINT (GROUP, self->base.display.board->squares[square].group));
  pd_panel_add_box (self->layout.overlay, 3,
                    pd_rect_around (pd_rect_get_centre (inner), plate.width, plate.height),
                    PD_PAINT (BACKGROUND));
}

void
pd_board_map_add_buildings (PdBoardMap *self, guint square, guint level, guint suggested)
{
  PdPanel *panel = self->layout.overlay;
  PdRect band = pd_board_layout_get_tile (&self->layout, square).band;
  guint shown = MAX (level, suggested);
  double full = 0.72 * self->layout.band;
  double size = MIN (full, (MAX (band.width, band.height) - 5) / MAX (shown, 1));

  if (shown == 0)
    return;

  if (shown == PD_HOTEL) {
    add_plate (self, band, square, (band.width > band.height ? 1.7 : 1) * full + 5);
    add_building (panel,
                  pd_rect_around (pd_rect_get_centre (band),
                                  band.width > band.height ? 1.7 * full : 1.15 * full, full),
                  TRUE, level < PD_HOTEL);
  } else if (size >= MIN (MIN_HOUSE, full)) {
    add_plate (self, band, square, shown * size + 3);
    for (guint i = 0; i < shown; i++)
      add_building (panel, pd_rect_around (find_plot (band, size, i, shown), size, size), FALSE,
                    i >= level);
  } else {
    PdPoint count = find_plot (band, full, 1, 2);

    add_plate (self, band, square, 2 * full + 2);
    add_building (panel, pd_rect_around (find_plot (band, full, 0, 2), full, full), FALSE,
                  level < shown);
    pd_panel_take_label (panel, count.x, count.y, (PdTextStyle){ floor (full + 1), TRUE },
                         level < shown ? PD_PAINT (ACCENT) : PD_PAINT (FOREGROUND),
                         pd_format_integer (shown));
  }

  if (suggested > level) {
    g_autofree char *more = g_strdup_printf ("+%u", suggested - level);

    pd_board_map_add_badge (self, square, PD_PAINT (ACCENT), more);
  }
}

void
pd_board_map_add_fault (PdBoardMap *self, guint square)
{
  pd_board_map_add_outline (self, square, PD_PAINT (ERROR));
  pd_board_map_add_badge (self, square, PD_PAINT (ERROR), "!");
}

void
pd_panel_add_token (PdPanel *panel, PdPoint centre, double radius, guint player)
{
  PdPaths *paths = pd_paths_new (panel);
  PdRect box = pd_rect_around (centre, 2 * radius, 2 * radius);
  PdPaint paint = pd_player_get_paint (player);

  pd_paths_add (paths, PD_PATH_CIRCLE, box, 0, PD_PAINT (BACKGROUND));
  pd_paths_add (paths, PD_PATH_CIRCLE, pd_rect_inset (box, radius / 8), 0, paint);
  add_player_number (panel, centre, 1.25 * radius, pd_paint_contrasting (paint), player);
}

void
pd_board_map_add_tokens (PdBoardMap *self, gint64 first_item)
{
  PdPanel *panel = self->layout.overlay;

  for (guint player = 0; player < PD_GAME_MAX_PLAYERS; player++) {
    if (!self->tokens[player].is_shown)
      continue;

    PdRect box = pd_board_map_get_token (self, player);

    pd_panel_add_token (panel, pd_rect_get_centre (box), box.width / 2, player);
    pd_hit_areas_add (pd_hit_areas_new (panel), box,
                      first_item != PD_NO_ITEM ? first_item + player : PD_NO_ITEM);
    if (self->tokens[player].is_current)
      pd_paths_add (pd_paths_new (panel), PD_PATH_CIRCLE, box, MAX (box.width / 12, 1.5),
                    PD_PAINT (FOREGROUND));
  }
}
