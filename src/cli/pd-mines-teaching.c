#include "pd-mines-teaching.h"

#include "pd-decimal.h"
#include "pd-io.h"
#include "pd-mines-input.h"
#include "teaching/pd-student-table.h"
#include "teaching/pd-teaching-views.h"

#include <glib/gi18n.h>

/* Each of these would make a sheet's problem another one. */
static const char *const problem_options[] = { "workers",  "limit",  "gold", "goal",     "copies",
                                               "requires", "random", "must", "must-not", NULL };

static gboolean
refuse_options (const PdArguments *arguments, const char *option, const char *const *others,
                GError **error)
{
  for (const char *const *other = others; *other != NULL; other++) {
    if (pd_arguments_has (arguments, *other))
      return pd_usage_error (error, _ ("--%s cannot be used with --%s"), option, *other);
  }

  return TRUE;
}

static gboolean
refuse_other_problem (const PdArguments *arguments, const char *option, GError **error)
{
  if (arguments->rest[0] != NULL)
    return pd_usage_error (error, _ ("--%s takes the place of a file"), option);
  return refuse_options (arguments, option, problem_options, error);
}

/* Worksheets */

static void
write_numbers (PdJsonWriter *json, const char *key, const PdWorksheet *sheet, gsize member)
{
  pd_json_open (json, key, '[');
  for (int i = 0; i < sheet->n_mines; i++)
    pd_json_take_string (json, NULL,
                         pd_decimal_format (G_STRUCT_MEMBER (int, &sheet->mines[i], member), 0));
  pd_json_close (json, ']');
}

static void
write_sheet (PdJsonWriter *json, const PdWorksheet *sheet)
{
  static const char *const extra_keys[PD_N_MINES_KINDS] = {
    [PD_MINES_BOUNDED] = "copies", [PD_MINES_GROUPS] = "groups", [PD_MINES_TWO_LIMITS] = "needs2"
  };

  pd_json_open (json, NULL, '{');
  pd_json_add_string (json, "number", sheet->number);
  if (sheet->mines[0].gold > 0)
    write_numbers (json, "gold", sheet, G_STRUCT_OFFSET (PdSheetMine, gold));
  write_numbers (json, "needs", sheet, G_STRUCT_OFFSET (PdSheetMine, need));
  if (extra_keys[sheet->kind] != NULL)
    write_numbers (json, extra_keys[sheet->kind], sheet, G_STRUCT_OFFSET (PdSheetMine, extra));
  pd_json_take_string (json, "workers", pd_decimal_format (sheet->crew, 0));
  if (sheet->kind == PD_MINES_TWO_LIMITS)
    pd_json_take_string (json, "carts", pd_decimal_format (sheet->carts, 0));
  pd_json_take_string (json, "best", pd_decimal_format (sheet->best, 0));
  pd_json_close (json, '}');
}

static void
list_sheets_as_json (GString *out, const GArray *sheets)
{
  PdJsonWriter json = pd_json_begin (out, FALSE);

  pd_json_open (&json, NULL, '{');
  pd_json_open (&json, "worksheets", '[');
  for (guint i = 0; i < sheets->len; i++)
    write_sheet (&json, &g_array_index (sheets, PdWorksheet, i));
  pd_json_close (&json, ']');
  pd_json_close (&json, '}');
}

static void
list_sheets (GString *out, const GArray *sheets)
{
  g_autoptr (PdDataTable) table = pd_data_table_new ();

  pd_data_table_add_header (table, C_ ("worksheet", "Sheet"), C_ ("worksheet", "Answer"), NULL);
  for (guint i = 0; i < sheets->len; i++) {
    pd_data_table_add_text (table, g_array_index (sheets, PdWorksheet, i).number);
    pd_data_table_add_integer (table, g_array_index (sheets, PdWorksheet, i).best);
  }

  pd_append_table (out, table);
}

static gboolean
export_sheets (PdRequest *request, GArray *sheets, GError **error)
{
  PdExportOptions options = request->export;

  if (!pd_arguments_has (&request->arguments, "export"))
    return TRUE;

  if (!pd_arguments_has (&request->arguments, "paper"))
    options.paper = PD_PAPER_A4;
  options.orientation = PD_PORTRAIT;
  if (!pd_export_holds_many_pages (&options))
    return pd_usage_error (error, _ ("--%s needs --export to a .pdf that cairo draws"),
                           "worksheets");
  if (options.paper != PD_PAPER_A4 && options.paper != PD_PAPER_LETTER)
    return pd_usage_error (error, _ ("--paper: worksheets are for a4 or letter"));

  g_autoptr (PdPageSource) source =
      pd_page_source_new_for_worksheets (sheets, request->title, request->note);

  return pd_request_export_source (request, source, &options, error);
}

static gboolean
make_worksheets (PdRequest *request, GError **error)
{
  static const char *const unused[] = { "sheet", "check", "code",        "view",
                                        "steps", "save",  "orientation", NULL };
  const PdArguments *arguments = &request->arguments;
  guint64 kind = PD_MINES_ONCE;
  guint64 size = PD_SHEET_MEDIUM;
  guint64 n_sheets = 0;
  guint64 seed = 1;

  if (!refuse_other_problem (arguments, "worksheets", error) ||
      !refuse_options (arguments, "worksheets", unused, error) ||
      !pd_arguments_read_whole (arguments, "worksheets", 1, PD_MAX_WORKSHEETS, &n_sheets, error) ||
      !pd_arguments_read_whole (arguments, "seed", 0, G_MAXUINT32, &seed, error) ||
      !pd_arguments_read (arguments, "kind", &(PdRule) PD_RULE_CHOICE (pd_mines_kinds), &kind,
                          error) ||
      !pd_arguments_read (arguments, "sheet-size", &(PdRule) PD_RULE_CHOICE (pd_sheet_sizes), &size,
                          error))
    return FALSE;

  g_autoptr (GArray) sheets =
      pd_worksheet_set_make (&(PdWorksheetSet){ kind, size, n_sheets, seed }, error);

  if (sheets == NULL || !export_sheets (request, sheets, error))
    return FALSE;

  request->listing = g_string_new (NULL);
  if (pd_arguments_has (arguments, "json"))
    list_sheets_as_json (request->listing, sheets);
  else
    list_sheets (request->listing, sheets);
  return TRUE;
}

static gboolean
open_sheet (PdRequest *request, GError **error)
{
  const PdArguments *arguments = &request->arguments;
  PdWorksheet sheet;

  if (!refuse_other_problem (arguments, "sheet", error) ||
      !refuse_options (arguments, "sheet", (const char *const[]){ "kind", NULL }, error))
    return FALSE;

  if (!pd_worksheet_init_from_number (&sheet, pd_arguments_get (arguments, "sheet"), error)) {
    g_prefix_error (error, "--sheet: ");
    return FALSE;
  }

  g_autoptr (PdProblem) problem = pd_worksheet_to_problem (&sheet);

  pd_document_set_problem (&request->document, problem);
  return TRUE;
}

gboolean
pd_mines_read_problem_or_sheet (PdRequest *request, GError **error)
{
  const PdArguments *arguments = &request->arguments;

  if (pd_arguments_has (arguments, "worksheets"))
    return make_worksheets (request, error);
  if (pd_arguments_has (arguments, "sheet-size"))
    return pd_usage_error (error, _ ("--sheet-size needs --worksheets"));
  if (pd_arguments_has (arguments, "check") &&
      !refuse_options (arguments, "check", (const char *const[]){ "code", "view", "steps", NULL },
                       error))
    return FALSE;
  if (pd_arguments_has (arguments, "code") &&
      !refuse_options (arguments, "code", (const char *const[]){ "json", "method", NULL }, error))
    return FALSE;

  return pd_arguments_has (arguments, "sheet") ? open_sheet (request, error)
                                               : pd_mines_read_problem (request, error);
}

/* Marking and code */

static gboolean
check (PdRequest *request, PdAnswer *answer, const char *path, GError **error)
{
  GCancellable *cancellable = request->work.cancellable;
  g_autoptr (PdFullTable) right = pd_mines_answer_fill_table (answer, error);
  g_autoptr (GBytes) bytes = right != NULL ? pd_path_load (path, cancellable, error) : NULL;

  if (bytes == NULL)
    return FALSE;

  PdFullTable *student = pd_student_table_read (bytes, right, cancellable, error);

  if (student == NULL)
    return pd_path_prefix_error (error, path);

  request->prepared =
      pd_marking_view_prepare (pd_marking_new (answer, g_steal_pointer (&right), student), answer);
  return TRUE;
}

static gboolean
write_code (PdRequest *request, const PdAnswer *answer, GError **error)
{
  const PdViewState *state = &request->window_state.states[PD_TOPIC_MINES];
  guint64 language = PD_CODE_PYTHON;

  if (!pd_arguments_read (&request->arguments, "code", &(PdRule) PD_RULE_CHOICE (pd_code_languages),
                          &language, error))
    return FALSE;
  if (pd_arguments_has (&request->arguments, "view") && !pd_view_has_code (answer, state))
    return pd_usage_error (error, _ ("--code is for the views table, one-row and recursion"));

  g_autofree char *code = pd_view_write_code (answer, state, language, error);

  if (code != NULL)
    request->listing = g_string_new (code);
  return code != NULL;
}

gboolean
pd_mines_check_or_write_code (PdRequest *request, PdAnswer *answer, GError **error)
{
  const char *path = pd_arguments_get (&request->arguments, "check");

  if (path != NULL)
    return check (request, answer, path, error);
  return !pd_arguments_has (&request->arguments, "code") || write_code (request, answer, error);
}

/* As in F(i, w), w is an amount and not the number of a column. */
static void
write_cell (PdJsonWriter *json, const char *key, const PdMarking *marking, guint offset)
{
  PdCellIndex cell = pd_marking_get_cell (marking, offset);

  pd_json_open (json, key, '[');
  pd_json_add_integer (json, NULL, (gint64) cell.row);
  for (guint d = 0; d < marking->recurrence->n_dimensions; d++) {
    const PdDimension *dimension = &marking->recurrence->dimensions[d];
    gint64 amount = pd_cell_index_along (cell, d) * dimension->step;

    if (dimension->places == 0)
      pd_json_add_integer (json, NULL, amount);
    else
      pd_json_take_string (json, NULL, pd_decimal_format (amount, dimension->places));
  }
  pd_json_close (json, ']');
}

void
pd_mines_write_check_json (PdJsonWriter *json, const PdRequest *request)
{
  if (request->prepared == NULL)
    return;

  const PdMarking *marking = request->prepared->data;

  pd_json_open (json, "check", '{');
  pd_json_add_integer (json, "wrong", marking->n_wrong);
  if (marking->n_wrong > 0)
    write_cell (json, "first", marking, marking->first);
  pd_json_add_string (json, "diagnosis", pd_diagnosis_to_string (marking->diagnosis));

  pd_json_open (json, "mistakes", '[');
  for (guint i = 0; i < pd_full_table_count_cells (marking->right); i++) {
    if (marking->marks[i] == PD_CELL_MISTAKE)
      write_cell (json, NULL, marking, i);
  }
  pd_json_close (json, ']');
  pd_json_close (json, '}');
}

gboolean
pd_mines_write_check_text (GString *out, const PdRequest *request)
{
  if (request->prepared == NULL)
    return FALSE;

  const PdMarking *marking = request->prepared->data;
  g_autofree char *headline = pd_marking_dup_headline (marking);
  g_autofree char *diagnosis = pd_marking_dup_diagnosis (marking, request->prepared->answer);
  g_autoptr (PdDataTable) table =
      pd_export_table (&(PdPage){ request->prepared->answer, pd_view_state_initial (),
                                  .prepared = request->prepared },
                       &(PdWork){ 0 }, NULL);

  g_string_append_c (out, '\n');
  pd_append_line (out, headline);
  pd_append_line (out, diagnosis);
  pd_append_table (out, table);
  return TRUE;
}
