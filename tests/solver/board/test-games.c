/* Whole games: their books, the players' decisions, and the sums over many. */

#include "pd-board-test.h"
#include "random-position.h"
#include "replay.h"

#define BIT PD_SQUARE_BIT

static PdGames *
play (const PdPosition *position, guint64 games, guint rounds, guint64 seed, guint threads)
{
  g_autoptr (PdOptions) options = pd_test_new_options (seed, PD_DRAW_RANDOM);

  pd_options_set_threads (options, threads);
  return pd_position_play (position, games, rounds, options, NULL, NULL, NULL, NULL);
}

static void
test_money_and_buildings_are_conserved (void)
{
  g_autoptr (GRand) random = pd_test_new_random ();
  guint seen[PD_N_EVENT_KINDS] = { 0 };

  for (guint i = 0; i < 400; i++) {
    g_autoptr (PdBoard) board = random_board_new (random, 64, i % 20 == 0 ? 10 : 2, 8);
    PdPosition position = random_position (random, board);
    g_autoptr (PdGameTrace) trace = pd_position_trace (&position, 50, 1, i, NULL);

    replay_trace (trace);
    for (guint event = 0; event < trace->events->len; event++)
      seen[g_array_index (trace->events, PdGameEvent, event).kind]++;
  }

  for (guint kind = 0; kind < PD_N_EVENT_KINDS; kind++)
    g_assert_cmpuint (seen[kind], >, 20);
}

static void
test_sums_equal_traces (void)
{
  enum {
    N_GAMES = 6,
    N_ROUNDS = 30
  };
  g_autoptr (GRand) random = pd_test_new_random ();

  for (guint seed = 0; seed < 25; seed++) {
    g_autoptr (PdBoard) board = random_board_new (random, 32, 2, 6);
    PdPosition position = random_position (random, board);
    g_autoptr (PdGames) games = play (&position, N_GAMES, N_ROUNDS, seed, 2);
    guint64 ends[PD_UNFINISHED + 1] = { 0 }, lengths[N_ROUNDS + 1] = { 0 }, rounds = 0;
    double wealth[N_ROUNDS + 1][PD_GAME_MAX_PLAYERS] = { { 0 } };

    for (guint game = 0; game < N_GAMES; game++) {
      g_autoptr (PdGameTrace) trace = pd_position_trace (&position, N_ROUNDS, seed, game, NULL);
      const PdGameTurn *turns = &g_array_index (trace->turns, PdGameTurn, 0);
      guint n_played = 0;

      for (guint round = 0; round <= N_ROUNDS; round++) {
        while (n_played < trace->turns->len && turns[n_played].round == round)
          n_played++;
        for (guint player = 0; player < position.n_players; player++)
          wealth[round][player] +=
              (double) pd_position_get_wealth (
                  n_played > 0 ? &turns[n_played - 1].after : &position, player) /
              N_GAMES;
      }

      ends[trace->winner]++;
      rounds += turns[n_played - 1].round;
      lengths[turns[n_played - 1].round] += trace->winner != PD_UNFINISHED;
    }

    g_assert_cmpmem (games->total.ends, sizeof ends, ends, sizeof ends);
    g_assert_cmpmem (games->lengths, sizeof lengths, lengths, sizeof lengths);
    g_assert_cmpuint (games->total.rounds, ==, rounds);
    for (guint round = 0; round <= N_ROUNDS; round++) {
      for (guint player = 0; player < position.n_players; player++)
        pd_assert_near (games->wealth[round][player], wealth[round][player], 1e-6);
    }
  }
}

/* Plays the first turn on the standard board, with a die that always shows 1, and checks what
 * follows the move. */
static void
assert_decisions (PdPosition position, const char *wanted)
{
  static const char *const words[PD_N_EVENT_KINDS] = {
    [PD_EVENT_RENT] = "rent",   [PD_EVENT_TAX] = "tax",           [PD_EVENT_BUY] = "buy",
    [PD_EVENT_AUCTION] = "win", [PD_EVENT_TRADE] = "trade",       [PD_EVENT_BUILD] = "build",
    [PD_EVENT_SELL] = "sell",   [PD_EVENT_MORTGAGE] = "mortgage", [PD_EVENT_LIFT] = "lift",
    [PD_EVENT_OUT] = "out",
  };
  g_autoptr (PdBoard) board = pd_board_new ("rulebook-long", 1, 1, NULL);
  g_autoptr (GString) found = g_string_new (NULL);

  position.board = board;
  position.n_players = 3;

  g_autoptr (PdGameTrace) trace = pd_position_trace (&position, 1, 0, 0, NULL);

  replay_trace (trace);
  for (guint i = 2; i < g_array_index (trace->turns, PdGameTurn, 0).n_events; i++) {
    const PdGameEvent *event = &g_array_index (trace->events, PdGameEvent, i);

    g_string_append_printf (found, "%s%c %s %u for %d", i > 2 ? ", " : "", 'A' + event->player,
                            words[event->kind], event->square, (int) event->amount);
  }
  g_assert_cmpstr (found->str, ==, wanted);
}

#define PLAYERS(...) ((PdPosition){ .players = { __VA_ARGS__ } })
#define BROWNS (BIT (1) | BIT (3))
#define ORANGES (BIT (16) | BIT (18) | BIT (19))
#define BLUES (BIT (37) | BIT (39))

static void
test_plain_player (void)
{
  PdPosition position = PLAYERS ({ 410, 200, 9, .owns = BIT (1) | BIT (12) | BIT (39) });

  assert_decisions (PLAYERS ({ 260, 200 }), "A buy 1 for 60");
  assert_decisions (PLAYERS ({ 259, 200 }), "");

  position.mortgaged = position.players[0].owns;
  assert_decisions (position, "A lift 12 for 83, A lift 1 for 33");

  /* The last 50 cannot buy the best house, so it buys the best that it can. */
  assert_decisions (PLAYERS ({ 450, 200, 9, .owns = BROWNS | BLUES }),
                    "A build 37 for 200, A build 3 for 50");
  assert_decisions (PLAYERS ({ 200, 0, 9, .owns = ORANGES }),
                    "A build 19 for 100, A build 18 for 100");

  position = PLAYERS ({ 0, 200, 3, .owns = BROWNS | BIT (12) | BIT (6) });
  position.levels[1] = position.levels[3] = 2;
  assert_decisions (position, "A tax 4 for 200, A mortgage 6 for 50, A mortgage 12 for 75, "
                              "A sell 1 for 25, A sell 3 for 25, A sell 1 for 25");

  position = PLAYERS ({ 5, 200, 38, .owns = BIT (1) }, { .owns = BLUES });
  assert_decisions (position, "A rent 39 for 100, A mortgage 1 for 30, A out 39 for 35");
}

static void
test_auctions (void)
{
  PdPosition position = PLAYERS ({ 300, 200, 38 }, { 500, 200 }, { 2000, 200 });

  position.house_rules.auctions = TRUE;
  assert_decisions (position, "C win 39 for 301");
  position.players[1].cash = 2000;
  assert_decisions (position, "B win 39 for 400");
  position.players[0].owns = BIT (37);
  assert_decisions (position, "B win 39 for 800");
  position.players[0].cash = position.players[1].cash = position.players[2].cash = 200;
  assert_decisions (position, "");
}

static void
test_trades (void)
{
  /* The first player has two oranges and a red, and the second has the rest of both. */
  PdPosition position =
      PLAYERS ({ 200, 200, 9, .trades = TRUE, .owns = BIT (16) | BIT (18) | BIT (21) },
               { 220, 200, .trades = TRUE, .owns = BIT (19) | BIT (23) | BIT (24) });

  assert_decisions (position, "A trade 19 for -20");
  position.players[1].cash--;
  assert_decisions (position, "");
  position.players[1].cash++;
  position.players[1].trades = FALSE;
  assert_decisions (position, "");

  /* A street is sold for cash only once the bank has none. */
  g_autoptr (PdBoard) board = pd_board_new ("euler", 2, 6, NULL);

  position = PLAYERS ({ 800, 200, 9, .trades = TRUE, .owns = BIT (16) | BIT (18) },
                      { .trades = TRUE, .owns = BIT (19) });
  assert_decisions (position, "");
  for (guint colour = 0; colour < PD_N_COLOURS; colour++)
    position.players[2].owns |= pd_board_get_group_mask (board, colour) & ~ORANGES;
  assert_decisions (position, "A trade 19 for 600");
}

/* Friedman, Henderson, Byuen and Gutiérrez Gallardo (2009) estimate that 12 % of games between two
 * simple players never end. */
static void
test_share_unfinished (void)
{
  g_autoptr (PdBoard) board = pd_board_new ("rulebook-long", 2, 6, NULL);
  g_autoptr (PdPosition) two = pd_position_new (board, 2, NULL);
  g_autoptr (PdPosition) four = pd_position_new (board, 4, NULL);
  g_autoptr (PdGames) of_two = play (two, 2000, 1000, 1, 1);
  g_autoptr (PdGames) plain = play (four, 200, 300, 1, 1);

  pd_position_set_house_rules (four, PD_HOUSE_RULE_AUCTIONS);
  for (guint player = 0; player < 4; player++)
    pd_position_set_strategy (four, player, 200, TRUE);

  g_autoptr (PdGames) trading = play (four, 200, 300, 1, 1);

  pd_assert_near (pd_games_estimate_chance (of_two, PD_UNFINISHED).value, 0.12, 0.035);
  g_assert_cmpuint (pd_games_get_unfinished (plain), >, 100);
  g_assert_cmpuint (pd_games_find_quantile (plain, 0.5), ==, 0);
  g_assert_cmpuint (pd_games_get_unfinished (trading), <, 10);

  guint median = pd_games_find_quantile (trading, 0.5);
  guint64 sooner = 0;

  for (guint round = 1; round < median; round++)
    sooner += trading->lengths[round];
  g_assert_true (sooner < 100 && sooner + trading->lengths[median] >= 100);
}

typedef struct {
  GCancellable *cancellable;
  PdGames *partial;
} Stopper;

static void
stop_at_once (double fraction, gpointer partial, gpointer user_data)
{
  Stopper *stopper = user_data;

  g_assert_null (stopper->partial);
  stopper->partial = pd_games_ref (partial);
  g_cancellable_cancel (stopper->cancellable);
}

static void
test_stopped_equals_shorter (void)
{
  g_autoptr (PdBoard) board = pd_board_new ("euler", 2, 6, NULL);
  g_autoptr (PdPosition) position = pd_position_new (board, 3, NULL);
  g_autoptr (PdOptions) options = pd_test_new_options (9, PD_DRAW_RANDOM);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Stopper stopper = { cancellable };

  pd_options_set_threads (options, 3);

  g_autoptr (PdGames) stopped = pd_position_play (position, PD_MAX_GAMES, 100, options, cancellable,
                                                  stop_at_once, &stopper, NULL);
  g_autoptr (PdGames) partial = stopper.partial;
  g_autoptr (PdGames) shorter = play (position, stopped->total.played, 100, 9, 1);

  g_assert_cmpuint (partial->total.played, ==, stopped->total.played);
  g_assert_cmpuint (stopped->rolls, ==, shorter->rolls);
  g_assert_cmpmem (stopped->batches, sizeof stopped->batches, shorter->batches,
                   sizeof shorter->batches);
  g_assert_cmpmem (stopped->wealth, 101 * sizeof *stopped->wealth, shorter->wealth,
                   101 * sizeof *shorter->wealth);
}

static void
test_limits (void)
{
  g_autoptr (PdBoard) board = pd_board_new ("euler", 2, 6, NULL);
  g_autoptr (PdPosition) position = pd_position_new (board, 2, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GCancellable) stopped = g_cancellable_new ();

  g_cancellable_cancel (stopped);

  g_autoptr (PdGames) most =
      pd_position_play (position, PD_MAX_GAMES, 1, NULL, stopped, NULL, NULL, NULL);

  g_assert_cmpuint (pd_games_get_played (most), >, 0);
  g_assert_null (pd_position_play (position, 0, 1, NULL, NULL, NULL, NULL, &error));
  pd_assert_refused (error, "number of games");
  g_assert_null (pd_position_play (position, PD_MAX_GAMES + 1, 1, NULL, NULL, NULL, NULL, &error));
  pd_assert_refused (error, "number of games");
  g_assert_null (pd_position_play (position, 1, 0, NULL, NULL, NULL, NULL, &error));
  pd_assert_refused (error, "10,000 rounds");
  g_assert_null (pd_position_trace (position, PD_MAX_ROUNDS + 1, 0, 0, &error));
  pd_assert_refused (error, "10,000 rounds");
}

static gboolean
covers (PdGamesEstimate estimate, double truth)
{
  return estimate.interval.low <= truth && truth <= estimate.interval.high;
}

/* In the first roll of one die, the first player is ruined on two squares, or on three. */
static void
test_intervals_cover_the_truth (void)
{
  PdBoard draft = pd_test_draft_own (6, "GO A B C FP FP FP FP", "stay", "stay");
  guint covered[4] = { 0 };
  double paired = 0, unpaired = 0;

  g_autoptr (PdBoard) board = pd_board_new_checked (&draft, NULL);
  PdPosition two = { board, .n_players = 2, .players[1].owns = BIT (1) | BIT (2) };
  PdPosition three = { board, .n_players = 2, .players[1].owns = BIT (1) | BIT (2) | BIT (3) };

  for (guint seed = 0; seed < 200; seed++) {
    g_autoptr (PdGames) baseline = play (&two, 300, 1, seed, 1);
    g_autoptr (PdGames) same_luck = play (&three, 300, 1, seed, 1);
    g_autoptr (PdGames) other_luck = play (&three, 250, 2, seed + 1000, 1);
    g_autoptr (PdGames) other_short = play (&three, 300, 1, seed + 1000, 1);
    PdGamesEstimate same = pd_games_compare_chance (same_luck, 1, baseline, 1);
    PdGamesEstimate other = pd_games_compare_chance (other_short, 1, baseline, 1);

    covered[0] += covers (pd_games_estimate_chance (baseline, 1), 1.0 / 3);
    covered[1] += covers (same, 1.0 / 6);
    covered[2] += covers (other, 1.0 / 6);
    covered[3] += covers (pd_games_compare_rounds (other_luck, baseline), 0.5);
    g_assert_cmpint (covers (pd_games_estimate_rounds (other_luck), 1.5), ==,
                     covers (pd_games_compare_rounds (other_luck, baseline), 0.5));
    paired += same.interval.high - same.interval.low;
    unpaired += other.interval.high - other.interval.low;
  }

  for (gsize i = 0; i < G_N_ELEMENTS (covered); i++)
    g_assert_true (covered[i] >= 180 && covered[i] <= 198);
  g_assert_cmpfloat (paired, <, 0.6 * unpaired);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/games/money-and-buildings-are-conserved",
                   test_money_and_buildings_are_conserved);
  g_test_add_func ("/games/sums-equal-traces", test_sums_equal_traces);
  g_test_add_func ("/games/plain-player", test_plain_player);
  g_test_add_func ("/games/auctions", test_auctions);
  g_test_add_func ("/games/trades", test_trades);
  g_test_add_func ("/games/share-unfinished", test_share_unfinished);
  g_test_add_func ("/games/stopped-equals-shorter", test_stopped_equals_shorter);
  g_test_add_func ("/games/limits", test_limits);
  g_test_add_func ("/games/intervals-cover-the-truth", test_intervals_cover_the_truth);
  return g_test_run ();
}
