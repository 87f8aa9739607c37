/* What the files of the Position view share. */

#pragma once

#include "board/map/pd-board-pieces.h"
#include "board/map/pd-token-layout.h"
#include "board/pd-game-summary.h"

/* The items are the squares, a row in the list for each player, the button if there is one, and
 * each player's token. The button builds, or else clears removed squares. */
typedef enum {
  PD_POSITION_SQUARE,
  PD_POSITION_ROW,
  PD_POSITION_BUTTON,
  PD_POSITION_TOKEN,
} PdPositionPart;

typedef struct {
  PdBoardMap map;
  const PdProblem *problem;
  const PdGameResult *game;
  gboolean is_export;
  double greatest_chance; /* Of landing on any one square. */

  PdRect rows[PD_GAME_MAX_PLAYERS];
  PdRect button; /* Empty if there is none. */
} PdPositionFigure;

/* @index is a square or a player, or 0 for the button. */
gint64 pd_position_figure_get_item (const PdPositionFigure *self, PdPositionPart part, guint index);
PdPositionPart pd_position_figure_split_item (const PdPositionFigure *self, gint64 item,
                                              guint *index);

/* pd-position-lists.c: the text inside and beside the board. */
void pd_position_figure_add_lists (PdPositionFigure *self);

/* pd-position-details.c: the tooltips and the table. */
void pd_position_figure_explain (const PdFigure *figure, gint64 item, PdHighlight *highlight);
void pd_position_figure_tabulate (const PdFigure *figure, PdDataTable *table);

/* pd-position-tools.c: what clicks and drags do. */
extern const PdViewOption pd_position_tool_option;
extern const PdViewOption pd_position_player_option;

/* Returns: the player to whom a click gives a square, or PD_BANK if it does something else */
guint pd_position_figure_get_receiver (const PdPositionFigure *self);

/* Returns: (transfer full): a sentence on what a click on a square does */
char *pd_position_figure_dup_hint (const PdPositionFigure *self);

/* Returns: (transfer full) (nullable): what a click on @square does, or why it does nothing */
char *pd_position_figure_describe_click (const PdPositionFigure *self, guint square);

void pd_position_figure_apply (const PdFigure *figure, gint64 item, PdEdit *edit);
gboolean pd_position_figure_can_drag (const PdFigure *figure, gint64 item);
gint64 pd_position_figure_drag (const PdFigure *figure, gint64 item, PdPoint to,
                                PdHighlight *highlight);
void pd_position_figure_drop (const PdFigure *figure, gint64 move, PdEdit *edit);
