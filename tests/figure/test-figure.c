#include "output/pd-gnuplot.h"
#include "pd-test.h"

#include <glib/gstdio.h>

static void
explain (const PdFigure *figure, gint64 item, PdHighlight *highlight)
{
  highlight->lead = g_strdup_printf ("item %d", (int) item);
}

static PdFigure *
new_figure (void)
{
  static const PdFigureClass class = { .explain = explain };

  return pd_figure_new (&class, 1200, 300);
}

static void
test_csv_keeps_text_as_text (void)
{
  static const char *const names[] = { "=1+1", "+1",         "-1",         "@home", " =1",
                                       "a,b",  "say \"hi\"", "two\nlines", "金矿",  "" };
  g_autoptr (PdDataTable) table = pd_data_table_new ();

  pd_data_table_add_text (table, "Name");
  pd_data_table_add_text (table, "Gold");
  pd_data_table_end_header (table);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    pd_data_table_add_text (table, names[i]);
    pd_data_table_add_double (table, -0.5);
  }

  g_autoptr (GBytes) csv = pd_data_table_to_csv (table);

  pd_assert_string (
      pd_test_dup_text (csv),
      "\xef\xbb\xbfName,Gold\r\n'=1+1,-0.5\r\n'+1,-0.5\r\n'-1,-0.5\r\n'@home,-0.5\r\n"
      "' =1,-0.5\r\n\"a,b\",-0.5\r\n\"say \"\"hi\"\"\",-0.5\r\n\"two\nlines\",-0.5\r\n"
      "金矿,-0.5\r\n,-0.5\r\n");
}

static void
test_text_reads_on_every_colour (void)
{
  for (int dark = 0; dark <= 1; dark++) {
    const PdTheme theme = { dark };
    guint32 background = pd_theme_resolve (&theme, PD_PAINT (BACKGROUND));

    g_assert_cmpfloat (pd_colour_contrast (pd_theme_resolve (&theme, PD_PAINT (DIM)), background),
                       >=, 4.5);
    g_assert_cmpfloat (
        pd_colour_contrast (pd_theme_resolve (&theme, PD_PAINT (ACCENT)), background), >=, 4.5);

    for (int series = 0; series < PD_N_SERIES_COLOURS; series++) {
      g_assert_cmpfloat (pd_colour_contrast (pd_theme_resolve (&theme, PD_PAINT (TINT, series)),
                                             pd_theme_resolve (&theme, PD_PAINT (FOREGROUND))),
                         >=, 4.5);
    }

    for (int percent = -120; percent <= 120; percent++) {
      for (PdRole role = PD_ROLE_SEQUENTIAL; role <= PD_ROLE_DIVERGING; role++) {
        PdPaint paint = { role, percent / 100.0 };

        g_assert_cmpfloat (
            pd_colour_contrast (pd_theme_resolve (&theme, paint),
                                pd_theme_resolve (&theme, pd_paint_contrasting (paint))),
            >=, 4.5);
      }
    }
  }
}

static void
test_pointing (void)
{
  g_autoptr (PdFigure) figure = new_figure ();
  PdPanel *panel = pd_figure_add_panel (figure, (PdRect){ 100, 100, 400, 100 });

  pd_panel_set_ranges (panel, 0, 4, 0, 1);
  pd_bars_add (pd_bars_new (panel, NULL, &(PdBarStyle){ .step = 1, .width = 0.2 }), 0.5, 0.1, 7);
  pd_cells_add (pd_cells_new (panel, 2, 2), (PdRect){ 1, 0.5, 1, 0.5 }, PD_PAINT (FOREGROUND), 8);
  pd_line_add (pd_line_new (panel, NULL), 3.5, 0.5, 9);

  g_assert_cmpint (pd_figure_hit (figure, 105, 105), ==, 7);
  g_assert_cmpint (pd_figure_hit (figure, 250, 120), ==, 8);
  g_assert_cmpint (pd_figure_hit (figure, 250, 180), ==, PD_NO_ITEM);
  g_assert_cmpint (pd_figure_hit (figure, 452, 190), ==, 9);
  g_assert_cmpint (pd_figure_hit (figure, 105, 50), ==, PD_NO_ITEM);
}

static void
test_moving (void)
{
  g_autoptr (PdFigure) figure = new_figure ();

  figure->across = (PdVisibleRange){ 10, 2, 3 };
  figure->down = (PdVisibleRange){ 5, 0, 5 };
  figure->start_item = 12;

  g_assert_cmpint (pd_figure_move (figure, PD_NO_ITEM, 1, 0), ==, 12);
  g_assert_cmpint (pd_figure_move (figure, G_MAXINT64, 1, 0), ==, 12);
  g_assert_cmpint (pd_figure_move (figure, 12, 1, 1), ==, 23);
  g_assert_cmpint (pd_figure_move (figure, 19, 1, -9), ==, 9);
  g_assert_cmpint (pd_visible_range_reveal (figure->across, 7).first, ==, 5);
  g_assert_cmpint (pd_visible_range_reveal (figure->across, 4).first, ==, 2);
  g_assert_null (pd_figure_explain (figure, 15));
}

static void
collect_text (GMarkupParseContext *context, const char *text, gsize length, gpointer all,
              GError **error)
{
  g_string_append_len (all, text, (gssize) length);
}

/* Each name is drawn by the real gnuplot as a label, a tic, an axis title and a legend entry. The
 * SVG must be well formed. */
static void
test_gnuplot_draws_names_as_typed (void)
{
  static const char *const names[] = {
    "金矿 A_1^2",
    "`echo ran`",
    "@macro",
    "100% %s",
    "back\\slash\\",
    "\\n",
    "\"; system \"echo ran",
    "it's",
    "<b>&amp;",
    "&#x41;",
    "\\U+0041",
    "{/:Bold x}",
    "# no comment",
    "$data << END",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (PdFigure) figure = new_figure ();
    PdPanel *panel = pd_figure_add_panel (figure, (PdRect){ 100, 80, 1000, 120 });
    g_autoptr (GString) drawn = g_string_new (NULL);
    g_autoptr (GMarkupParseContext) parser =
        g_markup_parse_context_new (&(const GMarkupParser){ .text = collect_text }, 0, drawn, NULL);
    g_autoptr (GError) error = NULL;

    pd_panel_set_ranges (panel, -2, 2, 0, 1);
    panel->x.title = g_strdup (names[i]);
    pd_axis_add_tick (&panel->x, -1, g_strdup (names[i]));
    pd_bars_add (pd_bars_new (panel, &(PdSeries){ names[i] }, &(PdBarStyle){ .width = 1 }), 0, 1,
                 0);
    pd_text_add (pd_text_new (panel, &(PdTextStyle){ 12 }), 1, 0.5, PD_PAINT (FOREGROUND),
                 names[i]);

    g_autoptr (GBytes) svg = pd_gnuplot_draw (figure, PD_PICTURE_SVG, 1, NULL, &error);

    g_assert_no_error (error);
    g_markup_parse_context_parse (parser, g_bytes_get_data (svg, NULL),
                                  (gssize) g_bytes_get_size (svg), &error);
    g_assert_no_error (error);
    g_string_replace (drawn, "\u2060", "", 0);
    g_assert_cmpuint (g_string_replace (drawn, names[i], "", 0), >=, 4);
  }
}

/* gnuplot draws no data outside a panel's ranges. */
static void
test_numbers_beside_a_frame_are_drawn (void)
{
  g_autoptr (PdFigure) figure = new_figure ();
  PdPanel *panel = pd_figure_add_panel (figure, (PdRect){ 50, 50, 100, 100 });
  PdText *text = pd_text_new (panel, &(PdTextStyle){ 12, .dy = -10 });

  for (int i = 0; i < 90; i++)
    pd_text_add (text, 51 + i, 51, PD_PAINT (FOREGROUND), "31337");

  g_autoptr (GBytes) bytes = pd_gnuplot_draw (figure, PD_PICTURE_SVG, 1, NULL, NULL);
  g_autofree char *svg = pd_test_dup_text (bytes);

  pd_assert_contains (svg, ">31337<");
}

static gboolean
draw_with_stand_in (const char *script, GCancellable *cancellable, GError **error)
{
  g_autofree char *search_path = g_strdup (g_getenv ("PATH"));
  g_autofree char *program = g_build_filename (pd_test_get_folder (), "gnuplot", NULL);
  g_autoptr (PdFigure) figure = new_figure ();

  if (script != NULL)
    g_assert_true (
        g_file_set_contents_full (program, script, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0700, NULL));

  g_setenv ("PATH", pd_test_get_folder (), TRUE);

  g_autoptr (GBytes) bytes = pd_gnuplot_draw (figure, PD_PICTURE_PNG, 1, cancellable, error);

  g_setenv ("PATH", search_path, TRUE);
  return bytes != NULL;
}

static void
test_gnuplot_that_is_missing_or_fails (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (draw_with_stand_in (NULL, NULL, &error));
  pd_assert_refused (error, "“gnuplot-nox”");
  g_assert_false (draw_with_stand_in (
      "#!/bin/sh\n/bin/cat >/dev/null; echo half; echo 'no such terminal' >&2; exit 1", NULL,
      &error));
  pd_assert_refused (error, "gnuplot failed: no such terminal");
  g_assert_false (
      draw_with_stand_in ("#!/bin/sh\n/bin/cat >/dev/null; echo no picture", NULL, &error));
  pd_assert_refused (error, "without drawing anything");
  g_assert_false (draw_with_stand_in ("#!/bin/sh\n", NULL, &error));
  pd_assert_refused (error, "without drawing");
}

static gpointer
cancel_once_started (gpointer cancellable)
{
  g_autofree char *sign = g_build_filename (pd_test_get_folder (), "gnuplot.started", NULL);

  while (!g_file_test (sign, G_FILE_TEST_EXISTS))
    g_usleep (1000);
  g_cancellable_cancel (cancellable);
  return NULL;
}

static void
test_gnuplot_that_hangs_can_be_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  /* Made now, or each thread might make one of its own. */
  pd_test_get_folder ();

  GThread *thread = g_thread_new ("cancel", cancel_once_started, cancellable);

  g_assert_false (draw_with_stand_in ("#!/bin/sh\n: >\"$0.started\"; exec /bin/sleep 1000",
                                      cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);
}

static PangoFont *
load_font (double scale, double size)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);

  g_auto (PdCanvas) canvas = pd_canvas_begin (cr, &pd_theme_for_export);

  pd_canvas_draw_text (&canvas, 0, 0, "Gold", &(PdTextStyle){ size }, PD_PAINT (FOREGROUND));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return pango_context_load_font (pango_layout_get_context (canvas.layout), canvas.font);
}

/* Pango never frees all that it keeps for a font. */
static void
test_resizing_loads_no_more_fonts (void)
{
  g_autoptr (PangoFont) first = load_font (1.25, 13);
  g_autoptr (PangoFont) resized = load_font (1.26, 13.01);
  g_autoptr (PangoFont) larger = load_font (1.25, 14);

  g_assert_true (resized == first);
  g_assert_true (larger != first);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figure/csv-keeps-text-as-text", test_csv_keeps_text_as_text);
  g_test_add_func ("/figure/text-reads-on-every-colour", test_text_reads_on_every_colour);
  g_test_add_func ("/figure/pointing", test_pointing);
  g_test_add_func ("/figure/moving", test_moving);
  g_test_add_func ("/figure/gnuplot-draws-names-as-typed", test_gnuplot_draws_names_as_typed);
  g_test_add_func ("/figure/gnuplot-that-is-missing-or-fails",
                   test_gnuplot_that_is_missing_or_fails);
  g_test_add_func ("/figure/gnuplot-that-hangs-can-be-cancelled",
                   test_gnuplot_that_hangs_can_be_cancelled);
  g_test_add_func ("/figure/numbers-beside-a-frame-are-drawn",
                   test_numbers_beside_a_frame_are_drawn);
  g_test_add_func ("/figure/resizing-loads-no-more-fonts", test_resizing_loads_no_more_fonts);
  return g_test_run ();
}
