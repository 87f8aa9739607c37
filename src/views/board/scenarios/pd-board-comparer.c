/* What the Scenarios view shows of a board. */

#include "board/pd-board-display.h"
#include "board/pd-board-words.h"
#include "board/pd-scenarios-summary.h"
#include "board/pd-squares.h"
#include "pd-game-comparer.h"
#include "pd-numbers.h"
#include "scenarios/pd-scenarios-view.h"

#include <glib/gi18n.h>

static void
add_totals (PdSideBySide *totals, const PdAnswer *reference, const PdAnswer *answer)
{
  const char *const labels[] = { _ ("Most visited"), _ ("Second most"), _ ("Third most") };
  PdBoardDisplay display = pd_board_display_of_long_run (answer);
  const PdVisits *visits = pd_board_result_get_exact (answer->result);

  if (display.result->game != NULL) {
    pd_game_add_totals (totals, answer);
    return;
  }

  for (guint i = 0; i < MIN (G_N_ELEMENTS (labels), display.board->n_squares); i++) {
    g_autofree char *square = pd_board_display_dup_label (&display, visits->ranked[i]);

    pd_side_by_side_set (totals, NULL, labels[i], square, NULL);
  }
}

/* The reference comes first, so the squares are in the order of its ranking. */
static void
add_shares (PdSideBySide *shares, const PdAnswer *reference, const PdAnswer *answer)
{
  PdBoardDisplay display = pd_board_display_of_long_run (answer);
  const PdVisits *visits = pd_board_result_get_exact (answer->result);

  for (guint i = 0; display.result->game == NULL && i < display.board->n_squares; i++) {
    guint square = visits->ranked[i];
    g_autofree char *key = g_strdup_printf ("%u", square);
    g_autofree char *label = pd_board_display_dup_label (&display, square);

    pd_board_set_number (shares, key, label, pd_format_percent (visits->shares[square], 2),
                         visits->shares[square]);
  }
}

static char *
name_square (const PdProblem *problem, const PdTableSchema *schema, guint row)
{
  return g_strdup_printf (_ ("Square %u"), row);
}

static char *
name_card (const PdProblem *problem, const PdTableSchema *schema, guint row)
{
  const char *text = pd_table_get (pd_problem_get_table (problem, schema), row, PD_DECK_CARD);

  return g_strdup_printf (_ ("%s: %s"), _ (schema->title), text);
}

/* Returns: (transfer full): @problem with each square's kind in words, and its amounts filled in */
static PdProblem *
spell_out_squares (const PdProblem *problem)
{
  const PdTable *table = pd_problem_get_table (problem, &pd_squares_schema);
  g_autoptr (PdTableBuilder) builder = pd_table_builder_new (&pd_squares_schema);
  PdProblem *copy = pd_problem_ref ((PdProblem *) problem);
  PdBoard kinds;

  pd_squares_read_kinds (table, &kinds);
  for (guint row = 0; row < kinds.n_squares; row++) {
    const PdSquare *square = &kinds.squares[row];

    pd_table_builder_set (builder, PD_SQUARE_CODE,
                          square->kind == PD_SQUARE_STREET
                              ? pd_group_get_title (square->group)
                              : pd_square_kind_get_title (square->kind));
    for (guint column = PD_SQUARE_NAME; column < PD_N_SQUARE_COLUMNS; column++) {
      g_autofree char *value = pd_squares_dup_value (table, &kinds, PD_NAMES_CODES, row, column);

      if (pd_squares_column_applies (&kinds, row, column))
        pd_table_builder_set (builder, column, value);
    }
    pd_table_builder_end_row (builder);
  }

  pd_problem_take_table (&copy, pd_table_builder_end (builder));
  return copy;
}

static void
add_changes (PdSideBySide *changes, const PdProblem *reference, const PdProblem *problem)
{
  g_autoptr (PdProblem) old_squares = spell_out_squares (reference);
  g_autoptr (PdProblem) squares = spell_out_squares (problem);

  pd_changes_add_fields (changes, problem);
  pd_game_add_changes (changes, reference, problem);
  pd_changes_add_table (changes, &(PdRowComparer){ &pd_squares_schema, TRUE, name_square },
                        old_squares, squares);
  for (PdDeckId deck = 0; deck < PD_N_DECKS; deck++)
    pd_changes_add_table (changes, &(PdRowComparer){ &pd_deck_schemas[deck], FALSE, name_card },
                          reference, problem);
}

const PdScenarioComparer pd_board_comparer = {
  .add_totals = add_totals,
  .add_changes = add_changes,
  .add_details = add_shares,
  .details_title = N_ ("Share of each square"),
  .add_estimates = pd_game_add_estimates,
  .summarise = pd_game_summarise_scenarios,
};
