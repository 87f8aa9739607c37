/* A position's faults and exact figures. */

#include "board/money/pd-building.h"
#include "board/money/pd-income.h"
#include "pd-board-test.h"
#include "plain-turn.h"
#include "random-position.h"

#define BIT PD_SQUARE_BIT
#define ORANGES (BIT (16) | BIT (18) | BIT (19))

static PdPayback *
new_payback (PdBoard *board)
{
  g_autoptr (PdChain) chain = pd_chain_new (board);

  return pd_payback_new (chain, NULL);
}

static void
assert_fault (PdPosition position, PdSquareMask squares, const char *message)
{
  g_autoptr (GArray) faults = pd_position_list_faults (&position, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (faults->len, ==, 1);
  g_assert_cmphex (g_array_index (faults, PdPositionFault, 0).squares, ==, squares);
  g_assert_null (pd_position_solve_risk (&position, NULL, &error));
  pd_assert_refused (error, message);
  g_assert_null (pd_position_play (&position, 1, 1, NULL, NULL, NULL, NULL, &error));
  pd_assert_refused (error, message);
}

static void
test_faults (void)
{
  PdBoard draft = pd_test_draft (PD_PRESET_EULER);

  draft.bank.houses = 8;
  draft.bank.hotels = 2;

  g_autoptr (PdBoard) board = pd_board_new_checked (&draft, NULL);

#define TWO(...) ((PdPosition){ board, .n_players = 2, __VA_ARGS__ })
  assert_fault ((PdPosition){ board, .n_players = 1 }, 0, "2 to 8 players");
  assert_fault ((PdPosition){ board, .n_players = 9 }, 0, "2 to 8 players");
  assert_fault (TWO (.turn = 2), 0, "turn of player 3");
  assert_fault (TWO (.pot = -1), 0, "pot");
  assert_fault (TWO (.players[1].cash = -1), 0, "Player 2’s cash");
  assert_fault (TWO (.players[1].square = 40), 0, "Player 2 stands on square 40");
  assert_fault (TWO (.players[1].square = 30), BIT (30), "cannot stand on square 30");
  assert_fault (TWO (.players = { { .in_jail = TRUE, .tries_used = 3 } }), BIT (10), "three tries");
  assert_fault (TWO (.players[0].owns = BIT (63)), 0, "no square 63");
  assert_fault (TWO (.players[0].owns = BIT (7)), BIT (7), "Square 7 is not a property");
  assert_fault (TWO (.players = { { .owns = BIT (16) }, { .owns = ORANGES } }), BIT (16),
                "Square 16 has two owners");
  assert_fault (TWO (.mortgaged = BIT (5)), BIT (5), "no owner");
  assert_fault (TWO (.levels[16] = 1), BIT (16), "no owner");
  assert_fault (TWO (.players[0].owns = BIT (5), .levels[5] = 1), BIT (5), "not a street");
  assert_fault (TWO (.players[0].owns = BIT (37), .levels[37] = 1), BIT (37), "set (37, 39)");
  assert_fault (TWO (.players[0].owns = ORANGES, .levels[16] = 2), ORANGES,
                "16, 18, 19 are built unevenly");
  assert_fault (TWO (.players[0].owns = ORANGES, .levels[16] = 1, .mortgaged = BIT (19)),
                BIT (16) | BIT (19), "Square 19 is mortgaged");
  assert_fault (TWO (.players[0].owns = ORANGES, .levels = { [16] = 3, 0, 3, 3 }), ORANGES,
                "Too many houses on squares 16, 18, 19: 9");
  assert_fault (TWO (.players[0].owns = ORANGES, .levels = { [16] = 5, 0, 5, 5 }), ORANGES,
                "Too many hotels");

  g_autoptr (GArray) several = pd_position_list_faults (
      &TWO (.players[0].owns = BIT (7) | BIT (37), .levels[37] = 1, .mortgaged = BIT (5)), NULL);

  g_assert_cmpuint (several->len, ==, 3);

  draft.sides = 1;
  draft.rules.no_three_doubles = TRUE;

  g_autoptr (PdBoard) endless = pd_board_new_checked (&draft, NULL);

  assert_fault ((PdPosition){ endless, .n_players = 2 }, 0, "may never end");
}

static int
compare_amounts (gconstpointer a, gconstpointer b)
{
  return (int) (((const PdAmountChance *) a)->amount - ((const PdAmountChance *) b)->amount);
}

static void
assert_risk_as_listed (const PdPosition *position)
{
  g_autoptr (PdRisk) risk = pd_position_solve_risk (position, NULL, NULL);
  PdRisk listed = plain_turn_list (position);
  g_autoptr (GArray) rents = listed.rents;

  g_array_sort (rents, compare_amounts);
  g_assert_cmpuint (risk->rents->len, ==, rents->len);
  for (guint i = 0; i < rents->len; i++) {
    g_assert_cmpint (pd_risk_get_rent (risk, i), ==,
                     g_array_index (rents, PdAmountChance, i).amount);
    pd_assert_near (pd_risk_get_chance (risk, i), g_array_index (rents, PdAmountChance, i).chance,
                    1e-10);
  }

  for (guint i = 0; i < position->board->n_squares; i++) {
    pd_assert_near (risk->squares[i].chance, listed.squares[i].chance, 1e-10);
    pd_assert_near (risk->squares[i].rent, listed.squares[i].rent, 1e-7);
    pd_assert_near (risk->squares[i].other, listed.squares[i].other, 1e-7);
    g_assert_cmpint (risk->squares[i].least, ==, listed.squares[i].least);
    g_assert_cmpint (risk->squares[i].most, ==, listed.squares[i].most);
    listed.rent += listed.squares[i].rent;
    listed.other += listed.squares[i].other;
  }

  pd_assert_near (risk->rent, listed.rent, 1e-7);
  pd_assert_near (risk->other, listed.other, 1e-7);
  pd_assert_near (risk->short_of_cash, listed.short_of_cash, 1e-10);
  pd_assert_near (risk->bankrupt, listed.bankrupt, 1e-10);
}

static void
test_risk_equals_listing (void)
{
  g_autoptr (GRand) random = pd_test_new_random ();

  for (int i = 0; i < 500; i++) {
    g_autoptr (PdBoard) board = random_board_new (random, i % 5 == 0 ? 64 : 20, 2, 4);
    PdPosition position = random_position (random, board);

    if (board->dice == 1 || (!board->rules.no_three_doubles && board->jail != PD_NO_JAIL))
      assert_risk_as_listed (&position);
  }
}

/* Every roll costs 10, and half of all rolls are doubles, which never send to jail. */
static void
test_risk_of_unlimited_rolls (void)
{
  PdBoard draft = pd_test_draft_own (2, "R R R R", "stay", "stay");

  draft.dice = 2;
  for (guint square = 0; square < 4; square++)
    draft.squares[square].rents[3] = 10;

  g_autoptr (PdBoard) board = pd_board_new_checked (&draft, NULL);
  PdPosition position = { board, .n_players = 2, .players = { { .cash = 35 }, { .owns = 0xf } } };
  g_autoptr (PdRisk) risk = pd_position_solve_risk (&position, NULL, NULL);

  for (int i = 0; i < 30; i++) {
    g_assert_cmpint (pd_risk_get_rent (risk, i), ==, (gint64) 10 * (i + 1));
    pd_assert_near (pd_risk_get_chance (risk, i), pow (0.5, i + 1), 1e-12);
  }
  pd_assert_near (risk->rent, 20, 1e-9);
  pd_assert_near (risk->short_of_cash, 1.0 / 8, 1e-12);
}

/* With one die and no jail a turn is one roll, so income is the risk averaged over the long run. */
static void
test_income_is_mean_risk (void)
{
  g_autoptr (GRand) random = pd_test_new_random ();

  for (int i = 0; i < 100; i++) {
    g_autoptr (PdBoard) board = random_board_new (random, 24, 1, 6);

    if (board->jail != PD_NO_JAIL)
      continue;

    g_autoptr (PdVisits) visits = pd_board_solve (board, NULL, NULL, NULL, NULL, NULL);
    g_autofree PdPayback *payback = new_payback (board);
    PdPosition position = random_position (random, board);
    double paid = 0, balance = 0;
    PdIncome income;

    g_assert_true (pd_position_find_income (&position, payback, &income, NULL));
    for (guint square = 0; square < board->n_squares; square++) {
      position.players[position.turn].square = square;

      g_autoptr (PdRisk) risk = pd_position_solve_risk (&position, NULL, NULL);

      paid += visits->shares[square] * risk->rent;
    }
    pd_assert_near (income.out[position.turn], paid, 1e-7);

    for (guint player = 0; player < position.n_players; player++)
      balance += income.in[player] - income.out[player];
    pd_assert_near (balance, 0, 1e-7);
  }
}

static gboolean
is_even (const PdPosition *position, guint square)
{
  for (PdSquareMask set = plain_group (position->board, square); set != 0;) {
    guint other = pd_square_mask_pop (&set);

    if (other < square && ABS (position->levels[other] - position->levels[square]) > 1)
      return FALSE;
  }

  return TRUE;
}

/* Tries every level on every one of @streets. Returns: the most that player 0 can gain */
static double
build_by_brute_force (PdPosition *position, const PdPayback *payback, PdSquareMask streets,
                      gint64 cash)
{
  const PdBoard *board = position->board;

  if (streets == 0)
    return plain_count (position, FALSE) <= (int) board->bank.houses &&
                   plain_count (position, TRUE) <= (int) board->bank.hotels
               ? 0
               : -HUGE_VAL;

  guint square = pd_square_mask_pop (&streets);
  guint before = position->levels[square];
  const PdReturn *levels = &payback->squares[square].levels[PD_LEVEL_WHOLE_GROUP];
  double best = -HUGE_VAL;

  for (guint level = before; level <= PD_HOTEL && cash >= 0;
       level++, cash -= board->squares[square].house_cost) {
    position->levels[square] = level;
    if (is_even (position, square))
      best = fmax (best, levels[level].rent - levels[before].rent +
                             build_by_brute_force (position, payback, streets, cash));
  }

  position->levels[square] = before;
  return best;
}

static void
assert_best_building (PdPosition position, PdSquareMask streets, gint64 cash)
{
  g_autofree PdPayback *payback = new_payback (position.board);
  PdIncome before, after;
  PdBuilding building;
  gint64 cost = 0;

  g_assert_true (pd_position_find_income (&position, payback, &before, NULL));
  g_assert_true (pd_position_find_building (&position, payback, 0, cash, NULL, &building, NULL));
  pd_assert_near (building.gain, build_by_brute_force (&position, payback, streets, cash), 1e-7);

  for (guint square = 0; square < position.board->n_squares; square++) {
    gint64 added = building.levels[square] - position.levels[square];

    g_assert_true (added == 0 || (added > 0 && pd_square_mask_has (streets, square)));
    cost += added * position.board->squares[square].house_cost;
    position.levels[square] = building.levels[square];
  }

  g_assert_true (building.cost == cost && cost <= cash && (building.gain > 0 || cost == 0));
  g_assert_true (pd_position_find_income (&position, payback, &after, NULL));
  pd_assert_near (after.per_turn[0] - before.per_turn[0], building.gain, 1e-7);
}

static void
test_building_equals_brute_force (void)
{
  g_autoptr (GRand) random = pd_test_new_random ();

  for (int i = 0; i < 400; i++) {
    g_autoptr (PdBoard) board = random_board_new (random, 40, 2, 6);
    PdPosition position = random_position (random, board);
    PdSquareMask unmortgaged = position.players[0].owns & ~position.mortgaged, streets = 0;

    for (guint square = 0; square < board->n_squares; square++) {
      if (board->squares[square].kind == PD_SQUARE_STREET &&
          (plain_group (board, square) & ~unmortgaged) == 0)
        streets |= BIT (square);
    }

    if (pd_square_mask_count (streets) <= 7)
      assert_best_building (position, streets, g_rand_int_range (random, 0, 2500));
  }
}

/* Listing the ways to build would never end here. With equal costs, the best streets get the odd
 * houses. */
static void
test_building_on_one_huge_set (void)
{
  PdBoard draft = pd_test_draft_own (6, "A A A A", "stay", "stay");

  draft.n_squares = 64;
  draft.bank.houses = 100;
  for (guint i = 0; i < 64; i++)
    draft.squares[i] =
        (PdSquare){ PD_SQUARE_STREET, .house_cost = 10, .rents = { 1, 10, 20 + i, 200, 300, 400 } };

  g_autoptr (PdBoard) board = pd_board_new_checked (&draft, NULL);
  g_autofree PdPayback *payback = new_payback (board);
  PdPosition position = { board, .n_players = 2, .players[0].owns = G_MAXUINT64 };
  PdBuilding building;

  g_assert_true (pd_position_find_building (&position, payback, 0, 2000, NULL, &building, NULL));
  for (guint i = 0; i < 64; i++)
    g_assert_cmpuint (building.levels[i], ==, i < 28 ? 1 : 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/position/faults", test_faults);
  g_test_add_func ("/position/risk-equals-listing", test_risk_equals_listing);
  g_test_add_func ("/position/risk-of-unlimited-rolls", test_risk_of_unlimited_rolls);
  g_test_add_func ("/position/income-is-mean-risk", test_income_is_mean_risk);
  g_test_add_func ("/position/building-equals-brute-force", test_building_equals_brute_force);
  g_test_add_func ("/position/building-on-one-huge-set", test_building_on_one_huge_set);
  return g_test_run ();
}
