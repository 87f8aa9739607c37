/* A title may itself contain "=", "per" or "where", as "Cost per unit" does. So a limit is split at
 * the first place that leaves the title of a column on the left. */

#include "pd-statements.h"

#include "pd-column-cells.h"
#include "pd-error.h"
#include "pd-mine-list.h"
#include "pd-strings.h"

#include <glib/gi18n.h>

#define COUNT "count"
#define PER " per "
#define WHERE " where "
#define MAX_SPLITS 20

static const char *const keywords[] = { "Limit", "Goal", "Gold", "Copies", "Requires", "ID" };

static const struct {
  const char *sign;
  PdLimitRelation relation;
} signs[] = {
  { "<=", PD_LIMIT_AT_MOST }, { "≤", PD_LIMIT_AT_MOST },  { ">=", PD_LIMIT_AT_LEAST },
  { "≥", PD_LIMIT_AT_LEAST }, { "==", PD_LIMIT_EXACTLY }, { "=", PD_LIMIT_EXACTLY },
};

PdStatementKind
pd_statement_split (const char *line, const char **body)
{
  for (PdStatementKind kind = 0; kind < PD_STATEMENT_NONE; kind++) {
    gsize length = strlen (keywords[kind]);

    if (g_ascii_strncasecmp (line, keywords[kind], length) == 0 && line[length] == ':') {
      *body = line + length + 1 + strspn (line + length + 1, " ");
      return kind;
    }
  }

  *body = line;
  return PD_STATEMENT_NONE;
}

char *
pd_statement_join (PdStatementKind kind, const char *body)
{
  return g_strconcat (keywords[kind], ": ", body, NULL);
}

/* Columns */

/* How closely a title must match. The first that any title meets decides. */
typedef enum {
  MATCH_EXACTLY,
  MATCH_FOLDED,
  MATCH_WITHOUT_UNIT, /* "Cost" for "Cost ($)". */
  N_MATCHES,
} Match;

static char *
simplify (const char *title, Match match)
{
  if (match == MATCH_EXACTLY)
    return g_strdup (title);

  char *folded = g_strdelimit (pd_cell_fold (title), "\t\r\n", ' ');

  if (match == MATCH_WITHOUT_UNIT)
    folded[strcspn (folded, "([")] = '\0';
  return g_strchomp (folded);
}

gboolean
pd_statement_find_column (const char *text, const char *const *titles, int *column, GError **error)
{
  guint n_titles = g_strv_length ((GStrv) titles);
  guint64 number;
  guint n = 0;

  *column = PD_COUNT_COLUMN;
  if (g_str_equal (text, COUNT))
    return TRUE;
  if (n_titles > 0 && g_ascii_string_to_unsigned (text, 10, 1, n_titles, &number, NULL)) {
    *column = (int) number - 1;
    return TRUE;
  }

  for (Match match = 0; match < N_MATCHES && n == 0 && *text != '\0'; match++) {
    g_autofree char *wanted = simplify (text, MIN (match, MATCH_FOLDED));

    for (guint i = 0; i < n_titles; i++) {
      g_autofree char *title = simplify (titles[i], match);

      if (g_str_equal (title, wanted)) {
        *column = (int) i;
        n++;
      }
    }
  }

  if (n > 1)
    return pd_fail_at_text (_ ("Several columns are called “%s”: give a number instead"), text,
                            error);
  return n == 1 || g_ascii_strcasecmp (text, COUNT) == 0 ||
         pd_fail_at_text (_ ("There is no column “%s”"), text, error);
}

/* The same for the text from @start to @end. An @error that is set already stays. */
static gboolean
try_column (const char *start, const char *end, const char *const *titles, gboolean allows_count,
            int *column, GError **error)
{
  g_autofree char *text = g_strstrip (g_strndup (start, end - start));
  GError **first = error != NULL && *error == NULL ? error : NULL;

  return pd_statement_find_column (text, titles, column, first) &&
         (allows_count || *column != PD_COUNT_COLUMN ||
          pd_fail_at_text (_ ("There is no column “%s”"), text, first));
}

/* Reading */

/* Returns: where @word next occurs in @text, in any letter case; or the end of @text */
static const char *
find_word (const char *text, const char *word)
{
  while (*text != '\0' && g_ascii_strncasecmp (text, word, strlen (word)) != 0)
    text++;
  return text;
}

/* Reads "Position = WR". */
static gboolean
read_where (PdPlanRules *rules, PdLimitRow *limit, const char *text, const char *const *titles,
            GError **error)
{
  const char *sign = strchr (text, '=');

  for (guint i = 0; i < MAX_SPLITS && sign != NULL; i++, sign = strchr (sign + 1, '=')) {
    if (try_column (text, sign, titles, FALSE, &limit->where, error)) {
      g_autofree char *value = g_strstrip (g_strdup (sign + 1));

      limit->value = pd_plan_rules_keep (rules, value);
      return TRUE;
    }
  }

  return FALSE;
}

/* Reads what follows the amount. */
static gboolean
read_scope (PdPlanRules *rules, PdLimitRow *limit, const char *text, const char *const *titles,
            GError **error)
{
  if (*text == '\0')
    return TRUE;
  if (find_word (text, WHERE) == text)
    return read_where (rules, limit, text + strlen (WHERE), titles, error);

  const char *start = text + strlen (PER);
  const char *end = find_word (start, WHERE);

  for (guint i = 0; i < MAX_SPLITS; i++, end = find_word (end + 1, WHERE)) {
    if (try_column (start, end, titles, FALSE, &limit->per, error))
      return *end == '\0' || read_where (rules, limit, end + strlen (WHERE), titles, error);
    if (*end == '\0')
      break;
  }

  return FALSE;
}

/* Returns: the end of the sign of a comparison at @text, or NULL if none starts there */
static const char *
read_sign (const char *text, PdLimitRelation *relation)
{
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++) {
    if (g_str_has_prefix (text, signs[i].sign)) {
      *relation = signs[i].relation;
      return text + strlen (signs[i].sign);
    }
  }

  return NULL;
}

static gboolean
read_limit (PdPlanRules *rules, const char *text, const char *const *titles, GError **error)
{
  g_autoptr (GError) first = NULL;
  guint n_tries = 0;

  for (const char *p = text; *p != '\0' && n_tries < MAX_SPLITS; p++) {
    PdLimitRow limit = pd_limit_row_make (PD_NO_COLUMN, PD_LIMIT_AT_MOST, "");
    const char *rest = read_sign (p, &limit.relation);

    if (rest == NULL)
      continue;

    const char *scope = MIN (find_word (rest, PER), find_word (rest, WHERE));
    g_autofree char *amount = g_strstrip (g_strndup (rest, scope - rest));

    n_tries++;
    limit.amount = amount;
    if (try_column (text, p, titles, TRUE, &limit.sum, &first) &&
        read_scope (rules, &limit, scope, titles, &first)) {
      pd_plan_rules_add_limit (rules, limit);
      return TRUE;
    }
  }

  if (first != NULL)
    g_propagate_error (error, g_steal_pointer (&first));
  else
    g_set_error_literal (
        error, PD_ERROR, PD_ERROR_INVALID,
        _ ("A limit is written COLUMN <= NUMBER, or with >= or =. It may go on with “per COLUMN” or “where COLUMN = VALUE”"));
  return FALSE;
}

/* A number is that many copies, and not the number of a column. Written "#3", it is a column. */
static gboolean
read_copies (PdPlanRules *rules, const char *text, const char *const *titles, GError **error)
{
  gint64 copies;

  if (pd_copies_parse (text, &copies, NULL)) {
    g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, copies);

    rules->copies = pd_plan_rules_keep (rules, copies == PD_ANY_COPIES ? "any" : number);
    return TRUE;
  }

  text += text[0] == '#' && g_ascii_isdigit (text[1]);
  return try_column (text, text + strlen (text), titles, FALSE, &rules->copies_column, error);
}

gboolean
pd_statement_read (PdPlanRules *rules, PdStatementKind kind, const char *body,
                   const char *const *titles, GError **error)
{
  const char *end = body + strlen (body);
  guint64 goal;

  switch (kind) {
  case PD_STATEMENT_GOAL:
    if (!pd_rule_read (&pd_mines_schema.fields[PD_MINES_GOAL].rule, body, &goal, error))
      return FALSE;
    rules->goal = goal;
    return TRUE;
  case PD_STATEMENT_GOLD:
    return try_column (body, end, titles, TRUE, &rules->gold, error);
  case PD_STATEMENT_COPIES:
    return read_copies (rules, body, titles, error);
  case PD_STATEMENT_REQUIRES:
    return try_column (body, end, titles, FALSE, &rules->requires_column, error);
  case PD_STATEMENT_ID:
    return try_column (body, end, titles, FALSE, &rules->id, error);
  default:
    return read_limit (rules, body, titles, error);
  }
}

/* Writing */

/* Returns: (transfer full): the title of @column, or its number if the title might be misread */
static char *
name_column (int column, const char *const *titles)
{
  int found;

  if (column == PD_COUNT_COLUMN)
    return g_strdup (COUNT);

  g_autofree char *title = g_strstrip (g_strdup (titles[column]));
  gboolean is_plain = strpbrk (title, "=\t\r\n") == NULL && strchr ("+-@#", *title) == NULL &&
                      strstr (title, "≤") == NULL && strstr (title, "≥") == NULL &&
                      *find_word (title, WHERE) == '\0';

  if (is_plain && pd_statement_find_column (title, titles, &found, NULL) && found == column)
    return g_steal_pointer (&title);
  return g_strdup_printf ("%d", column + 1);
}

static void
add_line (GStrvBuilder *lines, PdStatementKind kind, const char *body)
{
  g_autofree char *line = pd_statement_join (kind, body);

  g_strv_builder_add (lines, line);
}

static void
add_limit (GStrvBuilder *lines, const PdLimitRow *limit, const char *const *titles)
{
  g_autofree char *sum = name_column (limit->sum, titles);
  g_autofree char *per = limit->per >= 0 ? name_column (limit->per, titles) : NULL;
  g_autofree char *where = limit->where >= 0 ? name_column (limit->where, titles) : NULL;
  g_autoptr (GString) text = g_string_new (sum);

  g_string_append_printf (text, " %s %s", pd_limit_relation_to_string (limit->relation),
                          limit->amount);
  if (per != NULL)
    g_string_append_printf (text, PER "%s", per);
  if (where != NULL)
    g_string_append_printf (text, WHERE "%s = %s", where, limit->value);
  add_line (lines, PD_STATEMENT_LIMIT, text->str);
}

static void
add_column (GStrvBuilder *lines, PdStatementKind kind, int column, const char *const *titles)
{
  g_autofree char *name = column != PD_NO_COLUMN ? name_column (column, titles) : NULL;
  gint64 unused;

  if (name != NULL && kind == PD_STATEMENT_COPIES && pd_copies_parse (name, &unused, NULL)) {
    g_free (name);
    name = g_strdup_printf ("#%d", column + 1);
  }

  if (name != NULL)
    add_line (lines, kind, name);
}

GStrv
pd_statements_write (const PdPlanRules *rules, const char *const *titles)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  for (guint i = 0; i < rules->limits->len; i++)
    add_limit (lines, pd_plan_rules_get_limit (rules, i), titles);

  if (rules->goal != PD_GOAL_MOST)
    add_line (lines, PD_STATEMENT_GOAL,
              pd_mines_schema.fields[PD_MINES_GOAL].rule.choices[rules->goal].id);
  if (!g_str_equal (rules->copies, "1"))
    add_line (lines, PD_STATEMENT_COPIES, rules->copies);

  add_column (lines, PD_STATEMENT_GOLD, rules->gold, titles);
  add_column (lines, PD_STATEMENT_COPIES, rules->copies_column, titles);
  add_column (lines, PD_STATEMENT_REQUIRES, rules->requires_column, titles);
  add_column (lines, PD_STATEMENT_ID, rules->id, titles);
  return g_strv_builder_end (lines);
}

GStrv
pd_mine_columns_dup_titles (const PdProblem *problem)
{
  guint n = pd_table_get_n_columns (pd_problem_get_table (problem, &pd_mine_list_schema));
  GStrv titles = g_new0 (char *, n + 1);

  for (guint column = 0; column < n; column++)
    titles[column] = g_strdup (pd_mine_column_get_title (problem, (int) column));
  return titles;
}
