#include "pd-game-answer.h"

#include "board/pd-deeds.h"
#include "pd-board-answer.h"

#include <glib/gi18n.h>

/* Takes @message. */
static void
add_fault (PdGameResult *self, guint player, PdSquareMask squares, char *message)
{
  g_array_append_vals (self->faults, &(PdPositionFault){ squares, player, message }, 1);
}

static gboolean
check_cell (PdGameResult *self, const PdProblem *problem, guint player, guint column,
            guint64 *value)
{
  g_autoptr (GError) reason = NULL;

  if (pd_game_read (problem, player, column, value, &reason))
    return TRUE;

  g_autofree char *name = pd_game_dup_name (problem, player);

  add_fault (self, player, 0, g_strdup_printf (_ ("%s: %s"), name, reason->message));
  return FALSE;
}

static gint64
read_cell (PdGameResult *self, const PdProblem *problem, guint player, guint column)
{
  guint64 value;

  return check_cell (self, problem, player, column, &value) ? (gint64) value : 0;
}

static void
read_token (PdGameResult *self, const PdProblem *problem, guint player, const char *name)
{
  PdPlace place;

  if (!check_cell (self, problem, player, PD_BOARD_PLAYER_AT, NULL))
    return;

  pd_place_parse (&place, pd_game_get (problem, player, PD_BOARD_PLAYER_AT), NULL);
  self->has_removed_squares |= place.is_removed;
  if (place.is_removed || place.square >= self->position.board->n_squares) {
    add_fault (self, player, 0,
               g_strdup_printf (place.is_removed
                                    ? _ ("%s stands on square %u, which was removed")
                                    : _ ("%s stands on square %u, which is not on the board"),
                                name, place.square));
    return;
  }

  self->position.players[player].square = place.square;
  self->position.players[player].in_jail = place.in_jail;
  self->has_token[player] = !place.in_jail || self->position.board->jail != PD_NO_JAIL;
}

static void
add_deed (PdGameResult *self, guint player, const char *name, const PdDeed *deed)
{
  PdPosition *position = &self->position;
  guint square = deed->place.square;

  self->has_removed_squares |= deed->place.is_removed;
  if (deed->place.is_removed || square >= position->board->n_squares) {
    add_fault (self, player, 0,
               g_strdup_printf (deed->place.is_removed
                                    ? _ ("%s owns square %u, which was removed")
                                    : _ ("%s owns square %u, which is not on the board"),
                                name, square));
    return;
  }

  if (pd_square_mask_has (position->players[player].owns, square))
    add_fault (self, player, PD_SQUARE_BIT (square),
               g_strdup_printf (_ ("%s lists square %u twice"), name, square));

  position->players[player].owns |= PD_SQUARE_BIT (square);
  position->levels[square] = MAX (position->levels[square], deed->level);
  if (deed->is_mortgaged)
    position->mortgaged |= PD_SQUARE_BIT (square);
}

/* The deeds beside one that cannot be read are still shown. */
static void
read_deeds (PdGameResult *self, const PdProblem *problem, guint player, const char *name)
{
  g_auto (GStrv) words = pd_deeds_split (pd_game_get (problem, player, PD_BOARD_PLAYER_OWNS));
  PdDeed deed;

  check_cell (self, problem, player, PD_BOARD_PLAYER_OWNS, NULL);
  for (guint i = 0; words[i] != NULL && i <= PD_BOARD_MAX_SQUARES; i++) {
    if (pd_deed_parse (&deed, words[i], NULL))
      add_deed (self, player, name, &deed);
  }
}

static void
read_turn (PdGameResult *self, const PdProblem *problem)
{
  const char *budget = pd_problem_get (problem, PD_BOARD_BUILD);
  const PdRule *cash_rule = &pd_game_players_schema.columns[PD_BOARD_PLAYER_CASH].rule;
  g_autoptr (GError) reason = NULL;
  guint64 turn, cash;

  self->position.turn = pd_game_get_turn (problem);
  if (!pd_problem_read (problem, PD_BOARD_TURN, &turn, &reason) ||
      !pd_problem_read (problem, PD_BOARD_BUILD, NULL, &reason))
    add_fault (self, PD_BANK, 0, g_strdup (reason->message));
  else if (turn > self->position.n_players)
    add_fault (self, PD_BANK, 0,
               g_strdup_printf (_ ("There is no player %u to roll next"), (guint) turn));

  const PdPlayer *builder = &self->position.players[self->position.turn];

  self->keeps_reserve = !pd_rule_read (cash_rule, budget, &cash, NULL);
  self->budget = self->keeps_reserve ? MAX (builder->cash - builder->reserve, 0) : (gint64) cash;
}

/* Returns: the value of @field; or 0, with a fault, if it is wrong */
static guint64
read_field (PdGameResult *self, const PdProblem *problem, guint field)
{
  g_autoptr (GError) reason = NULL;
  guint64 value;

  if (pd_problem_read (problem, field, &value, &reason))
    return value;

  add_fault (self, PD_BANK, 0, g_strdup (reason->message));
  return 0;
}

static void
read_house_rules (PdGameResult *self, const PdProblem *problem)
{
  PdHouseRules *rules = &self->position.house_rules;

  rules->auctions = read_field (self, problem, PD_BOARD_AUCTIONS) != 0;
  rules->parking_pot = read_field (self, problem, PD_BOARD_PARKING_POT) != 0;
  rules->double_salary = read_field (self, problem, PD_BOARD_DOUBLE_SALARY) != 0;
  self->position.pot = rules->parking_pot ? (gint64) read_field (self, problem, PD_BOARD_POT) : 0;
  self->max_rounds = read_field (self, problem, PD_BOARD_ROUNDS);
}

/* Puts the faults of the position after those of the text. */
static void
check_position (PdGameResult *self, const char *const *names)
{
  g_autoptr (GArray) of_text = self->faults;

  self->faults = pd_position_list_faults (&self->position, names);
  g_array_prepend_vals (self->faults, of_text->data, of_text->len);
  for (guint i = 0; i < self->faults->len; i++)
    self->at_fault |= g_array_index (self->faults, PdPositionFault, i).squares;
}

PdGameResult *
pd_game_result_new (const PdProblem *problem, PdBoard *board)
{
  PdGameResult *self = g_new0 (PdGameResult, 1);
  g_auto (GStrv) names = g_new0 (char *, PD_GAME_MAX_PLAYERS + 1);

  self->position.board = board;
  self->position.n_players = MIN (pd_game_count_players (problem), PD_GAME_MAX_PLAYERS);
  self->faults = g_array_new (FALSE, FALSE, sizeof (PdPositionFault));
  for (guint i = 0; i < self->position.n_players; i++) {
    PdPlayer *player = &self->position.players[i];

    names[i] = pd_game_dup_name (problem, i);
    player->cash = read_cell (self, problem, i, PD_BOARD_PLAYER_CASH);
    player->reserve = read_cell (self, problem, i, PD_BOARD_PLAYER_RESERVE);
    player->trades = read_cell (self, problem, i, PD_BOARD_PLAYER_TRADES) != 0;
    read_token (self, problem, i, names[i]);
    read_deeds (self, problem, i, names[i]);
  }

  read_turn (self, problem);
  read_house_rules (self, problem);
  check_position (self, (const char *const *) names);
  return self;
}

void
pd_game_result_free (PdGameResult *self)
{
  g_array_unref (self->faults);
  g_clear_error (&self->unsolved);
  g_clear_pointer (&self->risk, pd_risk_unref);
  g_clear_pointer (&self->risk_after_building, pd_risk_unref);
  g_free (self);
}

static gboolean
solve_after_building (PdGameResult *self, GCancellable *cancellable, GError **error)
{
  PdPosition after = self->position;

  if (self->building.cost == 0 || self->building.cost > after.players[after.turn].cash)
    return TRUE;

  after.players[after.turn].cash -= self->building.cost;
  memcpy (after.levels, self->building.levels, sizeof after.levels);
  self->risk_after_building = pd_position_solve_risk (&after, cancellable, error);
  return self->risk_after_building != NULL;
}

static gboolean
solve_figures (PdGameResult *self, const PdChain *chain, GCancellable *cancellable, GError **error)
{
  const PdPosition *position = &self->position;
  g_autofree PdPayback *payback = pd_payback_new (chain, error);

  if (payback == NULL || !pd_position_find_income (position, payback, &self->income, error) ||
      !pd_position_find_building (position, payback, position->turn, self->budget, cancellable,
                                  &self->building, error) ||
      !solve_after_building (self, cancellable, error))
    return FALSE;

  self->risk = pd_position_solve_risk (position, cancellable, error);
  for (guint square = 0; self->risk != NULL && square < position->board->n_squares; square++) {
    if (self->building.levels[square] > position->levels[square])
      self->to_build_on |= PD_SQUARE_BIT (square);
  }

  return self->risk != NULL;
}

gboolean
pd_game_result_solve (PdGameResult *self, const PdChain *chain, const PdWork *work, GError **error)
{
  if (self->faults->len == 0)
    solve_figures (self, chain, work->cancellable, &self->unsolved);
  return !g_cancellable_set_error_if_cancelled (work->cancellable, error);
}

double
pd_game_result_get_rent_chance (const PdGameResult *self)
{
  double chance = 0;

  for (guint i = 0; i < self->risk->rents->len; i++) {
    const PdAmountChance *rent = &g_array_index (self->risk->rents, PdAmountChance, i);

    if (rent->amount > 0)
      chance += rent->chance;
  }

  return chance;
}

const PdGameResult *
pd_answer_get_game (const PdAnswer *answer)
{
  return ((const PdBoardResult *) answer->result)->game;
}

gboolean
pd_game_applies (const PdAnswer *answer, GError **error)
{
  if (pd_answer_get_game (answer) != NULL)
    return TRUE;

  g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID, _ ("The board has no players"));
  return FALSE;
}

/* A result outlives a change of name, so the players are read again. */
GArray *
pd_game_list_faults (const PdAnswer *answer)
{
  const PdGameResult *game = pd_answer_get_game (answer);

  if (game->faults->len == 0)
    return g_array_ref (game->faults);

  PdGameResult *again = pd_game_result_new (answer->problem, game->position.board);
  GArray *faults = g_array_ref (again->faults);

  pd_game_result_free (again);
  return faults;
}

gboolean
pd_game_check (const PdAnswer *answer, GError **error)
{
  if (!pd_game_applies (answer, error))
    return FALSE;

  g_autoptr (GArray) faults = pd_game_list_faults (answer);

  if (faults->len > 0)
    g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID,
                         g_array_index (faults, PdPositionFault, 0).message);
  return faults->len == 0;
}
