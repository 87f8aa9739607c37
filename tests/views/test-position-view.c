#include "board/pd-game-edit.h"
#include "board/position/pd-position-figure.h"
#include "view-checks.h"

#define SOLVE(...) solve_players ((const char *[]){ __VA_ARGS__, NULL })

static PdAnswer *
solve (PdProblem *problem)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();

  pd_document_set_problem (&document, problem);
  return pd_answer_solve (document, PD_TOPIC_BOARD, &(PdWork){ 0 }, NULL);
}

static PdAnswer *
solve_players (const char *const *players)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();
  g_autoptr (PdProblem) problem =
      pd_problem_ref (pd_document_get_problem (document, PD_TOPIC_BOARD));

  for (; *players != NULL; players++)
    g_assert_true (pd_game_parse_player (&problem, *players, NULL));
  return solve (problem);
}

/* A figure, and the edits made on it. It is not built again, as when clicks outrun the answers. */
typedef struct {
  PdFigure *figure;
  PdEdit edit;
} Editor;

static Editor
edit (PdAnswer *answer)
{
  Editor self = { .edit = { pd_test_document_of (answer), pd_view_state_initial () } };

  pd_view_state_set_view (&self.edit.state, "position", NULL);
  self.figure = pd_test_build (answer, self.edit.state, 900, 600);
  return self;
}

static void
editor_clear (Editor *self)
{
  pd_figure_unref (self->figure);
  pd_document_unref (self->edit.document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Editor, editor_clear)

static PdProblem *
get_problem (const Editor *self)
{
  return pd_document_get_problem (self->edit.document, PD_TOPIC_BOARD);
}

static gint64
get_item (const Editor *self, PdPositionPart part, guint index)
{
  return pd_position_figure_get_item (self->figure->data, part, index);
}

static void
click (Editor *self, const char *tool, gint64 item)
{
  pd_view_state_set_option (&self->edit.state, "tool", tool, NULL);
  pd_view_apply (self->figure, item, &self->edit);
}

static void
assert_cell (const PdProblem *problem, guint player, guint column, const char *text)
{
  g_assert_cmpstr (pd_game_get (problem, player, column), ==, text);
}

static void
assert_owns (const PdProblem *problem, const char *first, const char *second)
{
  assert_cell (problem, 0, PD_BOARD_PLAYER_OWNS, first);
  assert_cell (problem, 1, PD_BOARD_PLAYER_OWNS, second);
}

static void
test_giving (void)
{
  g_autoptr (PdAnswer) answer = SOLVE ("", "");
  g_auto (Editor) editor = edit (answer);

  click (&editor, "give", 15);
  click (&editor, "give", 5);
  click (&editor, "give", 7);
  click (&editor, "mortgage", 15);
  click (&editor, "mortgage", 25);
  click (&editor, "build", 5);
  assert_owns (get_problem (&editor), "5, 15:m", "");

  click (&editor, "build", get_item (&editor, PD_POSITION_ROW, 1));
  pd_view_apply (editor.figure, 15, &editor.edit);
  assert_owns (get_problem (&editor), "5", "15:m");
  click (&editor, "give", 15);
  assert_owns (get_problem (&editor), "5", "");
}

static void
test_building_stays_even (void)
{
  static const guint streets[] = { 16, 18, 19 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (PdAnswer) answer = SOLVE ("owns=16 18 19", "owns=21 23 24");
  g_auto (Editor) editor = edit (answer);
  int levels[3] = { 0 };

  for (int i = 0; i < 300; i++) {
    int street = g_rand_int_range (random, 0, 3), step = g_rand_boolean (random) ? 1 : -1;

    click (&editor, step > 0 ? "build" : "sell", streets[street]);
    levels[street] = CLAMP (levels[street] + step, 0, PD_HOTEL);
    for (int other = 0; other < 3; other++) {
      PdDeed deed;

      if (ABS (levels[other] - levels[street]) > 1)
        levels[other] += step;
      g_assert_cmpuint (pd_game_find_owner (get_problem (&editor), streets[other], &deed), ==, 0);
      g_assert_cmpint (deed.level, ==, levels[other]);
    }
  }

  assert_cell (get_problem (&editor), 1, PD_BOARD_PLAYER_OWNS, "21 23 24");
}

static void
test_the_advice_is_paid_for_once (void)
{
  g_autoptr (PdAnswer) answer = SOLVE ("cash=1120; owns=16 18 19", "");
  const PdGameResult *before = pd_answer_get_game (answer);
  g_auto (Editor) editor = edit (answer);

  for (int i = 0; i < 2; i++)
    click (&editor, "give", get_item (&editor, PD_POSITION_BUTTON, 0));
  assert_owns (get_problem (&editor), "16:3, 18:3, 19:3", "");
  assert_cell (get_problem (&editor), 0, PD_BOARD_PLAYER_CASH, "220");

  g_autoptr (PdAnswer) built = solve (get_problem (&editor));
  double gain = pd_answer_get_game (built)->income.in[0] - before->income.in[0];

  g_assert_true (G_APPROX_VALUE (gain, before->building.gain, 1e-9));
}

static void
test_the_advice_keeps_the_reserve (void)
{
  g_autoptr (PdAnswer) answer = SOLVE ("cash=350; reserve=300; owns=16 18 19", "");
  g_autoptr (PdProblem) problem = pd_problem_ref (answer->problem);
  g_autofree char *advice = pd_game_dup_advice (answer);

  g_assert_cmpstr (advice, ==, "Nothing more can be built while keeping $300");
  pd_problem_set (&problem, PD_BOARD_BUILD, "350");

  g_autoptr (PdAnswer) with_budget = solve (problem);

  g_assert_cmpint (pd_answer_get_game (with_budget)->building.cost, ==, 300);
}

static void
test_dragging_a_token (void)
{
  g_autoptr (PdAnswer) answer = SOLVE ("", "at=5");
  g_auto (Editor) editor = edit (answer);
  const PdPositionFigure *data = editor.figure->data;
  PdPoint from = pd_rect_get_centre (pd_board_map_get_token (&data->map, 1));
  gint64 token = pd_figure_hit (editor.figure, from.x, from.y);
  PdRect jail = pd_board_map_get_tile (&data->map, 10);
  const struct {
    PdPoint to;
    const char *place;
  } drops[] = {
    { pd_rect_get_centre (pd_board_map_get_tile (&data->map, 24)), "24" },
    { pd_rect_get_centre (data->map.layout.frame), "24" },
    { pd_rect_get_centre (pd_board_map_get_tile (&data->map, 30)), "jail" },
    { { jail.x + 3, jail.y + jail.height / 2 }, "10" },
    { pd_rect_get_centre (jail), "jail" },
  };

  g_assert_true (pd_position_figure_can_drag (editor.figure, token));
  for (gsize i = 0; i < G_N_ELEMENTS (drops); i++) {
    g_autoptr (PdHighlight) highlight = pd_highlight_new ();

    pd_position_figure_drop (editor.figure,
                             pd_position_figure_drag (editor.figure, token, drops[i].to, highlight),
                             &editor.edit);
    assert_cell (get_problem (&editor), 1, PD_BOARD_PLAYER_AT, drops[i].place);
  }
}

static void
test_arrows_reach_the_lists (void)
{
  g_autoptr (PdAnswer) answer = SOLVE ("owns=1 3", "");
  g_auto (Editor) editor = edit (answer);
  gint64 row = pd_figure_move (editor.figure, 35, 1, 0);

  g_assert_cmpint (row, ==, get_item (&editor, PD_POSITION_ROW, 0));
  g_assert_cmpint (pd_figure_move (editor.figure, row, 0, 9), ==,
                   get_item (&editor, PD_POSITION_BUTTON, 0));
  g_assert_cmpint (pd_figure_move (editor.figure, row, -1, 0), ==, 0);
}

static void
test_faults_are_marked_and_kept (void)
{
  g_autoptr (PdAnswer) answer = SOLVE ("cash=lots; at=77; owns=16 oops 44 37:1", "owns=16 7");
  g_auto (Editor) editor = edit (answer);
  g_autofree char *shared = pd_test_explain (editor.figure, 16);

  g_assert_cmphex (pd_answer_get_game (answer)->at_fault & ~PD_SQUARE_BIT (39), ==,
                   PD_SQUARE_BIT (7) | PD_SQUARE_BIT (16) | PD_SQUARE_BIT (37));
  pd_assert_contains (shared, "two owners");
  pd_test_check_contrast (editor.figure, "faults");

  click (&editor, "give", 7);
  click (&editor, "give", 16);
  click (&editor, "sell", 37);
  assert_owns (get_problem (&editor), "oops, 37, 44", "");
  assert_cell (get_problem (&editor), 0, PD_BOARD_PLAYER_CASH, "lots");
}

static void
test_faults_follow_a_new_name (void)
{
  g_autoptr (PdAnswer) answer = SOLVE ("name=Ann; at=30", "");
  g_autoptr (PdDocument) document = pd_test_document_of (answer);
  g_autoptr (PdProblem) problem = pd_problem_ref (answer->problem);
  const PdTable *players = pd_problem_get_table (problem, &pd_game_players_schema);
  g_autoptr (GError) error = NULL;

  pd_problem_take_table (&problem, pd_table_set (players, 0, PD_BOARD_PLAYER_NAME, "Eve"));
  pd_document_set_problem (&document, problem);

  g_autoptr (PdAnswer) renamed = pd_answer_reuse_for (answer, document);

  g_assert_false (pd_game_check (renamed, &error));
  pd_assert_contains (error->message, "Eve cannot stand on square 30");
}

static void
test_deeds_follow_their_squares (void)
{
  g_autoptr (PdAnswer) answer = SOLVE ("at=3; owns=1:m 3:2 5 x 90", "at=jail; owns=(6) 6");
  g_autoptr (PdProblem) problem = pd_problem_ref (answer->problem);

  pd_game_renumber (&problem, (const int[]){ 0, 1, 2, -1, 3, 4, 5 }, 7);
  assert_owns (problem, "1:m, (3):2, 4, x, 90", "(6), 5");
  assert_cell (problem, 0, PD_BOARD_PLAYER_AT, "(3)");
  assert_cell (problem, 1, PD_BOARD_PLAYER_AT, "jail");
}

static void
test_removed_squares_are_cleared (void)
{
  g_autoptr (PdAnswer) answer =
      SOLVE ("at=(3); owns=1:m (3):2 5 x",
             "at=7; owns=(6) (8) (9) (11) (12) (13) (14) (15) (16) (18) (19) (21) 6");
  g_auto (Editor) editor = edit (answer);

  click (&editor, "give", get_item (&editor, PD_POSITION_BUTTON, 0));
  assert_owns (get_problem (&editor), "1:m, 5, x", "6");
  assert_cell (get_problem (&editor), 0, PD_BOARD_PLAYER_AT, "0");
  assert_cell (get_problem (&editor), 1, PD_BOARD_PLAYER_AT, "7");
}

static void
test_the_turn_stays_with_its_player (void)
{
  g_autoptr (PdAnswer) answer = SOLVE ("name=A", "name=B", "name=C");
  g_autoptr (PdProblem) problem = pd_problem_ref (answer->problem);

  pd_game_set_turn (&problem, 1);
  pd_game_swap_with_next (&problem, 1);
  assert_cell (problem, pd_game_get_turn (problem), PD_BOARD_PLAYER_NAME, "B");
  pd_game_remove_player (&problem, 0);
  assert_cell (problem, pd_game_get_turn (problem), PD_BOARD_PLAYER_NAME, "B");
  pd_game_remove_player (&problem, 1);
  g_assert_cmpstr (pd_problem_get (problem, PD_BOARD_TURN), ==, "1");
}

static void
test_a_trade (void)
{
  g_autoptr (PdAnswer) answer = SOLVE ("cash=100; owns=5:m 16", "cash=50; owns=18 39");
  g_autoptr (PdProblem) problem = pd_problem_ref (answer->problem);
  g_autoptr (GError) error = NULL;
  PdTradeOffer offer = { { 0, 1 }, { PD_SQUARE_BIT (5), PD_SQUARE_BIT (18) }, { 0, 51 } };

  g_assert_false (pd_game_trade (&problem, &offer, &error));
  g_assert_cmpstr (error->message, ==, "Player 2 does not have that much cash");
  g_assert_true (problem == answer->problem);

  offer.cash[1] = 50;
  g_assert_true (pd_game_trade (&problem, &offer, NULL));
  assert_owns (problem, "16, 18", "5:m, 39");
  assert_cell (problem, 0, PD_BOARD_PLAYER_CASH, "150");
  assert_cell (problem, 1, PD_BOARD_PLAYER_CASH, "0");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/position/giving", test_giving);
  g_test_add_func ("/position/building-stays-even", test_building_stays_even);
  g_test_add_func ("/position/the-advice-is-paid-for-once", test_the_advice_is_paid_for_once);
  g_test_add_func ("/position/the-advice-keeps-the-reserve", test_the_advice_keeps_the_reserve);
  g_test_add_func ("/position/dragging-a-token", test_dragging_a_token);
  g_test_add_func ("/position/arrows-reach-the-lists", test_arrows_reach_the_lists);
  g_test_add_func ("/position/faults-are-marked-and-kept", test_faults_are_marked_and_kept);
  g_test_add_func ("/position/faults-follow-a-new-name", test_faults_follow_a_new_name);
  g_test_add_func ("/position/deeds-follow-their-squares", test_deeds_follow_their_squares);
  g_test_add_func ("/position/removed-squares-are-cleared", test_removed_squares_are_cleared);
  g_test_add_func ("/position/the-turn-stays-with-its-player", test_the_turn_stays_with_its_player);
  g_test_add_func ("/position/a-trade", test_a_trade);
  return g_test_run ();
}
