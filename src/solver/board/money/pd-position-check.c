/* Finds what cannot arise in a game. */

#include "board/rules/pd-rules.h"
#include "pd-error.h"
#include "pd-position.h"

#include <glib/gi18n-lib.h>

static void
clear_fault (gpointer data)
{
  g_free (((PdPositionFault *) data)->message);
}

G_GNUC_PRINTF (4, 5)
static void
add_fault (GArray *faults, PdSquareMask squares, guint player, const char *format, ...)
{
  PdPositionFault fault = { squares, player };
  va_list arguments;

  va_start (arguments, format);
  fault.message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (faults, fault);
}

/* Returns: (transfer full): "16, 18, 19" */
static char *
list_squares (PdSquareMask squares)
{
  GString *list = g_string_new (NULL);

  while (squares != 0)
    g_string_append_printf (list, "%s%u", list->len > 0 ? C_ ("list", ", ") : "",
                            pd_square_mask_pop (&squares));
  return g_string_free (list, FALSE);
}

static gboolean
is_cash (gint64 amount)
{
  return amount >= 0 && amount <= PD_MAX_CASH;
}

static char *
dup_name (const char *const *names, guint player)
{
  return names != NULL ? g_strdup (names[player]) : g_strdup_printf (_ ("Player %u"), player + 1);
}

static void
check_player (const PdPosition *self, const char *const *names, guint index, GArray *faults)
{
  const PdBoard *board = self->board;
  const PdPlayer *player = &self->players[index];
  g_autofree char *name = dup_name (names, index);

  if (!is_cash (player->cash) || !is_cash (player->reserve))
    add_fault (faults, 0, index, _ ("%s’s cash and reserve must be from 0 to 1,000,000,000"), name);

  if (player->in_jail) {
    if (board->jail == PD_NO_JAIL)
      add_fault (faults, 0, index, _ ("%s is in jail, and the board has no jail"), name);
    else if (player->tries_used >= PD_TRIES_IN_JAIL)
      add_fault (faults, PD_SQUARE_BIT (board->jail), index,
                 _ ("%s is still in jail after three tries"), name);
  } else if (player->square >= board->n_squares) {
    add_fault (faults, 0, index, _ ("%s stands on square %u, which is not on the board"), name,
               player->square);
  } else if (!pd_board_can_stand_on (board, player->square)) {
    add_fault (faults, PD_SQUARE_BIT (player->square), index,
               _ ("%s cannot stand on square %u, which sends players to jail"), name,
               player->square);
  }
}

static void
check_square (const PdPosition *self, const char *const *names, guint square, GArray *faults)
{
  const PdSquare *property = &self->board->squares[square];
  PdSquareMask bit = PD_SQUARE_BIT (square);
  guint owner = pd_position_get_owner (self, square);

  if (owner == PD_BANK && self->levels[square] == 0 && (self->mortgaged & bit) == 0)
    return;

  if (square >= self->board->n_squares)
    add_fault (faults, 0, owner, _ ("There is no square %u to own: the last square is %u"), square,
               self->board->n_squares - 1);
  else if (pd_square_get_group (property) == PD_GROUP_NONE)
    add_fault (faults, bit, owner, _ ("Square %u is not a property, so nobody can own it"), square);
  else if (owner == PD_BANK)
    add_fault (faults, bit, owner, _ ("Square %u has buildings or a mortgage, and no owner"),
               square);
  else if (self->levels[square] > 0 && property->kind != PD_SQUARE_STREET)
    add_fault (faults, bit, owner, _ ("Square %u is not a street, so it cannot have buildings"),
               square);
  else if (self->levels[square] > PD_HOTEL)
    add_fault (faults, bit, owner, _ ("Square %u has more than a hotel"), square);

  for (guint other = owner + 1; other < self->n_players; other++) {
    if (self->players[other].owns & bit) {
      g_autofree char *first = dup_name (names, owner);
      g_autofree char *second = dup_name (names, other);

      add_fault (faults, bit, other, _ ("Square %u has two owners: %s and %s"), square, first,
                 second);
    }
  }
}

/* Returns: those of @squares whose level is from @lowest to @highest */
static PdSquareMask
select_levels (const PdPosition *self, PdSquareMask squares, guint lowest, guint highest)
{
  PdSquareMask selected = 0;

  while (squares != 0) {
    guint square = pd_square_mask_pop (&squares);

    if (self->levels[square] >= lowest && self->levels[square] <= highest)
      selected |= PD_SQUARE_BIT (square);
  }

  return selected;
}

static gboolean
is_even (const PdPosition *self, PdSquareMask set)
{
  for (guint level = 0; level < PD_HOTEL; level++) {
    if (select_levels (self, set, level, level + 1) == set)
      return TRUE;
  }

  return FALSE;
}

static void
check_set (const PdPosition *self, PdSquareMask set, GArray *faults)
{
  PdSquareMask built = select_levels (self, set, 1, PD_HOTEL);

  if (built == 0)
    return;

  guint first = pd_square_mask_first (built);
  guint owner = pd_position_get_owner (self, first);
  g_autofree char *list = list_squares (set);

  if (owner == PD_BANK)
    return; /* check_square() reports that. */

  if ((self->players[owner].owns & set) != set)
    add_fault (faults, built, owner,
               /* Translators: %s is a list of squares. */
               _ ("Square %u has buildings, but its owner lacks part of the set (%s)"), first,
               list);
  else if (self->mortgaged & set)
    add_fault (faults, built | (self->mortgaged & set), owner,
               _ ("Square %u is mortgaged, but its set (%s) has buildings"),
               pd_square_mask_first (self->mortgaged & set), list);
  else if (!is_even (self, set))
    add_fault (faults, set, owner,
               _ ("Squares %s are built unevenly: they may differ by one house at most"), list);
}

static void
check_stock (const PdPosition *self, PdSquareMask streets, GArray *faults)
{
  const PdBank *bank = &self->board->bank;
  PdSquareMask with_houses = select_levels (self, streets, 1, PD_HOTEL - 1);
  PdSquareMask with_hotels = select_levels (self, streets, PD_HOTEL, PD_HOTEL);
  g_autofree char *house_list = list_squares (with_houses);
  g_autofree char *hotel_list = list_squares (with_hotels);
  guint houses, hotels;

  pd_position_count_buildings (self, streets, &houses, &hotels);
  if (houses > bank->houses)
    add_fault (faults, with_houses, PD_BANK,
               _ ("Too many houses on squares %s: %u, and the game has %u"), house_list, houses,
               bank->houses);
  if (hotels > bank->hotels)
    add_fault (faults, with_hotels, PD_BANK,
               _ ("Too many hotels on squares %s: %u, and the game has %u"), hotel_list, hotels,
               bank->hotels);
}

static void
check_game (const PdPosition *self, GArray *faults)
{
  const PdBoard *board = self->board;

  if (self->n_players < PD_GAME_MIN_PLAYERS || self->n_players > PD_GAME_MAX_PLAYERS)
    add_fault (faults, 0, PD_BANK, _ ("A game has from 2 to 8 players"));
  else if (self->turn >= self->n_players)
    add_fault (faults, 0, PD_BANK, _ ("It is the turn of player %u, who is not in the game"),
               self->turn + 1);

  if (!is_cash (self->pot))
    add_fault (faults, 0, PD_BANK, _ ("The pot must be from 0 to 1,000,000,000"));

  if (board->dice > 1 && board->sides == 1 &&
      (board->rules.no_three_doubles || board->jail == PD_NO_JAIL))
    add_fault (
        faults, 0, PD_BANK,
        _ ("These dice always roll a double, so without jail for three doubles a turn may never end"));
}

GArray *
pd_position_list_faults (const PdPosition *self, const char *const *names)
{
  g_return_val_if_fail (self != NULL && self->board != NULL, NULL);

  GArray *faults = g_array_new (FALSE, FALSE, sizeof (PdPositionFault));
  PdSquareMask streets = 0;

  g_array_set_clear_func (faults, clear_fault);
  check_game (self, faults);
  if (self->n_players > PD_GAME_MAX_PLAYERS)
    return faults;

  for (guint player = 0; player < self->n_players; player++)
    check_player (self, names, player, faults);
  for (guint square = 0; square < PD_BOARD_MAX_SQUARES; square++)
    check_square (self, names, square, faults);

  for (guint colour = 0; colour < PD_N_COLOURS; colour++) {
    PdSquareMask set = pd_board_get_group_mask (self->board, colour);

    check_set (self, set, faults);
    streets |= set;
  }
  check_stock (self, streets, faults);

  return faults;
}

gboolean
pd_position_check (const PdPosition *self, GError **error)
{
  g_autoptr (GArray) faults = pd_position_list_faults (self, NULL);

  if (faults->len == 0)
    return TRUE;

  const PdPositionFault *fault = &g_array_index (faults, PdPositionFault, 0);

  g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID, fault->message);
  if (fault->squares != 0)
    pd_error_set_position (error, pd_square_mask_first (fault->squares));
  return FALSE;
}
