/* The drawing of the board, and the Watch view. */

#include "board/map/pd-tile-name.h"
#include "board/map/pd-token-layout.h"
#include "board/pd-board-setup.h"
#include "board/pd-wins-answer.h"
#include "board/watch/pd-watch-figure.h"
#include "view-checks.h"

#define PLAYERS(...) PD_EXAMPLE_ROWS (&pd_game_players_schema, __VA_ARGS__)
#define GAME(...) (&(PdExample){ &pd_board_schema, "", __VA_ARGS__ })

static const PdRect areas[] = { { 0, 0, 490, 270 }, { 12, 8, 860, 580 }, { 0, 0, 680, 920 } };

/* Pieces may touch. */
static gboolean
overlap (PdRect a, PdRect b)
{
  a = pd_rect_inset (a, 1e-6);
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static void
assert_within (PdRect inner, PdRect outer)
{
  outer = pd_rect_inset (outer, -1e-6);
  g_assert_true (inner.width > 0 && inner.height > 0);
  g_assert_true (pd_rect_contains (outer, inner.x, inner.y));
  g_assert_true (pd_rect_contains (outer, inner.x + inner.width, inner.y + inner.height));
}

static void
check_tile (const PdBoardMap *map, guint square)
{
  const PdBoardLayout *layout = &map->layout;
  PdTile tile = pd_board_layout_get_tile (layout, square);
  PdTile next = pd_board_layout_get_tile (layout, (square + 1) % layout->n_squares);
  PdPoint centre = pd_rect_get_centre (tile.whole);
  PdFigure figure = { .data = (gpointer) map };

  assert_within (tile.whole, layout->frame);
  assert_within (tile.band, tile.whole);
  assert_within (tile.body, tile.whole);
  assert_within (tile.foot, tile.whole);
  g_assert_false (overlap (tile.whole, layout->middle) || overlap (tile.whole, layout->side));
  for (guint other = 0; other < square; other++)
    g_assert_false (overlap (tile.whole, pd_board_map_get_tile (map, other)));

  g_assert_true ((tile.is_corner && next.is_corner) ||
                 overlap (pd_rect_inset (tile.whole, -0.5), next.whole));
  g_assert_cmpint (pd_board_map_find_square (map, centre.x, centre.y), ==, square);
  g_assert_cmpint (pd_board_map_move (&figure, square, (int) tile.ahead.x, (int) tile.ahead.y), ==,
                   (square + 1) % layout->n_squares);
}

static void
check_tokens (PdBoardMap map, guint square, guint n)
{
  PdRect boxes[PD_GAME_MAX_PLAYERS];

  map.has_caption[square] = square % 2 == 1;
  for (guint i = 0; i < n; i++)
    map.tokens[i] = (PdBoardToken){ square, square == map.base.display.board->jail && i % 3 == 0,
                                    .is_shown = TRUE };

  PdTile tile = pd_board_map_get_clear_tile (&map, square);

  assert_within (tile.body, tile.whole);
  for (guint i = 0; i < n; i++) {
    boxes[i] = pd_board_map_get_token (&map, i);
    assert_within (boxes[i], tile.whole);
    g_assert_cmpint (overlap (boxes[i], tile.inside), ==, tile.is_corner && map.tokens[i].in_jail);
    for (guint other = 0; other < i; other++)
      g_assert_false (overlap (boxes[i], boxes[other]));
  }
}

static void
test_every_size_makes_a_ring (void)
{
  g_autofree PdBoard *board = g_new0 (PdBoard, 1);
  PdBoardMap map = { .base.display.board = board };

  for (guint n = PD_BOARD_MIN_SQUARES; n <= PD_BOARD_MAX_SQUARES; n++) {
    board->n_squares = n;
    board->jail = n / 4 + n % 2;
    for (guint square = 0; square < n; square++)
      board->squares[square].kind = square == board->jail ? PD_SQUARE_JAIL : PD_SQUARE_STREET;
    g_strlcpy (board->squares[0].name, n % 3 == 0 ? "Northumberland Avenue" : "",
               sizeof board->squares[0].name);

    for (gsize i = 0; i < G_N_ELEMENTS (areas); i++) {
      pd_board_layout_init (&map.layout, &map.base.display, areas[i], TRUE);
      g_assert_cmpfloat (map.layout.frame.width, ==, map.layout.frame.height);
      assert_within (map.layout.frame, areas[i]);
      g_assert_true (n < 12 || pd_board_layout_get_tile (&map.layout, board->jail).is_corner);
      for (guint square = 0; square < n; square++) {
        check_tile (&map, square);
        check_tokens (map, square, PD_GAME_MAX_PLAYERS - (square + i) % 3 * 3);
      }
    }
  }
}

static void
assert_fits_as (const char *name, double width, double height, const char *wanted)
{
  g_autofree PdBoard *board = g_new0 (PdBoard, 1);
  PdBoardDisplay display = { .board = board };

  board->n_squares = 2;
  g_strlcpy (board->squares[0].name, name, sizeof board->squares[0].name);
  g_strlcpy (board->squares[1].name, "Baltic Avenue", sizeof board->squares[1].name);

  g_auto (PdTileName) fitted = pd_tile_name_fit (&display, 0, (PdTextStyle){ 10 }, width, height);
  g_autofree char *lines = g_strjoinv ("|", fitted.lines);

  g_assert_cmpstr (lines, ==, wanted);
}

static void
test_names_fit (void)
{
  assert_fits_as ("St. James Avenue", 120, 12, "St. James Avenue");
  assert_fits_as ("St. James Avenue", 50, 24, "St. James|Avenue");
  assert_fits_as ("St. James Avenue", 50, 12, "St. James");
  assert_fits_as ("St. James Gardens", 50, 12, "St. James…");
  assert_fits_as ("南京东路步行街", 40, 24, "南京东路|步行街");
  assert_fits_as ("St. James Avenue", 50, 4, "");
}

static PdViewState
watch (gint64 step)
{
  PdViewState state = pd_view_state_initial ();

  pd_view_state_set_view (&state, "watch", NULL);
  state.step = step;
  return state;
}

static void
assert_told (const PdAnswer *answer, gint64 step, const char *headline, const char *detail)
{
  PdViewState state = watch (step);
  g_auto (PdSummary) summary = pd_views_summarise (answer, &state);

  g_assert_cmpstr (summary.headline, ==, headline);
  pd_assert_contains (summary.detail, detail);
}

/* One die with one face leaves nothing to chance. */
static void
test_a_game_is_told (void)
{
  g_autoptr (PdAnswer) answer =
      pd_test_answer (GAME (.fields = { [PD_BOARD_DICE] = "1", [PD_BOARD_SIDES] = "1" },
                            .tables = { { &pd_squares_schema, .line = "GO A A T" },
                                        PLAYERS ({ "Ann", "300", "3", "1 2", "200", "no" },
                                                 { "Ben", "5", "0", "", "200", "no" }) }));
  g_autoptr (PdFigure) figure = pd_test_build (answer, watch (1), 900, 500);
  g_autofree char *street = pd_test_explain (figure, 2);
  g_autofree char *ann = pd_test_explain (figure, 4);
  g_autofree char *csv = pd_test_export (answer, watch (PD_UNSET), PD_FORMAT_CSV, NULL);
  g_auto (PdSummary) prepared = pd_views_summarise_scene (figure->source);

  assert_told (answer, 0, "Ann starts the game", "one simulated game");
  assert_told (answer, 1, "Round 1: Ann’s turn",
               "Rolls 1 and moves to GO. Collects a salary of $200. Builds up to 3 houses on A");
  assert_told (answer, 1, "Round 1: Ann’s turn", "3 houses on A1 for $150.");
  assert_told (answer, 2, "Ann wins in round 1",
               "Owes $90 to Ann. Is bankrupt, and Ann gets what is left.");
  g_assert_cmpstr (prepared.headline, ==, "Round 1: Ann’s turn");
  pd_assert_contains (street, "3 houses");
  pd_assert_contains (ann, "Cash $200");
  pd_assert_contains (csv, ",205,0");
}

static void
test_games_are_those_that_are_counted (void)
{
  g_autoptr (PdAnswer) answer =
      pd_test_answer (GAME (.fields = { [PD_BOARD_DICE] = "2",
                                        [PD_BOARD_SIDES] = "6",
                                        [PD_BOARD_SEED] = "7",
                                        [PD_BOARD_ROUNDS] = "60",
                                        [PD_BOARD_AUCTIONS] = "yes" },
                            .tables = { PLAYERS ({ "Ann", "900", "0", "", "50", "yes" },
                                                 { "Ben", "900", "0", "", "50", "yes" }) }));
  g_autoptr (PdAnswer) played = pd_answer_simulate (answer, &(PdWork){ 0 }, NULL);
  const PdGameCounts *total = &pd_answer_get_wins (played)->games->total;
  guint64 ann = 0, ben = 0, nobody = 0;

  for (guint game = 1; game <= total->played; game++) {
    g_autofree char *number = g_strdup_printf ("%u", game);
    PdViewState state = watch (PD_UNSET);

    pd_view_state_set_option (&state, "game", number, NULL);

    g_auto (PdSummary) summary = pd_views_summarise (answer, &state);

    ann += g_str_has_prefix (summary.headline, "Ann wins");
    ben += g_str_has_prefix (summary.headline, "Ben wins");
    nobody += g_str_equal (summary.headline, "Nobody has won after 60 rounds");
  }

  g_assert_true (ann > 0 && ben > 0);
  g_assert_cmpuint (ann, ==, total->ends[0]);
  g_assert_cmpuint (ben, ==, total->ends[1]);
  g_assert_cmpuint (nobody, ==, total->ends[PD_UNFINISHED]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/views/map/every-size-makes-a-ring", test_every_size_makes_a_ring);
  g_test_add_func ("/views/map/names-fit", test_names_fit);
  g_test_add_func ("/views/watch/a-game-is-told", test_a_game_is_told);
  g_test_add_func ("/views/watch/games-are-those-that-are-counted",
                   test_games_are_those_that_are_counted);
  return g_test_run ();
}
