/* Draws the board as a ring of tiles. Item k is square k. GO is at the bottom right, and play runs
 * clockwise. See pd-board-pieces.h for what players put on it. */

#pragma once

#include "board/money/pd-position.h"
#include "board/pd-board-figure.h"
#include "pd-board-layout.h"

typedef struct {
  guint square;
  gboolean in_jail;    /* Behind the bars, rather than just visiting. */
  gboolean is_current; /* Ringed, as the player whose turn it is. */
  gboolean is_shown;
} PdBoardToken;

/* The `data` of a figure that draws the board. */
typedef struct {
  PdBoardFigure base;
  PdBoardLayout layout;
  gboolean has_caption[PD_BOARD_MAX_SQUARES];

  /* By player. Set them before adding the tiles, whose names make room for them. */
  PdBoardToken tokens[PD_GAME_MAX_PLAYERS];
} PdBoardMap;

/* Returns: the `data` of @figure, with the layout computed and no tiles yet */
PdBoardMap *pd_board_map_init (PdFigure *figure, const PdScene *scene);

/* The same, with room around the board for the marks of owners. */
PdBoardMap *pd_board_map_init_for_game (PdFigure *figure, const PdScene *scene);

/* A `move` callback. Arrow keys move in their direction on the screen, and jump across the middle.
 * From an item that is not a square they lead to the figure's `start_item`. */
gint64 pd_board_map_move (const PdFigure *figure, gint64 item, int dx, int dy);

/* The same where the items after the squares, up to @last, are a list on the right of the board. */
gint64 pd_board_map_move_with_list (const PdFigure *figure, gint64 item, int dx, int dy,
                                    gint64 last);

PdRect pd_board_map_get_tile (const PdBoardMap *self, guint square);

/* Returns: the square at a position in pixels, whatever lies on it, or PD_NO_ITEM */
gint64 pd_board_map_find_square (const PdBoardMap *self, double x, double y);

/* Returns: whether @caption can be printed on every tile */
gboolean pd_board_map_fits (const PdBoardMap *self, const char *caption);

/* Adds a square with its name, and its colour band or pictogram. @paint is a tint or from a colour
 * scale, or FAINT_FILL for a plain tile. Takes @caption, a few characters, which may be NULL. */
void pd_board_map_add_tile (PdBoardMap *self, guint square, PdPaint paint, char *caption);

/* Adds a badge to the tile, where it covers no text. */
void pd_board_map_add_badge (PdBoardMap *self, guint square, PdPaint paint, const char *text);

void pd_board_map_add_outline (PdBoardMap *self, guint square, PdPaint paint);
void pd_board_map_add_arc (PdBoardMap *self, guint from, guint to, double width, PdPaint paint);

/* Outlines the square's tile, and puts the tooltip beside it. */
void pd_board_map_highlight (const PdBoardMap *self, guint square, PdHighlight *highlight);
