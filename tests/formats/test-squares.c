/* The table of squares: its edits, and the lists that it is read from. */

#include "board/pd-board-setup.h"
#include "board/pd-squares-edit.h"
#include "board/rules/pd-board-text.h"
#include "solver/board/pd-board-test.h"
#include "squares/pd-square-list.h"

static PdProblem *
new_problem (PdPresetId preset)
{
  PdProblem *problem = pd_problem_new (&pd_board_schema);

  pd_setup_choose_preset (&problem, pd_preset_get (preset));
  return problem;
}

static PdBoard *
new_board (const PdProblem *problem)
{
  g_autoptr (GError) error = NULL;
  PdBoard draft;

  pd_setup_read_rules (problem, &draft, &error);
  g_assert_no_error (error);
  draft.dice = 2;
  draft.sides = 6;

  PdBoard *board = pd_board_new_checked (&draft, &error);

  g_assert_no_error (error);
  return board;
}

static void
set_cell (PdProblem **problem, guint row, guint column, const char *text)
{
  pd_problem_take_table (problem, pd_table_set (pd_problem_get_table (*problem, &pd_squares_schema),
                                                row, column, text));
}

static char *
describe (const PdBoard *board, guint index, PdNames names)
{
  const PdSquare *square = &board->squares[index];
  const guint *rents = square->rents;

  return g_strdup_printf ("%s: %u %u, %u %u %u %u %u %u, %u",
                          pd_board_get_square_name (board, index, names), square->price,
                          square->house_cost, rents[0], rents[1], rents[2], rents[3], rents[4],
                          rents[5], square->tax);
}

static void
test_the_default_game_has_the_rulebooks_money (void)
{
  g_autoptr (PdProblem) problem = pd_problem_new (&pd_board_schema);
  g_autoptr (PdBoard) board = new_board (problem);
  g_autoptr (PdBoard) preset = pd_board_new ("euler", 2, 6, NULL);
  guint prices = 0;

  for (guint square = 0; square < board->n_squares; square++) {
    g_autofree char *wanted = describe (preset, square, PD_NAMES_US);

    pd_assert_string (describe (board, square, PD_NAMES_US), wanted);
    prices += board->squares[square].price;
  }

  g_assert_cmpuint (prices, ==, 5690);
  g_assert_cmpuint (board->squares[4].tax, ==, 200);
  g_assert_cmpuint (board->squares[38].tax, ==, 100);
  g_assert_cmpmem (&board->bank, sizeof board->bank, &preset->bank, sizeof preset->bank);
}

static void
test_an_editions_old_deck_gets_its_money (void)
{
  g_autoptr (PdProblem) problem = pd_problem_new (&pd_board_schema);

  pd_problem_take_table (
      &problem, pd_deck_schemas[PD_DECK_CHEST].from_line ("go to 0, jail, go to 1, stay x13"));
  pd_problem_take_table (&problem,
                         pd_deck_schemas[PD_DECK_CHANCE].from_line ("go to 0, jail, stay x6"));
  pd_setup_add_card_money (&problem);

  g_autoptr (PdBoard) board = new_board (problem);

  pd_assert_string (pd_deck_to_string (&board->decks[PD_DECK_CHEST]), PD_UK_CHEST);
  pd_assert_string (pd_deck_to_string (&board->decks[PD_DECK_CHANCE]), "go to 0, jail, stay x6");
}

static void
test_every_size_can_be_played (void)
{
  for (guint size = PD_BOARD_MIN_SQUARES; size <= PD_BOARD_MAX_SQUARES; size += 4) {
    g_autoptr (PdProblem) problem = new_problem (PD_PRESET_EULER);

    pd_squares_resize (&problem, size);

    g_autoptr (PdBoard) board = new_board (problem);
    PdCard to_e3 = board->decks[PD_DECK_CHANCE].cards[3];

    g_assert_cmpuint (board->jail, ==, size / 4);
    if (size >= 20)
      g_assert_cmpstr (board->squares[to_e3.value].code, ==, "E3");
    else
      g_assert_cmpint (to_e3.kind, ==, PD_CARD_STAY);
  }
}

/* A list of what each square should be is edited in step with the problem. */
static void
test_squares_keep_their_values_through_edits (void)
{
  g_autoptr (GRand) random = pd_test_new_random ();
  g_autoptr (PdProblem) problem = new_problem (PD_PRESET_UK_CLASSIC);
  g_autoptr (GPtrArray) wanted = g_ptr_array_new_with_free_func (g_free);
  PdBoard board;

  set_cell (&problem, 39, PD_SQUARE_PRICE, "999");
  pd_setup_read_rules (problem, &board, NULL);
  for (guint square = 0; square < board.n_squares; square++)
    g_ptr_array_add (wanted, describe (&board, square, PD_NAMES_UK));

  for (int step = 0; step < 30; step++) {
    guint square = g_rand_int_range (random, 0, (int) MIN (wanted->len, PD_BOARD_MAX_SQUARES - 1));
    g_autofree char *name = g_strdup_printf ("New %d", step);
    gboolean adds = wanted->len < PD_BOARD_MAX_SQUARES && g_rand_boolean (random);

    if (adds) {
      pd_squares_add_after (&problem, square);
      set_cell (&problem, square + 1, PD_SQUARE_NAME, name);
    } else {
      pd_squares_remove (&problem, square);
      g_ptr_array_remove_index (wanted, square);
    }

    g_assert_true (pd_setup_read_rules (problem, &board, NULL));
    if (adds)
      g_ptr_array_insert (wanted, (int) square + 1, describe (&board, square + 1, PD_NAMES_UK));

    g_assert_cmpuint (board.n_squares, ==, wanted->len);
    for (guint i = 0; i < wanted->len; i++) {
      g_autofree char *now = describe (&board, i, PD_NAMES_UK);

      /* A railway has no rent for owning more than there are. */
      if (board.squares[i].kind != PD_SQUARE_RAILWAY)
        g_assert_cmpstr (now, ==, wanted->pdata[i]);
    }

    PdCard card = board.decks[PD_DECK_CHANCE].cards[3];

    if (card.kind != PD_CARD_STAY)
      g_assert_cmpstr (pd_board_get_square_name (&board, card.value, PD_NAMES_UK), ==,
                       "Trafalgar Square");
  }
}

static void
test_adding_and_removing_changes_nothing (void)
{
  g_autoptr (PdProblem) before = new_problem (PD_PRESET_RULEBOOK_SHORT);
  g_autoptr (PdProblem) problem = pd_problem_ref (before);

  pd_squares_add_after (&problem, 1);
  g_assert_true (pd_problem_differs (before, problem, PD_AFFECTS_ANSWER));
  pd_squares_remove (&problem, 2);
  g_assert_false (pd_problem_differs (before, problem, PD_AFFECTS_ANY));
}

static void
test_a_preset_keeps_an_own_board (void)
{
  g_autoptr (PdProblem) problem = new_problem (PD_PRESET_EULER);

  set_cell (&problem, 1, PD_SQUARE_NAME, "Mill Lane");
  pd_setup_choose_preset (&problem, pd_preset_get (PD_PRESET_RULEBOOK_LONG));

  g_autoptr (PdBoard) board = new_board (problem);

  g_assert_cmpstr (board->squares[1].name, ==, "Mill Lane");
  g_assert_cmpint (board->rules.jail, ==, PD_JAIL_STAY);
}

static void
test_a_wrong_cell_is_named (void)
{
  g_autoptr (PdProblem) problem = new_problem (PD_PRESET_EULER);
  g_autoptr (GError) error = NULL;
  PdBoard draft;

  set_cell (&problem, 0, PD_SQUARE_PRICE, "does not apply");
  set_cell (&problem, 5, PD_SQUARE_RENT + 1, "lots");
  g_assert_false (pd_setup_read_rules (problem, &draft, &error));
  pd_assert_refused (error, "Square 5 (R1), 2 owned: ");
}

static PdSquareList *
read_list (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (PdProblem) problem = pd_problem_new (&pd_board_schema);

  return pd_square_list_read (bytes, problem, NULL, error);
}

static void
test_lists_as_people_write_them (void)
{
  static const char *const lists[] = {
    "Name,Kind,Set,Price,House cost,Rent,1 house,2 houses,3 houses,4 houses,Hotel,Tax\n"
    "Home,Start\nMill,Street,Red,1500,50,1,2,3,4,5,6\nHalt,Railway,,200,,30\nToll,Tax,,,,,,,,,,75\n",

    "My board\r\n\r\nSpace\tType\tColor\tCost ($)\tMortgage\tPrice per house\tBase rent\tRent with set\t"
    "Rent (1 house)\tRent (2 houses)\tRent (3 houses)\tRent (4 houses)\tRent (hotel)\r\n"
    "Home\tGO\t-\r\nMill\tProperty\tred\t$1,500\t750\t$50\t1\t2\t2\t3\t4\t5\t6\r\n"
    "Halt\tProperty\tRailroad\t$200\t100\tn/a\t30\r\nToll\ttax\t\t-75\r\nTotal\t\t\t1625\r\n",

    "position;name;type;group;price;house_cost;rent_0;rent_1;rent_2;rent_3;rent_4;rent_5\n"
    "4;Toll;T;;;;75;;;;;\n2;Mill;;Red;1.500;50,00;1;2;3;4;5;6\n1;Home;go;;;;;;;;;\n"
    "3;Halt;station;;200;;;30;;;;\n",

    "名称,种类,色组,价格,房屋造价,租金,1 栋房屋,2 栋房屋,3 栋房屋,4 栋房屋,旅馆,税\n"
    "Home,起点\nMill,街道,红色,1500,50,1,2,3,4,5,6\nHalt,车站,,200,,30\nToll,税,,,,,,,,,,75\n",
  };
  static const char *const wanted[] = {
    "Home: 0 0, 0 0 0 0 0 0, 0",
    "Mill: 1500 50, 1 2 3 4 5 6, 0",
    "Halt: 200 0, 30 60 120 240 240 240, 0",
    "Toll: 0 0, 0 0 0 0 0 0, 75",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) bytes = g_bytes_new (lists[i], strlen (lists[i]));
    g_autoptr (PdSquareList) list = read_list (lists[i], &error);
    PdBoard board = { 0 };

    g_assert_no_error (error);
    g_assert_no_error (list->mistake);
    g_assert_true (pd_square_list_recognise (bytes, FALSE, NULL));
    g_assert_true (pd_squares_read (list->squares, &board, NULL));
    pd_assert_string (pd_test_join_codes (&board), "GO E1 R1 T1");
    for (guint square = 0; square < G_N_ELEMENTS (wanted); square++)
      pd_assert_string (describe (&board, square, PD_NAMES_CODES), wanted[square]);
  }
}

static void
test_sets_get_colours (void)
{
  g_autoptr (PdSquareList) list = read_list (
      "Name,Set\nGO\nAsh,Docks\nElm,Blue\nOak,brown\nYew,docks\nChance\nFir,Dark Blue\n", NULL);
  PdBoard board = { 0 };

  g_assert_true (pd_squares_read (list->squares, &board, NULL));
  pd_assert_string (pd_test_join_codes (&board), "GO B1 C1 A1 B2 CH1 H1");
  pd_assert_contains (list->notes[0], "“Docks” was given the colour Light blue");
}

static void
test_mistakes_are_named_and_kept (void)
{
  static const struct {
    const char *row;
    const char *message;
    guint column;
    const char *kept;
  } cases[] = {
    { "Mill,Street,Red,cheap", "Line 3, column 4 (“Price”)", PD_SQUARE_PRICE, "cheap" },
    { "Mill,Street,Red,60.5", "A whole number", PD_SQUARE_PRICE, "60.5" },
    { "Toll,Tax,,10%", "Line 3, column 4", PD_SQUARE_TAX_DUE, "10%" },
    { "Mill,Casino,,60", "“Casino” is no kind", PD_SQUARE_CODE, "Casino" },
    { "Mill,Street,,60", "needs a set", PD_SQUARE_PRICE, "60" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text =
        g_strdup_printf ("Name,Kind,Set,Price\nGO,Go,,\n%s\nJail,Jail,,\nFP,FP,,\n", cases[i].row);
    g_autoptr (PdSquareList) list = read_list (text, NULL);
    PdBoard board = { 0 };

    pd_assert_refused (list->mistake, cases[i].message);
    g_assert_cmpstr (pd_table_get (list->squares, 1, cases[i].column), ==, cases[i].kept);
    g_assert_false (pd_squares_read (list->squares, &board, NULL));
  }
}

static void
test_lists_that_are_refused (void)
{
  static const char *const cases[][2] = {
    { "GO,Go\nMill,Red\nJail,Jail\nElm,Red\n", "needs a header" },
    { "Name,Kind\nGO,Go\nJail,Jail\n", "this one has 2" },
    { "Name,Set,Price\nGO,,\nA,Red,1,500\nB,Red,60\nJail,,\n",
      "Line 3, column 4: This row has more" },
    { "#,Name,Set\n1,A,Red\n3,B,Red\n6,C,Red\n8,D,Red\n", "Line 4, column 1 (“#”)" },
    { "#,Name,Set\n,GO\n1,A,Red\n2,B,Red\n3,C,Red\n4,D,Red\n", "Line 2, column 1 (“#”)" },
    { "Square,Name,Set\nx,A,Red\n1,B,Red\n2,C,Red\n3,D,Red\n", "Line 2, column 1 (“Square”)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (read_list (cases[i][0], &error));
    pd_assert_refused (error, cases[i][1]);
  }
}

static void
test_a_large_list_must_be_asked_for (void)
{
  for (int size = 64 << 10; size <= (64 << 10) + 1; size++) {
    char *text = g_strdup_printf (
        "%-*s", size,
        "Name,Kind,Set,Price,Rent\nGO,Go\nMill,Street,Red,60,2\nJail,Jail\nChance,Chance\n");
    g_autoptr (GBytes) bytes = g_bytes_new_take (text, size);

    g_assert_cmpint (pd_square_list_recognise (bytes, FALSE, NULL), ==, size == 64 << 10);
  }
}

static void
test_mines_are_not_squares (void)
{
  const char *text = "Name,Type,Rent,Cost\nStation Hotel,Railway,400,5\nStart,Tax,500,5\n";
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_assert_false (pd_square_list_recognise (bytes, FALSE, NULL));
}

/* Returns: whether four squares are read, under @n_titles and above @n_remarks */
static gboolean
is_read_among (guint n_titles, guint n_remarks)
{
  g_autoptr (GString) text =
      g_string_new ("Name,Kind\nHome,Go\nCell,Jail\nHalt,Railway\nToll,Tax\n");

  for (guint i = 0; i < n_titles; i++)
    g_string_prepend (text, "Draft\n");
  for (guint i = 0; i < n_remarks; i++)
    g_string_append (text, "# Remark\n");

  g_autoptr (PdSquareList) list = read_list (text->str, NULL);

  return list != NULL && pd_table_get_n_rows (list->squares) == 4;
}

static void
test_a_row_of_units (void)
{
  g_autoptr (PdSquareList) list =
      read_list ("Name,Kind,Price\n,,$\nHome,Go\nCell,Jail\nHalt,Railway\nToll,Tax\n", NULL);

  g_assert_no_error (list->mistake);
  g_assert_cmpuint (pd_table_get_n_rows (list->squares), ==, 4);
}

static void
test_the_limits_of_a_list (void)
{
  g_assert_true (is_read_among (49, 146));
  g_assert_false (is_read_among (50, 0));
  g_assert_false (is_read_among (0, 196));

  for (int size = 64 << 10; size <= (64 << 10) + 1; size++) {
    char *text = g_strdup_printf ("%-*s", size, "Name,Kind\nHome,Go\nCell,Jail\n");
    g_autoptr (GBytes) bytes = g_bytes_new_take (text, size);

    g_assert_cmpint (pd_square_list_recognise (bytes, TRUE, NULL), ==, size == 64 << 10);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/squares/the-default-game-has-the-rulebooks-money",
                   test_the_default_game_has_the_rulebooks_money);
  g_test_add_func ("/squares/an-editions-old-deck-gets-its-money",
                   test_an_editions_old_deck_gets_its_money);
  g_test_add_func ("/squares/every-size-can-be-played", test_every_size_can_be_played);
  g_test_add_func ("/squares/squares-keep-their-values-through-edits",
                   test_squares_keep_their_values_through_edits);
  g_test_add_func ("/squares/adding-and-removing-changes-nothing",
                   test_adding_and_removing_changes_nothing);
  g_test_add_func ("/squares/a-preset-keeps-an-own-board", test_a_preset_keeps_an_own_board);
  g_test_add_func ("/squares/a-wrong-cell-is-named", test_a_wrong_cell_is_named);
  g_test_add_func ("/squares/lists-as-people-write-them", test_lists_as_people_write_them);
  g_test_add_func ("/squares/sets-get-colours", test_sets_get_colours);
  g_test_add_func ("/squares/mistakes-are-named-and-kept", test_mistakes_are_named_and_kept);
  g_test_add_func ("/squares/lists-that-are-refused", test_lists_that_are_refused);
  g_test_add_func ("/squares/a-large-list-must-be-asked-for", test_a_large_list_must_be_asked_for);
  g_test_add_func ("/squares/mines-are-not-squares", test_mines_are_not_squares);
  g_test_add_func ("/squares/the-limits-of-a-list", test_the_limits_of_a_list);
  g_test_add_func ("/squares/a-row-of-units", test_a_row_of_units);
  return g_test_run ();
}
