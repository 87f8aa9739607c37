#include "pd-game-edit.h"

#include "board/rules/pd-standard-board.h"

#include <glib/gi18n.h>

static PdTable *
get_players (const PdProblem *problem)
{
  return pd_problem_get_table (problem, &pd_game_players_schema);
}

static void
set_cell (PdProblem **problem, guint player, guint column, const char *text)
{
  pd_problem_take_table (problem, pd_table_set (get_players (*problem), player, column, text));
}

void
pd_game_start (PdProblem **problem)
{
  pd_game_add_player (problem);
  pd_game_add_player (problem);
  pd_game_set_turn (problem, 0);
  pd_problem_set_choice (problem, PD_BOARD_AUCTIONS, TRUE);
  if (pd_problem_get_value (*problem, PD_BOARD_NAMES) == PD_NAMES_CODES)
    pd_problem_set_choice (problem, PD_BOARD_NAMES, PD_NAMES_US);
}

void
pd_game_add_player (PdProblem **problem)
{
  guint n = pd_game_count_players (*problem);

  if (n >= PD_GAME_MAX_PLAYERS)
    return;

  pd_problem_take_table (problem, pd_table_append (get_players (*problem)));
  set_cell (problem, n, PD_BOARD_PLAYER_TRADES, pd_no_or_yes[TRUE].id);
}

void
pd_game_remove_player (PdProblem **problem, guint player)
{
  guint turn = pd_game_get_turn (*problem);

  pd_problem_take_table (problem, pd_table_remove (get_players (*problem), player));
  turn -= turn > player;
  pd_game_set_turn (problem, turn < pd_game_count_players (*problem) ? turn : 0);
}

void
pd_game_swap_with_next (PdProblem **problem, guint player)
{
  guint turn = pd_game_get_turn (*problem);

  pd_problem_take_table (problem, pd_table_swap_with_next (get_players (*problem), player));
  if (turn == player || turn == player + 1)
    pd_game_set_turn (problem, turn == player ? player + 1 : player);
}

void
pd_game_set_turn (PdProblem **problem, guint player)
{
  g_autofree char *number = g_strdup_printf ("%u", player + 1);

  pd_problem_set (problem, PD_BOARD_TURN, number);
}

void
pd_game_move_token (PdProblem **problem, guint player, PdPlace place)
{
  g_autofree char *text = pd_place_to_string (&place);

  set_cell (problem, player, PD_BOARD_PLAYER_AT, text);
}

/* Returns: FALSE, having done nothing, if the cash is unreadable or would be out of range */
static gboolean
add_cash (PdProblem **problem, guint player, gint64 amount)
{
  guint64 cash;

  if (!pd_game_read (*problem, player, PD_BOARD_PLAYER_CASH, &cash, NULL) ||
      amount < -(gint64) cash || amount > PD_MAX_CASH - (gint64) cash)
    return FALSE;

  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, (gint64) cash + amount);

  set_cell (problem, player, PD_BOARD_PLAYER_CASH, text);
  return TRUE;
}

static GStrv
split_deeds (const PdProblem *problem, guint player)
{
  return pd_deeds_split (pd_game_get (problem, player, PD_BOARD_PLAYER_OWNS));
}

/* Whether @word is the deed of a square that has not been removed. */
static gboolean
parse_present (PdDeed *deed, const char *word)
{
  return pd_deed_parse (deed, word, NULL) && !deed->place.is_removed;
}

guint
pd_game_find_owner (const PdProblem *problem, guint square, PdDeed *deed)
{
  for (guint player = 0; player < pd_game_count_players (problem); player++) {
    g_auto (GStrv) words = split_deeds (problem, player);

    for (char **word = words; *word != NULL; word++) {
      if (parse_present (deed, *word) && deed->place.square == square)
        return player;
    }
  }

  *deed = (PdDeed){ .place.square = square };
  return PD_BANK;
}

/* Leaves the text as it was typed if the words are the same. Takes @words. */
static void
write_deeds (PdProblem **problem, guint player, GStrv words)
{
  g_auto (GStrv) new_words = words;
  g_auto (GStrv) old_words = split_deeds (*problem, player);
  g_autofree char *text = g_strjoinv (", ", new_words);

  if (!g_strv_equal ((const char **) old_words, (const char **) new_words))
    set_cell (problem, player, PD_BOARD_PLAYER_OWNS, text);
}

/* Takes @square out of the player's list, and puts the optional word @added in its place. */
static void
replace_deed (PdProblem **problem, guint player, guint square, const char *added)
{
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();
  g_auto (GStrv) words = split_deeds (*problem, player);

  for (char **word = words; *word != NULL; word++) {
    PdDeed deed;
    gboolean is_present = parse_present (&deed, *word);

    if (added != NULL && is_present && deed.place.square >= square)
      g_strv_builder_add (kept, g_steal_pointer (&added));
    if (!is_present || deed.place.square != square)
      g_strv_builder_add (kept, *word);
  }

  if (added != NULL)
    g_strv_builder_add (kept, added);
  write_deeds (problem, player, g_strv_builder_end (kept));
}

void
pd_game_give (PdProblem **problem, guint owner, const PdDeed *deed)
{
  g_autofree char *word = pd_deed_to_string (deed);

  for (guint player = 0; player < pd_game_count_players (*problem); player++)
    replace_deed (problem, player, deed->place.square, player == owner ? word : NULL);
}

void
pd_game_build_evenly (PdProblem **problem, const PdBoard *board, guint square, guint level)
{
  PdDeed deed;
  guint owner = pd_game_find_owner (*problem, square, &deed);

  for (guint other = 0; owner != PD_BANK && other < board->n_squares; other++) {
    if (pd_square_get_group (&board->squares[other]) !=
            pd_square_get_group (&board->squares[square]) ||
        pd_game_find_owner (*problem, other, &deed) != owner)
      continue;

    guint slack = other != square;

    deed.level = CLAMP (deed.level, MAX (level, slack) - slack, level + slack);
    deed.is_mortgaged &= deed.level == 0;
    pd_game_give (problem, owner, &deed);
  }
}

void
pd_game_pay_for_building (PdProblem **problem, guint player, const PdBuilding *building)
{
  PdDeed deed;

  if (!add_cash (problem, player, -building->cost))
    return;

  for (guint square = 0; square < PD_BOARD_MAX_SQUARES; square++) {
    if (building->levels[square] > 0 && pd_game_find_owner (*problem, square, &deed) == player) {
      deed.level = building->levels[square];
      pd_game_give (problem, player, &deed);
    }
  }
}

gboolean
pd_game_trade (PdProblem **problem, const PdTradeOffer *offer, GError **error)
{
  g_autoptr (PdProblem) traded = pd_problem_ref (*problem);
  PdDeed deed;

  for (guint side = 0; side < 2; side++) {
    gint64 gain = offer->cash[1 - side] - offer->cash[side];

    if (!add_cash (&traded, offer->players[side], gain)) {
      g_autofree char *name = pd_game_dup_name (traded, offer->players[side]);

      g_set_error (error, PD_ERROR, PD_ERROR_INVALID,
                   gain < 0 ? _ ("%s does not have that much cash")
                            : _ ("%s cannot hold that much cash"),
                   name);
      return FALSE;
    }

    for (PdSquareMask given = offer->squares[side]; given != 0;) {
      pd_game_find_owner (traded, pd_square_mask_pop (&given), &deed);
      pd_game_give (&traded, offer->players[1 - side], &deed);
    }
  }

  pd_problem_unref (*problem);
  *problem = g_steal_pointer (&traded);
  return TRUE;
}

static void
renumber_place (PdPlace *place, const int *new_numbers, guint n_squares)
{
  if (place->in_jail || place->is_removed || place->square >= n_squares)
    return;

  place->is_removed = new_numbers[place->square] < 0;
  if (!place->is_removed)
    place->square = new_numbers[place->square];
}

void
pd_game_renumber (PdProblem **problem, const int *new_numbers, guint n_squares)
{
  for (guint player = 0; player < pd_game_count_players (*problem); player++) {
    GStrv words = split_deeds (*problem, player);
    PdPlace place;
    PdDeed deed;

    for (char **word = words; *word != NULL; word++) {
      if (pd_deed_parse (&deed, *word, NULL)) {
        renumber_place (&deed.place, new_numbers, n_squares);
        g_free (*word);
        *word = pd_deed_to_string (&deed);
      }
    }

    write_deeds (problem, player, words);
    if (pd_place_parse (&place, pd_game_get (*problem, player, PD_BOARD_PLAYER_AT), NULL)) {
      renumber_place (&place, new_numbers, n_squares);
      pd_game_move_token (problem, player, place);
    }
  }
}

void
pd_game_clear_removed (PdProblem **problem)
{
  for (guint player = 0; player < pd_game_count_players (*problem); player++) {
    g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();
    g_auto (GStrv) words = split_deeds (*problem, player);
    PdPlace place;
    PdDeed deed;

    for (char **word = words; *word != NULL; word++) {
      if (!pd_deed_parse (&deed, *word, NULL) || !deed.place.is_removed)
        g_strv_builder_add (kept, *word);
    }

    write_deeds (problem, player, g_strv_builder_end (kept));
    if (pd_place_parse (&place, pd_game_get (*problem, player, PD_BOARD_PLAYER_AT), NULL) &&
        place.is_removed)
      pd_game_move_token (problem, player, (PdPlace){ 0 });
  }
}
