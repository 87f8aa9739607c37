/* Games small enough to work out by hand, the text forms, and what is refused. */

#include "board/money/pd-payback.h"
#include "pd-board-test.h"

/* With steps of one and no cards, the chain goes round for ever and never settles. */
static void
test_a_chain_that_cycles (void)
{
  PdBoard draft = pd_test_draft_own (1, PD_STANDARD_SQUARES, "stay", "stay");
  g_autoptr (PdVisits) visits = pd_test_solve (&draft);

  for (guint square = 0; square < PD_N_STANDARD_SQUARES; square++)
    pd_assert_near (visits->shares[square], square >= 10 && square < 30 ? 0.05 : 0, 1e-15);
  g_assert_cmpuint (pd_test_top_three (visits), ==, 101112);
}

/* The first card decides for good between two loops: 1 in 4 for squares 3 and 4, else 7 and 8. */
static void
test_a_chain_that_gets_stuck (void)
{
  static const double wanted[] = { 0, 0, 0, 0.125, 0.125, 0, 0, 0.375, 0.375, 0, 0, 0 };
  PdBoard draft = pd_test_draft_own (1, "GO CH A A A CC A A A CC A A", "back 2",
                                     "go to 3, go to 6, go to 7, go to 8");
  g_autoptr (PdVisits) visits = pd_test_solve (&draft);

  for (guint square = 0; square < draft.n_squares; square++)
    pd_assert_near (visits->shares[square], wanted[square], 1e-15);
}

static void
test_after_many_rolls (void)
{
  PdBoard draft = pd_test_draft_own (1, "GO A A A A A A A A A A A", "stay", "stay");
  g_autoptr (PdBoard) ring = pd_board_new_checked (&draft, NULL);
  g_autoptr (PdChain) cycle = pd_chain_new (ring);
  g_autoptr (PdVisits) far = pd_chain_solve_after (cycle, 3, PD_BOARD_MAX_ROLLS);

  g_assert_cmpfloat (far->shares[(3 + PD_BOARD_MAX_ROLLS) % 12], ==, 1);

  g_autoptr (PdBoard) board = pd_board_new ("euler", 2, 1, NULL);
  g_autoptr (PdChain) chain = pd_chain_new (board);
  g_autoptr (GPtrArray) trace = pd_chain_trace (chain, 5, 300);

  for (guint rolls = 0; rolls < trace->len; rolls += 50) {
    g_autoptr (PdVisits) after = pd_chain_solve_after (chain, 5, rolls);

    for (guint square = 0; square < PD_N_STANDARD_SQUARES; square++)
      pd_assert_near (after->shares[square], pd_visits_get_share (trace->pdata[rolls], square),
                      1e-13);
  }
}

static void
test_a_turn_that_never_ends (void)
{
  PdBoard draft = pd_test_draft_own (1, PD_STANDARD_SQUARES, "stay", "stay");
  g_autoptr (GError) error = NULL;

  /* Doubles for ever, in steps of four, which pass over Go to Jail. */
  draft.dice = 4;
  draft.rules.no_three_doubles = TRUE;

  g_autoptr (PdVisits) by_roll = pd_test_solve (&draft);

  g_assert_true (isinf (pd_visits_get_rolls_per_turn (by_roll)));
  draft.rules.count = PD_COUNT_TURN;

  g_autoptr (PdBoard) board = pd_board_new_checked (&draft, NULL);
  g_autoptr (PdChain) chain = pd_chain_new (board);

  g_assert_null (pd_chain_solve (chain, &error));
  pd_assert_refused (error, "turns cannot be counted");
  g_assert_null (pd_board_simulate (board, 100, NULL, NULL, NULL, NULL, &error));
  pd_assert_refused (error, "turns cannot be counted");
  g_assert_null (pd_payback_new (chain, &error));
  pd_assert_refused (error, "no rent per turn");
}

static void
test_text_reads_back (void)
{
  PdBoard draft = pd_test_draft (PD_PRESET_EULER);

  pd_assert_string (pd_test_join_codes (&draft), PD_STANDARD_SQUARES);
  pd_assert_string (pd_deck_to_string (&draft.decks[PD_DECK_CHANCE]), PD_US_CHANCE);

  draft = pd_test_draft_own (6, " go,a9 \n ch ch ", "Go  to Jail X 2,, FORWARD 63", "stay");
  pd_assert_string (pd_test_join_codes (&draft), "GO A1 CH1 CH2");
  pd_assert_string (pd_deck_to_string (&draft.decks[PD_DECK_CHEST]), "jail x2, forward 63");
}

static void
test_cards_with_money (void)
{
  PdDeck deck;

  g_assert_true (pd_deck_parse (&deck,
                                "Collect $1,500 x2, pay 15, Pay each player 50, "
                                "collect £10 from every player, repairs 25 and 100",
                                NULL));
  pd_assert_string (pd_deck_to_string (&deck),
                    "collect 1500 x2, pay 15, pay each 50, collect from each 10, repairs 25 100");
  g_assert_false (pd_deck_parse (&deck, "repairs 25", NULL));
  g_assert_false (pd_deck_parse (&deck, "pay -5", NULL));
}

static void
test_bad_text (void)
{
  static const char *const decks[][2] = {
    { "", "1 to 64 cards" },    { "stay, fly", "“fly” is not a card" },
    { "back 0", "“back 0”" },   { "go to 64", "“go to 64”" },
    { "stay x0", "“stay x0”" }, { "stay x60, jail x5", "“jail x5” takes the deck past 64" },
  };
  PdBoard draft = pd_test_draft (PD_PRESET_EULER);
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (decks); i++) {
    g_assert_false (pd_deck_parse (draft.decks, decks[i][0], &error));
    pd_assert_refused (error, decks[i][1]);
  }

  g_assert_false (parse_squares (&draft, "GO A Z A", &error));
  pd_assert_refused (error, "Square 2, “Z”");
  g_assert_false (parse_squares (&draft, "GO A A", &error));
  pd_assert_refused (error, "this one has 3");
  g_assert_cmpuint (pd_board_match_preset (&draft), ==, PD_PRESET_EULER);
}

static void
test_games_that_cannot_be_played (void)
{
  static const char *const games[][4] = {
    { "GO G2J A A", "stay", "stay", "Square 1 sends players to jail" },
    { "GO CH A A", "stay", "jail, go to 4 x2, back 1, next utility",
      "Chance cards lead to squares the board lacks: “Go to jail”, “Go to 4”, “Next utility”" },
    { "GO CH A CC", "stay, back 2", "go to 3",
      "for ever: “Go to 3” from Chance on square 1, “Back 2” from Community Chest on square 3" },
    { "GO CH A A", "stay", "forward 4", "for ever: “Forward 4” from Chance on square 1" },
  };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    PdBoard draft = pd_test_draft_own (6, games[i][0], games[i][1], games[i][2]);

    g_assert_null (pd_board_new_checked (&draft, &error));
    pd_assert_refused (error, games[i][3]);
  }

  g_assert_null (pd_board_new ("house", 2, 6, &error));
  pd_assert_refused (error, "“house”");
  g_assert_null (pd_board_new ("euler", 11, 6, &error));
  pd_assert_refused (error, "1 to 10 dice");
  g_assert_null (pd_board_new ("euler", 2, 0, &error));
  pd_assert_refused (error, "1 to 100 sides");
}

static void
test_changes_are_listed (void)
{
  PdBoard draft = pd_test_draft (PD_PRESET_RULEBOOK_SHORT);

  draft.rules.jail = PD_JAIL_STAY;
  g_assert_cmpuint (pd_board_match_preset (&draft), ==, PD_PRESET_RULEBOOK_LONG);

  draft.squares[4].kind = PD_SQUARE_CHANCE;
  pd_deck_parse (&draft.decks[PD_DECK_CHEST], "stay x14, go to 0 x3", NULL);

  g_auto (GStrv) changes = pd_board_list_changes (&draft, pd_preset_get (PD_PRESET_RULEBOOK_SHORT));

  g_assert_cmpuint (pd_board_match_preset (&draft), ==, PD_N_PRESETS);
  pd_assert_string (g_strjoinv ("; ", changes),
                    "prisoners stay for up to three rolls; square 4 is CH1; "
                    "2 more “Go to 0” cards in Community Chest; "
                    "1 “Go to jail” card fewer in Community Chest");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board/a-chain-that-cycles", test_a_chain_that_cycles);
  g_test_add_func ("/board/a-chain-that-gets-stuck", test_a_chain_that_gets_stuck);
  g_test_add_func ("/board/after-many-rolls", test_after_many_rolls);
  g_test_add_func ("/board/a-turn-that-never-ends", test_a_turn_that_never_ends);
  g_test_add_func ("/board/text-reads-back", test_text_reads_back);
  g_test_add_func ("/board/cards-with-money", test_cards_with_money);
  g_test_add_func ("/board/bad-text", test_bad_text);
  g_test_add_func ("/board/games-that-cannot-be-played", test_games_that_cannot_be_played);
  g_test_add_func ("/board/changes-are-listed", test_changes_are_listed);
  return g_test_run ();
}
