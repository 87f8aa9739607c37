/* Draws one tile, for pd-board-map.h. */

#include "pd-board-map.h"
#include "pd-pictograms.h"
#include "pd-tile-name.h"
#include "pd-token-layout.h"

#include <math.h>

#define PADDING 2
#define MIN_PICTOGRAM 12
#define BODY_FADE 0.62

/* On a narrower tile, a name that is cut short says too little to be worth its room. */
#define MIN_CUT_NAME 40

/* A tile's body is paler than its foot, so that the street's colour stands out. */
static PdPaint
find_body_paint (PdPaint paint)
{
  paint.fade += (1 - paint.fade) * BODY_FADE;
  return paint;
}

static gboolean
fits (const char *text, double size, double width)
{
  return pd_text_estimate_width (text, size) * PD_TEXT_MIN_SCALE <= width;
}

gboolean
pd_board_map_fits (const PdBoardMap *self, const char *caption)
{
  const PdBoardLayout *layout = &self->layout;
  double room = layout->breadth;

  if (MIN (layout->breadth, layout->foot) < PD_CAPTION_EMS * layout->caption_size)
    room = MAX (room, layout->foot);
  else
    room = MIN (room, layout->foot);
  return fits (caption, layout->caption_size, room - PADDING);
}

/* A number that is cut short would mislead, so one that does not fit is left to the tooltip. */
static void
add_number (PdPanel *panel, PdRect box, PdTextStyle style, PdPaint ground, const char *text)
{
  PdPoint centre = pd_rect_get_centre (box);

  style.max_width = (style.upward ? box.height : box.width) - 1;
  while (!fits (text, style.size, style.max_width) && style.size > PD_MIN_TILE_TEXT)
    style.size -= 0.5;
  if (fits (text, style.size, style.max_width) && MIN (box.width, box.height) >= style.size)
    pd_panel_add_label (panel, centre.x + 0.5, centre.y + 0.5, style, pd_paint_contrasting (ground),
                        text);
}

static void
add_square_number (const PdBoardLayout *layout, const PdTile *tile, guint square, PdPaint ground)
{
  g_autofree char *number = g_strdup_printf ("%02u", square);

  add_number (layout->panel, tile->band,
              (PdTextStyle){ floor (
                  CLAMP (0.66 * MIN (layout->band, tile->band.width), PD_MIN_TILE_TEXT, 14)) },
              ground, number);
}

/* Returns: (transfer full): the name of @square, fitted to @area */
static PdTileName
fit_name (const PdBoardMap *self, const PdTile *tile, guint square, PdRect area)
{
  const PdBoardLayout *layout = &self->layout;
  const PdBoardDisplay *display = &self->base.display;
  gboolean is_code = g_str_equal (pd_board_display_get_name (display, square),
                                  display->board->squares[square].code);
  PdTextStyle style = { layout->name_size, is_code || tile->is_corner,
                        .upward = layout->turns_names && tile->out.x == 0 };

  /* Chinese characters have more strokes than letters. */
  if ((tile->is_corner && !layout->turns_names) ||
      g_unichar_iswide (g_utf8_get_char (pd_board_display_get_name (display, square))))
    style.size = round (1.15 * style.size);
  area = pd_rect_inset (area, MIN (PADDING, floor (layout->breadth / 14)));
  return pd_tile_name_fit (display, square, style, style.upward ? area.height : area.width,
                           (style.upward ? area.width : area.height) + PADDING);
}

static void
add_street (PdBoardMap *self, const PdTile *tile, guint square, PdPaint ground)
{
  PdPanel *panel = self->layout.panel;
  PdPaint colour = PD_PAINT (GROUP, self->base.display.board->squares[square].group);
  g_auto (PdTileName) name = fit_name (self, tile, square, tile->body);

  pd_panel_add_box (panel, 0, tile->band, colour);
  pd_panel_add_frame (panel, tile->band, 1, PD_PAINT (NEUTRAL));
  add_square_number (&self->layout, tile, square, colour);
  pd_panel_add_tile_name (panel, pd_rect_get_centre (tile->body), pd_paint_contrasting (ground),
                          &name);
}

static void
add_pictogram (PdBoardMap *self, const PdTile *tile, guint square, PdPoint centre, double size,
               PdPaint ground)
{
  pd_panel_add_pictogram (self->layout.panel, self->base.display.board, square,
                          pd_rect_around (centre, size, size), tile->ahead, ground);
}

/* The picture is above the name, and stands alone if the name has no room. */
static void
add_stacked (PdBoardMap *self, PdTile tile, guint square, PdPaint paint)
{
  const PdBoardLayout *layout = &self->layout;
  PdPaint ground = find_body_paint (paint);
  double most = MIN (0.6 * tile.body.width, 0.3 * layout->depth);

  /* A corner's number goes on the side of its foot, which leaves room for a larger picture. */
  if (tile.is_corner) {
    tile.body = tile.inside;
    tile.band.x = tile.out.x < 0 ? tile.whole.x : tile.whole.x + tile.whole.width - layout->foot;
    tile.band.width = layout->foot;
    tile.band = pd_rect_inset (tile.band, 1);
    most = 0.54 * tile.body.width;
  }

  PdRect area = tile.body;
  PdPoint centre = pd_rect_get_centre (area);

  area.height -= MAX (0.6 * most, MIN_PICTOGRAM);

  g_auto (PdTileName) name = fit_name (self, &tile, square, area);
  gboolean has_name = name.height > 0 && (!name.is_cut || area.width > MIN_CUT_NAME);
  double words = has_name ? name.height + PADDING : 0;
  double size = MIN (most, 0.88 * tile.body.height - words);

  add_square_number (layout, &tile, square, tile.is_corner ? paint : ground);
  add_pictogram (self, &tile, square, (PdPoint){ centre.x, centre.y - words / 2 + 1 }, size,
                 ground);
  if (has_name)
    pd_panel_add_tile_name (layout->panel,
                            (PdPoint){ centre.x, centre.y + (size + PADDING) / 2 + 1 },
                            pd_paint_contrasting (ground), &name);
}

/* On a long and narrow tile, the picture takes the place of the band and its number. */
static void
add_in_line (PdBoardMap *self, const PdTile *tile, guint square, PdPaint ground)
{
  PdRect area = tile->inside;
  double size = MIN (0.56 * self->layout.breadth, 0.2 * self->layout.depth);
  PdPoint in = { -tile->out.x, -tile->out.y };

  pd_rect_cut_towards (&area, in, PADDING);

  PdRect head = pd_rect_cut_towards (&area, in, size);
  g_auto (PdTileName) name = fit_name (self, tile, square, area);
  PdSquareKind kind = self->base.display.board->squares[square].kind;

  /* The picture says more than a stump of the name, unless there are several to tell apart. */
  if (name.height == 0 || (name.is_cut && kind != PD_SQUARE_RAILWAY)) {
    add_pictogram (self, tile, square, pd_rect_get_centre (tile->inside), 1.25 * size, ground);
    return;
  }

  add_pictogram (self, tile, square, pd_rect_get_centre (head), size, ground);
  pd_panel_add_tile_name (self->layout.panel, pd_rect_get_centre (area),
                          pd_paint_contrasting (ground), &name);
}

void
pd_board_map_add_tile (PdBoardMap *self, guint square, PdPaint paint, char *caption)
{
  const PdBoardLayout *layout = &self->layout;
  PdTile tile = pd_board_layout_get_tile (layout, square);
  PdCells *cells = pd_cells_new (layout->panel, 0, 0);
  PdPaint ground = find_body_paint (paint);
  double size = tile.is_corner ? floor (MIN (1.3 * layout->caption_size, 0.85 * layout->foot))
                               : layout->caption_size;

  pd_cells_add (cells, tile.whole, paint, square);
  pd_cells_add (cells, tile.inside, ground, square);

  self->has_caption[square] = caption != NULL && *caption != '\0';
  tile = pd_board_map_get_clear_tile (self, square);

  if (self->base.display.board->squares[square].kind == PD_SQUARE_STREET)
    add_street (self, &tile, square, ground);
  else if (layout->turns_names && !tile.is_corner)
    add_in_line (self, &tile, square, ground);
  else
    add_stacked (self, tile, square, paint);

  if (caption != NULL)
    add_number (
        layout->panel, tile.foot,
        (PdTextStyle){ size, TRUE,
                       .upward = tile.foot.width <
                                 MIN (PD_CAPTION_EMS * layout->caption_size, tile.foot.height) },
        paint, caption);
  pd_panel_add_frame (layout->panel, tile.whole, 1, PD_PAINT (NEUTRAL));
  g_free (caption);
}
