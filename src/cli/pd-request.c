/* Reads the options that all commands share. */

#include "pd-request.h"

#include "mines/pd-mines-views.h"
#include "pd-decimal.h"
#include "pd-examples.h"
#include "pd-options.h"
#include "pd-views.h"

#include <glib/gi18n.h>

#define MAX_MEMORY_MIB (1 << 30)
#define MAX_THREADS 1024

static const PdViewOption step_option = { "step", .control = PD_CONTROL_NONE, .most = G_MAXINT64 };

static void
describe_option (GString *text, const PdViewOption *option)
{
  const PdChoice *choices = pd_view_option_get_rule (option).choices;

  g_string_append_printf (text, " --set %s%s", option->key, choices == NULL ? "=N" : "");
  for (const PdChoice *choice = choices; choice != NULL && choice->id != NULL; choice++)
    g_string_append_printf (text, "%c%s", choice == choices ? '=' : '|', choice->id);
}

static void
describe_views (GString *text, PdTopic topic)
{
  for (const PdView *const *view = pd_views_get (topic); *view != NULL; view++) {
    g_string_append_printf (text, "  %-16s", (*view)->id);
    if ((*view)->has_playback)
      describe_option (text, &step_option);
    for (guint i = 0; (*view)->options != NULL && (*view)->options[i] != NULL; i++) {
      const PdViewOption *option = (*view)->options[i];

      /* Several controls may share a key. --set follows the first. */
      if (option == pd_view_find_option (*view, option->key))
        describe_option (text, option);
    }
    g_string_append_c (text, '\n');
  }
}

static gboolean
parse (PdArguments *arguments, const PdCommand *command, char **argv, GError **error)
{
  g_autofree char *usage = g_strconcat ("paydirt-cli ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (command->parameters);
  g_autoptr (GString) views = g_string_new (_ ("Views:"));

  g_string_append_c (views, '\n');
  for (PdTopic topic = 0; topic < PD_N_TOPICS; topic++) {
    if (command->topic == topic || command->topic == PD_N_TOPICS)
      describe_views (views, topic);
  }

  g_set_prgname (usage);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, views->str);
  if (!pd_arguments_parse (arguments, context, command->options, argv, error))
    return FALSE;

  if (g_strv_length (arguments->rest) > command->max_rest)
    return pd_usage_error (error, _ ("“%s” is one argument too many: the limit is %u"),
                           arguments->rest[command->max_rest], command->max_rest);
  return TRUE;
}

static gboolean
read_choice (const PdArguments *arguments, const char *name, const PdChoice *choices, guint64 *out,
             GError **error)
{
  return pd_arguments_read (arguments, name, &(PdRule){ PD_KIND_CHOICE, .choices = choices }, out,
                            error);
}

static gboolean
read_method (PdOptions *options, const PdMethod *methods, const PdArguments *arguments,
             GError **error)
{
  PdChoice choices[PD_METHOD_FORMULA + 2] = { 0 };
  guint64 index = 0;

  if (!pd_arguments_has (arguments, "method"))
    return TRUE;

  for (guint i = 0; i == 0 || methods[i - 1] != PD_METHOD_AUTO; i++)
    choices[i].id = pd_method_to_string (methods[i]);
  if (!read_choice (arguments, "method", choices, &index, error))
    return FALSE;

  pd_options_set_method (options, methods[index]);
  return TRUE;
}

static gboolean
read_limits (PdOptions *options, const PdArguments *arguments, GError **error)
{
  const char *time_limit = pd_arguments_get (arguments, "time-limit");
  guint64 memory = options->memory_limit >> 20;
  guint64 threads = 0;
  PdDecimal seconds;

  if (!pd_arguments_read_whole (arguments, "memory", 1, MAX_MEMORY_MIB, &memory, error) ||
      !pd_arguments_read_whole (arguments, "threads", 1, MAX_THREADS, &threads, error))
    return FALSE;

  pd_options_set_memory_limit (options, memory << 20);
  pd_options_set_threads (options, threads);
  if (time_limit == NULL)
    return TRUE;

  if (!pd_decimal_parse (time_limit, &seconds, NULL) || seconds.negative || seconds.n_digits == 0)
    return pd_usage_error (error, _ ("--time-limit: a number of seconds above 0 is needed"));

  pd_options_set_time_limit (options, MAX (g_ascii_strtod (time_limit, NULL), G_MINDOUBLE));
  return TRUE;
}

static gboolean
read_export (PdExportOptions *export, const PdArguments *arguments, GError **error)
{
  static const PdChoice renderers[] = { { "cairo" }, { "gnuplot" }, { NULL } };
  const char *path = pd_arguments_get (arguments, "export");
  guint64 width = PD_EXPORT_DEFAULT_WIDTH;
  guint64 renderer = 0;
  guint64 paper = PD_PAPER_SLIDE;
  guint64 orientation = PD_LANDSCAPE;

  if (!read_choice (arguments, "paper", pd_paper_sizes, &paper, error) ||
      !read_choice (arguments, "orientation", pd_orientations, &orientation, error) ||
      !read_choice (arguments, "renderer", renderers, &renderer, error) ||
      !pd_arguments_read_whole (arguments, "size", PD_EXPORT_MIN_WIDTH, PD_EXPORT_MAX_WIDTH, &width,
                                error))
    return FALSE;

  export->by_gnuplot = renderer == 1;
  export->width = width;
  export->paper = paper;
  export->orientation = orientation;
  if (path == NULL || pd_format_from_name (path, &export->format))
    return TRUE;

  return pd_usage_error (error, _ ("--export: “%s” must end in .png, .svg, .pdf, .csv or .gp"),
                         path);
}

static char *
dup_text (const PdArguments *arguments, const char *name)
{
  const char *given = pd_arguments_get (arguments, name);

  return given != NULL ? g_utf8_make_valid (given, -1) : NULL;
}

static gboolean
read_pages (PdRequest *self, GError **error)
{
  static const char *const not_with_slides[] = { "steps", "view", "json", "save", NULL };
  const PdArguments *arguments = &self->arguments;
  guint64 steps = PD_STEPS_ALL;

  if (!read_choice (arguments, "steps", pd_step_kinds, &steps, error))
    return FALSE;

  gboolean has_steps = pd_arguments_has (arguments, "steps");
  gboolean has_slides = pd_arguments_has (arguments, "slides");

  for (const char *const *name = not_with_slides; has_slides && *name != NULL; name++) {
    if (pd_arguments_has (arguments, *name))
      return pd_usage_error (error, _ ("--slides cannot be used with --%s"), *name);
  }

  if ((has_steps || has_slides) && !pd_export_holds_many_pages (&self->export))
    return pd_usage_error (error, _ ("--%s needs --export to a .pdf that cairo draws"),
                           has_steps ? "steps" : "slides");

  self->steps = steps;
  self->title = dup_text (arguments, "title");
  self->note = dup_text (arguments, "note");
  if (self->export.format == PD_FORMAT_CSV && (self->title != NULL || self->note != NULL))
    g_ptr_array_add (self->notes,
                     g_strdup (_ ("A CSV holds only the table, without a title or a note.")));
  return TRUE;
}

/* An invalid value is bad input, as it would be in a document, and not a usage error. */
static gboolean
read_fields (PdRequest *self, const PdOptionInfo *options, GError **error)
{
  PdTopic topic = self->window_state.topic;

  for (const PdOptionInfo *option = options; option->name != NULL; option++) {
    const char *given = pd_arguments_get (&self->arguments, option->name);

    if (!option->sets_field || given == NULL)
      continue;

    g_autofree char *text =
        g_utf8_make_valid (option->flag_value != NULL ? option->flag_value : given, -1);

    if (!pd_rule_read (&pd_topic_get_schema (topic)->fields[option->field].rule, text, NULL,
                       error)) {
      g_prefix_error (error, "--%s: ", option->name);
      return FALSE;
    }

    pd_document_set_field (&self->document, topic, option->field, text);
  }

  return TRUE;
}

static gboolean
is_title (const PdViewOption *option, const char *text)
{
  return option->list_titles != NULL && text[strspn (text, "+-. 0123456789")] != '\0';
}

static gboolean
read_setting (PdViewState *state, const PdView *view, const char *setting, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (setting, "=", 2);
  g_autoptr (GError) reason = NULL;
  guint64 value = 0;

  if (g_strv_length (parts) != 2)
    return pd_usage_error (error, _ ("--set: “%s” is not KEY=VALUE"), setting);

  const PdViewOption *option = view->has_playback && g_str_equal (parts[0], step_option.key)
                                   ? &step_option
                                   : pd_view_find_option (view, parts[0]);

  if (option == NULL)
    return pd_usage_error (error, _ ("--set: the view “%s” has no option “%s”"), view->id,
                           parts[0]);

  PdRule rule = pd_view_option_get_rule (option);

  /* A title can be looked up only once there is an answer. */
  if (!pd_rule_read (&rule, parts[1], &value, &reason))
    return is_title (option, parts[1]) ||
           pd_usage_error (error, "--set %s: %s", option->key, reason->message);

  if (option == &step_option) {
    pd_view_state_rewind (state);
    state->step = (gint64) value;
  } else {
    pd_view_option_set (option, state, value);
  }

  return TRUE;
}

static gboolean
read_view (PdWindowState *window_state, const PdArguments *arguments, GError **error)
{
  PdTopic topic = window_state->topic;
  const PdView *const *views = pd_views_get (topic);
  PdViewState *state = &window_state->states[topic];
  g_autoptr (GArray) ids = g_array_new (TRUE, TRUE, sizeof (PdChoice));
  guint64 index = 0;

  for (const PdView *const *view = views; *view != NULL; view++)
    g_array_append_vals (ids, &(PdChoice){ (*view)->id }, 1);
  if (!read_choice (arguments, "view", (const PdChoice *) ids->data, &index, error))
    return FALSE;

  if (pd_arguments_has (arguments, "view") && views[index] != pd_views_find (topic, state))
    pd_view_state_set_view (state, views[index]->id, NULL);

  for (guint i = 0; arguments->settings != NULL && arguments->settings[i] != NULL; i++) {
    if (!read_setting (state, pd_views_find (topic, state), arguments->settings[i], error))
      return FALSE;
  }

  return TRUE;
}

gboolean
pd_request_init (PdRequest *self, const PdCommand *command, char **argv, GError **error)
{
  const PdArguments *arguments = &self->arguments;

  self->document = pd_examples_new_default ();
  self->window_state = pd_window_state_initial ();
  self->window_state.topic = command->topic;
  self->work.options = self->options = pd_options_new ();
  self->notes = g_ptr_array_new_with_free_func (g_free);

  return parse (&self->arguments, command, argv, error) &&
         read_method (self->options, command->methods, arguments, error) &&
         read_limits (self->options, arguments, error) &&
         read_export (&self->export, arguments, error) && read_pages (self, error) &&
         command->read_problem (self, error) && read_fields (self, command->options, error) &&
         (command->add_scenarios == NULL || command->add_scenarios (self, error)) &&
         read_view (&self->window_state, arguments, error);
}

PdPage
pd_request_get_page (const PdRequest *self, PdAnswer *answer)
{
  return (PdPage){ answer, self->window_state.states[answer->topic], self->title, self->note,
                   self->prepared };
}

PdTable *
pd_request_read_table (const PdRequest *self, const PdTableSchema *schema)
{
  g_autofree char *line = dup_text (&self->arguments, schema->key);

  return line != NULL ? schema->from_line (line) : NULL;
}

gboolean
pd_request_check_view (PdRequest *self, const PdAnswer *answer, GError **error)
{
  PdViewState *state = &self->window_state.states[answer->topic];
  const PdView *view = pd_views_find (answer->topic, state);

  if (!pd_arguments_has (&self->arguments, "view") && *state->view == '\0' &&
      answer->topic == PD_TOPIC_MINES && !pd_mines_views_suit_teaching (answer))
    pd_view_state_set_view (state, pd_plans_view.id, NULL);

  if (!pd_arguments_has (&self->arguments, "view") || pd_view_applies (view, answer, error))
    return TRUE;

  g_prefix_error (error, "--view %s: ", view->id);
  return FALSE;
}

static gboolean
set_by_title (const PdViewOption *option, const char *title, const PdAnswer *answer,
              PdViewState *state, GError **error)
{
  g_auto (GStrv) titles = option->list_titles (answer);
  g_autofree char *all = g_strjoinv (", ", titles);
  g_autofree char *valid = g_utf8_make_valid (title, -1);

  for (guint i = 0; titles[i] != NULL; i++) {
    if (g_ascii_strcasecmp (titles[i], title) == 0) {
      pd_view_option_set (option, state, option->least + i);
      return TRUE;
    }
  }

  return pd_usage_error (error, _ ("--set %s: “%s” is none of these: %s"), option->key, valid, all);
}

gboolean
pd_request_read_titles (PdRequest *self, const PdAnswer *answer, GError **error)
{
  PdViewState *state = &self->window_state.states[answer->topic];
  const PdView *view = pd_views_choose (answer, state);

  for (GStrv setting = self->arguments.settings; setting != NULL && *setting != NULL; setting++) {
    g_auto (GStrv) parts = g_strsplit (*setting, "=", 2);
    const PdViewOption *option = pd_view_find_option (view, parts[0]);

    if (option != NULL && is_title (option, parts[1]) &&
        pd_view_option_applies (option, answer, state) &&
        !set_by_title (option, parts[1], answer, state, error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
has_effect (const char *setting, const PdAnswer *answer, const PdViewState *state)
{
  const PdView *view = pd_views_choose (answer, state);
  g_auto (GStrv) parts = g_strsplit (setting, "=", 2);

  /* Several options may share a key, each for its own kind of problem. */
  for (guint i = 0; view->options != NULL && view->options[i] != NULL; i++) {
    const PdViewOption *option = view->options[i];
    PdRule rule = pd_view_option_get_rule (option);

    if (g_str_equal (option->key, parts[0]) && pd_view_option_applies (option, answer, state) &&
        (pd_rule_read (&rule, parts[1], NULL, NULL) || is_title (option, parts[1])))
      return TRUE;
  }

  return g_str_equal (parts[0], step_option.key);
}

void
pd_request_note_ignored_settings (PdRequest *self, const PdAnswer *answer)
{
  for (GStrv setting = self->arguments.settings; setting != NULL && *setting != NULL; setting++) {
    if (!has_effect (*setting, answer, &self->window_state.states[answer->topic]))
      g_ptr_array_add (
          self->notes,
          g_strdup_printf (_ ("--set %s does not apply here, and was ignored."), *setting));
  }
}

void
pd_request_clear (PdRequest *self)
{
  pd_arguments_clear (&self->arguments);
  g_clear_pointer (&self->document, pd_document_unref);
  g_clear_pointer (&self->options, pd_options_free);
  g_clear_pointer (&self->prepared, pd_prepared_unref);
  g_free (self->title);
  g_free (self->note);
  g_clear_pointer (&self->notes, g_ptr_array_unref);
  if (self->listing != NULL)
    g_string_free (g_steal_pointer (&self->listing), TRUE);
}
