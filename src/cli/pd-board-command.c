#include "board/exact/pd-shuffled-chain.h"
#include "board/pd-board-setup.h"
#include "board/pd-board-views.h"
#include "board/pd-board-words.h"
#include "board/pd-pin.h"
#include "board/pd-squares-export.h"
#include "board/rules/pd-board-text.h"
#include "pd-board-game.h"
#include "pd-error.h"
#include "pd-io.h"
#include "pd-numbers.h"
#include "pd-request.h"
#include "squares/pd-square-list.h"

#include <glib/gi18n.h>

#define N_TOP_SQUARES 10

static gboolean
read_dice (PdProblem **problem, const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) parts = g_strsplit_set (valid, "dD", -1);

  if (g_strv_length (parts) == 2) {
    pd_problem_set (problem, PD_BOARD_DICE, *parts[0] != '\0' ? parts[0] : "1");
    pd_problem_set (problem, PD_BOARD_SIDES, parts[1]);
    if (pd_problem_read (*problem, PD_BOARD_DICE, NULL, NULL) &&
        pd_problem_read (*problem, PD_BOARD_SIDES, NULL, NULL))
      return TRUE;
  }

  g_autofree char *excerpt = pd_error_excerpt (text);

  g_set_error (error, PD_ERROR, PD_ERROR_INVALID,
               _ ("--dice: “%s” is not 1 to 10 dice of 1 to 100 sides, written like 2d6"), excerpt);
  return FALSE;
}

static gboolean
read_table (const PdRequest *request, PdProblem **problem, const PdTableSchema *schema,
            GError **error)
{
  PdTable *table = pd_request_read_table (request, schema);
  PdBoard board = { 0 };

  if (table == NULL)
    return TRUE;

  /* The squares are the first table, so they are in place before any card names one. */
  pd_problem_take_table (problem, table);
  if (pd_squares_read (pd_problem_get_table (*problem, &pd_squares_schema), &board, error) &&
      (schema == &pd_squares_schema || pd_setup_read_deck (table, &board, board.decks, error)))
    return TRUE;

  g_prefix_error (error, "--%s: ", schema->key);
  return FALSE;
}

static gboolean
read_square_list (PdRequest *request, PdProblem **problem, GError **error)
{
  const char *path = request->arguments.rest[0];
  GCancellable *cancellable = request->work.cancellable;

  if (path == NULL)
    return TRUE;
  if (pd_arguments_has (&request->arguments, "squares"))
    return pd_usage_error (error, _ ("--squares cannot be used with a file of squares"));

  g_autoptr (GBytes) bytes = pd_path_load (path, cancellable, error);
  g_autoptr (PdSquareList) list =
      bytes != NULL ? pd_square_list_read (bytes, *problem, cancellable, error) : NULL;

  if (list != NULL && list->mistake != NULL)
    g_propagate_error (error, g_error_copy (list->mistake));
  if (list == NULL || list->mistake != NULL)
    return pd_path_prefix_error (error, path);

  /* A deck that is given is for the new board. It is left out here, and so are notes on it. */
  for (PdDeckId id = 0; id < PD_N_DECKS; id++) {
    if (pd_arguments_has (&request->arguments, pd_deck_schemas[id].key))
      pd_problem_take_table (problem, pd_deck_schemas[id].from_line (""));
  }

  g_auto (GStrv) notes = pd_square_list_apply (list, problem);

  for (char **note = notes; *note != NULL; note++)
    g_ptr_array_add (request->notes, g_strdup (*note));
  return TRUE;
}

static gboolean
write_square_list (const PdRequest *request, const PdAnswer *answer, GError **error)
{
  const char *path = pd_arguments_get (&request->arguments, "list");

  if (path == NULL)
    return TRUE;

  g_autoptr (PdDataTable) table = pd_squares_export (answer);
  g_autoptr (GBytes) bytes = pd_data_table_to_csv (table);

  return pd_path_save (path, bytes, error);
}

static gboolean
read_problem (PdRequest *request, GError **error)
{
  const PdArguments *arguments = &request->arguments;
  g_autoptr (PdProblem) problem =
      pd_problem_ref (pd_document_get_problem (request->document, PD_TOPIC_BOARD));
  const char *rules = pd_arguments_get (arguments, "rules");
  const char *dice = pd_arguments_get (arguments, "dice");
  const PdPreset *preset = pd_preset_find (rules != NULL ? rules : "euler", error);

  if (preset == NULL || (dice != NULL && !read_dice (&problem, dice, error)))
    return FALSE;

  if (pd_arguments_has (arguments, "from") && !pd_arguments_has (arguments, "after"))
    return pd_usage_error (error, _ ("--from needs --after"));
  if (pd_arguments_has (arguments, "after") &&
      g_strcmp0 (pd_arguments_get (arguments, "count"), "turn") == 0)
    return pd_usage_error (error, _ ("--after counts rolls, so it cannot go with --count turn"));

  pd_setup_choose_preset (&problem, preset);
  if (!read_square_list (request, &problem, error))
    return FALSE;

  if (pd_arguments_has (arguments, "after"))
    pd_problem_set_choice (&problem, PD_BOARD_WHEN, PD_WHEN_AFTER);
  for (guint i = 0; i < pd_board_schema.n_tables; i++) {
    if (!read_table (request, &problem, pd_board_schema.tables[i], error))
      return FALSE;
  }

  request->simulate = pd_arguments_has (arguments, "simulate") ||
                      g_strcmp0 (pd_arguments_get (arguments, "view"), pd_convergence_view.id) == 0;
  if (!pd_game_read_arguments (request, &problem, error))
    return FALSE;

  pd_document_set_problem (&request->document, problem);
  return TRUE;
}

static gboolean
add_pin (PdRequest *request, GError **error)
{
  const char *given = pd_arguments_get (&request->arguments, "pin");
  g_autofree char *settings = g_utf8_make_valid (given != NULL ? given : "", -1);

  if (!pd_pin_settings (&request->document, settings, error))
    return FALSE;

  /* Only now, so that a name is found afresh on a pinned board with other squares. */
  g_autoptr (PdProblem) problem =
      pd_problem_ref (pd_document_get_problem (request->document, PD_TOPIC_BOARD));

  pd_setup_number_cards (&problem);
  pd_document_set_problem (&request->document, problem);
  return TRUE;
}

/* JSON output has no summary, so the summary's warnings go to standard error. */
static void
add_notes (PdRequest *request, const PdAnswer *answer)
{
  const PdBoardResult *result = answer->result;
  const PdBoardResult *pinned = answer->baseline != NULL ? answer->baseline->result : NULL;

  if (result->draw == PD_DRAW_CYCLE && pd_board_result_get_exact (result) != result->shuffled)
    g_ptr_array_add (
        request->notes,
        g_strdup (
            result->is_finite
                ? _ ("The chances after some rolls are for cards drawn at random.")
                : _ ("This shuffle is too large to solve, so the exact shares are for cards drawn at random.")));
  if (pinned != NULL && pinned->board->n_squares != result->board->n_squares)
    g_ptr_array_add (
        request->notes,
        g_strdup (_ ("The pinned board is of another size, so its squares cannot be compared.")));
}

/* With --view but no --export or --json, the view's table is printed. Matrix is too wide,
 * and games have a table of their own. */
static gboolean
compute_view_table (PdRequest *request, PdAnswer *answer, gpointer *table, GError **error)
{
  const PdArguments *arguments = &request->arguments;
  PdPage page = pd_request_get_page (request, answer);

  if (!pd_game_check_figures (answer, error) || !write_square_list (request, answer, error))
    return FALSE;

  add_notes (request, answer);
  if (!pd_arguments_has (arguments, "view") || pd_arguments_has (arguments, "export") ||
      pd_arguments_has (arguments, "json") ||
      pd_views_find (PD_TOPIC_BOARD, &page.state) == &pd_wins_view ||
      pd_views_find (PD_TOPIC_BOARD, &page.state) == &pd_matrix_view)
    return TRUE;

  *table = pd_export_table (&page, &request->work, error);
  return *table != NULL;
}

static void
write_simulation (PdJsonWriter *json, const PdAnswer *answer, guint64 seed)
{
  const PdVisits *visits = answer->simulation;

  pd_json_open (json, "simulation", '{');
  pd_json_add_integer (json, "rolls", (gint64) visits->rolls);
  pd_json_add_integer (json, "seed", (gint64) seed);

  pd_json_open (json, "counts", '[');
  for (guint square = 0; square < visits->n_squares; square++)
    pd_json_add_integer (json, NULL, (gint64) visits->counts[square]);
  pd_json_close (json, ']');

  pd_json_take_string (json, "top_three", pd_board_dup_top_three (visits->ranked));
  pd_json_add_double (json, "seconds", answer->simulation_seconds);
  pd_json_close (json, '}');
}

static void
write_names (PdJsonWriter *json, const PdAnswer *answer)
{
  PdBoardDisplay display = pd_board_display_of_long_run (answer);

  pd_json_open (json, "names", '[');
  for (guint square = 0; square < display.board->n_squares; square++)
    pd_json_add_string (json, NULL, pd_board_display_get_name (&display, square));
  pd_json_close (json, ']');
}

static void
write_json (PdJsonWriter *json, const PdRequest *request, const PdAnswer *answer,
            gconstpointer extra)
{
  const PdBoardResult *result = answer->result;
  const PdVisits *exact = pd_board_result_get_exact (result);

  pd_json_open (json, "squares", '[');
  for (guint square = 0; square < exact->n_squares; square++)
    pd_json_add_double (json, NULL, exact->shares[square]);
  pd_json_close (json, ']');

  if (pd_board_has_own_names (result->board))
    write_names (json, answer);
  pd_json_add_double (json, "in_jail", pd_visits_get_in_jail (exact));
  pd_json_take_string (json, "top_three", pd_board_dup_top_three (exact->ranked));
  pd_json_add_double (json, "rolls_per_turn",
                      pd_visits_get_rolls_per_turn (pd_board_result_get_long_run (result)));
  if (result->game == NULL && answer->simulation != NULL)
    write_simulation (json, answer, result->seed);
  if (result->game != NULL)
    pd_position_write_json (json, answer);
  pd_wins_write_json (json, answer);
}

static void
write_shuffle (GString *out, const PdBoardResult *result)
{
  PdShuffle shuffle;

  pd_shuffle_init (&shuffle, result->board, result->seed);
  for (PdDeckId id = 0; id < PD_N_DECKS; id++) {
    PdDeck deck = result->board->decks[id];

    for (guint i = 0; i < deck.n_cards; i++)
      deck.cards[i] = pd_card_get_move (result->board->decks[id].cards[shuffle.order[id][i]]);

    g_autofree char *cards = pd_deck_to_string (&deck);
    /* Translators: the name of a deck, then its cards. */
    g_autofree char *line =
        g_strdup_printf (_ ("%s, from the top: %s"), pd_deck_get_title (id), cards);

    if (result->board->in_play[id])
      pd_append_line (out, line);
  }
}

static void
write_top_squares (GString *out, PdBoardDisplay display)
{
  g_autoptr (PdDataTable) table = pd_data_table_new ();
  guint squares[PD_BOARD_MAX_SQUARES];

  memcpy (squares, display.shown->ranked, sizeof squares);
  if (display.pinned != NULL)
    pd_board_display_rank_changes (&display, squares);

  pd_data_table_add_text (table, _ ("Square"));
  pd_data_table_add_text (table, _ ("Name"));
  pd_data_table_add_text (table, _ ("Exact"));
  if (display.simulation != NULL)
    pd_data_table_add_text (table, _ ("Simulated"));
  if (display.pinned != NULL)
    pd_data_table_add_text (table, _ ("Pinned"));
  pd_data_table_end_header (table);

  for (guint i = 0; i < MIN (N_TOP_SQUARES, display.board->n_squares); i++) {
    guint square = squares[i];

    pd_data_table_take_number (table, g_strdup_printf ("%02u", square));
    pd_data_table_add_text (table, pd_board_display_get_name (&display, square));
    pd_data_table_take_number (table, pd_format_percent (display.exact->shares[square], 4));
    if (display.simulation != NULL)
      pd_data_table_take_number (table, pd_format_percent (display.simulation->shares[square], 4));
    if (display.pinned != NULL)
      pd_data_table_take_number (table, pd_format_percent (display.pinned->shares[square], 4));
  }

  pd_append_table (out, table);
}

static void
write_text (GString *out, const PdRequest *request, const PdAnswer *answer, gconstpointer table)
{
  const PdViewState *state = &request->window_state.states[PD_TOPIC_BOARD];
  g_auto (PdSummary) summary = pd_views_summarise (answer, state);
  const PdView *view = pd_views_find (PD_TOPIC_BOARD, state);
  PdBoardDisplay display = view == &pd_board_view     ? pd_board_view_get_display (answer, state)
                           : view == &pd_ranking_view ? pd_ranking_view_get_display (answer)
                                                      : pd_board_display_of_long_run (answer);

  pd_append_line (out, summary.inputs);
  if (display.result->draw == PD_DRAW_CYCLE)
    write_shuffle (out, display.result);

  pd_wins_write_text (out, answer);
  if (table != NULL)
    pd_append_table (out, table);
  else if (display.result->game == NULL)
    write_top_squares (out, display);
  else if (view != &pd_wins_view || pd_arguments_has (&request->arguments, "build"))
    pd_position_write_text (out, answer);
}

static const PdOptionInfo options[] = {
  /* Translators: the five names stay as they are. */
  { "rules", "NAME",
    N_ ("euler (the default), rulebook-short, rulebook-long, collins-long or uk-classic") },
  { "dice", "NdS", N_ ("The dice; 2d6 by default") },
  { "streak", "third|always|kept", N_ ("Which trips to jail end a streak of doubles"),
    PD_SETS_FIELD (PD_BOARD_STREAK) },
  { "jail", "leave|stay", N_ ("Whether prisoners leave at once, or stay for up to three rolls"),
    PD_SETS_FIELD (PD_BOARD_JAIL) },
  { "freeing-double", "ends-turn|rolls-again", N_ ("What follows the double that frees a prisoner"),
    PD_SETS_FIELD (PD_BOARD_FREEING_DOUBLE) },
  { "no-three-doubles", NULL, N_ ("Three doubles in a row do not jail"),
    PD_SETS_FIELD (PD_BOARD_THREE_DOUBLES), "nothing" },
  { "no-back-3-draw", NULL, N_ ("A card that moves back draws no second card"),
    PD_SETS_FIELD (PD_BOARD_DRAW_AFTER_BACK), "no-draw" },
  { "squares", "CODES", N_ ("The board, such as “GO A JAIL B FP CH G2J C”") },
  { "list", "OUT.csv", N_ ("Write every square, with its name and amounts") },
  { "chance", "CARDS", N_ ("The Chance deck, such as “go to 0, jail, back 3, pay 15, stay x5”") },
  { "chest", "CARDS", N_ ("The Community Chest deck") },
  { "salary", "AMOUNT", N_ ("What passing GO pays; 200 by default"),
    PD_SETS_FIELD (PD_BOARD_SALARY) },
  { "fine", "AMOUNT", N_ ("What leaving jail costs; 50 by default"),
    PD_SETS_FIELD (PD_BOARD_FINE) },
  { "houses", "N", N_ ("The bank’s houses; 32 by default"), PD_SETS_FIELD (PD_BOARD_HOUSES) },
  { "hotels", "N", N_ ("The bank’s hotels; 12 by default"), PD_SETS_FIELD (PD_BOARD_HOTELS) },
  { "count", "roll|turn", N_ ("Count every roll, or only those that end a turn"),
    PD_SETS_FIELD (PD_BOARD_COUNT) },
  { "after", "ROLLS", N_ ("Where a player is after this many rolls, not in the long run"),
    PD_SETS_FIELD (PD_BOARD_AFTER) },
  { "from", "SQUARE", N_ ("Where those rolls start; 0 by default"),
    PD_SETS_FIELD (PD_BOARD_START) },
  { "names", "codes|us|uk", N_ ("What the squares are called"), PD_SETS_FIELD (PD_BOARD_NAMES) },
  /* Translators: the text in quotation marks stays as it is. */
  { "player", "SETTINGS", N_ ("Add a player, such as “cash=900; at=jail; owns=6:2 8:2 9:2 12:m”"),
    .repeats = TRUE },
  { "turn", "N", N_ ("The player who is about to roll; 1 by default"),
    PD_SETS_FIELD (PD_BOARD_TURN) },
  { "build", "CASH", N_ ("Find that player’s best building for this much"),
    PD_SETS_FIELD (PD_BOARD_BUILD) },
  { "games", "N", N_ ("Play this many whole games from the position"),
    PD_SETS_FIELD (PD_BOARD_GAMES) },
  { "rounds", "N", N_ ("After this many rounds a game is unfinished; 1000 by default"),
    PD_SETS_FIELD (PD_BOARD_ROUNDS) },
  { "auctions", NULL, N_ ("A property that its visitor does not buy is auctioned"),
    PD_SETS_FIELD (PD_BOARD_AUCTIONS), "yes" },
  { "parking-pot", NULL, N_ ("Taxes, fines and cards pay into a pot, which Free Parking wins"),
    PD_SETS_FIELD (PD_BOARD_PARKING_POT), "yes" },
  { "pot", "CASH", N_ ("What is in that pot now; 0 by default"), PD_SETS_FIELD (PD_BOARD_POT) },
  { "double-salary", NULL, N_ ("A move that ends on GO pays twice the salary"),
    PD_SETS_FIELD (PD_BOARD_DOUBLE_SALARY), "yes" },
  { "pin", "SETTINGS", N_ ("Compare with a game that differs so, such as “sides=4; jail=stay”") },
  { "simulate", "ROLLS", N_ ("Also play this many rolls and count them"),
    PD_SETS_FIELD (PD_BOARD_ROLLS) },
  { "deck", "random|cycle", N_ ("Draw cards at random, or shuffle each deck once"),
    PD_SETS_FIELD (PD_BOARD_DRAW) },
  { "seed", "N", N_ ("The seed of the simulation and the shuffle; 1 by default"),
    PD_SETS_FIELD (PD_BOARD_SEED) },
  { "threads", "N", N_ ("The simulation’s threads; one a processor by default") },
  { NULL },
};

const PdCommand pd_board_command = {
  .name = "board",
  .parameters = "[SQUARES.csv]",
  .summary = N_ ("Where a player’s rolls end on the board"),
  .topic = PD_TOPIC_BOARD,
  .max_rest = 1,
  .options = options,
  .read_problem = read_problem,
  .add_scenarios = add_pin,
  .compute_extra = compute_view_table,
  .free_extra = (GDestroyNotify) pd_data_table_free,
  .write_json = write_json,
  .write_text = write_text,
};
