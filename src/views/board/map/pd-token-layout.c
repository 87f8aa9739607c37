#include "pd-token-layout.h"

#include <math.h>

#define MIN_TOKEN 17

/* Tokens shrink this far to stand side by side, before they start another row. */
#define MIN_CROWDED_SCALE 0.65

/* The most of a tile's body that one strip takes, and the part of it that has the jail's picture.
 */
#define MAX_STRIP_SHARE 0.4
#define PICTURE_SHARE 0.62

typedef struct {
  PdTile tile;
  PdRect rooms[2]; /* For visitors, and for prisoners. */
} Standing;

/* A token is larger where a foot with no caption has room for it. */
static double
get_full_size (const PdBoardMap *self, guint square)
{
  double band = self->layout.band;
  double room = self->has_caption[square] ? 0 : self->layout.foot - 2;

  return MAX (CLAMP (room, 1.25 * band, 1.6 * band), MIN_TOKEN);
}

/* Counts the tokens of the players before @end. */
static guint
count_tokens (const PdBoardMap *self, guint square, gboolean in_jail, guint end)
{
  guint n = 0;

  for (const PdBoardToken *token = self->tokens; token < self->tokens + end; token++)
    n += token->is_shown && token->square == square && token->in_jail == in_jail;
  return n;
}

/* Returns: the thickness of a strip of this @length for @n tokens of the size @full */
static double
measure_strip (guint n, double full, double length)
{
  double per_row = MAX (floor (length / (MIN_CROWDED_SCALE * full)), 1);

  return n > 0 ? ceil (n / per_row) * MIN (full, length / MIN (n, per_row)) + 2 : 0;
}

static PdRect
intersect (PdRect a, PdRect b)
{
  double x = MAX (a.x, b.x), y = MAX (a.y, b.y);

  return (PdRect){ x, y, MIN (a.x + a.width, b.x + b.width) - x,
                   MIN (a.y + a.height, b.y + b.height) - y };
}

static Standing
find_standing (const PdBoardMap *self, guint square)
{
  Standing standing = { pd_board_layout_get_tile (&self->layout, square) };
  PdTile *tile = &standing.tile;
  PdPoint side = { tile->out.x, tile->is_corner ? 0 : tile->out.y };
  PdRect left = self->has_caption[square] && !tile->is_corner ? tile->inside : tile->whole;
  double length = side.x != 0 ? left.height : left.width;
  double most = MAX_STRIP_SHARE * (side.x != 0 ? tile->body.width : tile->body.height);

  /* A foot with no caption costs the name nothing, so the first strip has all of it. */
  double foot = side.x != 0 ? left.width - tile->inside.width : left.height - tile->inside.height;

  for (gboolean in_jail = FALSE; in_jail <= !tile->is_corner; in_jail++) {
    double wanted = measure_strip (count_tokens (self, square, in_jail, PD_GAME_MAX_PLAYERS),
                                   get_full_size (self, square), length);

    standing.rooms[in_jail] = pd_rect_cut_towards (&left, side, CLAMP (wanted, foot, foot + most));
    foot = 0;
  }

  tile->inside = intersect (tile->inside, left);
  tile->body = intersect (tile->body, left);
  if (tile->is_corner) {
    standing.rooms[TRUE] = tile->inside;
    standing.rooms[TRUE].height *= PICTURE_SHARE;
  }

  return standing;
}

PdTile
pd_board_map_get_clear_tile (const PdBoardMap *self, guint square)
{
  return find_standing (self, square).tile;
}

PdRect
pd_board_map_get_token (const PdBoardMap *self, guint player)
{
  const PdBoardToken *token = &self->tokens[player];
  PdRect room = pd_rect_inset (find_standing (self, token->square).rooms[token->in_jail], 1);
  guint n = count_tokens (self, token->square, token->in_jail, PD_GAME_MAX_PLAYERS);
  guint index = count_tokens (self, token->square, token->in_jail, player);
  guint n_columns = 1;
  double size = 0;

  /* They stand in the grid that lets them be largest, and of those in the one most like the room.
   */
  for (guint columns = 1; columns <= n; columns++) {
    double fitting = MIN (MIN (room.width / columns, room.height / ceil ((double) n / columns)),
                          get_full_size (self, token->square));

    if (fitting > size || (fitting == size && room.width > room.height)) {
      size = fitting;
      n_columns = columns;
    }
  }

  guint row = index / n_columns;
  guint n_in_row = MIN (n_columns, n - row * n_columns);
  PdPoint centre = pd_rect_get_centre (room);

  centre.x += (index % n_columns - (n_in_row - 1) / 2.0) * size;
  centre.y += (row - (ceil ((double) n / n_columns) - 1) / 2) * size;
  return pd_rect_around (centre, size, size);
}
