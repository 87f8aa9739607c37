#include "pd-dice-figure.h"

#include "pd-numbers.h"

#include <glib/gi18n.h>

#define MAX_CELL_DIGITS 10000

PdDiceChart *
pd_dice_chart_init (PdFigure *figure, const PdScene *scene)
{
  *(PdDiceChart *) figure->data =
      (PdDiceChart){ scene, scene->answer, scene->answer->result, scene->prepared->data };
  return figure->data;
}

void
pd_dice_figure_add_note (PdFigure *figure, PdRect area, char *text)
{
  PdTextStyle style = { 13.5, FALSE, PD_ALIGN_LEFT, area.width - 4 };

  pd_panel_take_label (pd_figure_add_panel (figure, area), area.x + 2, area.y + area.height - 8,
                       style, PD_PAINT (DIM), text);
}

void
pd_dice_figure_add_footnote (PdFigure *figure, PdRect *area, char *text)
{
  if (text != NULL)
    pd_dice_figure_add_note (figure, pd_rect_cut_bottom (area, PD_NOTE_HEIGHT), text);
}

PdSeries
pd_dice_series (guint player, const char *title)
{
  return (PdSeries){ title, PD_PAINT (SERIES, player), player % 2 == 1 };
}

char *
pd_dice_name_in_legend (char *name, guint player, gboolean numbered)
{
  g_autofree char *owned = name;

  return numbered ? g_strdup_printf ("%u. %s", player + 1, name) : g_steal_pointer (&owned);
}

void
pd_dice_figure_add_badge (PdPanel *panel, double x, double y, guint player)
{
  PdShapes *ring = pd_shapes_new (panel, 0);

  pd_shapes_add_dot (ring, x, y, 9.5, PD_PAINT (SERIES, player));
  pd_shapes_add_dot (ring, x, y, 6, PD_PAINT (BACKGROUND));
  pd_panel_take_label (panel, x, y, (PdTextStyle){ 11, TRUE }, PD_PAINT (FOREGROUND),
                       g_strdup_printf ("%u", player + 1));
}

void
pd_dice_tooltip_add_ways (PdHighlight *highlight, const char *name, const mpz_t ways,
                          const mpz_t out_of)
{
  g_autofree char *chance = pd_format_chance (ways, out_of, 2, TRUE);
  g_autofree char *some = pd_format_count (ways);
  g_autofree char *all = pd_format_count (out_of);
  /* Translators: the ways to roll a total, out of all the ways. */
  g_autofree char *counts = g_strdup_printf (C_ ("ways", "%s of %s"), some, all);

  pd_highlight_add_row (highlight, name, chance, counts, NULL);
}

void
pd_dice_table_add_fraction (PdDataTable *table, mpq_srcptr fraction)
{
  char *text = pd_dice_write_fraction (fraction, MAX_CELL_DIGITS);

  pd_data_table_take_text (table, text != NULL ? text : g_strdup (""));
}

void
pd_dice_table_add_chance (PdDataTable *table, mpq_srcptr chance)
{
  pd_data_table_take_number (
      table, pd_format_ratio_for_file (mpq_numref (chance), mpq_denref (chance), 2));
  pd_dice_table_add_fraction (table, chance);
}
