#include "pd-tile-name.h"

#include "layers/pd-annotations.h"

#include <math.h>

#define LINE_SPACING 1.15
#define MIN_SCALE 0.8
#define WIDE_LETTER 0.95

/* pd_text_estimate_width() errs on the wide side by about this much. */
#define SLACK 1.08

double
pd_name_measure_widest_word (const char *name)
{
  double widest = 0, width = 0;

  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    char character[7] = "";

    g_unichar_to_utf8 (c, character);
    if (c == ' ' || g_unichar_iswide (c))
      width = 0;
    if (c != ' ')
      width += strchr ("mwMW", *p) != NULL ? WIDE_LETTER : pd_text_estimate_width (character, 1);
    widest = MAX (widest, width);
  }

  return widest / SLACK;
}

static PdTileName
wrap (const char *name, PdTextStyle style, double height)
{
  double word = pd_name_measure_widest_word (name) * style.size;
  double line = round (LINE_SPACING * style.size);
  GStrv lines = pd_text_wrap (name, style.size, MAX (style.max_width, word) * SLACK);
  guint n_needed = g_strv_length (lines);
  guint n = (guint) CLAMP (height / line, 0, n_needed);

  if (n > 0 && n < n_needed) {
    g_autofree char *last = lines[n - 1];

    lines[n - 1] = g_strconcat (last, "…", NULL);
  }

  for (guint i = n; i < n_needed; i++)
    g_clear_pointer (&lines[i], g_free);
  return (PdTileName){ lines, style, n * line, n < n_needed,
                       n < n_needed || word * PD_TEXT_MIN_SCALE > style.max_width };
}

static PdTileName
shrink (const char *name, PdTextStyle style, double height)
{
  double least = MAX (MIN_SCALE * style.size, PD_MIN_TILE_TEXT);
  PdTileName self = wrap (name, style, height);
  double word = pd_name_measure_widest_word (name);

  /* A word cannot be wrapped, so for its sake the name shrinks further. */
  while (word * style.size > style.max_width ? style.size - 0.5 >= PD_MIN_TILE_TEXT
                                             : self.is_cut && style.size - 0.5 >= least) {
    style.size -= 0.5;
    pd_tile_name_clear (&self);
    self = wrap (name, style, height);
  }

  return self;
}

/* Returns: (nullable): the last word of the name of @square, with the space before it, if it is no
 * mere number or letter and another name ends in it too */
static const char *
find_shared_ending (const PdBoardDisplay *display, guint square)
{
  const char *name = pd_board_display_get_name (display, square);
  const char *ending = strrchr (name, ' ');

  for (guint i = 0; ending != NULL && strlen (ending) > 3 && i < display->board->n_squares; i++) {
    const char *other = pd_board_display_get_name (display, i);

    if (!g_str_equal (other, name) && g_str_has_suffix (other, ending))
      return ending;
  }

  return NULL;
}

PdTileName
pd_tile_name_fit (const PdBoardDisplay *display, guint square, PdTextStyle style, double width,
                  double height)
{
  const char *name = pd_board_display_get_name (display, square);

  style.max_width = MAX (width, 1);

  PdTileName self = shrink (name, style, height);
  const char *ending = self.lacks_lines ? find_shared_ending (display, square) : NULL;

  if (ending == NULL)
    return self;

  g_autofree char *start = g_strndup (name, ending - name);

  pd_tile_name_clear (&self);
  return shrink (start, style, height);
}

void
pd_tile_name_clear (PdTileName *self)
{
  g_clear_pointer (&self->lines, g_strfreev);
}

void
pd_panel_add_tile_name (PdPanel *panel, PdPoint centre, PdPaint paint, const PdTileName *name)
{
  PdText *text = pd_text_new (panel, &name->style);
  guint n = g_strv_length (name->lines);

  for (guint i = 0; i < n; i++) {
    double offset = ((i + 0.5) / n - 0.5) * name->height;

    pd_text_add (text, centre.x + (name->style.upward ? offset : 0),
                 centre.y + (name->style.upward ? 0 : offset), paint, name->lines[i]);
  }
}
