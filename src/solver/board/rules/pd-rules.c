#include "pd-rules.h"

#include "pd-random.h"

#include <math.h>

/* Counts the rolls that are not doubles, by total, adding one die at a time. Each extends a roll
 * that was already mixed, or one whose dice all matched so far. No count comes from a subtraction,
 * so an impossible total gets exactly 0. */
static void
count_mixed_rolls (const PdBoard *board, double ways[PD_MAX_TOTAL + 1])
{
  for (guint rolled = 1; rolled < board->dice; rolled++) {
    /* Downwards, so that the smaller totals still lack the new die. */
    for (guint total = (rolled + 1) * board->sides; total > 0; total--) {
      ways[total] = 0;
      for (guint face = 1; face <= MIN (board->sides, total); face++)
        ways[total] += ways[total - face];
    }

    for (guint matched = 1; matched <= board->sides; matched++) {
      for (guint face = 1; face <= board->sides; face++)
        ways[matched * rolled + face] += matched != face;
    }
  }
}

guint
pd_rules_list_throws (const PdBoard *board, PdThrow throws[PD_MAX_THROWS])
{
  double ways[2][PD_MAX_TOTAL + 1] = { { 0 } }; /* Without a double, and with one. */
  double all = pow (board->sides, board->dice);
  guint n_throws = 0;

  count_mixed_rolls (board, ways[FALSE]);
  for (gsize face = 1; face <= board->sides; face++)
    ways[board->dice > 1][face * board->dice] = 1;

  for (guint steps = 0; steps < board->n_squares; steps++) {
    for (gboolean is_double = FALSE; is_double <= TRUE; is_double++) {
      double count = 0, sum = 0;

      for (guint total = steps; total <= board->dice * board->sides; total += board->n_squares) {
        count += ways[is_double][total];
        sum += ways[is_double][total] * total;
      }
      if (count > 0)
        throws[n_throws++] = (PdThrow){ steps, is_double, count / all, sum / count };
    }
  }

  return n_throws;
}

static gboolean
doubles_can_jail (const PdBoard *board)
{
  return !board->rules.no_three_doubles && board->dice > 1 && board->jail != PD_NO_JAIL;
}

static gboolean
prisoners_stay (const PdBoard *board)
{
  return board->rules.jail == PD_JAIL_STAY && board->jail != PD_NO_JAIL;
}

static PdToken
imprison (const PdBoard *board, PdToken token, PdWay way)
{
  if (prisoners_stay (board) || board->rules.streak == PD_STREAK_ALWAYS ||
      (board->rules.streak == PD_STREAK_THIRD && way == PD_WAY_DOUBLES))
    token.state.streak = 0;

  token.state.square = board->jail;
  token.state.tries_left = prisoners_stay (board) ? PD_TRIES_IN_JAIL : 0;
  token.draws = PD_DECK_NONE;
  token.rolls_again = FALSE;
  token.way = way;
  if (way != PD_WAY_JAIL_CARD)
    token.deck = PD_DECK_NONE;
  return token;
}

/* @square is taken modulo the number of squares. */
static PdToken
land (const PdBoard *board, PdToken token, guint square)
{
  token.state.square = square % board->n_squares;
  if (board->squares[token.state.square].kind == PD_SQUARE_GO_TO_JAIL)
    return imprison (board, token, PD_WAY_JAIL_SQUARE);

  token.draws = pd_square_get_deck (&board->squares[token.state.square]);
  return token;
}

PdToken
pd_rules_start (guint square)
{
  return (PdToken){ { square }, .draws = PD_DECK_NONE, .deck = PD_DECK_NONE };
}

PdToken
pd_rules_roll (const PdBoard *board, PdPlayerState from, const PdThrow *throw)
{
  PdToken token = pd_rules_start (from.square);

  if (from.tries_left > 1 && !throw->is_double) {
    token.state.tries_left = from.tries_left - 1;
    token.way = PD_WAY_STAYING;
    return token;
  }

  token.rolls_again =
      throw->is_double && (from.tries_left == 0 || board->rules.freeing_double_rolls_again);

  if (token.rolls_again && doubles_can_jail (board)) {
    /* Under PD_STREAK_KEPT a streak can go on, but longer ones act the same, so cap it. */
    token.state.streak = MIN (from.streak + 1, PD_DOUBLES_TO_JAIL - 1);
    if (from.streak + 1 == PD_DOUBLES_TO_JAIL)
      return imprison (board, token, PD_WAY_DOUBLES);
  }

  return land (board, token, from.square + throw->steps);
}

/* Returns: the square that @card moves to from @square, possibly plus one lap */
static guint
find_destination (const PdBoard *board, guint square, PdCard card)
{
  int n = (int) board->n_squares;

  if (card.kind == PD_CARD_GO_TO)
    return card.value;
  if (card.kind == PD_CARD_MOVE)
    return square + (card.value % n + n) % n;

  do
    square++;
  while (board->squares[square % n].kind != (PdSquareKind) card.value);
  return square;
}

/* A card that moves the player resolves the new square as if it had been rolled. */
PdToken
pd_rules_apply_card (const PdBoard *board, PdToken token, guint card)
{
  PdCard drawn = board->decks[token.draws].cards[card];

  if (drawn.kind == PD_CARD_STAY) {
    token.draws = PD_DECK_NONE;
    return token;
  }

  token.way = PD_WAY_CARD;
  token.deck = token.draws;
  token.card = card;
  if (drawn.kind == PD_CARD_JAIL)
    return imprison (board, token, PD_WAY_JAIL_CARD);

  token = land (board, token, find_destination (board, token.state.square, drawn));
  if (drawn.kind == PD_CARD_MOVE && drawn.value < 0 && board->rules.no_draw_after_back)
    token.draws = PD_DECK_NONE;
  return token;
}

static guint
count_streaks (const PdBoard *board)
{
  return doubles_can_jail (board) ? PD_DOUBLES_TO_JAIL : 1;
}

guint
pd_rules_count_states (const PdBoard *board)
{
  return board->n_squares * count_streaks (board) + (prisoners_stay (board) ? PD_TRIES_IN_JAIL : 0);
}

guint
pd_rules_get_state_index (const PdBoard *board, PdPlayerState state)
{
  if (state.tries_left > 0)
    return pd_rules_count_states (board) - state.tries_left;
  return state.square * count_streaks (board) + state.streak;
}

PdPlayerState
pd_rules_get_state (const PdBoard *board, guint number)
{
  guint n_streaks = count_streaks (board);

  if (number >= board->n_squares * n_streaks)
    return (PdPlayerState){ board->jail, .tries_left = pd_rules_count_states (board) - number };
  return (PdPlayerState){ number / n_streaks, number % n_streaks };
}

/* Fisher and Yates's shuffle, building each deck up a card at a time. */
void
pd_shuffle_init (PdShuffle *self, const PdBoard *board, guint64 seed)
{
  PdRandom random = pd_random_for (seed, PD_STREAM_SHUFFLE);

  *self = (PdShuffle){ 0 };
  for (PdDeckId id = 0; id < PD_N_DECKS; id++) {
    for (guint card = 0; card < board->decks[id].n_cards; card++) {
      guint place = pd_random_below (&random, card + 1, NULL);

      self->order[id][card] = self->order[id][place];
      self->order[id][place] = card;
    }
  }
}
