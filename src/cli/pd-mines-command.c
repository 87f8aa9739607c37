#include "mines/pd-list-export.h"
#include "mines/pd-margin.h"
#include "mines/pd-plans.h"
#include "mines/pd-wording.h"
#include "pd-decimal.h"
#include "pd-io.h"
#include "pd-mines-rules.h"
#include "pd-mines-teaching.h"

#include <glib/gi18n.h>

/* The results of --plans and --margin. Each is NULL if its option is not given. */
typedef struct {
  PdPlans *plans;
  PdMargin *margin;
  guint64 mine; /* The mine that the margin is for, from 1. */
} Extra;

static void
extra_free (gpointer data)
{
  Extra *extra = data;

  g_clear_pointer (&extra->plans, pd_plans_free);
  g_clear_pointer (&extra->margin, pd_margin_free);
  g_free (extra);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Extra, extra_free)

static gboolean
save_list (const PdRequest *request, const PdAnswer *answer, GError **error)
{
  const char *path = pd_arguments_get (&request->arguments, "list");

  if (path == NULL)
    return TRUE;

  g_autoptr (PdDataTable) table = pd_list_export_mines (answer);
  g_autoptr (GBytes) bytes = pd_data_table_to_csv (table);

  return pd_path_save (path, bytes, error);
}

static gboolean
compute_extra (PdRequest *request, PdAnswer *answer, gpointer *out, GError **error)
{
  const PdMinesResult *result = answer->result;
  g_autoptr (Extra) extra = g_new0 (Extra, 1);
  guint64 n_plans = 0;

  if (!pd_arguments_read_whole (&request->arguments, "plans", 1, PD_MAX_BEST_PLANS, &n_plans,
                                error) ||
      !pd_arguments_read_whole (&request->arguments, "margin", 1, result->n_mines, &extra->mine,
                                error))
    return FALSE;

  if (result->ways != NULL && (n_plans > 0 || extra->mine > 0))
    return pd_usage_error (
        error, _ ("--plans and --margin need a best plan, which --goal ways does not give"));

  pd_mines_note_empty_limits (request, answer);
  if (n_plans > 0 && (extra->plans = pd_plans_new (answer, n_plans, &request->work, error)) == NULL)
    return FALSE;
  if (n_plans > 0 && !extra->plans->is_complete)
    g_ptr_array_add (request->notes,
                     g_strdup (_ ("This problem is too hard to rank the next best plans.")));

  if (extra->mine > 0 &&
      (extra->margin = pd_margin_find (answer, extra->mine - 1, &request->work, error)) == NULL)
    return FALSE;
  if (!pd_mines_check_or_write_code (request, answer, error) || !save_list (request, answer, error))
    return FALSE;

  *out = g_steal_pointer (&extra);
  return TRUE;
}

static void
write_plan (PdJsonWriter *json, const char *key, const PdPlans *plans, guint plan)
{
  char *const *totals = pd_plans_get (plans, plan)->totals;
  gboolean is_plain = pd_mines_result_is_plain (plans->result);

  pd_json_open (json, key, '{');
  pd_json_add_string (json, "gold", totals[PD_PLANS_GOLD]);
  if (is_plain)
    pd_json_add_string (json, "workers_used", totals[PD_PLANS_NEED]);

  for (int of_copies = FALSE; of_copies <= !is_plain; of_copies++) {
    pd_json_open (json, of_copies ? "copies" : "chosen", '[');
    for (gsize i = 0; i < plans->result->n_mines; i++) {
      gint64 copies = pd_plans_get_copies (plans, plan, i);

      if (copies > 0)
        pd_json_add_integer (json, NULL, of_copies ? copies : (gint64) i + 1);
    }
    pd_json_close (json, ']');
  }
  pd_json_close (json, '}');
}

static void
write_extra (PdJsonWriter *json, const Extra *extra)
{
  const PdPlans *plans = extra->plans;

  if (plans != NULL) {
    pd_json_open (json, "plans", '[');
    for (guint plan = 0; plan < plans->n_ranked; plan++)
      write_plan (json, NULL, plans, plan);
    pd_json_close (json, ']');
    if (pd_plans_have_greedy (plans))
      write_plan (json, "greedy", plans, plans->n_ranked);
    if (plans->ties > 0 && plans->ties < G_MAXINT64)
      pd_json_take_string (json, "ties", pd_decimal_format ((gint64) plans->ties, 0));
  }

  if (extra->margin != NULL && extra->margin->gold != NULL)
    pd_json_add_string (json, "margin", extra->margin->gold);
}

static void
write_json (PdJsonWriter *json, const PdRequest *request, const PdAnswer *answer,
            gconstpointer extra)
{
  const PdMinesResult *result = answer->result;
  PdMethod method = request->options->method;

  pd_mines_write_check_json (json, request);
  if (result->ways != NULL) {
    pd_json_add_string (json, "ways", result->ways);
    return;
  }

  pd_json_add_string (json, "gold", result->gold);
  if (pd_mines_result_is_plain (result)) {
    pd_json_add_string (json, "workers", result->crew);
    pd_json_add_string (json, "workers_used", result->workers);
  }

  pd_json_open (json, "chosen", '[');
  for (gsize i = 0; i < result->n_mines; i++) {
    if (pd_mines_result_get_copies (result, i) > 0)
      pd_json_add_integer (json, NULL, (gint64) i + 1);
  }
  pd_json_close (json, ']');

  if (pd_mines_has_rules (request, answer))
    pd_mines_write_rules (json, answer);
  pd_json_add_boolean (json, "proved", result->is_proved);
  pd_json_add_string (json, "bound", result->bound);
  pd_json_add_string (json, "method", pd_method_to_string (method));
  if (result->plan != NULL && (method == PD_METHOD_RECURSION || method == PD_METHOD_MEMO))
    pd_json_add_integer (json, "calls", (gint64) result->plan->calls);
  if (result->cost_of_musts != NULL)
    pd_json_add_string (json, "cost_of_musts", result->cost_of_musts);
  write_extra (json, extra);
}

static void
append_plans (GString *out, const PdPlans *plans, PdWording *wording)
{
  g_string_append_c (out, '\n');
  for (guint plan = 0; plan < plans->ranked->len; plan++) {
    pd_append_line (out, pd_plans_describe (plans, plan, wording));
    if (plan > 0)
      pd_append_line (out,
                      pd_wording_printf (wording, "  %s", pd_plans_compare (plans, plan, wording)));
  }
}

static void
write_text (GString *out, const PdRequest *request, const PdAnswer *answer, gconstpointer data)
{
  const Extra *extra = data;
  const PdMinesResult *result = answer->result;
  g_auto (PdWording) wording = pd_wording_of (answer);

  if (pd_mines_write_check_text (out, request) || result->ways != NULL)
    return;

  g_autoptr (PdDataTable) table = pd_list_export_summary (answer);

  if (result->plan != NULL && result->plan->calls > 0)
    pd_append_line (out, pd_wording_printf (&wording,
                                            ngettext ("%s call", "%s calls", result->plan->calls),
                                            pd_wording_count (&wording, result->plan->calls)));
  if (extra->margin != NULL)
    pd_append_line (out, pd_wording_printf (&wording, "%s · %s",
                                            pd_wording_name (&wording, extra->mine - 1),
                                            extra->margin->sentence));
  if (extra->margin != NULL && extra->margin->reason != NULL)
    pd_append_line (out, extra->margin->reason);

  if (!pd_mines_result_is_plain (result))
    pd_mines_append_limits (out, answer);
  pd_append_table (out, table);
  if (extra->plans != NULL)
    append_plans (out, extra->plans, &wording);
}

static const PdOptionInfo options[] = {
  { "workers", "N", N_ ("The crew, if the file gives none or another") },
  { "limit", "TEXT",
    N_ ("A limit such as “Cost <= 12M” or “count <= 1 per Group”; may be repeated"),
    .repeats = TRUE },
  { "gold", "COLUMN|count", N_ ("What is added up to judge a plan") },
  { "goal", "most|least|ways", N_ ("The most gold, the least, or how many plans obey the limits") },
  { "copies", "COLUMN|N|any", N_ ("How many times a mine may be taken") },
  { "requires", "COLUMN", N_ ("The column that names the mines that each one requires") },
  { "id-column", "COLUMN", N_ ("The IDs that --requires refers to, if the guess is wrong") },
  { "rules", NULL, N_ ("Apply the limits and rules that the file seems to have") },
  { "columns", "GOLD,WORKERS[,NAME]", N_ ("The columns to read, by number, header or letter") },
  { "must-column", "COLUMN|none", N_ ("The column that says which mines must be dug") },
  { "must-not-column", "COLUMN|none", N_ ("The column that says which mines must not be dug") },
  { "header", "ROWS|none", N_ ("The rows of the header, such as 3 or 3-4") },
  { "take", "ROWS", N_ ("Rows to read as mines, such as 5,8-12") },
  { "leave", "ROWS", N_ ("Rows to leave out") },
  { "fill-down", "COLUMNS|none", N_ ("Columns whose empty cells repeat the one above") },
  { "direction", "auto|down|across", N_ ("Whether each mine is a row or a column") },
  { "instance", "K", N_ ("Which instance or sheet of the file, from 1") },
  { "encoding", "NAME", N_ ("The file’s encoding, if the guess is wrong") },
  { "kind", "KIND",
    N_ ("An example, instead of a file: once, unbounded, bounded, groups, two-limits, exact, ways or coins") },
  { "random", "N", N_ ("So many random mines, instead of a file") },
  { "seed", "N", N_ ("The seed for --random or --worksheets; 1 by default") },
  { "worksheets", "N", N_ ("So many different worksheets of the --kind, and then their keys") },
  { "sheet-size", "small|medium|large", N_ ("The size of their problems; medium by default") },
  { "sheet", "NUMBER", N_ ("The problem of a worksheet, instead of a file") },
  { "check", "FILE|-", N_ ("Mark a student’s table") },
  { "code", "python|c", N_ ("Print the method of the --view as a program") },
  { "gold-title", "WORD", N_ ("What to call the gold"), PD_SETS_FIELD (PD_MINES_GOLD_TITLE) },
  { "workers-title", "WORD", N_ ("What to call the workers"), PD_SETS_FIELD (PD_MINES_NEED_TITLE) },
  { "date", "TEXT", N_ ("The date on the report"), PD_SETS_FIELD (PD_MINES_REPORT_DATE) },
  { "must", "N[,N…]", N_ ("The mines that must be dug, from 1") },
  { "must-not", "N[,N…]", N_ ("The mines that must not be dug") },
  { "plans", "K", N_ ("Also the K best plans, the ties and the greedy plan") },
  { "margin", "N", N_ ("Also how close the case of mine N is") },
  { "list", "OUT.csv", N_ ("Write every mine, and whether it is dug") },
  { "method", "auto|recursion|memo|table|row", N_ ("How to solve") },
  { "time-limit", "SECONDS", N_ ("Stop then, with the best plan so far") },
  { "memory", "MIB", N_ ("The solver’s memory; 2048 by default") },
  { NULL },
};

const PdCommand pd_mines_command = {
  .name = "mines",
  .parameters = "[FILE|-]",
  .summary = N_ ("Which mines give a crew the most gold"),
  .topic = PD_TOPIC_MINES,
  .max_rest = 1,
  .options = options,
  .methods = (const PdMethod[]){ PD_METHOD_RECURSION, PD_METHOD_MEMO, PD_METHOD_TABLE,
                                 PD_METHOD_ROW, PD_METHOD_AUTO },
  .read_problem = pd_mines_read_problem_or_sheet,
  .compute_extra = compute_extra,
  .free_extra = extra_free,
  .write_json = write_json,
  .write_text = write_text,
  .reword_error = pd_mines_reword_error,
};
