#include "targets.h"

#include "../formats/import/import-samples.h"
#include "board-targets.h"
#include "checks.h"
#include "dice/anydice/pd-program-edit.h"
#include "dice/edit/pd-knobs.h"
#include "dice/edit/pd-roll-edit.h"
#include "dice/evaluate/pd-odds.h"
#include "document/pd-saved.h"
#include "pages/pd-export.h"
#include "pd-decimal.h"
#include "pd-examples.h"
#include "pd-views.h"
#include "teaching/pd-student-table.h"
#include "teaching/pd-teaching-views.h"

static void
run_roll (GBytes *bytes)
{
  g_autofree char *text = dup_text (bytes);
  g_autoptr (GError) error = NULL;
  g_autoptr (PdRoll) roll = pd_roll_parse (text, &error);

  check_outcome (roll != NULL, error);
  if (roll == NULL)
    return;

  g_autoptr (PdOptions) options = make_limits ();
  g_autoptr (PdOdds) odds = pd_roll_solve (roll, options, NULL, NULL, NULL, &error);
  g_autoptr (PdOdds) estimate = pd_roll_estimate (roll, 20, options, NULL, NULL, NULL, NULL);
  g_autoptr (PdRoll) more = pd_roll_add (roll, strlen (text) % PD_N_ADDITIONS);
  g_autoptr (PdRoll) less = pd_roll_remove_modifiers (roll);

  g_array_unref (pd_knobs_read (text));
  g_free (pd_roll_describe (more != NULL ? more : roll));
  g_free (pd_roll_describe (less != NULL ? less : roll));
  check_outcome (odds != NULL, error);
  for (gsize i = 1; odds != NULL && i < pd_odds_get_n_totals (odds); i++)
    g_assert_cmpint (pd_odds_get_total (odds, i - 1), <, pd_odds_get_total (odds, i));

  /* What was rolled for real must be among the totals that were counted. */
  for (gsize i = 0; odds != NULL && estimate != NULL && i < estimate->n; i++) {
    gsize index = pd_odds_search (odds, estimate->totals[i]);

    g_assert_true (index < odds->n && odds->totals[index] == estimate->totals[i]);
  }
}

static void
run_program (GBytes *bytes)
{
  g_autofree char *text = dup_text (bytes);
  g_autoptr (PdOptions) options = make_limits ();
  g_autoptr (GError) error = NULL;
  g_autoptr (PdProgram) program = pd_program_parse (text, &error);
  g_autoptr (PdOutputs) outputs =
      program != NULL ? pd_program_run (program, options, NULL, NULL, NULL, &error) : NULL;
  g_autoptr (GArray) knobs = pd_program_read_knobs (text);

  check_outcome (outputs != NULL, error);
  if (error != NULL)
    g_assert_cmpuint (pd_error_get_position (error) + pd_error_get_length (error), <=,
                      strlen (text));

  if (knobs->len > 0) {
    g_autofree char *changed =
        pd_program_write_knob (text, g_array_index (knobs, PdKnob, 0).name, -7);
    g_autoptr (GArray) again = pd_program_read_knobs (changed);

    g_assert_cmpint (g_array_index (again, PdKnob, 0).value, ==, -7);
  }
}

/* Each line is a number, the first half of them gold and the rest needs. The first is also the
 * crew. */
static void
run_numbers (GBytes *bytes)
{
  g_autofree char *text = dup_text (bytes);
  g_auto (GStrv) lines = g_strsplit (text, "\n", 24);
  gsize n = g_strv_length (lines) / 2;
  g_autoptr (GError) error = NULL;
  g_autoptr (PdMines) mines = pd_mines_new (n, (const char **) lines, (const char **) lines + n,
                                            n > 0 ? lines[0] : text, &error);

  check_outcome (mines != NULL, error);
  if (mines == NULL)
    return;

  g_autoptr (PdPlan) plan = pd_mines_solve (mines, NULL, NULL, NULL, NULL, NULL);
  g_autofree char *gold = pd_plan_dup_gold (plan);
  g_autofree char *sum = pd_decimal_sum ((const char **) lines, plan->chosen, n);

  g_assert_cmpstr (gold, ==, sum);
}

static void
check_rules (const PdImport *import)
{
  g_autoptr (PdDocument) document = pd_examples_new_default ();
  g_autoptr (PdOptions) options = make_limits ();
  g_autoptr (GError) error = NULL;

  g_strfreev (pd_import_apply (import, NULL, &document));

  g_autoptr (PdAnswer) answer =
      pd_answer_solve (document, PD_TOPIC_MINES, &(PdWork){ options }, &error);

  check_outcome (answer != NULL, error);
}

static void
check_mapping (const PdMapping *mapping)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PdImport) import = pd_mapping_apply (mapping, NULL, &error);
  PdDecimal decimal;

  check_outcome (import != NULL, error);
  for (gsize i = 0; import != NULL && i < pd_table_get_n_rows (import->mines); i++) {
    PdMine mine = pd_mine_list_get (import->mines, i);

    for (PdRowIter cells = pd_table_iter_row (import->mines, i, 0); !pd_row_iter_is_done (&cells);)
      g_assert_true (g_utf8_validate (pd_row_iter_next (&cells), -1, NULL));
    g_assert_true (import->rules != NULL || (pd_decimal_parse (mine.gold, &decimal, NULL) &&
                                             pd_decimal_parse_workers (mine.need, &decimal, NULL)));
  }

  if (import != NULL && import->rules != NULL)
    check_rules (import);

  for (char **note = import != NULL ? import->notes : mapping->notes; *note != NULL; note++)
    g_assert_true (g_utf8_validate (*note, -1, NULL));
}

/* The file is read as proposed, and again with corrections that depend on its size. */
static void
run_import (GBytes *bytes)
{
  gsize size = g_bytes_get_size (bytes);
  g_autoptr (GError) error = NULL;
  g_autoptr (PdImportFile) file = pd_import_file_open (bytes, NULL, NULL, &error);
  g_auto (PdImportOptions) options = { .mistakes = size % 2 == 0 ? PD_MISTAKES_REFUSE
                                                                 : PD_MISTAKES_LEAVE_OUT,
                                       .proposes_rules = size % 4 != 0 };

  check_outcome (file != NULL, error);
  if (file == NULL)
    return;

  g_autoptr (PdMapping) proposed = pd_mapping_propose (file, &options, NULL, NULL);

  check_mapping (proposed);
  if (proposed->n_columns > 0)
    pd_import_options_set_role (&options, proposed, size % proposed->n_columns, PD_COLUMN_NEED);
  pd_import_options_tick (&options, (PdRowRange){ size % 5, size % 7 }, size % 2 == 0);
  options.direction = size % 3;
  options.header.first = size % 11 < 4 ? size % 11 - 1 : 0;
  options.limit = size % 13 == 0 ? g_strdup ("100 min") : NULL;

  g_autoptr (PdMapping) corrected = pd_mapping_propose (file, &options, NULL, NULL);

  check_mapping (corrected);
}

/* Changed bytes of a zip file seldom get past its checksums, so text is zipped first: the shared
 * strings, and then a sheet's rows on each further line. */
static void
run_workbook (GBytes *bytes)
{
  g_autofree char *text = dup_text (bytes);
  g_auto (GStrv) parts = g_strsplit (text, "\n", 4);
  g_autoptr (GBytes) zip = g_str_has_prefix (text, "PK") || parts[0] == NULL
                               ? g_bytes_ref (bytes)
                               : zip_workbook ((const char **) parts + 1, parts[0]);

  run_import (zip);
}

/* The first byte chooses the kind of problem, and the rest is a table for its example. */
static void
run_student_table (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size == 0)
    return;

  g_autoptr (PdDocument) document = pd_examples_new_default ();

  pd_example_apply (pd_mines_kind_get_example (data[0] % PD_N_MINES_KINDS), &document);

  g_autoptr (PdAnswer) answer = pd_answer_solve (document, PD_TOPIC_MINES, &(PdWork){ 0 }, NULL);
  g_autoptr (PdFullTable) right = pd_mines_answer_fill_table (answer, NULL);
  g_autoptr (GBytes) file = g_bytes_new_from_bytes (bytes, 1, size - 1);
  g_autoptr (GError) error = NULL;
  PdFullTable *student = pd_student_table_read (file, right, NULL, &error);

  check_outcome (student != NULL, error);
  if (student == NULL)
    return;

  g_autoptr (PdPrepared) marked =
      pd_marking_view_prepare (pd_marking_new (answer, g_steal_pointer (&right), student), answer);

  check_page (&(PdPage){ answer, pd_view_state_initial (), .prepared = marked }, &(PdWork){ 0 });
}

/* A number that is accepted has a problem, and is accepted again as it is printed. */
static void
run_sheet_number (GBytes *bytes)
{
  g_autofree char *text = dup_text (bytes);
  g_autoptr (GError) error = NULL;
  PdWorksheet sheet, again;
  gboolean succeeded = pd_worksheet_init_from_number (&sheet, text, &error);

  check_outcome (succeeded, error);
  g_assert_false (pd_worksheet_number_is_unfinished (text) && succeeded);
  if (!succeeded)
    return;

  g_autoptr (PdAnswer) answer = pd_worksheet_solve (&sheet, &(PdWork){ 0 }, &error);

  g_assert_no_error (error);
  g_assert_nonnull (answer);
  g_assert_true (pd_worksheet_init_from_number (&again, sheet.number, NULL));
  g_assert_cmpstr (again.number, ==, sheet.number);
}

static void
stop_at_once (double fraction, gpointer partial, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

/* A document is also answered and drawn, since the window does that with whatever it restores. */
static void
run_document (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PdSaved) saved = pd_saved_read (bytes, &error);

  check_outcome (saved != NULL, error);
  if (saved == NULL)
    return;

  g_autoptr (GBytes) written = pd_saved_write (saved, NULL);
  g_autoptr (PdSaved) again = pd_saved_read (written, NULL);
  g_autoptr (PdOptions) options = make_limits ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  PdWork work = { options, cancellable, stop_at_once, cancellable };
  g_autoptr (PdAnswer) answer =
      pd_answer_solve (saved->document, saved->window_state.topic, &work, &error);

  g_assert_true (pd_document_equal (saved->document, again->document));
  check_outcome (answer != NULL, error);
  if (answer != NULL)
    check_page (&(PdPage){ answer, saved->window_state.states[answer->topic] }, &work);
}

const Target targets[] = {
  { "rolls", run_roll },
  { "programs", run_program },
  { "numbers", run_numbers },
  { "tables", run_import },
  { "benchmarks", run_import },
  { "workbooks", run_workbook },
  { "decks", run_deck },
  { "players", run_players },
  { "games", run_game },
  { "squares", run_squares },
  { "boards", run_board },
  { "student-tables", run_student_table },
  { "sheet-numbers", run_sheet_number },
  { "documents", run_document },
  { NULL },
};
