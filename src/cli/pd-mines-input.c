#include "pd-mines-input.h"

#include "mines/pd-mines-examples.h"
#include "mines/pd-mines-kind.h"
#include "pd-import.h"
#include "pd-io.h"
#include "pd-mines-rules.h"

#include <glib/gi18n.h>

static const char *const file_options[] = { "columns",   "must-column", "must-not-column",
                                            "header",    "take",        "leave",
                                            "direction", "instance",    "encoding",
                                            "rules",     "fill-down" };

/* Reads "5" or "5-9". */
static gboolean
parse_range (const char *option, const char *text, PdRowRange *range, GError **error)
{
  g_auto (GStrv) ends = g_strsplit (text, "-", 2);
  guint64 first = 0, last = 0;

  if (ends[0] == NULL ||
      !g_ascii_string_to_unsigned (g_strstrip (ends[0]), 10, 1, G_MAXINT, &first, NULL) ||
      !g_ascii_string_to_unsigned (ends[ends[1] != NULL], 10, first, G_MAXINT, &last, NULL))
    return pd_usage_error (error, _ ("--%s: a row such as 5, or a range such as 5-9, is needed"),
                           option);

  *range = (PdRowRange){ first, last };
  return TRUE;
}

static gboolean
read_ticks (const PdArguments *arguments, const char *option, gboolean is_mine,
            PdImportOptions *options, GError **error)
{
  const char *given = pd_arguments_get (arguments, option);
  g_auto (GStrv) ranges = g_strsplit (given != NULL ? given : "", ",", -1);
  PdRowRange range = { 0 };

  for (char **text = ranges; *text != NULL; text++) {
    if (!parse_range (option, *text, &range, error))
      return FALSE;
    pd_import_options_tick (options, range, is_mine);
  }

  return TRUE;
}

/* Reads every choice but the columns, whose headings are not known yet. */
static gboolean
read_options (const PdArguments *arguments, PdImportOptions *options, GError **error)
{
  static const PdChoice directions[] = { { "auto" }, { "down" }, { "across" }, { NULL } };
  const char *header = pd_arguments_get (arguments, "header");
  guint64 part = 0, direction = 0;

  if (!pd_arguments_read_whole (arguments, "instance", 1, G_MAXINT, &part, error) ||
      !pd_arguments_read (arguments, "direction", &(PdRule) PD_RULE_CHOICE (directions), &direction,
                          error))
    return FALSE;

  options->part = part;
  options->direction = direction;
  options->limit = g_strdup (pd_arguments_get (arguments, "workers"));
  options->proposes_rules = pd_arguments_has (arguments, "rules");
  options->statements = pd_mines_dup_statements (arguments);
  if (g_strcmp0 (header, "none") == 0)
    options->header.first = PD_NONE;
  else if (header != NULL && !parse_range ("header", header, &options->header, error))
    return FALSE;

  return read_ticks (arguments, "take", TRUE, options, error) &&
         read_ticks (arguments, "leave", FALSE, options, error);
}

static gboolean
read_must_column (const PdMapping *mapping, const char *text, guint *column, GError **error)
{
  if (g_strcmp0 (text, "none") == 0)
    *column = PD_NONE;
  return text == NULL || *column == PD_NONE ||
         pd_mapping_parse_column (mapping, text, column, error);
}

static gboolean
read_columns (const PdArguments *arguments, const PdMapping *mapping, guint *columns,
              GError **error)
{
  static const PdColumnRole roles[] = { PD_COLUMN_GOLD, PD_COLUMN_NEED, PD_COLUMN_NAME };
  const char *given = pd_arguments_get (arguments, "columns");
  g_auto (GStrv) texts = g_strsplit (given != NULL ? given : "", ",", 4);
  guint n = g_strv_length (texts);

  if (n > G_N_ELEMENTS (roles) || (given != NULL && n < 2))
    return pd_import_fail (error, _ ("Give the columns as GOLD,WORKERS or GOLD,WORKERS,NAME"));

  for (guint i = 0; i < n; i++) {
    if (!pd_mapping_parse_column (mapping, g_strstrip (texts[i]), &columns[roles[i]], error))
      return FALSE;
  }

  return read_must_column (mapping, pd_arguments_get (arguments, "must-column"),
                           &columns[PD_COLUMN_MUST], error) &&
         read_must_column (mapping, pd_arguments_get (arguments, "must-not-column"),
                           &columns[PD_COLUMN_MUST_NOT], error);
}

static gboolean
read_fill_down (const char *given, const PdMapping *mapping, PdImportOptions *options,
                GError **error)
{
  if (given == NULL)
    return TRUE;

  g_auto (GStrv) texts = g_strsplit (g_str_equal (given, "none") ? "" : given, ",", -1);
  guint column = 0;

  options->fill_down = g_array_new (FALSE, FALSE, sizeof (guint));
  for (char **text = texts; *text != NULL; text++) {
    if (!pd_mapping_parse_column (mapping, g_strstrip (*text), &column, error))
      return FALSE;
    g_array_append_val (options->fill_down, column);
  }

  return TRUE;
}

static gboolean
check_fill_down (const PdMapping *mapping, const GArray *columns, GError **error)
{
  for (guint i = 0; columns != NULL && mapping->error == NULL && i < columns->len; i++) {
    guint number = g_array_index (columns, guint, i);

    if (!pd_mapping_fills_down (mapping, number - 1))
      return pd_import_fail (
          error,
          _ ("Column %u cannot be filled down: it has another role, or no empty cell to fill"),
          number);
  }

  return TRUE;
}

/* A row that is not there is more likely a slip than a wish to change nothing. */
static gboolean
check_ticks (const PdMapping *mapping, const GArray *ticks, GError **error)
{
  for (guint i = 0; ticks != NULL && i < ticks->len; i++) {
    PdRowRange rows = g_array_index (ticks, PdRowTick, i).rows;

    if (pd_grid_find_line (mapping->grid, rows.first) ==
        pd_grid_find_line (mapping->grid, rows.last + 1))
      return pd_import_fail (error, _ ("Row %u is empty, or is not in the table"), rows.first);
  }

  return TRUE;
}

static PdImportFile *
open_file (const PdArguments *arguments, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = pd_path_load (arguments->rest[0], cancellable, error);

  if (bytes == NULL)
    return NULL;
  if (!pd_import_is_document (bytes))
    return pd_import_file_open (bytes, pd_arguments_get (arguments, "encoding"), cancellable,
                                error);

  pd_import_fail (error, _ ("This is a Paydirt document. Use “paydirt-cli open”."));
  return NULL;
}

/* On failure, @hint gets the note on rules that were not applied, if there is one. */
static PdImport *
import_mines (const PdArguments *arguments, PdImportOptions *options, GCancellable *cancellable,
              char **hint, GError **error)
{
  static const guint guessed[PD_COLUMN_EXTRA] = { 0 };
  g_autoptr (PdImportFile) file = open_file (arguments, cancellable, error);
  g_autoptr (PdMapping) mapping =
      file != NULL ? pd_mapping_propose (file, options, cancellable, error) : NULL;

  if (mapping == NULL || !read_columns (arguments, mapping, options->columns, error) ||
      !read_fill_down (pd_arguments_get (arguments, "fill-down"), mapping, options, error) ||
      !check_ticks (mapping, options->ticks, error))
    return NULL;

  if (memcmp (options->columns, guessed, sizeof guessed) != 0 || options->fill_down != NULL) {
    pd_mapping_unref (mapping);
    mapping = pd_mapping_propose (file, options, cancellable, error);
  }

  PdImport *import = mapping != NULL && check_fill_down (mapping, options->fill_down, error)
                         ? pd_mapping_apply (mapping, cancellable, error)
                         : NULL;

  for (guint i = 0; import == NULL && mapping != NULL && mapping->notes[i] != NULL; i++) {
    if (strstr (mapping->notes[i], "--rules") != NULL)
      *hint = g_strdup (mapping->notes[i]);
  }

  return import;
}

/* Says which option mends @failure, and frees it. */
static gboolean
explain_failure (const PdArguments *arguments, GError *failure, const char *hint, GError **error)
{
  g_autoptr (GError) cause = failure;
  gboolean is_limit = g_error_matches (cause, PD_IMPORT_ERROR, PD_IMPORT_ERROR_LIMIT);

  if (is_limit && pd_arguments_get (arguments, "workers") != NULL)
    return pd_import_fail (error, "--workers: %s", cause->message);

  gboolean is_columns = g_error_matches (cause, PD_IMPORT_ERROR, PD_IMPORT_ERROR_COLUMNS);
  gboolean has_limits =
      pd_arguments_has (arguments, "limit") || pd_arguments_has (arguments, "rules");
  g_autoptr (GString) message = g_string_new (cause->message);

  if (is_limit)
    g_string_append_printf (message, "\n%s", _ ("Give the crew with --workers."));
  else if (is_columns && has_limits && !pd_arguments_has (arguments, "workers"))
    g_string_append_printf (message, "\n%s", _ ("Name the gold with --gold COLUMN."));
  else if (is_columns)
    g_string_append_printf (message, "\n%s", _ ("Name them with --columns GOLD,WORKERS[,NAME]."));
  if (hint != NULL)
    g_string_append_printf (message, "\n%s", hint);

  g_set_error_literal (error, cause->domain, cause->code, message->str);
  return pd_path_prefix_error (error, arguments->rest[0]);
}

static gboolean
read_file (PdRequest *request, GError **error)
{
  const PdArguments *arguments = &request->arguments;
  g_auto (PdImportOptions) options = { 0 };
  g_autofree char *hint = NULL;
  GError *failure = NULL;

  if (!read_options (arguments, &options, error))
    return FALSE;

  g_autoptr (PdImport) import =
      import_mines (arguments, &options, request->work.cancellable, &hint, &failure);

  if (import == NULL)
    return explain_failure (arguments, failure, hint, error);

  if (!pd_import_has_limit (import)) {
    /* They tell of any line that looked like the crew. */
    g_autofree char *notes = g_strjoinv ("\n", import->notes);

    g_set_error (
        error, PD_ERROR, PD_ERROR_INVALID, "%s%s%s",
        _ ("The file does not say how many workers there are. Give the crew with --workers."),
        *notes != '\0' ? "\n" : "", notes);
    return pd_path_prefix_error (error, arguments->rest[0]);
  }

  g_auto (GStrv) notes = pd_import_apply (import, NULL, &request->document);

  for (char **note = notes; *note != NULL; note++)
    g_ptr_array_add (request->notes, g_strdup (*note));
  return TRUE;
}

/* With a file, the crew is read with it instead, because it may be in another unit. */
static gboolean
read_crew (PdRequest *request, GError **error)
{
  const char *given = pd_arguments_get (&request->arguments, "workers");

  if (given == NULL)
    return TRUE;

  g_autofree char *text = g_utf8_make_valid (given, -1);
  g_autofree char *crew = pd_number_normalise_typed (text, ".");

  if (!pd_rule_read (&pd_mines_schema.fields[PD_MINES_CREW].rule, crew, NULL, error)) {
    g_prefix_error (error, "--workers: ");
    return FALSE;
  }

  g_autoptr (PdProblem) problem =
      pd_problem_ref (pd_document_get_problem (request->document, PD_TOPIC_MINES));
  PdLimitRow limit = pd_limit_list_get (problem, 0);

  limit.amount = crew;
  pd_limit_list_set (&problem, 0, limit);
  pd_document_set_problem (&request->document, problem);
  return TRUE;
}

/* Random mines are made into a problem of the kind. Otherwise it brings its own example. */
static gboolean
read_kind (PdRequest *request, gboolean is_random, GError **error)
{
  guint64 kind = PD_MINES_ONCE;

  if (!pd_arguments_read (&request->arguments, "kind", &(PdRule) PD_RULE_CHOICE (pd_mines_kinds),
                          &kind, error))
    return FALSE;

  g_autoptr (PdProblem) problem =
      is_random ? pd_problem_ref (pd_document_get_problem (request->document, PD_TOPIC_MINES))
                : pd_example_to_problem (pd_mines_kind_get_example (kind));

  pd_mines_kind_apply (&problem, kind);
  pd_document_set_problem (&request->document, problem);
  return TRUE;
}

static gboolean
draw_mines (PdRequest *request, GError **error)
{
  guint64 n = 0;
  guint64 seed = 1;

  if (!pd_arguments_read_whole (&request->arguments, "random", 0, PD_MAX_MINES, &n, error) ||
      !pd_arguments_read_whole (&request->arguments, "seed", 0, G_MAXUINT32, &seed, error))
    return FALSE;

  g_autoptr (PdProblem) problem = pd_mines_example_new_random (n, seed);

  pd_document_set_problem (&request->document, problem);
  return TRUE;
}

static gboolean
read_musts (PdRequest *request, const char *name, PdMust must, GError **error)
{
  const char *given = pd_arguments_get (&request->arguments, name);
  g_auto (GStrv) numbers = g_strsplit (given != NULL ? given : "", ",", -1);

  for (char **number = numbers; *number != NULL; number++) {
    const PdTable *list = pd_document_get_table (request->document, &pd_mine_list_schema);
    guint64 place = 0;

    if (!pd_rule_read (&(PdRule){ PD_KIND_WHOLE, 1, pd_table_get_n_rows (list) }, *number, &place,
                       error)) {
      g_prefix_error (error, "--%s: ", name);
      return FALSE;
    }

    PdMine mine = pd_mine_list_get (list, place - 1);

    if (mine.must != PD_MUST_NOTHING && mine.must != must)
      return pd_usage_error (error, _ ("Mine %u is in both --must and --must-not"), (guint) place);

    pd_document_set_cell (&request->document, &pd_mine_list_schema, place - 1, PD_MINE_MUST,
                          pd_must_to_cell (must));
  }

  return TRUE;
}

gboolean
pd_mines_read_problem (PdRequest *request, GError **error)
{
  const PdArguments *arguments = &request->arguments;
  gboolean has_file = arguments->rest[0] != NULL;
  gboolean is_random = pd_arguments_get (arguments, "random") != NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (file_options) && !has_file; i++) {
    if (pd_arguments_get (arguments, file_options[i]) != NULL)
      return pd_usage_error (error, _ ("--%s needs a file"), file_options[i]);
  }

  if (!pd_arguments_read (arguments, "goal", &pd_mines_schema.fields[PD_MINES_GOAL].rule, NULL,
                          error))
    return FALSE;
  if (has_file && is_random)
    return pd_usage_error (error, _ ("--random takes the place of a file"));
  if (has_file && pd_arguments_has (arguments, "kind"))
    return pd_usage_error (
        error,
        _ ("--kind takes the place of a file. For a file, give --limit, --copies and --goal"));

  return (!is_random || draw_mines (request, error)) &&
         (has_file ? read_file (request, error)
                   : read_kind (request, is_random, error) && read_crew (request, error) &&
                         pd_mines_apply_statements (request, error)) &&
         read_musts (request, "must", PD_MUST_DIG, error) &&
         read_musts (request, "must-not", PD_MUST_LEAVE, error);
}
