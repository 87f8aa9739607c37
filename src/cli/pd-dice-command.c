#include "dice/outcomes/pd-outcomes-figure.h"
#include "dice/pd-gallery-search.h"
#include "dice/pd-players.h"
#include "dice/pd-program-answer.h"
#include "dice/pd-program-fields.h"
#include "pd-dice-output.h"
#include "pd-error.h"
#include "pd-io.h"
#include "pd-options.h"

#include <glib/gi18n.h>

static gboolean
check_bands (const PdTable *bands, GError **error)
{
  gboolean valid = pd_table_check_size (bands, error);
  PdRange range;

  for (guint i = 0; valid && i < pd_table_get_n_rows (bands); i++)
    valid = pd_range_parse (pd_table_get (bands, i, PD_BAND_TOTALS), &range, error);
  g_prefix_error (error, "--bands: ");
  return valid;
}

/* The arguments are words to search for. */
static gboolean
list_games (PdRequest *request, GError **error)
{
  g_autofree char *given = g_strjoinv (" ", request->arguments.rest);
  g_autofree char *search = g_utf8_make_valid (given, -1);

  request->listing = g_string_new (NULL);
  for (const PdGalleryEntry *game = pd_gallery; game->id != NULL; game++) {
    if (pd_gallery_entry_matches (game, search))
      g_string_append_printf (request->listing, "%-16s %s\n  %s\n", game->id, _ (game->title),
                              _ (game->description));
  }

  if (request->listing->len == 0)
    g_set_error (error, PD_ERROR, PD_ERROR_INVALID, _ ("No game matches “%s”"), search);
  return request->listing->len > 0;
}

static gboolean
read_game (PdRequest *request, const char *id, GError **error)
{
  const PdGalleryEntry *game = pd_gallery_find (id);
  g_autofree char *excerpt = pd_error_excerpt (id);

  if (game == NULL)
    return pd_usage_error (error, _ ("--game: there is no game “%s”. --games lists them"), excerpt);
  if (request->arguments.rest[0] != NULL)
    return pd_usage_error (error, _ ("--game brings its own rolls, so give no others"));

  pd_gallery_entry_apply (game, &request->document);
  request->window_state.states[PD_TOPIC_DICE] = pd_outcomes_view_open (game);
  return TRUE;
}

static gboolean
read_rolls (PdRequest *request, GError **error)
{
  const PdArguments *arguments = &request->arguments;
  g_autoptr (PdTableBuilder) players = pd_table_builder_new (&pd_players_schema);

  if (g_strv_length (arguments->rest) > PD_MAX_PLAYERS && !pd_arguments_has (arguments, "compare"))
    return pd_usage_error (
        error, _ ("That is too many rolls: a duel has at most 8, and --compare takes up to 100"));

  for (char **given = arguments->rest; *given != NULL; given++) {
    g_autofree char *roll = g_utf8_make_valid (*given, -1);

    pd_table_builder_set (players, PD_PLAYER_ROLL, roll);
    pd_table_builder_end_row (players);
  }

  if (arguments->rest[0] != NULL)
    pd_document_take_table (&request->document, pd_table_builder_end (players));
  return TRUE;
}

static gboolean
read_program (PdRequest *request, const char *path, GError **error)
{
  if (request->arguments.rest[0] != NULL || pd_arguments_has (&request->arguments, "game"))
    return pd_usage_error (error, _ ("--program cannot be used with rolls or with --game"));

  g_autoptr (GBytes) bytes = pd_path_load (path, request->work.cancellable, error);
  g_autofree char *text = bytes != NULL ? pd_program_decode (bytes, error) : NULL;

  if (text == NULL)
    return pd_path_prefix_error (error, path);

  pd_program_open (&request->document, text);
  return TRUE;
}

static gboolean
has_program (const PdDocument *document)
{
  return pd_problem_get_value (pd_document_get_problem (document, PD_TOPIC_DICE), PD_DICE_MODE) ==
         PD_DICE_PROGRAM;
}

/* Refuses the options that are only for rolls, or only for programs. */
static gboolean
check_options (const PdRequest *request, GError **error)
{
  static const char *const for_rolls[] = { "compare", "estimate", "method", "depth",
                                           "tie",     "simulate", NULL };
  static const char *const for_programs[] = { "outputs", "duel", NULL };
  gboolean is_program = has_program (request->document);

  for (const char *const *name = is_program ? for_rolls : for_programs; *name != NULL; name++) {
    if (pd_arguments_has (&request->arguments, *name))
      return pd_usage_error (
          error, is_program ? _ ("--%s cannot be used with a program") : _ ("--%s needs a program"),
          *name);
  }

  return TRUE;
}

static gboolean
set_program_knob (PdDocument **document, const char *given, gint64 value, GError **error)
{
  const char *text =
      pd_problem_get (pd_document_get_problem (*document, PD_TOPIC_DICE), PD_DICE_PROGRAM_TEXT);
  g_autoptr (PdProgram) program = pd_program_parse (text, error);
  g_autofree char *name = g_ascii_strup (given, -1);

  return program != NULL &&
         (pd_program_set_knob (document, name, value) ||
          pd_usage_error (error, _ ("--knobs: the program has no knob “%s”"), name));
}

/* @setting is such as "dice=4". */
static gboolean
set_knob (PdDocument **document, const char *setting, GError **error)
{
  static const PdRule rule = PD_RULE_INTEGER (G_MAXINT64);
  g_auto (GStrv) parts = g_strsplit (setting, "=", 2);
  guint64 value;

  if (g_strv_length (parts) != 2 || !pd_rule_read (&rule, parts[1], &value, NULL))
    return pd_usage_error (error, _ ("--knobs: “%s” is not NAME=NUMBER"), setting);

  g_autofree char *name = g_utf8_strdown (g_strdelimit (g_strstrip (parts[0]), " ", '_'), -1);

  if (has_program (*document))
    return set_program_knob (document, name, (gint64) value, error);
  if (!pd_knob_set_in_all (document, name, (gint64) value))
    return pd_usage_error (error, _ ("--knobs: no roll has a knob “%s”"), name);
  return TRUE;
}

static gboolean
read_knobs (PdRequest *request, GError **error)
{
  const char *given = pd_arguments_get (&request->arguments, "knobs");
  g_autofree char *line = g_utf8_make_valid (given != NULL ? given : "", -1);
  g_auto (GStrv) settings = g_strsplit (line, ";", -1);

  for (char **setting = settings; *setting != NULL; setting++) {
    if (!set_knob (&request->document, *setting, error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
read_problem (PdRequest *request, GError **error)
{
  const PdArguments *arguments = &request->arguments;
  const char *game = pd_arguments_get (arguments, "game");
  const char *program = pd_arguments_get (arguments, "program");

  if (pd_arguments_has (arguments, "games"))
    return list_games (request, error);
  if (!(program != NULL ? read_program (request, program, error)
        : game != NULL  ? read_game (request, game, error)
                        : read_rolls (request, error)) ||
      !check_options (request, error))
    return FALSE;

  PdTable *bands = pd_request_read_table (request, &pd_bands_schema);

  if (bands != NULL)
    pd_document_take_table (&request->document, bands);

  request->simulate = pd_arguments_has (arguments, "simulate");
  request->options->exact_only = !request->simulate && !pd_arguments_has (arguments, "estimate");
  return (bands == NULL || check_bands (bands, error)) && read_knobs (request, error) &&
         pd_arguments_read_whole (arguments, "seed", 0, G_MAXINT64, &request->options->seed, error);
}

static void
note_other_meanings (PdRequest *request, const PdDiceResult *result)
{
  static const char *const tools[PD_N_TOOLS] = {
    [PD_TOOL_ROLL20] = "Roll20",
    [PD_TOOL_FOUNDRY] = "Foundry",
    [PD_TOOL_ANYDICE] = "AnyDice",
  };

  for (guint i = 0; i < result->players.n; i++) {
    for (PdTool tool = 0; tool < PD_N_TOOLS; tool++) {
      g_autoptr (PdRoll) other = pd_roll_read_as (result->rolls[i], tool);

      if (other != NULL)
        g_ptr_array_add (
            request->notes,
            /* Translators: a dice tool such as Roll20, then two rolls. */
            g_strdup_printf (_ ("%s reads “%s” differently. For its meaning, write “%s”."),
                             tools[tool], result->rolls[i]->text, other->text));
    }
  }
}

/* The window passes over a choice of outputs that are missing, but a script must hear of it. */
static gboolean
check_outputs (PdRequest *request, const PdProgramResult *program, GError **error)
{
  char *depth = pd_program_describe_depth (program);

  if (depth != NULL && pd_arguments_has (&request->arguments, "json"))
    g_ptr_array_add (request->notes, g_steal_pointer (&depth));
  g_free (depth);

  if (program->ignored == NULL || !(pd_arguments_has (&request->arguments, "outputs") ||
                                    pd_arguments_has (&request->arguments, "duel")))
    return TRUE;

  g_set_error_literal (error, PD_ERROR, PD_ERROR_INVALID, program->ignored);
  return FALSE;
}

/* The text shows the table of outcomes whenever the window would. It varies a knob only if that
 * view was asked for, and the JSON has the table only then. */
static gboolean
compute_table (PdRequest *request, PdAnswer *answer, gpointer *table, GError **error)
{
  const PdViewState *state = &request->window_state.states[PD_TOPIC_DICE];
  const PdDiceResult *result = answer->result;
  g_autoptr (GError) reason = NULL;
  PdKnobRange none = { .n = 1 };

  if (result->program == NULL)
    note_other_meanings (request, result);
  else if (!check_outputs (request, result->program, error))
    return FALSE;

  if (result->players.n == 0)
    return TRUE;

  if (pd_views_find (PD_TOPIC_DICE, state) == &pd_outcomes_view)
    *table = pd_outcomes_view_prepare (answer, state, &request->work, &reason);
  else if (pd_views_choose (answer, state) == &pd_outcomes_view && result->program == NULL &&
           !pd_arguments_has (&request->arguments, "json"))
    *table = pd_outcome_table_new (answer, none, none, &request->work, &reason);

  if (reason == NULL)
    return TRUE;

  g_ptr_array_add (request->notes, g_strdup (reason->message));
  return !g_cancellable_set_error_if_cancelled (request->work.cancellable, error);
}

static const PdOptionInfo options[] = {
  { "compare", NULL, N_ ("Set up to 100 rolls side by side, with no winner"),
    PD_SETS_FIELD (PD_DICE_MODE), "compare" },
  { "game", "ID", N_ ("A game of the gallery, with its table of outcomes") },
  { "games", NULL, N_ ("List the gallery’s games, or those that match the words given") },
  { "program", "FILE", N_ ("Run an AnyDice program; - reads standard input") },
  { "outputs", "RANGE", N_ ("Show only these outputs of the program, such as 9..16"),
    PD_SETS_FIELD (PD_DICE_SHOWN_OUTPUTS) },
  { "duel", "A,B", N_ ("Let two outputs of the program duel, such as 1,3"),
    PD_SETS_FIELD (PD_DICE_DUELLED_OUTPUTS) },
  { "knobs", "KNOBS", N_ ("Set numbers that the rolls name, such as “dice=4;bonus=1”") },
  { "estimate", NULL, N_ ("Estimate a roll that is too large to count, by rolling it") },
  { "method", "auto|enumerate|formula", N_ ("How to solve") },
  { "depth", "N", N_ ("The most times that a die explodes; 9 by default"),
    PD_SETS_FIELD (PD_DICE_DEPTH) },
  { "tie", "draw|again|PLAYER",
    N_ ("A tie is a draw, is rolled again, or goes to a player, from 1"),
    PD_SETS_FIELD (PD_DICE_TIE) },
  { "bands", "BANDS", N_ ("Named ranges of totals, such as “..6=Miss;7..=Hit”") },
  { "simulate", "ROLLS", N_ ("Also roll this many times for real"),
    PD_SETS_FIELD (PD_DICE_REAL_ROLLS) },
  { "seed", "N", N_ ("The simulation’s seed; 1 by default") },
  { "brief", NULL, N_ ("Leave out the ways to roll each total") },
  { NULL },
};

const PdCommand pd_dice_command = {
  .name = "dice",
  .parameters = "[ROLL…]",
  .summary = N_ ("The odds of rolls such as 3d6, and who wins"),
  .topic = PD_TOPIC_DICE,
  .max_rest = PD_MAX_ROLLS,
  .options = options,
  .methods = (const PdMethod[]){ PD_METHOD_ENUMERATE, PD_METHOD_FORMULA, PD_METHOD_AUTO },
  .read_problem = read_problem,
  .compute_extra = compute_table,
  .free_extra = (GDestroyNotify) pd_outcome_table_free,
  .write_json = pd_dice_write_json,
  .write_text = pd_dice_write_text,
};
