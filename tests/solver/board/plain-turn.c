#include "plain-turn.h"

#include "random-position.h"

#include <math.h>

/* One way so far. It is passed by value, so that each branch has its own. */
typedef struct {
  const PdPosition *position;
  PdRisk *risk;
  double chance;
  int square, doubles, total;
  gboolean again;
  gint64 cash, least_cash, rent, pot;
  PdSquareMask ended_on;
} Way;

static void roll (Way way, int tries_left);

static void
pay (Way *way, int square, gint64 rent, gint64 other)
{
  way->cash -= rent + other;
  way->least_cash = MIN (way->least_cash, way->cash);
  way->rent += rent;
  way->risk->squares[square].rent += way->chance * (double) rent;
  way->risk->squares[square].other += way->chance * (double) other;
}

static gint64
find_credit (const PdPosition *position)
{
  gint64 credit = 0;

  for (guint i = 0; i < position->board->n_squares; i++) {
    const PdSquare *square = &position->board->squares[i];

    if (plain_owner (position, i) == position->turn && !pd_square_mask_has (position->mortgaged, i))
      credit += square->price / 2 + position->levels[i] * (square->house_cost / 2);
  }

  return credit;
}

static void
end_turn (Way way)
{
  GArray *rents = way.risk->rents;
  guint i = 0;

  while (i < rents->len && g_array_index (rents, PdAmountChance, i).amount != way.rent)
    i++;
  if (i == rents->len)
    g_array_append_vals (rents, &(PdAmountChance){ way.rent }, 1);
  g_array_index (rents, PdAmountChance, i).chance += way.chance;

  if (way.least_cash < 0) {
    way.risk->short_of_cash += way.chance;
    way.risk->bankrupt += way.least_cash + find_credit (way.position) < 0 ? way.chance : 0;
  }
}

static void
end_roll (Way way, gint64 rent, gint64 other)
{
  PdSquareRisk *square = &way.risk->squares[way.square];

  pay (&way, way.square, rent, other);
  square->least = square->chance > 0 ? MIN (square->least, rent + other) : rent + other;
  square->most = MAX (square->most, rent + other);
  square->chance += pd_square_mask_has (way.ended_on, way.square) ? 0 : way.chance;
  way.ended_on |= PD_SQUARE_BIT (way.square);

  if (way.again)
    roll (way, 0);
  else
    end_turn (way);
}

static void
go_to_jail (Way way)
{
  way.square = (int) way.position->board->jail;
  way.again = FALSE;
  end_roll (way, 0, 0);
}

static int
count_throws (const PdBoard *board)
{
  return (int) pow (board->sides, board->dice);
}

/* Returns: the total of the throw numbered @throw */
static int
read_throw (const PdBoard *board, int throw, gboolean *is_double)
{
  int sides = (int) board->sides, first = throw % sides, total = 0;

  *is_double = board->dice > 1;
  for (guint die = 0; die < board->dice; die++, throw /= sides) {
    total += throw % sides + 1;
    *is_double &= throw % sides == first;
  }

  return total;
}

static void
settle_square (Way way, gboolean by_next)
{
  const PdPosition *position = way.position;
  const PdSquare *square = &position->board->squares[way.square];
  guint owner = plain_owner (position, way.square);
  gboolean is_double;

  if (square->kind == PD_SQUARE_PARKING) {
    way.cash += way.pot;
    way.pot = 0;
  }

  if (owner == PD_BANK || owner == position->turn ||
      pd_square_mask_has (position->mortgaged, way.square)) {
    end_roll (way, 0, square->tax);
  } else if (by_next && square->kind == PD_SQUARE_UTILITY) {
    way.chance /= count_throws (position->board);
    for (int throw = 0; throw < count_throws (position->board); throw ++)
      end_roll (way, (gint64) 10 * read_throw (position->board, throw, &is_double), 0);
  } else {
    end_roll (way, plain_rent (position, way.square, way.total) * (by_next ? 2 : 1), 0);
  }
}

static void
settle_card (Way way, const PdCard *card)
{
  gboolean is_each = card->money == PD_MONEY_COLLECT_EACH || card->money == PD_MONEY_PAY_EACH;
  gint64 amount = (gint64) card->amount * (is_each ? way.position->n_players - 1 : 1);

  if (card->money == PD_MONEY_COLLECT || card->money == PD_MONEY_COLLECT_EACH) {
    way.cash += amount;
    amount = 0;
  } else if (card->money == PD_MONEY_REPAIRS) {
    amount = plain_repairs (way.position, way.position->turn, card);
  }
  end_roll (way, 0, amount);
}

static void
move (Way way, int steps, gboolean by_next)
{
  const PdBoard *board = way.position->board;
  int n = (int) board->n_squares;
  int laps = steps > 0 ? (way.square + steps) / n : 0;

  way.square = ((way.square + steps) % n + n) % n;
  if (board->squares[way.square].kind == PD_SQUARE_GO_TO_JAIL) {
    go_to_jail (way);
    return;
  }

  laps += laps > 0 && way.square == 0 && way.position->house_rules.double_salary;
  way.cash += (gint64) laps * board->bank.salary;

  PdDeckId id = pd_square_get_deck (&board->squares[way.square]);

  if (id == PD_DECK_NONE || (steps < 0 && board->rules.no_draw_after_back)) {
    settle_square (way, by_next);
    return;
  }

  way.chance /= board->decks[id].n_cards;
  for (guint i = 0; i < board->decks[id].n_cards; i++) {
    const PdCard *card = &board->decks[id].cards[i];
    int on = card->kind == PD_CARD_MOVE    ? card->value
             : card->kind == PD_CARD_GO_TO ? (card->value - way.square + n) % n
                                           : 0;

    while (card->kind == PD_CARD_NEXT &&
           (int) board->squares[(way.square + on) % n].kind != card->value)
      on++;

    if (card->kind == PD_CARD_STAY)
      settle_card (way, card);
    else if (card->kind == PD_CARD_JAIL)
      go_to_jail (way);
    else
      move (way, on, card->kind == PD_CARD_NEXT);
  }
}

static void
roll (Way way, int tries_left)
{
  const PdBoard *board = way.position->board;

  way.chance /= count_throws (board);
  for (int throw = 0; throw < count_throws (board); throw ++) {
    Way next = way;
    gboolean is_double;

    next.total = read_throw (board, throw, &is_double);
    next.again = is_double && (tries_left == 0 || board->rules.freeing_double_rolls_again);
    if (tries_left == 1 && !is_double)
      pay (&next, way.square, 0, board->bank.fine);

    if (tries_left > 1 && !is_double)
      end_roll (next, 0, 0);
    else if (next.again && ++next.doubles == 3)
      go_to_jail (next);
    else
      move (next, next.total, FALSE);
  }
}

PdRisk
plain_turn_list (const PdPosition *position)
{
  const PdPlayer *player = &position->players[position->turn];
  gboolean stays = position->board->rules.jail == PD_JAIL_STAY;
  PdRisk risk = { g_array_new (FALSE, FALSE, sizeof (PdAmountChance)) };
  Way way = {
    position, &risk, 1, (int) player->square, .cash = player->cash, .pot = position->pot
  };

  if (player->in_jail && !stays)
    pay (&way, way.square, 0, position->board->bank.fine);
  roll (way, player->in_jail && stays ? 3 - (int) player->tries_used : 0);
  return risk;
}
