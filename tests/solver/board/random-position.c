#include "random-position.h"

/* One amount in eight is 0. */
static guint
make_amount (GRand *random, int most)
{
  return g_rand_int_range (random, 0, 8) == 0 ? 0 : g_rand_int_range (random, 1, most + 1);
}

static PdCard
make_card (GRand *random, int n_squares)
{
  PdCard money = { PD_CARD_STAY,
                   .money = g_rand_int_range (random, PD_MONEY_COLLECT, PD_MONEY_REPAIRS + 1) };
  const PdCard moves[] = {
    { PD_CARD_STAY },
    { PD_CARD_JAIL },
    { PD_CARD_GO_TO, g_rand_int_range (random, 0, n_squares) },
    { PD_CARD_NEXT, PD_SQUARE_RAILWAY },
    { PD_CARD_NEXT, PD_SQUARE_UTILITY },
    { PD_CARD_MOVE, g_rand_int_range (random, 1, 64) },
    { PD_CARD_MOVE, -g_rand_int_range (random, 1, 64) },
  };

  money.amount = make_amount (random, 150);
  if (money.money == PD_MONEY_REPAIRS)
    money.per_hotel = make_amount (random, 150);
  return g_rand_boolean (random) ? money
                                 : moves[g_rand_int_range (random, 0, G_N_ELEMENTS (moves))];
}

static void
make_square (GRand *random, int n_colours, PdSquare *square)
{
  square->kind = g_rand_int_range (random, 0, 3) == 0
                     ? PD_SQUARE_STREET
                     : g_rand_int_range (random, 0, PD_N_SQUARE_KINDS);

  if (square->kind == PD_SQUARE_TAX)
    square->tax = make_amount (random, 300);
  if (square->kind == PD_SQUARE_STREET) {
    square->group = g_rand_int_range (random, 0, n_colours);
    square->house_cost = make_amount (random, 200);
  }
  if (pd_square_get_group (square) != PD_GROUP_NONE) {
    square->price = make_amount (random, 400);
    for (int i = 0; i < PD_N_RENTS; i++)
      square->rents[i] =
          make_amount (random, square->kind == PD_SQUARE_UTILITY ? 12 : 30 + 150 * i);
  }
}

PdBoard *
random_board_new (GRand *random, int most_squares, int most_dice, int most_sides)
{
  PdBoard *board = NULL;

  while (board == NULL) {
    PdBoard draft = { .n_squares = g_rand_int_range (random, 4, most_squares + 1) };
    int n_colours = g_rand_int_range (random, 1, PD_N_COLOURS + 1);

    draft.dice = g_rand_int_range (random, 1, most_dice + 1);
    draft.sides = g_rand_int_range (random, 2, most_sides + 1);
    draft.rules.streak = g_rand_int_range (random, 0, 3);
    draft.rules.jail = g_rand_boolean (random);
    draft.rules.freeing_double_rolls_again = g_rand_boolean (random);
    draft.rules.no_three_doubles = g_rand_int_range (random, 0, 4) == 0;
    draft.rules.no_draw_after_back = g_rand_boolean (random);
    draft.bank.salary = make_amount (random, 200);
    draft.bank.fine = make_amount (random, 200);
    draft.bank.houses = make_amount (random, 32);
    draft.bank.hotels = make_amount (random, 6);

    for (guint square = 0; square < draft.n_squares; square++)
      make_square (random, n_colours, &draft.squares[square]);
    for (PdDeck *deck = draft.decks; deck < draft.decks + PD_N_DECKS; deck++) {
      deck->n_cards = g_rand_int_range (random, 1, 5);
      for (guint i = 0; i < deck->n_cards; i++)
        deck->cards[i] = make_card (random, (int) draft.n_squares);
    }

    board = pd_board_new_checked (&draft, NULL);
  }

  return board;
}

static void
build_on_set (GRand *random, PdPosition *position, PdSquareMask set)
{
  PdPosition built = *position;
  guint base = g_rand_int_range (random, 0, PD_HOTEL);

  while (set != 0)
    built.levels[pd_square_mask_pop (&set)] = base + g_rand_boolean (random);
  if (plain_count (&built, FALSE) <= (int) built.board->bank.houses &&
      plain_count (&built, TRUE) <= (int) built.board->bank.hotels)
    *position = built;
}

static void
deal_group (GRand *random, PdPosition *position, guint group)
{
  PdSquareMask squares = pd_board_get_group_mask (position->board, group);

  if (g_rand_boolean (random)) {
    position->players[g_rand_int_range (random, 0, 2)].owns |= squares;
    if (group < PD_N_COLOURS && g_rand_boolean (random))
      build_on_set (random, position, squares);
    return;
  }

  while (squares != 0) {
    PdSquareMask bit = PD_SQUARE_BIT (pd_square_mask_pop (&squares));
    guint owner = g_rand_int_range (random, 0, (int) position->n_players + 1);

    if (owner < position->n_players) {
      position->players[owner].owns |= bit;
      position->mortgaged |= g_rand_int_range (random, 0, 4) == 0 ? bit : 0;
    }
  }
}

PdPosition
random_position (GRand *random, PdBoard *board)
{
  PdPosition position = { board, .n_players = g_rand_int_range (random, 2,
                                                                g_rand_boolean (random) ? 4 : 9) };

  position.turn = g_rand_int_range (random, 0, (int) position.n_players);
  position.house_rules.auctions = g_rand_boolean (random);
  position.house_rules.parking_pot = g_rand_boolean (random);
  position.house_rules.double_salary = g_rand_boolean (random);
  position.pot = position.house_rules.parking_pot ? make_amount (random, 300) : 0;

  for (PdPlayer *player = position.players; player < position.players + position.n_players;
       player++) {
    player->cash = make_amount (random, g_rand_boolean (random) ? 200 : 2000);
    player->reserve = make_amount (random, 300);
    player->trades = g_rand_int_range (random, 0, 4) > 0;
    player->in_jail = board->jail != PD_NO_JAIL && g_rand_int_range (random, 0, 4) == 0;
    player->square = player->in_jail ? board->jail
                                     : (guint) g_rand_int_range (random, 0, (int) board->n_squares);
    if (!pd_board_can_stand_on (board, player->square))
      player->square = 0;
    if (player->in_jail && board->rules.jail == PD_JAIL_STAY)
      player->tries_used = g_rand_int_range (random, 0, 3);
  }

  for (guint group = 0; group < PD_N_GROUPS; group++)
    deal_group (random, &position, group);
  return position;
}

guint
plain_owner (const PdPosition *position, guint square)
{
  guint owner = PD_BANK;

  for (guint player = 0; player < position->n_players; player++) {
    if (pd_square_mask_has (position->players[player].owns, square)) {
      g_assert_cmpuint (owner, ==, PD_BANK);
      owner = player;
    }
  }

  return owner;
}

PdSquareMask
plain_group (const PdBoard *board, guint square)
{
  PdSquareMask group = 0;

  for (guint other = 0; other < board->n_squares; other++)
    group |= pd_square_equal (&board->squares[other], &board->squares[square])
                 ? PD_SQUARE_BIT (other)
                 : 0;
  return group;
}

gint64
plain_rent (const PdPosition *position, guint square, guint total)
{
  const PdSquare *place = &position->board->squares[square];
  guint owner = plain_owner (position, square);

  if (owner == PD_BANK || pd_square_mask_has (position->mortgaged, square))
    return 0;

  PdSquareMask group = plain_group (position->board, square);
  guint held = pd_square_mask_count (group & position->players[owner].owns);

  if (place->kind != PD_SQUARE_STREET)
    return (gint64) place->rents[MIN (held, 6) - 1] *
           (place->kind == PD_SQUARE_UTILITY ? total : 1);
  if (position->levels[square] > 0)
    return place->rents[position->levels[square]];
  return (gint64) place->rents[0] * (held == pd_square_mask_count (group) ? 2 : 1);
}

gint64
plain_repairs (const PdPosition *position, guint player, const PdCard *card)
{
  gint64 cost = 0;

  for (guint square = 0; square < position->board->n_squares; square++) {
    guint level = position->levels[square];

    if (plain_owner (position, square) == player)
      cost += level == PD_HOTEL ? card->per_hotel : level * card->amount;
  }

  return cost;
}

int
plain_count (const PdPosition *position, gboolean hotels)
{
  int count = 0;

  for (guint square = 0; square < position->board->n_squares; square++) {
    int level = position->levels[square];

    count += level == PD_HOTEL ? hotels : level * !hotels;
  }

  return count;
}
