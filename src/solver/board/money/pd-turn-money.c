/* Follows a turn roll by roll. Each state of the player holds a distribution of a running amount:
 * either the rent so far, or the cash that is left. Ways that agree in state and amount are added
 * up, so the cost grows with the number of different amounts, and not of ways.
 *
 * Cards are drawn as in pd-propagator.c. If one can lead to a utility that charges by the total of
 * the dice, they are drawn for each total apart.
 */

#include "pd-turn-money.h"

#include "pd-move.h"
#include "pd-solve-monitor.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_STEPS 50000000
#define MAX_ENTRIES 2000000

/* A distribution is a GHashTable of these, or NULL while it is empty. */
typedef struct {
  gint64 amount;
  gboolean has_won_pot;
  double chance;
} Entry;

/* The money of one move, in the order in which it changes hands. */
typedef struct {
  gint64 fine;
  gint64 received;
  gint64 rent;
  gint64 other;
  gint64 pot; /* Unless it has been won already. */
} Payments;

typedef struct {
  const PdPosition *position;
  PdSolveMonitor monitor;
  PdRisk *risk;     /* If set, the amount is the rent. Otherwise it is the cash. */
  double shortfall; /* The chance that the cash has run out. */
  gint64 rents[PD_BOARD_MAX_SQUARES];
  double totals[PD_MAX_TOTAL + 1]; /* The chance of each total of the dice. */
  guint total;                     /* The one that is being followed. */
  gboolean cards_need_total;
  PdSquareMask priced; /* The squares that have a `least` so far. */
  guint64 steps;
  guint n_entries;
  gboolean is_too_large; /* It stays set, as from then on some chances are left out. */
  GHashTable *rolling[PD_MAX_STATES];
  GHashTable *rolling_next[PD_MAX_STATES];
  GHashTable *drawing[PD_MAX_STATES][2]; /* By whether the turn goes on. */
  GHashTable *ended;
} Turn;

static guint
hash_entry (gconstpointer data)
{
  const Entry *entry = data;

  return (guint) entry->amount * 2 + entry->has_won_pot;
}

static gboolean
equal_entries (gconstpointer a, gconstpointer b)
{
  const Entry *first = a, *second = b;

  return first->amount == second->amount && first->has_won_pot == second->has_won_pot;
}

static void
add_entry (Turn *self, GHashTable **distribution, Entry entry)
{
  if (*distribution == NULL)
    *distribution = g_hash_table_new_full (hash_entry, equal_entries, g_free, NULL);

  Entry *found = g_hash_table_lookup (*distribution, &entry);

  if (found != NULL) {
    found->chance += entry.chance;
  } else {
    g_hash_table_add (*distribution, g_memdup2 (&entry, sizeof entry));
    self->n_entries++;
  }
}

static void
clear_distribution (Turn *self, GHashTable **distribution)
{
  if (*distribution != NULL)
    self->n_entries -= g_hash_table_size (*distribution);
  g_clear_pointer (distribution, g_hash_table_unref);
}

static void
turn_clear (Turn *self)
{
  for (guint state = 0; state < PD_MAX_STATES; state++) {
    clear_distribution (self, &self->rolling[state]);
    clear_distribution (self, &self->rolling_next[state]);
  }
  clear_distribution (self, &self->ended);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Turn, turn_clear)

/* Returns: whether the player can pay */
static gboolean
settle (Turn *self, Entry *entry, const Payments *payments)
{
  if (self->risk != NULL) {
    entry->amount += payments->rent;
    return TRUE;
  }

  gint64 received = payments->received + (entry->has_won_pot ? 0 : payments->pot);
  gint64 after_fine = entry->amount - payments->fine;

  entry->has_won_pot |= payments->pot > 0;
  entry->amount = after_fine + received - payments->rent - payments->other;
  if (after_fine >= 0 && entry->amount >= 0)
    return TRUE;

  self->shortfall += entry->chance;
  return FALSE;
}

static void
note_costs (Turn *self, PdMove move, const Payments *payments, double chance)
{
  PdSquareRisk *square = &self->risk->squares[move.square];
  gint64 cost = payments->rent + payments->other;

  if (payments->fine > 0)
    self->risk->squares[self->position->board->jail].other += chance * (double) payments->fine;
  if (move.draws != PD_DECK_NONE)
    return;

  square->rent += chance * (double) payments->rent;
  square->other += chance * (double) payments->other;
  square->least = pd_square_mask_has (self->priced, move.square) ? MIN (square->least, cost) : cost;
  square->most = MAX (square->most, cost);
  self->priced |= PD_SQUARE_BIT (move.square);
}

/* Passes the distribution @from, times @chance, on to where @move leads. */
static void
pass_on (Turn *self, GHashTable *from, double chance, PdMove move, const Payments *payments)
{
  gboolean ends = move.draws == PD_DECK_NONE && !move.rolls_again;
  GHashTable **to = ends                         ? &self->ended
                    : move.draws != PD_DECK_NONE ? &self->drawing[move.state][move.rolls_again]
                                                 : &self->rolling_next[move.state];
  GHashTableIter iter;
  gpointer found;
  double sum = 0;

  if (self->is_too_large ||
      (ends && self->risk == NULL && payments->fine + payments->rent + payments->other == 0))
    return;

  self->steps += g_hash_table_size (from);
  g_hash_table_iter_init (&iter, from);
  while (g_hash_table_iter_next (&iter, &found, NULL)) {
    Entry entry = *(Entry *) found;

    entry.chance *= chance;
    sum += entry.chance;
    if (settle (self, &entry, payments) && (!ends || self->risk != NULL))
      add_entry (self, to, entry);
  }

  self->is_too_large = self->steps > MAX_STEPS || self->n_entries > MAX_ENTRIES;
  if (self->risk != NULL)
    note_costs (self, move, payments, sum);
}

static void
land (Turn *self, GHashTable *from, double chance, PdMove move, gboolean is_surcharged)
{
  const PdPosition *position = self->position;
  const PdBoard *board = position->board;
  const PdSquare *square = &board->squares[move.square];
  guint owner = pd_position_get_owner (position, move.square);
  Payments payments = {
    .fine = move.pays_fine ? board->bank.fine : 0,
    .received = (gint64) move.salaries * board->bank.salary,
    .other = square->kind == PD_SQUARE_TAX ? square->tax : 0,
    .pot =
        square->kind == PD_SQUARE_PARKING && position->house_rules.parking_pot ? position->pot : 0,
  };

  if (owner == PD_BANK || owner == position->turn ||
      pd_square_mask_has (position->mortgaged, move.square)) {
    pass_on (self, from, chance, move, &payments);
  } else if (square->kind == PD_SQUARE_UTILITY && is_surcharged) {
    for (guint total = board->dice; total <= board->dice * board->sides; total++) {
      payments.rent = (gint64) PD_UTILITY_SURCHARGE * total;
      pass_on (self, from, chance * self->totals[total], move, &payments);
    }
  } else {
    payments.rent = self->rents[move.square] * (square->kind == PD_SQUARE_UTILITY ? self->total
                                                : is_surcharged ? PD_RAILWAY_SURCHARGE
                                                                : 1);
    pass_on (self, from, chance, move, &payments);
  }
}

static Payments
price_card (const PdPosition *position, const PdCard *card)
{
  gint64 for_all = (gint64) card->amount * (position->n_players - 1);

  switch (card->money) {
  case PD_MONEY_COLLECT:
    return (Payments){ .received = card->amount };
  case PD_MONEY_PAY:
    return (Payments){ .other = card->amount };
  case PD_MONEY_COLLECT_EACH:
    return (Payments){ .received = for_all };
  case PD_MONEY_PAY_EACH:
    return (Payments){ .other = for_all };
  case PD_MONEY_REPAIRS:
    return (Payments){ .other = pd_position_get_repairs (position, position->turn, card) };
  case PD_MONEY_NONE:
  default:
    return (Payments){ 0 };
  }
}

static void
draw_cards (Turn *self, PdPlayerState state, gboolean rolls_again)
{
  const PdBoard *board = self->position->board;
  PdMove from = {
    .state = pd_rules_get_state_index (board, state),
    .square = state.square,
    .draws = pd_square_get_deck (&board->squares[state.square]),
    .rolls_again = rolls_again,
  };
  const PdDeck *deck = &board->decks[from.draws];
  GHashTable **waiting = &self->drawing[from.state][rolls_again];

  for (guint i = 0; *waiting != NULL && i < deck->n_cards; i++) {
    const PdCard *card = &deck->cards[i];
    PdMove move = pd_move_by_card (self->position, from, i);
    Payments payments = price_card (self->position, card);

    if (card->kind == PD_CARD_STAY)
      pass_on (self, *waiting, 1.0 / deck->n_cards, move, &payments);
    else
      land (self, *waiting, 1.0 / deck->n_cards, move, card->kind == PD_CARD_NEXT);
  }
  clear_distribution (self, waiting);
}

static void
draw_all_cards (Turn *self)
{
  const PdBoard *board = self->position->board;

  for (guint i = board->n_drawing; i-- > 0;) {
    for (guint state = 0; state < pd_rules_count_states (board); state++) {
      PdPlayerState waiting = pd_rules_get_state (board, state);

      if (waiting.square == board->drawing[i]) {
        draw_cards (self, waiting, FALSE);
        draw_cards (self, waiting, TRUE);
      }
    }
  }
}

static void
play_throw (Turn *self, gboolean is_double, double chance)
{
  const PdBoard *board = self->position->board;
  guint n_states = pd_rules_count_states (board);

  for (guint state = 0; state < n_states; state++) {
    if (self->rolling[state] != NULL)
      land (self, self->rolling[state], chance,
            pd_move_by_dice (self->position, state, self->total, is_double), FALSE);
  }

  if (self->cards_need_total)
    draw_all_cards (self);
}

static gboolean
is_negligible (gpointer key, gpointer value, gpointer user_data)
{
  return ((Entry *) key)->chance < PD_NEGLIGIBLE_CHANCE;
}

/* Returns: whether the turn may go on */
static gboolean
play_roll (Turn *self)
{
  const PdBoard *board = self->position->board;
  double one_way = pow (board->sides, -(double) board->dice);
  gboolean goes_on = FALSE;

  for (self->total = board->dice;
       self->total <= board->dice * board->sides && pd_solve_monitor_check (&self->monitor);
       self->total++) {
    double doubles = board->dice > 1 && self->total % board->dice == 0 ? one_way : 0;
    double mixed = self->totals[self->total] - doubles;

    if (doubles > 0)
      play_throw (self, TRUE, doubles);
    if (mixed > one_way / 2) /* Anything less is an error of rounding. */
      play_throw (self, FALSE, mixed);
  }
  draw_all_cards (self);

  for (guint state = 0; state < PD_MAX_STATES; state++) {
    GHashTable **rolling = &self->rolling[state];

    clear_distribution (self, rolling);
    *rolling = g_steal_pointer (&self->rolling_next[state]);
    if (*rolling != NULL)
      self->n_entries -= g_hash_table_foreach_remove (*rolling, is_negligible, NULL);
    if (*rolling != NULL && g_hash_table_size (*rolling) == 0)
      clear_distribution (self, rolling);
    goes_on |= *rolling != NULL;
  }

  return goes_on;
}

/* Whether a card other than "next" can lead to a utility. */
static gboolean
cards_need_total (const PdBoard *board)
{
  for (guint i = 0; i < board->n_drawing; i++) {
    PdToken token = { { board->drawing[i] },
                      pd_square_get_deck (&board->squares[board->drawing[i]]) };
    const PdDeck *deck = &board->decks[token.draws];

    for (guint card = 0; card < deck->n_cards; card++) {
      guint square = pd_rules_apply_card (board, token, card).state.square;

      if (deck->cards[card].kind != PD_CARD_NEXT &&
          board->squares[square].kind == PD_SQUARE_UTILITY)
        return TRUE;
    }
  }

  return FALSE;
}

static gboolean
play_turn (Turn *self, gint64 amount, GError **error)
{
  const PdPosition *position = self->position;
  const PdBoard *board = position->board;
  gboolean pays_fine =
      position->players[position->turn].in_jail && board->rules.jail == PD_JAIL_LEAVE;
  Entry start = { amount, .chance = 1 };

  pd_board_find_totals (board, self->totals);
  self->cards_need_total = cards_need_total (board);
  for (guint square = 0; square < board->n_squares; square++)
    self->rents[square] = pd_position_get_rent (position, square);

  if (pays_fine && self->risk != NULL)
    self->risk->squares[board->jail].other += board->bank.fine;
  if (settle (self, &start, &(Payments){ .fine = pays_fine ? board->bank.fine : 0 }))
    add_entry (self, &self->rolling[pd_position_get_state (position, position->turn)], start);

  while (play_roll (self))
    continue;

  if (!self->is_too_large)
    return pd_solve_monitor_ensure_running (&self->monitor, error);

  g_set_error_literal (
      error, PD_ERROR, PD_ERROR_TOO_LARGE,
      _ ("With these dice and rules, one turn can cost too many different amounts to list"));
  return FALSE;
}

static int
compare_amounts (gconstpointer a, gconstpointer b)
{
  const PdAmountChance *first = a, *second = b;

  return (first->amount > second->amount) - (first->amount < second->amount);
}

gboolean
pd_turn_find_costs (const PdPosition *position, GCancellable *cancellable, PdRisk *risk,
                    GError **error)
{
  g_auto (Turn) turn = { position, pd_solve_monitor_start (NULL, cancellable, NULL, NULL), risk };
  GHashTableIter iter;
  gpointer found;

  if (!play_turn (&turn, 0, error))
    return FALSE;

  g_hash_table_iter_init (&iter, turn.ended);
  while (g_hash_table_iter_next (&iter, &found, NULL)) {
    const Entry *entry = found;
    PdAmountChance rent = { entry->amount, entry->chance };

    g_array_append_val (risk->rents, rent);
  }
  g_array_sort (risk->rents, compare_amounts);

  for (guint square = 0; square < position->board->n_squares; square++) {
    risk->rent += risk->squares[square].rent;
    risk->other += risk->squares[square].other;
  }

  return TRUE;
}

gboolean
pd_turn_find_shortfall (const PdPosition *position, gint64 cash, GCancellable *cancellable,
                        double *chance, GError **error)
{
  g_auto (Turn) turn = { position, pd_solve_monitor_start (NULL, cancellable, NULL, NULL) };

  if (!play_turn (&turn, cash, error))
    return FALSE;

  *chance = MIN (turn.shortfall, 1);
  return TRUE;
}
