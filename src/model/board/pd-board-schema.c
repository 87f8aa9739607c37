#include "pd-board-schema.h"

#include "board/games/pd-game-statistics.h"
#include "board/rules/pd-board-text.h"
#include "board/rules/pd-presets.h"
#include "pd-game-schema.h"
#include "pd-squares.h"

#include <glib/gi18n.h>

/* Far more than can be played: too many squares or cards is a mistake that a document keeps. */
#define MAX_ROWS 1000000

#define AMOUNT PD_AFFECTS_ANSWER, PD_RULE_WHOLE (0, PD_MAX_AMOUNT)

static const PdChoice decks[] = {
  [PD_DRAW_RANDOM] = { "random", N_ ("Drawn at random") },
  [PD_DRAW_CYCLE] = { "cycle", N_ ("Shuffled once") },
  { NULL },
};

/* The solver has two more presets. Here they are "rulebook-short" with prisoners who stay. */
static const PdChoice presets[] = {
  { "euler", N_ ("Puzzle") },
  { "rulebook-short", N_ ("Rulebook") },
  { "uk-classic", N_ ("UK") },
  { NULL },
};

static const PdChoice streaks[] = {
  [PD_STREAK_THIRD] = { "third", N_ ("Third double") },
  [PD_STREAK_ALWAYS] = { "always", N_ ("Any jailing") },
  [PD_STREAK_KEPT] = { "kept", N_ ("No jailing") },
  { NULL },
};

static const PdChoice jails[] = {
  [PD_JAIL_LEAVE] = { "leave", N_ ("Leave at once") },
  [PD_JAIL_STAY] = { "stay", N_ ("Stay up to 3 rolls") },
  { NULL },
};

/* The next three each set a flag of PdRules: the first choice to FALSE, the second to TRUE. */
static const PdChoice freeing_doubles[] = {
  { "ends-turn", N_ ("Ends the turn") },
  { "rolls-again", N_ ("Rolls again") },
  { NULL },
};

static const PdChoice three_doubles[] = {
  { "jail", N_ ("Go to jail") },
  { "nothing", N_ ("Do nothing") },
  { NULL },
};

static const PdChoice draws_after_back[] = {
  { "draw", N_ ("Draw again") },
  { "no-draw", N_ ("Do not draw") },
  { NULL },
};

static const PdChoice counts[] = {
  [PD_COUNT_ROLL] = { "roll", N_ ("Per roll") },
  [PD_COUNT_TURN] = { "turn", N_ ("Per turn") },
  { NULL },
};

static const PdChoice whens[] = {
  [PD_WHEN_LONG_RUN] = { "long-run", N_ ("In the long run") },
  [PD_WHEN_AFTER] = { "after", N_ ("After some rolls") },
  { NULL },
};

static const PdChoice names[] = {
  [PD_NAMES_CODES] = { "codes", N_ ("Codes") },
  [PD_NAMES_US] = { "us", N_ ("US") },
  [PD_NAMES_UK] = { "uk", N_ ("UK") },
  { NULL },
};

/* The way of drawing and the seed affect the answer, since each shuffle has its own exact shares.
 */
static const PdField fields[] = {
  [PD_BOARD_DICE] = { "dice", N_ ("Dice"), PD_AFFECTS_ANSWER,
                      PD_RULE_WHOLE (1, PD_BOARD_MAX_DICE) },
  [PD_BOARD_SIDES] = { "sides", N_ ("Sides"), PD_AFFECTS_ANSWER,
                       PD_RULE_WHOLE (1, PD_BOARD_MAX_SIDES) },
  [PD_BOARD_ROLLS] = { "rolls", N_ ("Rolls"), PD_AFFECTS_SIMULATION,
                       PD_RULE_WHOLE (1, PD_BOARD_MAX_ROLLS), "1000000" },
  [PD_BOARD_DRAW] = { "deck", N_ ("Decks"), PD_AFFECTS_ANSWER, PD_RULE_CHOICE (decks), "random" },
  [PD_BOARD_SEED] = { "seed", N_ ("Seed"), PD_AFFECTS_ANSWER, PD_RULE_CODE, "1" },
  [PD_BOARD_PRESET] = { "rules", N_ ("Preset"), PD_AFFECTS_ANSWER, PD_RULE_CHOICE (presets),
                        "euler" },
  [PD_BOARD_STREAK] = { "streak", N_ ("Streak ends at"), PD_AFFECTS_ANSWER,
                        PD_RULE_CHOICE (streaks), "third" },
  [PD_BOARD_JAIL] = { "jail", N_ ("In jail"), PD_AFFECTS_ANSWER, PD_RULE_CHOICE (jails), "leave" },
  [PD_BOARD_FREEING_DOUBLE] = { "freeing-double", N_ ("Freeing double"), PD_AFFECTS_ANSWER,
                                PD_RULE_CHOICE (freeing_doubles), "ends-turn" },
  [PD_BOARD_THREE_DOUBLES] = { "three-doubles", N_ ("Three doubles"), PD_AFFECTS_ANSWER,
                               PD_RULE_CHOICE (three_doubles), "jail" },
  [PD_BOARD_DRAW_AFTER_BACK] = { "after-back", N_ ("After going back"), PD_AFFECTS_ANSWER,
                                 PD_RULE_CHOICE (draws_after_back), "draw" },
  [PD_BOARD_COUNT] = { "count", N_ ("Count"), PD_AFFECTS_ANSWER, PD_RULE_CHOICE (counts), "roll" },
  [PD_BOARD_WHEN] = { "when", N_ ("When"), PD_AFFECTS_ANSWER, PD_RULE_CHOICE (whens), "long-run" },
  [PD_BOARD_AFTER] = { "after", N_ ("Rolls played"), PD_AFFECTS_ANSWER,
                       PD_RULE_WHOLE (0, PD_BOARD_MAX_ROLLS), "20" },
  [PD_BOARD_START] = { "from", N_ ("From square"), PD_AFFECTS_ANSWER,
                       PD_RULE_WHOLE (0, PD_BOARD_MAX_SQUARES - 1), "0" },
  [PD_BOARD_NAMES] = { "names", N_ ("Names"), PD_AFFECTS_WORDS, PD_RULE_CHOICE (names), "codes" },
  [PD_BOARD_SALARY] = { "salary", N_ ("Salary"), AMOUNT, "200" },
  [PD_BOARD_FINE] = { "fine", N_ ("Jail fine"), AMOUNT, "50" },
  [PD_BOARD_HOUSES] = { "houses", N_ ("Houses"), PD_AFFECTS_ANSWER,
                        PD_RULE_WHOLE (0, PD_MAX_BUILDINGS), "32" },
  [PD_BOARD_HOTELS] = { "hotels", N_ ("Hotels"), PD_AFFECTS_ANSWER,
                        PD_RULE_WHOLE (0, PD_MAX_BUILDINGS), "12" },
  [PD_BOARD_TURN] = { "turn", N_ ("About to roll"), PD_AFFECTS_ANSWER,
                      PD_RULE_WHOLE (1, PD_GAME_MAX_PLAYERS), "1" },
  [PD_BOARD_BUILD] = { "build", N_ ("Cash for building"), PD_AFFECTS_ANSWER,
                       PD_RULE_CHECKED (pd_game_check_budget), "" },
  [PD_BOARD_AUCTIONS] = { "auctions", N_ ("Auctions"), PD_AFFECTS_ANSWER,
                          PD_RULE_CHOICE (pd_no_or_yes), "no" },
  [PD_BOARD_PARKING_POT] = { "parking-pot", N_ ("Free Parking pot"), PD_AFFECTS_ANSWER,
                             PD_RULE_CHOICE (pd_no_or_yes), "no" },
  [PD_BOARD_DOUBLE_SALARY] = { "double-salary", N_ ("Double salary on GO"), PD_AFFECTS_ANSWER,
                               PD_RULE_CHOICE (pd_no_or_yes), "no" },
  [PD_BOARD_POT] = { "pot", N_ ("In the pot now"), PD_AFFECTS_ANSWER,
                     PD_RULE_WHOLE (0, PD_MAX_CASH), "0" },
  [PD_BOARD_ROUNDS] = { "rounds", N_ ("Rounds at most"), PD_AFFECTS_ANSWER,
                        PD_RULE_WHOLE (1, PD_MAX_ROUNDS), G_STRINGIFY (PD_DEFAULT_ROUNDS) },
  [PD_BOARD_GAMES] = { "games", N_ ("Whole games"), PD_AFFECTS_SIMULATION,
                       PD_RULE_WHOLE (1, PD_MAX_GAMES), "10000" },
};

/* Codes and cards are checked when the whole table is read. */
static const PdField square_columns[] = {
  [PD_SQUARE_CODE] = { "code", N_ ("Kind"), PD_AFFECTS_ANSWER, PD_RULE_TEXT },
  [PD_SQUARE_NAME] = { "name", N_ ("Name"), PD_AFFECTS_ANSWER,
                       PD_RULE_CHECKED (pd_square_check_name), "" },
  [PD_SQUARE_PRICE] = { "price", N_ ("Purchase price"), AMOUNT, "" },
  [PD_SQUARE_HOUSE_COST] = { "house-cost", N_ ("House cost"), AMOUNT, "" },
  [PD_SQUARE_RENT] = { "rent", N_ ("Rent"), AMOUNT, "" },
  [PD_SQUARE_RENT + 1] = { "rent-1", N_ ("1 house"), AMOUNT, "" },
  [PD_SQUARE_RENT + 2] = { "rent-2", N_ ("2 houses"), AMOUNT, "" },
  [PD_SQUARE_RENT + 3] = { "rent-3", N_ ("3 houses"), AMOUNT, "" },
  [PD_SQUARE_RENT + 4] = { "rent-4", N_ ("4 houses"), AMOUNT, "" },
  [PD_SQUARE_RENT + 5] = { "rent-hotel", N_ ("Hotel"), AMOUNT, "" },
  [PD_SQUARE_TAX_DUE] = { "tax", N_ ("Tax"), AMOUNT, "" },
};

static const PdField deck_columns[] = {
  [PD_DECK_CARD] = { "card", N_ ("Card"), PD_AFFECTS_ANSWER, PD_RULE_TEXT },
  [PD_DECK_COPIES] = { "copies", N_ ("Copies"), PD_AFFECTS_ANSWER, PD_RULE_TEXT, "1" },
};

/* "GO A1 JAIL B1" */
static PdTable *
squares_from_line (const char *line)
{
  g_autoptr (PdTableBuilder) builder = pd_table_builder_new (&pd_squares_schema);
  g_auto (GStrv) codes = pd_board_split_squares (line);

  for (char **code = codes; *code != NULL; code++) {
    pd_table_builder_set (builder, PD_SQUARE_CODE, *code);
    pd_table_builder_end_row (builder);
  }

  return pd_table_builder_end (builder);
}

/* "go to 0, jail, stay x14" */
static PdTable *
deck_from_line (PdDeckId deck, const char *line)
{
  g_autoptr (PdTableBuilder) builder = pd_table_builder_new (&pd_deck_schemas[deck]);
  g_auto (GStrv) entries = pd_deck_split (line);

  for (char **entry = entries; *entry != NULL; entry++) {
    const char *copies = pd_deck_cut_copies (*entry);

    pd_table_builder_set (builder, PD_DECK_CARD, *entry);
    pd_table_builder_set (builder, PD_DECK_COPIES, copies);
    pd_table_builder_end_row (builder);
  }

  return pd_table_builder_end (builder);
}

static PdTable *
chest_from_line (const char *line)
{
  return deck_from_line (PD_DECK_CHEST, line);
}

static PdTable *
chance_from_line (const char *line)
{
  return deck_from_line (PD_DECK_CHANCE, line);
}

const PdTableSchema pd_squares_schema = {
  .topic = PD_TOPIC_BOARD,
  .key = "squares",
  .title = N_ ("Squares"),
  .columns = square_columns,
  .n_columns = G_N_ELEMENTS (square_columns),
  .max_rows = MAX_ROWS,
  .size_limit = N_ ("A board has at most 64 squares"),
  .from_line = squares_from_line,
  .initial = PD_STANDARD_SQUARES,
};

const PdTableSchema pd_deck_schemas[PD_N_DECKS] = {
  [PD_DECK_CHEST] = {
    .topic = PD_TOPIC_BOARD,
    .key = "chest",
    .title = N_ ("Community Chest"),
    .columns = deck_columns,
    .n_columns = G_N_ELEMENTS (deck_columns),
    .max_rows = MAX_ROWS,
  .size_limit = N_ ("A deck has from 1 to 64 cards"),
    .from_line = chest_from_line,
    .initial = PD_US_CHEST,
  },
  [PD_DECK_CHANCE] = {
    .topic = PD_TOPIC_BOARD,
    .key = "chance",
    .title = N_ ("Chance"),
    .columns = deck_columns,
    .n_columns = G_N_ELEMENTS (deck_columns),
    .max_rows = MAX_ROWS,
  .size_limit = N_ ("A deck has from 1 to 64 cards"),
    .from_line = chance_from_line,
    .initial = PD_US_CHANCE,
  },
};

static const PdTableSchema *const tables[] = {
  &pd_squares_schema,
  &pd_deck_schemas[PD_DECK_CHEST],
  &pd_deck_schemas[PD_DECK_CHANCE],
  &pd_game_players_schema,
};

const PdSchema pd_board_schema = {
  PD_TOPIC_BOARD,        "board", N_ ("Board"),          fields,
  G_N_ELEMENTS (fields), tables,  G_N_ELEMENTS (tables),
};
