#include "pd-canvas.h"

#include <math.h>

#define HATCH_SPACING 6.0
#define HATCH_WIDTH 1.2
#define HATCH_ALPHA 0.45

/* More than any line can show. Shaping a megabyte of text only to ellipsize it would stall a
 * frame. */
#define MAX_TEXT_BYTES 1000

PdCanvas
pd_canvas_begin (cairo_t *cr, const PdTheme *theme)
{
  PdCanvas self = { cr, theme, pango_cairo_create_layout (cr), pango_font_description_new () };
  PangoContext *context = pango_layout_get_context (self.layout);
  cairo_font_options_t *options = cairo_font_options_create ();
  cairo_matrix_t matrix;

  /* Snapping letters to whole pixels spaces them more evenly at a scale of 1, and less evenly at
   * any other. */
  cairo_get_matrix (cr, &matrix);
  cairo_font_options_set_hint_metrics (options, matrix.xx == 1 ? CAIRO_HINT_METRICS_ON
                                                               : CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_SLIGHT);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, matrix.xx == 1);
  cairo_font_options_destroy (options);

  /* Pango keeps some 30 kB for good for each size and scale of a font, and every size of the window
   * has another scale. So only cairo is told the scale, and its cache is bounded. */
  pango_context_set_matrix (context, NULL);

  pango_font_description_set_family (self.font, theme->font);
  pango_layout_set_single_paragraph_mode (self.layout, TRUE);
  pango_layout_set_ellipsize (self.layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_auto_dir (self.layout, FALSE);

  return self;
}

void
pd_canvas_end (PdCanvas *self)
{
  g_clear_object (&self->layout);
  g_clear_pointer (&self->font, pango_font_description_free);
}

void
pd_canvas_set_paint (PdCanvas *self, PdPaint paint, double alpha)
{
  guint32 rgb = pd_theme_resolve (self->theme, paint);

  cairo_set_source_rgba (self->cr, (rgb >> 16) / 255.0, ((rgb >> 8) & 0xff) / 255.0,
                         (rgb & 0xff) / 255.0, alpha);
}

void
pd_canvas_trace_box (PdCanvas *self, PdRect box, double radius)
{
  double r = MIN (radius, MIN (box.width, box.height) / 2);
  double right = box.x + box.width;
  double bottom = box.y + box.height;

  if (r < 0.5) {
    cairo_rectangle (self->cr, box.x, box.y, box.width, box.height);
    return;
  }

  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, right - r, box.y + r, r, -G_PI_2, 0);
  cairo_arc (self->cr, right - r, bottom - r, r, 0, G_PI_2);
  cairo_arc (self->cr, box.x + r, bottom - r, r, G_PI_2, G_PI);
  cairo_arc (self->cr, box.x + r, box.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (self->cr);
}

/* Draws diagonal lines across @box, within the current clip. */
static void
hatch (cairo_t *cr, PdRect box)
{
  for (int i = 0; i * HATCH_SPACING <= box.width + box.height; i++) {
    cairo_move_to (cr, box.x + i * HATCH_SPACING + 1, box.y - 1);
    cairo_rel_line_to (cr, -box.height - 2, box.height + 2);
  }
  cairo_set_line_width (cr, HATCH_WIDTH);
  cairo_stroke (cr);
}

/* Returns: a repeating tile of hatching, at the resolution of @cr */
static cairo_pattern_t *
make_hatching (cairo_t *cr)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);

  int side = (int) MAX (lround (HATCH_SPACING * matrix.xx), 2);
  cairo_surface_t *tile = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *tile_cr = cairo_create (tile);
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (tile);

  cairo_matrix_init_scale (&matrix, side / HATCH_SPACING, side / HATCH_SPACING);
  cairo_set_matrix (tile_cr, &matrix);
  cairo_set_source (tile_cr, cairo_get_source (cr));
  hatch (tile_cr, (PdRect){ 0, 0, HATCH_SPACING, HATCH_SPACING });
  cairo_destroy (tile_cr);
  cairo_surface_destroy (tile);

  cairo_pattern_set_matrix (pattern, &matrix);
  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_REPEAT);
  return pattern;
}

void
pd_canvas_fill (PdCanvas *self, PdPaint paint, gboolean hatched)
{
  cairo_t *cr = self->cr;
  double left, top, right, bottom;

  pd_canvas_set_paint (self, paint, 1);
  if (!hatched) {
    cairo_fill (cr);
    return;
  }

  cairo_fill_preserve (cr);
  cairo_save (cr);
  pd_canvas_set_paint (self, PD_PAINT (BACKGROUND), HATCH_ALPHA);

  /* A pattern is quicker, but SVG and PDF would store it as pixels. */
  if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE) {
    cairo_pattern_t *pattern = make_hatching (cr);

    cairo_set_source (cr, pattern);
    cairo_fill (cr);
    cairo_pattern_destroy (pattern);
  } else {
    cairo_path_extents (cr, &left, &top, &right, &bottom);
    cairo_clip (cr);
    hatch (cr, (PdRect){ left, top, right - left, bottom - top });
  }
  cairo_restore (cr);
}

static double
set_size (PdCanvas *self, double size)
{
  int width;

  /* To a tenth of a pixel, so that a size that follows the window's has only so many values. */
  pango_font_description_set_absolute_size (self->font, round (10 * size) / 10 * PANGO_SCALE);
  pango_layout_set_font_description (self->layout, self->font);
  pango_layout_get_size (self->layout, &width, NULL);
  return pango_units_to_double (width);
}

static void
set_emphasis (PdCanvas *self, const PdTextStyle *style)
{
  g_autoptr (PangoAttrList) attributes =
      style->emphasis_end > 0
          ? pd_theme_emphasise (self->theme, style->emphasis_start, style->emphasis_end)
          : NULL;

  pango_layout_set_attributes (self->layout, attributes);
}

double
pd_canvas_measure_text (PdCanvas *self, const char *text, const PdTextStyle *style)
{
  gsize length = strnlen (text, MAX_TEXT_BYTES);

  if (length == MAX_TEXT_BYTES)
    length = g_utf8_find_prev_char (text, text + length) - text;

  pango_font_description_set_weight (self->font,
                                     style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_width (self->layout, -1);
  pango_layout_set_text (self->layout, text, (int) length);
  set_emphasis (self, style);

  double width = set_size (self, style->size);

  if (style->max_width <= 0 || width <= style->max_width)
    return width;

  /* The size is rounded to half a pixel, since each distinct size loads another font. */
  double scale = MAX (style->max_width / width, PD_TEXT_MIN_SCALE);

  pango_layout_set_width (self->layout, pango_units_from_double (style->max_width + 0.5));
  return set_size (self, floor (2 * style->size * scale) / 2);
}

double
pd_canvas_draw_text (PdCanvas *self, double x, double y, const char *text, const PdTextStyle *style,
                     PdPaint paint)
{
  double width = pd_canvas_measure_text (self, text, style);
  double size = pango_units_to_double (pango_font_description_get_size (self->font));

  cairo_save (self->cr);
  if (style->upward) {
    cairo_transform (self->cr, &(cairo_matrix_t){ 0, -1, 1, 0, round (x), round (y) });
    y = x - round (x);
    x = 0;
  }

  if (style->align != PD_ALIGN_LEFT)
    x -= style->align == PD_ALIGN_RIGHT ? width : width / 2;

  /* Text is placed by its baseline, so that it does not move when a character needs a taller
   * fallback font. */
  pd_canvas_set_paint (self, paint, 1);
  cairo_move_to (self->cr, x + style->dx, round (y + style->dy + 0.35 * size));
  pango_cairo_show_layout_line (self->cr, pango_layout_get_line_readonly (self->layout, 0));
  cairo_new_path (self->cr);
  cairo_restore (self->cr);

  return width;
}

double
pd_text_estimate_width (const char *text, double size)
{
  double ems = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (g_unichar_iswide (c))
      ems += 1;
    else if (c < 128 && strchr (" .,:;!'iljtfr()", (int) c) != NULL)
      ems += 0.34;
    else
      ems += g_unichar_isupper (c) ? 0.7 : 0.6;
  }

  return ems * size;
}
