#include "pd-visit-counter.h"

#include <glib/gi18n-lib.h>

struct _PdVisitCounter {
  const PdBoard *board;
  PdCount count;
  double rolls;
  double turn_ends;

  /* A counted roll goes into `by_card` if its card is known, and otherwise into `by_way`. */
  double by_card[PD_BOARD_MAX_SQUARES][PD_N_DECKS][PD_BOARD_MAX_CARDS];
  double by_way[PD_BOARD_MAX_SQUARES][PD_N_WAYS];
};

PdVisitCounter *
pd_visit_counter_new (const PdBoard *board, PdCount count)
{
  PdVisitCounter *self = g_new0 (PdVisitCounter, 1);

  self->board = board;
  self->count = count;
  return self;
}

void
pd_visit_counter_add (const PdToken *token, double weight, gpointer counter)
{
  PdVisitCounter *self = counter;

  self->rolls += weight;
  if (!token->rolls_again)
    self->turn_ends += weight;

  if (!pd_token_is_counted (token, self->count))
    return;

  if (token->deck != PD_DECK_NONE)
    self->by_card[token->state.square][token->deck][token->card] += weight;
  else
    self->by_way[token->state.square][token->way] += weight;
}

static void
list_card_arrivals (const PdVisitCounter *self, guint square, PdDeckId id, GArray *arrivals)
{
  const PdDeck *deck = &self->board->decks[id];
  guint first = arrivals->len;

  for (guint i = 0; i < deck->n_cards; i++) {
    PdCard card = deck->cards[i];
    PdArrival arrival = { square, card.kind == PD_CARD_JAIL ? PD_WAY_JAIL_CARD : PD_WAY_CARD, id,
                          card };
    guint same = first;

    if (self->by_card[square][id][i] == 0)
      continue;

    while (same < arrivals->len &&
           !pd_card_equal (g_array_index (arrivals, PdArrival, same).card, card))
      same++;
    if (same == arrivals->len)
      g_array_append_val (arrivals, arrival);
    g_array_index (arrivals, PdArrival, same).share += self->by_card[square][id][i];
  }
}

static int
compare_arrivals (gconstpointer first, gconstpointer second)
{
  const PdArrival *a = first, *b = second;

  if (a->square != b->square)
    return a->square < b->square ? -1 : 1;
  return (a->share < b->share) - (a->share > b->share);
}

GArray *
pd_visit_counter_list_arrivals (const PdVisitCounter *self)
{
  GArray *arrivals = g_array_new (FALSE, FALSE, sizeof (PdArrival));

  for (guint square = 0; square < self->board->n_squares; square++) {
    for (PdWay way = 0; way < PD_N_WAYS; way++) {
      PdArrival arrival = { square, way, PD_DECK_NONE, .share = self->by_way[square][way] };

      if (arrival.share > 0)
        g_array_append_val (arrivals, arrival);
    }
    for (PdDeckId id = 0; id < PD_N_DECKS; id++)
      list_card_arrivals (self, square, id, arrivals);
  }

  g_array_sort (arrivals, compare_arrivals);
  return arrivals;
}

/* An insertion sort, because "nearly equal" is not transitive, as qsort() requires. */
static void
rank (PdVisits *visits)
{
  for (guint square = 0; square < visits->n_squares; square++) {
    double beaten = visits->shares[square] - PD_SAME_SHARE;
    guint place = square;

    for (; place > 0 && visits->shares[visits->ranked[place - 1]] < beaten; place--)
      visits->ranked[place] = visits->ranked[place - 1];
    visits->ranked[place] = square;
  }
}

PdVisits *
pd_visit_counter_to_visits (const PdVisitCounter *self)
{
  PdVisits *visits = g_atomic_rc_box_new0 (PdVisits);
  double counted = self->count == PD_COUNT_TURN ? self->turn_ends : self->rolls;

  visits->n_squares = self->board->n_squares;
  visits->count = self->count;
  visits->turn_ends = self->turn_ends / self->rolls;
  visits->arrivals = pd_visit_counter_list_arrivals (self);

  for (guint i = 0; i < visits->arrivals->len; i++) {
    PdArrival *arrival = &g_array_index (visits->arrivals, PdArrival, i);

    arrival->share /= counted;
    visits->shares[arrival->square] += arrival->share;
    visits->ways[arrival->way] += arrival->share;
    if (arrival->square == self->board->jail && !pd_way_imprisons (arrival->way))
      visits->visiting += arrival->share;
  }

  for (guint square = 0; square < visits->n_squares; square++) {
    guint group = pd_square_get_group (&self->board->squares[square]);

    if (group != PD_GROUP_NONE)
      visits->group_shares[group] += visits->shares[square];
  }

  rank (visits);
  return visits;
}

PdVisits *
pd_visit_counter_to_long_run (const PdVisitCounter *self, GError **error)
{
  if (self->count == PD_COUNT_ROLL || self->turn_ends > 0)
    return pd_visit_counter_to_visits (self);

  g_set_error_literal (
      error, PD_ERROR, PD_ERROR_INVALID,
      _ ("Under these rules a turn goes on for ever, so turns cannot be counted. Count rolls."));
  return NULL;
}
