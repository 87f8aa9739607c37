#include "pd-plan-totals.h"

#include "mines/pd-column-cells.h"
#include "mines/pd-limit-list.h"
#include "pd-decimal.h"
#include "pd-long-decimal.h"

#define MAX_COLUMNS 8
#define ROWS_TO_PEEK 200
#define MAX_USUAL_GROUPS 30

static void
clear_column (gpointer data)
{
  g_strfreev (((PdTotalledColumn *) data)->numbers);
}

static void
clear_group (gpointer data)
{
  PdGroupTotal *group = data;

  g_free (group->name);
  g_strfreev (group->sums);
}

static void
add_column (PdPlanTotals *self, const PdAnswer *answer, int column)
{
  for (guint i = 0; i < self->columns->len; i++) {
    if (g_array_index (self->columns, PdTotalledColumn, i).column == column)
      return;
  }

  /* The answer has read these numbers already, so they are valid. */
  PdTotalledColumn added = { column, pd_column_read_numbers (answer->problem, column, NULL) };

  for (gsize i = 0; added.numbers[i] != NULL; i++) {
    g_autofree char *typed = added.numbers[i];
    gint64 copies = pd_mines_result_get_copies (answer->result, i);
    g_autofree char *each = copies > 0 ? pd_decimal_sum ((const char **) &typed, NULL, 1) : NULL;

    added.numbers[i] = copies > 1    ? pd_long_decimal_add ("0", each, copies)
                       : copies == 1 ? g_steal_pointer (&each)
                                     : g_strdup ("0");
    added.places = MAX (added.places, pd_long_decimal_count_places (added.numbers[i]));
  }

  g_array_append_val (self->columns, added);
}

static PdGroupTotal
group_make (const PdPlanTotals *self, const char *name)
{
  PdGroupTotal group = { g_strdup (name), .sums = g_new0 (char *, self->columns->len + 1) };

  for (guint i = 0; i < self->columns->len; i++)
    group.sums[i] = g_strdup ("0");
  return group;
}

static void
add_mine (const PdPlanTotals *self, PdGroupTotal *group, const PdMinesResult *result, gsize mine)
{
  group->n_mines++;
  if (pd_mines_result_get_copies (result, mine) == 0)
    return;

  group->n_chosen++;
  for (guint i = 0; i < self->columns->len; i++) {
    g_autofree char *sum = group->sums[i];

    group->sums[i] = pd_long_decimal_add (
        sum, g_array_index (self->columns, PdTotalledColumn, i).numbers[mine], 1);
  }
}

static void
add_groups (PdPlanTotals *self, const PdAnswer *answer, int by)
{
  const PdMinesResult *result = answer->result;
  g_autofree int *groups = g_new0 (int, result->n_mines + 1);
  g_auto (GStrv) names = pd_column_read_groups (answer->problem, by, groups);
  guint n_named = g_strv_length (names);

  for (guint i = 0; i <= n_named; i++) {
    PdGroupTotal group = group_make (self, i < n_named ? names[i] : "");

    g_array_append_val (self->groups, group);
  }

  for (gsize i = 0; i < result->n_mines; i++) {
    guint group = groups[i] != PD_NO_GROUP ? (guint) groups[i] : n_named;

    add_mine (self, &g_array_index (self->groups, PdGroupTotal, group), result, i);
  }

  if (g_array_index (self->groups, PdGroupTotal, n_named).n_mines == 0)
    g_array_set_size (self->groups, n_named);
}

PdPlanTotals *
pd_plan_totals_new (const PdAnswer *answer, int by)
{
  const PdMinesResult *result = answer->result;
  PdPlanTotals *self = g_new0 (PdPlanTotals, 1);

  self->columns = g_array_new (FALSE, FALSE, sizeof (PdTotalledColumn));
  self->groups = g_array_new (FALSE, FALSE, sizeof (PdGroupTotal));
  g_array_set_clear_func (self->columns, clear_column);
  g_array_set_clear_func (self->groups, clear_group);

  add_column (self, answer, pd_mines_get_column (answer->problem, PD_MINES_GOLD_COLUMN));
  for (guint i = 0; i < result->n_limits && self->columns->len < MAX_COLUMNS; i++) {
    int column = pd_limit_list_get (answer->problem, i).sum;

    if (column != PD_COUNT_COLUMN)
      add_column (self, answer, column);
  }

  self->all = group_make (self, "");
  for (gsize i = 0; i < result->n_mines; i++)
    add_mine (self, &self->all, result, i);
  if (by != PD_NO_COLUMN)
    add_groups (self, answer, by);
  return self;
}

void
pd_plan_totals_free (PdPlanTotals *self)
{
  g_array_unref (self->columns);
  g_array_unref (self->groups);
  clear_group (&self->all);
  g_free (self);
}

/* A department is a word that nearly every mine has, and that several share.
 *
 * Returns: how many of the first mines have such a word in @column, or 0 */
static guint
rate_grouping (const PdProblem *problem, int column)
{
  const PdTable *list = pd_problem_get_table (problem, &pd_mine_list_schema);
  guint n = MIN (pd_table_get_n_rows (list), ROWS_TO_PEEK), n_words = 0;
  g_autoptr (GHashTable) values = g_hash_table_new (g_str_hash, g_str_equal);

  if (column == pd_mines_get_column (problem, PD_MINES_REQUIRES_COLUMN))
    return 0;

  for (guint row = 0; row < n; row++) {
    const char *text = pd_table_get (list, row, column);

    if (g_unichar_isalpha (g_utf8_get_char (text))) {
      n_words++;
      g_hash_table_add (values, (char *) text);
    }
  }

  guint n_values = g_hash_table_size (values);

  return n_values > 1 && n_values <= MAX_USUAL_GROUPS && 3 * n_values <= 2 * n_words &&
                 2 * n_words > n
             ? n_words
             : 0;
}

GArray *
pd_plan_totals_list_groupings (const PdProblem *problem)
{
  const PdTable *list = pd_problem_get_table (problem, &pd_mine_list_schema);
  int first = (int) pd_mine_list_schema.n_columns, end = (int) pd_table_get_n_columns (list);
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (int));
  int best = PD_NO_COLUMN;
  guint best_rating = 0;

  for (int column = first; column < end; column++) {
    guint rating = rate_grouping (problem, column);

    if (rating > best_rating) {
      best_rating = rating;
      best = column;
    }
  }

  g_array_append_val (columns, best);
  for (int column = first; column < end; column++) {
    if (column != best && !pd_mine_column_is_added_up (problem, column))
      g_array_append_val (columns, column);
  }
  if (best != PD_NO_COLUMN)
    g_array_append_vals (columns, &(int){ PD_NO_COLUMN }, 1);
  return columns;
}
