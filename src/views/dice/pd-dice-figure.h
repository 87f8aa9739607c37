/* The data and helpers that the dice figures share. */

#pragma once

#include "dice/pd-dice-words.h"
#include "pd-dice-views.h"
#include "pd-pair.h"

#define PD_NOTE_HEIGHT 26

/* The `data` of every dice figure. */
typedef struct {
  const PdScene *scene;
  const PdAnswer *answer;
  const PdDiceResult *result;
  gconstpointer prepared;
  const PdPanel *panel; /* The panel that has the items. */
} PdDiceChart;

/* Returns: the `data` of @figure, with every member set except `panel` */
PdDiceChart *pd_dice_chart_init (PdFigure *figure, const PdScene *scene);

/* A line of text at the left of @area. Takes @text. The second cuts its line from the bottom of
 * @area, unless @text is NULL. */
void pd_dice_figure_add_note (PdFigure *figure, PdRect area, char *text);
void pd_dice_figure_add_footnote (PdFigure *figure, PdRect *area, char *text);

/* How a player is drawn, with @title for the legend. */
PdSeries pd_dice_series (guint player, const char *title);

/* With too many lines to tell apart by dashes, each line and its legend entry get the player's
 * number. The first function takes @name, and returns a new string. */
char *pd_dice_name_in_legend (char *name, guint player, gboolean numbered);
void pd_dice_figure_add_badge (PdPanel *panel, double x, double y, guint player);

/* Adds a row of a tooltip: @name, the chance, and "23,607 of 262,144". */
void pd_dice_tooltip_add_ways (PdHighlight *highlight, const char *name, const mpz_t ways,
                               const mpz_t out_of);

/* Both add the exact fraction, or an empty cell if it is too long for a spreadsheet. The second
 * adds the percentage before it. */
void pd_dice_table_add_fraction (PdDataTable *table, mpq_srcptr fraction);
void pd_dice_table_add_chance (PdDataTable *table, mpq_srcptr chance);
