/* Plays many games on several threads.
 *
 * A game's random numbers depend only on the seed and its number. Threads take the numbers in order
 * and finish what they take, and every sum is a whole number. So the threads never change the
 * result, and a run that is stopped equals a shorter run. They work in short slices of time,
 * between which progress is reported.
 */

#include "pd-game-state.h"
#include "pd-solve-monitor.h"

#include <glib/gi18n-lib.h>

#define MAX_THREADS 64
#define GAMES_PER_TAKE 4
#define SLICE (40 * G_TIME_SPAN_MILLISECOND)

typedef __int128 WealthSum;

/* The sums for one round of the games. */
typedef struct {
  guint64 won;
  WealthSum wealth[PD_GAME_MAX_PLAYERS];       /* Of the games that go on after it. */
  WealthSum final_wealth[PD_GAME_MAX_PLAYERS]; /* Of those that are won in it. */
} Round;

typedef struct _Run Run;

/* Each thread has its own. */
typedef struct {
  Run *run;
  guint64 rolls;
  PdGameCounts batches[PD_N_GAME_BATCHES];
  Round rounds[];
} Tally;

struct _Run {
  PdGameState start;
  guint64 seed;
  guint n_games;
  guint max_rounds;
  int next_game;
  gint64 slice_ends;
  GPtrArray *tallies;
};

static void
play_round (PdGameState *game)
{
  guint player = game->position.turn;

  do {
    if (!game->position.players[player].is_out)
      pd_game_state_play_turn (game, player);
    player = pd_game_state_get_next (game, player);
  } while (player != game->position.turn && game->n_playing > 1);
}

static void
play_game (Tally *tally, guint number)
{
  const Run *run = tally->run;
  PdGameState game = run->start;
  PdGameCounts *batch = &tally->batches[number % PD_N_GAME_BATCHES];
  guint round = 0;

  pd_game_state_seed (&game, run->seed, number);
  while (round < run->max_rounds && game.n_playing > 1) {
    Round *sums = &tally->rounds[++round];

    play_round (&game);

    WealthSum *wealth = game.n_playing > 1 ? sums->wealth : sums->final_wealth;

    for (guint player = 0; player < game.position.n_players; player++)
      wealth[player] += game.position.players[player].cash + game.worths[player];
  }

  tally->rounds[round].won += game.n_playing == 1;
  tally->rolls += game.rolls;
  batch->played++;
  batch->ends[pd_game_state_get_winner (&game)]++;
  batch->rounds += round;
}

static gpointer
play_slice (gpointer data)
{
  Tally *tally = data;
  Run *run = tally->run;
  guint first;

  do {
    first = g_atomic_int_add (&run->next_game, GAMES_PER_TAKE);
    for (guint number = first; number < MIN (first + GAMES_PER_TAKE, run->n_games); number++)
      play_game (tally, number);
  } while (first < run->n_games && g_get_monotonic_time () < run->slice_ends);

  return NULL;
}

static void
play_slice_on_threads (Run *self)
{
  GThread *others[MAX_THREADS] = { NULL };

  self->slice_ends = g_get_monotonic_time () + SLICE;

  /* A thread that cannot start leaves its games to the rest. */
  for (guint i = 1; i < self->tallies->len; i++)
    others[i] = g_thread_try_new ("pd-games", play_slice, self->tallies->pdata[i], NULL);
  play_slice (self->tallies->pdata[0]);

  for (guint i = 1; i < self->tallies->len; i++) {
    if (others[i] != NULL)
      g_thread_join (others[i]);
  }
}

static void
add_counts (PdGameCounts *sum, const PdGameCounts *more)
{
  sum->played += more->played;
  sum->rounds += more->rounds;
  for (guint winner = 0; winner <= PD_UNFINISHED; winner++)
    sum->ends[winner] += more->ends[winner];
}

static void
find_mean_wealth (const Run *self, guint player, PdGames *games)
{
  WealthSum of_finished = 0;

  games->wealth[0][player] = (double) pd_position_get_wealth (&self->start.position, player);
  for (guint round = 1; round <= self->max_rounds; round++) {
    WealthSum of_others = 0;

    for (guint i = 0; i < self->tallies->len; i++) {
      const Tally *tally = self->tallies->pdata[i];

      of_finished += tally->rounds[round].final_wealth[player];
      of_others += tally->rounds[round].wealth[player];
    }
    games->wealth[round][player] =
        (double) (of_finished + of_others) / (double) games->total.played;
  }
}

static PdGames *
make_games (const Run *self, gint64 started)
{
  PdGames *games = g_atomic_rc_box_new0 (PdGames);

  games->n_players = self->start.position.n_players;
  games->max_rounds = self->max_rounds;
  games->lengths = g_new0 (guint64, self->max_rounds + 1);
  games->wealth = g_malloc0_n (self->max_rounds + 1, sizeof *games->wealth);

  for (guint i = 0; i < self->tallies->len; i++) {
    const Tally *tally = self->tallies->pdata[i];

    games->rolls += tally->rolls;
    for (guint round = 1; round <= self->max_rounds; round++)
      games->lengths[round] += tally->rounds[round].won;
    for (guint batch = 0; batch < PD_N_GAME_BATCHES; batch++) {
      add_counts (&games->batches[batch], &tally->batches[batch]);
      add_counts (&games->total, &tally->batches[batch]);
    }
  }

  for (guint player = 0; player < games->n_players; player++)
    find_mean_wealth (self, player, games);
  games->seconds = (double) (g_get_monotonic_time () - started) / G_USEC_PER_SEC;
  return games;
}

/**
 * pd_position_play:
 * @self: a position
 * @games: how many games to play, from 1 to 10⁹
 * @max_rounds: after this many rounds a game counts as unfinished: from 1 to 10,000
 * @options: (nullable): the seed, the threads and the limit of time
 * @cancellable: (nullable): stops the games
 * @progress: (nullable) (scope call): given the #PdGames so far
 * @user_data: passed to @progress
 * @error: return location for an error
 *
 * Plays whole games from the position. Being stopped is no error: the result then has the games so
 * far, and pd_games_get_played() says how many those are.
 *
 * Returns: (transfer full) (nullable): how the games ended
 */
PdGames *
pd_position_play (const PdPosition *self, guint64 games, guint max_rounds, const PdOptions *options,
                  GCancellable *cancellable, PdProgressFunc progress, gpointer user_data,
                  GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (games < 1 || games > PD_MAX_GAMES) {
    g_set_error_literal (error, PD_ERROR, games < 1 ? PD_ERROR_INVALID : PD_ERROR_TOO_LARGE,
                         _ ("The number of games is from 1 to 1,000,000,000"));
    return NULL;
  }

  PdSolveMonitor monitor = pd_solve_monitor_start (options, cancellable, NULL, NULL);
  g_autofree PdGameTables *tables = pd_game_tables_new (self, max_rounds, error);

  if (tables == NULL)
    return NULL;

  guint threads = monitor.options->threads > 0 ? monitor.options->threads : g_get_num_processors ();
  g_autoptr (GPtrArray) tallies = g_ptr_array_new_with_free_func (g_free);
  Run run = {
    .seed = monitor.options->seed, .n_games = games, .max_rounds = max_rounds, .tallies = tallies
  };

  pd_game_state_init (&run.start, tables, self);
  while (tallies->len < MIN (threads, MAX_THREADS)) {
    Tally *tally = g_malloc0 (sizeof (Tally) + (max_rounds + 1) * sizeof (Round));

    tally->run = &run;
    g_ptr_array_add (tallies, tally);
  }

  for (;;) {
    play_slice_on_threads (&run);

    gboolean is_done = (guint) run.next_game >= run.n_games;

    if (!is_done && progress != NULL) {
      g_autoptr (PdGames) partial = make_games (&run, monitor.started);

      progress ((double) run.next_game / run.n_games, partial, user_data);
    }
    if (is_done || !pd_solve_monitor_check (&monitor))
      return make_games (&run, monitor.started);
  }
}
