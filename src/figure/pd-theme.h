/* Figures name colours by their role. A theme turns roles into values when they are drawn. */

#pragma once

#include <pango/pango.h>

#define PD_N_SERIES_COLOURS 8

typedef enum {
  PD_ROLE_INK,
  PD_ROLE_GROUND,
  PD_ROLE_DIM,  /* Secondary text. */
  PD_ROLE_GRID, /* Lines that guide the eye. */
  PD_ROLE_WASH, /* A fill that is only just there. */
  PD_ROLE_ACCENT,
  PD_ROLE_NEUTRAL, /* A fill that belongs to no series. */
  PD_ROLE_SERIES,  /* `level` is its number. */
  PD_ROLE_GROUP,   /* `level` is the number of a street's colour group. */
  PD_ROLE_AMOUNT,  /* `level` runs from 0, none, to 1, the most. */
  PD_ROLE_BALANCE, /* `level` runs from −1, below even, to 1, above. */
} PdRole;

typedef struct {
  PdRole role;
  double level;
  gboolean inverse; /* Not that colour, but whichever of black and white reads best on it. */
} PdPaint;

#define PD_PAINT(name, ...) ((PdPaint){ PD_ROLE_##name, ##__VA_ARGS__ })

typedef struct {
  gboolean dark;
  gboolean high_contrast;
  const char *font; /* A family, or a list of them. */
} PdTheme;

/* For exports, whatever the window's style. */
extern const PdTheme pd_theme_paper;

/* Returns: 0xRRGGBB */
guint32 pd_theme_resolve (const PdTheme *self, PdPaint paint);

/* Returns: (transfer full): what makes the bytes from @start to before @end stand out */
PangoAttrList *pd_theme_emphasise (const PdTheme *self, guint start, guint end);

/* The contrast ratio of two colours, from 1 to 21, as WCAG defines it. */
double pd_colour_contrast (guint32 a, guint32 b);

static inline PdPaint
pd_paint_over (PdPaint below)
{
  below.inverse = TRUE;
  return below;
}
